const CAUSES: [RegExp, string][] = [
  [/ECONNREFUSED/, "nothing is listening there. Start the server, or check the URL and port"],
  [/ENOTFOUND|EAI_AGAIN/, "its host name was not found. Check the URL and your network"],
  [/CERT|UNABLE_TO_VERIFY/, "its certificate is not trusted. Check the host name, or set NODE_EXTRA_CA_CERTS"],
  [/CONNECT_TIMEOUT|ETIMEDOUT|E(HOST|NET)UNREACH/, "no connection could be made. Check the URL and your network"],
  [/ERR_SSL|EPROTO/, "the TLS handshake failed. If the server does not use TLS, write http://"],
  [/SOCKET|ECONNRESET|EPIPE|CONTENT_LENGTH/, "it closed the connection early. Look at the server's log"],
  [/HPE_|HTTPParser/, "it did not answer in HTTP. Check the port, and whether it needs https://"],
];

/** The cause and cure of a failed connection, in words that hold no part of the URL or the request. */
export function explainNetworkFailure(error: unknown): string {
  const { code = "", name } = error as NodeJS.ErrnoException;
  const explanation = CAUSES.find(([pattern]) => pattern.test(`${code} ${name}`))?.[1];
  return explanation ?? `the connection failed (${code || name}). Check the URL and the server's log`;
}

/** Whether an error proves that no request was sent. A time-out or a TLS fault can also come in the middle of one. */
export function neverConnected(error: unknown): boolean {
  const { code = "", syscall, errors } = (error ?? {}) as NodeJS.ErrnoException & { errors?: unknown[] };
  // Node tries each of a host's addresses, and reports them together.
  if (errors?.length) return errors.every(neverConnected);
  return (
    syscall === "connect" ||
    syscall === "getaddrinfo" ||
    /CONNECT_TIMEOUT|CERT|UNABLE_TO_VERIFY|WRONG_VERSION|HANDSHAKE|PACKET_LENGTH/.test(code)
  );
}

/** llama.cpp offers to keep a connection, and closes it just after a stream. A request that is sent on it is lost. */
export function dropsConnections(serverHeader: unknown): boolean {
  return serverHeader === "llama.cpp";
}
