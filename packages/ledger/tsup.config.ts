import { defineConfig } from "tsup";

// Pricing and the store are bundled, so the tarball installs by itself.
export default defineConfig({
  entry: { index: "src/index.ts", bills: "src/bills/index.ts", "sqlite-worker": "src/sqlite-worker.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  dts: process.env.npm_lifecycle_event === "prepack" && {
    entry: { index: "src/index.ts", bills: "src/bills/index.ts" },
    compilerOptions: {
      baseUrl: ".",
      paths: { "@throttle/pricing": ["../pricing/src/index.ts"], "@throttle/store": ["../store/src/index.ts"] },
    },
  },
  esbuildOptions(options) {
    options.conditions = ["throttle-source"];
  },
});
