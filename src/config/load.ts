import { ConfigError } from '../util/errors.js';
import type { Tree } from '../git/tree.js';
import { CONFIG_PATHS, type Config } from './config.js';

/** The parser and its libraries load only where there is a config to read. */
export async function readConfig(content: Uint8Array, file: string): Promise<Config> {
  const { parseConfig } = await import('./parse.js');
  return parseConfig(content, file);
}

/** The config that a tree holds, if any. */
export async function loadConfig(tree: Tree): Promise<Config | undefined> {
  const [path, second] = CONFIG_PATHS.filter((candidate) => tree.has(candidate));
  if (path === undefined) return undefined;
  if (second !== undefined) throw new ConfigError(`${path} and ${second} both exist. Keep one.`);
  const target = tree.follow(path).path;
  if (!tree.isFile(target)) throw new ConfigError(`${path} is a link to no file of the repository. Make it a file.`);
  return readConfig(tree.bytes(target), path);
}
