/** GPT-4o mini counts up to 48,169 tokens for one image, the most of any model behind this API. */
export const IMAGE_TOKENS = 50_000;
