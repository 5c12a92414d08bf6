// The order in which people are shown the genres: the well-known ones first. Nothing that is seeded or stored uses it.

/** Each family's genres, the best known first. */
const MEMBERS = {
  favourites: ["sudoku", "queens", "number-path", "binairo", "nonogram", "killer-sudoku", "calcudoku"],
  numbers: ["variant-sudoku", "kakuro", "futoshiki", "skyscrapers", "suguru", "hidato"],
  placing: ["star-battle", "battleships", "tents", "akari"],
  lines: ["slitherlink", "hashi", "masyu", "yajilin", "mid-loop"],
  shading: ["nurikabe", "hitori", "heyawake", "lits", "shikaku", "fillomino"],
  rare: ["yajisan-kazusan", "nuri-uzu", "boxing-match", "logic-of-life", "still-life-sudoku", "polycubeous", "amalgam"],
  /** Those from plugins. */
  more: [] as string[],
};

export type Family = keyof typeof MEMBERS;

/** In English. Pages have them in their own language, under the same keys. */
export const FAMILY_NAMES = {
  "family.favourites": "Favourites",
  "family.numbers": "More with numbers",
  "family.placing": "Placing things",
  "family.lines": "Lines and loops",
  "family.shading": "Shading and regions",
  "family.rare": "Rarities",
  "family.more": "More",
} as const satisfies Record<`family.${Family}`, string>;

const FAMILIES = Object.keys(MEMBERS) as Family[];

export function familyOf(genre: string): Family {
  return FAMILIES.find((family) => MEMBERS[family].includes(genre)) ?? "more";
}

/** The families that have any of some genres, in order. */
export function inFamilies<T extends { id: string }>(
  genres: readonly T[],
): { family: Family; name: string; genres: T[] }[] {
  return FAMILIES.map((family) => ({
    family,
    name: FAMILY_NAMES[`family.${family}`],
    genres: genres
      .filter(({ id }) => familyOf(id) === family)
      .sort((one, other) => MEMBERS[family].indexOf(one.id) - MEMBERS[family].indexOf(other.id)),
  })).filter(({ genres }) => genres.length > 0);
}
