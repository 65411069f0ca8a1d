import { expect, test } from 'vitest';
import { readHeader } from '../../../../src/evidence/languages/go/header.js';

test.each([
  ['package a; import "x"; import (y "y"; . `z`)', ['x', 'y', 'z']],
  ['/* import "no" */ package a // import "no"\nimport /* "no" */ _ "x"\nvar s = "no"', ['x']],
  ['package a\nimport ()\nimport é "a\\x2fb"\nfunc f() { _ = `import "no"` }', ['a/b']],
])('the imports of %j', (text, paths) => {
  expect(readHeader(text).imports.map(({ path }) => path)).toEqual(paths);
});

test.each([
  ['//go:build ignore\npackage a', true],
  ['// +build ignore\r\n\r\n// Package a.\r\npackage a', true],
  ['// +build ignore\npackage a', false],
  ['/**/ //go:build ignore\n\npackage a', false],
  ['/**/\n// +build ignore\n\npackage a', false],
  ['/* a\n\n*/\n\n// +build ignore\n// Package a.\npackage a', false],
])('%j is a script: %s', (text, isScript) => {
  expect(readHeader(text).isScript).toBe(isScript);
});
