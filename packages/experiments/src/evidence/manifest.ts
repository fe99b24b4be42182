import * as z from "zod";

const count = z.int().min(0);
const amount = z.number().min(0);
/** Null is a fact that nobody gave. */
const told = z.string().nullable();

export const dollarsSchema = z.string().regex(/^\d{1,10}\.\d{2,9}$/);

/** One load level: users at once, arrivals a second, or a trace at a multiple of its own speed. */
export const loadSchema = z.object({
  kind: z.enum(["closed", "constant", "poisson", "replay"]),
  value: z.number().positive(),
  /** For `closed`, the same as `value`. */
  maxInFlight: count.nullable(),
});

export const costModelSchema = z.discriminatedUnion("model", [
  z.object({ model: z.literal("unknown") }),
  z.object({ model: z.literal("dedicated-hourly"), gpus: count, hourlyUsd: dollarsSchema }),
  z.object({
    model: z.literal("serverless-active-seconds"),
    activeSecondUsd: dollarsSchema,
    maxActiveWorkers: count,
    billedActiveSeconds: amount.nullable(),
  }),
  z.object({ model: z.literal("user-supplied"), totalUsd: dollarsSchema }),
]);

export const CACHE_POLICIES = ["unknown", "disabled", "cold", "warm", "representative"] as const;
export const ACCELERATOR_BACKENDS = ["cuda", "rocm", "metal", "cpu"] as const;
export const FLAG_PROVENANCES = ["operator_attested", "runtime_verified"] as const;
export const EVIDENCE_SOURCES = ["unverified_endpoint", "live_inference", "synthetic_validation"] as const;
export const VARIANTS = ["unspecified", "baseline", "candidate"] as const;
export const POSITIONS = ["B1", "C1", "B2", "C2", "B3", "C3"] as const;

export function variantOf(position: string | null): "baseline" | "candidate" {
  return position?.startsWith("C") ? "candidate" : "baseline";
}

/** What the operator says of the server. Throttle checks its form, and cannot check its truth. */
export const provenanceSchema = z.object({
  cachePolicy: z.enum(CACHE_POLICIES),
  modelRevision: told,
  /** `sha256:…`, without the registry's name. */
  imageDigest: told,
  softwareEnvironmentDigest: told,
  accelerator: told,
  acceleratorBackend: z.enum(ACCELERATOR_BACKENDS),
  acceleratorFingerprintSha256: told,
  acceleratorRuntimeVersion: told,
  cudaVersion: told,
  driverVersion: told,
  hostOsVersion: told,
  serverName: told,
  serverVersion: told,
  engineFlags: z.record(z.string(), z.string()),
  engineFlagsProvenance: z.enum(FLAG_PROVENANCES),
  evidenceSource: z.enum(EVIDENCE_SOURCES),
  variant: z.enum(VARIANTS),
  sequencePosition: z.enum(POSITIONS).nullable(),
  /** Throttle ran a command to switch the server, and never saw it go down. */
  restartUnseen: z.boolean().optional(),
});

/** Everything that was held fixed in a run. Null marks what another tool's file does not say. */
export const manifestSchema = z.object({
  /** What sent the load: `throttle`, `throttle-pro`, `vllm-bench` or `guidellm`. */
  tool: z.object({ name: z.string(), version: told }),
  model: told,
  request: z.object({
    /** Null when the workload fixes each answer's length. */
    maxTokens: count.nullable(),
    stream: z.boolean(),
    ignoreEos: z.boolean().nullable(),
    timeoutSeconds: amount.nullable(),
  }),
  workload: z.object({
    kind: z.string(),
    sha256: told,
    size: count.nullable(),
    settings: z.record(z.string(), z.number()),
    warmupSha256: told,
    warmupsDisjoint: z.boolean().nullable(),
    seed: z.int().nullable(),
    promptCache: z.enum(["cold", "warm"]).nullable(),
    /** The load generator answered repeated prompts itself. */
    clientCache: z.boolean(),
  }),
  traffic: z.object({
    loads: z.array(loadSchema),
    blocks: count,
    requestsPerBlock: count.nullable(),
    blockSeconds: amount.nullable(),
    warmupRequests: count.nullable(),
    /** Whether the loads took turns, block by block, so that drift favours none. */
    counterbalanced: z.boolean(),
  }),
  slo: z.object({ e2eP95Ms: amount.nullable(), ttftP95Ms: amount.nullable() }),
  cost: costModelSchema,
  provenance: provenanceSchema,
  safety: z
    .object({
      limits: z.record(z.string(), z.union([z.number(), dollarsSchema])),
      /** The `--allow-…` flags that the run needed. */
      overrides: z.array(z.string()),
    })
    .nullable(),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Provenance = z.infer<typeof provenanceSchema>;
export type CostModel = z.infer<typeof costModelSchema>;
export type Slo = Manifest["slo"];

export const NO_PROVENANCE: Provenance = {
  cachePolicy: "unknown",
  modelRevision: null,
  imageDigest: null,
  softwareEnvironmentDigest: null,
  accelerator: null,
  acceleratorBackend: "cuda",
  acceleratorFingerprintSha256: null,
  acceleratorRuntimeVersion: null,
  cudaVersion: null,
  driverVersion: null,
  hostOsVersion: null,
  serverName: null,
  serverVersion: null,
  engineFlags: {},
  engineFlagsProvenance: "operator_attested",
  evidenceSource: "unverified_endpoint",
  variant: "unspecified",
  sequencePosition: null,
};
