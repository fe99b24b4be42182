/** The id in the ARN of a model or of a system's inference profile. Any other ARN names something of the account's own. */
export function modelIdOf(idOrArn: string): string {
  return idOrArn.replace(/^arn:[\w-]+:bedrock:[\w-]*:\d*:(foundation-model|inference-profile)\//, "");
}
