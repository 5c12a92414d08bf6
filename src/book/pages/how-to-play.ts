// The rules of each kind of puzzle in a book, with a worked example; and the hints, which are read in the same way.
import type { Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import type { Words } from "../../language/words.js";
import { drawPuzzle } from "../../render/drawing.js";
import { boardFrom, fitBy, legibleCell, place } from "./board.js";
import { writeRows, type CaptionRow } from "./caption.js";
import { pagesFor, stripOf, writeCards, type Card } from "./cards.js";
import { allPuzzles, type BookPuzzle, type Manuscript, type WorkedExample } from "./manuscript.js";
import type { Pages } from "./pages.js";
import { typeset } from "./punctuation.js";
import { notesOn, ownRules, rulesOf, unsharedRules, writeRuleList, type Rule } from "./rules.js";
import { isDot, stepBoard, type ShownStep } from "./step-picture.js";
import { genresOf, promiseOf, whichPuzzles } from "./summary.js";
import { openPart } from "./titles.js";

/** Of a comfortable cell, the largest first. */
const CELL_SHARES = [1.4, 1.3, 1.2, 1.1, 1, 0.92, 0.85, 0.78];
const [HINT_SHARE, LEAST_HINT_SHARE] = [0.85, 0.7];

/** What the page with the rules of one of a book's `examples` is marked with. */
export function rulesName(book: Manuscript, example: WorkedExample): string {
  return `rules ${book.examples.indexOf(example)}`;
}

/** The puzzles that an example stands for: in all its chapters, or in some. */
export function puzzlesOf(book: Manuscript, { genre, chapters }: WorkedExample, within = chapters): BookPuzzle[] {
  return within.flatMap((index) => book.chapters[index].puzzles).filter((puzzle) => puzzle.genre === genre);
}

/** Gives the rules to print under a puzzle: those that others of its kind lack. */
export function ruleRows({ words, styles }: Pages, book: Manuscript): (puzzle: BookPuzzle) => CaptionRow[] {
  const unshared = new Map<BookPuzzle, string[]>();
  for (const example of book.examples) {
    const puzzles = puzzlesOf(book, example);
    const rules = unsharedRules(puzzles);
    for (const puzzle of puzzles) unshared.set(puzzle, rules);
  }
  return (puzzle) =>
    ownRules(puzzle, unshared.get(puzzle) ?? [], words).map((text) => ({
      left: [[text, styles.small]],
      isWhole: true,
    }));
}

/** The genre's name, and where that is not enough, the chapter that has this kind of it first. */
export function kindName(book: Manuscript, example: WorkedExample): string {
  const nameOf = (kind: WorkedExample): string => genresOf(puzzlesOf(book, kind), book.words);
  const [name, { title }] = [nameOf(example), book.chapters[example.chapters[0]]];
  const isShared = book.examples.some(
    (other) => other !== example && other.genre === example.genre && nameOf(other) === name,
  );
  if (!isShared) return name;
  return `${name} (${title === name ? book.words.say("book.chapter", { n: example.chapters[0] + 1 }) : title})`;
}

/** All the rules in a part of their own, one after another. What holds for them all is said once, at its head. */
export function writeHowToPlay(pages: Pages, book: Manuscript): void {
  openPart(pages, pages.say("book.howToPlay"), "how to play", { drop: 0 });
  const puzzles = allPuzzles(book);
  const notes = [promiseOf(puzzles, pages.words), ...keyTo(book.examples.flatMap(stepsOf), pages.words)];
  pages.paragraph(notes.join(" "), { ...pages.styles.small, role: "italic" });
  writeKinds(pages, book, book.examples, (example) => ({ heading: kindName(book, example), isBrief: true }));
}

function stepsOf({ puzzle, steps }: WorkedExample): [Puzzle, ShownStep][] {
  return puzzle ? steps.map((step) => [puzzle, step]) : [];
}

interface KindOptions {
  heading: string;
  /** The rules are worded for this chapter's puzzles, rather than for all of their kind. */
  chapter?: number;
  /** More follows on the same page, so it takes little room. */
  isPacked?: boolean;
  /** In a paragraph of smaller type, and without the key to its pictures and the promise of one solution. */
  isBrief?: boolean;
}

function writeRules(
  pages: Pages,
  book: Manuscript,
  example: WorkedExample,
  { heading, chapter, isBrief }: KindOptions,
): BookPuzzle[] {
  const { styles } = pages;
  const puzzles = puzzlesOf(book, example, chapter === undefined ? undefined : [chapter]);
  pages.need(styles.heading.leading + 4 * styles.body.leading);
  pages.mark(rulesName(book, example));
  pages.bookmark(heading, true);
  pages.rule((pages.y = pages.write(heading, styles.heading, pages.y) + 1));
  pages.y += styles.body.leading / 2;
  const rules = rulesOf(puzzles, pages.words, example.puzzle);
  const style = isBrief ? styles.small : styles.body;
  if (isBrief && !rules.some(({ sample }) => sample)) pages.paragraph(rules.map(({ text }) => text).join(" "), style);
  else writeRuleList(pages, rules, pages.whole, style);
  return puzzles;
}

/** The rules of one kind of puzzle, and its example in the largest pictures that take the fewest pages. */
function writeKind(pages: Pages, book: Manuscript, example: WorkedExample, options: KindOptions): void {
  const { body, small, label, plainCell } = pages.styles;
  const { words } = pages;
  const { puzzle, steps } = example;
  const puzzles = writeRules(pages, book, example, options);
  const promise = options.isBrief ? "" : promiseOf(puzzlesOf(book, example), words);
  if (!puzzle) return pages.paragraph(promise, body);
  const notes = [...notesOn(puzzle, puzzles, words), ...(options.isBrief ? [] : keyTo(stepsOf(example), words))];

  const card = (heading: string, step: ShownStep): Card => ({
    name: `the example of ${genreOf(puzzle.genre).name}`,
    heading: { left: [[heading, { ...label, role: "strong" }]] },
    board: stepBoard(puzzle, step, words),
    text: typeset(step.text, words),
  });
  const solution = genreOf(puzzle.genre).toMarks(puzzle, puzzle.solution);
  const cards = [
    ...steps.map((step, index) => {
      const [usual, later] = index === 0 ? (["first", "midway"] as const) : (["next", "later"] as const);
      const isAfterGap = steps.slice(0, index + 1).some(({ isLater }) => isLater);
      const heading = step.isLater ? later : isAfterGap ? "then" : usual;
      return card(pages.say(`book.step.${heading}`, { n: index + 1 }), step);
    }),
    card(pages.say("book.solution"), { text: promise, before: solution, marks: [], highlight: [] }),
  ];
  const labels = [
    ...steps.map((_, index) => pages.say("book.step.next", { n: index + 1 })),
    pages.say("book.solution"),
  ];
  const strip = stripOf(
    pages,
    cards.map((each, index) => {
      const later = pages.say(index === 0 ? "book.step.midway" : "book.step.later");
      return steps[index]?.isLater ? { ...each, text: `${pages.say("sentence", { text: later })} ${each.text}` } : each;
    }),
    labels,
    plainCell,
  );
  const [note, italic] = [notes.join(" "), { ...small, role: "italic" } as const];
  if (strip && options.isBrief)
    pages.need(strip.height + (note ? pages.heightOf(note, italic) + small.leading / 2 : 0));
  if (note) pages.paragraph(note, italic);
  const sizes = CELL_SHARES.map((share) => ({ cell: share * plainCell, columns: 2, isPacked: options.isPacked }));
  const counts = sizes.map((each) => pagesFor(pages, cards, each));
  const fewest = Math.min(...counts);
  if (strip && strip.height <= pages.height - pages.y && (options.isPacked || fewest > 1)) strip.write();
  else writeCards(pages, cards, sizes[counts.indexOf(fewest)]);
}

/** Several kinds one after another, each on a new page unless it fits on this one. Of a brief one, the rules must. */
export function writeKinds(
  pages: Pages,
  book: Manuscript,
  examples: readonly WorkedExample[],
  optionsOf: (example: WorkedExample) => KindOptions,
): void {
  examples.forEach((example, index) => {
    const options = { isPacked: examples.length > 1, ...optionsOf(example) };
    if (index > 0) {
      pages.y += pages.styles.body.leading;
      const trial = pages.trial();
      (options.isBrief ? writeRules : writeKind)(trial, book, example, options);
      if (trial.list.length > 1) pages.add();
    }
    writeKind(pages, book, example, options);
  });
}

/** What the pictures of some steps have that their words may not explain. */
function keyTo(shown: readonly (readonly [Puzzle, ShownStep])[], words: Words): string[] {
  const steps = shown.map(([, step]) => step);
  const empty = shown.flatMap(([puzzle, { before, marks }]) =>
    [...before, ...marks]
      .filter(({ value }) => !value)
      .map((mark) => [`${puzzle.genre} ${mark.kind}`, { puzzle, mark }] as const),
  );
  const kinds = [...new Map(empty).values()];
  const dots = kinds.filter(({ puzzle, mark }) => isDot(puzzle, mark)).map(({ mark }) => mark.kind);
  const isLine = (kind: string): boolean => ["line", "fence", "bridge"].includes(kind);
  const key = {
    hatching: steps.some(({ highlight }) => highlight.length > 0),
    unshaded: dots.length > 0 && dots.every((kind) => kind === "shaded"),
    dot: dots.some((kind) => kind !== "shaded"),
    cross: kinds.some(({ mark }) => isLine(mark.kind)),
    lines: steps.some(({ namesLines }) => namesLines),
    boxes: steps.some(({ namesBoxes }) => namesBoxes),
  };
  return (Object.keys(key) as (keyof typeof key)[])
    .filter((each) => key[each])
    .map((each) => words.say(`book.key.${each}`));
}

/** Each kind's rules beside its solved example, one under another. */
export function writeRulesInBrief(pages: Pages, book: Manuscript): void {
  const { body, small, heading, label, plainCell } = pages.styles;
  const { words } = pages;
  const all = allPuzzles(book);
  const cards: Card[] = [];
  const flush = (): void => writeCards(pages, cards.splice(0), { cell: plainCell, columns: 1 });
  pages.bookmark(pages.say("book.rules"));
  for (const example of book.examples) {
    const [{ puzzle }, puzzles] = [example, puzzlesOf(book, example)];
    const own = new Set(puzzles);
    const row: CaptionRow = {
      left: [[kindName(book, example), heading], ...(puzzle ? [[pages.say("book.rules.solved"), label] as const] : [])],
      right: [
        whichPuzzles(
          all.flatMap((each, index) => (own.has(each) ? index + 1 : [])),
          words,
        ),
        label,
      ],
    };
    const rules = [
      ...rulesOf(puzzles, words, puzzle),
      ...(puzzle ? notesOn(puzzle, puzzles, words) : []).map((text): Rule => ({ text })),
    ];
    const name = `the example of ${genreOf(example.genre).name}`;
    const board = puzzle && boardFrom(puzzle, (view) => drawPuzzle(puzzle, puzzle.solution, view), words);
    if (board && !rules.some(({ sample }) => sample)) {
      cards.push({ name, heading: row, board, text: rules.map(({ text }) => text).join("\n"), indent: 7 * plainCell });
      continue;
    }
    // A card has only plain text.
    flush();
    const picture = board && fitBy(board, () => Math.max(plainCell, legibleCell(board, pages)));
    pages.need(heading.leading + (picture?.height ?? 4 * body.leading) + body.leading);
    const top = (pages.y = writeRows(pages, [row], pages.y, pages.whole) + body.leading / 3);
    const [x, page] = [picture ? Math.max(7 * plainCell, picture.width + body.leading) : 0, pages.list.length];
    if (picture) place(pages, picture, 0, top, name);
    writeRuleList(pages, rules, { x, width: pages.width - x }, small);
    pages.y = Math.max(pages.y, picture && pages.list.length === page ? top + picture.height : 0) + body.leading;
  }
  flush();
}

export function writeHints(pages: Pages, puzzles: readonly BookPuzzle[]): void {
  const { small, number, fine, plainCell } = pages.styles;
  const { words } = pages;
  openPart(pages, pages.say("book.hints"), "hints", { drop: 0 });
  const key = keyTo(
    puzzles.flatMap((puzzle) => (puzzle.hint ? [[puzzle, puzzle.hint] as const] : [])),
    words,
  );
  pages.paragraph([pages.say("book.hints.about"), ...key].join(" "), { ...small, role: "italic" }, pages.measure);
  const cards = puzzles.flatMap(({ hint, ...puzzle }, index): Card[] => {
    if (!hint) return [];
    const back = pages.say("book.see.puzzle", { page: pages.pageOf(`puzzle ${index + 1}`) });
    const heading: Card["heading"] = { left: [[String(index + 1), number]], right: [back, fine] };
    return [
      { name: `hint ${index + 1}`, heading, board: stepBoard(puzzle, hint, words), text: typeset(hint.text, words) },
    ];
  });
  writeCards(pages, cards, { cell: HINT_SHARE * plainCell, stacked: LEAST_HINT_SHARE * plainCell });
}
