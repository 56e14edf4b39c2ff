// A file marked `//go:build ignore` is a program of its own, which gopls searches only while it is open.
import { filesMentioning } from "../../files/mentions.js";
import { ALWAYS } from "../conditions.js";
import type { Navigator } from "../language.js";
import { isNeverBuilt } from "./builds.js";
import { headerOf } from "./header.js";

/** Opens the scripts that hold `word`. False if there were none to open. */
export async function openScripts({ client, snapshot, signal }: Navigator, word: string): Promise<boolean> {
  const { documents, options } = client.session;
  const scripts = options.project.files().filter((file) => snapshot.derive(file, isScript));
  const holders = filesMentioning(snapshot, scripts, word);
  for (const file of holders) {
    documents.open(file);
    // It is loaded by the first question about it.
    await client.dialect.diagnose(file, true, signal);
  }
  return holders.length > 0;
}

function isScript(text: string, file: string): boolean {
  const { condition } = headerOf(text, file);
  return condition !== ALWAYS && isNeverBuilt(condition) && /^package main\b/m.test(text);
}
