import { append } from '../../../util/collections.js';
import { valueAt } from '../../../util/formats/tables.js';
import { UnreadableFinding, type Finding, type Project } from '../finding.js';
import { jsonIn, optionalText, Shape } from './text.js';

const AFFECTED = new Shape('turbo ls --affected --output=json');
const GRAPH = new Shape('turbo run TASK --dry=json');
const ROOT = '//';

function project(shape: Shape, name: unknown, folder: unknown): Project {
  return { name: shape.text(name), folder: name === ROOT ? '' : optionalText(folder) };
}

function packageOf(shape: Shape, item: unknown): Project {
  return project(shape, valueAt(item, 'name'), valueAt(item, 'path'));
}

/** In a repository of one package, tasks name none. */
function packageOfTask(shape: Shape, task: unknown): Project {
  return project(shape, valueAt(task, 'package') ?? ROOT, valueAt(task, 'directory'));
}

/** A query that fails in part still gives the rest of its `data`. */
function answerIn(text: string): unknown {
  const json = jsonIn(text);
  const errors = valueAt(json, 'errors');
  if (Array.isArray(errors) && errors.length > 0) throw new UnreadableFinding('reports errors of its query');
  return json;
}

function commitOf(json: unknown): string | undefined {
  return optionalText(valueAt(json, 'scm', 'sha')) || undefined;
}

function affectedIn(json: unknown): Project[] {
  const items = valueAt(json, 'packages', 'items') ?? valueAt(json, 'data', 'affectedPackages', 'items');
  if (items) return AFFECTED.list(items).map((item) => packageOf(AFFECTED, item));
  const queried = valueAt(json, 'data', 'affectedTasks', 'items');
  if (queried) return AFFECTED.list(queried).map((task) => packageOf(AFFECTED, valueAt(task, 'package')));
  const ofTasks = AFFECTED.list(valueAt(json, 'tasks')).map((task) => packageOfTask(AFFECTED, task));
  const inScope = valueAt(json, 'packages');
  if (inScope === undefined) return ofTasks;
  // The tasks also hold those of unaffected packages, which affected ones wait for.
  const folders = new Map(ofTasks.map(({ name, folder }) => [name, folder]));
  return AFFECTED.list(inScope).map((name) => project(AFFECTED, name, folders.get(AFFECTED.text(name))));
}

/** From `turbo ls`, `turbo query` or a dry run. */
export function turboAffected(text: string): Finding {
  const json = answerIn(text);
  return { about: 'projects', projects: affectedIn(json), commit: commitOf(json) };
}

/** From a dry run, or from a query for each package's `directDependencies`. */
export function turboGraph(text: string): Finding {
  const json = answerIn(text);
  const items = valueAt(json, 'data', 'packages', 'items');
  const needs = new Map<string, string[]>();
  const projects = GRAPH.list(items ?? valueAt(json, 'tasks')).map((item) => {
    const own = items ? packageOf(GRAPH, item) : packageOfTask(GRAPH, item);
    const names = items
      ? // A query has every package depend on the root, though no file of the root counts for it.
        GRAPH.list(valueAt(item, 'directDependencies', 'items'))
          .map((need) => packageOf(GRAPH, need).name)
          .filter((name) => name !== ROOT)
      : GRAPH.list(valueAt(item, 'dependencies')).flatMap((task) => /^([^#]+)#/.exec(GRAPH.text(task))?.[1] ?? []);
    for (const name of names) if (name !== own.name) append(needs, own.name, name);
    return own;
  });
  return { about: 'graph', projects, needs, commit: commitOf(json) };
}
