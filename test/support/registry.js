import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "./marketplace.js";
import { REPOSITORY } from "./sandbox.js";

const { Header } = createRequire(path.join(REPOSITORY, "packages/marketplace/package.json"))("tar");

/** A package's tarball. `extra` holds raw entries, such as `{ path, type, linkpath }`, which no real tool would pack. */
export function tarball(files, extra = []) {
  const entries = Object.entries(files).map(([file, content]) => ({
    path: `package/${file}`,
    content: typeof content === "string" ? content : JSON.stringify(content),
  }));
  const blocks = [...entries, ...extra].flatMap(({ content = "", ...fields }) => {
    const body = Buffer.from(content);
    const header = Buffer.alloc(512);
    new Header({ type: "File", mode: 0o644, size: body.length, ...fields }).encode(header);
    return [header, body, Buffer.alloc((512 - (body.length % 512)) % 512)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

/**
 * Starts an npm registry with the package "toy-lsp", and makes it the only one that the sandbox knows. `tarballs` maps
 * each version to its bytes; `served`, to other bytes that are sent in their place.
 */
export async function startRegistry(box, tarballs, served = {}) {
  const address = await serve(({ url }, response) => {
    const version = /^\/files\/(.+)\.tgz$/.exec(url)?.[1];
    if (version) return response.end(served[version] ?? tarballs[version]);
    if (url !== "/toy-lsp") return response.writeHead(404).end("{}");
    const versions = Object.entries(tarballs).map(([version, bytes]) => {
      const integrity = `sha512-${createHash("sha512").update(bytes).digest("base64")}`;
      return [version, { name: "toy-lsp", version, dist: { integrity, tarball: `${address}/files/${version}.tgz` } }];
    });
    const tags = { latest: versions.at(-1)[0] };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ name: "toy-lsp", "dist-tags": tags, versions: Object.fromEntries(versions) }));
  });
  box.env.npm_config_registry = address;
  return address;
}
