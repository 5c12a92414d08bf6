// States constraints in a model under rules that can tell, later, what they found and why.
import type { Point } from "../../board/types.js";
import { localTechnique } from "../../rules/techniques.js";
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import {
  NO_REASONS,
  type Knowledge,
  type Rule,
  type Side,
  type Tier,
  type Use,
} from "../../solver/model/vocabulary.js";
import type { Variable } from "../board.js";
import type { Slot } from "../compile/grid.js";
import type { Placed } from "../compile/rules.js";
import { claimOf, failureOf, ownClaimOf, placesOf, stepId, type Statement } from "../compile/statements.js";
import { say } from "../words/index.js";
import type { Option } from "./pieces.js";
import type { Pieces } from "./polyominoes.js";
import type { SudokuBoard } from "./sudoku/board.js";

/** By a variable's id, the literal for each of its values. */
export type Literals = readonly (readonly Lit[])[];

/** A statement as it stands in one model. */
export interface Stated<Of extends Statement = Statement> {
  statement: Of;
  /** It binds while all of these are true. The first is its clue's switch, or `TRUE`. */
  conditions: readonly Lit[];
  /** For an `order`: the switch of each cell's waypoint. */
  switches?: ReadonlyMap<Variable, Lit>;
  /** The clue that it is a part of. */
  placed?: Placed;
}

/** One way to reason from a constraint. `Detail` is what a use of it must remember, such as a digit. */
export interface Step<Detail = void> {
  /** If it is not named after the rule or the clue. */
  id?: string;
  tier: Tier;
  cost: number;
  costPerFact?: number;
  fails?(statement: Statement, detail: Detail, side: Side): string | undefined;
  why?(statement: Statement, detail: Detail, use: Use): string | undefined;
  at?(statement: Statement, detail: Detail): Point[];
}

/** What is known, and then what must hold. */
export function byClaim(statement: Statement, _: unknown, { since }: Use): string {
  const { clue } = statement.source;
  return clue && !ownClaimOf(statement) ? since(say("why.clue", { who: clue.name })) : since(claimOf(statement), "and");
}

/** How a technique in code tells what it finds. Finding `FALSE` is a contradiction. */
export type Conclude = (lit: Lit, reasons: () => readonly Lit[], which?: number) => void;

/** A constraint that the deducer looks at whenever one of its literals becomes known. */
export interface Watched {
  stated: Stated;
  lits: readonly Lit[];
  /** The rule and the anchor of each kind of finding. */
  uses: readonly [Rule, number][];
  /** Set if it is too much to ask of a solver within a what-if. */
  isDear?: boolean;
  /** Unless it is in force, only a contradiction is of any use. */
  look(knowledge: Knowledge, conclude: Conclude, isInForce: boolean): void;
}

/** Bytes for a literal that a technique watches. */
const WATCH = 48;

export class Writer {
  /** The `polyominoes` that it has stated, for the techniques that come later. */
  readonly pieces: Pieces[] = [];
  /** The berths of each `pieces` that it has stated. */
  readonly berths: Option[][] = [];
  /** By anchor, what each use of a step is about. */
  private readonly subjects: Stated[] = [];
  private readonly details: unknown[] = [];
  private readonly rules = new Map<object, { id: string; tier?: Tier; rule: Rule }[]>();
  private readonly watched: Watched[][] = [[], [], []];

  constructor(
    readonly model: Model,
    private readonly literals: Literals,
    /** Set in a genre with sudoku's boxes. */
    readonly sudoku?: SudokuBoard,
  ) {}

  /** The literal for each of a variable's values. */
  litsOf(variable: Variable): readonly Lit[] {
    return this.literals[(variable as Slot).id];
  }

  litOf(variable: Variable, value: number): Lit {
    return this.litsOf(variable)[value - variable.values[0]] ?? FALSE;
  }

  /** The constraints that follow are one use of a step. */
  under<Detail>(step: Step<Detail>, stated: Stated, detail: Detail): Model {
    this.model.under(this.ruleOf(step, stated.statement), this.anchorFor(stated, detail));
    const { conditions } = stated;
    for (let at = 0; at < conditions.length; at++) this.model.when(conditions[at]);
    return this.model;
  }

  /** A variable keeps to some values. */
  only<Detail>(
    step: Step<Detail>,
    stated: Stated,
    detail: Detail,
    variable: Variable,
    values: readonly number[],
  ): void {
    if (values.length === variable.values.length) return;
    const model = this.under(step, stated, detail);
    if (values.length === 1) model.clause(this.litOf(variable, values[0]));
    else
      for (const value of variable.values) if (!values.includes(value)) model.clause(not(this.litOf(variable, value)));
  }

  use<Detail>(step: Step<Detail>, stated: Stated, detail: Detail): [Rule, anchor: number] {
    return [this.ruleOf(step, stated.statement), this.anchorFor(stated, detail)];
  }

  watch(watched: Watched): void {
    this.model.reserve(WATCH * watched.lits.length);
    this.watched[watched.uses[0][0].tier].push(watched);
  }

  /** Hands all that is watched to the model, as one technique for each tier. */
  finish(): void {
    const watchesOf = ({ stated, lits }: Watched): Lit[] => stated.conditions.concat(lits);
    this.watched.forEach((all, tier) => {
      for (const inWhatIfs of [true, false]) {
        const some = all.filter(({ isDear }) => !isDear === inWhatIfs);
        if (some.length > 0)
          this.model.technique(
            Object.assign(localTechnique(tier as Tier, some, watchesOf, lookAt, true), { inWhatIfs }),
          );
      }
    });
  }

  private anchorFor(stated: Stated, detail: unknown): number {
    this.details.push(detail);
    return this.subjects.push(stated) - 1;
  }

  private ruleOf<Detail>(step: Step<Detail>, statement: Statement): Rule {
    const { id, tier } = statement.source;
    let known = this.rules.get(step);
    if (!known) this.rules.set(step, (known = []));
    for (const own of known) if (own.id === id && own.tier === tier) return own.rule;
    const rule = this.ruleFor(step, statement);
    known.push({ id, tier, rule });
    return rule;
  }

  private ruleFor<Detail>(step: Step<Detail>, { source }: Statement): Rule {
    const isTechnique = source.tier !== undefined;
    const id = (isTechnique ? undefined : step.id) ?? stepId(source, step.tier);
    const useAt = (anchor: number): [Statement, Detail] => [
      this.subjects[anchor].statement,
      this.details[anchor] as Detail,
    ];
    return {
      id,
      tier: source.tier ?? step.tier,
      cost: isTechnique ? undefined : step.cost,
      costPerFact: isTechnique ? undefined : step.costPerFact,
      // Plain use of a rule goes by no name.
      name: isTechnique || step.id || step.tier > 0 ? undefined : "",
      fails: (anchor, side) => {
        const [statement, detail] = useAt(anchor);
        return (statement.within ? undefined : step.fails?.(statement, detail, side)) ?? failureOf(statement, side);
      },
      why: (anchor, use) => {
        const [statement, detail] = useAt(anchor);
        if (statement.within) return byClaim(statement, detail, use);
        if (!this.subjects[anchor].conditions.includes(not(use.lit))) return step.why?.(statement, detail, use);
        // It shows that the case cannot be. A count's own words tell that better than its failure.
        const { kind, says } = statement.constraint;
        return kind === "count" && says ? byClaim(statement, detail, use) : undefined;
      },
      at: (anchor) => (step.at ?? placesOf)(...useAt(anchor)),
    };
  }
}

/** While one condition is open, a contradiction shows that it is false. */
function lookAt({ stated: { conditions }, uses, look }: Watched, knowledge: Knowledge): void {
  if (!knowledge.holds(conditions[0])) return;
  let open = TRUE;
  for (let index = 1; index < conditions.length; index++) {
    if (knowledge.holds(conditions[index])) continue;
    if (open !== TRUE || knowledge.holds(not(conditions[index]))) return;
    open = conditions[index];
  }
  const conclude: Conclude = (lit, reasons, which = 0) => {
    const from = knowledge.explaining
      ? [...conditions.filter((each) => each !== open && each !== TRUE), ...reasons()]
      : NO_REASONS;
    knowledge.imply(open === TRUE ? lit : not(open), uses[which][0], uses[which][1], from);
  };
  look(knowledge, conclude, open === TRUE);
}
