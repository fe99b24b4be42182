import { bedrock, WIRES, type Wire } from "../../fixtures/wires/index.ts";
import { MODELS } from "../agent/models.ts";
import { turnsOf } from "../gateway/payloads.ts";

/** Calls to this model go to an account that signs them. */
export const SIGNED_MODEL = "global.anthropic.claude-sonnet-4-5-20250929-v1:0";

export interface Subject {
  name: string;
  http2?: boolean;
  /** Undefined if it does not stream. */
  request(
    bytes: number,
    streamed: boolean,
    key: string,
  ): { path: string; headers: Record<string, string>; body: Buffer } | undefined;
}

export function modelOf(wire: Wire): string {
  return MODELS.find((model) => model.wire === wire)?.name ?? "";
}

const JSON_TYPE = { "content-type": "application/json" };

function subjectOf(wire: Wire, name = wire.name, model = modelOf(wire)): Subject {
  return {
    name,
    request: (bytes, streamed, key) => ({
      path: wire.path(model, streamed),
      headers: { ...JSON_TYPE, ...wire.keyHeaders(key) },
      body: Buffer.from(
        JSON.stringify(wire.request({ model, turns: turnsOf(bytes), streamed, cap: 256, cache: true })),
      ),
    }),
  };
}

/** The first is what the others are compared with. */
export const SUBJECTS: readonly Subject[] = [
  ...WIRES.map((wire) => subjectOf(wire)),
  {
    name: "openai-embeddings",
    request: (bytes, streamed, key) =>
      streamed
        ? undefined
        : {
            path: "/v1/embeddings",
            headers: { ...JSON_TYPE, authorization: `Bearer ${key}` },
            body: Buffer.from(JSON.stringify({ model: "text-embedding-3-small", input: turnsOf(bytes) })),
          },
  },
  { ...subjectOf(bedrock, "bedrock-converse, over HTTP/2"), http2: true },
  subjectOf(bedrock, "bedrock-converse, signed", SIGNED_MODEL),
];
