export type { PageInput } from "./arrange.ts";
export { type Page, renderPage } from "./render-page.ts";
