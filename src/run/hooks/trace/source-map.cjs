// Leads from offsets in the code that ran to spans of the repository's file.
'use strict';
const { basename } = require('node:path');

const { parse } = JSON;
const INLINE_MAP = /^\/\/# sourceMappingURL=data:application\/json[^,]*;base64,([\w+/=]+)/;
const DIGITS = new Int8Array(128);
Buffer.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/').forEach((digit, value) => {
  DIGITS[digit] = value;
});

/** Istanbul maps its counters to a place in a template of its own. */
const SLACK = 1;

/** Tools disagree on whether these end a line. */
const ODD_LINE_END = /[\u2028\u2029]|\r(?!\n)/;

function lineStartsOf(text) {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** The index of the first of the sorted `values` that is not below `value`. */
function firstFrom(values, value) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function positionOf(starts, offset) {
  const line = firstFrom(starts, offset + 1);
  return [line, offset - starts[line - 1]];
}

/** Node strips types by putting spaces in their place, with a semicolon or a bracket where the grammar needs one. */
function isInPlace(code, text) {
  if (code.length < text.length) return false;
  if (code.startsWith(text)) return true;
  for (let at = 0; at < text.length; at++) {
    if (code[at] !== text[at] && (text[at] === '\n' || !/[^\S\n]|[;()]/.test(code[at]))) return false;
  }
  return true;
}

function inlineMapOf(code) {
  const at = code.lastIndexOf('//# sourceMappingURL=');
  const match = at < 0 ? null : INLINE_MAP.exec(code.slice(at));
  return match ? parse(Buffer.from(match[1], 'base64').toString()) : {};
}

/** The offsets of each mapping of one source, in the code and in the text, or undefined if they lie outside the text. */
function decode(mappings, source, codeStarts, textStarts, textLength) {
  const [generated, original] = [[], []];
  const fields = [0, 0, 0, 0, 0];
  const strays = new Set();
  let [line, field, value, shift] = [0, 0, 0, 0];
  for (let at = 0; at <= mappings.length; at++) {
    const code = at < mappings.length ? mappings.charCodeAt(at) : 59;
    if (code === 44 || code === 59) {
      if (field >= 4 && fields[1] === source) {
        const offset = textStarts[fields[2]] + fields[3];
        if (offset <= (textStarts[fields[2] + 1] ?? textLength) && line < codeStarts.length) {
          generated.push(codeStarts[line] + fields[0]);
          original.push(offset);
        } else strays.add(`${fields[2]}:${fields[3]}`);
      }
      field = 0;
      if (code === 59) [line, fields[0]] = [line + 1, 0];
      continue;
    }
    value |= (DIGITS[code] & 31) << shift;
    shift += 5;
    if (DIGITS[code] & 32) continue;
    fields[field++] += value & 1 ? -(value >>> 1) : value >>> 1;
    value = shift = 0;
  }
  return (strays.size - SLACK) * 50 > original.length || original.length === 0 ? undefined : { generated, original };
}

/** A map that skips a step of the transform points into the middle of words. */
function isPlausible(original, text) {
  const step = Math.ceil(original.length / 200);
  const sample = original.filter((_, index) => index % step === 0);
  const astray = sample.filter((offset) => offset > 0 && /^[a-z]{3}$/i.test(text.slice(offset - 1, offset + 2)));
  return (new Set(astray).size - SLACK) * 20 <= sample.length;
}

function mappedSpans(map, code, text, path) {
  const names = (map.sources ?? []).map((name) => basename(String(name).replace(/\?.*/, '')));
  const source = names.length === 1 ? 0 : names.indexOf(basename(path));
  const content = map.sourcesContent?.[source]?.replace(/^\uFEFF/, '');
  if (source < 0 || typeof map.mappings !== 'string' || ODD_LINE_END.test(code)) return undefined;
  if (content === undefined ? decodeURI(names[source]) !== basename(path) : content !== text) return undefined;

  const { generated, original } =
    decode(map.mappings, source, lineStartsOf(code), lineStartsOf(text), text.length) ?? {};
  if (!original || !isPlausible(original, text)) return undefined;
  const sorted = Uint32Array.from(original).sort();
  const after = (offset) => sorted[firstFrom(sorted, offset + 1)];

  return (pieces) => {
    const own = pieces.flatMap(([start, end]) =>
      original.slice(firstFrom(generated, start), firstFrom(generated, end)),
    );
    if (own.length === 0) {
      // A coarse map has one mapping for all that follows it on the line.
      const before = firstFrom(generated, pieces[0][0]) - 1;
      const isOnLine = original[before] > 0 && !code.slice(generated[before], pieces[0][0]).includes('\n');
      return isOnLine ? [[original[before], after(original[before]) ?? text.length]] : [];
    }
    const spans = [];
    let last = -1;
    // Vite and esbuild map the code that they add to the start of the file.
    for (const offset of Uint32Array.from(own.filter(Boolean)).sort()) {
      if (last >= 0 && (offset === last || offset === after(last))) spans.at(-1)[1] = offset + 1;
      else spans.push([offset, offset + 1]);
      last = offset;
    }
    return spans;
  };
}

/**
 * A function from pieces of `code`, each `[start, end]`, to a mark in the file's `text`. Undefined if the two cannot be
 * matched. `map` is the JSON of a map that is not inline.
 */
function markerFor(code, fileText, path, map) {
  const text = code.startsWith('\uFEFF') ? fileText : fileText.replace(/^\uFEFF/, '');
  if (ODD_LINE_END.test(text)) return undefined;
  const spansOf = isInPlace(code, text)
    ? (pieces) => pieces
    : mappedSpans(map ? parse(map) : inlineMapOf(code), code, text, path);
  const starts = lineStartsOf(text);
  return (
    spansOf && ((pieces) => spansOf(pieces).flatMap((span) => span.flatMap((offset) => positionOf(starts, offset))))
  );
}

module.exports = { markerFor };
