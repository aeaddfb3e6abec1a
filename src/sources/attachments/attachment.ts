import * as z from "zod";
import { readTool } from "../../gate/tool.ts";
import { filePath, requireReadable } from "../../gate/tools/arguments.ts";
import { contains, needs, sourceIn } from "../arguments.ts";
import { compactLog } from "../logs/compact.ts";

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
