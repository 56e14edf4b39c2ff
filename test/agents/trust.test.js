import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { connectMcp, conversation } from "../support/agents.js";
import { addScripted, sandbox } from "../support/index.js";

const DIAGNOSE = { action: "diagnostics", path: "a.toy" };

function projectWithBuildScripts(files = {}) {
  const box = sandbox({ "a.toy": "", ...files });
  return { box, toy: addScripted(box, undefined, { runsProjectCode: true }) };
}

/** Whether an agent could use the server in the workspace at `root`. */
async function isAllowed(box, root) {
  const host = await box.host({ root: box.path(root) });
  const { gaps = [] } = await host.run(DIAGNOSE, { unattended: true });
  await host.close();
  return !gaps.some(({ kind }) => kind === "not_trusted");
}

test("MCP tools and hooks start no server that runs the project's code, until the project is trusted", async () => {
  const { box, toy } = projectWithBuildScripts();
  const { lsp, edit } = await connectMcp(box);
  const agent = conversation(box);
  expect((await lsp(DIAGNOSE)).text).toMatch(/^unavailable: .*lsphost trust/);
  expect((await lsp({ action: "workspace_symbols", query: "a" })).text).toContain("lsphost trust");
  expect((await edit({ action: "format", path: "a.toy" })).text).toContain("lsphost trust");
  expect(await agent.write("a.toy", "changed")).toContain("lsphost trust");
  expect(toy.events()).toEqual([]);

  await box.cli(["trust"]);
  expect((await lsp(DIAGNOSE)).text).not.toContain("trust");
  expect(toy.events("start")).toHaveLength(1);
});

test("a server that the user's own question started is still not an agent's to use", async () => {
  const { box } = projectWithBuildScripts();
  const host = await box.host();
  expect((await host.run(DIAGNOSE)).status).toBe("complete");
  expect((await host.run(DIAGNOSE, { unattended: true })).gaps).toMatchObject([{ kind: "not_trusted", server: "toy" }]);
});

test("trust covers the repository's work trees, outlives the one where it was given, and is withdrawn from all", async () => {
  const { box } = projectWithBuildScripts();
  for (const tree of ["../first", "../second"]) box.git("worktree", "add", "--detach", tree);
  await box.cli(["trust"], { cwd: "../first" });
  box.git("worktree", "remove", "../first");
  expect([await isAllowed(box, "."), await isAllowed(box, "../second")]).toEqual([true, true]);
  box.write({ "../second/.lsphost.json": { maxServers: 1 } });
  expect(await isAllowed(box, "../second")).toBe(false);
  await box.cli(["trust", "--revoke"], { cwd: "../second" });
  expect(await isAllowed(box, ".")).toBe(false);
});

test("a copy of a work tree, and a folder that only claims a trusted project as its work tree, are not trusted", async () => {
  const { box } = projectWithBuildScripts();
  box.git("worktree", "add", "--detach", "../linked");
  await box.cli(["trust"]);
  fs.cpSync(box.path("../linked"), box.path("../copy"), { recursive: true });
  box.write({ "../claimant/a.toy": "", "../claimant/.git/worktrees/x/gitdir": box.path(".git") });
  expect([await isAllowed(box, "../copy"), await isAllowed(box, "../claimant")]).toEqual([false, false]);
});

test("trust that version 0.1.0 stored still holds, and covers the work trees", async () => {
  const { box } = projectWithBuildScripts();
  box.git("worktree", "add", "--detach", "../linked");
  const withNoSettings = "4f53cda18c2baa0c0354bb5f9a3ecbe5ed12ab4d8e11ba873c2f11161202b945";
  const stored = { formatVersion: 1, projects: { [box.root]: withNoSettings } };
  box.write({ [path.join(box.lsphostHome, "data/trust.json")]: stored });
  expect([await isAllowed(box, "."), await isAllowed(box, "../linked")]).toEqual([true, true]);
});

test("trustedFolders lets servers run, but not the project's settings, and only the user can set it", async () => {
  const { box } = projectWithBuildScripts({ ".lsphost.json": { trustedFolders: ["/"], maxServers: 1 } });
  box.git("worktree", "add", "--detach", "../linked");
  box.configure({ trustedFolders: [box.root.slice(0, -1)] });
  expect(await isAllowed(box, ".")).toBe(false);
  box.configure({ trustedFolders: [box.root] });
  expect([await isAllowed(box, "."), await isAllowed(box, "../linked")]).toEqual([true, true]);
  expect((await box.host()).settings.maxServers).toBe(8);
});

test.each(["./bin", "bin", ""])(
  "the PATH entry '%s' leads neither lsphost nor a server into the project",
  async (entry) => {
    const box = sandbox({ "a.toy": "" });
    const toy = addScripted(box, (server) => server.note("path", process.env.PATH));
    for (const program of ["git", "ps"].map((name) => box.path(path.join(entry, name)))) {
      box.write({ [program]: `#!/bin/sh\necho > '${box.path("../ran")}'\n` });
      fs.chmodSync(program, 0o755);
    }
    const env = { PATH: `${entry}:${box.env.PATH}` };
    for (const args of [["check", "a.toy"], ["status"], ["--no-daemon", "check"]])
      expect((await box.cli(args, { env })).stderr).toBe("");
    expect(fs.existsSync(box.path("../ran"))).toBe(false);
    expect(toy.events("path")[0].params.split(":")).not.toContain(entry);
  },
);

test.each([
  ["legacy", "accept", "No problems"],
  ["auto", "accept", "No problems"],
  ["legacy", "decline", "lsphost trust"],
])("an MCP client that can ask its user is asked once (%s, %s)", async (mode, action, answer) => {
  const { box, toy } = projectWithBuildScripts();
  const questions = [];
  const handlers = { "elicitation/create": ({ params }) => questions.push(params.message) && { action, content: {} } };
  const { lsp } = await connectMcp(box, [], {
    capabilities: { elicitation: {} },
    versionNegotiation: { mode },
    handlers,
  });
  for (const _time of [1, 2]) expect((await lsp(DIAGNOSE)).text).toContain(answer);
  expect(questions).toEqual([expect.stringContaining(`Do you trust ${box.root}?`)]);
  expect(toy.events("start")).toHaveLength(action === "accept" ? 1 : 0);
  expect(await isAllowed(box, ".")).toBe(action === "accept");
});
