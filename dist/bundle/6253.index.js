"use strict";
exports.id = 6253;
exports.ids = [6253];
exports.modules = {

/***/ 91837:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
    if (text.length < 2 || text.length > LONGEST_PATH)
        return false;
    // With a folder in it, it may be a glob, a template, a flag or a URL.
    return (!/[\n<>{}|"=;]|:\/\/|^\s|\s$/.test(text) || /^(?!https?:|data:)[^\s"/]+\/([^\s"]|(?<=\{) | (?=\}))*$/.test(text));
}


/***/ }),

/***/ 6253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ scanFile),
  F: () => (/* binding */ scriptOf)
});

// EXTERNAL MODULE: ./.build/util/paths.js
var paths = __webpack_require__(32879);
// EXTERNAL MODULE: ./.build/util/text.js
var util_text = __webpack_require__(81888);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/files.js
var files = __webpack_require__(98411);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/scan/graphql.js
/** The `#import "./fragment.graphql"` lines that GraphQL loaders follow. */
function scanGraphQl(text) {
    return text.split(/\r\n?|\n/).flatMap((line, index) => {
        const specifier = /^\s*#\s*import\b[^"']*["']([^"']+)["']/.exec(line)?.[1];
        return specifier === undefined ? [] : [{ specifier, line: index + 1, kind: 'code' }];
    });
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/scan/blocks.js
// Where markup holds scripts and styles. Each search goes on from where the last one ended, so the time is linear.
/** Right after a quote, the mark of a comment is a string in a template's expression. */
const OPENING = /(?<!["'`])<!--|<([a-z][^\s/<>]*)/gi;
const COMMENT_END = /--!?>/g;
/** Where a `<` was an operator, the next tag ends what looked like one. */
const ATTRIBUTE = /[\s/]*(?:([^\s/<>][^\s/<>=]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]*)))?)?/y;
const CLOSING = { script: /<\/script(?=[\s/>])/gi, style: /<\/style(?=[\s/>])/gi };
const FRONTMATTER_END = /\n[ \t]*---/g;
const FENCE = /^\s*(`{3,}(?!`)(?=[^`]*$)|~{3,})/;
function matchAt(pattern, text, offset) {
    pattern.lastIndex = offset;
    return pattern.exec(text);
}
/** `end` is the offset of the tag's `>`, or of what cut it short. */
function attributesAt(text, offset) {
    const attributes = new Map();
    for (let end = offset;;) {
        const [written = '', name, ...forms] = matchAt(ATTRIBUTE, text, end) ?? [];
        end += written.length;
        if (name === undefined)
            return { attributes, end };
        if (!attributes.has(name.toLowerCase()))
            attributes.set(name.toLowerCase(), forms.join(''));
    }
}
/** The `script` and `style` elements after `start`. One that is never closed takes the rest of the file. */
function elementBlocks(text, start) {
    const blocks = [];
    let at = start;
    for (let opening; (opening = matchAt(OPENING, text, at));) {
        const tag = opening[1]?.toLowerCase();
        if (tag === undefined) {
            // `<!-->` is a whole comment.
            const end = matchAt(COMMENT_END, text, opening.index + 2);
            if (!end)
                break;
            at = end.index;
            continue;
        }
        const { attributes, end } = attributesAt(text, opening.index + opening[0].length);
        at = end;
        if ((tag !== 'script' && tag !== 'style') || text[end] !== '>')
            continue;
        const from = end + 1;
        at = text[end - 1] === '/' ? from : (matchAt(CLOSING[tag], text, from)?.index ?? text.length);
        blocks.push({ tag, attributes, from, to: at });
    }
    return blocks;
}
function scriptBlock(from, to) {
    return { tag: 'script', attributes: new Map(), from, to };
}
/** An Astro component's frontmatter, which only comments may precede, and its elements. */
function astroBlocks(text) {
    const fence = text.search(/^[ \t]*---/m);
    const lead = text.slice(0, Math.max(fence, 0)).trim();
    if (fence < 0 || (lead !== '' && !lead.endsWith('-->')))
        return elementBlocks(text, 0);
    const from = text.indexOf('---', fence) + 3;
    const to = matchAt(FRONTMATTER_END, text, from)?.index ?? text.length;
    return [scriptBlock(from, to), ...elementBlocks(text, to)];
}
/** The paragraphs of an MDX page that begin with `import` or `export`, outside of fenced code. */
function mdxBlocks(text) {
    const blocks = [];
    let fence;
    let open;
    let from = 0;
    for (const line of text.split('\n')) {
        if (fence !== undefined) {
            if (line.trimStart().startsWith(fence))
                fence = undefined;
        }
        else if (open && line.trim() !== '')
            open.to = from + line.length;
        else {
            fence = FENCE.exec(line)?.[1];
            open = /^(import|export)\s/.test(line) ? scriptBlock(from, from + line.length) : undefined;
            if (open)
                blocks.push(open);
        }
        from += line.length + 1;
    }
    return blocks;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/scan/styles.js
// The files that a CSS, Sass, Less or Stylus sheet pulls in. No pattern here fails far from where it began, since
// each closing quote and bracket is optional, and so the time is linear.

/** After a colon, two slashes begin a host's name. */
const COMMENT = String.raw `/\*[^]*?(?:\*/|$)|(?<!:)//[^\n]*`;
const STRING = String.raw `"[^"\\\n]*(?:\\[^]?\n?[^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^]?\n?[^'\\\n]*)*'?`;
const BARE_URL = String.raw `\burl\(\s*(?![\s"'])([^)\n]*)\)?`;
const IMPORT_RULE = String.raw `@(?:import|use|forward|require|reference|config|plugin)\b(?:\s*\([\w\s,]*\))?`;
/** CSS modules' `composes` and `@value`, and Sass's `meta.load-css`. */
const OTHER_IMPORT = String.raw `\bfrom\b|\bload-css\(|:import\(`;
const FILE_FUNCTION = String.raw `\b(?:url|data-uri|image-set)\(`;
const TOKEN = new RegExp(String.raw `${COMMENT}|\\[^]|(${STRING})|${BARE_URL}|(${IMPORT_RULE})|(${OTHER_IMPORT})|(${FILE_FUNCTION})`, 'gi');
/** Indented Sass and Stylus need no quotes. */
const BARE_NAMES = /[ \t]+(?!url\()([\w./~@-][\w./~@, \t-]{0,1000})/iy;
/** Between the files of one `@import` or `image-set`: commas, and a density or type for each image. */
const WITHIN_LIST = /^[\s,()]*(?:[\d.]+(?:x|dppx)[\s,]*)?$/;
/** A URL that is not a file of the repository. */
function isRemote(target) {
    return target === '' || /^([a-z][a-z\d+.-]*:|\/\/|#(?!\/))/i.test(target);
}
function bareNamesAt(text, offset) {
    BARE_NAMES.lastIndex = offset;
    const [list = ''] = (BARE_NAMES.exec(text)?.[1] ?? '').split(/(?<![^ \t])\/(?:\/|$)/, 1);
    return list.split(',').map((item) => item.trim().replace(/\s.*/s, ''));
}
function scanStyles(text) {
    const imports = [];
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    const add = (specifier, offset, kind) => {
        if (!isRemote(specifier))
            imports.push({ specifier, line: lineAt(offset), kind });
    };
    /** What a string would be, were it to come next. */
    let expected;
    let end = 0;
    for (const { 0: token, 1: string, 2: url, 3: rule, 4: otherImport, 5: call, index } of text.matchAll(TOKEN)) {
        if (expected && !WITHIN_LIST.test(text.slice(end, index)))
            expected = undefined;
        end = index + token.length;
        if (rule !== undefined)
            for (const name of bareNamesAt(text, end))
                add(name, index, 'style');
        if (rule !== undefined || otherImport !== undefined)
            expected = 'style';
        else if (call !== undefined)
            expected ??= 'asset';
        else if (url !== undefined)
            add(url.trim(), index, expected ?? 'asset');
        else if (string !== undefined && expected)
            add(string.slice(1, -1), index, expected);
    }
    return imports;
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/scan/markup.js
// Vue, Svelte and Astro components, HTML and MDX: the scripts, styles and files that they embed.




const SCRIPT_TYPE = /^\s*($|module|[jt]sx?\b|(text|application)\/(x-)?((java|type|ecma)script|babel|[jt]sx?\b))/i;
const FILE_ATTRIBUTE = /(?<![:\w@-])(src|srcset|href|poster|xlink:href)\s*=\s*(?:"([^"{}]+)"|'([^'{}]+)'|([\w./@~-]+)(?=[\s>]))/gi;
const INLINE_LOAD = /\b(?:import|require)\(\s*(?:["'`]([^"'`\n$]+)["'`]\s*\)|[^\s)])/g;
function blocksOf(text, extension) {
    if (extension === '.mdx')
        return mdxBlocks(text);
    return extension === '.astro' ? astroBlocks(text) : elementBlocks(text, 0);
}
function linesOf(text) {
    return text.replace(/[^\n]+/g, '');
}
/** A component's markup can load modules too, in an attribute or a block such as `{#await import('./x')}`. */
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
function joinScripts(text, scripts, extension) {
    const between = files/* COMPONENT_EXTENSIONS */.Zb.includes(extension) ? inlineLoads : linesOf;
    const parts = [between(text.slice(0, scripts[0]?.from))];
    for (const [index, { attributes, from, to }] of scripts.entries()) {
        const source = extension === '.vue' ? (attributes.get('src') ?? '') : '';
        const code = isRemote(source) ? text.slice(from, to) : `import ${JSON.stringify(source)};${text.slice(from, to)}`;
        const after = between(text.slice(to, scripts[index + 1]?.from));
        // A comment on a script's last line must not take in what follows, even at the cost of a line's number.
        const endsInComment = code.includes('//', code.lastIndexOf('\n') + 1);
        parts.push(code, endsInComment ? `\n;${after.replace('\n', '')}` : `;${after}`);
    }
    return parts.join('');
}
function dialectOf(scripts, extension) {
    const languages = scripts.map(({ attributes }) => `${attributes.get('lang')} ${attributes.get('type')}`).join(' ');
    if (/\btsx\b/.test(languages))
        return 'tsx';
    return extension === '.astro' || /\b(ts|typescript)\b/.test(languages) ? 'ts' : 'js';
}
function styleImports(text, blocks) {
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    return blocks.flatMap(({ tag, attributes, from, to }) => {
        if (tag !== 'style')
            return [];
        const [line, source = ''] = [lineAt(from), attributes.get('src')];
        const inner = scanStyles(text.slice(from, to)).map((found) => ({ ...found, line: found.line + line - 1 }));
        return isRemote(source) ? inner : [{ specifier: source, line, kind: 'style' }, ...inner];
    });
}
function attributeFiles(text) {
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    return [...text.matchAll(FILE_ATTRIBUTE)].flatMap((match) => {
        const value = match.slice(2).join('').trim();
        const isSet = match[1]?.toLowerCase() === 'srcset';
        const files = isSet ? value.split(',').map((item) => item.trim().replace(/\s.*/s, '')) : [value];
        return files
            .filter((specifier) => !isRemote(specifier) && !specifier.includes('\n'))
            .map((specifier) => ({ specifier, line: lineAt(match.index), kind: 'asset' }));
    });
}
/** A page's prose may only be showing such a call, so it counts where the file exists. */
function pageLoads(text) {
    const lineAt = (0,util_text/* lineCounter */.LX)(text);
    return [...text.matchAll(INLINE_LOAD)].flatMap(({ 1: specifier, index }) => specifier?.startsWith('.') ? [{ specifier, line: lineAt(index), kind: 'asset' }] : []);
}
function splitMarkup(text, extension) {
    const blocks = blocksOf(text, extension);
    const scripts = blocks.filter(({ tag, attributes }) => tag === 'script' && SCRIPT_TYPE.test(attributes.get('type') ?? ''));
    return {
        script: joinScripts(text, scripts, extension),
        dialect: dialectOf(scripts, extension),
        imports: [...styleImports(text, blocks), ...attributeFiles(text), ...(extension === '.mdx' ? pageLoads(text) : [])],
    };
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/scan-result.js
var scan_result = __webpack_require__(91837);
// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/comments.js
var comments = __webpack_require__(24000);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/scan/cursor.js


/** The quick scanner cannot be sure of the text. The full parser takes over. */
class ScanError extends Error {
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
    isJavaScript;
    at = 0;
    line = 1;
    result = (0,scan_result/* emptyScan */.$6)();
    constructor(bytes, 
    /** Its types are in comments, if it has any. */
    isJavaScript) {
        this.bytes = bytes;
        this.isJavaScript = isJavaScript;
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
        let tagged = this.peek(2) === SLASH || (this.isJavaScript && this.peek(2) === STAR);
        let at = start + 2;
        for (const end = bytes.length; at < end; at++) {
            const byte = bytes[at] ?? END;
            if (byte === AT)
                tagged = true;
            else if (second === SLASH) {
                if (byte === NEWLINE || byte === RETURN)
                    break;
                if (byte === 0xe2 && bytes[at + 1] === 0x80 && ((bytes[at + 2] ?? 0) & 0xfe) === 0xa8)
                    throw new ScanError('a Unicode line break');
            }
            else if (byte === NEWLINE)
                this.line++;
            else if (byte === STAR && bytes[at + 1] === SLASH)
                break;
        }
        if (second === STAR && at >= bytes.length)
            throw new ScanError('a comment does not end');
        this.at = second === STAR ? at + 2 : at;
        if (tagged)
            this.result.imports.push(...(0,comments/* importsInComment */.V)(bytes.toString('utf8', start, this.at), line, this.isJavaScript));
        return true;
    }
    /** Skips white space and comments, and returns the byte after them. */
    skipTrivia() {
        const { bytes } = this;
        while (this.at < bytes.length) {
            const byte = bytes[this.at] ?? END;
            if (byte === NEWLINE)
                this.line++;
            if (byte !== END && byte <= 32)
                this.at++;
            else if (byte !== SLASH || !this.skipComment())
                return byte;
        }
        return END;
    }
    /** Moves past the name that starts here, and returns its length. */
    skipWord() {
        const { bytes, at: start } = this;
        let at = start;
        while (at < bytes.length && IS_WORD[bytes[at] ?? END])
            at++;
        this.at = at;
        return at - start;
    }
    /** The next name, or the empty string. */
    readWord() {
        this.skipTrivia();
        // For a few letters this is quicker than a call into Node's decoder.
        let word = '';
        for (let byte = this.peek(); IS_WORD[byte]; this.at++, byte = this.peek())
            word += String.fromCharCode(byte);
        return word;
    }
    /** Whether this is the word that starts here. */
    isAt(word) {
        let same = 0;
        while (same < word.length && this.peek(same) === word[same])
            same++;
        return same === word.length && !IS_WORD[this.peek(same)];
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
        throw new ScanError('a string does not end');
    }
    /** The value of the next token, if it is a quoted string. */
    readString() {
        const byte = this.skipTrivia();
        if (byte !== QUOTE && byte !== DOUBLE_QUOTE)
            return undefined;
        const start = this.at;
        if (!this.skipString())
            throw new ScanError('a module name holds an escape');
        return this.bytes.toString('utf8', start + 1, this.at - 1);
    }
    skipRegExp() {
        const { bytes } = this;
        let inClass = false;
        for (let at = this.at + 1; at < bytes.length; at++) {
            const byte = bytes[at];
            if (byte === END || byte === NEWLINE)
                break;
            if (byte === BACKSLASH)
                at++;
            else if (byte === OPEN_BRACKET)
                inClass = true;
            else if (byte === CLOSE_BRACKET)
                inClass = false;
            else if (byte === SLASH && !inClass)
                return void (this.at = at + 1);
        }
        throw new ScanError('a regular expression does not end');
    }
    /** Reads ahead, and comes back unless `read` says that it found what it wanted. */
    attempt(read) {
        const { at, line } = this;
        const { imports, literals } = this.result;
        const importCount = imports.length;
        const literalCount = literals.length;
        if (read())
            return true;
        this.at = at;
        this.line = line;
        // Setting a length is slow even when it changes nothing.
        if (imports.length > importCount)
            imports.length = importCount;
        if (literals.length > literalCount)
            literals.length = literalCount;
        return false;
    }
}

// EXTERNAL MODULE: ./.build/evidence/languages/javascript/scan/words.js
var words = __webpack_require__(75929);
;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/scan/automaton.js
// Most of a script is names, blanks and operators, of which the scanner needs only what they say of the next token.
// A table of transitions passes over those with one lookup a byte, and stops where something must be read.


// What the last token says of the next one. These are also the automaton's first states.
const EXPRESSION = 0;
const VALUE = 1;
const PROPERTY = 2;
const CONTROL = 3;
const TYPEOF = 4;
const AMBIGUOUS = 5;
/** In place of a next state: the byte, or the word before it, is the scanner's to read. */
const STOP = 0xffff;
const BYTES = 256;
const STOPS = new Set(Buffer.from('\0\n\'"`/\\<(){}+-!'));
const [HASH, ZERO, UNDERSCORE] = ['#'.charCodeAt(0), '0'.charCodeAt(0), '_'.charCodeAt(0)];
/** What a word says of the next token, when it needs no closer look. */
function contextAfter(role, before) {
    const unlessProperty = (context) => (before === PROPERTY ? VALUE : context);
    if (role === 'typeof')
        return unlessProperty(TYPEOF);
    if (role === 'control')
        return unlessProperty(CONTROL);
    // `for await (` is still a loop's head.
    if (role === 'contextual')
        return unlessProperty(before === CONTROL ? CONTROL : AMBIGUOUS);
    return role === 'operator' ? unlessProperty(EXPRESSION) : undefined;
}
const letters = Object.values(words/* WORDS */.q).flat().join('').length;
/** A word's meaning depends on these. After any other context it means what it does at the start of an expression. */
const WORD_CONTEXTS = [EXPRESSION, PROPERTY, CONTROL, TYPEOF];
/** The next state, at `state << 8 | byte`. */
const TRANSITIONS = new Uint16Array((letters + 4) * WORD_CONTEXTS.length * BYTES);
/** By state: the context there or, at the end of a word that has a role, the context before that word. */
const CONTEXTS = [EXPRESSION, VALUE, PROPERTY, CONTROL, TYPEOF, AMBIGUOUS];
/** By state: the role of the word that ends there, if the scanner must see to it. */
const ROLES = CONTEXTS.map(() => undefined);
const rowOf = (state) => TRANSITIONS.subarray(state * BYTES, (state + 1) * BYTES);
function addState(context) {
    ROLES.push(undefined);
    return CONTEXTS.push(context) - 1;
}
const IN_NAME = addState(VALUE);
const IN_INTEGER = addState(VALUE);
const AFTER_EQUALS = addState(EXPRESSION);
const AFTER_DOT = addState(PROPERTY);
const AFTER_DOTS = addState(EXPRESSION);
function addTokens() {
    const tokens = Uint16Array.from({ length: BYTES }, (_, byte) => IS_WORD[byte] ? IN_NAME : byte >= 128 || STOPS.has(byte) ? STOP : EXPRESSION);
    tokens.fill(IN_INTEGER, ZERO, ZERO + 10);
    tokens[HASH] = PROPERTY;
    tokens[CLOSE_BRACKET] = VALUE;
    tokens[EQUALS] = AFTER_EQUALS;
    tokens[DOT] = AFTER_DOT;
    // After type arguments a slash divides; after a comparison it starts a regular expression.
    tokens[GREATER] = AMBIGUOUS;
    CONTEXTS.forEach((context, state) => {
        rowOf(state).set(tokens);
        rowOf(state).fill(context, 1, 33)[NEWLINE] = STOP;
    });
    rowOf(IN_NAME).fill(IN_NAME, ZERO, ZERO + 10);
    // The dot of `1.` comes before no property.
    rowOf(IN_INTEGER)[DOT] = IN_NAME;
    rowOf(IN_INTEGER)[UNDERSCORE] = IN_INTEGER;
    rowOf(AFTER_EQUALS)[GREATER] = EXPRESSION;
    rowOf(AFTER_DOT)[DOT] = rowOf(AFTER_DOTS)[DOT] = AFTER_DOTS;
}
/** Spells a word out from `start`, through states that are mere names until the last. */
function addWord(start, word, role) {
    let state = start;
    for (let index = 0; index < word.length; index++) {
        const at = state * BYTES + word.charCodeAt(index);
        if (TRANSITIONS[at] === IN_NAME) {
            TRANSITIONS[at] = addState(VALUE);
            TRANSITIONS.copyWithin((CONTEXTS.length - 1) * BYTES, IN_NAME * BYTES, (IN_NAME + 1) * BYTES);
        }
        state = TRANSITIONS[at] ?? STOP;
    }
    const after = contextAfter(role, start);
    CONTEXTS[state] = after ?? start;
    if (after === undefined)
        ROLES[state] = role;
    const row = rowOf(state);
    for (const [from, to] of NOT_WORD) {
        if (after === undefined)
            row.fill(STOP, from, to);
        else
            row.set(rowOf(after).subarray(from, to), from);
    }
}
/** The runs of bytes for which `isWord` is the answer of `IS_WORD`, each up to but not including its end. */
function runs(isWord) {
    const found = [];
    for (let from = IS_WORD.indexOf(isWord); from >= 0;) {
        const to = IS_WORD.indexOf(1 - isWord, from);
        found.push([from, to < 0 ? BYTES : to]);
        from = to < 0 ? to : IS_WORD.indexOf(isWord, to);
    }
    return found;
}
const NOT_WORD = runs(0);
function addWords() {
    for (const start of WORD_CONTEXTS)
        for (const role of Object.keys(words/* WORDS */.q))
            for (const word of words/* WORDS */.q[role])
                addWord(start, word, role);
    for (const state of [VALUE, AMBIGUOUS, AFTER_EQUALS, AFTER_DOT, AFTER_DOTS]) {
        const like = rowOf(state === AFTER_DOT ? PROPERTY : EXPRESSION);
        for (const [from, to] of runs(1))
            rowOf(state).set(like.subarray(from, to), from);
    }
}
addTokens();
addWords();

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/scan/jsx.js

const NAME_PUNCTUATION = new Set(Buffer.from('.:-'));
const TYPE_PUNCTUATION = new Set(Buffer.from('.,|&[]'));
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
/** As in `<List<User | Team> />`. A type that may hold a string or an import is left to the full parser. */
function skipTypeArguments(cursor) {
    let depth = 0;
    do {
        const byte = cursor.skipTrivia();
        if (byte === LESS)
            depth++;
        else if (byte === GREATER)
            depth--;
        else if (!IS_WORD[byte] && !TYPE_PUNCTUATION.has(byte))
            return false;
        cursor.at++;
    } while (depth > 0);
    return true;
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
    if (name !== '' && cursor.peek() === LESS && !skipTypeArguments(cursor))
        return false;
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

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/scan/statements.js
// Reads what follows the words `import`, `export`, `require` and `declare`.

const [TYPE, FROM] = [Buffer.from('type'), Buffer.from('from')];
const PROMISE_MEMBERS = ['then', 'catch', 'finally'];
const SPACE = 32;
const MOST_PARTS = 8;
/** Moves past `{ a, type B as C }`. Returns whether every name is a type, or undefined when it is no such list. */
function readNames(cursor) {
    let names = 0;
    let types = 0;
    cursor.at++;
    for (let words = 0, isType = false;;) {
        const byte = cursor.skipTrivia();
        if (byte === COMMA || byte === CLOSE_BRACE) {
            cursor.at++;
            if (words > 0)
                names++;
            // `type as x` renames a value that is called "type".
            if (words > 0 && isType && words % 2 === 0)
                types++;
            if (byte === CLOSE_BRACE)
                return names > 0 && names === types;
            words = 0;
        }
        else {
            if (words++ === 0)
                isType = cursor.isAt(TYPE);
            if (cursor.skipWord() === 0 && cursor.readString() === undefined)
                return undefined;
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
/** The parts of a clause are its words, commas, stars and lists. */
function readImportClause(cursor, line) {
    cursor.skipTrivia();
    let isType = cursor.isAt(TYPE);
    let onlyTypeNames = false;
    for (let parts = 0; parts <= MOST_PARTS; parts++) {
        const specifier = cursor.readString();
        if (specifier !== undefined) {
            const kind = isType && parts > 2 ? 'types' : onlyTypeNames && parts === 2 ? 'inline-types' : 'code';
            cursor.addImport(specifier, kind, line);
            return true;
        }
        const byte = cursor.peek();
        if (byte === EQUALS && parts > 0)
            return false;
        if (byte === OPEN_BRACE) {
            const types = readNames(cursor);
            if (types === undefined)
                break;
            onlyTypeNames = types;
        }
        else if (byte === COMMA || byte === STAR) {
            if (byte === COMMA && parts === 1)
                isType = false;
            cursor.at++;
        }
        else if (cursor.skipWord() === 0) {
            if (parts === 0 && byte < 128)
                return false;
            break;
        }
    }
    throw new ScanError('an unusual import');
}
/** The name after a dot that comes next, or the empty string. */
function peekMember(cursor) {
    let member = '';
    cursor.attempt(() => {
        if (cursor.skipTrivia() !== DOT)
            return false;
        cursor.at++;
        member = cursor.readWord();
        return false;
    });
    return member;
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
        const member = peekMember(cursor);
        const isType = afterTypeof ? !PROMISE_MEMBERS.includes(member) : /^[A-Z]/.test(member);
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
    else if ((cursor.isJavaScript || !readImportType(cursor, afterTypeof)) && !readCall(cursor, 'code'))
        cursor.result.needsParse = true;
    return false;
}
/** Most exports begin with two words, of which the first is not `type` and the second is not `from`. */
function isPlainDeclaration(cursor) {
    cursor.skipTrivia();
    const start = cursor.at;
    const isPlain = !cursor.isAt(TYPE) &&
        cursor.skipWord() > 0 &&
        cursor.bytes[cursor.at++] === SPACE &&
        IS_WORD[cursor.peek()] === 1 &&
        !cursor.isAt(FROM);
    cursor.at = start;
    return isPlain;
}
function isAtFromClause(cursor) {
    return cursor.isAt(FROM) && cursor.readWord() !== '' && [QUOTE, DOUBLE_QUOTE].includes(cursor.skipTrivia());
}
/** True when a re-export was read, up to its module's name. */
function readExport(cursor) {
    const { line } = cursor;
    if (isPlainDeclaration(cursor))
        return false;
    return cursor.attempt(() => {
        const word = cursor.readWord();
        const byte = cursor.skipTrivia();
        // Babel can read `export a from './a'`, and `export a, { b } from './a'`.
        if (byte === COMMA || byte >= 128 || byte === BACKSLASH || isAtFromClause(cursor))
            throw new ScanError('an unusual export');
        if ((word !== '' && word !== 'type') || (byte !== STAR && byte !== OPEN_BRACE))
            return false;
        if (byte === STAR)
            cursor.at++;
        const onlyTypeNames = byte === OPEN_BRACE && readNames(cursor);
        if (onlyTypeNames === undefined)
            throw new ScanError('an unusual export');
        let next = cursor.readWord();
        if (byte === STAR && next === 'as' && (cursor.readWord() || cursor.readString()))
            next = cursor.readWord();
        const specifier = next === 'from' ? cursor.readString() : undefined;
        if (specifier === undefined && byte === STAR)
            throw new ScanError('an unusual export');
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

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/scan/script.js




const [BANG, script_HASH, MINUS, QUESTION] = Buffer.from('!#-?');
const TYPE_PARAMETERS = /^<\s*(const\s+)?[\w$]+\s*(,|=|:|extends\s|>\s*\()/;
class ScriptScanner extends Cursor {
    dialect;
    /** Bytes left for reading `<` as JSX in vain, which nesting could otherwise make exponential. */
    retryBudget = this.bytes.length * 4;
    /** For each open parenthesis, the context after its close. */
    afterParens = [];
    constructor(bytes, dialect) {
        super(bytes, dialect === 'js');
        this.dialect = dialect;
    }
    scan() {
        if (this.peek() === 0xef && this.peek(1) === 0xbb && this.peek(2) === 0xbf)
            this.at = 3;
        if (this.peek() === script_HASH && this.peek(1) === BANG)
            this.at = this.bytes.includes(NEWLINE) ? this.bytes.indexOf(NEWLINE) : this.bytes.length;
        if (this.scanCode())
            throw new ScanError('a brace closes nothing');
    }
    scanBraces = () => {
        this.at++;
        if (!this.scanCode())
            throw new ScanError('a brace is not closed');
    };
    /**
     * Scans to the end, or past a closing brace that opened before this call, in which case it returns true. Every byte
     * passes here, so the commonest tokens are read with no call.
     */
    scanCode() {
        const { bytes, afterParens } = this;
        const transitions = TRANSITIONS;
        const end = bytes.length;
        const parens = afterParens.length;
        let braces = 0;
        for (let at = this.at, state = EXPRESSION;;) {
            let byte = 0;
            for (; at < end; at++) {
                byte = bytes[at] ?? 0;
                const next = transitions[(state << 8) | byte] ?? STOP;
                if (next === STOP)
                    break;
                state = next;
            }
            const role = ROLES[state];
            state = CONTEXTS[state] ?? VALUE;
            this.at = at++;
            if (role !== undefined) {
                state = this.afterWord(role, state);
                at = this.at;
            }
            else if (at > end)
                break;
            else if (byte === NEWLINE)
                this.line++;
            else if (byte === OPEN_PAREN) {
                afterParens.push(state === CONTROL ? EXPRESSION : VALUE);
                state = EXPRESSION;
            }
            else if (byte === CLOSE_PAREN) {
                if (afterParens.length === parens)
                    throw new ScanError('a parenthesis closes nothing');
                state = afterParens.pop() ?? VALUE;
            }
            else if (byte === OPEN_BRACE) {
                braces++;
                state = EXPRESSION;
            }
            else if (byte !== CLOSE_BRACE) {
                state = this.afterToken(byte, state);
                at = this.at;
            }
            else if (braces-- > 0)
                state = AMBIGUOUS;
            else {
                if (afterParens.length > parens)
                    throw new ScanError('a parenthesis is not closed');
                this.at = at;
                return true;
            }
        }
        if (braces > 0 || afterParens.length > parens)
            throw new ScanError('a bracket is not closed');
        return false;
    }
    afterToken(byte, context) {
        const start = this.at;
        if (byte === QUOTE || byte === DOUBLE_QUOTE) {
            if (this.skipString())
                this.addLiteral(start + 1, this.at - 1);
            return VALUE;
        }
        if (byte === BACKTICK) {
            this.skipTemplate();
            return VALUE;
        }
        if (byte === SLASH)
            return this.skipComment() ? context : this.afterSlash(context);
        if (byte === LESS)
            return this.afterLess(context);
        if (byte === 0)
            throw new ScanError('the file is not UTF-8 text');
        if (byte >= 128 || byte === BACKSLASH)
            throw new ScanError('a name that is not plain ASCII');
        return byte === BANG ? this.afterBang(context) : this.afterSign(byte, context);
    }
    /** TypeScript's `a! / b` goes on with a value. */
    afterBang(context) {
        const isAttached = this.peek(-1) > 32;
        this.at++;
        if ((context !== VALUE && context !== AMBIGUOUS) || this.peek() === EQUALS)
            return EXPRESSION;
        return isAttached ? context : AMBIGUOUS;
    }
    /** So does `a++ / b`. */
    afterSign(sign, context) {
        const isDoubled = this.peek(1) === sign;
        // At a line's start, `-->` begins a comment in a script that is no module.
        if (isDoubled && sign === MINUS && this.peek(2) === GREATER)
            throw new ScanError('"-->" may start a comment');
        const isAttached = this.peek(-1) > 32 && this.peek(-1) !== SLASH;
        this.at += isDoubled ? 2 : 1;
        if (!isDoubled)
            return EXPRESSION;
        return context === VALUE && !isAttached ? AMBIGUOUS : context;
    }
    afterWord(role, before) {
        const isProperty = before === PROPERTY;
        if (role === 'import')
            return !isProperty && readImport(this, before === TYPEOF) ? EXPRESSION : VALUE;
        if (role === 'export')
            return !isProperty && readExport(this) ? EXPRESSION : VALUE;
        if (role === 'declare')
            readDeclare(this);
        else if (this.hasEffect(role, isProperty))
            this.result.needsParse = true;
        return VALUE;
    }
    /** Records a call that plainly names a module. Any other use of the word is for the full parser. */
    hasEffect(role, isProperty) {
        if (role === 'require')
            return isProperty || !readCall(this, 'code');
        if (role === 'mock')
            return isProperty && !readCall(this, 'mock') && this.mayBeCall();
        return role === 'effect' || this.skipTrivia() === OPEN_PAREN;
    }
    /** Also with type arguments, or as `?.(`. */
    mayBeCall() {
        const next = this.skipTrivia();
        return (next === OPEN_PAREN || next === LESS || (next === QUESTION && this.peek(1) === DOT && !IS_WORD[this.peek(2)]));
    }
    startsLine() {
        const { bytes } = this;
        for (let at = this.at - 1; at >= 0 && (bytes[at] ?? 0) <= 32; at--)
            if (bytes[at] === NEWLINE || bytes[at] === RETURN)
                return true;
        return false;
    }
    /** In `a as B<C> / 2`, the `>` is no operator. */
    mayFollowTypeArguments() {
        let back = -1;
        while (this.at + back > 0 && this.peek(back) <= 32)
            back--;
        return this.peek(back) === GREATER && this.peek(back - 1) !== EQUALS;
    }
    afterSlash(context) {
        if ((context === EXPRESSION || context === TYPEOF) && !this.mayFollowTypeArguments()) {
            this.skipRegExp();
            return VALUE;
        }
        // With no semicolon after a type, a line may begin with a regular expression.
        if (context !== VALUE || this.startsLine())
            throw new ScanError('a slash may divide or start a regular expression');
        this.at++;
        return EXPRESSION;
    }
    afterLess(context) {
        const next = this.peek(1);
        if (next === SLASH || next === BANG)
            throw new ScanError('markup outside of JSX');
        if (this.dialect === 'ts' || context === VALUE || context === PROPERTY) {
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
            throw new ScanError('"<" may start JSX');
        }
        this.at++;
        return EXPRESSION;
    }
    skipTemplate() {
        const { bytes } = this;
        const start = this.at + 1;
        let folderEnd = start;
        let hasHole = false;
        let at = start;
        for (let byte = bytes[at]; byte !== BACKTICK; byte = bytes[at]) {
            if (byte === undefined)
                throw new ScanError('a template does not end');
            if (byte === BACKSLASH)
                at++;
            if (bytes[at] === NEWLINE)
                this.line++;
            else if (bytes[at] === SLASH && !hasHole)
                folderEnd = at + 1;
            at++;
            if (byte !== DOLLAR || bytes[at] !== OPEN_BRACE)
                continue;
            hasHole = true;
            this.at = at;
            this.scanBraces();
            at = this.at;
        }
        // Of `fixtures/${name}.json`, the folder is known.
        this.addLiteral(start, hasHole ? folderEnd : at);
        this.at = at + 1;
    }
}
function scanScript(bytes, dialect) {
    const scanner = new ScriptScanner(bytes, dialect);
    try {
        scanner.scan();
        const { result } = scanner;
        // A copy sheds the spare room of a list that has grown, which is most of what a scan would hold.
        result.imports = result.imports.slice();
        result.literals = result.literals.slice();
        return result;
    }
    catch (error) {
        // A RangeError is nesting too deep for the stack.
        if (!(error instanceof ScanError || error instanceof RangeError))
            throw error;
        return { ...scanner.result, needsParse: true, unreadable: error.message };
    }
}

;// CONCATENATED MODULE: ./.build/evidence/languages/javascript/scan/scan.js








function isMarkup(extension) {
    return files/* COMPONENT_EXTENSIONS */.Zb.includes(extension) || files/* PAGE_EXTENSIONS */.PD.includes(extension);
}
/** The code that a file holds, for the full parser. */
function scriptOf(path, bytes) {
    const extension = (0,paths/* extensionOf */.je)(path);
    const text = (0,util_text/* decodeText */.g7)(bytes);
    return isMarkup(extension) ? splitMarkup(text, extension) : { script: text, dialect: (0,files/* dialectOf */.E3)(extension) };
}
function scanFile(path, bytes) {
    const extension = (0,paths/* extensionOf */.je)(path);
    if (files/* STYLE_EXTENSIONS */.XX.includes(extension))
        return { ...(0,scan_result/* emptyScan */.$6)(), imports: scanStyles((0,util_text/* decodeText */.g7)(bytes)) };
    if (files/* GRAPHQL_EXTENSIONS */.lS.includes(extension))
        return { ...(0,scan_result/* emptyScan */.$6)(), imports: scanGraphQl((0,util_text/* decodeText */.g7)(bytes)) };
    if (!isMarkup(extension))
        return scanScript(bytes, (0,files/* dialectOf */.E3)(extension));
    const { script, dialect, imports } = splitMarkup((0,util_text/* decodeText */.g7)(bytes), extension);
    const result = scanScript(Buffer.from(script), dialect);
    return { ...result, imports: [...result.imports, ...imports] };
}


/***/ }),

/***/ 75929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ MOCK_METHODS),
/* harmony export */   q: () => (/* binding */ WORDS)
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
        'extends',
        'in',
        'instanceof',
        'new',
        'throw',
        'break',
        'continue',
    ],
    control: ['if', 'while', 'for', 'with'],
    contextual: ['of', 'void', 'yield', 'await'],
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


/***/ })

};
;