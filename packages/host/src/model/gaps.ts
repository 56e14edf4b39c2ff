import { describeGaps } from "./gap-text.js";
import type { Gap, Result } from "./types.js";

/** There is no answer at all. It becomes an `unavailable` result, or a gap in a larger one. */
export class Unavailable extends Error {
  override readonly name = "Unavailable";
  readonly gaps: Gap[];

  /** `lead` says what the gaps mean for the request. */
  constructor(gaps: Gap | Gap[], options: ErrorOptions & { lead?: string } = {}) {
    super(describeGaps([gaps].flat(), options.lead), options);
    this.gaps = [gaps].flat();
  }
}

/** For `catch`: keeps an `Unavailable` as a value, and throws anything else on. */
export function onlyUnavailable(error: unknown): Unavailable {
  if (error instanceof Unavailable) return error;
  throw error;
}

/** Collects what an answer lacks. Files that were left out for one cause share a gap. */
export class Gaps {
  private readonly byCause = new Map<string, { gap: Gap; paths: Set<string> }>();

  /** `display` spells an absolute path as results do. */
  constructor(private readonly display: (file: string) => string) {}

  add(cause: Gap | Gap[] | Unavailable, file?: string): void {
    for (const { paths = [], ...gap } of cause instanceof Unavailable ? cause.gaps : [cause].flat()) {
      const key = [gap.kind, gap.server, gap.detail, gap.remedy].join("\0");
      const entry = this.byCause.get(key) ?? { gap, paths: new Set<string>() };
      for (const path of file === undefined ? paths : [this.display(file)]) entry.paths.add(path);
      this.byCause.set(key, entry);
    }
  }

  get isEmpty(): boolean {
    return this.byCause.size === 0;
  }

  get list(): Gap[] {
    return [...this.byCause.values()].map(({ gap, paths }) => (paths.size > 0 ? { ...gap, paths: [...paths] } : gap));
  }
}

/** Derives a result's status. `hasAnswer` says whether any part of the question was answered. */
export function verdictOf(gaps: Gap[], hasAnswer = true, lead?: string): Pick<Result, "status" | "gaps" | "reason"> {
  if (gaps.length === 0) return { status: "complete" };
  return { status: hasAnswer ? "partial" : "unavailable", gaps, reason: describeGaps(gaps, lead) };
}

export function resultOf<T>(items: T[], gaps: Gap[] = [], hasAnswer = true): Result<T> {
  return { ...verdictOf(gaps, hasAnswer), items };
}

/** Whether the same question may get past the gap later, with no change to the settings. */
export function isPassing({ kind, server }: Gap): boolean {
  if (kind === "no_baseline") return server !== undefined;
  return ["server_failed", "timeout", "build_failed", "not_in_build", "unreadable", "files_changing"].includes(kind);
}
