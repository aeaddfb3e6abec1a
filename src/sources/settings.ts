// Kinds of setting that any source may have.
import * as z from "zod";

export const httpUrl = z.url({ protocol: /^https?$/, error: "must be a URL that starts with https:// or http://" });

export const variableName = (holding: string): z.ZodString =>
  z.string().regex(/^[A-Za-z_]\w*$/, `must be the name of an environment variable, not the ${holding} itself`);

/** These choose the host whose certificate is checked, or how a message is framed and encoded. */
const TRANSPORT_HEADERS = [
  "host",
  "connection",
  "upgrade",
  "expect",
  "content-length",
  "transfer-encoding",
  "accept-encoding",
];

const headerName = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]*$/, "must be a header's name, such as X-Scope-OrgID")
  .refine((header) => !TRANSPORT_HEADERS.includes(header.toLowerCase()), "is a header that the HTTP client controls");

export const headersEnv = z.record(headerName, variableName("value"));
