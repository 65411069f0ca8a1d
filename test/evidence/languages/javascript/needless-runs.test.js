import { describe } from 'vitest';
import { manifest, spec } from '../../../support/projects.js';
import { A, isOpen, reaches, reachesNone } from './cases.js';

describe('import() in a type', () => {
  const using = (code) => ({ [A]: spec(code), 'src/a.ts': '' });
  reachesNone('is erased', using("let a: import('../src/a').Shape;"), 'src/a.ts');
  reaches('is told from a call', using("import('../src/a').then(use);"), 'src/a.ts');
  reaches('is told from a member of the module', using("(await import('../src/a')).Shape;"), 'src/a.ts');
});

describe("Babel's module resolver", () => {
  const devDependencies = { vitest: '*', 'babel-plugin-module-resolver': '*' };
  const using = (specifier, files, fields) => ({
    'package.json': manifest({ devDependencies, ...fields }),
    [A]: spec(`import '${specifier}';`),
    'app/parts/a.ts': '',
    ...files,
  });
  const plugins = (options) => ({ plugins: [['module-resolver', options]] });
  const rc = (options) => ({ '.babelrc': plugins(options) });
  const script = `module.exports = (api) => ({ env: { test: { plugins: [
    [require.resolve('babel-plugin-module-resolver'), { alias: { '~': require('path').resolve(__dirname, 'app') } }],
  ] } } });`;

  reaches('an alias', using('@parts/a', rc({ alias: { '@parts': './app/parts' } })), 'app/parts/a.ts');
  reaches('a pattern', using('@x/parts', rc({ alias: { '^@x/(.+)': './app/\\1/a' } })), 'app/parts/a.ts');
  reaches('a root', using('parts/a', rc({ root: ['./app'] })), 'app/parts/a.ts');
  reaches('a config that is code', using('~/parts/a', { 'babel.config.cjs': script }), 'app/parts/a.ts');
  reaches('in the manifest', using('parts/a', {}, { babel: plugins({ root: './app' }) }), 'app/parts/a.ts');
  isOpen('an alias that leads nowhere', using('~/parts/a', rc({ alias: { '~': './gone' } })));
});
