import { presetNames, presetSource } from "../../index.ts";
import { button, dialog, h } from "../dom.ts";
import { icon } from "../icons.ts";
import { parse } from "../model/document.ts";
import type { Editor } from "../model/editor.ts";
import { blankEffect } from "../model/emitters.ts";
import { asText, format } from "../model/json.ts";

/** Returns the call that opens the gallery of presets. */
export async function gallery(editor: Editor): Promise<() => void> {
  const card = (name: string, about: string, picture: Node, text: string): HTMLElement => {
    const choose = (): void => {
      element.close();
      editor.doc.open(text);
    };
    const tile = button([picture, h("strong", {}, name), h("span", "dim", about)], choose, "card");
    return Object.assign(tile, { ariaLabel: name, title: about });
  };
  const blanks = ([2, 3] as const).map((dimensions) =>
    card(
      `New ${dimensions}D effect`,
      `One plain emitter, measured in ${dimensions === 2 ? "pixels" : "metres"}.`,
      h("span", "blank", icon("add")),
      format(blankEffect("effect", dimensions)),
    ),
  );
  const presets = (await presetNames()).map(async (name) => {
    const text = (await presetSource(name)) ?? "";
    const picture = h("img", { loading: "lazy", src: `presets/${name}.png`, alt: "" });
    return card(name, asText(parse(text)?.description), picture, text);
  });
  const element = dialog(
    "Start from a preset",
    h("p", "dim", "It takes the place of the present effect. Undo brings that back."),
    h("div", "cards", ...(await Promise.all(presets)), ...blanks),
  );
  return () => element.showModal();
}
