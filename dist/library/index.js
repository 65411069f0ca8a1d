import bundle from '../bundle/index.js';

export const { CHECK_TYPES, ConfigError, INPUT_SCHEMA, InvalidInputError, PLAN_SCHEMA, UserError, canonicalJson, classify, createDispatch, identityOf, parseConfig, plan, planRepository } = bundle.library();
