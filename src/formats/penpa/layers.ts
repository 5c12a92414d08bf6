import { boardOf } from "../../board/board.js";
import { headOf, isCentre, type Margins } from "../../board/figures.js";
import { cellsOf, type Region } from "../../board/region.js";
import type { Place, Point, Size } from "../../board/types.js";
import type { PenpaLook } from "../../genre/formats.js";
import { cageOutline, type Nook } from "../../render/cage-outline.js";

/** Penpa's numbers for how things look. */
export const INK = { black: 1, white: 4, onPaper: 5 } as const;
const [DOTTED_CAGE, SOLID_CAGE] = [10, 7];
const FRONT_LAYER = 2;

type PenpaList = NonNullable<PenpaLook["list"]>;

interface PenpaDrawing extends Record<PenpaList | "polygon" | "killercages", number[][]> {
  surface: Record<number, number>;
  number: Record<number, [text: string, ink: number, style: string]>;
  numberS: Record<number, [text: string, ink: number]>;
  symbol: Record<string, [fill: number, shape: string, layer: number]>;
  line: Record<string, number>;
  lineE: Record<string, number>;
  wall: object;
  cage: Record<string, number>;
  deletelineE: object;
}

/** Penpa fails on a missing key, so the ones we never fill are here too. */
export function emptyDrawing(): PenpaDrawing {
  // prettier-ignore
  return {
    surface: {}, number: {}, numberS: {}, symbol: {}, line: {}, lineE: {}, wall: {}, cage: {}, deletelineE: {},
    thermo: [], arrows: [], direction: [], squareframe: [], polygon: [], killercages: [], nobulbthermo: [],
  };
}

/** A board in Penpa's terms: its numbered points, and the clues drawn on them. */
export class PenpaLayers {
  readonly drawing = emptyDrawing();
  /** For the lists that have any, the colour of each line in place of Penpa's own. */
  readonly colours: Partial<Record<PenpaList, (string | null)[]>> = {};

  /** With the margins. A solid's layers stand side by side, a column apart. */
  readonly size: Size;
  private readonly pitch: number;

  constructor(
    private readonly board: Size,
    private readonly margins: Margins,
  ) {
    this.pitch = margins.left + board.width + margins.right + 1;
    this.size = { width: this.pitch * (board.depth ?? 1) - 1, height: margins.top + board.height + margins.bottom };
  }

  /** Penpa keeps two spare cells on each side, and numbers centres, corners and the two kinds of edge in turn. */
  id([rowOnBoard, colInLayer, layer = 0]: Place): number {
    const [row, col] = [rowOnBoard + this.margins.top, colInLayer + this.margins.left + layer * this.pitch];
    const across = this.size.width + 4;
    const [halfRow, halfCol] = [!Number.isInteger(row), !Number.isInteger(col)];
    const kind = halfRow ? (halfCol ? 1 : 2) : halfCol ? 3 : 0;
    return kind * across * (this.size.height + 4) + (Math.floor(row) + 2) * across + Math.floor(col) + 2;
  }

  /** After those four kinds of point come the insides of the cells' corners, four to a cell. */
  private cornerId(cell: Place, lower: number, right: number): number {
    return 4 * ((this.size.width + 4) * (this.size.height + 4) + this.id(cell)) + 2 * lower + right;
  }

  segment(from: Place, to: Place): string {
    const ends = [this.id(from), this.id(to)];
    return `${Math.min(...ends)},${Math.max(...ends)}`;
  }

  /** The segment between the two cell centres on either side of a place. */
  step([row, col, layer = 0]: Place): string {
    return this.segment([Math.floor(row), Math.floor(col), layer], [Math.ceil(row), Math.ceil(col), layer]);
  }

  /** The segment along the side of a cell, whose middle this place is. */
  side([row, col, layer = 0]: Place): string {
    const [rows, cols] = Number.isInteger(row) ? [0.5, 0] : [0, 0.5];
    return this.segment([row - rows, col - cols, layer], [row + rows, col + cols, layer]);
  }

  /** A point holds up to two different shapes. */
  symbol(at: Place, [fill, shape]: readonly [number, string]): void {
    const { symbol } = this.drawing;
    const id = this.id(at);
    symbol[id in symbol && String(symbol[id].slice(0, 2)) !== String([fill, shape]) ? `${id}E` : id] = [
      fill,
      shape,
      FRONT_LAYER,
    ];
  }

  /** A point holds one text, so two on an edge or a corner stand side by side in it. */
  text(at: Place, [text, ink, style]: readonly [string, number, string]): void {
    const before = isCentre(at) ? undefined : this.drawing.number[this.id(at)];
    this.drawing.number[this.id(at)] = [before ? `${before[0]} ${text}` : text, ink, style];
  }

  cornerText(at: Place, [down, right]: Point, text: string, ink: number): void {
    const id = this.cornerId(at, Number(down > 0), Number(right > 0));
    this.drawing.numberS[id] = [(this.drawing.numberS[id]?.[0] ?? "") + text, ink];
  }

  /** A line that Penpa draws whole. */
  whole(list: PenpaList, points: readonly Place[], colour?: string): void {
    const index = this.drawing[list].push(points.map((at) => this.id(at))) - 1;
    if (colour) (this.colours[list] ??= [])[index] = colour;
  }

  /** The space moves it off the outline. */
  label(cells: readonly Point[], text: string): void {
    this.cornerText(headOf(cells), [-1, -1], ` ${text}`, INK.black);
  }

  /** A solid one never covers a dotted one. */
  cage(cells: readonly Point[], isDotted = true): void {
    const id = ({ cell, lower, right }: Nook): number => this.cornerId(cell, lower, right);
    const { killercages, cage } = this.drawing;
    if (isDotted) killercages.push(cells.map((cell) => this.id(cell)));
    for (const key of cageOutline(cells).map((piece) => piece.map(id).join()))
      cage[key] = isDotted ? DOTTED_CAGE : (cage[key] ?? SOLID_CAGE);
  }

  /** Penpa keeps the lines between centres apart from those between corners. */
  path(points: readonly Place[], stroke: number): void {
    const lines = this.drawing[isCentre(points[0]) ? "line" : "lineE"];
    for (let step = 1; step < points.length; step++) lines[this.segment(points[step - 1], points[step])] = stroke;
  }

  /** The sides between regions that do not overlap, and between them and the rest of the board. */
  outline(regions: readonly Region[], stroke: number): void {
    const board = boardOf(this.board);
    const owners = new Map(regions.flatMap((region, index) => cellsOf(board, region).map((cell) => [cell, index])));
    board.edges.forEach(([from, to], edge) => {
      if (owners.get(from) !== owners.get(to)) this.drawing.lineE[this.side(board.edgePlace(edge))] = stroke;
    });
  }
}
