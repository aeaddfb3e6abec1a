// A line is words, which make its template, and values, which hold a digit. Every byte of a log passes here, so neither
// ever becomes a string.

/** Further words are folded into the last. */
const MAX_WORDS = 40;
const MAX_VALUES = 64;
const HYPHEN = 45;
const DOT = 46;
const COLON = 58;
const UNDERSCORE = 95;
/** From Thai on, most scripts put no space between words, so each character counts as one. */
const FIRST_UNSPACED = 0x0e00;

export interface Hashes {
  hashes: Int32Array;
  length: number;
}

export interface SplitLine {
  words: Hashes;
  values: Hashes;
}

/** Gives a function that splits a line. Its result is overwritten by the next call. */
export function createSplitter(): (line: string) => SplitLine {
  const words = { hashes: new Int32Array(MAX_WORDS), length: 0 };
  const values = { hashes: new Int32Array(MAX_VALUES), length: 0 };
  const split = { words, values };

  function addWord(hash: number): void {
    if (words.length < MAX_WORDS) words.hashes[words.length++] = hash;
    else words.hashes[MAX_WORDS - 1] = Math.imul(words.hashes[MAX_WORDS - 1] ?? 0, 31) + hash;
  }

  return (line) => {
    words.length = 0;
    values.length = 0;
    let letters = 0;
    let whole = 0;
    let hasDigit = false;
    let isId = false;
    let colons = 0;
    for (let at = 0; at <= line.length; at++) {
      const char = at < line.length ? line.charCodeAt(at) : 32;
      if (isLetter(char)) {
        letters = (Math.imul(letters, 31) + char) | 0;
        if (hasDigit) isId = true;
      } else if (isDigit(char)) {
        // Of a numbered name such as `db-7`, the name is a word too.
        if (!hasDigit && (letters === 0 || letters === HYPHEN || line.charCodeAt(at - 1) !== HYPHEN)) isId = true;
        hasDigit = true;
      } else if (hasDigit && (char === DOT || char === COLON) && isDigit(line.charCodeAt(at + 1))) {
        // An address, a version or a time is one value.
        if (char === COLON) colons++;
      } else {
        if (letters !== 0 && !isId) addWord(letters);
        // A time of day says nothing of what happened.
        if (hasDigit && colons < 2 && values.length < MAX_VALUES) values.hashes[values.length++] = whole;
        if (char >= FIRST_UNSPACED) addWord(char);
        letters = whole = colons = 0;
        hasDigit = isId = false;
        continue;
      }
      whole = (Math.imul(whole, 131) + char) | 0;
    }
    return split;
  };
}

function isLetter(char: number): boolean {
  const lower = char | 32;
  return (
    (lower >= 97 && lower <= 122) || char === HYPHEN || char === UNDERSCORE || (char > 127 && char < FIRST_UNSPACED)
  );
}

function isDigit(char: number): boolean {
  return char >= 48 && char <= 57;
}
