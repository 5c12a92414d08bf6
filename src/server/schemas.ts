// The components of the OpenAPI document. Puzzles and records have the schemas that files have.
import { Type, type TObject, type TProperties, type TSchema } from "@sinclair/typebox";
import { SOLVERS } from "../analyse/types.js";
import { SYMMETRIES } from "../board/types.js";
import { PLAN_ENTRY, requestKeys } from "../collections/schema.js";
import { bareSchemaOf, DIFFICULTY_SCHEMA, recordSchemaOf } from "../formats/schema.js";
import type { Genre } from "../genre/genre.js";
import { GENRES } from "../genres/index.js";
import { allMarkKinds } from "../genres/marks.js";

export function ref(name: string): TSchema {
  return Type.Unsafe({ $ref: `${name}#` });
}

const choice = (...values: readonly string[]): TSchema => Type.Unsafe({ type: "string", enum: values });
const oneOf = (...schemas: TSchema[]): TSchema => Type.Unsafe({ oneOf: schemas });
const withStatus = (statuses: string[], properties: TProperties = {}): TObject =>
  Type.Object({ status: choice(...statuses), ...properties });

/** What every body may have. */
export const COMMON_KEYS = {
  timeout: Type.Optional(
    Type.Number({ exclusiveMinimum: 0, description: "Seconds, if less than the server's limit." }),
  ),
  maxMemory: Type.Optional(Type.Integer({ description: "Megabytes, if less than the server's limit." })),
  solver: Type.Optional(Type.Unsafe({ type: "string", enum: SOLVERS, description: "No effect: both answer alike." })),
};

function requestSchema(): TObject {
  const seed = Type.Union([Type.String(), Type.Number()], { description: "Random if left out." });
  const exclude = Type.Array(ref("Puzzle"), { description: "Puzzles to skip, with their turned and mirrored copies." });
  const own = { genre: PLAN_ENTRY.properties.genre, seed: Type.Optional(seed), exclude: Type.Optional(exclude) };
  return Type.Object({ ...requestKeys(), ...own, ...COMMON_KEYS }, { additionalProperties: false });
}

/** The genre's id with capitals for its hyphens, and then the noun. */
function nameOf({ id }: Genre, noun: string): string {
  return id.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase()) + noun;
}

function byGenre(noun: string, schemaOf: (genre: Genre) => TSchema): Record<string, TSchema> {
  return {
    [noun]: oneOf(...GENRES.map((genre) => ref(nameOf(genre, noun)))),
    ...Object.fromEntries(GENRES.map((genre) => [nameOf(genre, noun), schemaOf(genre)])),
  };
}

export function components(): Record<string, TSchema> {
  const [text, words] = [Type.String(), Type.Array(Type.String())];
  const [marks, places] = [Type.Array(ref("Mark")), Type.Array(ref("Place"))];
  const notUnique = ["multiple", "none"];
  const solution = Type.Optional(Type.Object({}, { description: "As the `solution` in a record of the genre." }));
  const argument = { text, marks, highlight: places };
  const step = {
    ...argument,
    technique: text,
    level: DIFFICULTY_SCHEMA.properties.level,
    parts: Type.Optional(Type.Array(ref("Part"))),
  };
  return {
    Fault: Type.Object({ error: text }),
    Health: withStatus(["ok"], {
      running: Type.Integer({ description: "Requests that have a thread." }),
      waiting: Type.Integer({ description: "Requests that wait for one." }),
    }),
    Genre: Type.Object({
      id: text,
      name: text,
      aliases: words,
      rules: words,
      sizes: text,
      defaultSize: Type.Object({ width: Type.Integer(), height: Type.Integer(), depth: Type.Optional(Type.Integer()) }),
      symmetries: Type.Array(choice(...SYMMETRIES)),
      options: Type.Array(
        Type.Object({
          name: text,
          description: text,
          type: choice("choice", "list", "flag", "integer"),
          default: Type.Union([text, Type.Integer(), Type.Boolean()]),
          choices: Type.Optional(words),
          min: Type.Optional(Type.Integer()),
          max: Type.Optional(Type.Integer()),
        }),
      ),
      techniques: words,
      takes: Type.Array(choice("pattern", "clues", "picture")),
      revision: Type.Integer(),
    }),
    PuzzleRequest: requestSchema(),
    Place: Type.Array(Type.Number(), {
      minItems: 2,
      maxItems: 3,
      description: "[row, col] from 0, and a solid's layer. A half lies between two cells.",
    }),
    Mark: Type.Object({
      kind: choice(...allMarkKinds()),
      at: ref("Place"),
      to: Type.Optional(ref("Place")),
      digit: Type.Optional(Type.Integer()),
      value: Type.Boolean({ description: 'False for "surely not".' }),
      pencil: Type.Optional(Type.Boolean()),
    }),
    Part: Type.Object({
      ...argument,
      trial: Type.Optional(Type.Boolean()),
      way: Type.Optional(Type.Boolean()),
      sides: Type.Optional(Type.Object({ inside: places, outside: places })),
    }),
    Step: Type.Object(step),
    SolveResult: withStatus(["unique", ...notUnique], { solution, other: solution }),
    Rating: oneOf(DIFFICULTY_SCHEMA, withStatus(notUnique, { level: Type.Null(), score: Type.Null() })),
    Explanation: oneOf(withStatus(["unique"], { steps: Type.Array(ref("Step")) }), withStatus(notUnique)),
    Hint: oneOf(
      withStatus(["step"], { ...step, findings: Type.Optional(words) }),
      withStatus(["mistake"], argument),
      withStatus(["solved", ...notUnique], { text }),
    ),
    Check: oneOf(withStatus(["broken"], { text, highlight: places }), withStatus(["unfinished", "solved"])),
    DatasetRow: Type.Object({
      id: text,
      genre: text,
      level: DIFFICULTY_SCHEMA.properties.level,
      score: Type.Number(),
      puzzle: Type.String({ description: "The bare puzzle as JSON text." }),
      prompt: text,
      answer: text,
      steps: Type.Optional(Type.Array(ref("Step"))),
    }),
    Grade: Type.Object({
      correct: Type.Boolean(),
      progress: Type.Number({ minimum: 0, maximum: 1, description: "1 only if the answer is correct." }),
      reason: Type.Optional(text),
    }),
    ...byGenre("Puzzle", bareSchemaOf),
    ...byGenre("Record", recordSchemaOf),
  };
}
