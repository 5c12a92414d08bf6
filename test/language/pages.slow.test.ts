// Walks through every kind of page and every state of the player, and reads all that a person could see or hear there.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readSchedule } from "../../src/daily/schedule.js";
import { genreOf } from "../../src/genres/index.js";
import { wordsFor } from "../../src/language/table.js";
import { SEED } from "../daily/support.js";
import { finish, puzzles } from "../player/moves.js";
import { servers } from "../server/support.js";
import { inBrowser, makeSite, record, seat } from "../site/support.js";
import { pseudoLanguage, vocabularyOf, wordsIn } from "./support.js";

const start = servers();
/** Between them they have most tools, and words on their boards. sentences.test.ts goes through every genre. */
const SHOWN = ["amalgam", "star-battle", "polycubeous", "variant-sudoku", "hidato"];
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** In the page: its texts and labels, hidden ones too, but for ids, addresses and what is marked as English. */
function textsShown() {
  const texts = [document.title];
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return texts.push(node.data.replace(/https?:\S+/g, ""));
    if (node.matches?.("script, style, .id:not(:has(a)), #id, details.english > [lang=en]")) return;
    for (const name of ["aria-label", "title", "alt", "abbr"]) texts.push(node.getAttribute?.(name) ?? "");
    if (
      node.matches?.("meta[name=description], meta[property$=title], meta[property$=description], meta[property$=alt]")
    )
      texts.push(node.content);
    if (node.localName === "noscript") return texts.push(node.textContent);
    [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].forEach(visit);
  };
  visit(document.documentElement);
  return texts.join(" ").replace(/\b[\w-]+-[\da-f]{16}\b/g, "");
}

/** In the page: the texts that do not fit the window, or their own box. */
function textsCut() {
  const all = [document, ...[...document.querySelectorAll("puzzlemill-puzzle")].map((node) => node.shadowRoot)];
  const isCut = (node) =>
    node.getBoundingClientRect().right > innerWidth + 1 ||
    node.scrollWidth > node.clientWidth + 1 ||
    (node.matches(".bar") && node.offsetHeight > 60) ||
    (node.matches(".tip, button") && node.scrollHeight > node.clientHeight + 2);
  return all
    .flatMap((root) => [
      ...root.querySelectorAll(".bar, button, nav a, h1, h2, p, label, .card b, .facts, .week span, th"),
    ])
    .filter((node) => node.checkVisibility({ visibilityProperty: true }) && node.clientWidth > 0 && isCut(node))
    .map((node) => node.textContent.trim().slice(0, 60));
}

const NAMES = ["puzz", "link", "penpa", "sudokupad", "utc"];
const english = vocabularyOf("en");

/** Each with the words that must not show. Some are the same in both languages, as is "Do" for Thursday. */
const foreignTo = (language) => {
  const own = vocabularyOf(language).add("do");
  return (word) => english.has(word) && !own.has(word);
};
const CASES = [
  ["pseudo", pseudoLanguage(), (word) => /[a-z]{2}/.test(word)],
  ["de", { language: "de" }, foreignTo("de")],
  ["fr", { language: "fr" }, foreignTo("fr")],
];

inBrowser("pages in other languages", ({ folder, open, write, windowFor }) => {
  describe.each(CASES)("%s", (name, options, isForeign) => {
    const words = wordsFor(options);
    const flags = ["--language", options.language, ...(options.words ? ["--words", join(folder, "words.json")] : [])];
    async function read(page) {
      expect(await page.locator("html").getAttribute("lang")).toBe(options.language);
      const shown = wordsIn(await page.evaluate(textsShown));
      expect(shown.length).toBeGreaterThan(10);
      expect
        .soft([...new Set(shown.filter((word) => isForeign(word) && !NAMES.includes(word)))], page.url())
        .toEqual([]);
      // Cyrillic letters are wider than any language's real words.
      if (name !== "pseudo") expect.soft(await page.evaluate(textsCut), page.url()).toEqual([]);
      if (process.env.SHOTS)
        await page.screenshot({ path: join(process.env.SHOTS, `${name}-${shots++}.png`), fullPage: true });
    }
    let shots = 10;

    beforeAll(() => {
      if (options.words) write("words.json", JSON.stringify(options.words));
      const examples = SHOWN.map((id) => record(genreOf(id).example, "example"));
      const { status, stderr } = makeSite(
        [puzzles.akari, ...examples],
        join(folder, name),
        "--trust",
        "--quiet",
        "--daily",
        "2020-01-01",
        ...flags,
      );
      expect([status, stderr]).toEqual([0, ""]);
    });

    test("a collection's index", async () => {
      const page = await open(`${name}/index.html`, PHONE);
      for (const query of ["", "?page=1", "?genre=akari&state=solved"]) {
        await page.goto(new URL(`index.html${query}`, page.url()).href);
        await read(page);
      }
    });

    test("a puzzle's page, with Check, a hint and the screen reader's words", async () => {
      const page = await open("blank.html", PHONE);
      for (const id of name === "fr" ? SHOWN.slice(0, 2) : SHOWN) {
        await page.goto(new URL(`/${name}/puzzles/${id}.example.html`, page.url()).href);
        const player = await seat(page, genreOf(id).example);
        await player.board.focus();
        for (const key of ["1", "ArrowRight", "1", "Space", "ArrowDown", "Space", "c"]) await page.keyboard.press(key);
        await read(page);
        await player.button(words.say("player.restart")).click({ force: true });
        await page.keyboard.press("Escape");
        expect.soft(name === "pseudo" ? [] : await page.evaluate(textsCut), id).toEqual([]);
        await player.button(words.say("player.hint")).click();
        await player.button(words.say("player.apply")).waitFor();
        await read(page);
      }
    });

    test("the player through a whole game, with what is only in English folded away", async () => {
      const page = await open(`${name}/puzzles/akari.test.html`, PHONE);
      const player = await seat(page, puzzles.akari);
      await player.button(words.say("player.hint")).click();
      const fold = page.locator("details.english [lang=en]");
      await fold.waitFor({ state: "attached" });
      expect([await fold.isVisible(), await fold.textContent()]).toEqual([false, expect.stringContaining("bulb")]);
      await page.getByText(words.say("hint.english")).click();
      expect(await fold.isVisible()).toBe(true);
      await read(page);
      await player.button(words.say("player.close")).click();
      await finish(player, puzzles.akari);
      await page.locator(".status.solved").waitFor();
      await read(page);
    });

    test("a player in a page of the owner's fetches its words, and tells its errors in them", async () => {
      const player = (attributes) => `<puzzlemill-puzzle ${attributes}></puzzlemill-puzzle>`;
      const players = [`src="${name}/puzzles/akari.test.json"`, "", 'src="404"', 'src="9"'].map(player);
      write("9", JSON.stringify({ ...puzzles.akari, size: { width: 1, height: 1 } }));
      write(
        "own.html",
        `<html lang="${options.language}"><meta name="viewport" content="width=device-width"><script src="${name}/assets/puzzlemill.js"></script>${players.join("")}`,
      );
      const page = await open("own.html", PHONE);
      await page.getByRole("application").waitFor();
      await expect.poll(() => page.getByRole("alert").count(), { timeout: 20_000 }).toBe(2);
      await read(page);
    });

    test("a daily site, its feed and endless play", async () => {
      const series = [
        { name: "a", title: "№ 1", genre: "akari", size: 5, difficulty: "easy", week: [{}, {}, null, {}, {}, {}, {}] },
      ];
      const language = { language: options.language, words: options.words && "../words.json" };
      mkdirSync(join(folder, `${name}-daily`));
      const file = join(folder, `${name}-daily/schedule.json`);
      writeFileSync(file, JSON.stringify({ start: "2027-01-04", timeZone: "Europe/Berlin", ...language, series }));
      const now = Date.parse("2027-01-06T12:00Z");
      const out = join(folder, `${name}-daily/site`);
      const server = await start({ daily: { schedule: await readSchedule(file, SEED), out, now: () => now } });
      const page = await windowFor(server, PHONE);
      await page.clock.setFixedTime(now);

      await page.goto(`${server.url}daily/a/2027-01-05.html`);
      const day = JSON.parse(readFileSync(join(out, "daily/a/2027-01-05.json"), "utf8"));
      await finish(await seat(page, day), day);
      await page.locator("#result").waitFor();
      await read(page);
      for (const path of ["", "calendar/a.html", "play", "plya", "daily/a/2027-01-09.html"]) {
        await page.goto(server.url + path);
        await read(page);
      }
      await page.goto(`${server.url}play?genre=akari&size=5x5&level=easy`);
      await page.getByRole("application").waitFor();
      await read(page);
      await page.goto(`${server.url}play?id=1`);
      await page.getByText(words.say("endless.dead-link")).waitFor();
      await read(page);

      const feed = (await server.get("feed.xml")).text;
      expect(feed).toContain(`xml:lang="${options.language}"`);
      expect(wordsIn(feed.replace(/<id>[^<]*|<[^>]*>|\d{4}-\S+Z/g, " ")).filter(isForeign)).toEqual([]);
      expect((await server.get("feed.json")).body.language).toBe(options.language);
    });
  });
});
