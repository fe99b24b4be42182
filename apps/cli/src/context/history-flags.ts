import { serverUrlSchema } from "@throttle/protocols/server-url";
import * as z from "zod";
import { wholeNumber } from "./whole-number.ts";

export const historyFlags = z.object({ limit: wholeNumber(1, 1_000_000), url: serverUrlSchema.optional() });
