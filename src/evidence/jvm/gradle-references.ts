// The projects that a Gradle script refers to, and for which projects it does so.
import { ensure } from '../../core/collections.js';
import { nameOf } from '../../core/paths.js';
import type { Tree } from '../../git/tree.js';
import type { Code } from '../compiled/tokens.js';
import { textBehind } from '../linked-files.js';
import type { Need } from './build.js';
import type { Project } from './gradle-settings.js';
import { literalIn, readScript } from './script.js';

export interface References {
  needs: Need[];
  strings: Set<string>;
}

const TEST_CONFIGURATION = /^test(Implementation|RuntimeOnly|CompileOnly|Compile|Runtime|AnnotationProcessor)$/;
const CONFIGURES_OTHERS = /^(subprojects|allprojects|childProjects|beforeProject|afterProject)$/;

/** Extensions have a `configure` too, which takes no projects. */
function configuresOthers(code: Code, index: number): boolean {
  if (!code.reads(index, 'configure', '(')) return CONFIGURES_OTHERS.test(code.at(index));
  return code.at(code.after(index + 1)) === '{' && code.at(index - 1) !== '.';
}

/** How a type-safe accessor spells a name. */
const camelCase = (name: string): string => name.replace(/[-_]+(.)/g, (_, letter: string) => letter.toUpperCase());

export class GradleReferences {
  /** By project. */
  readonly found = new Map<Project, References>();
  /** The shared scripts that some script applies by name. */
  readonly applied = new Set<string>();
  private readonly scripts = new Map<string, Code>();
  private readonly accessors: Map<string, Project>;

  /** `shared` are the scripts that others can apply, as a plugin or by their path. */
  constructor(
    private readonly tree: Tree,
    private readonly projects: readonly Project[],
    private readonly shared: readonly string[],
  ) {
    this.accessors = new Map(projects.map((project) => [project.path.split(':').map(camelCase).join('.'), project]));
  }

  private named(path: string, from: Project): Project | undefined {
    const wanted = path.startsWith(':') ? [path] : [`${from.path.replace(/:$/, '')}:${path}`, `:${path}`];
    return wanted.map((each) => this.projects.find((project) => project.path === each)).find(Boolean);
  }

  /** The projects meant at an index: all of them, where that is computed. */
  private referenceAt(
    code: Code,
    index: number,
    from: Project,
  ): { projects: readonly Project[]; end: number } | undefined {
    const word = code.at(index);
    if (/^(project|findProject)$/.test(word) && code.at(index + 1) === '(' && !/^(fun|def)$/.test(code.at(index - 1))) {
      const [first] = code.items(index + 1);
      const path = first && literalIn(code, first);
      const project = path === undefined ? undefined : this.named(path, from);
      return first && { projects: project ? [project] : this.projects, end: code.after(index + 1) };
    }
    if (word === 'project' && code.stringAt(index + 1) !== undefined)
      return { projects: [this.named(code.stringAt(index + 1) ?? '', from) ?? this.projects].flat(), end: index + 2 };
    if (word === 'projects' && code.at(index + 1) === '.') {
      let [name, end] = ['', index + 1];
      for (; code.at(end) === '.' && this.accessors.has(`${name}.${code.at(end + 1)}`); end += 2)
        name += `.${code.at(end + 1)}`;
      const project = this.accessors.get(name);
      return project && { projects: [project], end };
    }
    const listsAll =
      /^(subprojects|allprojects|childProjects)$/.test(word) && /^(rootProject|parent)$/.test(code.at(index - 2));
    return listsAll ? { projects: this.projects, end: index + 1 } : undefined;
  }

  /** Reads a script that runs for `owners`. */
  read(path: string, home: Project, owners: readonly Project[], applying: readonly string[] = []): void {
    const code = ensure(this.scripts, path, () => readScript(textBehind(this.tree, path)));
    const scopes = [{ owners, end: Infinity }];
    const enter = (others: readonly Project[], from: number): void => {
      let open = from;
      while (open < code.tokens.length && code.at(open) !== '{' && code.lineOf(open) <= code.lineOf(from - 1))
        open = code.after(open);
      scopes.push({ owners: others, end: code.after(open) });
    };
    for (let index = 0; index < code.tokens.length; index++) {
      while (index >= (scopes.at(-1)?.end ?? Infinity)) scopes.pop();
      const current = scopes.at(-1)?.owners ?? owners;
      const each = (): References[] =>
        current.map((owner) => ensure(this.found, owner, () => ({ needs: [], strings: new Set() })));
      const text = code.stringAt(index);
      const reference = this.referenceAt(code, index, home);
      if (text !== undefined) {
        for (const { strings } of each()) strings.add(text);
        this.apply(text, home, current, [...applying, path]);
      } else if (reference && code.at(reference.end) === '{') {
        scopes.push({ owners: reference.projects, end: code.after(reference.end) });
        // A dependency may have a block too, and then a configuration stands before it on its line.
        if (code.lineOf(index - 1) === code.lineOf(index)) this.need(each(), code, index, reference);
      } else if (reference) {
        this.need(each(), code, index, reference);
        if (code.reads(reference.end, '.', 'dependencies')) enter(reference.projects, reference.end);
      } else if (configuresOthers(code, index)) {
        if (code.at(index + 1) !== '{' && code.at(index) !== 'configure')
          this.need(each(), code, index, { projects: this.below(home), end: index });
        enter(this.projects, index + 1);
      }
    }
  }

  private below({ path }: Project): Project[] {
    return this.projects.filter((project) => project.path.startsWith(path.replace(/:?$/, ':')));
  }

  private need(
    users: readonly References[],
    code: Code,
    index: number,
    { projects, end }: { projects: readonly Project[]; end: number },
  ): void {
    const before = [1, 2, 4].map((distance) => index - distance).filter((at) => code.lineOf(at) === code.lineOf(index));
    const isForTests = before.some((at) => TEST_CONFIGURATION.test(code.at(at)));
    // Another configuration, or a source set, may hold its test classes.
    const withTests = code.at(end) === '.' || (code.at(index + 1) === '(' && code.items(index + 1).length > 1);
    for (const { needs } of users) for (const { folder } of projects) needs.push({ folder, isForTests, withTests });
  }

  private apply(text: string, home: Project, owners: readonly Project[], applying: readonly string[]): void {
    for (const script of this.shared) {
      const id = nameOf(script).replace(/\.gradle(\.kts)?$/, '');
      const isNamed = nameOf(text) === nameOf(script) || `.${text}`.endsWith(`.${id}`);
      if (!isNamed || applying.includes(script) || applying.length > 4) continue;
      this.applied.add(script);
      this.read(script, home, owners, applying);
    }
  }
}
