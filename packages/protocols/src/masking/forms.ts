/** A secret as itself, and as the part of any base64 text that it alone decides, wherever in that text it starts. */
export function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret, "latin1");
  const encoded = [0, 1, 2].flatMap((before) => {
    const shifted = Buffer.concat([Buffer.alloc(before), bytes]);
    const [start, end] = [Math.ceil((before * 4) / 3), Math.floor((shifted.length * 4) / 3)];
    return [shifted.toString("base64").slice(start, end), shifted.toString("base64url").slice(start, end)];
  });
  return [...new Set([secret, secret.replaceAll(" ", "+"), ...encoded])];
}

const ANCHOR_LENGTH = 10;

/** A piece of a form that escaping leaves as it is, since encoders pass letters and digits. */
export function anchorOf(form: string): string {
  const longest = form.split(/[^A-Za-z\d]/).reduce((best, run) => (run.length > best.length ? run : best));
  return longest.slice(-ANCHOR_LENGTH);
}

/** A URL's escapes, and a JSON string's. */
const ESCAPES = [/%([\da-f]{2})/gi, /\\(?:u00([\da-f]{2})|["\\/])/gi];
/** Such as a URL in a JSON string, which a relay has quoted in a JSON string of its own. */
const DEEPEST_ESCAPING = 3;

type Span = [start: number, end: number];

/** Where any of `forms` is in `text`, escaped or not. */
export function spansOf(text: string, forms: readonly string[], depth: number = DEEPEST_ESCAPING): Span[] {
  const spans: Span[] = [];
  for (const form of forms) {
    for (let at = text.indexOf(form); at !== -1; at = text.indexOf(form, at + 1)) spans.push([at, at + form.length]);
  }
  for (const pattern of depth > 0 ? ESCAPES : []) {
    if (text.search(pattern) === -1) continue;
    const { plain, origins } = unescaped(text, pattern);
    for (const [start, end] of spansOf(plain, forms, depth - 1)) spans.push([origins[start] ?? 0, origins[end] ?? 0]);
  }
  return spans;
}

/** `origins` says where in `text` each character of `plain` began, and where the last one ended. */
function unescaped(text: string, pattern: RegExp): { plain: string; origins: Uint32Array } {
  const origins = new Uint32Array(text.length + 1);
  let [read, written] = [0, 0];
  const keepThrough = (last: number): void => {
    while (read <= last) origins[written++] = read++;
  };
  const plain = text.replace(pattern, (written: string, hex: string | undefined, at: number) => {
    keepThrough(at);
    read = at + written.length;
    return hex === undefined ? written.slice(1) : String.fromCharCode(Number.parseInt(hex, 16));
  });
  keepThrough(text.length);
  return { plain, origins };
}
