/** The text of an answer: one form for each kind of mark that the genre needs. */
import type { MarkKind } from "../board/marks.js";
import type { Puzzle } from "../genre/genre.js";
import { markKindsOf, symbolOf } from "../genre/marks.js";
import { genreOf } from "../genres/index.js";
import { countsRegions, domainOf } from "../genres/marks.js";
import type { BoardText } from "./board-text.js";
import type { Form } from "./forms/form.js";
import { cellsForm, digitsForm, fenceForm } from "./forms/grids.js";
import { bridgesForm, rectanglesForm } from "./forms/lists.js";
import { loopForm, pathForm } from "./forms/loop.js";
import { placementForm } from "./forms/placement.js";

export function formsOf(puzzle: Puzzle, boardText: BoardText): Form[] {
  const genre = genreOf(puzzle.genre);
  const { placements = [] } = genre;
  const formFor = (kind: MarkKind): Form | [] => {
    switch (kind) {
      case "digit":
        return digitsForm(boardText, domainOf(puzzle));
      case "shaded":
        return cellsForm(boardText);
      case "line":
        return (genre.drawsPath ? pathForm : loopForm)(boardText);
      case "fence":
        return fenceForm(boardText);
      case "bridge":
        return bridgesForm(boardText);
      case "border":
        // Where regions are numbered, the numbers say it all.
        return countsRegions(genre) ? [] : rectanglesForm(boardText);
      default: {
        const symbol = symbolOf(genre, kind);
        return symbol ? cellsForm(boardText, symbol) : [];
      }
    }
  };
  return [
    ...placements.map((placement) => placementForm(boardText, placement)),
    ...markKindsOf(genre, puzzle).flatMap(formFor),
  ];
}

/** Each form's text, in the forms' order. */
export function partsOf(puzzle: Puzzle, forms: readonly Form[], solution: unknown): string[] {
  const marks = genreOf(puzzle.genre).toMarks(puzzle, solution);
  return forms.map((form) => form.write(marks));
}

export function answerText(forms: readonly Form[], parts: readonly string[]): string {
  return forms.length === 1 ? parts[0] : forms.map((form, index) => titled(form, parts[index])).join("\n");
}

export function titled({ title }: Form, text: string): string {
  return `${title}:${text.includes("\n") ? "\n" : " "}${text}`;
}
