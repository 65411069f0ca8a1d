// The scanners of markup, style sheets and GraphQL.
import { expect, test } from 'vitest';
import { scanFile } from '../../../../src/evidence/languages/javascript/scan/scan.js';
import { chooser } from './programs.js';

function found(extension, text) {
  const { imports, unreadable } = scanFile(`a.${extension}`, Buffer.from(text));
  expect(unreadable).toBeUndefined();
  return imports.map(({ line, kind, specifier }) => `${line} ${kind} ${specifier}`).sort();
}

test.each([
  ['vue', '<template><p title="<!--" /></template>\n<script>import "./a"</script><!-- -->', ['2 code ./a']],
  ['vue', '<template>{{ "<!--" }} {{ a<b }}</template>\n<script>import "./a"</script>', ['2 code ./a']],
  ['vue', '<script>a // b</script><script setup>import "./a"</script>', ['2 code ./a']],
  ['vue', '<script>a</script><script setup>import "./a"</script>', ['1 code ./a']],
  ['vue', '<script src="./a" /><style src="./b"></style>', ['1 asset ./a', '1 asset ./b', '1 code ./a', '1 style ./b']],
  ['vue', '<script data-type="x" generic="T extends A<B>">import "./a"</script>', ['1 code ./a']],
  ['svelte', '<!-- <script>import "./no"</script> -->\n{#await import("./a")}', ['2 code ./a']],
  [
    'astro',
    '<!-- a -->\n--- \nimport "./a"; f("<script>")\n---\n<script>import "./b"</script>',
    ['3 code ./a', '5 code ./b'],
  ],
  ['html', '<SCRIPT TYPE=module>import "./a"', ['1 code ./a']],
  ['html', '<!--><script type="text/x-template">import "./no"</script><script>import "./a"</script x>', ['1 code ./a']],
  ['html', '<img SRC=a.png srcset="b.png 1x,\n c.png 2x">', ['1 asset a.png', '1 asset b.png', '1 asset c.png']],
  [
    'mdx',
    '```js\nimport "./no"\n  ```\n\nimport "./a"\n\n<A b={require("./b.png")} />',
    ['5 code ./a', '7 asset ./b.png'],
  ],
  ['css', '@IMPORT URL( "a(1).css" );\nb { c: http://d; e: Url( f.png ) }', ['1 style a(1).css', '2 asset f.png']],
  ['css', 'a { b: image-set("c.png" 1x, "d.png" 2x); content: "url(no.png)" }', ['1 asset c.png', '1 asset d.png']],
  ['css', '.a\\"b { composes: c from "./d.css"; content: "e" }', ['1 style ./d.css']],
  [
    'scss',
    '// @use "no"\n@import "a", /* " */\n  "b";\n@use "c" with ($d: "e");',
    ['2 style a', '3 style b', '4 style c'],
  ],
  ['sass', '@import a, b/c // no\n', ['1 style a', '1 style b/c']],
  ['less', '@import (reference, optional) "a";', ['1 style a']],
  ['graphql', '{ a }\r  #import A from "./a.graphql"', ['2 code ./a.graphql']],
])('%s: %j', (extension, text, expected) => {
  expect(found(extension, text)).toEqual(expected);
});

const STYLE_NOISE = [
  '/* " */',
  "a { b: '/*' }",
  'a { b: "\\"" }',
  'a { b: url(//c/*) }',
  "// '\n",
  '.a\\/\\* {}',
  '\n',
];
const MARKUP_NOISE = [
  "<p>don't</p>",
  '<p a="<script>" b=\'<!--\'>',
  '<!-- <style> " -->',
  'a < b',
  '<scripts>',
  '\r\n',
];

test.each([
  ['scss', STYLE_NOISE, (name) => [`@import '${name}';`, `@use "${name}";`, `a { b: url(${name}) }`]],
  ['svelte', MARKUP_NOISE, (name) => [`<script>import '${name}'</script>`, `<style>@import '${name}';</style>`]],
])('%s: no mix of decoys hides an import', (extension, noise, forms) => {
  const { pick, below } = chooser(11);
  for (let run = 0; run < 300; run++) {
    let text = '';
    const expected = [];
    for (let count = 0; count < 4; count++) {
      for (let decoys = below(4); decoys > 0; decoys--) text += pick(noise);
      expected.push(`${text.split('\n').length} ./m${count}`);
      text += pick(forms(`./m${count}`));
    }
    const lines = found(extension, text).map((line) => line.replace(/ \w+ /, ' '));
    expect([text, lines.sort()]).toEqual([text, expected.sort()]);
  }
});
