import path from "node:path";
import type { Configuration, ServerSpec } from "@lsphost/loader";

/** Whether starting the server would run code of a project that the user has not trusted. */
export function needsTrust({ trusted, plugins }: Configuration, spec: ServerSpec): boolean {
  if (trusted) return false;
  if (spec.runsProjectCode) return true;
  // It is the program that runs the code, whichever manifest names it, and behind whichever wrapper.
  const catalogue = plugins.flatMap(({ origin, servers }) => (origin === "bundled" ? servers : []));
  return [spec.command, ...spec.args].some((word) => {
    const entries = catalogue.filter(({ command }) => command === path.parse(word).name);
    return entries.length > 0 && entries.every(({ runsProjectCode }) => runsProjectCode);
  });
}
