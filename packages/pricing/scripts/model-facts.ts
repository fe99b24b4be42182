import type { Capabilities } from "../src/price.ts";

/** What one source says of one model at one provider. */
export interface ModelFacts extends Omit<Capabilities, "cache"> {
  /** As the source names it. */
  provider: string;
  name: string;
  reasons: boolean;
  /** It has a rate for reading a prompt cache. */
  caches: boolean;
}
