import { resolve } from "node:path";
import type { Plugin } from "./plugin.ts";

/** Leaves out the parts of dependencies that no command uses and that slow the start. */
export const leanDependencies: Plugin = {
  name: "lean-dependencies",
  setup({ onResolve, onLoad }): void {
    onResolve({ filter: /^undici$/ }, () => ({ path: resolve("build/undici-lean.cjs") }));
    // Commander needs it only for subcommands that are programs of their own, and it loads Node's networking.
    onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules.commander/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    onLoad({ filter: /^/, namespace: "unused" }, () => ({ contents: "" }));
  },
};
