/** What the Node and the browser library both export as it is. */
export type {
  Check,
  Explanation,
  Hint,
  Part as StepPart,
  Rating,
  SolveResult,
  SolverName,
  SolverOptions,
  Status,
  Step,
  Verdict,
  VerifyOptions,
} from "../analyse/types.js";
export type { Difficulty, Level, Puzzle, PuzzleRecord } from "../genre/genre.js";
export { InputError, PuzzlemillError, SolverAbortError, TimeoutError, UnmetError } from "../util/errors.js";
export type { Mark, MarkKind } from "../board/marks.js";
export type { Place, Point, Size, Symmetry } from "../board/types.js";
export { genres, type GenreInfo, type OptionInfo } from "./genres.js";
export type { TimeOptions } from "../analyse/options.js";
export type { CluesOf, GenreId, GenreRecord, OptionsOf, PuzzleRequest, RecordOf, SolutionOf } from "./types.js";
export type { CompleteOptions, Completion } from "../generate/complete/complete.js";
export { pictureChanges, type PictureChange } from "../generate/picture-changes.js";
export type { Style } from "../genre/capabilities.js";
export { datasetEntry, grade, publicId } from "./datasets.js";
export type { DatasetEntry } from "../dataset/entry.js";
export type { Grade } from "../dataset/grade.js";
export { words } from "./language.js";
export type { LanguageOptions } from "../language/table.js";
export type { WordTable } from "../language/words.js";
export type { LinkFormat } from "../formats/links.js";
export type { ParseOptions } from "../formats/unreadable.js";
export type { InputPuzzle } from "../formats/validate.js";
export { formatPuzzles, parsePuzzles, toLink } from "./formats.js";
// Node has its own, which takes the place of this one.
export { loadPlugin } from "./plugins.js";
export type { AnswerOptions, FileFormat, LinkOptions, SvgOptions } from "./formats.js";
