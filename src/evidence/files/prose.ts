import { PROSE_GLOBS } from '../../config/config.js';
import { matcher } from '../../util/glob/index.js';

/** Documentation and licences, whatever a config calls inert. */
export const isProse = matcher(PROSE_GLOBS);
