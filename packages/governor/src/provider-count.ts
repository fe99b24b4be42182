import type { RequestSummary } from "@throttle/protocols";
import type { Call } from "./parts.ts";

export const COUNT_TIMEOUT_MS = 4_000;

export function providerMayCount({ endpoint: { protocol } }: Call, { textOnly }: RequestSummary): boolean {
  return protocol.counting !== undefined && !(protocol.countsOnlyMedia && textOnly);
}

/** Has the provider count a call's input, through `post`. Infinity if the protocol or the server has no count for it. */
export async function countAtProvider(
  { endpoint, body }: Call,
  post: (path: string, body: Buffer) => Promise<unknown>,
): Promise<number> {
  const counting = endpoint.protocol.counting?.(JSON.parse(body.toString()), endpoint);
  return counting ? counting.read(await post(counting.path, Buffer.from(JSON.stringify(counting.body)))) : Infinity;
}
