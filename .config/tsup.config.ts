import { defineConfig } from "tsup";
import { thirdPartyNotices } from "./third-party-notices.ts";

export default defineConfig({
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  esbuildPlugins: [thirdPartyNotices()],
});
