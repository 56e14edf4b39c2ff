// For Node 20, which lacks module.enableCompileCache. docs/performance.md says what this saves.
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

const CHECKSUM_BYTES = 4;

/** Like `require`, with the code that V8 compiled kept in `folder`. */
export function requireWithCodeCache(filename: string, folder: string): unknown {
  // Node has crc32 from 20.15.
  if (!crc32) return require(filename);
  const cache = new CodeFile(folder, filename);
  const cachedData = cache.read();
  const source = `(function (module, require, __filename, __dirname) { ${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData });
  // By the end the code also holds the functions that were compiled on their first call.
  if (!cachedData || script.cachedDataRejected) process.once("exit", () => cache.write(script));
  const loaded = { exports: {} };
  script.runInThisContext()(loaded, require, filename, path.dirname(filename));
  return loaded.exports;
}

/** A checksum, then compiled code. V8 crashes on damaged code, and knows a changed source only by its length. */
class CodeFile {
  private readonly file: string;
  private readonly sourceStamp: number;

  constructor(folder: string, source: string) {
    const { ino, ctimeMs } = statSync(source);
    this.sourceStamp = crc32(`${ino} ${ctimeMs}`);
    this.file = path.join(folder, crc32([source, process.version, process.execArgv].join()).toString(16));
  }

  read(): Buffer | undefined {
    try {
      const content = readFileSync(this.file);
      const code = content.subarray(CHECKSUM_BYTES);
      return content.readUInt32BE() === crc32(code, this.sourceStamp) ? code : undefined;
    } catch {
      return undefined;
    }
  }

  write(script: Script): void {
    try {
      mkdirSync(path.dirname(this.file), { recursive: true, mode: 0o700 });
      const code = script.createCachedData();
      const checksum = Buffer.alloc(CHECKSUM_BYTES);
      checksum.writeUInt32BE(crc32(code, this.sourceStamp));
      writeFileSync(this.file, Buffer.concat([checksum, code]));
    } catch {
      // The next start is only slower.
    }
  }
}
