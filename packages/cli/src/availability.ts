// A thread of the MCP program. It answers each message with whether any file of the project has a server.
import { parentPort, workerData } from "node:worker_threads";
import { Availability } from "@lsphost/host";

const availability = new Availability(workerData.root, workerData.pluginDirs, process.env);
// The first look is the slow one, and is over by the time that the client asks.
availability.hasServer();
parentPort?.on("message", () => parentPort?.postMessage(availability.hasServer()));
