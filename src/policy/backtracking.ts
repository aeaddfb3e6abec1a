// A regular expression tries every way to match before it gives up, and no time-out can interrupt it. Braces, ranges,
// extglobs and wildcards all come down to alternatives and repetitions, so the ways are estimated from those.

/** Typical numbers of places at which a repetition can end: within a name, and among a path's folders. */
const ENDS = { name: 12, folders: 4 };
/** The start of a group, a class, a quantifier or a single character. */
const TOKEN = /\((?:\?(?::|<?[=!]|<\w+>))?|\[(?:\\.|[^\\\]])*\]|(?:[*+?]|\{[\d,]+\})\??|\\?./gs;
const NAME_END = new Set(["\\/", "$"]);
const LOOKAROUND = /^\(\?<?[=!]/;

interface Estimate {
  ways: number;
  /** It ends in a name that holds a repetition, so a further one can share that name out in many ways. */
  isOpen: boolean;
  repeats: boolean;
}

interface Branch extends Estimate {
  /** The literal text that it starts with. Branches whose prefixes differ cannot both match. */
  prefix: string;
}

/** About how many ways an expression that was made from a glob has to match one path. */
export function waysToMatch({ source }: RegExp): number {
  return alternatives((source.match(TOKEN) ?? []).reverse(), false).ways;
}

/** Takes tokens off the stack, up to and with the group's closing parenthesis. */
function alternatives(tokens: string[], isOpen: boolean): Estimate {
  const branches = [sequence(tokens, isOpen)];
  while (tokens.pop() === "|") branches.push(sequence(tokens, isOpen));
  const waysWith = ({ prefix }: Branch): number =>
    branches.reduce((sum, other) => sum + (prefix.startsWith(other.prefix) ? other.ways : 0), 0);
  return {
    ways: Math.max(...branches.map(waysWith)),
    isOpen: branches.some((branch) => branch.isOpen),
    repeats: branches.some((branch) => branch.repeats),
  };
}

function sequence(tokens: string[], isOpen: boolean): Branch {
  const branch: Branch = { ways: 1, isOpen, repeats: false, prefix: "" };
  let isLiteral = true;
  while (!/^[|)]$/.test(tokens.at(-1) ?? ")")) {
    const token = tokens.pop() ?? "";
    const atom = token.startsWith("(")
      ? alternatives(tokens, branch.isOpen)
      : { ways: 1, isOpen: branch.isOpen && !NAME_END.has(token), repeats: false };
    const quantifier = /^(?:[*+?]|\{\d)/.test(tokens.at(-1) ?? "") ? (tokens.pop() ?? "") : "";
    branch.ways *= atom.ways;
    if (LOOKAROUND.test(token)) continue;

    isLiteral &&= quantifier === "" && !/^[([.]/.test(token);
    if (isLiteral) branch.prefix += token.replace(/^\\/, "").toLowerCase();
    if (/^[*+]/.test(quantifier)) {
      // Each repetition has all the ways of what is repeated.
      if (atom.ways > 1 || atom.repeats) branch.ways = Number.POSITIVE_INFINITY;
      branch.ways *= (token === "[^/]" ? 1 : ENDS.folders) * (branch.isOpen ? ENDS.name : 1);
      branch.isOpen = true;
      branch.repeats = true;
    } else {
      const isOptional = quantifier.startsWith("?");
      if (isOptional) branch.ways *= 2;
      branch.isOpen = atom.isOpen || (isOptional && branch.isOpen);
      branch.repeats ||= atom.repeats;
    }
  }
  return branch;
}
