// A coding agent with a 200 KB conversation that grows, is summarised now and then, and is often interrupted. It works
// until it is refused, and knows only what `throttle run` puts in its environment.
import { Random } from "../support/random.ts";
import { MODELS } from "./models.ts";

const CANCELS_PERCENT = 30;
const [START_BYTES, SUMMARISE_AT_BYTES] = [200_000, 260_000];
const WORDS = ["const", "ledger", "return", "hold", "(call)", "await", "=>", "{", "}\n", "budget", "“exact”"];

const [wireName, seed] = process.argv.slice(2);
const model = MODELS.find(({ wire }) => wire.name === wireName);
if (model === undefined) throw new Error(`There is no protocol ${wireName}.`);
const { wire, name, variables } = model;
const [url = "", key = ""] = variables.map((variable) => process.env[variable]);
const random = new Random(Number(seed));

function textOf(bytes: number): string {
  let text = "";
  while (text.length < bytes) text += `${random.pick(WORDS)} `;
  return text;
}

const opening = Array.from({ length: 9 }, () => textOf(START_BYTES / 18));
/** Half of the conversation is rewritten, so that half has to be cached again. */
const summarised = (): string[] => [...opening, ...Array.from({ length: 10 }, () => textOf(START_BYTES / 20))];

for (let turns = summarised(); ; turns.push(textOf(200), textOf(100 + random.below(2_000)))) {
  if (turns.join("").length > SUMMARISE_AT_BYTES) turns = summarised();
  // Like Codex, it sends no cap where the protocol needs none.
  const cap = wire.api === "anthropic" ? 32_000 : undefined;
  const reply = await fetch(url.replace(/\/v1$/, "") + wire.path(name, true), {
    method: "POST",
    headers: { "content-type": "application/json", ...wire.keyHeaders(key) },
    body: JSON.stringify(wire.request({ model: name, turns, streamed: true, cap, cache: true })),
  });
  if (reply.status === 402) break;
  if (!reply.ok) throw new Error(`${reply.status}: ${await reply.text()}`);
  let chunksLeft = random.percent(CANCELS_PERCENT) ? 1 + random.below(3) : Infinity;
  for await (const _ of reply.body ?? []) if (--chunksLeft === 0) break;
  if (chunksLeft === 0) console.log("cancelled");
}
