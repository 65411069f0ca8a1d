// Whether a piece of shell text, or an interpreter's arguments, can lead to the repository's files.
import { ELSEWHERE, isExact } from '../../util/path-text.js';
import { kindOfProgram } from '../languages/programs.js';

/** Changes its folder, reads in another script, or holds a path. */
const REACHES_OUT = /(^|[\s;&|(`"'])(source|cd|\.)\s|\.\.?\/|\$\{?(0|BASH_SOURCE)|\w\/\w/;

const isLiteral = (text: string): boolean => isExact(text) && !text.includes(ELSEWHERE);

export function isSelfContained(script: string): boolean {
  // The first line stays, since it may name another language's interpreter.
  const code = script.replace(/^[ \t]*#(?!!).*|\/dev\/\w+/gm, '');
  const startsCode = code.split(/[\s;&|(`"'/]+/).some((word) => (kindOfProgram(word) ?? 'shell') !== 'shell');
  return isLiteral(code) && !startsCode && !REACHES_OUT.test(code.replace(/^#!.*/, ''));
}

/** They ask for its version, or are code that loads nothing. */
export function loadsNothing([flag = '', code = '']: readonly string[]): boolean {
  if (/^--?(v|version)$/i.test(flag)) return true;
  return /^(-[cep]|--eval|--print)$/.test(flag) && isLiteral(code) && !/import|require|eval|exec|open|load/.test(code);
}
