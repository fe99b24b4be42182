import { defineConfig } from "tsup";
import { thirdPartyNotices } from "../../.config/third-party-notices.ts";

/** Packing adds the types to what is already built, which may be in use. */
const packing = process.env.npm_lifecycle_event === "prepack";

// Pricing and the store are bundled, so the tarball installs by itself.
export default defineConfig({
  entry: { index: "src/index.ts", bills: "src/bills/index.ts", "sqlite-worker": "src/sqlite-worker.ts" },
  format: "esm",
  target: "node20",
  clean: !packing,
  silent: true,
  dts: packing && {
    only: true,
    entry: { index: "src/index.ts", bills: "src/bills/index.ts" },
    compilerOptions: {
      baseUrl: ".",
      paths: { "@throttle/pricing": ["../pricing/src/index.ts"], "@throttle/store": ["../store/src/index.ts"] },
    },
  },
  esbuildPlugins: [thirdPartyNotices()],
  esbuildOptions(options) {
    options.conditions = ["throttle-source"];
  },
});
