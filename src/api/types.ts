/**
 * The types that follow from a genre's name. A name that is no literal, or no genre's, gives the general types: whether
 * it is right shows only at run time.
 */
import type { PuzzleRequest as CommonRequest } from "../generate/request.js";
import type { Genre, Makes, OptionSpec, PuzzleRecord } from "../genre/genre.js";
import type { RegisteredGenre, Spelling } from "../genres/index.js";

type Describe<G extends RegisteredGenre> =
  G extends Genre<infer Clues, infer Solution>
    ? {
        id: G["id"];
        spelling: Spelling<G["id"] | G["aliases"][number]>;
        option: G["supported"]["options"][number];
        record: GenreRecord<G["id"], Plain<G extends Makes<infer Made> ? Made : Clues>, Plain<Solution>>;
      }
    : never;

/** Spelt out, since a user's own declarations could not name a type that the package does not export. */
type Plain<T> = T extends object ? { [Key in keyof T]: Plain<T[Key]> } : T;

type Known = Describe<RegisteredGenre>;
type General = { option: Loosened<Known["option"]>; record: PuzzleRecord };

/** With no genre to go by, a choice is any text. */
type Loosened<Option> = Option extends { name: infer Name; type: "choice" }
  ? { name: Name; type: "choice"; choices: string[] }
  : Option;

type Spelled<Text, Entry = Known> = Entry extends { spelling: infer Own } ? (Text extends Own ? Entry : never) : never;
type OrGeneral<Entry> = [Entry] extends [never] ? General : Entry;
type Named<Name extends string> = string extends Name
  ? General
  : Name extends unknown
    ? OrGeneral<Spelled<Spelling<Name>>>
    : never;

type ValueOf<Option> = Option extends { type: "list" }
  ? string | readonly string[]
  : Option extends { choices: readonly string[] }
    ? Option["choices"][number]
    : Option extends { type: "flag" }
      ? boolean
      : number;
type Values<Option> = {
  [Each in Option as Each extends Pick<OptionSpec, "name"> ? Each["name"] : never]?: ValueOf<Each>;
};

/** A record whose genre is known. Its `genre` tells the members of a union apart. */
export interface GenreRecord<Id extends string, Clues, Solution> extends PuzzleRecord<Clues, Solution> {
  genre: Id;
}

export type GenreId = Known["id"];
/** Any text, but an editor offers the ids. */
export type GenreName = GenreId | (string & {});

export type RecordOf<Name extends string> = Named<Name>["record"];
export type CluesOf<Name extends string> = RecordOf<Name>["clues"];
export type SolutionOf<Name extends string> = RecordOf<Name>["solution"];
/** A genre's own options, by camel-case name. */
export type OptionsOf<Name extends string> = Values<Named<Name>["option"]>;

/** An id starts with its genre. */
export type GenreOfId<Id extends string> = Id extends `${infer Name}.${string}` ? Name : string;

/** A genre's own options stand beside the other keys, or under `options`, which takes any that are found at run time. */
export type PuzzleRequest<Name extends string = string> = CommonRequest & { genre: Name } & OptionsOf<Name>;
