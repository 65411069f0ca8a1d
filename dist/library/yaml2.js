import { t as parseYaml } from "./yaml.js";
import { I as attempt, Z as MAX_CONFIG_BYTES } from "./plan.js";
function yamlIn(_path, bytes) {
	return attempt(bytes, MAX_CONFIG_BYTES, (text) => parseYaml(text) ?? {});
}
export { yamlIn };
