// package-lock.json and npm-shrinkwrap.json, which record where in node_modules each package lies.
import { tableAt } from '../../../../util/formats/tables.js';
import { foldersUpFrom, inFolder, joinPath } from '../../../../util/paths.js';
import { parseJson, textOf } from '../json.js';
import { DEPENDENCY_SORTS } from '../resolve/manifest.js';
import { addLikelyPeers } from './likely-peers.js';
import {
  commandsIn,
  listedUnder,
  packageIdentity,
  tablesOf,
  unknownFormat,
  type DirectDependency,
  type Lockfile,
  type LockfileSource,
} from './lockfile.js';

type Places = Map<string, Record<string, unknown>>;

/** An optional peer may be listed in its `Meta` table alone. */
const NEEDS = ['requires', 'dependencies', 'optionalDependencies', 'peerDependencies', 'peerDependenciesMeta'];
const INSTALLED = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^/]+)$/;

/** Version 1 nests its entries, and has none for the repository's own packages. */
function nestedPlaces(data: Record<string, unknown>, { folder, manifests }: LockfileSource): Places {
  const places: Places = new Map(manifests().map((manifest) => [manifest.folder, manifest.fields ?? {}]));
  const queue = [{ home: folder, nested: data['dependencies'] }];
  for (const { home, nested } of queue) {
    for (const [name, { dependencies, ...fields }] of tablesOf(nested)) {
      const place = inFolder(home, `node_modules/${name}`);
      const path = fields['integrity'] ? undefined : /^file:(.*)/.exec(textOf(fields['version']))?.[1];
      const linked = path === undefined ? undefined : joinPath(folder, path);
      places.set(place, linked === undefined ? fields : { link: true, resolved: path });
      if (linked !== undefined && !places.has(linked)) places.set(linked, { dependencies: fields['requires'] });
      queue.push({ home: linked ?? place, nested: dependencies });
    }
  }
  return places;
}

function flatPlaces(data: Record<string, unknown>, folder: string): Places {
  if (data['packages'] === undefined) throw new Error('it lists no packages');
  return new Map(
    tablesOf(data['packages']).flatMap(([path, fields]) => {
      const place = joinPath(folder, path.replaceAll('\\', '/'));
      return place === undefined ? [] : [[place, fields]];
    }),
  );
}

export function readNpm(source: LockfileSource): Lockfile {
  const { packages: flat, dependencies, name: _name, version: _version, ...settings } = tableAt(parseJson(source.text));
  const format = settings['lockfileVersion'];
  if (![1, 2, 3, 4].some((known) => known === format)) throw unknownFormat(format);
  // Format 4 adds patches, which are part of their package's entry, and repairs to manifests, which may bear on any.
  for (const [key, hash] of Object.entries(tableAt(flat, ''))) if (/Extensions?Hash$/.test(key)) settings[key] = hash;
  const places = format === 1 ? nestedPlaces({ dependencies }, source) : flatPlaces({ packages: flat }, source.folder);
  const locate: Lockfile['locate'] = (folder, name) => {
    const candidates = foldersUpFrom(folder).map((ancestor) => inFolder(ancestor, `node_modules/${name}`));
    return candidates.filter((place) => places.has(place)).slice(0, 1);
  };

  const lockfile: Lockfile = { packages: new Map(), importers: new Map(), locate, settings };
  for (const [place, fields] of places) {
    const name = INSTALLED.exec(place)?.[1];
    if (name === undefined) {
      const direct = listedUnder(fields, DEPENDENCY_SORTS).map(([need, range]): [string, DirectDependency] => [
        need,
        { range: format === 1 ? undefined : textOf(range), keys: locate(place, need) },
      ]);
      lockfile.importers.set(place, new Map(direct));
      continue;
    }
    const version = textOf(fields['version']);
    lockfile.packages.set(place, {
      name,
      version,
      identity: packageIdentity(name, version, fields),
      needs: listedUnder(fields, NEEDS).flatMap(([need]) => locate(place, need)),
      isLink: fields['link'] === true,
      commands: format === 1 ? 'unnamed' : commandsIn(fields['bin']),
    });
  }
  return format === 1 ? addLikelyPeers(lockfile) : lockfile;
}
