import * as z from "zod";
import { filePath, requireReadable } from "../../gate/tools/arguments.ts";
import { contains } from "../arguments.ts";
import { compactLog } from "../logs/compact.ts";
import { readTool, sourceKey } from "../source.ts";
import type { Attachments } from "./client.ts";

export const ATTACHMENTS = sourceKey<Attachments>("attachments", "this run has no attachments");

export const readAttachment = readTool({
  name: "read_attachment",
  description: "Read an attachment; a long one is compacted. contains keeps the lines with that text.",
  risk: "read_only",
  args: z.strictObject({ name: filePath, contains }),
  whyUnavailable: ATTACHMENTS.whyUnavailable,
  check: ({ name }, rules) => requireReadable(name, rules),
  async read({ name, contains }, { live, redactor }, signal) {
    const chunks = await ATTACHMENTS.clientIn(live).read(name);
    return compactLog(chunks, { source: { kind: "live", label: `attachment ${name}` }, redactor, contains, signal });
  },
});
