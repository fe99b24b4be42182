// Serves a real small model on loopback: npm run model -- [--port 8000] [--slots 2] [--ollama] [--install-only]
import { once } from "node:events";
import { parseArgs } from "node:util";
import { freePort } from "../support/processes.ts";
import { install } from "./install.ts";
import { startLlamaCpp, startOllama } from "./servers.ts";

try {
  const { values: flags } = parseArgs({
    options: {
      port: { type: "string", default: "8000" },
      slots: { type: "string", default: "2" },
      ollama: { type: "boolean", default: false },
      "install-only": { type: "boolean", default: false },
    },
  });
  await install();
  if (!flags["install-only"]) {
    const settings = { port: await freePort(Number(flags.port)), slots: Number(flags.slots) };
    const server = await (flags.ollama ? startOllama : startLlamaCpp)(settings);
    console.log(`SmolLM2-135M-Instruct is being served at ${server.url}. Ctrl-C stops it.`);
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM"), once(server.child, "exit")]);
    await server.stop();
  }
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
