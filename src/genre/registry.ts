import { closest, distance } from "fastest-levenshtein";
import { COMMON_MARK_KINDS } from "../board/marks.js";
import { InputError } from "../util/errors.js";
import type { Genre } from "./genre.js";
import { pluginAdvice } from "./plugins.js";

/** Case, spaces, hyphens and underscores do not tell names apart. */
export function spelling(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** What `spelling` makes of a literal name. */
export type Spelling<Name extends string> = Without<Without<Without<Lowercase<Name>, " ">, "-">, "_">;
type Without<Text, Part extends string> = Text extends `${infer Head}${Part}${infer Tail}`
  ? `${Head}${Without<Tail, Part>}`
  : Text;

/** Genres by their ids and aliases. More may come at any time, so nothing may be built from the list at load. */
export class Registry {
  private readonly added: Genre[] = [];
  private readonly bySpelling = new Map<string, Genre>();
  /** In the order of their coming. This very list grows. */
  readonly genres: readonly Genre[] = this.added;

  constructor(genres: readonly Genre[]) {
    genres.forEach(this.register);
  }

  /** A genre that is refused leaves no trace. */
  readonly register = (genre: Genre): void => {
    const refuse = (reason: string): InputError => new InputError(`Cannot add the genre "${genre.id}": ${reason}.`);
    if (!/^[a-z\d]+(-[a-z\d]+)*$/.test(genre.id)) throw refuse("an id has only small letters, digits and hyphens");
    const names = [genre.id, ...genre.aliases];
    names.forEach((name, index) => {
      const isRepeat = names.slice(0, index).map(spelling).includes(spelling(name));
      const holder = isRepeat ? genre : this.find(name);
      if (holder) throw refuse(`"${name}" is already a name of ${holder.id}`);
    });
    const own = [...(genre.symbols ?? []), ...(genre.placements ?? [])].map(({ kind }) => kind);
    const stray = genre.markKinds.find((kind) => ![...COMMON_MARK_KINDS, ...own].includes(kind));
    if (stray !== undefined) throw refuse(`its kind of mark "${stray}" is none of its symbols or placements`);
    this.added.push(genre);
    for (const name of names) this.bySpelling.set(spelling(name), genre);
  };

  /** The genre with this id or alias. */
  readonly find = (name: string): Genre | undefined => this.bySpelling.get(name) ?? this.bySpelling.get(spelling(name));

  /** As `find`, but an unknown name is an `InputError` that suggests a known one. */
  readonly get = (name: string): Genre => {
    const genre = this.find(name);
    if (genre) return genre;
    const shown = name.slice(0, 60);
    const typed = spelling(shown);
    const known = [...this.bySpelling.keys()];
    const completed = typed.length >= 4 ? known.find((other) => other.startsWith(typed)) : undefined;
    const nearest = closest(typed, known);
    const guess = this.bySpelling.get(completed ?? (distance(typed, nearest) <= nearest.length / 3 ? nearest : ""));
    const outside = pluginAdvice(name);
    const all = outside ? "" : "`puzzlemill genres` lists them all.";
    const advice = guess ? `Did you mean ${guess.id}?` : all;
    throw new InputError(`Unknown genre ${JSON.stringify(shown)}.${outside} ${advice}`.trimEnd());
  };
}
