import { button, h } from "../dom.ts";
import { chooseFiles, imageTypes, imageUri, onDrop } from "../files/transfer.ts";
import { icon } from "../icons.ts";
import { asObject, asText, type Json } from "../model/json.ts";
import type { Field } from "../model/schema.ts";
import { longForm, type Slot } from "../model/slot.ts";
import { attempt } from "../notices.ts";
import { type Control, dynamic, group, type Target, toggle } from "./control.ts";
import { withVariant } from "./variant.ts";

/** Returns the address of a picture of a sprite, if it has one. */
export function pictureOf(sprite: Json | undefined, field: Field): string | undefined {
  const builtin = asText(sprite ?? field.default) || asText(asObject(sprite).builtin);
  if (field.properties?.builtin.enum?.includes(builtin)) return `sprites/${builtin}.png`;
  const image = asText(asObject(sprite).image);
  if (image.startsWith("data:")) return image;
  return image ? `files/${image.split("/").map(encodeURIComponent).join("/")}` : undefined;
}

/** Makes an image the sprite, inside the effect, so that the file stands alone. */
export function setImage(sprite: Slot, field: Field, image: string): void {
  const slot = longForm(sprite, "builtin");
  slot.set(withVariant(field, { ...asObject(slot.get()), image }, "image", ["frames", "grid", "regions"]));
}

/** The built-in sprites to pick from, and a place to drop an image. */
export function spritePicker({ slot: sprite, field, label }: Target): Control {
  const slot = longForm(sprite, "builtin");
  const tiles = (field.properties?.builtin.enum ?? []).map((builtin) => {
    const pick = (): void => slot.set(withVariant(field, { ...asObject(slot.get()), builtin }, "builtin", ["frames"]));
    const tile = button([h("img", { src: `sprites/${builtin}.png`, alt: "", draggable: false })], pick, "tile");
    Object.assign(tile, { title: builtin, ariaLabel: `${label} ${builtin}` });
    return toggle(tile, () => asObject(slot.get()).builtin === builtin);
  });
  const use = ([file]: File[]): unknown =>
    file && attempt(`use ${file.name} as the sprite`, async () => setImage(sprite, field, await imageUri(file)));
  const image = (): string => asText(asObject(slot.get()).image);
  const own = dynamic(image, () => {
    const picture = image() ? h("img", { src: pictureOf(slot.get(), field), alt: "" }) : icon("add");
    const tile = button([picture], () => chooseFiles(imageTypes).then(use), "tile own");
    Object.assign(tile, { title: "Choose an image, or drop one here", ariaLabel: `Choose an image for ${label}` });
    return toggle(tile, () => image() !== "");
  });
  const picker = group("wide tiles", ...tiles, own);
  onDrop(picker.element, use);
  return picker;
}
