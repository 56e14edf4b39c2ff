import path from "node:path";
import type { InstallRecipe } from "../generated/lsp.js";

/** The schema lists them, and the compiler holds the table below to that list. */
export type Manager = Exclude<keyof Exclude<InstallRecipe, string>, "hint" | "url">;

export interface Step {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

interface PackageManager {
  /** What a person would type, before the packages. */
  byHand: string;
  /** Any one of these will do. */
  programs: string[];
  /** It installs into a place of its own, and not into the folder that it is given. */
  isSystemWide?: boolean;
  steps(program: string, packages: string[], folder: string): Step[];
}

const step = (command: string, ...args: string[]): Step => ({ command, args });
const systemWide = (name: string, ...verb: string[]): PackageManager => ({
  byHand: [name, ...verb].join(" "),
  programs: [name],
  isSystemWide: true,
  steps: (program, packages) => [step(program, ...verb, ...packages)],
});

export const MANAGERS: Record<Manager, PackageManager> = {
  npm: {
    byHand: "npm install -g",
    programs: ["npm"],
    steps: (npm, packages, folder) => [
      step(npm, "install", "--prefix", folder, "--no-audit", "--no-fund", ...packages),
    ],
  },
  pip: {
    byHand: "pip install",
    programs: ["python3", "python"],
    steps: (python, packages, folder) => [
      step(python, "-m", "venv", folder),
      step(
        path.join(folder, process.platform === "win32" ? "Scripts" : "bin", "python"),
        "-m",
        "pip",
        "install",
        ...packages,
      ),
    ],
  },
  go: {
    byHand: "go install",
    programs: ["go"],
    steps: (go, packages, folder) =>
      packages.map((name) => ({ ...step(go, "install", name), env: { GOBIN: path.join(folder, "bin") } })),
  },
  cargo: {
    byHand: "cargo install",
    programs: ["cargo"],
    steps: (cargo, packages, folder) => [step(cargo, "install", "--locked", "--root", folder, ...packages)],
  },
  dotnet: {
    byHand: "dotnet tool install -g",
    programs: ["dotnet"],
    steps: (dotnet, packages, folder) =>
      packages.map((name) => step(dotnet, "tool", "install", "--tool-path", path.join(folder, "bin"), name)),
  },
  conda: {
    byHand: "conda install -c conda-forge",
    programs: ["micromamba", "mamba", "conda"],
    steps: (conda, packages, folder) => [
      step(
        conda,
        "create",
        "--yes",
        "--prefix",
        folder,
        "--override-channels",
        "--channel",
        "conda-forge",
        ...packages,
      ),
    ],
  },
  rustup: systemWide("rustup", "component", "add"),
  // A Ruby server has to live among the gems of the project's own Ruby.
  gem: systemWide("gem", "install"),
  brew: systemWide("brew", "install"),
  apt: {
    ...systemWide("apt-get"),
    byHand: "apt install",
    steps(apt, packages) {
      const args = ["install", "--yes", ...packages];
      return [process.getuid?.() === 0 ? step(apt, ...args) : step("sudo", apt, ...args)];
    },
  },
};
