import { existsSync, lstatSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Environment, LsphostError } from "@lsphost/base";
import { runGit } from "@lsphost/marketplace";

/** Files that usually hold logins. Tracking one, or a `!` line in a .gitignore, publishes it all the same. */
const IGNORED_BY_DEFAULT = [".env", ".env.*", "!.env.example", "!.env.sample", ".envrc", ".npmrc", ".netrc"];

/** The files that git would commit from `root`, and the folders above them. `root` need not be in a repository. */
export async function publishablePaths(root: string, scratch: string, env: Environment): Promise<Set<string>> {
  const defaults = path.join(scratch, "ignored-by-default");
  writeFileSync(defaults, IGNORED_BY_DEFAULT.join("\n"));
  const list = ["ls-files", "-z", "--cached", "--others", `--exclude-from=${defaults}`, "--exclude-standard"];
  const paths = new Set([root]);

  async function addFilesOf(folder: string, repositoryFlags: string[]): Promise<void> {
    const listed = await outputOf([...repositoryFlags, ...list], folder, env);
    for (const name of listed.split("\0").filter(Boolean)) {
      const file = path.resolve(folder, name);
      const entry = lstatSync(file, { throwIfNoEntry: false });
      if (!entry || file === folder) continue;
      for (let above = file; !paths.has(above); above = path.dirname(above)) paths.add(above);
      // Git lists a submodule or a nested repository as one folder. It has ignore rules of its own.
      if (entry.isDirectory()) await addFilesOf(file, []);
    }
  }

  await addFilesOf(root, await flagsForRepository(root, scratch, env));
  return paths;
}

/** Outside a repository, an empty one lets git read the same ignore files as it would after `git init`. */
async function flagsForRepository(root: string, scratch: string, env: Environment): Promise<string[]> {
  const { stderr } = await runGit(["rev-parse", "--git-dir"], root, env);
  if (!stderr.includes("not a git repository")) return [];
  const repository = path.join(scratch, "repository");
  await outputOf(["init", "--quiet", "--bare", "--template=", repository], root, env);
  return [`--git-dir=${repository}`, `--work-tree=${highestWithIgnoreFile(root) ?? root}`];
}

function highestWithIgnoreFile(folder: string): string | undefined {
  const parent = path.dirname(folder);
  const higher = parent === folder ? undefined : highestWithIgnoreFile(parent);
  return higher ?? (existsSync(path.join(folder, ".gitignore")) ? folder : undefined);
}

/** Git only warns of an ignore file that it cannot read, and then lists what that file would have kept back. */
async function outputOf(args: string[], folder: string, env: Environment): Promise<string> {
  const { failed, stdout, stderr } = await runGit(args, folder, env);
  if (!failed && !/unable to access '[^']*\.gitignore'/.test(stderr)) return stdout;
  const cause = stderr.split("\n")[0] || "git is not on PATH";
  const message = `Cannot ask git which files of ${folder} are ignored (${cause}). Correct that, and release again.`;
  throw new LsphostError("refused", message);
}
