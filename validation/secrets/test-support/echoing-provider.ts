import { setImmediate as nextTurn } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { ANSWER, answerAny } from "../../../fixtures/support/any-protocol.ts";
import { echoesOf } from "../../../fixtures/support/echoes.ts";
import { JSON_TYPE, mockServer } from "../../../fixtures/support/mock-server.ts";
import { bedrock, frame, wireAt } from "../../../fixtures/wires/index.ts";

async function inPieces(response, body) {
  const bytes = Buffer.from(body);
  for (let at = 0; at < bytes.length; at += 29)
    await nextTurn(await new Promise((sent) => response.write(bytes.subarray(at, at + 29), sent)));
  response.end();
}

/** Each is given the call, the key that came with it, and an error that holds every echo of that key. */
export const WAYS = {
  error: ({ response }, { error }) => response.writeHead(401, JSON_TYPE).end(error),
  "error in pieces": ({ response }, { error }) => inPieces(response.writeHead(500, JSON_TYPE), error),
  "compressed error": ({ response }, { error }) =>
    response.writeHead(400, { "content-encoding": "gzip" }).end(gzipSync(error)),
  "compressed answer": ({ response }, { error }) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(error)),
  redirect: ({ response, headers }, { all }) =>
    response
      .writeHead(307, {
        location: `http://${headers.host}/followed?${all.replaceAll(" ", "&")}`,
        "set-cookie": [`a=${all}`],
      })
      .end(),
  "error as an answer": ({ response }, { error }) => inPieces(response.writeHead(200, JSON_TYPE), error),
  "error in a stream": ({ response, url }, { error }) => {
    const wire = wireAt(url);
    const body =
      wire === bedrock
        ? frame("internalServerException", JSON.parse(error).error, "exception")
        : `event: error\ndata: ${error}\n\n`;
    return inPieces(response.writeHead(200, { "content-type": wire.streamType }), body);
  },
  "the served model": (call, { key, all }) => {
    call.response.setHeader("x-amzn-requestid", key).setHeader("x-echo", all);
    answerAny(call, { model: key, pieces: [...ANSWER.pieces, all] });
  },
};

/** A provider that writes its caller's key back, in the way that the request's `way` names. */
export function echoingProvider() {
  return mockServer((call) => {
    const { authorization, "x-api-key": anthropic, "x-goog-api-key": google } = call.headers;
    const key = anthropic ?? google ?? String(authorization).replace("Bearer ", "");
    const all = Object.values(echoesOf(key)).join(" ");
    return (WAYS[call.json.way] ?? (() => answerAny(call)))(call, {
      key,
      all,
      error: `{"error":{"message":"${all}"}}`,
    });
  });
}
