import { buildProgram } from "./program/program.ts";

// A reader that has seen enough, such as `head`, is not an error.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

await buildProgram().parseAsync();
