// A downloaded folder can bring its own .git/config, and much there names a program for git to run.

/** For every call: no write to the index, no file monitor, no hook, no upkeep, and no bare repository found by chance. */
export const SAFE_FLAGS: string[] = [
  "--no-optional-locks",
  ...[
    "core.fsmonitor=false",
    "core.hooksPath=/dev/null",
    "diff.autoRefreshIndex=false",
    "maintenance.auto=false",
    "gc.auto=0",
    "safe.bareRepository=explicit",
  ].flatMap((setting) => ["-c", setting]),
];

/** In a partial clone, git fetches an object that it lacks. This allows it no transport. */
export const NO_FETCH = { GIT_ALLOW_PROTOCOL: "" };

/** The commands that may run a filter on a file, or that need objects which a partial clone lacks. */
export const COMMANDS_TO_GUARD: string[] = ["status", "diff-index", "diff-tree", "ls-tree", "cat-file"];

export const LIST_SETTINGS: string[] = ["config", "--list", "--name-only", "--show-scope", "-z"];

const OWN_SCOPES = ["local", "worktree"];
const SETS_A_FILTER = /^(filter|lfs\.extension)\./;
const STEERS_A_FETCH =
  /^(core\.(sshcommand|askpass|gitproxy|alternaterefscommand)|remote\..*\.(uploadpack|vcs)|credential\.(.*\.)?helper|(protocol|hook)\..*)$/;

/**
 * The variables that keep git from running what the repository's own settings name. The user's settings stay in force
 * as long as the repository leaves them alone. `listed` is the output of `LIST_SETTINGS`.
 */
export function guardVariables(listed: string): Record<string, string> {
  const settings = [...listed.matchAll(/([^\0]*)\0([^\0]*)\0/g)].map(([, scope = "", name = ""]) => ({ scope, name }));
  const own = settings.filter(({ scope }) => OWN_SCOPES.includes(scope)).map(({ name }) => name);
  const filters = own.some((name) => SETS_A_FILTER.test(name))
    ? settings.map(({ name }) => name).filter((name) => name.startsWith("filter."))
    : [];
  // Unlike -c, these can hold a name with "=" in it. An empty value is no command, and false.
  const emptied = filters.flatMap((name, index) => [
    [`GIT_CONFIG_KEY_${index}`, name],
    [`GIT_CONFIG_VALUE_${index}`, ""],
  ]);
  return {
    ...Object.fromEntries(emptied),
    GIT_CONFIG_COUNT: String(filters.length),
    ...(own.some((name) => STEERS_A_FETCH.test(name)) && NO_FETCH),
  };
}
