// How a suite's command starts Python: its folder, words, variables and pytest's config.
import { ensure } from '../../../../util/collections.js';
import { folderOf, foldersUpFrom, inFolder, isWithin } from '../../../../util/paths.js';
import { runsTests } from '../../../../core/plan/check-types.js';
import type { CatalogEntry } from '../../../catalog/catalog.js';
import { ecosystemsOfCommand } from '../../../catalog/ecosystems.js';
import { placeFrom } from '../../../files/folders.js';
import { commandsOf } from '../../../../util/shell/commands.js';
import { stringsAt } from '../../../../util/formats/tables.js';
import { flagValues, listSetting, pytestConfigIn, type PytestConfig } from '../discover/pytest-config.js';
import { linesAt, readDocument } from '../project/documents.js';
import type { Linker } from './linker.js';

export interface Launch {
  suite: string;
  folder: string;
  words: string[];
  env: Record<string, string>;
  config?: PytestConfig;
}

export function launcher({ tree }: Linker): (entry: CatalogEntry) => Launch {
  const configs = new Map<string, PytestConfig | undefined>();
  const launches = new Map<string, Launch>();
  return ({ check, suite, cwd, file }) => {
    const folder = (cwd ?? suite.cwd ?? '').replace(/^\.$/, '');
    // pytest looks for its config from the files that it is given.
    const given = /\bpytest\b.*\s(?:-c|--config-file)[ =](\S+)/.exec(suite.run ?? '')?.[1];
    const start = given === undefined ? file : placeFrom(folder, given);
    const config = foldersUpFrom(start === undefined ? folder : folderOf(start))
      .map((each) => ensure(configs, each, () => pytestConfigIn(tree, each)))
      .find(Boolean);
    return ensure(launches, `${check.suite}\0${folder}\0${config?.path}`, () => {
      const commands = commandsOf(suite.run ?? '');
      const isOther = !runsTests(check) || ecosystemsOfCommand(suite).some((ecosystem) => ecosystem !== 'python');
      const env = Object.fromEntries(
        [suite.env ?? {}, ...commands.map((command) => command.env)].flatMap(Object.entries),
      ) as Launch['env'];
      const words = [
        ...commands.flatMap((command) => command.words),
        ...(isOther ? [] : (listSetting(config?.settings ?? {}, 'addopts') ?? [])),
        ...(env['PYTEST_ADDOPTS']?.split(' ') ?? []),
      ];
      return { suite: check.suite, folder, words, env, config };
    });
  };
}

export function addSearchPaths({ modules, tree }: Linker, { folder, env, config }: Launch): void {
  const tox = linesAt(readDocument(tree, inFolder(folder, 'tox.ini')).value).flatMap(
    (line) => /^PYTHONPATH\s*=\s*(.*)/.exec(line)?.[1] ?? [],
  );
  modules.addRoot(folder, folder);
  const given = [...stringsAt(env, 'PYTHONPATH'), ...tox].flatMap((list) =>
    list.replace(/\{tox\w+\}|\uE000/g, '.').split(/[:;]/),
  );
  const places = [
    ...given.map((path) => placeFrom(folder, path)),
    ...(listSetting(config?.settings ?? {}, 'pythonpath') ?? []).map((path) => placeFrom(config?.folder ?? '', path)),
  ];
  for (const place of places)
    if (place !== undefined) modules.addRoot(config && isWithin(config.folder, folder) ? config.folder : folder, place);
}

/** The modules that a launch loads as plugins of pytest. */
export function pluginsOf({ words, env }: Launch): string[] {
  return [...flagValues(words, '-p'), ...(env['PYTEST_PLUGINS']?.split(',') ?? [])].filter((name) =>
    /^[\w.]+$/.test(name),
  );
}
