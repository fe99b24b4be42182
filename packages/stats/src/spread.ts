import { sum } from "./sum.ts";

export interface PooledSpread {
  /** Standard deviation as a share of the mean. Zero when there are no degrees of freedom. */
  relativeSd: number;
  degreesOfFreedom: number;
}

/** The spread of repeats around their own group's mean, pooled over groups. */
export function pooledRelativeSpread(groups: readonly (readonly number[])[]): PooledSpread {
  const repeated = groups.filter((group) => group.length > 1);
  const degreesOfFreedom = sum(repeated.map((group) => group.length - 1));
  const squares = repeated.flatMap((group) => {
    const mean = sum(group) / group.length;
    return group.map((value) => (value / mean - 1) ** 2);
  });
  return { relativeSd: degreesOfFreedom === 0 ? 0 : Math.sqrt(sum(squares) / degreesOfFreedom), degreesOfFreedom };
}
