import type { Flag } from "./command-spec.ts";

export const EVIDENCE_PRICE_FLAGS: readonly Flag[] = [
  {
    syntax: "--gpu-hourly-rate <dollars>",
    help: "the whole server's price an hour, for files that have none",
    aliases: ["--gpu-rate-per-hour", "--total-hourly-price"],
  },
  { syntax: "--candidate-hourly-rate <dollars>", help: "the same for the candidate, if it ran on other hardware" },
];
