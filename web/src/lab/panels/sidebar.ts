import { arrow, button, h } from "../dom.ts";
import type { Editor, Problem } from "../model/editor.ts";
import { inspector } from "./inspector.ts";
import { jsonView } from "./json-view.ts";

/** The panel on the right: the controls or the JSON, over the list of what is wrong. */
export function sidebar(editor: Editor): HTMLElement {
  const text = jsonView(editor);
  const pages = Object.entries({ Controls: inspector(editor), JSON: text.element });
  const tabs = pages.map(([name, page], index) => {
    Object.assign(page, { role: "tabpanel", ariaLabel: `${name} view` });
    const tab = button(name, () => show(index), "tab");
    tab.onkeydown = (event) => arrow(event) && show(1 - index).focus();
    return Object.assign(tab, { role: "tab" });
  });
  function show(chosen: number): HTMLElement {
    for (const [index, tab] of tabs.entries()) {
      Object.assign(tab, { ariaSelected: String(index === chosen), tabIndex: index === chosen ? 0 : -1 });
      pages[index][1].hidden = index !== chosen;
    }
    text.sync();
    return tabs[chosen];
  }
  show(0);

  const problems = h("div", { className: "problems scroll", role: "status", ariaLabel: "Problems" });
  const problemRow = (problem: Problem): HTMLElement => {
    const { line, column, path, cause } = problem;
    const place = [line > 0 && `${line}:${column}`, path].filter(Boolean).join(" ");
    return button([h("code", {}, place), ` ${cause}`], () => {
      show(1);
      text.reveal(problem);
    });
  };
  editor.checked.on(() => {
    const rows = editor.problems.map(problemRow);
    const count = rows.length === 1 ? "A problem" : `${rows.length} problems`;
    const heading = `${count}. ${editor.playing ? "The last good effect plays on." : "Nothing plays until that is fixed."}`;
    problems.replaceChildren(...(rows.length > 0 ? [h("h3", {}, heading), ...rows] : []));
  });
  return h(
    "aside",
    { className: "sidebar", ariaLabel: "Editing" },
    h("div", { className: "tabs", role: "tablist" }, ...tabs),
    ...pages.map(([, page]) => page),
    problems,
  );
}
