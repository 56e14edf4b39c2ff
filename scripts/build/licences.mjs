import { readdirSync, readFileSync } from "node:fs";

/** The licences of the packages that `bundledFiles` come from, which ask to travel with their code. */
export function licencesOf(bundledFiles) {
  const folders = new Set(bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...folders]
    .sort()
    .map(noticeOf)
    .join(`\n${"-".repeat(80)}\n`);
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const files = readdirSync(folder).filter((entry) => /^licen[cs]e/i.test(entry));
  const texts = files.map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
