import { not, type Lit } from "../../../../solver/literal.js";
import type { Model } from "../../../../solver/model.js";
import type { Knowledge, Propagator, Rule } from "../../../../solver/vocabulary.js";
import { Bottlenecks, EveryShape } from "./needed-cells.js";
import { NoFit } from "./no-fit.js";
import type { RegionParts } from "./rules.js";

export function regionTechniques(model: Model, { division, book }: RegionParts): void {
  const { graph, borders } = division;
  // Two cells that are walled in together are joined, as they cannot both be 1.
  graph.edges.forEach((ends, edge) => {
    const ways: Lit[] = [not(borders[edge])];
    for (const cell of ends) for (const side of graph.edgesAt[cell]) if (side !== edge) ways.push(not(borders[side]));
    model.under(book.pocket, edge).anyOf(ways);
  });
  const add = (rule: Rule, start: (knowledge: Knowledge) => Propagator): void =>
    model.technique({ tier: rule.tier, inWhatIfs: false, start });
  add(book.bottleneck, (knowledge) => new Bottlenecks(division, book.bottleneck, knowledge));
  add(book.noFit, (knowledge) => new NoFit(division, book.noFit, knowledge));
  add(book.everyShape, (knowledge) => new EveryShape(division, book.everyShape, knowledge));
}
