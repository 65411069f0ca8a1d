// A language in which `use PATH` imports a file, `read PATH` reads one, and `spawn PROGRAM` starts a program.
export const toy = {
  id: 'toy',
  version: '1',
  extensions: ['.toy'],
  programs: { interpreters: ['toy'], packageTools: ['toytest'], otherTools: [] },
  manifests: [],
  testNames: ['check_*.toy'],
  isUsedIn: ({ paths }) => paths.some((path) => path.endsWith('.toy')),
  load: () => import('./index.js'),
};
