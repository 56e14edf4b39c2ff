// The daemon's entry. Its one argument says which workspace to serve, and at what address.
import { reportFailedStart } from "@lsphost/daemon";
import { loadBundle } from "./bundles.js";

async function start(): Promise<void> {
  await loadBundle("main").runDaemon(JSON.parse(process.argv[2] ?? ""));
}

start().catch(reportFailedStart);
