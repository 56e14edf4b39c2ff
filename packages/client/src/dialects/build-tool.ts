import { execa } from "execa";
import type { Session } from "../session/session.js";
import { ServerError, seconds } from "../transport/errors.js";

const MAX_WORDS_CHARACTERS = 800;

export interface ToolOutput {
  stdout: string;
  /** Why it failed, in its own words, if it did. */
  failure: string | undefined;
}

/** Runs the build tool that a server rests on, in the server's root and environment. It ends when the server does. */
export async function runTool(
  { options, process }: Session,
  [program, ...args]: [string, ...string[]],
  moreEnv: Record<string, string | undefined> = {},
): Promise<ToolOutput> {
  const { root, command, log } = options;
  const env = { ...command.env, ...moreEnv };
  const child = execa(program, args, { cwd: root, env, extendEnv: false, stdin: "ignore", reject: false });
  const stop = (): boolean => child.kill();
  process.stdout.once("close", stop);
  const { stdout = "", stderr, failed, shortMessage = "" } = await child;
  process.stdout.off("close", stop);
  if (!failed) return { stdout, failure: undefined };
  log.write("tool", `${[program, ...args].join(" ")}\n${stderr}`);
  return { stdout, failure: toolWords(log.mask(stderr || shortMessage)) };
}

/** A tool's message on one line, and of bounded length. */
export function toolWords(message: string): string {
  return message.replace(/\s+/g, " ").trim().slice(0, MAX_WORDS_CHARACTERS);
}

/** Waits for `work` as long as for a request. It goes on afterwards, so that the next question finds it further. */
export async function waitForTool<T>(
  session: Session,
  tool: string,
  work: Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const { request } = session.options.timeouts;
  let isDone = false;
  const finish = (): void => {
    isDone = true;
    session.wake();
  };
  work.then(finish, finish);
  if (await session.until(() => isDone, request, signal)) return work;
  throw new ServerError("timeout", `is still waiting for ${tool} after ${seconds(request)}`, "Ask again.");
}
