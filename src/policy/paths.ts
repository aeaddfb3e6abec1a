import picomatch from "picomatch";
import { NOT_EDITABLE_BY_DEFAULT, PROTECTED, SECRET_FILES } from "./path-lists.ts";
import { DEFAULT_EDITABLE, DEFAULT_POLICY_PATH, type Policy } from "./schema.ts";

type Matcher = (path: string) => boolean;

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
  // Windows drops a final dot or space, and knows .git as git~1.
  if (/(^|\/)(|\.git|git~1|[^/]*[. ])(\/|$)/i.test(path)) return 'has an empty, ".", ".." or ".git" segment';
  return null;
}

const isSecretFile = anywhere(SECRET_FILES);
const isLeftOutByDefault = anywhere(NOT_EDITABLE_BY_DEFAULT);
const builtIn = Object.entries(PROTECTED).map(([kind, globs]) => ({ kind, matches: anywhere(globs) }));

export function pathRules(policy: Policy): PathRules {
  const { paths, protect } = policy["pull-requests"];
  const isRunbook = fromRoot(policy.runbooks, true);
  const isDenied = anywhere(policy.read.deny);
  const isListed = fromRoot(paths ?? DEFAULT_EDITABLE, false);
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

/** For lists that forbid. As in .gitignore, a name without a slash matches at any depth. */
export function anywhere(globs: string[]): Matcher {
  const matches = compile(globs, true, atAnyDepth);
  return (path) => matches(path) || (/[^ -~]/.test(path) && matches(folded(path)));
}

function atAnyDepth(glob: string): string {
  return glob.replace(/\/$/, "").includes("/") ? glob : `**/${glob}`;
}

function fromRoot(globs: string[], nocase: boolean): Matcher {
  return compile(globs, nocase, (glob) => glob);
}

/** `infra`, `infra/`, `./infra` and `/infra` all mean the folder, and `!` takes files out of the list. */
function compile(globs: string[], nocase: boolean, spread: (glob: string) => string): Matcher {
  const toMatcher = (list: string[]): Matcher => {
    const clean = list.map((glob) => spread(glob).replace(/^\.?\/+|\/+$/g, "") || "**");
    const patterns = clean.flatMap((glob) => [glob, `${glob}/**/*`]);
    let matches: Matcher | undefined;
    return (path) => {
      matches ??= picomatch(patterns, { dot: true, nocase, nonegate: true, windows: false });
      return matches(path);
    };
  };
  const included = toMatcher(globs.filter((glob) => !glob.startsWith("!")));
  const excluded = toMatcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (path) => included(path) && !excluded(path);
}
