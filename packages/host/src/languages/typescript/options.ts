import type { Configuration } from "./configurations.js";

/** Options that decide what is written, or only where else a module may be found. */
const NO_BEARING_ON_ERRORS =
  /^(out|rootDir$|declaration(Dir|Map)|(inline)?[sS]ource|mapRoot|noEmit|emit(BOM|DeclarationOnly)|incremental|composite|tsBuildInfo|removeComments|stripInternal|newLine|pretty|(extendedD|d)iagnostics|list|trace|plugins|paths|baseUrl|skip|allowJs)/;
const TURNS_ON_ERRORS =
  /^(strict|no(Implicit|Unused|Fall|Unchecked|Property)|declaration$|exact|checkJs|isolated|verbatim)/;
const ADDS_DECLARATIONS = /^(types|lib)$/;

/** Whether a file that is clean under `main` can have errors under `other`. */
export function canFindMore(other: Configuration, main: Configuration): boolean {
  const [others = {}, mains = {}]: (Record<string, unknown> | undefined)[] = [
    { ...other.json.compilerOptions },
    { ...main.json.compilerOptions },
  ];
  return Object.keys({ ...others, ...mains }).some((name) => {
    const [theirs, ours] = [others[name], mains[name]];
    if (NO_BEARING_ON_ERRORS.test(name) || JSON.stringify(theirs) === JSON.stringify(ours)) return false;
    if (TURNS_ON_ERRORS.test(name)) return theirs === true;
    const hasAllOfOurs = Array.isArray(ours) && Array.isArray(theirs) && ours.every((one) => theirs.includes(one));
    return !(ADDS_DECLARATIONS.test(name) && hasAllOfOurs);
  });
}
