// Reads our links and others'. Any shape that write.ts does not draw may stand for another rule, and is refused.
import { Type, type Static } from "@sinclair/typebox";
import { cellName, pointNamed } from "../../board/marks.js";
import type { Point } from "../../board/types.js";
import { regionsFrom, type SudokuBoard, type SudokuRule } from "../../codecs/sudoku-board.js";
import type { PadStyle } from "../../genre/formats.js";
import type { Fog, Puzzle } from "../../genre/genre.js";
import { gridSchema, pointsSchema } from "../../genre/schema.js";
import { gridOf } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import { SEAL, unsealed } from "../seal.js";
import {
  cageOf,
  checker,
  givenOf,
  harmless,
  NOTES,
  notesIn,
  padStyles,
  readingsOf,
  sideOf,
  spreadingFog,
  unpacked,
  unread,
} from "./board.js";
import { withClaims } from "./claims.js";
import { shownIn } from "./write.js";

const { Array: List, Literal, Object: Keys, Optional, Union } = Type;
const text = Union([Type.String(), Type.Integer()]);
const place = Type.Unsafe<Point>(List(Type.Number(), { minItems: 2, maxItems: 2 }));
const CELLS = /^([Rr]\d{1,2}[Cc]\d{1,2}[, ]{0,2})*$/;
const names = Type.String({ pattern: CELLS.source, minLength: 1 });
/** The rules that are not drawn. A link may name each in three places: `metadata`, `global` and a cage without cells. */
const SWITCHES = { antiknight: "anti-knight", antiking: "anti-king" };
const metadata = Keys({
  ...harmless(...NOTES),
  rules: Optional(Union([Type.String(), List(Type.String())])),
  solution: Optional(Type.String()),
  antiking: Optional(Type.Boolean()),
  antiknight: Optional(Type.Boolean()),
});
const cage = Keys({
  ...harmless("fontC", "outlineC", "borderColor", "textColor"),
  value: Optional(text),
  sum: Optional(text),
  cells: Optional(pointsSchema),
  unique: Optional(Type.Boolean()),
  style: Optional(Type.String()),
});
const schema = Keys({
  ...harmless("id", "cellSize"),
  settings: Optional(Keys({ ...harmless("conflictchecker", "nogrid") })),
  cells: gridSchema(Keys({ value: Optional(text), ...harmless("given") })),
  metadata: Optional(metadata),
  global: Optional(List(Type.String())),
  regions: Optional(List(pointsSchema)),
  cages: Optional(List(cage)),
  lines: Optional(List(Keys({ wayPoints: List(place), ...harmless("color", "thickness") }))),
  overlays: Optional(
    List(Keys({ center: place, ...harmless("width", "height", "rounded", "borderColor", "thickness") })),
  ),
  underlays: Optional(List(Type.Unknown())),
  foglight: Optional(pointsSchema),
  triggereffect: Optional(
    List(
      Keys({
        trigger: Keys({ type: Literal("cellvalue"), cell: names }),
        effect: Keys({ type: Literal("foglight"), cells: names }),
      }),
    ),
  ),
});
type Link = Static<typeof schema>;
const checked = checker("SudokuPad", schema);

export function readSudokupad(data: string): Puzzle {
  const json = unpacked("SudokuPad", data);
  if (SEAL in json) {
    const { solution } = Object(json.metadata);
    return withClaims([unsealed("SudokuPad", json[SEAL], shownIn(json))], [solution && String(solution)]);
  }
  const link = checked(json);
  const { metadata = {}, global = [], cages = [], lines = [], overlays = [] } = link;
  refuseOthers(link);
  const said = (name: string): string[] => [Reflect.get(metadata, name) ?? [], notesIn(cages, name)].flat().map(String);
  const words = said("rules").join("\n");
  const [{ shapes }] = padStyles(words);
  const cells = link.cells.map((row) => row.map(({ value = "" }) => (value === "" ? null : givenOf(value))));
  const boxes = regionsOf(sideOf(cells), link.regions ?? []);
  const constraints = [
    ...Object.entries(SWITCHES).flatMap(([name, type]) =>
      global.includes(name) || said(name).includes("true") ? { type } : [],
    ),
    ...cages.flatMap((cage) => (cage.cells?.length ? cageRule(cage, link.regions!) : [])),
    ...overlays.flatMap(({ center, ...look }) => ruleOf("shapes", look, [center], shapes)),
    ...lines.flatMap(({ wayPoints, ...look }) => ruleOf("lines", look, wayPoints, shapes)),
  ];
  const lamps = said("foglight");
  const lit = lamps.length > 0 ? [...(link.foglight ?? []), ...lamps.flatMap(pointsIn)] : link.foglight;
  const fog = fogOf(lit, link.triggereffect, cells);
  const readings = readingsOf({ cells, ...boxes, constraints, ...(fog && { fog }) }, words);
  return withClaims(readings, said("solution"), words);
}

/** What the schema cannot refuse, since it depends on a value. */
function refuseOthers({ global = [], cages = [], underlays = [] }: Link): void {
  // The converter from Penpa+ centres every board by a transparent underlay.
  if (underlays.some((each) => Object(each).class !== "board-position")) throw unread('"underlays"');
  const word = global.find((name) => !Object.hasOwn(SWITCHES, name));
  if (word !== undefined) throw unread(`${quoted(word)} in "global"`);
  const isRead = (note: Static<typeof cage>): boolean =>
    notesIn([note], ...NOTES).length > 0 ||
    notesIn([note], ...Object.keys(SWITCHES)).some((text) => /^(true|false)$/.test(text)) ||
    notesIn([note], "foglight").some((text) => CELLS.test(text));
  const other = cages.find((each) => !each.cells?.length && each.value && !isRead(each));
  if (other) throw unread(`a cage without cells that says ${quoted(other.value)}`);
}

/** Only `unique` keeps digits from repeating, unless a house does. */
function cageRule({ cells = [], value = "", sum, unique, style }: Static<typeof cage>, regions: Point[][]): SudokuRule {
  const cage = `a cage at ${cellName(cells[0])}`;
  const rule = cageOf(cells, value, sum);
  const boxes = new Map(regions.flatMap((region, box) => region.map((at) => [String(at), box])));
  const houses = cells.map((at) => [...at, boxes.get(String(at))]);
  if (!unique && !houses[0].some((own, kind) => houses.every((each) => each[kind] === own)))
    throw unread(`${cage} without "unique", in which digits may repeat`);
  if (style === undefined || style === "killer") return rule;
  if (style === "extraregion" && unique && rule.value === undefined) return { ...rule, type: "extra-region" };
  throw unread(`${cage} whose "style" is ${quoted(style)}`);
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
  const spelt = (look: object): string =>
    String(
      Object.entries(look)
        .filter(([, value]) => value)
        .sort(),
    );
  const [type] = looks.find(([, look]) => spelt(look) === spelt(shape)) ?? [];
  const centres = points.length === 1 ? points : points.slice(1, -1);
  if (type === undefined || centres.flat().some((value) => value % 1 !== 0.5)) throw unread(`${name} on its board`);
  return type === null ? [] : [{ type, cells: points.map((point) => point.map(Math.floor) as Point) }];
}

function pointsIn(text: string): Point[] {
  return (text.match(/r\d+c\d+/gi) ?? []).map((name) => pointNamed(name)!);
}

function fogOf(lit: Point[] | undefined, effects: Link["triggereffect"], cells: SudokuBoard["cells"]): Fog | undefined {
  if (lit === undefined && effects?.length) throw unread('"triggereffect" without "foglight"');
  if (lit === undefined || effects === undefined) return lit && spreadingFog(cells, lit);
  const reveals = effects.map(({ trigger, effect }) => {
    const [at, other] = pointsIn(trigger.cell);
    if (other !== undefined) throw unread("fog that waits for several cells");
    return { at, cells: pointsIn(effect.cells) };
  });
  return { lit, reveals };
}
