import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { onEachStore } from "../../../fixtures/support/databases.ts";
import { temporaryFile } from "../../../fixtures/support/temporary.ts";
import { openVault, VALUE } from "./test-support/open-vault.ts";

const SCRIPT = fileURLToPath(new URL("test-support/die-at-step.mjs", import.meta.url));
const key = () => randomBytes(32).toString("base64");

/** Kills the job at its first step, then at its second, and so on until it gets to its end. Gives the steps' names. */
async function killAtEachStep(location, { job, env = {}, before, after }) {
  const keyFile = temporaryFile("vault.key");
  const steps = [];
  for (;;) {
    const first = await openVault(location, { keyFile, env });
    for (const { name } of await first.vault.secrets.list()) await first.vault.secrets.delete("operator", name);
    rmSync(keyFile, { force: true });
    await before?.(first);
    await first.store.close();
    const { error, stdout } = await new Promise((resolve) =>
      execFile(process.execPath, [SCRIPT, location, keyFile, job, steps.length + 1], { env }, (error, stdout) =>
        resolve({ error, stdout }),
      ),
    );
    if (error) expect(error.signal, error.message).toBe("SIGKILL");
    const restarted = await openVault(location, { keyFile, env });
    await after(restarted, !error || stdout === "commit");
    await restarted.store.close();
    if (!error) return steps;
    steps.push(stdout);
  }
}

onEachStore((database) => {
  test("kill -9 at each step of the first use leaves a vault that works", async () => {
    const steps = await killAtEachStep(await database(), {
      job: "set",
      async after({ set, read }, committed) {
        if (!committed) await set("a", { value: "new" });
        expect(await read("a")).toBe("new");
      },
    });
    expect(steps).toEqual(["open", "writeFile", "link", "rm", "write", "write", "write", "commit"]);
  });

  test("kill -9 at each step of a secret's rotation leaves the old value or the new", async () => {
    const steps = await killAtEachStep(await database(), {
      job: "rotate",
      before: ({ set }) => set("a"),
      after: async ({ read }, committed) => expect(await read("a")).toBe(committed ? "new" : VALUE),
    });
    expect(steps).toEqual(["write", "commit"]);
  });

  test.each([
    ["a file to itself", {}, ["open", "writeFile"]],
    ["a variable to a new file", { THROTTLE_VAULT_KEY: key(), file: true }, ["open", "writeFile", "link", "rm"]],
  ])(
    "kill -9 at each step of the master key's rotation from %s loses no secret",
    async (_, { file, ...env }, fileSteps) => {
      if (file) env.THROTTLE_VAULT_NEW_KEY_FILE = temporaryFile("new.key");
      const steps = await killAtEachStep(await database(), {
        job: "rotate-master",
        env,
        async before({ set }) {
          if (file) rmSync(env.THROTTLE_VAULT_NEW_KEY_FILE, { force: true });
          await set("a");
          await set("b", { value: "other" });
        },
        async after({ vault, read }, committed) {
          expect((await vault.audit({ limit: 1 }))[0].action === "rotate-master").toBe(committed);
          expect([await read("a"), await read("b")]).toEqual([VALUE, "other"]);
          await vault.master.rotate("operator");
          expect([await read("a"), await read("b")]).toEqual([VALUE, "other"]);
        },
      });
      expect(steps).toEqual([...fileSteps, "write", "write", "write", "write", "commit"]);
    },
  );
});
