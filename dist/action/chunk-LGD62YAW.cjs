"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  MAX_OBJECTS: () => MAX_OBJECTS,
  PAGE: () => PAGE,
  PLACEHOLDER: () => PLACEHOLDER,
  TooLarge: () => TooLarge,
  anywhere: () => anywhere,
  complaintOf: () => complaintOf,
  floorProblems: () => floorProblems,
  httpGet: () => httpGet,
  jsonOf: () => jsonOf,
  openCi: () => openCi,
  openKubernetes: () => openKubernetes,
  pathRules: () => pathRules,
  placeholdersIn: () => placeholdersIn,
  readJson: () => readJson,
  readRunbooks: () => readRunbooks,
  shelfOf: () => shelfOf,
  statusError: () => statusError,
  urlFor: () => urlFor
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_VK7JB4RJ = require("./chunk-VK7JB4RJ.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
var import_node_http = require("node:http");
var import_node_https = require("node:https");
globalThis.__zod_globalConfig ??= { jitless: true };
//! node_modules/picomatch/lib/constants.js
var require_constants = (0, import_chunk_H3N3YKJC.__commonJS)({
  "node_modules/picomatch/lib/constants.js"(exports, module2) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module2.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});
//! node_modules/picomatch/lib/utils.js
var require_utils = (0, import_chunk_H3N3YKJC.__commonJS)({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state2 = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state2.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state2 = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state2.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});
//! node_modules/picomatch/lib/scan.js
var require_scan = (0, import_chunk_H3N3YKJC.__commonJS)({
  "node_modules/picomatch/lib/scan.js"(exports, module2) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state2 = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state2.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state2.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state2.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state2.maxDepth += tokens[tokens.length - 1].depth;
        }
        state2.slashes = slashes;
        state2.parts = parts;
      }
      return state2;
    };
    module2.exports = scan;
  }
});
//! node_modules/picomatch/lib/parse.js
var require_parse = (0, import_chunk_H3N3YKJC.__commonJS)({
  "node_modules/picomatch/lib/parse.js"(exports, module2) {
    "use strict";
    var constants = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal = normalizeSimpleBranch(branch);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants.globChars(opts.windows);
      const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state2 = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state2);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state2.index === len - 1;
      const peek = state2.peek = (n = 1) => input[state2.index + n];
      const advance = state2.advance = () => input[++state2.index] || "";
      const remaining = () => input.slice(state2.index + 1);
      const consume = (value2 = "", num = 0) => {
        state2.consumed += value2;
        state2.index += num;
      };
      const append = (token) => {
        state2.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state2.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
          return false;
        }
        state2.negated = true;
        state2.start++;
        return true;
      };
      const increment = (type) => {
        state2[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state2[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state2.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state2.output = state2.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state2.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state2.parens;
        token.output = state2.output;
        token.startIndex = state2.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state2.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal = input.slice(token.startIndex, state2.index + 1);
        const body = input.slice(token.startIndex + 2, state2.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal;
          open.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state2.output = token.output + open.output;
          state2.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state2.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state2.output = input;
          return state2;
        }
        state2.output = utils.wrapOutput(output, state2, options);
        return state2;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state2.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state2.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state2.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix = POSIX_REGEX_SOURCE[rest2];
                if (posix) {
                  prev.value = pre + posix;
                  state2.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state2.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state2.quotes = state2.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state2.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state2.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state2.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state2.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state2.output = state2.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state2.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state2.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state2.output.length,
            tokensIndex: state2.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state2.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state2.output.slice(0, brace.outputIndex);
            const toks = state2.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state2.output = out;
            for (const t of toks) {
              state2.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state2.index === state2.start + 1) {
            state2.start = state2.index + 1;
            state2.consumed = "";
            state2.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state2.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state2.braces + state2.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state2.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state2.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state2.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state2.backtrack = true;
          state2.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state2.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state2.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state2.parens > 0 && rest === ")".repeat(state2.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state2.output = prev.output;
            state2.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state2.output = state2.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state2.globstar = true;
            state2.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state2.output = state2.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state2.output += prior.output + prev.output;
            state2.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state2.output = prev.output;
            state2.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state2.output = state2.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state2.output += prev.output;
          state2.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state2.index === state2.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state2.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state2.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state2.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state2.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state2.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state2.output = utils.escapeLast(state2.output, "[");
        decrement("brackets");
      }
      while (state2.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state2.output = utils.escapeLast(state2.output, "(");
        decrement("parens");
      }
      while (state2.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state2.output = utils.escapeLast(state2.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state2.backtrack === true) {
        state2.output = "";
        for (const token of state2.tokens) {
          state2.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state2.output += token.suffix;
          }
        }
      }
      return state2;
    };
    parse.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state2 = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state2);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module2.exports = parse;
  }
});
//! node_modules/picomatch/lib/picomatch.js
var require_picomatch = (0, import_chunk_H3N3YKJC.__commonJS)({
  "node_modules/picomatch/lib/picomatch.js"(exports, module2) {
    "use strict";
    var scan = require_scan();
    var parse = require_parse();
    var utils = require_utils();
    var constants = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state3 = isMatch(str);
            if (state3) return state3;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state2 = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix });
        const result = { glob, state: state2, regex, posix, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state2;
      }
      return matcher;
    };
    picomatch2.test = (input, regex, options, { glob, posix } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state2, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state2.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state2.output})${append}`;
      if (state2 && state2.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state2;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants;
    module2.exports = picomatch2;
  }
});
//! node_modules/picomatch/index.js
var require_picomatch2 = (0, import_chunk_H3N3YKJC.__commonJS)({
  "node_modules/picomatch/index.js"(exports, module2) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module2.exports = picomatch2;
  }
});
//! src/policy/paths.ts
var import_picomatch = (0, import_chunk_H3N3YKJC.__toESM)(require_picomatch2(), 1);
function whyMalformed(path) {
  if (path.startsWith("/") || /^[a-z]:\//i.test(path)) return "is absolute: give it from the repository's root";
  if (/[\\\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/u.test(path)) return "has a backslash or an invisible character";
  if (/(^|\/)(|(\.git|git~1)(:[^/]*)?|[^/]*[. ])(\/|$)/i.test(path)) return 'has an empty, ".", ".." or ".git" segment';
  return null;
}
var isSecretFile = named(import_chunk_AO5QEBTE.SECRET_FILES);
var isLeftOutByDefault = named(import_chunk_AO5QEBTE.NOT_EDITABLE_BY_DEFAULT);
var builtIn = Object.entries(import_chunk_AO5QEBTE.PROTECTED).map(([kind, globs]) => ({ kind, matches: named(globs) }));
function pathRules(policy) {
  const { paths, protect } = policy["pull-requests"];
  const isRunbook = compile(policy.runbooks, "forbids");
  const isDenied = anywhere(policy.read.deny);
  const isListed = compile(paths ?? import_chunk_AO5QEBTE.DEFAULT_EDITABLE, "allows");
  const policyFiles = [policy.path, import_chunk_AO5QEBTE.DEFAULT_POLICY_PATH].map(folded);
  const kinds = [
    { kind: "the policy file", matches: (path) => policyFiles.includes(folded(path)) },
    ...builtIn,
    { kind: "a runbook", matches: isRunbook },
    { kind: "listed under pull-requests.protect", matches: anywhere(protect) }
  ];
  function whyUnreadable(path) {
    return whyMalformed(path) ?? (isSecretFile(path) || isDenied(path) ? "is a secret file" : null);
  }
  function whyProtected(path) {
    const kind = kinds.find(({ matches }) => matches(path))?.kind;
    return whyUnreadable(path) ?? (kind ? `is protected (${kind})` : null);
  }
  function whyNotEditable(path) {
    const editable = isListed(path) && (paths !== void 0 || !isLeftOutByDefault(path));
    return whyProtected(path) ?? (editable ? null : "is outside pull-requests.paths");
  }
  return { isRunbook, whyUnreadable, whyProtected, whyNotEditable };
}
function folded(path) {
  return path.normalize("NFKC").toLowerCase();
}
function named(names) {
  let pattern;
  return (path) => {
    pattern ??= import_picomatch.default.makeRe(`{${names.join(",")},}`, { dot: true, windows: false, nocase: true });
    return folded(path).split("/").some((segment) => segment !== "" && pattern?.test(segment));
  };
}
function anywhere(globs) {
  const matches = compile(globs, "forbids", atAnyDepth);
  return (path) => matches(path) || /[^ -~]/.test(path) && matches(folded(path));
}
function atAnyDepth(glob) {
  return glob.replace(/\/$/, "").includes("/") ? glob : `**/${glob}`;
}
var NAMES_FILES = /(?:\*|[^/.]\.)[^/]*$/;
function compile(globs, list, spread = (glob) => glob) {
  const toMatcher = (own, allows) => {
    const patterns = own.flatMap((glob) => {
      const clean = spread(glob).replace(/^\.?\/+|\/+$/g, "") || "**";
      return allows && NAMES_FILES.test(glob) ? [clean] : [clean, `${clean}/**/*`];
    });
    let matches;
    return (path) => {
      matches ??= (0, import_picomatch.default)(patterns, { dot: true, nocase: !allows, nonegate: true, windows: false });
      return matches(path);
    };
  };
  const included = toMatcher(
    globs.filter((glob) => !glob.startsWith("!")),
    list === "allows"
  );
  const excluded = toMatcher(
    globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)),
    false
  );
  return (path) => included(path) && !excluded(path);
}
//! src/policy/floor.ts
var PLACEHOLDER = /\{([A-Za-z][\w-]*)\}/g;
var SHELL = /^(?:a|ba|rba|da|z|k|mk|c|tc|fi)?sh[\d.]*(?:\.exe)?$/;
var INTERPRETER = /^(?:busybox|toybox|pwsh|powershell|cmd|nu|xonsh|i?python|py|pypy|perl|ruby|irb|node|nodejs|npx|tsx|ts-node|deno|bun|bunx|uvx|php|lua|luajit|tclsh|expect|[gmn]?awk|rscript|julia|osascript|groovy|jshell|eval|xargs|parallel|su|sg|ssh|watch|script)[\d.]*(?:\.exe)?$/;
var PLAIN_WRAPPER = /^(?:sudo|doas|pkexec|env|nice|ionice|nohup|setsid|stdbuf|timeout|time|command|exec)$/;
var ODD_WRAPPER = /^(?:runuser|gosu|su-exec|setpriv|chroot|nsenter|unshare|flock|taskset|chrt|systemd-run|strace)$/;
var SHELL_FLAGS = /* @__PURE__ */ new Map([
  ["sudo", /^(?:-[ABbEHknPS]*[is]|--(?:shell|login)$)/],
  ["doas", /^-n?s/],
  ["env", /^(?:-[iv]*S|--s)/],
  ["flock", /^(?:-[a-z]*c$|--command)/],
  ["runuser", /^(?:-[a-z]*[cl]$|--(?:command|session-command|login))/],
  ["systemd-run", /^(?:-S|--shell)$/]
]);
var DESTRUCTIVE = /^(?:x?delete\w*|deletion|[hx]?del|destroy\w*|s?rm|rmi|rmdir|rimraf|remove\w*|drop|drop(?:db|user|database|table)|purge\w*|prune\w*|truncate\w*|wipe\w*|erase\w*|shred|unlink|uninstall|terminate\w*|mkfs|mke2fs|mkswap|blkdiscard|flushall|flushdb|obliterate|nuke|expunge|(?:user|group)del|del(?:user|group)|(?:lv|vg|pv|auto)remove)$/;
var DESTRUCTIVE_ALONE = /^(?:dd|rb)$/;
function floorProblems(name, { risk, argv, args }) {
  const problems = [];
  const values = Object.values(args).flat();
  if (import_chunk_AO5QEBTE.TOOL_NAMES.some((builtIn2) => builtIn2 === name)) problems.push("has the name of a built-in tool");
  if (risk === "read_only") problems.push("is read_only, which no command may be");
  problems.push(...programProblems(argv, values));
  for (const placeholder of new Set(argv.flatMap(placeholdersIn))) {
    if (!Object.hasOwn(args, placeholder) || args[placeholder]?.length === 0) {
      problems.push(`has no list of values under args for {${placeholder}}`);
    }
  }
  const texts = [...argv, ...values];
  const destructive = texts.flatMap(wordsOf).find((word) => DESTRUCTIVE.test(word)) ?? texts.map(baseName).find((word) => DESTRUCTIVE_ALONE.test(word));
  if (destructive && risk !== "irreversible") {
    problems.push(`has the destructive word "${destructive}", so its risk must be irreversible`);
  }
  return problems;
}
function placeholdersIn(argument) {
  return [...argument.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}
function programProblems(argv, values) {
  const [program = ""] = argv;
  if (!/^[^\s{}$`]+$/.test(program)) return ["must start with one literal program"];
  const first = isWrapper(program) ? wrappedProgramAt(argv, 0) : 0;
  const isCertain = isSurelyProgram(argv, first);
  const last = isCertain ? first : wrappedProgramAt(argv, first + 1);
  const lead = argv.slice(0, last + 1);
  const asker = lead.map(baseName).find((name, i) => lead.slice(i).some((word) => SHELL_FLAGS.get(name)?.test(word)));
  if (asker) return [`asks ${asker} for a shell`];
  const notUsers = lead.filter((_, i) => !/^(?:-u|-g|--user|--group)$/.test(lead[i - 1] ?? ""));
  const suspects = isCertain ? notUsers : [...argv, ...values].flatMap((word) => word.split(/[\s=]+/));
  const handedOn = argv.filter(
    (word, i) => SHELL.test(baseName(word)) && (argv[i - 1] === "--" || /^-[a-z]*c$/.test(argv[i + 1] ?? ""))
  );
  const interpreter = [...suspects, ...handedOn].map(baseName).find((name) => SHELL.test(name) || INTERPRETER.test(name));
  if (interpreter) return [`runs ${interpreter}, a shell or interpreter`];
  const isLiteral = first < argv.length && !/\s/.test(argv[first] ?? "") && lead.flatMap(placeholdersIn).length === 0;
  return isLiteral ? [] : [`must name a literal program behind ${baseName(program)}`];
}
function isWrapper(word) {
  return PLAIN_WRAPPER.test(baseName(word)) || ODD_WRAPPER.test(baseName(word));
}
function wrappedProgramAt(argv, from) {
  const takesValue = /^(?:-[A-Za-z]*[ugCDhpRTU]|--(?:user|group|chdir|unset|signal))$/;
  const position = argv.findIndex(
    (word, i) => i >= from && !(isWrapper(word) || /^-|=|^[\d.]+[smhd]?$/.test(word) || takesValue.test(argv[i - 1] ?? ""))
  );
  return position < 0 ? argv.length : position;
}
function isSurelyProgram(argv, position) {
  const before = argv.slice(0, position);
  const mayTakeValue = /^-(?![nEHi]+$|-$|-[\w-]+=)/.test(before.at(-1) ?? "");
  return !mayTakeValue && !before.some((word) => ODD_WRAPPER.test(baseName(word)));
}
function baseName(program) {
  return program.slice(program.lastIndexOf("/") + 1).toLowerCase();
}
function wordsOf(text2) {
  return text2.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().split(/[^a-z\d]+/);
}
//! src/sources/http.ts
var TooLarge = class extends import_chunk_LN7GWQSG.SourceError {
};
var MAX_ERROR_BYTES = 64e3;
var complaintSchema = (0, import_chunk_AO5QEBTE.union)([(0, import_chunk_AO5QEBTE.object)({ message: (0, import_chunk_AO5QEBTE.string)() }), (0, import_chunk_AO5QEBTE.object)({ error: (0, import_chunk_AO5QEBTE.string)() })]);
function urlFor(base, segments, query = {}) {
  if (segments.some((segment) => /^\.{0,2}$/.test(segment))) throw new Error("a path segment is empty or only dots");
  const url = new URL(base);
  url.pathname = [url.pathname.replace(/\/+$/, ""), ...segments.map(encodeURIComponent)].join("/");
  for (const [name, value] of Object.entries(query)) if (value !== void 0) url.searchParams.set(name, value);
  return url;
}
function httpGet(url, { who, signal, patienceMs, token, tls }) {
  const headers = { "user-agent": `runbook-gate/${import_chunk_AO5QEBTE.VERSION}`, ...token ? { authorization: `Bearer ${token}` } : {} };
  const get = url.protocol === "https:" ? import_node_https.get : import_node_http.get;
  return new Promise((resolve, reject) => {
    let response;
    const request = get(url, { ...tls, headers, signal, agent: false, timeout: patienceMs }, (incoming) => {
      response = incoming;
      resolve(incoming);
    });
    request.on("timeout", () => (response ?? request).destroy(new Error(`silent for ${patienceMs / 1e3} s`)));
    request.on("error", (error) => {
      reject(new import_chunk_LN7GWQSG.SourceError("failed", `${who} did not answer: ${(0, import_chunk_LN7GWQSG.messageOf)(error) || error.code}`));
    });
  });
}
async function readJson(response, schema, who, maxBytes) {
  const text2 = await readText(response, who, maxBytes);
  const parsed = schema.safeParse(jsonOf(text2));
  if (!parsed.success) throw new import_chunk_LN7GWQSG.SourceError("failed", `${who} sent a reply that is not its API's. Check the URL.`);
  return parsed.data;
}
async function complaintOf(response, redactor) {
  const text2 = await readText(response, "", MAX_ERROR_BYTES).catch(() => "");
  const said = complaintSchema.safeParse(jsonOf(text2)).data;
  return said ? (0, import_chunk_OJUNDWU5.clip)(redactor.redact("message" in said ? said.message : said.error), 400) : "";
}
function statusError(who, status, complaint) {
  const reason = status >= 300 && status < 400 ? "a redirect, which is not followed" : complaint;
  const message = `${who} answered ${status}${reason ? `: ${reason}` : ""}`;
  return new import_chunk_LN7GWQSG.SourceError(status === 401 || status === 403 ? "denied" : "failed", message);
}
function jsonOf(text2) {
  try {
    return JSON.parse(text2);
  } catch {
    return void 0;
  }
}
async function readText(response, who, maxBytes) {
  const chunks = [];
  let bytes = 0;
  try {
    for await (const chunk of response) {
      bytes += chunk.length;
      if (bytes > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new import_chunk_LN7GWQSG.SourceError("failed", `${who} broke off its reply: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}`);
  }
  if (bytes > maxBytes) throw new TooLarge("failed", `${who} sent more than the limit of ${maxBytes / 1e6} MB`);
  return Buffer.concat(chunks).toString();
}
//! src/sources/ci.ts
var RUNS = "GET /repos/{owner}/{repo}/actions/runs";
var JOBS = "GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs";
var JOB = "GET /repos/{owner}/{repo}/actions/jobs/{job_id}";
var LOG = "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs";
var DEPLOYMENTS = "GET /repos/{owner}/{repo}/deployments";
var STATUSES = "GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses";
var PAGE = { runs: 50, jobs: 100, deployments: 100 };
var maybe = (0, import_chunk_AO5QEBTE.string)().nullish();
var progress = { status: maybe, conclusion: maybe, started_at: maybe, completed_at: maybe };
var runSchema = (0, import_chunk_AO5QEBTE.object)({
  id: (0, import_chunk_AO5QEBTE.number)(),
  name: maybe,
  path: maybe,
  display_title: maybe,
  event: maybe,
  status: maybe,
  conclusion: maybe,
  head_branch: maybe,
  head_sha: maybe,
  created_at: (0, import_chunk_AO5QEBTE.string)()
});
var jobSchema = (0, import_chunk_AO5QEBTE.object)({
  id: (0, import_chunk_AO5QEBTE.number)(),
  run_id: (0, import_chunk_AO5QEBTE.number)(),
  name: (0, import_chunk_AO5QEBTE.string)(),
  workflow_name: maybe,
  head_sha: maybe,
  ...progress,
  steps: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ name: (0, import_chunk_AO5QEBTE.string)(), ...progress })).default([])
});
var deploymentSchema = (0, import_chunk_AO5QEBTE.object)({
  id: (0, import_chunk_AO5QEBTE.number)(),
  sha: (0, import_chunk_AO5QEBTE.string)(),
  ref: maybe,
  environment: (0, import_chunk_AO5QEBTE.string)(),
  description: maybe,
  created_at: (0, import_chunk_AO5QEBTE.string)(),
  creator: (0, import_chunk_AO5QEBTE.object)({ login: (0, import_chunk_AO5QEBTE.string)() }).nullish()
});
var statusSchema = (0, import_chunk_AO5QEBTE.object)({ state: (0, import_chunk_AO5QEBTE.string)(), description: maybe, created_at: (0, import_chunk_AO5QEBTE.string)() });
function openCi(connection, env) {
  const github = (0, import_chunk_AO5QEBTE.gitHubReader)(connection, [RUNS, JOBS, JOB, LOG, DEPLOYMENTS, STATUSES]);
  return {
    own: {
      run: Number(env.GITHUB_RUN_ID) || null,
      workflow: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[0] ?? null
    },
    async runs({ status, branch, created }, signal) {
      const params = { status, branch, created, per_page: PAGE.runs };
      const reply = (0, import_chunk_AO5QEBTE.object)({ workflow_runs: (0, import_chunk_AO5QEBTE.array)(runSchema) });
      return (await github.get(RUNS, params, reply, signal).catch(explain("actions"))).workflow_runs;
    },
    async jobs(run_id, signal) {
      const request = github.get(JOBS, { run_id, per_page: PAGE.jobs }, (0, import_chunk_AO5QEBTE.object)({ jobs: (0, import_chunk_AO5QEBTE.array)(jobSchema) }), signal);
      return (await request.catch(explain("actions", `run ${run_id}`))).jobs;
    },
    job: (job_id, signal) => github.get(JOB, { job_id }, jobSchema, signal).catch(explain("actions", `job ${job_id}`)),
    async log(job_id, signal) {
      const url = new URL(await github.locate(LOG, { job_id }, signal).catch(explain("actions")));
      const who = "The host of the job's log";
      if (url.protocol !== "https:" && url.protocol !== new URL(connection.apiUrl).protocol) {
        throw new import_chunk_LN7GWQSG.SourceError("failed", `${who} does not use HTTPS`);
      }
      const response = await httpGet(url, { who, signal, patienceMs: connection.patience.request });
      if (response.statusCode === 200) return response;
      response.destroy();
      throw new import_chunk_LN7GWQSG.SourceError("failed", `${who} answered ${response.statusCode}`);
    },
    deployments: (environment, signal) => github.get(DEPLOYMENTS, { environment, per_page: PAGE.deployments }, (0, import_chunk_AO5QEBTE.array)(deploymentSchema), signal).catch(explain("deployments")),
    statuses: (deployment_id, signal) => github.get(STATUSES, { deployment_id, per_page: 5 }, (0, import_chunk_AO5QEBTE.array)(statusSchema), signal).catch(explain("deployments"))
  };
}
function explain(permission, named2) {
  return (error) => {
    if (named2 && (0, import_chunk_AO5QEBTE.answered)(error, 404)) throw new import_chunk_LN7GWQSG.BadArguments(`this repository has no ${named2}`);
    if ((0, import_chunk_AO5QEBTE.answered)(error, 410)) throw new import_chunk_LN7GWQSG.SourceError("failed", "GitHub no longer keeps this log.");
    if ((0, import_chunk_AO5QEBTE.answered)(error, 401) || (0, import_chunk_AO5QEBTE.answered)(error, 403)) {
      throw new import_chunk_LN7GWQSG.SourceError("denied", `${(0, import_chunk_LN7GWQSG.messageOf)(error)}. The token needs the permission "${permission}: read".`);
    }
    throw new import_chunk_LN7GWQSG.SourceError("failed", (0, import_chunk_LN7GWQSG.messageOf)(error));
  };
}
//! src/sources/kubernetes/template.ts
var quantities = (0, import_chunk_AO5QEBTE.record)((0, import_chunk_AO5QEBTE.string)(), (0, import_chunk_AO5QEBTE.string)()).default({});
var numbers = (0, import_chunk_AO5QEBTE.number)().optional();
var reference = (0, import_chunk_AO5QEBTE.object)({ name: (0, import_chunk_AO5QEBTE.string)().default(""), key: (0, import_chunk_AO5QEBTE.string)() }).optional();
var containerSchema = (0, import_chunk_AO5QEBTE.object)({
  name: (0, import_chunk_AO5QEBTE.string)(),
  image: (0, import_chunk_AO5QEBTE.string)().default(""),
  resources: (0, import_chunk_AO5QEBTE.object)({ limits: quantities, requests: quantities }).prefault({})
});
var variableSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({
    name: (0, import_chunk_AO5QEBTE.string)(),
    value: (0, import_chunk_AO5QEBTE.string)().optional(),
    valueFrom: (0, import_chunk_AO5QEBTE.looseObject)({ secretKeyRef: reference, configMapKeyRef: reference }).optional()
  })
);
var PROBES = ["livenessProbe", "readinessProbe", "startupProbe"];
var probeTimingSchema = (0, import_chunk_AO5QEBTE.object)({
  initialDelaySeconds: numbers,
  periodSeconds: numbers,
  timeoutSeconds: numbers,
  failureThreshold: numbers
});
var wholeContainer = (0, import_chunk_AO5QEBTE.lazy)(() => containerSchema.extend({ env: (0, import_chunk_AO5QEBTE.array)(variableSchema).default([]) }).loose());
var strings = (0, import_chunk_AO5QEBTE.record)((0, import_chunk_AO5QEBTE.string)(), (0, import_chunk_AO5QEBTE.string)()).default({});
var templateSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({
    metadata: (0, import_chunk_AO5QEBTE.object)({ annotations: strings, labels: strings }).prefault({}),
    spec: (0, import_chunk_AO5QEBTE.looseObject)({
      containers: (0, import_chunk_AO5QEBTE.array)(wholeContainer).default([]),
      initContainers: (0, import_chunk_AO5QEBTE.array)(wholeContainer).default([])
    })
  }).transform(({ metadata: metadata2, spec: { containers, initContainers, ...rest } }) => {
    const all = [...containers, ...initContainers];
    const { "pod-template-hash": _, ...labels } = metadata2.labels;
    const settings = [
      ...all.flatMap(settingsOf),
      ...withheld("", rest),
      ...withheld("annotation ", metadata2.annotations),
      ...withheld("label ", labels)
    ];
    return { containers: all.map((container) => containerSchema.parse(container)), settings: new Map(settings) };
  })
);
function settingsOf({ name, image, resources, env, ...rest }) {
  const prefix = `container ${name} `;
  const variables = env.map((variable) => {
    const { secretKeyRef, configMapKeyRef } = variable.valueFrom ?? {};
    const from = secretKeyRef ?? configMapKeyRef;
    const origin = from ? `a reference to ${secretKeyRef ? "Secret" : "ConfigMap"} ${from.name}/${from.key}` : null;
    return [`${prefix}env ${variable.name}`, { shown: origin, digest: (0, import_chunk_AO5QEBTE.hashOf)(variable) }];
  });
  return [
    ...shown(prefix, { image }),
    ...shown(`${prefix}limits.`, resources.limits),
    ...shown(`${prefix}requests.`, resources.requests),
    ...PROBES.flatMap((probe) => shown(`${prefix}${probe}.`, probeTimingSchema.parse(rest[probe] ?? {}))),
    ...variables,
    ...withheld(prefix, rest)
  ];
}
function shown(prefix, values) {
  return Object.entries(values).map(([key, value]) => [prefix + key, { shown: String(value), digest: (0, import_chunk_AO5QEBTE.hashOf)(value) }]);
}
function withheld(prefix, values) {
  return Object.entries(values).map(([key, value]) => [prefix + key, { shown: null, digest: (0, import_chunk_AO5QEBTE.hashOf)(value) }]);
}
//! src/sources/kubernetes/objects.ts
var text = (0, import_chunk_AO5QEBTE.string)().nullish();
var count = (0, import_chunk_AO5QEBTE.number)().optional();
var metadata = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({
    name: (0, import_chunk_AO5QEBTE.string)(),
    creationTimestamp: text,
    deletionTimestamp: text,
    ownerReferences: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ kind: (0, import_chunk_AO5QEBTE.string)(), name: (0, import_chunk_AO5QEBTE.string)() })).default([]),
    annotations: (0, import_chunk_AO5QEBTE.object)({
      "deployment.kubernetes.io/revision": text,
      "deployment.kubernetes.io/revision-history": text,
      "kubectl.kubernetes.io/default-container": text
    }).default({})
  })
);
var conditions = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ type: (0, import_chunk_AO5QEBTE.string)(), status: (0, import_chunk_AO5QEBTE.string)(), reason: text, message: text, lastTransitionTime: text })).default([])
);
var state = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({
    waiting: (0, import_chunk_AO5QEBTE.object)({ reason: text, message: text }).optional(),
    running: (0, import_chunk_AO5QEBTE.object)({ startedAt: text }).optional(),
    terminated: (0, import_chunk_AO5QEBTE.object)({ reason: text, message: text, exitCode: (0, import_chunk_AO5QEBTE.number)(), finishedAt: text }).optional()
  }).default({})
);
var containerStatuses = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ name: (0, import_chunk_AO5QEBTE.string)(), ready: (0, import_chunk_AO5QEBTE.boolean)(), restartCount: (0, import_chunk_AO5QEBTE.number)(), state, lastState: state })).default([])
);
var podSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({
    metadata,
    spec: (0, import_chunk_AO5QEBTE.object)({
      nodeName: text,
      containers: (0, import_chunk_AO5QEBTE.array)(containerSchema),
      initContainers: (0, import_chunk_AO5QEBTE.array)(containerSchema).default([])
    }),
    status: (0, import_chunk_AO5QEBTE.object)({
      phase: text,
      reason: text,
      message: text,
      conditions,
      containerStatuses,
      initContainerStatuses: containerStatuses
    }).prefault({})
  })
);
var workloadSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({
    metadata,
    spec: (0, import_chunk_AO5QEBTE.object)({
      replicas: count,
      paused: (0, import_chunk_AO5QEBTE.boolean)().optional(),
      selector: (0, import_chunk_AO5QEBTE.object)({ matchLabels: (0, import_chunk_AO5QEBTE.record)((0, import_chunk_AO5QEBTE.string)(), (0, import_chunk_AO5QEBTE.string)()).default({}) }).prefault({}),
      template: templateSchema
    }),
    status: (0, import_chunk_AO5QEBTE.object)({
      replicas: count,
      readyReplicas: count,
      updatedReplicas: count,
      desiredNumberScheduled: count,
      numberReady: count,
      updatedNumberScheduled: count,
      active: count,
      succeeded: count,
      failed: count,
      conditions
    }).prefault({})
  })
);
var replicaSetSchema = workloadSchema.transform(({ metadata: metadata2, spec, status }) => ({
  number: Number(metadata2.annotations["deployment.kubernetes.io/revision"] ?? 0),
  owners: metadata2.ownerReferences,
  created: metadata2.creationTimestamp ?? null,
  formerly: metadata2.annotations["deployment.kubernetes.io/revision-history"] ?? null,
  pods: { wanted: spec.replicas ?? 0, ready: status.readyReplicas ?? 0 },
  template: spec.template
}));
var controllerRevisionSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({ metadata, revision: (0, import_chunk_AO5QEBTE.number)(), data: (0, import_chunk_AO5QEBTE.object)({ spec: (0, import_chunk_AO5QEBTE.object)({ template: templateSchema }) }) }).transform(({ metadata: metadata2, revision, data }) => ({
    number: revision,
    owners: metadata2.ownerReferences,
    created: metadata2.creationTimestamp ?? null,
    formerly: null,
    pods: null,
    template: data.spec.template
  }))
);
var eventSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({
    metadata,
    involvedObject: (0, import_chunk_AO5QEBTE.object)({ kind: text, name: text }),
    type: text,
    reason: text,
    message: text,
    count,
    firstTimestamp: text,
    lastTimestamp: text,
    eventTime: text,
    series: (0, import_chunk_AO5QEBTE.object)({ count, lastObservedTime: text }).nullish()
  })
);
//! src/sources/kubernetes/client.ts
var RESOURCES = {
  pods: "",
  events: "",
  deployments: "apps",
  statefulsets: "apps",
  daemonsets: "apps",
  replicasets: "apps",
  controllerrevisions: "apps",
  jobs: "batch"
};
var MAX_OBJECTS = 2e3;
var PAGE_SIZE = 250;
var MAX_PAGE_BYTES = 32e6;
var WHO = "Kubernetes";
var PLURALS = {
  Deployment: "deployments",
  StatefulSet: "statefulsets",
  DaemonSet: "daemonsets",
  Job: "jobs"
};
function openKubernetes({ server, login, namespaces, patienceMs, redactor }) {
  async function get(namespace, path, query, signal) {
    if (!namespaces.includes(namespace)) throw new import_chunk_LN7GWQSG.Refusal(`the namespace ${namespace} is not listed in the policy`);
    const group = RESOURCES[path[0]];
    const url = urlFor(server, [...group ? ["apis", group] : ["api"], "v1", "namespaces", namespace, ...path], query);
    const response = await httpGet(url, { who: WHO, signal, patienceMs, ...await login(signal) });
    const { statusCode = 0 } = response;
    if (statusCode === 200) return response;
    const complaint = await complaintOf(response, redactor);
    if (path.length > 1 && statusCode === 400 && complaint) throw new import_chunk_LN7GWQSG.BadArguments(complaint);
    throw statusError(WHO, statusCode, complaint);
  }
  async function list(namespace, resource, item, query, signal) {
    const schema = (0, import_chunk_AO5QEBTE.object)({
      items: (0, import_chunk_AO5QEBTE.array)(item).nullable(),
      metadata: (0, import_chunk_AO5QEBTE.object)({ continue: (0, import_chunk_AO5QEBTE.string)().optional() })
    });
    const items = [];
    let next;
    for (let pages = 0; pages < MAX_OBJECTS / PAGE_SIZE; pages++) {
      const response = await get(namespace, [resource], { ...query, limit: String(PAGE_SIZE), continue: next }, signal);
      const page = await readJson(response, schema, WHO, MAX_PAGE_BYTES);
      items.push(...page.items ?? []);
      next = page.metadata.continue;
      if (!next) break;
    }
    return { items, isWhole: !next };
  }
  return {
    async workloads(namespace, kind, signal) {
      const schema = workloadSchema.transform((workload) => ({ ...workload, kind }));
      return list(namespace, PLURALS[kind], schema, {}, signal);
    },
    pods: (namespace, owner, signal) => list(namespace, "pods", podSchema, owner ? selectedBy(owner) : {}, signal),
    async pod(namespace, name, signal) {
      const fieldSelector = `metadata.name=${name.replace(/[\\,=]/g, "\\$&")}`;
      return (await list(namespace, "pods", podSchema, { fieldSelector }, signal)).items[0];
    },
    events: (namespace, signal) => list(namespace, "events", eventSchema, {}, signal),
    async revisions(namespace, owner, signal) {
      const [resource, schema] = owner.kind === "Deployment" ? ["replicasets", replicaSetSchema] : ["controllerrevisions", controllerRevisionSchema];
      const { items, isWhole } = await list(namespace, resource, schema, selectedBy(owner), signal);
      const isOwner = ({ kind, name }) => kind === owner.kind && name === owner.metadata.name;
      return { items: items.filter(({ owners }) => owners.some(isOwner)), isWhole };
    },
    log(namespace, { pod, container, previous, sinceSeconds }, signal) {
      const query = {
        container,
        previous: String(previous),
        timestamps: "true",
        sinceSeconds: sinceSeconds?.toString()
      };
      return get(namespace, ["pods", pod, "log"], query, signal);
    }
  };
}
function selectedBy({ spec }) {
  const pairs = Object.entries(spec.selector.matchLabels).map(([key, value]) => `${key}=${value}`);
  return { labelSelector: pairs.join(",") };
}
//! src/tools/shelf.ts
function shelfOf(repository, rules, index) {
  let loading;
  return () => {
    loading ??= readRunbooks(repository, rules).then(({ files, notes }) => ({
      paths: files.map(({ path }) => path),
      notes,
      find: index(files)
    }));
    return loading;
  };
}
async function readRunbooks(repository, rules) {
  const entries = [...await repository.entries()].filter(
    ([path, entry]) => rules.isRunbook(path) && (0, import_chunk_VK7JB4RJ.isRegular)(entry) && !rules.whyUnreadable(path) && !/(^|\/)node_modules\//.test(path)
  );
  const blobs = await repository.blobs(entries.map(([, { oid }]) => oid));
  const skipped = [];
  const files = entries.flatMap(([path], i) => {
    const blob = blobs[i];
    if (Buffer.isBuffer(blob) && !blob.includes(0)) return [{ path, text: blob.toString() }];
    const why = Buffer.isBuffer(blob) ? "binary, or not UTF-8" : blob === "too large" ? "larger than 1 MB" : blob;
    skipped.push(`The runbook ${path} was skipped: it is ${why}.`);
    return [];
  });
  const more = skipped.length > 3 ? [`${skipped.length - 3} more runbooks were skipped.`] : [];
  return { files, notes: [...skipped.slice(0, 3), ...more] };
}
