// What `{packages}` stands for: the arguments that limit a build tool to some packages. docs/packages.md lists them.
import { join } from 'node:path';
import type { DispatchedCheck, Job } from '../../core/dispatch/dispatch.js';
import { usesPlaceholder, writesReport } from '../../core/dispatch/placeholders.js';
import { chainOf, isRedirected } from '../../util/shell/chain.js';
import { commandsOf, programName, type Command } from '../../util/shell/commands.js';
import { argumentLimit } from '../command.js';
import { cargo } from './cargo.js';
import { folderArgument, go } from './go.js';
import { gradle } from './gradle.js';
import { maven } from './maven.js';
import { asker, type Tool, type ToolStart } from './tool.js';

const TOOLS: { name: RegExp; start: Tool; program?: string; canBatch?: boolean }[] = [
  { name: /^(go|gotestsum)$/, start: go, program: 'go', canBatch: true },
  { name: /^cargo$/, start: cargo, program: 'cargo' },
  { name: /^mvn[wd]?$/, start: maven },
  { name: /^gradlew?(\.bat)?$/, start: gradle },
];

function toolIn(line: string): (Command & { tool: (typeof TOOLS)[number]; isFirst: boolean }) | undefined {
  const { words = [], env = {} } = commandsOf(line).find((each) => each.words.includes('{packages}')) ?? {};
  for (const [index, word] of words.slice(0, words.indexOf('{packages}')).entries()) {
    const tool = TOOLS.find(({ name }) => name.test(programName(word)));
    // A wrapper such as `sudo` may give the tool another environment.
    const isFirst = index === 0 || /^((ba)?sh|time|xvfb-run|nice)$/.test(words[0] ?? '');
    if (tool) return { tool, words: words.slice(index), env, isFirst };
  }
  return undefined;
}

/** Cargo, Maven and Gradle build a list otherwise than they build its parts. */
export function canBatch(command: string): boolean {
  const tool = toolIn(command)?.tool;
  return tool === undefined || tool.canBatch === true;
}

export interface PackagesContext {
  root: string;
  cwd: string;
  scratch: string;
  stop: AbortSignal;
  announce?: (message: string) => void;
}

/** Undefined for a command with no `{packages}`. A program that is not known is given each package's folder. */
export async function startOf(
  job: Job,
  command: string,
  { checks, whole }: { checks: readonly DispatchedCheck[]; whole: boolean },
  { stop, ...place }: PackagesContext,
): Promise<ToolStart | undefined> {
  if (!usesPlaceholder(command, 'packages')) return undefined;
  const found = toolIn(command);
  if (!found) return { args: checks.map((check) => folderArgument(place.cwd, check)) };
  const { tool, words, env, isFirst } = found;
  const [only, ...more] = chainOf(command.replace(/\\\r?\n/g, ' ')) ?? [];
  const isAlone = isFirst && only !== undefined && more.length === 0;
  const ids = new Set(checks.map(({ id }) => id));
  const suite = job.others ?? (job.whole ? [] : undefined);
  const step = {
    ...place,
    checks,
    others: suite && [...job.checks, ...suite].filter(({ id, cwd }) => !ids.has(id) && cwd === checks[0]?.cwd),
    words,
    isAlone,
    wantsReport: isAlone && !isRedirected(only) && !writesReport({ ...job, run: command }),
    ask: asker(tool.program ?? '', join(place.root, place.cwd), { ...job.env, ...env }, stop),
  };
  const limit = argumentLimit(process.platform);
  const start = await tool.start({ ...step, whole });
  return tool.canBatch || start.args.join('" "').length <= limit ? start : tool.start({ ...step, whole: true });
}
