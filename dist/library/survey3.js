import { t as __commonJSMin } from "./rolldown-runtime.js";
import { a as globIn } from "./glob.js";
import { c as nameOf, i as inFolder, l as relativePath, n as folderOf, o as isWithin, r as foldersUpFrom } from "./paths.js";
import { a as ClueLinker, c as looseData, i as unescaped, l as usesToolsOf, n as quotedString, s as linkChecks, t as Code } from "./tokens.js";
import { Kt as addSuite, Wt as isFixture, en as ecosystemOfSource, rt as shellLine } from "./plan.js";
import { r as placeFrom, t as filesWithin } from "./folders.js";
import { d as unique, i as groupBy, r as ensure } from "./collections.js";
import { c as hasKnownStart, r as isProse, s as climbs } from "./scripts.js";
import { n as linkForeignUsers } from "./foreign.js";
import { n as textBehind } from "./linked-files.js";
import { r as lineCounter } from "./text.js";
const START = /\b(?:ProcessBuilder|getRuntime\(\)\s{0,40}\.exec)\((?:\s{0,40}(?:List\.of|Arrays\.asList|listOf)\()?/g;
const WORD = /\s{0,40}"([^"\\$\n]{0,300})"\s{0,40}([,)])/y;
const JAVA = {
	program: "java",
	programsNamed: () => [],
	targetsOf: ([flag = ""]) => /^--?version$/.test(flag) ? [] : void 0
};
function programsStarted(text) {
	const lineAt = lineCounter(text);
	return [...text.matchAll(START)].map(({ 0: call, index }) => {
		const words = [];
		WORD.lastIndex = index + call.length;
		for (let isLast = false; !isLast;) {
			const [, word = "", mark] = WORD.exec(text) ?? [];
			words.push(...words.length === 0 ? word.split(" ") : [word]);
			isLast = mark !== ",";
		}
		return {
			kind: "spawn",
			words,
			line: lineAt(index)
		};
	});
}
var require_ed5 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.CHAR = "	\n\r -퟿-�𐀀-􏿿";
	exports.S = " 	\r\n";
	exports.NAME_START_CHAR = ":A-Z_a-zÀ-ÖØ-öø-˿Ͱ-ͽͿ-῿‌‍⁰-↏Ⰰ-⿯、-퟿豈-﷏ﷰ-�𐀀-󯿿";
	exports.NAME_CHAR = "-" + exports.NAME_START_CHAR + ".0-9·̀-ͯ‿-⁀";
	exports.CHAR_RE = new RegExp("^[" + exports.CHAR + "]$", "u");
	exports.S_RE = new RegExp("^[" + exports.S + "]+$", "u");
	exports.NAME_START_CHAR_RE = new RegExp("^[" + exports.NAME_START_CHAR + "]$", "u");
	exports.NAME_CHAR_RE = new RegExp("^[" + exports.NAME_CHAR + "]$", "u");
	exports.NAME_RE = new RegExp("^[" + exports.NAME_START_CHAR + "][" + exports.NAME_CHAR + "]*$", "u");
	exports.NMTOKEN_RE = new RegExp("^[" + exports.NAME_CHAR + "]+$", "u");
	var TAB = 9;
	var NL = 10;
	var CR = 13;
	var SPACE = 32;
	exports.S_LIST = [
		SPACE,
		NL,
		CR,
		TAB
	];
	function isChar(c) {
		return c >= SPACE && c <= 55295 || c === NL || c === CR || c === TAB || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
	}
	exports.isChar = isChar;
	function isS(c) {
		return c === SPACE || c === NL || c === CR || c === TAB;
	}
	exports.isS = isS;
	function isNameStartChar(c) {
		return c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 58 || c === 95 || c === 8204 || c === 8205 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
	}
	exports.isNameStartChar = isNameStartChar;
	function isNameChar(c) {
		return isNameStartChar(c) || c >= 48 && c <= 57 || c === 45 || c === 46 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
	}
	exports.isNameChar = isNameChar;
}));
var require_ed2 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.CHAR = "-퟿-�𐀀-􏿿";
	exports.RESTRICTED_CHAR = "-\b\v\f---";
	exports.S = " 	\r\n";
	exports.NAME_START_CHAR = ":A-Z_a-zÀ-ÖØ-öø-˿Ͱ-ͽͿ-῿‌‍⁰-↏Ⰰ-⿯、-퟿豈-﷏ﷰ-�𐀀-󯿿";
	exports.NAME_CHAR = "-" + exports.NAME_START_CHAR + ".0-9·̀-ͯ‿-⁀";
	exports.CHAR_RE = new RegExp("^[" + exports.CHAR + "]$", "u");
	exports.RESTRICTED_CHAR_RE = new RegExp("^[" + exports.RESTRICTED_CHAR + "]$", "u");
	exports.S_RE = new RegExp("^[" + exports.S + "]+$", "u");
	exports.NAME_START_CHAR_RE = new RegExp("^[" + exports.NAME_START_CHAR + "]$", "u");
	exports.NAME_CHAR_RE = new RegExp("^[" + exports.NAME_CHAR + "]$", "u");
	exports.NAME_RE = new RegExp("^[" + exports.NAME_START_CHAR + "][" + exports.NAME_CHAR + "]*$", "u");
	exports.NMTOKEN_RE = new RegExp("^[" + exports.NAME_CHAR + "]+$", "u");
	var TAB = 9;
	var NL = 10;
	var CR = 13;
	var SPACE = 32;
	exports.S_LIST = [
		SPACE,
		NL,
		CR,
		TAB
	];
	function isChar(c) {
		return c >= 1 && c <= 55295 || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
	}
	exports.isChar = isChar;
	function isRestrictedChar(c) {
		return c >= 1 && c <= 8 || c === 11 || c === 12 || c >= 14 && c <= 31 || c >= 127 && c <= 132 || c >= 134 && c <= 159;
	}
	exports.isRestrictedChar = isRestrictedChar;
	function isCharAndNotRestricted(c) {
		return c === 9 || c === 10 || c === 13 || c > 31 && c < 127 || c === 133 || c > 159 && c <= 55295 || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
	}
	exports.isCharAndNotRestricted = isCharAndNotRestricted;
	function isS(c) {
		return c === SPACE || c === NL || c === CR || c === TAB;
	}
	exports.isS = isS;
	function isNameStartChar(c) {
		return c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 58 || c === 95 || c === 8204 || c === 8205 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
	}
	exports.isNameStartChar = isNameStartChar;
	function isNameChar(c) {
		return isNameStartChar(c) || c >= 48 && c <= 57 || c === 45 || c === 46 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
	}
	exports.isNameChar = isNameChar;
}));
var require_ed3 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.NC_NAME_START_CHAR = "A-Z_a-zÀ-ÖØ-öø-˿Ͱ-ͽͿ-῿‌-‍⁰-↏Ⰰ-⿯、-퟿豈-﷏ﷰ-�𐀀-󯿿";
	exports.NC_NAME_CHAR = "-" + exports.NC_NAME_START_CHAR + ".0-9·̀-ͯ‿-⁀";
	exports.NC_NAME_START_CHAR_RE = new RegExp("^[" + exports.NC_NAME_START_CHAR + "]$", "u");
	exports.NC_NAME_CHAR_RE = new RegExp("^[" + exports.NC_NAME_CHAR + "]$", "u");
	exports.NC_NAME_RE = new RegExp("^[" + exports.NC_NAME_START_CHAR + "][" + exports.NC_NAME_CHAR + "]*$", "u");
	function isNCNameStartChar(c) {
		return c >= 65 && c <= 90 || c === 95 || c >= 97 && c <= 122 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8204 && c <= 8205 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
	}
	exports.isNCNameStartChar = isNCNameStartChar;
	function isNCNameChar(c) {
		return isNCNameStartChar(c) || c === 45 || c === 46 || c >= 48 && c <= 57 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
	}
	exports.isNCNameChar = isNCNameChar;
}));
var import_saxes = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.SaxesParser = exports.EVENTS = void 0;
	const ed5 = require_ed5();
	const ed2 = require_ed2();
	const NSed3 = require_ed3();
	var isS = ed5.isS;
	var isChar10 = ed5.isChar;
	var isNameStartChar = ed5.isNameStartChar;
	var isNameChar = ed5.isNameChar;
	var S_LIST = ed5.S_LIST;
	var NAME_RE = ed5.NAME_RE;
	var isChar11 = ed2.isChar;
	var isNCNameStartChar = NSed3.isNCNameStartChar;
	var isNCNameChar = NSed3.isNCNameChar;
	var NC_NAME_RE = NSed3.NC_NAME_RE;
	const XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
	const XMLNS_NAMESPACE = "http://www.w3.org/2000/xmlns/";
	const rootNS = {
		__proto__: null,
		xml: XML_NAMESPACE,
		xmlns: XMLNS_NAMESPACE
	};
	const XML_ENTITIES = {
		__proto__: null,
		amp: "&",
		gt: ">",
		lt: "<",
		quot: "\"",
		apos: "'"
	};
	const EOC = -1;
	const NL_LIKE = -2;
	const S_BEGIN = 0;
	const S_BEGIN_WHITESPACE = 1;
	const S_DOCTYPE = 2;
	const S_DOCTYPE_QUOTE = 3;
	const S_DTD = 4;
	const S_DTD_QUOTED = 5;
	const S_DTD_OPEN_WAKA = 6;
	const S_DTD_OPEN_WAKA_BANG = 7;
	const S_DTD_COMMENT = 8;
	const S_DTD_COMMENT_ENDING = 9;
	const S_DTD_COMMENT_ENDED = 10;
	const S_DTD_PI = 11;
	const S_DTD_PI_ENDING = 12;
	const S_TEXT = 13;
	const S_ENTITY = 14;
	const S_OPEN_WAKA = 15;
	const S_OPEN_WAKA_BANG = 16;
	const S_COMMENT = 17;
	const S_COMMENT_ENDING = 18;
	const S_COMMENT_ENDED = 19;
	const S_CDATA = 20;
	const S_CDATA_ENDING = 21;
	const S_CDATA_ENDING_2 = 22;
	const S_PI_FIRST_CHAR = 23;
	const S_PI_REST = 24;
	const S_PI_BODY = 25;
	const S_PI_ENDING = 26;
	const S_XML_DECL_NAME_START = 27;
	const S_XML_DECL_NAME = 28;
	const S_XML_DECL_EQ = 29;
	const S_XML_DECL_VALUE_START = 30;
	const S_XML_DECL_VALUE = 31;
	const S_XML_DECL_SEPARATOR = 32;
	const S_XML_DECL_ENDING = 33;
	const S_OPEN_TAG = 34;
	const S_OPEN_TAG_SLASH = 35;
	const S_ATTRIB = 36;
	const S_ATTRIB_NAME = 37;
	const S_ATTRIB_NAME_SAW_WHITE = 38;
	const S_ATTRIB_VALUE = 39;
	const S_ATTRIB_VALUE_QUOTED = 40;
	const S_ATTRIB_VALUE_CLOSED = 41;
	const S_ATTRIB_VALUE_UNQUOTED = 42;
	const S_CLOSE_TAG = 43;
	const S_CLOSE_TAG_SAW_WHITE = 44;
	const TAB = 9;
	const NL = 10;
	const CR = 13;
	const SPACE = 32;
	const BANG = 33;
	const DQUOTE = 34;
	const AMP = 38;
	const SQUOTE = 39;
	const MINUS = 45;
	const FORWARD_SLASH = 47;
	const SEMICOLON = 59;
	const LESS = 60;
	const EQUAL = 61;
	const GREATER = 62;
	const QUESTION = 63;
	const OPEN_BRACKET = 91;
	const CLOSE_BRACKET = 93;
	const NEL = 133;
	const LS = 8232;
	const isQuote = (c) => c === DQUOTE || c === SQUOTE;
	const QUOTES = [DQUOTE, SQUOTE];
	const DOCTYPE_TERMINATOR = [
		...QUOTES,
		OPEN_BRACKET,
		GREATER
	];
	const DTD_TERMINATOR = [
		...QUOTES,
		LESS,
		CLOSE_BRACKET
	];
	const XML_DECL_NAME_TERMINATOR = [
		EQUAL,
		QUESTION,
		...S_LIST
	];
	const ATTRIB_VALUE_UNQUOTED_TERMINATOR = [
		...S_LIST,
		GREATER,
		AMP,
		LESS
	];
	function nsPairCheck(parser, prefix, uri) {
		switch (prefix) {
			case "xml":
				if (uri !== XML_NAMESPACE) parser.fail(`xml prefix must be bound to ${XML_NAMESPACE}.`);
				break;
			case "xmlns": if (uri !== XMLNS_NAMESPACE) parser.fail(`xmlns prefix must be bound to ${XMLNS_NAMESPACE}.`);
		}
		switch (uri) {
			case XMLNS_NAMESPACE:
				parser.fail(prefix === "" ? `the default namespace may not be set to ${uri}.` : `may not assign a prefix (even "xmlns") to the URI \
${XMLNS_NAMESPACE}.`);
				break;
			case XML_NAMESPACE: switch (prefix) {
				case "xml": break;
				case "":
					parser.fail(`the default namespace may not be set to ${uri}.`);
					break;
				default: parser.fail("may not assign the xml namespace to another prefix.");
			}
		}
	}
	function nsMappingCheck(parser, mapping) {
		for (const local of Object.keys(mapping)) nsPairCheck(parser, local, mapping[local]);
	}
	const isNCName = (name) => NC_NAME_RE.test(name);
	const isName = (name) => NAME_RE.test(name);
	const FORBIDDEN_START = 0;
	const FORBIDDEN_BRACKET = 1;
	const FORBIDDEN_BRACKET_BRACKET = 2;
	exports.EVENTS = [
		"xmldecl",
		"text",
		"processinginstruction",
		"doctype",
		"comment",
		"opentagstart",
		"attribute",
		"opentag",
		"closetag",
		"cdata",
		"error",
		"end",
		"ready"
	];
	const EVENT_NAME_TO_HANDLER_NAME = {
		xmldecl: "xmldeclHandler",
		text: "textHandler",
		processinginstruction: "piHandler",
		doctype: "doctypeHandler",
		comment: "commentHandler",
		opentagstart: "openTagStartHandler",
		attribute: "attributeHandler",
		opentag: "openTagHandler",
		closetag: "closeTagHandler",
		cdata: "cdataHandler",
		error: "errorHandler",
		end: "endHandler",
		ready: "readyHandler"
	};
	var SaxesParser = class {
		constructor(opt) {
			this.opt = opt !== null && opt !== void 0 ? opt : {};
			this.fragmentOpt = !!this.opt.fragment;
			const xmlnsOpt = this.xmlnsOpt = !!this.opt.xmlns;
			this.trackPosition = this.opt.position !== false;
			this.fileName = this.opt.fileName;
			if (xmlnsOpt) {
				this.nameStartCheck = isNCNameStartChar;
				this.nameCheck = isNCNameChar;
				this.isName = isNCName;
				this.processAttribs = this.processAttribsNS;
				this.pushAttrib = this.pushAttribNS;
				this.ns = Object.assign({ __proto__: null }, rootNS);
				const additional = this.opt.additionalNamespaces;
				if (additional != null) {
					nsMappingCheck(this, additional);
					Object.assign(this.ns, additional);
				}
			} else {
				this.nameStartCheck = isNameStartChar;
				this.nameCheck = isNameChar;
				this.isName = isName;
				this.processAttribs = this.processAttribsPlain;
				this.pushAttrib = this.pushAttribPlain;
			}
			this.stateTable = [
				this.sBegin,
				this.sBeginWhitespace,
				this.sDoctype,
				this.sDoctypeQuote,
				this.sDTD,
				this.sDTDQuoted,
				this.sDTDOpenWaka,
				this.sDTDOpenWakaBang,
				this.sDTDComment,
				this.sDTDCommentEnding,
				this.sDTDCommentEnded,
				this.sDTDPI,
				this.sDTDPIEnding,
				this.sText,
				this.sEntity,
				this.sOpenWaka,
				this.sOpenWakaBang,
				this.sComment,
				this.sCommentEnding,
				this.sCommentEnded,
				this.sCData,
				this.sCDataEnding,
				this.sCDataEnding2,
				this.sPIFirstChar,
				this.sPIRest,
				this.sPIBody,
				this.sPIEnding,
				this.sXMLDeclNameStart,
				this.sXMLDeclName,
				this.sXMLDeclEq,
				this.sXMLDeclValueStart,
				this.sXMLDeclValue,
				this.sXMLDeclSeparator,
				this.sXMLDeclEnding,
				this.sOpenTag,
				this.sOpenTagSlash,
				this.sAttrib,
				this.sAttribName,
				this.sAttribNameSawWhite,
				this.sAttribValue,
				this.sAttribValueQuoted,
				this.sAttribValueClosed,
				this.sAttribValueUnquoted,
				this.sCloseTag,
				this.sCloseTagSawWhite
			];
			this._init();
		}
		get closed() {
			return this._closed;
		}
		_init() {
			var _a;
			this.openWakaBang = "";
			this.text = "";
			this.name = "";
			this.piTarget = "";
			this.entity = "";
			this.q = null;
			this.tags = [];
			this.tag = null;
			this.topNS = null;
			this.chunk = "";
			this.chunkPosition = 0;
			this.i = 0;
			this.prevI = 0;
			this.carriedFromPrevious = void 0;
			this.forbiddenState = FORBIDDEN_START;
			this.attribList = [];
			const { fragmentOpt } = this;
			this.state = fragmentOpt ? S_TEXT : S_BEGIN;
			this.reportedTextBeforeRoot = this.reportedTextAfterRoot = this.closedRoot = this.sawRoot = fragmentOpt;
			this.xmlDeclPossible = !fragmentOpt;
			this.xmlDeclExpects = ["version"];
			this.entityReturnState = void 0;
			let { defaultXMLVersion } = this.opt;
			if (defaultXMLVersion === void 0) {
				if (this.opt.forceXMLVersion === true) throw new Error("forceXMLVersion set but defaultXMLVersion is not set");
				defaultXMLVersion = "1.0";
			}
			this.setXMLVersion(defaultXMLVersion);
			this.positionAtNewLine = 0;
			this.doctype = false;
			this._closed = false;
			this.xmlDecl = {
				version: void 0,
				encoding: void 0,
				standalone: void 0
			};
			this.line = 1;
			this.column = 0;
			this.ENTITIES = Object.create(XML_ENTITIES);
			(_a = this.readyHandler) === null || _a === void 0 || _a.call(this);
		}
		get position() {
			return this.chunkPosition + this.i;
		}
		get columnIndex() {
			return this.position - this.positionAtNewLine;
		}
		on(name, handler) {
			this[EVENT_NAME_TO_HANDLER_NAME[name]] = handler;
		}
		off(name) {
			this[EVENT_NAME_TO_HANDLER_NAME[name]] = void 0;
		}
		makeError(message) {
			var _a;
			let msg = (_a = this.fileName) !== null && _a !== void 0 ? _a : "";
			if (this.trackPosition) {
				if (msg.length > 0) msg += ":";
				msg += `${this.line}:${this.column}`;
			}
			if (msg.length > 0) msg += ": ";
			return new Error(msg + message);
		}
		fail(message) {
			const err = this.makeError(message);
			const handler = this.errorHandler;
			if (handler === void 0) throw err;
			else handler(err);
			return this;
		}
		write(chunk) {
			if (this.closed) return this.fail("cannot write after close; assign an onready handler.");
			let end = false;
			if (chunk === null) {
				end = true;
				chunk = "";
			} else if (typeof chunk === "object") chunk = chunk.toString();
			if (this.carriedFromPrevious !== void 0) {
				chunk = `${this.carriedFromPrevious}${chunk}`;
				this.carriedFromPrevious = void 0;
			}
			let limit = chunk.length;
			const lastCode = chunk.charCodeAt(limit - 1);
			if (!end && (lastCode === CR || lastCode >= 55296 && lastCode <= 56319)) {
				this.carriedFromPrevious = chunk[limit - 1];
				limit--;
				chunk = chunk.slice(0, limit);
			}
			const { stateTable } = this;
			this.chunk = chunk;
			this.i = 0;
			while (this.i < limit) stateTable[this.state].call(this);
			this.chunkPosition += limit;
			return end ? this.end() : this;
		}
		close() {
			return this.write(null);
		}
		getCode10() {
			const { chunk, i } = this;
			this.prevI = i;
			this.i = i + 1;
			if (i >= chunk.length) return EOC;
			const code = chunk.charCodeAt(i);
			this.column++;
			if (code < 55296) {
				if (code >= SPACE || code === TAB) return code;
				switch (code) {
					case NL:
						this.line++;
						this.column = 0;
						this.positionAtNewLine = this.position;
						return NL;
					case CR:
						if (chunk.charCodeAt(i + 1) === NL) this.i = i + 2;
						this.line++;
						this.column = 0;
						this.positionAtNewLine = this.position;
						return NL_LIKE;
					default:
						this.fail("disallowed character.");
						return code;
				}
			}
			if (code > 56319) {
				if (!(code >= 57344 && code <= 65533)) this.fail("disallowed character.");
				return code;
			}
			const final = 65536 + (code - 55296) * 1024 + (chunk.charCodeAt(i + 1) - 56320);
			this.i = i + 2;
			if (final > 1114111) this.fail("disallowed character.");
			return final;
		}
		getCode11() {
			const { chunk, i } = this;
			this.prevI = i;
			this.i = i + 1;
			if (i >= chunk.length) return EOC;
			const code = chunk.charCodeAt(i);
			this.column++;
			if (code < 55296) {
				if (code > 31 && code < 127 || code > 159 && code !== LS || code === TAB) return code;
				switch (code) {
					case NL:
						this.line++;
						this.column = 0;
						this.positionAtNewLine = this.position;
						return NL;
					case CR: {
						const next = chunk.charCodeAt(i + 1);
						if (next === NL || next === NEL) this.i = i + 2;
					}
					case NEL:
					case LS:
						this.line++;
						this.column = 0;
						this.positionAtNewLine = this.position;
						return NL_LIKE;
					default:
						this.fail("disallowed character.");
						return code;
				}
			}
			if (code > 56319) {
				if (!(code >= 57344 && code <= 65533)) this.fail("disallowed character.");
				return code;
			}
			const final = 65536 + (code - 55296) * 1024 + (chunk.charCodeAt(i + 1) - 56320);
			this.i = i + 2;
			if (final > 1114111) this.fail("disallowed character.");
			return final;
		}
		getCodeNorm() {
			const c = this.getCode();
			return c === NL_LIKE ? NL : c;
		}
		unget() {
			this.i = this.prevI;
			this.column--;
		}
		captureTo(chars) {
			let { i: start } = this;
			const { chunk } = this;
			while (true) {
				const c = this.getCode();
				const isNLLike = c === NL_LIKE;
				const final = isNLLike ? NL : c;
				if (final === EOC || chars.includes(final)) {
					this.text += chunk.slice(start, this.prevI);
					return final;
				}
				if (isNLLike) {
					this.text += `${chunk.slice(start, this.prevI)}\n`;
					start = this.i;
				}
			}
		}
		captureToChar(char) {
			let { i: start } = this;
			const { chunk } = this;
			while (true) {
				let c = this.getCode();
				switch (c) {
					case NL_LIKE:
						this.text += `${chunk.slice(start, this.prevI)}\n`;
						start = this.i;
						c = NL;
						break;
					case EOC:
						this.text += chunk.slice(start);
						return false;
				}
				if (c === char) {
					this.text += chunk.slice(start, this.prevI);
					return true;
				}
			}
		}
		captureNameChars() {
			const { chunk, i: start } = this;
			while (true) {
				const c = this.getCode();
				if (c === EOC) {
					this.name += chunk.slice(start);
					return EOC;
				}
				if (!isNameChar(c)) {
					this.name += chunk.slice(start, this.prevI);
					return c === NL_LIKE ? NL : c;
				}
			}
		}
		skipSpaces() {
			while (true) {
				const c = this.getCodeNorm();
				if (c === EOC || !isS(c)) return c;
			}
		}
		setXMLVersion(version) {
			this.currentXMLVersion = version;
			if (version === "1.0") {
				this.isChar = isChar10;
				this.getCode = this.getCode10;
			} else {
				this.isChar = isChar11;
				this.getCode = this.getCode11;
			}
		}
		sBegin() {
			if (this.chunk.charCodeAt(0) === 65279) {
				this.i++;
				this.column++;
			}
			this.state = S_BEGIN_WHITESPACE;
		}
		sBeginWhitespace() {
			const iBefore = this.i;
			const c = this.skipSpaces();
			if (this.prevI !== iBefore) this.xmlDeclPossible = false;
			switch (c) {
				case LESS:
					this.state = S_OPEN_WAKA;
					if (this.text.length !== 0) throw new Error("no-empty text at start");
					break;
				case EOC: break;
				default:
					this.unget();
					this.state = S_TEXT;
					this.xmlDeclPossible = false;
			}
		}
		sDoctype() {
			var _a;
			const c = this.captureTo(DOCTYPE_TERMINATOR);
			switch (c) {
				case GREATER:
					(_a = this.doctypeHandler) === null || _a === void 0 || _a.call(this, this.text);
					this.text = "";
					this.state = S_TEXT;
					this.doctype = true;
					break;
				case EOC: break;
				default:
					this.text += String.fromCodePoint(c);
					if (c === OPEN_BRACKET) this.state = S_DTD;
					else if (isQuote(c)) {
						this.state = S_DOCTYPE_QUOTE;
						this.q = c;
					}
			}
		}
		sDoctypeQuote() {
			const q = this.q;
			if (this.captureToChar(q)) {
				this.text += String.fromCodePoint(q);
				this.q = null;
				this.state = S_DOCTYPE;
			}
		}
		sDTD() {
			const c = this.captureTo(DTD_TERMINATOR);
			if (c === EOC) return;
			this.text += String.fromCodePoint(c);
			if (c === CLOSE_BRACKET) this.state = S_DOCTYPE;
			else if (c === LESS) this.state = S_DTD_OPEN_WAKA;
			else if (isQuote(c)) {
				this.state = S_DTD_QUOTED;
				this.q = c;
			}
		}
		sDTDQuoted() {
			const q = this.q;
			if (this.captureToChar(q)) {
				this.text += String.fromCodePoint(q);
				this.state = S_DTD;
				this.q = null;
			}
		}
		sDTDOpenWaka() {
			const c = this.getCodeNorm();
			this.text += String.fromCodePoint(c);
			switch (c) {
				case BANG:
					this.state = S_DTD_OPEN_WAKA_BANG;
					this.openWakaBang = "";
					break;
				case QUESTION:
					this.state = S_DTD_PI;
					break;
				default: this.state = S_DTD;
			}
		}
		sDTDOpenWakaBang() {
			const char = String.fromCodePoint(this.getCodeNorm());
			const owb = this.openWakaBang += char;
			this.text += char;
			if (owb !== "-") {
				this.state = owb === "--" ? S_DTD_COMMENT : S_DTD;
				this.openWakaBang = "";
			}
		}
		sDTDComment() {
			if (this.captureToChar(MINUS)) {
				this.text += "-";
				this.state = S_DTD_COMMENT_ENDING;
			}
		}
		sDTDCommentEnding() {
			const c = this.getCodeNorm();
			this.text += String.fromCodePoint(c);
			this.state = c === MINUS ? S_DTD_COMMENT_ENDED : S_DTD_COMMENT;
		}
		sDTDCommentEnded() {
			const c = this.getCodeNorm();
			this.text += String.fromCodePoint(c);
			if (c === GREATER) this.state = S_DTD;
			else {
				this.fail("malformed comment.");
				this.state = S_DTD_COMMENT;
			}
		}
		sDTDPI() {
			if (this.captureToChar(QUESTION)) {
				this.text += "?";
				this.state = S_DTD_PI_ENDING;
			}
		}
		sDTDPIEnding() {
			const c = this.getCodeNorm();
			this.text += String.fromCodePoint(c);
			if (c === GREATER) this.state = S_DTD;
		}
		sText() {
			if (this.tags.length !== 0) this.handleTextInRoot();
			else this.handleTextOutsideRoot();
		}
		sEntity() {
			let { i: start } = this;
			const { chunk } = this;
			loop: while (true) switch (this.getCode()) {
				case NL_LIKE:
					this.entity += `${chunk.slice(start, this.prevI)}\n`;
					start = this.i;
					break;
				case SEMICOLON: {
					const { entityReturnState } = this;
					const entity = this.entity + chunk.slice(start, this.prevI);
					this.state = entityReturnState;
					let parsed;
					if (entity === "") {
						this.fail("empty entity name.");
						parsed = "&;";
					} else {
						parsed = this.parseEntity(entity);
						this.entity = "";
					}
					if (entityReturnState !== S_TEXT || this.textHandler !== void 0) this.text += parsed;
					break loop;
				}
				case EOC:
					this.entity += chunk.slice(start);
					break loop;
			}
		}
		sOpenWaka() {
			const c = this.getCode();
			if (isNameStartChar(c)) {
				this.state = S_OPEN_TAG;
				this.unget();
				this.xmlDeclPossible = false;
			} else switch (c) {
				case FORWARD_SLASH:
					this.state = S_CLOSE_TAG;
					this.xmlDeclPossible = false;
					break;
				case BANG:
					this.state = S_OPEN_WAKA_BANG;
					this.openWakaBang = "";
					this.xmlDeclPossible = false;
					break;
				case QUESTION:
					this.state = S_PI_FIRST_CHAR;
					break;
				default:
					this.fail("disallowed character in tag name");
					this.state = S_TEXT;
					this.xmlDeclPossible = false;
			}
		}
		sOpenWakaBang() {
			this.openWakaBang += String.fromCodePoint(this.getCodeNorm());
			switch (this.openWakaBang) {
				case "[CDATA[":
					if (!this.sawRoot && !this.reportedTextBeforeRoot) {
						this.fail("text data outside of root node.");
						this.reportedTextBeforeRoot = true;
					}
					if (this.closedRoot && !this.reportedTextAfterRoot) {
						this.fail("text data outside of root node.");
						this.reportedTextAfterRoot = true;
					}
					this.state = S_CDATA;
					this.openWakaBang = "";
					break;
				case "--":
					this.state = S_COMMENT;
					this.openWakaBang = "";
					break;
				case "DOCTYPE":
					this.state = S_DOCTYPE;
					if (this.doctype || this.sawRoot) this.fail("inappropriately located doctype declaration.");
					this.openWakaBang = "";
					break;
				default: if (this.openWakaBang.length >= 7) this.fail("incorrect syntax.");
			}
		}
		sComment() {
			if (this.captureToChar(MINUS)) this.state = S_COMMENT_ENDING;
		}
		sCommentEnding() {
			var _a;
			const c = this.getCodeNorm();
			if (c === MINUS) {
				this.state = S_COMMENT_ENDED;
				(_a = this.commentHandler) === null || _a === void 0 || _a.call(this, this.text);
				this.text = "";
			} else {
				this.text += `-${String.fromCodePoint(c)}`;
				this.state = S_COMMENT;
			}
		}
		sCommentEnded() {
			const c = this.getCodeNorm();
			if (c !== GREATER) {
				this.fail("malformed comment.");
				this.text += `--${String.fromCodePoint(c)}`;
				this.state = S_COMMENT;
			} else this.state = S_TEXT;
		}
		sCData() {
			if (this.captureToChar(CLOSE_BRACKET)) this.state = S_CDATA_ENDING;
		}
		sCDataEnding() {
			const c = this.getCodeNorm();
			if (c === CLOSE_BRACKET) this.state = S_CDATA_ENDING_2;
			else {
				this.text += `]${String.fromCodePoint(c)}`;
				this.state = S_CDATA;
			}
		}
		sCDataEnding2() {
			var _a;
			const c = this.getCodeNorm();
			switch (c) {
				case GREATER:
					(_a = this.cdataHandler) === null || _a === void 0 || _a.call(this, this.text);
					this.text = "";
					this.state = S_TEXT;
					break;
				case CLOSE_BRACKET:
					this.text += "]";
					break;
				default:
					this.text += `]]${String.fromCodePoint(c)}`;
					this.state = S_CDATA;
			}
		}
		sPIFirstChar() {
			const c = this.getCodeNorm();
			if (this.nameStartCheck(c)) {
				this.piTarget += String.fromCodePoint(c);
				this.state = S_PI_REST;
			} else if (c === QUESTION || isS(c)) {
				this.fail("processing instruction without a target.");
				this.state = c === QUESTION ? S_PI_ENDING : S_PI_BODY;
			} else {
				this.fail("disallowed character in processing instruction name.");
				this.piTarget += String.fromCodePoint(c);
				this.state = S_PI_REST;
			}
		}
		sPIRest() {
			const { chunk, i: start } = this;
			while (true) {
				const c = this.getCodeNorm();
				if (c === EOC) {
					this.piTarget += chunk.slice(start);
					return;
				}
				if (!this.nameCheck(c)) {
					this.piTarget += chunk.slice(start, this.prevI);
					const isQuestion = c === QUESTION;
					if (isQuestion || isS(c)) {
						if (this.piTarget === "xml") {
							if (!this.xmlDeclPossible) this.fail("an XML declaration must be at the start of the document.");
							this.state = isQuestion ? S_XML_DECL_ENDING : S_XML_DECL_NAME_START;
						} else this.state = isQuestion ? S_PI_ENDING : S_PI_BODY;
					} else {
						this.fail("disallowed character in processing instruction name.");
						this.piTarget += String.fromCodePoint(c);
					}
					break;
				}
			}
		}
		sPIBody() {
			if (this.text.length === 0) {
				const c = this.getCodeNorm();
				if (c === QUESTION) this.state = S_PI_ENDING;
				else if (!isS(c)) this.text = String.fromCodePoint(c);
			} else if (this.captureToChar(QUESTION)) this.state = S_PI_ENDING;
		}
		sPIEnding() {
			var _a;
			const c = this.getCodeNorm();
			if (c === GREATER) {
				const { piTarget } = this;
				if (piTarget.toLowerCase() === "xml") this.fail("the XML declaration must appear at the start of the document.");
				(_a = this.piHandler) === null || _a === void 0 || _a.call(this, {
					target: piTarget,
					body: this.text
				});
				this.piTarget = this.text = "";
				this.state = S_TEXT;
			} else if (c === QUESTION) this.text += "?";
			else {
				this.text += `?${String.fromCodePoint(c)}`;
				this.state = S_PI_BODY;
			}
			this.xmlDeclPossible = false;
		}
		sXMLDeclNameStart() {
			const c = this.skipSpaces();
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				return;
			}
			if (c !== EOC) {
				this.state = S_XML_DECL_NAME;
				this.name = String.fromCodePoint(c);
			}
		}
		sXMLDeclName() {
			const c = this.captureTo(XML_DECL_NAME_TERMINATOR);
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				this.name += this.text;
				this.text = "";
				this.fail("XML declaration is incomplete.");
				return;
			}
			if (!(isS(c) || c === EQUAL)) return;
			this.name += this.text;
			this.text = "";
			if (!this.xmlDeclExpects.includes(this.name)) switch (this.name.length) {
				case 0:
					this.fail("did not expect any more name/value pairs.");
					break;
				case 1:
					this.fail(`expected the name ${this.xmlDeclExpects[0]}.`);
					break;
				default: this.fail(`expected one of ${this.xmlDeclExpects.join(", ")}`);
			}
			this.state = c === EQUAL ? S_XML_DECL_VALUE_START : S_XML_DECL_EQ;
		}
		sXMLDeclEq() {
			const c = this.getCodeNorm();
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				this.fail("XML declaration is incomplete.");
				return;
			}
			if (isS(c)) return;
			if (c !== EQUAL) this.fail("value required.");
			this.state = S_XML_DECL_VALUE_START;
		}
		sXMLDeclValueStart() {
			const c = this.getCodeNorm();
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				this.fail("XML declaration is incomplete.");
				return;
			}
			if (isS(c)) return;
			if (!isQuote(c)) {
				this.fail("value must be quoted.");
				this.q = SPACE;
			} else this.q = c;
			this.state = S_XML_DECL_VALUE;
		}
		sXMLDeclValue() {
			const c = this.captureTo([this.q, QUESTION]);
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				this.text = "";
				this.fail("XML declaration is incomplete.");
				return;
			}
			if (c === EOC) return;
			const value = this.text;
			this.text = "";
			switch (this.name) {
				case "version": {
					this.xmlDeclExpects = ["encoding", "standalone"];
					const version = value;
					this.xmlDecl.version = version;
					if (!/^1\.[0-9]+$/.test(version)) this.fail("version number must match /^1\\.[0-9]+$/.");
					else if (!this.opt.forceXMLVersion) this.setXMLVersion(version);
					break;
				}
				case "encoding":
					if (!/^[A-Za-z][A-Za-z0-9._-]*$/.test(value)) this.fail("encoding value must match /^[A-Za-z0-9][A-Za-z0-9._-]*$/.");
					this.xmlDeclExpects = ["standalone"];
					this.xmlDecl.encoding = value;
					break;
				case "standalone":
					if (value !== "yes" && value !== "no") this.fail("standalone value must match \"yes\" or \"no\".");
					this.xmlDeclExpects = [];
					this.xmlDecl.standalone = value;
			}
			this.name = "";
			this.state = S_XML_DECL_SEPARATOR;
		}
		sXMLDeclSeparator() {
			const c = this.getCodeNorm();
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				return;
			}
			if (!isS(c)) {
				this.fail("whitespace required.");
				this.unget();
			}
			this.state = S_XML_DECL_NAME_START;
		}
		sXMLDeclEnding() {
			var _a;
			if (this.getCodeNorm() === GREATER) {
				if (this.piTarget !== "xml") this.fail("processing instructions are not allowed before root.");
				else if (this.name !== "version" && this.xmlDeclExpects.includes("version")) this.fail("XML declaration must contain a version.");
				(_a = this.xmldeclHandler) === null || _a === void 0 || _a.call(this, this.xmlDecl);
				this.name = "";
				this.piTarget = this.text = "";
				this.state = S_TEXT;
			} else this.fail("The character ? is disallowed anywhere in XML declarations.");
			this.xmlDeclPossible = false;
		}
		sOpenTag() {
			var _a;
			const c = this.captureNameChars();
			if (c === EOC) return;
			const tag = this.tag = {
				name: this.name,
				attributes: Object.create(null)
			};
			this.name = "";
			if (this.xmlnsOpt) this.topNS = tag.ns = Object.create(null);
			(_a = this.openTagStartHandler) === null || _a === void 0 || _a.call(this, tag);
			this.sawRoot = true;
			if (!this.fragmentOpt && this.closedRoot) this.fail("documents may contain only one root.");
			switch (c) {
				case GREATER:
					this.openTag();
					break;
				case FORWARD_SLASH:
					this.state = S_OPEN_TAG_SLASH;
					break;
				default:
					if (!isS(c)) this.fail("disallowed character in tag name.");
					this.state = S_ATTRIB;
			}
		}
		sOpenTagSlash() {
			if (this.getCode() === GREATER) this.openSelfClosingTag();
			else {
				this.fail("forward-slash in opening tag not followed by >.");
				this.state = S_ATTRIB;
			}
		}
		sAttrib() {
			const c = this.skipSpaces();
			if (c === EOC) return;
			if (isNameStartChar(c)) {
				this.unget();
				this.state = S_ATTRIB_NAME;
			} else if (c === GREATER) this.openTag();
			else if (c === FORWARD_SLASH) this.state = S_OPEN_TAG_SLASH;
			else this.fail("disallowed character in attribute name.");
		}
		sAttribName() {
			const c = this.captureNameChars();
			if (c === EQUAL) this.state = S_ATTRIB_VALUE;
			else if (isS(c)) this.state = S_ATTRIB_NAME_SAW_WHITE;
			else if (c === GREATER) {
				this.fail("attribute without value.");
				this.pushAttrib(this.name, this.name);
				this.name = this.text = "";
				this.openTag();
			} else if (c !== EOC) this.fail("disallowed character in attribute name.");
		}
		sAttribNameSawWhite() {
			const c = this.skipSpaces();
			switch (c) {
				case EOC: return;
				case EQUAL:
					this.state = S_ATTRIB_VALUE;
					break;
				default:
					this.fail("attribute without value.");
					this.text = "";
					this.name = "";
					if (c === GREATER) this.openTag();
					else if (isNameStartChar(c)) {
						this.unget();
						this.state = S_ATTRIB_NAME;
					} else {
						this.fail("disallowed character in attribute name.");
						this.state = S_ATTRIB;
					}
			}
		}
		sAttribValue() {
			const c = this.getCodeNorm();
			if (isQuote(c)) {
				this.q = c;
				this.state = S_ATTRIB_VALUE_QUOTED;
			} else if (!isS(c)) {
				this.fail("unquoted attribute value.");
				this.state = S_ATTRIB_VALUE_UNQUOTED;
				this.unget();
			}
		}
		sAttribValueQuoted() {
			const { q, chunk } = this;
			let { i: start } = this;
			while (true) switch (this.getCode()) {
				case q:
					this.pushAttrib(this.name, this.text + chunk.slice(start, this.prevI));
					this.name = this.text = "";
					this.q = null;
					this.state = S_ATTRIB_VALUE_CLOSED;
					return;
				case AMP:
					this.text += chunk.slice(start, this.prevI);
					this.state = S_ENTITY;
					this.entityReturnState = S_ATTRIB_VALUE_QUOTED;
					return;
				case NL:
				case NL_LIKE:
				case TAB:
					this.text += `${chunk.slice(start, this.prevI)} `;
					start = this.i;
					break;
				case LESS:
					this.text += chunk.slice(start, this.prevI);
					this.fail("disallowed character.");
					return;
				case EOC:
					this.text += chunk.slice(start);
					return;
			}
		}
		sAttribValueClosed() {
			const c = this.getCodeNorm();
			if (isS(c)) this.state = S_ATTRIB;
			else if (c === GREATER) this.openTag();
			else if (c === FORWARD_SLASH) this.state = S_OPEN_TAG_SLASH;
			else if (isNameStartChar(c)) {
				this.fail("no whitespace between attributes.");
				this.unget();
				this.state = S_ATTRIB_NAME;
			} else this.fail("disallowed character in attribute name.");
		}
		sAttribValueUnquoted() {
			const c = this.captureTo(ATTRIB_VALUE_UNQUOTED_TERMINATOR);
			switch (c) {
				case AMP:
					this.state = S_ENTITY;
					this.entityReturnState = S_ATTRIB_VALUE_UNQUOTED;
					break;
				case LESS:
					this.fail("disallowed character.");
					break;
				case EOC: break;
				default:
					if (this.text.includes("]]>")) this.fail("the string \"]]>\" is disallowed in char data.");
					this.pushAttrib(this.name, this.text);
					this.name = this.text = "";
					if (c === GREATER) this.openTag();
					else this.state = S_ATTRIB;
			}
		}
		sCloseTag() {
			const c = this.captureNameChars();
			if (c === GREATER) this.closeTag();
			else if (isS(c)) this.state = S_CLOSE_TAG_SAW_WHITE;
			else if (c !== EOC) this.fail("disallowed character in closing tag.");
		}
		sCloseTagSawWhite() {
			switch (this.skipSpaces()) {
				case GREATER:
					this.closeTag();
					break;
				case EOC: break;
				default: this.fail("disallowed character in closing tag.");
			}
		}
		handleTextInRoot() {
			let { i: start, forbiddenState } = this;
			const { chunk, textHandler: handler } = this;
			scanLoop: while (true) switch (this.getCode()) {
				case LESS:
					this.state = S_OPEN_WAKA;
					if (handler !== void 0) {
						const { text } = this;
						const slice = chunk.slice(start, this.prevI);
						if (text.length !== 0) {
							handler(text + slice);
							this.text = "";
						} else if (slice.length !== 0) handler(slice);
					}
					forbiddenState = FORBIDDEN_START;
					break scanLoop;
				case AMP:
					this.state = S_ENTITY;
					this.entityReturnState = S_TEXT;
					if (handler !== void 0) this.text += chunk.slice(start, this.prevI);
					forbiddenState = FORBIDDEN_START;
					break scanLoop;
				case CLOSE_BRACKET:
					switch (forbiddenState) {
						case FORBIDDEN_START:
							forbiddenState = FORBIDDEN_BRACKET;
							break;
						case FORBIDDEN_BRACKET:
							forbiddenState = FORBIDDEN_BRACKET_BRACKET;
							break;
						case FORBIDDEN_BRACKET_BRACKET: break;
						default: throw new Error("impossible state");
					}
					break;
				case GREATER:
					if (forbiddenState === FORBIDDEN_BRACKET_BRACKET) this.fail("the string \"]]>\" is disallowed in char data.");
					forbiddenState = FORBIDDEN_START;
					break;
				case NL_LIKE:
					if (handler !== void 0) this.text += `${chunk.slice(start, this.prevI)}\n`;
					start = this.i;
					forbiddenState = FORBIDDEN_START;
					break;
				case EOC:
					if (handler !== void 0) this.text += chunk.slice(start);
					break scanLoop;
				default: forbiddenState = FORBIDDEN_START;
			}
			this.forbiddenState = forbiddenState;
		}
		handleTextOutsideRoot() {
			let { i: start } = this;
			const { chunk, textHandler: handler } = this;
			let nonSpace = false;
			outRootLoop: while (true) {
				const code = this.getCode();
				switch (code) {
					case LESS:
						this.state = S_OPEN_WAKA;
						if (handler !== void 0) {
							const { text } = this;
							const slice = chunk.slice(start, this.prevI);
							if (text.length !== 0) {
								handler(text + slice);
								this.text = "";
							} else if (slice.length !== 0) handler(slice);
						}
						break outRootLoop;
					case AMP:
						this.state = S_ENTITY;
						this.entityReturnState = S_TEXT;
						if (handler !== void 0) this.text += chunk.slice(start, this.prevI);
						nonSpace = true;
						break outRootLoop;
					case NL_LIKE:
						if (handler !== void 0) this.text += `${chunk.slice(start, this.prevI)}\n`;
						start = this.i;
						break;
					case EOC:
						if (handler !== void 0) this.text += chunk.slice(start);
						break outRootLoop;
					default: if (!isS(code)) nonSpace = true;
				}
			}
			if (!nonSpace) return;
			if (!this.sawRoot && !this.reportedTextBeforeRoot) {
				this.fail("text data outside of root node.");
				this.reportedTextBeforeRoot = true;
			}
			if (this.closedRoot && !this.reportedTextAfterRoot) {
				this.fail("text data outside of root node.");
				this.reportedTextAfterRoot = true;
			}
		}
		pushAttribNS(name, value) {
			var _a;
			const { prefix, local } = this.qname(name);
			const attr = {
				name,
				prefix,
				local,
				value
			};
			this.attribList.push(attr);
			(_a = this.attributeHandler) === null || _a === void 0 || _a.call(this, attr);
			if (prefix === "xmlns") {
				const trimmed = value.trim();
				if (this.currentXMLVersion === "1.0" && trimmed === "") this.fail("invalid attempt to undefine prefix in XML 1.0");
				this.topNS[local] = trimmed;
				nsPairCheck(this, local, trimmed);
			} else if (name === "xmlns") {
				const trimmed = value.trim();
				this.topNS[""] = trimmed;
				nsPairCheck(this, "", trimmed);
			}
		}
		pushAttribPlain(name, value) {
			var _a;
			const attr = {
				name,
				value
			};
			this.attribList.push(attr);
			(_a = this.attributeHandler) === null || _a === void 0 || _a.call(this, attr);
		}
		end() {
			var _a, _b;
			if (!this.sawRoot) this.fail("document must contain a root element.");
			const { tags } = this;
			while (tags.length > 0) {
				const tag = tags.pop();
				this.fail(`unclosed tag: ${tag.name}`);
			}
			if (this.state !== S_BEGIN && this.state !== S_TEXT) this.fail("unexpected end.");
			const { text } = this;
			if (text.length !== 0) {
				(_a = this.textHandler) === null || _a === void 0 || _a.call(this, text);
				this.text = "";
			}
			this._closed = true;
			(_b = this.endHandler) === null || _b === void 0 || _b.call(this);
			this._init();
			return this;
		}
		resolve(prefix) {
			var _a, _b;
			let uri = this.topNS[prefix];
			if (uri !== void 0) return uri;
			const { tags } = this;
			for (let index = tags.length - 1; index >= 0; index--) {
				uri = tags[index].ns[prefix];
				if (uri !== void 0) return uri;
			}
			uri = this.ns[prefix];
			if (uri !== void 0) return uri;
			return (_b = (_a = this.opt).resolvePrefix) === null || _b === void 0 ? void 0 : _b.call(_a, prefix);
		}
		qname(name) {
			const colon = name.indexOf(":");
			if (colon === -1) return {
				prefix: "",
				local: name
			};
			const local = name.slice(colon + 1);
			const prefix = name.slice(0, colon);
			if (prefix === "" || local === "" || local.includes(":")) this.fail(`malformed name: ${name}.`);
			return {
				prefix,
				local
			};
		}
		processAttribsNS() {
			var _a;
			const { attribList } = this;
			const tag = this.tag;
			{
				const { prefix, local } = this.qname(tag.name);
				tag.prefix = prefix;
				tag.local = local;
				const uri = tag.uri = (_a = this.resolve(prefix)) !== null && _a !== void 0 ? _a : "";
				if (prefix !== "") {
					if (prefix === "xmlns") this.fail("tags may not have \"xmlns\" as prefix.");
					if (uri === "") {
						this.fail(`unbound namespace prefix: ${JSON.stringify(prefix)}.`);
						tag.uri = prefix;
					}
				}
			}
			if (attribList.length === 0) return;
			const { attributes } = tag;
			const seen = new Set();
			for (const attr of attribList) {
				const { name, prefix, local } = attr;
				let uri;
				let eqname;
				if (prefix === "") {
					uri = name === "xmlns" ? XMLNS_NAMESPACE : "";
					eqname = name;
				} else {
					uri = this.resolve(prefix);
					if (uri === void 0) {
						this.fail(`unbound namespace prefix: ${JSON.stringify(prefix)}.`);
						uri = prefix;
					}
					eqname = `{${uri}}${local}`;
				}
				if (seen.has(eqname)) this.fail(`duplicate attribute: ${eqname}.`);
				seen.add(eqname);
				attr.uri = uri;
				attributes[name] = attr;
			}
			this.attribList = [];
		}
		processAttribsPlain() {
			const { attribList } = this;
			const attributes = this.tag.attributes;
			for (const { name, value } of attribList) {
				if (attributes[name] !== void 0) this.fail(`duplicate attribute: ${name}.`);
				attributes[name] = value;
			}
			this.attribList = [];
		}
		openTag() {
			var _a;
			this.processAttribs();
			const { tags } = this;
			const tag = this.tag;
			tag.isSelfClosing = false;
			(_a = this.openTagHandler) === null || _a === void 0 || _a.call(this, tag);
			tags.push(tag);
			this.state = S_TEXT;
			this.name = "";
		}
		openSelfClosingTag() {
			var _a, _b, _c;
			this.processAttribs();
			const { tags } = this;
			const tag = this.tag;
			tag.isSelfClosing = true;
			(_a = this.openTagHandler) === null || _a === void 0 || _a.call(this, tag);
			(_b = this.closeTagHandler) === null || _b === void 0 || _b.call(this, tag);
			if ((this.tag = (_c = tags[tags.length - 1]) !== null && _c !== void 0 ? _c : null) === null) this.closedRoot = true;
			this.state = S_TEXT;
			this.name = "";
		}
		closeTag() {
			const { tags, name } = this;
			this.state = S_TEXT;
			this.name = "";
			if (name === "") {
				this.fail("weird empty close tag.");
				this.text += "</>";
				return;
			}
			const handler = this.closeTagHandler;
			let l = tags.length;
			while (l-- > 0) {
				const tag = this.tag = tags.pop();
				this.topNS = tag.ns;
				handler === null || handler === void 0 || handler(tag);
				if (tag.name === name) break;
				this.fail("unexpected close tag.");
			}
			if (l === 0) this.closedRoot = true;
			else if (l < 0) {
				this.fail(`unmatched closing tag: ${name}.`);
				this.text += `</${name}>`;
			}
		}
		parseEntity(entity) {
			if (entity[0] !== "#") {
				const defined = this.ENTITIES[entity];
				if (defined !== void 0) return defined;
				this.fail(this.isName(entity) ? "undefined entity." : "disallowed character in entity name.");
				return `&${entity};`;
			}
			let num = NaN;
			if (entity[1] === "x" && /^#x[0-9a-f]+$/i.test(entity)) num = parseInt(entity.slice(2), 16);
			else if (/^#[0-9]+$/.test(entity)) num = parseInt(entity.slice(1), 10);
			if (!this.isChar(num)) {
				this.fail("malformed character entity.");
				return `&${entity};`;
			}
			return String.fromCodePoint(num);
		}
	};
	exports.SaxesParser = SaxesParser;
}))();
const MAX_POM_CHARACTERS = 8 * 2 ** 20;
const LABELS = new Set("name description url inceptionYear organization licenses developers contributors mailingLists scm issueManagement ciManagement distributionManagement".split(" "));
function parsePom(text) {
	if (text.length > MAX_POM_CHARACTERS) return `is larger than ${MAX_POM_CHARACTERS / 2 ** 20} MiB`;
	const document = {
		name: "",
		attributes: {},
		text: "",
		children: []
	};
	const open = [document];
	const parser = new import_saxes.SaxesParser();
	const addText = (content) => {
		const current = open.at(-1);
		if (current) current.text += content.trim();
	};
	parser.on("opentag", ({ name, attributes }) => {
		const element = {
			name,
			attributes,
			text: "",
			children: []
		};
		open.at(-1)?.children.push(element);
		if (open.push(element) > 200) throw new RangeError(`nests more than 200 deep`);
	});
	parser.on("doctype", (doctype) => {
		if (doctype.includes("<!ENTITY")) throw new RangeError("declares XML entities, which are not expanded");
	});
	parser.on("closetag", () => void open.pop());
	parser.on("text", addText);
	parser.on("cdata", addText);
	try {
		parser.write(text.trimStart().replace(/&(?!(?:amp|lt|gt|quot|apos);)(\w{1,32};)/g, "&amp;$1")).close();
	} catch (error) {
		return error instanceof RangeError ? error.message : `is not well-formed XML, at line ${parser.line}`;
	}
	return document.children.find(({ name }) => name === "project") ?? "holds no project";
}
function select(element, ...names) {
	return names.reduce((found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)), [element]);
}
function textAt(element, ...names) {
	return select(element, ...names)[0]?.text;
}
function isIdleEdit(before, after, usesLabels) {
	const [old, now] = [parsePom(before), parsePom(after)];
	if (typeof old === "string" || typeof now === "string") return false;
	const essenceOf = ({ children }) => JSON.stringify(children.filter(({ name }) => (usesLabels || !LABELS.has(name)) && name !== "modules"));
	const modulesOf = (project) => select(project, "modules", "module").map(({ text }) => text);
	return essenceOf(old) === essenceOf(now) && !essenceOf(now).includes("�") && modulesOf(old).every((module) => modulesOf(now).includes(module));
}
const TOOL = String.raw`(sh )?[./]*(mvn[wd]?|gradlew?) [^;&|\n]*`;
const PLAIN_COMMAND = new RegExp(`^${TOOL}(&& ${TOOL})?$`);
const CLIMBING_PATH = /"((?:\.\/)?\.\.(?:\/[^"\n]{0,300})?)"((?:\s{0,40},\s{0,40}"[^"\n]{0,100}"){0,12})/g;
const TAKES_PATH = /\b(File|get|of|Path|resolve)\(([^()"]{0,80},\s{0,40})?$/;
function isTestFile(folder, path) {
	return /^(src\/(test|it|\w+Tests?)|test)\//.test(relativePath(folder, path));
}
var JvmLinker = class {
	facts;
	builds;
	checked;
	isLooseData;
	tree;
	places;
	clues;
	folders;
	idlePoms;
	doubts;
	constructor(facts, { both, head, before }, builds, checked, isLooseData) {
		this.facts = facts;
		this.builds = builds;
		this.checked = checked;
		this.isLooseData = isLooseData;
		this.tree = both;
		this.clues = new ClueLinker(facts, both, JAVA);
		this.places = this.clues.places;
		this.folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
		this.doubts = new Map(builds.map(({ folder, doubt }) => [folder, doubt]));
		const filters = () => both.named("pom.xml").some((path) => /<filtering>\s*true|spring-boot-starter-parent/.test(textBehind(both, path)));
		const edited = before.named("pom.xml").filter((path) => head.has(path));
		const usesLabels = edited.length > 0 && filters();
		this.idlePoms = new Set(edited.filter((path) => isIdleEdit(textBehind(before, path), textBehind(head, path), usesLabels)));
	}
	node(folder, isTests) {
		const name = folder || ".";
		if (isTests) return this.facts.group(`jvm-tests/${folder}`, `the tests of ${name}`);
		const doubt = this.doubts.get(folder);
		return this.facts.group(`jvm/${folder}`, doubt ? `the whole build in ${name} (${doubt.path} ${doubt.detail})` : `the module ${name}`);
	}
	ownerOf(path) {
		return foldersUpFrom(path).find((folder) => this.folders.has(folder));
	}
	linkSettings({ folder, settings }) {
		for (const place of unique(settings)) {
			if (nameOf(place) === "pom.xml") this.facts.understand(place);
			if (this.idlePoms.has(place)) continue;
			if (this.tree.has(place)) this.facts.depend(this.node(folder, false), {
				to: place,
				kind: "is built with",
				direct: true
			});
			else if (this.tree.isFolder(place)) this.places.depend(this.node(folder, false), place, { explains: true });
		}
	}
	linkMentions({ folder, mentions }) {
		const named = mentions.flatMap(({ text, folders }) => hasKnownStart(text) || text.includes("/") ? folders.flatMap((from) => this.places.find(from, text).map((place) => ({
			text,
			place
		}))) : []);
		const isMeant = ({ text, place }) => {
			if (this.tree.has(place)) return this.ownerOf(folderOf(place)) !== folder || !isTestFile(folder, place);
			const isOwn = this.ownerOf(place) === folder;
			return climbs(text) ? !isOwn : !isOwn && !isWithin(place, folder) && (text.includes("/") || !this.folders.has(place)) && !/^src(\/|$)/.test(text);
		};
		for (const place of unique(named.filter(isMeant).map((each) => each.place))) if (!this.idlePoms.has(place)) this.places.depend(this.node(folder, false), place, { explains: !isWithin(place, folder) });
	}
	linkNamedPaths(folder, path) {
		const bytes = this.tree.isFile(path) && this.tree.bytes(path);
		if (!bytes || !(bytes.includes("\".") || bytes.includes(0))) return;
		const text = this.tree.text(path);
		for (const { 1: first = "", 2: rest = "", index } of text.matchAll(CLIMBING_PATH)) {
			const isSure = TAKES_PATH.test(text.slice(Math.max(0, index - 140), index));
			const written = [first, ...isSure ? [...rest.matchAll(/"([^"]*)"/g)].map(([, part]) => part) : []].join("/");
			if (isSure || /\w/.test(written)) this.places.link(this.node(folder, isTestFile(folder, path)), folder, {
				text: written,
				isSure,
				explains: isSure
			});
		}
	}
	linkPrograms(folder, path, node) {
		const text = textBehind(this.tree, path);
		if (!text.includes("ProcessBuilder") && !text.includes("getRuntime")) return;
		const isTest = isTestFile(folder, path);
		if (isTest) this.facts.markTestSide(path);
		this.facts.depend(node, {
			to: path,
			kind: "includes"
		});
		for (const clue of programsStarted(text)) this.clues.link({
			path,
			node: path,
			folder,
			isTest
		}, clue);
	}
	linkFiles(folder) {
		const { facts } = this;
		const isChecked = this.checked.has(folder);
		for (const path of filesWithin(this.tree, folder, (inner) => this.folders.has(inner))) {
			const isCode = ecosystemOfSource(path) === "jvm";
			const isSource = isChecked && (relativePath(folder, path).startsWith("src/") || isCode);
			const mayBeInput = isChecked ? !isProse(path) : this.isLooseData(path, folder);
			if (path === inFolder(folder, "pom.xml") || !isSource && !mayBeInput) continue;
			const node = this.node(folder, isTestFile(folder, path));
			facts.depend(node, {
				to: path,
				kind: "includes"
			}, {
				guess: !isSource,
				passive: true
			});
			if (!isSource || !isCode) continue;
			facts.understand(path);
			facts.depend(path, {
				to: node,
				kind: "belongs to"
			});
			this.linkNamedPaths(folder, path);
			this.linkPrograms(folder, path, node);
		}
	}
	linkRootFiles({ folder, modules }) {
		const shared = this.facts.group(`jvm-root/${folder}`, `the files around the modules of ${folder || "."}`, (id) => {
			for (const to of filesWithin(this.tree, folder, (inner) => this.folders.has(inner) || inner === inFolder(folder, "src"))) if (this.isLooseData(to, folder)) this.facts.depend(id, {
				to,
				kind: "includes"
			}, {
				guess: true,
				passive: true
			});
		});
		for (const module of modules) this.facts.depend(this.node(module.folder, false), {
			to: shared,
			kind: "may read"
		});
	}
	link() {
		const modules = this.builds.flatMap((build) => build.modules);
		for (const module of modules) this.linkSettings(module);
		for (const folder of this.folders) this.linkFiles(folder);
		for (const build of this.builds) this.linkRootFiles(build);
		for (const module of modules) {
			const { folder, needs } = module;
			this.facts.depend(this.node(folder, true), {
				to: this.node(folder, false),
				kind: "tests"
			});
			this.linkMentions(module);
			const distinct = new Map(needs.map((need) => [JSON.stringify(need), need]));
			for (const { folder: needed, isForTests, withTests } of distinct.values()) {
				const owner = this.ownerOf(needed);
				if (owner !== void 0 && owner !== folder) this.facts.depend(this.node(folder, isForTests), {
					to: this.node(owner, withTests),
					kind: "needs"
				});
			}
		}
	}
};
async function collect(facts, catalog, comparison, builds, checked) {
	const { both } = comparison;
	await both.load(both.paths.filter((path) => ecosystemOfSource(path) === "jvm"));
	const linker = new JvmLinker(facts, comparison, builds, checked, looseData(facts, catalog, "jvm"));
	linker.link();
	linkChecks(facts, catalog, both, {
		ecosystem: "jvm",
		plainCommand: PLAIN_COMMAND,
		testsOf: (folder) => linker.node(folder, true)
	});
	const programs = new Map(checked.size > 0 ? [["java", [...checked].map((folder) => linker.node(folder, false))]] : []);
	await linkForeignUsers(facts, catalog, both, {
		ecosystem: "jvm",
		libraries: [],
		programs,
		launch: /\b(mvnw?|gradlew?)\b/
	});
}
function isSample(path) {
	return isFixture(path) || /(^|\/)(src\/(main|it|\w*[tT]est\w*)|node_modules)\//.test(path);
}
function wrapperFrom(tree, folder, name) {
	const path = foldersUpFrom(folder).map((above) => inFolder(above, name)).find((candidate) => tree.has(candidate));
	if (path === void 0) return void 0;
	return `${tree.entry(path)?.kind === "file" ? "sh " : ""}${relativePath(folder, path).replace(/^(?!\.\.)/, "./")}`;
}
const ROOT_FOLDER = /^(rootDir|settingsDir|rootProject)$/;
const TEMPLATE = /\$\{([^{}]{0,200})\}|\$(\w+(?:\.projectDir|\.rootDir)?)/g;
const DEEPEST = 16;
function filled(content) {
	return content.replace(TEMPLATE, (_, braced, bare) => {
		const name = braced ?? bare ?? "";
		if (/^(project\.)?(rootDir|settingsDir|rootProject\.(projectDir|rootDir))(\.\w*[pP]ath)?$/.test(name)) return "";
		return /^(project\.)?projectDir(\.\w*[pP]ath)?$/.test(name) ? "." : "";
	});
}
function fieldEnd(text, start, language, depth) {
	let at = start;
	for (let braces = 1; braces > 0;) {
		const char = text[at];
		if (char === void 0 || depth > DEEPEST) return text.length + 1;
		if (char === "{" || char === "}") braces += char === "{" ? 1 : -1;
		at = char === "\"" || char === "'" ? stringAt(text, at, language, depth + 1).end : at + 1;
	}
	return at;
}
function stringAt(text, at, language, depth = 0) {
	const mark = text.charAt(at);
	const quote = text.startsWith(mark.repeat(3), at) ? mark.repeat(3) : mark;
	const isRaw = quote !== mark && language === "kotlin";
	const hasFields = mark === "\"" && language !== "java";
	const fields = [];
	let end = at + quote.length;
	while (end < text.length && !text.startsWith(quote, end) && (quote !== mark || text[end] !== "\n")) if (hasFields && text.startsWith("${", end)) {
		const start = end + 2;
		end = fieldEnd(text, start, language, depth);
		fields.push(text.slice(start, end - 1));
	} else end += text[end] === "\\" && !isRaw ? 2 : 1;
	while (isRaw && text[end + quote.length] === mark) end++;
	const content = text.slice(at + quote.length, end);
	const isUnclosed = !text.startsWith(quote, end);
	return {
		content: filled(isRaw ? content : unescaped(content)),
		fields: fields.length > 0 && !isUnclosed ? fields : void 0,
		end: end + quote.length,
		isUnclosed
	};
}
function syntaxOf(language) {
	return {
		nestsComments: language === "kotlin",
		literalAt(text, at, previous) {
			const char = text[at];
			if (char === "\"" || char === "'") return stringAt(text, at, language);
			const isName = language === "kotlin" && char === "`";
			const isPattern = language === "groovy" && char === "/" && previous?.kind === "mark" && "~(=,:[".includes(previous.text);
			return isName || isPattern ? quotedString(text, at) : void 0;
		}
	};
}
function readScript(text, path) {
	const language = /\.(kts?|scala)$/.test(path) ? "kotlin" : path.endsWith(".java") ? "java" : "groovy";
	return new Code(text.replace(/\r\n?/g, "\n").replace(/^#!.*/, ""), syntaxOf(language));
}
function isReadable({ isBalanced, isCutShort }) {
	return isBalanced && !isCutShort;
}
function literalIn(code, [start, end]) {
	const at = code.isWord(start) && /^[:=]$/.test(code.at(start + 1)) ? start + 2 : start;
	const text = at + 1 === end ? code.stringAt(at) : void 0;
	return text?.includes("") ? void 0 : text;
}
function pathOnLine(code, start) {
	const parts = [];
	for (let index = start; index < code.tokens.length; index++) {
		if (code.lineOf(index) !== code.lineOf(start) || /^[;}]$/.test(code.at(index))) break;
		const text = code.stringAt(index);
		if (text !== void 0) parts.push(text.replace("", "."));
		else if (code.isWord(index) && !ROOT_FOLDER.test(code.at(index)) && !/^(new|as|[fF]ile|resolve|projectDir)$/.test(code.at(index))) return void 0;
	}
	const path = parts.join("/");
	return path === "" || path.includes("") ? void 0 : path;
}
const TEST_CONFIGURATION = /^test(Implementation|RuntimeOnly|CompileOnly|Compile|Runtime|AnnotationProcessor)$/;
const CONFIGURES_OTHERS = /^(subprojects|allprojects|childProjects|beforeProject|afterProject)$/;
const LONGEST_LINE = 1e3;
function configuresOthers(code, index) {
	if (!code.reads(index, "configure", "(")) return CONFIGURES_OTHERS.test(code.at(index));
	return code.at(code.after(index + 1)) === "{" && code.at(index - 1) !== ".";
}
const camelCase = (name) => name.replace(/[-_]+(.)/g, (_, letter) => letter.toUpperCase());
var GradleReferences = class {
	tree;
	projects;
	shared;
	found = new Map();
	applied = new Set();
	scripts = new Map();
	accessors;
	byPath;
	done = new Map();
	constructor(tree, projects, shared) {
		this.tree = tree;
		this.projects = projects;
		this.shared = shared;
		this.byPath = new Map(projects.map((project) => [project.path, project]));
		this.accessors = new Map(projects.map((project) => [project.path.split(":").map(camelCase).join("."), project]));
	}
	named(path, from) {
		return (path.startsWith(":") ? [path] : [`${from.path.replace(/:$/, "")}:${path}`, `:${path}`]).map((each) => this.byPath.get(each)).find(Boolean);
	}
	referenceAt(code, index, from) {
		const word = code.at(index);
		if (/^(project|findProject)$/.test(word) && code.at(index + 1) === "(" && !/^(fun|def)$/.test(code.at(index - 1))) {
			const [first] = code.items(index + 1);
			const path = first && literalIn(code, first);
			const project = path === void 0 ? void 0 : this.named(path, from);
			return first && {
				projects: project ? [project] : this.projects,
				end: code.after(index + 1)
			};
		}
		if (word === "project" && code.stringAt(index + 1) !== void 0) return {
			projects: [this.named(code.stringAt(index + 1) ?? "", from) ?? this.projects].flat(),
			end: index + 2
		};
		if (word === "projects" && code.at(index + 1) === ".") {
			let [name, end] = ["", index + 1];
			for (; code.at(end) === "." && this.accessors.has(`${name}.${code.at(end + 1)}`); end += 2) name += `.${code.at(end + 1)}`;
			const project = this.accessors.get(name);
			return project && {
				projects: [project],
				end
			};
		}
		return /^(subprojects|allprojects|childProjects)$/.test(word) && /^(rootProject|parent)$/.test(code.at(index - 2)) ? {
			projects: this.projects,
			end: index + 1
		} : void 0;
	}
	add(path, home, owners) {
		const pending = [{
			path,
			home,
			owners
		}];
		for (const application of pending) {
			const done = ensure(this.done, `${application.path}\0${home.path}`, () => new Set());
			const fresh = application.owners.filter((owner) => !done.has(owner) && done.add(owner));
			if (fresh.length === 0) continue;
			const code = ensure(this.scripts, application.path, () => readScript(textBehind(this.tree, application.path), application.path));
			this.read(code, {
				...application,
				owners: fresh
			}, pending);
		}
	}
	referencesOf(owners) {
		return owners.map((owner) => ensure(this.found, owner, () => ({
			needs: new Map(),
			strings: new Set()
		})));
	}
	read(code, application, pending) {
		const { path, home, owners } = application;
		if (!isReadable(code)) for (const { folder } of this.projects) this.note([...owners, ...this.below(home)], {
			folder,
			isForTests: false,
			withTests: true
		});
		const scopes = [{
			owners,
			end: 1e400
		}];
		const enter = (others, from) => {
			let open = from;
			const last = Math.min(code.tokens.length, from + LONGEST_LINE);
			while (open < last && code.at(open) !== "{" && code.lineOf(open) <= code.lineOf(from - 1)) open = code.after(open);
			scopes.push({
				owners: others,
				end: code.after(open)
			});
		};
		for (let index = 0; index < code.tokens.length; index++) {
			while (index >= (scopes.at(-1)?.end ?? 1e400)) scopes.pop();
			const current = scopes.at(-1)?.owners ?? owners;
			const text = code.stringAt(index);
			const reference = this.referenceAt(code, index, home);
			if (text !== void 0) {
				for (const { strings } of this.referencesOf(current)) strings.add(text);
				for (const script of this.sharedNamed(text)) {
					this.applied.add(script);
					pending.push({
						path: script,
						home,
						owners: current
					});
				}
				for (const field of code.tokens[index]?.fields ?? []) this.read(readScript(field, path), {
					...application,
					owners: current
				}, pending);
				const folder = this.ownerOfTask(text)?.folder;
				if (folder !== void 0) this.note(current, {
					folder,
					isForTests: false,
					withTests: /test/i.test(text.slice(text.lastIndexOf(":")))
				});
			} else if (reference && code.at(reference.end) === "{") {
				scopes.push({
					owners: reference.projects,
					end: code.after(reference.end)
				});
				if (code.lineOf(index - 1) === code.lineOf(index)) this.need(current, code, index, reference);
			} else if (reference) {
				this.need(current, code, index, reference);
				if (code.reads(reference.end, ".", "dependencies")) enter(reference.projects, reference.end);
			} else if (configuresOthers(code, index)) {
				if (code.at(index + 1) !== "{" && code.at(index) !== "configure") this.need(current, code, index, {
					projects: this.below(home),
					end: index
				});
				enter(this.projects, index + 1);
			}
		}
	}
	below({ path }) {
		return this.projects.filter((project) => project.path.startsWith(path.replace(/:?$/, ":")));
	}
	need(owners, code, index, { projects, end }) {
		const isForTests = [
			1,
			2,
			4
		].map((distance) => index - distance).filter((at) => code.lineOf(at) === code.lineOf(index)).some((at) => TEST_CONFIGURATION.test(code.at(at)));
		const withTests = code.at(end) === "." || code.at(index + 1) === "(" && code.items(index + 1).length > 1;
		for (const { folder } of projects) this.note(owners, {
			folder,
			isForTests,
			withTests
		});
	}
	note(owners, need) {
		for (const { needs } of this.referencesOf(owners)) needs.set(`${need.folder}\0${need.isForTests} ${need.withTests}`, need);
	}
	ownerOfTask(text) {
		return text.startsWith(":") && !this.byPath.has(text) ? this.byPath.get(text.slice(0, text.lastIndexOf(":"))) : void 0;
	}
	sharedNamed(text) {
		return this.shared.filter((script) => {
			const id = nameOf(script).replace(/\.gradle(\.kts)?$/, "");
			return nameOf(text) === nameOf(script) || `.${text}`.endsWith(`.${id}`);
		});
	}
};
function argumentsOf(code, index) {
	if (code.at(index + 1) === "(") return code.items(index + 1);
	const spans = [];
	for (let at = index + 1;; at += 2) {
		const goesOn = code.lineOf(at + 1) === code.lineOf(at) && !/^[,;}]$/.test(code.at(at + 1));
		spans.push([at, goesOn ? at + 2 : at + 1]);
		if (code.at(at + 1) !== ",") return spans;
	}
}
const LONGEST_NAME = 1e3;
const absolute = (path) => path.replace(/^:?/, ":");
function readSettings(code, folder) {
	const projects = new Map();
	const settings = {
		projects: [],
		includedBuilds: [],
		isComputed: !isReadable(code)
	};
	const include = (path, isOptional) => {
		const names = path.slice(1).split(":");
		for (let count = 1; count <= names.length; count++) {
			const part = names.slice(0, count);
			const above = absolute(part.join(":"));
			ensure(projects, above, () => ({
				path: above,
				folder: inFolder(folder, part.join("/")),
				isOptional
			})).isOptional &&= isOptional;
		}
	};
	const assign = (index) => {
		const project = code.reads(index - 5, "project", "(") || code.reads(index - 5, "findProject", "(") ? projects.get(absolute(code.stringAt(index - 3) ?? "")) : void 0;
		const value = pathOnLine(code, index + 2);
		const place = placeFrom(folder, value);
		if (!project || value === void 0 || place === void 0) return false;
		if (code.at(index) === "projectDir") project.folder = place;
		else {
			const [old, renamed] = [project.path, project.path.replace(/[^:]*$/, () => value)];
			const moved = [...projects.values()].filter(({ path }) => `${path}:`.startsWith(`${old}:`));
			for (const each of moved) projects.delete(each.path);
			for (const each of moved) projects.set(each.path = renamed + each.path.slice(old.length), each);
		}
		return true;
	};
	let [blockEnd, conditionEnd, pluginsEnd] = [
		0,
		-1,
		0
	];
	for (let index = 0; index < code.tokens.length; index++) {
		const word = code.at(index);
		if (word === "{" && index >= blockEnd) {
			blockEnd = code.after(index);
			if (/^(develocity|gradleEnterprise|buildCache|dependencyResolutionManagement)$/.test(code.at(index - 1))) pluginsEnd = blockEnd;
		} else if (word === "if" || word === "else") conditionEnd = word === "if" ? code.after(index + 1) : index + 1;
		else if (index < pluginsEnd) continue;
		else if (word === "include" || word === "includeBuild") {
			const names = argumentsOf(code, index).map((span) => literalIn(code, span));
			for (const name of names) {
				const place = placeFrom(folder, name);
				if (name === void 0 || name.length > LONGEST_NAME) settings.isComputed = true;
				else if (word === "include") include(absolute(name), index < blockEnd || index === conditionEnd);
				else if (place !== void 0) settings.includedBuilds.push(place);
			}
		} else if (/^(projectDir|name)$/.test(word) && code.at(index + 1) === "=" && code.at(index + 2) !== "=") {
			if ((code.at(index - 1) === "." ? code.at(index - 2) !== "rootProject" : word === "projectDir") && !assign(index)) settings.isComputed = true;
		} else if (/^(includeFlat|setProjectDir|setName)$/.test(word) || word === "from" && (code.at(index - 1) === "apply" || code.at(index - 2) === "apply")) settings.isComputed = true;
	}
	return {
		...settings,
		projects: [...projects.values()]
	};
}
const SCRIPT = /\.gradle(\.kts)?$/;
const SETTINGS = /^settings\.gradle(\.kts)?$/;
const BUILD_SCRIPT = /^build\.gradle(\.kts)?$/;
const BUILD_WIDE = [
	"gradle",
	"buildSrc",
	"gradlew",
	"gradlew.bat",
	"gradle.properties"
];
async function buildAt(tree, folder, scripts) {
	const settingsFile = tree.filesIn(folder).find((path) => SETTINGS.test(nameOf(path)));
	const settings = readSettings(readScript(settingsFile ? textBehind(tree, settingsFile) : "", settingsFile ?? ""), folder);
	const root = {
		path: ":",
		folder,
		isOptional: false
	};
	const projects = [root, ...settings.projects];
	const scriptsOf = (project) => tree.filesIn(project.folder).filter((path) => SCRIPT.test(path));
	const buildScriptsOf = (project) => scriptsOf(project).filter((path) => !SETTINGS.test(nameOf(path)));
	const logicFolders = [inFolder(folder, "buildSrc"), ...settings.includedBuilds.filter((other) => !isWithin(other, folder))];
	const logic = logicFolders.flatMap((each) => tree.filesUnder(each)).filter((path) => /(^|\/)src\/main\//.test(path));
	const isProjects = (path) => projects.some((project) => project.folder === folderOf(path));
	const others = scripts.filter((path) => isWithin(folder, path) && !isProjects(path) && !SETTINGS.test(nameOf(path)));
	const shared = unique([
		...logic.filter((path) => SCRIPT.test(path)),
		...others.filter((path) => !BUILD_SCRIPT.test(nameOf(path))),
		...buildScriptsOf(root).filter((path) => !BUILD_SCRIPT.test(nameOf(path)))
	]);
	const plugins = logic.filter((path) => ecosystemOfSource(path) === "jvm" && !SCRIPT.test(path));
	await tree.load([...shared, ...plugins]);
	const references = new GradleReferences(tree, projects, shared);
	for (const project of projects) for (const path of buildScriptsOf(project)) references.add(path, project, [project]);
	const aliases = tree.filesIn(inFolder(folder, "gradle")).filter((path) => path.endsWith(".toml")).map((path) => textBehind(tree, path)).join();
	const isHidden = (path) => !references.applied.has(path) || aliases.includes(`"${nameOf(path).replace(SCRIPT, "")}`);
	for (const path of [...plugins, ...shared.filter(isHidden)]) references.add(path, root, projects);
	const modules = projects.map((project) => {
		const { needs, strings = [] } = references.found.get(project) ?? {};
		const lineage = projects.filter(({ path }) => path === ":" || `${project.path}:`.startsWith(`${path}:`));
		return {
			folder: project.folder,
			name: project.path,
			isOptional: project.isOptional,
			isPackaged: false,
			needs: [...needs?.values() ?? []],
			settings: [
				...lineage.flatMap((each) => [...scriptsOf(each), inFolder(each.folder, "gradle.properties")]),
				inFolder(project.folder, "gradle.lockfile"),
				...BUILD_WIDE.map((name) => inFolder(folder, name)),
				...logicFolders,
				...shared
			],
			mentions: [...strings].map((text) => text.startsWith("") ? {
				text: text.replace("", "."),
				folders: [folder]
			} : {
				text,
				folders: [project.folder, folder]
			})
		};
	});
	const isIncomplete = settings.projects.length === 0 && others.some((path) => BUILD_SCRIPT.test(nameOf(path)) && !hasOwnSettings(tree, folder, path));
	const doubt = {
		path: settingsFile ?? scriptsOf(root)[0] ?? "",
		detail: "computes its projects, or cannot be read"
	};
	return {
		tool: "gradle",
		folder,
		modules,
		doubt: settings.isComputed || isIncomplete ? doubt : void 0
	};
}
function hasOwnSettings(tree, folder, script) {
	return foldersUpFrom(folderOf(script)).filter((above) => above !== folder && isWithin(folder, above)).some((above) => nameOf(above) === "buildSrc" || tree.filesIn(above).some((path) => SETTINGS.test(nameOf(path))));
}
async function gradleBuilds(tree) {
	const scripts = tree.paths.filter((path) => SCRIPT.test(path) && !isSample(path));
	await tree.load(scripts);
	const foldersOf = (name) => unique(scripts.filter((path) => name.test(nameOf(path))).map(folderOf));
	const withSettings = foldersOf(SETTINGS);
	const alone = foldersOf(BUILD_SCRIPT).filter((folder) => !withSettings.some((above) => isWithin(above, folder)));
	const builds = [];
	for (const folder of [...withSettings, ...alone]) if (!/(^|\/)buildSrc(\/|$)/.test(folder)) builds.push(await buildAt(tree, folder, scripts));
	return builds;
}
const PROPERTY = /\$\{([^${}]*)\}/g;
const MOST_EXPANSIONS = 200;
const LONGEST_EXPANSION = 1e5;
const withProfiles = (project) => [project, ...select(project, "profiles", "profile")];
const groupOf = ({ project }) => textAt(project, "groupId") ?? textAt(project, "parent", "groupId") ?? "";
function parentPlaceOf({ folder, project }) {
	const [parent] = select(project, "parent");
	const written = parent && (textAt(parent, "relativePath") ?? "..");
	return written ? placeFrom(folder, written) : void 0;
}
var Poms = class {
	tree;
	all = new Map();
	faults = new Map();
	byArtifact = new Map();
	constructor(tree) {
		this.tree = tree;
		for (const path of tree.named("pom.xml")) if (!isSample(path)) this.at(path);
		for (const pom of this.all.values()) {
			this.modulesOf(pom);
			this.parentByPath(pom);
		}
		this.byArtifact = groupBy(this.all.values(), (pom) => this.artifactOf(pom));
	}
	pathOf(place) {
		return place === void 0 || this.tree.has(place) ? place : inFolder(place, "pom.xml");
	}
	doubtAt(place) {
		const path = this.pathOf(place) ?? "";
		const detail = this.faults.get(path);
		return detail === void 0 ? void 0 : {
			path,
			detail
		};
	}
	at(place) {
		const path = this.pathOf(place);
		if (path === void 0 || !this.tree.has(path)) return void 0;
		if (!this.all.has(path) && !this.faults.has(path)) {
			const project = parsePom(textBehind(this.tree, path));
			if (typeof project === "string") this.faults.set(path, project);
			else this.all.set(path, {
				path,
				folder: folderOf(path),
				project
			});
		}
		return this.all.get(path);
	}
	modulesOf(pom) {
		return withProfiles(pom.project).flatMap((part) => [...select(part, "modules", "module"), ...select(part, "subprojects", "subproject")].map(({ text }) => {
			const place = placeFrom(pom.folder, this.expand(text, [pom]));
			const found = this.at(place);
			const missing = {
				path: pom.path,
				detail: `lists the module ${text}, which is not in the repository`
			};
			return {
				pom: found,
				doubt: found ? void 0 : this.doubtAt(place) ?? missing,
				isOptional: part !== pom.project
			};
		}));
	}
	parentByPath(pom) {
		const found = this.at(parentPlaceOf(pom));
		const wanted = textAt(pom.project, "parent", "artifactId");
		return found && (wanted === void 0 || wanted === textAt(found.project, "artifactId")) ? found : void 0;
	}
	doubtAbove(pom) {
		return this.doubtAt(parentPlaceOf(this.lineageOf(pom).at(-1) ?? pom));
	}
	lineageOf(pom) {
		const lineage = new Set([pom]);
		for (const current of lineage) {
			const [group, artifact] = ["groupId", "artifactId"].map((key) => textAt(current.project, "parent", key));
			const parent = this.parentByPath(current) ?? (artifact === void 0 ? void 0 : this.named(group, artifact)[0]);
			if (parent) lineage.add(parent);
		}
		return [...lineage];
	}
	artifactOf(pom) {
		return this.expand(textAt(pom.project, "artifactId") ?? "", this.lineageOf(pom));
	}
	named(group, artifact) {
		const isOpen = (text) => text.includes("$") || text.includes("");
		const fits = (pom) => group === void 0 || isOpen(group + groupOf(pom)) || group === groupOf(pom);
		const [start = "", ...rest] = artifact.split("");
		if (rest.length === 0) return (this.byArtifact.get(artifact) ?? []).filter(fits);
		return [...this.byArtifact].flatMap(([name, poms]) => name.startsWith(start) || isOpen(name) ? poms.filter(fits) : []);
	}
	expand(text, lineage, root = "") {
		const [pom, parent] = lineage;
		if (!pom) return text;
		const valueOf = (name) => {
			const key = name.replace(/^(project|pom)\./, "");
			if (key === "basedir") return ".";
			if (key === "parent.basedir") return relativePath(pom.folder, parent?.folder ?? folderOf(pom.folder));
			if (/^(maven\.multiModuleProjectDirectory|rootDirectory|session\.\w+Directory)$/.test(key)) return relativePath(pom.folder, root) || ".";
			if (key === "groupId") return groupOf(pom);
			if (key === "build.directory") return "target";
			if (key !== name) return textAt(pom.project, ...key.split("."));
			if (lineage.some(({ project }) => select(project, "profiles", "profile", "properties", name).length > 0)) return void 0;
			return lineage.map(({ project }) => textAt(project, "properties", name)).find((value) => value !== void 0);
		};
		let [left, room] = [MOST_EXPANSIONS, LONGEST_EXPANSION];
		const fill = (written) => written.replace(PROPERTY, (_, name) => {
			const value = left-- > 0 ? valueOf(name) : void 0;
			room -= value?.length ?? 0;
			return value === void 0 || room < 0 ? "" : fill(value);
		});
		return fill(text);
	}
};
const NO_PATHS = new Set([
	"parent",
	"modules",
	"subprojects",
	"exclusions",
	"excludes",
	"groupId",
	"artifactId",
	"version"
]);
function moduleOf(poms, pom, isOptional, root, aggregators) {
	const lineage = poms.lineageOf(pom);
	const { folder } = pom;
	const module = {
		folder,
		name: poms.artifactOf(pom),
		isOptional,
		isPackaged: textAt(pom.project, "packaging") !== "pom",
		needs: lineage.slice(1).map((parent) => ({
			folder: parent.folder,
			isForTests: false,
			withTests: false
		})),
		settings: [
			...lineage.map(({ path }) => path),
			...aggregators,
			...foldersUpFrom(root).flatMap((above) => [
				".mvn",
				"mvnw",
				"mvnw.cmd"
			].map((name) => inFolder(above, name)))
		],
		mentions: []
	};
	const expand = (text) => poms.expand(text, lineage, root);
	const need = (found, isForTests, withTests) => {
		for (const other of found) module.needs.push({
			folder: other.folder,
			isForTests,
			withTests
		});
	};
	if (poms.doubtAbove(pom)) need([...poms.all.values()], false, true);
	function visit(element, owner, section) {
		const field = (name) => select(element, name).map(({ text }) => expand(text))[0];
		const [artifact, scope] = [field("artifactId"), field("scope")];
		if (artifact !== void 0 && (section !== "dependencyManagement" || scope === "import")) need(poms.named(field("groupId"), artifact), scope === "test", /test/.test(`${field("type")} ${field("classifier")}`));
		for (const child of element.children) if (!NO_PATHS.has(child.name)) visit(child, owner, child.name === "dependencyManagement" ? child.name : section);
		for (const text of [element.text, ...Object.values(element.attributes)].filter(Boolean).map(expand)) {
			const [group, name] = text.split(":");
			if (name !== void 0 && /^[\w.-]+$/.test(name)) need(poms.named(group, name), false, /test/.test(text));
			if (section === "properties" && !/\w/.test(text)) continue;
			for (const word of text.split(/[\s,=]+/)) module.mentions.push({
				text: word,
				folders: [
					folder,
					owner.folder,
					root
				]
			});
		}
	}
	for (const owner of lineage) for (const part of withProfiles(owner.project).flatMap(({ children }) => children)) if (!NO_PATHS.has(part.name) && !LABELS.has(part.name) && part.name !== "profiles") visit(part, owner, part.name);
	return module;
}
function reactorOf(poms, root) {
	const members = new Map([[root, {
		isOptional: false,
		aggregators: []
	}]]);
	let doubt;
	for (const [pom, { isOptional, aggregators }] of members) {
		for (const child of poms.modulesOf(pom)) {
			const entry = {
				isOptional: isOptional || child.isOptional,
				aggregators: [...aggregators, pom.path]
			};
			if (child.pom && !members.has(child.pom)) members.set(child.pom, entry);
			if (!entry.isOptional) doubt ??= child.doubt;
		}
		doubt ??= poms.doubtAbove(pom);
	}
	const modules = [...members].map(([pom, { isOptional, aggregators }]) => moduleOf(poms, pom, isOptional, root.folder, aggregators));
	return {
		tool: "maven",
		folder: root.folder,
		modules,
		doubt
	};
}
async function mavenBuilds(tree) {
	await tree.load(tree.named("pom.xml"));
	const poms = new Poms(tree);
	const members = new Set([...poms.all.values()].flatMap((pom) => poms.modulesOf(pom).map((child) => child.pom)));
	const builds = [...poms.all.values()].filter((pom) => !members.has(pom)).map((root) => reactorOf(poms, root));
	const isInBuild = (path) => builds.some(({ folder }) => foldersUpFrom(folderOf(path)).includes(folder));
	const broken = [...poms.faults].filter(([path]) => !isInBuild(path));
	return [...builds, ...broken.map(([path, detail]) => ({
		tool: "maven",
		folder: folderOf(path),
		modules: [],
		doubt: {
			path,
			detail
		}
	}))];
}
function commandsOf(tree, { tool, folder }) {
	if (tool === "gradle") {
		const gradle = wrapperFrom(tree, folder, "gradlew") ?? "gradle";
		return {
			whole: `${gradle} check`,
			one: `${gradle} {package}:check`,
			root: `${gradle} :check`,
			without: (modules) => [`${gradle} check`, ...modules.map(({ name }) => shellLine([`${name.replace(/^:$/, "")}:check`]))].join(" -x ")
		};
	}
	const maven = `${wrapperFrom(tree, folder, "mvnw") ?? "mvn"} -B`;
	const one = `${maven} -q -pl :{package} -am -DskipTests install && ${maven} -pl :{package} verify`;
	return {
		whole: `${maven} verify`,
		one,
		root: one,
		without(modules) {
			const names = modules.filter((module) => module.folder !== folder).map(({ name }) => `!:${name}`);
			return names.length === 0 ? `${maven} verify` : `${maven} -q -DskipTests install && ${maven} -pl ${shellLine([names.join(",")])} verify`;
		}
	};
}
function suitesOf(tree, build, checked, isOnly) {
	const { tool, folder } = build;
	const commands = commandsOf(tree, build);
	const name = isOnly || folder === "" ? tool : `${tool}-${folder.replace(/[^\w-]+/g, "-")}`;
	const cwd = folder || void 0;
	const always = checked.filter(({ isOptional }) => !isOptional);
	const optional = checked.filter(({ isOptional }) => isOptional);
	const isSingle = build.doubt !== void 0 || build.modules.length === 1;
	const apart = always.filter((module) => tool === "gradle" && !isSingle && module.folder === folder);
	const each = (modules, run) => ({
		type: "unit",
		each: "package",
		only: isOnly && apart.length === 0 ? void 0 : modules.map((module) => module.folder || "."),
		run,
		cwd
	});
	const rest = always.filter((module) => !apart.includes(module));
	const suites = [];
	if (rest.length > 0) suites.push([name, each(rest, isSingle ? commands.whole : commands.one)]);
	if (apart.length > 0) suites.push([`${name}-root`, each(apart, commands.root)]);
	if (optional.length > 0) {
		const inputs = optional.map((module) => globIn(module.folder, "**"));
		suites.push([`${name}-optional`, {
			type: "unit",
			inputs,
			run: commands.without(always),
			cwd
		}]);
	}
	return suites;
}
function collapsed(build) {
	const { folder, modules, doubt } = build;
	if (!doubt) return build;
	const whole = {
		folder,
		name: modules[0]?.name ?? (folder || "."),
		isOptional: false,
		isPackaged: true,
		needs: modules.flatMap(({ needs }) => needs),
		settings: [doubt.path, ...modules.flatMap((module) => isWithin(folder, module.folder) ? module.settings : [module.folder])],
		mentions: modules.flatMap(({ mentions }) => mentions)
	};
	return {
		...build,
		modules: [whole]
	};
}
function setupJava(tree, { tool }) {
	return {
		uses: "actions/setup-java@v5",
		with: {
			distribution: "temurin",
			...tree.has(".java-version") ? { "java-version-file": ".java-version" } : { "java-version": "21" },
			cache: tool
		}
	};
}
async function survey(comparison) {
	const { head, both } = comparison;
	const builds = [...await mavenBuilds(both), ...await gradleBuilds(both)].map(collapsed);
	const folders = new Set(builds.flatMap(({ modules }) => modules.map(({ folder }) => folder)));
	const sourcesOf = ({ folder }) => filesWithin(head, folder, (inner) => folders.has(inner) || /(^|\/)buildSrc$/.test(inner)).filter((path) => ecosystemOfSource(path) === "jvm" || /^src\/main\/.*\.gradle(\.kts)?$/.test(relativePath(folder, path)));
	const hasWork = (build, module) => module.isPackaged && module.settings.slice(0, 1).every((path) => head.has(path)) || sourcesOf(module).some((path) => build.modules.length === 1 || relativePath(module.folder, path).startsWith("src/"));
	const taken = new Set();
	const checked = builds.map((build) => ({
		build,
		modules: build.modules.filter((module) => hasWork(build, module) && !taken.has(module.folder) && taken.add(module.folder))
	})).filter(({ modules }) => modules.length > 0);
	const suites = {};
	for (const { build, modules } of checked) for (const [name, suite] of suitesOf(head, build, modules, checked.length === 1)) addSuite(suites, name, suite);
	const modules = checked.flatMap((each) => each.modules);
	return {
		packages: modules.map(({ name, folder, isOptional }) => ({
			name,
			folder,
			needs: [],
			listed: !isOptional,
			isWholeBuild: builds.some((build) => build.doubt !== void 0 && build.folder === folder),
			sources: [globIn(folder, "**/*.{java,kt,scala,groovy}")]
		})),
		suites,
		suiteGaps: [],
		testFiles: modules.filter(({ isOptional }) => !isOptional).flatMap((module) => sourcesOf(module).filter((path) => isTestFile(module.folder, path) && /(Tests?|IT|Spec)\.\w+$/.test(path))),
		setupSteps: (wanted) => checked[0] && usesToolsOf("jvm", wanted) ? [setupJava(head, checked[0].build)] : [],
		collect: (facts, catalog) => collect(facts, catalog, comparison, builds, taken)
	};
}
export { survey };
