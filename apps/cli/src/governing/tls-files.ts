import type { GatewayOptions } from "@throttle/proxy";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";

export function tlsFiles(context: Context): GatewayOptions["tls"] {
  const [certFile, keyFile] = [context.path("tlsCert"), context.path("tlsKey")];
  if (certFile !== undefined && keyFile !== undefined) return { certFile, keyFile };
  if (certFile === keyFile) return undefined;
  throw new UsageError(`--tls-cert and --tls-key go together. Pass ${certFile ? "--tls-key" : "--tls-cert"} too.`);
}
