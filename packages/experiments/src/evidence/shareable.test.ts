import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { masked, namesSecret } from "./shareable.ts";

const KNOWN = ["gpu-box"];

test("addresses, paths and secrets are masked wherever they are in the text", () => {
  const hidden = [
    ...["https://a/b", "10.0.3.7", "ip-10-0-3-7", "[fe80::1]", "2001:db8:0:1:1:1:1:1", "llm.corp.internal"],
    ...["ann@example.org", "worker:8000", "localhost", "GPU-Box", "ann:hunter2@db"],
    ...["/models", "~/m.gguf", "./m", "../m", "C:\\Users\\ann", "home/ann/m", "file=/etc/x"],
    ...["sk-abcdefghijklmnop", "hf_abcdefghijklmnop", "--api-key hunter2", "HF_TOKEN=hunter2", '{"password": "x"}'],
    ...["123e4567-e89b-12d3-a456-426614174000", "0123456789abcdef", "x ".repeat(101)],
  ].flatMap((text) => [text, `before ${text} after`]);
  expect(hidden.filter((text) => masked(text, KNOWN) !== "[masked]")).toEqual([]);
});

test("the names of models, GPUs and settings are left as they are", () => {
  const shown = [
    ...["meta-llama/Meta-Llama-3.1-8B-Instruct", "Qwen/Qwen3-235B-A22B-Instruct-2507-FP8", "llama3.2:3b", "llama3:70b"],
    ...["HuggingFaceTB/SmolLM2-135M-Instruct", "TheBloke/TinyLlama-1.1B-Chat-v1.0-GGUF", "RedHatAI/DeepSeek-R1-W4A16"],
    ...["Qwen3-30B-A3B-Q4_K_M.gguf", "hf-model/Mixtral-8x7B-v0.1", "llama.cpp", "v0.6.3.post1", "torch.bfloat16"],
    ...["2x H100 SXM5 80GB", "0.90", "fp8_e4m3", "max_num_batched_tokens=8192", "before / after", "gpu-boxes", ""],
  ];
  expect(shown.map((text) => masked(text, KNOWN))).toEqual(shown);
});

test("a value is masked when its name says what it is", () => {
  const names = ["hfToken", "master_addr", "host", "download-dir", "max_tokens", "tokenizer_mode"];
  expect(names.filter((name) => masked("abc", [], name) === "abc")).toEqual(["max_tokens", "tokenizer_mode"]);
  expect(names.filter(namesSecret)).toEqual(["hfToken"]);
});

test.each(["hex", "base64", "base64url"])("999 in 1,000 random keys of 32 bytes in %s are masked", (encoding) => {
  const keys = Array.from({ length: 10_000 }, (_, seed) => createHash("sha256").update(`${seed}`).digest(encoding));
  expect(keys.filter((key) => masked(key, []) === key).length).toBeLessThan(10);
});
