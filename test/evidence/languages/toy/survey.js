import { EMPTY_SURVEY } from '../../../../src/evidence/catalog/empty-survey.js';
import { collect } from './collect.js';

export async function survey({ tree }) {
  return {
    ...EMPTY_SURVEY,
    suites: { toy: { type: 'unit', files: ['**/check_*.toy'], run: 'toytest {files}' } },
    collect: (catalog, given) => collect(tree, catalog, given),
  };
}
