import { expect } from "vitest";
import { installTypeScript7 } from "../fixtures/servers.js";
import { places, sandbox } from "../support/index.js";

/** A project with a host. `ask` gives the places in an answer, which must be complete. */
export async function start(files, server) {
  const box = sandbox(files);
  if (server === "tsc") installTypeScript7(box);
  const host = await box.host();
  const ask = async (action, request) => {
    const result = await host.run({ action, ...request });
    expect(result.status, result.reason).toBe("complete");
    return places(result);
  };
  return { box, host, ask };
}
