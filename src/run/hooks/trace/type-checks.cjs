// A loader that checks types fails a test for an edit of code that never runs, or of a file that holds only types.
'use strict';
const { attempt } = require('./paths.cjs');

const TYPESCRIPT = /\.[cm]?tsx?$/;

function checksWithTsNode() {
  const options = process[Symbol.for('ts-node.register.instance')]?.options;
  const hasLoader = /ts-node\/esm(?!\/transpile-only)/.test(
    `${process.execArgv.join(' ')} ${process.env.NODE_OPTIONS}`,
  );
  return options ? options.typeCheck || !(options.transpileOnly || options.swc) : hasLoader;
}

/** Its settings come from several files, so they are read from the transformer. */
function checksWithTsJest(config, loadedModules) {
  if (!config.transform?.some(([, path]) => /ts-jest|jest-preset-angular/.test(path))) return false;
  const file = Object.keys(loadedModules).find((path) => path.endsWith('ts-jest-transformer.js'));
  const sets = attempt(() => loadedModules[file].exports.TsJestTransformer._cachedConfigSets) ?? [];
  const checks = ({ configSet }) => !configSet.isolatedModules && configSet._diagnostics?.throws !== false;
  return sets.length === 0 || sets.some(checks);
}

function noteTypeChecks(scope, isChecked = checksWithTsNode()) {
  if (isChecked && [...scope.entered.keys()].some(({ path }) => TYPESCRIPT.test(path))) {
    scope.unseen.add('had its types checked as it loaded');
  }
}

module.exports = { checksWithTsJest, noteTypeChecks };
