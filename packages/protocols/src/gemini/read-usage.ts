import { addCounts, type Metered } from "@throttle/pricing";
import * as z from "zod";
import { nameOf } from "../json/loose.ts";
import { replySchema, tierOf, tokens } from "../meters/reading.ts";
import { anyField } from "../requests/read-json.ts";

/** A count of zero is left out. */
const count = tokens.default(0);
const byModality = z.array(z.object({ modality: z.string().optional(), tokenCount: count })).optional();

const usageSchema = replySchema(() => ({
  promptTokenCount: count,
  cachedContentTokenCount: count,
  toolUsePromptTokenCount: count,
  candidatesTokenCount: count,
  thoughtsTokenCount: count,
  promptTokensDetails: byModality,
  cacheTokensDetails: byModality,
  candidatesTokensDetails: byModality,
  serviceTier: anyField,
  trafficType: anyField,
}));

/** Shares out `total` in turn, so that the parts never add up to more. */
function within(total: number, parts: number[]): number[] {
  let left = total;
  return parts.map((part) => {
    const taken = Math.min(left, Math.max(0, part));
    left -= taken;
    return taken;
  });
}

function of(details: z.output<typeof byModality>, wanted: string): number {
  return details?.find(({ modality }) => modality === wanted)?.tokenCount ?? 0;
}

/** Undefined unless the counts can be believed. */
export function readUsage(reported: unknown): Metered | undefined {
  const { data } = usageSchema.safeParse(reported);
  if (!data?.promptTokenCount || data.cachedContentTokenCount > data.promptTokenCount) return undefined;
  const { promptTokensDetails: prompt, cacheTokensDetails: cache, candidatesTokensDetails: answer } = data;
  const cacheRead = data.cachedContentTokenCount;
  const uncached = data.promptTokenCount - cacheRead;
  const [inputAudio, inputImage, inputVideo] = within(
    uncached,
    ["AUDIO", "IMAGE", "VIDEO"].map((modality) => of(prompt, modality) - of(cache, modality)),
  );
  const [cacheReadAudio, cacheReadImage] = within(cacheRead, [of(cache, "AUDIO"), of(cache, "IMAGE")]);
  const [outputAudio, outputImage] = within(data.candidatesTokenCount, [of(answer, "AUDIO"), of(answer, "IMAGE")]);
  const usage = addCounts(
    {
      inputUncached: uncached + data.toolUsePromptTokenCount,
      cacheRead,
      cacheWrite5m: 0,
      cacheWrite1h: 0,
      output: data.candidatesTokenCount + data.thoughtsTokenCount,
      reasoning: data.thoughtsTokenCount,
    },
    { inputAudio, inputImage, inputVideo, cacheReadAudio, cacheReadImage, outputAudio, outputImage },
  );
  // Vertex AI says ON_DEMAND_FLEX where the Gemini API says flex.
  const traffic = nameOf(data.trafficType)?.replace(/^(ON_DEMAND|TRAFFIC_TYPE)_/, "");
  return { usage, tier: tierOf(traffic) ?? tierOf(data.serviceTier) };
}
