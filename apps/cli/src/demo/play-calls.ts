import { openaiChat } from "@throttle/protocols";
import { Agent } from "undici";
import { plural } from "../render/figures.ts";

const MAX_CALLS = 50;
const WEATHER_TOOL = { type: "function", function: { name: "get_weather", parameters: { type: "object" } } };

/** Plays an application's calls through the gateway, and tells what came of each. */
export async function playCalls(baseUrl: string, model: string, tell: (line: string) => void): Promise<void> {
  const agent = new Agent();
  const { origin, pathname } = new URL(`${baseUrl}/chat/completions`);
  async function call(content: string, extra: object, leaveEarly = false): Promise<{ status: number; told: string }> {
    const { statusCode: status, body } = await agent.request({
      origin,
      path: pathname,
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ model, messages: [{ role: "user", content }], stream: true, ...extra }),
    });
    if (status !== 200) return { status, told: ((await body.json()) as { error: { message: string } }).error.message };
    const meter = openaiChat.meter({ request: { answers: 1 }, streamed: true });
    for await (const chunk of body) {
      meter.push(chunk);
      if (leaveEarly && meter.reading.outputBytes > 20) break;
    }
    return { status, told: `finish reason ${meter.reading.finishReason}` };
  }

  const tool = await call("Is it raining?", { tools: [WEATHER_TOOL], max_tokens: 16 });
  tell(`A tool call streams through:       ${tool.status}, ${tool.told}`);
  const cut = await call("Tell me a story.", { max_tokens: 64 }, true);
  tell(`A caller hangs up in mid-stream:   ${cut.status}, and its cost is unknown, not $0`);
  for (let answered = 0; answered < MAX_CALLS; answered++) {
    const { status, told } = await call("Tell me another story.", { max_tokens: 64 });
    if (status !== 200)
      return tell(
        `${`After ${plural(answered, "more answer")}, a refusal:`.padEnd(35)}${status}\n  ${told.replace(/\. (?=This|That|\$|It)/g, ".\n  ")}`,
      );
  }
}
