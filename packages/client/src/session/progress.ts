import type { ProgressToken } from "vscode-languageserver-protocol";

export interface ProgressValue {
  kind?: "begin" | "report" | "end";
  title?: string;
  message?: string;
  percentage?: number;
}

/** How long a token that was created, but has not begun, counts as work. */
const GRACE_MS = 1000;

/** The work that a server says it is doing. */
export class Progress {
  private readonly active = new Map<ProgressToken, ProgressValue & { expires?: number }>();
  /** Called with each token whose work begins. */
  onBegin: (token: string) => void = () => {};

  create(token: ProgressToken): void {
    if (!this.active.has(token)) this.active.set(token, { expires: Date.now() + GRACE_MS });
  }

  update(token: ProgressToken, value: ProgressValue): void {
    if (value.kind === "end") {
      this.active.delete(token);
    } else if (value.kind === "begin") {
      this.active.set(token, value);
      this.onBegin(String(token));
    } else if (value.kind === "report" && this.active.has(token)) {
      this.active.set(token, { title: this.active.get(token)?.title, ...value });
    }
  }

  isBusy(tokenPrefix = ""): boolean {
    for (const [token, { expires }] of this.active) {
      if (expires !== undefined && expires < Date.now()) this.active.delete(token);
      else if (String(token).startsWith(tokenPrefix)) return true;
    }
    return false;
  }

  /** The latest work, in the server's words. */
  describe(): string | undefined {
    const latest = [...this.active.values()].findLast(({ title }) => title);
    const percentage = latest?.percentage ? `${Math.round(latest.percentage)}%` : undefined;
    return latest && [latest.title, latest.message, percentage].filter(Boolean).join(" ");
  }
}
