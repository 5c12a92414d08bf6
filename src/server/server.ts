import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { messageOf } from "../analyse/outcome.js";
import { DailySite, type DailyOptions } from "../daily/daily-site.js";
import { ENGLISH, type Words } from "../language/words.js";
import { codeOf } from "../node/files.js";
import type { Theme } from "../node/theme.js";
import { keptTheme } from "../site/theme-files.js";
import { InputError, UnmetError } from "../util/errors.js";
import { quoted } from "../util/text.js";
import { Addresses } from "./addresses.js";
import { addApi } from "./api.js";
import { createApp } from "./app.js";
import { addDailyRoutes } from "./daily-routes.js";
import { addEndlessRoutes } from "./endless/page.js";
import type { Limits } from "./limits.js";
import { addOpenApi } from "./openapi.js";
import { Threads } from "./threads.js";

interface ServerOptions {
  host: string;
  /** 0 for any that is free. */
  port: number;
  limits: Limits;
  /** The sites whose scripts may call it, or "*". */
  origins: readonly string[];
  /** See `Addresses`. */
  proxies: readonly string[];
  daily?: DailyOptions;
  /** It goes before the schedule's. */
  theme?: Theme;
  /** For endless play without a schedule. */
  words?: Words;
  log(message: string): void;
}

export interface Server {
  /** It ends in a slash. */
  url: string;
  /** Settles when the daily site has first been built. */
  ready: Promise<void>;
  /** Starts some threads and compiles some code, which would otherwise hold up the first requests. */
  warmUp(): Promise<void>;
  /** Takes no more requests, and finishes those under way. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host, port, limits, origins, proxies, daily, log } = options;
  const addresses = new Addresses(proxies);
  const given = options.theme ?? daily?.schedule.theme;
  const site = daily && new DailySite({ ...daily, schedule: { ...daily.schedule, theme: given } }, limits.workers, log);
  const theme = given ?? (site && (await keptTheme(site.folder)));
  const words = daily?.schedule.words ?? options.words ?? ENGLISH;
  const looks = { title: daily?.schedule.title ?? words.say("site.title"), words, theme };
  const { app, clients } = await createApp(limits, origins, addresses, looks, log);
  const threads = new Threads(limits, log);
  await addOpenApi(app, limits);
  addApi(app, threads, clients, limits);
  addDailyRoutes(app, site, limits, words);
  await addEndlessRoutes(app, limits.maxCells, looks, daily !== undefined);
  await app.ready();
  try {
    // Not through Fastify, which for "localhost" would start a second server without our guards.
    await once(app.server.listen({ host, port }), "listening");
  } catch (error) {
    await site?.close();
    throw listenError(error, host, port);
  }

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => app.server.close(resolve));
    clients.close();
    // Node stops timing slow clients once it is closing.
    const last = setTimeout(() => app.server.closeAllConnections(), 1000 * (limits.timeout + limits.clientTimeout));
    await closed;
    clearTimeout(last);
    await Promise.all([threads.close(), site?.close()]);
  }
  const { address, family, port: taken } = app.server.address() as AddressInfo;
  const url = `http://${family === "IPv6" ? `[${address}]` : address}:${taken}/`;
  return {
    url,
    ready: site?.start() ?? Promise.resolve(),
    warmUp: () => threads.warmUp(),
    close,
  };
}

function listenError(error: unknown, host: string, port: number): Error {
  switch (codeOf(error)) {
    case "EADDRINUSE":
      return new UnmetError(`Port ${port} of ${host} is in use. Choose another with --port; 0 takes any that is free.`);
    case "EACCES":
      return new UnmetError(`Listening on port ${port} is not permitted. Choose one above 1023 with --port.`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new InputError(`--host needs an address of this machine, such as 127.0.0.1, not ${quoted(host)}.`);
    default:
      return new UnmetError(`Cannot listen on port ${port} of ${quoted(host)}: ${messageOf(error)}.`);
  }
}
