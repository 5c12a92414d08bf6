// An automaton unrolled along its variables: a decision diagram (Cheng and Yap), whose paths are the ways to fill them.
import { flatten, remembered } from "../../util/arrays.js";
import type { Constraint } from "../constraints/data.js";
import { stateKey } from "../constraints/sequences.js";

const MOST_EDGES = 600_000;
/** Beyond this, a diagram does without knowing that its digits differ. */
const MOST_DISTINCT_EDGES = 60_000;
/** Trimming goes through the sets of values up to this one. */
const MOST_TRIMMED = 9;

/**
 * A *choice* is one value of one variable, numbered along the variables. Node 0 is the root and node 1 the end, and
 * every edge lies on a path between them. The edges are sorted by variable.
 */
export class Diagram {
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly choice: Int32Array;
  /** The first choice of each variable, and last their number. */
  readonly starts: number[] = [0];
  /** The variable of each choice. */
  readonly owner: number[] = [];
  readonly nodes: number;
  /** After `count`: whether each choice lies on a way. */
  readonly supported: Uint8Array;
  /** For each edge, where those from its node end. */
  private readonly ends: Int32Array;
  private readonly live: Int32Array;
  private readonly ways: Float64Array;
  private readonly reached: Uint8Array;
  private distinctOne?: Diagram;
  private trimmedOne?: Diagram;
  private readonly narrowed = new Map<string, Diagram>();

  /** `edges` are triples of from, to and choice. */
  constructor(
    readonly domains: readonly (readonly number[])[],
    edges: readonly number[],
    /** Whether a diagram of no variables accepts. */
    private readonly isOpen: boolean,
  ) {
    [this.from, this.to, this.choice] = [0, 1, 2].map(() => new Int32Array(edges.length / 3));
    let last = 1;
    for (let edge = 0; 3 * edge < edges.length; edge++) {
      last = Math.max(last, (this.from[edge] = edges[3 * edge]));
      this.to[edge] = edges[3 * edge + 1];
      this.choice[edge] = edges[3 * edge + 2];
    }
    domains.forEach((values, index) => this.starts.push(this.owner.push(...values.map(() => index))));
    this.nodes = last + 1;
    this.live = new Int32Array(this.from.length);
    this.ends = new Int32Array(this.from.length);
    for (let edge = this.from.length - 1; edge >= 0; edge--)
      this.ends[edge] = this.from[edge] === this.from[edge + 1] ? this.ends[edge + 1] : edge + 1;
    this.supported = new Uint8Array(this.owner.length);
    this.ways = new Float64Array(this.nodes);
    this.reached = new Uint8Array(this.nodes);
  }

  get hasWay(): boolean {
    return this.from.length > 0 || this.isOpen;
  }

  valueOf(choice: number): number {
    return this.domains[this.owner[choice]][choice - this.starts[this.owner[choice]]];
  }

  /** How many ways keep to the allowed choices. If that is from 1 to `most`, it also fills `supported`. */
  count(allowed: Uint8Array, most = Infinity): number {
    const { from, to, choice, ends, live, ways, reached, supported } = this;
    if (from.length === 0) return Number(this.isOpen);
    let length = 0;
    ways.fill(0)[0] = 1;
    for (let first = 0; first < from.length; first = ends[first]) {
      const here = ways[from[first]];
      for (let edge = first; here > 0 && edge < ends[first]; edge++) {
        if (allowed[choice[edge]] === 0) continue;
        ways[to[edge]] += here;
        live[length++] = edge;
      }
    }
    if (ways[1] === 0 || ways[1] > most) return ways[1];
    supported.fill(0);
    reached.fill(0)[1] = 1;
    while (length-- > 0) {
      const edge = live[length];
      if (reached[to[edge]]) reached[from[edge]] = supported[choice[edge]] = 1;
    }
    return ways[1];
  }

  /** The bits that every way collects from the `marks` of its choices. */
  common(allowed: Uint8Array, marks: readonly number[]): number {
    const { from, to, choice, ways } = this;
    ways.fill(~0)[0] = 0;
    for (let edge = 0; edge < from.length; edge++)
      if (allowed[choice[edge]]) ways[to[edge]] &= ways[from[edge]] | marks[choice[edge]];
    return ways[1];
  }

  /**
   * Where no way is left: banned choices that are enough to leave none. One sweep keeps a ban only if lifting it would
   * open a way (Gange, Stuckey and Szymanek). With `whole`, a variable's bans are kept or lifted together.
   */
  blame(allowed: Uint8Array, whole: (variable: number) => boolean): number[] {
    const { from, to, choice, owner, ways, reached } = this;
    this.countBack(allowed);
    reached.fill(0)[0] = 1;
    const kept: number[] = [];
    for (let first = 0, last = 0; first < from.length; first = last) {
      const variable = owner[choice[first]];
      const before = kept.length;
      for (; last < from.length && owner[choice[last]] === variable; last++)
        if (reached[from[last]] && !allowed[choice[last]] && ways[to[last]] > 0 && !kept.includes(choice[last], before))
          kept.push(choice[last]);
      const keepsAll = kept.length > before && whole(variable);
      for (let edge = first; edge < last; edge++)
        if (reached[from[edge]] && (allowed[choice[edge]] || !(keepsAll || kept.includes(choice[edge], before))))
          reached[to[edge]] = 1;
    }
    return kept;
  }

  /** The ways that keep to the allowed choices, as lists of values. They should be few. */
  list(allowed: Uint8Array): number[][] {
    this.countBack(allowed);
    const onward = (node: number): number[][] =>
      node === 1
        ? [[]]
        : [...this.from.keys()]
            .filter((edge) => this.from[edge] === node && allowed[this.choice[edge]] && this.ways[this.to[edge]] > 0)
            .flatMap((edge) => onward(this.to[edge]).map((rest) => [this.valueOf(this.choice[edge]), ...rest]));
    return onward(0);
  }

  /** The ways in which no value comes twice, unless that diagram would be too large. */
  get distinct(): Diagram {
    if (this.distinctOne) return this.distinctOne;
    const children = this.children();
    // A state is a node and the values used so far.
    const next = (state: number, value: number): number | null => {
      const [used, child] = [Math.floor(state / this.nodes), children.get((state % this.nodes) * 32 + value)];
      return child === undefined || used & (1 << value) ? null : (used | (1 << value)) * this.nodes + child;
    };
    const fits =
      this.domains.length > 0 && this.domains.every((values) => values.every((value) => value >= 0 && value < 26));
    return (this.distinctOne = (fits && unrolled(this.domains, { start: 0, next }, MOST_DISTINCT_EDGES)) || this);
  }

  /**
   * Only the edges of the ways in which no value comes twice. Unlike `distinct`, that is never larger than the whole,
   * but it still has some ways that repeat one.
   */
  get trimmed(): Diagram {
    if (this.trimmedOne) return this.trimmedOne;
    const isSmall = this.domains.every((values) => values.every((value) => value >= 0 && value <= MOST_TRIMMED));
    if (!isSmall || this.from.length === 0) return (this.trimmedOne = this);
    const [children, kept] = [this.children(), new Map<number, number>()];
    const ends = new Map<number, boolean>();
    const leadsOn = (node: number, used: number, index: number): boolean => {
      let does = node === 1 || ends.get(used * this.nodes + node);
      if (does !== undefined) return does;
      does = false;
      for (const value of this.domains[index]) {
        const child = children.get(node * 32 + value);
        if (child === undefined || used & (1 << value) || !leadsOn(child, used | (1 << value), index + 1)) continue;
        kept.set(node * 32 + value, child);
        does = true;
      }
      ends.set(used * this.nodes + node, does);
      return does;
    };
    leadsOn(0, 0, 0);
    const next = (node: number, value: number): number | null => kept.get(node * 32 + value) ?? null;
    return (this.trimmedOne = unrolled(this.domains, { start: 0, next }, Infinity) as Diagram);
  }

  /** The same as `distinct` for several groups of its variables, each given by their places in order. */
  distinctWithin(groups: readonly (readonly number[])[]): Diagram {
    const key = groups.join(" ");
    if (this.narrowed.has(key)) return this.narrowed.get(key) as Diagram;
    const children = this.children();
    // A state is a node, and the values used so far in each group that is not yet behind it.
    const next = (state: number[], value: number, index: number): number[] | null => {
      const child = children.get(state[0] * 32 + value);
      if (child === undefined) return null;
      const after = [child];
      for (let at = 0; at < groups.length; at++) {
        const places = groups[at];
        const bit = places.includes(index) ? 1 << value : 0;
        if (state[at + 1] & bit) return null;
        after.push(index >= places[places.length - 1] ? 0 : state[at + 1] | bit);
      }
      return after;
    };
    const fits = this.domains.every((values) => values.every((value) => value >= 0 && value < 26));
    const own =
      (fits && unrolled(this.domains, { start: [0, ...groups.map(() => 0)], next }, MOST_DISTINCT_EDGES)) || this;
    this.narrowed.set(key, own);
    return own;
  }

  /** By 32 times a node plus a value, the node that follows. */
  private children(): Map<number, number> {
    const children = new Map<number, number>();
    this.from.forEach((node, edge) => children.set(node * 32 + this.valueOf(this.choice[edge]), this.to[edge]));
    return children;
  }

  private countBack(allowed: Uint8Array): void {
    const { from, to, choice, ways } = this;
    ways.fill(0)[1] = 1;
    ways[0] = Number(this.isOpen);
    for (let edge = from.length - 1; edge >= 0; edge--) if (allowed[choice[edge]]) ways[from[edge]] += ways[to[edge]];
  }
}

/** The same constraint at another place has the same diagram, so what is worked out from it is shared. */
const known = new Map<string, Diagram>();
let knownLength = 0;
/** Of all their keys, which take about as many bytes as the diagrams. */
const MOST_KNOWN_LENGTH = 16_000_000;

function interned(domains: Diagram["domains"], edges: readonly number[], isOpen: boolean): Diagram {
  const key = `${domains.join(";")} ${isOpen} ${edges}`;
  if (!known.has(key)) {
    if (knownLength > MOST_KNOWN_LENGTH) known.clear();
    knownLength = (known.size > 0 ? knownLength : 0) + key.length + 1000;
    known.set(key, new Diagram(domains, edges, isOpen));
  }
  return known.get(key) as Diagram;
}

/** Null if it has more than `most` edges before equal nodes are merged. */
function unrolled(
  domains: Diagram["domains"],
  { start, next, accepts }: Constraint<"sequence">["automaton"],
  most: number,
): Diagram | null {
  // For each variable and each state before it, the state after each value, or -1.
  const moves: number[][][] = [];
  let states = [start];
  for (const [index, values] of domains.entries()) {
    const numbers = new Map<unknown, number>();
    const after: unknown[] = [];
    const numberOf = (state: unknown): number => {
      const key = stateKey(state);
      if (!numbers.has(key)) numbers.set(key, after.push(state) - 1);
      return numbers.get(key) as number;
    };
    if ((most -= states.length * values.length) < 0) return null;
    moves.push(
      states.map((state) =>
        values.map((value) => {
          const result = next(state, value, index);
          return result === null ? -1 : numberOf(result);
        }),
      ),
    );
    states = after;
  }

  let nodeOf = states.map((state): number => ((accepts?.(state) ?? true) ? 1 : -1));
  const isOpen = domains.length === 0 && nodeOf[0] === 1;
  const layers: number[][] = [];
  let [nodes, firstChoice] = [2, domains.reduce((sum, values) => sum + values.length, 0)];
  for (let index = domains.length - 1; index >= 0; index--) {
    firstChoice -= domains[index].length;
    const merged = new Map<string, number>();
    const edges: number[] = (layers[index] = []);
    nodeOf = moves[index].map((targets) => {
      const children = targets.map((state) => (state < 0 ? -1 : nodeOf[state]));
      if (children.every((child) => child < 0)) return -1;
      const key = children.join();
      if (!merged.has(key)) {
        const node = index === 0 ? 0 : nodes++;
        merged.set(key, node);
        children.forEach((child, offset) => child >= 0 && edges.push(node, child, firstChoice + offset));
      }
      return merged.get(key) as number;
    });
  }
  return interned(domains, flatten(layers), isOpen);
}

/** Null if it has too many states. */
export const diagramOf = remembered(({ on, automaton }: Constraint<"sequence">): Diagram | null => {
  const domains = on.map(({ values }) => values);
  if (automaton.key === undefined) return unrolled(domains, automaton, MOST_EDGES);
  const key = `named ${automaton.key} ${domains.map((values) => `${values[0]}+${values.length}`)}`;
  const diagram = known.get(key) ?? unrolled(domains, automaton, MOST_EDGES);
  if (diagram) known.set(key, diagram);
  return diagram;
});
