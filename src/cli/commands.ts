import type { Command } from "./command.js";

function command(
  usage: string,
  summary: string,
  load: () => Promise<Command>,
): { usage: string; summary: string; load: typeof load } {
  return { usage, summary, load };
}

const answers = (name: "solve" | "rate" | "explain" | "complete") => async (): Promise<Command> =>
  (await import("./commands/answers.js"))[name];

export const COMMANDS = [
  command("genres", "List the genres, with rules, sizes and options", () => import("./commands/genres.js")),
  command("generate <genre>", "Make a collection of puzzles", () => import("./commands/generate.js")),
  command("reproduce <id>", "Make one puzzle again from its id", () => import("./commands/reproduce.js")),
  command("verify <input..>", "Check schema, stored solution and uniqueness", () => import("./commands/verify.js")),
  command("solve <input..>", "Solve puzzles and tell whether they are unique", answers("solve")),
  command("rate <input..>", "Give each puzzle's level and score", answers("rate")),
  command("explain <input..>", "Print the solving path, step by step", answers("explain")),
  command("complete <input..>", "Finish half-made puzzles, or find clues that clash", answers("complete")),
  command("show <input..>", "Draw puzzles in the terminal", () => import("./commands/show.js")),
  command("stats <input..>", "Count puzzles, and chart scores and clue density", () => import("./commands/stats.js")),
  command(
    "export <input..>",
    "Write links, pictures, a PDF booklet or a data set",
    () => import("./commands/export.js"),
  ),
  command("grade <input..>", "Judge the answers to a data set", () => import("./commands/grade.js")),
  command("book <file>", "Write a print-ready book or a worksheet", () => import("./commands/book.js")),
  command("site [input..]", "Write a static, playable web site", () => import("./commands/site.js")),
  command("words", "Print every word that readers see, to change or translate", () => import("./commands/words.js")),
  command("reveal <id> <input..>", "Give the real id behind a public one", () => import("./commands/reveal.js")),
  command("serve", "Serve endless play, a daily site and an HTTP API", () => import("./commands/serve.js")),
  command("batch <plan>", "Make all the collections of a plan", () => import("./commands/batch.js")),
  command("merge <input..>", "Join shards or collections, without duplicates", () => import("./commands/merge.js")),
  command("new-genre <name>", "Write a genre of your own, ready to edit", () => import("./commands/new-genre.js")),
  command(
    "test-genre <file>",
    "Check a genre of your own, and try each level",
    () => import("./commands/test-genre.js"),
  ),
  command("worker", "Make puzzles for runs that use --redis", () => import("./commands/worker.js")),
];
