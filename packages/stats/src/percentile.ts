/** Interpolates linearly at rank (n − 1) × fraction. */
export function percentile(values: readonly number[], fraction: number): number {
  const sorted = Float64Array.from(values).sort();
  const rank = (sorted.length - 1) * fraction;
  const below = sorted[Math.floor(rank)];
  const above = sorted[Math.ceil(rank)];
  if (below === undefined || above === undefined) {
    throw new RangeError("A percentile needs at least one value and a fraction from 0 to 1.");
  }
  return below + (above - below) * (rank % 1);
}
