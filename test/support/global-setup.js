import { generate } from "../../scripts/generate.mjs";
import { missingPrograms } from "./programs.js";

export async function setup() {
  // The source imports validators that are made from schemas/.
  await generate();
  const missing = missingPrograms().join(", ");
  if (missing) console.warn(`Skipping the tests that need: ${missing}. On Debian, .ci/install-servers provides them.`);
}
