// What `post` needs in order to finish a run that was killed. It stays on the runner, and holds no path.
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { commentStateSchema } from "../run/comment.ts";
import type { Ending } from "../run/conclude.ts";
import { readIfThere } from "../run/folder.ts";

const FILE = "journal.json";

const journalSchema = z.object({
  comment: commentStateSchema,
  /** An earlier job's report, kept below ours when its audit log could not be used. */
  earlierReport: z.string(),
  links: z.object({ repository: z.string().nullable(), base: z.string(), runId: z.string().nullable() }),
  minutes: z.number(),
  dryRun: z.boolean(),
  ending: z.custom<Ending>().nullable(),
  notes: z.array(z.string()),
  /** The comment does not hold the run's latest word, and another try could help. */
  commentIsStale: z.boolean(),
  ended: z.boolean(),
  uploaded: z.boolean(),
  summarised: z.boolean(),
});

export type Journal = z.infer<typeof journalSchema>;

export function saveJournal(folder: string, journal: Journal): void {
  writeFileSync(join(folder, `${FILE}.new`), JSON.stringify(journal));
  renameSync(join(folder, `${FILE}.new`), join(folder, FILE));
}

export function loadJournal(folder: string): Journal | null {
  const text = readIfThere(folder, FILE);
  return text === null ? null : journalSchema.parse(JSON.parse(text));
}
