// Apart from the sinks themselves, so that a repository with no use of them loads no parser.

/** Importing one of these, or of the next, has a file analyzed in full. */
export const SINK_MODULES =
  /^(node:)?(fs|fs\/promises|child_process|worker_threads|vm|module)$|^(fs-extra(\/esm)?|graceful-fs|mz\/fs|glob|fast-glob|globby|tinyglobby|execa|cross-spawn|nano-spawn|tinyexec|node-pty|zx|bun|shelljs|@actions\/exec|jiti|tsx\/.*|cosmiconfig|lilconfig|c12|unconfig|import-(from|cwd|fresh)|require-(from-string|dir|all|directory)|bundle-require|proxyquire|rewire|esmock|vite|vitest\/node|eslint|ts-morph|madge)$/;
export const PATH_MODULES = /^(node:)?(path(\/posix)?|os)$|^(pathe|upath|tmp|tempy)$/;
