export interface EngineSettings {
  /** How many sequences decode together. The rest queue, first in, first out. */
  maxNumSeqs: number;
  prefillTokensPerSecond: number;
  /** One decode step with a single sequence: what launching it and reading the weights cost, whatever the batch. */
  decodeStepMs: number;
  /** The arithmetic that each further sequence adds to a step. Left out, a full batch takes twice as long as one. */
  perSequenceMs: number;
  prefixCaching: boolean;
  /** When the running sequences outgrow it, the newest is evicted. It resumes later, by computing its tokens again. */
  kvCacheTokens: number;
  /** The scheduler's own work between two steps, while the GPU waits. */
  hostStepMs: number;
  /** The front end's work on a request before the scheduler sees it. It prepares one request at a time. */
  hostRequestMs: number;
  /** The host's times are log-normal about their means, with this sigma. */
  jitter: number;
  seed: number;
}

export function settingsOf({
  maxNumSeqs = 32,
  prefillTokensPerSecond = 20_000,
  decodeStepMs = 4,
  perSequenceMs = decodeStepMs / Math.max(1, maxNumSeqs - 1),
  prefixCaching = true,
  kvCacheTokens = 4_194_304,
  hostStepMs = 0,
  hostRequestMs = 0,
  jitter = 0,
  seed = 1,
}: Partial<EngineSettings>): EngineSettings {
  return {
    ...{ maxNumSeqs, prefillTokensPerSecond, decodeStepMs, perSequenceMs, prefixCaching, kvCacheTokens },
    ...{ hostStepMs, hostRequestMs, jitter, seed },
  };
}
