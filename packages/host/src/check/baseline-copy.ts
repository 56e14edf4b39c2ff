import type { ServerClient } from "@lsphost/client";
import type { ItemMaker } from "../files/item-maker.js";
import { Mirror } from "../files/mirror.js";
import { writtenDuring } from "../files/written-during.js";
import { languageOf } from "../languages/index.js";
import type { ProjectLaunch } from "../languages/language.js";
import { Unavailable } from "../model/gaps.js";
import type { Texts } from "../model/text.js";
import type { Call } from "../servers/call.js";
import { type DiagnosticsJob, diagnose, type Outcomes } from "../servers/diagnose.js";
import type { Pool } from "../servers/pool.js";
import { projectOf } from "../servers/project.js";
import type { Server } from "../servers/server.js";

/** A copy of the workspace with servers of its own, for states that cannot be shown to a server in memory. */
export class BaselineCopy {
  private readonly mirror: Mirror;
  private readonly pool: Pool;
  private readonly source: string;
  private readonly twins = new Map<string, Server>();

  constructor({ files, config, pool }: Call) {
    const languages = config.servers.map(languageOf);
    this.mirror = new Mirror(files.tree, (file) =>
      languages.some((language) => language.isConfiguration(file) || language.holdsAbsolutePaths(file)),
    );
    this.pool = pool;
    this.source = files.root;
  }

  /** Makes the copy equal to the disk with `overrides` laid over it. False if a new copy is needed for that. */
  show(overrides: Texts): Promise<boolean> {
    return this.mirror.show(overrides);
  }

  /** Runs the job on the server's twin. Paths, in the job and in its outcomes, are those of the workspace. */
  async diagnose(call: Call, server: Server, job: DiagnosticsJob, maker: ItemMaker): Promise<Outcomes> {
    const { mirror } = this;
    const inCopy = (files: string[] = []): string[] => files.map((file) => mirror.inCopy(file));
    const outcomes = await diagnose(
      call,
      this.twinOf(server),
      { ...job, files: inCopy(job.files), others: inCopy(job.others) },
      {
        diagnostic(file, diagnostic, serverName) {
          const item = maker.diagnostic(mirror.inSource(file), diagnostic, serverName);
          return { ...item, message: mirror.inSource(item.message ?? "") };
        },
      },
    );
    const inSource = ({ gaps }: Unavailable): Unavailable =>
      new Unavailable(gaps.map((gap) => ({ ...gap, detail: mirror.inSource(gap.detail ?? "") })));
    return new Map(
      [...outcomes].map(([file, outcome]) => [
        mirror.inSource(file),
        Array.isArray(outcome) ? outcome : inSource(outcome),
      ]),
    );
  }

  /** Runs `work` on the server's twin. Returns the files that were written meanwhile, by their paths in the workspace. */
  async filesWrittenBy(
    call: Call,
    server: Server,
    work: (client: ServerClient, inCopy: (text: string) => string) => Promise<void>,
  ): Promise<string[]> {
    const { mirror } = this;
    const twin = this.twinOf(server);
    const watched = (client: ServerClient): Promise<string[]> =>
      writtenDuring(mirror.files.tree, () => work(client, mirror.relocate));
    return (await twin.use(call, watched, "exclusive")).map((file) => mirror.inSource(file));
  }

  async close(): Promise<void> {
    await Promise.all([...this.twins.values()].map((twin) => this.pool.remove(twin)));
    await this.mirror.close();
  }

  /** The same server, at the same place in the copy. */
  private twinOf({ placement }: Server): Server {
    const { mirror, pool } = this;
    const known = this.twins.get(placement.key);
    if (known && pool.all.includes(known)) return known;
    const places = { source: this.source, root: mirror.root, holder: mirror.holder };
    const launch = placement.language.isolate(relocated(placement.launch, mirror.relocate), places);
    const moved = {
      ...placement,
      key: `${mirror.root} ${placement.key}`,
      root: mirror.makeFolder(placement.root),
      launch,
    };
    const project = projectOf(moved, mirror.files, (folder) => pool.hasRoot(placement, mirror.inSource(folder)));
    const twin = pool.add(moved, { files: mirror.files, project });
    this.twins.set(placement.key, twin);
    return twin;
  }
}

/** No path in a twin's arguments, environment or settings may lead back to today's source. Its programs stay where they are. */
function relocated(launch: ProjectLaunch, relocate: (text: string) => string): ProjectLaunch {
  const { args, env, settings, initializationOptions } = launch;
  const moved = JSON.parse(JSON.stringify({ args, env, settings, initializationOptions }), (key, value) =>
    typeof value === "string" && key !== "PATH" ? relocate(value) : value,
  );
  return { ...launch, ...moved };
}
