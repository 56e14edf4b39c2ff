// A scenario is an edit that needs a setting of its own. `given(box)` adds that to a fresh copy of the project, which is
// then committed, and `edit(box)` makes the change. `moved` maps the old path of a file with an old error to its new one.
import { Sandbox } from "../../../test/support/sandbox.js";
import { baselineOf, judge } from "../judge.js";

export const SCENARIO_KINDS = ["build", "link", "move", "data", "dependency", "wide", "harmless"];

/** Yields a verdict for each of the subject's scenarios of one kind, or for the first `count`. */
export async function* runScenarios(subject, kind, count, random) {
  for (const [name, scenario] of Object.entries(subject.scenarios[kind]).slice(0, count)) {
    const since = random.pick(["HEAD", "last"]);
    const isWarm = random.pick([true, false]);
    const title = `${name} (${kind}, since ${since}, ${isWarm ? "warm" : "cold"})`;
    const verdict = await runScenario(subject, scenario, since, isWarm);
    const breaks = scenario.breaks ?? kind !== "harmless";
    if (breaks !== verdict.newErrors > 0) throw new Error(`${title} is faulty: it brings ${verdict.newErrors} errors.`);
    yield { title, mustBeComplete: kind === "harmless", ...verdict };
  }
}

async function runScenario(subject, { given, edit, moved = {} }, since, isWarm) {
  const files = subject.files();
  const sources = Object.keys(files).filter((file) => subject.sources.test(file));
  const box = new Sandbox(files);
  try {
    subject.prepare?.(box, sources);
    given?.(box);
    box.commit();
    const baseline = baselineOf(box, subject);
    const failure = baseline.errors.find(({ path }) => path === undefined);
    if (failure) throw new Error(`The project does not build before the edit: ${failure.message}`);
    const host = await box.host();
    if (isWarm) await host.run({ action: "diagnostics", path: sources[0] });
    if (since === "last") await host.run({ action: "check", since });
    edit(box);
    const result = await host.run({ action: "check", since, severity: "error" });
    return judge(box, subject, baseline, (error) => ({ ...error, path: moved[error.path] ?? error.path }), result);
  } finally {
    await box.close();
  }
}
