import type { FormattingOptions } from "vscode-languageserver-protocol";

const USUAL_INDENT = 4;

/** What .editorconfig says about `file`. Where it is silent on indentation, the text keeps its own. */
export async function formattingOptions(file: string, text: string): Promise<FormattingOptions> {
  const [{ parse }, { default: detectIndent }] = await Promise.all([
    import("editorconfig-without-wasm"),
    import("detect-indent"),
  ]);
  const config = await parse(file);
  const found = detectIndent(text);
  const insertSpaces = config.indent_style === "space" || (config.indent_style !== "tab" && found.type !== "tab");
  const sizes = insertSpaces ? [config.indent_size, config.tab_width] : [config.tab_width, config.indent_size];
  // Any other width that is found is more likely the fault to be formatted away.
  const ownSize = found.type === "space" && found.amount === 2 ? 2 : USUAL_INDENT;
  return {
    insertSpaces,
    tabSize: sizes.find((size): size is number => Number.isInteger(size) && Number(size) > 0) ?? ownSize,
    ...(config.trim_trailing_whitespace === true && { trimTrailingWhitespace: true }),
    ...(config.insert_final_newline === true && { insertFinalNewline: true }),
  };
}
