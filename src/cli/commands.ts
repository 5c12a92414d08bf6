import type { Command } from "./command.js";

function command(
  usage: string,
  summary: string,
  load: () => Promise<Command>,
): { usage: string; summary: string; load: typeof load } {
  return { usage, summary, load };
}

export const COMMANDS = [
  command("genres", "List the genres, with rules, sizes and options", () => import("./commands/genres.js")),
  command("merge <input..>", "Join shards or collections, without duplicates", () => import("./commands/merge.js")),
];
