import { presetNames, presetSource } from "../../index.ts";
import { button, dialog, h } from "../dom.ts";
import type { Session } from "../files/session.ts";
import { icon } from "../icons.ts";
import { parse } from "../model/document.ts";
import { blankEffect } from "../model/emitters.ts";
import { asText, format } from "../model/json.ts";
import { unsavedWork } from "./unsaved.ts";

/** Returns the call that opens the gallery of presets, which also lists unsaved work. */
export async function gallery(session: Session): Promise<() => void> {
  const card = (name: string, about: string, picture: Node, text: string): HTMLElement => {
    const choose = (): void => {
      element.close();
      session.doc.open(text);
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
  const unsaved = h("div");
  const element = dialog(
    "Start from a preset",
    h("p", "dim", "It takes the place of the present effect. Undo brings that back."),
    unsaved,
    h("div", "cards", ...(await Promise.all(presets)), ...blanks),
  );
  return async () => {
    unsaved.replaceChildren(...(await unsavedWork(session, () => element.close())));
    element.showModal();
  };
}
