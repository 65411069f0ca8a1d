// What a job does before its checks, made to stand by itself: for one Linux leg, and with no other job before it.
import { isRecord } from '../../util/collections.js';
import { tableAt } from '../../util/formats/tables.js';
import { alibiSteps } from './alibi-steps.js';
import { evaluate, filled, holds, type Contexts } from './expressions.js';
import { legsOf } from './matrix.js';
import { eventsOf, isFilterStep, stepsOf, text, type Fields, type Workflow } from './read.js';

export interface SourceJob {
  workflow: Workflow;
  id: string;
  /** The indexes of the steps that run its checks. By default Alibi's own steps, or else the last command. */
  commands?: number[];
  /** The matrix values to use. By default those of the first Linux leg that must pass. */
  leg?: Fields;
  /** For a job of a reusable workflow: what its caller passes. */
  inputs?: Fields;
}

export interface JobSetup {
  /** `runs-on`, `container` and `environment`. */
  machine: Fields;
  permissions: Fields;
  services: Fields;
  env: Fields;
  steps: Fields[];
  /** The variables of the steps that run its checks. */
  commandEnv: Fields;
  /** What could not be carried over, in clauses. */
  losses: string[];
}

/** A quoted text, which is left alone, or a name that means nothing outside of the job. */
const NAMES = /'[^']*'|(?<![\w.-])(?:matrix|needs|inputs|strategy|steps)(?![\w-])(?:\.[\w*-]+|\['[^']*'\])*/gi;
const EXPRESSION = /\$\{\{(?:'[^']*'|[^'])*?\}\}/g;

class Resolver {
  /** The ids of the steps that are kept. */
  readonly stepIds = new Set<string>();
  readonly unknown = new Set<string>();

  constructor(private readonly contexts: Contexts) {}

  /** An expression in which what is known stands as a literal, and what cannot be had as an empty text. */
  private detached(expression: string, unknown = this.unknown): string {
    return expression.replace(NAMES, (written) => {
      const name = written.replace(/\['([^']*)'\]/g, '.$1');
      if (written.startsWith("'") || this.stepIds.has(/^steps\.([\w-]+)/i.exec(name)?.[1] ?? '')) return written;
      const value = evaluate(name, this.contexts);
      if (value === undefined) unknown.add(name);
      if (typeof value === 'boolean' || typeof value === 'number') return String(value);
      return `'${text(value).replaceAll("'", "''")}'`;
    });
  }

  value(written: unknown): unknown {
    if (Array.isArray(written)) return written.map((item) => this.value(item));
    if (isRecord(written)) return this.table(written);
    if (typeof written !== 'string') return written;
    const [, alone] = /^\$\{\{((?:(?!\}\}).)*)\}\}$/s.exec(written.trim()) ?? [];
    const value = alone === undefined ? undefined : evaluate(alone, this.contexts);
    if (value !== undefined) return value ?? '';
    const rest = filled(written, this.contexts).replace(EXPRESSION, (whole) => this.detached(whole));
    return filled(rest, {});
  }

  table(written: unknown): Fields {
    if (typeof written === 'string') return tableAt(this.value(written));
    return Object.fromEntries(Object.entries(tableAt(written)).map(([key, value]) => [key, this.value(value)]));
  }

  /** A step that waits for the word of another job, or of a filter, always runs. */
  condition(written: unknown): string | boolean {
    const unknown = new Set<string>();
    const rest = this.detached(text(written), unknown);
    return holds(written, this.contexts) ?? (unknown.size > 0 || rest);
  }
}

function contextsOf({ workflow, inputs }: SourceJob, matrix: Fields): Contexts {
  const declared = [...eventsOf(workflow).values()].flatMap((event) => Object.entries(tableAt(event, 'inputs')));
  const defaults = Object.fromEntries(declared.map(([name, input]) => [name, tableAt(input)['default'] ?? null]));
  const strategy = { 'job-index': 0, 'job-total': 1 };
  return { matrix, inputs: { ...defaults, ...inputs }, strategy, 'runner.os': 'Linux', 'success()': true };
}

function linuxLeg(source: SourceJob, job: Fields): Fields | undefined {
  const valueIn = (leg: Fields, key: string): unknown => new Resolver(contextsOf(source, leg)).value(job[key]);
  const legs = (source.leg ? [source.leg] : (legsOf(job) ?? [{}])).filter(
    (leg) => !/windows|macos/i.test(JSON.stringify(valueIn(leg, 'runs-on') ?? '')),
  );
  return legs.find((leg) => text(valueIn(leg, 'continue-on-error')) !== 'true') ?? legs[0];
}

function commandsOf({ workflow, commands }: SourceJob, steps: readonly Fields[]): number[] {
  const isAlibi = alibiSteps([workflow]);
  const own = steps.flatMap((step, index) =>
    isAlibi(step) && tableAt(step, 'with')['command'] === 'run' ? index : [],
  );
  const last = steps.findLastIndex(({ run }) => run !== undefined);
  return commands ?? (own.length > 0 ? own : [last < 0 ? steps.length : last]);
}

const fetchesArtifact = ({ uses }: Fields): boolean => /download-artifact/i.test(text(uses));

/** Undefined for a job with no Linux leg. */
export function jobSetup(source: SourceJob): JobSetup | undefined {
  const { data = {}, jobs } = source.workflow;
  const job = jobs.get(source.id) ?? {};
  const leg = linuxLeg(source, job);
  if (!leg) return undefined;
  const resolver = new Resolver(contextsOf(source, leg));
  const [all, isAlibi] = [stepsOf(job), alibiSteps([source.workflow])];
  const commands = commandsOf(source, all);
  const before = all.slice(0, Math.min(...commands));
  const defaults = { ...tableAt(data, 'defaults', 'run'), ...tableAt(job, 'defaults', 'run') };
  const steps = before.flatMap(({ if: written, ...step }): Fields[] => {
    const condition = resolver.condition(written);
    const isAside = isAlibi(step) || isFilterStep(step) || /(up|down)load-artifact/i.test(text(step['uses']));
    if (condition === false || isAside) return [];
    const own = resolver.table(step['run'] === undefined ? step : { ...step, ...defaults, ...step });
    if (step['id'] !== undefined) resolver.stepIds.add(text(step['id']));
    return [condition === true ? own : { ...own, if: condition }];
  });
  const { 'runs-on': runner, container, environment } = job;
  const machine = resolver.table({ 'runs-on': runner, container, environment });
  const services = Object.entries(resolver.table(job['services'])).filter(([, given]) => tableAt(given)['image']);
  const permissions = Object.entries(tableAt(job['permissions'] ?? data['permissions']));
  const commandEnvs = commands.flatMap((index) => Object.entries(resolver.table(all[index]?.['env'])));
  // Where two commands differ, each suite's own `env` must say so.
  const agreed = commandEnvs.filter(([name, value]) => commandEnvs.every(([key, it]) => key !== name || it === value));
  const env = { ...resolver.table(data['env']), ...resolver.table(job['env']) };
  return {
    machine: { 'runs-on': 'ubuntu-latest', ...Object.fromEntries(Object.entries(machine).filter(([, it]) => it)) },
    permissions: Object.fromEntries(permissions.filter(([name, level]) => level === 'read' || name === 'id-token')),
    services: Object.fromEntries(services),
    env,
    steps,
    commandEnv: Object.fromEntries(agreed),
    losses: [
      ...(before.some(fetchesArtifact) ? ["downloads another job's artifact"] : []),
      ...[...resolver.unknown].map((name) => `reads \`${name}\``),
    ],
  };
}
