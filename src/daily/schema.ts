import { Type, type TSchema } from "@sinclair/typebox";
import { LONGEST_TITLE, requestKeys } from "../collections/schema.js";
import { themeSchema } from "../node/theme.js";

/** A series' name is a folder's name and a part of an address. */
export const SERIES_NAME = /^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$/;
const MOST_SERIES = 100;

// As in a plan, there are no keys but these: a misspelt one would quietly publish the wrong puzzles.
export function scheduleSchema(): TSchema {
  const title = (description: string): TSchema => Type.Optional(Type.String({ maxLength: LONGEST_TITLE, description }));
  const exclude = Type.Optional(
    Type.Array(Type.String(), { description: "Files, relative to the schedule, whose puzzles are skipped." }),
  );
  const day = Type.Unsafe({ type: ["object", "null"], properties: requestKeys(), additionalProperties: false });
  const series = Type.Object(
    {
      name: Type.String({
        pattern: SERIES_NAME.source,
        description: "Its folder under daily/. It decides the puzzles.",
      }),
      title: title("What pages call it; by default its name."),
      start: Type.Optional(Type.String({ description: "Its first day, instead of the schedule's." })),
      ...requestKeys(),
      input: Type.Optional(
        Type.Union([Type.String({ minLength: 1 }), Type.Array(Type.String({ minLength: 1 }), { minItems: 1 })], {
          description:
            "In place of a request: files, relative to the schedule, whose puzzles come one a day, in order.",
        }),
      ),
      week: Type.Optional(
        Type.Array(day, {
          minItems: 7,
          maxItems: 7,
          description: "What differs on each day from Monday on; null for a day off.",
        }),
      ),
      exclude,
    },
    { additionalProperties: false },
  );
  return Type.Object(
    {
      $schema: Type.Optional(Type.String()),
      title: title("The site's name."),
      url: Type.Optional(Type.String({ description: "Where the site is published, for the sitemap and previews." })),
      start: Type.String({ description: "The first day, as YYYY-MM-DD." }),
      timeZone: Type.Optional(Type.String({ description: 'Such as "Europe/London"; UTC if left out.' })),
      seed: Type.Optional(
        Type.Union([Type.String(), Type.Number()], { description: "The secret. PUZZLEMILL_SEED takes its place." }),
      ),
      language: Type.Optional(Type.String({ description: "en, de, es or fr; any other BCP 47 tag with words." })),
      words: Type.Optional(
        Type.String({
          minLength: 1,
          description: 'A file, relative to the schedule, that replaces any of what "puzzlemill words" prints.',
        }),
      ),
      theme: Type.Optional(themeSchema()),
      exclude,
      series: Type.Array(series, { minItems: 1, maxItems: MOST_SERIES }),
    },
    { title: "A schedule for puzzlemill site and serve", additionalProperties: false },
  );
}
