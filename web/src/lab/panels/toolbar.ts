import { button, h, iconButton } from "../dom.ts";
import { openFiles, openTypes } from "../files/open.ts";
import type { Session } from "../files/session.ts";
import { chooseFiles, onDrop } from "../files/transfer.ts";
import { icon } from "../icons.ts";
import { commitTyping, hasOwnUndo } from "../input.ts";
import type { Editor } from "../model/editor.ts";

export interface Dialogs {
  gallery(): void;
  exports(): void;
  help(): void;
}

/** The bar at the top: the file, history, and the dialogs, with their keys. */
export function toolbar(editor: Editor, session: Session, dialogs: Dialogs): HTMLElement {
  const { doc, file } = session;
  const save = (): Promise<void> => session.save();
  const open = async (): Promise<void> => openFiles(editor, await chooseFiles(openTypes, true));
  const undo = iconButton("undo", "Undo", () => doc.undo());
  const redo = iconButton("redo", "Redo", () => doc.redo());
  const name = h("strong", { title: session.site.path ?? "" });
  const status = h("span", { className: "status", role: "status", ariaLabel: "File status" });

  const live = h("input", { type: "checkbox" });
  let waiting: ReturnType<typeof setTimeout> | undefined;
  const saveSoon = (): void => {
    clearTimeout(waiting);
    const safe = (): boolean => editor.problems.length === 0 && !file?.theirs && !file?.replacing;
    waiting = setTimeout(() => session.autoSave && file?.dirty && safe() && save(), 150);
  };
  live.onchange = () => {
    session.autoSave = live.checked;
    session.changed.emit();
    saveSoon();
  };
  editor.checked.on(saveSoon);
  doc.changed.on(() => clearTimeout(waiting));

  session.changed.watch(() => {
    [undo.disabled, redo.disabled] = [!doc.canUndo, !doc.canRedo];
    if (status.textContent !== session.status) status.textContent = status.dataset.status = session.status;
    if (name.textContent !== session.name) name.textContent = session.name;
    document.title = `${file?.dirty ? "• " : ""}${session.name} · mote lab`;
  });

  const keys: Record<string, (shift: boolean) => unknown> = {
    s: save,
    o: open,
    y: () => doc.redo(),
    z: (shift) => (shift ? doc.redo() : doc.undo()),
  };
  const onKey = (event: KeyboardEvent): void => {
    const act = (event.ctrlKey || event.metaKey) && !event.altKey && keys[event.key.toLowerCase()];
    if (!act || (/^[yz]$/i.test(event.key) && hasOwnUndo(event.target))) return;
    event.preventDefault();
    commitTyping();
    act(event.shiftKey);
  };
  addEventListener("keydown", onKey, { capture: true });
  onDrop(document.body, (files) => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    openFiles(editor, files);
  });

  return h(
    "header",
    "toolbar",
    h("h1", {}, h("img", { src: "lab/icon.svg", alt: "" }), "mote", h("span", "dim", "lab")),
    button([icon("gallery"), "Presets"], dialogs.gallery),
    Object.assign(button([icon("open"), "Open"], open, "quiet"), { title: "Open an effect, or import one" }),
    undo,
    redo,
    h("div", "file", name, status),
    file && h("label", { title: "Save each good change, for a game that reloads the file" }, live, "Auto-save"),
    button([icon("export"), "Export"], dialogs.exports),
    button(file ? "Save" : "Download", save, "primary"),
    iconButton("help", "Help", dialogs.help),
  );
}
