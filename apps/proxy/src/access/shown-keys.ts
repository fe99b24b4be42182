import { unescape as percentDecoded } from "node:querystring";
import { holdsKey, KEY_PREFIX } from "@throttle/access";
import type { Headers } from "@throttle/protocols";
import { KEY_HEADERS } from "../http/headers.ts";

export const OWN_KEY_HEADER = "x-throttle-key";
/** It may follow a scheme, or stand for the access key's id in an AWS signature. */
const KEY_IN_VALUE = new RegExp(`(?<=^|[\\s=:,"'])${KEY_PREFIX}[^\\s/,:"']*`);

/** The Throttle keys that a request shows, good or not, and its query without them. */
export interface Shown {
  keys: string[];
  query: string;
}

/** Takes every Throttle key out of a request's headers and query, wherever it is, so that nothing later can send or store it. */
export function takeKeys(headers: Headers, query: string): Shown {
  const keys: string[] = [];
  const show = (key: string | undefined): void => void (key === undefined || keys.includes(key) || keys.push(key));
  for (const name in headers) {
    const value = String(headers[name]);
    if (name === OWN_KEY_HEADER) {
      if (value !== "") show(value.replace(/^Bearer\s+/i, ""));
    } else if (KEY_HEADERS.includes(name)) {
      const key = keyIn(/^Basic\s/i.test(value) ? Buffer.from(value.slice(6), "base64").toString() : value);
      if (key === undefined) continue;
      show(key);
    } else if (!holdsKey(value) && !holdsKey(name)) continue;
    headers[name] = undefined;
  }
  if (query === "") return { keys, query };
  const kept = withParameters(query, (name, value) => {
    // Google's API takes a key in the query.
    const key = name === "key" ? keyIn(value) : undefined;
    show(key);
    return key === undefined && !holdsKey(`${name}=${value}`);
  });
  return { keys, query: kept };
}

function keyIn(value: string): string | undefined {
  return KEY_IN_VALUE.exec(value)?.[0] ?? (holdsKey(value) ? value : undefined);
}

/** A query with only the parameters that `keep` takes, each as it was written. */
export function withParameters(query: string, keep: (name: string, value: string) => boolean): string {
  if (query === "") return query;
  const kept = query
    .slice(1)
    .split("&")
    .filter((parameter) => {
      const [name = "", ...value] = parameter.split("=");
      return keep(percentDecoded(name), percentDecoded(value.join("=")));
    });
  return kept.length === 0 ? "" : `?${kept.join("&")}`;
}
