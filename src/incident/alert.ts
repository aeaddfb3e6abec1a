import { isAlertKey, isAlertNameKey } from "./keys.ts";
import type { Pair } from "./pairs.ts";

const MAX_NAME = 200;
/** `[FIRING:3] Name (…)`, `[Triggered on {…}] Name`, `ALARM: "Name" in …`, after any other tags. */
const ANNOUNCED = /\[(?:firing|resolved|alerting|alert|alarm|(?:re-)?triggered|warn|no data)\b[^\]]*\]:?([^(]*)/i;
const QUOTED = /\b(?:alarm|alert):? "([^"]+)"/i;
const CAMEL_CASE = /^[A-Z][A-Za-z\d]*[a-z\d][A-Z][A-Za-z\d]*$/;

/** The name that the sender gave the alert. A title that only describes a symptom gives none. */
export function alertName(fullTitle: string, pairs: Pair[]): string | null {
  // GitHub allows 256 characters. Only a file can have a longer title, and then it announces no name.
  const title = fullTitle.length > 256 ? "" : fullTitle;
  const stated = (isKey: (key: string) => boolean): string | undefined => {
    const counts = new Map<string, number>();
    for (const [key, value] of pairs) {
      if (value.length > MAX_NAME || !isKey(key)) continue;
      const name = value.replace(/^\[([^\]]+)\]\(.*\)$/, "$1");
      if (!/^https?:/.test(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
    return ranked.find((name) => title.includes(name)) ?? ranked[0];
  };
  return stated(isAlertNameKey) ?? announced(title) ?? stated(isAlertKey) ?? bareName(title);
}

function announced(title: string): string | undefined {
  const name = (QUOTED.exec(title) ?? ANNOUNCED.exec(title))?.[1]?.replace(/^(?:\s*\[[^\]]*\])+/, "").trim();
  // Alertmanager follows the name with the values of the other labels that it groups by.
  const words = name?.split(" ").map((word) => word.replace(/[:,]$/, "")) ?? [];
  return (CAMEL_CASE.test(words[0] ?? "") ? words[0] : name) || undefined;
}

function bareName(title: string): string | null {
  const name = title.replace(/^(?:\[[^\]]*\]:? ?)+/, "");
  return CAMEL_CASE.test(name) && !/(?:Error|Exception)$/.test(name) ? name : null;
}
