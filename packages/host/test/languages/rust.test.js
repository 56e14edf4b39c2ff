import { expect, test } from "vitest";
import { affectedBy, languageFor } from "../support.js";

test("a change reaches its workspace, and the crates that depend on it by path", async () => {
  const files = {
    "lib/Cargo.toml": "",
    "lib/src/lib.rs": "pub fn size() {}\n",
    "app/Cargo.toml": '[dependencies]\nlib = { path = "../lib" }\n',
    "app/src/main.rs": "",
    "apart/Cargo.toml": "",
    "apart/src/main.rs": "",
  };
  expect(await affectedBy(files, "lib/src/lib.rs", "size", "width")).toEqual(["all", "app/src/main.rs"]);
});

test.each([
  ["impl Shape for Square", "Square"],
  ["impl<T> Stack<T>", "Stack<T>"],
  ["implode", undefined],
])("the entry %s of an outline extends %s", (entry, type) => {
  expect(languageFor(".rs").extendedType(entry)).toBe(type);
});
