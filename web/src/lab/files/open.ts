import { encodingOf } from "../../core/files.ts";
import { importFile } from "../../import/index.ts";
import { setImage } from "../controls/sprite.ts";
import { parse } from "../model/document.ts";
import type { Editor } from "../model/editor.ts";
import { format } from "../model/json.ts";
import type { Field } from "../model/schema.ts";
import { member } from "../model/slot.ts";
import { attempt, notify, withdraw } from "../notices.ts";
import { bytesOf, dataUri, imageTypes, textOf } from "./transfer.ts";

export const openTypes: string = `.json,.plist,.pex,.p,.tif,.tiff,${imageTypes}`;

const isImage = ({ name }: File): boolean => /\.(png|jpe?g|gif|webp|tiff?)$/i.test(name);

/** Opens an effect, imports another tool's file with the textures that came with it, or takes an image as the sprite. */
export function openFiles(editor: Editor, files: File[]): Promise<void> {
  const images = files.filter(isImage);
  const [file, ...others] = files.filter((file) => !isImage(file));
  return attempt(`open ${files.map(({ name }) => name).join(", ")}`, async () => {
    if (others.length > 0) throw new Error("The lab holds one effect at a time. mote import converts many at once.");
    if (file) return openEffect(editor, file, images);
    if (images.length === 0) return;
    if (editor.selected < 0 || !editor.doc.readable) throw new Error("Select the emitter that is to have this sprite.");
    const field = editor.emitterField.properties?.sprite as Field;
    editor.doc.endGesture();
    await setImage(member(editor.emitterSlot(editor.selected), "sprite"), field, images[0]);
  });
}

async function openEffect(editor: Editor, file: File, images: File[]): Promise<void> {
  const bytes = await bytesOf(file);
  const json = parse(new TextDecoder(encodingOf(bytes)).decode(bytes));
  // tsParticles has emitters too, but no version.
  const own = /\.mote\.json$/i.test(file.name) || (json?.emitters !== undefined && "version" in json);
  if (own) {
    editor.open(await withImages(textOf(bytes), images));
    return notify(`Opened a copy of ${file.name}.`);
  }
  const textures = await Promise.all(images.map(async (image) => [image.name, await bytesOf(image)] as const));
  const { text, warnings } = await importFile(file.name, bytes, { textures: Object.fromEntries(textures) });
  editor.open(text);
  const message = `Imported ${file.name}.`;
  notify(message, warnings);
  editor.opened.on(() => withdraw(message));
}

/** Puts inside an effect the images that it names and that came with it, since a copy has no folder to find them in. */
async function withImages(text: string, images: File[]): Promise<string> {
  if (images.length === 0 || !parse(text)) return text;
  const uris = new Map(await Promise.all(images.map(async (image) => [image.name, await dataUri(image)] as const)));
  const embed = (key: string, value: unknown): unknown =>
    (key === "image" && uris.get(String(value).replace(/^.*\//, ""))) || value;
  return format(JSON.parse(text, embed));
}
