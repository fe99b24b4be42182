import { runToEnd } from "../support/processes.ts";

export type Timed = [name: string, args: string[], runs?: number];

/** The milliseconds of each run of each command under Node, taken in turns so that they share the machine's moods. */
export function timeInTurns(commands: readonly Timed[], rounds: number, home: string): number[][] {
  // An empty environment, because settings such as NODE_EXTRA_CA_CERTS slow every start and would flatter the ratios.
  const env = { PATH: process.env.PATH, THROTTLE_HOME: home };
  const times = commands.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    commands.forEach(([, args, runs = rounds], index) => {
      if (round >= runs) return;
      const startMs = performance.now();
      runToEnd([process.execPath, ...args], { env });
      times[index]?.push(performance.now() - startMs);
    });
  }
  return times;
}
