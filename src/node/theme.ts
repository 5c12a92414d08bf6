// A publisher's brand, as a schedule, a book or `--theme` gives it, with the files that it names.
import { Type, type Static, type TSchema } from "@sinclair/typebox";
import { imageMeta } from "image-meta";
import { dirname, resolve } from "node:path";
import { schemaCheck } from "../formats/schema-check.js";
import { hexOf, type Brand, type Logo } from "../render/brand.js";
import { attempt, InputError } from "../util/errors.js";
import { isObject, quoted } from "../util/text.js";
import { readJsonFile, readSmallBytes, readSmallFile } from "./small-file.js";

export interface Theme extends Brand {
  /** The texts of the owner's files. */
  css?: string;
  head?: string;
  footer?: string;
  links?: { title: string; url: string }[];
  solved?: string;
  /** The files that it was read from. */
  inputs: string[];
}

const [LONGEST_TEXT, LARGEST_LOGO, MOST_LOGO_PIXELS] = [1_000_000, 5_000_000, 25_000_000];
const LOGO_TYPES: readonly (string | undefined)[] = ["svg", "png", "jpg"] satisfies Logo["type"][];

const file = (description: string): ReturnType<typeof Type.String> => Type.String({ minLength: 1, description });
const words = Type.String({ minLength: 1, maxLength: 200 });
const KEYS = Type.Object({
  $schema: Type.String(),
  logo: file("An SVG, PNG or JPEG file. Paths are relative to the file that holds the theme."),
  accent: Type.String({ description: 'A CSS colour, such as "#b3261e".' }),
  css: file("A style sheet, which comes after ours."),
  head: file("Your own HTML for the head of every page."),
  footer: file("Your own HTML for the foot of every page."),
  links: Type.Array(Type.Object({ title: words, url: Type.String() }, { additionalProperties: false }), {
    maxItems: 20,
    description: "Addresses are http, https, mailto, or relative to the site's folder.",
  }),
  solved: Type.String({ maxLength: 500, description: "What the player says of a solved puzzle." }),
});

export type WrittenTheme = Partial<Static<typeof KEYS>>;

export function themeSchema(): TSchema {
  return Type.Partial(KEYS, { title: "A theme for puzzlemill", additionalProperties: false });
}

const themeFault = schemaCheck(themeSchema);

export async function readThemeFile(path: string): Promise<Theme> {
  const theme = await readTheme(await readJsonFile(path, "a theme", LONGEST_TEXT), dirname(path), path);
  return { ...theme, inputs: [path, ...theme.inputs] };
}

/** Its paths are relative to `folder`. Every complaint begins with `where`. */
export async function readTheme(value: unknown, folder: string, where: string): Promise<Theme> {
  const fault = isObject(value) ? themeFault(value, "theme") : "a theme is an object";
  if (fault !== null) throw new InputError(`${where}: ${fault}.`);
  const written = value as WrittenTheme;
  const inputs: string[] = [];
  async function opened<T>(
    key: "logo" | "css" | "head" | "footer",
    read: (path: string) => Promise<T>,
  ): Promise<T | undefined> {
    if (written[key] === undefined) return undefined;
    inputs.push(resolve(folder, written[key]));
    return read(inputs[inputs.length - 1]).catch((error) => {
      throw error instanceof InputError
        ? new InputError(`${where}: theme.${key} names a file. ${error.message}`)
        : error;
    });
  }
  const text = (path: string): Promise<string> => readSmallFile(path, "a theme", LONGEST_TEXT);
  const accent = written.accent === undefined ? undefined : hexOf(written.accent);
  if (accent === null)
    throw new InputError(`${where}: theme.accent must be a colour such as "#b3261e", not ${quoted(written.accent)}.`);
  return {
    accent,
    links: written.links?.map(({ title, url }, index) => ({
      title,
      url: checkAddress(url.trim(), `${where}: theme.links[${index}].url`),
    })),
    solved: written.solved?.trim() || undefined,
    logo: await opened("logo", readLogo),
    css: await opened("css", text),
    head: await opened("head", text),
    footer: await opened("footer", text),
    inputs,
  };
}

async function readLogo(path: string): Promise<Logo> {
  const bytes = await readSmallBytes(path, "a logo", LARGEST_LOGO);
  const { type, width = 0, height = 0 } = attempt(() => imageMeta(bytes)) ?? {};
  if (!LOGO_TYPES.includes(type) || !(width * height > 0))
    throw new InputError(`${path} is not a PNG, a JPEG, or an SVG with a size or a viewBox.`);
  if (type !== "svg" && width * height > MOST_LOGO_PIXELS)
    throw new InputError(`${path} has ${width}x${height} pixels: too many for a logo.`);
  return { type: type as Logo["type"], width, height, base64: bytes.toString("base64") };
}

/** The parser is a browser's, which sees "javascript:" through any tabs and line breaks. */
function checkAddress(url: string, where: string): string {
  if (/^www\./i.test(url)) throw new InputError(`${where} would lead into the site's folder. Begin it with https://.`);
  const { protocol = "" } = attempt(() => new URL(url, "https://base.invalid/")) ?? {};
  if (url !== "" && ["http:", "https:", "mailto:"].includes(protocol))
    return URL.canParse(url) ? new URL(url).href : url;
  throw new InputError(`${where} must be an http, https, mailto or relative address, not ${quoted(url)}.`);
}
