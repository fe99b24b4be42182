import { Ajv2020 } from "ajv/dist/2020.js";
import standaloneCode from "ajv/dist/standalone/index.js";
import * as z from "zod";
import { checkSchema } from "../../../packages/experiments/src/check/check.ts";
import type { Plugin } from "./plugin.ts";

/** Loading zod and building a check's schema would be over half of `check --history`, so the build does it. */
export const precompiledCheck: Plugin = {
  name: "precompiled-check",
  setup: ({ onLoad }) =>
    onLoad({ filter: /check.parse-check\.ts$/ }, () => ({
      contents: `${validatorOf(checkSchema)}; export const parseCheck = (json) => (validate(json) ? json : undefined);`,
      resolveDir: ".",
    })),
};

/** The source of a module that exports `validate`, which accepts what the schema does and fills in its defaults. */
export function validatorOf(schema: z.ZodType): string {
  const ajv = new Ajv2020({
    code: { source: true, esm: true },
    useDefaults: true,
    validateFormats: false,
    messages: false,
  });
  const jsonSchema = z.toJSONSchema(schema, {
    io: "input",
    override({
      zodSchema: {
        _zod: { def },
      },
      path,
    }): void {
      if (
        ["pipe", "catch"].includes(def.type) ||
        def.checks?.some(({ _zod }) => /custom|overwrite/.test(_zod.def.check))
      ) {
        throw new Error(`A check's schema cannot run code at /${path.join("/")}, because JSON Schema must express it.`);
      }
    },
  });
  return standaloneCode(ajv, ajv.compile(jsonSchema));
}
