// Reads what write.ts makes. Any shape that it does not draw may stand for another rule, and is refused.
import { Type, type Static } from "@sinclair/typebox";
import { pointNamed } from "../../board/marks.js";
import type { Point } from "../../board/types.js";
import { regionsFrom, type SudokuBoard, type SudokuRule } from "../../codecs/sudoku-board.js";
import type { PadStyle } from "../../genre/formats.js";
import type { Fog, Puzzle } from "../../genre/genre.js";
import { gridSchema, pointsSchema } from "../../genre/schema.js";
import { gridOf } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { SEAL, unsealed } from "../seal.js";
import { cageOf, checker, padStyles, puzzleOf, refuseOtherKeys, sideOf, spreadingFog, unpacked } from "./board.js";
import { shownIn } from "./write.js";

const { Array: List, Optional } = Type;
const text = Type.Union([Type.String(), Type.Integer()]);
const place = Type.Unsafe<Point>(List(Type.Number(), { minItems: 2, maxItems: 2 }));
const names = Type.String({ pattern: "^(r\\d{1,2}c\\d{1,2})+$" });
const metadata = Type.Object({
  rules: Optional(Type.Union([Type.String(), List(Type.String())])),
  antiking: Optional(Type.Unknown()),
  antiknight: Optional(Type.Unknown()),
  norowcol: Optional(Type.Unknown()),
});
const schema = Type.Object({
  cells: gridSchema(Type.Object({ value: Optional(text) })),
  metadata: Optional(metadata),
  regions: Optional(List(pointsSchema)),
  cages: Optional(
    List(Type.Object({ cells: Optional(pointsSchema), value: Optional(text), unique: Optional(Type.Boolean()) })),
  ),
  lines: Optional(List(Type.Object({ wayPoints: Optional(List(place)) }))),
  overlays: Optional(List(Type.Object({ center: place }))),
  foglight: Optional(pointsSchema),
  triggereffect: Optional(
    List(Type.Object({ trigger: Type.Object({ cell: names }), effect: Type.Object({ cells: names }) })),
  ),
});
const checked = checker("SudokuPad", schema, ["id", "cellSize", "settings"]);

export function readSudokupad(data: string): Puzzle {
  const json = unpacked("SudokuPad", data);
  if (SEAL in json) return unsealed("SudokuPad", json[SEAL], shownIn(json));
  const link = checked(json);
  const { metadata: { rules = [], antiking, antiknight, norowcol } = {}, cages = [], lines = [], overlays = [] } = link;
  refuseOtherKeys({ norowcol }, []);
  if (cages.some(({ unique }) => unique === false))
    throw new FormatFault("the link has a cage in which digits may repeat");
  // Older links keep their title and rules in cages without cells.
  const notes = cages.flatMap(({ cells = [], value }) =>
    cells.length === 0 && /^rules:/.test(`${value}`) ? `${value}` : [],
  );
  const words = [rules, notes].flat().join("\n");
  const [{ shapes }] = padStyles(words);
  const side = sideOf(link.cells);
  const cells = link.cells.map((row) =>
    row.map(({ value = "" }) =>
      value === "" ? null : typeof value === "number" ? value : Number(value) || parseInt(value, 36),
    ),
  );
  const constraints = [
    ...(antiknight ? [{ type: "anti-knight" }] : []),
    ...(antiking ? [{ type: "anti-king" }] : []),
    ...cages.flatMap(({ cells = [], value }) => (cells.length === 0 ? [] : cageOf(cells, value))),
    ...overlays.flatMap((shape) => ruleOf("shapes", shape, [shape.center], shapes)),
    ...lines.flatMap((line) => ruleOf("lines", line, line.wayPoints ?? [], shapes)),
  ];
  const fog = fogOf(link, cells);
  return puzzleOf({ cells, ...regionsOf(side, link.regions ?? []), constraints, ...(fog && { fog }) }, words);
}

function regionsOf(side: number, areas: readonly Point[][]): Pick<SudokuBoard, "regions"> {
  const owners = new Map(areas.flatMap((area, index) => area.map(([row, col]) => [`${row} ${col}`, index])));
  const labels = gridOf({ width: side, height: side }, (cell) =>
    owners.get(`${Math.floor(cell / side)} ${cell % side}`),
  );
  if (areas.flat().length !== side * side || labels.flat().includes(undefined))
    throw new FormatFault("the link's regions do not hold each cell once, so it is a variant that cannot be read");
  return regionsFrom(labels);
}

/** What a shape stands for, by its look. The ends of a line may be drawn back from the centres, but stay in their cells. */
function ruleOf(name: string, shape: object, points: Point[], looks: PadStyle["shapes"] = []): SudokuRule[] {
  const [type] =
    looks.find(([, look]) => Object.entries(look).every(([key, value]) => Reflect.get(shape, key) === value)) ?? [];
  if (type === undefined)
    throw new FormatFault(`the link has ${name} on its board, for a variant rule that cannot be read`);
  return type === null ? [] : [{ type, cells: points.map((point) => point.map(Math.floor) as Point) }];
}

function fogOf({ foglight, triggereffect }: Static<typeof schema>, cells: SudokuBoard["cells"]): Fog | undefined {
  if (foglight === undefined) return undefined;
  if (triggereffect === undefined) return spreadingFog(cells, foglight);
  const pointsIn = (text: string): Point[] => text.split(/(?=r)/).map((name) => pointNamed(name)!);
  return {
    lit: foglight,
    reveals: triggereffect.map(({ trigger, effect }) => {
      const [at, other] = pointsIn(trigger.cell);
      if (other !== undefined)
        throw new FormatFault("the link has fog that waits for several cells, which cannot be read");
      return { at, cells: pointsIn(effect.cells) };
    }),
  };
}
