// What is sure of Node's own modules, in every version that tests may run on.
import { createRequire, isBuiltin } from 'node:module';

/** Loading one of these has an effect, prints a warning, or fails in some version. */
const NOT_INERT = /^node:(test|domain|punycode|sys|sqlite|sea|wasi|repl|trace_events|inspector|cluster|quic|_)/;
/** Exports that some version from Node 18 on lacks. */
const RECENT = new Set(
  `glob globSync statfs statfsSync openAsBlob mkdtempDisposable mkdtempDisposableSync Utf8Stream matchesGlob styleText parseArgs parseEnv
  aborted MIMEType MIMEParams getCallSite getCallSites getSystemErrorMessage diff transferableAbortSignal
  transferableAbortController setTraceSigInt availableParallelism machine hash getMaxListeners addAbortListener register
  registerHooks isBuiltin stripTypeScriptTypes findPackageJSON enableCompileCache getCompileCacheDir flushCompileCache File isUtf8
  isAscii duplexPair getDefaultHighWaterMark setDefaultHighWaterMark crc32 tracingChannel URLPattern partialDeepStrictEqual
  getBuiltinModule loadEnvFile postMessageToThread markAsUncloneable isMarkedAsUntransferable isInternalThread
  WebSocket`.split(/\s+/),
);

export function isInert(source: string): boolean {
  return isBuiltin(source) && !NOT_INERT.test(source);
}

/** Of an inert module. */
export function surelyExports(source: string, name: string): boolean {
  if (name === 'default') return true;
  if (RECENT.has(name) || /zstd/i.test(name)) return false;
  return Object.keys(createRequire(process.execPath)(source) as object).includes(name);
}
