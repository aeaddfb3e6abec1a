import { invisibleSpans } from "../core/invisible.ts";
import { findAfterReplacing, REDACTED, replaceSpans, type Span, tidy } from "../core/spans.ts";
import { assignmentSpans } from "./assignments.ts";
import { isSecretMember, isSecretPair } from "./judge.ts";
import { formsOf, knownSpans, MIN_KNOWN_CHARS } from "./known.ts";
import { multilineSpans } from "./multiline.ts";
import { isSecretName, kindOfMembers, type NameKind } from "./names.ts";
import { providerSpans } from "./providers.ts";
import { shapeSpans } from "./shapes.ts";
import { credentialsInUrl, querySpans } from "./urls.ts";

export { credentialsInUrl, isSecretName, isSecretPair, MIN_KNOWN_CHARS, REDACTED, type Span };

export interface Redactor {
  /** Adds a credential that the run has come to hold. */
  remember(secret: string): void;
  /** What `redact` replaces: sorted, merged, and never across a line's end. */
  spans(text: string): Span[];
  /** Keeps every line's number. Redacting twice changes nothing. */
  redact(text: string): string;
}

const FINDERS = [providerSpans, shapeSpans, querySpans, assignmentSpans, multilineSpans];
/** A marker can lay bare a secret that was glued to another, so the result is searched again. */
const MAX_PASSES = 4;
const MAX_SIBLINGS = 32;

/** `known` holds the run's own credentials. */
export function createRedactor(known: string[] = []): Redactor {
  const forms = new Set(known.flatMap(formsOf));

  function find(text: string): Span[] {
    return tidy(text, [...knownSpans(text, forms), ...FINDERS.flatMap((finder) => finder(text))]);
  }

  /** Colour codes and zero-width characters are dropped on the way out, so they must not hide a secret here. */
  function findVisible(text: string): Span[] {
    const invisible = invisibleSpans(text);
    return invisible.length > 0 ? findAfterReplacing(text, invisible, "", find) : find(text);
  }

  function spans(text: string): Span[] {
    let found = findVisible(text);
    for (let pass = 1; pass < MAX_PASSES && found.length > 0; pass++) {
      const more = findAfterReplacing(text, found, REDACTED, findVisible);
      if (more.length === 0) break;
      found = tidy(text, [...found, ...more]);
    }
    return found;
  }

  return {
    remember: (secret) => {
      for (const form of formsOf(secret)) forms.add(form);
    },
    spans,
    redact: (text) => replaceSpans(text, spans(text), REDACTED),
  };
}

function labelOf(object: Record<string, unknown>): string | undefined {
  return [object.name, object.Name, object.key, object.Key].find((label) => typeof label === "string");
}

/** Redacts every string and key of a JSON value, and the values that their keys give away. */
export function redactDeep<T>(redactor: Redactor, value: T): T {
  const clean = (text: string): string => redactor.redact(text.replace(/\p{Surrogate}/gu, "\ufffd"));
  const hide = (secret: unknown): string => String(secret).replace(/[^\r\n]+/g, REDACTED);

  function walk(item: unknown, name: string, within?: NameKind, siblings = ""): unknown {
    const isSecret = (text: string): boolean =>
      isSecretPair(name, text, siblings) || (within !== undefined && isSecretMember(within, name, text));
    if (typeof item === "string") return isSecret(item) ? hide(item) : clean(item);
    if (typeof item === "number" && isSecret(String(item))) return REDACTED;
    const members = /(?:Ref|From)$/.test(name) ? undefined : (kindOfMembers(name) ?? within);
    if (Array.isArray(item)) return item.map((element) => walk(element, name, members));
    if (typeof item !== "object" || item === null) return item;
    const object = item as Record<string, unknown>;
    const keys = `${Object.keys(object).slice(0, MAX_SIBLINGS).join(":")}:`;
    const entries = new Map<string, unknown>();
    for (const [key, child] of Object.entries(object)) {
      const cleanKey = clean(key);
      // Two keys can become the same marker, and neither value may be lost.
      const freeKey = entries.has(cleanKey) ? `${cleanKey} (${entries.size + 1})` : cleanKey;
      if (object.kind === "Secret" && /^(?:data|stringData)$/.test(key) && child && typeof child === "object") {
        entries.set(
          freeKey,
          Object.fromEntries(Object.entries(child).map(([file, data]) => [clean(file), hide(data)])),
        );
      } else {
        entries.set(freeKey, walk(child, /^value$/i.test(key) ? (labelOf(object) ?? key) : key, members, keys));
      }
    }
    return Object.fromEntries(entries);
  }

  return walk(value, "") as T;
}
