/* Waits that a signal or a time limit can end. */

/** Timers fire at once for anything longer. */
export const MAX_TIMEOUT = 2 ** 31 - 1;

type Signal = AbortSignal | undefined;

/** All waiters on a signal share one listener: Node warns at the eleventh, and walks them all to add another. */
const waitersBySignal = new WeakMap<AbortSignal, Set<() => void>>();

function wakeWaiters(this: AbortSignal): void {
  for (const wake of waitersBySignal.get(this) ?? []) wake();
}

/** Calls `wake` when the signal aborts, and returns the way to stop listening. */
function onAbort(signal: AbortSignal, wake: () => void): () => void {
  const waiters = waitersBySignal.get(signal) ?? new Set();
  if (waiters.size === 0) {
    waitersBySignal.set(signal, waiters);
    signal.addEventListener("abort", wakeWaiters);
  }
  waiters.add(wake);
  return () => {
    waiters.delete(wake);
    if (waiters.size === 0) signal.removeEventListener("abort", wakeWaiters);
  };
}

/** Settles as `work` does, or rejects as soon as a signal aborts. The work itself goes on. */
export function untilAborted<Value>(work: Promise<Value>, ...signals: Signal[]): Promise<Value> {
  const given = signals.filter((signal) => signal !== undefined);
  if (given.length === 0) return work;
  const stops: (() => void)[] = [];
  return new Promise<Value>((resolve, reject) => {
    work.then(resolve, reject);
    for (const signal of given) {
      const abort = (): void => {
        reject(signal.reason as Error);
      };
      if (signal.aborted) abort();
      else stops.push(onAbort(signal, abort));
    }
  }).finally(() => {
    for (const stop of stops) stop();
  });
}

/** Leaves no timer behind when a signal ends it, so the process can exit. */
export async function sleep(ms: number, ...signals: Signal[]): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const elapsed = new Promise((resolve) => (timer = setTimeout(resolve, Math.min(ms, MAX_TIMEOUT))));
  try {
    await untilAborted(elapsed, ...signals);
  } finally {
    clearTimeout(timer);
  }
}

/** A time limit on the waits of one job. Its `signal` aborts when the time is used up or a wait fails. */
export class Deadline {
  readonly #controller: AbortController = new AbortController();
  readonly #ms: number;
  readonly #outer: Signal;
  #spent: number = 0;
  expired: boolean = false;

  constructor(ms: number, outer?: AbortSignal) {
    this.#ms = ms;
    this.#outer = outer;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Stops waiting even if the work ignores the signal. Time between two waits does not count. */
  async wait<Value>(work: () => Promise<Value>): Promise<Value> {
    this.#outer?.throwIfAborted();
    const start = performance.now();
    const expire = (): void => {
      this.expired = true;
      this.#controller.abort(new Error(`no complete answer within ${this.#ms} ms`));
    };
    const timer = setTimeout(expire, Math.max(this.#ms - this.#spent, 0));
    try {
      return await untilAborted(work(), this.#outer, this.signal);
    } catch (error) {
      this.#controller.abort(error);
      throw error;
    } finally {
      clearTimeout(timer);
      this.#spent += performance.now() - start;
    }
  }
}
