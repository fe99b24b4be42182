/** Bedrock's cross-region inference profiles put one of these before a model's id. `regional` is genai-prices' own. */
export const PROFILE = /^(us|us-gov|eu|apac|au|jp|ca|in|global|regional)\./;

/** These write no tokens, and their window bounds each input of a call, not the call. */
export const EMBEDDERS = /embed|bge-|gte-|^voyage/i;

export function withoutProfile(name: string): string {
  return name.replace(PROFILE, "");
}
