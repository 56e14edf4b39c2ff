import { soakFaults } from "./faults.js";
import { soakWorkTrees } from "./work-trees.js";

const SOAKS = { faults: soakFaults, "work-trees": soakWorkTrees };

export async function soak(options) {
  const chosen = Object.keys(SOAKS).filter((name) => options.only?.includes(name) ?? true);
  for (const name of chosen.length > 0 ? chosen : Object.keys(SOAKS)) await SOAKS[name](options);
  return true;
}
