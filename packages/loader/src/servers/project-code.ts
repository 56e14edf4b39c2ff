import path from "node:path";
import { packagesOf } from "./recipes.js";
import { languagesOf, type ServerSpec } from "./spec.js";

/** What may follow a program's name: a version for npx or uvx, a release's platform, or an executable's extension. */
const SUFFIX = /(?<=.)(@.*|==.*|-(x86_64|aarch64|arm64)-.*|\.(exe|cmd|bat|sh|[cm]?js))$/i;

/** Whether a server runs the project's code. That is a fact about its program, which `bundled` may know better. */
export function runsProjectCode(spec: ServerSpec, bundled: ServerSpec[]): boolean | undefined {
  if (spec.runsProjectCode) return true;
  const names = namesInCommandLine(spec);
  if (names.some((name) => allRunProjectCode(bundled.filter((known) => namesOf(known).includes(name))))) return true;
  if (spec.runsProjectCode === false || spec.companion) return spec.runsProjectCode;
  // A wrapper script hides its program. For some languages, every server that is known builds the project.
  const serversOf = (id: string): ServerSpec[] =>
    bundled.filter((known) => !known.companion && languagesOf(known).includes(id));
  return languagesOf(spec).every((id) => allRunProjectCode(serversOf(id))) || undefined;
}

function allRunProjectCode(servers: ServerSpec[]): boolean {
  return servers.length > 0 && servers.every((server) => server.runsProjectCode);
}

/** Any word may be the program: it can stand behind `npx`, `rustup run` or `sh -c`. */
function namesInCommandLine({ command, args }: ServerSpec): string[] {
  const words = [command, ...args].flatMap((argument) => argument.split(/[\s"';&|()]+/));
  return words.flatMap((word) => [word, path.win32.basename(word)]).map((word) => word.replace(SUFFIX, ""));
}

/** Its program, and the package that a launcher would fetch it from. */
function namesOf(spec: ServerSpec): string[] {
  const packages = packagesOf(spec).flatMap(([, [own]]) => own ?? []);
  return [spec.command, ...packages].map((name) => name.replace(SUFFIX, ""));
}
