/** What could not be seen is `unknown`, never `ok`. */
export type Finding = { name: string; message: string } & (
  | { status: "ok"; fix?: undefined }
  | { status: "problem" | "unknown"; fix: string }
);

const sentence = (text: string): string => text.replace(/(?<![.?])$/, ".");

export function ok(name: string, message: string): Finding {
  return { name, status: "ok", message: sentence(message) };
}

export function problem(name: string, message: string, fix: string): Finding {
  return { name, status: "problem", message: sentence(message), fix };
}

export function unknown(name: string, message: string, fix: string): Finding {
  return { name, status: "unknown", message: sentence(message), fix };
}

export function isHealthy(findings: Finding[]): boolean {
  return findings.every(({ status }) => status !== "problem");
}

export function tally(findings: Finding[]): string {
  const count = (wanted: Finding["status"]): number => findings.filter(({ status }) => status === wanted).length;
  return `${count("problem")} to fix, ${count("unknown")} unknown, ${count("ok")} ok`;
}
