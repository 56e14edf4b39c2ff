import { statSync } from "node:fs";
import { LsphostError, printable, userFolders } from "@lsphost/base";
import { setTrust } from "@lsphost/loader";
import type { Command } from "commander";
import type { CommandRun } from "../command-run.js";

export function addTrustCommand(program: Command, run: CommandRun): void {
  program
    .command("trust")
    .description("Let this project's settings, programs and build scripts run, in all of its work trees")
    .option("--revoke", "withdraw the trust")
    .addHelpText("after", "\nExample:\n  lsphost trust --root ../cloned-project")
    .action(async ({ revoke }: { revoke?: boolean }) => {
      const { root } = run;
      if (!revoke && !statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
        throw new LsphostError("not_found", `${root} is not a folder. Check --root.`);
      }
      const files = await setTrust(root, userFolders(), !revoke);
      const until = files.length > 0 ? `${files.join(" or ")} changes` : "it gets a settings file";
      const text = revoke ? `${root} is not trusted.` : `${root} is trusted, until ${until}.`;
      run.print({ root, trusted: !revoke, files }, () => printable(text));
    });
}
