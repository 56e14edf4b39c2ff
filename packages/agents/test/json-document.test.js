import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { registerHooks, registerServer, unregisterHooks, unregisterServer } from "../src/setup/entries.js";
import { JsonDocument } from "../src/setup/json-document.js";

const RUNS = { seed: 4, numRuns: 200 };
const SETTINGS = {
  url: "http://example.test",
  hooks: { PostToolUse: [{ matcher: "Edit", hooks: [{ command: "lint" }] }] },
  mcpServers: { other: { args: [] } },
};
const gaps = fc.infiniteStream(fc.constantFrom("", " ", "\n  ", "\r\n\t", " // note, }\n", "/* note, ] */"));

/** `value` as JSON, with white space or a comment between any two tokens, and perhaps trailing commas. */
function scatter(value, stream, hasTrailingCommas) {
  const tokens = JSON.stringify(value).match(/"[^"]*"|\d+|./g);
  const needsComma = (index) => hasTrailingCommas && "]}".includes(tokens[index + 1]) && !"[{".includes(tokens[index]);
  return tokens.map((token, index) => token + (needsComma(index) ? "," : "") + stream.next().value).join("");
}

function install(document) {
  registerHooks(document, "claude", ["lsphost"]);
  registerServer(document, "claude", ["lsphost"]);
}

function uninstall(document) {
  unregisterHooks(document, "claude");
  unregisterServer(document);
}

const notesIn = (text) => text.match(/note/g)?.length;

test("however a file is laid out, adding and removing gives back its bytes", () => {
  const property = fc.property(gaps, fc.boolean(), (stream, hasTrailingCommas) => {
    const text = scatter(SETTINGS, stream, hasTrailingCommas);
    const document = new JsonDocument("settings.json", text);
    install(document);
    const errors = [];
    const { url, hooks, mcpServers } = parse(document.text, errors, { allowTrailingComma: hasTrailingCommas });
    expect([errors, url, hooks.PostToolUse.length, Object.keys(mcpServers)]).toEqual([
      [],
      SETTINGS.url,
      2,
      ["other", "lsphost"],
    ]);
    uninstall(document);
    expect(document.text).toBe(text);
  });
  fc.assert(property, RUNS);
});

test("removing an entry that the user has moved keeps the comments around it", () => {
  const property = fc.property(
    gaps,
    fc.boolean(),
    fc.shuffledSubarray(["a", "b", "lsphost"], { minLength: 3 }),
    (stream, commas, names) => {
      const servers = Object.fromEntries(names.map((name) => [name, 1]));
      const text = scatter({ mcpServers: servers }, stream, commas).replace(/"lsphost"[^1]*1/, '"lsphost": {}');
      const document = new JsonDocument("settings.json", text);
      uninstall(document);
      const errors = [];
      expect([parse(document.text, errors, { allowTrailingComma: commas }), errors]).toEqual([
        { mcpServers: { a: 1, b: 1 } },
        [],
      ]);
      expect(notesIn(document.text)).toBe(notesIn(text));
    },
  );
  fc.assert(property, RUNS);
});

test("a file with only a comment, and one with a key twice, get entries that the agent will see", () => {
  for (const text of ["// Nothing yet", '{ "mcpServers": {}, "mcpServers": {} }']) {
    const document = new JsonDocument("settings.json", text);
    install(document);
    expect(parse(document.text).mcpServers.lsphost).toEqual({ command: "lsphost", args: ["mcp"] });
  }
});
