export { didYouMean } from "./did-you-mean.js";
/** @internal Left out of the published types, which must not need those of Node. */
export { entryAt } from "./entry.js";
export {
  type Environment,
  isAlwaysPassed,
  scrubEnvironment,
  TOOLCHAIN_VARIABLES,
  withAbsolutePath,
} from "./environment.js";
export { CannotWrite, LsphostError, messageOf } from "./errors.js";
export { LOCK_OPTIONS, withFileLock } from "./file-lock.js";
export { MASK, masker, withoutLogin } from "./masking.js";
export { PACKAGE_ROOT, VERSION } from "./package.js";
export { foldersUpTo, isUnder, realPath, resolveUserPath, safeName } from "./paths.js";
export { formatProblem, type Place, type Problem, type ProblemCode } from "./problem.js";
export { commandLine, wordsOf } from "./quoting.js";
export { deepMerge, isRecord } from "./records.js";
export { counterpartsOf, repositoryOf, workTreesOf } from "./repository.js";
export { routeRequest, workspaceHolding } from "./request-workspace.js";
export { stampOf } from "./stamp.js";
export { type Migrations, StoredFile } from "./stored-file.js";
export { counted, oneLine, PLAIN, printable, type Style } from "./text.js";
export { type UserFolders, userFolders } from "./user-folders.js";
export { findWorkspace, workTreeAbove } from "./workspace.js";
