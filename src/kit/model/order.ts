/**
 * The order in which a path meets its waypoints. Each has its clue's switch, and all that is stated or found holds
 * whichever others are switched on besides.
 */
import { not, TRUE } from "../../solver/literal.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { slotsOf } from "../compile/grid.js";
import type { StatementOf } from "../compile/statements.js";
import { say } from "../words/index.js";
import { OrderReasoner, orderRules, type Course } from "./order-reasoner.js";
import type { Stated, Writer } from "./writer.js";

const ENDS: Rule = { id: "given", tier: 0, cost: 0, fails: () => say("fails.ends") };

export function stateOrder(writer: Writer, { statement, switches = new Map() }: Stated<StatementOf<"order">>): void {
  const { grid, constraint } = statement;
  const { model } = writer;
  const course: Course = {
    grid,
    lines: grid.layer("line").map((line) => writer.litOf(line, 1)),
    stops: slotsOf(constraint.on).map(({ index }) => index),
    switches: constraint.on.map((cell) => switches.get(cell) ?? TRUE),
    isFull: grid.cells.every(({ visited }) => !visited.values.includes(0)),
  };
  const { lines, stops } = course;
  model.under(ENDS);
  for (const end of [stops[0], stops[stops.length - 1]]) model.clause(writer.litOf(grid.squares[end].end, 1));
  stops.forEach((cell, stop) => model.implies(course.switches[stop], writer.litOf(grid.squares[cell].visited, 1)));
  if (model.reader === "sat") return stateSides(writer, course);
  const rules = orderRules(grid);
  const own = course.switches.filter((lit) => lit !== TRUE);
  for (const tier of [0, 1] as const) {
    const watches = [...own, ...lines, ...(tier > 0 ? lines.map(not) : [])];
    model.technique({
      tier,
      inWhatIfs: true,
      start: (knowledge) => new OrderReasoner(course, rules, watches, tier, knowledge),
    });
  }
}

/** A waypoint cuts the path in two. A variable tells which part each cell is in, and no line elsewhere joins the two. */
function stateSides({ model }: Writer, { grid: { graph }, lines, stops, switches }: Course): void {
  for (let stop = 1; stop < stops.length - 1; stop++) {
    model.deadline?.check();
    const [cell, isAfter] = [stops[stop], model.variables(graph.cells.length)];
    model.under(ENDS).when(switches[stop]);
    stops.forEach((other, rank) => {
      if (rank !== stop) model.implies(switches[rank], rank > stop ? isAfter[other] : not(isAfter[other]));
    });
    graph.edges.forEach(([one, other], edge) => {
      if (one === cell || other === cell) return;
      model.clause(not(lines[edge]), not(isAfter[one]), isAfter[other]);
      model.clause(not(lines[edge]), isAfter[one], not(isAfter[other]));
    });
    // Its two neighbours on the path are in different parts. That follows, but only once the path is whole.
    const ways = graph.edgesAt[cell].map((edge, way) => [not(lines[edge]), isAfter[graph.adjacent[cell][way]]]);
    ways.forEach(([unused, after], way) => {
      for (const [otherUnused, otherAfter] of ways.slice(0, way))
        model.clause(unused, otherUnused, after, otherAfter).clause(unused, otherUnused, not(after), not(otherAfter));
    });
  }
}
