import { createHash } from "node:crypto";
import { html, raw } from "hono/html";
import type { Content } from "./parts/markup.ts";
import { STYLE } from "./style.ts";

/** The browser itself refuses every script and every load, and every style but the page's own sheet. */
const POLICY = `default-src 'none'; style-src 'sha256-${createHash("sha256").update(STYLE).digest("base64")}'; base-uri 'none'; form-action 'none'`;

export function shell(title: string, sections: Content): string {
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Throttle report</title>
<style>${raw(STYLE)}</style>
</head>
<body>
<h1><b>Throttle</b> report</h1>
<main>${sections}</main>
<footer>Whiskers and ranges are 95% intervals. A dash is a figure that is not known. TTFT is the time to the first
token, and TPOT the time for each one after it. The figures hold for the tested set-up and workload alone.</footer>
</body>
</html>
`);
}
