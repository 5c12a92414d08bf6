// The easy and medium levels without a model, since most drafts are too hard or too easy.
import { ints } from "../../solver/memory.js";
import { remembered } from "../../util/arrays.js";
import type { Kept } from "./network.js";
import type { Spans } from "./spans.js";
import { Survey, type Findings } from "./survey.js";

/**
 * The least and the most bridges of each span. The model's easy rules come to this: a span takes what its island's other
 * spans cannot, and no more than they leave. One object serves for all drafts on the same islands.
 */
class Bounds implements Findings {
  private readonly least: Int32Array;
  private readonly most: Int32Array;
  private readonly survey: Survey;
  /** By island: how far its spans' `least` are below its number, and their `most` above. */
  private readonly lacks: Int32Array;
  private readonly spare: Int32Array;
  /** Islands that may have something to say. */
  private readonly due: number[] = [];

  constructor(private readonly spans: Spans) {
    this.least = ints(spans.ends.length);
    this.most = ints(spans.ends.length);
    this.lacks = ints(spans.board.cells.length);
    this.spare = ints(spans.board.cells.length);
    this.survey = new Survey(spans);
  }

  /** The answer variables that easy or medium leaves open. The `numbers`, by cell, must have a solution. */
  undecided(numbers: readonly number[], isMedium: boolean): number[] {
    const { least, most, survey, due } = this;
    this.start(numbers);
    while (due.length > 0) {
      while (due.length > 0) this.share(due.pop() as number);
      if (!isMedium) break;
      survey.least.set(least);
      survey.most.set(most);
      survey.recount(numbers);
      survey.onlyWayOut(this);
      survey.closedGroup(this);
      survey.reachOut(this);
    }
    const open: number[] = [];
    for (let span = 0; span < most.length; span++)
      for (let bridge = least[span]; bridge < most[span]; bridge++) open.push(2 * span + bridge);
    return open;
  }

  atLeast(span: number, count: number): void {
    const gain = count - this.least[span];
    if (gain <= 0) return;
    this.least[span] = count;
    this.lessen(this.lacks, span, gain);
    const crossing = this.spans.crossing[span];
    for (let at = 0; at < crossing.length; at++) this.atMost(crossing[at], 0);
  }

  atMost(span: number, count: number): void {
    const loss = this.most[span] - count;
    if (loss <= 0) return;
    this.most[span] = count;
    this.lessen(this.spare, span, loss);
  }

  cutOff(): void {
    throw new Error("A hashi draft contradicts its solution.");
  }

  private start(numbers: readonly number[]): void {
    const { islands, ends, at } = this.spans;
    this.least.fill(0);
    this.most.fill(2);
    for (let index = 0; index < islands.length; index++) {
      const island = islands[index];
      this.lacks[island] = numbers[island];
      this.spare[island] = 2 * at[island].length - numbers[island];
      this.due.push(island);
    }
    for (let span = 0; span < ends.length && islands.length > 2; span++)
      if (numbers[ends[span][0]] === numbers[ends[span][1]]) this.atMost(span, numbers[ends[span][0]] - 1);
  }

  private lessen(margins: Int32Array, span: number, by: number): void {
    const ends = this.spans.ends[span];
    margins[ends[0]] -= by;
    margins[ends[1]] -= by;
    this.due.push(ends[0], ends[1]);
  }

  private share(island: number): void {
    const { least, most, lacks, spare } = this;
    if (lacks[island] < 0 || spare[island] < 0) this.cutOff();
    if (lacks[island] + spare[island] === 0 || (lacks[island] > 1 && spare[island] > 1)) return;
    const own = this.spans.at[island];
    for (let at = 0; at < own.length; at++) {
      const span = own[at];
      if (most[span] - least[span] > spare[island]) this.atLeast(span, most[span] - spare[island]);
      if (most[span] - least[span] > lacks[island]) this.atMost(span, least[span] + lacks[island]);
    }
  }
}

const boundsOn = remembered((spans: Spans) => new Bounds(spans));

/** The answer variables that a level leaves open. Undefined above medium. */
export function openAt(level: number, { builder, numbers }: Kept): number[] | undefined {
  return level <= 1 ? boundsOn(builder.spans).undecided(numbers, level === 1) : undefined;
}
