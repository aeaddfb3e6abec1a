import { pathRules } from "../../policy/paths.ts";
import { ok } from "../../report/finding.ts";
import type { Source } from "../source.ts";
import { ATTACHMENTS, readAttachment } from "./attachment.ts";
import type { Attachments } from "./client.ts";
import { openAttachments } from "./client.ts";

export const attachmentsSource: Source<Attachments> = {
  name: ATTACHMENTS.name,
  title: "Attachments",
  tools: [readAttachment],
  sample: { calls: () => ({ read_attachment: { name: "app.log" } }) },
  // Whoever named the folder has decided that it may be read.
  mayBePublic: ({ isUnpublished }) => isUnpublished === true,

  open({ attachments: folder, policy, note }) {
    if (!folder) return undefined;
    const { attachments, gaps } = openAttachments(folder, pathRules(policy));
    for (const gap of gaps) note(gap);
    return attachments;
  },

  notice: (attachments) => [
    "Diagnostics gathered for this incident, not yet read (use read_attachment)",
    attachments
      .list()
      .map(({ name, bytes }) => `${name} (${bytes} bytes)`)
      .join("\n"),
  ],

  checks: () => [{ name: "attachments", fix: "", ask: async () => ok("attachments", "The folder can be read") }],
};
