import { statSync } from "node:fs";
import { LsphostError, printable } from "@lsphost/host";
import { setTrust, userFolders } from "@lsphost/loader";
import type { Command } from "commander";
import type { Session } from "../session.js";

export function addTrustCommand(program: Command, session: Session): void {
  program
    .command("trust")
    .description("Let this project's settings and programs run")
    .option("--revoke", "withdraw the trust")
    .addHelpText("after", "\nExample:\n  lsphost trust --root ../cloned-project")
    .action(async ({ revoke }: { revoke?: boolean }) => {
      const { root } = session;
      if (!revoke && !statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
        throw new LsphostError("not_found", `${root} is not a folder. Check --root.`);
      }
      const files = await setTrust(root, userFolders(), !revoke);
      const until = files.length > 0 ? `${files.join(" or ")} changes` : "it gets a settings file";
      const text = revoke ? `${root} is not trusted.` : `${root} is trusted, until ${until}.`;
      session.print({ root, trusted: !revoke, files }, () => printable(text));
    });
}
