export async function running(host) {
  return (await host.status())
    .filter(({ pid }) => pid)
    .map(({ name, root }) => `${name} ${root}`)
    .sort();
}
