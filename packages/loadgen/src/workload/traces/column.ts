/** A list of numbers that grows outside the heap. */
export class Column {
  length = 0;
  #values: Float64Array | Uint32Array;

  constructor(private readonly Values: new (length: number) => Float64Array | Uint32Array) {
    this.#values = new Values(1_024);
  }

  push(value: number): void {
    if (this.length === this.#values.length) {
      const larger = new this.Values(this.length * 2);
      larger.set(this.#values);
      this.#values = larger;
    }
    // Memory that is never written is never resident, and most traces leave some columns all zero.
    if (value !== 0) this.#values[this.length] = value;
    this.length++;
  }

  get(index: number): number {
    return this.#values[index] ?? 0;
  }

  get values(): Float64Array | Uint32Array {
    return this.#values.subarray(0, this.length);
  }
}
