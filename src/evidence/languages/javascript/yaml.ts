// Apart from json.ts, so that only a repository with YAML loads its parser.
import { parseYaml } from '../../../util/formats/yaml.js';
import type { Parsed } from '../../../util/formats/parsed.js';
import { attempt } from './json.js';
import { MAX_CONFIG_BYTES } from './limits.js';

export function yamlIn(_path: string, bytes: Buffer): Parsed {
  return attempt(bytes, MAX_CONFIG_BYTES, (text) => parseYaml(text) ?? {});
}
