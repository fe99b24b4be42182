import { createHash } from "node:crypto";
import * as z from "zod";
import type { Price, Provenance, Terms } from "./price.ts";
import { termsSchema, termsToWritten } from "./terms-schema.ts";

/** Names a price by its content, so the same revision always means the same rates. */
export function revisionOf(model: string, terms: Terms, provenance: Provenance): Price {
  const digest = createHash("sha256").update(JSON.stringify([model, termsToWritten(terms), provenance]));
  return { ...terms, model, provenance, revision: `${provenance.source}-${digest.digest("hex").slice(0, 12)}` };
}

/** The `prices` section of throttle.yaml. */
export const pricesSchema: z.ZodType<Price[]> = z
  .record(z.string(), termsSchema)
  .transform((prices) => Object.entries(prices).map(([model, terms]) => revisionOf(model, terms, { source: "file" })));
