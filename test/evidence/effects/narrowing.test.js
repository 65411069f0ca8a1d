// Rules that hold in every language, whichever evaluator found the effect.
import { describe } from 'vitest';
import { spec } from '../../support/projects.js';
import * as js from '../languages/javascript/cases.js';
import * as py from '../languages/python/cases.js';

const SPAWN = "import { spawnSync } from 'node:child_process';";
const jsTest = (code) => ({ [js.A]: spec(code) });
const pyTest = (code) => ({ [py.A]: `import os, subprocess, sys\n${code}\n` });
const [JS_BOTH, PY_BOTH] = [
  [js.A, 'test/other.test.ts'],
  [py.A, py.OTHER],
];

describe('a program that is started by its name may be a tracked script', () => {
  const greet = { 'bin/greet': "#!/usr/bin/env node\nrequire('../src/words.js');\n", 'src/words.js': '' };
  js.reaches('JavaScript', { ...greet, ...jsTest(`${SPAWN} spawnSync('greet');`) }, 'src/words.js');
  js.selects(
    'in another language',
    { 'bin/greet': 'make', ...jsTest(`${SPAWN} spawnSync('greet');`) },
    'src/other.ts',
    JS_BOTH,
  );
});

describe.each([
  ['outside of the repository', "'/opt/tool/main.js'", "'/opt/tool/main.py'"],
  ['in an unknown folder', '`${folder()}/main.js`', 'f"{folder()}/main.py"'],
])('a script %s may load anything', (_, inJavaScript, inPython) => {
  js.selects('JavaScript', jsTest(`${SPAWN} spawnSync('node', [${inJavaScript}]);`), 'src/other.ts', JS_BOTH);
  py.selects('Python', pyTest(`subprocess.run([sys.executable, ${inPython}])`), 'src/other.py', PY_BOTH);
});

describe('a listing of an unknown folder sees any file come', () => {
  js.reaches('JavaScript', jsTest("import fs from 'node:fs'; fs.readdirSync(folder());"), 'src/new.ts');
  py.reaches('Python', pyTest('os.listdir(folder())'), 'src/new.py');
  const lister = { 'src/a.py': 'import os\ndef names(self): return os.listdir(self.folder)', ...pyTest('import a') };
  py.reaches('Python product code, in its own top folder', lister, 'src/new.py');
  py.selects('and nowhere else', lister, 'NEW.md', []);
});

describe('a file that is looked for may be read', () => {
  const asks = "import fs from 'node:fs'; export const has = fs.existsSync('NOTES' + '.md');";
  js.reaches('JavaScript', { 'NOTES.md': '', 'src/a.ts': asks, ...jsTest("import '../src/a';") }, 'NOTES.md');
  const looks = 'import os\nos.path.exists(os.path.join(os.path.dirname(__file__), "..", "NOTES" + ".md"))';
  py.reaches('Python', { 'NOTES.md': '', 'src/a.py': looks, ...pyTest('import a') }, 'NOTES.md');
});

describe('product code hands on a folder below the working folder', () => {
  const files = { 'guide/a.md': '' };
  const hands = "import path from 'node:path'; serve(path.join(process.cwd(), 'guide'));";
  js.reaches('JavaScript', { ...files, 'src/a.ts': hands, ...jsTest("import '../src/a';") }, 'guide/a.md');
  const passes = 'import os\nserve(os.path.join(os.getcwd(), "guide"))';
  py.reaches('Python', { ...files, 'src/a.py': passes, ...pyTest('import a') }, 'guide/a.md');
});

describe('a wide reach selects, and explains no change', () => {
  const user = { 'src/jobs/a.txt': '', ...jsTest("import '../src/jobs/main';") };
  const full = ['unaccounted-path'];
  js.selects(
    'of the folder that holds the code',
    { ...user, 'src/jobs/main.ts': 'serve(__dirname);' },
    'src/jobs/a.txt',
    full,
  );
  const starts = `${SPAWN} spawnSync('node', [\`\${__dirname}/\${name()}\`]);`;
  js.selects('of a computed script in product code', { ...user, 'src/jobs/main.ts': starts }, 'src/jobs/a.txt', full);
});
