import type { Descriptor } from '../descriptor.js';

/** Rust with Cargo, by crate. */
export const rust: Descriptor = {
  id: 'cargo',
  version: '5',
  rank: 4,
  extensions: ['.rs'],
  programs: {
    interpreters: [],
    packageTools: ['cargo(\\.exe)? (?!run)\\S*'],
    otherTools: ['maturin', 'wasm-pack', 'napi'],
  },
  manifests: ['Cargo.toml'],
  packageMarkers: ['Cargo.toml'],
  comparedFiles: ['Cargo.toml', 'Cargo.lock'],
  isUsedIn: (tree) => tree.named('Cargo.toml').length > 0,
  load: () => import(/* webpackChunkName: 'compiled' */ './index.js'),
};
