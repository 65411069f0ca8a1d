// A suite's command as a person would type it: without what only serves Alibi's reports.
import type { DispatchedCheck } from '../core/dispatch/dispatch.js';
import { isWithin, relativePath } from '../util/paths.js';

export interface PlainCommand {
  run: string;
  env: Record<string, string>;
  /** What stands for the checks: their paths, or the names of modules. */
  paths: string[];
}

const REPORT_FLAGS = [
  /( --test-reporter=spec --test-reporter-destination=stdout)? --test-reporter=\{reporters\}\/[\w./-]+ --test-reporter-destination=(stdout|\{junit\})/g,
  /( --reporters?=(default|spec))? --reporters?[= ]\{reporters\}\/[\w./-]+/g,
  /( --reporter=default)? --reporter=junit --outputFile(\.junit)?=\{junit\}/g,
  / --junit(-?xml|file)[= ]\{junit\}(?!\S)/g,
];
/** For a report that the command cannot be kept from writing. */
const SPARE_REPORT = '/tmp/junit.xml';
const PLAYWRIGHT_REPORT = ' --reporter=list,junit';

/** unittest and Django take the names of modules, from the folder where discovery starts. */
function asUnittest({ run, env, paths }: PlainCommand): PlainCommand | undefined {
  const starts = [...run.matchAll(/ --start=([\w./-]+)(?!\S)/g)].map(([, folder = '']) => folder.replace(/^\.$/, ''));
  const [root = ''] = starts;
  const modules = paths.map((path) => relativePath(root, path).replace(/\.py$/, '').replaceAll('/', '.'));
  const isUnsure =
    starts.length > 1 || (root !== '' && 'PYTHONPATH' in env) || !paths.every((path) => isWithin(root, path));
  const script = / --django=([\w./-]+)(?!\S)/.exec(run)?.[1];
  const plain = run
    .replace(/ "?--(start|django)=[\w./-]+(?!\S)| --pattern=\S+| "--pattern=[^"]*"/g, '')
    .replace('{reporters}/alibi_unittest.py', script === undefined ? '-m unittest' : `${script} test`);
  if (isUnsure || paths.length === 0 || /--(start|django|pattern)=/.test(plain)) return undefined;
  return { run: plain, env: root === '' ? env : { ...env, PYTHONPATH: root }, paths: modules };
}

/** Undefined where the command cannot do without Alibi's files. */
export function withoutReporting(
  command: string,
  env: Record<string, string>,
  paths: string[],
): PlainCommand | undefined {
  const isPlaywright = command.includes(PLAYWRIGHT_REPORT);
  const kept = Object.entries(env)
    .filter(([name]) => !(isPlaywright && name.startsWith('PLAYWRIGHT_JUNIT_')))
    .map(([name, value]) => [name, value.replaceAll('{junit}', SPARE_REPORT)] as const);
  const isLaunched = /\{reporters\}\/alibi_(pytest|unittest)\.py/.test(command);
  const run = REPORT_FLAGS.reduce((text, flags) => text.replace(flags, ''), command.replace(PLAYWRIGHT_REPORT, ''))
    .replace(/(?<!\$)\{junit\}/g, SPARE_REPORT)
    .replace('{reporters}/alibi_pytest.py', '-m pytest')
    .replace(' -- {files}', isLaunched ? ' {files}' : '$&');
  const stripped = { run, env: Object.fromEntries(kept), paths };
  const plain = run.includes('{reporters}/alibi_unittest.py') ? asUnittest(stripped) : stripped;
  return plain && !/\{reporters\}|ALIBI_/.test(plain.run) ? plain : undefined;
}

/** The words for `{files}` or `{packages}`. Undefined where the runner might read a name as a pattern. */
export function listArguments(
  run: string,
  paths: readonly string[],
  checks: readonly DispatchedCheck[],
): string[] | undefined {
  if (run.includes('{packages}')) return packageArguments(run, paths, checks);
  const takesNames = /\b(vitest|pytest)\b|--runTestsByPath/.test(run) && !/\bnp[mx]\b/.test(run);
  const isPattern = (path: string): boolean => (takesNames ? /[[\]]/ : /[[\]*?(){}+^$|\\]/).test(path);
  if (run.includes('{files}') && paths.some(isPattern)) return undefined;
  return paths.map((path) => path.replace(/^(?=[-@+!#])/, './'));
}

/** Gradle has no flag for some projects, and builds them all. So does Cargo where the command chooses crates itself. */
function packageArguments(run: string, paths: readonly string[], checks: readonly DispatchedCheck[]): string[] {
  if (/\bgradlew?(\.bat)?\s/.test(run)) return [];
  if (/\bmvn[wd]?\s/.test(run)) {
    const isWhole = paths.length === 0 || /\s(-pl|--projects)\b/.test(run);
    return isWhole ? [] : ['-pl', paths.map((path) => path || '.').join(','), '-am'];
  }
  if (/\bcargo\s/.test(run)) {
    if (/\s(-p|--package|--workspace|--all(?!\S))/.test(run)) return [];
    return checks.length > 0 ? checks.flatMap(({ package: name = '' }) => ['-p', name]) : ['--workspace'];
  }
  const folders = paths.map((path) => (path === '' || path === '.' ? '.' : path.replace(/^(?!\.\.(\/|$))/, './')));
  if (folders.length === 0) return ['./...'];
  return run.includes('--packages {packages}') ? [folders.join(' ')] : folders;
}
