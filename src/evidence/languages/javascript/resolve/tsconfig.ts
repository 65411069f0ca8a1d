import { append, ensure, remembered, unique } from '../../../../util/collections.js';
import { folderOf, inFolder, joinPath, nameOf } from '../../../../util/paths.js';
import type { Tree } from '../../../../git/tree.js';
import { stringsAt, tableAt } from '../../../../util/formats/tables.js';
import { isRelative } from '../../../../util/path-text.js';
import { isInstalled } from '../files.js';
import { asTable, jsonReading, pathsIn } from '../json.js';
import { MAX_EXTENDED_FILES } from '../limits.js';
import type { Unreadable } from './manifest.js';
import { mapTargets, splitSpecifier } from './subpaths.js';
import type { Workspace } from './workspace.js';

/** A compiler option, with the folder of the file that set it, which its paths are relative to. */
type Options = Map<string, { value: unknown; folder: string }>;

/** A file with all that it extends. */
interface Chain extends Pick<TsConfig, 'files' | 'unreadable'> {
  fields: Record<string, unknown>;
  options: Options;
}

export interface TsConfig {
  /** The file itself and the repository's files that it extends. */
  files: string[];
  /** The first of those that cannot be read. */
  unreadable?: Unreadable;
  /** The repository paths that `paths` and `baseUrl` offer for a specifier. */
  candidates(specifier: string): readonly string[];
  /** What `references` names. */
  references: string[];
  /** What `include` and `files` name. */
  roots: string[];
  outDirs: string[];
  rootDirs: string[];
  rootDir?: string;
  moduleSuffixes: string[];
  jsxImportSource?: string;
  /** `import { type A }` stays in the output as a bare import. */
  keepsImports: boolean;
}

const TOO_MANY = `its \`extends\` chain has more than ${MAX_EXTENDED_FILES} files`;

export function isTsConfig(path: string): boolean {
  return /^[jt]sconfig([.-].*)?\.json$/.test(nameOf(path));
}

export class TsConfigs {
  private readonly byFolder = new Map<string, TsConfig[]>();
  private readonly chains = new Map<string, Chain>();
  private readonly applying = new Map<string, TsConfig[]>();

  private constructor(
    private readonly tree: Tree,
    private readonly workspace: Workspace,
    paths: readonly string[],
  ) {
    for (const path of paths) {
      const config = this.configAt(path);
      // A referenced config in a folder with no `tsconfig.json` of that name governs the referrer's files.
      const referenced = config.references.filter((other) => nameOf(other) !== 'tsconfig.json' && tree.has(other));
      for (const each of [config, ...referenced.map((other) => this.configAt(other))])
        append(this.byFolder, folderOf(path), each);
    }
  }

  static async read(tree: Tree, workspace: Workspace): Promise<TsConfigs> {
    const paths = tree.paths.filter((path) => path.endsWith('.json') && isTsConfig(path) && !isInstalled(path));
    await tree.load(paths);
    return new TsConfigs(tree, workspace, paths);
  }

  at(folder: string): readonly TsConfig[] {
    return this.byFolder.get(folder) ?? [];
  }

  /** Every config at or above a folder: which one a tool picks depends on the tool and on where it is started. */
  above(folder: string): readonly TsConfig[] {
    return ensure(this.applying, folder, () => [
      ...this.at(folder),
      ...(folder === '' ? [] : this.above(folderOf(folder))),
    ]);
  }

  moduleSuffixes(): string[] {
    return unique([...this.byFolder.values()].flat().flatMap(({ moduleSuffixes }) => moduleSuffixes));
  }

  private extended(folder: string, specifier: string): string[] {
    const { name, subpath } = splitSpecifier(specifier);
    const places = isRelative(specifier)
      ? [joinPath(folder, specifier)]
      : this.workspace.packagesNamed(name, folder).flatMap((manifest) => {
          const exported = mapTargets(tableAt(manifest.fields, 'exports'), subpath ? `./${subpath}` : '.');
          return [...exported, subpath, ...(subpath ? [] : pathsIn(manifest.fields?.['tsconfig']))].map((target) =>
            joinPath(manifest.folder, target),
          );
        });
    const candidates = places.flatMap((place) =>
      place === undefined ? [] : [place, `${place}.json`, inFolder(place, 'tsconfig.json')],
    );
    return candidates.filter((path) => this.tree.has(path)).slice(0, 1);
  }

  private chainAt(written: string, depth: number): Chain {
    const { path, links } = this.tree.follow(written);
    const alone: Chain = { files: [...links, path], fields: {}, options: new Map() };
    const failed = (error: string): Chain => ({ ...alone, unreadable: { path, error } });
    if (!this.tree.isFile(path)) return failed('it is not a file');
    if (depth > MAX_EXTENDED_FILES) return failed(TOO_MANY);
    return ensure(this.chains, written, () => {
      // A cycle meets this.
      this.chains.set(written, alone);
      const { value: fields, error } = asTable(jsonReading(this.tree, path));
      if (!fields) return failed(error);
      const folder = folderOf(path);
      const parents = pathsIn(fields['extends'])
        .flatMap((specifier) => this.extended(folder, specifier))
        .map((parent) => this.chainAt(parent, depth + 1));
      const files = unique([alone, ...parents].flatMap((chain) => chain.files));
      if (files.length > MAX_EXTENDED_FILES) return failed(TOO_MANY);
      const options: Options = new Map(parents.flatMap((parent) => [...parent.options]));
      for (const [key, value] of Object.entries(tableAt(fields, 'compilerOptions')))
        options.set(key, { value, folder });
      return { files, unreadable: parents.find(({ unreadable }) => unreadable)?.unreadable, fields, options };
    });
  }

  configAt(path: string): TsConfig {
    const { files, unreadable, fields, options } = this.chainAt(path, 0);
    const own = folderOf(path);
    const place = (folder: string, target: string): string[] => {
      const inOwn = /^\$\{configDir\}\/?(.*)$/.exec(target)?.[1];
      const placed = joinPath(inOwn === undefined ? folder : own, (inOwn ?? target).replaceAll('\\', '/'));
      return placed === undefined ? [] : [placed];
    };
    const folders = (key: string): string[] =>
      stringsAt(options.get(key)?.value).flatMap((target) => place(options.get(key)?.folder ?? own, target));
    const listedAt = (key: string): string[] => stringsAt(fields[key]).flatMap((target) => place(own, target));
    const [baseUrl] = folders('baseUrl');
    const paths = options.get('paths');
    const map = tableAt(paths?.value);
    return {
      files,
      unreadable,
      candidates: remembered((specifier) => [
        ...mapTargets(map, specifier).flatMap((target) => place(baseUrl ?? paths?.folder ?? own, target)),
        ...(baseUrl === undefined ? [] : place(baseUrl, specifier)),
      ]),
      references: listedAt('references'),
      roots: [...listedAt('include'), ...listedAt('files')],
      outDirs: [...folders('outDir'), ...folders('declarationDir')],
      rootDirs: folders('rootDirs'),
      rootDir: folders('rootDir')[0],
      moduleSuffixes: stringsAt(options.get('moduleSuffixes')?.value),
      jsxImportSource: stringsAt(options.get('jsxImportSource')?.value)[0],
      keepsImports: ['verbatimModuleSyntax', 'preserveValueImports', 'importsNotUsedAsValues'].some((key) =>
        Boolean(options.get(key)?.value),
      ),
    };
  }
}
