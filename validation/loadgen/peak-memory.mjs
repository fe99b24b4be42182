// Loaded before the CLI. At its exit, this saves the kernel's account of it, which has its peak resident memory.
import { readFileSync, writeFileSync } from "node:fs";

process.on("exit", () => writeFileSync("process-status.txt", readFileSync("/proc/self/status")));
