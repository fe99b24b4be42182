import { createPrivateKey, X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Server } from "node:tls";
import { ListenError } from "./listen.ts";

/** Two PEM files: a certificate followed by its chain, and its private key. */
export interface TlsFiles {
  certFile: string;
  keyFile: string;
  /** How often to look for a renewed pair. */
  checkEveryMs?: number;
}

interface Pair {
  cert: Buffer;
  key: Buffer;
}

const HANDSHAKE_MS = 10_000;

/** A server that does the handshakes on connections that are handed to it. Until `stop`, it follows the files. */
export function tlsServer(files: TlsFiles, warn: (message: string) => void): { server: Server; stop(): void } {
  const { createServer } = process.getBuiltinModule("node:tls");
  let served = readPair(files);
  const server = attempt(
    () => createServer({ ...served, ALPNProtocols: ["h2", "http/1.1"], handshakeTimeout: HANDSHAKE_MS }),
    unusable(files),
  );
  let lastFault = "";
  const timer = setInterval(() => {
    try {
      const pair = readPair(files);
      lastFault = "";
      if (pair.cert.equals(served.cert) && pair.key.equals(served.key)) return;
      attempt(() => server.setSecureContext(pair), unusable(files));
      served = pair;
      warn(`New connections get the renewed certificate in ${files.certFile}.`);
    } catch (error) {
      const { message } = error as Error;
      // A renewal writes two files, so one look that finds them at odds is no fault.
      if (message === lastFault) warn(`${message} The gateway keeps the certificate that it has.`);
      lastFault = message;
    }
  }, files.checkEveryMs ?? 5_000).unref();
  return { server, stop: () => clearInterval(timer) };
}

const unusable = ({ certFile }: TlsFiles): string =>
  `The certificate in ${certFile} cannot be served. Check its chain, and that its key is strong enough`;

function readPair({ certFile, keyFile }: TlsFiles): Pair {
  const cert = attempt(() => readFileSync(certFile), `Cannot read ${certFile}. Check --tls-cert`);
  const key = attempt(() => readFileSync(keyFile), `Cannot read ${keyFile}. Check --tls-key`);
  const leaf = attempt(
    () => new X509Certificate(cert.toString()),
    `${certFile} is not a PEM certificate. Give --tls-cert the certificate, followed by its chain`,
  );
  const privateKey = attempt(
    () => createPrivateKey({ key, passphrase: "" }),
    `${keyFile} is not a PEM private key, or has a passphrase. Give --tls-key one without`,
  );
  if (!leaf.checkPrivateKey(privateKey))
    throw new ListenError(`${keyFile} is not the key of the first certificate in ${certFile}. Give a matching pair.`);
  if (Date.parse(leaf.validTo) < Date.now())
    throw new ListenError(`The certificate in ${certFile} expired on ${leaf.validTo}. Renew it.`);
  if (Date.parse(leaf.validFrom) > Date.now())
    throw new ListenError(`The certificate in ${certFile} is not valid until ${leaf.validFrom}. Check the clock.`);
  return { cert, key };
}

function attempt<Result>(step: () => Result, fault: string): Result {
  try {
    return step();
  } catch (error) {
    throw new ListenError(`${fault} (${(error as NodeJS.ErrnoException).code}).`);
  }
}
