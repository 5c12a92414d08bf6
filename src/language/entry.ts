// One entry of the table of words, and how its placeholders are filled.

/**
 * A text, or its forms. `other` is the usual one. The rest are plural categories such as `one`, which the part `n`
 * chooses, and any that a placeholder asks for, as `{who:dative}` does.
 */
export type Entry = string | Readonly<Record<string, string>>;

export const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;

export function formOf(entry: Entry, ...wanted: (string | undefined)[]): string {
  if (typeof entry === "string") return entry;
  return entry[wanted.find((form) => form !== undefined && Object.hasOwn(entry, form)) ?? "other"];
}

export function placeholdersIn(entry: Entry): Set<string> {
  const texts = typeof entry === "string" ? [entry] : Object.values(entry);
  return new Set(texts.flatMap((text) => Array.from(text.matchAll(PLACEHOLDER), ([, name]) => name)));
}

/** A placeholder for which there is no part stays as it is. */
export function filled(text: string, partOf: (name: string, form?: string) => string | undefined): string {
  return text.replace(PLACEHOLDER, (whole, name: string, form?: string) => partOf(name, form) ?? whole);
}
