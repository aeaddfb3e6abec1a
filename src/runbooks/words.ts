import { stemmer } from "stemmer";
import { TROUBLE_WORDS } from "../incident/alert.ts";
import { STOP_WORDS } from "./vocabulary.ts";

/** A word or an identifier. The ranges are the alphabets and East Asian scripts; `\p{L}` is several times slower. */
const TOKEN = /[\w\u00c0-\u1fff\u3040-\ud7ff]+/g;
/** A word of an identifier: `Requests`, `GRPC` before it, or `APIs`. */
const WORD = /[A-Z]{2,}(?:s(?![a-z])|\d[a-z\d]*|(?![a-z]))|[A-Z]?[a-z\d\u00c0-\u1fff\u3040-\ud7ff]+|[A-Z]/g;
const UNSPACED_SCRIPT = /[\u3040-\u9fff]/;
const ADDRESS = /https?:\/\/\S+|\]\([^()\s]*\)/g;

/** The words and identifiers of a text, without its URLs. */
export function tokensOf(text: string): string[] {
  return text.replace(ADDRESS, " ").match(TOKEN) ?? [];
}

/** `etcdGRPCRequests_slow` is etcd, grpc, requests, slow. */
export function splitWords(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

/** Normalises a name: lower case, without separators. */
export function squash(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g, "");
}

/** The ASCII identifiers of a text, without its URLs. */
export function identifiers(text: string): string[] {
  return text.replace(ADDRESS, " ").match(/[A-Za-z\d][\w-]*/g) ?? [];
}

/** `KubePodCrashLooping`, `TargetDown` and `disk_full` read as alerts; `PostgreSQL` and `kube-state-metrics` do not. */
export function isAlertName(token: string): boolean {
  if (!/.[A-Z_-]/.test(token)) return false;
  const words = splitWords(token);
  if (words.length < 2) return false;
  return words.length >= (token.includes("-") ? 4 : 3) || words.some((word) => TROUBLE_WORDS.has(word));
}

export function alertNamesIn(text: string): string[] {
  return identifiers(text).filter(isAlertName);
}

/** Numbers, hashes and pod suffixes differ each time. Status and exit codes and names such as `x509` or `k8s` do not. */
function isMeaningful(word: string): boolean {
  if (word.length < 2 || word.length > 60 || STOP_WORDS.has(word)) return false;
  return !/\d/.test(word) || /^(?:[45](?:\d\d|xx)|137|139|143|[a-z]+\d{1,5}[a-z]?)$/.test(word);
}

/** The stems of a token's parts. */
export function termsOf(token: string): string[] {
  if (/^[A-Z]?[a-z\d]+$/.test(token)) return isMeaningful(token.toLowerCase()) ? [stemmer(token)] : [];
  const words = splitWords(token);
  if (UNSPACED_SCRIPT.test(token)) return words.flatMap(characterPairs);
  const terms = words.filter(isMeaningful).map(stemmer);
  // The whole identifier is a term too, so `PgBouncer` matches `pgbouncer` and a metric name matches exactly.
  if (words.length > 1 && terms.length > 0 && token.length <= 100) terms.push(stemmer(words.join("")));
  return terms;
}

function characterPairs(word: string): string[] {
  return [...word.toLowerCase().matchAll(/[a-z\d]+|(?=([^a-z\d]{2}))./g)].map((match) => match[1] ?? match[0]);
}

export function termsIn(text: string): string[] {
  return tokensOf(text).flatMap(termsOf);
}

/** Each word joined to the next, so that `daemon set` matches `daemonset`. */
export function compoundsOf(words: string[]): string[] {
  return words.slice(1).map((word, at) => stemmer(`${words[at]}${word}`));
}
