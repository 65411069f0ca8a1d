// What ncc bundles: the three entries, each loaded on demand, so that they share their chunks. The bundle is CommonJS,
// which Node starts sooner.
exports.action = () => import('../.build/action/main.js');
exports.cli = () => import('../.build/cli/main.js');

// In CommonJS, `import()` reads its chunks at once. So the library needs no top-level await, which `require` refuses.
exports.library = () => {
  void import('../.build/index.js');
  return __webpack_require__(require.resolveWeak('../.build/index.js'));
};
