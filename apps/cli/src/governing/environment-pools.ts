import { type Account, addsCredential, type Pool, poolOf } from "@throttle/broker";
import { type ApiName, isLoopback, serverUrlSchema } from "@throttle/protocols";
import { UsageError } from "../context/usage-error.ts";

type Credential = Pick<Account, "keyEnv" | "keyHeader" | "signsForAws" | "region">;

interface Sdk {
  /** The variables that it takes its base URL from, in order. */
  urlVariables: string[];
  url(env: NodeJS.ProcessEnv): string | undefined;
  credential(env: NodeJS.ProcessEnv): Credential | undefined;
}

function firstKey(env: NodeJS.ProcessEnv, ...names: string[]): Credential | undefined {
  const keyEnv = names.find((name) => env[name]);
  return keyEnv === undefined ? undefined : { keyEnv };
}

const regionIn = (env: NodeJS.ProcessEnv): string | undefined => env.AWS_REGION || env.AWS_DEFAULT_REGION || undefined;

const SDKS: Record<ApiName, Sdk> = {
  openai: {
    urlVariables: ["OPENAI_BASE_URL", "OPENAI_API_BASE"],
    url: () => "https://api.openai.com/v1",
    credential: (env) => firstKey(env, "OPENAI_API_KEY", "CODEX_API_KEY"),
  },
  anthropic: {
    urlVariables: ["ANTHROPIC_BASE_URL"],
    url: () => "https://api.anthropic.com",
    credential: (env) =>
      env.ANTHROPIC_AUTH_TOKEN
        ? { keyEnv: "ANTHROPIC_AUTH_TOKEN", keyHeader: "authorization" }
        : firstKey(env, "ANTHROPIC_API_KEY"),
  },
  gemini: {
    urlVariables: ["GOOGLE_GEMINI_BASE_URL"],
    url: () => "https://generativelanguage.googleapis.com",
    credential: (env) => firstKey(env, "GOOGLE_API_KEY", "GEMINI_API_KEY"),
  },
  bedrock: {
    urlVariables: ["AWS_ENDPOINT_URL_BEDROCK_RUNTIME"],
    url(env) {
      const region = regionIn(env)?.match(/^[a-z\d-]+$/);
      return env.AWS_ENDPOINT_URL || (region ? `https://bedrock-runtime.${region}.amazonaws.com` : undefined);
    },
    credential(env) {
      const signed = env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY ? { signsForAws: true } : undefined;
      const credential = firstKey(env, "AWS_BEARER_TOKEN_BEDROCK") ?? signed;
      return credential && { ...credential, region: regionIn(env) };
    },
  },
};

/** The file's pools, and a paid pool for each provider's key or base URL in the environment. */
export function poolsFor(env: NodeJS.ProcessEnv, filePools: readonly Pool[], allowsInsecureHttp = false): Pool[] {
  return (Object.entries(SDKS) as [ApiName, Sdk][]).reduce(
    (pools, [api, sdk]) => withPoolOf(api, sdk, env, pools, allowsInsecureHttp),
    [...filePools],
  );
}

function withPoolOf(
  api: ApiName,
  sdk: Sdk,
  env: NodeJS.ProcessEnv,
  others: Pool[],
  allowsInsecureHttp: boolean,
): Pool[] {
  const variable = sdk.urlVariables.find((name) => env[name]);
  const credential = sdk.credential(env);
  const written = variable ? env[variable] : credential && sdk.url(env);
  if (written === undefined) return others;
  const { data: url, error } = serverUrlSchema.safeParse(written);
  if (error) throw new UsageError(`${variable ?? "AWS_ENDPOINT_URL"} ${error.issues[0]?.message}.`);
  const isSame = (pool: Pool, account: Account): boolean =>
    pool.apis.includes(api) && account.url.display === url.display;
  // An account that passes on its caller's key gets the one that the child would have sent to that same server.
  const pools = others.map((pool) => ({
    ...pool,
    accounts: pool.accounts.map((account) =>
      isSame(pool, account) && !addsCredential(account)
        ? {
            ...account,
            ...credential,
            allowsInsecureHttp: account.allowsInsecureHttp || allowsInsecureHttp,
            region: account.region ?? credential?.region,
          }
        : account,
    ),
  }));
  const listed = pools.some((pool) => !pool.models && pool.accounts.some((account) => isSame(pool, account)));
  const own = poolOf(
    api,
    { url, billing: "metered", ownCache: isLoopback(url.hostname), allowsInsecureHttp, ...credential },
    [api],
  );
  // A key alone is often just lying in the shell, so it does not take the file's traffic to a paid API.
  return variable && !listed ? [own, ...pools] : [...pools, own];
}
