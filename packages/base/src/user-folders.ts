import path from "node:path";
import envPaths from "env-paths";
import type { Environment } from "./environment.js";

export interface UserFolders {
  config: string;
  data: string;
  cache: string;
  logs: string;
}

export function userFolders(env: Environment = process.env): UserFolders {
  if (env.LSPHOST_HOME) {
    const home = path.resolve(env.LSPHOST_HOME);
    const under = (name: string): string => path.join(home, name);
    return { config: home, data: under("data"), cache: under("cache"), logs: under("logs") };
  }
  const { config, data, cache, log } = envPaths("lsphost", { suffix: "" });
  return { config, data, cache, logs: log };
}
