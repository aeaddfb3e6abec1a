// A line's template is its words in order, less those that hold a digit, then its status and error codes. Templates
// form a tree. Where many different words follow the same start, as names and ids do, further ones share a wildcard.

/** Further words are folded into the last. */
const MAX_WORDS = 40;
const MAX_CODES = 3;
/** A number that says what happened: it follows a word such as `code`, or is an HTTP status after a path or a quote. */
const CODE =
  /(?:[cC]ode|[sS]tatus|errno|SQLSTATE|signal|exit)\\?"?[=: ] ?\\?"?-?(\d{1,5})\b| ([1-5]\d\d)(?!\S)(?<=(?:\/\S{0,200}|") ...)/g;
const MAX_BRANCHES = 48;
/** Past this many templates, only a surprising line gets its own; past twice as many, none does. Memory stays flat. */
const MAX_TEMPLATES = 1000;
const SURPRISING = 100;
const END = 1;
const WILDCARD = 2;

export interface Template {
  key: number;
  parent: Template | undefined;
  /** Lines that came this way. */
  count: number;
  branches: number;
  /** Lines whose next word had no branch of its own. */
  misses: number;
  /** The branch last taken. Most lines take it again, which saves a look-up. */
  recent: Template | undefined;
}

/** Gives a function that counts a line and returns its template, or nothing if there is no room for a new one. */
export function createTemplates(): (line: string) => Template | undefined {
  const root: Template = { key: 0, parent: undefined, count: 0, branches: 0, misses: 0, recent: undefined };
  const nodes = new Map<number, Template>();
  const words = new Int32Array(MAX_WORDS + MAX_CODES + 1);
  let templates = 0;

  function grow(parent: Template, word: number): Template {
    const node = { key: keyOf(parent, word), parent, count: 0, branches: 0, misses: 0, recent: undefined };
    nodes.set(node.key, node);
    parent.branches++;
    return node;
  }

  return (line) => {
    const length = hashWords(line, words);
    let node = root;
    let isNew = false;
    for (let index = 0; index < length; index++) {
      node.count++;
      let word = words[index] ?? END;
      const key = keyOf(node, word);
      let next = node.recent?.key === key ? node.recent : nodes.get(key);
      if (!next) {
        node.misses++;
        if (node.branches >= MAX_BRANCHES && word !== END) word = WILDCARD;
        next = nodes.get(keyOf(node, word));
      }
      if (!next && !isNew) {
        const isWorthRoom = word === WILDCARD || node.count > SURPRISING * node.misses;
        if (templates >= (isWorthRoom ? 2 : 1) * MAX_TEMPLATES) return undefined;
        templates++;
        isNew = true;
      }
      node.recent = next ?? grow(node, word);
      node = node.recent;
    }
    node.count++;
    return node;
  };
}

/** High for a line that leaves a well-worn path; about 1 for a common line, or where every line differs. */
export function surpriseOf(template: Template): number {
  let surprise = 0;
  for (let node = template; node.parent; node = node.parent) {
    surprise = Math.max(surprise, node.parent.count / (node.count * node.parent.misses));
  }
  return surprise;
}

function keyOf(parent: Template, word: number): number {
  // 30 bits, which V8 keeps as a small integer.
  return Math.imul(Math.imul(parent.key, 0x9e3779b1) ^ word, 0x85ebca6b) >>> 2;
}

/** Fills `words` and returns how many there are. Every byte of a log passes here, so words never become strings. */
function hashWords(line: string, words: Int32Array): number {
  let count = 0;
  let hash = 0;
  let digits = 0;
  let isId = false;
  for (let at = 0; at <= line.length; at++) {
    const char = at < line.length ? line.charCodeAt(at) : 32;
    const lower = char | 32;
    if ((lower >= 97 && lower <= 122) || char === 45 || char === 95 || char > 127) {
      hash = (Math.imul(hash, 31) + char) | 0;
      if (digits > 0) isId = true;
    } else if (char >= 48 && char <= 57) {
      // Of a numbered name such as `db-7`, the name counts.
      if (digits++ === 0 && (hash === 0 || hash === 45 || line.charCodeAt(at - 1) !== 45)) isId = true;
    } else {
      if (hash !== 0 && !isId) {
        if (count < MAX_WORDS) words[count++] = hash;
        else words[count - 1] = Math.imul(words[count - 1] ?? 0, 31) + hash;
      }
      hash = 0;
      digits = 0;
      isId = false;
    }
  }
  CODE.lastIndex = 0;
  for (let codes = 0, code = CODE.exec(line); code && codes < MAX_CODES; codes++, code = CODE.exec(line)) {
    // Negative, to differ from END and WILDCARD.
    words[count++] = ~Number(code[1] ?? code[2]);
  }
  words[count] = END;
  return count + 1;
}
