import { execFileSync } from "node:child_process";
import { linkSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_LOG_BYTES } from "../../src/sources/logs/compact.ts";
import { folderWith, openLive } from "./harness.ts";

function attach(files, prepare = () => {}) {
  const inside = Object.entries(files).map(([name, content]) => [`in/${name}`, content]);
  const dir = folderWith({ ...Object.fromEntries(inside), "out/file": "from outside" });
  prepare(dir);
  const { call, live } = openLive({ attachments: join(dir, "in"), policy: { read: { deny: ["*.dump"] } } });
  return { dir, live, read: (name, more) => call("read_attachment", { name, ...more }) };
}

test("lists and reads files, in folders too", async () => {
  const { live, read } = attach({ "db/slow queries.txt": "one\r\ntwo\r\n", "empty.txt": "" });
  expect(live.clients.attachments.list()).toEqual([
    { name: "empty.txt", bytes: 0 },
    { name: "db/slow queries.txt", bytes: 10 },
  ]);
  expect(live.unavailable).toEqual([]);
  const { text, passages } = await read("db/slow queries.txt");
  expect(text).toBe("1| one\n2| two");
  expect(passages[0].source.label).toBe("attachment db/slow queries.txt");
  expect((await read("db/slow queries.txt", { contains: "three" })).status).toBe("empty");
  expect((await read("empty.txt")).status).toBe("empty");
});

test("nothing leads out of the folder, or to a secret file", async () => {
  const { dir, live, read } = attach({ ok: "x", ".env": "x", "core.dump": "x", "secrets/db": "x" }, (dir) => {
    symlinkSync(join(dir, "out/file"), join(dir, "in/link"));
    symlinkSync(join(dir, "out"), join(dir, "in/door"));
    symlinkSync(".env", join(dir, "in/alias"));
    linkSync(join(dir, "out/file"), join(dir, "in/hard"));
    execFileSync("mkfifo", [join(dir, "in/pipe")], { env: { PATH: process.env.PATH } });
  });
  expect(live.clients.attachments.list().map(({ name }) => name)).toEqual(["ok"]);
  expect(live.unavailable).toEqual([expect.stringMatching(/left out .*: 8\.$/)]);
  const links = ["link", "door/file", "alias", "hard", "pipe"];
  const paths = ["../out/file", join(dir, "out/file"), "..\\out\\file", "", ".env", "core.dump", "secrets/db"];
  for (const name of [...links, ...paths]) expect((await read(name)).text, name).toMatch(/^BLOCKED by policy/);
});

test("an unknown name is the caller's mistake", async () => {
  const { read } = attach({ "db/locks.txt": "x" });
  expect((await read("db/lock.txt")).refusal).toContain('Did you mean "db/locks.txt"');
  expect((await read("db")).text).toMatch(/^Invalid call/);
});

test("a binary file and one past the limit are refused", async () => {
  const files = { image: Buffer.from([1, 0, 2]), huge: "x" };
  const { read } = attach(files, (dir) => truncateSync(join(dir, "in/huge"), MAX_LOG_BYTES + 1));
  expect(await read("image")).toMatchObject({ status: "failed", text: expect.stringContaining("binary") });
  expect(await read("huge")).toMatchObject({ status: "failed", text: "huge is larger than the limit of 2 GiB" });
});

test("the list is capped, and says so", async () => {
  const { live, read } = attach(Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`${100 + i}`, "x"])));
  expect(live.clients.attachments.list()).toHaveLength(50);
  expect(live.unavailable).toEqual(["Only the first 50 attachments were listed."]);
  expect((await read("159")).status).toBe("ok");
});
