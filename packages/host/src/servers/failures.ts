import type { Fault, ServerError } from "@lsphost/client";
import { installAdvice } from "@lsphost/loader";
import { Unavailable } from "../model/gaps.js";
import type { Gap, GapKind } from "../model/types.js";
import type { Placement } from "./placement.js";

/** What rustup, pyenv, asdf and the like print when their stand-in has no program behind it. */
const EMPTY_SHIM =
  /Unknown binary|is not installed for the toolchain|pyenv: .* command not found|No version is set for/;

const GAP_KINDS: Record<Fault, GapKind> = {
  exited: "server_failed",
  no_handshake: "server_failed",
  not_protocol: "server_failed",
  rejected: "server_failed",
  timeout: "timeout",
  no_publish: "timeout",
  unsupported: "unsupported",
  build_failed: "build_failed",
  not_in_build: "not_in_build",
  capped: "capped",
  not_trusted: "not_trusted",
};

/** What a server's answer lacks, in the server's name. */
export function gapOf(server: string, { kind, messageWithStderr, remedy, stderr }: ServerError): Gap {
  const detail = `${server} ${stderr ? messageWithStderr : messageWithStderr.replace(/\.?$/, ".")}`;
  return { kind: GAP_KINDS[kind], server, detail, ...(remedy && { remedy }) };
}

/** The same for a server that gave no answer, which always has a next step. */
export function failureOf({ spec, program }: Placement, error: ServerError, isStarting: boolean): Unavailable {
  const server = spec.name;
  if (isStarting && EMPTY_SHIM.test(error.messageWithStderr)) {
    const detail = `${server} is not installed: ${program.file} is only a stand-in.`;
    return new Unavailable({ kind: "server_failed", server, detail, remedy: installAdvice(spec) });
  }
  const remedy = error.kind === "unsupported" ? "Use text search." : `See: lsphost logs ${server}`;
  return new Unavailable({ remedy, ...gapOf(server, error) }, { cause: error });
}
