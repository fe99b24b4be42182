import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Ships our licence in dist/, with that of every dependency and data set which the build copied into it. */
export function thirdPartyNotices(): Plugin {
  return {
    name: "third-party-notices",
    setup(build): void {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const inputs = Object.keys(metafile?.inputs ?? {});
        const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
        const packagesByText = new Map<string, string[]>();
        for (const folder of [...folders].sort()) {
          const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
          const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
          const text = files.map((file) => readFileSync(join(folder, file), "utf8")).join("\n") || String(license);
          packagesByText.set(text, [...(packagesByText.get(text) ?? []), name]);
        }
        const notices = [...packagesByText].map(([text, names]) => `=== ${names.join(", ")} ===\n\n${text}`);
        const data = inputs.find((path) => path.endsWith("data/prices.json"));
        if (data)
          notices.push(`=== Price and capability data ===\n\n${readFileSync(join(dirname(data), "NOTICE"), "utf8")}`);
        mkdirSync("dist", { recursive: true });
        copyFileSync("../../LICENSE", "dist/LICENSE");
        if (notices.length > 0) writeFileSync("dist/THIRD-PARTY-NOTICES", notices.join("\n\n"));
      });
    },
  };
}
