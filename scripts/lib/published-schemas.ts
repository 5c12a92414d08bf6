import { Type, type TObject, type TSchema } from "@sinclair/typebox";
import { bookSchema } from "../../src/book/schema.js";
import { PLAN_SCHEMA } from "../../src/collections/schema.js";
import { scheduleSchema } from "../../src/daily/schema.js";
import { FORMAT_VERSION } from "../../src/formats/limits.js";
import { bareSchemaOf, recordSchemaOf } from "../../src/formats/schema.js";
import type { Genre } from "../../src/genre/genre.js";
import { GENRES } from "../../src/genres/index.js";
import { themeSchema } from "../../src/node/theme.js";

/** Picks the schema by `genre`. Unlike a union, this reports only the faults under the genre that was meant. */
function byGenre(schemaOf: (genre: Genre) => TObject, title: string): TSchema {
  const schemas = GENRES.map(schemaOf);
  return Type.Unsafe({
    title,
    type: "object",
    required: schemas[0].required,
    properties: {
      ...Object.fromEntries(Object.keys(schemas[0].properties).map((key) => [key, true])),
      genre: { type: "string", enum: schemas.flatMap((schema) => schema.properties.genre.enum) },
    },
    allOf: schemas.map((schema) => ({
      if: { required: ["genre"], properties: { genre: schema.properties.genre } },
      then: schema,
    })),
  });
}

/** The files of schemas/, by name. None refers to another, so each can be compiled alone. */
export function publishedSchemas(): Map<string, object> {
  const record = byGenre(recordSchemaOf, "A puzzle record of any genre");
  const collection = Type.Object(
    { formatVersion: Type.Literal(FORMAT_VERSION), puzzles: Type.Array(record) },
    { title: "A collection of puzzles" },
  );
  const schemas: [string, TSchema][] = [
    ["collection", collection],
    ["record", record],
    ["book", bookSchema()],
    ["plan", PLAN_SCHEMA],
    ["schedule", scheduleSchema()],
    ["theme", themeSchema()],
    ["bare-puzzle", byGenre(bareSchemaOf, "A bare puzzle of any genre")],
    ...GENRES.map((genre): [string, TSchema] => [genre.id, recordSchemaOf(genre)]),
  ];
  const $schema = "http://json-schema.org/draft-07/schema#";
  return new Map(schemas.map(([name, schema]) => [`${name}.schema.json`, { $schema, ...schema }]));
}
