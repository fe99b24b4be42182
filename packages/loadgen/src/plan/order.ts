/**
 * For each round of blocks, the order in which the loads run. Every load's places add up to the same total, or to
 * within one where the counts allow no better, so a steady drift falls on all alike.
 */
export function counterbalancedOrder(loads: number, rounds: number): number[][] {
  const forward = Array.from({ length: loads }, (_, load) => load);
  const mirrored = (count: number): number[][] =>
    Array.from({ length: count }, (_, round) => (round % 2 === 0 ? forward : forward.toReversed()));
  if (rounds % 2 === 0 || rounds < 3) return mirrored(rounds);
  // An odd round has no mirror, so three balance each other: the third serves first whoever has waited longest.
  const shifted = (load: number): number => (load + Math.floor(loads / 2)) % loads;
  return [
    forward,
    forward.toSorted((a, b) => shifted(a) - shifted(b)),
    forward.toSorted((a, b) => b + shifted(b) - (a + shifted(a))),
    ...mirrored(rounds - 3),
  ];
}
