// The projects that a Gradle script refers to, and for which projects it does so.
import { ensure } from '../../../util/collections.js';
import { nameOf } from '../../../util/paths.js';
import type { Tree } from '../../../git/tree.js';
import type { Code } from '../compiled/tokens.js';
import { textBehind } from '../../files/linked-files.js';
import type { Need } from './build.js';
import type { Project } from './gradle-settings.js';
import { isReadable, literalIn, readScript } from './script.js';

export interface References {
  /** Each one once. */
  needs: Map<string, Need>;
  strings: Set<string>;
}

/** A script, run from the project `home` for `owners`. */
interface Application {
  path: string;
  home: Project;
  owners: readonly Project[];
}

const TEST_CONFIGURATION = /^test(Implementation|RuntimeOnly|CompileOnly|Compile|Runtime|AnnotationProcessor)$/;
const CONFIGURES_OTHERS = /^(subprojects|allprojects|childProjects|beforeProject|afterProject)$/;
/** In tokens. Keeps the search for a block from taking quadratic time. */
const LONGEST_LINE = 1000;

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
  private readonly byPath: Map<string, Project>;
  /** By script and home, the owners that it has been read for. */
  private readonly done = new Map<string, Set<Project>>();

  /** `shared` are the scripts that others can apply, as a plugin or by their path. */
  constructor(
    private readonly tree: Tree,
    private readonly projects: readonly Project[],
    private readonly shared: readonly string[],
  ) {
    this.byPath = new Map(projects.map((project) => [project.path, project]));
    this.accessors = new Map(projects.map((project) => [project.path.split(':').map(camelCase).join('.'), project]));
  }

  private named(path: string, from: Project): Project | undefined {
    const wanted = path.startsWith(':') ? [path] : [`${from.path.replace(/:$/, '')}:${path}`, `:${path}`];
    return wanted.map((each) => this.byPath.get(each)).find(Boolean);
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

  /** Reads a script that runs for `owners`, and those that it applies. */
  add(path: string, home: Project, owners: readonly Project[]): void {
    const pending: Application[] = [{ path, home, owners }];
    for (const application of pending) {
      const done = ensure(this.done, `${application.path}\0${home.path}`, () => new Set<Project>());
      const fresh = application.owners.filter((owner) => !done.has(owner) && done.add(owner));
      if (fresh.length === 0) continue;
      const code = ensure(this.scripts, application.path, () =>
        readScript(textBehind(this.tree, application.path), application.path),
      );
      this.read(code, { ...application, owners: fresh }, pending);
    }
  }

  private referencesOf(owners: readonly Project[]): References[] {
    return owners.map((owner) => ensure(this.found, owner, () => ({ needs: new Map(), strings: new Set() })));
  }

  private read(code: Code, application: Application, pending: Application[]): void {
    const { path, home, owners } = application;
    // A script that cannot be read may say anything, of any project that it can configure.
    if (!isReadable(code)) {
      for (const { folder } of this.projects)
        this.note([...owners, ...this.below(home)], { folder, isForTests: false, withTests: true });
    }
    const scopes = [{ owners, end: Infinity }];
    const enter = (others: readonly Project[], from: number): void => {
      let open = from;
      const last = Math.min(code.tokens.length, from + LONGEST_LINE);
      while (open < last && code.at(open) !== '{' && code.lineOf(open) <= code.lineOf(from - 1))
        open = code.after(open);
      scopes.push({ owners: others, end: code.after(open) });
    };
    for (let index = 0; index < code.tokens.length; index++) {
      while (index >= (scopes.at(-1)?.end ?? Infinity)) scopes.pop();
      const current = scopes.at(-1)?.owners ?? owners;
      const text = code.stringAt(index);
      const reference = this.referenceAt(code, index, home);
      if (text !== undefined) {
        for (const { strings } of this.referencesOf(current)) strings.add(text);
        for (const script of this.sharedNamed(text)) {
          this.applied.add(script);
          pending.push({ path: script, home, owners: current });
        }
        for (const field of code.tokens[index]?.fields ?? [])
          this.read(readScript(field, path), { ...application, owners: current }, pending);
        const folder = this.ownerOfTask(text)?.folder;
        if (folder !== undefined)
          this.note(current, { folder, isForTests: false, withTests: /test/i.test(text.slice(text.lastIndexOf(':'))) });
      } else if (reference && code.at(reference.end) === '{') {
        scopes.push({ owners: reference.projects, end: code.after(reference.end) });
        // A dependency may have a block too, and then a configuration stands before it on its line.
        if (code.lineOf(index - 1) === code.lineOf(index)) this.need(current, code, index, reference);
      } else if (reference) {
        this.need(current, code, index, reference);
        if (code.reads(reference.end, '.', 'dependencies')) enter(reference.projects, reference.end);
      } else if (configuresOthers(code, index)) {
        if (code.at(index + 1) !== '{' && code.at(index) !== 'configure')
          this.need(current, code, index, { projects: this.below(home), end: index });
        enter(this.projects, index + 1);
      }
    }
  }

  private below({ path }: Project): Project[] {
    return this.projects.filter((project) => project.path.startsWith(path.replace(/:?$/, ':')));
  }

  private need(
    owners: readonly Project[],
    code: Code,
    index: number,
    { projects, end }: { projects: readonly Project[]; end: number },
  ): void {
    const before = [1, 2, 4].map((distance) => index - distance).filter((at) => code.lineOf(at) === code.lineOf(index));
    const isForTests = before.some((at) => TEST_CONFIGURATION.test(code.at(at)));
    // Another configuration, or a source set, may hold its test classes.
    const withTests = code.at(end) === '.' || (code.at(index + 1) === '(' && code.items(index + 1).length > 1);
    for (const { folder } of projects) this.note(owners, { folder, isForTests, withTests });
  }

  private note(owners: readonly Project[], need: Need): void {
    for (const { needs } of this.referencesOf(owners))
      needs.set(`${need.folder}\0${need.isForTests} ${need.withTests}`, need);
  }

  /** For the path of a task, as in `dependsOn(":core:jar")`. */
  private ownerOfTask(text: string): Project | undefined {
    return text.startsWith(':') && !this.byPath.has(text)
      ? this.byPath.get(text.slice(0, text.lastIndexOf(':')))
      : undefined;
  }

  private sharedNamed(text: string): string[] {
    return this.shared.filter((script) => {
      const id = nameOf(script).replace(/\.gradle(\.kts)?$/, '');
      return nameOf(text) === nameOf(script) || `.${text}`.endsWith(`.${id}`);
    });
  }
}
