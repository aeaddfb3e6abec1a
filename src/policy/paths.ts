import picomatch from "picomatch";
import { waysToMatch } from "./backtracking.ts";
import {
  DEFAULT_EDITABLE,
  DEFAULT_POLICY_PATH,
  NOT_EDITABLE_BY_DEFAULT,
  PROTECTED,
  SECRET_FILES,
} from "./path-lists.ts";
import type { Policy } from "./schema.ts";

type Matcher = (path: string) => boolean;

const OPTIONS = { dot: true, nonegate: true, windows: false };

/** Each `why…` gives the reason to refuse a path, or null. */
export interface PathRules {
  isRunbook: Matcher;
  whyUnreadable(path: string): string | null;
  whyProtected(path: string): string | null;
  whyNotEditable(path: string): string | null;
}

export function whyMalformed(path: string): string | null {
  if (path.startsWith("/") || /^[a-z]:\//i.test(path)) return "is absolute: give it from the repository's root";
  if (/[\\\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/u.test(path)) return "has a backslash or an invisible character";
  // Windows drops a final dot or space, and knows .git as git~1 and .git::$INDEX_ALLOCATION.
  if (/(^|\/)(|(\.git|git~1)(:[^/]*)?|[^/]*[. ])(\/|$)/i.test(path)) return 'has an empty, ".", ".." or ".git" segment';
  return null;
}

const isSecretFile = named(SECRET_FILES);
const isLeftOutByDefault = named(NOT_EDITABLE_BY_DEFAULT);
const builtIn = Object.entries(PROTECTED).map(([kind, globs]) => ({ kind, matches: named(globs) }));

export function pathRules(policy: Policy): PathRules {
  const { paths, protect } = policy["pull-requests"];
  const isRunbook = compile(policy.runbooks, "forbids");
  const isDenied = anywhere(policy.read.deny);
  const isListed = compile(paths ?? DEFAULT_EDITABLE, "allows");
  const policyFiles = [policy.path, DEFAULT_POLICY_PATH].map(folded);
  const kinds = [
    { kind: "the policy file", matches: (path: string) => policyFiles.includes(folded(path)) },
    ...builtIn,
    { kind: "a runbook", matches: isRunbook },
    { kind: "listed under pull-requests.protect", matches: anywhere(protect) },
  ];

  function whyUnreadable(path: string): string | null {
    return whyMalformed(path) ?? (isSecretFile(path) || isDenied(path) ? "is a secret file" : null);
  }
  function whyProtected(path: string): string | null {
    const kind = kinds.find(({ matches }) => matches(path))?.kind;
    return whyUnreadable(path) ?? (kind ? `is protected (${kind})` : null);
  }
  function whyNotEditable(path: string): string | null {
    const editable = isListed(path) && (paths !== undefined || !isLeftOutByDefault(path));
    return whyProtected(path) ?? (editable ? null : "is outside pull-requests.paths");
  }
  return { isRunbook, whyUnreadable, whyProtected, whyNotEditable };
}

/** A file system may take two spellings for one name. */
function folded(path: string): string {
  return path.normalize("NFKC").toLowerCase();
}

/** For the built-in lists, which hold single names. Every path of a repository is asked, so it is one expression. */
function named(names: string[]): Matcher {
  let pattern: RegExp | undefined;
  return (path) => {
    pattern ??= picomatch.makeRe(`{${names.join(",")},}`, { dot: true, windows: false, nocase: true });
    return folded(path)
      .split("/")
      .some((segment) => segment !== "" && pattern?.test(segment));
  };
}

/** For lists that forbid. As in .gitignore, a name without a slash matches at any depth. */
export function anywhere(globs: string[]): Matcher {
  const matches = compile(globs, "forbids", atAnyDepth);
  const matchesComposed = compile(
    globs.map((glob) => glob.normalize()),
    "forbids",
    atAnyDepth,
  );
  return (path) => matches(path) || (/[^ -~]/.test(path) && matchesComposed(folded(path)));
}

function atAnyDepth(glob: string): string {
  return glob.replace(/\/$/, "").includes("/") ? glob : `**/${glob}`;
}

function patternsOf(glob: string): [itself: string, contents: string] {
  const clean = glob.replace(/^\.?\/+|\/+$/g, "") || "**";
  return [clean, `${clean}/**/*`];
}

/** To be asked of any glob that is not built in, before it is matched. */
export function whyTooComplex(glob: string, maxWays: number): string | null {
  const patterns = patternsOf(atAnyDepth(glob.replace(/^!/, "")));
  // picomatch reads past the end of a glob that stops inside an escape or a class such as [[:alpha:]], and never returns.
  if (/\\|\[.*:$/s.test(patterns[0])) return "has a backslash or an unclosed class";
  const ways = patterns.map((pattern) =>
    waysToMatch(picomatch.makeRe(pattern, { ...OPTIONS, literalBrackets: false })),
  );
  if (Math.max(...ways) <= maxWays) return null;
  return "can match a path in too many ways. Use fewer wildcards, and alternatives that start differently";
}

/** A last segment with a wildcard or an extension. Taken for a folder, `*.yaml` would allow `new.yaml/conftest.py`. */
const NAMES_FILES = /(?:\*|[^/.]\.)[^/]*$/;

/** `infra`, `infra/`, `./infra` and `/infra` all mean the folder, and `!` takes files out of the list. */
function compile(globs: string[], list: "allows" | "forbids", spread = (glob: string): string => glob): Matcher {
  const toMatcher = (own: string[], allows: boolean): Matcher => {
    const patterns = own.flatMap((glob) => {
      const [itself, contents] = patternsOf(spread(glob));
      return allows && NAMES_FILES.test(glob) ? [itself] : [itself, contents];
    });
    let matches: Matcher | undefined;
    return (path) => {
      matches ??= picomatch(patterns, { ...OPTIONS, nocase: !allows });
      return matches(path);
    };
  };
  const included = toMatcher(
    globs.filter((glob) => !glob.startsWith("!")),
    list === "allows",
  );
  const excluded = toMatcher(
    globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)),
    false,
  );
  return (path) => included(path) && !excluded(path);
}
