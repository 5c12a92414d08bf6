// What a build refuses before it makes anything.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { readSeed } from "../generate/seed.js";
import { liesIn } from "../node/files.js";
import { realIdsIn } from "../site/addresses.js";
import { byDate, todayIn } from "../site/dates.js";
import { DAILY_FOLDER } from "../site/feed.js";
import { allPaths } from "../site/site-folder.js";
import { attempt, InputError } from "../util/errors.js";
import type { Ledger } from "./ledger.js";
import type { Day, Slot } from "./published.js";
import type { Schedule } from "./schedule.js";
import type { SealedId } from "./sealed-ids.js";
import { SEED_ADVICE, SHORTEST_SEED, type Secret } from "./secret.js";

/** Bytes. No larger file is where somebody keeps a seed. */
const LARGEST_SEED_FILE = 100_000;

/** The seed, and an editor's puzzles for later days. */
export function checkSecretsStayOut(folder: string, { secret, secretFile, series }: Schedule): void {
  const inside = series.flatMap(({ picks }) => picks?.inputs ?? []).find((input) => liesIn(input, folder));
  if (inside !== undefined)
    throw new InputError(`${inside} lies in ${folder}, so the puzzles of later days would be published. Move it out.`);
  if (!secret) return;
  if (realIdsIn(folder).some((id) => secret.isFrom(readSeed(id.split(".").at(-2) as string)))) {
    throw new InputError(`An earlier site in ${folder} shows this seed in its addresses. Choose a new seed.`);
  }
  if (!existsSync(folder)) return;
  const holdsSeed = (file: string): boolean => {
    const found = statSync(file);
    return found.isFile() && found.size <= LARGEST_SEED_FILE && secret.isIn(readFileSync(file, "utf8"));
  };
  const file =
    secretFile !== undefined && liesIn(secretFile, folder)
      ? secretFile
      : readdirSync(folder)
          .map((name) => join(folder, name))
          .find((each) => liesIn(each, folder) && attempt(() => holdsSeed(each)));
  if (file === undefined) return;
  throw new InputError(`${file} holds the seed and lies in ${folder}, so it would be published. Move it out.`);
}

/** What shows a folder's seed: its ledger, or else the sealed ids of the newest date that has any. Undefined if it has had none. */
export function sealsInUse(
  ledger: Ledger | undefined,
  days: readonly Day[],
  sealed: readonly SealedId[],
): string[] | undefined {
  if (typeof ledger?.seal === "string") return [ledger.seal];
  if (ledger?.seal === null && sealed.length === 0) return undefined;
  const known = new Set(sealed.map(([id]) => id));
  const newest = days
    .filter(({ record }) => known.has(record.id))
    .sort(byDate)
    .at(-1)?.date;
  const ids = new Set(days.filter(({ date }) => date === newest).map(({ record }) => record.id));
  return sealed.filter(([id]) => ids.has(id)).map(([, seal]) => seal);
}

/** `seals` are undefined for a folder that is bound to no seed. Gives the warnings. */
export function checkSeed(folder: string, secret?: Secret, seals?: readonly string[], isNew = false): string[] {
  if (!secret) return [];
  const short = `The seed has fewer than ${SHORTEST_SEED} characters, and whoever guesses it has every later day.`;
  if (seals?.some((seal) => secret.open(seal) !== null)) {
    return secret.isShort ? [`${short} Change it, with --new-seed. ${SEED_ADVICE}`] : [];
  }
  if (seals && !isNew) {
    const cause = seals.length > 0 ? `This is not the seed that ${folder} uses` : `Nothing in ${folder} shows its seed`;
    throw new InputError(
      `${cause}. Nothing was changed. Check PUZZLEMILL_SEED, which goes before the schedule's "seed". ` +
        "If you mean to go on with this seed, add --new-seed once.",
    );
  }
  if (secret.isShort) throw new InputError(`${short} ${SEED_ADVICE}`);
  return seals ? ["The seed is new. Keep the old one: only it can reveal the ids so far."] : [];
}

/**
 * A folder that holds no day that has come has no readers yet. A build for the same day as the last one goes no further
 * ahead, and may be finishing it.
 */
export function checkNotAhead(
  folder: string,
  { timeZone }: Schedule,
  ledger: Ledger | undefined,
  published: readonly Slot[],
  today: string,
): void {
  const now = todayIn(timeZone);
  if (today <= now || today === ledger?.today || published.every(({ date }) => date > now)) return;
  throw new InputError(
    `${today} has not come: it is ${now} in ${timeZone}, and ${folder} holds published days. Nothing was changed. ` +
      "Try that day in an empty folder, or add --allow-future to publish its puzzles and solutions early.",
  );
}

/** Going back would have to either destroy published days or leave later ones in the site, so it is refused. */
export function checkPublished(folder: string, { series }: Schedule, published: readonly Slot[], today: string): void {
  const newest = published.reduce((last, { date }) => (date > last ? date : last), today);
  if (newest > today) {
    throw new InputError(
      `${folder} holds days up to ${newest}, which is after ${today}. Nothing was changed. ` +
        "To see the site as it stood on an earlier day, build it into another folder. If this one has run ahead, " +
        `delete every file in the folders of ${join(folder, DAILY_FOLDER)} that is dated after ${today}, and build again.`,
    );
  }
  for (const old of new Set(published.map(({ name }) => name))) {
    const twin = series.find(({ name }) => name !== old && name.toLowerCase() === old.toLowerCase());
    if (twin) throw new InputError(`The series "${twin.name}" was published as "${old}". Keep that spelling.`);
  }
}

/** Removes the unfinished files of a build that was killed. The caller holds the lock. */
export async function sweep(folder: string): Promise<void> {
  const left = allPaths(folder).filter((path) => /(^|\/)\.puzzlemill-[\da-f-]{36}\.tmp$/.test(path));
  for (const path of left) await rm(join(folder, path), { recursive: true, force: true });
}
