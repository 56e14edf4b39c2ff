import { URI } from "vscode-uri";

export function toUri(file: string): string {
  return URI.file(file).toString();
}

/** The path behind a URI, however the server spelled it. A URI of another scheme stays as it is. */
export function toPath(uri: string, platform: string = process.platform): string {
  const { scheme, authority, path } = URI.parse(uri);
  if (scheme !== "file") return uri;
  if (platform !== "win32") return path;
  const withDrive = path.replace(/^\/([a-z]):/i, (_, drive: string) => `${drive.toUpperCase()}:`);
  return (authority ? `//${authority}${path}` : withDrive).replaceAll("/", "\\");
}
