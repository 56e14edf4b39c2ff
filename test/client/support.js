import { addScripted, sandbox } from "../support/index.js";

export const DIAGNOSE = { action: "diagnostics", path: "a.toy" };
export const REFERENCES = { action: "references", path: "a.toy", line: 1, column: 1 };

export async function start(script, entry, text = "word BAD\n") {
  const box = sandbox({ "a.toy": text });
  const server = addScripted(box, script, entry);
  return { box, server, host: await box.host() };
}

export function pushes(server) {
  delete server.capabilities.diagnosticProvider;
}
