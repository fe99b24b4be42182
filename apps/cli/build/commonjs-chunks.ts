import type { Plugin } from "./plugin.ts";

/** esbuild splits only ES modules into chunks, and only a script can be given compiled code, so each is converted. */
export const commonJsChunks: Plugin = {
  name: "commonjs-chunks",
  setup: ({ onEnd, esbuild }) =>
    onEnd(async ({ outputFiles = [] }) => {
      for (const file of outputFiles) {
        const { code } = await esbuild.transform(file.text, {
          format: "cjs",
          target: "node20",
          minifyWhitespace: true,
          supported: { "dynamic-import": false },
          // Its one use is as an argument of createRequire, which also takes a path.
          define: { "import.meta.url": "__filename" },
        });
        file.contents = Buffer.from(code);
      }
    }),
};
