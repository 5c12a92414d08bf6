import { times } from "../../src/util/arrays.js";
import { median } from "../lib/statistics.js";
import { heading, PUZZLEMILL, row, timed } from "./run.js";

export function startupSection(): void {
  const commands = {
    "node, doing nothing": [process.execPath, "-e", ""],
    "puzzlemill --help": [...PUZZLEMILL, "--help"],
    "one 5x5 slitherlink": [...PUZZLEMILL, "generate", "slitherlink", "--size", "5", "--seed", "bench", "--out", "-"],
  };
  heading("Command", "Median ms of 11");
  for (const [name, command] of Object.entries(commands))
    row(name, median(times(11, () => timed(command).milliseconds)));
}

export function verifySection(): void {
  heading("1,000 puzzles", "Seconds to make", "To verify", "With the built-in engine");
  for (const request of ["sudoku --difficulty easy", "slitherlink --size 10 --difficulty hard"]) {
    const run = (words: string, input?: string): ReturnType<typeof timed> =>
      timed([...PUZZLEMILL, ...words.split(" "), "--workers", "1"], { input });
    const made = run(`generate ${request} --count 1000 --seed bench --format jsonl --out -`);
    const verified = ["verify -", "verify - --solver builtin"].map((words) => run(words, made.output));
    row(request, ...[made, ...verified].map(({ milliseconds }) => milliseconds / 1000));
  }
}

const OVERFULL_ROOM = {
  genre: "heyawake",
  size: { width: 10, height: 10 },
  clues: { rooms: [{ row: 0, col: 0, height: 10, width: 10, count: 34 }] },
};

/** Requests that are known to be slow. */
export function tailsSection(): void {
  heading("Request", "Seconds");
  const time = (name: string, words: string, status: number, input?: string): void =>
    row(name, timed([...PUZZLEMILL, ...words.split(" "), "--workers", "1"], { status, input }).milliseconds / 1000);
  const generate = (request: string, note = "", status = 0): void =>
    time(`\`${request}\`${note}`, `generate ${request} --out -`, status);
  generate("nuri-uzu --size 5 --difficulty expert --seed s", ", which gives up", 1);
  generate("slitherlink --size 30 --difficulty expert --seed s");
  generate("amalgam --count 20 --seed s");
  time("`solve` of a 10x10 heyawake room with one cell more than fits", "solve -", 0, JSON.stringify(OVERFULL_ROOM));
}
