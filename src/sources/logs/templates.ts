// A line's template is its words in order. Templates form a tree. Where many different words follow the same start, as
// names and ids do, further ones share a wildcard.
import type { Hashes } from "./words.ts";

const MAX_BRANCHES = 48;
/** Bounds memory: past this many templates only rare lines get a new one, and past twice as many none. */
const MAX_TEMPLATES = 1000;
export const SURPRISING = 100;
const END = 1;
const WILDCARD = 2;

export interface LineTemplate {
  key: number;
  parent: LineTemplate | undefined;
  /** Lines that passed through this node. */
  count: number;
  branches: number;
  /** Lines whose next word had no branch of its own. */
  misses: number;
  /** The branch last taken. Most lines take it again, which saves a look-up. */
  recent: LineTemplate | undefined;
}

/** Gives a function that counts a line and returns its template, or nothing if there is no room for a new one. */
export function createTemplates(): (words: Hashes) => LineTemplate | undefined {
  const root: LineTemplate = { key: 0, parent: undefined, count: 0, branches: 0, misses: 0, recent: undefined };
  const nodes = new Map<number, LineTemplate>();
  let templates = 0;

  function grow(parent: LineTemplate, word: number): LineTemplate {
    const node = { key: keyOf(parent, word), parent, count: 0, branches: 0, misses: 0, recent: undefined };
    nodes.set(node.key, node);
    parent.branches++;
    return node;
  }

  return ({ hashes, length }) => {
    let node = root;
    let isNew = false;
    for (let index = 0; index <= length; index++) {
      node.count++;
      let word = index < length ? (hashes[index] ?? END) : END;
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

/** A rarity score: high for a line that branches off a common prefix; about 1 for a common line, or where every line differs. */
export function surpriseOf(template: LineTemplate): number {
  let surprise = 0;
  for (let node = template; node.parent; node = node.parent) {
    surprise = Math.max(surprise, node.parent.count / (node.count * node.parent.misses));
  }
  return surprise;
}

function keyOf(parent: LineTemplate, word: number): number {
  // 30 bits, which V8 keeps as a small integer.
  return Math.imul(Math.imul(parent.key, 0x9e3779b1) ^ word, 0x85ebca6b) >>> 2;
}
