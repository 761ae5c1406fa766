import { type Control, dynamic, group, toggle } from "../controls/control.ts";
import { pictureOf } from "../controls/sprite.ts";
import { button, h, iconButton } from "../dom.ts";
import { icon } from "../icons.ts";
import { longColor } from "../model/color.ts";
import type { Editor } from "../model/editor.ts";
import {
  dimensionsOf,
  emittersOf,
  insertEmitter,
  moveEmitter,
  namesOf,
  removeEmitter,
  starter,
} from "../model/emitters.ts";
import { asList, asObject, type JsonObject } from "../model/json.ts";
import { gradientAt, keysOf } from "../model/keys.ts";
import type { Field } from "../model/schema.ts";
import { hueSlider } from "./hue.ts";

/** Returns a colour to know an emitter by. */
export function tintOf({ color, colors, colorOverLife }: JsonObject): string {
  const keys = keysOf(asObject(colorOverLife).keys ?? colorOverLife);
  const own = asList(color)[0] ?? color ?? asList(colors)[0];
  return longColor(own ?? (keys.length > 0 ? gradientAt(keys, 0.35, false) : undefined)).slice(0, 7);
}

/** A row lasts through a rename, so that it is still there for the click that ends one. */
function emitterRow(editor: Editor, index: number): Control {
  const [picture, label] = [h("span", "sprite"), h("span", "label")];
  const pick = button([picture, label], () => editor.select(index), "pick");
  const flag = (word: string, set: Set<number>): Control => {
    const id = (): number => editor.doc.emitterIds[index];
    const element = button(word[0], () => editor.toggle(set, id()), `flag ${word.toLowerCase()}`);
    return toggle(Object.assign(element, { title: word }), () => set.has(id()));
  };
  const flags = [flag("Mute", editor.muted), flag("Solo", editor.soloed)];
  const chosen = toggle(pick, () => editor.selected === index);
  const { element, sync } = group("emitter", chosen, ...flags);
  let shown: string | undefined;
  return {
    element,
    sync() {
      sync();
      const name = namesOf(editor.doc.value)[index];
      if (label.textContent !== name) label.textContent = name;
      for (const { element } of flags) element.ariaLabel = `${element.title} ${name}`;
      const emitter = emittersOf(editor.doc.value)[index];
      const address = pictureOf(emitter.sprite, editor.emitterField.properties?.sprite as Field) ?? "sprites/glow.png";
      if (address !== shown) picture.style.maskImage = `url("${CSS.escape(address)}")`;
      shown = address;
      picture.style.backgroundColor = tintOf(emitter);
      element.classList.toggle("hidden", editor.hidden().includes(name));
      element.classList.toggle(
        "faulty",
        editor.problems.some(({ path }) => path.startsWith(`emitters[${index}]`)),
      );
    },
  };
}

/** The effect's emitters, in drawing order, with the buttons that add, copy, move and remove them. */
export function emitterList(editor: Editor): HTMLElement {
  const { doc } = editor;
  const count = (): number => namesOf(doc.value).length;
  const change = (effect: JsonObject, select: number): void => {
    doc.set(effect);
    editor.select(select);
  };
  const insert = (at: number, emitter: JsonObject): void => change(insertEmitter(doc.value, at, emitter), at);
  const move = (to: number): void => change(moveEmitter(doc.value, editor.selected, to), to);
  const tool = (element: HTMLButtonElement, usable: (at: number) => boolean): Control => ({
    element,
    sync() {
      element.disabled = !doc.readable || !usable(editor.selected);
    },
  });
  const tools = [
    tool(
      iconButton("add", "Add emitter", () => insert(count(), starter(dimensionsOf(doc.value)))),
      () => true,
    ),
    tool(
      iconButton("copy", "Duplicate emitter", () =>
        insert(editor.selected + 1, emittersOf(doc.value)[editor.selected]),
      ),
      (at) => at >= 0,
    ),
    tool(
      iconButton("up", "Move emitter up", () => move(editor.selected - 1)),
      (at) => at > 0,
    ),
    tool(
      iconButton("down", "Move emitter down", () => move(editor.selected + 1)),
      (at) => at >= 0 && at < count() - 1,
    ),
    tool(
      iconButton("remove", "Delete emitter", () => change(removeEmitter(doc.value, editor.selected), editor.selected)),
      (at) => at >= 0,
    ),
  ];
  const whole = button([icon("gallery"), h("span", "label", "Whole effect")], () => editor.select(-1), "pick");
  const rows = dynamic(count, () =>
    group("contents", ...namesOf(doc.value).map((_, index) => emitterRow(editor, index))),
  );
  const list = group(
    "contents",
    group("heading", h("h2", {}, "Emitters"), ...tools),
    group(
      "scroll",
      group(
        "emitter",
        toggle(whole, () => editor.selected < 0),
      ),
      rows,
    ),
  );
  editor.changed.watch(list.sync);
  editor.checked.on(list.sync);
  return h("section", { className: "emitters", ariaLabel: "Emitters" }, list.element, hueSlider(doc));
}
