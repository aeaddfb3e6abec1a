import { expect, it } from "vitest";
import { createRedactor } from "../../src/redact/redact.ts";
import { readDiscussion } from "../../src/run/discussion.ts";

const AT = "2026-11-03T02:00:00Z";
const SECRET = ["Zq9a", "Xv7Lm2", "Pw8Rt4"].join("");
const read = (body) => {
  const comments = [{ author: "ops", body, createdAt: AT, updatedAt: AT }];
  return readDiscussion({ issue: { title: "Down", body }, comments, triggeredAt: AT }, null, createRedactor());
};

it.each([
  "kind: Secret\ndata:\n  conn: VALUE",
  "password: |\n  VALUE",
  "password: |\n  VALUE+VALUE==",
  "env:\n- name: DB_PASSWORD\n  value: VALUE",
  "| key | value |\n|-|-|\n| db_password | VALUE |",
  "| user | password |\n|-|-|\n| app | `VALUE` |",
  "<table><tr><td>api_token<td>VALUE</table>",
  "### Password\n\nVALUE",
  "### API key\n\n```\nVALUE\n```",
  "**Password:** VALUE",
])("masks the secret in %j", async (markup) => {
  const { discussion } = await read(`${markup.replaceAll("VALUE", SECRET)}\n\nAfter.`);
  expect(JSON.stringify(discussion)).not.toContain(SECRET);
  for (const { text } of [discussion.incident, ...discussion.comments])
    expect(text).toMatch(/\[REDACTED\][\s\S]*After\.$/);
});

it("masks an ordinary word only where it is the secret", async () => {
  const { discussion } = await read("Our postgres is down.\n\npassword: |\n  postgres");
  expect(discussion.incident.text).toBe("Our postgres is down.\n\npassword: |\n[REDACTED]");
});

it.each([`password=${SECRET}<!--\nUNSEEN -->`, "password: |\n  <span hidden>\n\nUNSEEN"])(
  "shows no hidden text by masking %j",
  async (body) => {
    expect(JSON.stringify(await read(body))).not.toContain("UNSEEN");
  },
);

it("keeps a section whose heading only mentions a token", async () => {
  const body = "### Token service\n\nIt returns 503 to every caller.";
  expect((await read(body)).discussion.incident.text).toBe(body);
});

it("keeps the error in the middle of a long log, and notes the cut", async () => {
  const noise = Array.from({ length: 400 }, (_, n) => `${AT} INFO served /api/items/${n} in ${n % 9} ms`).join("\n");
  const { discussion, notes } = await read(
    `Help.\n\n\`\`\`\n${noise}\nFATAL pool exhausted\n${noise}\n\`\`\`\n\nThanks.`,
  );
  expect(discussion.incident.text).toMatch(/Help\.[\s\S]*FATAL pool exhausted[\s\S]*Thanks\.$/);
  expect(discussion.incident.text).not.toContain("`contains`");
  expect(Buffer.byteLength(discussion.incident.text)).toBeLessThanOrEqual(24_000);
  expect(notes).toContain("The incident is over 24000 bytes, and was cut to its errors, rare lines and ends.");
});
