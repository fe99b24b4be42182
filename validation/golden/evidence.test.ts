import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../fixtures/support/cli.ts";

const EVIDENCE = join(import.meta.dirname, "evidence");

test("the kept golden run opens, and is judged as it was when it was made", async () => {
  const { code, stdout } = await cli().run("compare", EVIDENCE, "--json");
  const { verdict, throughputChangePercent, positions } = JSON.parse(
    readFileSync(join(EVIDENCE, "golden.json"), "utf8"),
  );
  expect([code, JSON.parse(stdout)]).toMatchObject([3, { verdict, throughputChangePercent, positions }]);
});
