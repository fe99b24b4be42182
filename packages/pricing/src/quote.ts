import { REGION_CEILING, rateOrCeiling, SEARCH_CEILING, TOOL_CEILING, tierCeiling } from "./ceilings.ts";
import { type Nanos, perMillion } from "./money.ts";
import { ONCE, type Rates, scaled, type Tariff, type Terms, tierAt } from "./price.ts";

/** What is allowed for the tools that the provider runs. Nothing makes it keep to this. */
export interface ToolAllowance {
  inputTokens: number;
  /** How many more times the prompt is read. */
  rereads: number;
  webSearches: number;
  fileSearches: number;
  unpricedTools: number;
}

/** What a request shows of its own size before it is sent. */
export interface CallSize {
  /** Infinity when it names content that it does not hold, such as a file or a history kept by the server. */
  maxInputTokens: number;
  /** The caller's limit on each answer. */
  outputCap: number | undefined;
  /** What is allowed for reasoning that the cap does not limit. */
  uncappedOutput?: number;
  /** The least cap that the request is valid with. */
  smallestCap?: number;
  answers: number;
  /** How many separate inputs it has, each with a context window of its own. By default, one. */
  prompts?: number;
  /** By default `automatic`, which writes only to a model that has a rate for it. */
  cacheWrites?: "none" | "automatic" | "short" | "long";
  audioIn?: boolean;
  audioOut?: boolean;
  /** What it asks for. It may be served at the standard rates all the same. */
  tier?: string;
  region?: string;
  tools?: ToolAllowance;
}

export interface Quote {
  /** Tokens × rate for the worst input and the fees, not yet divided by a million. */
  input: bigint;
  /** The part of `input` that a reply's first count of its own prompt does not cover. */
  beyondPrompt: bigint;
  /** The same for one output token in every answer. */
  perOutputToken: bigint;
  /** The most that one answer can run to. Undefined when neither the caller nor the model sets a limit. */
  outputLimit: number | undefined;
  /** The caps that the request may be given. */
  caps: { least: number; most: number };
  worstCase: Nanos | undefined;
}

export interface CappedCall {
  outputCap: number;
  hold: Nanos;
}

const CAP_WHEN_LIMIT_IS_UNKNOWN = 4_096;
/** An answer shorter than this is of no use to anyone, so refusing is kinder. */
const SMALLEST_CAP = 16;
const WINDOW_WHEN_UNKNOWN = 1_050_000;

/** `besides` is the worst case of other models that the call may use. */
export function quote(size: CallSize, terms: Terms, besides = 0n): Quote {
  const { maxOutput, contextWindow, fees } = terms;
  const { tier, tools } = size;
  const unbounded = size.maxInputTokens === Infinity;
  const window = contextWindow ?? (unbounded ? WINDOW_WHEN_UNKNOWN : Infinity);
  const prompt = Math.min(size.maxInputTokens, window * (size.prompts ?? 1));
  const tokens = prompt + (tools?.inputTokens ?? 0);
  let [inputRate, outputRate] = dearestUpTo(tokens, terms, size);
  if (tier !== undefined) {
    // The prompt may be short enough for the tier's own rates, though its bound is not.
    for (const tariff of [terms.tiers?.get(tier), tierAt(terms, tier, tokens) ?? scaled(terms, tierCeiling(tier))]) {
      const [input, output] = tariff ? dearestUpTo(tokens, tariff, size) : [];
      [inputRate, outputRate] = [most(inputRate, input), most(outputRate, output)];
    }
  }
  // An account can have a default region, which the request does not show.
  if (terms.regions || size.region !== undefined) {
    const asked = size.region === undefined ? ONCE : (terms.regions?.get(size.region) ?? REGION_CEILING);
    const multiple = [...(terms.regions?.values() ?? [])].reduce(most, most(ONCE, asked));
    [inputRate, outputRate] = [(inputRate * multiple + ONCE - 1n) / ONCE, (outputRate * multiple + ONCE - 1n) / ONCE];
  }
  let beyondPrompt = besides * 1_000_000n + (fees?.request ?? 0n) * 1000n;
  if (tools) {
    const { input, cacheRead = input } = terms.rates;
    const again = size.cacheWrites === "none" || input === 0n ? inputRate : (inputRate * cacheRead) / input;
    beyondPrompt +=
      BigInt(tools.inputTokens) * inputRate + BigInt(tools.rereads * prompt) * again + feesOf(tools, terms) * 1000n;
  }
  if (size.uncappedOutput) beyondPrompt += BigInt(size.uncappedOutput * size.answers) * outputRate;
  const input = BigInt(prompt) * inputRate + beyondPrompt;
  const perOutputToken = BigInt(size.answers) * outputRate;
  const accepted = Math.min(size.outputCap ?? Infinity, maxOutput ?? Infinity);
  const limit = Math.min(accepted, contextWindow ?? Infinity);
  const outputLimit = limit === Infinity ? undefined : limit;
  const caps = {
    least: size.smallestCap ?? SMALLEST_CAP,
    most: accepted === Infinity ? Math.min(limit, CAP_WHEN_LIMIT_IS_UNKNOWN) : limit,
  };
  const bounded = outputLimit !== undefined || perOutputToken === 0n;
  const worstCase = bounded ? worstCaseAt({ input, perOutputToken }, outputLimit ?? 0) : undefined;
  return { input, beyondPrompt, perOutputToken, outputLimit, caps, worstCase };
}

function most(one: bigint, other: bigint | undefined): bigint {
  return other !== undefined && other > one ? other : one;
}

/** The prompt may be shorter than its bound, and nothing makes a short prompt's rates the lower ones. */
function dearestUpTo(tokens: number, { rates, longContext }: Tariff, size: CallSize): [bigint, bigint] {
  const short = dearest(rates, size);
  if (longContext === undefined || tokens <= longContext.above) return short;
  const long = dearestUpTo(tokens, longContext, size);
  return [most(short[0], long[0]), most(short[1], long[1])];
}

/** The highest input rate and output rate that this request can be charged. */
function dearest(rates: Rates, { cacheWrites = "automatic", audioIn, audioOut }: CallSize): [bigint, bigint] {
  let input = most(most(rates.input, rates.cacheRead), rates.cacheReadImage);
  input = most(most(input, rates.inputImage), rates.inputVideo);
  if (cacheWrites === "automatic") input = most(input, rates.cacheWrite5m);
  else if (cacheWrites !== "none") input = most(input, rateOrCeiling(rates, "cacheWrite5m"));
  if (cacheWrites === "long") input = most(input, rateOrCeiling(rates, "cacheWrite1h"));
  if (audioIn) input = most(most(input, rateOrCeiling(rates, "inputAudio")), rateOrCeiling(rates, "cacheReadAudio"));
  const output = most(most(rates.output, rates.reasoning), rates.outputImage);
  return [input, audioOut ? most(output, rateOrCeiling(rates, "outputAudio")) : output];
}

/** Per thousand. */
function feesOf({ webSearches, fileSearches, unpricedTools }: ToolAllowance, { fees }: Terms): bigint {
  const web =
    webSearches > 0 ? (fees?.groundedPrompt ?? BigInt(webSearches) * (fees?.webSearch ?? SEARCH_CEILING)) : 0n;
  return (
    web + BigInt(fileSearches) * (fees?.fileSearch ?? SEARCH_CEILING) + BigInt(unpricedTools) * TOOL_CEILING * 1000n
  );
}

/** The most that the call costs if no answer passes `outputTokens`. */
export function worstCaseAt(quoted: Pick<Quote, "input" | "perOutputToken">, outputTokens: number): Nanos {
  return perMillion(quoted.input + BigInt(outputTokens) * quoted.perOutputToken);
}

/** The output cap worth at most half of what `left` has after the input, so that the next call also finds room. */
export function capToFit(quoted: Quote, left: Nanos): CappedCall | undefined {
  if (quoted.perOutputToken === 0n) return undefined;
  const affordable = Number((left * 1_000_000n - quoted.input) / 2n / quoted.perOutputToken);
  if (affordable < quoted.caps.least) return undefined;
  const outputCap = Math.min(affordable, quoted.caps.most);
  return { outputCap, hold: worstCaseAt(quoted, outputCap) };
}
