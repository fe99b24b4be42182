import { hostname } from "node:os";
import { requireRole, SERVER_TEAM } from "@throttle/access";
import { partyOf } from "@throttle/proxy/admin";
import * as z from "zod";
import { chooseServer } from "../admin/choose-server.ts";
import { localActor, localServices } from "../admin/local-services.ts";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { switchedOn } from "../context/values.ts";
import { renderMasterChange } from "../render/vault.ts";

export async function rotateMaster(context: Context): Promise<number> {
  const { prepare, force } = context.flags(z.object({ prepare: switchedOn, force: switchedOn }));
  if (chooseServer(context))
    throw new UsageError(
      "A master key never leaves its host. Run this on the server, or pass --db for a database here.",
    );
  const actor = await localActor(context);
  requireRole(actor, SERVER_TEAM, "admin", "Rotating the master key");
  const { master } = (await localServices(context)).vault;
  const hosts = prepare || force ? [] : await master.hostsLeftOut(hostname());
  if (hosts.length > 0) {
    const cure =
      master.target.kind === "file"
        ? "Run this with --prepare, copy the key file to them, and run it again."
        : `Restart them with ${master.target.label} set too, and then pass --force.`;
    throw new UsageError(`Nothing was changed: gateways on ${hosts.join(", ")} may not have the new key. ${cure}`);
  }
  const change = await (prepare ? master.prepare(partyOf(actor)) : master.rotate(partyOf(actor)));
  return context.terminal.print({ ...change, prepared: prepare }, () => renderMasterChange(change, prepare));
}
