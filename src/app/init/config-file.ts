// The config that goes with a proposal: a new one, or the suites that the present one lacks.
import { CONFIG_PATHS, type Config, type Suite } from '../../config/config.js';
import { readConfig } from '../../config/load.js';
import { configTemplate } from '../../render/templates/config.js';
import { UserError } from '../../util/errors.js';
import type { Subject } from '../plan/subject.js';
import { againstFilters, withInputs } from './against-filters.js';
import type { Proposal } from './proposal/index.js';
import type { FileEdit, ReadFile } from './wiring/draft.js';
import { CannotEdit, YamlFile } from './yaml/file.js';

export interface ConfigFile {
  config: Config;
  text: string;
  edits: FileEdit[];
  filterNotes: string[];
}

export const parsedConfig = (text: string, path: string = CONFIG_PATHS[0]): Promise<Config> =>
  readConfig(Buffer.from(text), path);

/** No class is ready at first, so the highest stage skips nothing before evidence or a guard allows it. */
export async function newConfig(subject: Subject, { suites, guard, chosen }: Proposal): Promise<ConfigFile> {
  const settings = { stage: 'trusted-policy', guard } as const;
  const compared = await againstFilters(subject, await parsedConfig(configTemplate(suites, [], settings)), chosen);
  const text = configTemplate(withInputs(suites, compared), [], { ...settings, inert: compared.inert });
  return { config: await parsedConfig(text), text, edits: [], filterNotes: compared.notes };
}

function withSuites(path: string, before: string, config: Config, { suites, homes }: Proposal): string {
  if (path.endsWith('.json')) {
    const data = JSON.parse(before.replace(/^\uFEFF/, '')) as Config;
    const placed = Object.entries(data.checks ?? {}).map(([name, suite]): [string, Suite] => [
      name,
      { ...suite, workflow: homes.get(name) ?? suite.workflow },
    ]);
    return `${JSON.stringify({ ...data, checks: { ...Object.fromEntries(placed), ...suites } }, null, 2)}\n`;
  }
  const file = new YamlFile(before);
  try {
    for (const [name, workflow] of homes) file.set(['checks', name], 'workflow', workflow, ['run']);
    if (!config.checks) file.set([], 'checks', suites, ['policy', 'trust']);
    else for (const [name, suite] of Object.entries(suites)) file.set(['checks'], name, suite);
  } catch (error) {
    throw error instanceof CannotEdit ? new UserError(`Suites cannot be added to ${path}: ${error.message}.`) : error;
  }
  return file.text;
}

/** Its policy and trust are its owner's, and stay. */
export async function extendedConfig(
  subject: Subject,
  read: ReadFile,
  present: Config,
  proposal: Proposal,
): Promise<ConfigFile> {
  const tree = subject.comparison.head;
  const path = tree.follow(CONFIG_PATHS.find((name) => tree.has(name)) ?? '').path;
  const before = read(path);
  if (Object.keys(proposal.suites).length === 0) return { config: present, text: '', edits: [], filterNotes: [] };
  if (before === undefined) throw new UserError(`Suites cannot be added to ${path}. Save it as UTF-8.`);
  const after = withSuites(path, before, present, proposal);
  const config = await parsedConfig(after, path);
  const { notes } = await againstFilters(subject, config, proposal.chosen);
  return { config, text: after, edits: [{ path, before, after }], filterNotes: notes };
}
