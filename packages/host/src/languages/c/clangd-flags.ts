import { stampOf } from "@lsphost/base";
import { execa } from "execa";
import { remembered } from "../../model/collections.js";
import type { ProjectLaunch } from "../language.js";

const HELP_TIMEOUT_MS = 10_000;
const helps = new Map<string, Promise<string>>();

/** Its arguments with each flag set to its value, as far as this release has the flag: it exits at any other. */
export async function withFlags(
  program: string,
  { args, env }: ProjectLaunch,
  flags: Record<string, string>,
): Promise<string[]> {
  const help = await remembered(helps, [program, stampOf(program), ...args].join(" "), async () => {
    const options = { env, extendEnv: false, stdin: "ignore", reject: false, timeout: HELP_TIMEOUT_MS } as const;
    return (await execa(program, [...args, "--help-hidden"], options)).stdout ?? "";
  });
  const known = Object.entries(flags).filter(([name]) => new RegExp(`--${name}[= ]`).test(help));
  const isSet = (arg = ""): boolean => known.some(([name]) => arg.replace(/^--?|=.*/g, "") === name);
  const isValue = (arg: string, index: number): boolean =>
    !arg.startsWith("-") && isSet(args[index - 1]) && !args[index - 1]?.includes("=");
  const others = args.filter((arg, index) => !isSet(arg) && !isValue(arg, index));
  return [...others, ...known.map(([name, value]) => `--${name}=${value}`)];
}
