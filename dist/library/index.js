import { l as InvalidInputError, s as ConfigError, u as UserError } from "./words.js";
import { n as PLAN_SCHEMA } from "./planner.js";
import { n as identityOf, t as canonicalJson } from "./canonical.js";
import { a as parseConfig, i as createDispatch, n as planRepository, r as classify, t as plan } from "./.build.js";
import { i as CHECK_TYPES, o as INPUT_SCHEMA } from "./findings.js";
export { CHECK_TYPES, ConfigError, INPUT_SCHEMA, InvalidInputError, PLAN_SCHEMA, UserError, canonicalJson, classify, createDispatch, identityOf, parseConfig, plan, planRepository };
