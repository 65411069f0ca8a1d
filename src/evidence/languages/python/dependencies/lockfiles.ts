// uv.lock, poetry.lock and pdm.lock.
import { canonicalJson } from '../../../../util/canonical.js';
import { isRecord } from '../../../../util/collections.js';
import { stringsAt, tableAt, tablesAt, valueAt, type Table } from '../../../../util/formats/tables.js';
import { addPackage, emptyEnvironment, type Environment } from './environment.js';
import { distributionName, requirementName } from './names.js';

/** Extras for those who work on a library, which say nothing of what it uses. */
const FOR_DEVELOPERS = /test|dev|doc|lint|check|typ|cover|bench|^(all|ci|enabler)$/;

/** Through JSON first, since TOML has dates. */
export const fingerprint = (value: unknown): string => canonicalJson(JSON.parse(JSON.stringify(value ?? null)));

const nameIn = (entry: Table): string => distributionName(stringsAt(entry, 'name')[0] ?? '');

function checksums(...lists: unknown[]): string[] {
  return lists.flatMap((files) => tablesAt(files).flatMap((file) => stringsAt(file['hash'] ?? file))).sort();
}

function uvLinks(entry: Table): { group: string; link: Table }[] {
  const groups = { '': entry['dependencies'], ...tableAt(entry, 'optional-dependencies') };
  const developers = Object.entries(tableAt(entry, 'dev-dependencies')).map(
    ([name, links]) => [`group ${name}`, links] as const,
  );
  return [...Object.entries(groups), ...developers].flatMap(([group, links]) =>
    tablesAt(links).map((link) => ({ group, link })),
  );
}

function readUv(document: Table): Environment {
  // The options only steer resolution, so their whole effect shows in the packages.
  const { package: packages, version: _version, revision: _revision, options: _options, manifest, ...rest } = document;
  const entries = tablesAt(packages);
  const isLocal = (entry: Table): boolean =>
    ['editable', 'virtual', 'directory'].some((key) => key in tableAt(entry, 'source'));
  const locals = new Set(entries.filter(isLocal).map(nameIn));
  const amongLocals: string[] = [];
  const environment = { ...emptyEnvironment(true), locals };
  for (const entry of entries) {
    const links = uvLinks(entry);
    if (!isLocal(entry)) {
      const { version, source, sdist, wheels } = entry;
      const identity = [
        version,
        source,
        entry['resolution-markers'],
        checksums(sdist, wheels),
        links.map(fingerprint).sort(),
      ];
      addPackage(
        environment,
        nameIn(entry),
        fingerprint(identity),
        links.map(({ link }) => nameIn(link)),
      );
      continue;
    }
    amongLocals.push(fingerprint([nameIn(entry), entry['source']]));
    // A distribution that moves to another group, or gains an extra, is installed differently.
    for (const { group, link } of links) {
      const terms = fingerprint([nameIn(entry), group, link]);
      if (locals.has(nameIn(link))) amongLocals.push(terms);
      else {
        addPackage(environment, nameIn(link), terms);
        environment.direct.add(nameIn(link));
      }
    }
  }
  return { ...environment, rest: fingerprint([rest, amongLocals.sort(), valueAt(manifest, 'build-constraints')]) };
}

/** PDM's format is Poetry's, with requirements as strings. */
function readPoetry(document: Table): Environment {
  const environment = emptyEnvironment(
    true,
    fingerprint([valueAt(document, 'metadata', 'python-versions'), valueAt(document, 'metadata', 'targets')]),
  );
  for (const entry of tablesAt(document, 'package')) {
    const { files, description: _description, summary: _summary, dependencies, extras, ...identity } = entry;
    const name = nameIn(entry);
    const optional = Object.entries(tableAt(extras)).flatMap(([extra, list]) =>
      FOR_DEVELOPERS.test(extra) ? [] : stringsAt(list),
    );
    const needs = [...(isRecord(dependencies) ? Object.keys(dependencies) : stringsAt(dependencies)), ...optional].map(
      requirementName,
    );
    const isLocal = valueAt(entry, 'source', 'type') === 'directory' || 'path' in entry;
    if (isLocal) {
      environment.locals.add(name);
      for (const need of needs) environment.direct.add(need);
      environment.rest += fingerprint([name, entry['source'], entry['path']]);
    } else {
      const sums = checksums(files, valueAt(document, 'metadata', 'files', stringsAt(entry, 'name')[0] ?? ''));
      addPackage(environment, name, fingerprint([identity, sums, dependencies]), needs);
    }
  }
  return environment;
}

export const LOCKFILES = ['uv.lock', 'poetry.lock', 'pdm.lock'];

/** Undefined for a document that is not what its name says, or is of a later format. */
export function readLockfile(name: string, document: Table | undefined): Environment | undefined {
  if (!document || tablesAt(document, 'package').some((entry) => nameIn(entry) === '')) return undefined;
  if (name === 'uv.lock') return document['version'] === 1 ? readUv(document) : undefined;
  // Poetry's first format has no number.
  const implied = 'package' in document ? '1.0' : '';
  const [version = implied] = stringsAt(document, 'metadata', name === 'pdm.lock' ? 'lock_version' : 'lock-version');
  return (name === 'pdm.lock' ? /^4\./ : /^[12]\./).test(version) ? readPoetry(document) : undefined;
}
