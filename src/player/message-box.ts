import { iconButton } from "./controls.js";
import { button, element } from "./dom.js";
import type { Command } from "./keys.js";
import { englishFold, words } from "./language.js";
import type { Message, Scene } from "./message.js";
import { clamp } from "./places.js";

/** The key to a picture, for those of its colours that it uses. */
function legend({ trial = [], sides }: Scene): HTMLElement[] {
  const shown = { supposed: trial, inside: sides?.inside ?? [], outside: sides?.outside ?? [] };
  return (["supposed", "inside", "outside"] as const).flatMap((name) =>
    shown[name].length > 0 ? element("span", { class: `key ${name}` }, words.say(`hint.${name}`)) : [],
  );
}

/** The message under the board, with the buttons that step through its parts. */
export class MessageBox {
  readonly node = element("div", { class: "status", role: "status" });
  message?: Message;
  private index = 0;
  private readonly text = element("p");
  private readonly english = new Text();
  /** It stays open from one hint to the next, for a reader who has opened it. */
  private readonly fold = englishFold(this.english);
  private readonly place = element("span", { class: "place" });
  private readonly back: HTMLButtonElement;
  private readonly next: HTMLButtonElement;

  constructor(private readonly run: (command: Command) => void) {
    this.back = iconButton("hint.back", () => run("back"));
    this.next = iconButton("hint.next", () => run("next"));
  }

  get scene(): Scene | undefined {
    return this.message?.scenes[this.index];
  }

  show(message?: Message): void {
    this.message = message;
    this.index = 0;
    this.node.className = `status ${message?.tone ?? ""}`;
    if (!message) return this.node.replaceChildren();
    const { tone, scenes, note, action } = message;
    const buttons = [
      ...(scenes.length > 1 ? [this.back, this.next, this.place] : []),
      ...(action
        ? [
            button([action.label], () => this.run("apply"), {
              "aria-keyshortcuts": "Enter",
              title: words.say("player.key-enter"),
            }),
          ]
        : []),
      ...(tone === "solved" ? [] : [iconButton("player.close", () => this.run("close"))]),
    ];
    const row = element("div", { class: scenes.length > 1 ? "actions steps" : "actions" }, ...buttons);
    this.node.replaceChildren(
      this.text,
      ...(note ? [element("small", {}, note)] : []),
      ...(buttons.length > 0 ? [row] : []),
      ...(scenes.some(({ english }) => english) ? [this.fold] : []),
    );
    this.text.style.minHeight = "";
    // All parts get the height of the longest, so that the buttons stay under the finger.
    const heights = scenes.length > 1 ? scenes.map((scene) => this.write(scene).offsetHeight) : [0];
    this.text.style.minHeight = `${Math.max(...heights)}px`;
    this.render();
  }

  /** Goes to another part, and tells whether this message has parts. */
  step(by: number): boolean {
    const count = this.message?.scenes.length ?? 0;
    if (count < 2) return false;
    this.index = clamp(0, this.index + by, count - 1);
    this.render();
    return true;
  }

  private write(scene: Scene): HTMLElement {
    this.text.replaceChildren(scene.text, ...legend(scene).flatMap((key) => [" ", key]));
    return this.text;
  }

  private render(): void {
    const { scene, index } = this;
    if (!scene) return;
    const parts = (this.message?.scenes.length ?? 1) - 1;
    this.write(scene);
    this.english.data = scene.english ?? "";
    this.fold.style.visibility = scene.english ? "" : "hidden";
    this.place.textContent =
      index === 0 ? words.say("hint.parts", { n: parts }) : words.say("hint.part", { n: index, all: parts });
    // A disabled button would drop the focus, and hand the next Enter to Apply.
    this.back.ariaDisabled = String(index === 0);
    this.next.ariaDisabled = String(index === parts);
  }
}
