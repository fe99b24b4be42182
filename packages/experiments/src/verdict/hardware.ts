/** Settings that say what the hourly rate pays for. */
const HARDWARE =
  /^(gpus?|gpu_(type|name|model|count)|num_gpus|accelerator|hardware|instance(_type)?|[tpd]p(_size)?|(tensor|pipeline|data)_parallel(_size)?)$/;

/** The declared hardware, as text that is equal only for the same. */
export function hardwareOf(config: Readonly<Record<string, string>>): string {
  return Object.entries(config)
    .map(([name, value]) => [name.toLowerCase().replaceAll("-", "_"), value.trim().toLowerCase()] as const)
    .filter(([name]) => HARDWARE.test(name))
    .map((pair) => pair.join("="))
    .sort()
    .join();
}
