// Serves the real model until it is stopped, and only with the slots asked for: serve.ts PORT SLOTS
import { once } from "node:events";
import { startLlamaCpp } from "../real-model/servers.ts";

const [port, slots] = process.argv.slice(2).map(Number);
const server = await startLlamaCpp({ port, slots, flags: ["--threads", "1"] });
const { total_slots } = (await (await fetch(`${server.url}/props`)).json()) as { total_slots: number };
if (total_slots !== slots) throw new Error(`llama.cpp has ${total_slots} slots, not ${slots}.`);
await once(server.child, "exit");
