// A program that knows nothing of Throttle: child.ts DRIVER CLIENT. It prints two replies and its environment.
import type { Client } from "./client.ts";

const [driver, name] = process.argv.slice(2);
const { CLIENTS }: { CLIENTS: readonly Client[] } = await import(`./drivers/${driver}.ts`);
const client = CLIENTS.find((each) => each.name === name);
if (client === undefined) throw new Error(`${driver} has no client named ${name}.`);
console.log(JSON.stringify({ seen: [await client.ask(false), await client.ask(true)], env: process.env }));
