import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { checkTimeout } from "../../analyse/options.js";
import { INPUT_LIMITS } from "../../formats/limits.js";
import { workerCount } from "../../node/pool.js";
import { DEFAULT_LIMITS, type Limits } from "../../server/limits.js";
import { wholeNumber } from "../../util/arguments.js";
import { InputError } from "../../util/errors.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { LANGUAGE, languageOf } from "../language.js";
import { flag, NEW_SEED, text, THEME } from "../options.js";
import { note, print } from "../output.js";
import { EXIT_CODES } from "../progress.js";

const [HOST, PORT] = ["127.0.0.1", 8080];
/** Milliseconds for which the address waits for a schedule's past days, which can take minutes. */
const BUILD_PATIENCE = 10_000;

const limit = (name: keyof Limits, describe: string): ReturnType<typeof text> =>
  text(describe, String(DEFAULT_LIMITS[name]));

export const options = declareOptions((yargs) =>
  yargs
    .options({
      port: text("The port to listen on, or 0 for any that is free", String(PORT)),
      host: text("The address to listen on; 0.0.0.0 opens it to other machines", HOST),
      schedule: text("Also serve the daily site of this schedule"),
      out: text("The folder that keeps the schedule's published days", "NAME-site, beside NAME.json"),
      ...LANGUAGE,
      theme: THEME,
      "new-seed": NEW_SEED,
      force: flag("In the schedule's folder, replace edited files and other people's files"),
      cors: { ...text("An origin whose pages may call the API, or * for all; may be repeated"), array: true as const },
      proxy: {
        ...text(
          "An address or range whose X-Forwarded-For is believed too, or none; may be repeated",
          "a private peer",
        ),
        array: true as const,
      },
      workers: text("Threads for quick requests; slow ones get as many again", "one a core"),
      timeout: limit("timeout", "Seconds for a request, waiting included"),
      "max-body": limit("maxBody", "Bytes of a request's body"),
      "max-cells": limit("maxCells", "Cells of a board"),
      "max-queue": limit("maxQueue", "Requests that may wait for a thread"),
      "max-connections": limit("maxConnections", "Open connections"),
      "max-cache": limit("maxCache", "Bytes of records to remember"),
      "client-timeout": limit("clientTimeout", "Seconds for a client to send a request, or to stay idle"),
    })
    .example("$0 serve", "Endless play and the API")
    .example("$0 serve --schedule daily.json --out public --host 0.0.0.0", "")
    .epilogue("It runs until it is stopped. A schedule's seed may be given in PUZZLEMILL_SEED."),
);

type Arguments = ArgumentsOf<typeof options>;

export async function run(args: Arguments): Promise<void> {
  const { host = HOST, out, force, "new-seed": newSeed } = args;
  // To Node, no host means every address.
  if (host.trim() === "") throw new InputError("--host needs an address, such as 127.0.0.1 or 0.0.0.0.");
  if (out !== undefined && args.schedule === undefined) throw new InputError("--out needs a --schedule to keep.");
  if (newSeed && args.schedule === undefined) throw new InputError("--new-seed goes with --schedule.");
  const settings = {
    host,
    port: wholeNumber("port", args.port ?? PORT, 0, 65_535),
    limits: limitsOf(args),
    origins: itemsOf(args.cors).map(checkOrigin),
    proxies: itemsOf(args.proxy),
    log: note,
  };
  // By default V8 lets a heap grow to four times what is alive, in each thread.
  setFlagsFromString("--heap-growing-percent=30");
  const { startServer } = await import("../../server/server.js");
  const schedule =
    args.schedule === undefined
      ? undefined
      : await (await import("../../daily/schedule.js")).readSchedule(args.schedule, undefined, args);
  const { words } = schedule ?? (await languageOf(args));
  const { readThemeFile } = await import("../../node/theme.js");
  const theme = args.theme === undefined ? undefined : await readThemeFile(args.theme);

  const stopped = untilSignal();
  const server = await startServer({ ...settings, theme, words, daily: schedule && { schedule, out, force, newSeed } });
  try {
    const isBuilt = Promise.race([server.ready.then(() => true), sleep(BUILD_PATIENCE, false, { ref: false })]);
    if (await Promise.race([Promise.all([isBuilt, server.warmUp()]), stopped])) {
      await print(server.url);
      note(
        `Play at that address${schedule ? ", with endless play at /play" : ""}. The API is under /api. Ctrl-C stops.`,
      );
      if (!(await isBuilt)) note("The daily site is still being made, and answers 503 for what it does not have yet.");
      await Promise.race([server.ready.then(() => stopped), stopped]);
    }
    note("Stopping after the requests under way.");
  } finally {
    await server.close();
  }
}

function limitsOf(args: Arguments): Limits {
  const count = (flag: `max-${string}` & keyof Arguments, least: number, most: number): number | undefined =>
    args[flag] === undefined ? undefined : wholeNumber(`value of --${flag}`, args[flag], least, most);
  const usual = DEFAULT_LIMITS;
  return {
    workers: workerCount(args.workers ?? usual.workers),
    timeout: checkTimeout(args.timeout ?? usual.timeout),
    clientTimeout: checkTimeout(args["client-timeout"] ?? usual.clientTimeout),
    maxBody: count("max-body", 100, INPUT_LIMITS.recordLength) ?? usual.maxBody,
    maxCells: count("max-cells", 16, INPUT_LIMITS.cells) ?? usual.maxCells,
    maxQueue: count("max-queue", 0, 100_000) ?? usual.maxQueue,
    maxConnections: count("max-connections", 1, 1_000_000) ?? usual.maxConnections,
    maxCache: count("max-cache", 0, 1_000_000_000) ?? usual.maxCache,
  };
}

function itemsOf(lists: string[] = []): string[] {
  return lists.flatMap((list) => list.split(",")).map((item) => item.trim());
}

/** As a browser spells it. */
function checkOrigin(text: string): string {
  if (text === "*") return text;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InputError("--cors needs an origin such as https://example.org, with no path, or *.");
}

/** A second signal ends the process at once. */
function untilSignal(): Promise<void> {
  let first: number | undefined;
  return new Promise((resolve) => {
    for (const [name, exitCode] of Object.entries(EXIT_CODES)) {
      process.on(name, () => {
        // Under npx one Ctrl-C arrives twice: from the terminal, and passed on.
        if (Date.now() - (first ??= Date.now()) > 500) process.exit(exitCode);
        resolve();
      });
    }
  });
}
