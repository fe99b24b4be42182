/** Mulberry32: the same seed gives the same draws on every machine. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to 1. */
  uniform(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** A standard normal, by Box and Muller's method. */
  normal(): number {
    return Math.sqrt(-2 * Math.log1p(-this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }

  /** A whole number from zero to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  /** From 0 to just under 1. */
  share(): number {
    return this.below(2 ** 32) / 2 ** 32;
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  upTo(most: bigint): bigint {
    return BigInt(this.below(Number(most) + 1));
  }

  pick<const Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  weighted<Key extends string>(weights: Record<Key, number>): Key {
    const entries = Object.entries(weights) as [Key, number][];
    let left = this.below(entries.reduce((total, [, weight]) => total + weight, 0));
    for (const [key, weight] of entries) {
      if (left < weight) return key;
      left -= weight;
    }
    throw new Error("Give at least one weight above zero.");
  }
}
