import { valueAt } from '../../../util/formats/tables.js';
import type { Finding, Project } from '../finding.js';
import { jsonIn, linesOf, optionalText, Shape } from './text.js';

const AFFECTED = new Shape('nx show projects --affected --json');
const GRAPH = new Shape('nx graph --file');

/** A list of names, or the tasks of `nx affected --graph=FILE`. A project graph does not say what is affected. */
export function nxAffected(text: string): Finding {
  const lines = (): string[] => {
    const names = linesOf(text);
    // A failed command leaves an empty file too. With `--json`, no project is `[]`.
    return names.length > 0 ? names : AFFECTED.refuse();
  };
  const json = jsonIn(text) ?? lines();
  const projects = Array.isArray(json)
    ? json.map((name): Project => ({ name: AFFECTED.text(name) }))
    : AFFECTED.entries(valueAt(json, 'tasks', 'tasks')).map(([, task]) => ({
        name: AFFECTED.text(valueAt(task, 'target', 'project')),
        folder: optionalText(valueAt(task, 'projectRoot')),
      }));
  return { about: 'projects', projects };
}

export function nxGraph(text: string): Finding {
  const json = jsonIn(text);
  const graph = valueAt(json, 'graph') ?? json;
  const projects = GRAPH.entries(valueAt(graph, 'nodes')).map(([name, node]) => ({
    name,
    folder: GRAPH.text(valueAt(node, 'data', 'root')),
  }));
  const names = new Set(projects.map(({ name }) => name));
  const needs = GRAPH.entries(valueAt(graph, 'dependencies')).map(([name, edges]): [string, string[]] => [
    name,
    // The other targets are installed packages.
    GRAPH.list(edges)
      .map((edge) => GRAPH.text(valueAt(edge, 'target')))
      .filter((target) => names.has(target)),
  ]);
  return { about: 'graph', projects, needs: new Map(needs) };
}
