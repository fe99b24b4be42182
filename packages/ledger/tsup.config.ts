import { defineConfig } from "tsup";

// Pricing and the store are bundled, so the tarball installs by itself.
export default defineConfig((given) => ({
  entry: { index: "src/index.ts", bills: "src/bills/index.ts", "sqlite-worker": "src/sqlite-worker.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  dts: given.dts && { entry: { index: "src/index.ts", bills: "src/bills/index.ts" }, resolve: [/^@throttle\//] },
  esbuildOptions(options) {
    options.conditions = ["throttle-source"];
  },
}));
