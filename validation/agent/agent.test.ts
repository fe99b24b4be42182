import { expect, test } from "vitest";
import { MODELS } from "./models.ts";
import { BUDGET_NANOS, runAgent } from "./run-agent.ts";

// A provider that counts tokens makes it easier, so only one is given that.
test.each([...MODELS.map((model) => [model.wire.name, false, model]), [MODELS[2].wire.name, true, MODELS[2]]])(
  "on %s (counts: %s), an agent with long cached turns and many cancels uses 90% of its run and no more than all",
  { timeout: 120_000 },
  async (_, counts, model) => {
    const { billed, spent, held, calls, cancelled } = await runAgent(model, counts, 7);
    expect(billed / BUDGET_NANOS).toSatisfy((share) => share >= 0.9 && share <= 1);
    expect([spent, held, cancelled > calls / 10]).toEqual([billed, 0, true]);
  },
);
