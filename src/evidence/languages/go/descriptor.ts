import type { Descriptor } from '../descriptor.js';

/** Go, by package. */
export const go: Descriptor = {
  id: 'go',
  version: '5',
  rank: 3,
  extensions: ['.go'],
  programs: {
    interpreters: [],
    packageTools: ['go (test|vet|build|install)', 'gotestsum', 'ginkgo', 'golangci-lint', 'staticcheck'],
    otherTools: ['tinygo', 'mage', 'goreleaser'],
  },
  manifests: ['go.mod', 'go.work'],
  testNames: ['*_test.go'],
  packageMarkers: ['go.mod'],
  comparedFiles: ['go.mod', 'go.sum', 'go.work'],
  isUsedIn: (tree) => tree.named('go.mod').length > 0,
  load: () => import(/* webpackChunkName: 'compiled' */ './index.js'),
  loadFaults: () => import(/* webpackChunkName: 'faults' */ './faults.js'),
  loadEdits: () => import(/* webpackChunkName: 'compiled' */ './edits.js'),
};
