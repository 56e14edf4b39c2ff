// One suite for every real server. Its tests share a host, for speed, and each starts from the same commit.
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { SERVERS, sandboxFor } from "../../fixtures/servers.js";
import { isMissing, places } from "../../support/index.js";

for (const server of SERVERS) {
  describe.skipIf(isMissing(...server.needs))(server.name, () => {
    const { project, seesOneFile } = server;
    let box;
    let host;
    let marks;
    let firstCommit;
    const at = ({ path, line, column }) => ({ path, line, column });
    const ask = (action, target) => host.run({ action, ...target });
    const nameAt = ({ path, line, column }) =>
      /^\w+/.exec(
        box
          .read(path)
          .split("\n")
          [line - 1].slice(column - 1),
      )[0];
    const lineOf = (mark) => `${mark.path}:${mark.line}`;
    const restore = () => {
      box.git("reset", "-q", "--hard", firstCommit);
      box.git("clean", "-fdq");
    };

    /** The items of a complete answer; undefined, once it has said so, for an action that the server lacks. */
    async function answer(action, target) {
      const result = await ask(action, target);
      if (server.lacks.includes(action)) {
        expect(result).toMatchObject({ status: "unavailable", reason: expect.stringContaining("does not support") });
        return undefined;
      }
      expect([result.status, result.reason]).toEqual(["complete", undefined]);
      return result.items;
    }

    beforeAll(async () => {
      box = sandboxFor(server, { name: "my café #1 50%" });
      marks = { ...box.marks };
      firstCommit = box.git("rev-parse", "HEAD").trim();
      host = await box.host();
    });
    afterEach(restore);
    afterAll(() => box.close());

    test("references, as the very first request, reach a file that was never opened", async () => {
      await host.stop();
      const result = await ask("references", marks.total);
      expect(result.status, result.reason).toBe(seesOneFile ? "partial" : "complete");
      expect(result.items.map(at)).toEqual([marks.import, marks.call, marks.total].filter(Boolean));
      expect(result.items[0].text).toBe(box.read(project.app).split("\n")[result.items[0].line - 1]);
    });

    test("the expected server answers, by its exact method", async () => {
      await ask("hover", marks.total);
      const running = (await host.status()).filter(({ pid }) => pid);
      expect(running).toMatchObject([{ name: server.name, diagnostics: server.method, root: ".", restarts: 0 }]);
    });

    test("definition takes every form of target", async () => {
      const { path, line, column } = marks.call;
      const symbol = nameAt(marks.total);
      const position = { line: line - 1, character: column - 1 };
      const forms = [
        marks.call,
        { path, line, symbol },
        { path, position },
        { path, symbol },
        { path: project.lib, symbol },
      ];
      if (!server.lacks.includes("workspace_symbols")) forms.push({ symbol });
      for (const target of forms)
        expect((await answer("definition", target)).map(at), JSON.stringify(target)).toEqual([marks.total]);
    });

    test("a qualified name is found", async () => {
      const symbol = `Square.${nameAt(marks.method)}`;
      const path = server.lacks.includes("workspace_symbols") ? project.lib : undefined;
      const [item] = await answer("hover", { path, symbol });
      expect(lineOf(item)).toBe(lineOf(marks.method));
    });

    test("hover", async () => {
      expect((await answer("hover", marks.call))[0].text).toMatch(
        /count[\s\S]*adds it all up|adds it all up[\s\S]*count/i,
      );
    });

    test("type_definition", async () => {
      expect((await answer("type_definition", marks.value)).map(at)).toEqual([marks.square]);
    });

    test("implementation", async () => {
      const items = await answer("implementation", marks.shape);
      if (items) expect(items.map(at)).toEqual([marks.implementation ?? marks.square]);
    });

    test("symbols", async () => {
      const items = await answer("symbols", { path: project.lib });
      expect(items).toContainEqual(
        expect.objectContaining({ ...marks.total, name: nameAt(marks.total), kind: "function" }),
      );
      expect(items).toContainEqual(expect.objectContaining({ ...marks.method, container: "Square" }));
    });

    test("workspace_symbols", async () => {
      const items = await answer("workspace_symbols", { query: "scale" });
      if (items) expect(items[0]).toMatchObject({ ...marks.scale, name: "scale", kind: "function" });
    });

    test("incoming_calls and outgoing_calls", async () => {
      const incoming = await answer("incoming_calls", marks.total);
      if (incoming)
        expect(incoming).toMatchObject([
          { path: project.app, line: marks.call.line, name: expect.stringMatching(/^run$/i) },
        ]);
      const outgoing = await answer("outgoing_calls", marks.total);
      if (outgoing) expect(outgoing).toMatchObject([{ ...marks.scale, name: "scale" }]);
    });

    test("completion", async () => {
      const names = (await answer("completion", marks.member)).map(({ name }) => name.replace(/\(.*/, ""));
      expect(names).toContain(nameAt(marks.method));
    });

    test("diagnostics follow the disk from clean to broken and back", async () => {
      expect(await ask("diagnostics", { severity: "warning" })).toMatchObject({ status: "complete", items: [] });
      box.replace(...project.breaksBody);
      const broken = await ask("diagnostics", { path: project.lib, severity: "error" });
      expect(broken).toMatchObject({
        status: "complete",
        items: [{ path: project.lib, message: expect.stringContaining("missing") }],
      });
      restore();
      expect(await answer("diagnostics", { path: project.lib, severity: "warning" })).toEqual([]);
    });

    test("a file created or deleted by another program is in the very next answer", async () => {
      const late = Object.keys(project.newCaller).at(-1);
      box.write(project.newCaller);
      expect((await ask("references", marks.total)).items.map(({ path }) => path)).toContain(late);
      restore();
      expect((await ask("references", marks.total)).items.map(({ path }) => path)).not.toContain(late);
      // clangd's index still has the deleted file's calls, which the next test must not meet.
      await host.stop();
    });

    test("check finds a broken caller on a cold server, or says that it cannot", async () => {
      await host.stop();
      box.replace(...project.breaksCaller);
      const result = await ask("check", { severity: "error" });
      expect(result.status, result.reason).toBe(seesOneFile ? "partial" : "complete");
      expect(places(result)).toEqual(seesOneFile ? [] : [lineOf(marks.call)]);
      restore();
      expect(await ask("check", {})).toMatchObject({ status: "complete", items: [] });
    });

    test("check leaves out an old error that has moved, and counts it once fixed", async () => {
      box.replace(...project.breaksBody);
      box.commit();
      box.write({ [project.lib]: project.comment + box.read(project.lib) });
      expect(await ask("check", { severity: "error" })).toMatchObject({ status: "complete", items: [], fixed: 0 });
      const [file, sound, broken] = project.breaksBody;
      box.replace(file, broken, sound);
      expect(await ask("check", { severity: "error" })).toMatchObject({ items: [], fixed: 1 });
    });
  });
}
