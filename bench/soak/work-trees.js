// Six conversations and two MCP connections edit, commit, rebase and rename in three work trees, and daemons are killed
// between a tool's two hooks. The compiler says what each step broke. Exactly that must reach the caller that did it.
import { deepStrictEqual, ok } from "node:assert";
import path from "node:path";
import { seeded } from "../../test/support/random.js";
import { Sandbox } from "../../test/support/sandbox.js";
import { printTable } from "../report.js";
import { Connection, Conversation } from "./callers.js";
import { errorsIn, initialFiles, MODULES, Tree } from "./tree.js";

const FOLDERS = [".", "trees/nested", "../beside"];
const STEPS_PER_COUNT = 4;
const TOOL_CALLS_PER_KILL = 20;
const PATIENCE_MS = 300_000;

export async function soakWorkTrees({ count = 500, seed }) {
  const box = new Sandbox(initialFiles());
  for (const folder of FOLDERS.slice(1)) box.git("worktree", "add", "-q", folder);
  const waits = ["hook", "startup", "request", "check"];
  box.configure({ timeouts: Object.fromEntries(waits.map((wait) => [wait, PATIENCE_MS])) });
  const run = new Run(box, seeded(seed));
  try {
    await Promise.all(run.connections.map((connection) => connection.open()));
    for (let step = 0; step < count * STEPS_PER_COUNT; step++) await run.step();
    printTable([run.tally]);
  } finally {
    await Promise.all(run.connections.map((connection) => connection.close()));
    for (const { root } of run.trees) await box.cli(["--root", root, "stop"]);
    await box.close();
  }
}

/** Each step works in one tree, for the conversation or connection that it is given. */
const STEPS = {
  async edit(run, tree, agent) {
    const { file, apply } = run.planEdit(tree);
    await run.watch(tree, agent, agent.begin("Write", { file_path: file }), apply);
  },
  commit: (run, tree, agent) =>
    run.watch(tree, agent, agent.beginCommand(tree), () => {
      tree.git("checkout", "-q", ...run.random.pick([[], ["--detach"], ["-b", `branch${run.tally.Steps}`]]));
      run.planEdit(tree).apply();
      tree.commit();
    }),
  async rebase(run, tree, agent) {
    const onto = run.otherThan(tree).git("rev-parse", "HEAD");
    let isDone;
    await run.watch(tree, agent, agent.beginCommand(tree), () => {
      tree.git("reset", "-q", "--soft", tree.git("merge-base", "HEAD", onto));
      tree.commit();
      isDone = tree.tryGit("rebase", onto);
    });
    if (isDone) return;
    run.tally.Conflicts++;
    await run.watch(tree, agent, agent.beginCommand(tree), () => {
      if (run.random.below(2)) return tree.git("rebase", "--abort");
      tree.git("checkout", "--theirs", ".");
      tree.commit();
      tree.git("rebase", "--continue");
    });
  },
  async switchBranch(run, tree, agent) {
    const target = run.otherThan(tree).git("rev-parse", "HEAD");
    // To come back to the same commit is to throw work away, which counts as an edit.
    if (target === tree.git("rev-parse", "HEAD")) return;
    const end = await agent.beginCommand(tree);
    tree.commit();
    tree.git("checkout", "-q", "--detach", target);
    run.expectTold(tree, agent, await end(), []);
    for (const { seen } of run.connections) seen.delete(tree);
    for (const { standing } of run.conversations)
      for (const error of standing) if (error.startsWith(`${tree.root}: `)) standing.delete(error);
  },
  /** Another conversation edits a file while this one's command runs. */
  async overlap(run, tree, agent) {
    const other = run.random.pick(run.conversations.filter((one) => one !== agent));
    const module = run.random.below(MODULES);
    const [own, foreign] = [module, (module + 1) % MODULES].map((one) => tree.planEdit(one, run.random));
    const end = await agent.beginCommand(tree);
    const introduced = introducedBy(tree, own.apply);
    await run.watch(tree, other, other.begin("Write", { file_path: foreign.file }), foreign.apply, { mayKill: false });
    run.expectTold(tree, agent, await end(), introduced);
  },
  userEdit: (run, tree) => run.planEdit(tree).apply(),
  async stop(run, _tree, agent) {
    const parts = (await agent.stop()).split(/^(?=lsphost: )/m);
    const rootOf = (part) => /^That is in the work tree (.*)\.$/m.exec(part)?.[1] ?? agent.home.root;
    const named = parts.flatMap((part) => errorsIn(part).map((error) => `${rootOf(part)}: ${error}`));
    const present = run.allErrors();
    for (const error of named) {
      ok(agent.told.has(error) && present.has(error), `Held back for an error that is gone, or another's: ${error}`);
      ok(!agent.heldBackFor.has(error), `Held back twice for ${error}`);
    }
    for (const error of named) agent.heldBackFor.add(error);
    for (const error of agent.standing) ok(agent.heldBackFor.has(error), `Finished with ${error}`);
    run.tally["Told at a stop"] += named.length;
  },
  async check(run, tree, _agent, connection) {
    const told = new Set(errorsIn(await connection.call("lsp", tree, { action: "check", since: "last" })));
    const [earlier, errors] = [connection.seen.get(tree), tree.errors()];
    if (earlier) deepStrictEqual(told, new Set([...errors].filter((error) => !earlier.has(error))));
    for (const error of told) ok(errors.has(error), `The compiler does not find ${error}`);
    connection.seen.set(tree, errors);
    run.tally["Told by MCP"] += told.size;
  },
  async rename(run, tree, _agent, connection) {
    const name = `lib${run.random.below(MODULES)}.ts`;
    const target = {
      path: run.random.pick([name, path.join(tree.root, name)]),
      symbol: /name\d+/.exec(tree.read(name))[0],
    };
    const newName = `name${run.tally.Steps}`;
    await connection.call("lsp_edit", tree, { action: "rename", ...target, newName });
    ok(tree.read(name).includes(newName), "The rename was not made in the tree that was named.");
  },
};

class Run {
  tally = {
    Steps: 0,
    "Tool calls": 0,
    Kills: 0,
    Conflicts: 0,
    "Told by hooks": 0,
    "Told by MCP": 0,
    "Told at a stop": 0,
  };

  constructor(box, random) {
    Object.assign(this, { box, random });
    this.trees = FOLDERS.map((folder) => new Tree(box, folder));
    this.conversations = [...this.trees, ...this.trees].map(
      (tree, index) => new Conversation(box, `agent${index}`, tree),
    );
    this.connections = this.trees.slice(0, 2).map((tree) => new Connection(box, tree));
  }

  async step() {
    const { random, trees, tally } = this;
    const kind = random.pick(Object.keys(STEPS));
    const agent = random.pick(this.conversations);
    const tree = random.below(3) ? agent.home : random.pick(trees);
    const contentElsewhere = () => trees.filter((other) => other !== tree).map((other) => other.content());
    const before = contentElsewhere();
    tally.Steps++;
    try {
      await STEPS[kind](this, tree, agent, random.pick(this.connections));
      deepStrictEqual(contentElsewhere(), before, "Another work tree changed.");
    } catch (cause) {
      throw new Error(`Step ${tally.Steps}: ${kind} in ${tree.root}, as ${agent.name}`, { cause });
    }
    this.forgetMended();
  }

  /** Makes `change` between the two hooks of a tool call, which `beginning` announces. */
  async watch(tree, agent, beginning, change, { mayKill = true } = {}) {
    const end = await beginning;
    const introduced = introducedBy(tree, change);
    if (++this.tally["Tool calls"] % TOOL_CALLS_PER_KILL === 0 && mayKill) {
      process.kill((await this.box.json(["--root", tree.root, "status"])).daemon.pid, "SIGKILL");
      this.tally.Kills++;
    }
    this.expectTold(tree, agent, await end(), introduced);
  }

  expectTold(tree, agent, text, introduced) {
    ok(!/Not checked|Still checking/.test(text), text);
    const told = new Set(errorsIn(text));
    deepStrictEqual(
      told,
      new Set(introduced),
      `The compiler finds ${JSON.stringify(introduced)}. The hook said: ${text}`,
    );
    for (const error of told) for (const list of [agent.told, agent.standing]) list.add(`${tree.root}: ${error}`);
    this.tally["Told by hooks"] += told.size;
    this.forgetMended();
  }

  forgetMended() {
    const present = this.allErrors();
    for (const { standing } of this.conversations)
      for (const error of standing) if (!present.has(error)) standing.delete(error);
  }

  allErrors() {
    return new Set(this.trees.flatMap((tree) => [...tree.errors()].map((error) => `${tree.root}: ${error}`)));
  }

  planEdit(tree) {
    return tree.planEdit(this.random.below(MODULES), this.random);
  }

  otherThan(tree) {
    return this.random.pick(this.trees.filter((other) => other !== tree));
  }
}

function introducedBy(tree, change) {
  const before = tree.errors();
  change();
  return [...tree.errors()].filter((error) => !before.has(error));
}
