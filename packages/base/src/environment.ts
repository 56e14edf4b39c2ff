import path from "node:path";

export type Environment = Record<string, string | undefined>;

const names = (list: string): string[] => list.trim().split(/\s+/);

/** Callers that differ in one of these get separate server processes. */
export const TOOLCHAIN_VARIABLES: string[] = names(`
  VIRTUAL_ENV CONDA_PREFIX PYTHONPATH PYENV_VERSION GOROOT GOPATH GOFLAGS GOOS GOARCH GOWORK GOTOOLCHAIN CGO_ENABLED
  RUSTUP_TOOLCHAIN CARGO_TARGET_DIR JAVA_HOME DOTNET_ROOT GEM_HOME GEM_PATH SDKROOT DEVELOPER_DIR`);

const PLAIN = names(`
  PATH HOME USER LOGNAME SHELL TZ LANG LANGUAGE LC_ALL LC_CTYPE LC_MESSAGES TMPDIR TMP TEMP
  XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME XDG_STATE_HOME XDG_RUNTIME_DIR
  PYENV_ROOT GOBIN GOCACHE GOMODCACHE GOENV GOPRIVATE GONOSUMDB GONOPROXY GOSUMDB CARGO_HOME CARGO_NET_OFFLINE
  RUSTUP_HOME RUSTUP_AUTO_INSTALL RUST_SRC_PATH NVM_DIR VOLTA_HOME PNPM_HOME ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR
  RBENV_ROOT MIX_HOME HEX_HOME GRADLE_USER_HOME ANDROID_HOME PKG_CONFIG_PATH CPATH DO_NOT_TRACK
  SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE CURL_CA_BUNDLE GIT_SSL_CAINFO NO_PROXY no_proxy
  PATHEXT SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC USERPROFILE USERNAME HOMEDRIVE HOMEPATH APPDATA LOCALAPPDATA
  PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) PROCESSOR_ARCHITECTURE NUMBER_OF_PROCESSORS`);

const PROXIES = new Set(names("HTTP_PROXY HTTPS_PROXY ALL_PROXY http_proxy https_proxy all_proxy GOPROXY"));
const ALLOWED = new Set([...PLAIN, ...TOOLCHAIN_VARIABLES]);

export function isAlwaysPassed(name: string): boolean {
  return ALLOWED.has(name);
}

/** Keeps the allow-list and `passEnv`. On Windows, where names have no case, they come out in upper case. */
export function scrubEnvironment(
  env: Environment,
  passEnv: string[] = [],
  platform: string = process.platform,
): Record<string, string> {
  const spell = (name: string): string => (platform === "win32" ? name.toUpperCase() : name);
  const passed = new Set(passEnv.map(spell));
  const scrubbed: Record<string, string> = {};
  for (const [written, value] of Object.entries(env)) {
    const name = spell(written);
    if (value === undefined) continue;
    const isProxyWithoutLogin = PROXIES.has(name) && !value.includes("@");
    if (ALLOWED.has(name) || passed.has(name) || isProxyWithoutLogin) scrubbed[name] = value;
  }
  return withAbsolutePath(scrubbed, platform);
}

/** Drops relative and empty entries from PATH. They mean a process's working folder, which may be a cloned project. */
export function withAbsolutePath<E extends Environment>(env: E, platform: string = process.platform): E {
  const { delimiter, isAbsolute } = platform === "win32" ? path.win32 : path.posix;
  const name = platform === "win32" ? Object.keys(env).find((written) => written.toUpperCase() === "PATH") : "PATH";
  const folders = name && env[name]?.split(delimiter);
  if (!folders) return env;
  // An empty PATH would mean the working folder too.
  return { ...env, [name]: folders.filter(isAbsolute).join(delimiter) || "/nonexistent" };
}
