import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { findChromium, serve } from "../../scripts/lib/browser.js";
import { ENGLISH } from "../../src/language/words.js";
import { BoardGeometry } from "../../src/render/geometry.js";
import { addressesOf } from "../../src/site/addresses.js";
import { assetFiles, siteFiles } from "../../src/site/files.js";
import { mayUse } from "../support/programs.js";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "puzzlemill-site-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A fixture as a full record, whose page is puzzles/<genre>.<name>.html. */
export function record({ genre, size, clues, solution }, name = "test", level = "easy") {
  return { id: `${genre}.${name}`, genre, size, clues, solution, difficulty: { level, score: 1 } };
}

/** Runs the real command on some puzzles, with pages under their own ids. */
export function makeSite(puzzles, out, ...options) {
  const input = puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n");
  return spawnSync(
    process.execPath,
    ["dist/cli.js", "site", "-", "--out", out, "--workers", "1", "--no-hide-ids", ...options],
    {
      input,
      encoding: "utf8",
    },
  );
}

/** The same site without the command, for records that need no proof. */
export async function writeSite(records, out) {
  const site = { title: ENGLISH.say("site.title"), words: ENGLISH };
  const assets = await assetFiles(site, "catalogue.js", "neighbours.js");
  for (const [path, content] of [...assets, ...siteFiles(addressesOf(records), site)]) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  }
}

/** Tests that need a browser. Without it they are skipped, except in CI. */
export function describeWith(name, executablePath, title, define) {
  const advice = `Install it, or name it in PUZZLEMILL_${name.toUpperCase()}.`;
  describe.skipIf(!mayUse(name, executablePath, advice))(title, define);
}

const executablePath = findChromium();

/** Chromium heeds only its last list of these, so this one repeats Playwright's. */
const DISABLED = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose,PaintHolding",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  // Each window would start renderers for its own address bar and for a spare page, which cost more than most tests.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton,InitialWebUI,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

/** Tests in Chromium, with `folder` served on two origins. Every test fails on a script error or a request to anywhere else. */
export function inBrowser(title, define) {
  describeWith("Chromium", executablePath, title, () => {
    const folder = scratchFolder();
    const faults = [];
    let browser, servers, shared;
    beforeAll(async () => {
      write("blank.html", "");
      [browser, ...servers] = await Promise.all([
        chromium.launch({ executablePath, args: ["--disable-gpu", `--disable-features=${DISABLED}`] }),
        serve(folder),
        serve(folder),
      ]);
    });
    afterEach(async () => {
      const own = browser.contexts().filter((context) => context !== shared?.context());
      await Promise.all(own.map((context) => context.close()));
      // A puzzle's page saves as it is left, so storage is cleared from another.
      await shared?.goto(`${servers[0].url}blank.html`);
      await shared?.evaluate(() => localStorage.clear());
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      servers.forEach((server) => server.close());
      await browser.close();
    });

    async function newPage(options, hosts = servers) {
      const context = await browser.newContext({ viewport: { width: 1200, height: 900 }, ...options });
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on(
        "request",
        (request) => hosts.some(({ url }) => request.url().includes(url)) || faults.push(request.url()),
      );
      return context.newPage();
    }
    /** A new window costs more than most tests, so only those that pass `options` get their own. */
    async function open(path, options) {
      const page = options ? await newPage(options) : (shared ??= await newPage());
      await page.goto(servers[0].url + path);
      return page;
    }
    /** A window that may use a server of the test's own, and no other. */
    const windowFor = (server, options) => newPage(options, [server]);
    const write = (path, text) => writeFileSync(join(folder, path), text);
    define({ folder, open, write, windowFor, otherOrigin: () => servers[1].url });
  });
}

/** A person at a puzzle's page. */
export async function seat(page, puzzle, within = page) {
  const board = within.getByRole("application");
  await board.waitFor();
  const button = (name) => within.getByRole("button", { name, exact: true });
  /** Where places are on the screen just now. */
  async function pixels(...places) {
    const geometry = new BoardGeometry(puzzle.size, puzzle.size.depth);
    const { x, y, width } = await board.evaluate((node) => node.firstChild.getBoundingClientRect().toJSON());
    return places.map((place) =>
      geometry.xy(place).map((length, axis) => [x, y][axis] + (length * width) / geometry.width),
    );
  }
  return {
    page,
    board,
    button,
    pixels,
    status: () => within.getByRole("status").innerText(),
    /** The board's picture without the cursor and highlights. */
    picture: async () => (await board.innerHTML()).replace(/<(g|rect|text) class=.*/, ""),
    count: (colour) => board.locator(`rect[fill="var(--board-${colour})"]`).count(),
    written: (colour) => board.locator(`text[fill="var(--board-${colour})"]`).allTextContents(),
    tap: async (place, options) => page.mouse.click(...(await pixels(place))[0], options),
    async drag(...places) {
      const [first, ...rest] = await pixels(...places);
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    },
  };
}
