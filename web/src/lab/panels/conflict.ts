/*! jsdiff (c) Kevin Decker, licensed under the BSD 3-Clause License. */
import { diffArrays } from "diff";
import { button, dialog, h } from "../dom.ts";
import type { Session } from "../files/session.ts";
import { attempt, notify } from "../notices.ts";

/** After this many milliseconds the comparison gives up, and marks every line. */
const longestDiff = 2000;

/** Shows two texts side by side, with equal lines level and the others marked. */
function comparisonOf(mine: string, theirs: string): HTMLElement[] {
  const lines = [mine.split("\n"), theirs.split("\n")];
  const changes = diffArrays(lines[0], lines[1], { timeout: longestDiff }) ?? [
    { value: lines[0], removed: true, added: false },
    { value: lines[1], removed: false, added: true },
  ];
  const titles = ["In the lab", "On disk"];
  const sides = titles.map((ariaLabel) => h("pre", { tabIndex: 0, role: "region", ariaLabel }));
  const rows = [0, 0];
  const add = (side: number, tag: "div" | "mark", line: string): void => {
    sides[side].append(h(tag, {}, line.slice(0, 400) || " "));
    rows[side]++;
  };
  for (const { value, added, removed } of changes) {
    if (added || removed) {
      for (const line of value) add(added ? 1 : 0, "mark", line);
      continue;
    }
    while (rows[0] !== rows[1]) add(rows[0] < rows[1] ? 0 : 1, "div", "");
    for (const line of value) for (const side of [0, 1]) add(side, "div", line);
  }
  while (rows[0] !== rows[1]) add(rows[0] < rows[1] ? 0 : 1, "div", "");
  for (const [side, code] of sides.entries()) code.onscroll = () => sides[1 - side].scroll({ top: code.scrollTop });
  return sides.map((code, side) => h("div", {}, h("h3", {}, titles[side]), code));
}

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
  const trouble = bar();
  session.changed.watch(() => {
    conflict.hidden = !file?.theirs;
    paused.hidden = !(session.autoSave && file?.replacing && !file.theirs);
    trouble.hidden = !session.trouble;
    if (trouble.textContent !== session.trouble) trouble.textContent = session.trouble;
  });
  return h("div", "alerts", conflict, paused, trouble);
}
