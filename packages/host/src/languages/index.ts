import type { ServerSpec } from "@lsphost/loader";
import { c } from "./c.js";
import { go } from "./go.js";
import type { Language } from "./language.js";
import { python } from "./python.js";
import { rust } from "./rust.js";
import { typescript } from "./typescript.js";

const LANGUAGES = [typescript, python, go, rust, c];

export function languageOfServer({ extensionToLanguage }: ServerSpec): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.some((extension) => extension in extensionToLanguage));
}
