// CMake's presets: https://cmake.org/cmake/help/latest/manual/cmake-presets.7.html

import path from "node:path";
import { readOrEmpty } from "../../files/disk.js";

interface WrittenPreset {
  name: string;
  hidden?: boolean;
  inherits?: string | string[];
  binaryDir?: string;
}

export interface Preset {
  name: string;
  buildFolder: string | undefined;
}

/** The configure presets of the project in `source`, the user's own first. */
export function presetsOf(source: string): Preset[] {
  const seen = new Set<string>();
  const written = ["CMakeUserPresets.json", "CMakePresets.json"].flatMap((name) => read(path.join(source, name), seen));
  return written
    .filter(({ hidden }) => !hidden)
    .map((preset) => {
      const macros: Record<string, string> = {
        sourceDir: source,
        sourceParentDir: path.dirname(source),
        sourceDirName: path.basename(source),
        presetName: preset.name,
      };
      const folder = binaryDirOf(preset, written)?.replace(/\$\{(\w+)\}/g, (macro, name) => macros[name] ?? macro);
      return { name: preset.name, buildFolder: folder && path.resolve(source, folder) };
    });
}

/** A file that is missing or faulty has none. CMake says what is wrong with it, if it is run. */
function read(file: string, seen: Set<string>): WrittenPreset[] {
  if (seen.has(file)) return [];
  seen.add(file);
  try {
    const { configurePresets = [], include = [] } = JSON.parse(readOrEmpty(file));
    const included = include.flatMap((other: string) => read(path.resolve(path.dirname(file), other), seen));
    return [...configurePresets, ...included];
  } catch {
    return [];
  }
}

function binaryDirOf(preset: WrittenPreset, all: WrittenPreset[]): string | undefined {
  const others = all.filter((other) => other !== preset);
  const parents = [preset.inherits ?? []].flat().flatMap((name) => others.filter((other) => other.name === name));
  return preset.binaryDir ?? parents.map((parent) => binaryDirOf(parent, others)).find(Boolean);
}
