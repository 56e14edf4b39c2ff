const words = (text: string): string[] => text.trim().split(/\s+/);

/** What `go tool dist list` prints, the commonest first: a file is checked for the first that it suits. */
export const PORTS: [system: string, architecture: string][] = words(`
  linux/amd64 darwin/arm64 windows/amd64 linux/arm64 darwin/amd64 freebsd/amd64 js/wasm wasip1/wasm netbsd/amd64
  openbsd/amd64 dragonfly/amd64 solaris/amd64 illumos/amd64 aix/ppc64 plan9/amd64 android/arm64 ios/arm64
  linux/386 linux/arm linux/loong64 linux/mips linux/mips64 linux/mips64le linux/mipsle linux/ppc64 linux/ppc64le
  linux/riscv64 linux/s390x windows/386 windows/arm64 freebsd/386 freebsd/arm freebsd/arm64 freebsd/riscv64
  netbsd/386 netbsd/arm netbsd/arm64 openbsd/386 openbsd/arm openbsd/arm64 openbsd/ppc64 openbsd/riscv64
  plan9/386 plan9/arm android/386 android/amd64 android/arm ios/amd64`).map(
  (port) => port.split("/") as [string, string],
);

/** Go reserves more names than it has ports for. */
export const SYSTEMS: string[] = [...PORTS.map(([system]) => system), ...words("hurd nacl zos")];
export const ARCHITECTURES: string[] = [
  ...PORTS.map(([, architecture]) => architecture),
  ...words("amd64p32 armbe arm64be mips64p32 mips64p32le ppc riscv s390 sparc sparc64"),
];

const NOT_UNIX = words("windows js wasip1 plan9");
const ALSO: Record<string, string> = { android: "linux", illumos: "solaris", ios: "darwin" };

/** The tags that a system sets. */
export function tagsOfSystem(system: string): string[] {
  return [system, ALSO[system] ?? [], NOT_UNIX.includes(system) ? [] : "unix"].flat();
}
