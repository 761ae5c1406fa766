import { button, h, iconButton } from "../dom.ts";
import { chooseFiles, dataUri, imageTypes, imageUri } from "../files/transfer.ts";
import { namesOf, possibleChildren, renameParameter } from "../model/emitters.ts";
import { asNumber, asObject, asText } from "../model/json.ts";
import { allowed } from "../model/schema.ts";
import { member, type Slot } from "../model/slot.ts";
import { attempt } from "../notices.ts";
import { type Control, dynamic, group, type Target } from "./control.ts";
import { checkBox, menu, numberBox, textBox } from "./widgets.ts";

export function booleanControl({ slot, label }: Target): Control {
  return group(
    "inputs",
    checkBox(label, () => slot.get() === true, slot.set),
  );
}

/** A menu that also shows a value which is not among its choices. */
function choices({ slot, field, label }: Target, offered: () => string[]): Control {
  const get = (): string => asText(slot.get());
  const all = (): string[] => [...new Set([...offered(), get()])];
  const set = (value: string): void => slot.set(value || (field["x-required"] ? "" : undefined));
  const build = (): Control =>
    menu(
      label,
      all().map((value) => [value, value || "none"]),
      get,
      set,
    );
  return group("inputs", dynamic(all, build));
}

export function choiceControl(target: Target): Control {
  return choices(target, () => target.field.enum ?? []);
}

export function textControl(target: Target): Control {
  const { editor, slot, field, label } = target;
  const none = field["x-required"] ? [] : [""];
  switch (field["x-refers"]) {
    case "emitter":
      // Only a child must name an emitter.
      if (field["x-required"]) return choices(target, () => possibleChildren(editor.doc.value, editor.selected));
      return choices(target, () => [...none, ...namesOf(editor.doc.value).toSpliced(editor.selected, 1)]);
    case "parameter":
      return choices(target, () => [...none, ...Object.keys(asObject(editor.doc.value.parameters))]);
  }
  const set = (text: string): void => slot.set(text || (field["x-required"] ? "" : undefined));
  return group(
    "inputs",
    textBox(label, () => asText(slot.get()), set),
  );
}

/** A path beside the effect, or a file to put inside it. */
export function pathControl(target: Target): Control {
  const { slot, field, label } = target;
  const embedded = (): number => (asText(slot.get()).startsWith("data:") ? asText(slot.get()).length : 0);
  const choose = (): Promise<void> =>
    attempt(`read the ${field["x-refers"]}`, async () => {
      const [file] = await chooseFiles(field["x-refers"] === "font" ? ".ttf,.otf" : imageTypes);
      if (file) slot.set(await (field["x-refers"] === "font" ? dataUri : imageUri)(file));
    });
  const inside = (): Control =>
    group(
      "contents",
      h("span", "dim spacer", `inside, ${Math.ceil(embedded() / 1000)} kB`),
      iconButton("close", `Give ${label} a path instead`, () => slot.set("")),
    );
  return group(
    "inputs",
    dynamic(embedded, () => (embedded() ? inside() : textControl(target))),
    iconButton("open", `Choose a file for ${label}`, choose),
  );
}

/** The effect's parameters: names, each with a number. */
export function parametersControl({ editor, slot, field }: Target): Control {
  const names = (): string[] => Object.keys(asObject(slot.get()));
  // A row goes by its place and not its name, so that it is still there for the click that ends a rename.
  const row = (_: string, index: number): Control => {
    const value = (): Slot => member(slot, names()[index]);
    const rename = (name: string): void => {
      if (name !== "" && !names().includes(name))
        editor.doc.set(renameParameter(editor.doc.value, names()[index], name));
    };
    return group(
      "inputs wide",
      textBox(`parameter ${index + 1} name`, () => names()[index] ?? "", rename),
      numberBox(
        `parameter ${index + 1} value`,
        0.01,
        () => asNumber(value().get()),
        (number) => value().set(allowed(field, number)),
      ),
      iconButton("remove", `Remove parameter ${index + 1}`, () => value().set(undefined)),
    );
  };
  const add = (): void => {
    let n = 1;
    if (names().length >= (field.maxProperties ?? Infinity)) return;
    while (names().includes(`amount${n}`)) n++;
    member(slot, `amount${n}`).set(1);
  };
  return group(
    "contents",
    group("inputs", Object.assign(button("+ Add", add, "add"), { ariaLabel: "Add to parameters" })),
    dynamic(
      () => names().length,
      () => group("contents", ...names().map(row)),
    ),
  );
}
