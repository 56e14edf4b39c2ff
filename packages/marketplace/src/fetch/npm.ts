import { createReadStream, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { LsphostError, withAbsolutePath, withoutLogin } from "@lsphost/base";
import { execa } from "execa";
import maxSatisfying from "semver/ranges/max-satisfying.js";
import type { FetchContext } from "../context.js";
import type { NpmSource } from "../sources.js";
import { MAX_DOWNLOAD_MIB, MIB, overLimit } from "./budget.js";
import { unpack } from "./unpack.js";

interface Release {
  version: string;
  dist: { integrity?: string; shasum?: string; unpackedSize?: number };
}

/**
 * Writes a package's files to `files`: the highest version that both the entry and `range` allow. The user's own npm
 * downloads it and checks its digest, so their registry, login and proxy apply.
 */
export async function fetchNpm(
  source: NpmSource,
  range: string | undefined,
  scratch: string,
  files: string,
  context: FetchContext,
): Promise<{ version: string; integrity?: string; leftOut: string[] }> {
  const { name } = source;
  // Without this, npm would take the settings of a project further up.
  writeFileSync(path.join(scratch, "package.json"), "{}");
  const npm = (...args: string[]): Promise<string> => runNpm(args, source, scratch, context);
  context.onProgress(`Fetching ${name} from npm`);
  const wanted = `${name}@${source.version ?? range ?? "latest"}`;
  const releases: Release[] = [JSON.parse((await npm("view", wanted, "version", "dist")) || "[]")].flat();
  const versions = releases.map(({ version }) => version);
  // With none in range, the highest is still fetched, and the caller explains how it misses.
  const version = maxSatisfying(versions, range ?? "*") ?? maxSatisfying(versions, "*", { includePrerelease: true });
  const dist = releases.find((release) => release.version === version)?.dist;
  if (!version || !dist) throw new LsphostError("not_found", `npm has no ${wanted}. Check the version or range.`);
  if ((dist.unpackedSize ?? 0) > MAX_DOWNLOAD_MIB * MIB) throw overLimit(`${MAX_DOWNLOAD_MIB} MiB unpacked`);

  context.onProgress(`Fetching ${name} from npm`, `downloading ${version}`);
  await npm("pack", `${name}@${version}`, "--pack-destination=.");
  const tarball = readdirSync(scratch).find((file) => file.endsWith(".tgz"));
  if (!tarball) throw new LsphostError("refused", `npm saved no tarball of ${name}. Check your npm settings.`);
  const leftOut = await unpack(createReadStream(path.join(scratch, tarball)), files, 1);
  return { version, integrity: dist.integrity ?? dist.shasum, leftOut };
}

async function runNpm(
  args: string[],
  { name, registry }: NpmSource,
  cwd: string,
  { env }: FetchContext,
): Promise<string> {
  const flags = ["--json", "--ignore-scripts", "--no-update-notifier", "--prefer-online", "--fetch-retries=0"];
  if (registry) flags.push(`--registry=${registry}`);
  const options = { cwd, env: withAbsolutePath(env), extendEnv: false, reject: false, stdin: "ignore" } as const;
  const { failed, code, stdout, stderr } = await execa("npm", [...args, ...flags], options);
  if (!failed) return stdout;
  if (code === "ENOENT") throw new LsphostError("refused", "This source needs npm. Install it, or put it on PATH.");
  const errors = stderr.split("\n").filter((line) => /^npm (?:error|ERR!) \S/.test(line));
  const cause = errors.slice(0, 2).map((line) => line.replace(/^npm \S+ /, "").trim());
  const message = `npm cannot fetch ${name} (${cause.join(": ")}). Check the name, the version and your access.`;
  throw new LsphostError("refused", withoutLogin(message));
}
