// Gets the pinned GuideLLM and a tokenizer for it: npm run guidellm:install
import { GUIDELLM, installTokenizer } from "../support/peers.ts";

GUIDELLM.install();
await installTokenizer();
