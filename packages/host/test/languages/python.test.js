import { expect, test } from "vitest";
import { affectedBy } from "../support.js";

const FILES = {
  "shop/lib.py": "class A:\n    def size(self) -> int:\n        return len('a')\n\ndef guess():\n    return 2\n",
  "shop/relay.py": "from . import lib\n",
  "far.py": "import shop.relay\n",
  "apart.py": "import os\n",
};
const IMPORTERS = ["far.py", "shop/relay.py"];

test.each([
  ["the body of a function with a return type", "len('a')", "len('b')", []],
  ["a comment", "def guess", "# Why.\ndef guess", []],
  ["a body that sets an attribute", "return len", "self.cache = 1\n        return len", IMPORTERS],
  ["an inferred type", "return 2", "return '2'", IMPORTERS],
  ["a signature", "size(self)", "size(self, by)", IMPORTERS],
])("%s", async (_name, from, to, expected) => {
  expect(await affectedBy(FILES, "shop/lib.py", from, to)).toEqual(expected);
});
