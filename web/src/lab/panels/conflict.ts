import { button, dialog, h } from "../dom.ts";
import type { Session } from "../files/session.ts";
import { attempt, notify } from "../notices.ts";

/** Shows a text, with the lines marked that another lacks. */
function side(title: string, text: string, other: string): HTMLElement {
  const theirs = new Set(other.split("\n"));
  const lines = text.split("\n").map((line) => h(theirs.has(line) ? "div" : "mark", {}, line.slice(0, 400) || " "));
  const code = h("pre", { tabIndex: 0, role: "region", ariaLabel: title });
  for (const line of lines) code.append(line);
  return h("div", {}, h("h3", {}, title), code);
}

/** The bars that say when the file cannot be reached, or has changed on disk under unsaved work. */
export function fileAlerts(session: Session): HTMLElement {
  const { doc, file } = session;
  const sides = h("div", "sides");
  const comparison = dialog("Both versions", sides);
  const compare = (): void => {
    const theirs = file?.theirs?.text ?? "";
    sides.replaceChildren(side("In the lab", doc.text, theirs), side("On disk", theirs, doc.text));
    comparison.showModal();
    for (const code of sides.querySelectorAll("pre")) code.querySelector("mark")?.scrollIntoView({ block: "center" });
  };
  const keep = (which: "mine" | "theirs") => (): Promise<void> =>
    attempt("end the conflict", async () => {
      const copy = await file?.resolve(which);
      if (copy) notify("The other version is kept beside the effect.", [copy]);
    });
  const conflict = h(
    "div",
    { className: "alert", role: "alert" },
    h("p", {}, `${session.name} has changed on disk, and here too. The one that you do not choose is kept as a copy.`),
    button("Compare", compare),
    button("Keep mine", keep("mine")),
    button("Take the file's", keep("theirs")),
  );
  const trouble = h("div", { className: "alert", role: "alert" });
  session.changed.watch(() => {
    conflict.hidden = !file?.theirs;
    trouble.hidden = !session.trouble;
    if (trouble.textContent !== session.trouble) trouble.textContent = session.trouble;
  });
  return h("div", "alerts", conflict, trouble);
}
