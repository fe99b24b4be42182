import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE, runToEnd, THROTTLE } from "../support/processes.ts";
import { MODEL } from "./payloads.ts";

export interface Launch {
  command: string[];
  readyPath: string;
  env?: NodeJS.ProcessEnv;
  headers?: Record<string, string>;
}

export interface Contender {
  /** Installs it if need be, which takes the network, and gives its name with its version. */
  install(): string;
  launch(port: number, upstreamPort: number, folder: string): Launch;
}

const PORTKEY_VERSION = process.env.PORTKEY_VERSION ?? "1.15.2";
const LITELLM_VERSION = process.env.LITELLM_VERSION ?? "1.108.22";
const PORTKEY = join(CACHE, `portkey-${PORTKEY_VERSION}`);
const LITELLM = join(CACHE, `litellm-${LITELLM_VERSION}`);

export function throttleEnv(folder: string): NodeJS.ProcessEnv {
  return { THROTTLE_HOME: folder, THROTTLE_CONFIG: "", THROTTLE_LEDGER: "" };
}

/** The command that users run, with its defaults: a hard budget, and every hold synced to disk. */
const throttle: Contender = {
  install: () => "Throttle",
  launch(port, upstreamPort, folder) {
    const env = throttleEnv(folder);
    const cli = [process.execPath, THROTTLE];
    runToEnd([...cli, "prices", "set", MODEL, "--input", "3", "--output", "15"], { env: { ...process.env, ...env } });
    const flags = [
      "--backend-url",
      `http://127.0.0.1:${upstreamPort}`,
      "--budget",
      "$1,000,000/month",
      "--port",
      `${port}`,
    ];
    return { command: [...cli, "proxy", ...flags], readyPath: "/health", env };
  },
};

const nginx: Contender = {
  install: () => `nginx ${/[\d.]+/.exec(runToEnd(["sh", "-c", "nginx -v 2>&1"]))?.[0]}`,
  launch(port, upstreamPort, folder) {
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${folder};`,
    );
    const configuration = `daemon off; master_process off; pid ${folder}/nginx.pid; error_log stderr;
      events { worker_connections 8192; }
      http {
        access_log off; keepalive_requests 100000000; client_body_buffer_size 1m; ${temporary.join(" ")}
        upstream mock { server 127.0.0.1:${upstreamPort}; keepalive 256; keepalive_requests 100000000; }
        server {
          listen 127.0.0.1:${port};
          location / { proxy_pass http://mock; proxy_http_version 1.1; proxy_set_header Connection ""; proxy_buffering off; }
        }
      }`;
    writeFileSync(join(folder, "nginx.conf"), configuration);
    return { command: ["nginx", "-e", "stderr", "-c", join(folder, "nginx.conf")], readyPath: "/" };
  },
};

const portkey: Contender = {
  install() {
    if (!existsSync(join(PORTKEY, "node_modules/.package-lock.json"))) {
      mkdirSync(PORTKEY, { recursive: true });
      // Its streams fail on later releases of this dependency.
      const manifest = {
        dependencies: { "@portkey-ai/gateway": PORTKEY_VERSION },
        overrides: { "@hono/node-server": "1.13.7" },
      };
      writeFileSync(join(PORTKEY, "package.json"), JSON.stringify(manifest));
      runToEnd(["npm", "install", "--ignore-scripts", "--prefix", PORTKEY]);
    }
    return `Portkey ${PORTKEY_VERSION}`;
  },
  launch: (port, upstreamPort) => ({
    command: [
      process.execPath,
      join(PORTKEY, "node_modules/@portkey-ai/gateway/build/start-server.js"),
      `--port=${port}`,
      "--headless",
    ],
    readyPath: "/",
    env: { NODE_ENV: "production" },
    headers: { "x-portkey-provider": "openai", "x-portkey-custom-host": `http://127.0.0.1:${upstreamPort}/v1` },
  }),
};

const litellm: Contender = {
  install() {
    if (!existsSync(join(LITELLM, "bin/litellm"))) {
      runToEnd(["python3", "-m", "venv", LITELLM]);
      runToEnd([join(LITELLM, "bin/pip"), "install", "--quiet", `litellm[proxy]==${LITELLM_VERSION}`]);
    }
    return `LiteLLM ${LITELLM_VERSION}`;
  },
  launch(port, upstreamPort, folder) {
    const parameters = { model: `openai/${MODEL}`, api_base: `http://127.0.0.1:${upstreamPort}/v1`, api_key: "unused" };
    const configuration = {
      model_list: [
        {
          model_name: MODEL,
          litellm_params: { ...parameters, input_cost_per_token: 0.000003, output_cost_per_token: 0.000015 },
        },
      ],
      litellm_settings: { callbacks: [], num_retries: 0, telemetry: false },
      general_settings: { disable_spend_logs: true, master_key: BENCH_KEY },
    };
    const path = join(folder, "litellm.yaml");
    writeFileSync(path, JSON.stringify(configuration));
    return {
      command: [
        join(LITELLM, "bin/litellm"),
        "--config",
        path,
        "--host",
        "127.0.0.1",
        "--port",
        `${port}`,
        "--num_workers",
        "1",
      ],
      readyPath: "/health/liveliness",
      env: { LITELLM_LOCAL_MODEL_COST_MAP: "True", LITELLM_LOG: "ERROR", LITELLM_MODE: "PRODUCTION" },
    };
  },
};

export const BENCH_KEY = "sk-benchmark-0123456789abcdefghijklmnopqrstuvwxyz";

export const CONTENDERS: Record<string, Contender> = { throttle, nginx, portkey, litellm };
