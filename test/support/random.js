import { createHash } from "node:crypto";

/** Choices that are the same for the same seed. */
export function seeded(seed) {
  let count = 0;
  const below = (limit) => createHash("sha1").update(`${seed} ${count++}`).digest().readUInt32BE() % limit;
  return { below, pick: (choices) => choices[below(choices.length)] };
}
