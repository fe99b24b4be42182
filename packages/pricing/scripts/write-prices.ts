import { writeFileSync } from "node:fs";
import { bundledPrices } from "./bundled-prices.ts";

writeFileSync(new URL("../data/prices.json", import.meta.url), await bundledPrices());
