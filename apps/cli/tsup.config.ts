import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "tsup";
import { thirdPartyNotices } from "../../.config/third-party-notices.ts";

export default defineConfig([
  // Everything but the native SQLite module is bundled, so the tarball installs by itself.
  {
    entry: ["src/main.ts", "src/sqlite-worker.ts", "src/load-worker.ts"],
    format: "esm",
    target: "node20",
    silent: true,
    minifyWhitespace: true,
    minifySyntax: true,
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    esbuildPlugins: [
      thirdPartyNotices(),
      {
        name: "undici-lean",
        setup: (build) => build.onResolve({ filter: /^undici$/ }, () => ({ path: resolve("undici-lean.cjs") })),
      },
    ],
    esbuildOptions(options) {
      options.conditions = ["throttle-source"];
      options.mainFields = ["module", "main"];
    },
    async onSuccess() {
      writeFileSync("dist/help.txt", execFileSync(process.execPath, ["dist/main.js", "--help"]));
    },
  },
  { entry: { throttle: "src/launcher.ts" }, format: "cjs", target: "node20", bundle: false, silent: true },
]);
