import { DEFAULT_INERT } from '../../config/config.js';
import { matcher } from '../../util/glob/index.js';

/** Documentation and licences, whatever a config calls inert. */
export const isProse = matcher(DEFAULT_INERT);
