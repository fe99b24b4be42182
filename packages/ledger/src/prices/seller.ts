import type { Seller } from "@throttle/pricing";
import type { CallFacts } from "../records/record.ts";

/** Whose list price applies to a call. A server of one's own has none. */
export function sellerOf({ billing, provider = "" }: Pick<CallFacts, "billing" | "provider">): Seller | undefined {
  return billing === "self-hosted" ? undefined : { provider, url: `https://${provider}/` };
}
