import * as z from "zod";

const name = z.string().regex(/^\P{Cc}{0,256}$/u, "is not a name");

const dimension = z.object({
  unit: z.string(),
  description: z.string().optional(),
  pricePerUnit: z.object({
    USD: z.string("is missing. Only US dollars are read").regex(/^\d{1,9}(\.\d{1,20})?$/, "is not a price"),
  }),
});
const term = z.object({
  effectiveDate: z.iso.datetime({ offset: true, error: "is not a time" }),
  priceDimensions: z.record(z.string(), dimension),
});
const attributes = z.object({
  usagetype: name,
  regionCode: z
    .string()
    .regex(/^[a-z\d-]{0,64}$/, "is not a region")
    .optional(),
  model: name.optional(),
  servicename: name.optional(),
  feature: z.string().optional(),
  service_tier: z.string().optional(),
});

/** An offer file of the AWS Price List's bulk API, for one region or for all. */
export const offerSchema = z.object({
  offerCode: z.enum(
    ["AmazonBedrock", "AmazonBedrockFoundationModels"],
    "must be AmazonBedrock or AmazonBedrockFoundationModels",
  ),
  version: z.string().regex(/^\w{1,32}$/, "is not a version"),
  products: z.record(z.string(), z.object({ attributes })),
  terms: z.object({ OnDemand: z.record(z.string(), z.record(z.string(), term)) }),
});

export type Attributes = z.output<typeof attributes>;
export type Dimension = z.output<typeof dimension>;
