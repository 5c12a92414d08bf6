// Draws the clues of a mix as a setter does. While the solution can still give way, each is the most telling of a few
// shapely ones, and the solution is fitted to it. After that, clues are only read off.
import type { Job } from "../../../genre/generator.js";
import type { ClueKind, Site } from "../../../kit/clues.js";
import { holds, type Values } from "../../../kit/compile/check.js";
import { slotsOf } from "../../../kit/compile/grid.js";
import { listedClue } from "../../../kit/compile/list.js";
import { listedSite, listedSites } from "../../../kit/compile/listed-sites.js";
import { cluesAt } from "../../../kit/compile/reading.js";
import { allHold, type Placed } from "../../../kit/compile/rules.js";
import { hasValue } from "../../../kit/compile/sites.js";
import { authored } from "../../../kit/compile/statements.js";
import type { Constraint } from "../../../kit/constraints/data.js";
import { digitsUnder } from "../../../rules/life/counts.js";
import { Reading } from "../../../rules/life/reading.js";
import { orbitsUnder, type Group } from "../../../search/symmetries.js";
import { flatten, remembered, times } from "../../../util/arrays.js";
import { rules } from "../definition.js";
import { lifeCircle } from "../life.js";
import type { Fitter } from "./fitter.js";
import { constraintsOf, type Ground } from "./ground.js";
import { habitOf, spreads, type Mix } from "./mix.js";
import { clearanceOf, imagesOf, isTinted, roomsOf, someArea, someLine, someTwins } from "./shapes.js";

/** The failures that fitting one clue may have, and a counting mark, for which another will do. */
const [FAILURES, MARK_FAILURES] = [150, 30];
/** A kind is only read off once so much work in a row has gone on clues that would not fit. */
const MOST_WASTE = 250_000;
/** A kind is done with after so many places in a row. */
const MISSES = 400;
/** Of the usual amount, by level. An easier puzzle may have more givens, so it needs fewer clues. */
const SHARES = [0.8, 0.95, 1, 1];

/** A clue with its images, and all that they demand. */
interface Offer {
  clues: Placed[];
  constraints: Constraint[];
}

/** Whether some clue of a kind fits nearly any place, so that it can wait for the others. */
function isRead(kind: ClueKind): boolean {
  return hasValue(kind) || (kind.at.kind === "edge" && kind.at.directed);
}

function cellsOf({ cells }: Site): number[] {
  return slotsOf(cells).map(({ index }) => index);
}

/** Some of these orbits whose counts complete a reading, none of them to spare, and early ones rather than late. All do. */
function neededFor(reading: Reading, orbits: number[][]): number[][] {
  if (reading.unknown === 0) return [];
  if (orbits.length === 1) return orbits;
  const [early, late] = [orbits.slice(0, orbits.length >> 1), orbits.slice(orbits.length >> 1)];
  const fromLate = neededFor(reading.with(flatten(early)), late);
  return [...neededFor(reading.with(flatten(fromLate)), early), ...fromLate];
}

export class Layout {
  readonly clues: Placed[] = [];
  /** Whether each kind has had its turn. */
  hasTriedAll = false;
  private readonly taken = new Set<string>();
  private readonly names: string[];
  private readonly stateOf = remembered((kind: ClueKind) => ({ kind, waste: 0, misses: 0, sites: [] as number[][] }));

  constructor(
    private readonly mix: Mix,
    private readonly job: Job,
    private readonly group: Group,
    private readonly ground: Ground,
    private readonly fitter: Fitter,
    /** From -4 to 4: how much more than usual the clues should say. */
    private readonly push: number,
  ) {
    this.names = job.board.cells.map((cell) => `${job.board.point(cell)}`);
    this.keep(ground.clues);
  }

  get values(): Values {
    return this.fitter.values as Values;
  }

  /** False if some kind found too little room. */
  draw(): boolean {
    const { mix, job, ground, push } = this;
    const amountOf = (kind: ClueKind): number =>
      mix.amountOf(kind) * (kind.standing ? 1 : SHARES[job.level] + push / (push < 0 ? 6 : 16));
    const own = (kind: ClueKind): Placed[] => this.clues.filter((placed) => placed.kind === kind);
    const share = (kind: ClueKind): number =>
      (spreads(kind) ? own(kind).flatMap(({ site }) => site.cells) : own(kind)).length / amountOf(kind);
    const standing = mix.drawn.filter((kind) => kind.standing);
    const free = mix.drawn.filter((kind) => !kind.standing);
    this.fill(standing, share);
    const shortfall = (kind: ClueKind): number => own(kind).length / mix.fewest(kind);
    // Counting marks need the digits' freedom most, but on a small board they may leave the others no room.
    if (mix.counters.length > 0 && mix.side < 9 && job.random.chance(50))
      this.fill(
        free.filter((kind) => !mix.counters.includes(kind)),
        shortfall,
      );
    if (!this.showShading()) return false;
    this.hasTriedAll = true;
    this.fill(free, shortfall);
    this.keepBlank();
    // A negative rule demands marks enough, unless the puzzles have come out too weak.
    const wanted = free.filter((kind) => push > 0 || !ground.excuses(kind));
    this.fill(
      wanted.filter((kind) => !isRead(kind)),
      share,
    );
    this.fill(wanted.filter(isRead), share);
    this.excuse();
    const together = mix.drawn.filter((kind) => kind.together);
    return (
      mix.hasEnough(this.clues) &&
      allHold(rules.together({ grid: ground.grid, clues: this.clues }, together), this.values)
    );
  }

  /** Adds to the kind that has the least of its share, until each has all or finds no place. */
  private fill(kinds: readonly ClueKind[], share: (kind: ClueKind) => number): void {
    for (;;) {
      const open = kinds.filter((kind) => share(kind) < 1 && this.stateOf(kind).misses < MISSES);
      if (open.length === 0) return;
      const state = this.stateOf(open.reduce((least, kind) => (share(kind) < share(least) ? kind : least)));
      const failures = state.waste < MOST_WASTE * Math.max(1, 1 + this.push) ? FAILURES : 0;
      const offers: [Offer, force: number][] = [];
      const choices = Math.max(1, (isRead(state.kind) ? 5 : 3) + (this.push > 0 ? 2 : 1) * this.push);
      for (; offers.length < choices && state.misses < MISSES; state.misses++) {
        const cells = this.somePlace(state.kind);
        const offer = cells && this.offerAt(state.kind, cells, failures > 0);
        const force = offer ? this.fitter.force(offer.constraints) : -1;
        if (offer && force >= 0) offers.push([offer, force / offer.clues.flatMap(({ site }) => site.cells).length]);
      }
      const { work } = this.fitter.tally;
      const isAdopted = offers.sort((one, other) => other[1] - one[1]).some(([offer]) => this.adopt(offer, failures));
      if (isAdopted) state.misses = 0;
      state.waste = isAdopted && failures > 0 ? 0 : state.waste + this.fitter.tally.work - work;
    }
  }

  private adopt({ clues, constraints }: Offer, failures: number): boolean {
    if (!this.fitter.adopt(constraints, failures)) return false;
    this.keep(clues);
    return true;
  }

  private keep(clues: readonly Placed[]): void {
    this.clues.push(...clues);
    for (const { kind, site } of clues) for (const room of roomsOf(kind, site)) this.taken.add(room);
  }

  private somePlace(kind: ClueKind): number[] | null {
    const { board, random } = this.job;
    const { taken, names } = this;
    const isUntinted = (cell: number): boolean =>
      ![cell, ...board.adjacent[cell]].some((each) => taken.has(`tint ${names[each]}`));
    const isFree = (cell: number): boolean =>
      (kind.standing === true || !taken.has(names[cell])) && (!isTinted(kind) || isUntinted(cell));
    const state = this.stateOf(kind);
    if (spreads(kind)) {
      const size = random.pick(this.mix.sizesOf(kind));
      // Where straight lines have found no place, more of them slant.
      if (kind.at.kind === "line")
        return someLine(board, isFree, size, random.chance(state.misses < 20 ? 30 : 70), random);
      return (kind.at.kind === "twins" ? someTwins : someArea)(board, isFree, size, random);
    }
    if (state.sites.length === 0) {
      const sites = listedSites(this.ground.grid, kind, 0, random).filter(
        (site) => !roomsOf(kind, site).some((room) => taken.has(room)),
      );
      // By custom, a clue that could stand at either end of a row or column is on the left or on top.
      const isCustomary = ({ direction }: Site): boolean =>
        kind.at.kind !== "outside" || !habitOf(kind).eitherEnd || direction === "right" || direction === "down";
      state.sites = random.shuffle(sites.filter(isCustomary)).map(cellsOf);
    }
    return state.sites.pop() ?? null;
  }

  /** Null if there is no room. Unless it `mayRefit`, the solution must fit it as it is. */
  private offerAt(kind: ClueKind, first: number[], mayRefit: boolean): Offer | null {
    const { ground, job, values } = this;
    const { grid } = ground;
    const rooms = new Set<string>();
    const isVacant = (room: string): boolean => !this.taken.has(room) && !rooms.has(room);
    const sites: Site[] = [];
    for (const cells of imagesOf(job.board, this.group, kind, first).values()) {
      const site = listedSite(
        grid,
        kind,
        cells.map((cell) => grid.cells[cell]),
      );
      if (![...roomsOf(kind, site), ...clearanceOf(kind, site)].every(isVacant)) return null;
      for (const room of roomsOf(kind, site)) rooms.add(room);
      sites.push(site);
    }
    const clues: Placed[] = [];
    for (const site of sites) {
      const placed = isRead(kind)
        ? this.readAt(kind, site, mayRefit && job.random.chance(75) ? this.relabelled() : values)
        : listedClue(rules, grid, kind, site.cells);
      if (!placed || !this.isTelling(placed) || !(mayRefit || allHold(placed.statements, values))) return null;
      clues.push(placed);
    }
    const demands = [...rooms].flatMap((room) => ground.demandsAt(room, kind));
    return { clues, constraints: [...constraintsOf(clues.flatMap(({ statements }) => statements)), ...demands] };
  }

  private readAt(kind: ClueKind, site: Site, values: Values): Placed | undefined {
    const { grid } = this.ground;
    const sites = kind.at.kind === "edge" ? [site, listedSite(grid, kind, site.cells.toReversed())] : [site];
    return this.job.random.pick(sites.flatMap((each) => cluesAt(rules, grid, kind, each, values)));
  }

  /** Whether a puzzle may have it, and it says something. */
  private isTelling({ kind, site, clue, statements }: Placed): boolean {
    const { grid } = this.ground;
    const isHouse =
      kind.standing &&
      [...grid.lines, ...grid.regions].some((house) => site.cells.every((cell) => house.some((own) => own === cell)));
    const fault = authored(rules.sourceOf(kind).where, () => kind.fault?.(clue, grid));
    return !fault && !isHouse && (statements.length > 0 || kind.together !== undefined);
  }

  /** The solution with its digits shuffled, from which other values can be read. */
  private relabelled(): Values {
    const digits = this.job.random.shuffle(times(this.mix.side, (digit) => digit + 1));
    return this.ground.grid.slots.map(({ id, role }) =>
      role === "digit" ? digits[this.values[id] - 1] : this.values[id],
    );
  }

  /**
   * Adds counting marks until they would give the shading away to one who knew the digits. No given could do that. Each
   * mark fixes a digit, so a few that would do are planned ahead, and the plan is made anew where one does not fit.
   */
  private showShading(): boolean {
    const { board, random } = this.job;
    const { counters } = this.mix;
    if (counters.length === 0) return true;
    const shading = this.ground.grid.layer("shaded").map(({ id }) => this.values[id]);
    const isTrue = (orbit: number[]): boolean =>
      counters.some((kind) => {
        const counter = kind === lifeCircle ? "circle" : "square";
        return orbit.every((cell) => digitsUnder(counter, board, cell, shading).includes(this.values[cell]));
      });
    const isMarked = ([cell]: number[]): boolean =>
      [false, true].some((mayRefit) =>
        random.shuffle([...counters]).some((kind) => {
          const offer = this.offerAt(kind, [cell], mayRefit);
          return offer && this.adopt(offer, MARK_FAILURES);
        }),
      );
    let reading = Reading.blank(board, shading);
    const untried = new Set(random.shuffle([...new Set(orbitsUnder(board, this.group))]));
    while (reading.unknown > 0) {
      // One that is true already is sure to fit.
      const orbits = [...new Set([...[...untried].filter(isTrue), ...untried])];
      if (reading.with(flatten(orbits)).unknown > 0) return false;
      for (const orbit of neededFor(reading, orbits)) {
        untried.delete(orbit);
        if (!isMarked(orbit)) break;
        reading = reading.with(orbit);
      }
    }
    return true;
  }

  /** Where puzzles have come out too easy, keeps some edges from needing a mark, since no such mark can be stripped. */
  private keepBlank(): void {
    const { ground, job } = this;
    const edges = job.random.shuffle(ground.edges.filter((edge) => !this.taken.has(edge)));
    for (const edge of edges.slice(0, Math.max(0, (-this.push * edges.length) >> 3)))
      this.fitter.adopt(ground.demandsAt(edge), FAILURES);
  }

  /** Marks each edge that breaks a negative rule. */
  private excuse(): void {
    const { ground, job } = this;
    const edges = job.random.shuffle(ground.edges.filter((edge) => !this.taken.has(edge)));
    const allows = (edge: string, kind?: ClueKind): boolean =>
      ground.demandsAt(edge, kind).every((constraint) => holds(ground.grid, constraint, this.values));
    for (const edge of edges.filter((each) => !allows(each))) {
      const fitting = ground
        .excusesAt(edge)
        .filter(({ kind, statements }) => allHold(statements, this.values) && allows(edge, kind));
      this.keep([job.random.pick(fitting)]);
    }
  }
}
