interface Waiter {
  readonly start: () => void;
  next?: Waiter;
}

/** Runs only so many jobs at once, in the order in which they came. */
export class Slots {
  readonly #count: number;
  #running: number = 0;
  #first: Waiter | undefined;
  #last: Waiter | undefined;

  constructor(count: number) {
    this.#count = count;
  }

  get isIdle(): boolean {
    return this.#running === 0;
  }

  async run<Value>(job: () => Promise<Value>): Promise<Value> {
    if (this.#running < this.#count) this.#running++;
    else await this.#queue();
    try {
      return await job();
    } finally {
      this.#handOn();
    }
  }

  #queue(): Promise<void> {
    return new Promise((start) => {
      const waiter = { start };
      if (this.#last) this.#last.next = waiter;
      else this.#first = waiter;
      this.#last = waiter;
    });
  }

  #handOn(): void {
    const waiter = this.#first;
    this.#first = waiter?.next;
    if (!this.#first) this.#last = undefined;
    if (waiter) waiter.start();
    else this.#running--;
  }
}
