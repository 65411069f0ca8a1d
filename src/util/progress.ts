// Planning is mostly synchronous, so no timer fires while it runs. Its long loops say how far they are instead.

/** Where a slow task's progress goes. */
export interface ProgressView {
  /** The least time between two texts. */
  interval: number;
  /** In milliseconds. */
  now(): number;
  show(text: string): void;
  /** The task has ended, after something was shown. */
  clear?(): void;
}

const QUIET_MILLISECONDS = 1000;

/** One for the process, since it has one terminal or log. The library sets none. */
let view: ProgressView | undefined;
let task: { showsAt: number; isShown: boolean } | undefined;

export function showProgressIn(given: ProgressView | undefined): void {
  view = given;
}

/** Progress is shown only within such a task, and only past its first second. */
export async function withProgress<T>(work: () => Promise<T>): Promise<T> {
  if (!view || task) return work();
  const own = (task = { showsAt: view.now() + QUIET_MILLISECONDS, isShown: false });
  try {
    return await work();
  } finally {
    task = undefined;
    if (own.isShown) view?.clear?.();
  }
}

/** It is cheap enough to call for each file. */
export function progress(doing: string, done?: number, total?: number): void {
  if (!view || !task) return;
  const now = view.now();
  if (now < task.showsAt) return;
  task.showsAt = now + view.interval;
  task.isShown = true;
  view.show(total === undefined ? doing : `${doing}: ${done} of ${total}`);
}

/** Gives a function to call before each of `total` items. */
export function counter(doing: string, total: number): () => void {
  let done = 0;
  return () => progress(doing, done++, total);
}
