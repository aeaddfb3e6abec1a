import * as z from "zod";
import { compactLog } from "../../text/compact.ts";
import { filePath, requireReadable } from "../arguments.ts";
import { readTool } from "../tool.ts";
import { contains, needs, sourceIn } from "./arguments.ts";

export const readAttachment = readTool({
  name: "read_attachment",
  description: "Read an attachment; a long one is compacted. contains keeps the lines with that text.",
  risk: "read_only",
  args: z.strictObject({ name: filePath, contains }),
  whyUnavailable: needs("attachments"),
  check: ({ name }, rules) => requireReadable(name, rules),
  async read({ name, contains }, { live, redactor }, signal) {
    const chunks = await sourceIn(live, "attachments").read(name);
    return compactLog(chunks, { source: { kind: "live", label: `attachment ${name}` }, redactor, contains, signal });
  },
});
