import * as z from "zod";
import { clip } from "../../core/clip.ts";
import type { Evidence, Part } from "../../core/evidence.ts";
import { type Query, toQuery } from "../../runbooks/query.ts";
import { fileSource } from "../repository/files.ts";
import { type ReadContext, readTool } from "../source.ts";

/** In bytes. The first look's excerpt is sent in every model request, so it is smaller. */
const BUDGETS = { firstLook: 4000, asked: 10_000 };

export const searchRunbooks = readTool({
  name: "search_runbooks",
  description: "Find the team's runbook for a symptom or an alert's name. Gives the best one and the runners-up.",
  risk: "read_only",
  args: z.strictObject({ query: z.string().trim().min(1).max(2000) }),
  read({ query }, context) {
    // A query equal to the incident's title also uses the incident's body, alert and links.
    const { incident } = context;
    return query === incidentQuery(incident)
      ? findRunbook(incident, BUDGETS.firstLook, context)
      : findRunbook(toQuery(query, ""), BUDGETS.asked, context);
  },
});

export function incidentQuery({ title }: Query): string {
  return clip(title.trim(), 300) || "the incident";
}

async function findRunbook(query: Query, budget: number, context: ReadContext): Promise<Evidence> {
  const { paths, notes, find } = await context.loadRunbooks();
  if (paths.length === 0) {
    const none = `No runbooks were found. Set "runbooks" in ${context.policy.path} to where they are.`;
    return { status: "empty", parts: [none], facts: { notes: [none, ...notes] } };
  }
  const found = find(query, budget);
  if (!found) return { status: "empty", parts: ["No runbook matched."], facts: { notes } };

  const { path, anchor, title, weak, why, pieces, omitted } = found.best;
  const source = fileSource(path, context);
  const parts: Part[] = [
    `${weak ? "A weak match, which may not apply" : "Runbook"}: ${path} (${why})`,
    ...pieces.map((piece) => ({ ...piece, source })),
  ];
  const cut = omitted.map(({ heading, firstLine, lastLine }) => `${heading} (lines ${firstLine} to ${lastLine})`);
  if (cut.length > 0) parts.push(`Cut, and open to read_file: ${clip(cut.join("; "), 800)}`);
  const names = found.others.map(
    (other) => `${other.path}${other.anchor ? ` from line ${other.firstLine} (${other.title})` : ""}`,
  );
  if (names.length > 0) parts.push(`Runners-up: ${names.join("; ")}`);
  return {
    status: cut.length > 0 ? "truncated" : "ok",
    parts,
    facts: { runbook: { path, anchor, title, weak, why }, notes },
  };
}
