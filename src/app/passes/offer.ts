// With no passes in the state folder, none of their code loads.
import type { Git } from '../../git/git.js';
import { now } from '../../store/clock.js';
import { passesText } from '../../store/passes-text.js';
import { sha256 } from '../../util/canonical.js';
import { VERSION } from '../../version.js';
import type { Subject } from '../plan/subject.js';
import { installedIn } from './installed.js';

/** What must be equal, beside a job's own settings, for a pass to count in a checkout. */
export const THIS_MACHINE = [VERSION, process.platform, process.arch, process.versions.node.split('.')[0]].join(' ');

export function passesHere(git: Git, folder: string): Subject['passes'] {
  const text = passesText(folder);
  if (text === undefined) return undefined;
  const installed = installedIn(git.root);
  return {
    // Passes expire, so a cached plan lasts for the hour.
    id: [sha256(text), THIS_MACHINE, ...installed, now().slice(0, 13)].join(' '),
    open: async () =>
      (await import(/* webpackChunkName: 'passes' */ './local.js')).openPassesHere(git, text, installed),
  };
}
