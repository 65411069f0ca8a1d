// Product code may run in any package's folder. Only those in which a path leads nowhere are passed over.
import { describe } from 'vitest';
import { manifest, spec } from '../../../support/projects.js';
import { A, selects } from './cases.js';

const using = (code, files) => ({
  'package.json': manifest({ workspaces: ['app', 'bare'] }),
  'app/package.json': '{ "name": "app" }',
  'bare/package.json': '{ "name": "bare" }',
  'src/host.ts': `import fs from 'node:fs';\nimport path from 'node:path';\n${code};\n`,
  [A]: spec("import '../src/host';"),
  ...files,
});
const reads = (...parts) => `fs.readFileSync(path.resolve(${parts.map((part) => `'${part}'`).join()}))`;
const MADE = { 'app/src/made.ts': 'export const made = 1;\n', 'app/src/all.ts': "import './made';\n" };

describe("a relative path, from another package's folder, to", () => {
  selects('a file', using(reads('words.txt'), { 'app/words.txt': '' }), 'app/words.txt', [A]);
  selects('a hidden file', using(reads('.words'), { 'app/.words': '' }), 'app/.words', [A]);
  selects('a file in a folder', using(reads('data', 'a.txt'), { 'app/data/a.txt': '' }), 'app/data/a.txt', [A]);
  selects('a file beside it', using(reads('..', 'bare', 'a.txt'), { 'bare/a.txt': '' }), 'bare/a.txt', [A]);
  selects(
    'a module without its extension',
    using("use(path.resolve('plugin'))", { 'app/plugin.ts': '', 'app/all.ts': "import './plugin';\n" }),
    'app/plugin.ts',
    [A],
  );
  selects('output that is not built yet', using(reads('dist', 'made.js'), MADE), 'app/src/made.ts', [A]);
  selects(
    'output deep in a folder that is not tracked',
    using(reads('cache', 'js', 'made.js'), {
      ...MADE,
      'app/tsconfig.json': '{ "compilerOptions": { "outDir": "cache/js" } }',
    }),
    'app/src/made.ts',
    [A],
  );
  selects('no output, where no build writes there', using(reads('cache', 'js', 'made.js'), MADE), 'app/src/made.ts', [
    'uncovered-component',
  ]);
});
