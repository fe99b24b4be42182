import { CHAT_PATH, explainNetworkFailure, mask, querySecrets, type ServerUrl } from "@throttle/protocols";
import { type Dispatcher, Pool } from "undici";
import * as z from "zod";
import type { Prompt } from "../workload/prompt.ts";
import { explainStatus } from "./explain-status.ts";
import { LoadFailure } from "./load-failure.ts";
import { type Sample, StreamSample } from "./stream-sample.ts";

export interface Target {
  url: ServerUrl;
  apiKey?: string;
  /** For one whole request. */
  timeoutMs: number;
}

export interface ListedModel {
  id: string;
  ownedBy?: string;
  root?: string;
  contextWindow?: number;
}

const MAX_RESPONSE_BYTES = 64 * 1024 * 1024;

const text = z.string().optional().catch(undefined);
const window = z.int().positive().max(999_999_999).optional().catch(undefined);
// vLLM and SGLang give max_model_len, llama.cpp meta.n_ctx. Ollama gives null for a list with no models.
const modelsSchema = z.object({
  data: z
    .array(
      z.object({
        id: z.string(),
        owned_by: text,
        root: text,
        max_model_len: window,
        meta: z.object({ n_ctx: window }).optional().catch(undefined),
      }),
    )
    .nullable(),
});

/** Talks to one server, with as many connections as there are requests. It follows no redirect and uses no proxy. */
export class Client {
  readonly #pool: Pool;
  readonly #headers: Record<string, string>;
  #closedBy: Error | undefined;

  constructor(private readonly target: Target) {
    this.#pool = new Pool(target.url.origin, { headersTimeout: 0, bodyTimeout: 0 });
    this.#headers = { "content-type": "application/json" };
    if (target.apiKey) this.#headers.authorization = `Bearer ${target.apiKey}`;
  }

  async listModels(): Promise<ListedModel[]> {
    const chunks: Buffer[] = [];
    await this.#send("/models", undefined, "Check the URL, or name the model with --model", (chunk) =>
      chunks.push(chunk),
    );
    try {
      const { data } = modelsSchema.parse(JSON.parse(Buffer.concat(chunks).toString()));
      return (data ?? []).map(({ id, owned_by, root, max_model_len, meta }) => ({
        id,
        ownedBy: owned_by,
        root,
        contextWindow: max_model_len ?? meta?.n_ctx,
      }));
    } catch {
      throw this.#failure("answered /models with a malformed list. Check the URL, or name the model with --model");
    }
  }

  async complete(model: string, messages: Prompt, maxTokens: number): Promise<Sample> {
    const asked = { model, messages, max_tokens: maxTokens, temperature: 0 };
    const body = JSON.stringify({ ...asked, stream: true, stream_options: { include_usage: true } });
    const stream = new StreamSample(performance.now());
    await this.#send(CHAT_PATH, body, "Check the URL and --model", (chunk) => stream.push(chunk, performance.now()));
    const sample = stream.finish(performance.now());
    if (typeof sample === "string") throw this.#failure(sample);
    return sample;
  }

  /** Cancels whatever is in flight. Those requests, and any later ones, fail with `reason`. */
  close(reason: Error = new LoadFailure("The measurement was stopped.")): Promise<void> {
    this.#closedBy ??= reason;
    return this.#pool.destroy(reason);
  }

  #send(route: string, body: string | undefined, cureFor404: string, onData: (chunk: Buffer) => void): Promise<void> {
    const { url, timeoutMs, apiKey = "" } = this.target;
    return new Promise((resolve, reject) => {
      let control: Dispatcher.DispatchController | undefined;
      let status = 0;
      let bytes = 0;
      const errorChunks: Buffer[] = [];
      const fail = (error: Error): void => {
        clearTimeout(timer);
        reject(this.#closedBy ?? error);
        control?.abort(error);
      };
      const timer = setTimeout(
        () =>
          fail(this.#failure(`took over ${timeoutMs / 1000} s to answer. Check its load, or raise --request-timeout`)),
        timeoutMs,
      );
      const path = url.basePath + route + url.query;
      this.#pool.dispatch(
        { path, method: body ? "POST" : "GET", headers: this.#headers, body },
        {
          onRequestStart: (controller) => {
            control = controller;
          },
          onResponseStart: (_, code) => {
            status = code;
          },
          onResponseData: (_, chunk) => {
            bytes += chunk.length;
            if (bytes > MAX_RESPONSE_BYTES)
              fail(this.#failure("sent over 64 MiB in one reply. Check that it obeys max_tokens"));
            else if (status === 200) onData(chunk);
            else errorChunks.push(chunk);
          },
          onResponseEnd: () => {
            clearTimeout(timer);
            if (status === 200) return resolve();
            const said = mask(Buffer.concat(errorChunks), [apiKey, ...querySecrets(url.query)], "error");
            reject(this.#failure(explainStatus(status, said.toString(), cureFor404)));
          },
          onResponseError: (_, error) => {
            control = undefined;
            const verb = status === 0 ? "Cannot reach" : "Lost a reply from";
            fail(new LoadFailure(`${verb} ${url.display}: ${explainNetworkFailure(error)}.`));
          },
        },
      );
    });
  }

  #failure(whatItDid: string): LoadFailure {
    return new LoadFailure(`${this.target.url.display} ${whatItDid}.`);
  }
}
