import type { Message, Prompt } from "../prompt.ts";
import type { Workload } from "../workload.ts";
import { generatedWorkload } from "./generated-workload.ts";
import { type Lengths, lengthsAt } from "./lengths.ts";
import { passage, userText } from "./words.ts";

/** `inputTokens` is what each turn adds, as a tool's result does. */
export interface AgentOptions extends Lengths {
  turns: number;
  /** The system message, which every conversation shares. */
  systemTokens: number;
  thinkMs?: number;
}

/**
 * Conversations that resend their growing history. The earlier answers in it are scripted, not the server's, so that two
 * servers are sent the same.
 */
export function agentWorkload(options: AgentOptions): Workload {
  const { turns, systemTokens, inputTokens, outputTokens, lengthSpread = 0, thinkMs = 0 } = options;
  const settings = { turns, systemTokens, inputTokens, outputTokens, lengthSpread, thinkMs };
  return generatedWorkload("agent", settings, (index, seed, scope) => {
    // Neighbouring conversations mirror each other turn by turn, so that their histories balance too.
    const placeOf = (turn: number): number => (Math.floor(index / 2) * turns + turn) * 2 + (index % 2);
    const lengths = Array.from({ length: turns }, (_, turn) => lengthsAt(placeOf(turn), seed, settings));
    const promptAt = (last: number): Prompt => {
      const messages: Message[] = [];
      if (systemTokens > 0) messages.push({ role: "system", content: passage(`${scope} system`, systemTokens) });
      for (const [turn, length] of lengths.slice(0, last + 1).entries()) {
        const key = `${scope} ${index} ${turn}`;
        messages.push({ role: "user", content: userText(key, length.inputTokens) });
        if (turn < last) messages.push({ role: "assistant", content: passage(`${key} answer`, length.outputTokens) });
      }
      return messages;
    };
    return lengths.map((length, turn) => ({
      messages: () => promptAt(turn),
      outputTokens: length.outputTokens,
      pauseMs: turn === 0 ? undefined : thinkMs,
    }));
  });
}
