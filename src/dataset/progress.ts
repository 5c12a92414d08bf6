/** How near a wrong answer came. It serves as a reward, so what can be written without solving must earn nothing. */
import type { Form, Reading } from "./forms/form.js";

const MOST_PROGRESS = 0.99;
/** Of a wrong claim, where a right one earns 1. */
const LEAST_COST = 0.5;
/** Standard deviations of a guess's luck that are taken off. */
const MARGIN = 1.5;
/** Fewer keys than this agree by chance. */
const LEAST_GROUP = 6;

type Claims = ReadonlyMap<string, number>;

/**
 * The share of the solution that an answer has, by negative marking. A wrong claim costs the odds that it would have
 * been right by chance, so a blind guess gains nothing on average, and a margin takes away its good days too.
 */
export function progressOf(
  forms: readonly Form[],
  readings: readonly (Reading | undefined)[],
  truths: readonly (Reading | undefined)[],
): number {
  let [credit, total] = [0, 0];
  forms.forEach((form, index) => {
    const [claims, truth] = [readings, truths].map((all): Claims => all[index]?.claims ?? new Map());
    const oddsOf = oddsIn(form, truth);
    // What holds wherever the board looks so, such as a loop along the whole rim, takes no solving.
    const isEarned = ([key, value]: [string, number]): boolean => oddsOf(key, value) < Infinity;
    const right = [...claims].filter((claim) => truth.get(claim[0]) === claim[1] && isEarned(claim));
    const odds = [...claims].flatMap(([key, value]) => (truth.get(key) === value ? [] : oddsOf(key, value)));
    const cost = (least: number): number => odds.reduce((sum, each) => sum + Math.max(least, each), 0);
    const net = right.length - cost(LEAST_COST) - MARGIN * Math.sqrt(cost(0));
    const whole = [...truth].filter(isEarned).length;
    // Where only some keys are claimed, a guess can keep to the likeliest few, such as the corners, and risk nothing.
    const headStart =
      truth.size === form.looks.size ? 0 : MARGIN * Math.sqrt(whole) * (1 - right.length / (whole || 1));
    credit += Math.max(0, net - headStart);
    total += whole;
  });
  return Math.min(MOST_PROGRESS, Math.round((1000 * credit) / (total || 1)) / 1000);
}

/** The best odds of a claim: among all the keys, among those that share one of its looks, and those that share all. */
function oddsIn({ looks }: Form, truth: Claims): (key: string, value: number) => number {
  const groupsOf = (key: string): string[] => {
    const own = looks.get(key);
    return own ? [...new Set(["", ...own.map((look, index) => `${index}:${look}`), own.join("|")])] : [];
  };
  const counts = new Map<string, number>();
  for (const key of looks.keys()) {
    for (const group of groupsOf(key))
      for (const name of [group, `${group}=${truth.get(key)}`]) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return (key, value) =>
    groupsOf(key).reduce((best, group) => {
      const hits = counts.get(`${group}=${value}`) ?? 0;
      const size = counts.get(group) ?? 0;
      return group !== "" && size < LEAST_GROUP ? best : Math.max(best, hits / (size - hits));
    }, 0);
}
