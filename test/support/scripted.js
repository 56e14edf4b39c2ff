import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const SERVER = fileURLToPath(new URL("scripted-server.js", import.meta.url));

/**
 * Adds a plugin whose server, for `.toy` files, is scripted-server.js. `script(server, data)` runs in that process
 * before it listens, so it can use nothing from the test but `data`. `entry` adds to the server's manifest entry.
 */
export function addScripted(box, script = () => {}, { name = "toy", data = null, ...entry } = {}) {
  const folder = box.plugin(
    name,
    {
      [name]: {
        command: process.execPath,
        args: [SERVER],
        extensionToLanguage: { ".toy": "toy" },
        memoryBaseline: true,
        ...entry,
      },
    },
    { "script.mjs": `export default ${script};\nexport const data = ${JSON.stringify(data)};\n` },
  );
  const journal = path.join(box.base, "plugins", `${name}.journal`);
  return {
    folder,
    /** What its processes have received and noted, as `{ pid, method, params }`. Each first notes "start". */
    events(method) {
      const lines = existsSync(journal) ? readFileSync(journal, "utf8").split("\n").slice(0, -1) : [];
      return lines.map((line) => JSON.parse(line)).filter((event) => !method || event.method === method);
    },
    /** Lets `server.gate(gate)` return. */
    open: (gate) => writeFileSync(`${journal}.${gate}`, ""),
  };
}
