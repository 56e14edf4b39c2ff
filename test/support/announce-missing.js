import { missingPrograms } from "./programs.js";

export function setup() {
  const missing = missingPrograms().join(", ");
  if (missing) console.warn(`Skipping the tests that need: ${missing}. On Debian, .ci/install-servers provides them.`);
}
