import { Slots } from "./slots.js";
import { sleep, untilAborted } from "./waiting.js";

interface Lane {
  readonly queue: Slots;
  readyAt: number;
}

const FIRST_SWEEP = 1024;

/** Spaces the requests to each origin. It is apart from the cache, so a dropped file cuts no delay short. */
export class Turns {
  readonly #lanes: Map<string, Lane> = new Map();
  #sweepAt: number = FIRST_SWEEP;

  /** The next turn comes `delayMs()` after this one. A caller who aborts takes none. */
  wait(
    origin: string,
    delayMs: () => Promise<number>,
    ...signals: (AbortSignal | undefined)[]
  ): Promise<void> {
    const lane = this.#laneOf(origin);
    const turn = lane.queue.run(async () => {
      for (const signal of signals) signal?.throwIfAborted();
      // A timer may fire early.
      while (performance.now() < lane.readyAt)
        await sleep(Math.ceil(lane.readyAt - performance.now()), ...signals);
      const delay = await delayMs();
      lane.readyAt = performance.now() + delay;
    });
    return untilAborted(turn, ...signals);
  }

  #laneOf(origin: string): Lane {
    let lane = this.#lanes.get(origin);
    if (!lane) {
      if (this.#lanes.size >= this.#sweepAt) this.#sweep();
      this.#lanes.set(origin, (lane = { queue: new Slots(1), readyAt: 0 }));
    }
    return lane;
  }

  #sweep(): void {
    const now = performance.now();
    for (const [origin, { queue, readyAt }] of this.#lanes) {
      if (queue.isIdle && readyAt <= now) this.#lanes.delete(origin);
    }
    this.#sweepAt = Math.max(FIRST_SWEEP, this.#lanes.size * 2);
  }
}
