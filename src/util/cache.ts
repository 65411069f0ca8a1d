/** Results of earlier plans, as plain JSON. A key must name all that its value depends on, beside Alibi's own code. */
export interface CacheTable<T> {
  /** No earlier plan left a value, so that keys need not be made. */
  readonly isEmpty: boolean;
  /** Nobody may change a value. */
  get(key: string): T | undefined;
  /** `cost` is what the value took to work out, in quick scans of a typical file. */
  set(key: string, value: T, cost?: number): void;
}

export interface Cache {
  table<T>(name: string): CacheTable<T>;
}
