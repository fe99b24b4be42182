import type { Catalogue } from "../catalogue.ts";
import type { ReadPriceList } from "../listing.ts";

export function readAwsPriceList(_offer: object, _catalogue: Catalogue): ReadPriceList {
  return { kind: "invalid", problem: "is an AWS offer file, which is not read yet" };
}
