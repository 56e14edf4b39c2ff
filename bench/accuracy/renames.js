// Seeded renames, all on one warm host. Afterwards the compiler must find nothing new.
import { Sandbox } from "../../test/support/sandbox.js";
import { baselineOf, judge } from "./judge.js";

/** Yields a verdict for each of `count` renames. The last group of `subject.renames` is a declared name. */
export async function* runRenames(subject, count, random) {
  const files = subject.files();
  const sources = Object.keys(files).filter((file) => subject.sources.test(file));
  const box = new Sandbox(files);
  try {
    subject.prepare?.(box, sources);
    const host = await box.host();
    const baseline = baselineOf(box, subject);
    const declarations = sources.flatMap((path) =>
      [...box.read(path).matchAll(subject.renames)].map((match) => ({ path, match })),
    );
    for (let index = 0; index < count; index++) {
      const { path, match } = random.pick(declarations);
      const symbol = match.at(-1);
      const line = match.input.slice(0, match.index).split("\n").length;
      const request = { action: "rename", path, line, symbol, newName: `${symbol}${index}x` };
      const { status, reason } = await host
        .run(request)
        .catch((error) => ({ status: "refused", reason: error.message }));
      const title = `Rename ${index} of ${symbol} at ${path}:${line}`;
      // What the rename says that it broke does not excuse it, so no finding is passed on.
      const verdict = judge(box, subject, baseline, (error) => error, { status, reason, items: [] });
      yield { title, ...verdict, wrong: verdict.missed };
      box.git("checkout", ".");
    }
  } finally {
    await box.close();
  }
}
