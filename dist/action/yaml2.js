import { t as parseYaml } from "./yaml.js";
import { f as MAX_CONFIG_BYTES, n as attempt } from "./json2.js";
function yamlIn(_path, bytes) {
	return attempt(bytes, MAX_CONFIG_BYTES, (text) => parseYaml(text) ?? {});
}
export { yamlIn };
