// What the user says of a server. All of it goes into reports that are meant to be shared.
import { createHash } from "node:crypto";
import {
  ACCELERATOR_BACKENDS,
  CACHE_POLICIES,
  EVIDENCE_SOURCES,
  FLAG_PROVENANCES,
  isShareable,
  POSITIONS,
  VARIANTS,
} from "@throttle/experiments";
import * as z from "zod";
import { oneOf, setting, text } from "./values.ts";

const NOT_SHAREABLE = "looks like a URL or a key, and a report holds neither. Leave that out";

export const shareable: z.ZodType<string, string> = text
  .refine((typed) => typed.length <= 512, "must be at most 512 characters")
  .refine(isShareable, NOT_SHAREABLE);

const told = (schema: z.ZodType<string, string>): z.ZodType<string | null> =>
  z.preprocess((typed) => (typed === undefined || typed === "unknown" ? null : typed), schema.nullable());

/** The name of the image and of its registry are dropped. */
const digest = z
  .string()
  .regex(/(^|@)(sha256:)?[0-9a-f]{64}$/i, "must end in sha256: and 64 hex digits. A tag can move, so it pins nothing")
  .transform((typed) => `sha256:${typed.slice(-64).toLowerCase()}`);

/** `--max-num-seqs` and `max_num_seqs` are one flag. */
export const engineFlag: z.ZodType<[string, string], string> = setting
  .transform(([name, value]): [string, string] => [name.replace(/^-+/, "").replaceAll("-", "_"), value.trim()])
  .refine(([name]) => /^[a-z][\w.]{0,127}$/i.test(name), "must start with a name of letters, digits, _ and .")
  .refine(([, value]) => value !== "" && value.length <= 512, "must have a value of 1 to 512 characters")
  .refine(([, value]) => isShareable(value), NOT_SHAREABLE);

export const provenanceFlags = z.object({
  cachePolicy: oneOf(CACHE_POLICIES).default("unknown"),
  modelRevision: told(shareable.transform((typed) => typed.toLowerCase())),
  imageDigest: told(digest),
  softwareEnvironmentDigest: told(digest),
  gpu: told(shareable),
  gpuFingerprint: told(text.transform((typed) => createHash("sha256").update(typed).digest("hex"))),
  acceleratorBackend: oneOf(ACCELERATOR_BACKENDS).default("cuda"),
  acceleratorRuntimeVersion: told(shareable),
  cudaVersion: told(shareable),
  driverVersion: told(shareable),
  hostOsVersion: told(shareable),
  serverName: told(shareable),
  serverVersion: told(shareable),
  engineFlag: z
    .array(engineFlag)
    .refine((pairs) => new Map(pairs).size === pairs.length, "names a flag twice. Leave one out")
    .default([]),
  engineFlagsProvenance: oneOf(FLAG_PROVENANCES).default("operator_attested"),
  evidenceSource: oneOf(EVIDENCE_SOURCES).default("unverified_endpoint"),
  variant: oneOf(VARIANTS).default("unspecified"),
  sequencePosition: oneOf([...POSITIONS, "unspecified"]).default("unspecified"),
});

export const nameFlags = z.object({ label: shareable.optional(), note: shareable.optional() });
