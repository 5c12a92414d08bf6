// Connected areas, and the sizes of groups.
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import { ints } from "../../solver/memory.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { slotsOf, type Grid, type Slot } from "../compile/grid.js";
import { claimOf, whoOf, type StatementOf } from "../compile/statements.js";
import type { Constraint } from "../constraints/data.js";
import { say } from "../words/index.js";
import type { Conclude, Stated, Step, Writer } from "./writer.js";

/** The neighbours of some variables among themselves, by their places in the list. A last node joins the `roots`. */
function adjacencyOf(grid: Grid, slots: readonly Slot[], diagonal: boolean, roots?: readonly Slot[]): number[][] {
  const nodeOf = new Map(slots.map((slot, node) => [slot, node]));
  const nodesOf = (some: readonly Slot[]): number[] => some.flatMap((slot) => nodeOf.get(slot) ?? []);
  const adjacent = slots.map((slot) => nodesOf(grid.neighboursOf(slot, diagonal)));
  if (!roots) return adjacent;
  const joined = [...new Set(nodesOf(roots))];
  for (const node of joined) adjacent[node].push(slots.length);
  return [...adjacent, joined];
}

const HIDDEN: Step = { tier: 0, cost: 0 };
const CONNECTED: Step<readonly Lit[]> = {
  tier: 0,
  cost: 0.8,
  costPerFact: 0.15,
  why: (statement, members, { lit }) =>
    say(members.includes(lit) ? "why.cut" : "why.apart", { claim: claimOf(statement) }),
};

export function stateConnected(writer: Writer, stated: Stated<StatementOf<"connected">>): void {
  const { grid, constraint } = stated.statement;
  const slots = [...new Set(slotsOf(constraint.on))];
  const lits = slots.map((slot) => writer.litOf(slot, constraint.value));
  let members = lits;
  // A graph constraint takes no conditions, so it gets members that are free to be none while those are not met.
  if (stated.conditions.some((condition) => condition !== TRUE)) {
    members = writer.model.variables(lits.length);
    members.forEach((member, node) =>
      writer.under(HIDDEN, { ...stated, conditions: [] }, undefined).implies(member, lits[node]),
    );
    members.forEach((member, node) => writer.under(HIDDEN, stated, undefined).implies(lits[node], member));
  }
  const [rule, anchor] = writer.use(CONNECTED, stated, members);
  const adjacent = adjacencyOf(grid, slots, constraint.diagonal, constraint.to && slotsOf(constraint.to));
  writer.model.graph({
    kind: "connected",
    rule,
    anchor,
    members: constraint.to ? [...members, TRUE] : members,
    adjacent,
  });
}

/** The part of the board that a group can reach or touch. Its last node is none of the board's, and joins the seeds. */
interface Reach {
  slots: Slot[];
  adjacent: number[][];
  /** Set for a node that the group may not hold. */
  barred: boolean[];
}

const reaches = new WeakMap<Constraint, Reach>();
/** Bytes for a cell within reach. */
const IN_REACH = 160;

function reachOf(grid: Grid, constraint: Constraint<"group">): Reach {
  const { on, least, most, avoid } = constraint;
  const radius = most < Infinity || avoid.length > 0 ? most : least;
  const distances = new Map(slotsOf(on).map((slot) => [slot, 0]));
  for (const [slot, distance] of distances)
    for (const other of distance < radius ? grid.neighboursOf(slot) : [])
      if (!distances.has(other)) distances.set(other, distance + 1);
  const slots = [...distances.keys()];
  const avoided = new Set(avoid);
  const barred = slots.map((slot) => avoided.has(slot) || distances.get(slot) === most);
  return { slots, adjacent: adjacencyOf(grid, slots, false, slotsOf(on)), barred };
}

const said =
  (phrase: "why.group.full" | "why.group.exit" | "why.group.room" | "why.group.avoid"): Step["why"] =>
  (statement) =>
    say(phrase, { claim: claimOf(statement), who: whoOf(statement) });
const TOO_LARGE: Step = { tier: 0, cost: 0.6, why: said("why.group.full") };
const TRESPASS: Step = { tier: 0, cost: 0.6, why: said("why.group.avoid") };
const ONLY_EXIT: Step = { tier: 0, cost: 1, why: said("why.group.exit") };
const ROOM: Step = { tier: 1, cost: 3, why: said("why.group.room") };

export function stateGroup(writer: Writer, stated: Stated<StatementOf<"group">>): void {
  const { grid, constraint } = stated.statement;
  if (!reaches.has(constraint)) reaches.set(constraint, reachOf(grid, constraint));
  const reach = reaches.get(constraint) as Reach;
  const { adjacent, barred } = reach;
  writer.model.reserve(IN_REACH * adjacent.length);
  const lits = reach.slots.map((slot) => writer.litOf(slot, constraint.value));
  if (writer.model.reader === "deducer") {
    const group = new Group(constraint, reach, lits);
    const watch = (steps: Step[], look: Group["grow"]): void =>
      writer.watch({
        stated,
        lits: [...lits, ...lits.map(not)],
        uses: steps.map((step) => writer.use(step, stated, undefined)),
        look,
      });
    watch([TOO_LARGE, TRESPASS, ONLY_EXIT], group.grow);
    return watch([ROOM], group.squeeze);
  }
  const inside = [...lits.map((_, node) => (barred[node] ? FALSE : writer.model.variable())), TRUE];
  const [rule, anchor] = writer.use(HIDDEN, stated, undefined);
  writer.model.graph({ kind: "connected", rule, anchor, members: inside, adjacent });
  lits.forEach((lit, node) => writer.model.under(rule, anchor).implies(inside[node], lit));
  const model = writer.under(HIDDEN, stated, undefined);
  lits.forEach((lit, node) =>
    adjacent[node].forEach((other) => model.clause(not(inside[other]), not(lit), inside[node])),
  );
  const held = inside.slice(0, -1);
  model.atLeast(constraint.least, held).atMost(Math.min(constraint.most, held.length), held);
}

/** How a solver grows a group from its seeds. */
class Group {
  private readonly root: number;
  /** All 0 between floods. */
  private readonly met: Int32Array;

  constructor(
    private readonly constraint: Constraint<"group">,
    private readonly reach: Reach,
    private readonly lits: readonly Lit[],
  ) {
    this.root = lits.length;
    this.met = ints(lits.length + 1);
  }

  /** A cell that would make it too large stays out, and the only one that it can take comes in. */
  readonly grow = (knowledge: Knowledge, conclude: Conclude, isInForce: boolean): void => {
    const { lits, constraint, reach } = this;
    const isSure = (node: number): boolean => knowledge.holds(lits[node]);
    const refuse = (lit: Lit, nodes: number[]): boolean => {
      const isTooLarge = nodes.length > constraint.most;
      if (!isTooLarge && !nodes.some((node) => reach.barred[node])) return false;
      conclude(lit, () => nodes.filter(isSure).map((node) => lits[node]), isTooLarge ? 0 : 1);
      return true;
    };
    const sure = this.flood(isSure);
    if (refuse(FALSE, sure) || this.lacksRoom(knowledge, conclude, FALSE, -1, 2) || !isInForce) return;
    const border = this.borderOf(sure);
    const exits = border.filter((node) => !knowledge.holds(not(lits[node])));
    for (const exit of exits)
      refuse(
        not(lits[exit]),
        this.flood((node) => node === exit || isSure(node)),
      );
    if (sure.length >= constraint.least || exits.length !== 1) return;
    const closed = (): Lit[] => border.filter((node) => node !== exits[0]).map((node) => not(lits[node]));
    conclude(lits[exits[0]], () => [...sure.map((node) => lits[node]), ...closed()], 2);
  };

  /** A cell comes in if too few can be reached without it. */
  readonly squeeze = (knowledge: Knowledge, conclude: Conclude, isInForce: boolean): void => {
    for (const node of isInForce ? this.room(knowledge, -1) : [])
      if (!knowledge.holds(this.lits[node])) this.lacksRoom(knowledge, conclude, this.lits[node], node, 0);
  };

  private lacksRoom(knowledge: Knowledge, conclude: Conclude, lit: Lit, without: number, which: number): boolean {
    const room = this.room(knowledge, without);
    if (room.length >= this.constraint.least) return false;
    const walls = (): number[] => this.borderOf(room).filter((node) => node !== without && !this.reach.barred[node]);
    conclude(lit, () => walls().map((node) => not(this.lits[node])), which);
    return true;
  }

  /** The cells that it can reach, as far as it needs any. */
  private room(knowledge: Knowledge, without: number): number[] {
    const passes = (node: number): boolean =>
      node !== without && !this.reach.barred[node] && !knowledge.holds(not(this.lits[node]));
    return this.flood(passes, this.constraint.least);
  }

  private flood(passes: (node: number) => boolean, enough = Infinity): number[] {
    const { met } = this;
    const nodes = [this.root];
    met[this.root] = 1;
    for (let at = 0; at < nodes.length && nodes.length <= enough; at++)
      for (const other of this.reach.adjacent[nodes[at]]) {
        if (met[other] || !passes(other)) continue;
        met[other] = 1;
        nodes.push(other);
      }
    for (const node of nodes) met[node] = 0;
    return nodes.slice(1);
  }

  private borderOf(nodes: readonly number[]): number[] {
    const all = new Set([this.root, ...nodes]);
    const { size } = all;
    for (const node of [this.root, ...nodes]) for (const other of this.reach.adjacent[node]) all.add(other);
    return [...all].slice(size);
  }
}
