#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 4006:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const pico = __nccwpck_require__(8016);
const utils = __nccwpck_require__(4059);

function picomatch(glob, options, returnState = false) {
  // default to os.platform()
  if (options && (options.windows === null || options.windows === undefined)) {
    // don't mutate the original options object
    options = { ...options, windows: utils.isWindows() };
  }

  return pico(glob, options, returnState);
}

Object.assign(picomatch, pico);
module.exports = picomatch;


/***/ }),

/***/ 5595:
/***/ ((module) => {



const WIN_SLASH = '\\\\/';
const WIN_NO_SLASH = `[^${WIN_SLASH}]`;

const DEFAULT_MAX_EXTGLOB_RECURSION = 0;

/**
 * Posix glob regex
 */

const DOT_LITERAL = '\\.';
const PLUS_LITERAL = '\\+';
const QMARK_LITERAL = '\\?';
const SLASH_LITERAL = '\\/';
const ONE_CHAR = '(?=.)';
const QMARK = '[^/]';
const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
const NO_DOT = `(?!${DOT_LITERAL})`;
const NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
const NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
const NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
const QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
const STAR = `${QMARK}*?`;
const SEP = '/';

const POSIX_CHARS = {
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

/**
 * Windows glob regex
 */

const WINDOWS_CHARS = {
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
  SEP: '\\'
};

/**
 * POSIX Bracket Regex
 */

const POSIX_REGEX_SOURCE = {
  __proto__: null,
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  ascii: '\\x00-\\x7F',
  blank: ' \\t',
  cntrl: '\\x00-\\x1F\\x7F',
  digit: '0-9',
  graph: '\\x21-\\x7E',
  lower: 'a-z',
  print: '\\x20-\\x7E ',
  punct: '\\-!"#$%&\'()\\*+,./:;<=>?@[\\]^_`{|}~',
  space: ' \\t\\r\\n\\v\\f',
  upper: 'A-Z',
  word: 'A-Za-z0-9_',
  xdigit: 'A-Fa-f0-9'
};

module.exports = {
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
    '***': '*',
    '**/**': '**',
    '**/**/**': '**'
  },

  // Digits
  CHAR_0: 48, /* 0 */
  CHAR_9: 57, /* 9 */

  // Alphabet chars.
  CHAR_UPPERCASE_A: 65, /* A */
  CHAR_LOWERCASE_A: 97, /* a */
  CHAR_UPPERCASE_Z: 90, /* Z */
  CHAR_LOWERCASE_Z: 122, /* z */

  CHAR_LEFT_PARENTHESES: 40, /* ( */
  CHAR_RIGHT_PARENTHESES: 41, /* ) */

  CHAR_ASTERISK: 42, /* * */

  // Non-alphabetic chars.
  CHAR_AMPERSAND: 38, /* & */
  CHAR_AT: 64, /* @ */
  CHAR_BACKWARD_SLASH: 92, /* \ */
  CHAR_CARRIAGE_RETURN: 13, /* \r */
  CHAR_CIRCUMFLEX_ACCENT: 94, /* ^ */
  CHAR_COLON: 58, /* : */
  CHAR_COMMA: 44, /* , */
  CHAR_DOT: 46, /* . */
  CHAR_DOUBLE_QUOTE: 34, /* " */
  CHAR_EQUAL: 61, /* = */
  CHAR_EXCLAMATION_MARK: 33, /* ! */
  CHAR_FORM_FEED: 12, /* \f */
  CHAR_FORWARD_SLASH: 47, /* / */
  CHAR_GRAVE_ACCENT: 96, /* ` */
  CHAR_HASH: 35, /* # */
  CHAR_HYPHEN_MINUS: 45, /* - */
  CHAR_LEFT_ANGLE_BRACKET: 60, /* < */
  CHAR_LEFT_CURLY_BRACE: 123, /* { */
  CHAR_LEFT_SQUARE_BRACKET: 91, /* [ */
  CHAR_LINE_FEED: 10, /* \n */
  CHAR_NO_BREAK_SPACE: 160, /* \u00A0 */
  CHAR_PERCENT: 37, /* % */
  CHAR_PLUS: 43, /* + */
  CHAR_QUESTION_MARK: 63, /* ? */
  CHAR_RIGHT_ANGLE_BRACKET: 62, /* > */
  CHAR_RIGHT_CURLY_BRACE: 125, /* } */
  CHAR_RIGHT_SQUARE_BRACKET: 93, /* ] */
  CHAR_SEMICOLON: 59, /* ; */
  CHAR_SINGLE_QUOTE: 39, /* ' */
  CHAR_SPACE: 32, /*   */
  CHAR_TAB: 9, /* \t */
  CHAR_UNDERSCORE: 95, /* _ */
  CHAR_VERTICAL_LINE: 124, /* | */
  CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279, /* \uFEFF */

  /**
   * Create EXTGLOB_CHARS
   */

  extglobChars(chars) {
    return {
      '!': { type: 'negate', open: '(?:(?!(?:', close: `))${chars.STAR})` },
      '?': { type: 'qmark', open: '(?:', close: ')?' },
      '+': { type: 'plus', open: '(?:', close: ')+' },
      '*': { type: 'star', open: '(?:', close: ')*' },
      '@': { type: 'at', open: '(?:', close: ')' }
    };
  },

  /**
   * Create GLOB_CHARS
   */

  globChars(win32) {
    return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
  }
};


/***/ }),

/***/ 8265:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const constants = __nccwpck_require__(5595);
const utils = __nccwpck_require__(4059);

/**
 * Constants
 */

const {
  MAX_LENGTH,
  POSIX_REGEX_SOURCE,
  REGEX_NON_SPECIAL_CHARS,
  REGEX_SPECIAL_CHARS_BACKREF,
  REPLACEMENTS
} = constants;

/**
 * Helpers
 */

const expandRange = (args, options) => {
  if (typeof options.expandRange === 'function') {
    return options.expandRange(...args, options);
  }

  args.sort();
  const value = `[${args.join('-')}]`;

  try {
    /* eslint-disable-next-line no-new */
    new RegExp(value);
  } catch (ex) {
    return args.map(v => utils.escapeRegex(v)).join('..');
  }

  return value;
};

/**
 * Create the message for a syntax error
 */

const syntaxError = (type, char) => {
  return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
};

const splitTopLevel = input => {
  const parts = [];
  let bracket = 0;
  let paren = 0;
  let quote = 0;
  let value = '';
  let escaped = false;

  for (const ch of input) {
    if (escaped === true) {
      value += ch;
      escaped = false;
      continue;
    }

    if (ch === '\\') {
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
      if (ch === '[') {
        bracket++;
      } else if (ch === ']' && bracket > 0) {
        bracket--;
      } else if (bracket === 0) {
        if (ch === '(') {
          paren++;
        } else if (ch === ')' && paren > 0) {
          paren--;
        } else if (ch === '|' && paren === 0) {
          parts.push(value);
          value = '';
          continue;
        }
      }
    }

    value += ch;
  }

  parts.push(value);
  return parts;
};

const isPlainBranch = branch => {
  let escaped = false;

  for (const ch of branch) {
    if (escaped === true) {
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      escaped = true;
      continue;
    }

    if (/[?*+@!()[\]{}]/.test(ch)) {
      return false;
    }
  }

  return true;
};

const normalizeSimpleBranch = branch => {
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

  return value.replace(/\\(.)/g, '$1');
};

const hasRepeatedCharPrefixOverlap = branches => {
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

const parseRepeatedExtglob = (pattern, requireEnd = true) => {
  if ((pattern[0] !== '+' && pattern[0] !== '*') || pattern[1] !== '(') {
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

    if (ch === '\\') {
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

    if (ch === '[') {
      bracket++;
      continue;
    }

    if (ch === ']' && bracket > 0) {
      bracket--;
      continue;
    }

    if (bracket > 0) {
      continue;
    }

    if (ch === '(') {
      paren++;
      continue;
    }

    if (ch === ')') {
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

const buildCharClassStar = chars => {
  const source = chars.length === 1
    ? utils.escapeRegex(chars[0])
    : `[${chars.map(ch => utils.escapeRegex(ch)).join('')}]`;

  return `${source}*`;
};

const getStarExtglobSequenceChars = pattern => {
  let index = 0;
  const chars = [];

  while (index < pattern.length) {
    const match = parseRepeatedExtglob(pattern.slice(index), false);

    if (!match || match.type !== '*') {
      return;
    }

    const branches = splitTopLevel(match.body).map(branch => branch.trim());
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

const repeatedExtglobRecursion = pattern => {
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

const analyzeRepeatedExtglob = (body, options) => {
  if (options.maxExtglobRecursion === false) {
    return { risky: false };
  }

  const max =
    typeof options.maxExtglobRecursion === 'number'
      ? options.maxExtglobRecursion
      : constants.DEFAULT_MAX_EXTGLOB_RECURSION;

  const branches = splitTopLevel(body).map(branch => branch.trim());

  if (branches.length > 1) {
    if (
      branches.some(branch => branch === '') ||
      branches.some(branch => /^[*?]+$/.test(branch)) ||
      hasRepeatedCharPrefixOverlap(branches)
    ) {
      return { risky: true };
    }
  }

  // A repeated extglob is "risky" (prone to catastrophic backtracking) when a
  // branch is itself a `*(...)` sequence, since that nests an unbounded quantifier
  // inside the outer `+(...)`/`*(...)`. When *every* branch reduces to single
  // characters we can emit one flat, ReDoS-safe character class that preserves the
  // meaning of ALL branches (e.g. `+(*(a)|*(b))` -> `[ab]*`), rather than dropping
  // every branch but the first.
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
    return combinable
      ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) }
      : { risky: true };
  }

  return { risky: false };
};

/**
 * Parse the given input string.
 * @param {String} input
 * @param {Object} options
 * @return {Object}
 */

const parse = (input, options) => {
  if (typeof input !== 'string') {
    throw new TypeError('Expected a string');
  }

  input = REPLACEMENTS[input] || input;

  const opts = { ...options };
  const max = typeof opts.maxLength === 'number' ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;

  let len = input.length;
  if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
  }

  const bos = { type: 'bos', value: '', output: opts.prepend || '' };
  const tokens = [bos];

  const capture = opts.capture ? '' : '?:';

  // create constants based on platform, for windows or posix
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

  const globstar = opts => {
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
  };

  const nodot = opts.dot ? '' : NO_DOT;
  const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
  let star = opts.bash === true ? globstar(opts) : STAR;

  if (opts.capture) {
    star = `(${star})`;
  }

  // minimatch options support
  if (typeof opts.noext === 'boolean') {
    opts.noextglob = opts.noext;
  }

  const state = {
    input,
    index: -1,
    start: 0,
    dot: opts.dot === true,
    consumed: '',
    output: '',
    prefix: '',
    backtrack: false,
    negated: false,
    brackets: 0,
    braces: 0,
    parens: 0,
    quotes: 0,
    globstar: false,
    tokens
  };

  input = utils.removePrefix(input, state);
  len = input.length;

  const extglobs = [];
  const braces = [];
  const stack = [];
  let prev = bos;
  let value;

  /**
   * Tokenizing helpers
   */

  const eos = () => state.index === len - 1;
  const peek = state.peek = (n = 1) => input[state.index + n];
  const advance = state.advance = () => input[++state.index] || '';
  const remaining = () => input.slice(state.index + 1);
  const consume = (value = '', num = 0) => {
    state.consumed += value;
    state.index += num;
  };

  const append = token => {
    state.output += token.output != null ? token.output : token.value;
    consume(token.value);
  };

  const negate = () => {
    let count = 1;

    while (peek() === '!' && (peek(2) !== '(' || peek(3) === '?')) {
      advance();
      state.start++;
      count++;
    }

    if (count % 2 === 0) {
      return false;
    }

    state.negated = true;
    state.start++;
    return true;
  };

  const increment = type => {
    state[type]++;
    stack.push(type);
  };

  const decrement = type => {
    state[type]--;
    stack.pop();
  };

  /**
   * Push tokens onto the tokens array. This helper speeds up
   * tokenizing by 1) helping us avoid backtracking as much as possible,
   * and 2) helping us avoid creating extra tokens when consecutive
   * characters are plain text. This improves performance and simplifies
   * lookbehinds.
   */

  const push = tok => {
    if (prev.type === 'globstar') {
      const isBrace = state.braces > 0 && (tok.type === 'comma' || tok.type === 'brace');
      const isExtglob = tok.extglob === true || (extglobs.length && (tok.type === 'pipe' || tok.type === 'paren'));

      if (tok.type !== 'slash' && tok.type !== 'paren' && !isBrace && !isExtglob) {
        state.output = state.output.slice(0, -prev.output.length);
        prev.type = 'star';
        prev.value = '*';
        prev.output = star;
        state.output += prev.output;
      }
    }

    if (extglobs.length && tok.type !== 'paren') {
      extglobs[extglobs.length - 1].inner += tok.value;
    }

    if (tok.value || tok.output) append(tok);
    if (prev && prev.type === 'text' && tok.type === 'text') {
      prev.output = (prev.output || prev.value) + tok.value;
      prev.value += tok.value;
      return;
    }

    tok.prev = prev;
    tokens.push(tok);
    prev = tok;
  };

  const extglobOpen = (type, value) => {
    const token = { ...EXTGLOB_CHARS[value], conditions: 1, inner: '' };

    token.prev = prev;
    token.parens = state.parens;
    token.output = state.output;
    token.startIndex = state.index;
    token.tokensIndex = tokens.length;
    const output = (opts.capture ? '(' : '') + token.open;

    increment('parens');
    push({ type, value, output: state.output ? '' : ONE_CHAR });
    push({ type: 'paren', extglob: true, value: advance(), output });
    extglobs.push(token);
  };

  const extglobClose = token => {
    const literal = input.slice(token.startIndex, state.index + 1);
    const body = input.slice(token.startIndex + 2, state.index);
    const analysis = analyzeRepeatedExtglob(body, opts);

    if ((token.type === 'plus' || token.type === 'star') && analysis.risky) {
      const safeOutput = analysis.safeOutput
        ? (token.output ? '' : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput)
        : undefined;
      const open = tokens[token.tokensIndex];

      open.type = 'text';
      open.value = literal;
      open.output = safeOutput || utils.escapeRegex(literal);

      for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
        tokens[i].value = '';
        tokens[i].output = '';
        delete tokens[i].suffix;
      }

      state.output = token.output + open.output;
      state.backtrack = true;

      push({ type: 'paren', extglob: true, value, output: '' });
      decrement('parens');
      return;
    }

    let output = token.close + (opts.capture ? ')' : '');
    let rest;

    if (token.type === 'negate') {
      let extglobStar = star;

      if (token.inner && token.inner.length > 1 && token.inner.includes('/')) {
        extglobStar = globstar(opts);
      }

      if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
        output = token.close = `)$))${extglobStar}`;
      }

      if (token.inner.includes('*') && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
        // Any non-magical string (`.ts`) or even nested expression (`.{ts,tsx}`) can follow after the closing parenthesis.
        // In this case, we need to parse the string and use it in the output of the original pattern.
        // Suitable patterns: `/!(*.d).ts`, `/!(*.d).{ts,tsx}`, `**/!(*-dbg).@(js)`.
        //
        // Disabling the `fastpaths` option due to a problem with parsing strings as `.ts` in the pattern like `**/!(*.d).ts`.
        const expression = parse(rest, { ...options, fastpaths: false }).output;

        output = token.close = `)${expression})${extglobStar})`;
      }

      if (token.prev.type === 'bos') {
        state.negatedExtglob = true;
      }
    }

    push({ type: 'paren', extglob: true, value, output });
    decrement('parens');
  };

  /**
   * Fast paths
   */

  if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
    let backslashes = false;

    let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
      if (first === '\\') {
        backslashes = true;
        return m;
      }

      if (first === '?') {
        if (esc) {
          return esc + first + (rest ? QMARK.repeat(rest.length) : '');
        }
        if (index === 0) {
          return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : '');
        }
        return QMARK.repeat(chars.length);
      }

      if (first === '.') {
        return DOT_LITERAL.repeat(chars.length);
      }

      if (first === '*') {
        if (esc) {
          return esc + first + (rest ? star : '');
        }
        return star;
      }
      return esc ? m : `\\${m}`;
    });

    if (backslashes === true) {
      if (opts.unescape === true) {
        output = output.replace(/\\/g, '');
      } else {
        output = output.replace(/\\+/g, m => {
          return m.length % 2 === 0 ? '\\\\' : (m ? '\\' : '');
        });
      }
    }

    if (output === input && opts.contains === true) {
      state.output = input;
      return state;
    }

    state.output = utils.wrapOutput(output, state, options);
    return state;
  }

  /**
   * Tokenize input until we reach end-of-string
   */

  while (!eos()) {
    value = advance();

    if (value === '\u0000') {
      continue;
    }

    /**
     * Escaped characters
     */

    if (value === '\\') {
      const next = peek();

      if (next === '/' && opts.bash !== true) {
        continue;
      }

      if (next === '.' || next === ';') {
        continue;
      }

      if (!next) {
        value += '\\';
        push({ type: 'text', value });
        continue;
      }

      // collapse slashes to reduce potential for exploits
      const match = /^\\+/.exec(remaining());
      let slashes = 0;

      if (match && match[0].length > 2) {
        slashes = match[0].length;
        state.index += slashes;
        if (slashes % 2 !== 0) {
          value += '\\';
        }
      }

      if (opts.unescape === true) {
        value = advance();
      } else {
        value += advance();
      }

      if (state.brackets === 0) {
        push({ type: 'text', value });
        continue;
      }
    }

    /**
     * If we're inside a regex character class, continue
     * until we reach the closing bracket.
     */

    if (state.brackets > 0 && (value !== ']' || prev.value === '[' || prev.value === '[^')) {
      if (opts.posix !== false && value === ':') {
        const inner = prev.value.slice(1);
        if (inner.includes('[')) {
          prev.posix = true;

          if (inner.includes(':')) {
            const idx = prev.value.lastIndexOf('[');
            const pre = prev.value.slice(0, idx);
            const rest = prev.value.slice(idx + 2);
            const posix = POSIX_REGEX_SOURCE[rest];
            if (posix) {
              prev.value = pre + posix;
              state.backtrack = true;
              advance();

              if (!bos.output && tokens.indexOf(prev) === 1) {
                bos.output = ONE_CHAR;
              }
              continue;
            }
          }
        }
      }

      if ((value === '[' && peek() !== ':') || (value === '-' && peek() === ']')) {
        value = `\\${value}`;
      }

      if (value === ']' && (prev.value === '[' || prev.value === '[^')) {
        value = `\\${value}`;
      }

      if (opts.posix === true && value === '!' && prev.value === '[') {
        value = '^';
      }

      prev.value += value;
      append({ value });
      continue;
    }

    /**
     * If we're inside a quoted string, continue
     * until we reach the closing double quote.
     */

    if (state.quotes === 1 && value !== '"') {
      value = utils.escapeRegex(value);
      prev.value += value;
      append({ value });
      continue;
    }

    /**
     * Double quotes
     */

    if (value === '"') {
      state.quotes = state.quotes === 1 ? 0 : 1;
      if (opts.keepQuotes === true) {
        push({ type: 'text', value });
      }
      continue;
    }

    /**
     * Parentheses
     */

    if (value === '(') {
      increment('parens');
      push({ type: 'paren', value });
      continue;
    }

    if (value === ')') {
      if (state.parens === 0 && opts.strictBrackets === true) {
        throw new SyntaxError(syntaxError('opening', '('));
      }

      const extglob = extglobs[extglobs.length - 1];
      if (extglob && state.parens === extglob.parens + 1) {
        extglobClose(extglobs.pop());
        continue;
      }

      push({ type: 'paren', value, output: state.parens ? ')' : '\\)' });
      decrement('parens');
      continue;
    }

    /**
     * Square brackets
     */

    if (value === '[') {
      if (opts.nobracket === true || !remaining().includes(']')) {
        if (opts.nobracket !== true && opts.strictBrackets === true) {
          throw new SyntaxError(syntaxError('closing', ']'));
        }

        value = `\\${value}`;
      } else {
        increment('brackets');
      }

      push({ type: 'bracket', value });
      continue;
    }

    if (value === ']') {
      if (opts.nobracket === true || (prev && prev.type === 'bracket' && prev.value.length === 1)) {
        push({ type: 'text', value, output: `\\${value}` });
        continue;
      }

      if (state.brackets === 0) {
        if (opts.strictBrackets === true) {
          throw new SyntaxError(syntaxError('opening', '['));
        }

        push({ type: 'text', value, output: `\\${value}` });
        continue;
      }

      decrement('brackets');

      const prevValue = prev.value.slice(1);
      if (prev.posix !== true && prevValue[0] === '^' && !prevValue.includes('/')) {
        value = `/${value}`;
      }

      prev.value += value;
      append({ value });

      // when literal brackets are explicitly disabled
      // assume we should match with a regex character class
      if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
        continue;
      }

      const escaped = utils.escapeRegex(prev.value);
      state.output = state.output.slice(0, -prev.value.length);

      // when literal brackets are explicitly enabled
      // assume we should escape the brackets to match literal characters
      if (opts.literalBrackets === true) {
        state.output += escaped;
        prev.value = escaped;
        continue;
      }

      // when the user specifies nothing, try to match both
      prev.value = `(${capture}${escaped}|${prev.value})`;
      state.output += prev.value;
      continue;
    }

    /**
     * Braces
     */

    if (value === '{' && opts.nobrace !== true) {
      increment('braces');

      const open = {
        type: 'brace',
        value,
        output: '(',
        outputIndex: state.output.length,
        tokensIndex: state.tokens.length
      };

      braces.push(open);
      push(open);
      continue;
    }

    if (value === '}') {
      const brace = braces[braces.length - 1];

      if (opts.nobrace === true || !brace) {
        push({ type: 'text', value, output: value });
        continue;
      }

      let output = ')';

      if (brace.dots === true) {
        const arr = tokens.slice();
        const range = [];

        for (let i = arr.length - 1; i >= 0; i--) {
          tokens.pop();
          if (arr[i].type === 'brace') {
            break;
          }
          if (arr[i].type !== 'dots') {
            range.unshift(arr[i].value);
          }
        }

        output = expandRange(range, opts);
        state.backtrack = true;
      }

      if (brace.comma !== true && brace.dots !== true) {
        const out = state.output.slice(0, brace.outputIndex);
        const toks = state.tokens.slice(brace.tokensIndex);
        brace.value = brace.output = '\\{';
        value = output = '\\}';
        state.output = out;
        for (const t of toks) {
          state.output += (t.output || t.value);
        }
      }

      push({ type: 'brace', value, output });
      decrement('braces');
      braces.pop();
      continue;
    }

    /**
     * Pipes
     */

    if (value === '|') {
      if (extglobs.length > 0) {
        extglobs[extglobs.length - 1].conditions++;
      }
      push({ type: 'text', value });
      continue;
    }

    /**
     * Commas
     */

    if (value === ',') {
      let output = value;

      const brace = braces[braces.length - 1];
      if (brace && stack[stack.length - 1] === 'braces') {
        brace.comma = true;
        output = '|';
      }

      push({ type: 'comma', value, output });
      continue;
    }

    /**
     * Slashes
     */

    if (value === '/') {
      // if the beginning of the glob is "./", advance the start
      // to the current index, and don't add the "./" characters
      // to the state. This greatly simplifies lookbehinds when
      // checking for BOS characters like "!" and "." (not "./")
      if (prev.type === 'dot' && state.index === state.start + 1) {
        state.start = state.index + 1;
        state.consumed = '';
        state.output = '';
        tokens.pop();
        prev = bos; // reset "prev" to the first token
        continue;
      }

      push({ type: 'slash', value, output: SLASH_LITERAL });
      continue;
    }

    /**
     * Dots
     */

    if (value === '.') {
      if (state.braces > 0 && prev.type === 'dot') {
        if (prev.value === '.') prev.output = DOT_LITERAL;
        const brace = braces[braces.length - 1];
        prev.type = 'dots';
        prev.output += value;
        prev.value += value;
        brace.dots = true;
        continue;
      }

      if ((state.braces + state.parens) === 0 && prev.type !== 'bos' && prev.type !== 'slash') {
        push({ type: 'text', value, output: DOT_LITERAL });
        continue;
      }

      push({ type: 'dot', value, output: DOT_LITERAL });
      continue;
    }

    /**
     * Question marks
     */

    if (value === '?') {
      const isGroup = prev && prev.value === '(';
      if (!isGroup && opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        extglobOpen('qmark', value);
        continue;
      }

      if (prev && prev.type === 'paren') {
        const next = peek();
        let output = value;

        if ((prev.value === '(' && !/[!=<:]/.test(next)) || (next === '<' && !/<([!=]|\w+>)/.test(remaining()))) {
          output = `\\${value}`;
        }

        push({ type: 'text', value, output });
        continue;
      }

      if (opts.dot !== true && (prev.type === 'slash' || prev.type === 'bos')) {
        push({ type: 'qmark', value, output: QMARK_NO_DOT });
        continue;
      }

      push({ type: 'qmark', value, output: QMARK });
      continue;
    }

    /**
     * Exclamation
     */

    if (value === '!') {
      if (opts.noextglob !== true && peek() === '(') {
        if (peek(2) !== '?' || !/[!=<:]/.test(peek(3))) {
          extglobOpen('negate', value);
          continue;
        }
      }

      if (opts.nonegate !== true && state.index === 0) {
        negate();
        continue;
      }
    }

    /**
     * Plus
     */

    if (value === '+') {
      if (opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        extglobOpen('plus', value);
        continue;
      }

      if ((prev && prev.value === '(') || opts.regex === false) {
        push({ type: 'plus', value, output: PLUS_LITERAL });
        continue;
      }

      if ((prev && (prev.type === 'bracket' || prev.type === 'paren' || prev.type === 'brace')) || state.parens > 0) {
        push({ type: 'plus', value });
        continue;
      }

      push({ type: 'plus', value: PLUS_LITERAL });
      continue;
    }

    /**
     * Plain text
     */

    if (value === '@') {
      if (opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        push({ type: 'at', extglob: true, value, output: '' });
        continue;
      }

      push({ type: 'text', value });
      continue;
    }

    /**
     * Plain text
     */

    if (value !== '*') {
      if (value === '$' || value === '^') {
        value = `\\${value}`;
      }

      const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
      if (match) {
        value += match[0];
        state.index += match[0].length;
      }

      push({ type: 'text', value });
      continue;
    }

    /**
     * Stars
     */

    if (prev && (prev.type === 'globstar' || prev.star === true)) {
      prev.type = 'star';
      prev.star = true;
      prev.value += value;
      prev.output = star;
      state.backtrack = true;
      state.globstar = true;
      consume(value);
      continue;
    }

    let rest = remaining();
    if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
      extglobOpen('star', value);
      continue;
    }

    if (prev.type === 'star') {
      if (opts.noglobstar === true) {
        consume(value);
        continue;
      }

      const prior = prev.prev;
      const before = prior.prev;
      const isStart = prior.type === 'slash' || prior.type === 'bos';
      const afterStar = before && (before.type === 'star' || before.type === 'globstar');

      if (opts.bash === true && (!isStart || (rest[0] && rest[0] !== '/'))) {
        push({ type: 'star', value, output: '' });
        continue;
      }

      const isBrace = state.braces > 0 && (prior.type === 'comma' || prior.type === 'brace');
      const isExtglob = extglobs.length && (prior.type === 'pipe' || prior.type === 'paren');
      if (!isStart && prior.type !== 'paren' && !isBrace && !isExtglob) {
        push({ type: 'star', value, output: '' });
        continue;
      }

      // strip consecutive `/**/`
      while (rest.slice(0, 3) === '/**') {
        const after = input[state.index + 4];
        if (after && after !== '/') {
          break;
        }
        rest = rest.slice(3);
        consume('/**', 3);
      }

      // A globstar followed only by balanced closing parens is at the logical end of patterns like
      // `test(/utils/**)` and `test?(/utils/**)`. Treat it as EOS so the trailing `/**` can match its
      // parent path, except in negated extglobs where that would change the exclusion semantics.
      const isEnd = eos() || (
        state.parens > 0
        && rest === ')'.repeat(state.parens)
        && !extglobs.some(extglob => extglob.type === 'negate')
      );

      if (prior.type === 'bos' && eos()) {
        prev.type = 'globstar';
        prev.value += value;
        prev.output = globstar(opts);
        state.output = prev.output;
        state.globstar = true;
        consume(value);
        continue;
      }

      if (prior.type === 'slash' && prior.prev.type !== 'bos' && !afterStar && isEnd) {
        state.output = state.output.slice(0, -(prior.output + prev.output).length);
        prior.output = `(?:${prior.output}`;

        prev.type = 'globstar';
        prev.output = globstar(opts) + (opts.strictSlashes ? ')' : '|$)');
        prev.value += value;
        state.globstar = true;
        state.output += prior.output + prev.output;
        consume(value);
        continue;
      }

      if (prior.type === 'slash' && prior.prev.type !== 'bos' && rest[0] === '/') {
        const end = rest[1] !== void 0 ? '|$' : '';

        state.output = state.output.slice(0, -(prior.output + prev.output).length);
        prior.output = `(?:${prior.output}`;

        prev.type = 'globstar';
        prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
        prev.value += value;

        state.output += prior.output + prev.output;
        state.globstar = true;

        consume(value + advance());

        push({ type: 'slash', value: '/', output: '' });
        continue;
      }

      if (prior.type === 'bos' && rest[0] === '/') {
        prev.type = 'globstar';
        prev.value += value;
        prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
        state.output = prev.output;
        state.globstar = true;
        consume(value + advance());
        push({ type: 'slash', value: '/', output: '' });
        continue;
      }

      // remove single star from output
      state.output = state.output.slice(0, -prev.output.length);

      // reset previous token to globstar
      prev.type = 'globstar';
      prev.output = globstar(opts);
      prev.value += value;

      // reset output with globstar
      state.output += prev.output;
      state.globstar = true;
      consume(value);
      continue;
    }

    const token = { type: 'star', value, output: star };

    if (opts.bash === true) {
      token.output = '.*?';
      if (prev.type === 'bos' || prev.type === 'slash') {
        token.output = nodot + token.output;
      }
      push(token);
      continue;
    }

    if (prev && (prev.type === 'bracket' || prev.type === 'paren') && opts.regex === true) {
      token.output = value;
      push(token);
      continue;
    }

    if (state.index === state.start || prev.type === 'slash' || prev.type === 'dot') {
      if (prev.type === 'dot') {
        state.output += NO_DOT_SLASH;
        prev.output += NO_DOT_SLASH;

      } else if (opts.dot === true) {
        state.output += NO_DOTS_SLASH;
        prev.output += NO_DOTS_SLASH;

      } else {
        state.output += nodot;
        prev.output += nodot;
      }

      if (peek() !== '*') {
        state.output += ONE_CHAR;
        prev.output += ONE_CHAR;
      }
    }

    push(token);
  }

  while (state.brackets > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', ']'));
    state.output = utils.escapeLast(state.output, '[');
    decrement('brackets');
  }

  while (state.parens > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', ')'));
    state.output = utils.escapeLast(state.output, '(');
    decrement('parens');
  }

  while (state.braces > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', '}'));
    state.output = utils.escapeLast(state.output, '{');
    decrement('braces');
  }

  if (opts.strictSlashes !== true && (prev.type === 'star' || prev.type === 'bracket')) {
    push({ type: 'maybe_slash', value: '', output: `${SLASH_LITERAL}?` });
  }

  // rebuild the output if we had to backtrack at any point
  if (state.backtrack === true) {
    state.output = '';

    for (const token of state.tokens) {
      state.output += token.output != null ? token.output : token.value;

      if (token.suffix) {
        state.output += token.suffix;
      }
    }
  }

  return state;
};

/**
 * Fast paths for creating regular expressions for common glob patterns.
 * This can significantly speed up processing and has very little downside
 * impact when none of the fast paths match.
 */

parse.fastpaths = (input, options) => {
  const opts = { ...options };
  const max = typeof opts.maxLength === 'number' ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
  const len = input.length;
  if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
  }

  input = REPLACEMENTS[input] || input;

  // create constants based on platform, for windows or posix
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
  const capture = opts.capture ? '' : '?:';
  const state = { negated: false, prefix: '' };
  let star = opts.bash === true ? '.*?' : STAR;

  if (opts.capture) {
    star = `(${star})`;
  }

  const globstar = opts => {
    if (opts.noglobstar === true) return star;
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
  };

  const create = str => {
    switch (str) {
      case '*':
        return `${nodot}${ONE_CHAR}${star}`;

      case '.*':
        return `${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '*.*':
        return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '*/*':
        return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;

      case '**':
        return nodot + globstar(opts);

      case '**/*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;

      case '**/*.*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '**/.*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;

      default: {
        const match = /^(.*?)\.(\w+)$/.exec(str);
        if (!match) return;

        const source = create(match[1]);
        if (!source) return;

        return source + DOT_LITERAL + match[2];
      }
    }
  };

  const output = utils.removePrefix(input, state);
  let source = create(output);

  if (source && opts.strictSlashes !== true) {
    source += `${SLASH_LITERAL}?`;
  }

  return source;
};

module.exports = parse;


/***/ }),

/***/ 8016:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const scan = __nccwpck_require__(1781);
const parse = __nccwpck_require__(8265);
const utils = __nccwpck_require__(4059);
const constants = __nccwpck_require__(5595);
const isObject = val => val && typeof val === 'object' && !Array.isArray(val);

/**
 * Creates a matcher function from one or more glob patterns. The
 * returned function takes a string to match as its first argument,
 * and returns true if the string is a match. The returned matcher
 * function also takes a boolean as the second argument that, when true,
 * returns an object with additional information.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch(glob[, options]);
 *
 * const isMatch = picomatch('*.!(*a)');
 * console.log(isMatch('a.a')); //=> false
 * console.log(isMatch('a.b')); //=> true
 *
 * // For environments without `node.js`, `picomatch/posix` provides you a dependency-free matcher, without automatic OS detection.
 * const picomatch = require('picomatch/posix');
 * // the same API, defaulting to posix paths
 * const isMatch = picomatch('a/*');
 * console.log(isMatch('a\\b')); //=> false
 * console.log(isMatch('a/b')); //=> true
 *
 * // you can still configure the matcher function to accept windows paths
 * const isMatch = picomatch('a/*', { options: windows });
 * console.log(isMatch('a\\b')); //=> true
 * console.log(isMatch('a/b')); //=> true
 * ```
 * @name picomatch
 * @param {String|Array} `globs` One or more glob patterns.
 * @param {Object=} `options`
 * @return {Function=} Returns a matcher function.
 * @api public
 */

const picomatch = (glob, options, returnState = false) => {
  if (Array.isArray(glob)) {
    const fns = glob.map(input => picomatch(input, options, returnState));
    const arrayMatcher = str => {
      for (const isMatch of fns) {
        const state = isMatch(str);
        if (state) return state;
      }
      return false;
    };
    return arrayMatcher;
  }

  const isState = isObject(glob) && glob.tokens && glob.input;

  if (glob === '' || (typeof glob !== 'string' && !isState)) {
    throw new TypeError('Expected pattern to be a non-empty string');
  }

  const opts = options || {};
  const posix = opts.windows;
  const regex = isState
    ? picomatch.compileRe(glob, options)
    : picomatch.makeRe(glob, options, false, true);

  const state = regex.state;
  delete regex.state;

  let isIgnored = () => false;
  if (opts.ignore) {
    const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
    isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
  }

  const matcher = (input, returnObject = false) => {
    const { isMatch, match, output } = picomatch.test(input, regex, options, { glob, posix });
    const result = { glob, state, regex, posix, input, output, match, isMatch };

    if (typeof opts.onResult === 'function') {
      opts.onResult(result);
    }

    if (isMatch === false) {
      result.isMatch = false;
      return returnObject ? result : false;
    }

    if (isIgnored(input)) {
      if (typeof opts.onIgnore === 'function') {
        opts.onIgnore(result);
      }
      result.isMatch = false;
      return returnObject ? result : false;
    }

    if (typeof opts.onMatch === 'function') {
      opts.onMatch(result);
    }
    return returnObject ? result : true;
  };

  if (returnState) {
    matcher.state = state;
  }

  return matcher;
};

/**
 * Test `input` with the given `regex`. This is used by the main
 * `picomatch()` function to test the input string.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.test(input, regex[, options]);
 *
 * console.log(picomatch.test('foo/bar', /^(?:([^/]*?)\/([^/]*?))$/));
 * // { isMatch: true, match: [ 'foo/', 'foo', 'bar' ], output: 'foo/bar' }
 * ```
 * @param {String} `input` String to test.
 * @param {RegExp} `regex`
 * @return {Object} Returns an object with matching info.
 * @api public
 */

picomatch.test = (input, regex, options, { glob, posix } = {}) => {
  if (typeof input !== 'string') {
    throw new TypeError('Expected input to be a string');
  }

  if (input === '') {
    return { isMatch: false, output: '' };
  }

  const opts = options || {};
  const format = opts.format || (posix ? utils.toPosixSlashes : null);
  let match = input === glob;
  let output = (match && format) ? format(input) : input;

  if (match === false) {
    output = format ? format(input) : input;
    match = output === glob;
  }

  if (match === false || opts.capture === true) {
    if (opts.matchBase === true || opts.basename === true) {
      match = picomatch.matchBase(input, regex, options, posix);
    } else {
      match = regex.exec(output);
    }
  }

  return { isMatch: Boolean(match), match, output };
};

/**
 * Match the basename of a filepath.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.matchBase(input, glob[, options]);
 * console.log(picomatch.matchBase('foo/bar.js', '*.js'); // true
 * ```
 * @param {String} `input` String to test.
 * @param {RegExp|String} `glob` Glob pattern or regex created by [.makeRe](#makeRe).
 * @return {Boolean}
 * @api public
 */

picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
  const regex = glob instanceof RegExp ? glob : picomatch.makeRe(glob, options);
  return regex.test(utils.basename(input, { windows: posix }));
};

/**
 * Returns true if **any** of the given glob `patterns` match the specified `string`.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.isMatch(string, patterns[, options]);
 *
 * console.log(picomatch.isMatch('a.a', ['b.*', '*.a'])); //=> true
 * console.log(picomatch.isMatch('a.a', 'b.*')); //=> false
 * ```
 * @param {String|Array} str The string to test.
 * @param {String|Array} patterns One or more glob patterns to use for matching.
 * @param {Object} [options] See available [options](#options).
 * @return {Boolean} Returns true if any patterns match `str`
 * @api public
 */

picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);

/**
 * Parse a glob pattern to create the source string for a regular
 * expression.
 *
 * ```js
 * const picomatch = require('picomatch');
 * const result = picomatch.parse(pattern[, options]);
 * ```
 * @param {String} `pattern`
 * @param {Object} `options`
 * @return {Object} Returns an object with useful properties and output to be used as a regex source string.
 * @api public
 */

picomatch.parse = (pattern, options) => {
  if (Array.isArray(pattern)) return pattern.map(p => picomatch.parse(p, options));
  return parse(pattern, { ...options, fastpaths: false });
};

/**
 * Scan a glob pattern to separate the pattern into segments.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.scan(input[, options]);
 *
 * const result = picomatch.scan('!./foo/*.js');
 * console.log(result);
 * { prefix: '!./',
 *   input: '!./foo/*.js',
 *   start: 3,
 *   base: 'foo',
 *   glob: '*.js',
 *   isBrace: false,
 *   isBracket: false,
 *   isGlob: true,
 *   isExtglob: false,
 *   isGlobstar: false,
 *   negated: true }
 * ```
 * @param {String} `input` Glob pattern to scan.
 * @param {Object} `options`
 * @return {Object} Returns an object with
 * @api public
 */

picomatch.scan = (input, options) => scan(input, options);

/**
 * Compile a regular expression from the `state` object returned by the
 * [parse()](#parse) method.
 *
 * ```js
 * const picomatch = require('picomatch');
 * const state = picomatch.parse('*.js');
 * // picomatch.compileRe(state[, options]);
 *
 * console.log(picomatch.compileRe(state));
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {Object} `state`
 * @param {Object} `options`
 * @param {Boolean} `returnOutput` Intended for implementors, this argument allows you to return the raw output from the parser.
 * @param {Boolean} `returnState` Adds the state to a `state` property on the returned regex. Useful for implementors and debugging.
 * @return {RegExp}
 * @api public
 */

picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
  if (returnOutput === true) {
    return state.output;
  }

  const opts = options || {};
  const prepend = opts.contains ? '' : '^';
  const append = opts.contains ? '' : '$';

  let source = `${prepend}(?:${state.output})${append}`;
  if (state && state.negated === true) {
    source = `^(?!${source}).*$`;
  }

  const regex = picomatch.toRegex(source, options);
  if (returnState === true) {
    regex.state = state;
  }

  return regex;
};

/**
 * Create a regular expression from a parsed glob pattern.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.makeRe(state[, options]);
 *
 * const result = picomatch.makeRe('*.js');
 * console.log(result);
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {String} `state` The object returned from the `.parse` method.
 * @param {Object} `options`
 * @param {Boolean} `returnOutput` Implementors may use this argument to return the compiled output, instead of a regular expression. This is not exposed on the options to prevent end-users from mutating the result.
 * @param {Boolean} `returnState` Implementors may use this argument to return the state from the parsed glob with the returned regular expression.
 * @return {RegExp} Returns a regex created from the given pattern.
 * @api public
 */

picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
  if (!input || typeof input !== 'string') {
    throw new TypeError('Expected a non-empty string');
  }

  let parsed = { negated: false, fastpaths: true };

  if (options.fastpaths !== false && (input[0] === '.' || input[0] === '*')) {
    parsed.output = parse.fastpaths(input, options);
  }

  if (!parsed.output) {
    parsed = parse(input, options);
  }

  return picomatch.compileRe(parsed, options, returnOutput, returnState);
};

/**
 * Create a regular expression from the given regex source string.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.toRegex(source[, options]);
 *
 * const { output } = picomatch.parse('*.js');
 * console.log(picomatch.toRegex(output));
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {String} `source` Regular expression source string.
 * @param {Object} `options`
 * @return {RegExp}
 * @api public
 */

picomatch.toRegex = (source, options) => {
  try {
    const opts = options || {};
    return new RegExp(source, opts.flags || (opts.nocase ? 'i' : ''));
  } catch (err) {
    if (options && options.debug === true) throw err;
    return /$^/;
  }
};

/**
 * Picomatch constants.
 * @return {Object}
 */

picomatch.constants = constants;

/**
 * Expose "picomatch"
 */

module.exports = picomatch;


/***/ }),

/***/ 1781:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const utils = __nccwpck_require__(4059);
const {
  CHAR_ASTERISK,             /* * */
  CHAR_AT,                   /* @ */
  CHAR_BACKWARD_SLASH,       /* \ */
  CHAR_COMMA,                /* , */
  CHAR_DOT,                  /* . */
  CHAR_EXCLAMATION_MARK,     /* ! */
  CHAR_FORWARD_SLASH,        /* / */
  CHAR_LEFT_CURLY_BRACE,     /* { */
  CHAR_LEFT_PARENTHESES,     /* ( */
  CHAR_LEFT_SQUARE_BRACKET,  /* [ */
  CHAR_PLUS,                 /* + */
  CHAR_QUESTION_MARK,        /* ? */
  CHAR_RIGHT_CURLY_BRACE,    /* } */
  CHAR_RIGHT_PARENTHESES,    /* ) */
  CHAR_RIGHT_SQUARE_BRACKET  /* ] */
} = __nccwpck_require__(5595);

const isPathSeparator = code => {
  return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
};

const depth = token => {
  if (token.isPrefix !== true) {
    token.depth = token.isGlobstar ? Infinity : 1;
  }
};

/**
 * Quickly scans a glob pattern and returns an object with a handful of
 * useful properties, like `isGlob`, `path` (the leading non-glob, if it exists),
 * `glob` (the actual pattern), `negated` (true if the path starts with `!` but not
 * with `!(`) and `negatedExtglob` (true if the path starts with `!(`).
 *
 * ```js
 * const pm = require('picomatch');
 * console.log(pm.scan('foo/bar/*.js'));
 * { isGlob: true, input: 'foo/bar/*.js', base: 'foo/bar', glob: '*.js' }
 * ```
 * @param {String} `str`
 * @param {Object} `options`
 * @return {Object} Returns an object with tokens and regex source string.
 * @api public
 */

const scan = (input, options) => {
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
  let token = { value: '', depth: 0, isGlob: false };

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
      token = { value: '', depth: 0, isGlob: false };

      if (finished === true) continue;
      if (prev === CHAR_DOT && index === (start + 1)) {
        start += 2;
        continue;
      }

      lastIndex = index + 1;
      continue;
    }

    if (opts.noext !== true) {
      const isExtglobChar = code === CHAR_PLUS
        || code === CHAR_AT
        || code === CHAR_ASTERISK
        || code === CHAR_QUESTION_MARK
        || code === CHAR_EXCLAMATION_MARK;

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
  let prefix = '';
  let glob = '';

  if (start > 0) {
    prefix = str.slice(0, start);
    str = str.slice(start);
    lastIndex -= start;
  }

  if (base && isGlob === true && lastIndex > 0) {
    base = str.slice(0, lastIndex);
    glob = str.slice(lastIndex);
  } else if (isGlob === true) {
    base = '';
    glob = str;
  } else {
    base = str;
  }

  if (base && base !== '' && base !== '/' && base !== str) {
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

  const state = {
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
    state.maxDepth = 0;
    if (!isPathSeparator(code)) {
      tokens.push(token);
    }
    state.tokens = tokens;
  }

  if (opts.parts === true || opts.tokens === true) {
    let prevIndex;

    for (let idx = 0; idx < slashes.length; idx++) {
      const n = prevIndex !== undefined ? prevIndex + 1 : start;
      const i = slashes[idx];
      const value = input.slice(n, i);
      if (opts.tokens) {
        if (idx === 0 && start !== 0) {
          tokens[idx].isPrefix = true;
          tokens[idx].value = prefix;
        } else {
          tokens[idx].value = value;
        }
        depth(tokens[idx]);
        state.maxDepth += tokens[idx].depth;
      }
      if (i >= start) {
        parts.push(value);
        prevIndex = i;
      }
    }

    const n = prevIndex !== undefined ? prevIndex + 1 : start;
    const value = input.slice(n);
    parts.push(value);

    if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
      tokens[tokens.length - 1].value = value;
      depth(tokens[tokens.length - 1]);
      state.maxDepth += tokens[tokens.length - 1].depth;
    }

    state.slashes = slashes;
    state.parts = parts;
  }

  return state;
};

module.exports = scan;


/***/ }),

/***/ 4059:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

/*global navigator*/


const {
  REGEX_BACKSLASH,
  REGEX_REMOVE_BACKSLASH,
  REGEX_SPECIAL_CHARS,
  REGEX_SPECIAL_CHARS_GLOBAL
} = __nccwpck_require__(5595);

exports.isObject = val => val !== null && typeof val === 'object' && !Array.isArray(val);
exports.hasRegexChars = str => REGEX_SPECIAL_CHARS.test(str);
exports.isRegexChar = str => str.length === 1 && exports.hasRegexChars(str);
exports.escapeRegex = str => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, '\\$1');
exports.toPosixSlashes = str => str.replace(REGEX_BACKSLASH, '/');

exports.isWindows = () => {
  if (typeof navigator !== 'undefined' && navigator.platform) {
    const platform = navigator.platform.toLowerCase();
    return platform === 'win32' || platform === 'windows';
  }

  if (typeof process !== 'undefined' && process.platform) {
    return process.platform === 'win32';
  }

  return false;
};

exports.removeBackslashes = str => {
  return str.replace(REGEX_REMOVE_BACKSLASH, match => {
    return match === '\\' ? '' : match;
  });
};

exports.escapeLast = (input, char, lastIdx) => {
  const idx = input.lastIndexOf(char, lastIdx);
  if (idx === -1) return input;
  if (input[idx - 1] === '\\') return exports.escapeLast(input, char, idx - 1);
  return `${input.slice(0, idx)}\\${input.slice(idx)}`;
};

exports.removePrefix = (input, state = {}) => {
  let output = input;
  if (output.startsWith('./')) {
    output = output.slice(2);
    state.prefix = './';
  }
  return output;
};

exports.wrapOutput = (input, state = {}, options = {}) => {
  const prepend = options.contains ? '' : '^';
  const append = options.contains ? '' : '$';

  let output = `${prepend}(?:${input})${append}`;
  if (state.negated === true) {
    output = `(?:^(?!${output}).*$)`;
  }
  return output;
};

exports.basename = (path, { windows } = {}) => {
  const segs = path.split(windows ? /[\\/]/ : '/');
  const last = segs[segs.length - 1];

  if (last === '') {
    return segs[segs.length - 2];
  }

  return last;
};


/***/ }),

/***/ 6591:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



/* unused reexport */ __nccwpck_require__(5335);
exports.parse = __nccwpck_require__(2696);


/***/ }),

/***/ 2696:
/***/ ((module) => {



/**
 * @import {
 * 	ControlOperator,
 * 	Env,
 * 	GlobPattern,
 * 	ParseEntry,
 * } from './parse' */

// '<(' and '>(' are process substitution operators and
// can be parsed the same as control operator
var CONTROL = /** @type {const} */ ('(?:') + /** @type {const} */ ([
	'\\|\\|',
	'\\&(?:\\&|>>?)', // `&&`, `&>`, and `&>>`
	';;\\&?', // `;;` and `;;&`
	'[;|]\\&', // `;&` and `|&`
	'\\<\\(',
	'\\<\\<\\<',
	'\\<\\<-',
	'\\<\\<(?!\\()', // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
	'>>',
	'>[&|(]', // `>&`, `>|`, and `>(`
	'<[&>]', // `<&` and `<>`
	'[&;()|<>]'
]).join(/** @type {const} */ ('|')) + /** @type {const} */ (')');
var controlRE = new RegExp('^' + CONTROL + '$');
var META = /** @type {const} */ ('|&;()<> \\t');
var SINGLE_QUOTE = /** @type {const} */ ('\'([^\']*?)\'');
// bash ANSI-C quoting, `$'...'`: a backslash escapes the next character, including `'`
var ANSI_C_BODY = '(?:\\\\[\\s\\S]|[^\\\\\'])*?';
var ANSI_C_QUOTE = '\\$\'' + ANSI_C_BODY + '\'';
var ansiCAt = new RegExp('\\$\'' + ANSI_C_BODY + '(?:(\')|\\\\?$)', 'g');
var ANSI_C_LETTERS = 'abeEfnrtv';
var ANSI_C_CHARS = '\x07\b\x1B\x1B\f\n\r\t\v';
var hash = /^#$/;

var SQ = /** @type {const} */ ("'");
var DQ = /** @type {const} */ ('"');
var DS = /** @type {const} */ ('$');

var TOKEN = '';
var mult = /** @type {const} */ (0x100000000); // Math.pow(16, 8);
for (var i = 0; i < 4; i++) {
	TOKEN += (mult * Math.random()).toString(16);
}
var startsWithToken = new RegExp('^' + TOKEN);

/**
 * @param {string} s
 * @param {RegExp} r
 */
function matchAll(s, r) {
	var origIndex = r.lastIndex;

	var matches = [];
	var matchObj;

	while ((matchObj = r.exec(s))) {
		matches[matches.length] = matchObj;
		if (r.lastIndex === matchObj.index) {
			r.lastIndex += 1;
		}
	}

	r.lastIndex = origIndex;

	return matches;
}

/**
 * @param {Env} env
 * @param {string} pre
 * @param {string} key
 */
function getVar(env, pre, key) {
	var r = typeof env === 'function' ? env(key) : env[key];
	if (typeof r === 'undefined' && key != '') {
		r = '';
	} else if (typeof r === 'undefined') {
		r = '$';
	}

	if (typeof r === 'object') {
		return pre + TOKEN + JSON.stringify(r) + TOKEN;
	}
	return pre + r;
}

var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;

/**
 * @param {string} m
 * @param {string} escape
 */
function expandAnsiCEscape(m, escape) {
	var kind = escape.charAt(0);
	if (kind === 'c') {
		var ctrl = escape.charAt(1);
		return ctrl === '?' ? '\x7F' : String.fromCharCode(ctrl.charCodeAt(0) & 0x1F);
	}
	if (kind === 'x' || kind === 'u' || kind === 'U') {
		var cp = parseInt(escape.slice(1), 16);
		if (cp > 0x10FFFF) {
			return m;
		}
		return String.fromCharCode.apply(null, cp > 0xFFFF ? [0xD7C0 + (cp >> 10), 0xDC00 + (cp & 0x3FF)] : [cp]);
	}
	if (kind >= '0' && kind <= '7') {
		return String.fromCharCode(parseInt(escape, 8) & 0xFF);
	}
	var letter = ANSI_C_LETTERS.indexOf(escape);
	return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
}

/** @param {string} body */
function expandAnsiC(body) {
	return body.replace(ansiCEscape, expandAnsiCEscape).split('\0')[0]; // like bash, a NUL ends the string
}

/**
 * @param {string} s
 * @param {number} i
 */
function closesAnsiC(s, i) {
	ansiCAt.lastIndex = i;
	return !!(/** @type {RegExpExecArray} */ (ansiCAt.exec(s)))[1];
}

/**
 * @param {string} string
 * @param {Env} [env]
 * @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
 * @returns {ParseEntry[]}
 */
function parseInternal(string, env, opts) {
	if (!opts) {
		opts = {};
	}
	var BS = opts.escape || '\\';
	var ifs = opts.splitUnquoted === true ? ' \t\n' : (typeof opts.splitUnquoted === 'string' ? opts.splitUnquoted : '');
	var BAREWORD = '(\\' + BS + '[\'"$\\' + BS + META + ']|\\$\\$|\\$(?!' + ANSI_C_QUOTE.slice(2) + ')|[^\\s\'"$' + META + '])+';
	var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';

	var chunker = new RegExp([
		'(' + CONTROL + ')', // control chars
		'(' + ANSI_C_QUOTE + '|' + BAREWORD + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE + ')+'
	].join('|'), 'g');

	var matches = matchAll(string, chunker);

	if (matches.length === 0) {
		return [];
	}
	if (!env) {
		env = {};
	}

	var commented = false;

	return matches.map(function (match) {
		var s = match[0];
		if (!s || commented) {
			return void undefined;
		}
		if (controlRE.test(s)) {
			return /** @type {ControlOperator} */ ({ op: s });
		}

		// Hand-written scanner/parser for Bash quoting rules:
		//
		// 1. inside single quotes, all characters are printed literally.
		// 2. inside double quotes, all characters are printed literally
		//    except variables prefixed by '$' and backslashes followed by
		//    either a double quote or another backslash.
		// 3. outside of any quotes, backslashes are treated as escape
		//    characters and not printed (unless they are themselves escaped)
		// 4. quote context can switch mid-token if there is no whitespace
		//     between the two quote contexts (e.g. all'one'"token" parses as
		//     "allonetoken")
		/** @type {string | boolean} */
		var quote = false;
		var esc = false;
		var out = '';
		/** @type {string[]} */
		var words = [];
		var sawQuote = false;
		/** @type {number | null} */
		var pendingNw = null;
		var isGlob = false;
		/** @type {number} */
		var i;

		function parseEnvVar() {
			i += 1;
			/** @type {number | RegExpMatchArray | null} */
			var varend;
			/** @type {string} */
			var varname;
			var char = s.charAt(i);

			if (char === '{') {
				i += 1;
				if (s.charAt(i) === '}') {
					throw new Error('Bad substitution: ' + s.slice(i - 2, i + 1));
				}
				// match braces by depth so a nested `${` keeps its inner `}` from ending the outer substitution
				var depth = 1;
				varend = i;
				while (depth > 0 && varend < s.length) {
					if (s.charAt(varend) === '{' && s.charAt(varend - 1) === '$') {
						depth += 1;
					} else if (s.charAt(varend) === '}') {
						depth -= 1;
					}
					varend += 1;
				}
				if (depth !== 0) {
					throw new Error('Bad substitution: ' + s.slice(i));
				}
				varend -= 1;
				varname = s.slice(i, varend);
				i = varend;
			} else if ((/[*@#?$!-]/).test(char)) {
				varname = char;
			} else {
				var slicedFromI = s.slice(i);
				varend = slicedFromI.match(/[^\w\d_]/);
				if (!varend) {
					varname = slicedFromI;
					i = s.length;
				} else {
					varname = slicedFromI.slice(0, varend.index);
					i += /** @type {number} */ (varend.index) - 1;
				}
			}
			return getVar(/** @type {NonNullable<typeof env>} */ (env), '', varname);
		}

		function flushRun() {
			if (pendingNw === null) {
				return;
			}
			if (pendingNw === 0) {
				if (out !== '') {
					words[words.length] = out;
					out = '';
				}
			} else {
				words[words.length] = out;
				out = '';
				for (var fe = 1; fe < pendingNw; fe += 1) {
					words[words.length] = '';
				}
			}
			pendingNw = null;
		}

		for (i = 0; i < s.length; i++) {
			var c = s.charAt(i);
			if (ifs && c !== DS) {
				flushRun();
			}
			isGlob = isGlob || (!quote && (c === '*' || c === '?'));
			if (esc) {
				out += c;
				esc = false;
			} else if (quote) {
				if (c === quote) {
					quote = false;
				} else if (quote == SQ) {
					out += c;
				} else { // Double quote
					if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS) {
							out += c;
						} else {
							out += BS + c;
						}
					} else if (c === DS) {
						out += parseEnvVar();
					} else {
						out += c;
					}
				}
			} else if (c === DQ || c === SQ) {
				quote = c;
				sawQuote = true;
			} else if (controlRE.test(c)) {
				return /** @type {ControlOperator} */ ({ op: s });
			} else if (hash.test(c)) {
				commented = true;
				var commentObj = { comment: string.slice(match.index + i + 1) };
				if (out.length) {
					return /** @type {const} */ ([out, commentObj]);
				}
				return /** @type {const} */ ([commentObj]);
			} else if (c === BS) {
				esc = true;
			} else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
				flushRun();
				sawQuote = true;
				out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
				i = ansiCAt.lastIndex - 1;
			} else if (c === DS) {
				var value = parseEnvVar();
				if (!ifs) {
					out += value;
				} else {
					for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) {
							pendingNw = vc === ' ' || vc === '\t' || vc === '\n' ? 0 : 1;
						} else if (vc !== ' ' && vc !== '\t' && vc !== '\n') {
							pendingNw += 1;
						}
					}
				}
			} else {
				out += c;
			}
		}

		if (isGlob) {
			return /** @type {GlobPattern} */ ({ op: 'glob', pattern: out });
		}

		if (ifs) {
			if (pendingNw !== null && pendingNw > 0) {
				words[words.length] = out;
				out = '';
				for (var te = 1; te < pendingNw; te += 1) {
					words[words.length] = '';
				}
			}
			if (out !== '' || (sawQuote && words.length === 0)) {
				words[words.length] = out;
			}
			return words;
		}

		return out;
	}).reduce(function (prev, arg) { // finalize parsed arguments
		if (typeof arg === 'undefined') {
			return prev;
		}
		/** @type {ParseEntry[]} */ ([]).concat(arg).forEach(function (entry) {
			prev[prev.length] = entry;
		});
		return prev;
	}, /** @type {ParseEntry[]} */ ([]));
}

/** @type {typeof import('./parse')} */
module.exports = function parse(s, env, opts) {
	var mapped = parseInternal(s, env, opts);
	if (typeof env !== 'function') {
		return mapped;
	}
	return mapped.reduce(function (acc, s) {
		if (typeof s === 'object') {
			acc[acc.length] = s;
			return acc;
		}
		var xs = s.split(RegExp('(' + TOKEN + '.*?' + TOKEN + ')', 'g'));
		if (xs.length === 1) {
			acc[acc.length] = xs[0];
			return acc;
		}
		xs.filter(Boolean).forEach(function (x) {
			acc[acc.length] = startsWithToken.test(x)
				? JSON.parse(x.split(TOKEN)[1])
				: x;
		});
		return acc;
	}, /** @type {ParseEntry[]} */ ([]));
};


/***/ }),

/***/ 5335:
/***/ ((module) => {



/** @import { ControlOperator } from './parse' */

/** @type {ControlOperator['op'][]} */
var OPS = /** @type {const} */ ([
	'||',
	'&&',
	';;&',
	';;',
	';&',
	'|&',
	'<(',
	'>(',
	'<<<',
	'<<-',
	'<<',
	'>>',
	'>&',
	'>|',
	'&>>',
	'&>',
	'<&',
	'<>',
	'&',
	';',
	'(',
	')',
	'|',
	'<',
	'>'
]);
var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;

/** @type {typeof import('./quote')} */
module.exports = function quote(xs) {
	var sawComment = false;
	return xs.map(function (s) {
		if (sawComment && typeof s === 'string' && LINE_TERMINATORS.test(s)) {
			throw new TypeError('a token after a `comment` must not contain line terminators');
		}
		if (s === '') {
			return /** @type {const} */ ('\'\'');
		}
		if (s && typeof s === 'object') {
			if ('op' in s && s.op === 'glob') {
				if (typeof s.pattern !== 'string') {
					throw new TypeError('glob token requires a string `pattern`');
				}
				if (LINE_TERMINATORS.test(s.pattern)) {
					throw new TypeError('glob `pattern` must not contain line terminators');
				}
				if (s.pattern === '') {
					return /** @type {const} */ ('\'\'');
				}
				return s.pattern.replace(GLOB_SHELL_SPECIAL, '\\$&');
			}
			if ('op' in s && typeof s.op === 'string') {
				if (OPS.indexOf(s.op) < 0) {
					throw new TypeError('invalid `op` value: ' + JSON.stringify(s.op));
				}
				return s.op.replace(/[\s\S]/g, '\\$&');
			}
			if ('comment' in s && typeof s.comment === 'string') {
				if (LINE_TERMINATORS.test(s.comment)) {
					throw new TypeError('`comment` must not contain line terminators');
				}
				sawComment = true;
				return '#' + s.comment;
			}
			throw new TypeError('unrecognized object token shape');
		}
		if ((/'/).test(s) && (/!/).test(s)) {
			return "'" + s.replace(/'/g, "'\"'\"'") + "'";
		}
		if ((/["\s\\]/).test(s) && !(/'/).test(s)) {
			return "'" + s + "'";
		}
		if ((/["'\s]/).test(s)) {
			return '"' + s.replace(/(["\\$`])/g, '\\$1') + '"';
		}
		return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, '$1\\$2');
	}).join(' ');
};


/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 8500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 8895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Pz: () => (/* binding */ WORKING_TREE),
  E1: () => (/* binding */ readUserFile),
  tX: () => (/* binding */ withSubject)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: ./.build/config/load.js
var load = __nccwpck_require__(4777);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __nccwpck_require__(8005);
// EXTERNAL MODULE: ./.build/git/base.js
var git_base = __nccwpck_require__(3800);
// EXTERNAL MODULE: ./.build/git/comparison.js
var git_comparison = __nccwpck_require__(4852);
// EXTERNAL MODULE: ./.build/git/git.js
var git_git = __nccwpck_require__(5729);
// EXTERNAL MODULE: ./.build/git/history.js
var git_history = __nccwpck_require__(6017);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
;// CONCATENATED MODULE: ./.build/git/working-tree.js



/** Git takes a file that is marked "assume unchanged" at its word, which would hide an edit. */
async function dropAssumptions(git, staged) {
    const assumed = staged.filter((line) => /^[a-z] /.test(line)).map((line) => line.slice(line.indexOf('\t') + 1));
    if (assumed.length === 0)
        return;
    await git.text(['update-index', '--no-assume-unchanged', '-z', '--stdin'], { input: `${assumed.join('\0')}\0` });
}
async function dirtySubmodules(git, staged) {
    if (!staged.some((line) => line.startsWith('160000', 2)))
        return [];
    const status = await git.output(['status', '--porcelain=v2', '-z', '--no-renames', '--ignore-submodules=none']);
    return status.split('\0').flatMap((line) => /^1 .. S.(?:M.|.U)(?: \S+){5} (.*)$/s.exec(line)?.[1] ?? []);
}
/**
 * The working tree, untracked files included, as a git tree. Git itself applies ignore rules, filters and
 * line endings; a scratch index and object folder keep the repository as it was.
 */
async function snapshotWorkingTree(git) {
    const places = await git.text(['rev-parse', '--git-path', 'index', '--git-path', 'objects']);
    const [index = '', objects = ''] = places.split('\n').map((place) => (0,external_node_path_.resolve)(git.root, place));
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'alibi-'));
    const dispose = () => (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(scratch, 'objects'));
        // The index's own time tells git which of its cached file times it may trust.
        if ((0,external_node_fs_.existsSync)(index))
            (0,external_node_fs_.cpSync)(index, (0,external_node_path_.join)(scratch, 'index'), { preserveTimestamps: true });
        const scratchGit = git.withEnv({
            GIT_INDEX_FILE: (0,external_node_path_.join)(scratch, 'index'),
            GIT_OBJECT_DIRECTORY: (0,external_node_path_.join)(scratch, 'objects'),
            GIT_ALTERNATE_OBJECT_DIRECTORIES: objects.includes(external_node_path_.delimiter) ? JSON.stringify(objects) : objects,
        });
        const staged = (await scratchGit.output(['ls-files', '--stage', '-v', '-z'])).split('\0');
        await dropAssumptions(scratchGit, staged);
        await scratchGit.text(['add', '--update']);
        const others = await scratchGit.output([
            'ls-files',
            '--others',
            '--exclude-standard',
            '--exclude=node_modules/',
            '-z',
        ]);
        // A name that ends in a slash is another repository, which is no part of this one.
        const untracked = others.split('\0').filter((path) => path !== '' && !path.endsWith('/'));
        if (untracked.length > 0) {
            await scratchGit.text(['update-index', '--add', '--replace', '-z', '--stdin'], {
                input: `${untracked.join('\0')}\0`,
            });
        }
        const tree = await scratchGit.text(['write-tree']);
        return { git: scratchGit, tree, dirty: await dirtySubmodules(git, staged), untracked, dispose };
    }
    catch (error) {
        dispose();
        throw error;
    }
}

// EXTERNAL MODULE: ./.build/store/folder.js
var folder = __nccwpck_require__(2086);
;// CONCATENATED MODULE: ./.build/app/local.js
// Planning in a checkout, from revisions as a person writes them.









const WORKING_TREE = 'working-tree:';
function readUserFile(path, what) {
    try {
        return (0,external_node_fs_.readFileSync)(path);
    }
    catch (error) {
        const code = (0,folder/* errorCode */.CA)(error);
        const cause = code === 'ENOENT' ? 'does not exist' : code === 'EISDIR' ? 'is a folder' : `cannot be read (${(0,errors/* messageOf */.bD)(error)})`;
        throw new errors/* UserError */.yo(`The ${what} ${path || 'on standard input'} ${cause}. Check its path.`);
    }
}
async function baseOf(git, history, options, head) {
    if (options.base === undefined)
        return (0,git_base/* defaultBase */.px)(git, history, head);
    const base = await (0,git_base/* namedBase */.bq)(history, options.base, head, options.exact ?? false);
    // A head that lies behind the base adds nothing to it. Whoever names both wants to know how they differ.
    const isBehind = options.head !== undefined && head !== undefined && base.commits.includes(head);
    return isBehind ? (0,git_base/* namedBase */.bq)(history, options.base, head, true) : base;
}
/** Runs `use` on what `options` describe. With `supposed`, the change is those paths alone, as if they were edited. */
async function withSubject(options, use, supposed) {
    const git = await git_git/* Git */.T.open(options.cwd ?? process.cwd());
    const history = new git_history/* History */.B(git, { onFetch: options.onFetch });
    const config = options.config === undefined
        ? undefined
        : await (0,load/* readConfig */.X)(readUserFile(options.config, 'config file'), options.config);
    const checkedOut = await history.commitAt('HEAD');
    const commit = options.head === undefined ? checkedOut : await (0,git_base/* requireCommit */.Fo)(history, options.head);
    const head = supposed ? 'supposed' : commit === checkedOut ? 'same' : 'other';
    const workspace = { root: git.root, commits: checkedOut === undefined ? [] : [checkedOut], head };
    const base = supposed
        ? { commits: [commit ?? 'HEAD'], why: 'a supposed edit' }
        : await baseOf(git, history, options, commit);
    const bases = supposed ? [] : base.commits;
    if (options.head !== undefined && commit !== undefined) {
        return use({ comparison: await (0,git_comparison/* compare */.UD)(git, bases, commit, supposed), base, head: commit, config, workspace });
    }
    const snapshot = await snapshotWorkingTree(git);
    try {
        const comparison = await (0,git_comparison/* compare */.UD)(snapshot.git, bases, snapshot.tree, supposed ?? snapshot.dirty);
        return await use({
            comparison,
            base,
            head: WORKING_TREE + snapshot.tree,
            config,
            workspace: { ...workspace, untracked: snapshot.untracked },
        });
    }
    finally {
        snapshot.dispose();
    }
}


/***/ }),

/***/ 6094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ planLocally),
/* harmony export */   N: () => (/* binding */ failingHere)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var _local_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8895);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3916);
/* harmony import */ var _state_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9848);




/** With no state folder there is no ledger, and its code stays unloaded. */
async function failingHere(options) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(await (0,_state_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .stateFolder */ .y)(options)))
        return [];
    const { openLocalLedger } = await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(960), __nccwpck_require__.e(216), __nccwpck_require__.e(159)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3159));
    return (await openLocalLedger(options)).failing;
}
async function planLocally(options) {
    const failing = failingHere(options).catch(() => []);
    return (0,_local_js__WEBPACK_IMPORTED_MODULE_1__/* .withSubject */ .tX)(options, async (subject) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planSubject */ .O)({ ...subject, failing: await failing }));
}


/***/ }),

/***/ 3916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  O: () => (/* binding */ planSubject)
});

// EXTERNAL MODULE: ./.build/config/config.js
var config_config = __nccwpck_require__(3071);
// EXTERNAL MODULE: ./.build/config/load.js
var load = __nccwpck_require__(4777);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __nccwpck_require__(1549);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __nccwpck_require__(8005);
// EXTERNAL MODULE: ./.build/core/plan/planner.js + 2 modules
var planner = __nccwpck_require__(2712);
// EXTERNAL MODULE: ./.build/evidence/assemble.js + 4 modules
var assemble = __nccwpck_require__(1450);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./.build/config/findings.js
var findings = __nccwpck_require__(6483);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __nccwpck_require__(229);
// EXTERNAL MODULE: ./.build/git/comparison.js
var git_comparison = __nccwpck_require__(4852);
;// CONCATENATED MODULE: ./.build/app/findings.js
// Reads the files that other tools left in the checkout. Providers see git trees alone, so this falls to the use case.





const MOST_MIB = 128;
function readInside(root, file) {
    try {
        const real = (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(root, file));
        const inner = (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(root), real);
        const segments = inner.toLowerCase().split(external_node_path_.sep);
        if ((0,external_node_path_.isAbsolute)(inner) || segments[0] === '..' || segments.includes('.git'))
            return { fault: 'lies outside the checkout' };
        const stats = (0,external_node_fs_.statSync)(real);
        // Opening a named pipe would wait for ever.
        if (!stats.isFile())
            return { fault: 'is not a file' };
        if (stats.size > MOST_MIB * 1024 * 1024)
            return { fault: `is larger than ${MOST_MIB} MiB` };
        return { content: (0,external_node_fs_.readFileSync)(real), writtenAt: stats.mtimeMs };
    }
    catch (error) {
        const code = (0,collections/* isRecord */.u4)(error) ? error['code'] : undefined;
        return code === 'ENOENT' || code === 'ENOTDIR' ? {} : { fault: `cannot be opened (${String(code)})` };
    }
}
function lastEdit(root, { differences }) {
    let last = { path: '', at: 0 };
    for (const { path, status } of differences) {
        try {
            const at = status === 'deleted' ? 0 : (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path)).mtimeMs;
            if (at > last.at)
                last = { path, at };
        }
        catch {
            // A sparse checkout lacks some files.
        }
    }
    return last;
}
/** Also gives the comparison without those files, which are no part of the change. */
function readFindings(sources, given, workspace) {
    if (!sources?.length || !workspace)
        return { comparison: given };
    const { root, commits, head, untracked = [] } = workspace;
    const comparison = (0,git_comparison/* withoutAdded */.RV)(given, untracked.filter((path) => sources.some(({ file }) => file === path)));
    const edit = (0,collections/* once */.Oo)(() => lastEdit(root, comparison));
    const staleness = ({ format, file }, writtenAt) => {
        if (findings/* FINDING_FORMATS */.f[format].sort === 'coverage' || head === 'supposed')
            return undefined;
        if (head === 'other')
            return 'describes the checkout, and another commit is being planned';
        if (comparison.head.has(file))
            return 'is committed, so it was not written for this change';
        return writtenAt < edit().at ? `was written before ${edit().path} last changed` : undefined;
    };
    const files = sources
        // A list speaks of the real change, and says nothing of a supposed one.
        .filter(({ format }) => head !== 'supposed' || findings/* FINDING_FORMATS */.f[format].sort !== 'list')
        .map((source) => {
        const { writtenAt, ...read } = readInside(root, source.file);
        return { source, ...read, stale: writtenAt === undefined ? undefined : staleness(source, writtenAt) };
    });
    return { comparison, findings: { files, commits, roots: [root, (0,external_node_fs_.realpathSync)(root)] } };
}

;// CONCATENATED MODULE: ./.build/app/plan.js







const isConfigPath = (path) => config_config/* CONFIG_PATHS */.iE.some((candidate) => candidate === path);
/** The suites that a change of the config takes away or alters. Reviewers should see those. */
function suiteChanges(earlier, later) {
    return Object.entries(earlier.checks ?? {}).flatMap(([name, suite]) => {
        const now = later.checks?.[name];
        if (now === undefined)
            return [{ code: 'suite-removed', detail: `This change removes the suite ${name} from the config.` }];
        return (0,canonical/* canonicalJson */.dj)(now) === (0,canonical/* canonicalJson */.dj)(suite)
            ? []
            : [{ code: 'suite-rewritten', detail: `This change rewrites the suite ${name}.` }];
    });
}
/** Checks come from the head, where they must run. Policy and trust come from the base, so no change loosens its own. */
async function configOf(comparison) {
    const config = (await (0,load/* loadConfig */.Z)(comparison.head)) ?? config_config/* EMPTY_CONFIG */.$v;
    if (!comparison.differences.some(({ path }) => isConfigPath(path)))
        return { config, gaps: [] };
    let earlier = config_config/* EMPTY_CONFIG */.$v;
    try {
        earlier = (await (0,load/* loadConfig */.Z)(comparison.base())) ?? config_config/* EMPTY_CONFIG */.$v;
    }
    catch (error) {
        // The change may be the one that repairs it, and runs in full anyway.
        if (!(error instanceof errors/* ConfigError */.xL))
            throw error;
    }
    // The base's rules may name components that only the base declares.
    const components = { ...earlier.components, ...config.components };
    return {
        config: { ...config, components, policy: earlier.policy, trust: earlier.trust },
        gaps: suiteChanges(earlier, config),
    };
}
async function planSubject(subject) {
    const { comparison, base, head, config: given, failing = [], workspace } = subject;
    const { config, gaps } = given ? { config: given, gaps: [] } : await configOf(comparison);
    const [baseCommit = null] = base.commits;
    if (baseCommit === null)
        gaps.push({ code: 'no-base', detail: `There is no base to compare with: ${base.why}.` });
    const differences = comparison.differences.filter(({ path }) => !given || !isConfigPath(path));
    const evidence = await (0,assemble/* assembleEvidence */.a)({
        ...readFindings(config.findings, { ...comparison, differences }, workspace),
        base: baseCommit,
        head,
        config,
        gaps,
    });
    const checks = new Set(evidence.input.catalog.checks.map(({ id }) => id));
    const input = { ...evidence.input, failing: failing.filter((id) => checks.has(id)) };
    return { ...evidence, input, plan: (0,planner/* createPlan */.qT)(input), config, base };
}


/***/ }),

/***/ 9848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ lastRunFolder),
/* harmony export */   y: () => (/* binding */ stateFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5729);


/** Where the ledger and the last run's evidence are kept. */
async function stateFolder({ state, cwd = process.cwd() }) {
    return state === undefined ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((await _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .T.open(cwd)).gitFolder, 'alibi') : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, state);
}
async function lastRunFolder(options) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(await stateFolder(options), 'last-run');
}


/***/ }),

/***/ 4520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ backtest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8005);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3265);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1661);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3203);






const DEFAULT_LAST = 100;
const CLEAR_LINE = '\r\u001B[K';
function lastOf(text = String(DEFAULT_LAST)) {
    if (!/^[1-9]\d{0,8}$/.test(text))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`--last takes a number of commits, such as 200, and not "${text}".`);
    return Number(text);
}
function writePage(file, page) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, page);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The page ${file} cannot be written (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}). Choose another path.`);
    }
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)(`Wrote ${file}`);
}
const backtest = {
    name: 'backtest',
    summary: "Plan past commits with today's config, and show what would have been skipped.",
    flags: {
        last: { value: 'N', help: `How many first-parent commits to plan. Default: ${DEFAULT_LAST}.` },
        head: { value: 'REV', help: 'The newest of them. Default: HEAD.' },
        config: { value: 'FILE', help: "Use this config. Default: the working tree's." },
        json: { help: 'Print every commit and the totals as JSON.' },
        html: { value: 'FILE', help: 'Also write a self-contained page with charts.' },
        ..._change_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .STATE_FLAG */ .F4,
    },
    examples: [
        ['alibi backtest --last 200', 'What Alibi would have skipped in your own history'],
        ['alibi backtest --html backtest.html', 'The same, as a page to share'],
        ['alibi backtest --config try.yml', 'What another config would change'],
    ],
    async run(parsed) {
        const last = lastOf(parsed.text('last'));
        const { bar, renderBacktest } = await __nccwpck_require__.e(/* import() */ 179).then(__nccwpck_require__.bind(__nccwpck_require__, 2179));
        const { stderr } = process;
        const showLine = (text) => {
            if (stderr.isTTY && process.env['TERM'] !== 'dumb')
                stderr.write(CLEAR_LINE + text);
        };
        const onProgress = (done, total) => showLine(`${bar(done, total, (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paletteFor */ .DO)(stderr))}  ${done} of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(total, 'commit')}`);
        const app = await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(960), __nccwpck_require__.e(216), __nccwpck_require__.e(874), __nccwpck_require__.e(530)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9530));
        const { result, repository } = await app
            .backtest({ ...(0,_change_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .changeOptions */ .D$)(parsed), last, onProgress, warn: _terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4 })
            .finally(() => showLine(''));
        if (result.commits.length < last && parsed.has('last'))
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)(`The history here has only ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(result.commits.length, 'commit')}.`);
        if (parsed.has('json'))
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)(result);
        else
            process.stdout.write(renderBacktest(result, (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paletteFor */ .DO)(process.stdout)));
        const file = parsed.text('html');
        if (file !== undefined)
            writePage(file, (await __nccwpck_require__.e(/* import() */ 20).then(__nccwpck_require__.bind(__nccwpck_require__, 8020))).backtestPage(result, repository));
        if (result.totals.commits === 0)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('No commit could be planned. The output says why.');
        return 0;
    },
};


/***/ }),

/***/ 2017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  C: () => (/* binding */ calibrate)
});

// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __nccwpck_require__(8005);
// EXTERNAL MODULE: ./.build/config/minutes.js
var minutes = __nccwpck_require__(7512);
;// CONCATENATED MODULE: ./.build/config/calibration.js
// The choices for a calibration, as a flag or an input spells them.


const DEFAULT_FAULTS = 20;
/** `nameOf` gives a choice's name as the user wrote it. */
function parseCalibration(given, nameOf) {
    const faults = given('faults') ?? String(DEFAULT_FAULTS);
    if (!/^[1-9]\d{0,3}$/.test(faults))
        throw new errors/* UserError */.yo(`${nameOf('faults')} must be a whole number from 1 to 9999.`);
    const [number = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/
        .exec(given('shard') ?? '1/1')
        ?.slice(1)
        .map(Number) ?? [];
    if (number < 1 || number > total)
        throw new errors/* UserError */.yo(`${nameOf('shard')} must be like 2/4, for the second of four.`);
    return {
        className: given('class'),
        faults: Number(faults),
        seed: given('seed') ?? '1',
        shard: { index: number - 1, total },
        budgetMinutes: (0,minutes/* parseMinutes */.l)(given('budget-minutes'), nameOf('budget-minutes')),
    };
}

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __nccwpck_require__(229);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __nccwpck_require__(3265);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __nccwpck_require__(6804);
// EXTERNAL MODULE: ./.build/render/markdown.js + 1 modules
var markdown = __nccwpck_require__(9619);
;// CONCATENATED MODULE: ./.build/render/calibration.js




const ENDINGS = {
    done: 'Run it again to try further faults.',
    'no-more-faults': 'No further fault can be tried until the files or the config change.',
    'out-of-time': 'The time ran out. Run it again to go on.',
    interrupted: 'It was interrupted. Run it again to go on.',
};
function describeResult({ path, line, kind, verdict, failed, missed }) {
    const effect = {
        caught: `the plan selected ${(0,words/* listOf */.c3)(failed) || 'what failed'}`,
        missed: `the plan skipped ${(0,words/* listOf */.c3)(missed) || 'a test that the catalog lacks'}`,
        harmless: 'no test failed',
        incomplete: 'the run did not finish, or its failure could not be placed',
    }[verdict];
    return `${kind.replaceAll('-', ' ')}, ${(0,words/* placeOf */.$t)(path, line)}: ${effect}`;
}
function renderResult(result, colors) {
    const tone = { caught: colors.green, missed: colors.red, harmless: colors.dim, incomplete: colors.yellow }[result.verdict];
    return `${tone(result.verdict.padEnd(10))} ${(0,render_escape/* plainText */.wh)(describeResult(result))}`;
}
function tally({ results }) {
    const count = (wanted) => results.filter(({ verdict }) => verdict === wanted).length;
    const rest = count('incomplete') > 0 ? `, ${count('incomplete')} incomplete` : '';
    return `${(0,words/* plural */.LS)(results.length, 'fault')}: ${count('caught')} caught, ${count('missed')} missed, ${count('harmless')} harmless${rest}`;
}
function notes({ unskippable, ending }) {
    const skipsNothing = unskippable.length > 0 ? `A change to ${(0,words/* listOf */.c3)(unskippable)} needs every check, so no fault there was run. ` : '';
    return skipsNothing + ENDINGS[ending];
}
const repairsOf = ({ results }) => (0,collections/* sortedUnique */.Z$)(results.flatMap(({ repairs }) => repairs));
const REPAIR = 'To repair the misses, add to these lists in the config:';
function renderCalibration(calibration, colors) {
    const repairs = repairsOf(calibration);
    const lines = [
        colors.bold(`Alibi: ${tally(calibration)}`),
        (0,render_escape/* plainText */.wh)(notes(calibration)),
        ...(repairs.length > 0 ? ['', REPAIR, ...repairs.map((repair) => `  ${(0,render_escape/* plainText */.wh)(repair)}`)] : []),
    ];
    return `${lines.join('\n')}\n`;
}
function renderCalibrationSummary(calibration) {
    const repairs = repairsOf(calibration);
    const missesFirst = calibration.results.toSorted((a, b) => Number(b.verdict === 'missed') - Number(a.verdict === 'missed'));
    return blocks([
        `### Alibi: ${tally(calibration)}`,
        sentence(notes(calibration)),
        repairs.length > 0 && REPAIR,
        bullets(repairs, 50, code),
        bullets(missesFirst, 200, (result) => `**${result.verdict}** ${sentence(describeResult(result))}`),
    ]);
}

// EXTERNAL MODULE: ./.build/render/status.js
var render_status = __nccwpck_require__(1009);
// EXTERNAL MODULE: ./.build/cli/change-flags.js
var change_flags = __nccwpck_require__(1661);
// EXTERNAL MODULE: ./.build/cli/terminal.js
var terminal = __nccwpck_require__(3203);
;// CONCATENATED MODULE: ./.build/cli/calibrate.js





const calibrate = {
    name: 'calibrate',
    summary: 'Inject faults into a copy of the checkout, and see whether the plans catch them.',
    flags: {
        class: { value: 'NAME', help: 'Break only the files of this class. Default: of every class that may skip.' },
        faults: { value: 'N', help: 'How many faults to run the checks on. Default: 20.' },
        'budget-minutes': { value: 'N', help: 'Start no fault that would end later than this.' },
        seed: { value: 'TEXT', help: 'Decides the order of the faults.' },
        shard: { value: 'I/N', help: 'Try only the Ith of N shares of the faults.' },
        json: { help: 'Print the results as JSON.' },
        ...change_flags/* CONFIG_FLAG */.YQ,
        ...change_flags/* STATE_FLAG */.F4,
    },
    examples: [
        ['alibi calibrate --budget-minutes 30', 'See whether real faults would be caught'],
        ['alibi calibrate --class app --faults 60', 'Gather the trials that a class needs'],
    ],
    async run(parsed) {
        const settings = parseCalibration((key) => parsed.text(key), (key) => `--${key}`);
        const { calibrateHere } = await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(800), __nccwpck_require__.e(429), __nccwpck_require__.e(960), __nccwpck_require__.e(216), __nccwpck_require__.e(874), __nccwpck_require__.e(769), __nccwpck_require__.e(631), __nccwpck_require__.e(726)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9726));
        const { classes, ...calibration } = await calibrateHere((0,change_flags/* changeOptions */.D$)(parsed), {
            ...settings,
            stdout: 2,
            announce: terminal/* note */.N4,
            onResult: (result) => process.stderr.write(`${renderResult(result, (0,terminal/* paletteFor */.DO)(process.stderr))}\n`),
        });
        const colors = (0,terminal/* paletteFor */.DO)(process.stdout);
        if (parsed.has('json'))
            (0,terminal/* printJson */.Q2)(calibration);
        else
            process.stdout.write(`\n${renderCalibration(calibration, colors)}\n${(0,render_status/* renderClasses */.Zx)(classes, colors)}`);
        return calibration.ending === 'interrupted' || calibration.results.some(({ verdict }) => verdict === 'missed')
            ? 1
            : 0;
    },
};


/***/ }),

/***/ 1661:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D$: () => (/* binding */ changeOptions),
/* harmony export */   F4: () => (/* binding */ STATE_FLAG),
/* harmony export */   YQ: () => (/* binding */ CONFIG_FLAG),
/* harmony export */   v1: () => (/* binding */ CHANGE_FLAGS)
/* harmony export */ });
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3203);

const CONFIG_FLAG = {
    config: { value: 'FILE', help: 'Use this config as if it were already merged.' },
};
/** The flags that say which change is meant. */
const CHANGE_FLAGS = {
    base: { value: 'REV', help: 'Compare with the merge base of REV. Default: the default branch.' },
    head: { value: 'REV', help: 'The changed commit. Default: the working tree, with untracked files.' },
    exact: { help: 'Compare with --base itself, not with the merge base.' },
    ...CONFIG_FLAG,
};
function changeOptions(parsed) {
    return {
        base: parsed.text('base'),
        head: parsed.text('head'),
        exact: parsed.has('exact'),
        config: parsed.text('config'),
        state: parsed.text('state'),
        onFetch: (what) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .note */ .N4)(`Fetching ${what}`),
    };
}
const STATE_FLAG = {
    state: { value: 'DIR', help: 'Where the ledger and evidence are kept. Default: "alibi" in the git folder.' },
};


/***/ }),

/***/ 8830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ parseCommandLine),
/* harmony export */   g: () => (/* binding */ COMMON_FLAGS)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7975);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8005);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3265);



const COMMON_FLAGS = {
    cwd: { value: 'DIR', short: 'C', help: 'Work in this folder.' },
    help: { short: 'h', help: 'Show this help.' },
};
function parseCommandLine(command, args) {
    const flags = { ...command.flags, ...COMMON_FLAGS };
    const filled = args.map((arg, index) => {
        const bare = arg.startsWith('--') && Object.hasOwn(flags, arg.slice(2)) ? flags[arg.slice(2)]?.bare : undefined;
        return bare !== undefined && (args[index + 1] ?? '--').startsWith('--') ? `${arg}=${bare}` : arg;
    });
    const options = Object.fromEntries(Object.entries(flags).map(([name, { value, short }]) => [
        name,
        { type: value ? 'string' : 'boolean', ...(short && { short }) },
    ]));
    const { tokens, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args: filled, options, strict: false, tokens: true });
    const values = new Map();
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const flag = Object.hasOwn(flags, token.name) ? flags[token.name] : undefined;
        if (!flag)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Unknown option ${token.rawName}. ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .ZA)(token.rawName, Object.keys(flags).map((name) => `--${name}`))}`);
        if (flag.value && (!token.value || (!token.inlineValue && token.value.startsWith('--')))) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${token.rawName} needs a value. Write ${token.rawName} ${flag.value}.`);
        }
        if (!flag.value && token.value !== undefined)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${token.rawName} takes no value. Remove "=${token.value}".`);
        values.set(token.name, token.value);
    }
    const operands = command.operands?.split(' ') ?? [];
    const extra = positionals[operands.length];
    const missing = operands.slice(positionals.length).find((operand) => !operand.startsWith('['));
    if (extra !== undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Unexpected argument "${extra}". See: alibi ${command.name} --help`);
    if (missing !== undefined && !values.has('help'))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${missing} is missing. See: alibi ${command.name} --help`);
    return { text: (name) => values.get(name), has: (name) => values.has(name), positionals };
}


/***/ }),

/***/ 7636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ doctor)
/* harmony export */ });
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1661);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3203);


const doctor = {
    name: 'doctor',
    summary: 'Find faults in the set-up and what costs most, with the entry that fixes each.',
    flags: {
        json: { help: 'Print every finding as JSON.' },
        all: { help: 'List every finding and detail, however many.' },
        ..._change_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_FLAG */ .YQ,
        ..._change_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .STATE_FLAG */ .F4,
    },
    examples: [
        ['alibi doctor', 'Which lines of config would help most'],
        ['alibi doctor --config try.yml', 'What would be left with another config'],
    ],
    async run(parsed) {
        const diagnosis = await (await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(243), __nccwpck_require__.e(815), __nccwpck_require__.e(960), __nccwpck_require__.e(216), __nccwpck_require__.e(874), __nccwpck_require__.e(635)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1635))).doctor((0,_change_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .changeOptions */ .D$)(parsed), _terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .note */ .N4);
        const { renderDiagnosis } = await __nccwpck_require__.e(/* import() */ 684).then(__nccwpck_require__.bind(__nccwpck_require__, 1684));
        if (parsed.has('json'))
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(diagnosis);
        else
            process.stdout.write(renderDiagnosis(diagnosis, { colors: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .paletteFor */ .DO)(process.stdout), all: parsed.has('all') }));
        return diagnosis.findings.some(({ severity }) => severity === 'fault') ? 1 : 0;
    },
};


/***/ }),

/***/ 608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  W: () => (/* binding */ explain_explain)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __nccwpck_require__(8005);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __nccwpck_require__(3265);
// EXTERNAL MODULE: ./.build/git/git.js
var git = __nccwpck_require__(5729);
// EXTERNAL MODULE: ./.build/app/local.js + 1 modules
var local = __nccwpck_require__(8895);
// EXTERNAL MODULE: ./.build/app/plan-locally.js
var plan_locally = __nccwpck_require__(6094);
// EXTERNAL MODULE: ./.build/app/plan.js + 1 modules
var app_plan = __nccwpck_require__(3916);
;// CONCATENATED MODULE: ./.build/app/explain.js








/** Those with this id, of this suite, or at this path. */
function checksNamed(plan, target, path) {
    const isMeant = ({ id, suite, path: own }) => id === target || suite === target || (path !== undefined && own === path);
    return { selected: plan.selected.filter(isMeant), skipped: plan.skipped.filter(isMeant) };
}
/** `target` is a check's id, a suite, or a path from the current folder or from the root. */
async function explain(target, options) {
    const cwd = options.cwd ?? process.cwd();
    const { root } = await git/* Git */.T.open(cwd);
    const written = target.replaceAll('\\', '/');
    const paths = [(0,external_node_fs_.realpathSync)(cwd), root].map((start) => (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(start, written)).split(external_node_path_.sep).join('/'));
    const { plan, tree } = await (0,local/* withSubject */.tX)(options, async (subject) => ({
        plan: (await (0,app_plan/* planSubject */.O)({ ...subject, failing: await (0,plan_locally/* failingHere */.N)(options) })).plan,
        tree: subject.comparison.both,
    }));
    const path = paths.find((candidate) => tree.has(candidate) || tree.isFolder(candidate));
    const { selected, skipped } = checksNamed(plan, target, path);
    if (selected.length + skipped.length > 0)
        return { about: 'checks', plan, selected, skipped };
    if (path === undefined) {
        const nearest = (0,words/* closest */.kp)(target, [...[...plan.selected, ...plan.skipped].map(({ id }) => id), ...tree.paths]);
        throw new errors/* UserError */.yo(`"${target}" is neither a check nor a file here. ${nearest === undefined ? '`alibi plan --all` lists the checks.' : `Did you mean "${nearest}"?`}`);
    }
    const supposed = await (0,local/* withSubject */.tX)(options, app_plan/* planSubject */.O, tree.has(path) ? [path] : tree.filesUnder(path));
    return { about: 'path', path: path || '.', plan: supposed.plan };
}

// EXTERNAL MODULE: ./.build/render/terminal.js
var terminal = __nccwpck_require__(387);
// EXTERNAL MODULE: ./.build/cli/change-flags.js
var change_flags = __nccwpck_require__(1661);
// EXTERNAL MODULE: ./.build/cli/terminal.js
var cli_terminal = __nccwpck_require__(3203);
;// CONCATENATED MODULE: ./.build/cli/explain.js




const explain_explain = {
    name: 'explain',
    operands: 'CHECK_OR_PATH',
    summary: 'Say why a check runs or not, or what a file reaches.',
    flags: {
        ...change_flags/* CHANGE_FLAGS */.v1,
        ...change_flags/* STATE_FLAG */.F4,
        json: { help: 'Print the answer as JSON.' },
        all: { help: 'List every check, however many.' },
    },
    examples: [
        ['alibi explain test/cart.test.ts', 'Why this test is selected or skipped'],
        ['alibi explain src/money.ts', 'The checks that an edit of this file would reach'],
    ],
    async run(parsed) {
        const answer = await explain(parsed.positionals[0] ?? '', (0,change_flags/* changeOptions */.D$)(parsed));
        const options = { colors: (0,cli_terminal/* paletteFor */.DO)(process.stdout), all: parsed.has('all') };
        const { selected, skipped } = answer.about === 'checks' ? answer : answer.plan;
        if (parsed.has('json'))
            (0,cli_terminal/* printJson */.Q2)({ about: answer.about, state: answer.plan.state, widenings: answer.plan.widenings, selected, skipped });
        else
            process.stdout.write(answer.about === 'checks'
                ? (0,terminal/* renderChecks */.gH)(selected, skipped, options)
                : (0,terminal/* renderReach */.ot)(answer.path, answer.plan, options));
        return 0;
    },
};


/***/ }),

/***/ 5092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ mainHelp),
/* harmony export */   b: () => (/* binding */ commandHelp)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8830);

const MOST_EXAMPLES = 6;
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
const usageOf = ({ name, operands }) => [name, operands].filter(Boolean).join(' ');
function commandHelp(command) {
    const flags = Object.entries({ ...command.flags, ..._command_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMON_FLAGS */ .g }).map(([name, { value, bare, short, help }]) => [
        `${short ? `-${short}, ` : ''}--${name}${value ? ` ${bare === undefined ? value : `[${value}]`}` : ''}`,
        help,
    ]);
    return `Usage: alibi ${usageOf(command)} [options]\n\n${command.summary}\n\nOptions:\n${columns(flags)}\n\nExamples:\n${columns(command.examples)}\n`;
}
function mainHelp(commands) {
    return `Alibi works out which checks a change needs, and gives every skipped check a reason.

Usage: alibi COMMAND [options]

Commands:
${columns(commands.map((command) => [usageOf(command), command.summary]))}

Examples:
${columns(commands.slice(0, MOST_EXAMPLES).flatMap(({ examples }) => examples.slice(0, 1)))}

Exit status: 0 fine, 1 a finding, 2 could not do it. More: alibi COMMAND --help, alibi --version
`;
}


/***/ }),

/***/ 161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8005);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3265);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3203);



const UNSET_ACTION = 'OWNER/alibi@v1';
const init = {
    name: 'init',
    summary: 'Write a config and a workflow, or move in from path filters. Overwrites nothing.',
    flags: { action: { value: 'OWNER/REPO@REF', help: "What the workflow's `uses:` names." } },
    examples: [['alibi init --action acme/alibi@v1', 'Set up .github/alibi.yml and a workflow']],
    async run(parsed) {
        const action = parsed.text('action') ?? UNSET_ACTION;
        if (!/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(action))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`"${action}" is not an action. Write it as OWNER/REPO@REF.`);
        const { init: initialize, WORKFLOW_PATH } = await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(243), __nccwpck_require__.e(815), __nccwpck_require__.e(32)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5032));
        const { written, kept, suites, doubts, remarks, wiring } = await initialize(process.cwd(), action);
        process.stdout.write([...written.map((path) => `Wrote ${path}\n`), ...kept.map((path) => `Kept ${path}, which already exists\n`)].join(''));
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .note */ .N4)(`Suites: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(Object.keys(suites), 10) || 'none were found; declare yours in the config'}.`);
        for (const doubt of doubts)
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .note */ .N4)(`Check the config by hand: ${doubt}`);
        for (const remark of remarks)
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .note */ .N4)(`Path filters: ${remark}`);
        if (wiring !== undefined)
            process.stdout.write(`\n${wiring}\n`);
        if (action === UNSET_ACTION && (wiring !== undefined || written.includes(WORKFLOW_PATH)))
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .note */ .N4)(`In the workflow, replace ${UNSET_ACTION} with your copy of the action.`);
        return 0;
    },
};


/***/ }),

/***/ 6550:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LEDGER_COMMANDS)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3265);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6804);
/* harmony import */ var _render_status_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1009);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1661);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3203);





const SHARED = { json: { help: 'Print the answer as JSON.' }, ..._change_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .STATE_FLAG */ .F4 };
const useCases = () => Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(960), __nccwpck_require__.e(216), __nccwpck_require__.e(945)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8945));
function wordsOf(parsed, flags) {
    return Object.fromEntries(Object.keys(flags).map((name) => [name, parsed.text(name)]));
}
function printEvent(parsed, event) {
    if (parsed.has('json'))
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)(event);
    else if (event)
        process.stdout.write((0,_render_status_js__WEBPACK_IMPORTED_MODULE_2__/* .renderEvent */ .N1)(event, (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paletteFor */ .DO)(process.stdout)));
    return 0;
}
/** A damaged ledger still shows what is sound of it. */
async function readWithNotes(parsed) {
    const ledger = await (await useCases()).readLedger(parsed.text('state'));
    for (const { detail } of ledger.faults)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4)(detail);
    return ledger;
}
const EVENT_FLAGS = {
    actor: { value: 'NAME', help: 'Who did it.' },
    topic: { value: 'TOPIC', help: 'What it is about. Those under alibi/ are reserved.' },
    phase: { value: 'WORD', help: 'One of start, step, done, fail, block, note.' },
    status: { value: 'WORD', help: 'One of ok, wip, partial, fail. Default: fail for fail and block, else ok.' },
    action: { value: 'TEXT', help: 'What happened, in one line.' },
    artifact: { value: 'TEXT', help: 'What it left.' },
    ref: { value: 'TEXT', help: 'A link or a commit.' },
};
const append = {
    name: 'ledger append',
    summary: 'Add an event to a topic of your own.',
    flags: { ...EVENT_FLAGS, ...SHARED },
    examples: [
        ['alibi ledger append --actor ci --topic deploy --phase fail --action "Timed out"', 'Open a failure'],
        ['alibi ledger append --actor ci --topic deploy --phase done --action Deployed', 'Close it'],
    ],
    run: async (parsed) => printEvent(parsed, await (await useCases()).appendEvent(parsed.text('state'), wordsOf(parsed, EVENT_FLAGS))),
};
const read = {
    name: 'ledger read',
    summary: 'Print the events, oldest first.',
    flags: { topic: { value: 'TOPIC', help: 'Only this topic. One that ends in "/" means all under it.' }, ...SHARED },
    examples: [['alibi ledger read --topic alibi/miss/', 'Every miss, and what became of it']],
    async run(parsed) {
        const wanted = parsed.text('topic');
        const events = (await readWithNotes(parsed)).journal.events.filter(({ topic }) => wanted === undefined || topic === wanted || (wanted.endsWith('/') && topic.startsWith(wanted)));
        const colors = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paletteFor */ .DO)(process.stdout);
        if (parsed.has('json'))
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)(events);
        else
            process.stdout.write(events.map((event) => (0,_render_status_js__WEBPACK_IMPORTED_MODULE_2__/* .renderEvent */ .N1)(event, colors)).join(''));
        return 0;
    },
};
const status = {
    name: 'ledger status',
    summary: 'Show the open failures, the counters and the latest runs.',
    flags: SHARED,
    examples: [['alibi ledger status --state alibi-ledger', "A workflow's ledger, unpacked"]],
    async run(parsed) {
        const { journal, state } = await readWithNotes(parsed);
        const summary = (await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(960)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7960))).summaryOf(journal, state);
        const openFailures = (await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(793)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5793))).openFailuresOf(state);
        const { tail, runs, classes, recent } = summary;
        if (parsed.has('json'))
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)({ openFailures, events: tail.seq, runs, classes, recent });
        else
            process.stdout.write((0,_render_status_js__WEBPACK_IMPORTED_MODULE_2__/* .renderLedger */ .wP)(openFailures, summary, (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paletteFor */ .DO)(process.stdout)));
        return 0;
    },
};
const verify = {
    name: 'ledger verify',
    summary: 'Check the chain, and compare the summary with a replay.',
    flags: SHARED,
    examples: [['alibi ledger verify', 'Exit 1 if the ledger was damaged or altered']],
    async run(parsed) {
        const { journal, faults } = await (await useCases()).verifyLedger(parsed.text('state'));
        const problems = faults
            .filter(({ code }) => code !== 'no-ledger')
            .map(({ code, detail, difference }) => ({ code, detail, ...difference }));
        const valid = problems.length === 0;
        const lines = valid
            ? [faults[0]?.detail ?? `The ledger is valid: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(journal.events.length, 'event')}.`]
            : ['ERROR: the ledger is not valid.', ...problems.map(({ detail }) => `  ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(detail)}`)];
        if (parsed.has('json'))
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)({ valid, events: journal.events.length, problems });
        else
            process.stdout.write(`${lines.join('\n')}\n`);
        return valid ? 0 : 1;
    },
};
const DISMISSAL_FLAGS = {
    reason: { value: 'TEXT', help: 'Why it does not count. Required.' },
    actor: { value: 'NAME', help: 'Who says so. Default: your account on this machine.' },
};
const dismiss = {
    name: 'ledger dismiss',
    operands: 'ID',
    summary: 'Close a miss or an error, with a reason.',
    flags: { ...DISMISSAL_FLAGS, ...SHARED },
    examples: [['alibi ledger dismiss 3f9c01ab --reason "The test service was down"', 'The id is in `alibi status`']],
    async run(parsed) {
        const [id = ''] = parsed.positionals;
        return printEvent(parsed, await (await useCases()).dismiss(parsed.text('state'), id, wordsOf(parsed, DISMISSAL_FLAGS)));
    },
};
const reset = {
    name: 'ledger reset',
    summary: 'Set the ledger aside and start afresh. Open misses are carried over.',
    flags: SHARED,
    examples: [['alibi ledger reset', 'Every class has to earn trust again']],
    run: async (parsed) => printEvent(parsed, (await (await useCases()).resetLedger(parsed.text('state'))).journal.events[0]),
};
const LEDGER_COMMANDS = [append, read, status, verify, dismiss, reset];


/***/ }),

/***/ 986:
/***/ ((__webpack_module__, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_14__ = __nccwpck_require__(8005);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3265);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6804);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_15__ = __nccwpck_require__(5922);
/* harmony import */ var _backtest_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4520);
/* harmony import */ var _calibrate_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2017);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8830);
/* harmony import */ var _doctor_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(7636);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(608);
/* harmony import */ var _help_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(5092);
/* harmony import */ var _init_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(161);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(6550);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(5124);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_11__ = __nccwpck_require__(9170);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_12__ = __nccwpck_require__(9905);
/* harmony import */ var _verify_js__WEBPACK_IMPORTED_MODULE_13__ = __nccwpck_require__(9754);
















const COMMANDS = [
    _plan_js__WEBPACK_IMPORTED_MODULE_10__/* .plan */ .e,
    _explain_js__WEBPACK_IMPORTED_MODULE_6__/* .explain */ .W,
    _run_js__WEBPACK_IMPORTED_MODULE_11__/* .run */ .e,
    _status_js__WEBPACK_IMPORTED_MODULE_12__/* .status */ .h,
    _backtest_js__WEBPACK_IMPORTED_MODULE_2__/* .backtest */ .G,
    _doctor_js__WEBPACK_IMPORTED_MODULE_5__/* .doctor */ .A,
    _calibrate_js__WEBPACK_IMPORTED_MODULE_3__/* .calibrate */ .C,
    _verify_js__WEBPACK_IMPORTED_MODULE_13__/* .verify */ .M,
    _init_js__WEBPACK_IMPORTED_MODULE_8__/* .init */ .T,
    ..._ledger_js__WEBPACK_IMPORTED_MODULE_9__/* .LEDGER_COMMANDS */ .b,
];
function print(text) {
    process.stdout.write(text);
    return 0;
}
function enter(folder) {
    try {
        process.chdir(folder);
    }
    catch {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .UserError */ .yo(`${folder} is not a folder that can be entered. Check its name.`);
    }
}
async function main([name = '--help', ...args]) {
    if (name === '--version' || name === '-v')
        return print(`${_version_js__WEBPACK_IMPORTED_MODULE_15__/* .VERSION */ .x}\n`);
    if (name === 'help' && args.length > 0)
        return main([...args, '--help']);
    if (['help', '--help', '-h'].includes(name))
        return print((0,_help_js__WEBPACK_IMPORTED_MODULE_7__/* .mainHelp */ .H)(COMMANDS));
    const family = COMMANDS.filter((candidate) => candidate.name.startsWith(`${name} `));
    const [member = '--help', ...rest] = args;
    if (family.length > 0)
        return ['--help', '-h'].includes(member) ? print((0,_help_js__WEBPACK_IMPORTED_MODULE_7__/* .mainHelp */ .H)(family)) : main([`${name} ${member}`, ...rest]);
    const command = COMMANDS.find((candidate) => candidate.name === name);
    if (!command)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .UserError */ .yo(`Unknown command "${name}". ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .ZA)(name, COMMANDS.map((known) => known.name))}`);
    const parsed = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .parseCommandLine */ .D)(command, args);
    if (parsed.has('help'))
        return print((0,_help_js__WEBPACK_IMPORTED_MODULE_7__/* .commandHelp */ .b)(command));
    const folder = parsed.text('cwd');
    if (folder !== undefined)
        enter(folder);
    return command.run(parsed);
}
// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error) => {
    if (error.code !== 'EPIPE')
        throw error;
});
try {
    process.exitCode = await main(process.argv.slice(2));
}
catch (error) {
    if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_14__/* .UserError */ .yo)
        console.error(`alibi: ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(error.message)}`);
    else
        console.error('alibi: this is a bug in Alibi. Please report it, with what follows.\n', error);
    process.exitCode = 2;
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 5124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ plan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var _app_local_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8895);
/* harmony import */ var _app_plan_locally_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6094);
/* harmony import */ var _core_canonical_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1549);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(8005);
/* harmony import */ var _core_plan_normalize_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3561);
/* harmony import */ var _core_plan_planner_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2712);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(5677);
/* harmony import */ var _render_terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(387);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(1661);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(3203);











async function planInputFile(file) {
    const { parsePlannerInput } = await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(476)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8476));
    const text = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_9__/* .decodeText */ .g7)((0,_app_local_js__WEBPACK_IMPORTED_MODULE_1__/* .readUserFile */ .E1)(file === '-' ? 0 : file, 'input'));
    try {
        const input = parsePlannerInput(JSON.parse(text));
        return { input, plan: (0,_core_plan_planner_js__WEBPACK_IMPORTED_MODULE_5__/* .createPlan */ .qT)(input) };
    }
    catch (error) {
        if (!(error instanceof SyntaxError || error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .InvalidInputError */ .oC))
            throw error;
        const cause = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .InvalidInputError */ .oC
            ? error.message
            : `not valid JSON (${error.message.slice(0, 120)}). \`alibi plan --emit-input\` writes an example.`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .InvalidInputError */ .oC(`INVALID_INPUT in ${file === '-' ? 'standard input' : file}: ${cause}`);
    }
}
function emitInput(file, input) {
    const text = `${(0,_core_canonical_js__WEBPACK_IMPORTED_MODULE_3__/* .canonicalJson */ .dj)((0,_core_plan_normalize_js__WEBPACK_IMPORTED_MODULE_4__/* .normalize */ .S)(input))}\n`;
    try {
        if (file === '-')
            process.stdout.write(text);
        else
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`${file} could not be written (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)}). Choose another path.`);
    }
}
async function run(parsed) {
    const [inputFile, emitFile] = [parsed.text('input'), parsed.text('emit-input')];
    const clash = Object.keys(_change_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .CHANGE_FLAGS */ .v1).find((name) => parsed.has(name));
    if (inputFile !== undefined && clash)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`--input holds the whole change, so --${clash} cannot apply. Remove one.`);
    const planned = inputFile === undefined
        ? await (0,_app_plan_locally_js__WEBPACK_IMPORTED_MODULE_2__/* .planLocally */ .G)((0,_change_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .changeOptions */ .D$)(parsed))
        : { ...(await planInputFile(inputFile)), base: undefined, warnings: [] };
    const { plan, input, base, warnings } = planned;
    for (const warning of warnings)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .note */ .N4)(warning);
    if (emitFile !== undefined)
        emitInput(emitFile, input);
    if (emitFile === '-')
        return 0;
    if (parsed.has('json')) {
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)(plan);
        return 0;
    }
    process.stdout.write((0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .renderPlan */ .EG)(plan, { colors: (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .paletteFor */ .DO)(process.stdout), all: parsed.has('all'), since: base?.why }));
    if (base && plan.change.base !== null && plan.change.paths.length === 0 && !parsed.has('base')) {
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .note */ .N4)('Nothing has changed. To plan the last commit: alibi plan --base HEAD~1');
    }
    return 0;
}
const plan = {
    name: 'plan',
    summary: 'Show which checks a change needs, and why.',
    flags: {
        ..._change_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .CHANGE_FLAGS */ .v1,
        ..._change_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .STATE_FLAG */ .F4,
        json: { help: 'Print the plan as JSON.' },
        all: { help: 'List every check, however many.' },
        input: { value: 'FILE', help: 'Plan an input that another tool made; "-" reads standard input.' },
        'emit-input': {
            value: 'FILE',
            bare: '-',
            help: "Write the planner's input. With no file, print it in place of the plan.",
        },
    },
    examples: [
        ['alibi plan', 'Your branch and uncommitted edits'],
        ['alibi plan --base HEAD~1 --head HEAD --json', 'The last commit, as JSON'],
        ['alibi plan --config try.yml', 'Try a config before you commit it'],
    ],
    run,
};


/***/ }),

/***/ 9170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _config_minutes_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(7512);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8005);
/* harmony import */ var _core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(9175);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3265);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6804);
/* harmony import */ var _render_results_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1621);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1661);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(3203);








function exclusive(parsed, first, second) {
    if (parsed.has(first) && parsed.has(second))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`--${first} and --${second} exclude each other. Remove one.`);
}
async function execute(parsed) {
    exclusive(parsed, 'full', 'only-selected');
    exclusive(parsed, 'json', 'markdown');
    const { runLocally } = await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(800), __nccwpck_require__.e(960), __nccwpck_require__.e(216), __nccwpck_require__.e(874), __nccwpck_require__.e(769), __nccwpck_require__.e(631), __nccwpck_require__.e(482)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1482));
    const progress = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paletteFor */ .DO)(process.stderr);
    const { faults, ...evidence } = await runLocally({
        ...(0,_change_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .changeOptions */ .D$)(parsed),
        mode: parsed.has('full') ? 'full' : parsed.has('only-selected') ? 'targeted' : undefined,
        timeoutMinutes: (0,_config_minutes_js__WEBPACK_IMPORTED_MODULE_6__/* .parseMinutes */ .l)(parsed.text('timeout-minutes'), '--timeout-minutes'),
        // Standard output is kept for the data.
        stdout: parsed.has('json') || parsed.has('markdown') ? 2 : 1,
        announce: _terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4,
        onStart: ({ name, checks }, position, total) => process.stderr.write(`${progress.bold(`▶ [${position}/${total}] ${name}`)} ${progress.dim((0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(checks.length, 'check'))}\n`),
        onEnd({ name }, result) {
            process.stderr.write(`${result.verdict === 'passed' ? progress.green('✔') : progress.red('✖')} ${name} ${(0,_render_results_js__WEBPACK_IMPORTED_MODULE_2__/* .describeEnding */ .be)(result)}\n`);
            (0,_render_results_js__WEBPACK_IMPORTED_MODULE_2__/* .jobNotes */ .XB)(result).forEach(_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N4);
        },
    });
    const { plan, observation } = evidence;
    const colors = (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .paletteFor */ .DO)(process.stdout);
    if (parsed.has('json'))
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)(observation);
    else if (parsed.has('markdown'))
        process.stdout.write((await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(366)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2366))).renderComment({ faults, evidence }, Infinity));
    else {
        const failures = (0,_render_results_js__WEBPACK_IMPORTED_MODULE_2__/* .openFailures */ .k_)(observation).map((failure) => `  ${((0,_core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_7__/* .isMiss */ .J)(failure) ? colors.red : colors.yellow)('✖')} ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)((0,_render_results_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFailure */ .Ic)(failure))}`);
        const lines = [
            '',
            colors.bold(`Alibi: ${(0,_render_results_js__WEBPACK_IMPORTED_MODULE_2__/* .runHeadline */ .iV)(plan, observation, faults.length === 0)}`),
            (0,_render_results_js__WEBPACK_IMPORTED_MODULE_2__/* .runVerdict */ .ZH)(observation, evidence.standing.savedSeconds),
            ...failures,
            colors.dim(observation.outcome),
        ];
        process.stdout.write(`${lines.join('\n')}\n`);
    }
    return faults.length === 0 ? 0 : 1;
}
const run = {
    name: 'run',
    summary: 'Plan, run the checks here, and compare the results with the plan.',
    flags: {
        ..._change_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .CHANGE_FLAGS */ .v1,
        full: { help: 'Run every check, whatever the stage of trust.' },
        'only-selected': { help: 'Run only what the plan selects. Such a run is no evidence for the plan.' },
        'timeout-minutes': { value: 'N', help: 'Stop a job that runs longer.' },
        json: { help: 'Print the observation as JSON.' },
        markdown: { help: 'Print the report that a pull request would get.' },
        ..._change_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .STATE_FLAG */ .F4,
    },
    examples: [
        ['alibi run', 'Run all that the evidence does not yet allow to skip, and record how the plan did'],
        ['alibi run --only-selected', 'Run just the checks that your change needs'],
    ],
    run: execute,
};


/***/ }),

/***/ 9905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ status)
/* harmony export */ });
/* harmony import */ var _render_status_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1009);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1661);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3203);



const status = {
    name: 'status',
    summary: 'Show the open failures, and how far each class is from skipping.',
    flags: { json: { help: 'Print the answer as JSON.' }, ..._change_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_FLAG */ .F4, ..._change_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FLAG */ .YQ },
    examples: [['alibi status', 'What is failing, and what would make each class ready']],
    async run(parsed) {
        const { openFailures, classes, faults } = await (await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(960), __nccwpck_require__.e(216), __nccwpck_require__.e(874)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7874))).status((0,_change_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .changeOptions */ .D$)(parsed), _terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N4);
        if (classes.length === 0)
            for (const { detail } of faults)
                (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N4)(detail);
        if (parsed.has('json')) {
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .printJson */ .Q2)({
                openFailures,
                classes: classes.map(({ reasons, ...rest }) => ({
                    ...rest,
                    reasons: reasons.map(({ code }) => code),
                    details: reasons,
                })),
            });
        }
        else
            process.stdout.write((0,_render_status_js__WEBPACK_IMPORTED_MODULE_0__/* .renderStatus */ .LG)(openFailures, classes, (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .paletteFor */ .DO)(process.stdout)));
        return 0;
    },
};


/***/ }),

/***/ 3203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DO: () => (/* binding */ paletteFor),
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   Q2: () => (/* binding */ printJson)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7336);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6804);


function paletteFor(stream) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    const isWanted = FORCE_COLOR === undefined ? stream.isTTY && TERM !== 'dumb' : FORCE_COLOR !== '0';
    return picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(!NO_COLOR && Boolean(isWanted));
}
/** Progress and hints go to standard error, which leaves standard output to the data. */
function note(message) {
    process.stderr.write(`${paletteFor(process.stderr).dim((0,_render_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(message))}\n`);
}
function printJson(value) {
    process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}


/***/ }),

/***/ 9754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ verify)
/* harmony export */ });
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6804);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1661);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3203);



const verify = {
    name: 'verify',
    operands: '[FOLDER]',
    summary: "Check that a run's evidence is complete and unaltered.",
    flags: { json: { help: 'Print the answer as JSON.' }, ..._change_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_FLAG */ .F4 },
    examples: [
        ['alibi verify', 'The evidence of the last `alibi run`'],
        ['alibi verify alibi-observation-1', "A workflow's artifact, unpacked"],
    ],
    async run(parsed) {
        const { verifyEvidence } = await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(769), __nccwpck_require__.e(881)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2799));
        const { problems, observation } = await verifyEvidence(parsed.positionals[0], parsed.text('state'));
        const valid = problems.length === 0;
        if (parsed.has('json'))
            (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .printJson */ .Q2)({ valid, problems, outcome: observation?.outcome });
        else if (valid)
            process.stdout.write(`The evidence is valid: ${observation?.outcome}\n`);
        else
            process.stdout.write(`The evidence is not valid:\n${problems.map((problem) => `  ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(problem)}\n`).join('')}`);
        return valid ? 0 : 1;
    },
};


/***/ }),

/***/ 3071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $v: () => (/* binding */ EMPTY_CONFIG),
/* harmony export */   SQ: () => (/* binding */ ECOSYSTEMS),
/* harmony export */   X3: () => (/* binding */ DEFAULT_INERT),
/* harmony export */   iE: () => (/* binding */ CONFIG_PATHS)
/* harmony export */ });
const CONFIG_PATHS = ['.github/alibi.yml', '.github/alibi.yaml', '.github/alibi.json'];
/** In the order in which they claim a suite that names none. Each is a provider's id. */
const ECOSYSTEMS = ['javascript', 'python', 'go', 'cargo', 'jvm'];
const EMPTY_CONFIG = { version: 1 };
const DEFAULT_INERT = [
    '**/*.{md,mdx,rst}',
    '**/{LICENSE,LICENCE,COPYING,NOTICE,AUTHORS,CHANGELOG,CHANGES,license,licence}{,-MIT,-APACHE}{,.txt}',
    '.github/ISSUE_TEMPLATE/**',
    '!**/{fixtures,__fixtures__,testdata,__snapshots__}/**',
];


/***/ }),

/***/ 6483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ FINDING_FORMATS)
/* harmony export */ });
/** A `list` says what one change needs. A `graph` describes one checkout. `coverage` comes from an earlier run. */
const FINDING_FORMATS = {
    'nx-affected': { tool: 'Nx', sort: 'list' },
    'nx-graph': { tool: 'Nx', sort: 'graph' },
    'turbo-affected': { tool: 'Turborepo', sort: 'list' },
    'turbo-graph': { tool: 'Turborepo', sort: 'graph' },
    jest: { tool: 'Jest', sort: 'list' },
    vitest: { tool: 'Vitest', sort: 'list' },
    testmon: { tool: 'testmon', sort: 'list' },
    bazel: { tool: 'Bazel', sort: 'list' },
    lcov: { tool: 'LCOV', sort: 'coverage' },
    'coverage.py': { tool: 'coverage.py', sort: 'coverage' },
};


/***/ }),

/***/ 4777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ readConfig),
/* harmony export */   Z: () => (/* binding */ loadConfig)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8005);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3071);


/** The parser and its libraries load only where there is a config to read. */
async function readConfig(content, file) {
    const { parseConfig } = await Promise.all(/* import() */[__nccwpck_require__.e(816), __nccwpck_require__.e(815), __nccwpck_require__.e(495)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4495));
    return parseConfig(content, file);
}
/** The config that a tree holds, if any. */
async function loadConfig(tree) {
    const [path, second] = _config_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_PATHS */ .iE.filter((candidate) => tree.has(candidate));
    if (path === undefined)
        return undefined;
    if (second !== undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`${path} and ${second} both exist. Keep one.`);
    const target = tree.follow(path).path;
    if (!tree.isFile(target))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`${path} is a link to no file of the repository. Make it a file.`);
    return readConfig(tree.bytes(target), path);
}


/***/ }),

/***/ 7512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ LONGEST_TIMEOUT_MINUTES),
/* harmony export */   l: () => (/* binding */ parseMinutes)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8005);

/** Five days, the longest that any runner keeps a job. */
const LONGEST_TIMEOUT_MINUTES = 7200;
function parseMinutes(text, what) {
    if (text === undefined)
        return undefined;
    if (Number(text) > 0 && Number(text) <= LONGEST_TIMEOUT_MINUTES)
        return Number(text);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${what} must be a number of minutes above 0 and up to ${LONGEST_TIMEOUT_MINUTES}, not "${text}".`);
}


/***/ }),

/***/ 1549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   JW: () => (/* binding */ sealed),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);

/** JSON with sorted keys, no white space and no undefined fields: the bytes that an identity is taken of. */
function canonicalJson(value) {
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value) ?? 'null';
    if (Array.isArray(value))
        return `[${value.map(canonicalJson).join(',')}]`;
    const fields = value;
    let text = '';
    for (const key of Object.keys(fields).sort()) {
        if (fields[key] !== undefined)
            text += `${text && ','}${JSON.stringify(key)}:${canonicalJson(fields[key])}`;
    }
    return `{${text}}`;
}
function sha256(data) {
    // The one-shot form, from Node 20.12, makes no object for the collector to finalize.
    return node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash?.('sha256', data) ?? node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash('sha256').update(data).digest('hex');
}
function identityOf(value) {
    return sha256(canonicalJson(value));
}
/** A document with its identity, which covers all of its other fields. */
function sealed(body) {
    const content = { ...body, id: undefined };
    return { ...body, id: identityOf(content) };
}


/***/ }),

/***/ 229:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   D8: () => (/* binding */ ensure),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   VW: () => (/* binding */ sortedBy),
/* harmony export */   Z$: () => (/* binding */ sortedUnique),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/** Orders by code unit, so that no result depends on the machine's locale. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
function sortedBy(items, keyOf) {
    return [...items].sort((a, b) => compareText(keyOf(a), keyOf(b)));
}
function unique(items) {
    return [...new Set(items)];
}
function sortedUnique(items) {
    return unique(items).sort();
}
/** The value under `key`, made on first use. */
function ensure(map, key, make) {
    const known = map.get(key);
    if (known !== undefined || map.has(key))
        return known;
    const made = make();
    map.set(key, made);
    return made;
}
function append(map, key, value) {
    const values = map.get(key);
    if (values)
        values.push(value);
    else
        map.set(key, [value]);
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        append(groups, keyOf(item), item);
    return groups;
}
function once(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 4733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U4: () => (/* binding */ usesPlaceholder),
/* harmony export */   UL: () => (/* binding */ needsFileList),
/* harmony export */   Yb: () => (/* binding */ EACH_PACKAGE_FOLDER),
/* harmony export */   aW: () => (/* binding */ isDivisible),
/* harmony export */   j_: () => (/* binding */ PLACEHOLDER_PATTERN),
/* harmony export */   je: () => (/* binding */ PLACEHOLDERS),
/* harmony export */   ns: () => (/* binding */ openQuote)
/* harmony export */ });
const PLACEHOLDERS = ['files', 'junit', 'reporters', 'package', 'path'];
/** `{files}` and its kin, but not the shell's `${files}`. */
const PLACEHOLDER_PATTERN = new RegExp(`(?<!\\$)\\{(${PLACEHOLDERS.join('|')})\\}`, 'g');
/** As a suite's `cwd`: the command runs once in each package that has checks to run. */
const EACH_PACKAGE_FOLDER = '{package}';
/** Whether the command can be told which of the suite's checks to run. */
function isDivisible({ run = '', cwd }) {
    return (cwd === EACH_PACKAGE_FOLDER || ['files', 'package', 'path'].some((word) => usesPlaceholder(run, word)));
}
function usesPlaceholder(command, placeholder) {
    return [...command.matchAll(PLACEHOLDER_PATTERN)].some(([, word]) => word === placeholder);
}
/** With no files, a loop or a bare interpreter would do nothing and pass. Such a command always gets its list. */
function needsFileList({ run = '', full }) {
    const isLoop = /\bfor\s+\w+\s+in\s[^;\n]*\{files\}|\{files\}['"]?\s*\|\s*xargs\b/.test(run);
    const isInterpreter = /(^|[\s;&|(])(node|tsx|ts-node|(ba)?sh|python[\d.]*|ruby|perl)(\s+-(?!-test)\S+)*\s+['"]?\{files\}/.test(run);
    return full === undefined && (isLoop || isInterpreter);
}
/** The quote that is open at the end of `text`, and where it opened. cmd.exe knows only double quotes. */
function openQuote(text, shell = 'sh') {
    const tokens = shell === 'cmd' ? /"[^"]*("|$)/g : /\\.|(?<!\S)#[^\n]*|'[^']*('|$)|"(?:\\.|[^"\\])*("|$)/gs;
    const last = [...text.matchAll(tokens)].at(-1);
    return last && (last[1] ?? last[2]) === '' ? { quote: last[0].charAt(0), at: last.index } : undefined;
}


/***/ }),

/***/ 8005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   oC: () => (/* binding */ InvalidInputError),
/* harmony export */   xL: () => (/* binding */ ConfigError),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** Trouble that the user can fix. Its message names the cause and the fix, and is shown with no stack. */
class UserError extends Error {
    name = 'UserError';
}
/** A config that cannot be used. Unlike other trouble in planning, it fails the action's step. */
class ConfigError extends UserError {
    name = 'ConfigError';
}
/** A planner input that has no plan. */
class InvalidInputError extends UserError {
    name = 'InvalidInputError';
    state = 'INVALID_INPUT';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 8204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ tidyGlob),
/* harmony export */   B6: () => (/* binding */ indexByGlobs),
/* harmony export */   HE: () => (/* binding */ isCatchAll),
/* harmony export */   JW: () => (/* binding */ positiveGlobs),
/* harmony export */   QL: () => (/* binding */ negatedGlobs),
/* harmony export */   Xd: () => (/* binding */ fixedPartOf),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   wh: () => (/* binding */ globIn),
/* harmony export */   yk: () => (/* binding */ escapeGlob),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4006);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(229);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2720);



const MAGIC = /[*?[\]{}()!|+@\\]/;
function escapeGlob(path) {
    return path.replace(/[*?[\]{}()!|\\]/g, '\\$&');
}
/** `glob`, written from inside `folder`, as seen from the root. */
function globIn(folder, glob) {
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .inFolder */ ._z)(escapeGlob(folder), glob);
}
/** A glob that says nothing about which files it wants, beyond `folder`: a formatter's `**`. */
function isCatchAll(glob, folder = '') {
    const prefix = folder && `${escapeGlob(folder)}/`;
    return /^[*/.]*\*$/.test(glob.startsWith(prefix) ? glob.slice(prefix.length) : glob);
}
/** Splits off the leading segments that hold no wildcard. */
function split(glob) {
    const segments = glob.split('/');
    const firstWild = segments.findIndex((segment) => /[*?[{(]/.test(segment.replace(/\\./g, '')));
    const count = firstWild < 0 ? segments.length : firstWild;
    return { fixed: segments.slice(0, count).join('/').replace(/\\(.)/g, '$1'), rest: segments.slice(count).join('/') };
}
/** The deepest folder, or the very path, that holds all of a glob's matches. */
function fixedPartOf(glob) {
    return split(glob).fixed;
}
const compiled = new Map();
function compile(glob) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(compiled, glob, () => {
        // Folders such as `(shop)` are common in web apps, and a group of plain text is never meant.
        const literalGroups = glob.replace(/(?<![*?+@!\\])\(([^()|*?]*)\)/g, '\\($1\\)');
        return picomatch__WEBPACK_IMPORTED_MODULE_2__.makeRe(literalGroups, { dot: true, windows: false, nonegate: true, flags: 's' });
    });
}
/** Many globs, each with a value, filed under their fixed folders so that a path meets only those above it. */
class GlobIndex {
    byFixedPart = new Map();
    add(glob, value) {
        const { fixed, rest } = MAGIC.test(glob) ? split(glob) : { fixed: glob, rest: '' };
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(this.byFixedPart, fixed, { rest, value });
    }
    /** Whether `accept` holds for the value of some matching glob. A glob with no wildcard names a file or a folder. */
    some(path, accept) {
        if (this.byFixedPart.size === 0)
            return false;
        for (let fixed = path;; fixed = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(fixed)) {
            for (const { rest, value } of this.byFixedPart.get(fixed) ?? []) {
                const matches = rest === '' || rest === '**' || (fixed !== path && compile(rest).test((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(fixed, path)));
                if (matches && accept(value))
                    return true;
            }
            if (fixed === '')
                return false;
        }
    }
}
function anyOf(globs) {
    const index = new GlobIndex();
    for (const glob of globs)
        index.add(glob, true);
    return (path) => index.some(path, Boolean);
}
function positiveGlobs(globs) {
    return globs.filter((glob) => !isNegated(glob));
}
function negatedGlobs(globs) {
    return globs.filter(isNegated).map((glob) => glob.slice(1));
}
function isNegated(glob) {
    return glob.startsWith('!') && !glob.startsWith('!(');
}
/** Matches what some glob matches and no `!glob` does, in any order. Wildcards match dot files too. */
function matcher(globs) {
    const included = anyOf(positiveGlobs(globs));
    const excluded = anyOf(negatedGlobs(globs));
    return (path) => included(path) && !excluded(path);
}
function negate(globs) {
    return globs.map((glob) => `!${glob}`);
}
/** Finds the items whose globs match a path. */
function indexByGlobs(items, globsOf) {
    const index = new GlobIndex();
    for (const item of items) {
        const entry = { item, excluded: anyOf(negatedGlobs(globsOf(item))) };
        for (const glob of positiveGlobs(globsOf(item)))
            index.add(glob, entry);
    }
    return (path) => {
        const found = [];
        index.some(path, ({ item, excluded }) => {
            if (!found.includes(item) && !excluded(path))
                found.push(item);
            return false;
        });
        return found;
    };
}
/** Drops a leading `./` or `/`, and a trailing `/`. */
function tidyGlob(text) {
    return text
        .replace(/^(!?)(\.?\/)+/, '$1')
        .replace(/\/(\.?\/)+/g, '/')
        .replace(/\/$/, '');
}


/***/ }),

/***/ 2720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   og: () => (/* binding */ isRepositoryPath),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   uJ: () => (/* binding */ joinPath),
/* harmony export */   wj: () => (/* binding */ withoutExtension),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
// Repository paths: relative to the root, with forward slashes. The root folder is the empty string.
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** With its dot; empty for `Makefile` and `.npmrc`. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.slice(dot) : '';
}
function withoutExtension(path) {
    return path.slice(0, path.length - extensionOf(path).length);
}
function inFolder(folder, name) {
    return folder && name ? `${folder}/${name}` : folder || name;
}
/** Follows `relative` from `folder`. Undefined when it leaves the repository. */
function joinPath(folder, relative) {
    let path = folder;
    for (const segment of relative.split('/')) {
        if (segment === '..') {
            if (path === '')
                return undefined;
            path = folderOf(path);
        }
        else if (segment !== '.')
            path = inFolder(path, segment);
    }
    return path;
}
function isWithin(folder, path) {
    return folder === '' || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/'));
}
function relativePath(folder, path) {
    if (!isWithin(folder, path))
        return inFolder('..', relativePath(folderOf(folder), path));
    return folder === '' ? path : path.slice(folder.length + 1);
}
/** The folder and those above it, nearest first, ending with the root. */
function foldersUpFrom(folder) {
    const folders = [folder];
    for (let current = folder; current !== ''; folders.push(current))
        current = folderOf(current);
    return folders;
}
function isRepositoryPath(path) {
    return !/(^|\/)\.{0,2}(\/|$)|\0/.test(path);
}


/***/ }),

/***/ 988:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ componentImpacts)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(229);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8204);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3930);



/** The components that hold a changed or reached file. */
function componentImpacts(input, graph, reach) {
    const componentsAt = (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .indexByGlobs */ .B6)(input.graph.components, ({ paths }) => paths);
    const isInert = (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(input.policy.inert);
    const changedIn = new Map();
    for (const [id, { distance }] of reach) {
        if (!(0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(id) || isInert(id))
            continue;
        for (const component of componentsAt(id)) {
            const changed = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .ensure */ .D8)(changedIn, component, () => []);
            if (distance === 0)
                changed.push(id);
        }
    }
    const checked = new Set(input.catalog.checks.flatMap(({ uses }) => uses.map(({ to }) => to)));
    const reachesCheck = (paths) => paths.some((path) => checked.has(path)) || [...graph.reach(paths).keys()].some((id) => checked.has(id));
    const filesByComponent = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(() => {
        const files = new Map();
        for (const { id } of input.graph.nodes) {
            if ((0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileNode */ .hJ)(id))
                for (const component of componentsAt(id))
                    (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .append */ .BC)(files, component, id);
        }
        return files;
    });
    const isCovered = (component, changed) => {
        // An untested example app downstream of a library is no reason to run everything.
        if (changed.length === 0 && !component.declared)
            return true;
        if (reachesCheck(filesByComponent().get(component) ?? []))
            return true;
        // Judged path by path, so that one more changed path cannot turn "uncovered" into "covered".
        return changed.length > 0 && changed.every((path) => reachesCheck([path]));
    };
    return input.graph.components.flatMap((component) => {
        const changed = changedIn.get(component);
        return changed ? [{ component, changed, covered: isCovered(component, changed) }] : [];
    });
}


/***/ }),

/***/ 3000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ countRows),
/* harmony export */   J: () => (/* binding */ countByType)
/* harmony export */ });
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3930);

const ADDITIONS = {
    changed: undefined,
    reached: undefined,
    failing: 'addedAsFailing',
    'open-boundary': 'addedForSafety',
    incomplete: 'addedForSafety',
    required: 'addedByPolicy',
    'full-run': 'addedByWidening',
};
function countByType(selected, skipped) {
    const counts = {};
    const tally = (type, fields) => {
        const row = (counts[type] ??= {
            available: 0,
            selected: 0,
            skipped: 0,
            addedAsFailing: 0,
            addedForSafety: 0,
            addedByPolicy: 0,
            addedByWidening: 0,
        });
        for (const field of fields)
            if (field)
                row[field]++;
    };
    for (const { type, reasons } of selected)
        tally(type, ['available', 'selected', reasons[0] && ADDITIONS[reasons[0].code]]);
    for (const { type } of skipped)
        tally(type, ['available', 'skipped']);
    return counts;
}
/** A plan's counts, tests first. */
function countRows(plan) {
    return _input_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TYPES */ .Tv.flatMap((type) => {
        const counts = plan.counts[type];
        return counts ? [{ type, ...counts }] : [];
    });
}


/***/ }),

/***/ 5994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ ReverseGraph),
/* harmony export */   a: () => (/* binding */ holdsIn)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(229);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8204);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3930);



function holdsIn(edge, phase) {
    return phase === undefined || edge.phase === undefined || edge.phase === phase;
}
/** Whether a change, `distance` steps before the edge's target, passes over the edge. */
function carries(edge, distance, phase) {
    return holdsIn(edge, phase) && (distance === 0 || !edge.direct);
}
/** The input's graph, turned around to answer "what depends on this?". */
class ReverseGraph {
    nodes = new Map();
    dependents = new Map();
    areasAt;
    constructor(nodes) {
        for (const node of nodes) {
            this.nodes.set(node.id, node);
            for (const edge of node.uses)
                (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .append */ .BC)(this.dependents, edge.to, { id: node.id, edge });
        }
        this.areasAt = (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .indexByGlobs */ .B6)(nodes.filter(({ paths }) => paths), ({ paths }) => paths ?? []);
    }
    accountsFor(path) {
        const node = this.nodes.get(path);
        return [...(node ? [node] : []), ...this.areasAt(path)].some(({ accounts }) => accounts !== false);
    }
    /** Everything that depends on `paths`. Breadth first, so that each chain is a shortest one. */
    reach(paths, phase) {
        const reach = new Map();
        for (const path of paths)
            reach.set(path, { distance: 0 });
        for (const [id, { distance }] of reach) {
            for (const dependent of this.dependents.get(id) ?? []) {
                if (carries(dependent.edge, distance, phase) && !reach.has(dependent.id)) {
                    reach.set(dependent.id, { distance: distance + 1, edge: dependent.edge });
                }
            }
            if (!(0,_input_js__WEBPACK_IMPORTED_MODULE_2__/* .isFileNode */ .hJ)(id))
                continue;
            for (const area of this.areasAt(id)) {
                if (!reach.has(area.id))
                    reach.set(area.id, { distance: distance + 1, edge: { to: id, kind: 'includes' } });
            }
        }
        return reach;
    }
    /** The steps from a starting path to the nearest node that `check` uses, if the walk came to one. */
    chainTo(check, reach) {
        let nearest;
        for (const edge of check.uses) {
            const distance = reach.get(edge.to)?.distance;
            if (distance === undefined || !carries(edge, distance, check.phase))
                continue;
            if (!nearest || distance < nearest.distance)
                nearest = { id: edge.to, distance };
        }
        if (!nearest)
            return undefined;
        const steps = [];
        for (let id = nearest.id; id !== undefined;) {
            const edge = reach.get(id)?.edge;
            steps.push({ node: id, label: this.nodes.get(id)?.label, kind: edge?.kind, line: edge?.line });
            id = edge?.to;
        }
        return steps.reverse();
    }
}


/***/ }),

/***/ 3930:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ COMPLETENESS),
/* harmony export */   Tv: () => (/* binding */ CHECK_TYPES),
/* harmony export */   Zd: () => (/* binding */ INPUT_SCHEMA),
/* harmony export */   hJ: () => (/* binding */ isFileNode)
/* harmony export */ });
// The planner's one input. docs/formats.md describes it for authors of adapters.
const INPUT_SCHEMA = 'alibi.input/1';
const CHECK_TYPES = [
    'unit',
    'integration',
    'e2e',
    'lint',
    'typecheck',
    'build',
    'compiler',
    'schema',
    'migration',
    'api-contract',
    'security',
    'snapshot',
    'visual',
    'smoke',
    'release',
    'docs',
    'test-infrastructure',
    'other',
];
const COMPLETENESS = [
    'COMPLETE_FOR_CHECK',
    'COMPLETE_WITH_DECLARED_BOUNDARIES',
    'INCOMPLETE',
    'OPAQUE_BOUNDARY',
    'UNKNOWN',
];
function isFileNode(id) {
    return !id.startsWith('//');
}


/***/ }),

/***/ 3561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ normalize)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1549);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(229);


/** An empty optional list means the same as none, so it gets the same identity. */
function optionalSet(values) {
    return values?.length ? (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(values) : undefined;
}
function byId(items, normalizeItem = (item) => item) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedBy */ .VW)(items.map(normalizeItem), ({ id }) => id);
}
function compareEdges(a, b) {
    return ((0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.to, b.to) ||
        (a.line ?? Infinity) - (b.line ?? Infinity) ||
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.kind, b.kind) ||
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.phase ?? '', b.phase ?? '') ||
        Number(a.direct ?? -1) - Number(b.direct ?? -1));
}
function sortedGaps(gaps) {
    return gaps?.length ? (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedBy */ .VW)(gaps, _canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalJson */ .dj) : undefined;
}
/** The one spelling of an input. No list in an input has a meaningful order, so every one is sorted. */
function normalize(input) {
    const { change, graph, catalog, policy } = input;
    return {
        schema: input.schema,
        change: {
            ...change,
            paths: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedBy */ .VW)(change.paths, ({ path }) => path).map((changed) => ({
                ...changed,
                regions: changed.regions?.toSorted((a, b) => a.start - b.start || a.end - b.end),
                risk: optionalSet(changed.risk),
                owners: optionalSet(changed.owners),
            })),
        },
        providers: byId(input.providers),
        graph: {
            complete: graph.complete,
            gaps: sortedGaps(graph.gaps),
            nodes: byId(graph.nodes, (node) => ({
                id: node.id,
                label: node.label,
                paths: optionalSet(node.paths),
                accounts: node.accounts === false ? false : undefined,
                uses: node.uses.toSorted(compareEdges),
            })),
            components: byId(graph.components, (component) => ({
                ...component,
                paths: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(component.paths),
                risk: optionalSet(component.risk),
                declared: component.declared || undefined,
            })),
            boundaries: byId(graph.boundaries),
        },
        catalog: {
            complete: catalog.complete,
            gaps: sortedGaps(catalog.gaps),
            checks: byId(catalog.checks, (check) => ({
                ...check,
                tags: optionalSet(check.tags),
                uses: check.uses.toSorted(compareEdges),
            })),
        },
        assessments: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedBy */ .VW)(input.assessments, ({ check }) => check).map((assessment) => ({
            ...assessment,
            providers: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(assessment.providers),
            boundaries: optionalSet(assessment.boundaries),
        })),
        policy: {
            inert: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(policy.inert),
            rules: byId(policy.rules, ({ id, when, require, full, invalidate }) => ({
                id,
                when: {
                    paths: optionalSet(when.paths),
                    components: optionalSet(when.components),
                    risk: optionalSet(when.risk),
                    owners: optionalSet(when.owners),
                },
                require: optionalSet(require),
                full: full || undefined,
                invalidate: invalidate || undefined,
            })),
        },
        failing: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)(input.failing),
    };
}


/***/ }),

/***/ 3379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isSufficient),
/* harmony export */   G: () => (/* binding */ PLAN_SCHEMA)
/* harmony export */ });
const PLAN_SCHEMA = 'alibi.plan/1';
function isSufficient(state) {
    return state === 'SUFFICIENT_TARGETED' || state === 'SUFFICIENT_BROADENED';
}


/***/ }),

/***/ 2712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  _E: () => (/* binding */ PLANNER_VERSION),
  qT: () => (/* binding */ createPlan),
  LD: () => (/* binding */ decide)
});

// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __nccwpck_require__(1549);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __nccwpck_require__(229);
// EXTERNAL MODULE: ./.build/core/plan/components.js
var components = __nccwpck_require__(988);
// EXTERNAL MODULE: ./.build/core/errors.js
var errors = __nccwpck_require__(8005);
;// CONCATENATED MODULE: ./.build/core/plan/consistency.js

function fail(place, message) {
    throw new errors/* InvalidInputError */.oC(`${place}: ${message}`);
}
function distinct(place, ids) {
    const seen = new Set();
    ids.forEach((id, index) => {
        if (seen.has(id))
            fail(`${place}[${index}]`, `"${id}" appears twice. Give each entry once.`);
        seen.add(id);
    });
    return seen;
}
function refer(place, ids, known, list) {
    const unknown = ids?.find((id) => !known.has(id));
    if (unknown !== undefined)
        fail(place, `"${unknown}" is not in ${list}. Add it there, or drop the reference.`);
}
function idsOf(items) {
    return items.map(({ id }) => id);
}
/** Rejects duplicate ids, unknown references and claims that contradict each other. */
function checkConsistency(input) {
    const { change, graph, catalog, assessments, policy } = input;
    distinct('change.paths', change.paths.map(({ path }) => path));
    distinct('policy.rules', idsOf(policy.rules));
    const providers = distinct('providers', idsOf(input.providers));
    const nodes = distinct('graph.nodes', idsOf(graph.nodes));
    const components = distinct('graph.components', idsOf(graph.components));
    const boundaries = distinct('graph.boundaries', idsOf(graph.boundaries));
    const checks = distinct('catalog.checks', idsOf(catalog.checks));
    const assessed = distinct('assessments', assessments.map(({ check }) => check));
    const checkEdges = (place, users) => users.forEach(({ uses }, index) => {
        const dangling = uses.find(({ to }) => !nodes.has(to));
        if (dangling)
            refer(`${place}[${index}].uses`, [dangling.to], nodes, 'graph.nodes');
    });
    checkEdges('graph.nodes', graph.nodes);
    checkEdges('catalog.checks', catalog.checks);
    refer('failing', input.failing, checks, 'catalog.checks');
    refer('catalog.checks', [...checks], assessed, 'assessments');
    const open = new Set(idsOf(graph.boundaries.filter(({ state }) => state === 'open')));
    assessments.forEach((assessment, index) => {
        const place = `assessments[${index}]`;
        refer(`${place}.check`, [assessment.check], checks, 'catalog.checks');
        refer(`${place}.providers`, assessment.providers, providers, 'providers');
        refer(`${place}.boundaries`, assessment.boundaries, boundaries, 'graph.boundaries');
        if (!assessment.status.startsWith('COMPLETE'))
            return;
        if (assessment.providers.length === 0)
            fail(place, 'is complete but names no provider. Name its source.');
        if (assessment.boundaries?.some((id) => open.has(id)))
            fail(place, 'is complete but has an open boundary. Use OPAQUE_BOUNDARY.');
    });
    policy.rules.forEach((rule, index) => {
        const place = `policy.rules[${index}]`;
        refer(`${place}.when.components`, rule.when.components, components, 'graph.components');
        if (!rule.full && !rule.invalidate && !rule.require?.length)
            fail(place, 'does nothing. Give it require, full or invalidate.');
    });
    for (const [place, part] of [
        ['graph', graph],
        ['catalog', catalog],
    ]) {
        if (part.complete && part.gaps?.length)
            fail(place, 'is complete but has gaps. Set complete to false.');
    }
}

// EXTERNAL MODULE: ./.build/core/plan/counts.js
var counts = __nccwpck_require__(3000);
// EXTERNAL MODULE: ./.build/core/plan/graph.js
var plan_graph = __nccwpck_require__(5994);
// EXTERNAL MODULE: ./.build/core/plan/normalize.js
var normalize = __nccwpck_require__(3561);
// EXTERNAL MODULE: ./.build/core/plan/plan.js
var plan = __nccwpck_require__(3379);
// EXTERNAL MODULE: ./.build/core/plan/reasons.js
var plan_reasons = __nccwpck_require__(5875);
// EXTERNAL MODULE: ./.build/core/plan/rules.js
var plan_rules = __nccwpck_require__(7997);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __nccwpck_require__(8204);
;// CONCATENATED MODULE: ./.build/core/plan/widenings.js

function gapsOf(part, unnamed) {
    return part.complete ? [] : (part.gaps ?? [unnamed]);
}
function unknownImpact({ change, graph, policy }, reverse) {
    const isInert = (0,glob/* matcher */.jN)(policy.inert);
    const gaps = gapsOf(graph, { code: 'graph-incomplete', detail: 'The dependency graph is incomplete.' });
    const baseless = change.base === null && !gaps.some(({ code }) => code === 'no-base');
    return [
        ...(baseless ? [{ code: 'no-base', detail: 'There is no base to compare with.' }] : []),
        ...gaps,
        ...change.paths
            .filter(({ path }) => !reverse.accountsFor(path) && !isInert(path))
            .map(({ path }) => ({
            code: 'unaccounted-path',
            path,
            detail: `Nothing shows what depends on ${path}.`,
            fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if none does.',
        })),
    ];
}
function missingChecks({ catalog }, impacts, rules) {
    const tags = new Set(catalog.checks.flatMap((check) => check.tags ?? []));
    return [
        ...gapsOf(catalog, { code: 'catalog-incomplete', detail: 'The catalog of checks is incomplete.' }),
        ...impacts
            .filter(({ covered }) => !covered)
            .map(({ component }) => ({
            code: 'uncovered-component',
            detail: `The component ${component.id} is affected, and no check covers it.`,
            fix: 'Add a check whose `inputs` include its files, or list them under `policy.inert`.',
        })),
        ...rules.flatMap((rule) => (rule.require ?? [])
            .filter((tag) => !tags.has(tag))
            .map((tag) => ({
            code: 'missing-tag',
            detail: `The rule ${rule.id} requires the tag ${tag}, and no check has it.`,
            fix: `Add \`tags: [${tag}]\` to a check.`,
        }))),
    ];
}
/** Every cause for running everything, those that make even that insufficient first. */
function findWidenings(input, reverse, impacts, rules) {
    const insufficient = [
        ...missingChecks(input, impacts, rules),
        ...rules
            .filter(({ invalidate }) => invalidate)
            .map(({ id, detail }) => ({
            code: 'rule-invalidates',
            detail: `The rule ${id} says that no check is enough: ${detail}.`,
        })),
    ];
    const full = [
        ...rules
            .filter((rule) => rule.full)
            .map(({ id, detail }) => ({ code: 'rule-full', detail: `The rule ${id} asks for a full run: ${detail}.` })),
        ...unknownImpact(input, reverse),
    ];
    return [
        ...insufficient.map((gap) => ({ ...gap, effect: 'insufficient' })),
        ...full.map((gap) => ({ ...gap, effect: 'full' })),
    ];
}

;// CONCATENATED MODULE: ./.build/core/plan/planner.js











/** Raise it when the same input could get another selection. */
const PLANNER_VERSION = '1';
function stateOf(widenings, selected) {
    if (widenings.some(({ effect }) => effect === 'insufficient'))
        return 'INSUFFICIENT_EVIDENCE';
    if (widenings.length > 0)
        return 'FULL_VERIFICATION_REQUIRED';
    return selected.some(({ reasons }) => reasons[0]?.code === 'required')
        ? 'SUFFICIENT_BROADENED'
        : 'SUFFICIENT_TARGETED';
}
function circumstancesOf(input, graph, reachIn) {
    const assessments = new Map(input.assessments.map((assessment) => [assessment.check, assessment]));
    const boundaries = new Map(input.graph.boundaries.map((boundary) => [boundary.id, boundary]));
    const failing = new Set(input.failing);
    return input.catalog.checks.map((check) => {
        const assessment = assessments.get(check.id) ?? { check: check.id, status: 'UNKNOWN', providers: [] };
        return {
            check,
            assessment,
            boundaries: (assessment.boundaries ?? []).flatMap((id) => boundaries.get(id) ?? []),
            chain: graph.chainTo(check, reachIn(check.phase)),
            failing: failing.has(check.id),
        };
    });
}
/** For those who only count: the order of its lists, and so the choice among equal chains, follows the input's. */
function decide(input) {
    const { change, catalog, policy, providers } = input;
    const graph = new plan_graph/* ReverseGraph */.$(input.graph.nodes);
    const reaches = new Map();
    const reachIn = (phase) => (0,collections/* ensure */.D8)(reaches, phase, () => graph.reach(change.paths.map(({ path }) => path), phase));
    const impacts = (0,components/* componentImpacts */.X)(input, graph, reachIn());
    const rules = (0,plan_rules/* matchRules */.V)(policy.rules, change.paths, impacts.map(({ component }) => component));
    const widenings = findWidenings(input, graph, impacts, rules);
    const selected = [];
    const skipped = [];
    for (const circumstances of circumstancesOf(input, graph, reachIn)) {
        const { check: { id, suite, type, path }, assessment, chain, } = circumstances;
        const planned = { id, suite, type, path, completeness: assessment.status, boundaries: assessment.boundaries };
        const reasons = (0,plan_reasons/* selectionReasons */.E6)(circumstances, rules, widenings);
        if (reasons.length > 0)
            selected.push({ ...planned, reasons, chain });
        else
            skipped.push({
                ...planned,
                reasons: (0,plan_reasons/* skipReasons */.dh)(circumstances, change.paths.length),
                providers: assessment.providers,
            });
    }
    const cited = new Set(input.assessments.flatMap(({ boundaries }) => boundaries ?? []));
    return {
        schema: plan/* PLAN_SCHEMA */.G,
        state: stateOf(widenings, selected),
        plannerVersion: PLANNER_VERSION,
        change,
        providers,
        catalogComplete: catalog.complete,
        components: impacts.map(({ component, changed }) => ({ id: component.id, changed: changed.length > 0 })),
        rules,
        widenings,
        counts: (0,counts/* countByType */.J)(selected, skipped),
        selected,
        skipped,
        boundaries: input.graph.boundaries.filter(({ id }) => cited.has(id)),
    };
}
/** Decides which checks a change needs. Pure: equal input, in any order, gives equal bytes. */
function createPlan(givenInput) {
    checkConsistency(givenInput);
    const input = (0,normalize/* normalize */.S)(givenInput);
    const { schema, state, plannerVersion, ...decision } = decide(input);
    const identities = {
        change: (0,canonical/* identityOf */.cu)(input.change),
        input: (0,canonical/* identityOf */.cu)(input),
        catalog: (0,canonical/* identityOf */.cu)(input.catalog),
        policy: (0,canonical/* identityOf */.cu)(input.policy),
        providers: (0,canonical/* identityOf */.cu)(input.providers),
    };
    return (0,canonical/* sealed */.JW)({ schema, state, plannerVersion, identities, ...decision });
}


/***/ }),

/***/ 5875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ selectionReasons),
/* harmony export */   Ey: () => (/* binding */ describeStep),
/* harmony export */   dh: () => (/* binding */ skipReasons)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3265);

function describeStep(step) {
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(step.label ?? step.node, step.line);
}
/** "a → b:3 → c:1", with the middle of a long chain left out. */
function describeChain(chain) {
    const shown = chain.length > 6
        ? [...chain.slice(0, 3).map(describeStep), `(${chain.length - 5} more)`, ...chain.slice(-2).map(describeStep)]
        : chain.map(describeStep);
    return shown.join(' → ');
}
function describeBoundary({ path, line, detail }) {
    return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(path, line)} ${detail}`;
}
function impactReasons({ check, chain }) {
    if (!chain)
        return [];
    if (chain.length === 1 && chain[0]?.node === check.path)
        return [{ code: 'changed', detail: `${check.path} changed` }];
    return [{ code: 'reached', detail: chain.length === 1 ? `it uses ${describeChain(chain)}` : describeChain(chain) }];
}
function safetyReasons({ assessment, boundaries }) {
    switch (assessment.status) {
        case 'COMPLETE_FOR_CHECK':
        case 'COMPLETE_WITH_DECLARED_BOUNDARIES':
            return [];
        case 'OPAQUE_BOUNDARY': {
            const open = boundaries.filter(({ state }) => state === 'open').map(describeBoundary);
            const details = open.length > 0 ? open : ['it depends on something that cannot be traced'];
            return details.map((detail) => ({ code: 'open-boundary', detail }));
        }
        case 'INCOMPLETE':
            return [{ code: 'incomplete', detail: 'only some of its dependencies are known' }];
        case 'UNKNOWN':
            return [{ code: 'incomplete', detail: 'its dependencies are not known' }];
    }
}
/** Why the check must run; empty when it need not. */
function selectionReasons(circumstances, rules, widenings) {
    const reasons = impactReasons(circumstances);
    if (circumstances.failing)
        reasons.push({ code: 'failing', detail: 'it is failing now' });
    reasons.push(...safetyReasons(circumstances));
    for (const rule of rules) {
        const tags = rule.require?.filter((tag) => circumstances.check.tags?.includes(tag)) ?? [];
        if (tags.length > 0)
            reasons.push({ code: 'required', detail: `the rule ${rule.id} requires ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(tags)}: ${rule.detail}` });
    }
    const [first] = widenings;
    if (first) {
        const others = widenings.length > 1 ? ` (and ${widenings.length - 1} more)` : '';
        reasons.push({ code: 'full-run', detail: `${first.detail}${others}` });
    }
    return reasons;
}
/** The evidence for a skip, then each assumption that it rests on. */
function skipReasons({ assessment, boundaries }, changedPaths) {
    if (changedPaths === 0)
        return [{ code: 'no-change', detail: 'nothing changed' }];
    return [
        {
            code: 'not-reached',
            detail: `nothing that it depends on changed (evidence: ${assessment.providers.join(', ')})`,
        },
        ...boundaries.map((boundary) => ({
            code: boundary.state === 'declared' ? 'declared-boundary' : 'assumption',
            detail: describeBoundary(boundary),
        })),
    ];
}


/***/ }),

/***/ 7997:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ matchRules)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(229);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8204);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3265);



function matchRules(rules, changed, affected) {
    const paths = changed.map(({ path }) => path);
    const components = affected.map(({ id }) => id);
    const risks = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)([...changed, ...affected].flatMap(({ risk }) => risk ?? []));
    const owners = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sortedUnique */ .Z$)(changed.flatMap((path) => path.owners ?? []));
    return rules.flatMap(({ id, when, require, full, invalidate }) => {
        const wantedOwners = when.owners?.map((owner) => owner.toLowerCase());
        const dimensions = [
            { says: 'the change touches', hits: when.paths && paths.filter((0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(when.paths)) },
            { says: 'the change affects', hits: when.components?.filter((name) => components.includes(name)) },
            { says: 'the change carries the risk', hits: when.risk?.filter((risk) => risks.includes(risk)) },
            {
                says: 'changed files belong to',
                hits: wantedOwners && owners.filter((owner) => wantedOwners.includes(owner.toLowerCase())),
            },
        ].flatMap(({ says, hits }) => (hits ? [{ says, hits }] : []));
        if (dimensions.some(({ hits }) => hits.length === 0))
            return [];
        const detail = dimensions.map(({ says, hits }) => `${says} ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(hits)}`).join(', and ');
        return [{ id, detail: detail || 'it applies to every change', require, full, invalidate }];
    });
}


/***/ }),

/***/ 9175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ isMiss),
/* harmony export */   n: () => (/* binding */ OBSERVATION_SCHEMA)
/* harmony export */ });
const OBSERVATION_SCHEMA = 'alibi.observation/1';
function isMiss({ planned, relevance }) {
    return planned === 'skipped' && relevance.relevant;
}


/***/ }),

/***/ 5677:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   g7: () => (/* binding */ decodeText)
/* harmony export */ });
/** Text as editors save it: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
function decodeText(bytes) {
    const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
    return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}
/** The 1-based line at each offset. Quick when offsets are asked for in rising order. */
function lineCounter(text) {
    let line = 1;
    let lineStart = 0;
    return (offset) => {
        if (offset < lineStart)
            [line, lineStart] = [1, 0];
        for (let end = text.indexOf('\n', lineStart); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
            line++;
            lineStart = end + 1;
        }
        return line;
    };
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ }),

/***/ 3265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   ZA: () => (/* binding */ suggest),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   kp: () => (/* binding */ closest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1916);

function plural(count, noun) {
    return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
/** "a, b, c and 4 more". */
function listOf(items, most = 3) {
    const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}
function clip(text, most) {
    return text.length > most ? `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
}
/** Rounded up, so that no bound looks better than it is. */
function percent(share) {
    return `${Math.ceil(share * 1000 - 1e-6) / 10}%`;
}
function placeOf(path, line) {
    return line === undefined ? path : `${path}:${line}`;
}
/** The known word that `word` is most likely a slip for. */
function closest(word, known) {
    const ranked = known
        .map((candidate) => ({ candidate, edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), candidate.toLowerCase()) }))
        .sort((a, b) => a.edits - b.edits);
    const best = ranked[0];
    return best && best.edits <= Math.max(2, Math.floor(word.length / 3)) && best.edits < word.length
        ? best.candidate
        : undefined;
}
/** A sentence that offers the nearest known word, or else lists them. */
function suggest(word, known) {
    const nearest = closest(word, known);
    if (nearest !== undefined)
        return `Did you mean "${nearest}"?`;
    return known.length === 0 ? 'None is defined.' : `Use one of: ${known.slice(0, 20).join(', ')}.`;
}


/***/ }),

/***/ 1450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  I: () => (/* binding */ CI_PATHS),
  a: () => (/* binding */ assembleEvidence)
});

// EXTERNAL MODULE: ./.build/evidence/idle-entries.js
var idle_entries = __nccwpck_require__(9743);
// EXTERNAL MODULE: ./.build/config/config.js
var config_config = __nccwpck_require__(3071);
// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __nccwpck_require__(8204);
// EXTERNAL MODULE: ./.build/core/plan/input.js
var plan_input = __nccwpck_require__(3930);
// EXTERNAL MODULE: ./.build/evidence/assess.js
var assess = __nccwpck_require__(6790);
// EXTERNAL MODULE: ./.build/evidence/boundaries.js
var evidence_boundaries = __nccwpck_require__(2678);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var evidence_catalog = __nccwpck_require__(365);
// EXTERNAL MODULE: ./.build/evidence/declared.js
var declared = __nccwpck_require__(4070);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __nccwpck_require__(229);
// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __nccwpck_require__(6002);
;// CONCATENATED MODULE: ./.build/evidence/facts.js



/** The graph while providers build it. */
class Facts {
    boundaries = [];
    nodes = new Map();
    passiveEdges = new Set();
    parsed = new Set();
    supportFiles = new Set();
    explains = true;
    node(id) {
        return (0,collections/* ensure */.D8)(this.nodes, id, () => ({ id, accounts: false, uses: [] }));
    }
    /** All that `gather` says may add checks, and accounts for nothing. */
    async guessing(gather) {
        this.explains = false;
        await gather().finally(() => (this.explains = true));
    }
    /** A provider knows this file's part: it is source, whose users would show, or a manifest that it understands. */
    understand(path) {
        this.parsed.add(path);
        this.node(path).accounts ||= this.explains;
    }
    isUnderstood(path) {
        return this.parsed.has(path);
    }
    isAccounted(path) {
        return this.nodes.get(path)?.accounts === true;
    }
    /** Makes sure of the edge's target, for an edge that a check holds. */
    target(edge, { guess, passive } = {}) {
        const target = this.node(edge.to);
        if (!guess && (0,plan_input/* isFileNode */.hJ)(edge.to))
            target.accounts ||= this.explains;
        if (passive)
            this.passiveEdges.add(edge);
        return edge;
    }
    depend(from, edge, traits) {
        if (from === edge.to)
            return;
        const { uses } = this.node(from);
        const target = this.target(edge, traits);
        const last = uses.at(-1);
        const repeats = last?.to === edge.to &&
            last.kind === edge.kind &&
            last.phase === edge.phase &&
            last.direct === edge.direct &&
            this.isActive(last) === this.isActive(edge);
        if (!repeats)
            uses.push(target);
    }
    /** A node that is not a file. `fill` adds its edges, the first time that it is asked for. */
    group(name, label, fill) {
        const id = `//${name}`;
        if (!this.nodes.has(id)) {
            this.nodes.set(id, { id, label, uses: [] });
            fill?.(id);
        }
        return id;
    }
    /** A node that depends on every path that the globs match. */
    area(name, label, paths, { guess } = {}) {
        return this.group(name, label, (id) => Object.assign(this.node(id), { paths, accounts: !guess && this.explains }));
    }
    /** For test-side code that its name does not give away, such as a runner's setup file. */
    markTestSide(path) {
        this.supportFiles.add(path);
    }
    /** For product code that is a check as well, such as a module with examples in its documentation. */
    unmarkTestSide(path) {
        this.supportFiles.delete(path);
    }
    isTestSide(path) {
        return this.supportFiles.has(path) || (0,test_side/* isTestSide */.QO)(path);
    }
    /** For each node, the nodes that run or compile it. */
    activeDependents(holds) {
        const dependents = new Map();
        for (const { id, uses } of this.nodes.values()) {
            for (const edge of uses)
                if (holds(edge) && this.isActive(edge))
                    (0,collections/* append */.BC)(dependents, edge.to, id);
        }
        return dependents;
    }
    isActive(edge) {
        return !edge.direct && !this.passiveEdges.has(edge);
    }
    graphNodes() {
        return [...this.nodes.values()];
    }
}

;// CONCATENATED MODULE: ./.build/evidence/findings/index.js
/** What other tools found. It selects more checks, and can take none away. */
function otherTools(findings) {
    return {
        id: 'findings',
        version: '1',
        extend: async (gathered) => (await __nccwpck_require__.e(/* import() */ 975).then(__nccwpck_require__.bind(__nccwpck_require__, 8975))).applyFindings(gathered, findings),
    };
}

// EXTERNAL MODULE: ./.build/evidence/owners.js
var owners = __nccwpck_require__(6640);
// EXTERNAL MODULE: ./.build/evidence/providers.js + 26 modules
var evidence_providers = __nccwpck_require__(6040);
// EXTERNAL MODULE: ./.build/evidence/surveys.js
var evidence_surveys = __nccwpck_require__(7685);
;// CONCATENATED MODULE: ./.build/evidence/supplement.js

/** One that fails leaves a gap. */
function applySupplement(supplement, gathered) {
    return supplement.extend(gathered).catch((error) => ({ gaps: [(0,evidence_surveys/* providerFailure */.YG)(supplement, error)] }));
}

;// CONCATENATED MODULE: ./.build/evidence/symlinks.js
/** A symbolic link depends on what it points at, so a check that lists the link notices a change behind it. */
function linkSymlinks(facts, tree) {
    for (const link of tree.symlinks) {
        const destination = tree.follow(link);
        const targets = tree.has(destination.path) ? [destination.path] : tree.filesUnder(destination.path);
        for (const to of [...destination.links, ...targets])
            facts.depend(link, { to, kind: 'links to' }, { guess: true });
    }
}

;// CONCATENATED MODULE: ./.build/evidence/assemble.js















const CI_PATHS = [...config_config/* CONFIG_PATHS */.iE, '.github/workflows/**', '.github/actions/**'];
/** What defines the checks is never judged by them. */
const CI_RULE = { id: 'alibi:ci-definition', when: { paths: CI_PATHS }, full: true };
function changedPaths({ differences, base }, policy) {
    // From the base, so that a change cannot disown the files that it touches.
    const ownersOf = policy.rules.some(({ when }) => when.owners) ? (0,owners/* codeOwners */.e)(base()) : undefined;
    return differences.map(({ path, status }) => ({ path, status, owners: ownersOf?.(path) }));
}
/** Turns two trees and a config into the planner's input. A provider that fails leaves a gap, which widens the plan. */
async function assembleEvidence(request) {
    const { comparison, config, findings, providers = evidence_providers/* PROVIDERS */.x } = request;
    const policy = {
        inert: config.policy?.inert ?? config_config/* DEFAULT_INERT */.X3,
        rules: [...(config.policy?.rules ?? []), CI_RULE],
    };
    const surveys = await (0,evidence_surveys/* surveyAll */.Ak)(providers, comparison);
    const packages = surveys.done.flatMap(({ survey }) => survey.packages);
    const testFiles = surveys.done.flatMap(({ survey }) => survey.testFiles);
    const suites = config.checks ?? (0,evidence_surveys/* discoveredSuites */.g6)(surveys);
    const catalog = (0,evidence_catalog/* buildCatalog */.oY)(suites, config, comparison.head, { packages, testFiles });
    if (!config.checks)
        catalog.gaps.push(...(0,evidence_surveys/* discoveryGaps */.e0)(surveys));
    const facts = new Facts();
    const graphGaps = [...request.gaps, ...(config.checks ? surveys.failures : [])];
    for (const { file, check } of catalog.entries) {
        if (file !== undefined && check.phase !== 'static')
            facts.markTestSide(file);
    }
    for (const { provider, survey } of surveys.done) {
        await survey.collect(facts, catalog).catch((error) => graphGaps.push((0,evidence_surveys/* providerFailure */.YG)(provider, error)));
    }
    const declarations = { facts, config, tree: comparison.both, packages, isInert: (0,glob/* matcher */.jN)(policy.inert) };
    facts.area('ci', 'the definition of CI', CI_PATHS);
    linkSymlinks(facts, comparison.both);
    (0,declared/* linkChecks */.gl)(declarations, catalog);
    (0,declared/* linkComponents */.FW)(declarations);
    const boundaries = (0,evidence_boundaries/* settleBoundaries */.s)(declarations, policy.inert);
    const supplements = [...evidence_providers/* SUPPLEMENTS */.l, ...(findings ? [otherTools(findings)] : [])];
    const change = { base: request.base, head: request.head, paths: changedPaths(comparison, policy) };
    const components = (0,declared/* componentsOf */.ct)(declarations);
    // Made before the supplements run, so that none can bear on whether a check is complete.
    const assessments = (0,assess/* assess */.n)(facts, catalog, boundaries, comparison.head);
    const input = () => ({
        schema: plan_input/* INPUT_SCHEMA */.Zd,
        change,
        providers: [declared/* CONFIG_PROVIDER */.JY, ...providers, ...supplements].map(({ id, version }) => ({ id, version })),
        graph: {
            complete: graphGaps.length === 0,
            gaps: graphGaps,
            nodes: facts.graphNodes(),
            components,
            boundaries: boundaries.map(({ boundary }) => boundary),
        },
        catalog: {
            complete: catalog.gaps.length === 0,
            gaps: catalog.gaps,
            checks: catalog.entries.map(({ check }) => check),
        },
        assessments,
        policy,
        failing: [],
    });
    const warnings = (0,idle_entries/* idleEntries */.P)(config, comparison.both);
    for (const supplement of supplements) {
        const remarks = await applySupplement(supplement, { ...declarations, comparison, catalog, input });
        graphGaps.push(...remarks.gaps);
        warnings.push(...(remarks.warnings ?? []));
    }
    const depthOf = (0,evidence_catalog/* packageDepths */.xS)(packages);
    const homes = new Map(catalog.entries.map(({ check, unit, cwd }) => [
        check.id,
        { package: unit?.name, depth: unit?.package && depthOf(unit.package.folder), cwd },
    ]));
    return { input: input(), suites, homes, warnings };
}


/***/ }),

/***/ 6790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ CITED),
/* harmony export */   n: () => (/* binding */ assess)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(229);
/* harmony import */ var _core_plan_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5994);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(365);
/* harmony import */ var _declared_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4070);




/** How many boundaries of each sort an assessment cites. One example states an assumption. */
const CITED = { open: 3, declared: 3, code: 1, data: 1 };
/** For each node, the nearest few of `boundaries` in the code that it runs. The cap keeps this linear. */
function spread(boundaries, dependents) {
    const nearest = new Map();
    const queue = boundaries.map((settled) => [settled.boundary.path, settled]);
    for (const [id, settled] of queue) {
        const known = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ensure */ .D8)(nearest, id, () => []);
        if (known.length >= CITED[settled.sort] || known.includes(settled))
            continue;
        known.push(settled);
        for (const dependent of dependents.get(id) ?? [])
            queue.push([dependent, settled]);
    }
    return nearest;
}
function statusOf({ providers }, cited) {
    if (providers.size === 0)
        return 'UNKNOWN';
    if (cited.some(({ sort }) => sort === 'open'))
        return 'OPAQUE_BOUNDARY';
    return cited.length > 0 || providers.has(_declared_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_PROVIDER */ .JY.id)
        ? 'COMPLETE_WITH_DECLARED_BOUNDARIES'
        : 'COMPLETE_FOR_CHECK';
}
/** Says of each check whether all of its dependencies are known. */
function assess(facts, catalog, boundaries, tree) {
    const byPhase = new Map();
    const spreadIn = (phase) => {
        const relevant = boundaries.filter((settled) => (0,_core_plan_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsIn */ .a)(settled, phase));
        if (relevant.length === 0)
            return [];
        const dependents = facts.activeDependents((edge) => (0,_core_plan_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsIn */ .a)(edge, phase));
        return [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(relevant, ({ sort }) => sort).values()].map((alike) => spread(alike, dependents));
    };
    return catalog.entries.map((entry) => {
        const { check, unit } = entry;
        const starts = [
            ...check.uses.filter((edge) => (0,_core_plan_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsIn */ .a)(edge, check.phase) && facts.isActive(edge)).map(({ to }) => to),
            ...(unit && (0,_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .runsTests */ .Ev)(check) ? (0,_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .filesMatching */ .NP)(tree, unit.paths) : []),
        ];
        const cited = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ensure */ .D8)(byPhase, check.phase, () => spreadIn(check.phase)).flatMap((nearest) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(starts.flatMap((id) => nearest.get(id) ?? [])).filter(({ sort }, index) => index < CITED[sort]));
        return {
            check: check.id,
            status: statusOf(entry, cited),
            providers: [...entry.providers],
            boundaries: cited.map(({ boundary }) => boundary.id),
        };
    });
}


/***/ }),

/***/ 2678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ ASSUMED_EDGE),
/* harmony export */   s: () => (/* binding */ settleBoundaries)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(2720);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3265);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(365);
/* harmony import */ var _data_files_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9146);
/* harmony import */ var _declared_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4070);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(5905);
/* harmony import */ var _test_side_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(6002);
// Settles the boundaries that providers could not narrow: declared, open, or given an assumed reach.









/** The kind of the edge from a boundary to its assumed reach. */
const ASSUMED_EDGE = 'may reach';
function productFiles({ facts, tree, isInert }, inert) {
    return facts.group('product', 'any product file', (id) => {
        // Code that may load anything is already linked to the installed packages that these files lock.
        const compared = tree.paths.filter((path) => /(^|\/)(uv|poetry|pdm)\.lock$/.test(path) && facts.isUnderstood(path));
        const globs = ['**', ...(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)([..._test_side_js__WEBPACK_IMPORTED_MODULE_6__/* .TEST_SIDE_GLOBS */ .TN, ...(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(inert), ...compared.map(_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)])];
        facts.depend(id, { to: facts.area('product/all', 'the product files', globs, { guess: true }), kind: 'includes' }, { passive: true });
        // Globs cannot put back what a `!` entry takes out of the inert paths.
        const restored = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .filesMatching */ .NP)(tree, (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(inert)).filter((path) => !isInert(path) && !(0,_test_side_js__WEBPACK_IMPORTED_MODULE_6__/* .isTestSide */ .QO)(path));
        for (const to of restored)
            facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}
function dataFiles({ facts, tree, packages, isInert }, reader) {
    const ecosystem = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_5__/* .ecosystemOfSource */ .N7)(reader);
    const rootOf = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .packageFinder */ .T)(packages, ecosystem);
    const root = rootOf(reader);
    const [top = ''] = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .relativePath */ .iZ)(root, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(reader)).split('/');
    const sourceFolder = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .inFolder */ ._z)(root, top);
    const isBesideSource = (path) => top === '' ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path) === root : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(sourceFolder, path);
    return facts.group(`data/${ecosystem}/${sourceFolder}`, `the data files of ${root || 'the root package'}`, (id) => {
        const mayBeData = (0,_data_files_js__WEBPACK_IMPORTED_MODULE_3__/* .dataTest */ .h)(facts, packages, ecosystem);
        for (const to of tree.filesUnder(root)) {
            const isCode = facts.isUnderstood(to) && !mayBeData(to, isBesideSource(to) ? sourceFolder : root);
            const isData = !isCode && !facts.isTestSide(to) && (!isInert(to) || isBesideSource(to));
            if (isData && rootOf(to) === root)
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        }
    });
}
function assume(declarations, found, inert) {
    const { path, line, phase, reach } = found;
    const to = reach === 'code' ? productFiles(declarations, inert) : dataFiles(declarations, path);
    declarations.facts.depend(path, { to, kind: ASSUMED_EDGE, line, phase }, { passive: true });
    const extent = reach === 'code' ? 'product files' : "its package's data files";
    return `${found.detail}; assumed to reach only ${extent} and paths that the test names`;
}
function applyEntries({ facts, config, tree }) {
    return (config.boundaries ?? []).flatMap(({ in: glob, reaches, why }, index) => {
        const areas = (0,_declared_js__WEBPACK_IMPORTED_MODULE_4__/* .declaredAreas */ .hD)(facts, `boundary/${index}`, reaches);
        return (0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .filesMatching */ .NP)(tree, [glob]).map((path) => {
            for (const to of areas)
                facts.depend(path, { to, kind: 'is declared to reach', phase: 'runtime' }, { passive: true });
            const detail = `is declared to reach ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(reaches) || 'nothing more'}: ${why}`;
            return {
                sort: 'declared',
                boundary: { id: `${path} declared ${index + 1}`, path, kind: 'declared', state: 'declared', detail },
            };
        });
    });
}
function settleBoundaries(declarations, inert) {
    const { facts } = declarations;
    const declared = applyEntries(declarations);
    const closed = new Set(declared.map(({ boundary }) => boundary.path));
    const byId = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(facts.boundaries.filter(({ path }) => !closed.has(path)), ({ path, line, kind }) => `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(path, line)} ${kind}`);
    const found = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .sortedBy */ .VW)(byId, ([id]) => id).flatMap(([id, alike]) => {
        const widest = alike.find(({ reach }) => reach === 'code') ?? alike.find(({ assumes }) => !assumes) ?? alike[0];
        if (!widest)
            return [];
        const { path, line, kind, phase } = widest;
        if (widest.assumes) {
            const detail = `${widest.detail}; assumed to ${widest.assumes}`;
            return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
        }
        if (facts.isTestSide(path))
            return [{ sort: 'open', phase, boundary: { id, path, line, kind, state: 'open', detail: widest.detail } }];
        const detail = assume(declarations, widest, inert);
        return [{ sort: widest.reach, phase, boundary: { id, path, line, kind, state: 'assumed', detail } }];
    });
    return [...declared, ...found];
}


/***/ }),

/***/ 365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ runsTests),
/* harmony export */   Gh: () => (/* binding */ ecosystemsInUse),
/* harmony export */   Hs: () => (/* binding */ declaredSources),
/* harmony export */   L6: () => (/* binding */ ecosystemsOfCheck),
/* harmony export */   NP: () => (/* binding */ filesMatching),
/* harmony export */   T: () => (/* binding */ packageFinder),
/* harmony export */   j8: () => (/* binding */ filesOfSuite),
/* harmony export */   oC: () => (/* binding */ packageGlobs),
/* harmony export */   oY: () => (/* binding */ buildCatalog),
/* harmony export */   xS: () => (/* binding */ packageDepths)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3071);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(229);
/* harmony import */ var _core_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4733);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(2720);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5905);






/** Checks of these types read code and do not run it. */
const STATIC_TYPES = ['lint', 'typecheck'];
const NOT_TESTS = [...STATIC_TYPES, 'build', 'compiler', 'docs', 'release'];
function runsTests({ type }) {
    return !NOT_TESTS.includes(type);
}
function packageGlobs(folder) {
    return [(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .globIn */ .wh)(folder, '**')];
}
/**
 * Finds the folder of the nearest package above a file; the root when there is none. With no `ecosystem`, only
 * packages that own their whole folder count, if there are any.
 */
function packageFinder(packages, ecosystem) {
    const candidates = packages.filter((found) => (ecosystem ? found.ecosystem === ecosystem : !found.sources));
    const folders = new Set((ecosystem || candidates.length > 0 ? candidates : packages).map(({ folder }) => folder));
    return (path) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path)).find((folder) => folders.has(folder)) ?? '';
}
/** Finds the length of the longest chain of packages that one needs. A cycle ends the chain. */
function packageDepths(packages) {
    const byFolder = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(packages, ({ folder }) => folder);
    const depths = new Map();
    const depthOf = (folder) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(depths, folder, () => {
        depths.set(folder, 0);
        const needs = (byFolder.get(folder) ?? []).flatMap((found) => found.needs);
        return Math.max(0, ...needs.map((need) => depthOf(need) + 1));
    });
    return depthOf;
}
function filesMatching(tree, globs) {
    const roots = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .positiveGlobs */ .JW)(globs).map(_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .fixedPartOf */ .Xd));
    const candidates = roots.includes('')
        ? tree.paths
        : (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(roots.flatMap((root) => (tree.has(root) ? [root] : tree.filesUnder(root))));
    return candidates.filter((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(globs));
}
function filesOfSuite(tree, { files = [], exclude = [] }) {
    return filesMatching(tree, [...files, ...(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .negate */ .ze)(exclude)]).filter((path) => tree.entry(path)?.kind !== 'submodule');
}
function unitsOf(suite, config, packages) {
    if (suite.each === 'component') {
        return Object.entries(config.components ?? {})
            .filter(([name]) => suite.only?.includes(name) ?? true)
            .map(([name, { paths }]) => ({ name, paths }));
    }
    const ecosystem = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSuite */ .qD)(suite, packages);
    return packages
        .filter((found) => found.ecosystem === ecosystem)
        .filter(({ folder, listed }) => suite.only?.includes(folder || '.') ?? listed)
        .map((found) => ({ name: found.name, paths: found.sources ?? packageGlobs(found.folder), package: found }));
}
function entriesOf(name, suite, tree, units) {
    const tags = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...(suite.tags ?? []), name, suite.type]);
    const phase = STATIC_TYPES.includes(suite.type) ? 'static' : undefined;
    const entry = (key, path) => ({
        check: {
            id: key === undefined ? name : `${name}:${key}`,
            suite: name,
            type: suite.type,
            path,
            tags,
            phase,
            uses: [],
        },
        suite,
        providers: new Set(),
    });
    if (suite.files)
        return filesOfSuite(tree, suite).map((file) => ({ ...entry(file, file), file }));
    if (!suite.each)
        return [entry()];
    return units.map((unit) => {
        const folder = (unit.package?.folder ?? (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .fixedPartOf */ .Xd)((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .positiveGlobs */ .JW)(unit.paths)[0] ?? '')) || '.';
        return { ...entry(unit.package ? folder : unit.name, folder), unit };
    });
}
/** Test-like files that no suite runs, and that none leaves out on purpose. */
function orphanTests(testFiles, suites, entries) {
    const owned = new Set(entries.filter(({ check }) => runsTests(check) || check.type === 'typecheck').map(({ file }) => file));
    const testSuites = suites.filter(runsTests);
    const claims = [
        ...testSuites.map(({ exclude = [] }) => exclude),
        ...testSuites.map(({ files = [] }) => (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .negatedGlobs */ .QL)(files)),
        // A suite that is one check runs the tests among its inputs; with no inputs it always runs.
        ...testSuites.filter(({ files, each }) => !files && !each).map(({ inputs = ['**'] }) => inputs),
        entries.filter(({ check }) => runsTests(check)).flatMap(({ unit }) => (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .positiveGlobs */ .JW)(unit?.paths ?? [])),
    ].map(_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN);
    return testFiles.filter((path) => !owned.has(path) && !claims.some((claim) => claim(path)));
}
/**
 * The ecosystems that a config's suites have to do with, by their commands, packages or files. JavaScript always
 * counts, since its provider also reads the commands of the others.
 */
function ecosystemsInUse(config, tree, packages) {
    if (!config.checks)
        return new Set(_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ);
    return new Set(['javascript', ...ecosystemsOfSuites(Object.values(config.checks), config, tree, packages)]);
}
/**
 * A stray script of another language may be anyone's input, so that being source does not explain it. That goes for
 * JavaScript too, where it has neither a package nor a test and another language has.
 */
function checkedEcosystems(suites, config, tree, packages) {
    const own = suites.filter((suite) => runsTests(suite) || suite.each === 'package');
    const checked = new Set(ecosystemsOfSuites(own, config, tree, packages));
    const hasPackage = packages.some(({ ecosystem }) => ecosystem === 'javascript');
    return checked.size === 0 || hasPackage ? checked.add('javascript') : checked;
}
/** The code that a check's suite declares for it. */
function declaredSources({ suite, unit }, tree) {
    return [[...(suite.inputs ?? []), ...(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .negate */ .ze)(suite.exclude ?? [])], unit?.paths ?? []]
        .flatMap((globs) => filesMatching(tree, globs.filter((glob) => !(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .isCatchAll */ .HE)(glob))))
        .filter(_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7);
}
/** The languages of the code that a check runs. */
function ecosystemsOfCheck(entry, tree) {
    const own = entry.file === undefined ? entry.unit?.package?.ecosystem : (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7)(entry.file);
    if (own !== undefined)
        return [own];
    const named = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemsOfCommand */ .WZ)(entry.suite);
    if (named.length > 0 || entry.file !== undefined)
        return named;
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(declaredSources(entry, tree).flatMap((path) => (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7)(path) ?? []));
}
function ecosystemsOfSuites(suites, config, tree, packages) {
    const ofSuite = (suite) => {
        const components = suite.each === 'component' ? unitsOf(suite, config, packages) : [];
        const lists = [suite.files ?? [], suite.inputs ?? [], ...components.map(({ paths }) => paths)];
        const files = lists.flatMap((globs) => filesMatching(tree, globs.filter((glob) => !(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .isCatchAll */ .HE)(glob))));
        return [
            ...(suite.each === 'package' ? [(0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSuite */ .qD)(suite, packages)] : (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemsOfCommand */ .WZ)(suite)),
            ...files.map(_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7),
        ];
    };
    const used = new Set(suites.flatMap(ofSuite));
    return _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.filter((ecosystem) => used.has(ecosystem));
}
/** The test files of the ecosystems that the config means to test. */
function expectedTests(testFiles, config, tree, packages) {
    // Inputs do not count: a browser test may list a server's code, and not run that server's own tests.
    const testSuites = Object.entries(config.checks ?? {})
        .filter(([, suite]) => runsTests(suite))
        .map(([name, suite]) => [name, { ...suite, inputs: undefined }]);
    const tested = ecosystemsInUse({ ...config, checks: config.checks && Object.fromEntries(testSuites) }, tree, packages);
    return testFiles.filter((path) => tested.has((0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7)(path) ?? 'javascript'));
}
/** Expands suites into checks, and names what the catalog lacks. */
function buildCatalog(suites, config, tree, known) {
    const gaps = [];
    const entries = Object.entries(suites).flatMap(([name, suite]) => {
        const units = suite.each ? unitsOf(suite, config, known.packages) : [];
        const strays = suite.each === 'package'
            ? (suite.only ?? []).filter((folder) => !units.some((unit) => (unit.package?.folder || '.') === folder))
            : [];
        for (const folder of strays) {
            gaps.push({
                code: 'unknown-package',
                detail: `The suite ${name} lists ${folder}, which is no package.`,
                fix: 'Correct its `only`.',
            });
        }
        return entriesOf(name, suite, tree, units);
    });
    const finders = new Map();
    const packageOf = (file) => {
        const ecosystem = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7)(file);
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(finders, ecosystem, () => packageFinder(known.packages, ecosystem))(file);
    };
    for (const entry of entries) {
        if (entry.suite.cwd === _core_dispatch_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .EACH_PACKAGE_FOLDER */ .Yb)
            entry.cwd = entry.file === undefined ? entry.check.path : packageOf(entry.file) || '.';
    }
    if (Object.keys(suites).length === 0) {
        gaps.push({
            code: 'no-checks',
            detail: 'No checks were found.',
            fix: 'Declare them under `checks` in .github/alibi.yml.',
        });
    }
    for (const path of orphanTests(expectedTests(known.testFiles, config, tree, known.packages), Object.values(suites), entries)) {
        gaps.push({
            code: 'unowned-test',
            path,
            detail: `${path} looks like a test, and no suite runs it.`,
            fix: "Add it to a suite's `files` or `exclude`.",
        });
    }
    const checked = checkedEcosystems(Object.values(suites), config, tree, known.packages);
    const ecosystems = ecosystemsInUse(config, tree, known.packages);
    // Another language's project may hold large bundles for its web site, which no discovered check runs.
    if (!config.checks && !checked.has('javascript'))
        ecosystems.delete('javascript');
    return {
        entries,
        gaps,
        ecosystems,
        checked,
        packages: known.packages.filter(({ ecosystem }) => ecosystem && checked.has(ecosystem)),
    };
}


/***/ }),

/***/ 9883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Jy: () => (/* binding */ looseData),
/* harmony export */   dO: () => (/* binding */ NOTHING_FOUND),
/* harmony export */   dl: () => (/* binding */ filesWithin),
/* harmony export */   gl: () => (/* binding */ linkChecks)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2720);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(365);
/* harmony import */ var _data_files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9146);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5905);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(414);






const NOTHING_FOUND = {
    packages: [],
    suites: {},
    suiteGaps: [],
    testFiles: [],
    setupSteps: () => [],
    collect: async () => { },
};
function linkChecks(facts, catalog, tree, { ecosystem, plainCommand, testsOf }) {
    const packageOf = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .packageFinder */ .T)(catalog.packages, ecosystem);
    for (const entry of catalog.entries) {
        const { check, suite, file, unit, providers } = entry;
        if (unit?.package?.ecosystem === ecosystem) {
            check.uses.push({ to: testsOf(unit.package.folder), kind: 'tests' });
            if (plainCommand.test(suite.run ?? ''))
                providers.add(ecosystem);
        }
        else if (file !== undefined && (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfSource */ .N7)(file) === ecosystem && facts.isUnderstood(file)) {
            providers.add(ecosystem);
        }
        else if (file === undefined && (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .runsTests */ .Ev)(check) && (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemsOfCheck */ .L6)(entry, tree).includes(ecosystem)) {
            // One command for many packages needs their test data and test dependencies too, which no source leads to.
            const sources = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .declaredSources */ .Hs)(entry, tree).filter((path) => (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfSource */ .N7)(path) === ecosystem);
            for (const folder of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(sources.map(packageOf)))
                check.uses.push(facts.target({ to: testsOf(folder), kind: 'tests' }, { passive: true }));
        }
    }
}
/** The files under a folder, without those in the folders for which `isApart` holds. */
function filesWithin(tree, folder, isApart) {
    const files = [];
    const folders = new Set([folder]);
    for (const current of folders) {
        for (const child of tree.children(current)) {
            if (tree.has(child))
                files.push(child);
            if (tree.isFolder(child) && !isApart(child))
                folders.add(child);
        }
    }
    return files;
}
/** Prose in such a folder is what a test expects. */
const EXPECTATIONS = /(golden|snap|fixture|expect|test)[^/]*\//i;
/** Files that a library may read by a convention of its own: neither prose, nor code that a provider traces. */
function looseData(facts, { packages }, reader) {
    const isData = (0,_data_files_js__WEBPACK_IMPORTED_MODULE_1__/* .dataTest */ .h)(facts, packages, reader);
    return (path, folder) => (!(0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .isProse */ .y6)(path) || EXPECTATIONS.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .relativePath */ .iZ)(folder, path))) && isData(path, folder);
}


/***/ }),

/***/ 106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ FROM_ENVIRONMENT),
/* harmony export */   BH: () => (/* binding */ climbs),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Ln: () => (/* binding */ readClues),
/* harmony export */   MG: () => (/* binding */ hasKnownStart),
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   Sp: () => (/* binding */ asksForRoot),
/* harmony export */   ov: () => (/* binding */ OUTSIDE),
/* harmony export */   qE: () => (/* binding */ isKnown)
/* harmony export */ });
// What code says about files and programs, beside its imports. A path is text in which marks stand for unknown parts.
const UNKNOWN = '\u0001';
/** A temporary or home folder, or the running program itself. */
const OUTSIDE = '\u0002';
const FROM_ENVIRONMENT = '\u0003';
const LONGEST_PATH = 300;
function isKnown(text) {
    return ![UNKNOWN, OUTSIDE, FROM_ENVIRONMENT].some((mark) => text.includes(mark));
}
function hasKnownStart(text) {
    return !text.startsWith(UNKNOWN) && !text.startsWith(FROM_ENVIRONMENT);
}
function climbs(text) {
    return /(^|\/)\.\.(\/|$)/.test(text);
}
function bounded(text) {
    return text.length > LONGEST_PATH ? text.slice(0, LONGEST_PATH) + UNKNOWN : text;
}
function readClues(text, line) {
    const path = { kind: 'path', text, line, isSure: true };
    return hasKnownStart(text) ? [path] : [path, { kind: 'read', text, line }];
}
/** Strings by which code asks a tool or CI where the repository is. */
function asksForRoot(text) {
    return ['--show-toplevel', 'GOMOD', 'GITHUB_WORKSPACE', 'CARGO_WORKSPACE_DIR', 'locate-project'].includes(text);
}


/***/ }),

/***/ 414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ Places),
/* harmony export */   W5: () => (/* binding */ textBehind),
/* harmony export */   y6: () => (/* binding */ isProse),
/* harmony export */   zr: () => (/* binding */ scanner)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3071);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(2720);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(5677);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5905);
/* harmony import */ var _test_side_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6002);
/* harmony import */ var _clues_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(106);
// From a path in code to the repository's files that it may mean.








const isProse = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(_config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_INERT */ .X3);
const WILD = new RegExp(`[${_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV}${_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTSIDE */ .ov}${_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .FROM_ENVIRONMENT */ .$c}*?[{%$]|\\.\\.\\.`);
const UNKNOWN_START = new RegExp(`^(([${_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .UNKNOWN */ .HV}${_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .FROM_ENVIRONMENT */ .$c}]|%[sv])+/*)+`);
/** The text of a file, through any symbolic link. Empty for a link that leads nowhere. */
function textBehind(tree, path) {
    const target = tree.follow(path).path;
    return tree.isFile(target) ? tree.text(target) : '';
}
/** Makes a reader of `textBehind` that scans each blob once, however many commits are planned. */
function scanner(scan) {
    const read = (path, bytes) => scan((0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(bytes), path);
    return (tree, path) => (tree.isFile(path) ? tree.derive(path, read) : scan(textBehind(tree, path), path));
}
class Places {
    facts;
    tree;
    holdsCode = new Map();
    constructor(facts, tree) {
        this.facts = facts;
        this.tree = tree;
    }
    /** The tracked files and folders that a path means from `folder`. An unknown part stays within its folder. */
    find(folder, written) {
        const text = written.replace(UNKNOWN_START, '').replace(/\\+/g, '/');
        const cut = text.search(WILD);
        if (text === '' || (cut === 0 && text[0] !== '*') || text.startsWith('/') || text.includes('\n'))
            return [];
        const fixed = cut < 0 ? text : text.slice(0, cut);
        const start = cut < 0 || /(^|\/)\.\.?$/.test(fixed) ? '' : fixed.slice(fixed.lastIndexOf('/') + 1);
        const base = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)(folder, fixed.slice(0, fixed.length - start.length));
        if (base === undefined)
            return [];
        const { path, links } = this.tree.follow(base);
        if (this.tree.has(path))
            return [...links, path];
        if (!this.tree.isFolder(path))
            return [];
        const ending = /^\*([\w.-]*)$/.exec(text.slice(fixed.length))?.[1];
        if (start === '' && ending === undefined)
            return [...links, path];
        return [
            ...links,
            ...this.tree.children(path).filter((child) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(child).startsWith(start) && child.endsWith(ending ?? '')),
        ];
    }
    /** Makes a node depend on a file, or on all that a folder holds. */
    depend(from, place, { line, explains }) {
        const guess = !explains;
        const to = this.tree.has(place)
            ? place
            : this.facts.area(`named${guess ? '-guess' : ''}/${place}`, place || 'any file', [(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globIn */ .wh)(place, '**')], {
                guess,
            });
        this.facts.depend(from, { to, kind: 'names', line }, { guess, passive: true });
    }
    /** Links what a mention names from `folder`, and says whether it is a path to anything. */
    link(from, folder, mention) {
        const isFound = this.linkPath(from, folder, mention);
        // A path may stand in a flag, a command line or a URL.
        const pieces = mention.text.split(/[\s=,]+|:\/\//);
        for (const text of pieces.length > 1 ? pieces : [])
            if ((0,_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .climbs */ .BH)(text) && /\w/.test(text))
                this.linkPath(from, folder, { ...mention, text, explains: false });
        return isFound;
    }
    linkPath(from, folder, mention) {
        const { text, line, isSure } = mention;
        const isPath = isSure || (0,_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .climbs */ .BH)(text);
        const isWhole = !WILD.test(text.replace(UNKNOWN_START, ''));
        const places = this.find(folder, text).filter((place) => {
            if (isPath)
                return true;
            if (!isWhole && !/\/|^\*\.\w/.test(text))
                return false;
            if (this.tree.has(place))
                return true;
            // A word such as "api" is seldom meant as the folder of code that has its name.
            return place !== folder && (text.includes('/') || (0,_test_side_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixture */ .AQ)(`${place}/`) || !this.hasCode(place));
        });
        for (const place of places) {
            const isNarrow = !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(place, folder) && (isWhole || (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(place) !== folder || !this.tree.has(place));
            this.depend(from, place, { line, explains: mention.explains && isNarrow });
        }
        return places.length > 0;
    }
    hasCode(folder) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .ensure */ .D8)(this.holdsCode, folder, () => this.tree.filesUnder(folder).some(_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfSource */ .N7));
    }
}


/***/ }),

/***/ 9146:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ dataTest)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2720);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5905);


const TEMPLATE = /(^|\/)(templates?|tm?pl|generators?|blueprints?|scaffolds?|stubs|snippets)\//;
/** Another language's source is data, unless a package of its own holds it that does not lie above the folder. */
function dataTest(facts, packages, reader) {
    const roots = new Set(packages.map(({ ecosystem, folder }) => `${ecosystem}/${folder}`));
    return (path, folder) => {
        const language = (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemOfSource */ .N7)(path);
        if (language === undefined || language === reader)
            return !facts.isUnderstood(path);
        const isHeld = (above) => roots.has(`${language}/${above}`) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, above);
        return TEMPLATE.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativePath */ .iZ)(folder, path)) || !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)).some(isHeld);
    };
}


/***/ }),

/***/ 4070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ linkComponents),
/* harmony export */   JY: () => (/* binding */ CONFIG_PROVIDER),
/* harmony export */   ct: () => (/* binding */ componentsOf),
/* harmony export */   gl: () => (/* binding */ linkChecks),
/* harmony export */   hD: () => (/* binding */ declaredAreas)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(2720);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3265);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(365);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5905);






const CONFIG_PROVIDER = { id: 'config', version: '1' };
/** Areas for globs that the user wrote. A catch-all goes in one of its own, since it explains no change. */
function declaredAreas(facts, name, globs, folder = '') {
    const exclusions = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .negatedGlobs */ .QL)(globs));
    return [false, true].flatMap((catchAll) => {
        const part = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(globs).filter((glob) => (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .isCatchAll */ .HE)(glob, folder) === catchAll);
        return part.length === 0
            ? []
            : [facts.area(`${name}${catchAll ? '/any' : ''}`, (0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(part), [...part, ...exclusions], { guess: catchAll })];
    });
}
/** The files that lie directly in the folders above a package, where shared tool settings live. */
function surroundings({ facts, tree, isInert }, folder, { sources, ecosystem }) {
    return facts.group(`surroundings/${ecosystem}/${folder}`, `the files in ${folder || 'the root folder'}`, (id) => {
        // A provider that traces the package has already linked the code and manifests that matter to it.
        const isLinked = (path) => facts.isUnderstood(path) && (sources !== undefined || (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .isTracedToCommands */ .vz)(path));
        for (const to of tree.filesIn(folder))
            if (!isInert(to) && !isLinked(to))
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
    });
}
function packageDependency(declarations, folder, ecosystem) {
    const { facts, packages, tree, isInert } = declarations;
    const found = packages.find((candidate) => candidate.folder === folder && candidate.ecosystem === ecosystem);
    return facts.group(`package/${ecosystem}/${folder}`, `the package ${found?.name ?? folder}`, (id) => {
        for (const to of tree.filesUnder(folder)) {
            if (!(isInert(to) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(to) === folder) && !facts.isTestSide(to.slice(folder.length)))
                facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: true });
        }
        for (const need of found?.needs ?? [])
            facts.depend(id, { to: packageDependency(declarations, need, ecosystem), kind: 'needs' });
    });
}
function unitNodes(declarations, { check, suite, providers }, unit) {
    const found = unit.package;
    if (found?.sources && found.ecosystem && providers.has(found.ecosystem))
        return [];
    const globs = [...unit.paths, ...(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(suite.exclude ?? [])];
    const own = declarations.facts.area(`unit/${check.id}`, `the files of ${unit.name}`, globs, { guess: true });
    if (!found)
        return [own];
    return [
        own,
        ...(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(found.folder)
            .slice(found.sources ? 0 : 1)
            .map((folder) => surroundings(declarations, folder, found)),
        ...found.needs.map((folder) => packageDependency(declarations, folder, found.ecosystem)),
    ];
}
function inputGlobs({ inputs = [], exclude = [], files }) {
    return files ? inputs : [...inputs, ...(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(exclude)];
}
/** Gives each check its own file, its suite's inputs, and the package or component that it stands for. */
function linkChecks(declarations, catalog) {
    const { facts } = declarations;
    const inputsBySuite = new Map();
    for (const entry of catalog.entries) {
        const { check, suite, file, unit } = entry;
        const inputs = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .ensure */ .D8)(inputsBySuite, suite, () => declaredAreas(facts, `inputs/${check.suite}`, inputGlobs(suite), suite.cwd));
        const declared = [...inputs, ...(unit ? unitNodes(declarations, entry, unit) : [])];
        if (file !== undefined)
            check.uses.push(facts.target({ to: file, kind: 'is' }));
        for (const to of declared)
            check.uses.push(facts.target({ to, kind: 'declares' }, { passive: true }));
        if (declared.length > 0)
            entry.providers.add(CONFIG_PROVIDER.id);
    }
}
/** No import shows how a component's code in one language uses its code in another. */
function linkLanguages(facts, name, files) {
    const languages = [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(files, _ecosystems_js__WEBPACK_IMPORTED_MODULE_3__/* .ecosystemOfSource */ .N7)].filter(([ecosystem]) => ecosystem !== undefined);
    if (languages.length < 2)
        return;
    for (const [ecosystem, sources] of languages) {
        const code = facts.group(`component-code/${name}/${ecosystem}`, `the ${ecosystem} code of ${name}`);
        for (const to of sources)
            if (!facts.isTestSide(to))
                facts.depend(code, { to, kind: 'includes' }, { guess: true, passive: true });
        for (const path of languages.flatMap(([other, paths]) => (other === ecosystem ? [] : paths)))
            facts.depend(path, { to: code, kind: 'may use' }, { passive: true });
    }
}
/**
 * Every file of a declared component depends on the components that it needs, and on those of its own
 * files whose users nothing shows: being a component path explains a change, so the change must reach them.
 */
function linkComponents({ facts, config, tree, isInert }) {
    const components = Object.entries(config.components ?? {}).map(([name, { paths, needs = [] }]) => {
        const files = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .filesMatching */ .NP)(tree, paths).filter((path) => !isInert(path));
        return { name, needs, paths, files, opaque: files.filter((path) => !facts.isAccounted(path)) };
    });
    const whole = (name) => facts.group(`component/${name}`, `the component ${name}`);
    for (const { name, needs, paths, files, opaque } of components) {
        const named = new Set((0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .filesMatching */ .NP)(tree, paths.filter((glob) => !(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .isCatchAll */ .HE)(glob))));
        const shared = facts.group(`component-needs/${name}`, `what ${name} needs`);
        for (const need of needs)
            facts.depend(shared, { to: whole(need), kind: 'needs' }, { passive: true });
        for (const to of opaque)
            facts.depend(shared, { to, kind: 'includes', direct: true }, { guess: !named.has(to) });
        linkLanguages(facts, name, files);
        for (const path of files) {
            facts.depend(path, { to: shared, kind: 'belongs to' });
            if (!facts.isTestSide(path))
                facts.depend(whole(name), { to: path, kind: 'includes' }, { guess: true });
        }
    }
}
/** The declared components, and the packages. A package's files do not include those of packages inside it. */
function componentsOf({ config, tree, packages }) {
    const declared = Object.entries(config.components ?? {}).map(([id, { paths, risk }]) => ({
        id,
        paths,
        risk,
        declared: true,
    }));
    const used = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemsInUse */ .Gh)(config, tree, packages);
    const folders = new Set(packages.filter(({ ecosystem }) => !ecosystem || used.has(ecosystem)).map(({ folder }) => folder));
    const globs = new Map([...folders].map((folder) => [folder, (0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .packageGlobs */ .oC)(folder)]));
    for (const folder of folders) {
        const parent = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder)
            .slice(1)
            .find((above) => folders.has(above));
        if (parent !== undefined)
            globs.get(parent)?.push(`!${(0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, '**')}`);
    }
    // A declared name cannot begin with a dot, so the two sorts of id never meet.
    return [...declared, ...[...globs].map(([folder, paths]) => ({ id: folder ? `./${folder}` : '.', paths }))];
}


/***/ }),

/***/ 5905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N7: () => (/* binding */ ecosystemOfSource),
/* harmony export */   WZ: () => (/* binding */ ecosystemsOfCommand),
/* harmony export */   fI: () => (/* binding */ isEcosystem),
/* harmony export */   qD: () => (/* binding */ ecosystemOfSuite),
/* harmony export */   vz: () => (/* binding */ isTracedToCommands)
/* harmony export */ });
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3071);
// Which ecosystem a suite or a file belongs to, in a repository that mixes several.

const command = (tools) => new RegExp(`(^|[\\s;&|(/\\\\])(${tools})(\\.cmd|\\.bat|\\.exe)?($|[\\s;&|)])`);
/** A tool is one that works on packages. `python check.py` and `go run ./check` could be about any. */
const SIGNS = {
    javascript: {
        tools: command('npm|npx|pnpm|yarn|bunx?|turbo|nx|lerna|vitest|jest|mocha|tsc|eslint'),
        sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
    },
    python: {
        tools: command('(alibi_)?(pytest|unittest)(\\.py)?|tox|nox|uv|poetry|pdm|hatch|mypy|pyright|ruff|pylint|flake8|-m build'),
        sources: /\.pyi?$/,
    },
    go: { tools: command('go (test|vet|build|install)|gotestsum|ginkgo|golangci-lint|staticcheck'), sources: /\.go$/ },
    cargo: { tools: command('cargo(?! run)'), sources: /\.rs$/ },
    jvm: { tools: command('mvn[wd]?|gradlew?'), sources: /\.(java|kt|scala|groovy)$/ },
};
/** Those whose provider tells each check's command which of their changes concern it. */
const LOCKFILES_OF_COMMANDS = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|(yarn|bun)\.lock)$/;
function isTracedToCommands(path) {
    return LOCKFILES_OF_COMMANDS.test(path);
}
function isEcosystem(id) {
    return _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.some((ecosystem) => ecosystem === id);
}
function ecosystemOfSource(path) {
    return _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.find((ecosystem) => SIGNS[ecosystem].sources.test(path));
}
function ecosystemsOfCommand({ run = '' }) {
    return _config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ.filter((ecosystem) => SIGNS[ecosystem].tools.test(run));
}
/** Whose packages `each: package` means. */
function ecosystemOfSuite(suite, packages) {
    if (suite.ecosystem)
        return suite.ecosystem;
    const fits = (ecosystem) => {
        const own = packages.filter((found) => found.ecosystem === ecosystem);
        return suite.only?.every((name) => own.some(({ folder }) => (folder || '.') === name)) ?? own.length > 0;
    };
    const named = ecosystemsOfCommand(suite);
    // An npm command never gets another ecosystem's packages, even where it has none of its own.
    const candidates = named.includes('javascript') ? named : [...named, ..._config_config_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .SQ];
    return candidates.find(fits) ?? named[0] ?? packages[0]?.ecosystem;
}


/***/ }),

/***/ 9743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ idleEntries),
/* harmony export */   j: () => (/* binding */ idleRisks)
/* harmony export */ });
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(365);

function idleRisks({ components = {}, policy }) {
    const risks = new Set(Object.values(components).flatMap(({ risk }) => risk ?? []));
    return (policy?.rules ?? []).flatMap(({ id, when }) => (when.risk ?? [])
        .filter((risk) => !risks.has(risk))
        .map((risk) => `The rule ${id} names the risk ${risk}, which no component has.`));
}
/** Entries that match nothing. Each may be a slip that keeps a check from ever running, or a rule from applying. */
function idleEntries(config, tree) {
    const { checks = {}, components = {} } = config;
    const lists = [
        ...Object.entries(checks).flatMap(([name, { files, inputs }]) => [
            { key: `checks.${name}.files`, globs: files },
            { key: `checks.${name}.inputs`, globs: inputs },
        ]),
        ...Object.entries(components).map(([name, { paths }]) => ({ key: `components.${name}.paths`, globs: paths })),
    ];
    return [
        ...lists
            .filter(({ globs }) => globs && (0,_catalog_js__WEBPACK_IMPORTED_MODULE_0__/* .filesMatching */ .NP)(tree, globs).length === 0)
            .map(({ key }) => `In the config, ${key} matches no file.`),
        ...idleRisks(config),
    ];
}


/***/ }),

/***/ 7965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ isPlain),
/* harmony export */   GD: () => (/* binding */ editsOrWatches),
/* harmony export */   Ps: () => (/* binding */ ignoresProse),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   kp: () => (/* binding */ isChecker),
/* harmony export */   oQ: () => (/* binding */ programOf),
/* harmony export */   sV: () => (/* binding */ isTypeChecker),
/* harmony export */   us: () => (/* binding */ isSelfContained)
/* harmony export */ });
/* harmony import */ var _runners_invocations_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9253);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5304);


const LINTERS = ['eslint', 'oxlint', 'xo', 'standard', 'stylelint', 'tslint'];
const FORMATTERS = ['prettier', 'biome', 'oxfmt', 'dprint', 'cspell', 'markdownlint', 'knip', 'publint', 'attw'];
const TYPE_CHECKERS = ['tsc', 'tsgo', 'vue-tsc', 'svelte-check', 'flow'];
const COMPILERS = [
    'tsup',
    'tsdown',
    'rollup',
    'rolldown',
    'esbuild',
    'swc',
    'babel',
    'ncc',
    'unbuild',
    'microbundle',
    'rimraf',
    'rm',
];
const PLAIN_PROGRAMS = ['node', 'echo', 'exit', 'true', 'rm', 'cp', 'mv', 'mkdir', 'touch', 'cat', 'chmod', 'git'];
const EXEC = { npm: ['npx'], pnpm: ['pnpm', 'exec'], yarn: ['yarn'], bun: ['bunx'] };
const ON_PATH = [
    'node',
    'npm',
    'npx',
    'pnpm',
    'yarn',
    'bun',
    'bunx',
    'deno',
    'xvfb-run',
    'sh',
    'bash',
    'make',
    'rm',
    'cp',
    'mkdir',
    'docker',
];
/** Commands from a package script, as a line that works outside of one. */
function commandLine(manager, commands) {
    const isFound = ([program = '']) => ON_PATH.includes(program) || program.includes('/');
    return commands.map((words) => (0,_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .shellLine */ .Tg)(isFound(words) ? words : [...EXEC[manager], ...words])).join(' && ');
}
function programOf({ words }) {
    return (0,_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .kX)(words.find((word) => !/^(-|(npx|pnpm|yarn|bunx|exec)$)/.test(word)) ?? '');
}
/** It only finds faults, so tests do not need it to have run. */
function isChecker(command) {
    const program = programOf(command);
    if (TYPE_CHECKERS.includes(program))
        return !/^ts(c|go)$/.test(program) || command.words.includes('--noEmit');
    return ([...LINTERS, ...FORMATTERS, 'echo', 'exit'].includes(program) ||
        _runners_invocations_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLS */ .It.some((tool) => command.words.some((_, at) => tool.argumentsStart(command.words.slice(at)) !== undefined)));
}
/** It is known to start no package script. */
function isSelfContained(command) {
    const known = [...LINTERS, ...FORMATTERS, ...TYPE_CHECKERS, ...COMPILERS, ..._runners_invocations_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLS */ .It.map(({ name }) => name)];
    return [...known, ...PLAIN_PROGRAMS, 'tsx', 'vite', 'webpack', 'next', 'c8', 'nyc'].includes(programOf(command));
}
/** It is no package's command, and starts none unless a script that it is given does. */
function isPlain(command) {
    return PLAIN_PROGRAMS.includes(programOf(command));
}
function isTypeChecker(command) {
    return TYPE_CHECKERS.includes(programOf(command));
}
/** It reads code, and prose only where code imports it. */
function ignoresProse(command, hasProsePlugin) {
    return [...TYPE_CHECKERS, ...COMPILERS, ...(hasProsePlugin ? [] : LINTERS)].includes(programOf(command));
}
function editsOrWatches({ words }) {
    return words.some((word) => /^--(fix|write|watch)$/.test(word));
}


/***/ }),

/***/ 6863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ isDeclarationFile),
/* harmony export */   E3: () => (/* binding */ dialectOf),
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   PD: () => (/* binding */ PAGE_EXTENSIONS),
/* harmony export */   VM: () => (/* binding */ SCRIPT_EXTENSIONS),
/* harmony export */   XX: () => (/* binding */ STYLE_EXTENSIONS),
/* harmony export */   Zb: () => (/* binding */ COMPONENT_EXTENSIONS),
/* harmony export */   en: () => (/* binding */ isTestLike),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   lS: () => (/* binding */ GRAPHQL_EXTENSIONS),
/* harmony export */   vp: () => (/* binding */ isToolConfig),
/* harmony export */   zq: () => (/* binding */ isScanned)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2720);

const SCRIPT_EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const STYLE_EXTENSIONS = ['.css', '.scss', '.sass', '.less', '.styl', '.pcss'];
const COMPONENT_EXTENSIONS = ['.vue', '.svelte', '.astro'];
/** Markup that may import code. Tools find such pages by themselves, so having no importer proves nothing. */
const PAGE_EXTENSIONS = ['.html', '.mdx'];
const GRAPHQL_EXTENSIONS = ['.graphql', '.gql'];
const SCRIPTS = new Set(SCRIPT_EXTENSIONS);
const SCANNED = new Set([
    ...SCRIPT_EXTENSIONS,
    ...STYLE_EXTENSIONS,
    ...COMPONENT_EXTENSIONS,
    ...PAGE_EXTENSIONS,
    ...GRAPHQL_EXTENSIONS,
]);
function dialectOf(extension) {
    return extension === '.tsx' ? 'tsx' : extension.endsWith('ts') ? 'ts' : 'js';
}
function isScript(path) {
    return SCRIPTS.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
}
function isScanned(path) {
    return SCANNED.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));
}
function isDeclarationFile(path) {
    return /\.d\.[cm]?ts$/.test(path);
}
function isTestLike(path) {
    return /\.(test|spec)\.[cm]?[jt]sx?$/.test(path);
}
/** Installed packages that were committed: outside code, which is not read. */
function isInstalled(path) {
    return /(^|\/)(node_modules|\.yarn)\//.test(path);
}
/** A script that tools load by its name, such as `babel.config.js` or `.mocharc.cjs`. */
function isToolConfig(path) {
    return isScript(path) && /^\.|[.-]conf(ig)?\./.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}


/***/ }),

/***/ 5512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   gM: () => (/* binding */ readYaml)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6765);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(229);


/** JSON as tools accept it, with comments and trailing commas. Undefined when it is not valid. */
function readJson(tree, path) {
    const text = tree.text(path);
    try {
        return JSON.parse((0,strip_json_comments__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text, { trailingCommas: true }).trim() || '{}');
    }
    catch {
        return undefined;
    }
}
/** Undefined when it is not valid. */
async function readYaml(tree, path) {
    const { load } = await __nccwpck_require__.e(/* import() */ 243).then(__nccwpck_require__.bind(__nccwpck_require__, 3243));
    const text = tree.text(path);
    try {
        return load(text) ?? {};
    }
    catch {
        return undefined;
    }
}
function fieldsOf(value) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? value : {};
}
/** Every string in a value, at any depth. */
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}


/***/ }),

/***/ 4278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   gj: () => (/* binding */ countsWhole),
/* harmony export */   oz: () => (/* binding */ wholePackage),
/* harmony export */   tN: () => (/* binding */ linkCommands),
/* harmony export */   vk: () => (/* binding */ linkResolution)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(2720);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6863);
/* harmony import */ var _runners_invocations_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9253);
/* harmony import */ var _runners_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4743);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5304);





const BUNDLER_CONFIG = /^(rollup|rolldown|tsup|tsdown|vite|webpack|rspack|rslib|esbuild|build)\./;
const BUILD_SCRIPTS = /^((post)?build(:.*)?|compile|bundle|prepare|prepack|generate|codegen)$/;
/**
 * Gives a node the files that commands name, such as the script in `node scripts/build.js`, and those that a
 * shell script among them names in turn. Returns the folders that they name.
 */
function linkCommands(linker, id, commands, folder) {
    const { tree, workspace } = linker.resolver.layout;
    const wordsOf = (list) => list.flatMap(({ words, env }) => [...words, ...Object.values(env).flatMap((value) => value.split(' '))]);
    const words = new Set(wordsOf(commands));
    const folders = [];
    for (const word of words) {
        const path = (0,_runners_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .placeText */ .Z9)(word.replace(/^-[\w.-]*=/, ''), folder);
        if (path !== undefined && tree.isFolder(path))
            folders.push(path);
        const isFile = path !== undefined && !tree.isFolder(path) && /[./]/.test(word) && !word.endsWith('.md');
        const named = isFile ? [path] : workspace.binsNamed(word);
        for (const to of named.flatMap((place) => linker.resolver.resolvePath(place).files)) {
            linker.facts.depend(id, { to, kind: 'runs' }, { guess: !(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isScanned */ .zq)(to), passive: true });
            if (!/\.(ba)?sh$/.test(to) || !tree.isFile(to))
                continue;
            for (const inner of wordsOf(tree.text(to).split('\n').flatMap(_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsOf */ .Kf)))
                words.add(inner);
        }
    }
    return folders;
}
/** False for a manifest whose edit is known to matter to only some of its users, which are linked one by one. */
function countsWhole({ changes }, path) {
    return changes?.edits.has(path) !== true;
}
/** What a package's build output depends on besides its sources. */
function buildSetup(linker, manifest) {
    const { facts, resolver } = linker;
    const { tree, workspace } = resolver.layout;
    return facts.group(`js-build/${manifest.folder}`, `the build of ${manifest.name ?? manifest.path}`, (id) => {
        for (const builder of workspace.above(manifest.folder)) {
            const scripts = Object.keys(builder.scripts).filter((name) => BUILD_SCRIPTS.test(name));
            linkCommands(linker, id, scripts.flatMap((name) => (0,_runners_invocations_js__WEBPACK_IMPORTED_MODULE_1__/* .expandScript */ ._5)(name, builder)), builder.folder);
            linker.changes?.linkScripts(id, builder, (name) => BUILD_SCRIPTS.test(name));
            const configs = tree
                .filesIn(builder.folder)
                .filter((path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolConfig */ .vp)(path) && BUNDLER_CONFIG.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path)));
            for (const to of configs)
                facts.depend(id, { to, kind: 'is set up by' }, { passive: true });
        }
    });
}
/** Every product file of a package, for when it is not known which of them are meant. */
function wholePackage({ facts, resolver }, manifest) {
    const { tree, workspace } = resolver.layout;
    return facts.group(`js-package/${manifest.folder}`, `the package ${manifest.name ?? manifest.path}`, (id) => {
        facts.depend(id, { to: manifest.path, kind: 'includes' }, { guess: true });
        for (const to of tree.filesUnder(manifest.folder)) {
            const inner = workspace.nearest((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(to));
            const isOwn = inner === undefined || !workspace.roots.has(inner) || (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(inner.folder, manifest.folder);
            if (!isOwn || (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isInstalled */ .j$)(to) || to.endsWith('.md') || facts.isTestSide(to.slice(manifest.folder.length)))
                continue;
            facts.depend(id, { to, kind: 'includes' }, { guess: true, passive: facts.isTestSide(to) || (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolConfig */ .vp)(to) });
        }
    });
}
function linkResolution(linker, from, found, link, traits) {
    const { facts } = linker;
    const { kind, line, phase, direct } = link;
    const { tree } = linker.resolver.layout;
    for (const to of found.files) {
        // With no code beside it, a declaration file may still give constants that are compiled in.
        const isTypesOnly = (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isDeclarationFile */ .BA)(to) && phase === undefined && !found.files.every(_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isDeclarationFile */ .BA);
        // Of a link on the way only its own target matters, not all that lies behind it.
        const isLink = tree.entry(to)?.kind === 'symlink';
        facts.depend(from, { to, kind, line, phase: isTypesOnly ? 'static' : phase, direct: isLink || direct }, traits);
    }
    for (const to of found.manifests)
        if (countsWhole(linker, to))
            facts.depend(from, { to, ...link }, { guess: true });
    linker.changes?.linkImport(from, found, link);
    for (const { manifest, whole } of found.builds) {
        facts.depend(from, { to: buildSetup(linker, manifest), ...link }, traits);
        if (whole)
            facts.depend(from, { to: wholePackage(linker, manifest), ...link }, traits);
    }
}


/***/ }),

/***/ 734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ linkMentions)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(2720);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2996);
/* harmony import */ var _test_side_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6002);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6863);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6247);
/* harmony import */ var _linker_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4278);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(8541);
// Strings that name tracked files. Code that is handed such a string may read or load the file out of sight.







/** A bare word such as "src" is seldom a path, so it reaches only the folder's data, which no import would. */
function dataIn({ facts, resolver }, folder) {
    return facts.group(`js-data/${folder}`, `the data in ${folder}`, (id) => {
        for (const to of resolver.layout.tree.filesUnder(folder))
            if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScanned */ .zq)(to))
                facts.depend(id, { to, kind: 'includes', direct: true }, { guess: true });
    });
}
function folderNode(linker, path, pattern, text) {
    const { facts } = linker;
    const folder = (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedFolderOf */ .Wg)(pattern);
    if ((0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isWholeProject */ .jR)(linker, path, folder))
        return undefined;
    const isTestData = facts.isTestSide(`${folder}/`);
    if (text.includes('/') || (isTestData && !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(folder, path)))
        return (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .matchingFiles */ .VS)(linker, pattern, 'name', !isTestData);
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(folder, path) ? undefined : dataIn(linker, folder);
}
function linkPackage(linker, path, { text, line }) {
    const { resolver } = linker;
    const own = resolver.layout.workspace.nearest((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path));
    if (!own?.dependencies.has(text) || resolver.layout.workspace.packagesNamed(text, own.folder).length === 0)
        return;
    (0,_linker_js__WEBPACK_IMPORTED_MODULE_4__/* .linkResolution */ .vk)(linker, path, resolver.resolve(path, text), { kind: 'names', line, phase: 'runtime' }, { guess: true });
}
/** In test-side code any string counts. Elsewhere it must look like a path, or name a data file beside the code. */
function linkMentions(linker, path, literals, isHarmless) {
    if (literals.length === 0)
        return;
    const { facts, resolver } = linker;
    const { tree, finder, workspace } = resolver.layout;
    const isTest = facts.isTestSide(path);
    const folder = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path);
    let bases;
    for (const literal of literals) {
        const { text, line } = literal;
        const isBare = !text.includes('/');
        if ((!isTest && isBare && ((0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(text) || !text.includes('.') || !tree.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .inFolder */ ._z)(folder, text)))) ||
            /^\/|^[./]*$/.test(text))
            continue;
        bases ??= new Set([folder, ...workspace.above(folder).map((manifest) => manifest.folder), '']);
        for (const base of bases) {
            const place = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)(base, text);
            if (place === undefined || isHarmless(place))
                continue;
            const files = tree.has(place) || (!isBare && ((0,_path_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isRelative */ .n3)(text) || (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(text))) ? finder.find(place) : [];
            for (const to of files)
                facts.depend(path, { to, kind: 'names', line, phase: 'runtime' }, { guess: !facts.isTestSide(to), passive: (0,_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(to) });
            const pattern = tree.isFolder(place) ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .inFolder */ ._z)(place, _path_text_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY */ .x4) : text.includes('*') ? (0,_path_text_js__WEBPACK_IMPORTED_MODULE_3__/* .globText */ .E1)(place) : place;
            // Effects say more exactly what becomes of a traced folder. A tool's config lists the folders that it
            // works on, which says nothing of what tests load.
            if ((0,_path_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(pattern) ||
                (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedFolderOf */ .Wg)(pattern) === base ||
                (!isTest && (literal.traced || (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isToolConfig */ .vp)(path) || !(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(path))))
                continue;
            const to = folderNode(linker, path, pattern, text);
            if (to !== undefined)
                facts.depend(path, { to, kind: 'names', line, phase: 'runtime' });
        }
        if (isTest || !(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isScript */ .Kh)(path))
            linkPackage(linker, path, literal);
    }
}


/***/ }),

/***/ 8541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   VS: () => (/* binding */ matchingFiles),
/* harmony export */   ek: () => (/* binding */ placesOf),
/* harmony export */   jR: () => (/* binding */ isWholeProject)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2720);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2996);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6863);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6247);
// From a path text to the repository's files that it may mean.





/** The folders that the process may have been started in when `path` runs. */
function workingFolders({ facts, resolver }, path) {
    const { workspace } = resolver.layout;
    // Product code runs under the tests of any package.
    const manifests = facts.isTestSide(path) ? workspace.above((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path)) : workspace.manifests;
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...manifests.map(({ folder }) => folder), '']);
}
/** Repository paths, which may hold unknown parts. None for a place outside of the repository. */
function placesOf(linker, path, text) {
    if (text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY */ .x4))
        return [text];
    if (text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ELSEWHERE */ .pB) || /^(\/|[a-z]+:)/i.test(text))
        return [];
    const folders = text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl) ? [''] : workingFolders(linker, path);
    return folders.flatMap((folder) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .joinPath */ .uJ)(folder, text.replace(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, '').replace(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .CWD */ .lu, '')) ?? []);
}
/** Whether a folder is all of the package that holds `path`, or more. Pointing at it narrows nothing. */
function isWholeProject({ resolver }, path, folder) {
    const { workspace } = resolver.layout;
    const own = workspace
        .above((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path))
        .find((manifest) => manifest.name !== undefined || Object.keys(manifest.scripts).length > 0);
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, own?.folder ?? '');
}
function patternTest(pattern, use) {
    if (use === 'read')
        return new RegExp(`^${(0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .patternSource */ .MP)(pattern)}$`, 's');
    // A module may be named without its extension, by its folder, or by its compiled name; a folder holds its files.
    const stem = pattern.replace(/\.[cm]?jsx?$/, '');
    return new RegExp(`^${(0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .patternSource */ .MP)(stem)}${stem === pattern ? '(\\.\\w+|/.*)?' : '\\.[cm]?[jt]sx?'}$`, 's');
}
/** A node for the files that a pattern matches, or undefined when there are none. */
function matchingFiles({ facts, resolver }, pattern, use, guess) {
    const { tree } = resolver.layout;
    const written = (0,_places_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedFolderOf */ .Wg)(pattern);
    const { path: folder, links } = tree.follow(written);
    if (!tree.isFolder(folder) && !tree.has(folder))
        return undefined;
    const shown = (0,_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .showText */ .h$)(pattern);
    return facts.group(`js-${use}${guess ? '-guess' : ''}/${shown}`, shown, (id) => {
        const test = patternTest(folder + pattern.slice(written.length), use);
        const wantsProse = use !== 'load' || !guess || pattern.endsWith('.md');
        // What lies behind a link or in a submodule may match, whatever the link's own name.
        const matches = tree
            .filesUnder(folder)
            .filter((path) => (test.test(path) || !tree.isFile(path)) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isInstalled */ .j$)(path) && (wantsProse || !path.endsWith('.md')));
        for (const to of [...links, ...(tree.has(folder) ? [folder] : matches)]) {
            // A test that lists its own folder sees the other tests' bytes, but does not run them.
            const direct = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestLike */ .en)(to) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestLike */ .en)(pattern) && use !== 'load' ? true : undefined;
            facts.depend(id, { to, kind: 'includes', direct }, { guess: guess || !tree.isFile(to), passive: use !== 'load' || (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestLike */ .en)(to) });
        }
    });
}


/***/ }),

/***/ 604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   i8: () => (/* binding */ folderSettings),
/* harmony export */   m2: () => (/* binding */ UNRELATED_CONFIG),
/* harmony export */   tH: () => (/* binding */ COMPILER_CONFIG)
/* harmony export */ });
/* harmony import */ var _scan_comments_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(2156);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2720);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6863);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(5512);
/* harmony import */ var _resolve_tsconfig_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4824);
/* harmony import */ var _linker_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4278);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(734);
// Files that decide how the code around them is resolved and compiled, though nothing imports them.








/** Tools that take part in compiling code for tests, so that all that their configs load matters too. */
const COMPILER_CONFIG = /^\.?(babel|swc|postcss|tailwind|svelte|vue|next|nuxt|astro|metro|nyc)(rc|\.config)(\.|$)/;
/** Tools that tests do not pass through, and runners, whose configs reach only their own tests. */
const UNRELATED_CONFIG = /^\.?(eslint|oxlint|oxfmt|prettier|stylelint|commitlint|lint-?staged|release|semantic-release|renovate|knip|typedoc|cspell|size-limit|bump|rollup|rolldown|tsup|tsdown|webpack|rspack|build|docusaurus|vite|vitest|jest|mocha|playwright|cypress|karma|drizzle|sentry)(rc)?[.-]/;
const ENV_FILE = /^\.env(\.(?!example|sample|template).*)?$/;
/** Finds the node for the settings that apply in a folder, if any do. */
function folderSettings(linker) {
    const { facts, resolver, comparison } = linker;
    const { tree, workspace, tsconfigs } = resolver.layout;
    const addsGlobalTypes = (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isDeclarationFile */ .BA)(path) || (/\.[cm]?tsx?$/.test(path) && linker.sources.get(path)?.declares === true);
    const declarations = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)([...linker.sources.keys()].filter(addsGlobalTypes), (path) => workspace.nearest((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path))?.folder ?? '');
    const known = new Map();
    const linkNamed = (path, data) => (0,_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .linkMentions */ .m)(linker, path, (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsIn */ .QQ)(data).map((text) => ({ text, line: 1 })), () => false);
    const linkFile = (id, path) => {
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path);
        const isCompiler = COMPILER_CONFIG.test(name);
        // The files that a manifest names for its compilers count even when the manifest as a whole does not.
        const holder = (0,_linker_js__WEBPACK_IMPORTED_MODULE_2__/* .countsWhole */ .gj)(linker, path) ? path : `${path}#compilers`;
        facts.depend(id, { to: holder, kind: 'includes', direct: (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolConfig */ .vp)(path) && !isCompiler ? true : undefined }, { guess: true });
        if (name === 'package.json') {
            const manifest = workspace.at((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path));
            if (manifest?.fields || !comparison.head.has(path))
                facts.understand(path);
            linkNamed(holder, [manifest?.fields?.['babel'], manifest?.fields?.['postcss'], manifest?.fields?.['nyc']]);
        }
        else if (isCompiler && !(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolConfig */ .vp)(path) && tree.isFile(path))
            linkNamed(path, (0,_json_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(tree, path));
    };
    const settingsAt = (folder) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(known, folder, () => {
        const parent = folder === '' ? undefined : settingsAt((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(folder));
        const isProject = folder === '' || tree.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, 'package.json'));
        const files = tree.filesIn(folder).filter((path) => {
            const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path);
            return (name === 'package.json' ||
                (0,_resolve_tsconfig_js__WEBPACK_IMPORTED_MODULE_1__/* .isTsConfig */ .Q)(path) ||
                COMPILER_CONFIG.test(name) ||
                (isProject && (ENV_FILE.test(name) || ((0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolConfig */ .vp)(path) && !UNRELATED_CONFIG.test(name)))));
        });
        if (files.length === 0 && !declarations.has(folder))
            return parent;
        return facts.group(`js-settings/${folder}`, `the settings of ${folder || 'the root folder'}`, (id) => {
            if (parent !== undefined)
                facts.depend(id, { to: parent, kind: 'inherits' });
            // Its generated client is imported from node_modules.
            const schemas = tree.filesUnder((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, 'prisma')).filter((path) => path.endsWith('.prisma'));
            for (const to of schemas)
                facts.depend(id, { to, kind: 'includes' }, { guess: true });
            for (const path of files)
                linkFile(id, path);
            // A declaration file may add global types, which need no import.
            for (const to of declarations.get(folder) ?? [])
                facts.depend(id, { to, kind: 'includes', phase: 'static', direct: true }, { guess: true });
            for (const config of tsconfigs.at(folder)) {
                for (const to of config.files)
                    facts.depend(id, { to, kind: 'includes' }, { guess: !config.valid });
                const [path = ''] = config.files;
                for (const runtime of (0,_scan_comments_js__WEBPACK_IMPORTED_MODULE_7__/* .jsxRuntimes */ .H)(config.jsxImportSource))
                    (0,_linker_js__WEBPACK_IMPORTED_MODULE_2__/* .linkResolution */ .vk)(linker, id, resolver.resolve(path, runtime), { kind: 'compiles JSX with' });
            }
        });
    });
    return settingsAt;
}


/***/ }),

/***/ 5859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rewrites),
/* harmony export */   o: () => (/* binding */ searchPath)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2720);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6247);


/** A folder in which bare specifiers are looked for, as with NODE_PATH. */
function searchPath(root, folder) {
    return {
        root,
        optional: true,
        apply: (specifier) => ((0,_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .isRelative */ .n3)(specifier) ? undefined : (0,_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .rooted */ .CK)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(folder, specifier))),
    };
}
/**
 * A runner applies its aliases to every file that it loads, those of other packages too. Those files are taken
 * to mean their own package's alias where they have one, so that each app's `@/` stays its own.
 */
function rewrites(aliases, folder, specifier, hasOwnMapping) {
    const all = aliases.flatMap((alias) => {
        const text = alias.apply(specifier);
        return text === undefined ? [] : [{ alias, text }];
    });
    const own = all.filter(({ alias }) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(alias.root, folder));
    const isPrivateName = /^(@\/|~|#|\$|src\/|@$)/.test(specifier);
    return isPrivateName && (hasOwnMapping || own.length > 0)
        ? own
        : all.filter((found) => own.includes(found) || !found.alias.optional);
}


/***/ }),

/***/ 6269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ splitSpecifier),
/* harmony export */   h: () => (/* binding */ mapTargets)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5512);

/**
 * The targets of a map with `*` patterns, as `exports`, `imports` and tsconfig's `paths` have. Which conditions
 * hold depends on the tool, and a tool may fall back from one pattern to the next, so all targets count.
 */
function mapTargets(map, request) {
    if (Object.hasOwn(map, request))
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsIn */ .QQ)(map[request]);
    return Object.entries(map).flatMap(([key, targets]) => {
        const [prefix = '', suffix] = key.split('*');
        if (!request.startsWith(prefix))
            return [];
        if (suffix === undefined)
            return key.endsWith('/') ? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsIn */ .QQ)(targets).map((target) => target + request.slice(key.length)) : [];
        if (request.length < prefix.length + suffix.length || !request.endsWith(suffix))
            return [];
        const matched = request.slice(prefix.length, request.length - suffix.length);
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringsIn */ .QQ)(targets).map((target) => target.replaceAll('*', () => matched));
    });
}
/** `@scope/name/sub` as its package's name and the rest. */
function splitSpecifier(specifier) {
    const segments = specifier.split('/');
    const count = specifier.startsWith('@') ? 2 : 1;
    return { name: segments.slice(0, count).join('/'), subpath: segments.slice(count).join('/') };
}


/***/ }),

/***/ 4824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isTsConfig),
/* harmony export */   p: () => (/* binding */ TsConfigs)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2720);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6863);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(5512);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6247);
/* harmony import */ var _subpaths_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6269);






function isTsConfig(path) {
    return /^[jt]sconfig([.-].*)?\.json$/.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path));
}
class TsConfigs {
    tree;
    workspace;
    byFolder = new Map();
    applying = new Map();
    constructor(tree, workspace, paths) {
        this.tree = tree;
        this.workspace = workspace;
        for (const path of paths) {
            const config = this.configAt(path);
            // A referenced config in a folder with no `tsconfig.json` of that name governs the referrer's files.
            const referenced = config.references.filter((other) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(other) !== 'tsconfig.json' && tree.has(other));
            for (const each of [config, ...referenced.map((other) => this.configAt(other))])
                (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(this.byFolder, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path), each);
        }
    }
    static async read(tree, workspace) {
        const paths = tree.paths.filter((path) => path.endsWith('.json') && isTsConfig(path) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isInstalled */ .j$)(path));
        await tree.load(paths);
        return new TsConfigs(tree, workspace, paths);
    }
    at(folder) {
        return this.byFolder.get(folder) ?? [];
    }
    /** Every config at or above a folder: which one a tool picks depends on the tool and on where it is started. */
    above(folder) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .ensure */ .D8)(this.applying, folder, () => [
            ...this.at(folder),
            ...(folder === '' ? [] : this.above((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(folder))),
        ]);
    }
    extended(folder, specifier) {
        const { name, subpath } = (0,_subpaths_js__WEBPACK_IMPORTED_MODULE_4__/* .splitSpecifier */ .X)(specifier);
        const places = (0,_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isRelative */ .n3)(specifier)
            ? [(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(folder, specifier)]
            : this.workspace.packagesNamed(name, folder).flatMap((manifest) => {
                const exported = (0,_subpaths_js__WEBPACK_IMPORTED_MODULE_4__/* .mapTargets */ .h)((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(manifest.fields?.['exports']), subpath ? `./${subpath}` : '.');
                return [...exported, subpath, ...(subpath ? [] : (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(manifest.fields?.['tsconfig']))].map((target) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(manifest.folder, target));
            });
        const candidates = places.flatMap((place) => place === undefined ? [] : [place, `${place}.json`, (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .inFolder */ ._z)(place, 'tsconfig.json')]);
        return candidates.filter((path) => this.tree.has(path)).slice(0, 1);
    }
    /** False when a file of the chain is not valid. */
    gather(written, options, files) {
        const { path, links } = this.tree.follow(written);
        if (files.includes(path))
            return true;
        files.push(...links, path);
        const data = this.tree.isFile(path) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh)(this.tree, path) : undefined;
        if (!(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(data))
            return false;
        const folder = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path);
        const parents = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(data['extends']).flatMap((specifier) => this.extended(folder, specifier));
        const valid = parents.map((parent) => this.gather(parent, options, files)).every(Boolean);
        for (const [key, value] of Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(data['compilerOptions'])))
            options.set(key, { value, folder });
        return valid;
    }
    configAt(path) {
        const options = new Map();
        const files = [];
        const own = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path);
        const valid = this.gather(path, options, files);
        const place = (folder, target) => {
            const inOwn = /^\$\{configDir\}\/?(.*)$/.exec(target)?.[1];
            const placed = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(inOwn === undefined ? folder : own, (inOwn ?? target).replaceAll('\\', '/'));
            return placed === undefined ? [] : [placed];
        };
        const folders = (key) => (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(options.get(key)?.value).flatMap((target) => place(options.get(key)?.folder ?? own, target));
        const data = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(this.tree.isFile(path) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh)(this.tree, path) : undefined);
        const listedAt = (key) => (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(data[key]).flatMap((target) => place(own, target));
        const [baseUrl] = folders('baseUrl');
        const paths = options.get('paths');
        const map = (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(paths?.value);
        return {
            files: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(files),
            valid,
            candidates: (specifier) => [
                ...(0,_subpaths_js__WEBPACK_IMPORTED_MODULE_4__/* .mapTargets */ .h)(map, specifier).flatMap((target) => place(baseUrl ?? paths?.folder ?? own, target)),
                ...(baseUrl === undefined ? [] : place(baseUrl, specifier)),
            ],
            references: listedAt('references'),
            roots: [...listedAt('include'), ...listedAt('files')],
            outDirs: [...folders('outDir'), ...folders('declarationDir')],
            rootDirs: folders('rootDirs'),
            rootDir: folders('rootDir')[0],
            jsxImportSource: (0,_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringsIn */ .QQ)(options.get('jsxImportSource')?.value)[0],
            keepsImports: ['verbatimModuleSyntax', 'preserveValueImports', 'importsNotUsedAsValues'].some((key) => Boolean(options.get(key)?.value)),
        };
    }
}


/***/ }),

/***/ 9882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   JA: () => (/* binding */ LOCKFILES),
/* harmony export */   aR: () => (/* binding */ Workspace),
/* harmony export */   gm: () => (/* binding */ DEPENDENCY_SORTS)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2720);
/* harmony import */ var _test_side_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6002);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6863);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5512);
// The repository's package.json files, and how they relate.






const LOCKFILES = {
    'pnpm-lock.yaml': 'pnpm',
    'yarn.lock': 'yarn',
    'bun.lock': 'bun',
    'bun.lockb': 'bun',
    'package-lock.json': 'npm',
    'npm-shrinkwrap.json': 'npm',
};
/** Where a name is under several, the last one's range holds. */
const DEPENDENCY_SORTS = ['peerDependencies', 'optionalDependencies', 'devDependencies', 'dependencies'];
const TOOLING = /config|preset|lint|prettier|tool|script|build/;
function textFields(value) {
    return Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(value)).filter((entry) => typeof entry[1] === 'string');
}
function readManifest(tree, path) {
    const data = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(tree, path);
    const fields = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(data) ? data : undefined;
    return {
        path,
        folder: (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path),
        name: typeof fields?.['name'] === 'string' ? fields['name'] : undefined,
        fields,
        scripts: Object.fromEntries(textFields(fields?.['scripts'])),
        dependencies: new Map(DEPENDENCY_SORTS.flatMap((sort) => textFields(fields?.[sort]))),
    };
}
async function readManifests(tree) {
    const paths = tree.named('package.json').filter((path) => tree.isFile(path) && !(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isInstalled */ .j$)(path));
    await tree.load(paths);
    return paths.map((path) => readManifest(tree, path));
}
async function memberGlobs(tree, { folder, fields }) {
    const [pnpm, lerna] = [(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, 'pnpm-workspace.yaml'), (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(folder, 'lerna.json')];
    const declared = fields?.['workspaces'];
    const lists = [
        Array.isArray(declared) ? declared : (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(declared)['packages'],
        tree.isFile(pnpm) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(await (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .readYaml */ .gM)(tree, pnpm))['packages'] : [],
        tree.isFile(lerna) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)((0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(tree, lerna))['packages'] : [],
    ];
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)(lists).map((glob) => `${glob.replace(/^(!?)\.\//, '$1').replace(/\/$/, '')}/package.json`);
}
class Workspace {
    tree;
    manifests;
    roots;
    byFolder = new Map();
    byName = new Map();
    nearestByFolder = new Map();
    outsideNames = new Set();
    constructor(tree, 
    /** Those of the head. */
    manifests, 
    /** Each workspace member's root. */
    roots, earlier) {
        this.tree = tree;
        this.manifests = manifests;
        this.roots = roots;
        for (const manifest of manifests)
            this.byFolder.set(manifest.folder, manifest);
        // A package that was renamed or deleted is still imported by its old name.
        const renamed = earlier.filter(({ folder, name }) => this.byFolder.get(folder)?.name !== name);
        for (const manifest of [...manifests, ...renamed]) {
            if (manifest.name !== undefined)
                (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .append */ .BC)(this.byName, manifest.name, manifest);
            for (const name of manifest.dependencies.keys())
                this.outsideNames.add(name);
        }
    }
    static async read({ head, before }) {
        const [manifests, earlier] = await Promise.all([readManifests(head), readManifests(before)]);
        const roots = new Map();
        for (const root of manifests) {
            const globs = await memberGlobs(head, root);
            const isMember = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs);
            for (const manifest of globs.length > 0 ? manifests : []) {
                if (manifest !== root && isMember((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .relativePath */ .iZ)(root.folder, manifest.path)))
                    roots.set(manifest, root);
            }
        }
        return new Workspace(head, manifests, roots, earlier);
    }
    at(folder) {
        return this.byFolder.get(folder);
    }
    nearest(folder) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .ensure */ .D8)(this.nearestByFolder, folder, () => this.at(folder) ?? (folder === '' ? undefined : this.nearest((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(folder))));
    }
    /** The manifests at and above a folder, nearest first. */
    above(folder) {
        return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersUpFrom */ .tD)(folder).flatMap((ancestor) => this.at(ancestor) ?? []);
    }
    /** Manifests that stand for a package, and not for a test's input or a mere `{ "type": "module" }`. */
    projects() {
        return this.manifests.filter((manifest) => {
            const isMarker = manifest.name === undefined && manifest.dependencies.size === 0 && Object.keys(manifest.scripts).length === 0;
            return this.roots.has(manifest) || (!(0,_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(manifest.path) && !isMarker);
        });
    }
    /** The repository's own packages that `name` may mean, seen from `folder`. */
    packagesNamed(name, folder) {
        const linked = this.above(folder).flatMap((manifest) => {
            const range = manifest.dependencies.get(name) ?? '';
            const path = /^(?:file|link|portal):(.*)$|^(?:workspace:)?(\.\.?\/.*)$/.exec(range);
            const target = path ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .joinPath */ .uJ)(manifest.folder, path[1] ?? path[2] ?? '') : undefined;
            const alias = /^(?:workspace|npm):(@?[^@]+)@/.exec(range)?.[1];
            return (target === undefined ? undefined : this.at(target)) ?? this.byName.get(alias ?? '') ?? [];
        });
        // A fixture that borrows a real package's name stands for it only among its fellow fixtures.
        const named = (this.byName.get(name) ?? []).filter((manifest) => this.roots.has(manifest) || !(0,_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(manifest.path) || (0,_test_side_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixture */ .AQ)(`${folder}/`));
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...linked, ...named]);
    }
    packagesMatching(pattern) {
        return [...this.byName].flatMap(([name, manifests]) => (pattern.test(name) ? manifests : []));
    }
    /** Whether some manifest lists `name` as a dependency. Hoisting lets any package use it. */
    declares(name) {
        return this.outsideNames.has(name);
    }
    /** Whether a dependency may bring a command of this name, as `@babel/cli` brings `babel`. */
    mayProvide(command) {
        return [...this.outsideNames].some((name) => !name.startsWith('@types/') && name.replace(/-cli$/, '').split(/[@/]/).includes(command));
    }
    /** The packages that it depends on, and the shared tooling that the manifests above it bring in for all. */
    needsOf(manifest) {
        const inherited = this.above(manifest.folder).flatMap(({ dependencies }) => [...dependencies.keys()]);
        const names = [...manifest.dependencies.keys(), ...inherited.filter((name) => TOOLING.test(name))];
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(names.flatMap((name) => this.packagesNamed(name, manifest.folder))).filter((other) => other !== manifest);
    }
    /** The scripts behind a command that one of the repository's packages provides. */
    binsNamed(name) {
        return this.manifests.flatMap(({ folder, fields, name: packageName }) => {
            const bin = fields?.['bin'];
            const target = typeof bin === 'string' ? ((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(packageName ?? '') === name ? bin : undefined) : (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .Pf)(bin)[name];
            return (typeof target === 'string' ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .joinPath */ .uJ)(folder, target) : undefined) ?? [];
        });
    }
    managerAt(folder) {
        for (const ancestor of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersUpFrom */ .tD)(folder)) {
            const [declared] = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)(this.at(ancestor)?.fields?.['packageManager']);
            const named = Object.values(LOCKFILES).find((manager) => declared?.startsWith(`${manager}@`));
            const locked = Object.entries(LOCKFILES).find(([name]) => this.tree.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(ancestor, name)))?.[1];
            const manager = named ?? locked ?? (this.tree.has((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .inFolder */ ._z)(ancestor, 'pnpm-workspace.yaml')) ? 'pnpm' : undefined);
            if (manager)
                return manager;
        }
        return 'npm';
    }
}


/***/ }),

/***/ 1196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Lt: () => (/* binding */ hasFlag),
/* harmony export */   NW: () => (/* binding */ flagValues),
/* harmony export */   We: () => (/* binding */ parseArguments)
/* harmony export */ });
/** A word after a flag that is not known to take a value is its value, unless `isPath` says that it names tests. */
function parseArguments(words, valueFlags, isPath) {
    const parsed = { flags: [], positionals: [] };
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        if (word === '--')
            continue;
        if (!word.startsWith('-')) {
            parsed.positionals.push(word);
            continue;
        }
        const [name = '', attached] = word.split(/=(.*)/s);
        const next = words[index + 1];
        const takesNext = attached === undefined &&
            next !== undefined &&
            (valueFlags.includes(name) || !(next.startsWith('-') || isPath(next)));
        parsed.flags.push(takesNext
            ? { name, value: next, words: word.startsWith('--') ? [`${word}=${next}`] : [word, next] }
            : { name, value: attached, words: [word] });
        if (takesNext)
            index++;
    }
    return parsed;
}
function flagValues({ flags }, ...names) {
    return flags.flatMap(({ name, value }) => (names.includes(name) && value !== undefined ? [value] : []));
}
function hasFlag({ flags }, ...names) {
    return flags.some(({ name }) => names.includes(name));
}


/***/ }),

/***/ 9253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  v_: () => (/* binding */ INSTALL_SCRIPTS),
  TN: () => (/* binding */ MANAGERS),
  It: () => (/* binding */ TOOLS),
  Lc: () => (/* binding */ expandLine),
  _5: () => (/* binding */ expandScript),
  km: () => (/* binding */ impliedInvocations),
  J3: () => (/* binding */ invocationsIn),
  BR: () => (/* binding */ isDelegation),
  Jz: () => (/* binding */ isForPeople),
  Tb: () => (/* binding */ scriptInvocations),
  kw: () => (/* binding */ scriptsCalled)
});

// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __nccwpck_require__(2720);
// EXTERNAL MODULE: ./.build/evidence/shell.js
var shell = __nccwpck_require__(5304);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/arguments.js
var runners_arguments = __nccwpck_require__(1196);
// EXTERNAL MODULE: ./.build/core/glob.js
var core_glob = __nccwpck_require__(8204);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __nccwpck_require__(365);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var javascript_files = __nccwpck_require__(6863);
// EXTERNAL MODULE: ./.build/evidence/path-text.js
var path_text = __nccwpck_require__(6247);
// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/aliases.js
var aliases = __nccwpck_require__(5859);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/members.js
var members = __nccwpck_require__(9005);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/values.js
var syntax_values = __nccwpck_require__(6878);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/patterns.js
var runners_patterns = __nccwpck_require__(9505);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/settings.js
var settings = __nccwpck_require__(4743);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/jest.js












const CONFIGS = [...(0,settings/* configNames */.FG)('jest.config', ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts']), 'jest.config.json'];
const TEST_MATCH = ['**/__tests__/**/*.?([mc])[jt]s?(x)', '**/?(*.)+(spec|test).?([mc])[jt]s?(x)'];
const SETUP_KEYS = [
    'setupFiles',
    'setupFilesAfterEnv',
    'globalSetup',
    'globalTeardown',
    'snapshotSerializers',
    'resolver',
    'snapshotResolver',
];
const OPTIONAL_SETUP_KEYS = ['testEnvironment', 'testRunner', 'runner', 'testSequencer', 'reporters'];
const FLAG_KEYS = [
    'rootDir',
    'roots',
    'testMatch',
    'testRegex',
    'testPathIgnorePatterns',
    'setupFiles',
    'setupFilesAfterEnv',
    'globalSetup',
    'preset',
    'projects',
];
async function configIn(context, folder) {
    const path = context.choose(CONFIGS.map((name) => (0,paths/* inFolder */._z)(folder, name)));
    return configAt(context, path ?? (0,paths/* inFolder */._z)(folder, 'package.json'));
}
async function configAt(context, path) {
    if (!path.endsWith('package.json'))
        return (0,settings/* called */.Ab)(await context.load(path));
    return context.tree.has(path) ? (0,members/* member */.Dc)(await context.load(path), 'jest') : syntax_values/* ABSENT */.sj;
}
async function withPreset(context, config, root) {
    const [preset] = (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'preset')).texts.map((text) => text.replace('<rootDir>', '.'));
    const [path] = preset === undefined
        ? []
        : [`${preset}/jest-preset`, ...((0,path_text/* isRelative */.n3)(preset) ? [preset] : [])].flatMap((name) => context.locate(root, name));
    if (path === undefined)
        return config;
    const base = (0,settings/* called */.Ab)(await context.load(path));
    // The config's keys replace the preset's, except these, which add to them.
    const merged = (0,syntax_values/* record */.g1)([]);
    for (const source of [base, config])
        (0,syntax_values/* spreadInto */.ie)(merged, source, members/* member */.Dc);
    for (const key of ['setupFiles', 'setupFilesAfterEnv', 'moduleNameMapper', 'transform']) {
        merged.fields.set(key, () => (0,members/* mergeDeeply */.wy)((0,members/* member */.Dc)(base, key), (0,members/* member */.Dc)(config, key)));
    }
    return [merged];
}
function aliasesOf(config, root) {
    const expand = (text) => text.replace('<rootDir>', (0,path_text/* rooted */.CK)(root));
    const mappers = (0,settings/* setting */.Pe)(config, 'moduleNameMapper');
    const rules = mappers.flatMap((value) => (value.kind === 'record' ? [...value.fields] : []));
    const targets = rules.flatMap(([source, field]) => (0,runners_patterns/* compilePatterns */.xi)([source], root).flatMap((pattern) => (0,syntax_values/* textsOf */.CB)((0,settings/* itemsOf */.S3)(field())).map((target) => ({ pattern, target: expand(target) }))));
    const mapped = targets
        .filter(({ target }) => (0,path_text/* isExact */.u0)(target))
        .map(({ pattern, target }) => ({
        root,
        target: /\$\d/.test(target) ? undefined : target,
        apply(specifier) {
            const match = pattern.exec(specifier);
            return match ? target.replace(/\$(\d+)/g, (_, group) => match[Number(group)] ?? '') : undefined;
        },
    }));
    const searched = ['modulePaths', 'moduleDirectories']
        .flatMap((key) => (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, key)).texts)
        .flatMap((text) => (text.endsWith('node_modules') ? [] : ((0,settings/* placeText */.Z9)(text, root) ?? [])))
        .map((folder) => (0,aliases/* searchPath */.o)(root, folder));
    const strays = [
        ...targets.map(({ target }) => target).filter((target) => !(0,path_text/* isExact */.u0)(target)),
        ...mappers.flatMap((value) => (value.kind === 'record' ? (0,syntax_values/* textsOf */.CB)(value.strays()) : [])),
    ];
    return { aliases: [...mapped, ...searched], strayTargets: strays.filter((text) => text !== path_text/* ANY */.x4).map(expand) };
}
function testGlobs({ tree }, config, root) {
    const [rootList, regex, match] = [
        (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'roots')),
        (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'testRegex')),
        (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'testMatch')),
    ];
    const roots = (0,settings/* withDefault */.IQ)(rootList, ['.']).flatMap((text) => (0,settings/* placeText */.Z9)(text, root) ?? []);
    const patterns = [...regex.patterns, ...(0,runners_patterns/* compilePatterns */.xi)(regex.texts, root)];
    const inRoots = (path) => roots.some((folder) => (0,paths/* isWithin */.UO)(folder, path));
    // A glob is tested against the absolute path, so `**/test/*.js` may match through the roots' own names.
    const globs = (0,settings/* withDefault */.IQ)(match, TEST_MATCH).flatMap((glob) => /^!?\*\*/.test(glob) ? [glob] : (0,settings/* placeGlobs */.b2)([glob], root));
    const matched = patterns.length > 0
        ? tree.paths.filter((path) => (0,javascript_files/* isScript */.Kh)(path) && (0,runners_patterns/* matchesAny */._I)(patterns, path))
        : (0,catalog/* filesMatching */.NP)(tree, globs);
    const candidates = matched.filter((path) => inRoots(path) && (0,javascript_files/* isScript */.Kh)(path));
    const anchored = globs.flatMap((glob) => glob.startsWith('**') ? roots.map((folder) => (0,core_glob/* globIn */.wh)(folder, glob)) : [glob]);
    const fits = patterns.length === 0 && (0,catalog/* filesMatching */.NP)(tree, anchored).sort().join() === candidates.toSorted().join();
    const ignores = [
        ...(0,settings/* certain */.pY)((0,settings/* setting */.Pe)(config, 'testPathIgnorePatterns'), ['/node_modules/']),
        ...(0,settings/* certain */.pY)((0,settings/* setting */.Pe)(config, 'modulePathIgnorePatterns'), []),
    ];
    return {
        files: fits ? anchored : (0,runners_patterns/* globsFor */.tN)(tree, root, candidates),
        exclude: (0,runners_patterns/* ignoredGlobs */.kj)(candidates, (0,runners_patterns/* compilePatterns */.xi)(ignores, root)),
        unlisted: rootList.unknown || regex.unknown || match.unknown,
    };
}
async function projectOf(context, given, home) {
    const root = (0,settings/* folderSetting */.hR)((0,settings/* setting */.Pe)(given, 'rootDir'), home);
    const config = await withPreset(context, given, root ?? home);
    const { setup, unreadable } = (0,settings/* setupOf */.Nf)(config, SETUP_KEYS);
    const transforms = (0,settings/* textsByKeys */.s8)((0,settings/* setting */.Pe)(config, 'transform'), []).others;
    const imported = [
        ...config.flatMap((value) => (value.kind === 'record' ? value.spreads : [value])),
        ...(0,settings/* setting */.Pe)(config, 'transform'),
    ];
    const spreadIn = imported
        .flatMap((value) => (value.kind === 'record' ? value.spreads : [value]))
        .flatMap((value) => (value.kind === 'outside' ? [value.name] : []));
    const compilers = [...transforms, ...(0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'preset')).texts, ...spreadIn];
    const tests = testGlobs(context, config, root ?? home);
    return {
        ...tests,
        root: root ?? home,
        setup: [
            ...setup,
            ...[...(0,settings/* setupOf */.Nf)(config, OPTIONAL_SETUP_KEYS).setup, ...transforms].filter((name) => /[./]/.test(name)),
        ],
        settings: config,
        unreadable,
        unlisted: tests.unlisted || root === undefined,
        ...aliasesOf(config, root ?? home),
        checksTypes: (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'transform')).unknown ||
            compilers.some((name) => /ts-jest|jest-preset-angular/.test(name)),
        automocks: (0,settings/* mayBeTrue */.v4)((0,settings/* setting */.Pe)(config, 'automock')) ? 'all' : 'packages',
    };
}
async function listedProjects(context, list, root) {
    const projects = [];
    for (const place of (0,runners_patterns/* placesMatching */.sE)(context.tree, (0,settings/* placeGlobs */.b2)((0,settings/* listed */.KE)(list).texts, root, ''))) {
        if (context.tree.isFolder(place))
            projects.push(await projectOf(context, await configIn(context, place), place));
        else if ((0,javascript_files/* isScript */.Kh)(place) || place.endsWith('.json'))
            projects.push(await projectOf(context, await configAt(context, place), (0,paths/* folderOf */.yS)(place)));
    }
    const inline = (0,settings/* itemsOf */.S3)(list).filter((value) => value.kind === 'record');
    for (const item of (0,settings/* listed */.KE)(list).unknown ? [...inline, ...syntax_values/* UNKNOWN */.HV] : inline)
        projects.push(await projectOf(context, [item], root));
    return projects;
}
const jest = {
    name: 'jest',
    package: 'jest',
    type: 'unit',
    configNames: CONFIGS,
    valueFlags: [
        '-c',
        '--config',
        '-t',
        '--testPathPattern',
        '--testPathPatterns',
        '--env',
        '--outputFile',
        ...FLAG_KEYS.map((key) => `--${key}`),
    ],
    droppedFlags: /^(-[uto]|--(watch.*|updateSnapshot|(collect)?[cC]overage.*|reporters|json|outputFile|onlyChanged|changedSince|shard|selectProjects|testNamePattern|testPathPatterns?|bail))$/,
    harmlessKeys: [
        'moduleNameMapper',
        'rootDir',
        'roots',
        'testMatch',
        'testRegex',
        'modulePaths',
        'moduleDirectories',
        'projects',
        'displayName',
        'collectCoverageFrom',
        'coverageDirectory',
        'coverageThreshold',
        'cacheDirectory',
        'coveragePathIgnorePatterns',
        'testPathIgnorePatterns',
        'modulePathIgnorePatterns',
        'transformIgnorePatterns',
        'watchPathIgnorePatterns',
    ],
    argumentsStart: ([program = '']) => ((0,shell/* programName */.kX)(program) === 'jest' ? 1 : undefined),
    async read(context) {
        const { args, folder } = context.invocation;
        const [named] = (0,runners_arguments/* flagValues */.NW)(args, '-c', '--config');
        const path = named === undefined ? undefined : context.choose([(0,settings/* placeText */.Z9)(named, folder) ?? named]);
        const home = path === undefined ? folder : (0,paths/* folderOf */.yS)(path);
        const written = named === undefined
            ? await configIn(context, folder)
            : path === undefined
                ? syntax_values/* UNKNOWN */.HV
                : await configAt(context, path);
        const config = (0,syntax_values/* record */.g1)([]);
        (0,syntax_values/* spreadInto */.ie)(config, written, members/* member */.Dc);
        for (const key of FLAG_KEYS) {
            const values = (0,runners_arguments/* flagValues */.NW)(args, `--${key}`);
            if (values.length > 0)
                config.fields.set(key, () => (0,syntax_values/* fromData */.Bw)(values));
        }
        const main = await projectOf(context, [config], home);
        const list = (0,syntax_values/* present */.Eb)((0,settings/* setting */.Pe)([config], 'projects')).filter((value) => value.kind !== 'outside' || value.args);
        if (list.length === 0)
            return [main];
        const shared = (0,settings/* setupOf */.Nf)([config], ['globalSetup', 'globalTeardown']).setup.map((text) => text.replace(/^(<rootDir>|\.(?=\/))/, (0,path_text/* rooted */.CK)(main.root)));
        return (await listedProjects(context, list, main.root)).map((project) => ({
            ...project,
            setup: [...project.setup, ...shared],
        }));
    },
    // The last flag ends the list of reporters, and keeps jest from reading file names as regular expressions.
    commandWords: () => ['--reporters=default', '--reporters={reporters}/jest.cjs', '--runTestsByPath'],
};

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/mocha.js









const mocha_CONFIGS = (0,settings/* configNames */.FG)('.mocharc', ['cjs', 'js', 'mjs', 'yaml', 'yml', 'jsonc', 'json']);
const mocha_SETUP_KEYS = ['require', 'file', 'import', 'loader', 'experimental-loader'];
const ROOT_HOOK = /^(before|after)(Each)?\s*\(|^global(This)?\.\w+\s*=[^=]/m;
const DECLARES_TESTS = /\b(describe|context|suite|it|test|specify)\b/;
async function configOf(context) {
    const { args, folder } = context.invocation;
    const [named] = (0,runners_arguments/* flagValues */.NW)(args, '--config');
    const path = (0,runners_arguments/* hasFlag */.Lt)(args, '--no-config')
        ? undefined
        : context.choose(named === undefined ? mocha_CONFIGS.map((name) => (0,paths/* inFolder */._z)(folder, name)) : [(0,settings/* placeText */.Z9)(named, folder) ?? named]);
    const file = path === undefined ? (named === undefined ? syntax_values/* ABSENT */.sj : syntax_values/* UNKNOWN */.HV) : await context.load(path);
    return (0,members/* mergeDeeply */.wy)((0,members/* member */.Dc)((0,syntax_values/* fromData */.Bw)(context.manifest?.fields), 'mocha'), file);
}
const mocha = {
    name: 'mocha',
    package: 'mocha',
    type: 'unit',
    configNames: mocha_CONFIGS,
    valueFlags: [
        '-r',
        '--config',
        '--spec',
        '--ignore',
        '--exclude',
        '--extension',
        '-g',
        '--grep',
        '-R',
        '--reporter',
        ...mocha_SETUP_KEYS.map((key) => `--${key}`),
    ],
    droppedFlags: /^(-[wROb]|--(watch.*|reporter.*|inspect.*|spec|bail))$/,
    harmlessKeys: ['spec', 'ignore', 'exclude', 'watch-files', 'watchFiles', 'watch-ignore'],
    filesFromArguments: true,
    argumentsStart: ([program = '']) => (['mocha', '_mocha', 'ts-mocha'].includes((0,shell/* programName */.kX)(program)) ? 1 : undefined),
    async read(context) {
        const { tree, invocation } = context;
        const { args, folder } = invocation;
        const config = await configOf(context);
        const option = (key) => [...(0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, key)).texts, ...(0,runners_arguments/* flagValues */.NW)(args, `--${key}`)];
        const given = option('extension')
            .flatMap((list) => list.split(','))
            .map((extension) => extension.replace(/^\./, ''));
        const extensions = given.length > 0 ? given : ['js', 'cjs', 'mjs'];
        const depth = (0,runners_arguments/* hasFlag */.Lt)(args, '--recursive') || (0,settings/* mayBeTrue */.v4)((0,settings/* setting */.Pe)(config, 'recursive')) ? '**/' : '';
        const specs = [...args.positionals, ...option('spec')];
        const files = (specs.length > 0 ? specs : ['test']).flatMap((spec) => {
            const place = (0,settings/* placeText */.Z9)(spec, folder);
            return place !== undefined && tree.isFolder(place)
                ? extensions.map((extension) => (0,core_glob/* globIn */.wh)(place, `${depth}*.${extension}`))
                : (0,settings/* placeGlobs */.b2)([spec], folder);
        });
        const ignored = [
            ...(0,settings/* certain */.pY)((0,settings/* setting */.Pe)(config, 'ignore'), []),
            ...(0,settings/* certain */.pY)((0,settings/* setting */.Pe)(config, 'exclude'), []),
            ...(0,runners_arguments/* flagValues */.NW)(args, '--ignore', '--exclude'),
        ];
        const exclude = (0,settings/* placeGlobs */.b2)(ignored, folder);
        // Mocha loads all spec files into one process, so a global, or a hook outside any `describe`, affects every test.
        const tests = (0,catalog/* filesOfSuite */.j8)(tree, { files, exclude });
        await tree.load(tests);
        const shared = tests.filter((path) => ROOT_HOOK.test(tree.text(path)) || !DECLARES_TESTS.test(tree.text(path)));
        const { setup, unreadable } = (0,settings/* setupOf */.Nf)(config, mocha_SETUP_KEYS);
        const preloads = [
            ...setup,
            ...(0,runners_arguments/* flagValues */.NW)(args, '-r', ...mocha_SETUP_KEYS.map((key) => `--${key}`)),
            ...option('node-option').map((text) => text.replace(/^[\w-]+=/, '')),
        ];
        return [
            {
                root: folder,
                files,
                exclude,
                // Mocha 7 and older read flags from this file.
                unreadable: tree.has((0,paths/* inFolder */._z)(folder, 'test/mocha.opts')) ? [...unreadable, 'test/mocha.opts'] : unreadable,
                setup: [...preloads, ...shared.map(path_text/* rooted */.CK)],
                settings: config,
                unlisted: (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, 'spec')).unknown,
                aliases: [],
                strayTargets: [],
                checksTypes: (0,settings/* preloadsTypeChecker */.ul)(preloads),
            },
        ];
    },
    commandWords: () => ['--reporter={reporters}/mocha.cjs'],
};

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/node-test.js



const EXTENSIONS = '{js,cjs,mjs,ts,cts,mts}';
const DEFAULT_FILES = [`**/{*.test,*-test,*_test,test-*,test}.${EXTENSIONS}`, `**/test/**/*.${EXTENSIONS}`];
const PRELOAD_FLAGS = ['-r', '--require', '--import', '--loader', '--experimental-loader', '--test-global-setup'];
const nodeTest = {
    name: 'node:test',
    type: 'unit',
    configNames: [],
    valueFlags: [...PRELOAD_FLAGS, '--env-file', '--test-reporter', '--test-reporter-destination', '--test-name-pattern'],
    droppedFlags: /^--(test|watch.*|test-(reporter.*|only|name-pattern|shard|update-snapshots|coverage.*)|experimental-test-coverage|inspect.*)$/,
    harmlessKeys: [],
    filesFromArguments: true,
    argumentsStart: ([program = '', ...words]) => ['node', 'tsx'].includes((0,shell/* programName */.kX)(program)) && words.includes('--test') ? 1 : undefined,
    read({ tree, invocation: { args, folder } }) {
        const files = (args.positionals.length > 0 ? args.positionals : ['.']).flatMap((word) => {
            const place = (0,settings/* placeText */.Z9)(word, folder);
            if (place === undefined || !tree.isFolder(place))
                return (0,settings/* placeGlobs */.b2)([word], folder);
            return (0,settings/* placeGlobs */.b2)(/(^|\/)test$/.test(place) ? [`**/*.${EXTENSIONS}`] : DEFAULT_FILES, place);
        });
        const setup = (0,runners_arguments/* flagValues */.NW)(args, ...PRELOAD_FLAGS);
        return Promise.resolve([
            {
                root: folder,
                files,
                setup,
                exclude: (0,settings/* placeGlobs */.b2)(['**/node_modules/**'], folder),
                settings: [],
                unreadable: [],
                unlisted: false,
                aliases: [],
                strayTargets: [],
                checksTypes: (0,settings/* preloadsTypeChecker */.ul)(setup),
            },
        ]);
    },
    commandWords: () => [
        '--test',
        ...['spec', '{reporters}/node-test.cjs'].flatMap((reporter) => [
            `--test-reporter=${reporter}`,
            '--test-reporter-destination=stdout',
        ]),
    ],
};

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/playwright.js









const playwright_CONFIGS = (0,settings/* configNames */.FG)('playwright.config');
const playwright_TEST_MATCH = ['**/*.@(spec|test).?(c|m)[jt]s?(x)'];
function playwright_projectOf({ tree }, config, own, home) {
    const inherited = (key) => {
        const values = (0,syntax_values/* present */.Eb)((0,settings/* setting */.Pe)(own, key)).filter(({ kind }) => kind !== 'outside');
        return values.length > 0 ? values : (0,settings/* setting */.Pe)(config, key);
    };
    const dir = (0,settings/* folderSetting */.hR)(inherited('testDir'), home);
    const root = dir ?? home;
    const anywhere = (glob) => (0,core_glob/* globIn */.wh)(root, glob.startsWith('**/') ? glob : `**/${glob.replace(/^\.\//, '')}`);
    const match = (0,settings/* listed */.KE)(inherited('testMatch'));
    const byPattern = tree.filesUnder(root).filter((path) => (0,javascript_files/* isScript */.Kh)(path) && (0,runners_patterns/* matchesAny */._I)(match.patterns, path));
    const files = [...(0,settings/* withDefault */.IQ)(match, playwright_TEST_MATCH).map(anywhere), ...(0,runners_patterns/* globsFor */.tN)(tree, root, byPattern)];
    const ignore = inherited('testIgnore');
    const ignoredPatterns = ignore.length === 1 ? (0,settings/* listed */.KE)(ignore).patterns : [];
    return {
        root: home,
        files,
        exclude: [...(0,settings/* certain */.pY)(ignore, []).map(anywhere), ...(0,runners_patterns/* ignoredGlobs */.kj)((0,catalog/* filesMatching */.NP)(tree, files), ignoredPatterns)],
        ...(0,settings/* setupOf */.Nf)(config, ['globalSetup', 'globalTeardown']),
        settings: config,
        unlisted: match.unknown || dir === undefined,
        aliases: [],
        strayTargets: [],
    };
}
const playwright = {
    name: 'playwright',
    package: '@playwright/test',
    type: 'e2e',
    configNames: playwright_CONFIGS,
    valueFlags: ['-c', '--config', '--project', '-g', '--grep', '--reporter', '--output'],
    droppedFlags: /^(-[ux]|--(ui.*|debug|headed|reporter|project|shard|update-snapshots|only-changed|last-failed))$/,
    harmlessKeys: ['testDir', 'testMatch', 'testIgnore', 'outputDir', 'name'],
    argumentsStart: ([program = '', subcommand]) => (0,shell/* programName */.kX)(program) === 'playwright' && subcommand === 'test' ? 2 : undefined,
    async read(context) {
        const { args, folder } = context.invocation;
        const [named] = (0,runners_arguments/* flagValues */.NW)(args, '-c', '--config');
        const place = (0,settings/* placeText */.Z9)(named ?? '.', folder) ?? folder;
        const path = context.choose(context.tree.isFolder(place) ? playwright_CONFIGS.map((name) => (0,paths/* inFolder */._z)(place, name)) : [place]);
        const config = path === undefined ? (context.tree.isFolder(place) ? syntax_values/* ABSENT */.sj : syntax_values/* UNKNOWN */.HV) : await context.load(path);
        const home = path === undefined ? folder : (0,paths/* folderOf */.yS)(path);
        const own = (0,syntax_values/* present */.Eb)((0,settings/* itemsOf */.S3)((0,settings/* setting */.Pe)(config, 'projects'))).filter(({ kind }) => kind === 'record');
        const projects = (own.length > 0 ? own : syntax_values/* ABSENT */.sj).map((project) => playwright_projectOf(context, config, [project], home));
        // The tests of a project that others depend on, such as a sign-in, run ahead of them.
        const needed = own.flatMap((project) => ['dependencies', 'teardown'].flatMap((key) => (0,settings/* listed */.KE)((0,settings/* setting */.Pe)([project], key)).texts));
        const triggers = projects.flatMap(({ files }, index) => (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(own.slice(index, index + 1), 'name')).texts.some((name) => needed.includes(name)) ? files : []);
        return projects.map((project) => ({ ...project, triggers }));
    },
    reportEnv: { PLAYWRIGHT_JUNIT_OUTPUT_FILE: '{junit}', PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: '1' },
    commandWords: () => ['test', '--reporter=list,junit'],
};

// EXTERNAL MODULE: ./.build/evidence/javascript/runners/vitest.js + 1 modules
var vitest = __nccwpck_require__(8724);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/invocations.js
// Finds where package scripts, and suites' commands, start a test runner.








const TOOLS = [vitest/* vitest */.g, jest, mocha, nodeTest, playwright];
/** The scripts that installing runs, with their `pre` scripts. */
const INSTALL_SCRIPTS = ['install', 'postinstall', 'prepare'];
const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
/** Programs that start the command in their arguments, and that a discovered command does without. */
const WRAPPERS = [...MANAGERS, 'npx', 'pnpx', 'bunx', 'c8', 'nyc'];
/** The same, but the command needs them. */
const LAUNCHERS = ['node', 'dotenv', 'dotenvx', 'env-cmd', 'xvfb-run', 'xvfb-maybe'];
function invocationOf(tree, { words, env }, folder) {
    const first = (0,shell/* programName */.kX)(words[0] ?? '');
    const isWrapped = WRAPPERS.includes(first) || LAUNCHERS.includes(first);
    if (isDelegation(words) || (MANAGERS.includes(first) && ['add', 'install', 'i'].includes(words[1] ?? '')))
        return undefined;
    const isPath = (word) => /[*/]|\.[cm]?[jt]sx?$/.test(word) || tree.isFolder((0,paths/* joinPath */.uJ)(folder, word) ?? '\0');
    for (let at = 0; at < (isWrapped ? words.length : 1); at++) {
        for (const tool of TOOLS) {
            const start = tool.argumentsStart(words.slice(at));
            if (start === undefined)
                continue;
            const launcher = words.slice(LAUNCHERS.includes(first) ? 0 : at, at + 1);
            return { tool, folder, env, launcher, args: (0,runners_arguments/* parseArguments */.We)(words.slice(at + start), tool.valueFlags, isPath) };
        }
    }
    return undefined;
}
function invocationsIn(tree, commands, start) {
    let folder = start;
    return commands.flatMap((command, index) => {
        if (command.words[0] === 'cd')
            folder = (0,paths/* joinPath */.uJ)(folder, command.words[1] ?? '') ?? folder;
        const found = invocationOf(tree, command, folder);
        return found ? [{ ...found, before: commands.slice(0, index) }] : [];
    });
}
/** The scripts of the same package that a command runs. */
function scriptsCalled({ words: [program = '', ...words] }, { scripts }) {
    const all = Object.keys(scripts);
    const named = (word) => {
        const prefix = /^\/\^([\w:-]+)(?:\.\*)?\/$|^(?:npm:)?([\w:-]*)\*+$/
            .exec(word)
            ?.slice(1)
            .find((group) => group !== undefined);
        return all.filter((name) => (prefix === undefined ? name === word.replace(/^npm:/, '') : name.startsWith(prefix)));
    };
    if (['run-s', 'run-p', 'npm-run-all', 'concurrently'].includes(program))
        return { names: words.flatMap(named), args: [] };
    if (![...MANAGERS, 'node'].includes(program) || isDelegation([program, ...words]))
        return { names: [], args: [] };
    const at = words.findIndex((word) => !word.startsWith('-') && word !== 'run' && word !== 'run-script');
    const runsScript = program === 'node' ? words.includes('--run') : program !== 'bun' || words.includes('run');
    return { names: runsScript ? named(words[at] ?? '') : [], args: words.slice(at + 1).filter((word) => word !== '--') };
}
/** Whether a command hands a task on to the workspace's packages. */
function isDelegation([program = '', ...words]) {
    if (['turbo', 'nx', 'lerna', 'lage', 'wsrun', 'rush', 'moon'].includes(program))
        return true;
    const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
    return (MANAGERS.includes(program) &&
        own.some((word) => /^(-r|-w|-ws|-F|--(filter|workspaces?|recursive)(=.*)?|workspaces?)$/.test(word)));
}
/** The commands that a line comes down to, with the package's own scripts and their `pre` scripts written out. */
function expandLine(line, manifest, callers = []) {
    return (0,shell/* commandsOf */.Kf)(line).flatMap((command) => {
        const { names, args } = manifest ? scriptsCalled(command, manifest) : { names: [], args: [] };
        const fresh = names.filter((name) => !callers.includes(name));
        if (!manifest || fresh.length === 0 || callers.length > 8)
            return [command];
        return fresh.flatMap((name) => expandScript(name, manifest, callers).map(({ env, words }, index, { length }) => ({
            env: { ...command.env, ...env },
            words: index === length - 1 ? [...words, ...args] : words,
        })));
    });
}
function expandScript(name, manifest, callers = []) {
    return [`pre${name}`, name].flatMap((script) => callers.includes(script) ? [] : expandLine(manifest.scripts[script] ?? '', manifest, [...callers, name, script]));
}
/** A script that repeats another for use at a keyboard. */
function isForPeople(name) {
    return /watch|dev|debug|\bui\b|update|cov/.test(name);
}
/** Scripts that are meant for CI come first, so that theirs is the command that is kept. */
function rank(name) {
    return isForPeople(name) ? 3 : name === 'test' ? 0 : name.startsWith('test') ? 1 : 2;
}
function scriptInvocations(tree, manifest) {
    return Object.keys(manifest.scripts)
        .sort((a, b) => rank(a) - rank(b))
        .flatMap((script) => invocationsIn(tree, expandScript(script, manifest), manifest.folder).map((found) => ({ ...found, script })));
}
/** A runner that no script starts, but that has a config or is a dependency here. */
function impliedInvocations(tree, folder, manifest) {
    return TOOLS.filter((tool) => tool.configNames.some((name) => tree.has((0,paths/* joinPath */.uJ)(folder, name) ?? name)) ||
        manifest?.fields?.[tool.name] !== undefined ||
        manifest?.dependencies.has(tool.package ?? '')).map((tool) => ({ tool, folder, launcher: [tool.name], args: { flags: [], positionals: [] }, env: {}, before: [] }));
}


/***/ }),

/***/ 9505:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   _I: () => (/* binding */ matchesAny),
/* harmony export */   kj: () => (/* binding */ ignoredGlobs),
/* harmony export */   sE: () => (/* binding */ placesMatching),
/* harmony export */   tN: () => (/* binding */ globsFor),
/* harmony export */   xi: () => (/* binding */ compilePatterns)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(2720);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(5677);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(365);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6247);
/* harmony import */ var _syntax_values_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6878);
// Some runners choose files by regular expression, and a suite takes globs.







function compilePatterns(sources, root) {
    return sources
        .flatMap((source) => (0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .regExpOf */ .nv)(source.replaceAll('<rootDir>', root ? `/${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeRegExp */ .Nt)(root)}` : '').replaceAll(_path_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ROOT */ .Dl, ''), ''))
        .flatMap((value) => (value.kind === 'regexp' ? [value.pattern] : []));
}
/** Runners test a pattern against the absolute path, which ends in "/" and the repository's path. */
function matchesAny(patterns, path) {
    return patterns.some((pattern) => `/${path}`.search(pattern) >= 0);
}
/** Globs that match exactly `files`, as general as the tree allows, so that they cover tomorrow's tests too. */
function globsFor(tree, root, files) {
    const wanted = new Set(files);
    const fits = new Map();
    const fitting = (glob) => {
        if (!fits.has(glob))
            fits.set(glob, (0,_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .filesMatching */ .NP)(tree, [glob]).every((path) => wanted.has(path)));
        return fits.get(glob) === true;
    };
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(files.map((file) => {
        const ending = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(/[.-](test|spec|e2e)\b.*$|\.[^.]*$/.exec((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(file))?.[0] ?? '');
        const folders = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(file))
            .filter((folder) => folder.length >= root.length)
            .reverse();
        return folders.map((folder) => (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, `**/*${ending}`)).find(fitting) ?? (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(file);
    }));
}
/** Globs for those of `files` that the patterns leave out: a whole folder where the pattern matches the folder. */
function ignoredGlobs(files, patterns) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(files
        .filter((file) => matchesAny(patterns, file))
        .map((file) => {
        const covering = patterns.filter(({ source }) => !/\$|\(\?!/.test(source));
        const folder = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(file)).findLast((above) => above !== '' && matchesAny(covering, `${above}/`));
        return folder === undefined ? (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(file) : (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, '**');
    }));
}
/** The files and folders that the globs name themselves, without all that lies under such a folder. */
function placesMatching(tree, globs) {
    const hasChild = (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs.map((glob) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .inFolder */ ._z)(glob, '?')));
    const places = new Set((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)((0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .positiveGlobs */ .JW)(globs).map(_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .fixedPartOf */ .Xd)));
    for (const place of places)
        for (const child of tree.children(place))
            places.add(child);
    return [...places].filter((place) => (tree.has(place) || tree.isFolder(place)) && hasChild((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .inFolder */ ._z)(place, '_')));
}


/***/ }),

/***/ 4743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ called),
/* harmony export */   FG: () => (/* binding */ configNames),
/* harmony export */   IQ: () => (/* binding */ withDefault),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   Nf: () => (/* binding */ setupOf),
/* harmony export */   Pe: () => (/* binding */ setting),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   b2: () => (/* binding */ placeGlobs),
/* harmony export */   hR: () => (/* binding */ folderSetting),
/* harmony export */   pY: () => (/* binding */ certain),
/* harmony export */   s8: () => (/* binding */ textsByKeys),
/* harmony export */   ul: () => (/* binding */ preloadsTypeChecker),
/* harmony export */   v4: () => (/* binding */ mayBeTrue)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(229);
/* harmony import */ var _core_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8204);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2720);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6247);
/* harmony import */ var _syntax_members_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9005);
/* harmony import */ var _syntax_values_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6878);
// Reading an evaluated config. Where it has alternatives, a runner may include what any includes, and is only
// known to exclude what all exclude.






/** A config may be a function that returns one. */
function called(values) {
    return values.flatMap((value) => (value.kind === 'function' ? value.call([_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV]) : [value]));
}
function setting(values, keyPath) {
    return keyPath.split('.').reduce(_syntax_members_js__WEBPACK_IMPORTED_MODULE_2__/* .member */ .Dc, values);
}
function itemsOf(values) {
    return values.flatMap((value) => value.kind === 'list' ? itemsOf(value.items.flat()).filter((item) => !(0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsent */ .W0)(item)) : [value]);
}
/** A value that an outside package exports, such as `configDefaults.include`. It names nothing of the repository. */
function isOutsideDefault(value) {
    return value.kind === 'outside' && !value.args;
}
function listed(values) {
    const items = itemsOf(values);
    // Beside a wrapped config's own value, the wrapper's is taken to add nothing.
    const own = values.some(({ kind }) => kind !== 'outside')
        ? itemsOf(values.filter((value) => !isOutsideDefault(value)))
        : items;
    return {
        texts: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(items.flatMap((item) => (item.kind === 'text' && (0,_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(item.text) ? [item.text] : []))),
        patterns: items.flatMap((item) => (item.kind === 'regexp' ? [item.pattern] : [])),
        mayBeDefault: own.some((item) => (0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsent */ .W0)(item) || isOutsideDefault(item)),
        unknown: items.some((item) => item.kind === 'unknown' ||
            (item.kind === 'outside' && item.args !== undefined) ||
            (item.kind === 'text' && !(0,_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(item.text))),
    };
}
function withDefault({ texts, patterns, mayBeDefault, unknown }, defaults) {
    return mayBeDefault || (unknown && patterns.length === 0) ? (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...texts, ...defaults]) : texts;
}
/** The items that a list has in every one of its alternatives. */
function certain(values, defaults) {
    const own = values.some(({ kind }) => kind !== 'outside')
        ? values.filter((value) => !isOutsideDefault(value))
        : values;
    const [first = [], ...others] = own.map((value) => {
        if ((0,_syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsent */ .W0)(value) || isOutsideDefault(value))
            return [...defaults];
        const items = value.kind === 'list' ? value.items : [[value]];
        return items.flatMap((item) => item.some(isOutsideDefault)
            ? defaults
            : item.length === 1 && item[0]?.kind === 'text' && (0,_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(item[0].text)
                ? [item[0].text]
                : []);
    });
    return first.filter((item) => others.every((other) => other.includes(item)));
}
function mayBeTrue(values) {
    return values.some((value) => value.kind === 'unknown' || (value.kind === 'constant' && Boolean(value.value)));
}
/** A path as a config writes it, from the repository's root. `cwd` is where the runner starts. */
function placeText(text, folder, cwd = folder) {
    const start = text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOT */ .Dl) ? '' : text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .CWD */ .lu) ? cwd : folder;
    return text.startsWith(_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4) ? undefined : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .joinPath */ .uJ)(start, text.replace(/^([\uE001\uE002]|<rootDir>)/, ''));
}
function placeGlobs(globs, folder, forRoot = '**') {
    return globs.flatMap((glob) => {
        const [, negation = '', body = ''] = /^(!(?!\())?(.*)$/s.exec(glob) ?? [];
        const placed = placeText(body, (0,_core_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .globIn */ .wh)(folder, ''));
        return placed === undefined ? [] : [negation + (placed || forRoot)];
    });
}
/** The folder that a setting names, or `fallback`. Undefined when it is not known. */
function folderSetting(values, base, fallback = base) {
    const { texts, unknown } = listed(values);
    const [only] = texts;
    return unknown || texts.length > 1 ? undefined : only === undefined ? fallback : placeText(only, base);
}
/** Plugins that do nothing in a test run, whatever folders they are given. */
const BUILD_PLUGINS = /^(vite|rollup|unplugin)-(plugin-)?(dts|checker|eslint|visualizer|static-copy|istanbul)\b/;
/** Every text in a config, split by whether it lies under one of `keys`. */
function textsByKeys(values, keys) {
    const found = { under: [], others: [] };
    const walk = (inner, into, depth) => {
        for (const value of depth < 8 ? inner : _syntax_values_js__WEBPACK_IMPORTED_MODULE_3__/* .ABSENT */ .sj) {
            if (value.kind === 'text')
                into.push(value.text);
            else if (value.kind === 'list')
                walk(value.items.flat(), into, depth + 1);
            else if (value.kind === 'outside')
                walk(value.args ?? [], BUILD_PLUGINS.test(value.name) ? found.under : into, depth + 1);
            else if (value.kind === 'record') {
                walk([...value.strays(), ...value.spreads], into, depth + 1);
                for (const [key, field] of value.fields)
                    walk(field(), keys.includes(key) ? found.under : into, depth + 1);
            }
        }
    };
    walk(values, found.others, 0);
    return found;
}
/** The modules that `keys` load for every test, and those of the keys that cannot be read. */
function setupOf(values, keys) {
    const lists = keys.map((key) => ({ key, ...listed(setting(values, key)) }));
    return {
        setup: lists.flatMap(({ texts }) => texts),
        unreadable: lists.filter(({ unknown }) => unknown).map(({ key }) => key),
    };
}
function configNames(stem, extensions = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs']) {
    return extensions.map((extension) => `${stem}.${extension}`);
}
/** ts-node checks types as it loads, unless it is preloaded in its transpile-only form. */
function preloadsTypeChecker(preloads) {
    return preloads.some((name) => /^ts-node\/(register|esm)$/.test(name));
}


/***/ }),

/***/ 8724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  d: () => (/* binding */ REPORT_FLAGS),
  g: () => (/* binding */ vitest)
});

// EXTERNAL MODULE: ./.build/core/glob.js
var glob = __nccwpck_require__(8204);
// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __nccwpck_require__(2720);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __nccwpck_require__(365);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var javascript_files = __nccwpck_require__(6863);
// EXTERNAL MODULE: ./.build/evidence/path-text.js
var path_text = __nccwpck_require__(6247);
// EXTERNAL MODULE: ./.build/evidence/shell.js
var shell = __nccwpck_require__(5304);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/members.js
var members = __nccwpck_require__(9005);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/values.js
var syntax_values = __nccwpck_require__(6878);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/arguments.js
var runners_arguments = __nccwpck_require__(1196);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/patterns.js
var patterns = __nccwpck_require__(9505);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/settings.js
var settings = __nccwpck_require__(4743);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/vite-aliases.js




function aliasOf(root, find, replacement) {
    const apply = typeof find === 'string'
        ? (specifier) => specifier === find || specifier.startsWith(find.endsWith('/') ? find : `${find}/`)
            ? replacement + specifier.slice(find.length)
            : undefined
        : (specifier) => (specifier.search(find) < 0 ? undefined : specifier.replace(find, replacement));
    return { root, apply, target: /\$\d/.test(replacement) ? undefined : replacement };
}
/** Reads `alias`, as an object or as a list of `{ find, replacement }`. */
function viteAliases(values, root) {
    const aliases = [];
    const strayTargets = [];
    const add = (find, replacements) => {
        for (const replacement of (0,syntax_values/* textsOf */.CB)(replacements)) {
            if (find !== undefined && (0,path_text/* isExact */.u0)(replacement))
                aliases.push(aliasOf(root, find, replacement));
            else if (replacement !== path_text/* ANY */.x4)
                strayTargets.push(replacement);
        }
    };
    const findOf = (value) => value.kind === 'regexp' ? value.pattern : value.kind === 'text' && (0,path_text/* isExact */.u0)(value.text) ? value.text : undefined;
    for (const item of (0,settings/* itemsOf */.S3)(values)) {
        if (item.kind === 'outside')
            strayTargets.push(...(0,settings/* textsByKeys */.s8)([item], []).others);
        if (item.kind !== 'record')
            continue;
        if (item.fields.has('find'))
            for (const find of (0,members/* member */.Dc)([item], 'find'))
                add(findOf(find), (0,members/* member */.Dc)([item], 'replacement'));
        else
            for (const [key, field] of item.fields)
                add(key, field());
        add(undefined, item.strays());
    }
    return { aliases, strayTargets };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/vitest.js












const OWN_CONFIGS = (0,settings/* configNames */.FG)('vitest.config');
const CONFIGS = [...OWN_CONFIGS, ...(0,settings/* configNames */.FG)('vite.config')];
const WORKSPACE_FILES = ['vitest.workspace', 'vitest.projects'].flatMap((stem) => [
    ...(0,settings/* configNames */.FG)(stem),
    `${stem}.json`,
]);
const REPORT_FLAGS = ['--reporter=default', '--reporter={reporters}/node_modules/vitest.cjs'];
const INCLUDE = ['**/*.{test,spec}.?(c|m)[jt]s?(x)'];
const TYPE_INCLUDE = ['**/*.{test,spec}-d.?(c|m)[jt]s?(x)'];
const EXCLUDE = ['**/node_modules/**'];
const EXCLUDE_BEFORE_4 = [...EXCLUDE, '**/{dist,cypress}/**'];
const SETUP_KEYS = ['setupFiles', 'globalSetup', 'snapshotSerializers'];
const OPTIONAL_SETUP_KEYS = ['environment', 'runner', 'snapshotEnvironment', 'reporters'];
async function inSourceTests({ tree }, globs) {
    const files = (0,catalog/* filesMatching */.NP)(tree, globs).filter(javascript_files/* isScript */.Kh);
    await tree.load(files);
    return files.filter((path) => tree.bytes(path).includes('import.meta.vitest')).map(glob/* escapeGlob */.yk);
}
function injectedImports(config) {
    const injected = ['esbuild', 'oxc'].flatMap((compiler) => (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(config, `${compiler}.jsxInject`)).texts);
    return injected.flatMap((code) => [...code.matchAll(/['"]([^'"]+)['"]/g)].map(([, specifier = '']) => specifier));
}
async function projectOf(context, config, home) {
    const { args, folder } = context.invocation;
    const test = (0,settings/* setting */.Pe)(config, 'test');
    const root = (0,settings/* folderSetting */.hR)([...(0,settings/* setting */.Pe)(test, 'root'), ...(0,settings/* setting */.Pe)(config, 'root')], home);
    const [dirFlag] = (0,runners_arguments/* flagValues */.NW)(args, '--dir');
    const dir = dirFlag === undefined ? (0,settings/* folderSetting */.hR)((0,settings/* setting */.Pe)(test, 'dir'), root ?? home) : (0,settings/* placeText */.Z9)(dirFlag, folder);
    const globs = (list) => (0,settings/* placeGlobs */.b2)(list, dir ?? root ?? home);
    const include = (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'include'));
    const excluded = (0,settings/* certain */.pY)((0,settings/* setting */.Pe)(test, 'exclude'), /^\D*[0-3]\./.test(context.range) ? EXCLUDE_BEFORE_4 : EXCLUDE);
    const checksTypes = (0,settings/* mayBeTrue */.v4)((0,settings/* setting */.Pe)(test, 'typecheck.enabled')) || args.flags.some(({ name }) => name.startsWith('--typecheck'));
    const { setup, unreadable } = (0,settings/* setupOf */.Nf)(test, SETUP_KEYS);
    return {
        root: root ?? home,
        files: [
            ...globs((0,settings/* withDefault */.IQ)(include, INCLUDE)),
            ...(await inSourceTests(context, globs((0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'includeSource')).texts))),
        ],
        exclude: globs([...excluded, ...(0,runners_arguments/* flagValues */.NW)(args, '--exclude')]),
        typeFiles: checksTypes ? globs((0,settings/* withDefault */.IQ)((0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'typecheck.include')), TYPE_INCLUDE)) : undefined,
        setup: [
            ...setup,
            ...injectedImports(config),
            ...(0,settings/* setupOf */.Nf)(test, OPTIONAL_SETUP_KEYS).setup.filter((name) => /[./]/.test(name)),
        ],
        triggers: (0,settings/* placeGlobs */.b2)((0,settings/* listed */.KE)((0,settings/* setting */.Pe)(test, 'forceRerunTriggers')).texts, root ?? home),
        settings: config,
        unreadable,
        unlisted: include.unknown || root === undefined || dir === undefined,
        ...viteAliases([...(0,settings/* setting */.Pe)(config, 'resolve.alias'), ...(0,settings/* setting */.Pe)(test, 'alias')], root ?? home),
    };
}
async function configAt(context, path) {
    return path === undefined ? syntax_values/* ABSENT */.sj : (0,settings/* called */.Ab)(await context.load(path));
}
/** The projects that a glob names: config files, or folders with or without one. */
async function projectsAt(context, globs) {
    const { tree } = context;
    const places = (0,patterns/* placesMatching */.sE)(tree, globs);
    const projects = [];
    for (const place of places) {
        if (tree.isFolder(place)) {
            projects.push(await projectOf(context, await configAt(context, context.choose(CONFIGS.map((name) => (0,paths/* inFolder */._z)(place, name)))), place));
        }
        else if ((0,javascript_files/* isScript */.Kh)(place))
            projects.push(await projectOf(context, await configAt(context, place), (0,paths/* folderOf */.yS)(place)));
    }
    return projects;
}
async function listedProjects(context, list, config, root) {
    const projects = await projectsAt(context, (0,settings/* placeGlobs */.b2)((0,settings/* listed */.KE)(list).texts, root, ''));
    for (const item of (0,settings/* itemsOf */.S3)(list).filter((value) => value.kind !== 'text' && !(0,syntax_values/* isAbsent */.W0)(value))) {
        const inline = (0,settings/* called */.Ab)([item]);
        const [parent] = (0,settings/* listed */.KE)((0,settings/* setting */.Pe)(inline, 'extends')).texts;
        const inherited = parent === undefined
            ? (0,settings/* mayBeTrue */.v4)((0,settings/* setting */.Pe)(inline, 'extends'))
                ? config
                : syntax_values/* ABSENT */.sj
            : await configAt(context, (0,settings/* placeText */.Z9)(parent, root));
        projects.push(await projectOf(context, (0,members/* mergeDeeply */.wy)(inherited, inline), root));
    }
    return (0,settings/* listed */.KE)(list).unknown ? [...projects, await projectOf(context, syntax_values/* UNKNOWN */.HV, root)] : projects;
}
const vitest = {
    name: 'vitest',
    package: 'vitest',
    type: 'unit',
    configNames: [...OWN_CONFIGS, ...WORKSPACE_FILES],
    valueFlags: [
        '-c',
        '--config',
        '-r',
        '--root',
        '--dir',
        '--exclude',
        '--project',
        '--workspace',
        '--outputFile',
        '-t',
        '--mode',
        '--environment',
        '--pool',
        '--reporter',
    ],
    droppedFlags: /^(-[wut]|--(run|watch|no-watch|ui|open|update|coverage.*|reporter|outputFile.*|typecheck.*|changed|shard|project|testNamePattern|inspect.*|bail))$/,
    harmlessKeys: [
        'alias',
        'include',
        'exclude',
        'includeSource',
        'coverage',
        'root',
        'dir',
        'name',
        'build',
        'server',
        'optimizeDeps',
        'projects',
        'workspace',
        'outputFile',
        'cacheDir',
        'benchmark',
        'environmentMatchGlobs',
        'publicDir',
    ],
    argumentsStart([program = '', subcommand = '']) {
        if ((0,shell/* programName */.kX)(program) !== 'vitest' || ['bench', 'init', 'list', 'related'].includes(subcommand))
            return undefined;
        return ['run', 'watch', 'dev'].includes(subcommand) ? 2 : 1;
    },
    async read(context) {
        const { args, folder } = context.invocation;
        const home = (0,settings/* placeText */.Z9)((0,runners_arguments/* flagValues */.NW)(args, '-r', '--root')[0] ?? '.', folder) ?? folder;
        const [named] = (0,runners_arguments/* flagValues */.NW)(args, '-c', '--config');
        const candidates = named === undefined
            ? (0,paths/* foldersUpFrom */.tD)(home).flatMap((above) => CONFIGS.map((name) => (0,paths/* inFolder */._z)(above, name)))
            : [(0,settings/* placeText */.Z9)(named, home) ?? named];
        const path = context.choose(candidates);
        const config = path === undefined && named !== undefined ? syntax_values/* UNKNOWN */.HV : await configAt(context, path);
        const main = await projectOf(context, config, home);
        const workspaceNames = (0,runners_arguments/* hasFlag */.Lt)(args, '--workspace') ? (0,runners_arguments/* flagValues */.NW)(args, '--workspace') : WORKSPACE_FILES;
        const workspace = await configAt(context, context.choose(workspaceNames.flatMap((name) => (0,settings/* placeText */.Z9)(name, home) ?? [])));
        const list = (0,syntax_values/* present */.Eb)([
            ...workspace,
            ...(0,settings/* setting */.Pe)(config, 'test.projects'),
            ...(0,settings/* setting */.Pe)(config, 'test.workspace'),
        ]).filter(({ kind }) => kind !== 'outside');
        if (list.length === 0)
            return [main];
        const projects = await listedProjects(context, list, config, main.root);
        // The root's global setup runs before every project.
        const globalSetup = (0,settings/* setupOf */.Nf)(config, ['test.globalSetup']);
        const shared = globalSetup.setup.map((text) => (/^[\w.]/.test(text) ? (0,path_text/* rooted */.CK)((0,paths/* inFolder */._z)(main.root, text)) : text));
        return projects.map((project) => ({
            ...project,
            setup: [...project.setup, ...shared],
            unreadable: [...project.unreadable, ...globalSetup.unreadable],
        }));
    },
    commandWords: (projects) => [
        'run',
        ...(projects.some(({ typeFiles }) => typeFiles) ? ['--typecheck.enabled=false'] : []),
        ...REPORT_FLAGS,
    ],
};


/***/ }),

/***/ 2156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ jsxRuntimes),
/* harmony export */   V: () => (/* binding */ importsInComment)
/* harmony export */ });
const TYPE_REFERENCES = [/\bimport\(\s*["']([^"'\n]+)["']\s*\)/g, /@import\s[^"'@]*?from\s*["']([^"'\n]+)["']/g];
const ENVIRONMENT = /@(?:jest|vitest)-environment[ \t]+([./@#~][^\s*]*)/g;
const JSX_SOURCE = /@jsxImportSource[ \t]+([^\s*]+)/;
const TRIPLE_SLASH = /^\/\/\/\s*<reference\s+path\s*=\s*["']([^"']+)["']/;
function jsxRuntimes(source) {
    return source === undefined ? [] : [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`];
}
/** The modules that a comment names to tools: JSDoc types, triple-slash references and pragmas. */
function importsInComment(comment, line, readsJsDoc) {
    const found = (pattern, kind) => [...comment.matchAll(pattern)].map(([, specifier = '']) => ({ specifier, line, kind }));
    const reference = TRIPLE_SLASH.exec(comment)?.[1];
    if (reference !== undefined)
        return [{ specifier: reference.startsWith('.') ? reference : `./${reference}`, line, kind: 'types' }];
    const types = readsJsDoc && comment.startsWith('/**') ? TYPE_REFERENCES.flatMap((pattern) => found(pattern, 'types')) : [];
    const runtimes = jsxRuntimes(JSX_SOURCE.exec(comment)?.[1]).map((specifier) => ({
        specifier,
        line,
        kind: 'implied',
    }));
    return [...types, ...found(ENVIRONMENT, 'code'), ...runtimes];
}


/***/ }),

/***/ 4049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ emptyScan),
/* harmony export */   CS: () => (/* binding */ mayBePath),
/* harmony export */   fN: () => (/* binding */ LONGEST_PATH)
/* harmony export */ });
function emptyScan() {
    return { imports: [], literals: [], needsParse: false };
}
const LONGEST_PATH = 240;
/** Loose on purpose: a string only counts if a file of that name exists. */
function mayBePath(text) {
    return text.length > 1 && text.length <= LONGEST_PATH && !/[\n<>{}|"=;]|:\/\/|^\s|\s$/.test(text);
}


/***/ }),

/***/ 3929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  W: () => (/* binding */ scanFile),
  F: () => (/* binding */ scriptOf)
});

// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __nccwpck_require__(2720);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __nccwpck_require__(5677);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var files = __nccwpck_require__(6863);
;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/graphql.js
/** The `#import "./fragment.graphql"` lines that GraphQL loaders follow. */
function scanGraphQl(text) {
    return text.split('\n').flatMap((line, index) => {
        const specifier = /^#\s*import\s[^"']*["']([^"']+)["']/.exec(line)?.[1];
        return specifier === undefined ? [] : [{ specifier, line: index + 1, kind: 'code' }];
    });
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/styles.js

const COMMENT_OR_STRING = /\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^)"'\n]*\)|\/\/[^\n]*/g;
const AT_RULE = /@(?:import|use|forward|require|reference|config|plugin)\b(?:\s*\([\w\s,]*\))?\s*((?:(?:"[^"\n]*"|'[^'\n]*'|url\([^)\n]*\))\s*,?\s*)+|[\w./~@-]+)/g;
const FROM = /(?:\bfrom|\bload-css\(|:import\()\s*("[^"\n]*"|'[^'\n]*')/g;
const URL_CALL = /\burl\([^)\n]*\)/g;
const TARGET = /"([^"]*)"|'([^']*)'|url\(\s*([^\s"')]+)|^([\w./~@-]+)$/g;
/** A URL that is not a file of the repository. */
function isRemote(target) {
    return target === '' || /^([a-z][a-z\d+.-]*:|\/\/|#(?!\/))/i.test(target);
}
/** The files that a CSS, Sass, Less or Stylus sheet pulls in. */
function scanStyles(source) {
    const text = source.replace(COMMENT_OR_STRING, (token) => token.startsWith('/') ? token.replace(/[^\n]/g, ' ') : token);
    const lineAt = (0,core_text/* lineCounter */.LX)(text);
    const found = (pattern, kind) => [...text.matchAll(pattern)].flatMap((match) => [...(match[1] ?? match[0]).matchAll(TARGET)]
        .map((target) => target.slice(1).find((group) => group !== undefined) ?? '')
        .filter((specifier) => !isRemote(specifier))
        .map((specifier) => ({ specifier, line: lineAt(match.index), kind })));
    return [...found(AT_RULE, 'style'), ...found(FROM, 'style'), ...found(URL_CALL, 'asset')];
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/markup.js
// Vue, Svelte and Astro components, HTML and MDX: the scripts, styles and files that they embed.


const BLOCK = /<!--[^]*?-->|<(script|style)(?=[\s>])((?:"[^"]*"|'[^']*'|[^"'>])*?)(?:\/>|>([^]*?)<\/\1\s*>)/dgi;
const FRONTMATTER = /^\s*---\r?\n([^]*?)\n---/d;
const MDX_MODULE = /^(```+|~~~+)[^]*?^\1|^((?:import|export)\s[^]*?)(?=\r?\n\s*\n|(?![^]))/dgm;
const FILE_ATTRIBUTE = /(?<![:\w@-])(?:src|href|poster|xlink:href)\s*=\s*["']([^"'{}\n]+)["']/g;
const INLINE_LOAD = /\b(?:import|require)\(\s*(?:["'`]([^"'`\n$]+)["'`]\s*\)|[^\s)])/g;
function scriptRanges(text, extension) {
    if (extension === '.mdx')
        return [...text.matchAll(MDX_MODULE)].flatMap((match) => (match.indices?.[2] ? [match.indices[2]] : []));
    const frontmatter = extension === '.astro' ? FRONTMATTER.exec(text)?.indices?.[1] : undefined;
    const blocks = [...text.matchAll(BLOCK)].flatMap((match) => {
        const isData = /\btype\s*=\s*["']?(?!module|(text|application)\/(java|type)script|text\/babel)\w/.test(match[2] ?? '');
        const range = match[1]?.toLowerCase() === 'script' && !isData ? match.indices?.[3] : undefined;
        return range && range[0] >= (frontmatter?.[1] ?? 0) ? [range] : [];
    });
    return frontmatter ? [frontmatter, ...blocks] : blocks;
}
const linesOf = (text) => text.replace(/[^\n]+/g, '');
/** Markup can load modules too, in an attribute or a block such as `{#await import('./x')}`. */
function inlineLoads(markup) {
    let script = '';
    let end = 0;
    for (const match of markup.matchAll(INLINE_LOAD)) {
        const argument = match[1] === undefined ? 'computed' : JSON.stringify(match[1]);
        script += `${linesOf(markup.slice(end, match.index))};import(${argument});`;
        end = match.index;
    }
    return script + linesOf(markup.slice(end));
}
function splitMarkup(text, extension) {
    const between = extension === '.mdx' || extension === '.html' ? linesOf : inlineLoads;
    let script = '';
    let end = 0;
    for (const [from, to] of scriptRanges(text, extension)) {
        script += `${between(text.slice(end, from))}${text.slice(from, to)}`;
        end = to;
    }
    script += between(text.slice(end));
    const lineAt = (0,core_text/* lineCounter */.LX)(text);
    const styles = [...text.matchAll(BLOCK)].flatMap((match) => {
        if (match[1]?.toLowerCase() !== 'style')
            return [];
        const first = lineAt(match.indices?.[3]?.[0] ?? 0);
        return scanStyles(match[3] ?? '').map((found) => ({ ...found, line: found.line + first - 1 }));
    });
    const files = [...text.matchAll(FILE_ATTRIBUTE)]
        .filter(([, specifier = '']) => !isRemote(specifier))
        .map((match) => ({ specifier: match[1] ?? '', line: lineAt(match.index), kind: 'asset' }));
    const language = /<script\s[^]*?\blang\s*=\s*["']?(tsx|ts|typescript)\b/.exec(text)?.[1];
    const dialect = language === 'tsx' ? 'tsx' : language !== undefined || extension === '.astro' ? 'ts' : 'js';
    return { script, dialect, imports: [...styles, ...files] };
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/scan-result.js
var scan_result = __nccwpck_require__(4049);
// EXTERNAL MODULE: ./.build/evidence/javascript/scan/comments.js
var comments = __nccwpck_require__(2156);
;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/cursor.js


/** The quick scanner cannot be sure of the text. The full parser takes over. */
class Doubt extends Error {
}
const code = (character) => character.charCodeAt(0);
const END = 0;
const NEWLINE = code('\n');
const RETURN = code('\r');
const BACKSLASH = code('\\');
const SLASH = code('/');
const STAR = code('*');
const DOT = code('.');
const COMMA = code(',');
const EQUALS = code('=');
const AT = code('@');
const DOLLAR = code('$');
const QUOTE = code("'");
const DOUBLE_QUOTE = code('"');
const BACKTICK = code('`');
const LESS = code('<');
const GREATER = code('>');
const OPEN_BRACE = code('{');
const CLOSE_BRACE = code('}');
const OPEN_PAREN = code('(');
const CLOSE_PAREN = code(')');
const OPEN_BRACKET = code('[');
const CLOSE_BRACKET = code(']');
/** 1 for the ASCII bytes of names and numbers. */
const IS_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w$]/.test(String.fromCharCode(byte))));
/** A position in a script's bytes, and the reading of its smallest parts. */
class Cursor {
    bytes;
    readsJsDoc;
    at = 0;
    line = 1;
    result = (0,scan_result/* emptyScan */.$6)();
    constructor(bytes, readsJsDoc) {
        this.bytes = bytes;
        this.readsJsDoc = readsJsDoc;
    }
    peek(ahead = 0) {
        const at = this.at + ahead;
        return at < this.bytes.length ? (this.bytes[at] ?? END) : END;
    }
    addImport(specifier, kind, line) {
        this.result.imports.push({ specifier, line, kind });
    }
    addLiteral(start, end) {
        if (end - start < 2 || end - start > scan_result/* LONGEST_PATH */.fN)
            return;
        const text = this.bytes.toString('utf8', start, end);
        if ((0,scan_result/* mayBePath */.CS)(text))
            this.result.literals.push({ text, line: this.line });
    }
    /** Skips the comment that starts here, if one does. */
    skipComment() {
        const { bytes, at: start, line } = this;
        const second = this.peek(1);
        if (this.peek() !== SLASH || (second !== SLASH && second !== STAR))
            return false;
        let tagged = this.peek(2) === SLASH;
        let at = start + 2;
        for (; at < bytes.length; at++) {
            const byte = bytes[at];
            if (byte === AT)
                tagged = true;
            else if (second === SLASH) {
                if (byte === NEWLINE || byte === RETURN)
                    break;
                if (byte === 0xe2 && bytes[at + 1] === 0x80 && ((bytes[at + 2] ?? 0) & 0xfe) === 0xa8)
                    throw new Doubt('a Unicode line break');
            }
            else if (byte === NEWLINE)
                this.line++;
            else if (byte === STAR && bytes[at + 1] === SLASH)
                break;
        }
        if (second === STAR && at >= bytes.length)
            throw new Doubt('a comment does not end');
        this.at = second === STAR ? at + 2 : at;
        if (tagged)
            this.result.imports.push(...(0,comments/* importsInComment */.V)(bytes.toString('utf8', start, this.at), line, this.readsJsDoc));
        return true;
    }
    /** Skips white space and comments, and returns the byte after them. */
    skipTrivia() {
        for (;;) {
            const byte = this.peek();
            if (byte === NEWLINE)
                this.line++;
            if (byte !== END && byte <= 32)
                this.at++;
            else if (byte !== SLASH || !this.skipComment())
                return byte;
        }
    }
    /** The next name, or the empty string. */
    readWord() {
        this.skipTrivia();
        const start = this.at;
        while (IS_WORD[this.peek()])
            this.at++;
        return this.bytes.toString('latin1', start, this.at);
    }
    /** Moves past the quoted string that starts here. False when it holds an escape. */
    skipString() {
        const { bytes } = this;
        const quote = bytes[this.at];
        let plain = true;
        for (let at = this.at + 1; at < bytes.length && bytes[at] !== NEWLINE; at++) {
            if (bytes[at] === quote) {
                this.at = at + 1;
                return plain;
            }
            if (bytes[at] !== BACKSLASH)
                continue;
            plain = false;
            at += bytes[at + 1] === RETURN && bytes[at + 2] === NEWLINE ? 2 : 1;
            if (bytes[at] === NEWLINE)
                this.line++;
        }
        throw new Doubt('a string does not end');
    }
    /** The value of the next token, if it is a quoted string. */
    readString() {
        const byte = this.skipTrivia();
        if (byte !== QUOTE && byte !== DOUBLE_QUOTE)
            return undefined;
        const start = this.at;
        if (!this.skipString())
            throw new Doubt('a module name holds an escape');
        return this.bytes.toString('utf8', start + 1, this.at - 1);
    }
    skipRegExp() {
        let inClass = false;
        for (this.at++;; this.at++) {
            const byte = this.peek();
            if (byte === END || byte === NEWLINE)
                throw new Doubt('a regular expression does not end');
            if (byte === BACKSLASH)
                this.at++;
            else if (byte === OPEN_BRACKET)
                inClass = true;
            else if (byte === CLOSE_BRACKET)
                inClass = false;
            else if (byte === SLASH && !inClass)
                break;
        }
        this.at++;
    }
    /** Reads ahead, and comes back unless `read` says that it found what it wanted. */
    attempt(read) {
        const { at, line } = this;
        const { imports, literals } = this.result;
        const [importCount, literalCount] = [imports.length, literals.length];
        if (read())
            return true;
        this.at = at;
        this.line = line;
        imports.length = importCount;
        literals.length = literalCount;
        return false;
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/jsx.js

const NAME_PUNCTUATION = new Set(Buffer.from('.:-'));
function readName(cursor) {
    cursor.skipTrivia();
    const start = cursor.at;
    while (IS_WORD[cursor.peek()] || NAME_PUNCTUATION.has(cursor.peek()))
        cursor.at++;
    return cursor.bytes.toString('latin1', start, cursor.at);
}
function expect(cursor, byte) {
    const found = cursor.skipTrivia() === byte;
    cursor.at++;
    return found;
}
/** An attribute's string may span lines and has no escapes. */
function skipAttributeString(cursor) {
    const quote = cursor.peek();
    for (cursor.at++; cursor.peek() !== quote; cursor.at++) {
        if (cursor.peek() === END)
            return false;
        if (cursor.peek() === NEWLINE)
            cursor.line++;
    }
    cursor.at++;
    return true;
}
function skipChildren(cursor, name, scanBraces) {
    for (;;) {
        const byte = cursor.peek();
        // JSX text cannot hold these, which is how a generic function type gives itself away.
        if (byte === END || byte === GREATER || byte === CLOSE_BRACE)
            return false;
        if (byte === OPEN_BRACE)
            scanBraces();
        else if (byte !== LESS) {
            if (byte === NEWLINE)
                cursor.line++;
            cursor.at++;
        }
        else if (cursor.peek(1) === SLASH) {
            cursor.at += 2;
            return readName(cursor) === name && expect(cursor, GREATER);
        }
        else if (!skipElement(cursor, scanBraces))
            return false;
    }
}
/** Moves past the JSX element that starts here, scanning the code in its braces. False when it is not one. */
function skipElement(cursor, scanBraces) {
    cursor.at++;
    const name = readName(cursor);
    for (;;) {
        const byte = cursor.skipTrivia();
        if (byte === OPEN_BRACE)
            scanBraces();
        else if (byte === SLASH || byte === GREATER) {
            cursor.at++;
            return byte === SLASH ? expect(cursor, GREATER) : skipChildren(cursor, name, scanBraces);
        }
        else if (readName(cursor) === '')
            return false;
        else if (cursor.skipTrivia() === EQUALS) {
            cursor.at++;
            const value = cursor.skipTrivia();
            if (value !== OPEN_BRACE && !((value === QUOTE || value === DOUBLE_QUOTE) && skipAttributeString(cursor)))
                return false;
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/statements.js
// Reads what follows the words `import`, `export`, `require` and `declare`.

/** Moves past `{ a, type B as C }`. Returns whether every name is a type, or undefined when it is no such list. */
function readNames(cursor) {
    let names = 0;
    let types = 0;
    cursor.at++;
    for (let words = [];;) {
        const byte = cursor.skipTrivia();
        if (byte === COMMA || byte === CLOSE_BRACE) {
            cursor.at++;
            if (words.length > 0)
                names++;
            // `type as x` renames a value that is called "type".
            if (words[0] === 'type' && words.length % 2 === 0)
                types++;
            if (byte === CLOSE_BRACE)
                return names > 0 && names === types;
            words = [];
        }
        else {
            const word = cursor.readWord() || cursor.readString();
            if (word === undefined)
                return undefined;
            words.push(word);
        }
    }
}
/** Records the module of a call like `require('x')`, and leaves the cursor where it was. False for any other call. */
function readCall(cursor, kind) {
    const { line } = cursor;
    let specifier;
    cursor.attempt(() => {
        if (cursor.skipTrivia() !== OPEN_PAREN)
            return false;
        cursor.at++;
        const text = cursor.readString();
        const next = cursor.skipTrivia();
        if (next === CLOSE_PAREN || next === COMMA)
            specifier = text;
        return false;
    });
    if (specifier !== undefined)
        cursor.addImport(specifier, kind, line);
    return specifier !== undefined;
}
function readMeta(cursor) {
    cursor.attempt(() => {
        cursor.at++;
        const isMeta = cursor.readWord() === 'meta' && cursor.skipTrivia() === DOT;
        cursor.at++;
        if (!isMeta || !['env', 'hot', 'vitest', 'main'].includes(cursor.readWord()))
            cursor.result.needsParse = true;
        return false;
    });
}
function readImportClause(cursor, line) {
    const parts = [];
    let onlyTypeNames = false;
    for (;;) {
        const specifier = cursor.readString();
        if (specifier !== undefined) {
            const isType = parts[0] === 'type' && parts.length > 2 && parts[1] !== ',';
            cursor.addImport(specifier, isType ? 'types' : onlyTypeNames && parts.length === 2 ? 'inline-types' : 'code', line);
            return true;
        }
        const byte = cursor.peek();
        if (byte === EQUALS && parts.length > 0)
            return false;
        if (byte === OPEN_BRACE) {
            const types = readNames(cursor);
            if (types === undefined)
                throw new Doubt('an unusual import');
            onlyTypeNames = types;
            parts.push('{}');
        }
        else if (byte === COMMA || byte === STAR) {
            parts.push(String.fromCharCode(byte));
            cursor.at++;
        }
        else {
            const word = cursor.readWord();
            if (word === '' && parts.length === 0 && byte < 128)
                return false;
            if (word === '' || parts.push(word) > 8)
                throw new Doubt('an unusual import');
        }
    }
}
/** Moves past the call in `typeof import('x')` or `import('x').Name`. No promise has such a member, so it is a type. */
function readImportType(cursor, afterTypeof) {
    const { line } = cursor;
    return cursor.attempt(() => {
        cursor.at++;
        const specifier = cursor.readString();
        if (specifier === undefined || cursor.skipTrivia() !== CLOSE_PAREN)
            return false;
        cursor.at++;
        const isType = afterTypeof || (cursor.peek() === DOT && /[A-Z]/.test(String.fromCharCode(cursor.peek(1))));
        if (isType)
            cursor.addImport(specifier, 'types', line);
        return isType;
    });
}
/** True when a whole declaration was read, up to its module's name. */
function readImport(cursor, afterTypeof) {
    const { line } = cursor;
    const next = cursor.skipTrivia();
    if (next === DOT)
        readMeta(cursor);
    else if (next !== OPEN_PAREN)
        return cursor.attempt(() => readImportClause(cursor, line));
    else if (!readImportType(cursor, afterTypeof) && !readCall(cursor, afterTypeof ? 'types' : 'code'))
        cursor.result.needsParse = true;
    return false;
}
/** True when a re-export was read, up to its module's name. */
function readExport(cursor) {
    const { line } = cursor;
    return cursor.attempt(() => {
        const word = cursor.readWord();
        const byte = cursor.skipTrivia();
        if ((word !== '' && word !== 'type') || (byte !== STAR && byte !== OPEN_BRACE))
            return false;
        if (byte === STAR)
            cursor.at++;
        const onlyTypeNames = byte === OPEN_BRACE && readNames(cursor);
        if (onlyTypeNames === undefined)
            throw new Doubt('an unusual export');
        let next = cursor.readWord();
        if (byte === STAR && next === 'as' && (cursor.readWord() || cursor.readString()))
            next = cursor.readWord();
        const specifier = next === 'from' ? cursor.readString() : undefined;
        if (specifier === undefined && byte === STAR)
            throw new Doubt('an unusual export');
        if (specifier === undefined)
            return false;
        cursor.addImport(specifier, word === 'type' ? 'types' : onlyTypeNames ? 'inline-types' : 'code', line);
        return true;
    });
}
/** `declare global` and `declare module` add types that need no import. The latter's name is that of a module. */
function readDeclare(cursor) {
    const { line } = cursor;
    cursor.attempt(() => {
        const word = cursor.readWord();
        if (word === 'global' || word === 'module')
            cursor.result.declares = true;
        const specifier = word === 'module' ? cursor.readString() : undefined;
        if (specifier !== undefined)
            cursor.addImport(specifier, 'types', line);
        return specifier !== undefined;
    });
}

// EXTERNAL MODULE: ./.build/evidence/javascript/scan/words.js
var words = __nccwpck_require__(8869);
;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/script.js




// What the last token says of the next one.
const EXPRESSION = 0;
const VALUE = 1;
const PROPERTY = 2;
const CONTROL = 3;
const TYPEOF = 4;
const AMBIGUOUS = 5;
const [PLUS, MINUS, BANG, HASH] = Buffer.from('+-!#');
const TYPE_PARAMETERS = /^<\s*(const\s+)?[\w$]+\s*(,|=|:|extends\s|>\s*\()/;
class ScriptScanner extends Cursor {
    dialect;
    /** Bytes left for reading `<` as JSX in vain, which nesting could otherwise make exponential. */
    retryBudget = this.bytes.length * 4;
    constructor(bytes, dialect) {
        super(bytes, dialect === 'js');
        this.dialect = dialect;
    }
    scan() {
        if (this.peek() === 0xef && this.peek(1) === 0xbb && this.peek(2) === 0xbf)
            this.at = 3;
        if (this.peek() === HASH && this.peek(1) === BANG)
            this.at = this.bytes.includes(NEWLINE) ? this.bytes.indexOf(NEWLINE) : this.bytes.length;
        if (this.scanCode())
            throw new Doubt('a brace closes nothing');
    }
    scanBraces = () => {
        this.at++;
        if (!this.scanCode())
            throw new Doubt('a brace is not closed');
    };
    /** Scans to the end, or past a closing brace that opened before this call, in which case it returns true. */
    scanCode() {
        const { bytes } = this;
        const afterParens = [];
        let braces = 0;
        let state = EXPRESSION;
        while (this.at < bytes.length) {
            const start = this.at;
            const byte = bytes[start] ?? 0;
            if (IS_WORD[byte]) {
                let end = start + 1;
                while (end < bytes.length && IS_WORD[bytes[end] ?? 0])
                    end++;
                this.at = end;
                const role = (0,words/* roleOf */.k)(bytes, start, end);
                state = role === undefined ? VALUE : this.afterWord(role, state);
                continue;
            }
            if (byte <= 32) {
                if (byte === NEWLINE)
                    this.line++;
                else if (byte === 0)
                    throw new Doubt('the file is not UTF-8 text');
                this.at++;
                continue;
            }
            switch (byte) {
                case QUOTE:
                case DOUBLE_QUOTE:
                    if (this.skipString())
                        this.addLiteral(start + 1, this.at - 1);
                    state = VALUE;
                    continue;
                case BACKTICK:
                    this.skipTemplate();
                    state = VALUE;
                    continue;
                case SLASH:
                    if (!this.skipComment())
                        state = this.afterSlash(state);
                    continue;
                case LESS:
                    state = this.afterLess(state);
                    continue;
                case OPEN_PAREN:
                    afterParens.push(state === CONTROL ? EXPRESSION : VALUE);
                    state = EXPRESSION;
                    break;
                case CLOSE_PAREN:
                    if (afterParens.length === 0)
                        throw new Doubt('a parenthesis closes nothing');
                    state = afterParens.pop() ?? VALUE;
                    break;
                case OPEN_BRACE:
                    braces++;
                    state = EXPRESSION;
                    break;
                case CLOSE_BRACE:
                    state = AMBIGUOUS;
                    if (braces-- > 0)
                        break;
                    if (afterParens.length > 0)
                        throw new Doubt('a parenthesis is not closed');
                    this.at++;
                    return true;
                case CLOSE_BRACKET:
                    state = VALUE;
                    break;
                default:
                    state = this.afterPunctuation(byte, state);
            }
            this.at++;
        }
        if (braces > 0 || afterParens.length > 0)
            throw new Doubt('a bracket is not closed');
        return false;
    }
    afterPunctuation(byte, state) {
        const before = this.peek(-1);
        if (byte >= 128 || byte === BACKSLASH)
            throw new Doubt('a name that is not plain ASCII');
        if (byte === HASH)
            return PROPERTY;
        if (byte === DOT)
            return before === DOT ? EXPRESSION : PROPERTY;
        // `a++ / b` and TypeScript's `a! / b` go on with a value.
        if ((byte === PLUS || byte === MINUS) && this.peek(1) === byte) {
            this.at++;
            return state;
        }
        if (byte === BANG && state === VALUE && before > 32 && this.peek(1) !== EQUALS)
            return VALUE;
        // After type arguments a slash divides; after a comparison it starts a regular expression.
        return byte === GREATER && before !== EQUALS ? AMBIGUOUS : EXPRESSION;
    }
    afterWord(role, state) {
        const isProperty = state === PROPERTY;
        switch (role) {
            case 'import':
                return !isProperty && readImport(this, state === TYPEOF) ? EXPRESSION : VALUE;
            case 'export':
                return !isProperty && readExport(this) ? EXPRESSION : VALUE;
            case 'require':
                if (isProperty || !readCall(this, 'code'))
                    this.result.needsParse = true;
                return VALUE;
            case 'mock':
                if (isProperty && !readCall(this, 'mock') && [OPEN_PAREN, LESS].includes(this.skipTrivia()))
                    this.result.needsParse = true;
                return VALUE;
            case 'effect':
            case 'effect-when-called':
                if (role === 'effect' || this.skipTrivia() === OPEN_PAREN)
                    this.result.needsParse = true;
                return VALUE;
            case 'declare':
                readDeclare(this);
                return VALUE;
            case 'typeof':
                return isProperty ? VALUE : TYPEOF;
            case 'control':
                return isProperty ? VALUE : CONTROL;
            case 'contextual':
                return isProperty ? VALUE : AMBIGUOUS;
            case 'operator':
                // `for await (` is still a loop's head.
                return isProperty ? VALUE : state === CONTROL ? CONTROL : EXPRESSION;
        }
    }
    startsLine() {
        let back = -1;
        while (this.peek(back) <= 32 && this.peek(back) !== NEWLINE && this.at + back > 0)
            back--;
        return this.peek(back) === NEWLINE;
    }
    afterSlash(state) {
        if (state === EXPRESSION || state === TYPEOF) {
            this.skipRegExp();
            return VALUE;
        }
        // With no semicolon after a type, a line may begin with a regular expression.
        if (state !== VALUE || this.startsLine())
            throw new Doubt('a slash may divide or start a regular expression');
        this.at++;
        return EXPRESSION;
    }
    afterLess(state) {
        const next = this.peek(1);
        if (next === SLASH || next === BANG)
            throw new Doubt('markup outside of JSX');
        if (this.dialect === 'ts' || state === VALUE || state === PROPERTY) {
            this.at += next === LESS ? 2 : 1;
            return EXPRESSION;
        }
        const start = this.at;
        const isElement = this.attempt(() => {
            const found = skipElement(this, this.scanBraces);
            if (!found)
                this.retryBudget -= this.at - start;
            return found;
        });
        if (isElement)
            return VALUE;
        if (this.retryBudget < 0 || !TYPE_PARAMETERS.test(this.bytes.toString('latin1', start, start + 120))) {
            throw new Doubt('"<" may start JSX');
        }
        this.at++;
        return EXPRESSION;
    }
    skipTemplate() {
        const start = ++this.at;
        let firstHole = -1;
        for (let byte = this.peek(); byte !== BACKTICK; byte = this.peek()) {
            if (this.at >= this.bytes.length)
                throw new Doubt('a template does not end');
            if (byte === BACKSLASH)
                this.at++;
            if (this.peek() === NEWLINE)
                this.line++;
            this.at++;
            if (byte !== DOLLAR || this.peek() !== OPEN_BRACE)
                continue;
            if (firstHole < 0)
                firstHole = this.at - 1;
            this.scanBraces();
        }
        // Of `fixtures/${name}.json`, the folder is known.
        this.addLiteral(start, firstHole < 0 ? this.at : Math.max(start, this.bytes.subarray(start, firstHole).lastIndexOf(SLASH) + start + 1));
        this.at++;
    }
}
function scanScript(bytes, dialect) {
    const scanner = new ScriptScanner(bytes, dialect);
    try {
        scanner.scan();
        return scanner.result;
    }
    catch (error) {
        // A RangeError is nesting too deep for the stack.
        if (!(error instanceof Doubt || error instanceof RangeError))
            throw error;
        return { ...scanner.result, needsParse: true, doubt: error.message };
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/scan/scan.js








function isMarkup(extension) {
    return files/* COMPONENT_EXTENSIONS */.Zb.includes(extension) || files/* PAGE_EXTENSIONS */.PD.includes(extension);
}
/** The code that a file holds, for the full parser. */
function scriptOf(path, bytes) {
    const extension = (0,paths/* extensionOf */.je)(path);
    const text = (0,core_text/* decodeText */.g7)(bytes);
    return isMarkup(extension) ? splitMarkup(text, extension) : { script: text, dialect: (0,files/* dialectOf */.E3)(extension) };
}
function scanFile(path, bytes) {
    const extension = (0,paths/* extensionOf */.je)(path);
    if (files/* STYLE_EXTENSIONS */.XX.includes(extension))
        return { ...(0,scan_result/* emptyScan */.$6)(), imports: scanStyles((0,core_text/* decodeText */.g7)(bytes)) };
    if (files/* GRAPHQL_EXTENSIONS */.lS.includes(extension))
        return { ...(0,scan_result/* emptyScan */.$6)(), imports: scanGraphQl((0,core_text/* decodeText */.g7)(bytes)) };
    if (!isMarkup(extension))
        return scanScript(bytes, (0,files/* dialectOf */.E3)(extension));
    const { script, dialect, imports } = splitMarkup((0,core_text/* decodeText */.g7)(bytes), extension);
    const result = scanScript(Buffer.from(script), dialect);
    return { ...result, imports: [...result.imports, ...imports] };
}


/***/ }),

/***/ 8869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ roleOf),
/* harmony export */   o: () => (/* binding */ MOCK_METHODS)
/* harmony export */ });
const MOCK_METHODS = [
    'mock',
    'doMock',
    'unmock',
    'doUnmock',
    'dontMock',
    'setMock',
    'importActual',
    'importMock',
    'requireActual',
    'requireMock',
    'createMockFromModule',
    'genMockFromModule',
    'unstable_mockModule',
];
const WORDS = {
    import: ['import'],
    export: ['export'],
    require: ['require'],
    typeof: ['typeof'],
    declare: ['declare'],
    operator: [
        'return',
        'case',
        'default',
        'delete',
        'do',
        'else',
        'in',
        'instanceof',
        'new',
        'throw',
        'void',
        'yield',
        'await',
        'break',
        'continue',
    ],
    control: ['if', 'while', 'for', 'with'],
    contextual: ['of'],
    effect: [
        '__dirname',
        '__filename',
        'eval',
        'Worker',
        'SharedWorker',
        'Bun',
        'Deno',
        'getBuiltinModule',
        '__non_webpack_require__',
    ],
    'effect-when-called': ['Function', 'cwd', 'chdir', 'importScripts', 'toMatchFileSnapshot', 'loadEnvFile', 'dlopen'],
    mock: MOCK_METHODS,
};
const LONGEST = 31;
const shapeOf = (first, length) => first * (LONGEST + 1) + length;
/** Filed by first byte and length, so that most names are dismissed with one look and no string is made. */
const BY_SHAPE = Array.from({ length: shapeOf(128, 0) }, () => []);
for (const role of Object.keys(WORDS)) {
    for (const word of WORDS[role])
        BY_SHAPE[shapeOf(word.charCodeAt(0), word.length)]?.push({ bytes: Buffer.from(word), role });
}
function roleOf(bytes, start, end) {
    const length = end - start;
    const candidates = length > LONGEST ? undefined : BY_SHAPE[shapeOf(bytes[start] ?? 0, length)];
    if (candidates === undefined || candidates.length === 0)
        return undefined;
    for (const candidate of candidates) {
        let index = 1;
        while (index < length && candidate.bytes[index] === bytes[start + index])
            index++;
        if (index === length)
            return candidate.role;
    }
    return undefined;
}


/***/ }),

/***/ 9005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   K6: () => (/* binding */ withWrite),
/* harmony export */   Tt: () => (/* binding */ imported),
/* harmony export */   o5: () => (/* binding */ outsideModule),
/* harmony export */   wy: () => (/* binding */ mergeDeeply)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(229);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6247);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6878);



/** Modules with one API under several names. */
const SAME_MODULE = {
    'fs/promises': 'fs',
    'fs-extra': 'fs',
    'fs-extra/esm': 'fs',
    'graceful-fs': 'fs',
    'mz/fs': 'fs',
    'path/posix': 'path',
    pathe: 'path',
    upath: 'path',
};
/** Members that only lead to the same API. */
const TRANSPARENT = ['default', 'promises', 'posix', 'native', 'globalThis', 'global', 'window', 'self'];
function outsideModule(specifier) {
    const name = specifier.replace(/^node:/, '');
    const same = Object.hasOwn(SAME_MODULE, name) ? SAME_MODULE[name] : name;
    return [{ kind: 'outside', name: name === 'process' ? 'global:process' : `${same}:` }];
}
function outsideMember({ name, args }, key) {
    if (args) {
        // A wrapper from an outside package, such as `withPlugin(config)`, is taken to keep what it was given.
        const given = args.filter(({ kind }) => kind === 'record' || kind === 'unknown');
        return [...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(member(given, key)), { kind: 'outside', name: `${name}().${key}` }];
    }
    if (TRANSPARENT.includes(key))
        return [{ kind: 'outside', name }];
    const full = `${name}${name.endsWith(':') ? '' : '.'}${key}`;
    if (full === 'global:process.execPath')
        return [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('node')];
    if (full === 'global:process.argv' || full === 'global:undefined')
        return key === 'argv' ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj;
    if (full === 'path:sep')
        return [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('/')];
    if (name === 'global:process.env')
        return /^(TMPDIR|TMP|TEMP|RUNNER_TEMP|HOME|USERPROFILE)$/.test(key) ? [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB)] : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    return [{ kind: 'outside', name: full }];
}
function memberOf(value, key) {
    switch (value.kind) {
        case 'record':
            if (key === undefined)
                return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldValues */ .Xz)(value);
            return [
                ...(value.fields.get(key)?.() ?? (value.spreads.length > 0 ? member(value.spreads, key) : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj)),
                ...value.strays(),
            ];
        case 'list':
            if (key !== undefined && !/^\d+$/.test(key))
                return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
            return key === undefined || value.loose ? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .elementsOf */ .ZE)([value]) : (value.items[Number(key)] ?? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj);
        case 'text':
            return key === 'href' || key === 'pathname' ? [value] : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
        case 'module':
            return key === undefined ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : value.exported(key);
        case 'outside':
            return key === undefined ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : outsideMember(value, key);
        case 'constant':
            return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ABSENT */ .sj;
        default:
            return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
    }
}
/** `values[key]`; an undefined key may be any. */
function member(values, key) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .Mm)((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(values.flatMap((value) => memberOf(value, key))));
}
/** As Vite's `mergeConfig`: objects merge, lists join, and otherwise the later value wins. */
function mergeDeeply(earlier, later) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .bounded */ .Mm)(earlier.flatMap((a) => later.flatMap((b) => {
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([a]).length === 0)
            return [b];
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([b]).length === 0)
            return [a];
        if (a.kind === 'list' && b.kind === 'list')
            return [{ kind: 'list', items: [...a.items, ...b.items], loose: true }];
        if (a.kind !== 'record' || b.kind !== 'record')
            return a.kind === 'constant' ? [b] : [a, b];
        const keys = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...a.fields.keys(), ...b.fields.keys()]);
        const field = (key) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)(() => mergeDeeply(member([a], key), member([b], key)));
        return [
            (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(keys.map((key) => [key, field(key)]), [...a.spreads, ...b.spreads], () => [...a.strays(), ...b.strays()]),
        ];
    })));
}
/** The values after `target.a.b = added`, or after `target.a.b.push(added)`, which may or may not have run. */
function withWrite(values, path, added, pushed) {
    const [key, ...rest] = path;
    if (path.length === 0 && !pushed)
        return [...values, ...added()];
    return values.map((value) => {
        if (value.kind === 'list')
            return { kind: 'list', items: [...value.items, path.length > 1 ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : added()], loose: true };
        if (value.kind !== 'record' || path.length === 0)
            return value;
        if (key === undefined)
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)(value.fields, value.spreads, () => [...value.strays(), ...(rest.length > 0 ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV : added())]);
        const field = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .guarded */ .Nj)(() => withWrite(member([value], key), rest, added, pushed));
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1)([...value.fields, [key, field]], value.spreads, value.strays);
    });
}
/** One name from a loaded module. The default import of CommonJS or JSON is the whole of it. */
function imported(module, name) {
    return module.flatMap((value) => {
        const isWhole = name === 'default' && value.kind !== 'module' && !(value.kind === 'record' && value.fields.has(name));
        return isWhole ? [value] : member([value], name);
    });
}


/***/ }),

/***/ 6878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ fromData),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   Nj: () => (/* binding */ guarded),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   Xz: () => (/* binding */ fieldValues),
/* harmony export */   ZE: () => (/* binding */ elementsOf),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   ie: () => (/* binding */ spreadInto),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   nv: () => (/* binding */ regExpOf),
/* harmony export */   sj: () => (/* binding */ ABSENT)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(229);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6247);
// What an expression may be, without running it. An expression has a list of alternatives.


const UNKNOWN = [{ kind: 'unknown' }];
const ABSENT = [{ kind: 'constant', value: undefined }];
const MOST_ALTERNATIVES = 200;
function text(value) {
    return { kind: 'text', text: value };
}
function record(fields, spreads = [], strays = () => []) {
    return { kind: 'record', fields: new Map(fields), spreads, strays: guarded(strays) };
}
function isAbsent(value) {
    return value.kind === 'constant' && (value.value ?? undefined) === undefined;
}
function present(values) {
    return values.filter((value) => !isAbsent(value));
}
function bounded(values) {
    return values.length > MOST_ALTERNATIVES ? UNKNOWN : values;
}
/** Works a value out once. One that turns out to depend on itself is unknown there. */
function guarded(work) {
    let values;
    return () => {
        if (values)
            return values;
        values = UNKNOWN;
        return (values = bounded((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(work())));
    };
}
function fromData(data) {
    if (typeof data === 'string')
        return [text(data)];
    if (Array.isArray(data))
        return [{ kind: 'list', items: data.map(fromData) }];
    if ((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(data))
        return [record(Object.entries(data).map(([key, value]) => [key, () => fromData(value)]))];
    return [{ kind: 'constant', value: typeof data === 'boolean' || typeof data === 'number' ? data : undefined }];
}
/** The strings that the values may turn into. */
function textsOf(values) {
    const texts = present(values).map((value) => value.kind === 'text' ? value.text : value.kind === 'constant' ? String(value.value) : _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4);
    return texts.length > 0 ? (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(texts) : [_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4];
}
/** Applies `build` to every choice of one text for each part. */
function combine(parts, build) {
    let choices = [[]];
    for (const part of parts) {
        const texts = textsOf(part);
        const options = choices.length * texts.length > MOST_ALTERNATIVES ? [_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4] : texts;
        choices = choices.flatMap((chosen) => options.map((option) => [...chosen, option]));
    }
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(choices.map((chosen) => build(chosen).replace(/\uE000+/g, _path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4))).map(text);
}
function elementsOf(values) {
    return bounded(present(values).flatMap((value) => (value.kind === 'list' ? value.items.flat() : UNKNOWN)));
}
/** Every value of an object, whatever its key. */
function fieldValues({ fields, spreads, strays }) {
    return [...[...fields.values()].flatMap((field) => field()), ...strays(), ...(spreads.length > 0 ? UNKNOWN : [])];
}
/** As `{ ...a, ...b }`. A field that only some alternatives of `b` have may keep its earlier value. */
function spreadInto(target, source, member) {
    const records = source.filter((value) => value.kind === 'record');
    const opaque = source.filter(({ kind }) => kind === 'unknown' || kind === 'outside' || kind === 'module');
    const spreads = [...opaque, ...records.flatMap((value) => value.spreads)];
    const keys = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([
        ...records.flatMap(({ fields }) => [...fields.keys()]),
        ...(spreads.length > 0 ? target.fields.keys() : []),
    ]);
    for (const key of keys) {
        const earlier = target.fields.get(key) ?? (() => ABSENT);
        const always = source.every((value) => value.kind === 'record' && value.fields.has(key));
        target.fields.set(key, guarded(() => (always ? member(source, key) : [...earlier(), ...present(member([...records, ...opaque], key))])));
    }
    const earlierStrays = target.strays;
    target.spreads = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...target.spreads, ...spreads]);
    target.strays = guarded(() => [...earlierStrays(), ...records.flatMap(({ strays }) => strays())]);
}
function regExpOf(source, flags) {
    try {
        return [{ kind: 'regexp', pattern: new RegExp(source, flags) }];
    }
    catch {
        return UNKNOWN;
    }
}


/***/ }),

/***/ 6640:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ codeOwners)
/* harmony export */ });
/** In the order that GitHub looks. It uses the first that exists, and no other. */
const LOCATIONS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
/** GitHub does not load a file of this size. */
const TOO_LARGE = 3 * 1024 * 1024;
const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[^\s@]+@[^\s@]+)$/;
/** Negation, ranges and an escaped `#` at the start work in .gitignore, and are errors here. */
const UNSUPPORTED = /^!|^\\#|^(\\.|[^\\[\]])*[[\]]/;
/** Stands for any number of items: `*` among characters, `**` among folders. */
const MANY = Symbol('many');
/** It goes back only to the latest wildcard, so no pattern takes long, as one could if it were a regular expression. */
function fits(pattern, items) {
    let step = 0;
    let retry;
    for (let at = 0; at < items.length;) {
        const part = pattern[step];
        if (part === MANY)
            retry = { step: ++step, at };
        else if (part?.(items[at]))
            [step, at] = [step + 1, at + 1];
        else if (retry)
            [step, at] = [retry.step, ++retry.at];
        else
            return false;
    }
    return pattern.slice(step).every((part) => part === MANY);
}
const anyOne = () => true;
function nameTest(segment) {
    if (!/[*?\\]/.test(segment))
        return (name) => name === segment;
    const pattern = (segment.match(/\\?./gsu) ?? []).map((token) => {
        const literal = token.replace(/^\\(?=.)/su, '');
        return token === '*' ? MANY : token === '?' ? anyOne : (character) => character === literal;
    });
    return (name) => fits(pattern, Array.from(name));
}
/** As in .gitignore, except that `docs/*` stops at the folder's own files. */
function patternOf(text) {
    const segments = text.split('/').filter(Boolean);
    const isAnchored = text.startsWith('/') || segments.length > 1;
    const parts = segments.map((segment) => (segment === '**' ? MANY : nameTest(segment)));
    const isFolder = text.endsWith('/') || segments.at(-1) === '**';
    const inside = isFolder ? [anyOne, MANY] : text.endsWith('/*') ? [] : [MANY];
    return isAnchored ? [...parts, ...inside] : [MANY, ...parts, ...inside];
}
/** Nothing for a blank line, a comment, or a line that GitHub skips as invalid. */
function ruleOf(line) {
    const [pattern, ...rest] = line.match(/(?:\\.|\S)+/g) ?? [];
    if (pattern === undefined || pattern.startsWith('#') || UNSUPPORTED.test(pattern))
        return undefined;
    const owners = rest.join(' ').replace(/#.*/s, '').split(' ').filter(Boolean);
    return owners.every((owner) => OWNER.test(owner)) ? { pattern: patternOf(pattern), owners } : undefined;
}
/** The owners of a path by the tree's CODEOWNERS file. The last matching line wins, even with no owner. */
function codeOwners(tree) {
    const location = LOCATIONS.find((path) => tree.isFile(path));
    const isLoaded = location !== undefined && tree.bytes(location).length < TOO_LARGE;
    const rules = isLoaded
        ? tree
            .text(location)
            .split(/\r\n?|\n/)
            .flatMap((line) => ruleOf(line) ?? [])
        : [];
    return (path) => {
        const names = path.split('/');
        return rules.findLast(({ pattern }) => fits(pattern, names))?.owners ?? [];
    };
}


/***/ }),

/***/ 6247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ rooted),
/* harmony export */   Dl: () => (/* binding */ ROOT),
/* harmony export */   E1: () => (/* binding */ globText),
/* harmony export */   Ew: () => (/* binding */ parentText),
/* harmony export */   L7: () => (/* binding */ MODULE),
/* harmony export */   WY: () => (/* binding */ resolveText),
/* harmony export */   _V: () => (/* binding */ joinText),
/* harmony export */   fQ: () => (/* binding */ normalizeText),
/* harmony export */   h$: () => (/* binding */ showText),
/* harmony export */   lu: () => (/* binding */ CWD),
/* harmony export */   n3: () => (/* binding */ isRelative),
/* harmony export */   pB: () => (/* binding */ ELSEWHERE),
/* harmony export */   rf: () => (/* binding */ isAnchored),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
// A string that code builds, as far as it can be known without running it. Private-use characters stand for
// the parts that are not literal, so that ordinary string operations carry them along.

/** Any text at all. */
const ANY = '\uE000';
/** The repository's root folder. */
const ROOT = '\uE001';
/** The process's working folder. */
const CWD = '\uE002';
/** A folder outside of the repository, such as a temporary one. */
const ELSEWHERE = '\uE003';
/** Followed by a bare specifier: the file that it resolves to. */
const MODULE = '\uE004';
const ANCHORS = [ROOT, CWD, ELSEWHERE, MODULE];
function rooted(path) {
    return path === '' ? ROOT : `${ROOT}/${path}`;
}
function isAnchored(text) {
    return ANCHORS.includes(text.charAt(0));
}
function isExact(text) {
    return !text.includes(ANY);
}
function isRelative(specifier) {
    return /^\.\.?(\/|$)/.test(specifier);
}
function normalizeText(text) {
    const path = text.replace(/^file:\/*(?=[\uE000-\uE004])/, '').replaceAll('\\', '/');
    if (path.startsWith(ELSEWHERE))
        return ELSEWHERE;
    // Going up from an unknown part may end anywhere below what precedes it.
    const unknownParent = /\uE000.*\/\.\.(\/|$)/s.exec(path);
    if (unknownParent)
        return normalizeText(path.slice(0, unknownParent.index + 1));
    if (!/^[\uE001\uE002]\//.test(path))
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path);
    const tail = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(`.${path.slice(1)}`).replace(/^\.(?=\/|$)\/?/, '');
    // Above the root lie folders whose names are not known, and which may lead back in.
    if (path.startsWith(ROOT) && isRelative(tail))
        return ANY;
    return `${path.charAt(0)}${tail || path.endsWith('/') ? '/' : ''}${tail}`;
}
function joinText(parts) {
    return normalizeText(parts.filter(Boolean).join('/'));
}
/** Like `path.resolve`. An unknown part after a known folder is taken to stay inside it. */
function resolveText(parts) {
    const start = parts.findLastIndex((part) => isAnchored(part) || part.startsWith('/') || part.startsWith('file:'));
    const from = start >= 0 ? parts.slice(start) : parts[0]?.startsWith(ANY) ? parts : [CWD, ...parts];
    return joinText(from).replace(/(.)\/$/, '$1');
}
function parentText(text) {
    return joinText([text, '..']).replace(/(.)\/$/, '$1');
}
/** The texts that a glob may match, a little generously: its fixed folder, then anything with its ending. */
function globText(glob) {
    const firstWild = glob.search(/[*?[{]|[+@!]\(/);
    if (firstWild < 0)
        return glob;
    return `${glob.slice(0, glob.lastIndexOf('/', firstWild) + 1)}${ANY}${/\.\w+$/.exec(glob.slice(firstWild))?.[0] ?? ''}`;
}
function showText(text) {
    return text.replaceAll(ANY, '*').replace(/[\uE001-\uE004]\/?/g, '');
}


/***/ }),

/***/ 2996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ listingChanges),
/* harmony export */   MP: () => (/* binding */ patternSource),
/* harmony export */   Wg: () => (/* binding */ fixedFolderOf)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2720);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5677);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6247);
// Patterns of repository paths, in which `ANY` stands for what is not known.



function fixedFolderOf(pattern) {
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(pattern.slice(0, pattern.indexOf(_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4) + 1));
}
/** The source of a regular expression for what the pattern matches. */
function patternSource(pattern) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegExp */ .Nt)(pattern).replaceAll(`${_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4}/`, '(?:.*/)?').replaceAll(_path_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY */ .x4, '.*');
}
/** Paths whose coming or going changes what a listing of `folder` shows. */
function listingChanges({ head, base, differences }, folder, deep) {
    const isThere = (tree, path) => tree.has(path) || tree.isFolder(path);
    return differences
        .filter(({ path, status }) => status !== 'modified' && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, path))
        .map(({ path }) => path)
        .filter((path) => {
        const end = path.indexOf('/', folder.length + 1);
        const child = end < 0 ? path : path.slice(0, end);
        return deep || isThere(head, child) !== isThere(base(), child);
    });
}


/***/ }),

/***/ 6040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  x: () => (/* binding */ PROVIDERS),
  l: () => (/* binding */ SUPPLEMENTS)
});

// EXTERNAL MODULE: ./.build/evidence/compiled/checks.js
var checks = __nccwpck_require__(9883);
;// CONCATENATED MODULE: ./.build/evidence/cargo/index.js

const cargo = {
    id: 'cargo',
    version: '1',
    survey: async (comparison) => comparison.both.named('Cargo.toml').length === 0 ? checks/* NOTHING_FOUND */.dO : (await Promise.all(/* import() */[__nccwpck_require__.e(911), __nccwpck_require__.e(555)]).then(__nccwpck_require__.bind(__nccwpck_require__, 2555))).survey(comparison),
};

;// CONCATENATED MODULE: ./.build/evidence/go/index.js

const go = {
    id: 'go',
    version: '1',
    survey: async (comparison) => comparison.both.named('go.mod').length === 0 ? checks/* NOTHING_FOUND */.dO : (await __nccwpck_require__.e(/* import() */ 776).then(__nccwpck_require__.bind(__nccwpck_require__, 3776))).survey(comparison),
};

// EXTERNAL MODULE: ./.build/evidence/surveys.js
var surveys = __nccwpck_require__(7685);
// EXTERNAL MODULE: ./.build/evidence/test-side.js
var test_side = __nccwpck_require__(6002);
// EXTERNAL MODULE: ./.build/core/paths.js
var paths = __nccwpck_require__(2720);
// EXTERNAL MODULE: ./.build/evidence/catalog.js
var catalog = __nccwpck_require__(365);
// EXTERNAL MODULE: ./.build/evidence/javascript/files.js
var javascript_files = __nccwpck_require__(6863);
// EXTERNAL MODULE: ./.build/evidence/path-text.js
var path_text = __nccwpck_require__(6247);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/invocations.js + 4 modules
var invocations = __nccwpck_require__(9253);
// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __nccwpck_require__(229);
// EXTERNAL MODULE: ./.build/core/canonical.js
var canonical = __nccwpck_require__(1549);
// EXTERNAL MODULE: ./.build/evidence/javascript/json.js
var json = __nccwpck_require__(5512);
// EXTERNAL MODULE: ./.build/evidence/javascript/syntax/values.js
var values = __nccwpck_require__(6878);
;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/reader.js







/** Flags that change which config a runner reads or which files it finds. */
const DECIDING_FLAGS = /^(-[cr]|--(config|root|rootDir|roots|dir|workspace|projects|testMatch|testRegex|spec|recursive|require|import|file|setupFiles.*|typecheck.*))$/;
/** Equal for two starts of a runner that find the same tests with the same setup. */
function invocationKey({ tool, folder, args, env }) {
    const flags = args.flags
        .filter(({ name }) => DECIDING_FLAGS.test(name))
        .map(({ name, value = '' }) => `${name.replace(/^-c$/, '--config')}=${value.replace(/^\.\//, '')}`);
    return (0,canonical/* canonicalJson */.dj)([tool.name, folder, flags.sort(), env, tool.filesFromArguments ? args.positionals : []]);
}
/** A config file's value; unknown when it cannot be read. `consulted` gets the modules that it takes values from. */
async function configValues(tree, resolver, path, consulted = []) {
    if (!tree.isFile(path))
        return values/* UNKNOWN */.HV;
    if (!(0,javascript_files/* isScript */.Kh)(path)) {
        const data = /^\.ya?ml$/.test((0,paths/* extensionOf */.je)(path)) ? await (0,json/* readYaml */.gM)(tree, path) : (0,json/* readJson */.Vh)(tree, path);
        return data === undefined ? values/* UNKNOWN */.HV : (0,values/* fromData */.Bw)(data);
    }
    const { Analyzer, Surroundings } = await Promise.all(/* import() */[__nccwpck_require__.e(429), __nccwpck_require__.e(539)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8539));
    const analyzer = new Analyzer(new Surroundings(tree, resolver, () => true));
    consulted.push(analyzer.consulted);
    return analyzer.defaultExport(path);
}
/** Reads a runner's config statically. Nothing of the repository is run. */
async function readRunner(tree, resolver, invocation) {
    const configs = [];
    const candidates = [];
    const consulted = [];
    const { workspace } = resolver.layout;
    const load = async (written) => {
        const { path, links } = tree.follow(written);
        configs.push(...links, path);
        return configValues(tree, resolver, path, consulted);
    };
    const context = {
        tree,
        invocation,
        load,
        manifest: workspace.nearest(invocation.folder),
        range: workspace
            .above(invocation.folder)
            .flatMap(({ dependencies }) => dependencies.get(invocation.tool.package ?? '') ?? [])[0] ?? '',
        choose(paths) {
            const at = paths.findIndex((path) => tree.has(path));
            candidates.push(...(at < 0 ? paths : paths.slice(0, at)));
            return paths[at];
        },
        locate: (folder, specifier) => resolver.resolve((0,paths/* inFolder */._z)(folder, 'package.json'), specifier).files.filter((path) => tree.isFile(path)),
    };
    const projects = (await invocation.tool.read(context)).map((project) => ({
        ...project,
        tests: (0,catalog/* filesOfSuite */.j8)(tree, project).filter((path) => !(0,javascript_files/* isInstalled */.j$)(path)),
    }));
    return {
        invocation,
        projects,
        configs: (0,collections/* unique */.Am)(configs),
        candidates,
        helpers: (0,collections/* unique */.Am)(consulted.flatMap((paths) => [...paths])),
    };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/runners/runners.js





function testsOf({ projects }) {
    return (0,collections/* unique */.Am)(projects.flatMap(({ tests }) => tests));
}
/** Reads each distinct start of a runner once. */
class Runners {
    tree;
    resolver;
    byKey = new Map();
    constructor(tree, resolver) {
        this.tree = tree;
        this.resolver = resolver;
    }
    get all() {
        return [...this.byKey.values()];
    }
    async of(invocation) {
        const key = invocationKey(invocation);
        const runner = this.byKey.get(key) ?? (await readRunner(this.tree, this.resolver, invocation));
        this.byKey.set(key, runner);
        return runner;
    }
    /** Those that scripts start, outermost first; then those that only a config or a dependency gives away. */
    async discover() {
        const { tree } = this;
        const { workspace } = this.resolver.layout;
        const manifests = workspace.projects().sort((a, b) => a.folder.length - b.folder.length);
        const folders = (0,collections/* unique */.Am)(['', ...manifests.map(({ folder }) => folder)]);
        await tree.load(folders.flatMap((folder) => tree.filesIn(folder)).filter(javascript_files/* isToolConfig */.vp));
        for (const manifest of manifests)
            for (const invocation of (0,invocations/* scriptInvocations */.Tb)(tree, manifest))
                await this.of(invocation);
        const owned = new Set(this.all.flatMap(testsOf));
        for (const invocation of folders.flatMap((folder) => (0,invocations/* impliedInvocations */.km)(tree, folder, workspace.at(folder)))) {
            if (this.all.some(({ invocation: { tool, folder } }) => tool === invocation.tool && folder === invocation.folder))
                continue;
            const runner = await readRunner(tree, this.resolver, invocation);
            const tests = testsOf(runner);
            const hasConfig = invocation.tool.configNames.some((name) => tree.has((0,paths/* inFolder */._z)(invocation.folder, name)));
            if (!hasConfig && tests.every((path) => owned.has(path)))
                continue;
            this.byKey.set(invocationKey(invocation), runner);
            for (const path of tests)
                owned.add(path);
        }
    }
}

// EXTERNAL MODULE: ./.build/evidence/javascript/runners/settings.js
var runners_settings = __nccwpck_require__(4743);
// EXTERNAL MODULE: ./.build/evidence/shell.js
var shell = __nccwpck_require__(5304);
// EXTERNAL MODULE: ./.build/evidence/javascript/discover/programs.js
var programs = __nccwpck_require__(7965);
;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/opaque-tests.js
// Test scripts whose runner is not known. Each is one check of its whole package.









const TEST_SCRIPTS = [
    ['test', 'unit'],
    ['test:unit', 'unit'],
    ['test:integration', 'integration'],
    ['test:e2e', 'e2e'],
    ['e2e', 'e2e'],
];
/** Test scripts that start no known runner, and what those that do go on to run after it. */
function opaqueTests(tree, workspace, manifest, tested, others = []) {
    const seen = new Set();
    return [...TEST_SCRIPTS, ...others.map((name) => [name, 'unit'])].flatMap(([name, type]) => {
        const commands = [name, `post${name}`]
            .flatMap((script) => (0,invocations/* expandScript */._5)(script, manifest))
            .filter(({ words }) => !(0,invocations/* isDelegation */.BR)(words));
        const last = (0,invocations/* invocationsIn */.J3)(tree, commands, manifest.folder).at(-1);
        // A runner with no tracked tests may be running ones that the script compiles first.
        const start = last && tested.has(manifest.folder) ? last.before.length + 1 : 0;
        const leavesPackage = commands.some(({ words: [program, folder = ''] }) => program === 'cd' && folder.startsWith('..'));
        const work = commands.slice(start).filter((command) => !(0,programs/* isChecker */.kp)(command) && !seen.has(command.words.join(' ')));
        for (const { words } of commands)
            seen.add(words.join(' '));
        if (work.length === 0 || leavesPackage)
            return [];
        const isPart = start > 0 && work.every(({ words, env }) => words.every(path_text/* isExact */.u0) && Object.keys(env).length === 0);
        const run = isPart
            ? (0,programs/* commandLine */.ay)(workspace.managerAt(manifest.folder), work.map(({ words }) => words))
            : undefined;
        return [{ manifest, name, type, readsProse: true, run }];
    });
}
/** A runner that no script starts, in a package whose `test` script probably wraps it, and adds setup of its own. */
function isWrapped(tree, workspace, { invocation: { script, folder, tool } }) {
    const manifest = workspace.at(folder);
    if (script !== undefined || tool.type !== 'unit' || !manifest)
        return false;
    return opaqueTests(tree, workspace, manifest, new Set([folder])).some(({ name, run }) => name === 'test' && run === undefined);
}
function opaqueTestFinder(tree, workspace, runners) {
    const owned = new Set(runners.flatMap(testsOf));
    const tested = new Set(runners
        .filter(({ invocation }) => invocation.tool.type === 'unit')
        .flatMap((runner) => testsOf(runner).flatMap((path) => [runner.invocation.folder, workspace.nearest((0,paths/* folderOf */.yS)(path))?.folder])));
    // Of the other `test:*` scripts, CI surely needs those that name tests which nothing else runs.
    const namesOwnTests = (name, manifest) => {
        const words = (0,shell/* commandsOf */.Kf)(manifest.scripts[name] ?? '')
            .flatMap((command) => command.words.slice(1))
            .filter((word) => word.includes('/'));
        return (0,catalog/* filesMatching */.NP)(tree, (0,runners_settings/* placeGlobs */.b2)(words, manifest.folder)).some((path) => (0,javascript_files/* isTestLike */.en)(path) && !owned.has(path));
    };
    return (manifest) => {
        const others = Object.keys(manifest.scripts).filter((name) => name.startsWith('test:') && !(0,invocations/* isForPeople */.Jz)(name) && namesOwnTests(name, manifest));
        return opaqueTests(tree, workspace, manifest, tested, others);
    };
}

// EXTERNAL MODULE: ./.build/core/dispatch/placeholders.js
var placeholders = __nccwpck_require__(4733);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/arguments.js
var runners_arguments = __nccwpck_require__(1196);
// EXTERNAL MODULE: ./.build/core/glob.js
var core_glob = __nccwpck_require__(8204);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/patterns.js
var patterns = __nccwpck_require__(9505);
// EXTERNAL MODULE: ./.build/evidence/javascript/runners/vitest.js + 1 modules
var vitest = __nccwpck_require__(8724);
;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/test-suites.js
// Turns the runners that were found into suites.














function suiteName(folder, name) {
    return folder === ''
        ? name
        : `${(0,paths/* nameOf */.Vb)(folder)
            .replace(/[^\w-]+/g, '-')
            .replace(/^(?![A-Za-z_])/, '_')}-${name}`;
}
function typeOf({ invocation: { tool, args }, configs }) {
    const named = [
        ...configs.slice(0, 1).map(paths/* nameOf */.Vb),
        ...(0,runners_arguments/* flagValues */.NW)(args, '--dir'),
        ...(tool.filesFromArguments && args.positionals.length === 1 ? args.positionals : []),
    ].join(' ');
    return /\be2e\b/.test(named) ? 'e2e' : /\bintegration\b/.test(named) ? 'integration' : tool.type;
}
function commandOf({ invocation }, workspace, words, kept) {
    const { tool, folder, launcher, args, before, env, script } = invocation;
    const manager = workspace.managerAt(folder);
    const flags = args.flags
        .filter(({ name }) => kept?.test(name) || !tool.droppedFlags.test(name))
        .flatMap((flag) => flag.words);
    // What a script runs first, such as a build or a code generator, the tests may need.
    const preparations = before
        .filter((command) => !(0,programs/* isChecker */.kp)(command) && command.words[0] !== 'cd')
        .map((command) => command.words);
    const main = [
        ...launcher,
        ...words.filter((word) => !word.startsWith('-')),
        ...flags,
        ...words.filter((word) => word.startsWith('-')),
    ];
    // Only the script itself knows its shell variables.
    if (script !== undefined && ![...preparations.flat(), ...main, ...Object.values(env)].every(path_text/* isExact */.u0)) {
        return (0,shell/* shellLine */.Tg)([
            manager,
            'run',
            script,
            ...(manager === 'npm' ? ['--'] : []),
            ...words.filter((word) => word.startsWith('-')),
        ]);
    }
    return (0,programs/* commandLine */.ay)(manager, [...preparations, main]);
}
/** Projects may exclude each other's files, which one list of exclusions cannot say. */
function globsOf(tree, folder, parts, tests) {
    const files = (0,collections/* unique */.Am)(parts.flatMap((part) => part.files ?? []));
    const wanted = new Set(tests);
    const unwanted = (0,catalog/* filesMatching */.NP)(tree, files).filter((path) => !wanted.has(path));
    const useful = (0,collections/* unique */.Am)(parts.flatMap((part) => part.exclude ?? [])).filter((glob) => unwanted.some((0,core_glob/* matcher */.jN)([glob])) && !tests.some((0,core_glob/* matcher */.jN)([glob])));
    const isExcluded = (0,core_glob/* matcher */.jN)(useful);
    const exclude = [...useful, ...unwanted.filter((path) => !isExcluded(path)).map(core_glob/* escapeGlob */.yk)];
    const fits = (0,catalog/* filesOfSuite */.j8)(tree, { files, exclude }).length === tests.length;
    return fits ? { files, exclude: exclude.length > 0 ? exclude : undefined } : { files: (0,patterns/* globsFor */.tN)(tree, folder, tests) };
}
function suitesOf(tree, workspace, runner) {
    const { invocation, projects } = runner;
    const { tool, folder, args } = invocation;
    const known = Object.entries({ ...invocation.env, ...tool.reportEnv }).filter(([, value]) => (0,path_text/* isExact */.u0)(value));
    const common = { cwd: folder || undefined, env: known.length > 0 ? Object.fromEntries(known) : undefined };
    const command = commandOf(runner, workspace, tool.commandWords(projects));
    const specs = tool.filesFromArguments ? [...args.positionals, ...(0,runners_arguments/* flagValues */.NW)(args, '--spec')] : [];
    const type = typeOf(runner);
    const tests = testsOf(runner);
    const typeFiles = (0,collections/* unique */.Am)(projects.flatMap((project) => project.typeFiles ?? []));
    const suites = [];
    if (tests.length > 0) {
        // A threshold on coverage is part of what the script checks, and only a whole run can meet it.
        const whole = commandOf(runner, workspace, tool.commandWords(projects), (0,invocations/* isForPeople */.Jz)(invocation.script ?? '') ? undefined : /coverage/i);
        const places = specs.map((spec) => (/^[\w./*-]+$/.test(spec) && !spec.includes('**') ? spec : (0,shell/* shellLine */.Tg)([spec])));
        const full = specs.length > 0 || whole !== command ? [whole, ...places].join(' ') : undefined;
        suites.push({
            name: type,
            suite: { type, ...globsOf(tree, folder, projects, tests), run: `${command} {files}`, full, ...common },
        });
    }
    if ((0,catalog/* filesMatching */.NP)(tree, typeFiles).length > 0) {
        suites.push({
            name: 'type-tests',
            suite: {
                type: 'typecheck',
                files: typeFiles,
                run: `${commandOf(runner, workspace, ['run', '--typecheck.only', ...vitest/* REPORT_FLAGS */.d])} {files}`,
                ...common,
            },
        });
    }
    return suites;
}
/** What makes the same tests a different run: the environment, and modules that are loaded first. */
function modeOf({ invocation: { env, args } }) {
    const settings = Object.entries(env).filter(([name]) => !/^(CI|DEBUG|FORCE_COLOR|NODE_OPTIONS)$/.test(name));
    return (0,canonical/* canonicalJson */.dj)([settings.sort(), (0,runners_arguments/* flagValues */.NW)(args, '-r', '--require', '--import', '--mode')]);
}
/** A runner adds nothing when an earlier one of its kind runs all of its tests with the same configs. */
function distinctRunners(runners) {
    const kept = [];
    const owners = new Map();
    for (const runner of runners) {
        const configs = runner.configs.filter((path) => (0,paths/* nameOf */.Vb)(path) !== 'package.json');
        const { script } = runner.invocation;
        const isIncidental = script === undefined || (0,invocations/* isForPeople */.Jz)(script);
        const covers = (other) => other.invocation.tool === runner.invocation.tool &&
            (isIncidental || modeOf(other) === modeOf(runner)) &&
            configs.every((path) => other.configs.includes(path));
        const tests = testsOf(runner);
        const addsTypeTests = runner.projects.some(({ typeFiles }) => typeFiles) &&
            !kept.some((other) => covers(other) && other.projects.some(({ typeFiles }) => typeFiles));
        const isNew = !tests.every((path) => owners.get(path)?.some(covers));
        if (!isNew && !addsTypeTests)
            continue;
        kept.push(isNew ? runner : { ...runner, projects: runner.projects.map((project) => ({ ...project, tests: [] })) });
        for (const path of tests)
            (0,collections/* append */.BC)(owners, path, runner);
    }
    return kept;
}
/** Packages that run their tests alike share one suite, so that a large workspace does not start a job for each. */
function mergeAlike(tree, workspace, suites) {
    const packageOf = (0,catalog/* packageFinder */.T)(workspace.projects());
    const likeness = ({ name, suite }) => {
        const staysInside = suite.cwd !== undefined && (0,catalog/* filesOfSuite */.j8)(tree, suite).every((path) => packageOf(path) === suite.cwd);
        return (0,canonical/* canonicalJson */.dj)([name, suite.run, suite.full, suite.env, staysInside || suite]);
    };
    return [...(0,collections/* groupBy */.$z)(suites, likeness).values()].flatMap(([first, ...others]) => {
        if (!first)
            return [];
        if (others.length === 0)
            return [{ ...first, name: suiteName(first.suite.cwd ?? '', first.name) }];
        const parts = [first, ...others].map(({ suite }) => suite);
        const globs = globsOf(tree, '', parts, (0,collections/* unique */.Am)(parts.flatMap((suite) => (0,catalog/* filesOfSuite */.j8)(tree, suite))));
        return [{ name: first.name, suite: { ...first.suite, exclude: undefined, ...globs, cwd: placeholders/* EACH_PACKAGE_FOLDER */.Yb } }];
    });
}
function testSuites(tree, workspace, runners) {
    return mergeAlike(tree, workspace, distinctRunners(runners).flatMap((runner) => suitesOf(tree, workspace, runner)));
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/script-suites.js









/** For each type, the first pattern that some script matches decides: `lint` usually runs every `lint:*`. */
const SCRIPT_NAMES = [
    ['lint', [/^lint$/, /^(lint[:-].+|(test|check|ci):(es)?lint|eslint)$/]],
    ['lint', [/^((format|fmt|prettier)[:-]check|(test|check)[:-](format|fmt|prettier))$/]],
    [
        'typecheck',
        [
            /^(type-?check|check-?types|tsc)$/,
            /^((test|check|lint|ci):(types?|type-?check|tsc)(:.+)?|(types?|type-?check):.+|types|check)$/,
        ],
    ],
    ['build', [/^build$/, /^compile$/]],
];
const SHOWCASE = /(^|\/)(examples?|templates?|demos?|samples?|playgrounds?|starters?)(\/|$)/;
/** Packages that CI is expected to check: workspace members, and projects that are not mere examples. */
function isMaintained(workspace, manifest) {
    return workspace.roots.has(manifest) || !SHOWCASE.test(manifest.folder);
}
function scriptsOf(workspace, manifest) {
    const hasProsePlugin = workspace
        .above(manifest.folder)
        .some(({ dependencies }) => [...dependencies.keys()].some((name) => /markdown|mdx|eslint-config/.test(name) && /lint/.test(name) && !/prettier/.test(name)));
    const taken = new Set();
    return SCRIPT_NAMES.flatMap(([type, patterns]) => {
        const usable = (name) => {
            const commands = (0,invocations/* expandScript */._5)(name, manifest);
            const fits = type !== 'typecheck' ||
                name !== 'check' ||
                (commands.some(programs/* isTypeChecker */.sV) && commands.every((command) => (0,programs/* isTypeChecker */.sV)(command) || !(0,programs/* isChecker */.kp)(command)));
            return (fits &&
                !taken.has(name) &&
                !/fix|staged|watch/.test(name) &&
                !commands.some(programs/* editsOrWatches */.GD) &&
                !commands.every(({ words }) => (0,invocations/* isDelegation */.BR)(words)));
        };
        const names = patterns
            .map((pattern) => Object.keys(manifest.scripts).filter((name) => pattern.test(name) && usable(name)))
            .find(({ length }) => length > 0) ?? [];
        for (const name of names)
            taken.add(name);
        return names.map((name) => ({
            manifest,
            name,
            type,
            readsProse: !(0,invocations/* expandScript */._5)(name, manifest).every((command) => (0,programs/* ignoresProse */.Ps)(command, hasProsePlugin)),
        }));
    });
}
function scriptSuites(tree, workspace, runners, listed) {
    const opaqueTestsOf = opaqueTestFinder(tree, workspace, runners);
    const scripts = workspace
        .projects()
        .flatMap((manifest) => [
        ...opaqueTestsOf(manifest),
        ...(isMaintained(workspace, manifest) ? scriptsOf(workspace, manifest) : []),
    ]);
    const runOf = ({ manifest, name, run }) => {
        if (run !== undefined)
            return run;
        const manager = workspace.managerAt(manifest.folder);
        // A member's build needs those of the members that it depends on, which pnpm can see to.
        const buildsNeeds = manager === 'pnpm' && name === 'build' && workspace.roots.has(manifest);
        return buildsNeeds ? 'pnpm --filter {package}... run build' : (0,shell/* shellLine */.Tg)([manager, 'run', name]);
    };
    const isRoot = ({ manifest, type }) => manifest.folder === '' && (!(0,catalog/* runsTests */.Ev)({ type }) || workspace.roots.size > 0);
    const groups = (0,collections/* groupBy */.$z)(scripts, (script) => (0,canonical/* canonicalJson */.dj)([isRoot(script), script.type, runOf(script), script.readsProse]));
    const rootNames = scripts.filter(isRoot).map(({ name }) => name);
    return [...groups.values()].flatMap(([first, ...others]) => {
        if (!first)
            return [];
        const { type } = first;
        const name = first.name.replace(/[^\w-]+/g, '-');
        const common = { exclude: first.readsProse ? undefined : ['**/*.md'], run: runOf(first) };
        // What an unknown end-to-end runner serves and loads is anyone's guess, so with no inputs it always runs.
        if (type === 'e2e')
            return [first, ...others].map(({ manifest: { folder } }) => ({
                name: suiteName(folder, name),
                suite: { type, ...common, cwd: folder || undefined },
            }));
        if (isRoot(first))
            return [{ name, suite: { type, inputs: ['**'], ...common } }];
        const folders = [first, ...others].map(({ manifest }) => manifest.folder);
        const isEvery = folders.length === listed.length && folders.every((folder) => listed.includes(folder));
        const only = isEvery ? undefined : folders.map((folder) => folder || '.');
        return [
            {
                name: rootNames.includes(first.name) ? `${name}-packages` : name,
                suite: { type, each: 'package', only, ...common, cwd: placeholders/* EACH_PACKAGE_FOLDER */.Yb },
            },
        ];
    });
}

// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/workspace.js
var resolve_workspace = __nccwpck_require__(9882);
;// CONCATENATED MODULE: ./.build/evidence/javascript/discover/setup-steps.js




/** The workflow steps that install what the suites need. */
function setupSteps(tree, workspace, suites) {
    const isLocked = (folder) => Object.keys(resolve_workspace/* LOCKFILES */.JA).some((name) => tree.has((0,paths/* inFolder */._z)(folder, name)));
    const roots = workspace.projects().filter((manifest) => {
        const isOutermost = workspace.above(manifest.folder).length === 1;
        return (!workspace.roots.has(manifest) && isMaintained(workspace, manifest) && (isOutermost || isLocked(manifest.folder)));
    });
    if (roots.length === 0)
        return [];
    const managers = roots.map(({ folder }) => workspace.managerAt(folder));
    const versionFile = ['.nvmrc', '.node-version'].find((name) => tree.has(name));
    const installs = roots.map(({ folder }) => {
        const manager = workspace.managerAt(folder);
        return {
            run: manager === 'npm' && isLocked(folder) ? 'npm ci' : `${manager} install`,
            'working-directory': folder || undefined,
        };
    });
    // Tests that import a sibling package by its build output need that to be there.
    const isUnbuilt = ({ folder, fields }) => (0,json/* stringsIn */.QQ)([fields?.['main'], fields?.['exports']]).some((entry) => !entry.includes('*') && /\.[cm]?js$/.test(entry) && !tree.has((0,paths/* joinPath */.uJ)(folder, entry) ?? ''));
    const builds = roots
        .filter((root) => root.scripts['build'] !== undefined &&
        [...workspace.roots].some(([member, owner]) => owner === root && workspace.needsOf(member).some(isUnbuilt)))
        .map(({ folder }) => ({
        run: `${workspace.managerAt(folder)} run build`,
        'working-directory': folder || undefined,
    }));
    const browsers = Object.values(suites).find(({ run }) => run?.includes('playwright test'));
    return [
        {
            uses: 'actions/setup-node@v6',
            with: versionFile ? { 'node-version-file': versionFile } : { 'node-version': '24' },
        },
        ...(managers.includes('bun') ? [{ uses: 'oven-sh/setup-bun@v2' }] : []),
        ...(managers.includes('pnpm') || managers.includes('yarn') ? [{ run: 'corepack enable' }] : []),
        ...installs,
        ...builds,
        ...(browsers ? [{ if: "contains(matrix.suite, 'e2e')", run: 'npx playwright install --with-deps' }] : []),
    ];
}

// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/aliases.js
var aliases = __nccwpck_require__(5859);
// EXTERNAL MODULE: ./.build/core/text.js
var core_text = __nccwpck_require__(5677);
;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/file-finder.js
// From a path as an import writes it to the files that it may mean.




const IMPLIED = new Set([...javascript_files/* SCRIPT_EXTENSIONS */.VM, ...javascript_files/* COMPONENT_EXTENSIONS */.Zb, '.json', '.node']);
/** Endings that a resolver may add before the extension. */
const VARIANT = /\.(d|ios|android|native|web)$/;
const OUTPUT_FOLDERS = /^(?:(?:dist|lib|build|out|output|esm?|cjs|umd|types|typings|\.output)(?:-\w+)?(?:\/|$))+/;
const ENTRY_FIELDS = ['main', 'module', 'browser', 'source', 'react-native', 'svelte', 'types', 'typings'];
function entryFields({ fields }) {
    return ENTRY_FIELDS.flatMap((key) => (typeof fields?.[key] === 'string' ? (0,json/* stringsIn */.QQ)(fields[key]) : []));
}
class FileFinder {
    trees;
    workspace;
    tsconfigs;
    byStem = (0,collections/* once */.Oo)(() => {
        const files = new Map();
        for (const path of this.trees.both.paths) {
            const stem = (0,paths/* withoutExtension */.wj)(path);
            if (stem !== path)
                (0,collections/* append */.BC)(files, stem, path);
            if (VARIANT.test(stem))
                (0,collections/* append */.BC)(files, (0,paths/* withoutExtension */.wj)(stem), path);
        }
        return files;
    });
    constructor(trees, workspace, tsconfigs) {
        this.trees = trees;
        this.workspace = workspace;
        this.tsconfigs = tsconfigs;
    }
    /**
     * Tools rank `a.js`, `a.ts` and `a.json` differently, so all of them count. A deleted file counts too, and
     * the search goes on past it, as it now will. The links that the path passes come with the files.
     */
    find(path, style = false) {
        const { head, both } = this.trees;
        const { path: real, links } = both.follow(path);
        const files = this.filesAt(real, style);
        const isSettled = files.some((file) => head.has(file) && !(0,javascript_files/* isDeclarationFile */.BA)(file));
        const found = isSettled || !both.isFolder(real) ? files : [...files, ...this.entriesOf(real, style)];
        const others = found.length > 0 ? found : (this.byStem().get(real) ?? []);
        return links.length > 0 ? [...links, ...others] : others;
    }
    filesAt(path, style) {
        const stems = style ? [path, (0,paths/* inFolder */._z)((0,paths/* folderOf */.yS)(path), `_${(0,paths/* nameOf */.Vb)(path)}`)] : [path];
        const wanted = (file) => style ? javascript_files/* STYLE_EXTENSIONS */.XX.includes((0,paths/* extensionOf */.je)(file)) : IMPLIED.has((0,paths/* extensionOf */.je)(file));
        const files = stems.flatMap((stem) => [
            ...(this.trees.both.has(stem) ? [stem] : []),
            ...(this.byStem().get(stem) ?? []).filter(wanted),
        ]);
        if (!/\.[cm]?jsx?$/.test(path))
            return files;
        // TypeScript writes the name of the output: `a.js` for `a.ts`.
        const typed = (this.byStem().get((0,paths/* withoutExtension */.wj)(path)) ?? []).filter((file) => /\.([cm]?ts|[jt]sx)$/.test(file));
        return (0,collections/* unique */.Am)([...files, ...typed]);
    }
    entriesOf(folder, style) {
        const manifest = this.workspace.at(folder);
        const entries = (manifest ? entryFields(manifest) : []).flatMap((entry) => (0,paths/* joinPath */.uJ)(folder, entry) ?? []);
        const files = [...entries.flatMap((entry) => [entry, (0,paths/* inFolder */._z)(entry, 'index')]), (0,paths/* inFolder */._z)(folder, 'index')].flatMap((entry) => this.filesAt(entry, style));
        return (0,collections/* unique */.Am)(files);
    }
    outputAt(path) {
        const manifest = this.workspace.nearest((0,paths/* folderOf */.yS)(path));
        if (!manifest)
            return undefined;
        const { folder } = manifest;
        const inPackage = (0,paths/* relativePath */.iZ)(folder, path).replace(/\.d(\.[cm]?ts)$/, '$1');
        const compiled = this.tsconfigs
            .above(folder)
            .flatMap(({ outDirs, rootDir }) => outDirs
            .filter((outDir) => outDir !== folder && (0,paths/* isWithin */.UO)(outDir, path))
            .flatMap((outDir) => [rootDir ?? folder, (0,paths/* inFolder */._z)(folder, 'src')].map((root) => (0,paths/* inFolder */._z)(root, (0,paths/* relativePath */.iZ)(outDir, (0,paths/* inFolder */._z)(folder, inPackage))))));
        const rest = inPackage.replace(OUTPUT_FOLDERS, '');
        const usual = (rest === inPackage ? ['src'] : ['src', 'source', 'lib', '']).map((root) => (0,paths/* inFolder */._z)((0,paths/* inFolder */._z)(folder, root), rest));
        const stems = [...compiled, ...usual].map((source) => source.replace(/\.[cm]?[jt]s$/, ''));
        return {
            manifest,
            sources: (0,collections/* unique */.Am)(stems).filter((stem) => stem !== (0,paths/* withoutExtension */.wj)(path)),
            certain: compiled.length > 0 || rest !== inPackage,
        };
    }
}

;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");
// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/subpaths.js
var subpaths = __nccwpck_require__(6269);
;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/outside.js






const PACKAGE_NAME = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/i;
const RUNNER_PACKAGES = ['vitest', 'jest', '@jest/globals', 'mocha', '@playwright/test'];
function isPlatformModule(specifier) {
    return (/^(node|bun|npm|jsr|https?|data|cloudflare|sass):/.test(specifier) || specifier === 'bun' || (0,external_node_module_namespaceObject.isBuiltin)(specifier));
}
/** Tells an installed package from an alias that no config revealed. */
function outsidePackageTest(tree, workspace) {
    const lockText = (0,collections/* once */.Oo)(() => Object.keys(resolve_workspace/* LOCKFILES */.JA)
        .flatMap((name) => tree.named(name))
        .filter((path) => tree.isFile(path))
        .map((path) => tree.text(path))
        .join('\n'));
    const ownNames = (0,collections/* once */.Oo)(() => new Set(tree.paths.flatMap((path) => [...path.split('/'), (0,paths/* withoutExtension */.wj)((0,paths/* nameOf */.Vb)(path))])));
    const locked = new Map();
    return (specifier) => {
        const { name } = (0,subpaths/* splitSpecifier */.X)(specifier);
        if (!PACKAGE_NAME.test(name))
            return false;
        if (RUNNER_PACKAGES.includes(name) || workspace.declares(name) || workspace.declares(`@types/${name}`))
            return true;
        if ((0,collections/* ensure */.D8)(locked, name, () => new RegExp(`(node_modules/|^\\s*["'/]?)${(0,core_text/* escapeRegExp */.Nt)(name)}["@]`, 'm').test(lockText())))
            return true;
        // With no lockfile to ask, a name that nothing in the repository bears is not the repository's.
        return (lockText() === '' &&
            !specifier
                .replace(/^@/, '')
                .split('/')
                .some((segment) => ownNames().has(segment)));
    };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/resolve/resolver.js









const DEEPEST_REWRITE = 4;
function emptyResolution() {
    return { status: 'unresolved', files: [], manifests: [], builds: [], installed: [] };
}
function settle(found) {
    if (found.files.length > 1)
        found.files = (0,collections/* unique */.Am)(found.files);
    if (found.files.length + found.builds.length > 0)
        found.status = 'found';
    return found;
}
/** Finds every file that a specifier may mean to Node, TypeScript, a bundler or a test runner. */
class Resolver {
    layout;
    aliases;
    extraEntries;
    /** The aliases that some import has gone through. */
    usedAliases = new Set();
    known = new Map();
    /** `extraEntries` are files that aliases which could not be read may put in a package's place. */
    constructor(layout, aliases = [], extraEntries = new Map()) {
        this.layout = layout;
        this.aliases = aliases;
        this.extraEntries = extraEntries;
    }
    resolve(importer, specifier, style = false) {
        const folder = (0,paths/* folderOf */.yS)(importer);
        const inThisFolder = (0,collections/* ensure */.D8)(this.known, folder, () => new Map());
        return (0,collections/* ensure */.D8)(inThisFolder, style ? `\0${specifier}` : specifier, () => {
            const found = emptyResolution();
            // Bundlers allow `loader!./file?query`.
            const plain = /[?!#]/.test(specifier) ? specifier.replace(/^.*!/, '').replace(/(?<=.)[?#].*$/, '') : specifier;
            for (const form of plain === specifier ? [plain] : [plain, specifier]) {
                if (style && !(0,path_text/* isRelative */.n3)(form))
                    this.addPath(found, (0,paths/* joinPath */.uJ)(folder, form), true);
                this.addSpecifier(found, folder, style ? form.replace(/^~(?=[\w@])/, '') : form, style, 0);
            }
            return settle(found);
        });
    }
    /** A module by its path from the root. */
    resolvePath(path) {
        const found = emptyResolution();
        this.addPath(found, path, false);
        return settle(found);
    }
    /** The places that aliases and tsconfig map a bare specifier to, whether or not files are there. */
    mappedPaths(importer, specifier) {
        const folder = (0,paths/* folderOf */.yS)(importer);
        const mapped = this.layout.tsconfigs.above(folder).flatMap((config) => config.candidates(specifier));
        const manifest = this.layout.workspace.nearest(folder);
        const imports = (0,subpaths/* mapTargets */.h)((0,json/* fieldsOf */.Pf)(manifest?.fields?.['imports']), specifier).flatMap((target) => (0,paths/* joinPath */.uJ)(manifest?.folder ?? '', target) ?? []);
        const aliased = (0,aliases/* rewrites */.a)(this.aliases, folder, specifier, mapped.length > 0).flatMap(({ alias, text }) => this.aliasPaths(alias, text, folder));
        return [...mapped, ...imports, ...aliased];
    }
    aliasPaths({ root }, text, folder) {
        const starts = text.startsWith(path_text/* ROOT */.Dl) ? [''] : (0,path_text/* isRelative */.n3)(text) ? [folder, root] : [root];
        return starts.flatMap((start) => (0,paths/* joinPath */.uJ)(start, text.replace(path_text/* ROOT */.Dl, '').replace(path_text/* CWD */.lu, '')) ?? []);
    }
    addSpecifier(found, folder, specifier, style, depth) {
        const { tsconfigs, workspace } = this.layout;
        const relative = (0,path_text/* isRelative */.n3)(specifier);
        const before = found.files.length;
        if (relative)
            this.addRelative(found, folder, specifier, style);
        else if (specifier.startsWith(path_text/* ROOT */.Dl))
            this.addPath(found, (0,paths/* joinPath */.uJ)('', specifier.slice(1)), style);
        else if (specifier.startsWith('/')) {
            for (const root of [...workspace.above(folder).map((manifest) => manifest.folder), '']) {
                for (const start of [root, (0,paths/* inFolder */._z)(root, 'public')])
                    this.addPath(found, (0,paths/* joinPath */.uJ)(start, specifier), style);
            }
        }
        else {
            for (const config of tsconfigs.above(folder))
                for (const path of config.candidates(specifier))
                    this.addPath(found, path, style);
        }
        if (depth === 0 && this.aliases.length > 0) {
            for (const { alias, text } of (0,aliases/* rewrites */.a)(this.aliases, folder, specifier, found.files.length > before)) {
                this.usedAliases.add(alias);
                for (const path of this.aliasPaths(alias, text, folder))
                    this.addPath(found, path, style);
                if (/^[\w@\uE004]/.test(text))
                    this.addSpecifier(found, folder, text.replace(path_text/* MODULE */.L7, ''), style, depth + 1);
            }
        }
        if (specifier.startsWith('#'))
            this.addPrivate(found, folder, specifier, style, depth);
        else if (!relative)
            this.addPackage(found, folder, specifier, style);
    }
    addRelative(found, folder, specifier, style) {
        const path = (0,paths/* joinPath */.uJ)(folder, specifier);
        if (path === undefined)
            return;
        if (/(^|\/)node_modules\//.test(path) && !this.layout.tree.has(path)) {
            return this.addPackage(found, folder, path.replace(/^.*node_modules\//, ''), style);
        }
        // A trailing slash or dot means the folder, even beside a file of the same name.
        if (/(^|\/)\.{0,2}$/.test(specifier))
            this.addPath(found, (0,paths/* inFolder */._z)(path, 'index'), style);
        this.addPath(found, path, style);
        for (const { rootDirs } of this.layout.tsconfigs.above(folder)) {
            const home = rootDirs.find((root) => (0,paths/* isWithin */.UO)(root, path));
            if (home !== undefined)
                for (const root of rootDirs)
                    this.addPath(found, (0,paths/* inFolder */._z)(root, (0,paths/* relativePath */.iZ)(home, path)), style);
        }
    }
    /** False when neither a file nor a source for it was found. */
    addPath(found, path, style, isEntry = false) {
        if (path === undefined)
            return false;
        const { finder, workspace } = this.layout;
        const files = finder.find(path, style);
        found.files.push(...files);
        const manifest = workspace.at(path);
        if (manifest && !isEntry)
            this.addEntries(found, manifest, '', style);
        // Output that is committed may be built afresh before the tests, so its source counts as well.
        const mayBeOutput = files.length === 0 || /(^|\/)(dist|lib|build|out)\//.test(path);
        const output = mayBeOutput && !manifest ? finder.outputAt(path) : undefined;
        if (!output || (!output.certain && !isEntry))
            return files.length > 0;
        const sources = output.sources
            .flatMap((source) => finder.find(source, style))
            .filter((source) => !files.includes(source));
        const isBundle = files.length === 0 ? !isEntry : /(^|\/)dist\//.test(path);
        found.files.push(...sources);
        if (sources.length > 0 || isBundle)
            found.builds.push({ manifest: output.manifest, whole: sources.length === 0 });
        return files.length + sources.length > 0;
    }
    addPrivate(found, folder, specifier, style, depth) {
        const manifest = this.layout.workspace.nearest(folder);
        if (!manifest || depth > DEEPEST_REWRITE)
            return;
        for (const target of (0,subpaths/* mapTargets */.h)((0,json/* fieldsOf */.Pf)(manifest.fields?.['imports']), specifier)) {
            if ((0,path_text/* isRelative */.n3)(target))
                this.addPath(found, (0,paths/* joinPath */.uJ)(manifest.folder, target), style);
            else
                this.addSpecifier(found, manifest.folder, target, style, depth + 1);
        }
    }
    addPackage(found, folder, specifier, style) {
        const { name, subpath } = (0,subpaths/* splitSpecifier */.X)(specifier);
        const manifests = this.layout.workspace.packagesNamed(name, folder);
        for (const manifest of manifests)
            this.addEntries(found, manifest, subpath, style);
        if (!specifier.startsWith('node:'))
            found.installed.push({ folder, name: name || (0,subpaths/* splitSpecifier */.X)(specifier.replace(/^.*node_modules\//, '')).name });
        if (isPlatformModule(specifier) ||
            (manifests.length === 0 && found.files.length === 0 && this.layout.isOutsidePackage(specifier)))
            found.status = 'outside';
    }
    addEntries(found, manifest, subpath, style) {
        found.manifests.push(manifest.path);
        found.files.push(...(this.extraEntries.get(manifest) ?? []));
        const isMapped = found.files.some((file) => (0,paths/* isWithin */.UO)(manifest.folder, file) && !(0,javascript_files/* isDeclarationFile */.BA)(file));
        const builds = found.builds.length;
        const exports = manifest.fields?.['exports'];
        const hasSubpaths = Object.keys((0,json/* fieldsOf */.Pf)(exports)).some((key) => key.startsWith('.'));
        const exported = (0,subpaths/* mapTargets */.h)(hasSubpaths ? (0,json/* fieldsOf */.Pf)(exports) : { '.': exports }, subpath ? `./${subpath}` : '.');
        const declared = [...exported, ...(subpath ? [] : entryFields(manifest))];
        const hasCode = declared.some((target) => !(0,javascript_files/* isDeclarationFile */.BA)(target));
        const targets = [...declared, ...(hasCode ? [] : [subpath || 'index'])];
        const missing = targets.filter((target) => !this.addPath(found, (0,paths/* joinPath */.uJ)(manifest.folder, target), style, true) && !(0,javascript_files/* isDeclarationFile */.BA)(target));
        // The `browser` map swaps files inside the package.
        const swaps = (0,json/* fieldsOf */.Pf)(manifest.fields?.['browser']);
        for (const swap of (0,json/* stringsIn */.QQ)(swaps).filter(path_text/* isRelative */.n3))
            this.addPath(found, (0,paths/* joinPath */.uJ)(manifest.folder, swap), style, true);
        // An alias or a tsconfig path into the package says which source the missing output stands for.
        if (isMapped)
            found.builds.length = builds;
        else if (missing.length > 0)
            found.builds.push({ manifest, whole: true });
    }
}

// EXTERNAL MODULE: ./.build/evidence/places.js
var places = __nccwpck_require__(2996);
;// CONCATENATED MODULE: ./.build/evidence/javascript/link/aliases.js








/** The files that an alias's target may be. */
function targetFiles({ tree, finder }, text, root) {
    const place = text.startsWith(path_text/* MODULE */.L7) ? undefined : (0,runners_settings/* placeText */.Z9)(text.replace(/\$\d/g, path_text/* ANY */.x4), root);
    if (place === undefined)
        return [];
    if ((0,path_text/* isExact */.u0)(place))
        return finder.find(place);
    const pattern = new RegExp(`^${(0,core_text/* escapeRegExp */.Nt)(place).replaceAll(path_text/* ANY */.x4, '.*')}(\\.\\w+|/index\\.\\w+)?$`);
    return tree.filesUnder((0,places/* fixedFolderOf */.Wg)(place)).filter((path) => pattern.test(path));
}
function nodePathAliases({ invocation: { env, folder } }) {
    return (env['NODE_PATH']?.split(':') ?? [])
        .flatMap((entry) => (0,runners_settings/* placeText */.Z9)(entry, folder) ?? [])
        .map((place) => (0,aliases/* searchPath */.o)(folder, place));
}
/** SvelteKit keeps its aliases in a generated tsconfig, which is never committed. */
function svelteKitAliases({ folder, dependencies }) {
    const apply = (specifier) => /^\$lib(\/|$)/.test(specifier)
        ? (0,path_text/* rooted */.CK)((0,paths/* inFolder */._z)(folder, `src/${specifier.slice(1)}`))
        : /^\$(app|env)\//.test(specifier)
            ? '@sveltejs/kit'
            : undefined;
    return dependencies.has('@sveltejs/kit') ? [{ root: folder, apply }] : [];
}
/**
 * A resolver that knows the runners' aliases. Where only an alias's target could be read, a target in a workspace
 * package is taken to stand for that package. Any other could stand for anything, and is returned as a stub.
 */
function aliasedResolver(layout, runners, compilerAliases) {
    const projects = runners.flatMap((runner) => runner.projects);
    const entries = new Map();
    const stubs = new Map();
    for (const project of projects) {
        for (const file of project.strayTargets.flatMap((text) => targetFiles(layout, text, project.root))) {
            const manifest = layout.workspace.nearest((0,paths/* folderOf */.yS)(file));
            if (manifest && layout.workspace.roots.has(manifest) && manifest.folder !== project.root)
                (0,collections/* append */.BC)(entries, manifest, file);
            else
                (0,collections/* append */.BC)(stubs, project, file);
        }
    }
    return {
        resolver: new Resolver(layout, [
            ...projects.flatMap(({ aliases }) => aliases),
            ...runners.flatMap(nodePathAliases),
            ...compilerAliases,
            ...layout.workspace.manifests.flatMap(svelteKitAliases),
        ], entries),
        stubs,
    };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/babel-aliases.js
// The `alias` and `root` options of babel-plugin-module-resolver.








const CONFIG = /^(\.babelrc|babel\.config)(\.|$)/;
const PLUGIN = /(^\W?|babel-plugin-)module-resolver$/;
/** The plugin's options, wherever a config lists it: at the top, for an environment, or in an override. */
function optionsIn(config) {
    const environments = (0,runners_settings/* setting */.Pe)(config, 'env').flatMap((env) => env.kind === 'record' ? [...env.fields.values()].flatMap((field) => field()) : []);
    const plugins = (0,runners_settings/* setting */.Pe)([...config, ...environments, ...(0,runners_settings/* itemsOf */.S3)((0,runners_settings/* setting */.Pe)(config, 'overrides'))], 'plugins');
    return plugins
        .flatMap((list) => (list.kind === 'list' ? list.items.flat() : []))
        .flatMap((entry) => {
        const [name = [], options = []] = entry.kind === 'list' ? entry.items : [];
        return (0,runners_settings/* listed */.KE)(name).texts.some((text) => PLUGIN.test(text)) ? options : [];
    });
}
/** A key that begins with `^` or ends with `$` is a regular expression, whose groups the target takes as `\1`. */
function aliasOf(root, key, written) {
    const isPattern = key.startsWith('^') || key.endsWith('$');
    const place = (0,path_text/* isRelative */.n3)(written) || (0,path_text/* isAnchored */.rf)(written) ? (0,runners_settings/* placeText */.Z9)(written, root) : undefined;
    const target = (place === undefined ? written : (0,path_text/* rooted */.CK)(place)) + (isPattern ? '' : '\\1');
    const [compiled] = (0,values/* regExpOf */.nv)(isPattern ? key : `^${(0,core_text/* escapeRegExp */.Nt)(key)}(/.*|)$`, '');
    if (compiled?.kind !== 'regexp')
        return [];
    const apply = (specifier) => {
        const match = (0,path_text/* isRelative */.n3)(specifier) ? null : compiled.pattern.exec(specifier);
        return match ? target.replace(/\\(\d+)/g, (_, group) => match[Number(group)] ?? '') : undefined;
    };
    return [{ root, apply }];
}
function aliasesIn(options, root) {
    const searched = (0,runners_settings/* listed */.KE)((0,runners_settings/* setting */.Pe)(options, 'root')).texts.flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, root) ?? []);
    const pairs = (0,runners_settings/* itemsOf */.S3)((0,runners_settings/* setting */.Pe)(options, 'alias')).flatMap((map) => (map.kind === 'record' ? [...map.fields] : []));
    return [
        ...searched.map((folder) => (0,aliases/* searchPath */.o)(root, folder)),
        ...pairs.flatMap(([key, field]) => (0,runners_settings/* listed */.KE)(field()).texts.flatMap((target) => aliasOf(root, key, target))),
    ];
}
/** Paths are taken to start in the config's folder. What cannot be read leaves its imports unresolved. */
async function babelAliases(layout) {
    const { tree, workspace } = layout;
    const folders = workspace.declares('babel-plugin-module-resolver') ? workspace.projects() : [];
    const configs = folders
        .flatMap(({ folder }) => tree.filesIn(folder))
        .filter((path) => CONFIG.test((0,paths/* nameOf */.Vb)(path)) || (0,paths/* nameOf */.Vb)(path) === 'package.json');
    const found = { aliases: [], places: new Map() };
    for (const path of configs) {
        const values = (0,runners_settings/* called */.Ab)(await configValues(tree, new Resolver(layout), path));
        const config = (0,paths/* nameOf */.Vb)(path) === 'package.json' ? (0,runners_settings/* setting */.Pe)(values, 'babel') : values;
        const [options, root] = [optionsIn(config), (0,paths/* folderOf */.yS)(path)];
        found.aliases.push(...aliasesIn(options, root));
        const places = (0,runners_settings/* textsByKeys */.s8)(options, ['alias', 'root']).under.flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, root) ?? []);
        found.places.set(path, new Set(places.filter((place) => tree.isFolder(place))));
    }
    return found;
}

// EXTERNAL MODULE: ./.build/core/words.js
var words = __nccwpck_require__(3265);
// EXTERNAL MODULE: ./.build/evidence/javascript/link/linker.js
var link_linker = __nccwpck_require__(4278);
;// CONCATENATED MODULE: ./.build/evidence/javascript/link/runners.js
// What a runner's tests depend on besides their imports: its config, setup files and automatic mocks.











/** A setup entry is a path from the project's root, or else a package. */
function setupModules(resolver, { root, setup }) {
    return setup.map((text) => {
        const place = text.startsWith(path_text/* MODULE */.L7) ? undefined : (0,runners_settings/* placeText */.Z9)(text, root);
        const asPath = place === undefined ? undefined : resolver.resolve('', (0,path_text/* rooted */.CK)(place));
        return asPath?.status === 'found'
            ? asPath
            : resolver.resolve((0,paths/* inFolder */._z)(root, 'package.json'), text.replace(path_text/* MODULE */.L7, ''));
    });
}
/** For each config file and its helpers, the places that it names without its tests depending on them. */
function harmlessPlaces(runners) {
    const places = new Map();
    for (const { invocation, projects, configs, helpers } of runners) {
        const named = projects.flatMap(({ settings, root, setup }) => [
            root,
            // These are tied to their own project, not to the config that all projects share.
            ...setup.flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, root) ?? []),
            ...(0,runners_settings/* textsByKeys */.s8)(settings, invocation.tool.harmlessKeys).under.flatMap((text) => [root, invocation.folder].flatMap((folder) => (0,runners_settings/* placeText */.Z9)(text, folder) ?? [])),
        ]);
        for (const path of [...configs, ...helpers]) {
            const harmless = (0,collections/* ensure */.D8)(places, path, () => new Set());
            for (const place of named)
                harmless.add(place);
        }
    }
    return places;
}
/** The `__mocks__` files under `root`: all, or those that stand for a package and so apply unasked. */
function automaticMocks({ resolver }, root, which) {
    const { tree, finder, workspace } = resolver.layout;
    if (!which)
        return [];
    const isForPackage = (stem) => workspace.declares((0,subpaths/* splitSpecifier */.X)(stem.replace(/^.*__mocks__\//, '')).name) ||
        finder.find(stem.replace(/(^|\/)__mocks__\//, '$1')).length === 0;
    return tree.paths.filter((path) => path.includes('__mocks__/') &&
        (0,paths/* isWithin */.UO)(root, path) &&
        (0,javascript_files/* isScript */.Kh)(path) &&
        (which === 'all' || isForPackage((0,paths/* withoutExtension */.wj)(path))));
}
function linkProject(linker, id, runner, project, stubs) {
    const { facts, resolver } = linker;
    const { layout } = resolver;
    const { tool, folder } = runner.invocation;
    const use = (paths, kind, guess = false) => paths.forEach((to) => facts.depend(id, { to, kind }, { guess }));
    for (const found of setupModules(resolver, project))
        (0,link_linker/* linkResolution */.vk)(linker, id, found, { kind: 'loads' });
    use((0,catalog/* filesMatching */.NP)(layout.tree, project.triggers ?? []), 'reruns for');
    use([...automaticMocks(linker, project.root, project.automocks), ...stubs], 'may substitute');
    // An alias that no import of the repository goes through is there for an installed package's imports.
    const unused = project.aliases
        .filter((alias) => !resolver.usedAliases.has(alias))
        .flatMap(({ target }) => (target === undefined ? [] : targetFiles(layout, target, project.root)));
    use(unused.filter((path) => facts.isTestSide(path) || /mock|stub|shim|fake|empty|noop/i.test(path)), 'may substitute');
    const named = (0,runners_settings/* textsByKeys */.s8)(project.settings, tool.harmlessKeys)
        .others.filter(path_text/* isExact */.u0)
        .flatMap((text) => (0,runners_settings/* placeText */.Z9)(text, project.root, folder) ?? []);
    const withExtended = (path) => path.endsWith('.json') ? layout.tsconfigs.configAt(path).files : [path];
    use(named.filter((path) => layout.tree.has(path)).flatMap(withExtended), 'names', true);
    if (project.unreadable.length === 0)
        return;
    const [path = (0,paths/* inFolder */._z)(folder, 'package.json')] = runner.configs;
    facts.markTestSide(path);
    facts.depend(id, { to: path, kind: 'is set up by' }, { guess: true });
    facts.boundaries.push({
        path,
        kind: 'runner-config',
        reach: 'code',
        detail: `sets ${(0,words/* listOf */.c3)(project.unreadable)} in a way that cannot be read without running it`,
    });
}
/** Links every runner. Call it after all imports are linked. */
function linkRunners(linker, runners, stubs) {
    const { facts, resolver } = linker;
    const { tree, workspace } = resolver.layout;
    const byTest = new Map();
    const all = runners.flatMap((runner, index) => {
        const { tool, folder, before, args, env } = runner.invocation;
        const label = `the ${tool.name} setup${folder && ` in ${folder}`}`;
        const shared = facts.group(`js-runner/${index}`, `the start of ${tool.name}`, (id) => {
            for (const to of runner.candidates.filter((path) => tree.has(path)))
                facts.depend(id, { to, kind: 'was set up by' });
            const options = args.flags
                .filter(({ name }) => !/^--(spec|exclude|ignore)$/.test(name))
                .flatMap(({ words }) => words);
            (0,link_linker/* linkCommands */.tN)(linker, id, [...before, { env, words: options }], folder);
            for (const manifest of workspace.above(folder)) {
                if ((0,link_linker/* countsWhole */.gj)(linker, manifest.path))
                    facts.depend(id, { to: manifest.path, kind: 'is started by' }, { guess: true });
                (0,link_linker/* linkCommands */.tN)(linker, id, invocations/* INSTALL_SCRIPTS */.v_.flatMap((name) => (0,invocations/* expandScript */._5)(name, manifest)), manifest.folder);
            }
        });
        const roots = runner.projects.map(({ root }) => root);
        return runner.projects.map((project, position) => {
            const node = facts.group(`js-runner/${index}/${position}`, label, (id) => {
                facts.depend(id, { to: shared, kind: 'shares' });
                // The config of another project's own folder does not reach this one.
                const isForeign = (path) => path !== runner.configs[0] && roots.includes((0,paths/* folderOf */.yS)(path)) && !(0,paths/* isWithin */.UO)((0,paths/* folderOf */.yS)(path), project.root);
                for (const to of runner.configs.filter((path) => !isForeign(path) && (0,link_linker/* countsWhole */.gj)(linker, path)))
                    facts.depend(id, { to, kind: 'is set up by' }, { guess: to.endsWith('package.json') });
                linkProject(linker, id, runner, project, stubs.get(project) ?? []);
            });
            const linked = { node, runner, project };
            for (const test of project.tests)
                (0,collections/* append */.BC)(byTest, test, linked);
            return linked;
        });
    });
    return { all, byTest };
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/checks.js
// Ties the catalog's checks to the runners that run them and to their snapshots.







const SETUP_NAME = /setup|teardown|bootstrap/i;
function snapshotsOf(tree, test) {
    const [folder, name] = [(0,paths/* folderOf */.yS)(test), (0,paths/* nameOf */.Vb)(test)];
    const files = [(0,paths/* inFolder */._z)(folder, `__snapshots__/${name}.snap`), `${test}.snap`, `${test}.snapshot`].filter((path) => tree.has(path));
    const folders = [
        `${test}-snapshots`,
        (0,paths/* inFolder */._z)(folder, `__screenshots__/${name}`),
        (0,paths/* inFolder */._z)(folder, '__image_snapshots__'),
    ];
    return [...files, ...folders.filter((path) => tree.isFolder(path)).flatMap((path) => tree.filesUnder(path))];
}
function projectsOf(file, { runners }, projects) {
    const owners = projects.byTest.get(file) ?? [];
    const started = owners.filter(({ runner }) => runners.includes(runner));
    if (started.length > 0)
        return started;
    // The command starts a runner that would not pick the file by itself, or does not show which runner it starts.
    const around = projects.all.filter(({ runner, project }) => runners.length > 0 ? runners.includes(runner) : owners.length === 0 && (0,paths/* isWithin */.UO)(project.root, file));
    return (0,collections/* unique */.Am)([...owners, ...around]);
}
/** For a command that hides its runner: the files that such a runner may load as setup, going by their names. */
function possibleSetup({ facts, sources }, folder) {
    return facts.group(`js-possible-setup/${folder}`, 'possible setup files', (id) => {
        for (const to of sources.keys()) {
            if ((0,paths/* isWithin */.UO)(folder, to) && SETUP_NAME.test((0,paths/* nameOf */.Vb)(to)) && !(0,javascript_files/* isTestLike */.en)(to))
                facts.depend(id, { to, kind: 'includes' });
        }
    });
}
/** The files that a command names. For a package's own check, also the folders outside it that it or tsconfig names. */
function commandNode(linker, { check, unit }, { commands, folder }) {
    const { facts, resolver } = linker;
    const home = unit?.package?.folder;
    return facts.group(`js-command/${check.suite}/${home ?? folder}`, `the command of ${check.suite}`, (id) => {
        const folders = (0,link_linker/* linkCommands */.tN)(linker, id, commands, folder);
        if (home === undefined)
            return;
        const included = resolver.layout.tsconfigs.at(home).flatMap(({ roots, references }) => [...roots, ...references]);
        const globs = [...folders.map(core_glob/* escapeGlob */.yk), ...included].filter((glob) => glob !== '' && !(0,paths/* isWithin */.UO)(home, glob));
        if (globs.length === 0)
            return;
        facts.depend(id, { to: facts.area(`js-outside/${check.id}`, (0,words/* listOf */.c3)(globs), globs, { guess: true }), kind: 'names' }, { passive: true });
    });
}
/** What a test file's check depends on beside its imports. */
function fileNodes(linker, { check }, file, runUnder, command) {
    const { facts, resolver } = linker;
    const { tree } = resolver.layout;
    const roots = (0,collections/* unique */.Am)(runUnder.map(({ project }) => project.root));
    const nodes = runUnder.map(({ node }) => node);
    if (check.type === 'typecheck') {
        // An error in any file of the TypeScript project fails a run of type tests.
        const globsOf = (root) => javascript_files/* SCRIPT_EXTENSIONS */.VM.map((extension) => (0,core_glob/* globIn */.wh)(root, `**/*${extension}`));
        return [
            ...nodes,
            ...roots.map((root) => facts.area(`js-types/${root}`, 'the TypeScript project', globsOf(root), { guess: true })),
        ];
    }
    if (check.phase === 'static')
        return nodes;
    const mocksAll = runUnder.some(({ project }) => project.automocks) && tree.bytes(file).includes('enableAutomock');
    return [
        ...nodes,
        ...snapshotsOf(tree, file),
        ...(mocksAll ? roots.flatMap((root) => automaticMocks(linker, root, 'all')) : []),
        ...(command.runners.length === 0 ? [possibleSetup(linker, command.folder)] : []),
    ];
}
function linkChecks(linker, entries, projects, providerId) {
    const { facts, sources, resolver, comparison } = linker;
    const { tree } = resolver.layout;
    for (const [entry, command] of entries) {
        const { check, file } = entry;
        const use = (to) => void check.uses.push(facts.target({ to, kind: 'uses' }));
        use(commandNode(linker, entry, command));
        if (file === undefined) {
            for (const { node, runner } of projects.all)
                if (command.runners.includes(runner))
                    use(node);
        }
        else if (sources.has(tree.follow(file).path)) {
            entry.providers.add(providerId);
            const runUnder = check.type === 'lint' && command.runners.length === 0 ? [] : projectsOf(file, command, projects);
            fileNodes(linker, entry, file, runUnder, command).forEach(use);
            if (runUnder.length > 0 && !runUnder.some(({ project }) => project.checksTypes))
                check.phase ??= 'runtime';
        }
    }
    // A test's snapshots go with it.
    for (const { path, status } of comparison.differences) {
        if (status === 'deleted' && sources.has(path))
            for (const to of snapshotsOf(tree, path))
                facts.depend(path, { to, kind: 'compares with' });
    }
}

// EXTERNAL MODULE: ./.build/evidence/javascript/link/places.js
var link_places = __nccwpck_require__(8541);
;// CONCATENATED MODULE: ./.build/evidence/javascript/link/effects.js
// Narrows each effect to the files that it can reach, or else reports it as a boundary.









/** Programs that go on to run the repository's code, or to read it as a project. */
const LAUNCHERS = /^((ba|z|da)?sh|cmd|pwsh|powershell|npm|npx|pnpm|pnpx|yarn|corepack|bunx?|deno|make|just|python[\d.]*|ruby|perl|go|cargo|java|docker(-compose)?|sudo|xargs|timeout|tsc|vite|vitest|jest|mocha|eslint|prettier|webpack|rollup|next|turbo|nx|ng|playwright)$/;
const VERBS = { load: 'loads', name: 'names', read: 'reads' };
/** The effects of one file. */
class EffectLinker {
    linker;
    path;
    isHarmless;
    line = 1;
    /** `isHarmless` picks out paths that the file names without depending on them, as a config names its aliases. */
    constructor(linker, path, isHarmless) {
        this.linker = linker;
        this.path = path;
        this.isHarmless = isHarmless;
    }
    link(effect) {
        this.line = effect.line;
        switch (effect.kind) {
            case 'opaque':
                return this.boundary(effect.boundary, effect.reach, effect.detail);
            case 'import':
                return this.import(effect.text);
            case 'program':
                return this.program(effect.text, effect.cwd);
            case 'run':
                return this.run(effect.text);
            case 'read':
                return this.read(effect.text);
            case 'probe':
                return this.probe(effect.text);
            default:
                return this.name(effect.text.includes('*') ? (0,path_text/* globText */.E1)(effect.text) : effect.text, effect.kind);
        }
    }
    edge(kind) {
        return { kind, line: this.line, phase: 'runtime' };
    }
    boundary(kind, reach, detail) {
        this.linker.facts.boundaries.push({ path: this.path, line: this.line, kind, reach, detail, phase: 'runtime' });
    }
    places(text) {
        return (0,link_places/* placesOf */.ek)(this.linker, this.path, (0,path_text/* normalizeText */.fQ)(text));
    }
    /** False when the pattern says too little to narrow anything. */
    pattern(pattern, use, weak = false) {
        const { facts, resolver } = this.linker;
        const folder = (0,places/* fixedFolderOf */.Wg)(pattern);
        const isWide = (0,link_places/* isWholeProject */.jR)(this.linker, this.path, folder);
        const known = pattern.slice(folder.length).replace(/[\uE000/]/g, '');
        // Anywhere at all, a load is only narrowed by a whole file name.
        if (isWide && (known === '' || (use === 'load' && pattern.startsWith(path_text/* ANY */.x4) && !/\/[^\uE000]+$/.test(pattern))))
            return false;
        const to = (0,link_places/* matchingFiles */.VS)(this.linker, pattern, use, weak || isWide);
        const output = to === undefined ? resolver.layout.finder.outputAt((0,paths/* inFolder */._z)(folder, 'any')) : undefined;
        if (to !== undefined)
            facts.depend(this.path, { to, ...this.edge(VERBS[use]) });
        else if (output?.certain)
            facts.depend(this.path, { to: (0,link_linker/* wholePackage */.oz)(this.linker, output.manifest), ...this.edge(VERBS[use]) }, { passive: use !== 'load' });
        return true;
    }
    /** False when nothing was found. */
    module(specifier, use) {
        const found = this.linker.resolver.resolve(this.path, specifier);
        (0,link_linker/* linkResolution */.vk)(this.linker, this.path, found, this.edge(VERBS[use]), { passive: use === 'read' });
        return found.status !== 'unresolved';
    }
    import(text) {
        if ((0,path_text/* isAnchored */.rf)(text) || text.startsWith('file:'))
            return this.run(text);
        if ((0,path_text/* isExact */.u0)(text)) {
            if (!this.module(text, 'load'))
                this.boundary('unresolved-import', 'code', `imports "${text}", which resolves to nothing`);
        }
        else if (!this.computedImport(text.replace(/\?.*$/s, '')))
            this.boundary('dynamic-import', 'code', 'imports a computed name');
    }
    computedImport(text) {
        const { facts, resolver } = this.linker;
        if ((0,path_text/* isExact */.u0)(text))
            return this.module(text, 'load');
        if (text.startsWith(path_text/* ANY */.x4) || text.startsWith('data:'))
            return this.pattern(text.startsWith(path_text/* ANY */.x4) ? text : path_text/* ANY */.x4, 'load');
        const places = (0,path_text/* isRelative */.n3)(text)
            ? this.places(`${(0,path_text/* rooted */.CK)((0,paths/* folderOf */.yS)(this.path))}/${text}`)
            : text.startsWith('/')
                ? this.places(path_text/* CWD */.lu + text)
                : resolver.mappedPaths(this.path, text);
        const { name } = (0,subpaths/* splitSpecifier */.X)(text);
        const packages = /^[./]/.test(text)
            ? []
            : resolver.layout.workspace.packagesMatching(new RegExp(`^${(0,core_text/* escapeRegExp */.Nt)(name).replaceAll(path_text/* ANY */.x4, '.*')}$`));
        for (const manifest of packages)
            facts.depend(this.path, { to: (0,link_linker/* wholePackage */.oz)(this.linker, manifest), ...this.edge('loads') });
        const isOutside = /^(node|https?):/.test(text) ||
            ((0,path_text/* isExact */.u0)(name)
                ? resolver.layout.isOutsidePackage(name)
                : /^(@\w[\w.-]*\/)?[\w.-]*\uE000/.test(name) && !name.startsWith('.'));
        return (places.map((place) => this.pattern(place, 'load')).every(Boolean) &&
            (places.length + packages.length > 0 || isOutside));
    }
    run(text) {
        if (text.startsWith(path_text/* MODULE */.L7))
            return this.import(text.slice(1));
        if (text.startsWith(path_text/* ELSEWHERE */.pB))
            return this.boundary('eval', 'code', 'runs code from a temporary folder');
        const places = this.places(text.replace(/\?.*$/s, ''));
        const installed = places.map((place) => /node_modules\/(.+)$/.exec(place)?.[1]).find((rest) => rest !== undefined);
        if (installed !== undefined)
            return this.command(installed.startsWith('.bin/') ? installed.slice(5) : (0,subpaths/* splitSpecifier */.X)(installed).name, true);
        const outcomes = places.map((place) => (0,path_text/* isExact */.u0)(place) ? this.module((0,path_text/* rooted */.CK)(place), 'load') : this.pattern(place, 'load'));
        const isNarrowed = (0,path_text/* isExact */.u0)(text) ? outcomes.length === 0 || outcomes.includes(true) : outcomes.every(Boolean);
        if (!isNarrowed)
            this.boundary('dynamic-import', 'code', (0,path_text/* isExact */.u0)(text) ? `runs ${(0,path_text/* showText */.h$)(text)}, which is not in the repository` : 'loads code from a computed path');
    }
    program(text, cwd) {
        if (!(0,path_text/* isExact */.u0)(text))
            return this.boundary('subprocess', 'code', 'starts a program whose name is computed');
        const isPath = (0,path_text/* isAnchored */.rf)(text) || (text.includes('/') && !text.startsWith('/'));
        if (!isPath)
            return this.command((0,shell/* programName */.kX)(text), false);
        const script = (0,path_text/* resolveText */.WY)([cwd, text]);
        const { sources, resolver } = this.linker;
        const files = this.places(script).flatMap((place) => resolver.layout.finder.find(place));
        this.run(script);
        if (files.some((file) => resolver.layout.tree.isFile(file) && !sources.has(file))) {
            this.boundary('subprocess', 'code', `runs ${(0,path_text/* showText */.h$)(text)}, which is not JavaScript`);
        }
    }
    command(name, isInstalled) {
        const { workspace } = this.linker.resolver.layout;
        const bins = workspace.binsNamed(name);
        for (const bin of bins)
            this.run((0,path_text/* rooted */.CK)(bin));
        if (bins.length === 0 && (isInstalled || LAUNCHERS.test(name) || workspace.mayProvide(name))) {
            this.boundary('subprocess', 'code', `runs ${name}, which may load any file`);
        }
    }
    read(text) {
        if (text.startsWith(path_text/* MODULE */.L7))
            return void this.module(text.slice(1), 'read');
        const outcomes = this.places(text).map((place) => (0,path_text/* isExact */.u0)(place) ? this.file(place, 'read') : this.pattern(place, 'read'));
        if (!(0,path_text/* isExact */.u0)(text) && outcomes.includes(false))
            this.boundary('file-read', 'data', 'reads a file at a computed path');
    }
    /** A path that may be tracked, or be made by a build. False when it is neither. */
    file(place, use, guess = false) {
        const { tree } = this.linker.resolver.layout;
        const real = tree.follow(place).path;
        if (tree.isFolder(real))
            return false;
        const found = this.linker.resolver.resolvePath(place);
        // A plain read adds no extension, so `a.json` must not stand for `a`.
        const files = use === 'read' && found.builds.length === 0
            ? found.files.filter((file) => file === real || !tree.isFile(file))
            : found.files;
        (0,link_linker/* linkResolution */.vk)(this.linker, this.path, { ...found, files }, this.edge(VERBS[use]), {
            guess,
            passive: use === 'read' || files.some(test_side/* isFixture */.AQ),
        });
        return found.status === 'found';
    }
    probe(text) {
        const { tree } = this.linker.resolver.layout;
        if (text.startsWith(path_text/* MODULE */.L7))
            return;
        for (const place of this.places(text)) {
            const folder = (0,path_text/* isExact */.u0)(place) ? tree.follow(place).path : (0,places/* fixedFolderOf */.Wg)(place);
            if ((0,path_text/* isExact */.u0)(place) && !tree.isFolder(folder))
                this.file(place, 'read', true);
            // Wherever it looks, it can only see files come and go.
            const changes = (0,places/* listingChanges */.C6)(this.linker.comparison, folder, !(0,path_text/* isExact */.u0)(place));
            for (const to of changes)
                this.linker.facts.depend(this.path, { to, ...this.edge('lists'), direct: true }, { guess: true });
        }
    }
    name(text, kind) {
        const { facts, resolver } = this.linker;
        if (text.startsWith(path_text/* MODULE */.L7)) {
            if ((0,path_text/* isExact */.u0)(text))
                this.module(text.slice(1), 'name');
            return;
        }
        const isTest = facts.isTestSide(this.path);
        const own = kind === 'hint' && !(0,path_text/* isAnchored */.rf)(text) ? (0,paths/* joinPath */.uJ)((0,paths/* folderOf */.yS)(this.path), text) : undefined;
        for (const place of this.places(text)
            .concat(own ?? [])
            .filter((candidate) => !this.isHarmless(candidate))) {
            const guess = kind === 'hint' && !facts.isTestSide(`${place}/`);
            if ((0,path_text/* isExact */.u0)(place) && !resolver.layout.tree.isFolder(resolver.layout.tree.follow(place).path)) {
                this.file(place, 'name', guess);
                continue;
            }
            // Product code takes the working folder to be its user's, not the repository.
            const folder = (0,path_text/* isExact */.u0)(place) ? place : (0,places/* fixedFolderOf */.Wg)(place);
            if (!isTest && !text.startsWith(path_text/* ROOT */.Dl) && (folder === '' || resolver.layout.workspace.at(folder)))
                continue;
            const isNarrowed = this.pattern((0,path_text/* isExact */.u0)(place) ? (0,paths/* inFolder */._z)(place, path_text/* ANY */.x4) : place, 'name', guess);
            if (!isNarrowed && kind === 'name')
                this.boundary('folder', 'code', "hands the project's folder to other code");
        }
    }
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/imports.js



const BROWSER_DRIVERS = /^(@playwright\/test|playwright(-core|\/test)?|puppeteer(-core)?|selenium-webdriver|webdriverio|@wdio\/globals|cypress)$/;
/** Tools that put imports into files that do not write them. */
const AUTO_IMPORTERS = /^(unplugin-(auto-import|vue-components|vue-router)|@nuxt\/test-utils|vite-plugin-pages)(\/|$)/;
const FOREIGN_CODE = /\.(coffee|civet|ls|elm|res|purs|marko|riot|g[jt]s)$/;
/** Vue compiles the types in `defineProps<T>()` into code, so all that they are made of counts at run time. */
function linkCompiledTypes({ facts, resolver, sources }, path, files, line) {
    for (const file of files) {
        const to = facts.group(`js-types-of/${file}`, `the types of ${file}`, (id) => {
            const reached = new Set([file]);
            for (const current of reached) {
                facts.depend(id, { to: current, kind: 'includes', direct: true });
                for (const { specifier } of sources.get(current)?.imports ?? [])
                    for (const next of resolver.resolve(current, specifier).files)
                        reached.add(next);
            }
        });
        facts.depend(path, { to, kind: 'compiles', line });
    }
}
function linkManualMocks({ facts, resolver }, path, { specifier, line }, found) {
    const beside = found.files.map((file) => (0,paths/* inFolder */._z)((0,paths/* folderOf */.yS)(file), `__mocks__/${(0,paths/* nameOf */.Vb)(file).replace(/\.[^.]+$/, '')}`));
    const forPackage = (0,path_text/* isRelative */.n3)(specifier)
        ? []
        : (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path)).map((folder) => (0,paths/* inFolder */._z)(folder, `__mocks__/${specifier.replace(/^node:/, '')}`));
    for (const to of [...beside, ...forPackage].flatMap((mock) => resolver.layout.finder.find(mock)))
        facts.depend(path, { to, kind: 'mocks with', line });
}
function hiddenReach(tree, specifier, { status, files }, kind) {
    if (kind !== 'code' && kind !== 'style')
        return undefined;
    if (BROWSER_DRIVERS.test(specifier))
        return ['browser', 'drives a browser, which may load anything that is served'];
    if (AUTO_IMPORTERS.test(specifier))
        return ['auto-import', `uses ${specifier}, which adds imports that the code does not show`];
    const isForeignCode = (file) => FOREIGN_CODE.test(file) ||
        (file.endsWith('.md') && tree.isFile(file) && /^import\s|<script/m.test(tree.text(file)));
    if (!specifier.includes('?') && files.some(isForeignCode))
        return ['unparsed', `imports ${specifier}, whose own imports cannot be read`];
    return status === 'unresolved'
        ? ['unresolved-import', `imports "${specifier}", which resolves to nothing`]
        : undefined;
}
/** `keepsInlineTypes` says whether some runner keeps `import { type A }` whatever tsconfig says. */
function linkImports(linker, { path, imports, doubt }, keepsInlineTypes) {
    const { facts, resolver } = linker;
    if (doubt !== undefined)
        facts.boundaries.push({ path, kind: 'unparsed', reach: 'code', detail: doubt });
    const compilesTypes = path.endsWith('.vue') && /\bdefine(Props|Emits|Model)\s*</.test(resolver.layout.tree.text(path));
    for (const imported of imports) {
        const { specifier, kind, line } = imported;
        const found = resolver.resolve(path, specifier, kind === 'style' || kind === 'asset');
        // In markup, a link to a folder or a page of the site is no dependency on a package.
        if (kind === 'asset' && !/\.\w+([?#].*)?$/.test(specifier))
            continue;
        const isErased = kind === 'types' ||
            (kind === 'inline-types' &&
                !keepsInlineTypes &&
                !resolver.layout.tsconfigs.above((0,paths/* folderOf */.yS)(path)).some(({ keepsImports }) => keepsImports));
        const link = {
            kind: kind === 'mock' ? 'mocks' : isErased ? 'imports types from' : 'imports',
            line,
            phase: isErased ? 'static' : undefined,
        };
        (0,link_linker/* linkResolution */.vk)(linker, path, linker.changes?.withoutUntouched(path, found) ?? found, link, kind === 'asset' || specifier.includes('?raw') ? { passive: true } : undefined);
        if (isErased && compilesTypes) {
            linkCompiledTypes(linker, path, found.files, line);
            linker.changes?.linkImport(path, found, { kind: 'compiles', line });
        }
        if (kind === 'mock')
            linkManualMocks(linker, path, imported, found);
        const [boundary, detail = ''] = hiddenReach(resolver.layout.tree, specifier, found, kind) ?? [];
        if (boundary !== undefined)
            facts.boundaries.push({ path, line, kind: boundary, reach: 'code', detail, phase: 'runtime' });
    }
}

// EXTERNAL MODULE: ./.build/evidence/javascript/link/mentions.js
var mentions = __nccwpck_require__(734);
// EXTERNAL MODULE: ./.build/evidence/javascript/link/settings.js
var settings = __nccwpck_require__(604);
// EXTERNAL MODULE: ./.build/evidence/javascript/scan/scan.js + 7 modules
var scan = __nccwpck_require__(3929);
;// CONCATENATED MODULE: ./.build/evidence/javascript/link/sources.js
// Reads every source file: the quick scanner first, the full parser where that is not enough.





/** The full parser reads about a megabyte a second, and a file this large is a bundle. */
const LARGEST_PARSED = 1_000_000;
const EFFECT_MODULES = /^(node:)?(fs|fs\/promises|child_process|worker_threads|vm|module)$|^(fs-extra(\/esm)?|graceful-fs|mz\/fs|glob|fast-glob|globby|tinyglobby|execa|cross-spawn|nano-spawn|tinyexec|node-pty|zx|bun|shelljs|@actions\/exec|jiti|tsx\/.*|cosmiconfig|lilconfig|c12|unconfig|import-(from|cwd|fresh)|require-(from-string|dir|all|directory)|bundle-require|proxyquire|rewire|esmock|vite|vitest\/node|eslint|ts-morph|madge)$/;
const PATH_MODULES = /^(node:)?(path(\/posix)?|os)$|^(pathe|upath|tmp|tempy)$/;
const NODE_SHEBANG = /^#!.*\b(node|tsx|ts-node|bun|deno|zx)\b/;
function importsAny({ imports }, modules) {
    return imports.some(({ specifier, kind }) => kind === 'code' && !specifier.startsWith('.') && modules.test(specifier));
}
function mayBeCommand(tree, path) {
    return (0,paths/* extensionOf */.je)(path) === '' && (tree.entry(path)?.kind === 'executable' || /(^|\/)bin\//.test(path));
}
async function scanAll(tree, paths) {
    const sources = new Map();
    const candidates = paths.filter((path) => ((0,javascript_files/* isScanned */.zq)(path) || mayBeCommand(tree, path)) && tree.isFile(path) && !(0,javascript_files/* isInstalled */.j$)(path));
    await tree.load(candidates, (path, bytes) => {
        if (!(0,javascript_files/* isScanned */.zq)(path) && !NODE_SHEBANG.test(bytes.toString('latin1', 0, 120)))
            return;
        const { imports, literals, needsParse, doubt, declares } = tree.derive(path, scan/* scanFile */.W);
        sources.set(path, {
            path,
            imports,
            literals,
            needsParse,
            doubt,
            declares: declares ?? doubt !== undefined,
            effects: [],
        });
    });
    // Blobs that were read before arrive first, and the order must not depend on that.
    return new Map(candidates.flatMap((path) => sources.get(path) ?? []).map((source) => [source.path, source]));
}
function complete(source, analysis) {
    if ('trouble' in analysis) {
        source.doubt = `could not be analyzed (${analysis.trouble.slice(0, 80)})`;
        return;
    }
    const { imports, literals, effects } = analysis;
    const fromMarkup = source.imports.filter(({ kind }) => kind === 'style' || kind === 'asset');
    Object.assign(source, { imports: [...imports, ...fromMarkup], literals, effects, doubt: undefined });
}
/** The sources at `paths`. Values that they import are looked up in the resolver's own tree. */
async function readSources(tree, paths, resolver) {
    const sources = await scanAll(tree, paths);
    const hasEffects = (source) => source.doubt !== undefined ||
        (!(0,javascript_files/* isDeclarationFile */.BA)(source.path) && (source.needsParse || importsAny(source, EFFECT_MODULES)));
    const queue = new Set([...sources.values()].filter((source) => hasEffects(source) || importsAny(source, PATH_MODULES)));
    if (queue.size === 0)
        return sources;
    const { analyzeFile, Surroundings } = await Promise.all(/* import() */[__nccwpck_require__.e(429), __nccwpck_require__.e(539)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8539));
    const surroundings = new Surroundings(resolver.layout.tree, resolver, (path) => {
        const source = sources.get(path);
        return source !== undefined && tree.bytes(path).length <= LARGEST_PARSED && queue.has(source);
    });
    let importers;
    for (const source of queue) {
        if (tree.bytes(source.path).length > LARGEST_PARSED)
            source.doubt = 'is too large to analyze';
        else
            complete(source, analyzeFile(tree, source.path, surroundings));
        if (!source.effects.some((effect) => effect.kind === 'share' && effect.text.startsWith(path_text/* ROOT */.Dl)))
            continue;
        // What becomes of an exported path shows only in the files that import it.
        importers ??= importersOf(sources, resolver);
        for (const importer of importers.get(source.path) ?? [])
            queue.add(importer);
    }
    return sources;
}
function importersOf(sources, resolver) {
    const importers = new Map();
    for (const source of sources.values()) {
        for (const { specifier, kind } of source.imports) {
            if (kind === 'code')
                for (const file of resolver.resolve(source.path, specifier).files)
                    (0,collections/* append */.BC)(importers, file, source);
        }
    }
    return importers;
}

;// CONCATENATED MODULE: ./.build/evidence/javascript/link/collect.js














const LOADED_BY_NAME = /(^|\/)(migrations?|seed(er)?s|public|static|templates)\/|^(((apps|packages|services)\/[^/]+|server|backend)\/)?config\//;
const FOUND_BY_TOOLS = [...javascript_files/* STYLE_EXTENSIONS */.XX, ...javascript_files/* PAGE_EXTENSIONS */.PD, ...javascript_files/* GRAPHQL_EXTENSIONS */.lS];
/** Whether having no importer shows that nothing uses the file. Tools reach styles, pages, fixtures and some folders by other ways. */
function standsAlone(path) {
    return !FOUND_BY_TOOLS.includes((0,paths/* extensionOf */.je)(path)) && !(0,test_side/* isFixture */.AQ)(path) && !LOADED_BY_NAME.test(path);
}
async function commandsOf({ comparison, layout, runners }, catalog) {
    const known = new Map();
    const commands = new Map();
    for (const entry of catalog.entries) {
        const { run = '', env = {}, cwd = '' } = entry.suite;
        const folder = (entry.cwd ?? cwd).replace(/^\.$/, '');
        const key = `${entry.check.suite}/${folder}`;
        let command = known.get(key);
        if (!command) {
            const expanded = (0,invocations/* expandLine */.Lc)(run.replaceAll('{files}', ''), layout.workspace.nearest(folder));
            command = { folder, commands: [...expanded, { env, words: [] }], runners: [] };
            for (const invocation of (0,invocations/* invocationsIn */.J3)(comparison.head, expanded, folder))
                command.runners.push(await runners.of(invocation));
            known.set(key, command);
        }
        commands.set(entry, command);
    }
    return commands;
}
async function changeLinker(linker) {
    const names = ['package.json', 'pnpm-workspace.yaml', ...Object.keys(resolve_workspace/* LOCKFILES */.JA)];
    if (!linker.comparison.differences.some(({ path }) => names.includes((0,paths/* nameOf */.Vb)(path))))
        return undefined;
    const { ChangeLinker } = await Promise.all(/* import() */[__nccwpck_require__.e(243), __nccwpck_require__.e(711)]).then(__nccwpck_require__.bind(__nccwpck_require__, 5711));
    return ChangeLinker.of(linker);
}
async function collect(surveyed, facts, catalog) {
    const { comparison, layout } = surveyed;
    const commands = await commandsOf(surveyed, catalog);
    const runners = surveyed.runners.all;
    const babel = await babelAliases(layout);
    const { resolver, stubs } = aliasedResolver(layout, runners, babel.aliases);
    for (const { projects } of runners) {
        for (const file of projects.flatMap((each) => setupModules(resolver, each)).flatMap(({ files }) => files))
            facts.markTestSide(file);
    }
    const sources = await readSources(layout.tree, layout.tree.paths, resolver);
    const linker = { facts, comparison, resolver, sources };
    linker.changes = await changeLinker(linker);
    const harmless = new Map([...babel.places, ...harmlessPlaces(runners)]);
    const keepsInlineTypes = runners.some(({ invocation }) => invocation.tool.name !== 'vitest');
    const link = (source) => {
        const isHarmless = (place) => harmless.get(source.path)?.has(place) === true || ((0,javascript_files/* isToolConfig */.vp)(source.path) && place === (0,paths/* folderOf */.yS)(source.path));
        linkImports(linker, source, keepsInlineTypes);
        (0,mentions/* linkMentions */.m)(linker, source.path, source.literals, isHarmless);
        const effects = new EffectLinker(linker, source.path, isHarmless);
        for (const effect of source.effects)
            effects.link(effect);
    };
    const settingsAt = (0,settings/* folderSettings */.i8)(linker);
    for (const source of sources.values()) {
        if (standsAlone(source.path))
            facts.understand(source.path);
        link(source);
        const settings = settingsAt((0,paths/* folderOf */.yS)(source.path));
        if (settings !== undefined)
            facts.depend(source.path, { to: settings, kind: 'is governed by' });
    }
    for (const { folder } of layout.workspace.manifests)
        settingsAt(folder);
    // A deleted data file is explained by the edges of the base, which the edit that dropped its use has removed.
    if (comparison.differences.some(({ path, status }) => status === 'deleted' && !facts.isAccounted(path))) {
        const modified = comparison.differences.filter(({ status }) => status === 'modified').map(({ path }) => path);
        const boundaries = facts.boundaries.length;
        for (const source of (await readSources(comparison.before, modified, resolver)).values())
            link(source);
        facts.boundaries.length = boundaries;
    }
    const projects = linkRunners(linker, runners, stubs);
    linkChecks(linker, commands, projects, surveyed.id);
    await linker.changes?.finish({ commands, projects, settingsAt });
}

// EXTERNAL MODULE: ./.build/evidence/javascript/resolve/tsconfig.js
var tsconfig = __nccwpck_require__(4824);
;// CONCATENATED MODULE: ./.build/evidence/javascript/index.js














const ID = 'javascript';
function packagesOf(workspace) {
    const roots = new Set(workspace.roots.values());
    return workspace
        .projects()
        .map((manifest) => ({
        name: manifest.name ?? (manifest.folder || '.'),
        folder: manifest.folder,
        needs: workspace.needsOf(manifest).map(({ folder }) => folder),
        listed: !roots.has(manifest) && isMaintained(workspace, manifest),
    }));
}
function unlistedGaps(runners) {
    return runners
        .filter(({ projects }) => projects.some(({ unlisted }) => unlisted))
        .map(({ configs: [path], invocation: { tool, folder } }) => ({
        code: 'unreadable-runner-config',
        path,
        detail: `Which files ${tool.name} runs cannot be read from ${path ?? `its config in ${folder || 'the root folder'}`} without running it.`,
        fix: 'Declare the suite under `checks`; `alibi init` writes a start.',
    }));
}
/** JavaScript and TypeScript, with Vue, Svelte, Astro and style sheets. */
const javascript = {
    id: ID,
    version: '2',
    async survey(comparison) {
        const { head, both: tree } = comparison;
        const workspace = await resolve_workspace/* Workspace */.aR.read(comparison);
        const tsconfigs = await tsconfig/* TsConfigs */.p.read(tree, workspace);
        const finder = new FileFinder(comparison, workspace, tsconfigs);
        const layout = {
            tree,
            workspace,
            tsconfigs,
            finder,
            isOutsidePackage: outsidePackageTest(tree, workspace),
        };
        const runners = new Runners(head, new Resolver(layout));
        await runners.discover();
        const packages = packagesOf(workspace);
        const listed = packages.filter((found) => found.listed).map(({ folder }) => folder);
        const suites = {};
        for (const { name, suite } of [
            ...testSuites(head, workspace, runners.all.filter((runner) => !isWrapped(head, workspace, runner))),
            ...scriptSuites(head, workspace, runners.all, listed),
        ])
            (0,surveys/* addSuite */.wR)(suites, name, suite);
        return {
            packages,
            suites,
            suiteGaps: unlistedGaps(runners.all),
            testFiles: head.paths.filter((path) => (0,javascript_files/* isTestLike */.en)(path) && !(0,test_side/* isFixture */.AQ)(path) && !(0,javascript_files/* isInstalled */.j$)(path)),
            setupSteps: (wanted) => setupSteps(head, workspace, wanted),
            collect: (facts, catalog) => collect({ id: ID, comparison, layout, runners }, facts, catalog),
        };
    },
};

;// CONCATENATED MODULE: ./.build/evidence/jvm/index.js

const isBuildFile = (path) => ['pom.xml', '.gradle', '.gradle.kts'].some((end) => path.endsWith(end));
/** Maven and Gradle, by module. */
const jvm = {
    id: 'jvm',
    version: '1',
    survey: async (comparison) => comparison.both.paths.some(isBuildFile) ? (await Promise.all(/* import() */[__nccwpck_require__.e(800), __nccwpck_require__.e(292)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4292))).survey(comparison) : checks/* NOTHING_FOUND */.dO,
};

;// CONCATENATED MODULE: ./.build/evidence/mixed/index.js
/** How the checks of one language come to use the files of another. */
const mixed = {
    id: 'mixed',
    version: '1',
    async extend(gathered) {
        if (gathered.catalog.checked.size > 1)
            await (await __nccwpck_require__.e(/* import() */ 205).then(__nccwpck_require__.bind(__nccwpck_require__, 205))).linkLanguages(gathered);
        return { gaps: [] };
    },
};

;// CONCATENATED MODULE: ./.build/evidence/python/index.js
const python_ID = 'python';
const NOTHING = {
    packages: [],
    suites: {},
    suiteGaps: [],
    testFiles: [],
    setupSteps: () => [],
    collect: async () => { },
};
/** Python, with pytest, unittest and Django's runner. */
const python = {
    id: python_ID,
    version: '1',
    async survey(comparison) {
        if (!comparison.both.paths.some((path) => path.endsWith('.py')))
            return NOTHING;
        const { survey } = await Promise.all(/* import() */[__nccwpck_require__.e(911), __nccwpck_require__.e(994)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4994));
        return survey(python_ID, comparison);
    },
};

// EXTERNAL MODULE: ./.build/evidence/schemas/documents/search.js
var search = __nccwpck_require__(9470);
// EXTERNAL MODULE: ./.build/evidence/schemas/files.js
var files = __nccwpck_require__(8174);
// EXTERNAL MODULE: ./.build/core/plan/graph.js
var plan_graph = __nccwpck_require__(5994);
;// CONCATENATED MODULE: ./.build/evidence/schemas/link.js
// A change to a file is a change to every schema that refers to it. This carries it to the users of those schemas.



const isSure = ({ guess }) => !guess;
/** All that `starts` lead to, themselves included, each with the start that it was first reached from. */
function spread(starts, references, toward) {
    const next = (0,collections/* groupBy */.$z)(references, (reference) => reference[toward === 'from' ? 'to' : 'from']);
    const origins = new Map([...starts].sort().map((path) => [path, path]));
    for (const [path, origin] of origins) {
        for (const { [toward]: other } of next.get(path) ?? [])
            if (!origins.has(other))
                origins.set(other, origin);
    }
    return origins;
}
/** A direct edge heeds only a change to its own target, and a schema's meaning changes with what it refers to. */
function openDirectEdges({ facts, catalog }, schemas) {
    const twinsOf = (uses) => uses.filter(({ to, direct }) => direct && schemas.has(to)).map((edge) => ({ ...edge, direct: undefined }));
    const traits = { guess: true, passive: true };
    for (const { id, uses } of facts.graphNodes())
        for (const twin of twinsOf(uses))
            facts.depend(id, twin, traits);
    for (const { check } of catalog.entries)
        for (const twin of twinsOf(check.uses))
            check.uses.push(facts.target(twin, traits));
}
/**
 * A reference accounts for a changed file only when a check is known to use a schema above it, and no schema above
 * it has unknown users: code may load that one unseen, or be generated from it.
 */
function account({ facts, catalog, tree, isInert }, changed, references) {
    const graph = new plan_graph/* ReverseGraph */.$(facts.graphNodes());
    const checked = new Set(catalog.entries.flatMap(({ check }) => check.uses.map(({ to }) => to)));
    const sure = references.filter(isSure);
    const known = new Set(references.flatMap(({ from, to }) => [from, to]).filter((path) => graph.accountsFor(path)));
    const aboveUnknown = new Set(sure.filter(({ from, to }) => known.has(from) && !known.has(to)).map(({ from }) => from));
    const used = [...aboveUnknown].filter((path) => [...graph.reach([path]).keys()].some((id) => checked.has(id)));
    const explained = new Set([...known, ...spread(used, sure, 'to').keys()]);
    const loose = new Set(references.map(({ from }) => from).filter((path) => !explained.has(path) && !isInert(path)));
    const doubted = spread(loose, references, 'to');
    const trusted = [...changed].filter((path) => explained.has(path) && !isInert(path));
    for (const to of trusted)
        if (!doubted.has(to) && (0,files/* isSchemaPart */.BZ)(tree, to))
            facts.target({ to, kind: 'refers to' });
    return [...spread(trusted, sure, 'from')]
        .filter(([path]) => loose.has(path) && !changed.has(path))
        .map(([path, origin]) => ({
        code: 'unaccounted-path',
        path,
        detail: `Nothing shows what depends on ${path}, which takes in ${origin}.`,
        fix: 'List it under the `inputs` of the checks that use it, or under `policy.inert` if none does.',
    }));
}
/** Adds the references that the change passes over. Returns a gap for each schema on the way whose users are unknown. */
function linkReferences(gathered, all) {
    const changed = new Set(gathered.comparison.differences.map(({ path }) => path));
    const affected = spread(changed, all, 'from');
    const passed = all.filter(({ from, to }) => from !== to && affected.has(to));
    if (passed.length === 0)
        return [];
    const references = [...(0,collections/* groupBy */.$z)(passed, ({ from, to }) => `${from}\0${to}`).values()].flatMap((alike) => alike.find(isSure) ?? alike.slice(0, 1));
    for (const { from, to, kind, line } of references)
        gathered.facts.depend(from, { to, kind, line: line?.() }, { guess: true, passive: true });
    openDirectEdges(gathered, new Set(references.map(({ from }) => from)));
    return account(gathered, changed, references);
}

// EXTERNAL MODULE: ./.build/evidence/schemas/reference.js
var reference = __nccwpck_require__(2132);
;// CONCATENATED MODULE: ./.build/evidence/schemas/index.js




/** A link or a submodule may stand for a file of any sort. */
function changesDetour({ differences, head, before }) {
    return differences.some(({ path }) => [head, before].some((tree) => tree.has(path) && !tree.isFile(path)));
}
async function protoReferences(comparison) {
    const matters = changesDetour(comparison) || comparison.differences.some(({ path }) => (0,files/* isProto */.P3)(path) || (0,files/* isBufConfig */.WE)(path));
    if (!matters || !comparison.both.paths.some(files/* isProto */.P3))
        return [];
    const { readImports } = await Promise.all(/* import() */[__nccwpck_require__.e(243), __nccwpck_require__.e(427)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1427));
    return readImports(comparison);
}
async function documentReferences(comparison) {
    const changed = comparison.differences.map(({ path }) => path);
    if (!changed.some(files/* mayBeSchema */.YR) && !changesDetour(comparison) && !(await (0,search/* mayBeReferredTo */.f)(comparison.both, changed)))
        return [];
    const { readReferences } = await Promise.all(/* import() */[__nccwpck_require__.e(243), __nccwpck_require__.e(868)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3868));
    return readReferences(comparison);
}
/** OpenAPI, AsyncAPI, JSON Schema and protobuf. It reads them only when the change could reach one. */
const schemas = {
    id: 'schemas',
    version: '1',
    async extend(gathered) {
        const { comparison } = gathered;
        const references = [...(await protoReferences(comparison)), ...(await documentReferences(comparison))];
        return { gaps: linkReferences(gathered, references.concat((0,reference/* linksToSchemas */.FG)(comparison.both, references))) };
    },
};

;// CONCATENATED MODULE: ./.build/evidence/providers.js







const PROVIDERS = [javascript, python, go, cargo, jvm];
/** They run in this order, after the providers. */
const SUPPLEMENTS = [mixed, schemas];


/***/ }),

/***/ 9470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ mayBeReferredTo),
/* harmony export */   t: () => (/* binding */ schemaText)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2720);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5677);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8174);
// Tells from their bytes which few of a repository's JSON and YAML files are worth parsing.




const LARGE_BYTES = 64 * 1024;
const API_PATH = /api|swagger|oas|schema|spec|contract/i;
/** The keys by which a document can take in a file that is no document. */
const EMBEDDING_KEYS = ['$ref', 'externalValue'];
const KEYS = [
    ...EMBEDDING_KEYS,
    '$id',
    '$schema',
    '$self',
    '$dynamicRef',
    '$recursiveRef',
    'discriminator',
    'operationRef',
    '\\u0024',
];
function textWith(keys, content) {
    const isUtf16 = content[0] === 0xff || content[0] === 0xfe;
    const searched = isUtf16 ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(content) : content;
    return keys.some((key) => searched.includes(key)) ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(content) : undefined;
}
/** The text, if it may hold a reference or an identifier. */
function schemaText(content) {
    return textWith(KEYS, content);
}
/**
 * Whether some document may refer to one of these files, which are not documents: an API description can take in
 * prose, examples and code samples. Most changes are of this sort, so large data files are passed over.
 */
async function mayBeReferredTo(tree, paths) {
    if (paths.length === 0)
        return false;
    const documents = tree.paths.filter(_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocument */ .wz);
    const large = new Set(await tree.largerThan(LARGE_BYTES, documents.filter((path) => !API_PATH.test(path))));
    // A name may be percent-encoded, which leaves its extension as it is.
    const endings = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(paths.map((path) => (path.endsWith('.json') ? (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path) : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .je)(path) || (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path))));
    const ending = new RegExp(`(?:${endings.map(_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt).join('|')})(?!\\w)`, 'i');
    let found = false;
    await tree.scan(documents.filter((path) => !large.has(path)), (_, content) => (found ||= ending.test(textWith(EMBEDDING_KEYS, content) ?? '')));
    return found;
}


/***/ }),

/***/ 8174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ isSchemaPart),
/* harmony export */   P3: () => (/* binding */ isProto),
/* harmony export */   WE: () => (/* binding */ isBufConfig),
/* harmony export */   YR: () => (/* binding */ mayBeSchema),
/* harmony export */   wz: () => (/* binding */ isDocument)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2720);

const DOCUMENT = /\.(json[c5]?|ya?ml|(json)?schema|openapi|oas)$/i;
const LOCKFILE = /^(package-lock|npm-shrinkwrap|pnpm-lock)\./;
const BUF_CONFIG = /^buf\.(work(\.yaml)?|yaml|mod|lock)$/;
/** A JSON or YAML file that may be a schema or a part of one. */
function isDocument(path) {
    return DOCUMENT.test(path) && !LOCKFILE.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}
/** A document that is not a package's manifest, which a schema may only take a value from. */
function mayBeSchema(path) {
    return isDocument(path) && ((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) !== 'package.json' || /schema/i.test(path));
}
function isProto(path) {
    return (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path) === '.proto';
}
function isBufConfig(path) {
    return BUF_CONFIG.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}
/** Not so a code sample or a manifest: that a schema shows it says nothing of who else uses it. */
function isSchemaPart(tree, path) {
    const kind = tree.entry(path)?.kind;
    return (mayBeSchema(path) ||
        isProto(path) ||
        kind === 'symlink' ||
        (kind === 'file' && ['', '.avsc'].includes((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path))));
}


/***/ }),

/***/ 2132:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ linksToSchemas),
/* harmony export */   Fd: () => (/* binding */ aliasFinder),
/* harmony export */   Tl: () => (/* binding */ filesAt)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2720);


/** What stands at a path: the file or submodule, and the symbolic links on the way. */
function filesAt(tree, path) {
    if (path === undefined)
        return [];
    const destination = tree.follow(path);
    return tree.has(destination.path) ? [destination.path, ...destination.links] : destination.links;
}
/** Finds the paths under which a file can be opened: its own, and those through a symbolic link. */
function aliasFinder(tree) {
    const linksTo = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(tree.symlinks, (link) => tree.follow(link).path);
    return (path) => [
        path,
        ...[path, ...(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)).slice(0, -1)].flatMap((target) => (linksTo.get(target) ?? []).map((link) => link + path.slice(target.length))),
    ];
}
/** Whoever uses a symbolic link to a schema uses that schema. */
function linksToSchemas(tree, references) {
    const schemas = new Set(references.map(({ from }) => from));
    return tree.symlinks
        .map((from) => ({ from, to: tree.follow(from).path, kind: 'links to' }))
        .filter(({ to }) => schemas.has(to));
}


/***/ }),

/***/ 5304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Kf: () => (/* binding */ commandsOf),
/* harmony export */   Tg: () => (/* binding */ shellLine),
/* harmony export */   kX: () => (/* binding */ programName)
/* harmony export */ });
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6591);
/* harmony import */ var _path_text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6247);


const ENV_SETTERS = ['env', 'cross-env'];
function commandOf(tokens) {
    const env = {};
    let first = 0;
    for (const token of tokens) {
        const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(token) ?? [];
        if (name !== undefined)
            env[name] = value;
        else if (!ENV_SETTERS.includes(token))
            break;
        first++;
    }
    return { env, words: tokens.slice(first) };
}
/** The simple commands of a shell line, in order. A variable's value is `ANY`. */
function commandsOf(line) {
    const groups = [[]];
    let redirected = false;
    try {
        for (const token of (0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.parse)(line
            .replace(/\\\r?\n/g, ' ')
            .replace(/\r?\n|`/g, ';')
            .replace(/\s\d(?=>)/g, ' '), () => _path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4)) {
            const word = typeof token === 'string' ? token : 'pattern' in token ? token.pattern : undefined;
            const operator = typeof token === 'object' && 'op' in token ? token.op : '';
            if (word !== undefined && !redirected)
                groups.at(-1)?.push(word);
            redirected = operator.startsWith('>');
            if (word === undefined && !redirected && operator !== '<')
                groups.push([]);
        }
    }
    catch {
        return [{ env: {}, words: [_path_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4] }];
    }
    return groups.map(commandOf).filter(({ words }) => words.length > 0);
}
/** The name by which a program is known, whatever path or extension it is called with. */
function programName(word) {
    return (word.split(/[/\\]/).at(-1) ?? '').replace(/\.(c?js|mjs|cmd|exe)$/, '');
}
/** Double quotes mean the same to sh and to cmd.exe. */
function shellLine(words) {
    return words
        .map((word) => (/^([\w@%+=:,./-]|\{\w+\})+$/.test(word) ? word : `"${word.replace(/["\\$`]/g, '\\$&')}"`))
        .join(' ');
}


/***/ }),

/***/ 7685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ surveyAll),
/* harmony export */   YG: () => (/* binding */ providerFailure),
/* harmony export */   e0: () => (/* binding */ discoveryGaps),
/* harmony export */   g6: () => (/* binding */ discoveredSuites),
/* harmony export */   wR: () => (/* binding */ addSuite)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8005);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5905);


function providerFailure({ id }, error) {
    return { code: 'provider-failed', detail: `The ${id} evidence could not be gathered: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}` };
}
/** Labels the packages, and gives an ecosystem no more say in the plan than the catalog gives it. */
function ofEcosystem({ id }, survey) {
    if (!(0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .isEcosystem */ .fI)(id))
        return survey;
    return {
        ...survey,
        packages: survey.packages.map((found) => ({ ...found, ecosystem: id })),
        async collect(facts, catalog) {
            if (catalog.checked.has(id))
                await survey.collect(facts, catalog);
            else if (catalog.ecosystems.has(id))
                await facts.guessing(() => survey.collect(facts, catalog));
        },
    };
}
async function surveyAll(providers, comparison) {
    const surveys = { done: [], failures: [] };
    for (const provider of providers) {
        try {
            surveys.done.push({ provider, survey: ofEcosystem(provider, await provider.survey(comparison)) });
        }
        catch (error) {
            surveys.failures.push(providerFailure(provider, error));
        }
    }
    return surveys;
}
/** Puts `suite` under `name`, or under a numbered form of it when that is taken. */
function addSuite(suites, name, suite) {
    let free = name;
    for (let number = 2; Object.hasOwn(suites, free); number++)
        free = `${name}-${number}`;
    suites[free] = suite;
}
function discoveredSuites({ done }) {
    const suites = {};
    const packages = done.flatMap(({ survey }) => survey.packages);
    for (const { provider: { id }, survey, } of done) {
        for (const [name, suite] of Object.entries(survey.suites)) {
            const isMistakable = suite.each === 'package' && (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .isEcosystem */ .fI)(id) && (0,_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ecosystemOfSuite */ .qD)(suite, packages) !== id;
            addSuite(suites, name, isMistakable ? { ...suite, ecosystem: id } : suite);
        }
    }
    return suites;
}
/** What the discovered suites may lack. */
function discoveryGaps({ done, failures }) {
    return [...failures, ...done.flatMap(({ survey }) => survey.suiteGaps)];
}


/***/ }),

/***/ 6002:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ isFixture),
/* harmony export */   QO: () => (/* binding */ isTestSide),
/* harmony export */   TN: () => (/* binding */ TEST_SIDE_GLOBS),
/* harmony export */   hl: () => (/* binding */ isTestFile)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2720);
// Which files belong to tests and not to the product, going by the names that every ecosystem gives them.

const FIXTURE_FOLDERS = ['fixtures', 'fixture', '__fixtures__', '__testfixtures__', 'test-fixtures', 'testdata'];
const TEST_FOLDERS = [...FIXTURE_FOLDERS, 'test', 'tests', '__tests__', 'spec', 'e2e', '__mocks__', '__snapshots__'];
const TEST_MARKS = ['test', 'spec', 'test-d', 'spec-d'];
/** Python's and Go's. A `*` is any part of a file's name. */
const TEST_NAMES = ['test_*.py', '*_test.py', 'conftest.py', '*_test.go'];
const NAMES = TEST_NAMES.map((name) => name.replace('.', '\\.').replace('*', '[^/]*')).join('|');
const FIXTURE = new RegExp(`(^|/)(${FIXTURE_FOLDERS.join('|')})/`);
const TEST_SIDE = new RegExp(`(^|/)((${TEST_FOLDERS.join('|')})/|(${NAMES})$)|\\.(${TEST_MARKS.join('|')})\\.[^/]*$`);
const TEST_SIDE_GLOBS = [
    `**/{${TEST_FOLDERS.join(',')}}/**/*`,
    `**/*.{${TEST_MARKS.join(',')}}.*`,
    `**/{${TEST_NAMES.join(',')}}`,
];
function isTestSide(path) {
    return TEST_SIDE.test(path);
}
/** A test by its own name, and not a helper or fixture beside it. */
function isTestFile(path) {
    return isTestSide((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) !== 'conftest.py';
}
/** Input to tests, even where it looks like a project or a test of its own. */
function isFixture(path) {
    return FIXTURE.test(path);
}


/***/ }),

/***/ 3800:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ requireCommit),
/* harmony export */   Ki: () => (/* binding */ remoteDefaultBranch),
/* harmony export */   bq: () => (/* binding */ namedBase),
/* harmony export */   px: () => (/* binding */ defaultBase)
/* harmony export */ });
/* unused harmony exports noBase, mergeBaseWith */
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8005);

function noBase(why, history) {
    return {
        commits: [],
        why: history?.fetchTrouble ? `${why} (${history.fetchTrouble})` : why,
        failed: history?.fetchTrouble !== undefined,
    };
}
async function mergeBaseWith(history, name, tip, head) {
    if (tip === undefined)
        return noBase(`${name} could not be fetched`, history);
    const commits = await history.mergeBases(tip, head);
    return commits.length > 0
        ? { commits, why: `the merge base with ${name}` }
        : noBase(`no history is shared with ${name}`, history);
}
async function requireCommit(history, revision) {
    const commit = await history.resolve(revision);
    if (commit !== undefined)
        return commit;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`"${revision}" is not a commit of this repository. Check the spelling, or fetch it first.`);
}
/** The base that a user named: what `head` adds to it, as a pull request would show. */
async function namedBase(history, revision, head, exact) {
    const tip = await requireCommit(history, revision);
    if (exact || head === undefined)
        return { commits: [tip], why: revision };
    const base = await mergeBaseWith(history, revision, tip, head);
    return base.commits.includes(tip) ? { commits: [tip], why: revision } : base;
}
/** Such as `origin/main`, where the clone has recorded it. */
function remoteDefaultBranch(git) {
    return git.find(['symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD']);
}
/** With no base named: the merge base with the default branch, as far as this clone knows it. */
async function defaultBase(git, history, head) {
    if (head === undefined)
        return noBase('the repository has no commit yet');
    const remoteDefault = await remoteDefaultBranch(git);
    for (const name of [remoteDefault, 'origin/main', 'origin/master', 'main', 'master']) {
        const tip = name === undefined ? undefined : await history.commitAt(name);
        if (name !== undefined && tip !== undefined)
            return mergeBaseWith(history, name, tip, head);
    }
    return noBase('no default branch was found; name one with --base');
}


/***/ }),

/***/ 2437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ GitBlobs),
/* harmony export */   Q: () => (/* binding */ RevisitedBlobs)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(229);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8005);


const NEWLINE = 10;
/** Splits the output of `git cat-file --batch`, which arrives in chunks of any size. */
function batchReader(onBlob) {
    let pending = [];
    let pendingSize = 0;
    let wantedSize = 0;
    return (chunk) => {
        pending.push(chunk);
        pendingSize += chunk.length;
        if (pendingSize < wantedSize)
            return;
        const data = pending.length === 1 ? chunk : Buffer.concat(pending);
        let start = 0;
        for (wantedSize = 0;;) {
            const headerEnd = data.indexOf(NEWLINE, start);
            if (headerEnd < 0)
                break;
            const [id = '', , size] = data.toString('latin1', start, headerEnd).split(' ');
            if (size === undefined)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The git object ${id} is missing. Fetch again, or clone afresh.`);
            const end = headerEnd + 1 + Number(size);
            if (end >= data.length) {
                wantedSize = end + 1 - start;
                break;
            }
            onBlob(id, data.subarray(headerEnd + 1, end));
            start = end + 1;
        }
        pending = start < data.length ? [data.subarray(start)] : [];
        pendingSize = data.length - start;
    };
}
/** Reads each of a repository's blobs once. */
class GitBlobs {
    git;
    contents = new Map();
    constructor(git) {
        this.git = git;
    }
    load(ids, onBlob) {
        return this.scan(ids, (id, content) => {
            this.contents.set(id, content);
            onBlob?.(id, content);
        });
    }
    async scan(ids, onBlob) {
        const missing = [];
        for (const id of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(ids)) {
            const content = this.contents.get(id);
            if (content)
                onBlob(id, content);
            else
                missing.push(id);
        }
        if (missing.length === 0)
            return;
        await this.git.stream(['cat-file', '--batch', '--buffer'], batchReader(onBlob), {
            input: `${missing.join('\n')}\n`,
        });
    }
    async sizes(ids) {
        if (ids.length === 0)
            return [];
        const input = `${ids.join('\n')}\n`;
        return (await this.git.text(['cat-file', '--batch-check=%(objectsize)', '--buffer'], { input }))
            .split('\n')
            .map(Number);
    }
    /** Costs a process, unless the blob was loaded. */
    get(id) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .ensure */ .D8)(this.contents, id, () => this.git.bytesSync(['cat-file', 'blob', id]));
    }
}
/** For a walk through history, where each commit asks again for most of what the last one did. */
class RevisitedBlobs extends GitBlobs {
    derived = new WeakMap();
    knownSizes = new Map();
    async sizes(ids) {
        const missing = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(ids).filter((id) => !this.knownSizes.has(id));
        const found = await super.sizes(missing);
        missing.forEach((id, index) => this.knownSizes.set(id, found[index] ?? Number.NaN));
        return ids.map((id) => this.knownSizes.get(id) ?? Number.NaN);
    }
    scan(ids, onBlob) {
        return super.scan(ids, (id, content) => {
            this.contents.set(id, content);
            onBlob(id, content);
        });
    }
    forget(ids) {
        for (const id of ids)
            this.contents.delete(id);
    }
}


/***/ }),

/***/ 4852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   RV: () => (/* binding */ withoutAdded),
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   jb: () => (/* binding */ comparisonOf)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(229);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2437);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7022);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7749);




/** `touched` are paths to count as modified although the trees agree on them. */
async function compare(git, bases, treeish, touched = []) {
    const blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .GitBlobs */ .L(git);
    const [head, found] = await Promise.all([_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .Tree */ .P.read(git, blobs, treeish), (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .differences */ .M)(git, bases, treeish)]);
    const extra = touched
        .filter((path) => !found.some((difference) => difference.path === path))
        .map((path) => ({ path, status: 'modified', before: head.entry(path) }));
    return comparisonOf(head, [...found, ...extra]);
}
async function comparisonOf(head, all) {
    const earlier = all.flatMap(({ path, before }) => (before ? [[path, before]] : []));
    const before = head.of(new Map(earlier));
    await before.load(before.symlinks);
    const added = all.filter(({ status }) => status === 'added').map(({ path }) => path);
    return {
        head,
        both: head.with(new Map(earlier.filter(([path]) => !head.has(path)))),
        before,
        base: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => head.with(new Map(earlier), added)),
        differences: all,
    };
}
/** The comparison as it would be if these added files were not there. */
function withoutAdded(comparison, paths) {
    const added = paths.filter((path) => !comparison.before.has(path));
    return {
        ...comparison,
        head: comparison.head.with(new Map(), added),
        both: comparison.both.with(new Map(), added),
        differences: comparison.differences.filter(({ path }) => !added.includes(path)),
    };
}


/***/ }),

/***/ 7022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ differences),
/* harmony export */   t: () => (/* binding */ differencesByCommit)
/* harmony export */ });
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7749);

const DIFF = ['diff-tree', '-r', '-z', '--raw', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];
function differenceOf(record, path) {
    const [mode = '', , id = '', , letter] = record.slice(1).split(' ');
    if (letter === 'A')
        return { path, status: 'added' };
    return { path, status: letter === 'D' ? 'deleted' : 'modified', before: (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .entryOf */ .M)(mode, id) };
}
/** Every path that differs from any of `bases`. A move is a deletion and an addition; a new mode is a change. */
async function differences(git, bases, head) {
    const found = new Map();
    for (const base of bases) {
        const fields = (await git.output([...DIFF, base, head])).split('\0');
        for (let index = 0; index + 1 < fields.length; index += 2) {
            const [record = '', path = ''] = [fields[index], fields[index + 1]];
            const [difference, earlier] = [differenceOf(record, path), found.get(path)];
            const [, mode = '', , id = ''] = record.split(' ');
            if (!earlier)
                found.set(path, difference);
            // No one version of a lockfile or manifest stands for two. With the head's own, it counts as edited anywhere.
            else if (earlier.status === 'modified' && earlier.before?.id !== difference.before?.id)
                earlier.before = (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .entryOf */ .M)(mode, id);
        }
    }
    return [...found.values()];
}
/** What each commit changed since the parent that is given with it, from one process. */
async function differencesByCommit(git, pairs) {
    const input = pairs.map((pair) => `${pair.join(' ')}\n`).join('');
    const fields = (await git.output([...DIFF, '--stdin'], { input })).split('\0');
    const found = new Map();
    let current = [];
    for (let index = 0; index + 1 < fields.length; index++) {
        const field = fields[index] ?? '';
        if (field.startsWith(':'))
            current.push(differenceOf(field, fields[++index] ?? ''));
        else
            found.set(field, (current = []));
    }
    return found;
}


/***/ }),

/***/ 5729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git),
/* harmony export */   X: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3024);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8005);



/** Git ran and refused. */
class GitError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo {
    status;
    stderr;
    name = 'GitError';
    constructor(args, status, stderr) {
        const lines = stderr.trim().split('\n');
        const cause = lines.find((line) => /^(fatal|error):/.test(line)) ?? lines.at(-1);
        super(`git ${args[0]} failed: ${cause?.replace(/^\w+: /, '') || `exit status ${status}`}`);
        this.status = status;
        this.stderr = stderr;
    }
}
function startError(error) {
    const missing = 'code' in error && error.code === 'ENOENT';
    return missing ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('git was not found. Install it, and put it on the PATH.') : error;
}
/** The one way that Alibi runs git: argument arrays, no prompts, and a failure is always an error. */
class Git {
    root;
    gitFolder;
    env;
    constructor(root, gitFolder, env) {
        this.root = root;
        this.gitFolder = gitFolder;
        this.env = { ...env, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'Never', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
    }
    /** The repository that holds `folder`. */
    static async open(folder) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The folder ${folder} does not exist. Check its name.`);
        try {
            const answer = await new Git(folder, '', process.env).text([
                'rev-parse',
                '--absolute-git-dir',
                '--show-toplevel',
            ]);
            const [gitFolder = '', root = ''] = answer.split('\n');
            return new Git(root, gitFolder, process.env);
        }
        catch (error) {
            if (!(error instanceof GitError))
                throw error;
            if (error.stderr.includes('safe.directory')) {
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git distrusts ${folder}, which another user owns. Add it to git's safe.directory setting.`);
            }
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${folder} is not in a git checkout. Run Alibi inside one; in a workflow, after actions/checkout.`);
        }
    }
    withEnv(env) {
        return new Git(this.root, this.gitFolder, { ...this.env, ...env });
    }
    /** Hands over the output as it comes, so that git and the caller work at once. */
    stream(args, onData, options = {}) {
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd: this.root, env: { ...this.env, ...options.env } });
            const timer = options.timeoutMs === undefined ? undefined : setTimeout(() => child.kill(), options.timeoutMs);
            let stderr = '';
            child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
            child.stdout.on('data', (chunk) => {
                try {
                    onData(chunk);
                }
                catch (error) {
                    child.stdout.destroy();
                    reject(error);
                }
            });
            // Git may exit before it has read its input; its status tells why.
            child.stdin.on('error', () => { }).end(options.input);
            child.on('error', (error) => reject(startError(error)));
            child.on('exit', () => clearTimeout(timer));
            child.on('close', (status) => (status === 0 ? resolve() : reject(new GitError(args, status, stderr))));
        });
    }
    async output(args, options) {
        const chunks = [];
        await this.stream(args, (chunk) => chunks.push(chunk), options);
        return Buffer.concat(chunks).toString();
    }
    async text(args, options) {
        return (await this.output(args, options)).replace(/\n$/, '');
    }
    /** For commands whose exit status 1 means "there is none". */
    async find(args) {
        try {
            return await this.text(args);
        }
        catch (error) {
            if (error instanceof GitError && error.status === 1)
                return undefined;
            throw error;
        }
    }
    bytesSync(args) {
        const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', args, { cwd: this.root, env: this.env, maxBuffer: Infinity });
        if (result.error)
            throw startError(result.error);
        if (result.status !== 0)
            throw new GitError(args, result.status, result.stderr.toString());
        return result.stdout;
    }
}


/***/ }),

/***/ 6017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ History)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5729);

const FETCH_TIMEOUT_MS = 300_000;
const DEEPENING_STEPS = ['--deepen=50', '--deepen=500', '--unshallow'];
function isObjectId(text) {
    return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text) && /[^0]/.test(text);
}
function configEnv(config) {
    const first = Number(process.env['GIT_CONFIG_COUNT'] ?? 0);
    const entries = Object.entries(config);
    return Object.fromEntries([
        ['GIT_CONFIG_COUNT', String(first + entries.length)],
        ...entries.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${first + index}`, key],
            [`GIT_CONFIG_VALUE_${first + index}`, value],
        ]),
    ]);
}
/** Commits and their ancestry, fetching what a shallow checkout lacks. */
class History {
    git;
    remote;
    /** What git said when a fetch last failed. */
    fetchTrouble;
    constructor(git, remote = {}) {
        this.git = git;
        this.remote = remote;
    }
    async commitAt(revision) {
        try {
            return await this.git.text(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
        }
        catch (error) {
            if (error instanceof _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .X)
                return undefined;
            throw error;
        }
    }
    /** Read from the commit itself: elsewhere git hides the parents at a shallow checkout's edge. */
    async parentsOf(commit) {
        const [header = ''] = (await this.git.text(['cat-file', 'commit', commit])).split('\n\n');
        return [...header.matchAll(/^parent (\w+)$/gm)].map(([, id = '']) => id);
    }
    async isShallow() {
        return (await this.git.text(['rev-parse', '--is-shallow-repository'])) === 'true';
    }
    /** The commit with this id, fetched if it is not here. */
    async obtain(id) {
        if (!isObjectId(id))
            return undefined;
        return (await this.commitAt(id)) ?? this.fetchTip(id);
    }
    /** Where the remote's branch is now. Failing that, where it was at the last fetch. */
    async branchTip(branch) {
        return (await this.fetchTip(`refs/heads/${branch}`)) ?? this.commitAt(`refs/remotes/origin/${branch}`);
    }
    /** Any revision that a user may write, such as `main` or `HEAD~3`. Only a shallow checkout is fetched into. */
    async resolve(revision) {
        const known = await this.commitAt(revision);
        if (known !== undefined)
            return known;
        const [, name = '', steps = ''] = /^([^~^]*)(.*)$/s.exec(revision) ?? [];
        let start = (await this.commitAt(name)) ?? (await this.commitAt(`refs/remotes/origin/${name}`));
        if (start === undefined && /^\w[\w./-]*$/.test(name) && (await this.isShallow())) {
            start = await this.fetchTip(name.replace(/^origin\//, ''));
        }
        return start === undefined ? undefined : this.deepenUntil([start], () => this.commitAt(start + steps));
    }
    /** Every best common ancestor; none for unrelated histories. */
    async mergeBases(a, b) {
        const bases = await this.deepenUntil([a, b], () => this.git.find(['merge-base', '--all', a, b]));
        return bases?.split('\n').sort() ?? [];
    }
    async deepenUntil(tips, look) {
        let found = await look();
        for (const step of DEEPENING_STEPS) {
            if (found !== undefined || !(await this.isShallow()))
                break;
            // One tip at a time if need be: the remote refuses all when one is a commit that was only made here.
            if (!(await this.fetch([step], tips)) && tips.length > 1)
                for (const tip of tips)
                    await this.fetch([step], [tip]);
            found = await look();
        }
        return found;
    }
    async fetchTip(source) {
        // A depth would make a complete clone shallow.
        const depth = (await this.isShallow()) ? ['--depth=1'] : [];
        return (await this.fetch(depth, [source])) ? this.commitAt('FETCH_HEAD') : undefined;
    }
    async fetch(options, sources) {
        const { fallbackConfig, onFetch } = this.remote;
        onFetch?.([...sources, ...options].join(' '));
        const args = [
            'fetch',
            '--quiet',
            '--no-tags',
            '--no-recurse-submodules',
            '--refmap=',
            ...options,
            'origin',
            ...sources,
        ];
        for (const env of [{}, ...(fallbackConfig ? [configEnv(fallbackConfig)] : [])]) {
            try {
                await this.git.text(args, { env, timeoutMs: FETCH_TIMEOUT_MS });
                return true;
            }
            catch (error) {
                if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .X))
                    throw error;
                this.fetchTrouble = error.message;
            }
        }
        return false;
    }
}


/***/ }),

/***/ 7749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryOf),
/* harmony export */   P: () => (/* binding */ Tree)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(229);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2720);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5677);



const KINDS = { '100755': 'executable', '120000': 'symlink', '160000': 'submodule' };
const MOST_LINKS = 32;
function entryOf(mode, id) {
    return { kind: KINDS[mode] ?? 'file', id };
}
/** The files of one commit, with no checkout. */
class Tree {
    entries;
    blobs;
    paths;
    symlinks;
    hasDetours;
    folders = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(() => {
        const children = new Map([['', []]]);
        for (const path of this.paths) {
            for (let child = path;; child = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(child)) {
                const folder = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(child);
                const known = children.has(folder);
                (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(children, folder, child);
                if (known)
                    break;
            }
        }
        return children;
    });
    constructor(entries, blobs) {
        this.entries = entries;
        this.blobs = blobs;
        this.paths = [...entries.keys()];
        const detours = this.paths.filter((path) => !this.isFile(path));
        this.symlinks = detours.filter((path) => entries.get(path)?.kind === 'symlink');
        this.hasDetours = detours.length > 0;
    }
    static async read(git, blobs, treeish) {
        const listing = await git.output(['ls-tree', '-r', '-z', '--full-tree', treeish]);
        const entries = new Map();
        for (const line of listing.split('\0').slice(0, -1)) {
            const tab = line.indexOf('\t');
            entries.set(line.slice(tab + 1), entryOf(line.slice(0, 6), line.slice(line.lastIndexOf(' ', tab) + 1, tab)));
        }
        const tree = new Tree(entries, blobs);
        await tree.load(tree.symlinks);
        return tree;
    }
    /** This tree, with `others` added or put in place of its own entries. */
    with(others, removed = []) {
        if (others.size === 0 && removed.length === 0)
            return this;
        const entries = new Map([...this.entries, ...others]);
        for (const path of removed)
            entries.delete(path);
        return new Tree(entries, this.blobs);
    }
    /** This tree in the order in which git would list it, which `with` does not keep. */
    sorted() {
        const keyed = [...this.entries].map((pair) => ({ pair, key: Buffer.from(pair[0]) }));
        return this.of(new Map(keyed.sort((a, b) => a.key.compare(b.key)).map(({ pair }) => pair)));
    }
    /** A tree of `others` alone. */
    of(others) {
        return new Tree(others, this.blobs);
    }
    entry(path) {
        return this.entries.get(path);
    }
    has(path) {
        return this.entries.has(path);
    }
    isFile(path) {
        const kind = this.entries.get(path)?.kind;
        return kind === 'file' || kind === 'executable';
    }
    isFolder(path) {
        return this.folders().has(path);
    }
    /** The paths of the files and folders directly in `folder`. */
    children(folder) {
        return this.folders().get(folder) ?? [];
    }
    filesIn(folder) {
        return this.children(folder).filter((path) => this.has(path));
    }
    filesUnder(folder) {
        const files = [];
        const folders = new Set([folder]);
        for (const current of folders) {
            for (const child of this.children(current)) {
                if (this.has(child))
                    files.push(child);
                if (this.isFolder(child))
                    folders.add(child);
            }
        }
        return files;
    }
    /** Resolves symbolic links. A loop, or a link that leaves the repository, leads no further than `path`. */
    follow(path) {
        const links = [];
        if (!this.hasDetours)
            return { path, links };
        let current = '';
        for (let rest = path.split('/'), segment = rest.shift(); segment !== undefined; segment = rest.shift()) {
            current = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .inFolder */ ._z)(current, segment);
            const kind = this.entries.get(current)?.kind;
            if (kind === 'submodule')
                break;
            if (kind !== 'symlink')
                continue;
            const written = this.text(current);
            const target = written.startsWith('/') ? undefined : (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(current), written);
            if (links.push(current) > MOST_LINKS || target === undefined)
                return { path, links: [] };
            rest = [...target.split('/'), ...rest];
            current = '';
        }
        return { path: current, links };
    }
    /** Reads many files at once, so that `bytes` and `text` need no process for them. */
    load(paths, onFile) {
        return this.readMany('load', paths, onFile);
    }
    /** Reads many files at once, and keeps none. */
    scan(paths, onFile) {
        return this.readMany('scan', paths, onFile);
    }
    readMany(how, paths, onFile) {
        const readable = paths.filter((path) => (this.entries.get(path)?.kind ?? 'submodule') !== 'submodule');
        const pathsById = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(readable, (path) => this.entries.get(path)?.id ?? '');
        return this.blobs[how]([...pathsById.keys()], (id, content) => pathsById.get(id)?.forEach((path) => onFile?.(path, content)));
    }
    /** Those of the files that hold more than `bytes`, found without reading them. */
    async largerThan(bytes, paths) {
        const files = paths.filter((path) => this.isFile(path));
        const sizes = await this.blobs.sizes(files.map((path) => this.entries.get(path)?.id ?? ''));
        return files.filter((_, index) => (sizes[index] ?? 0) > bytes);
    }
    bytes(path) {
        const entry = this.entries.get(path);
        if (!entry)
            throw new Error(`${path} is not in the tree`);
        return this.blobs.get(entry.id);
    }
    /**
     * What `read` makes of a file. Over a walk through history it is made once for each blob at each path, so `read`
     * must be a lasting function of its arguments alone, and a result that someone changes must fail `isIntact`.
     */
    derive(path, read, isIntact) {
        const { derived } = this.blobs;
        const entry = this.entries.get(path);
        if (!derived || !entry)
            return read(path, this.bytes(path));
        let results = derived.get(entry);
        if (!results)
            derived.set(entry, (results = new Map()));
        if (results.has(read) && isIntact?.(results.get(read)) === false)
            results.delete(read);
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .ensure */ .D8)(results, read, () => read(path, this.bytes(path)));
    }
    text(path) {
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(this.bytes(path));
    }
    named(name) {
        return this.paths.filter((path) => path.endsWith(name) && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path) === name);
    }
}


/***/ }),

/***/ 6804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* unused harmony export logText */
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3265);
// Names of files, tests and branches come from whoever opened the change. They stay text wherever they are shown.

const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;
/** One line, with no control character that a terminal would obey. */
function plainText(text) {
    return text.replace(INVISIBLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** For a workflow's log, where `::` at the start of a line and `##[` anywhere begin commands. */
function logText(text) {
    return text.replace(/^(\s*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}
/** A Markdown code span, in which GitHub makes no mention, link or HTML. Safe in a table's cell. */
function code(text) {
    const content = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(plainText(text), 240)
        .replace(/\\(?=\\*\|)/g, '＼')
        .replaceAll('|', '\\|')
        .replaceAll('<', '‹');
    const fence = '`'.repeat(Math.max(0, ...(content.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    return fence.length > 1 || content.trim() !== content || content === ''
        ? `${fence} ${content} ${fence}`
        : fence + content + fence;
}
/**
 * A sentence that may quote names, as Markdown. Each word that is more than letters goes in a code span, since
 * a backslash does not stop GitHub from making mentions and links.
 */
function sentence(text) {
    const isPlain = (word) => /^\(?(\p{L}+([-']\p{L}+)*|\d{1,6}|\d{1,3}(\.\d)?%|→)\)?[.,:;]?$/u.test(word) && !/^\(?[a-f]{7,}\b/i.test(word);
    const words = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(plainText(text), 600).match(/`[^`]+`\S*|\S+/g) ?? [];
    return words
        .map((word) => {
        const [, core = '', punctuation = ''] = /^(.+?)([.,:;]?)$/.exec(word) ?? [];
        return isPlain(word) ? word : code(core.replace(/^`([^`]+)`$/, '$1')) + punctuation;
    })
        .join(' ');
}


/***/ }),

/***/ 9619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Bv: () => (/* binding */ blocks),
  e5: () => (/* binding */ bullets),
  _Q: () => (/* binding */ fitting),
  TM: () => (/* binding */ folded),
  wS: () => (/* binding */ planSections),
  tp: () => (/* binding */ table)
});

// UNUSED EXPORTS: SUMMARY_LIMIT

// EXTERNAL MODULE: ./.build/core/collections.js
var collections = __nccwpck_require__(229);
// EXTERNAL MODULE: ./.build/core/plan/counts.js
var counts = __nccwpck_require__(3000);
// EXTERNAL MODULE: ./.build/core/words.js
var words = __nccwpck_require__(3265);
// EXTERNAL MODULE: ./.build/render/escape.js
var render_escape = __nccwpck_require__(6804);
;// CONCATENATED MODULE: ./.build/render/mermaid.js


const MOST_CHECKS = 8;
const LONGEST_LABEL = 44;
/** Mermaid's own entities for all but the plainest characters, so that a name cannot end its quotes. */
function label(text) {
    const plain = (0,render_escape/* plainText */.wh)(text);
    const short = plain.length > LONGEST_LABEL ? `…${plain.slice(1 - LONGEST_LABEL)}` : plain;
    return short.replace(/[^A-Za-z\d /.…-]/gu, (character) => `#${character.codePointAt(0)};`);
}
/** A small graph from changed files to the checks that they reach. A dotted arrow passes over other files. */
function chainGraph(selected) {
    const ids = new Map();
    const node = (key, shape, text) => ids.get(key) ?? (0,collections/* ensure */.D8)(ids, key, () => `n${ids.size}`) + shape(`"${label(text)}"`);
    const reached = selected.filter(({ reasons }) => reasons[0]?.code === 'reached');
    const lines = reached
        .toSorted((a, b) => Number(!a.path) - Number(!b.path))
        .slice(0, MOST_CHECKS)
        .map(({ id, chain = [] }) => {
        const from = chain[0]?.node ?? '';
        return `  ${node(`file ${from}`, (text) => `[${text}]`, from)} ${chain.length > 2 ? '-.->' : '-->'} ${node(`check ${id}`, (text) => `([${text}])`, id)}`;
    });
    return lines.length === 0 ? '' : ['```mermaid', 'flowchart LR', ...lines, '```'].join('\n');
}

;// CONCATENATED MODULE: ./.build/render/markdown.js





const CAUSES = {
    changed: 'Changed',
    reached: 'Reached by the change',
    failing: 'Failing now',
    'open-boundary': 'May depend on anything',
    incomplete: 'Dependencies not known',
    required: 'Required by policy',
    'full-run': 'Only for the full run',
};
/** `most` items as a list, then how many more there are. */
function bullets(items, most, show) {
    const rest = items.length > most ? [`and ${(items.length - most).toLocaleString('en-US')} more`] : [];
    return [...items.slice(0, most).map(show), ...rest].map((line) => `- ${line}`).join('\n');
}
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function blocks(parts) {
    return parts.filter(Boolean).join('\n\n');
}
function folded(label, body) {
    return body && `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function countsTable(plan) {
    const rows = (0,counts/* countRows */.B)(plan).map((row) => [
        row.type,
        row.available,
        row.selected,
        row.skipped,
        row.addedForSafety,
        row.addedByPolicy,
    ]);
    return rows.length === 0
        ? ''
        : table(['Type', 'Checks', 'Selected', 'Skipped', 'Added for safety', 'Added by policy'], rows);
}
function whySelected(plan, most) {
    const line = ({ id, reasons: [reason] }) => !reason || reason.code === 'changed' || reason.code === 'full-run'
        ? (0,render_escape/* code */.aY)(id)
        : `${(0,render_escape/* code */.aY)(id)}: ${(0,render_escape/* sentence */.em)(reason.detail)}`;
    const byCause = (0,collections/* groupBy */.$z)(plan.selected, ({ reasons }) => reasons[0]?.code);
    const groups = Object.entries(CAUSES).flatMap(([cause, title]) => {
        const checks = byCause.get(cause);
        return checks ? [`**${title}** (${checks.length})`, bullets(checks, most, line)] : [];
    });
    return blocks([countsTable(plan), ...groups, most > 0 && chainGraph(plan.selected)]);
}
function whySkipped({ skipped, change }, most) {
    if (skipped.length === 0)
        return '';
    const reliances = skipped.flatMap(({ reasons }) => reasons.slice(1).map(({ detail }) => detail));
    const assumptions = [...(0,collections/* groupBy */.$z)(reliances, (detail) => detail)].sort(([, a], [, b]) => b.length - a.length);
    return blocks([
        change.paths.length === 0 ? 'Nothing changed.' : 'Nothing that they depend on changed.',
        bullets(skipped, most, ({ id }) => (0,render_escape/* code */.aY)(id)),
        assumptions.length > 0 && '**Assumptions**',
        bullets(assumptions, most, ([detail, { length }]) => `${(0,render_escape/* sentence */.em)(detail)} (${(0,words/* plural */.LS)(length, 'check')})`),
    ]);
}
function whyWidened({ widenings, boundaries }, most) {
    const open = boundaries.filter(({ state }) => state === 'open');
    const entries = [...(0,collections/* groupBy */.$z)(open, ({ path }) => path).keys()].map((path) => `{ in: ${JSON.stringify(path)}, reaches: [...], why: ... }`);
    return blocks([
        bullets(widenings, most, ({ detail, fix }) => (0,render_escape/* sentence */.em)(fix === undefined ? detail : `${detail} ${fix}`)),
        open.length > 0 &&
            'An open boundary selects its checks for every change. Close each with an entry under `boundaries`:',
        bullets(entries, most, render_escape/* code */.aY),
    ]);
}
/** The folded parts that explain a plan, each list cut to `most` items. */
function planSections(plan, most) {
    return [
        folded(`Why these run (${plan.selected.length})`, whySelected(plan, most)),
        folded(`Why these can be skipped (${plan.skipped.length})`, whySkipped(plan, most)),
        folded('What widened the plan, and what would narrow it', whyWidened(plan, most)),
    ];
}
/** The longest rendering that fits, by shortening every list alike. */
function fitting(limit, sizes, render) {
    for (const most of sizes) {
        const text = render(most);
        if (text.length <= limit)
            return text;
    }
    return render(0);
}
/** A step's summary may be 1 MiB, and a character may take four bytes. */
const SUMMARY_LIMIT = 250_000;


/***/ }),

/***/ 7657:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ht: () => (/* binding */ describeTime),
/* harmony export */   O1: () => (/* binding */ describeTally),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Xk: () => (/* binding */ STATE_PHRASES),
/* harmony export */   m_: () => (/* binding */ shortId),
/* harmony export */   w1: () => (/* binding */ shownAction),
/* harmony export */   z7: () => (/* binding */ shownPlace)
/* harmony export */ });
/* harmony import */ var _core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3000);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3265);


const STATE_PHRASES = {
    SUFFICIENT_TARGETED: 'The impact of this change is known.',
    SUFFICIENT_BROADENED: 'The impact of this change is known, and policy added checks.',
    FULL_VERIFICATION_REQUIRED: 'This change needs a full run.',
    INSUFFICIENT_EVIDENCE: 'Everything is needed, and even that may not verify this change.',
};
/** "41 of 312 unit checks needed": the first type alone, since unlike types are never summed. */
function headline(plan) {
    const [first] = (0,_core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .B)(plan);
    return first
        ? `${first.selected.toLocaleString('en-US')} of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(first.available, `${first.type} check`)} needed`
        : 'no checks found';
}
function shortId(id) {
    return id.slice(0, 7);
}
function describeTally({ trials, injected = 0, misses, bound }) {
    return trials === 0
        ? 'none'
        : `${misses} of ${trials} missed, bound ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(bound)}${injected > 0 ? ` (${injected} injected)` : ''}`;
}
function describeTime(time) {
    return `${time.slice(0, 16).replace(/[^\d:-]/g, ' ')} UTC`;
}
/** A pull request, branch or commit. */
function shownPlace(where) {
    return where.replace(/^branch\//, '').replace(/^(commit\/)(?:.*:)?(\w{7})\w*$/, '$1$2');
}
/** Quarantined text is left out wherever an agent may read it unawares. */
function shownAction({ action, quarantine }) {
    return quarantine ? 'Its text is quarantined. `alibi ledger read` shows it.' : action;
}


/***/ }),

/***/ 1621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ planVerdict),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   XB: () => (/* binding */ jobNotes),
/* harmony export */   ZH: () => (/* binding */ runVerdict),
/* harmony export */   be: () => (/* binding */ describeEnding),
/* harmony export */   fQ: () => (/* binding */ failureSubject),
/* harmony export */   iV: () => (/* binding */ runHeadline),
/* harmony export */   k_: () => (/* binding */ openFailures)
/* harmony export */ });
/* unused harmony export duration */
/* harmony import */ var _core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9175);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3265);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7657);



const INTERRUPTIONS = {
    signal: 'was stopped by a signal',
    timeout: 'ran out of time',
    'could-not-start': 'could not start; check that its command and folder exist',
    cancelled: 'was cancelled',
    skipped: 'was skipped',
};
const EXCUSES = {
    default: undefined,
    retry: 'passed on a retry',
    're-run': 'passed on a re-run',
    base: 'already failing on the base',
};
const FULL_RUNS = {
    observe: 'Observing',
    shadow: 'Shadow mode',
    'trusted-bounded': 'A full run',
    'trusted-policy': 'A full run',
};
function duration(seconds) {
    return seconds >= 90
        ? `${Math.round(seconds / 60)} min`
        : seconds >= 10
            ? `${Math.round(seconds)} s`
            : `${seconds.toFixed(1)} s`;
}
function describeEnding({ verdict, interruption, seconds }) {
    return verdict ? `${verdict} in ${duration(seconds ?? 0)}` : INTERRUPTIONS[interruption ?? 'signal'];
}
/** What a job's result shows that its exit status does not. */
function jobNotes({ checks, reportProblem, uncatalogued, dirtyBefore = [], dirtyAfter = [], }) {
    const notRun = checks.filter(({ status }) => status === 'not-run').map(({ id }) => id);
    const edited = dirtyAfter.filter((path) => !dirtyBefore.includes(path));
    return [
        reportProblem,
        notRun.length > 0 && `The report does not show ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(notRun)}.`,
        uncatalogued && `The runner found ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(uncatalogued)}, which the catalog lacks.`,
        edited.length > 0 && `The job changed the tracked files ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(edited)}.`,
    ].filter((note) => typeof note === 'string');
}
function failureSubject({ checks, job }) {
    return checks.length === 1
        ? (checks[0] ?? '')
        : checks.length === 0
            ? `A test of ${job} that the catalog lacks`
            : `One of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(checks.length, 'check')} of ${job}`;
}
function planVerdict(failure) {
    const excuse = EXCUSES[failure.relevance.source];
    return (excuse ??
        { selected: 'the plan selected it', skipped: 'the plan would have skipped it', mixed: 'no report says which' }[failure.planned]);
}
function describeFailure(failure) {
    return `${failureSubject(failure)} failed${failure.tests ? ` (${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(failure.tests)})` : ''}: ${planVerdict(failure)}.`;
}
function distinct(failures) {
    return new Set(failures.map(({ checks, job }) => (checks.length === 1 ? checks[0] : `${job} ${checks[0]}`))).size;
}
/** Failures that the latest attempt still shows. */
function openFailures({ failures }) {
    return failures
        .filter(({ relevance }) => relevance.source !== 're-run')
        .sort((a, b) => Number((0,_core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMiss */ .J)(b)) - Number((0,_core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMiss */ .J)(a)));
}
function runHeadline(plan, observation, passed) {
    const misses = distinct(observation.failures.filter(_core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMiss */ .J));
    const failed = distinct(openFailures(observation));
    const status = misses > 0
        ? `selection miss · ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(misses, 'skipped check')} failed`
        : failed > 0
            ? `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(failed, 'check')} failed`
            : !passed
                ? 'not verified'
                : observation.jobs.length === 0
                    ? 'nothing to run'
                    : 'passed';
    return `${status} · ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(plan)}`;
}
function saving(seconds = 0) {
    return seconds >= 1 ? ` saved about ${duration(seconds)} (estimate)` : '';
}
/** What the run says of the plan, in a sentence or two. */
function runVerdict(observation, savedSeconds = 0) {
    const { outcome, mode, stage, complete, spared, failures } = observation;
    if (outcome === 'ERROR')
        return "This run's evidence does not hold together, so it says nothing of the plan.";
    if (mode === 'targeted')
        return `Only the selected checks ran${savedSeconds >= 1 ? `, which${saving(savedSeconds)}` : ''}.`;
    const opening = `${FULL_RUNS[stage]}: ${complete ? 'everything ran' : 'not everything ran'}.`;
    const relevant = distinct(failures.filter(({ relevance }) => relevance.relevant));
    const saved = saving(observation.trial ? spared.seconds : 0);
    if (outcome === 'SELECTION_MISS')
        return `${opening} A targeted run would have missed ${distinct(failures.filter(_core_shadow_observation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMiss */ .J)) > 1 ? 'these failures' : 'a failure'}.`;
    if (outcome !== 'NO_SELECTION_MISS')
        return `${opening} ${complete ? 'No report says which check failed' : 'The run is incomplete'}, so it neither confirms nor refutes the plan.`;
    if (spared.checks === 0)
        return `${opening} A targeted run would have run it all too.`;
    if (relevant > 0)
        return `${opening} The plan would have caught ${relevant > 1 ? 'these failures' : 'this failure'}${saved && `, and${saved}`}.`;
    return `${opening} The plan would have missed nothing${saved && `, and${saved}`}.`;
}


/***/ }),

/***/ 1009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   LG: () => (/* binding */ renderStatus),
/* harmony export */   N1: () => (/* binding */ renderEvent),
/* harmony export */   Zx: () => (/* binding */ renderClasses),
/* harmony export */   wP: () => (/* binding */ renderLedger)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3265);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6804);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7657);



function renderOpenFailures(failures, colors) {
    if (failures.length === 0)
        return [colors.green('No open failures.')];
    return [
        colors.bold(`Open failures (${failures.length})`),
        ...failures.map((failure) => {
            const { kind, id, topic, where, since } = failure;
            const name = id === undefined ? (kind === 'other' && !failure.quarantine ? `${topic}: ` : '') : `${kind} ${id}: `;
            const place = [where && (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPlace */ .z7)(where), `since ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTime */ .Ht)(since)}`].filter(Boolean).join(', ');
            return `  ${colors.red('✖')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(name + (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shownAction */ .w1)(failure))} ${colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(`(${place})`))}`;
        }),
    ];
}
function classLines({ id, risk, ready, reasons, all, challenged, ceiling }, colors) {
    const verdict = ready ? colors.green('ready') : colors.yellow('not ready');
    return [
        `${colors.bold(id)} (${risk} risk): ${verdict}${ceiling === undefined ? '' : `. It does not skip while ${ceiling}.`}`,
        colors.dim(`  all:        ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTally */ .O1)(all)}`),
        colors.dim(`  challenged: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTally */ .O1)(challenged)}`),
        ...reasons.map(({ code, detail }) => `  ${colors.yellow(code)}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(detail)}`),
    ];
}
function renderClasses(classes, colors) {
    const rows = classes.map((row) => classLines(row, colors).join('\n'));
    return `${rows.join('\n\n') || 'No class is declared. Only a class under `trust.classes` can earn the right to skip.'}\n`;
}
function renderStatus(failures, classes, colors) {
    return `${renderOpenFailures(failures, colors).join('\n')}\n\n${renderClasses(classes, colors)}`;
}
function renderLedger(failures, summary, colors) {
    const { tail, runs, recent } = summary;
    const lines = [
        ...renderOpenFailures(failures, colors),
        '',
        colors.bold(`${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tail.seq, 'event')}, ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(runs.total, 'run')}`),
        ...Object.entries(runs.outcomes).map(([outcome, count]) => `  ${String(count).padStart(6)}  ${outcome}`),
        ...(recent.length > 0 ? ['', colors.bold('Latest runs')] : []),
        ...recent.toReversed().map(({ ts, action }) => `  ${colors.dim((0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTime */ .Ht)(ts))}  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(action)}`),
    ];
    return `${lines.join('\n')}\n`;
}
function renderEvent(event, colors) {
    const { seq, ts, actor, topic, phase, status, action, quarantine } = event;
    const mark = quarantine ? colors.red((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(`[quarantine: ${quarantine.join(', ')}] `)) : '';
    return `${colors.dim(`${seq} ${ts}`)} ${mark}${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(`${topic} ${phase}/${status} ${actor}: ${action}`)}\n`;
}


/***/ }),

/***/ 387:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ renderPlan),
/* harmony export */   gH: () => (/* binding */ renderChecks),
/* harmony export */   ot: () => (/* binding */ renderReach)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(229);
/* harmony import */ var _core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3000);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(3379);
/* harmony import */ var _core_plan_reasons_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5875);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3265);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6804);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(7657);







const MOST_LISTED = 15;
const BAR_WIDTH = 20;
const WIDEST_NAME = 48;
function limited(items, { all, colors }, show) {
    if (all || items.length <= MOST_LISTED + 1)
        return show(items);
    return [
        ...show(items.slice(0, MOST_LISTED)),
        colors.dim(`  … and ${items.length - MOST_LISTED} more (--all lists them)`),
    ];
}
function countLines(plan, { colors }) {
    const rows = (0,_core_plan_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .countRows */ .B)(plan);
    const width = (cell) => Math.max(...rows.map((row) => String(cell(row)).length));
    return rows.map((row) => {
        const filled = Math.min(Math.ceil((BAR_WIDTH * row.selected) / row.available), BAR_WIDTH - Math.sign(row.skipped));
        const added = [
            row.addedForSafety > 0 && `${row.addedForSafety} for safety`,
            row.addedByPolicy > 0 && `${row.addedByPolicy} by policy`,
            row.addedAsFailing > 0 && `${row.addedAsFailing} failing`,
        ].filter(Boolean);
        const bar = colors.cyan('█'.repeat(filled)) + colors.dim('░'.repeat(BAR_WIDTH - filled));
        const count = `${String(row.selected).padStart(width(({ selected }) => selected))} of ${row.available}`;
        return `  ${row.type.padEnd(width(({ type }) => type))}  ${bar}  ${count}${added.length > 0 ? colors.dim(`  (${added.join(', ')})`) : ''}`;
    });
}
function wideningLines(widenings, options) {
    const { colors } = options;
    return [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(widenings, ({ code, fix }) => `${code} ${fix}`).values()].flatMap((alike) => [
        ...limited(alike, options, (shown) => shown.map(({ detail }) => `  ${colors.yellow('!')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(detail)}`)),
        ...(alike[0]?.fix === undefined ? [] : [colors.dim(`    ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(alike[0].fix)}`)]),
    ]);
}
function briefReason({ reasons }) {
    const [first, ...others] = reasons;
    if (first?.code === 'changed')
        return 'changed';
    if (first?.code === 'full-run')
        return 'full run';
    if (first?.code !== 'not-reached')
        return first?.detail ?? '';
    return others.length === 0
        ? 'nothing it depends on changed'
        : `nothing it depends on changed (${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(others.length, 'assumption')})`;
}
function checkLines(checks, mark, options) {
    return limited(checks, options, (shown) => {
        const width = Math.min(WIDEST_NAME, shown.reduce((most, { id }) => Math.max(most, id.length), 0));
        return shown.map((check) => `  ${mark} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(check.id).padEnd(width)}  ${options.colors.dim((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(briefReason(check)))}`);
    });
}
function section(title, lines, { colors }) {
    return lines.length === 0 ? [] : ['', colors.bold(title), ...lines];
}
function renderPlan(plan, options) {
    const { colors, since } = options;
    const tone = (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_6__/* .isSufficient */ .$)(plan.state)
        ? colors.green
        : plan.state === 'INSUFFICIENT_EVIDENCE'
            ? colors.red
            : colors.yellow;
    const { base, paths } = plan.change;
    const against = base === null
        ? ''
        : ` ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(paths.length, 'file')} changed since ${since === undefined ? (0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(base) : `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(since)} (${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(base)})`}.`;
    const reachedFirst = plan.selected.toSorted((a, b) => Number(a.reasons[0]?.code === 'full-run') - Number(b.reasons[0]?.code === 'full-run'));
    const lines = [
        colors.bold(`Alibi: ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(plan)}`),
        tone(_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .STATE_PHRASES */ .Xk[plan.state]) + against,
        ...(plan.selected.length + plan.skipped.length > 0 ? ['', ...countLines(plan, options)] : []),
        ...section('Why everything runs', wideningLines(plan.widenings, options), options),
        ...section('Selected', checkLines(reachedFirst, colors.cyan('●'), options), options),
        ...section('Skipped', checkLines(plan.skipped, colors.dim('○'), options), options),
        '',
        colors.dim(`${plan.state} · plan ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shortId */ .m_)(plan.id)} · alibi explain CHECK_OR_PATH tells more`),
    ];
    return `${lines.join('\n')}\n`;
}
function checkDetails(check, verdict, { colors }) {
    const chain = 'chain' in check ? (check.chain ?? []) : [];
    const steps = chain.map((step, index) => index === 0
        ? `${(0,_core_plan_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .describeStep */ .Ey)(step)} changed`
        : `${(0,_core_plan_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .describeStep */ .Ey)(step)} ${step.kind} ${(0,_core_plan_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .describeStep */ .Ey)({ ...chain[index - 1], node: chain[index - 1]?.node ?? '', line: undefined })}`);
    return [
        `${colors.bold((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(check.id))} ${verdict} ${colors.dim(`(${check.completeness})`)}`,
        ...steps.map((step, index) => `  ${colors.dim(index === 0 ? '•' : '↳')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(step)}`),
        ...check.reasons
            .filter(({ code }) => code !== 'reached' && code !== 'changed')
            .map(({ code, detail }) => `  ${colors.dim('•')} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(detail)} ${colors.dim(`[${code}]`)}`),
    ];
}
function renderChecks(selected, skipped, options) {
    const blocks = [
        ...selected.map((check) => checkDetails(check, options.colors.cyan('is selected'), options)),
        ...skipped.map((check) => checkDetails(check, options.colors.green('is skipped'), options)),
    ];
    return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
/** What an edit of `path` alone would select. */
function renderReach(path, plan, options) {
    const { colors } = options;
    const reached = plan.selected.filter(({ chain }) => chain);
    const others = plan.selected.filter(({ chain, reasons }) => !chain && reasons[0]?.code !== 'full-run');
    const lines = [
        colors.bold(`A change to ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plainText */ .wh)(path)} reaches ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(reached.length, 'check')}`),
        ...checkLines(reached, colors.cyan('●'), options),
        ...section('It would run everything', wideningLines(plan.widenings, options), options),
        ...section('These would run too', checkLines(others, colors.cyan('●'), options), options),
    ];
    return `${lines.join('\n')}\n`;
}


/***/ }),

/***/ 2086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   I2: () => (/* binding */ makePrivateFolder),
/* harmony export */   Ul: () => (/* binding */ readFiles),
/* harmony export */   hV: () => (/* binding */ writeFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(229);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8005);




const LARGEST_FILE = 256 * 2 ** 20;
const UNFINISHED = '.unfinished';
function errorCode(error) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(error) && typeof error['code'] === 'string' ? error['code'] : undefined;
}
/** A folder that already holds files is the user's, and keeps its mode. */
function makePrivateFolder(folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).uid === process.getuid?.())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(folder, 0o700);
}
/** Each file appears whole or not at all, and only its owner can read it. */
function writeFiles(folder, files) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    for (const [name, content] of Object.entries(files)) {
        const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name + UNFINISHED);
        const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(draft, 'w', 0o600);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, content);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fsyncSync)(descriptor);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    }
}
function readFiles(folder) {
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter((item) => item.isFile() && item.name.endsWith('.json'))
        .map(({ name }) => name);
    return Object.fromEntries(names.sort().map((name) => {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)).size > LARGEST_FILE)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${name} is over 256 MiB, which no evidence is.`);
        return [name, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), 'utf8')];
    }));
}


/***/ }),

/***/ 5922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '0.1.0';


/***/ }),

/***/ 6765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ stripJsonComments)
/* harmony export */ });
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(986);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
