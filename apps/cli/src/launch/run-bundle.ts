import { join } from "node:path";
import { compileChunk } from "./compile-chunk.ts";

/** Runs a bundle of CommonJS chunks as `require` would, but from compiled code. What is not a chunk goes to `outside`. */
export function runBundle(folder: string, entry: string, outside: (name: string) => unknown): void {
  const modules = new Map<string, { exports: unknown }>();
  const load = (name: string): unknown => {
    if (!name.startsWith("./")) return outside(name);
    const loaded = modules.get(name);
    if (loaded) return loaded.exports;
    const [module, path] = [{ exports: {} }, join(folder, name)];
    modules.set(name, module);
    compileChunk(path)(module, module.exports, load, path, folder);
    return module.exports;
  };
  load(entry);
}
