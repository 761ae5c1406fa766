import { button, dialog, h } from "../dom.ts";
import type { Session } from "../files/session.ts";
import { attempt, notify } from "../notices.ts";
import { comparisonOf } from "./comparison.ts";

/** The bars that say when the file cannot be reached, has changed on disk under unsaved work, or is not auto-saved. */
export function fileAlerts(session: Session): HTMLElement {
  const { doc, file, name } = session;
  const sides = h("div", "sides");
  const comparison = dialog("Both versions", sides);
  const compare = (): void => {
    sides.replaceChildren(...comparisonOf(doc.text, file?.theirs?.text ?? ""));
    comparison.showModal();
    const marks = [...sides.querySelectorAll<HTMLElement>("mark:first-of-type")];
    marks.sort((a, b) => a.offsetTop - b.offsetTop)[0]?.scrollIntoView({ block: "center" });
  };
  const keep = (which: "mine" | "theirs") => (): Promise<void> =>
    attempt("end the conflict", async () => {
      const copy = await file?.resolve(which);
      if (copy) notify("The other version is kept beside the effect.", [copy]);
    });
  const bar = (...content: (HTMLElement | string)[]): HTMLElement =>
    h("div", { className: "alert", role: "alert" }, ...content);
  const conflict = bar(
    h("p", {}, `${name} has changed on disk, and here too. The one that you do not choose is kept as a copy.`),
    button("Compare", compare),
    button("Keep mine", keep("mine")),
    button("Take the file's", keep("theirs")),
  );
  const paused = bar(
    `Auto-save is paused, because this is not the effect in ${name}. Undo returns to that one. Save replaces it, and keeps a copy.`,
  );
  const readError = bar();
  session.changed.watch(() => {
    conflict.hidden = !file?.theirs;
    paused.hidden = !(session.autoSave && file?.replacing && !file.theirs);
    readError.hidden = !session.readError;
    if (readError.textContent !== session.readError) readError.textContent = session.readError;
  });
  return h("div", "alerts", conflict, paused, readError);
}
