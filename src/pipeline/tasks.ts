/**
 * What a `Runner` can do, each loaded on first use. A task is a function of one item and the run's settings. Both, and
 * its result, are plain data.
 */
export const TASKS = {
  identify: async () => (await import("./tasks/stored.js")).identify,
  repack: async () => (await import("./tasks/stored.js")).repack,
};
