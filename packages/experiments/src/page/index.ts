export type { PageInput } from "./arrange.ts";
export { MAX_RESULTS, type Page, renderPage } from "./render-page.ts";
