import path from "node:path";
import { withoutLogin } from "@lsphost/base";
import type { MarketplaceEntry } from "@lsphost/loader";
import validRange from "semver/ranges/valid.js";

const OWNER_REPO = /^\w[\w-]*\/[\w.-]+$/;
const SCP_ADDRESS = /^\w[\w.-]*@\w[\w.-]*:[\w~/][^\s\p{Cc}]*$/u;
const GIT_REF = /^(?!.*\.\.)[\p{L}\p{N}_@][^\s\p{Cc}~^:?*[\\]*$/u;
/** npm would read a name that ends like a tarball as a local file. */
const NPM_NAME = /^(?!.*\.(?:tgz|tar|tar\.gz)$)(?:@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*$/i;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
const OTHER_KINDS = 'Use a folder of the marketplace, "github", "url", "git-subdir" or "npm".';

export interface GitSource {
  kind: "git";
  url: string;
  /** The plugin's folder in the repository, or "." */
  path: string;
  ref?: string;
  sha?: string;
}

export interface NpmSource {
  kind: "npm";
  name: string;
  /** A version, a range or a tag. */
  version?: string;
  registry?: string;
}

interface Refused {
  kind: "refused";
  reason: string;
  remedy: string;
}

/** Where a plugin comes from. Nothing in it can leave its folder, or be read as an option by git or npm. */
export type Source = { kind: "folder"; path: string } | GitSource | NpmSource | Refused;

export function sourceOf({ source }: MarketplaceEntry, pluginRoot = "."): Source {
  if (typeof source === "string") {
    const relative = innerPath(/^\.|[/\\]/.test(source) ? source : `${pluginRoot}/${source}`);
    if (relative) return { kind: "folder", path: relative };
    return refused(`The source "${withoutLogin(source)}" is not a path inside the marketplace.`, OTHER_KINDS);
  }
  switch (source.source) {
    case "github":
      if (OWNER_REPO.test(source.repo ?? "")) return gitSource({ ...source, url: source.repo });
      return refused('A "github" source needs "repo".', 'Give it as "owner/repo".');
    case "url":
    case "git-subdir":
      return gitSource(source);
    case "npm":
      return npmSource(source);
    case "command":
      return refused('A "command" source would run a program, and installing runs none.', OTHER_KINDS);
    default:
      return refused(`Sources of the kind "${source.source}" are not supported.`, OTHER_KINDS);
  }
}

export function gitSource(fields: Partial<Omit<GitSource, "kind">>): GitSource | Refused {
  const { url: written = "", ref, sha } = fields;
  const url = OWNER_REPO.test(written) ? `https://github.com/${written.replace(/\.git$/, "")}.git` : written;
  const isSsh = SCP_ADDRESS.test(url) || /^ssh:\/\/(?:\w[\w.-]*@)?[\w[][^\s\p{Cc}@]*$/u.test(url);
  const isLocal = (url.startsWith("file://") || path.isAbsolute(url)) && !/\p{Cc}/u.test(url);
  if (!isSsh && !isLocal && !isSecureUrl(url)) {
    const remedy = "Give an https, ssh or file URL, or owner/repo.";
    return refused(`"${withoutLogin(url)}" is not a git URL that lsphost fetches from.`, remedy);
  }
  const folder = innerPath(fields.path ?? ".");
  if (!folder) return refused(`The path "${fields.path}" leaves the repository.`, "Give a folder inside it.");
  if (ref !== undefined && !GIT_REF.test(ref)) return refused(`"${ref}" is not a git ref.`, "Give a branch or tag.");
  if (sha !== undefined && !/^[0-9a-f]{40}$/i.test(sha)) {
    return refused(`"${sha}" is not a commit id.`, "Give all 40 of its digits.");
  }
  return { kind: "git", url, path: folder, ref, sha: sha?.toLowerCase() };
}

/** Plain http is safe only while it stays on this machine. */
export function isSecureUrl(url: string): boolean {
  if (!/^https?:\/\/[^\s\p{Cc}\\]+$/u.test(url) || !URL.canParse(url)) return false;
  return url.startsWith("https:") || LOOPBACK.test(new URL(url).hostname);
}

/** `url` with no part that can carry a login. The user name of an ssh address is no secret, and is needed. */
export function publicUrl(url: string): string {
  if (!url.includes("://") || url.startsWith("file:///")) return url;
  const bare = url.startsWith("ssh:")
    ? url.replace(/(?<=^ssh:\/\/[^/:@]*):.*@/s, "@")
    : url.replace(/(?<=:\/\/)(?:[^/:]*:.*|[^/]*)@/s, "");
  return bare.replace(/[?#].*/s, "");
}

function npmSource(fields: { package?: string; version?: string; registry?: string }): NpmSource | Refused {
  const { package: name = "", version, registry } = fields;
  if (!NPM_NAME.test(name)) return refused(`"${name}" is not an npm package's name.`, 'Give one as "package".');
  if (version !== undefined && !validRange(version) && !/^[a-z][\w-]*$/i.test(version)) {
    return refused(`"${version}" is not a version, range or tag.`, 'Give one such as "^1.2.0".');
  }
  if (registry !== undefined && !isSecureUrl(registry)) {
    return refused(`"${withoutLogin(registry)}" is not an https URL.`, "Correct the registry.");
  }
  return { kind: "npm", name, version, registry };
}

/** `written` in its plainest form, if it stays inside its folder on every platform. */
function innerPath(written: string): string | undefined {
  const parts = written.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  if (path.win32.isAbsolute(written) || parts.includes("..") || /[\p{Cc}:]/u.test(written)) return undefined;
  return parts.join("/") || ".";
}

function refused(reason: string, remedy: string): Refused {
  return { kind: "refused", reason, remedy };
}
