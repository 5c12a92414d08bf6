import { LEVELS, type Level } from "../../../genre/genre.js";
import { element } from "../../../player/dom.js";
import { words } from "../../../player/language.js";
import type { MenuEntry, Offer } from "../menu.js";
import type { Choice } from "./supply.js";

export type Wish = Partial<Record<keyof Choice, string | null>>;

const USUAL_LEVEL: Level = "medium";

/** The three menus. They always show something that is on offer. */
export class Picker {
  choice!: Choice;
  private offer!: Offer;

  constructor(
    private readonly menu: readonly MenuEntry[],
    private readonly selects: Record<keyof Choice, HTMLSelectElement>,
    onChange: () => void,
  ) {
    for (const [name, select] of Object.entries(selects)) {
      select.addEventListener("change", () => {
        // Sizes mean different things in different genres.
        this.set({ ...this.choice, ...(name === "genre" && { size: null }), [name]: select.value });
        onChange();
      });
    }
  }

  get craftsQuickly(): boolean {
    return this.offer.crafted.includes(this.choice.level);
  }

  /** Chooses what is nearest to a wish. */
  set(wish: Wish): void {
    const { genre, offers, usualSize } = this.menu.find((entry) => entry.genre === wish.genre) ?? this.menu[0];
    const offerOf = (size: unknown): Offer | undefined => offers.find((offer) => offer.size === size);
    this.offer = offerOf(wish.size) ?? offerOf(usualSize) ?? offers[0];
    const { size, levels } = this.offer;
    const wanted = LEVELS.find((level) => level === wish.level) ?? USUAL_LEVEL;
    this.choice = { genre, size, level: levels.includes(wanted) ? wanted : levels[levels.length - 1] };
    const options = {
      genre: this.menu.map((entry) => [entry.genre, entry.name]),
      size: offers.map((offer) => [offer.size, offer.size.replaceAll("x", "×")]),
      level: levels.map((level) => [level, words.capitalised(words.level(level))]),
    };
    for (const name of ["genre", "size", "level"] as const) {
      this.selects[name].replaceChildren(...options[name].map(([value, label]) => element("option", { value }, label)));
      this.selects[name].value = this.choice[name];
    }
  }
}
