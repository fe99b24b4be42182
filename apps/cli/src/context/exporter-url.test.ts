import { expect, test } from "vitest";
import { exporterUrl } from "./exporter-url.ts";

test.each(["http://localhost:8000/metrics", "http://[::1]/metrics", "https://gpu.invalid/a/metrics"])(
  "takes %s for an exporter",
  (url) => {
    expect(exporterUrl.parse(url).href).toBe(url);
  },
);

test.each([
  ["localhost:8000/metrics", /not an http/],
  ["http://localhost:8000", /none is guessed/],
  ["http://gpu.invalid/metrics", /not encrypted/],
  ["http://localhost.invalid/metrics", /not encrypted/],
  ["https://me:secret@gpu.invalid/metrics", /credentials/],
  ["https://gpu.invalid/metrics?secret", /credentials/],
  ["https://gpu.invalid/metrics#", /credentials/],
])("refuses %s", (url, problem) => {
  expect(exporterUrl.safeParse(url).error.issues[0].message).toMatch(problem);
});
