// Apart from json.ts, so that only a repository with YAML loads its parser.
import { parseYaml } from '../../../util/formats/yaml.js';
import { attempt, type Reading } from './json.js';
import { MAX_CONFIG_BYTES } from './limits.js';

export function yamlIn(_path: string, bytes: Buffer): Reading {
  return attempt(bytes, MAX_CONFIG_BYTES, (text) => parseYaml(text) ?? {});
}
