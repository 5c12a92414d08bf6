import { valueOf } from "../../analyse/outcome.js";
import { Replies } from "../../dataset/replies.js";
import { datasetTasks, grade, type Answered } from "../../dataset/tasks.js";
import type { InputItem } from "../../formats/items.js";
import { idsIn, PUBLIC_ID } from "../../formats/public-id.js";
import { InputError } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { eachPuzzle } from "../each-puzzle.js";
import { flag, INPUT, poolOf, QUIET, readOptionsOf, solving, text, timeoutOf } from "../options.js";
import { counted, note, print } from "../output.js";

export const options = declareOptions((yargs) =>
  yargs
    .positional("input", INPUT)
    .options({
      answers: {
        ...text('JSON Lines or a list of {"id", "answer"}, or - for standard input'),
        demandOption: true,
      },
      "hide-ids": flag("Know the puzzles only by their public ids, in messages too"),
      ...solving(),
      quiet: QUIET,
    })
    .example("$0 export puzzles.json --to dataset --out questions.jsonl", "")
    .example("$0 grade questions.jsonl --answers replies.jsonl", "")
    .epilogue("The input is a data set, or its puzzles. Wrong and missing answers leave the exit status at 0."),
);

export async function run(args: ArgumentsOf<typeof options>): Promise<void> {
  if (args.answers === "-" && args.input.includes("-")) {
    throw new InputError("Standard input cannot hold both the puzzles and the answers. Name a file for one of them.");
  }
  const settings = { timeout: timeoutOf(args) };
  const pool = poolOf(args);
  const replies = new Replies();
  const counts = { puzzles: 0, answers: 0, correct: 0, unanswered: 0 };
  try {
    await replies.read(args.answers, readOptionsOf(args));
    const named = replies.ids();
    const isPublic = args["hide-ids"] ?? (named.length === 0 || named.some((id) => PUBLIC_ID.test(id)));
    await eachPuzzle(
      args,
      datasetTasks.grade(settings),
      async (outcome, name, item) => {
        const { failure } = outcome;
        // Only measuring a wrong answer takes any solving, so a thread that gave up says nothing about the verdicts.
        const gaveUp = failure && failure.kind !== "input" && failure.kind !== "bug";
        const grades = gaveUp ? await grade(item) : valueOf(outcome, name);
        counts.puzzles++;
        for (const [index, { id, reply }] of item.replies.entries()) {
          counts[reply === null ? "unanswered" : "answers"]++;
          counts.correct += Number(grades[index].correct);
          await print(JSON.stringify({ id, ...grades[index] }));
        }
      },
      pool,
      (item) => withReplies(item, replies, isPublic),
    );
  } finally {
    replies.close();
  }

  for (const [ids, what] of [
    [replies.blank, 'without an "answer"'],
    [replies.unused(), "for no puzzle of the input"],
  ] as const) {
    if (ids.length > 0)
      note(`The answers have ${counted(ids.length, "line")} ${what}, such as ${quoted(ids[0], 200)}.`);
  }
  const unanswered = counts.unanswered > 0 ? `, ${counted(counts.unanswered, "without", "without")} an answer` : "";
  const correct = counted(counts.correct, "correct", "correct");
  const answers =
    counts.answers + counts.unanswered > counts.puzzles ? ` with ${counted(counts.answers, "answer")}` : "";
  if (!args.quiet) note(`${counted(counts.puzzles, "puzzle")}${answers}: ${correct}${unanswered}.`);
}

/** A reply keeps the id that it has. A puzzle without any gets a line under the same kind of id as the others. */
function withReplies(item: InputItem, replies: Replies, isPublic: boolean): Answered {
  const ids = [...new Set(idsIn(item.value))];
  const given = ids.flatMap((id) => replies.get(id).map((reply) => ({ id, reply })));
  return { ...item, replies: given.length > 0 ? given : [{ id: ids.at(isPublic ? -1 : 0) ?? null, reply: null }] };
}
