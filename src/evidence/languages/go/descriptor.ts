import type { Descriptor } from '../descriptor.js';

/** Go, by package. */
export const go: Descriptor = {
  id: 'go',
  version: '4',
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
  load: () => import('./index.js'),
  loadFaults: () => import('./faults.js'),
  loadEdits: () => import('./edits.js'),
};
