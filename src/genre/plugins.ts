// What is known of the modules that genres from outside have come from. It loads none.

/** Every name from outside begins so, and no built-in one does. */
export const OUTSIDE = "x-";

/** Ends the URL of each of a plugin's own files under Node, with a number. It tells them in a stack, too. */
export const PLUGIN_QUERY = "?puzzlemill-plugin=";

/** Plain data, from which another thread loads the same. */
export interface Plugin {
  url: string;
  /** As the user gave it, for messages. */
  name: string;
  /** Of its text and that of the files that it imports by a relative path, wherever they lie. */
  hash: string;
  /** Of all that it declares: genres, and rules for variant sudoku. */
  ids: readonly string[];
}

/** Those that this thread has loaded under Node, in order. */
export const PLUGINS: Plugin[] = [];

export function pluginOf(id: string): Plugin | undefined {
  return PLUGINS.find(({ ids }) => ids.includes(id));
}

/** The hashes of the plugins that a request's genre, and what its options name, come from. Undefined if none does. */
export function modulesBehind({ genre, options }: { genre: string; options: object }): string | undefined {
  const names = [genre, ...Object.values(options).flatMap((value) => String(value).split(","))];
  return names.flatMap((name) => pluginOf(name)?.hash ?? []).join() || undefined;
}

/** A sentence, after a space, to follow the news that a name is unknown. Nothing, unless it is one from outside. */
export function pluginAdvice(name: unknown): string {
  if (typeof name !== "string" || !name.toLowerCase().startsWith(OUTSIDE)) return "";
  return " It comes from outside puzzlemill: load its module with --plugin FILE, or in a program with loadPlugin.";
}

/** Such as "mosaic.js, line 12": the innermost place in a plugin that a stack has. */
export function placeIn(error: unknown): string | undefined {
  const frame = new RegExp(`([^/\\s]+)\\${PLUGIN_QUERY}\\d+:(\\d+)`);
  const [, file, line] = frame.exec((error instanceof Error && error.stack) || "") ?? [];
  return file && `${decodeURIComponent(file)}, line ${line}`;
}
