import { USUAL_TEST_SHARE } from "../../collections/dataset-files.js";
import { TEXT_FORMATS } from "../../formats/framing.js";
import { LINK_FORMATS } from "../../formats/links.js";
import { flagName } from "../../generate/options.js";
import { oneOf } from "../../util/arguments.js";
import { InputError } from "../../util/errors.js";
import { listed } from "../../util/text.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { checkPdfName, exportPdf } from "../export/pdf.js";
import {
  exportCollection,
  exportDataset,
  exportLinks,
  exportPictures,
  exportPzprv3,
  exportText,
} from "../export/targets.js";
import { LANGUAGE, languageOf } from "../language.js";
import { flag, FORCE_IN_FOLDER, FORMAT, HIDE_IDS, INPUT, QUIET, solving, text, timeoutOf, TRUST } from "../options.js";

export const TARGETS = [...LINK_FORMATS, "json", ...TEXT_FORMATS, "svg", "png", "pdf", "dataset"] as const;
type Target = (typeof TARGETS)[number];

/** These hold the owner's own data. All other targets are for the public. */
const WITH_REAL_IDS: readonly Target[] = ["json", "csv", "text"];

const FOR_READERS: readonly Target[] = [...LINK_FORMATS, "svg", "png", "pdf"];

const PAPERS = ["a4", "letter"];
const PER_PAGE = ["1", "2", "4", "6"];
const LONGEST_CREDIT = 200;

export const options = declareOptions((yargs) =>
  yargs
    .positional("input", INPUT)
    .options({
      to: { ...text(listed(TARGETS)), demandOption: true },
      out: text("A folder for svg, png and pzprv3, otherwise a file", "standard output, except for those and pdf"),
      title: text("The title of a booklet, a link, or an SVG", "the genre"),
      author: text("The name under the title"),
      ...LANGUAGE,
      theme: text("For pdf: a theme's JSON file, whose logo is printed"),
      paper: text(`For pdf: ${listed(PAPERS)}`, "a4"),
      "per-page": text(`For pdf: ${listed(PER_PAGE)} puzzles to a page`, "4"),
      solution: flag("For svg and png: also draw each solution"),
      colour: flag("For svg and png: lines and regions in their colours, rather than grey"),
      steps: { ...flag("For dataset: --no-steps leaves the solving steps out"), defaultDescription: "on" },
      pictures: text("For dataset: a folder for a picture of each puzzle, which a second prompt goes with"),
      "test-out": text("For dataset: a file for test rows, which share no puzzle and no solution with the others"),
      "test-share": text("For dataset: the share of the rows that goes there", String(USUAL_TEST_SHARE)),
      format: FORMAT,
      force: FORCE_IN_FOLDER,
      "hide-ids": { ...HIDE_IDS, defaultDescription: `on, except for ${listed(WITH_REAL_IDS)}` },
      trust: TRUST,
      ...solving(),
      quiet: QUIET,
    })
    .example("$0 export puzzles.json --to penpa", "")
    .example("$0 export puzzles.json --to png --solution --out pictures", "")
    .example('$0 export puzzles.json --to pdf --title "Sunday" --out sunday.pdf', "")
    .epilogue(
      "An output that holds an answer or a level works it out. A puzzle that is not unique is named; the exit status is then 1.",
    ),
);

/** Options that would be without effect elsewhere, which is more likely a slip than meant. */
const ONLY_FOR: Record<string, readonly Target[]> = {
  paper: ["pdf"],
  perPage: ["pdf"],
  theme: ["pdf"],
  solution: ["svg", "png"],
  colour: ["svg", "png"],
  steps: ["dataset"],
  pictures: ["dataset"],
  testOut: ["dataset"],
  testShare: ["dataset"],
  format: ["json"],
  language: FOR_READERS,
  words: FOR_READERS,
};

export async function run(args: ArgumentsOf<typeof options>): Promise<void> {
  const to = oneOf("target", args.to.toLowerCase().replace(/[.+-]/g, ""), TARGETS);
  for (const [name, targets] of Object.entries(ONLY_FOR)) {
    if ((args as Record<string, unknown>)[name] === undefined || targets.includes(to)) continue;
    throw new InputError(`--${flagName(name)} is for --to ${listed(targets)}, not ${to}.`);
  }
  const isFolder = to === "svg" || to === "png" || to === "pzprv3";
  if (args.out === "" || (args.out === undefined && (isFolder || to === "pdf"))) {
    throw new InputError(`--to ${to} needs --out, with the name of a ${isFolder ? "folder" : "file"}.`);
  }
  const credits = { title: checkCredit("title", args.title), author: checkCredit("author", args.author) };
  const language = await languageOf(args);
  const settings = {
    ...credits,
    ...language.options,
    trust: args.trust ?? false,
    timeout: timeoutOf(args),
  };
  const exporting = { ...args, isPublic: !WITH_REAL_IDS.includes(to), out: args.out ?? "-", settings };
  switch (to) {
    case "json":
      return exportCollection(exporting, args.format);
    case "dataset":
      return exportDataset(exporting, {
        steps: args.steps,
        pictures: args.pictures,
        testOut: args["test-out"],
        testShare: args["test-share"],
      });
    case "text":
    case "csv":
    case "tatham":
      return exportText(exporting, to);
    case "pzprv3":
      return exportPzprv3(exporting);
    case "svg":
    case "png":
      return exportPictures(exporting, to, { solution: args.solution, colour: args.colour });
    case "pdf": {
      const trim = oneOf("paper", args.paper?.toLowerCase() ?? "a4", PAPERS);
      const perPage = Number(oneOf("number of puzzles to a page", args["per-page"] ?? "4", PER_PAGE));
      checkPdfName(exporting.out);
      const { bookletOutline } = await import("../../book/make-book.js");
      const { readThemeFile } = await import("../../node/theme.js");
      const theme = args.theme === undefined ? undefined : await readThemeFile(args.theme);
      return exportPdf(await bookletOutline(args.input, { ...credits, trim, perPage, language, theme }), exporting);
    }
    default:
      return exportLinks(exporting, to);
  }
}

function checkCredit(name: string, value: string | undefined): string | undefined {
  if (value === undefined || value.length <= LONGEST_CREDIT) return value?.trim() || undefined;
  throw new InputError(`The ${name} has ${value.length} characters; the limit is ${LONGEST_CREDIT}.`);
}
