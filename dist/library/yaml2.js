import { t as parseYaml } from "./yaml.js";
import { J as MAX_CONFIG_BYTES, N as attempt } from "./plan.js";
function yamlIn(_path, bytes) {
	return attempt(bytes, MAX_CONFIG_BYTES, (text) => parseYaml(text) ?? {});
}
export { yamlIn };
