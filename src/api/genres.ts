import type { Size, Symmetry } from "../board/types.js";
import { defaultOf, namesIn } from "../generate/options.js";
import { resolveRequest } from "../generate/request.js";
import { LEVELS, latestRevision, type OptionSpec, type OptionValue } from "../genre/genre.js";
import { familyOf, type Family } from "../genres/families.js";
import { GENRES } from "../genres/index.js";

export interface GenreInfo {
  id: string;
  name: string;
  aliases: string[];
  /** The group that menus show it in. */
  family: Family;
  rules: string[];
  /** The sizes that can be generated, in words. */
  sizes: string;
  defaultSize: Size;
  /** The default comes first. */
  symmetries: Symmetry[];
  options: OptionInfo[];
  /** What `technique` can ask for, easiest first. */
  techniques: string[];
  /** Which of `pattern`, `clues` and `picture` it takes. */
  takes: ("pattern" | "clues" | "picture")[];
  /** The latest revision. `techniques` and `takes` are those of the first, which a request gets by default. */
  revision: number;
}

export type OptionInfo = { name: string; description: string; /** At the default size. */ default: OptionValue } & (
  | { type: "choice" | "list"; choices: readonly string[] }
  | { type: "flag" }
  | { type: "integer"; min: number; max: number }
);

function infoOf(spec: OptionSpec, size: Size): OptionInfo {
  const { name, description, type } = spec;
  const own = type === "list" ? { name, description, type, choices: namesIn(spec) } : spec;
  return { ...own, default: defaultOf(spec, size) };
}

export function genres(): GenreInfo[] {
  return GENRES.map((genre) => {
    const { id, name, aliases, rules, supported, capabilities } = genre;
    const { size } = resolveRequest({ genre: id, seed: "" });
    return structuredClone({
      id,
      name,
      aliases: [...aliases],
      family: familyOf(id),
      rules: [...rules],
      sizes: supported.sizes,
      defaultSize: size,
      symmetries: [...supported.symmetries],
      options: supported.options.map((spec) => infoOf(spec, size)),
      techniques: LEVELS.flatMap((level) => capabilities.techniques[level]),
      takes: (["pattern", "clues", "picture"] as const).filter(
        (_, index) => [capabilities.takesPattern, capabilities.takesClues, capabilities.takesPicture][index],
      ),
      revision: latestRevision(genre),
    });
  });
}
