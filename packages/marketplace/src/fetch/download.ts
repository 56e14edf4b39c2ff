import { open } from "node:fs/promises";
import { LsphostError, messageOf, withoutLogin } from "@lsphost/base";
import type { FetchContext } from "../context.js";
import { isSecureUrl } from "../sources.js";
import { MIB } from "./budget.js";

const TIME_LIMIT_MS = 120_000;

export async function download(url: string, file: string, maxMib: number, { onProgress }: FetchContext): Promise<void> {
  const shown = withoutLogin(url);
  onProgress(`Fetching ${shown}`);
  const handle = await open(file, "w");
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    if (!isSecureUrl(response.url)) throw new Error("it redirects to plain http");
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
      bytes += chunk.length;
      if (bytes > maxMib * MIB) throw new LsphostError("limit", `${shown} is over the limit of ${maxMib} MiB.`);
      await handle.appendFile(chunk);
      onProgress(`Fetching ${shown}`, `${Math.ceil(bytes / 1024)} KiB`);
    }
  } catch (error) {
    if (error instanceof LsphostError) throw error;
    const cause = withoutLogin(messageOf((error as Error).cause ?? error));
    throw new LsphostError("refused", `Cannot fetch ${shown} (${cause}). Check the address and your connection.`);
  } finally {
    await handle.close();
  }
}
