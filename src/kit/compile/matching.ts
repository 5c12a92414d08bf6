// Pairing things off one to one, by augmenting paths (Kuhn).

/** Some who are too many for all that they can choose from. */
export interface Crowd<Who, What> {
  who: Who[];
  choices: What[];
}

/** Null if each can have a choice to itself. By Hall's theorem, the only thing that prevents it is such a crowd. */
export function crowdAmong<Who, What>(
  all: readonly Who[],
  choicesOf: (who: Who) => readonly What[],
): Crowd<Who, What> | null {
  const [holder, held] = [new Map<What, Who>(), new Map<Who, What>()];
  for (const first of all) {
    const [who, wantedBy] = [[first], new Map<What, Who>()];
    let free: What | undefined;
    for (let at = 0; at < who.length && free === undefined; at++) {
      for (const choice of choicesOf(who[at])) {
        if (wantedBy.has(choice)) continue;
        wantedBy.set(choice, who[at]);
        if (holder.has(choice)) who.push(holder.get(choice) as Who);
        else free = choice;
      }
    }
    if (free === undefined) return { who, choices: [...wantedBy.keys()] };
    while (free !== undefined) {
      const taker = wantedBy.get(free) as Who;
      const left: What | undefined = held.get(taker);
      holder.set(free, taker);
      held.set(taker, free);
      free = left;
    }
  }
  return null;
}
