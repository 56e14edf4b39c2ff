// Runs one request, and is killed at its nth write.
import { createHost } from "lsphost";
import { withFault } from "./faulty-disk.js";

const { options, request, nth } = JSON.parse(process.argv[2]);
const host = await createHost(options);
console.log(JSON.stringify(await withFault("kill", nth, () => host.run(request))));
await host.close();
