// The command line of a hook. It outlives its lsphost: a teammate may have none, or Node may be replaced. Some agents
// deny the tool call when a hook fails, so the line exits with 0 whatever becomes of the program in it.
import { commandLine } from "@lsphost/base";
import { AGENTS, type AgentName } from "../formats/index.js";

/** Means the same to sh, fish and PowerShell. To cmd.exe it is three more arguments, which the hook ignores. */
const EXIT_ZERO = " ; exit 0";

/** To PowerShell this opens a comment, which ends at `#>`. To sh it does nothing, and `#>` opens a comment. */
const SH_ONLY = "echo `# <#` >/dev/null; ";
const POWERSHELL_ONLY = " #> >$null; ";

/** The line that an agent's settings hold for `call`, which is the bare `lsphost hook AGENT`. */
export function guarded(call: string, agent: AgentName): string {
  if (!AGENTS[agent].showsStderr) return call + EXIT_ZERO;
  // No way to discard "command not found" is common to both shells.
  const sh = `${call} 2>/dev/null${EXIT_ZERO}`;
  const powerShell = `try { & ${call} 2>$null } catch {}${EXIT_ZERO}`;
  return SH_ONLY + sh + POWERSHELL_ONLY + powerShell;
}

export function hookCall(program: string[], agent: AgentName): string {
  return commandLine(...program, "hook", agent);
}

/** Whether a line runs lsphost's hook and nothing else: from any install, guarded or, as in version 0.1.0, bare. */
export function isOwnHookCommand(line: string, agent: AgentName): boolean {
  const ending = ` hook ${agent}`;
  const start = line.startsWith(SH_ONLY) ? SH_ONLY.length : 0;
  const firstPart = start > 0 ? line.slice(start, line.indexOf(POWERSHELL_ONLY)) : line;
  const call = firstPart.slice(0, firstPart.lastIndexOf(ending) + ending.length);
  const isCompound = /[;&|\n]/.test(call.replace(/'[^']*'|"[^"]*"/g, ""));
  if (!call.includes("lsphost") || !call.endsWith(ending) || isCompound) return false;
  return line === call || line === guarded(call, agent);
}
