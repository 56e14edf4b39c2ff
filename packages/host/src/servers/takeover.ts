import path from "node:path";
import { foldersUpTo } from "@lsphost/base";
import type { Claim, ServerSpec } from "@lsphost/loader";
import { exists, readOrEmpty } from "../files/disk.js";
import { filesEndingIn } from "../files/suffixes.js";
import type { FileTree } from "../files/tree.js";
import { remembered } from "../model/collections.js";

/** The packages of a workspace in which one server takes over, worked out as they are asked about. */
interface Territory {
  holders: Set<string>;
  byFolder: Map<string, boolean>;
}

const territories = new WeakMap<readonly string[], Map<ServerSpec, Territory>>();

/** Applies `takesOver`: such a server's claim counts only where it takes over, and there before other bundled ones. */
export function withTakeovers(tree: FileTree, file: string, claims: Claim[]): Claim[] {
  const isConditional = ({ spec }: Claim): boolean => !!spec.takesOver && !file.endsWith(spec.takesOver.beside);
  if (!claims.some(isConditional)) return claims;
  const taking = claims.filter((claim) => isConditional(claim) && takesOverIn(tree, claim.spec, path.dirname(file)));
  const plain = claims.filter((claim) => !isConditional(claim));
  if (taking.length === 0) return plain;
  const isChosen = ({ spec }: Claim): boolean => spec.origin !== "bundled";
  const [ahead, behind] = [
    [...taking, ...plain].filter(isChosen),
    [...taking, ...plain].filter((one) => !isChosen(one)),
  ];
  return [...ahead, ...behind];
}

function takesOverIn(tree: FileTree, spec: ServerSpec, folder: string): boolean {
  const { beside = "", npmPackage = "" } = spec.takesOver ?? {};
  const witnesses = filesEndingIn(tree, beside);
  if (witnesses.length === 0) return false;
  const bySpec = remembered(territories, witnesses, () => new Map<ServerSpec, Territory>());
  const { holders, byFolder } = remembered(bySpec, spec, () => ({
    holders: new Set([...new Set(witnesses.map((file) => path.dirname(file)))].map((one) => packageOf(tree, one))),
    byFolder: new Map(),
  }));
  return remembered(byFolder, folder, () => {
    const home = packageOf(tree, folder);
    const isInUse = holders.has(home) || readOrEmpty(path.join(home, "package.json")).includes(`"${npmPackage}":`);
    const above = foldersUpTo(path.parse(home).root, home);
    return isInUse && above.some((one) => exists(path.join(one, "node_modules", npmPackage)));
  });
}

function packageOf(tree: FileTree, folder: string): string {
  return foldersUpTo(tree.root, folder).find((one) => tree.kindOf(path.join(one, "package.json"))) ?? tree.root;
}
