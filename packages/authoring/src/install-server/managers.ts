import path from "node:path";
import type { Manager } from "@lsphost/loader";

export interface Step {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

interface PackageManager {
  /** Any one of these will do. */
  programs: string[];
  /** It installs into a place of its own, and not into the folder that it is given. */
  isSystemWide?: boolean;
  steps(program: string, packages: string[], folder: string): Step[];
}

const step = (command: string, ...args: string[]): Step => ({ command, args });
const systemWide = (name: string, ...verb: string[]): PackageManager => ({
  programs: [name],
  isSystemWide: true,
  steps: (program, packages) => [step(program, ...verb, ...packages)],
});

export const MANAGERS: Record<Manager, PackageManager> = {
  npm: {
    programs: ["npm"],
    steps: (npm, packages, folder) => [
      step(npm, "install", "--prefix", folder, "--no-audit", "--no-fund", ...packages),
    ],
  },
  pip: {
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
    programs: ["go"],
    steps: (go, packages, folder) =>
      packages.map((name) => ({ ...step(go, "install", name), env: { GOBIN: path.join(folder, "bin") } })),
  },
  cargo: {
    programs: ["cargo"],
    steps: (cargo, packages, folder) => [step(cargo, "install", "--locked", "--root", folder, ...packages)],
  },
  dotnet: {
    programs: ["dotnet"],
    steps: (dotnet, packages, folder) =>
      packages.map((name) => step(dotnet, "tool", "install", "--tool-path", path.join(folder, "bin"), name)),
  },
  conda: {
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
    steps(apt, packages) {
      const args = ["install", "--yes", ...packages];
      return [process.getuid?.() === 0 ? step(apt, ...args) : step("sudo", apt, ...args)];
    },
  },
};
