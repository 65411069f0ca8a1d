"use strict";
const require_yaml = require("./yaml.js");
const require_providers = require("./providers.js");
function yamlIn(_path, bytes) {
	return require_providers.attempt(bytes, require_providers.MAX_CONFIG_BYTES, (text) => require_yaml.parseYaml(text) ?? {});
}
exports.yamlIn = yamlIn;
