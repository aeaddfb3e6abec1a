import { stemmer } from "stemmer";
import { STOP_WORDS, TROUBLE_WORDS } from "./vocabulary.ts";

/** A word or an identifier. */
export const TOKEN = /[\w\u00c0-\u1fff\u3040-\ud7ff]+/g;

/** `etcdGRPCRequests_slow` is etcd, grpc, requests, slow. */
export function splitWords(text: string): string[] {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([A-Z])([A-Z](?!s\b)[a-z])/g, "$1 $2");
  return spaced.toLowerCase().replaceAll("_", " ").match(TOKEN) ?? [];
}

/** What is left of a name however it is cased or split. */
export function squash(name: string): string {
  return (name.toLowerCase().match(TOKEN) ?? []).join("").replaceAll("_", "");
}

/** `KubePodCrashLooping`, `TargetDown` and `disk_full` read as alerts; `PostgreSQL` and `kube-state-metrics` do not. */
export function isAlertName(token: string): boolean {
  const words = splitWords(token);
  if (words.length < 2) return false;
  return words.length >= (token.includes("-") ? 4 : 3) || words.some((word) => TROUBLE_WORDS.has(word));
}

/** The runs of a text that could be an alert's name. */
export function identifiers(text: string): string[] {
  return text.match(/[A-Za-z\d][\w-]*/g) ?? [];
}

/** Numbers, hashes and pod suffixes differ each time. Status codes and names such as `x509` or `s3` do not. */
function isNoise(word: string): boolean {
  return (
    word.length < 2 || word.length > 60 || (/\d/.test(word) && !/^(?:[45](?:\d\d|xx)|[a-z]+\d{1,3}[a-z]?)$/.test(word))
  );
}

/** The stems of a token's parts. */
export function termsOf(token: string): string[] {
  const words = /^[A-Z]?[a-z]+$/.test(token) ? [token.toLowerCase()] : splitWords(token);
  const terms = words.filter((word) => !STOP_WORDS.has(word) && !isNoise(word)).map(stemmer);
  // The whole identifier is a term too: `PgBouncer` meets `pgbouncer`, and a quoted metric meets itself.
  if (words.length > 1 && terms.length > 0) terms.push(stemmer(words.join("")));
  return terms;
}
