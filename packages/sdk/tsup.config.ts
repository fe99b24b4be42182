import { defineConfig } from "tsup";
import { thirdPartyNotices } from "../../.config/third-party-notices.ts";

/** Packing adds the types to what is already built, which may be in use. */
const packing = process.env.npm_lifecycle_event === "prepack";
const BUNDLED = ["broker", "config", "governor", "ledger", "pricing", "protocols", "store"];

// Throttle's other packages are bundled, so the tarball installs by itself.
export default defineConfig({
  entry: { index: "src/index.ts", "sqlite-worker": "src/sqlite-worker.ts" },
  format: "esm",
  target: "node20",
  clean: !packing,
  silent: true,
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  dts: packing && {
    only: true,
    entry: "src/index.ts",
    compilerOptions: {
      baseUrl: ".",
      paths: Object.fromEntries(BUNDLED.map((name) => [`@throttle/${name}`, [`../${name}/src/index.ts`]])),
    },
  },
  esbuildPlugins: [thirdPartyNotices()],
  esbuildOptions(options) {
    options.conditions = ["throttle-source"];
    options.mainFields = ["module", "main"];
  },
});
