// Splits a line into words, which make its template, and values, which hold a digit. Both are hashed in place, with no
// string allocated, because this loop runs on every character of a log.

/** Further words are folded into the last. */
const MAX_WORDS = 40;
const MAX_VALUES = 64;
const HYPHEN = 45;
const DOT = 46;
const COLON = 58;
const FIRST_NON_LATIN = 0x0370;
/** From Thai on, most scripts put no space between words, so each character counts as one. */
const FIRST_UNSPACED = 0x0e00;

const SEPARATOR = 1;
const DIGIT = 2;
/** Latin letters, `-` and `_`. Only these join digits to make an id. */
const ID_LETTER = 3;
/** A letter of another script with spaces between words, such as Cyrillic or Arabic. */
const WORD_LETTER = 4;
const WHOLE_WORD = 5;
/** The class of each UTF-16 code unit, filled in on first use. */
const classes = new Uint8Array(0x10000);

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
    let nonLatin = 0;
    for (let at = 0; at <= line.length; at++) {
      const char = at < line.length ? line.charCodeAt(at) : 32;
      const kind = classOf(char);
      if (nonLatin !== 0 && kind !== WORD_LETTER) {
        addWord(nonLatin);
        nonLatin = 0;
      }
      if (kind === ID_LETTER) {
        letters = (Math.imul(letters, 31) + char) | 0;
        if (hasDigit) isId = true;
      } else if (kind === DIGIT) {
        // Of a numbered name such as `db-7`, the name is a word too.
        if (!hasDigit && (letters === 0 || letters === HYPHEN || line.charCodeAt(at - 1) !== HYPHEN)) isId = true;
        hasDigit = true;
      } else if (hasDigit && (char === DOT || char === COLON) && classOf(line.charCodeAt(at + 1) || 32) === DIGIT) {
        // An address, a version or a time is one value.
        if (char === COLON) colons++;
      } else {
        if (letters !== 0 && !isId) addWord(letters);
        // A time of day (two colons) is not kept as a value.
        if (hasDigit && colons < 2 && values.length < MAX_VALUES) values.hashes[values.length++] = whole;
        if (kind === WHOLE_WORD) addWord(char);
        else if (kind === WORD_LETTER) nonLatin = (Math.imul(nonLatin, 31) + char) | 0;
        letters = whole = colons = 0;
        hasDigit = isId = false;
        continue;
      }
      whole = (Math.imul(whole, 131) + char) | 0;
    }
    return split;
  };
}

function classOf(char: number): number {
  return classes[char] || classify(char);
}

function classify(char: number): number {
  let kind = SEPARATOR;
  if (/\p{Nd}/u.test(String.fromCharCode(char))) kind = DIGIT;
  else if (char >= FIRST_UNSPACED) kind = WHOLE_WORD;
  else if (char >= FIRST_NON_LATIN) kind = WORD_LETTER;
  else if (char > 127 || /[\w-]/.test(String.fromCharCode(char))) kind = ID_LETTER;
  classes[char] = kind;
  return kind;
}
