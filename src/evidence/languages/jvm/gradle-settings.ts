// The projects and included builds that a Gradle settings file names.
import { ensure } from '../../../util/collections.js';
import { inFolder } from '../../../util/paths.js';
import type { Code, Span } from '../compiled/tokens.js';
import { placeFrom } from '../../files/folders.js';
import { isReadable, literalIn, pathOnLine } from './script.js';

export interface Project {
  /** Such as `:libs:core`. */
  path: string;
  folder: string;
  isOptional: boolean;
}

export interface Settings {
  projects: Project[];
  includedBuilds: string[];
  /** Some project or its folder is computed, or the script cannot be read. */
  isComputed: boolean;
}

/** The arguments of the call at `index`, which Groovy lets go without brackets. */
function argumentsOf(code: Code, index: number): Span[] {
  if (code.at(index + 1) === '(') return code.items(index + 1);
  const spans: Span[] = [];
  for (let at = index + 1; ; at += 2) {
    const goesOn = code.lineOf(at + 1) === code.lineOf(at) && !/^[,;}]$/.test(code.at(at + 1));
    spans.push([at, goesOn ? at + 2 : at + 1]);
    if (code.at(at + 1) !== ',') return spans;
  }
}

const LONGEST_NAME = 1000;

const absolute = (path: string): string => path.replace(/^:?/, ':');

export function readSettings(code: Code, folder: string): Settings {
  const projects = new Map<string, Project>();
  const settings: Settings = { projects: [], includedBuilds: [], isComputed: !isReadable(code) };
  const include = (path: string, isOptional: boolean): void => {
    const names = path.slice(1).split(':');
    for (let count = 1; count <= names.length; count++) {
      const part = names.slice(0, count);
      const above = absolute(part.join(':'));
      ensure(projects, above, () => ({
        path: above,
        folder: inFolder(folder, part.join('/')),
        isOptional,
      })).isOptional &&= isOptional;
    }
  };
  /** Applies `project(":a").key = …`, and says whether it could. */
  const assign = (index: number): boolean => {
    const project =
      code.reads(index - 5, 'project', '(') || code.reads(index - 5, 'findProject', '(')
        ? projects.get(absolute(code.stringAt(index - 3) ?? ''))
        : undefined;
    const value = pathOnLine(code, index + 2);
    const place = placeFrom(folder, value);
    if (!project || value === undefined || place === undefined) return false;
    if (code.at(index) === 'projectDir') project.folder = place;
    else {
      const [old, renamed] = [project.path, project.path.replace(/[^:]*$/, () => value)];
      const moved = [...projects.values()].filter(({ path }) => `${path}:`.startsWith(`${old}:`));
      for (const each of moved) projects.delete(each.path);
      for (const each of moved) projects.set((each.path = renamed + each.path.slice(old.length)), each);
    }
    return true;
  };

  let [blockEnd, conditionEnd, pluginsEnd] = [0, -1, 0];
  for (let index = 0; index < code.tokens.length; index++) {
    const word = code.at(index);
    if (word === '{' && index >= blockEnd) {
      blockEnd = code.after(index);
      if (/^(develocity|gradleEnterprise|buildCache|dependencyResolutionManagement)$/.test(code.at(index - 1)))
        pluginsEnd = blockEnd;
    } else if (word === 'if' || word === 'else') conditionEnd = word === 'if' ? code.after(index + 1) : index + 1;
    else if (index < pluginsEnd) continue;
    else if (word === 'include' || word === 'includeBuild') {
      const names = argumentsOf(code, index).map((span) => literalIn(code, span));
      for (const name of names) {
        const place = placeFrom(folder, name);
        if (name === undefined || name.length > LONGEST_NAME) settings.isComputed = true;
        else if (word === 'include') include(absolute(name), index < blockEnd || index === conditionEnd);
        else if (place !== undefined) settings.includedBuilds.push(place);
      }
    } else if (/^(projectDir|name)$/.test(word) && code.at(index + 1) === '=' && code.at(index + 2) !== '=') {
      // In a block of its own, `name` is that of a repository or the like.
      const isProjects = code.at(index - 1) === '.' ? code.at(index - 2) !== 'rootProject' : word === 'projectDir';
      if (isProjects && !assign(index)) settings.isComputed = true;
    } else if (
      /^(includeFlat|setProjectDir|setName)$/.test(word) ||
      (word === 'from' && (code.at(index - 1) === 'apply' || code.at(index - 2) === 'apply'))
    ) {
      settings.isComputed = true;
    }
  }
  return { ...settings, projects: [...projects.values()] };
}
