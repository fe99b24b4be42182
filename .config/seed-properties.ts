import fc from "fast-check";

// A failing property prints its seed. Set SEED to replay it or to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20_270_102), numRuns: 200 });
