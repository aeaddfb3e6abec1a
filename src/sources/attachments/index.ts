import { pathRules } from "../../policy/paths.ts";
import { ok } from "../../report/finding.ts";
import type { Source } from "../source.ts";
import { ATTACHMENTS, readAttachment } from "./attachment.ts";
import type { Attachment, Attachments } from "./client.ts";
import { openAttachments } from "./client.ts";

/** Reading these would otherwise take the model's first turn. */
const FIRST_LOOK_BYTES = 8192;
const FIRST_LOOK_FILES = 10;
const NOT_TEXT = /\.(?:png|jpe?g|gif|webp|pdf|zip|t?gz|zst|xz)$/i;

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

  firstLook: (_, context) =>
    ATTACHMENTS.whyUnavailable(context)
      ? []
      : smallOnes(ATTACHMENTS.clientIn(context.live)).map(({ name }) => ({
          name: readAttachment.name,
          input: { name },
        })),
  givesClues: true,

  notice(attachments) {
    const read = smallOnes(attachments);
    const rest = attachments.list().filter((one) => !read.includes(one));
    const lead = "Diagnostics gathered for this incident, not yet read (use read_attachment)";
    return [lead, rest.map(({ name, bytes }) => `${name} (${bytes} bytes)`).join("\n")];
  },

  checks: () => [{ name: "attachments", fix: "", ask: async () => ok("attachments", "The folder can be read") }],
};

/** The smallest first, as many as fit together. */
function smallOnes(attachments: Attachments): Attachment[] {
  let room = FIRST_LOOK_BYTES;
  return attachments
    .list()
    .filter(({ name, bytes }) => bytes > 0 && !NOT_TEXT.test(name))
    .sort((a, b) => a.bytes - b.bytes)
    .slice(0, FIRST_LOOK_FILES)
    .filter(({ bytes }) => {
      room -= bytes;
      return room >= 0;
    });
}
