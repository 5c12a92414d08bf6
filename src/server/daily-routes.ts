// Only files that a schedule's site consists of are served, whatever else lies in its folder.
import type { FastifyInstance, FastifyReply } from "fastify";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { dayPath } from "../daily/almanac.js";
import type { DailySite } from "../daily/daily-site.js";
import { ATOM_FILE } from "../daily/pages.js";
import { SITEMAP_FILE } from "../daily/site-files.js";
import type { Words } from "../language/words.js";
import { html } from "../player/dom.js";
import { isDate } from "../site/dates.js";
import { ALMANAC_FILE, DAILY_FOLDER } from "../site/feed.js";
import { HttpError, PageError } from "./faults.js";
import { isIn, sendFile, sendPage } from "./files.js";
import type { Limits } from "./limits.js";
import { described } from "./openapi.js";
import { ref } from "./schemas.js";

/** Milliseconds for which a front page or a feed waits for the new day, before the last one's will do. */
const PAGE_PATIENCE = 3000;

export function addDailyRoutes(
  app: FastifyInstance,
  site: DailySite | undefined,
  { timeout }: Limits,
  words: Words,
): void {
  async function sendDay(reply: FastifyReply, name: string, date: string, type: string): Promise<FastifyReply> {
    // The same for a day to come as for one that never will, and whatever the disk holds.
    const noDay = new PageError(404, "server.no-day");
    if (!site || !isDate(date) || date > site.today) throw noDay;
    const path = `${dayPath(name, date)}.${type}`;
    if (!(await isIn(site.folder, path))) {
      if (site.isExpected(name, date)) await within(1000 * timeout, site.update());
      if (!(await isIn(site.folder, path))) {
        // A site may have no pictures.
        const isComing = type !== "png" && site.isExpected(name, date);
        throw isComing ? new PageError(503, "server.not-ready") : noDay;
      }
    }
    return sendFile(reply, site.folder, path);
  }

  app.get<{ Params: { name: string; date: string } }>(
    "/api/daily/:name/:date",
    described("daily", {
      summary: "A scheduled puzzle under its public id, from its day on",
      params: { name: "The name of a series.", date: "YYYY-MM-DD, in the schedule's time zone." },
      reply: ref("Record"),
      faults: [400, 404, 503],
    }),
    async ({ params: { name, date } }, reply) => {
      if (!isDate(date)) throw new HttpError(400, "A date is written like 2027-01-31.");
      return sendDay(reply, name, date, "json");
    },
  );
  if (!site) return;

  app.get<{ Params: { name: string; file: string } }>(`/${DAILY_FOLDER}/:name/:file`, async ({ params }, reply) => {
    const [, date = "", type] = /^(.*)\.(json|html|png)$/.exec(params.file) ?? [];
    return sendDay(reply, params.name, date, type);
  });

  const sendOverview = async (reply: FastifyReply, path: string): Promise<FastifyReply> => {
    await within((await isIn(site.folder, path)) ? PAGE_PATIENCE : 1000 * timeout, site.update());
    if (site.update() && !(await isIn(site.folder, path))) throw new PageError(503, "server.building");
    if (path !== "index.html" || !(await isIn(site.folder, path))) return sendFile(reply, site.folder, path);
    // The link is not written into the folder, which may also go to a static host.
    const page = await readFile(join(site.folder, path), "utf8");
    const link = html`<a href="play">${words.say("endless.link")}</a>`;
    return sendPage(
      reply,
      page.replace("</nav>", (end) => link.source + end),
    );
  };
  for (const path of ["", "index.html", "feed.json", ATOM_FILE, ALMANAC_FILE, SITEMAP_FILE]) {
    app.get(`/${path}`, (_, reply) => sendOverview(reply, path || "index.html"));
  }
  app.get<{ Params: { file: string } }>("/calendar/:file", async ({ params: { file } }, reply) => {
    if (!/^[\w-]+\.html$/.test(file)) throw new HttpError(404);
    return sendOverview(reply, `calendar/${file}`);
  });
}

/** Waits for some work, but no longer than this. */
async function within(milliseconds: number, work: Promise<void> | undefined): Promise<void> {
  if (!work) return;
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work, new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)))]);
  clearTimeout(timer);
}
