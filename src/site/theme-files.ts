// How a site's looks lie in its folder. The theme is written there as a theme again, so the next build can keep it.
import { extname, join, posix, resolve } from "node:path";
import type { OutputFolder } from "../node/output-folder.js";
import { readThemeFile, type Theme, type WrittenTheme } from "../node/theme.js";
import { inkOn, LOGO_MEDIA, USUAL_ACCENT } from "../render/brand.js";
import { isObject } from "../util/text.js";
import { jsonIn } from "./site-folder.js";

export type SiteFile = [path: string, content: string | Buffer];

const THEME_FILE = "assets/theme.json";
/** It tells that file from another program's of the same name. */
const SCHEMA = "puzzlemill/schemas/theme.schema.json";
export const ICON_FILE = "assets/icon.svg";
export const THEME_FILES = {
  css: "assets/theme.css",
  head: "assets/theme-head.txt",
  footer: "assets/theme-footer.txt",
};
const TEXTS = ["css", "head", "footer"] as const;

export function logoFile({ type }: { type: string }): string {
  return `assets/theme-logo.${type}`;
}

function iconIn(accent: string): string {
  const ink = inkOn(accent);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${accent}"/>` +
    `<path d="M8 8h16v8h-8v8H8z" fill="none" stroke="${ink}" stroke-width="3" stroke-linejoin="round"/>` +
    `<circle cx="24" cy="24" r="2.5" fill="${ink}"/></svg>\n`
  );
}

/** The logo or our icon, and the rest of a theme. What names a file comes after it. */
export function themeFiles(theme: Theme | undefined): SiteFile[] {
  const { logo, accent, links, solved } = theme ?? {};
  const files: SiteFile[] = [
    logo ? [logoFile(logo), Buffer.from(logo.base64, "base64")] : [ICON_FILE, iconIn(accent ?? USUAL_ACCENT)],
  ];
  if (!theme) return files;
  const written: WrittenTheme = {
    $schema: SCHEMA,
    logo: logo && posix.basename(logoFile(logo)),
    accent,
    links,
    solved,
  };
  for (const key of TEXTS) {
    if (!theme[key]) continue;
    files.push([THEME_FILES[key], theme[key]]);
    written[key] = posix.basename(THEME_FILES[key]);
  }
  return [...files, [THEME_FILE, `${JSON.stringify(written, null, 2)}\n`]];
}

/** The theme that a folder's last build had. A build that is given none keeps it. */
export async function keptTheme(folder: string): Promise<Theme | undefined> {
  const written = jsonIn(folder, THEME_FILE);
  return isObject(written) && written.$schema === SCHEMA ? readThemeFile(join(folder, THEME_FILE)) : undefined;
}

/**
 * Those of the assets that a build is to write. Pages work with any style sheet and any picture, so where the owner has
 * edited or replaced one, it stays and the build goes on. Nor is a file that the theme was read from written back.
 * What an earlier theme brought and this one lacks goes when the folder is published.
 */
export function assetsToWrite(
  folder: OutputFolder,
  all: readonly SiteFile[],
  theme: Theme | undefined,
  force = false,
): { assets: SiteFile[]; warnings: string[] } {
  const read = new Set(theme?.inputs.map((input) => resolve(input)));
  const isRead = (path: string): boolean => read.has(resolve(folder.path, path));
  const assets = all.filter(([path]) => !isRead(path));
  for (const path of [...Object.keys(LOGO_MEDIA).map((type) => logoFile({ type })), ...Object.values(THEME_FILES)])
    if (!isRead(path) && !all.some(([used]) => used === path)) folder.retire(path);
  const themed = new Set(themeFiles(theme).map(([path]) => path));
  const mayStay = (path: string): boolean => themed.has(path) || extname(path) === ".css";
  const edited = assets.filter(([path, content]) => (force || mayStay(path)) && folder.isOwners(path, content));
  const fate = force ? "and --force has replaced it" : "so it stays and gets no updates until you delete it";
  return {
    assets: assets.filter((asset) => force || !edited.includes(asset)),
    warnings: edited.map(([path]) => `${join(folder.path, path)} was edited, ${fate}. Changes belong in a theme.`),
  };
}
