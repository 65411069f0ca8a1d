// The scripts that a JavaScript package manager runs, in this package or in others of its workspace.
import { placeFrom } from '../../../evidence/files/folders.js';
import type { Manifest, Workspace } from '../../../evidence/languages/javascript/resolve/workspace.js';
import { isDelegation, MANAGERS, scriptsCalled } from '../../../evidence/languages/javascript/runners/scripts.js';
import { wildcard } from '../../../util/glob/wildcard.js';
import { valuesAfter, type Started, type Task } from './task.js';

const MOVES = /^(-C|--(prefix|dir|cwd))$/;
const CHOOSES = /^(-F|--(filter|workspace|include))$/;

function tasksIn(manifest: Manifest, words: string[]): Task[] {
  const { scripts, folder } = manifest;
  // Bun runs a script by its bare name too, unless that is one of its own commands.
  const isBare = words[0] === 'bun' && !/^(run|test|build|install)$/.test(words[1] ?? '');
  const called = isBare
    ? ['bun', 'run', ...words.slice(1)]
    : words.map((word, at) => (at === 1 && word === 't' ? 'test' : word));
  const { names, args } = scriptsCalled({ env: {}, words: called }, manifest);
  return names.flatMap((name) =>
    [`pre${name}`, name, `post${name}`]
      .filter((script) => Object.hasOwn(scripts, script))
      .map((script) => ({
        name: folder ? `the script ${script} of ${folder}` : `the script ${script}`,
        script: scripts[script] ?? '',
        folder,
        args: script === name ? args : [],
      })),
  );
}

function isChosen({ name = '', folder }: Manifest, selectors: readonly string[]): boolean {
  const matches = (selector: string): boolean => {
    const pattern = wildcard(selector.replace(/^!?\{?(\.\/)?|\/?\}?$/g, ''));
    return [name, name.replace(/^@.*\//, ''), folder].some((each) => pattern.test(each));
  };
  const wanted = selectors.filter((selector) => !selector.startsWith('!'));
  return (wanted.length === 0 || wanted.some(matches)) && !selectors.some((one) => one.startsWith('!') && matches(one));
}

export function packageScripts(workspace: Workspace, { words, folder }: Started): Task[] {
  const [program = ''] = words;
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const chooses = program === 'npm' ? /^(-w|--workspace)$/ : CHOOSES;
  const isManager = MANAGERS.includes(program);
  const own = isManager ? words.slice(0, end) : [];
  const home = workspace.nearest(placeFrom(folder, valuesAfter(own, MOVES)[0] ?? '.') ?? folder);
  const isSteering = (word = ''): boolean => MOVES.test(word) || chooses.test(word) || word === 'workspace';
  const plain = words.filter(
    (word, at) =>
      at >= own.length ||
      !(
        isSteering(word.split('=')[0]) ||
        isSteering(words[at - 1]) ||
        /^(-r|-ws?|--recursive|(--)?workspaces|foreach)$/.test(word)
      ),
  );
  if (!home) return [];
  const isRootOnly = program === 'pnpm' && own.includes('-w');
  if (!isManager || isRootOnly || !isDelegation(words)) return tasksIn(home, plain);
  const selectors = [...valuesAfter(own, chooses), ...valuesAfter(own, /^workspace$/)];
  // Such a filter goes by the dependencies or by the change.
  if (selectors.some((selector) => /\.\.\.|\[/.test(selector)) || own.some((word) => word.startsWith('--since')))
    return [];
  const root = workspace.roots.get(home) ?? home;
  const members = [...workspace.roots].flatMap(([member, owner]) => (owner === root ? member : []));
  return members.filter((member) => isChosen(member, selectors)).flatMap((member) => tasksIn(member, plain));
}
