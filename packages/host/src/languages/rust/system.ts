const SYSTEMS: Record<string, string> = { darwin: "macos", win32: "windows", sunos: "illumos" };
const VENDORS: Record<string, string> = { darwin: "apple", win32: "pc" };
const ARCHITECTURES: Record<string, string> = { x64: "x86_64", arm64: "aarch64", ia32: "x86", ppc64: "powerpc64" };
const FAMILY = process.platform === "win32" ? "windows" : "unix";

const VALUES = new Map([
  ["target_os", SYSTEMS[process.platform] ?? process.platform],
  ["target_family", FAMILY],
  ["target_vendor", VENDORS[process.platform] ?? "unknown"],
  ["target_arch", ARCHITECTURES[process.arch] ?? process.arch],
  ["target_pointer_width", ["ia32", "arm"].includes(process.arch) ? "32" : "64"],
]);

/** Whether rustc sets a `cfg` flag when it compiles for this system. Undefined for flags that the system does not decide. */
export function isSetBySystem(flag: string): boolean | undefined {
  if (flag === "unix" || flag === "windows") return flag === FAMILY;
  const [key = "", value] = flag.split("=");
  return VALUES.has(key) ? VALUES.get(key) === value : undefined;
}
