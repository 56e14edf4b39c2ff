import type { Diagnostic } from "vscode-languageserver-protocol";
import { filesEndingIn } from "../files/suffixes.js";
import type { Gap } from "../model/types.js";
import type { Call } from "./call.js";
import { noServerGap } from "./no-server.js";
import type { Server } from "./server.js";
import { needsTrust, notTrustedGap } from "./trust.js";

/** Says why, if `server` checks `file` without knowing what it imports. */
export function unreadImportGaps(call: Call, server: Server, file: string): Gap[] {
  return unreadImportsOf(call, server, file).map((suffix) => {
    const [example = ""] = filesEndingIn(call.files.tree, suffix);
    const route = call.router.route(example, call.env);
    const [reader] = route.main;
    if (!reader) return noServerGap(call.router, example, route);
    if (needsTrust(call, reader.spec)) return notTrustedGap(reader.spec);
    const detail = `${server.name} cannot read the ${suffix} files that are imported there.`;
    const remedy = "Install the project's packages, and leave these files to the bundled servers.";
    return { kind: "unsupported", server: server.name, detail, remedy };
  });
}

/** Leaves out the server's complaints about those imports. They are false, and the file has its gap. */
export function withoutUnreadImports(call: Call, server: Server, file: string, found: Diagnostic[]): Diagnostic[] {
  const suffixes = found.length > 0 ? unreadImportsOf(call, server, file) : [];
  return found.filter(({ message }) => !suffixes.some((suffix) => quotesPath(String(message), suffix)));
}

/** The suffixes of the workspace's files that `file` seems to import, and that the server does not understand. */
function unreadImportsOf({ files, snapshot }: Call, { placement }: Server, file: string): string[] {
  const { spec, language, launch } = placement;
  return (language.unreadSuffixes?.(launch) ?? []).filter(
    (suffix) =>
      !spec.companion && filesEndingIn(files.tree, suffix).length > 0 && quotesPath(snapshot.textOrEmpty(file), suffix),
  );
}

function quotesPath(text: string, suffix: string): boolean {
  return text.includes(`${suffix}"`) || text.includes(`${suffix}'`);
}
