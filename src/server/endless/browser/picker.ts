import { LEVELS, type Level } from "../../../genre/genre.js";
import { element } from "../../../player/dom.js";
import { words } from "../../../player/language.js";
import type { Game, MenuEntry, Offer } from "../menu.js";
import type { Choice } from "./supply.js";

export type Wish = Partial<Record<keyof Choice | "variant", string | null>>;

const USUAL_LEVEL: Level = "medium";

/** The options that an id spells. */
export function optionsIn(id: string): Wish {
  const words = id.split(".").slice(4, -2);
  const valueOf = (name: string): string | undefined =>
    words.find((word) => word.startsWith(`${name}-`))?.slice(name.length + 1);
  return {
    rules: valueOf("rules")?.replaceAll("_", ","),
    givens: valueOf("givens"),
    variant: valueOf("variant"),
    fog: words.includes("fog") ? "1" : null,
  };
}

function gamesOf(entry: MenuEntry): Game[] {
  return [entry, ...entry.variants];
}

/** The menus. They always show something that is on offer, but an address may ask for any mix of rules. */
export class Picker {
  choice!: Choice;
  private offer!: Offer;
  /** The size that the reader picked. Until there is one, each genre comes in its usual size. */
  private size?: string;
  private readonly rules = element("select", { id: "mix" });
  private readonly fog = element("select", { id: "fog" });

  constructor(
    private readonly menu: readonly MenuEntry[],
    private readonly selects: Record<"genre" | "size" | "level", HTMLSelectElement>,
    onChange: () => void,
  ) {
    const { rules, fog } = this;
    for (const family of new Set(menu.map(({ family }) => family))) {
      const own = menu.filter((entry) => entry.family === family).flatMap(gamesOf);
      const options = own.map(({ genre, name }) => element("option", { value: genre }, name));
      selects.genre.append(element("optgroup", { label: words.say(`family.${family}`) }, ...options));
    }
    fog.append(
      element("option", { value: "" }, words.say("endless.fog.off")),
      element("option", { value: "1" }, words.say("endless.fog.on")),
    );
    selects.level.parentElement?.after(
      element("label", {}, words.say("rules.title"), rules),
      element("label", {}, words.say("endless.fog"), fog),
    );
    for (const [name, select] of Object.entries({ ...selects, rules, fog })) {
      select.addEventListener("change", () => {
        if (name === "size") this.size = select.value;
        const stale =
          name === "genre"
            ? { size: this.size, rules: null, fog: null, givens: null }
            : name === "rules" && { givens: null };
        this.set({ ...this.choice, ...stale, [name]: select.value });
        onChange();
      });
    }
  }

  get craftsQuickly(): boolean {
    return this.offer.crafted.includes(this.choice.level);
  }

  /** As much of the choice as bears on a genre. */
  wishFor(genre: string): Record<string, string> {
    const { choice, size } = this;
    return genre === choice.genre ? { ...choice } : { genre, level: choice.level, ...(size && { size }) };
  }

  /** Chooses what is nearest to a wish. */
  set(wish: Wish): void {
    const { variants = [] } = this.menu.find(({ genre }) => genre === wish.genre) ?? {};
    const { genre, offers, usualSize, takesFog } =
      variants.find(({ variant }) => variant === wish.variant) ??
      this.menu.flatMap(gamesOf).find(({ genre }) => genre === wish.genre) ??
      this.menu[0];
    const side = parseInt(wish.size ?? "") || parseInt(usualSize);
    const distance = ({ size }: Offer): number => Math.abs(parseInt(size) - side);
    this.offer = offers.reduce((best, each) => (distance(each) < distance(best) ? each : best));
    const { size, levels, mixes = [] } = this.offer;
    const wanted = LEVELS.find((level) => level === wish.level) ?? USUAL_LEVEL;
    this.choice = { genre, size, level: levels.includes(wanted) ? wanted : levels[levels.length - 1] };
    const options = {
      size: offers.map((offer) => [offer.size, offer.size.replaceAll("x", "×")]),
      level: levels.map((level) => [level, words.capitalised(words.level(level))]),
    };
    const isOffered = (mix: string): boolean =>
      mixes.includes(mix) || !offers.some((offer) => offer.mixes?.includes(mix));
    const rules = wish.rules && isOffered(wish.rules) ? wish.rules : mixes[0];
    const fog = takesFog && !/^(0|false|no|off|)$/i.test(wish.fog ?? "");
    if (mixes.length > 0) Object.assign(this.choice, { rules }, wish.givens && { givens: wish.givens });
    if (fog) this.choice.fog = "1";
    const labelOf = (mix: string): string =>
      mix
        .split(",")
        .map((name) => words.capitalised(words.variant({ id: genre }, name)))
        .join(" + ");
    this.rules.replaceChildren(
      ...[...new Set([...mixes, rules ?? ""])].map((value) => element("option", { value }, labelOf(value))),
    );
    [this.rules.value, this.fog.value] = [rules ?? "", fog ? "1" : ""];
    this.rules.parentElement?.toggleAttribute("hidden", mixes.length === 0);
    this.fog.parentElement?.toggleAttribute("hidden", !takesFog);
    this.selects.genre.value = genre;
    for (const name of ["size", "level"] as const) {
      this.selects[name].replaceChildren(...options[name].map(([value, label]) => element("option", { value }, label)));
      this.selects[name].value = this.choice[name];
    }
  }
}
