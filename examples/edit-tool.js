// An agent's edit tool, whose result tells the model what the edit broke.
// Try it in a project: node edit-tool.js FILE OLD_TEXT NEW_TEXT
import { randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { createHost } from "lsphost";

async function edit(host, conversation, { path, oldText, newText }) {
  const file = resolve(path);
  const parts = (await readFile(file, "utf8")).split(oldText);
  if (parts.length !== 2) return `The text must occur once in ${path}. It occurs ${parts.length - 1} times.`;

  const call = { id: randomUUID(), paths: [file] };
  await host.beforeEdit(call, { caller: conversation });
  await writeFile(file, parts.join(newText));
  const findings = await host.afterEdit(call, { caller: conversation });
  return `Edited ${path}.\n${findings}`.trim();
}

// An agent keeps one host for as long as it runs, so that the servers stay warm.
const host = await createHost();
try {
  const [path, oldText, newText] = process.argv.slice(2);
  console.log(await edit(host, randomUUID(), { path, oldText, newText }));
} finally {
  await host.close();
}
