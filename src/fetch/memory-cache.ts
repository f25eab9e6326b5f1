interface Slot<Value> {
  readonly value: Value;
  readonly bytes: number;
  used: boolean;
}

/**
 * A map bounded in entries and in bytes. The oldest entry goes first, but one that has been read since its last
 * turn gets another. That is nearly as good as "least recently used", and a hit costs one look-up.
 */
export class MemoryCache<Value> {
  readonly #slots: Map<string, Slot<Value>> = new Map();
  readonly #maxEntries: number;
  readonly #maxBytes: number;
  #bytes: number = 0;

  constructor(maxEntries: number, maxBytes: number) {
    this.#maxEntries = maxEntries;
    this.#maxBytes = maxBytes;
  }

  get(key: string): Value | undefined {
    const slot = this.#slots.get(key);
    if (slot) slot.used = true;
    return slot?.value;
  }

  /** The new entry always stays, even if it alone is over the limit: without it, every check would be a request. */
  set(key: string, value: Value, bytes: number): void {
    this.delete(key);
    for (const [oldKey, slot] of this.#slots) {
      if (this.#slots.size < this.#maxEntries && this.#bytes + bytes <= this.#maxBytes) break;
      this.delete(oldKey);
      if (slot.used) this.#add(oldKey, { ...slot, used: false });
    }
    this.#add(key, { value, bytes, used: false });
  }

  /** Tells whether the key was there. */
  delete(key: string): boolean {
    this.#bytes -= this.#slots.get(key)?.bytes ?? 0;
    return this.#slots.delete(key);
  }

  #add(key: string, slot: Slot<Value>): void {
    this.#slots.set(key, slot);
    this.#bytes += slot.bytes;
  }
}
