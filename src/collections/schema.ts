import { Type, type Static, type TProperties, type TSchema, type TUnsafe } from "@sinclair/typebox";
import { SYMMETRIES } from "../board/types.js";
import { STYLES } from "../genre/capabilities.js";
import { LEVELS } from "../genre/genre.js";
import { GENRES } from "../genres/index.js";

function choice<const T extends string>(values: readonly T[], description: string): TUnsafe<T> {
  return Type.Unsafe<T>({ type: "string", enum: values, description });
}

function range(end: TSchema, description: string): TUnsafe<number | string | [number, number]> {
  const pair = Type.Array(end, { minItems: 2, maxItems: 2 });
  return Type.Unsafe({ anyOf: [end, Type.String(), pair], description });
}

const list = { minItems: 1, maxItems: 100 };

const OPTION_VALUES = [Type.String(), Type.Integer(), Type.Boolean(), Type.Array(Type.String())];

/** The options of all genres, which may stand beside the other keys of a request. */
export function ownOptionKeys(): TProperties {
  const value = Type.Optional(Type.Union(OPTION_VALUES, { description: "A genre's own option." }));
  return Object.fromEntries(GENRES.flatMap(({ supported }) => supported.options).map(({ name }) => [name, value]));
}

// Unlike a puzzle, a plan has no keys but these: a misspelt one would quietly make the wrong puzzles.
export const PLAN_ENTRY = Type.Object(
  {
    genre: Type.String({ description: "An id or an alias." }),
    sizes: Type.Optional(
      Type.Array(Type.Union([Type.String(), Type.Integer()]), {
        ...list,
        description: 'Such as "10x8", 9 or "4x4x3".',
      }),
    ),
    levels: Type.Optional(
      Type.Array(choice([...LEVELS, "minimal"], "A level, or minimal puzzles of any level."), list),
    ),
    count: Type.Integer({ minimum: 1, description: "Puzzles for each size and level." }),
    symmetry: Type.Optional(choice(SYMMETRIES, "The layout of the clues.")),
    style: Type.Optional(choice(STYLES, "Crafted puzzles are designed like a setter's.")),
    pattern: Type.Optional(
      Type.Array(Type.String(), { description: "Where the clues stand: a row a string, # for a clue and . for none." }),
    ),
    picture: Type.Optional(
      Type.Union([Type.Array(Type.String()), Type.String()], {
        description: "A nonogram's answer: rows of # and ., or in a plan or a book the name of a PNG or a text file.",
      }),
    ),
    clues: Type.Optional(range(Type.Integer(), 'How many clues: 30, "28-32" or [28, 32].')),
    score: Type.Optional(range(Type.Number(), 'The score\'s range: "6.5-7" or [6.5, 7].')),
    technique: Type.Optional(
      Type.Union([Type.String(), Type.Array(Type.String())], { description: "Techniques that each puzzle must use." }),
    ),
    maxWhatIfs: Type.Optional(Type.Integer({ minimum: 0, description: "The most what-ifs on the solving path." })),
    revision: Type.Optional(
      Type.Union([Type.Integer({ minimum: 1 }), Type.Literal("latest")], {
        description: "The generator's revision; 1 if left out.",
      }),
    ),
    options: Type.Optional(
      Type.Record(Type.String(), Type.Union(OPTION_VALUES), {
        description: "The genre's own options by camel-case name, such as innerSize.",
      }),
    ),
    ...(ownOptionKeys() as object),
    seed: Type.Optional(Type.String({ description: "Instead of the plan's." })),
  },
  { additionalProperties: false },
);

export const PLAN_SCHEMA = Type.Object(
  {
    $schema: Type.Optional(Type.String()),
    seed: Type.String({ description: "The seed of every collection that has none of its own." }),
    format: Type.Optional(choice(["jsonl", "json"], "The collections' format; jsonl if left out.")),
    exclude: Type.Optional(
      Type.Array(Type.String(), { description: "Files, relative to the plan, whose puzzles every collection skips." }),
    ),
    collections: Type.Array(PLAN_ENTRY, { minItems: 1, description: "Each gives one file for every size and level." }),
  },
  { title: "A plan for puzzlemill batch", additionalProperties: false },
);

export type Plan = Static<typeof PLAN_SCHEMA>;

export const LONGEST_TITLE = 200;

/** The keys of a request for one puzzle, without its seed. */
export function requestKeys(): TProperties {
  const { genre, symmetry, style, pattern, picture, clues, score, technique, maxWhatIfs, revision, options } =
    PLAN_ENTRY.properties;
  const sides = Type.Object({ width: Type.Integer(), height: Type.Integer(), depth: Type.Optional(Type.Integer()) });
  const keys: TProperties = {
    genre,
    size: Type.Union([Type.String(), Type.Integer(), sides], { description: 'Such as "10x8", 9 or "4x4x3".' }),
    difficulty: Type.Unsafe({ type: "string", enum: LEVELS }),
    minimal: Type.Boolean({ description: "Instead of a difficulty: no clue that uniqueness does not need." }),
    ...{ symmetry, style, pattern, picture, clues, score, technique, maxWhatIfs, revision, options },
    ...ownOptionKeys(),
  };
  return Object.fromEntries(Object.entries(keys).map(([name, schema]) => [name, Type.Optional(schema)]));
}
