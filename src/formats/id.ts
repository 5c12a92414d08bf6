/** The shape of a generated id: genre, revision, size, level, options, seed and index. `generate/recipe.ts` spells it. */
export const ID =
  /^([a-z0-9-]+)\.r([1-9]\d{0,3})\.([\dx]+)\.([a-z]+)((?:\.[a-z0-9-][a-z0-9_-]*)*)\.([a-z0-9_-]+)\.(\d{1,12})$/;

/** An id's series and index, from its shape alone; null for anything else, such as another program's id. */
export function splitId(id: unknown): { series: string; index: number } | null {
  if (typeof id !== "string" || !ID.test(id)) return null;
  const dot = id.lastIndexOf(".");
  return { series: id.slice(0, dot), index: Number(id.slice(dot + 1)) };
}

/** A name that is too long for a file, cut and ended with a hash of the whole. */
export function shortenedName(name: string, longest: number): string {
  return name.length <= longest ? name : `${name.slice(0, longest - 17)}-${hashOf(name)}`;
}

/** 64-bit FNV-1a, in 16 hexadecimal digits. */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

/** The revision that made a puzzle, by its id. It is 1 for a bare puzzle, and for one with anybody else's id. */
export function revisionIn({ genre, id = "" }: { genre: string; id?: string }): number {
  const [, name, revision] = ID.exec(id) ?? [];
  return name === genre ? Number(revision) : 1;
}

/** Whether a puzzle was ordered for a technique, by its id. */
export function ordersTechnique({ id = "" }: { genre: string; id?: string }): boolean {
  return ID.exec(id)?.[5].includes(".technique-") ?? false;
}
