import { addCounts, type ExtraCounts, noUsage, type Step } from "@throttle/pricing";
import { modelIdOf } from "../bedrock/model-id.ts";
import { readUsage } from "../bedrock/read-reply.ts";
import { fieldsOf, type Loose, nameOf } from "../json/loose.ts";
import { FrameMeter } from "../meters/frame-meter.ts";
import { emptyReading, modelOf, parseReply, type ReplyReader, replySchema } from "../meters/reading.ts";
import type { Meter, Reading } from "../protocol.ts";
import { anyField } from "../requests/read-json.ts";

const MOST_STEPS = 1_000;
const COUNTED: Record<string, keyof ExtraCounts> = {
  ACTION_GROUP: "actionGroups",
  ACTION_GROUP_CODE_INTERPRETER: "actionGroups",
  KNOWLEDGE_BASE: "knowledgeBaseLookups",
};

const traceSchema = replySchema(() => ({ trace: anyField }));

/** Sums an agent's turn from its traces. They also hold prompts and answers, and none of that is kept. */
export class AgentMeter implements Meter, ReplyReader {
  readonly reading: Reading = emptyReading();
  readonly checksummed = true;
  readonly #frames = new FrameMeter(this);
  readonly #usage = noUsage();
  readonly #steps: Step[] = [];
  /** The model of each run that has begun and has not yet reported, by its trace's id. */
  readonly #running = new Map<string, string>();
  #answered = false;
  #uncounted = false;

  push(chunk: Buffer): Buffer {
    return this.#frames.push(chunk);
  }

  /** The stream has no end marker, so the turn is whole only if it gave its answer and then closed between frames. */
  finish(cut = false): Buffer {
    const { reading } = this;
    const rest = this.#frames.finish();
    reading.ended = !cut && rest.length === 0 && this.#answered;
    const complete = this.#running.size === 0 && !this.#uncounted && !reading.failed && !reading.malformed;
    reading.usageIsFinal = reading.ended && complete && this.#steps.length > 0;
    return rest;
  }

  whole(): void {}

  event(name: string | undefined, data: string): boolean {
    if (name === "chunk" || name === "returnControl") this.#answered = true;
    if (name !== "trace") return true;
    for (const [kind, trace] of Object.entries(fieldsOf(parseReply(data, traceSchema, this.reading)?.trace))) {
      this.#read(kind.slice(0, 64).replace(/Trace$/, ""), fieldsOf(trace));
    }
    return true;
  }

  #read(kind: string, { modelInvocationInput: begun, modelInvocationOutput: done, invocationInput }: Loose): void {
    const { reading } = this;
    const idOf = (run: unknown): string => `${kind} ${nameOf(fieldsOf(run).traceId)}`;
    if (kind === "guardrail") addCounts(this.#usage, { guardrailChecks: 1 });
    if (kind === "failure") reading.failed = true;
    const invoked = nameOf(fieldsOf(invocationInput).invocationType) ?? "";
    if (Object.hasOwn(COUNTED, invoked)) addCounts(this.#usage, { [String(COUNTED[invoked])]: 1 });
    if (this.#steps.length + this.#running.size >= MOST_STEPS) this.#uncounted = true;
    else if (begun) this.#running.set(idOf(begun), modelIdOf(modelOf(fieldsOf(begun).foundationModel) ?? ""));
    else if (done) {
      const usage = readUsage(fieldsOf(fieldsOf(done).metadata).usage);
      const model = this.#running.get(idOf(done)) ?? "";
      this.#running.delete(idOf(done));
      if (!usage?.inputUncached) this.#uncounted = true;
      if (usage === undefined) return;
      this.#steps.push({ kind, model, usage });
      reading.usage = addCounts(this.#usage, usage);
      reading.steps = this.#steps;
      if (model !== "" && (kind === "orchestration" || reading.servedModel === undefined)) reading.servedModel = model;
    }
  }
}
