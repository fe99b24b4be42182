import { API_ROOT } from "./root.ts";
import type { ApiOptions } from "./routes.ts";
import type { ServeApi } from "./serve-api.ts";

const PREFIX = `${API_ROOT}/`;

export function isApiPath(path: string): boolean {
  return path.startsWith(PREFIX);
}

/** Loads the API at its first request, so that a gateway that gets none pays nothing for it. */
export function mountApi(options: ApiOptions, warn: (message: string) => void): ServeApi {
  let loading: Promise<ServeApi> | undefined;
  return async (...exchange) => {
    loading ??= import("./serve-api.ts").then(({ apiServer }) => apiServer(options, warn));
    return (await loading)(...exchange);
  };
}
