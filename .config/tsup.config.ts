import { defineConfig } from "tsup";
import { thirdPartyNotices } from "./third-party-notices.ts";

export default defineConfig({
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  // Bundled CommonJS, such as the t distribution, calls require() for Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  esbuildPlugins: [thirdPartyNotices()],
});
