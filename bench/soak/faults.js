// Eight callers query, edit, rename and switch branches while the servers and the daemon are made to fail. Each caller
// owns a folder, so it knows the right answer. A result may be partial or unavailable; a complete one must be right.
import { deepStrictEqual, ok } from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { seeded } from "../../test/support/random.js";
import { Sandbox } from "../../test/support/sandbox.js";
import { addScripted } from "../../test/support/scripted.js";
import { printTable } from "../report.js";

const CALLERS = 8;
const HANG_MS = 120_000;
const PAUSE_MS = 1000;
const STEPS_PER_FAULT = 6;

export async function soakFaults({ count = 100, seed }) {
  const callers = Array.from({ length: CALLERS }, (_, index) => ({
    folder: `c${index}`,
    name: `first${index}`,
    isBroken: false,
    random: seeded(`${seed} ${index}`),
  }));
  const box = new Sandbox(
    Object.assign({ "tsconfig.json": { compilerOptions: { strict: true, lib: ["es5"] } } }, ...callers.map(filesOf)),
  );
  box.git("switch", "-qc", "other");
  box.write(Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`shared/m${index}.ts`, "export {};\n"])));
  box.commit();
  box.configure({ timeouts: { request: 10_000 } });
  addScripted(box, misbehaves, { maxRestarts: 1000, requestTimeout: 3000 });
  const run = new Run(box, seeded(seed));
  try {
    await run.phase(callers, count, ["kill daemon", "pause daemon", ...SERVER_FAULTS]);
    // One daemon from here on, so that its descriptors can be compared.
    const before = await run.descriptorsAtRest(callers);
    await run.phase(callers, Math.ceil(count / 2), SERVER_FAULTS);
    const after = await run.descriptorsAtRest(callers);
    ok(after <= before, `The daemon's descriptors grew from ${before} to ${after}.`);
    await box.cli(["stop"]);
    for (const deadline = Date.now() + 10_000; processesOf(box).length > 0 && Date.now() < deadline; ) await pause(50);
    deepStrictEqual(processesOf(box), [], "Processes outlived the daemon.");
    printTable([{ ...run.tally, Descriptors: `${before}, then ${after}` }]);
    return true;
  } finally {
    await box.close();
  }
}

const SERVER_FAULTS = ["kill server", "pause server", "flood", "stall", "garbage"];

/** The scripted server commits the fault that a file names, once. */
function misbehaves(server) {
  const answer = server.on["textDocument/diagnostic"];
  const order = `${process.env.HOME}/fault`;
  server.on["textDocument/diagnostic"] = (params) => {
    const fault = server.fs.existsSync(order) && server.fs.readFileSync(order, "utf8");
    if (fault) server.fs.rmSync(order);
    if (fault === "garbage") process.stdout.write("Content-Length: 9\r\n\r\n{garbage!");
    for (let line = 0; fault === "flood" && line < 5000; line++)
      server.notify("window/logMessage", { type: 4, message: "noise ".repeat(50) });
    return fault === "stall" ? server.never() : answer(params);
  };
}

function filesOf({ folder, name, isBroken }) {
  return {
    [`${folder}/lib.ts`]: `export function ${name}(${isBroken ? "needed: number" : ""}): void {}\n`,
    [`${folder}/app.ts`]: `import { ${name} } from "./lib";\n${name}();\n`,
  };
}

/** Each step returns a result, and the places that it must hold if it is complete. */
const STEPS = {
  async references({ folder, name }, ask) {
    return [
      await ask("references", `${folder}/lib.ts:1:${name}`),
      [`${folder}/app.ts:1`, `${folder}/app.ts:2`, `${folder}/lib.ts:1`],
    ];
  },
  async edit(caller, ask, box) {
    caller.isBroken = !caller.isBroken;
    box.write(filesOf(caller));
    const result = await ask(caller.random.pick(["check", "diagnostics"]), caller.folder);
    return [result, caller.isBroken ? [`${caller.folder}/app.ts:2`] : []];
  },
  async scripted({ folder, random }, ask, box) {
    const line = 1 + random.below(50);
    box.write({ [`${folder}.toy`]: `${"\n".repeat(line - 1)}BAD\n` });
    return [await ask("diagnostics", `${folder}.toy`), [`${folder}.toy:${line}`]];
  },
  async rename(caller, ask, box) {
    const name = `name${caller.random.below(1e9)}`;
    const result = await ask("rename", `${caller.folder}/lib.ts:1:${caller.name}`, name);
    // The next request finishes or takes back an edit that a killed daemon left half done.
    if (result.status !== "complete") await ask("diagnostics", `${caller.folder}/lib.ts`);
    if (result.status === "complete" || box.read(`${caller.folder}/lib.ts`).includes(name)) caller.name = name;
    return [result];
  },
  async switchBranch(_caller, _ask, box) {
    box.git("switch", "-q", box.git("branch", "--show-current").trim() === "main" ? "other" : "main");
    return [];
  },
};

class Run {
  tally = { Steps: 0, Faults: 0, complete: 0, partial: 0, unavailable: 0, refused: 0 };

  constructor(box, random) {
    Object.assign(this, { box, random });
  }

  async phase(callers, steps, faults) {
    let sabotage = Promise.resolve();
    const work = async (caller) => {
      for (let step = 0; step < steps; step++) {
        await this.step(caller, caller.random.pick(Object.keys(STEPS)));
        if (++this.tally.Steps % STEPS_PER_FAULT === 0)
          sabotage = sabotage.then(() => this.commit(faults[this.tally.Faults++ % faults.length]));
      }
    };
    const outcomes = await Promise.allSettled(callers.map(work));
    await sabotage;
    for (const { status, reason } of outcomes) if (status === "rejected") throw reason;
  }

  async step(caller, kind) {
    const [result, expected] = await STEPS[kind](caller, (...args) => this.ask(caller, args), this.box);
    const places = result?.items?.map(({ path, line }) => `${path}:${line}`);
    if (expected && result.status === "complete")
      deepStrictEqual(places, expected, `${kind}: ${JSON.stringify(result)}`);
    for (const [file, text] of Object.entries(filesOf(caller)))
      deepStrictEqual(this.box.read(file), text, `${kind} lost an edit in ${file}`);
    if (result) this.tally[result.status]++;
    return result;
  }

  async ask({ folder }, args) {
    const call = this.box.cli(["--json", "--caller", folder, ...args]);
    const timer = setTimeout(() => call.child.kill("SIGKILL"), HANG_MS);
    const { code, stdout, stderr } = await call.finally(() => clearTimeout(timer));
    ok(code !== null, `${args.join(" ")} hung.`);
    ok(stdout || /The daemon (ended|has been silent)/.test(stderr), `${args.join(" ")}: ${stderr}`);
    return { status: code === 2 ? "refused" : "unavailable", ...(stdout && JSON.parse(stdout)) };
  }

  async commit(fault) {
    const [verb, victim] = fault.split(" ");
    if (!victim) return this.box.write({ [`${this.box.home}/fault`]: fault });
    const { daemon, items } = await this.box.json(["status"]);
    const pid = victim === "daemon" ? daemon?.pid : this.random.pick(items.filter((server) => server.pid))?.pid;
    const signal = (name) => processesOf(this.box).includes(pid) && process.kill(pid, name);
    signal(verb === "kill" ? "SIGKILL" : "SIGSTOP");
    if (verb === "pause") await pause(PAUSE_MS).then(() => signal("SIGCONT"));
  }

  /** With the faults over, every kind of step must be complete again. */
  async descriptorsAtRest(callers) {
    this.box.write({ [`${this.box.home}/fault`]: null });
    await this.box.cli(["restart"]);
    for (const kind of ["references", "edit", "scripted", "rename"]) {
      const { status, reason } = await this.step(callers[0], kind);
      deepStrictEqual(status, "complete", reason);
    }
    for (const server of ["toy", "typescript-language-server"]) await this.box.cli(["stop", server]);
    return readdirSync(`/proc/${(await this.box.json(["status"])).daemon.pid}/fd`).length;
  }
}

/** Whatever runs with this sandbox's HOME, which only this run can have started. */
function processesOf(box) {
  const isOurs = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, "utf8").includes(`HOME=${box.home}\0`);
    } catch {
      return false;
    }
  };
  return readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid && isOurs(pid));
}
