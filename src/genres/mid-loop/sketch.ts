import type { Random } from "../../grid/random.js";
import { siteBetween } from "../shared/heavy/circle-sites.js";
import { RIGHT, DOWN } from "../shared/heavy/compass.js";
import { ACROSS, LoopTrack, UPRIGHT } from "../shared/heavy/loop-track.js";

/** Going straight is worth more than turning, as a circle on a long stretch says more than one on a single step. */
const [STRAIGHT, TURN] = [3, 1];

/** A loop that fills its board with a mix of long and short stretches. */
export class MidLoopSketch extends LoopTrack {
  wind(random: Random): this {
    this.grow([90, 30, 0], random);
    this.anneal(this.faces.cells, 25 * this.faces.cells.length, 1, random);
    return this;
  }

  turnsAt(point: number): boolean {
    const exits = this.exits[point];
    return exits !== 0 && exits !== ACROSS && exits !== UPRIGHT;
  }

  /** The site in the middle of each straight stretch. */
  middles(): number[] {
    const { points, exits } = this;
    const sites: number[] = [];
    for (const start of points.cells) {
      if (!this.turnsAt(start)) continue;
      for (const [way, step] of [
        [RIGHT, 1],
        [DOWN, points.width],
      ]) {
        let end = start;
        while (exits[end] & (1 << way)) end += step;
        if (end !== start) sites.push(siteBetween(points, start, end));
      }
    }
    return sites;
  }

  override worthAround(face: number): number {
    const top = this.cornerOf(face);
    const bottom = top + this.points.width;
    return this.worthAt(top) + this.worthAt(top + 1) + this.worthAt(bottom) + this.worthAt(bottom + 1);
  }

  private worthAt(point: number): number {
    return this.exits[point] === 0 ? 0 : this.turnsAt(point) ? TURN : STRAIGHT;
  }
}
