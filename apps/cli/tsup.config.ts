import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { build, defineConfig } from "tsup";
import { thirdPartyNotices } from "../../.config/third-party-notices.ts";
import { commonJsChunks } from "./build/commonjs-chunks.ts";
import { leanDependencies } from "./build/lean-dependencies.ts";
import { precompiledCheck } from "./build/precompiled-check.ts";

// Everything but the native SQLite module is bundled, so the tarball installs by itself.
export default defineConfig({
  entry: ["src/main.ts", "src/sqlite-worker.ts", "src/load-worker.ts"],
  format: "esm",
  outExtension: () => ({ js: ".cjs" }),
  target: "node20",
  silent: true,
  minifySyntax: true,
  // With this on, tsup resolves Node's own modules before any plugin can.
  removeNodeProtocol: false,
  esbuildPlugins: [thirdPartyNotices(), leanDependencies, precompiledCheck, commonJsChunks],
  esbuildOptions(options) {
    options.conditions = ["throttle-source"];
    options.mainFields = ["module", "main"];
  },
  async onSuccess() {
    await build({
      config: false,
      entry: { throttle: "src/launcher.ts" },
      format: "cjs",
      target: "node20",
      silent: true,
    });
    writeFileSync("dist/help.txt", execFileSync(process.execPath, ["dist/throttle.cjs", "--json", "--help"]));
  },
});
