import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY, sandbox } from "../support/index.js";

const read = (page) => readFileSync(path.join(REPOSITORY, page), "utf8");
const firstBlock = (page, language) => new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(read(page))[1];
const SHOP = {
  "tsconfig.json": { compilerOptions: { strict: true, lib: ["es2022"] } },
  "src/cart.ts":
    "export function total(prices: number[]): number {\n  return prices.reduce((sum, price) => sum + price, 0);\n}\n",
  "src/checkout.ts":
    'import { total } from "./cart";\n\nexport function due(prices: number[]): number {\n  return total(prices);\n}\nexport const old: number = "error";\n',
};

test("the README opens with real output", async () => {
  const box = sandbox(SHOP);
  box.replace("src/cart.ts", "prices: number[]", "prices: number[], discount: number");
  expect(`$ lsphost check\n${(await box.cli(["check"])).stdout}`).toBe(firstBlock("README.md", "console"));
});

test("the library's example runs", () => {
  const box = sandbox({ ...SHOP, "../example.mjs": firstBlock("docs/library.md", "js") });
  mkdirSync(box.path("../node_modules"));
  symlinkSync(REPOSITORY, box.path("../node_modules/lsphost"));
  const output = execFileSync(process.execPath, ["../example.mjs"], { cwd: box.root, env: box.env, encoding: "utf8" });
  expect(output).toContain("src/checkout.ts:4:10: return total(prices);");
});

test("the examples of settings and of a manifest are valid", async () => {
  const box = sandbox({ "my-go/.lsp.json": firstBlock("docs/manifest.md", "jsonc") });
  expect((await box.json(["plugin", "details", "./my-go"])).problems).toEqual([]);
  for (const settings of [firstBlock("docs/settings.md", "jsonc"), firstBlock("docs/troubleshooting.md", "json")]) {
    box.configure(settings);
    expect((await box.host()).problems).toEqual([]);
  }
});

test("every link between pages leads to a page and a heading", () => {
  const pages = ["README.md", ...readdirSync(path.join(REPOSITORY, "docs")).map((name) => `docs/${name}`)];
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? path.join(path.dirname(page), file) : page;
      return existsSync(path.join(REPOSITORY, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : `${page} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
