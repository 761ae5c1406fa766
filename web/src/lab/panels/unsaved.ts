import { button, h } from "../dom.ts";
import type { Draft } from "../files/draft-stores.ts";
import type { Session } from "../files/session.ts";
import { parse } from "../model/document.ts";
import { namesOf } from "../model/emitters.ts";
import { asText } from "../model/json.ts";

/** Returns a list of the unsaved work that no tab is showing, if there is any. opened is called when one is chosen. */
export async function unsavedWork(session: Session, opened: () => void): Promise<HTMLElement[]> {
  const row = (draft: Draft): HTMLElement => {
    const effect = parse(draft.text) ?? {};
    const name = asText(effect.name) || namesOf(effect).join(", ") || "An effect";
    const open = (): void => {
      opened();
      session.restore(draft);
    };
    const discard = (): void => {
      session.drafts.close(draft);
      element.remove();
    };
    const element = h(
      "div",
      "draft",
      h("strong", {}, name),
      h("span", "dim", new Date(draft.time).toLocaleString()),
      Object.assign(button("Open", open), { ariaLabel: `Open unsaved ${name}` }),
      Object.assign(button("Discard", discard, "quiet"), { ariaLabel: `Discard unsaved ${name}` }),
    );
    return element;
  };
  const rows = (await session.drafts.others()).map(row);
  return rows.length > 0 ? [h("h3", {}, "Unsaved work"), ...rows] : [];
}
