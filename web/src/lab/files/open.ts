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

export const openTypes: string = `.json,.plist,.pex,.p,.tscn,.tres,.svg,.tif,.tiff,${imageTypes}`;

const isImage = ({ name }: File): boolean => /\.(png|jpe?g|gif|webp|tiff?)$/i.test(name);

/** Files that are of use only to a Godot scene that is dropped with them. */
const isGodotPart = ({ name }: File): boolean => /\.(tscn|tres|svg|gd|gdshader|shader|import|uid|godot)$/i.test(name);

/** Returns those of some files that no scene or resource among them names, and that are not only parts of one. */
async function mainFiles(files: File[]): Promise<File[]> {
  const scenes = files.filter(({ name }) => /\.(tscn|tres)$/i.test(name));
  if (scenes.length === 0) return files;
  const texts = await Promise.all(scenes.map(async (scene) => textOf(await bytesOf(scene))));
  const isNamed = (file: File): boolean =>
    texts.some((text, i) => scenes[i] !== file && ["/", '"'].some((before) => text.includes(`${before}${file.name}"`)));
  const main = scenes.filter((scene) => !isNamed(scene));
  return [...(main.length > 0 ? main : scenes), ...files.filter((file) => !isGodotPart(file))];
}

/** Opens an effect, imports another tool's file with the textures that came with it, or takes an image as the sprite. */
export function openFiles(editor: Editor, files: File[]): Promise<void> {
  const images = files.filter(isImage);
  return attempt(`open ${files.map(({ name }) => name).join(", ")}`, async () => {
    const [file, ...others] = await mainFiles(files.filter((file) => !isImage(file)));
    if (others.length > 0) throw new Error("The lab holds one effect at a time. mote import converts many at once.");
    const parts = files.filter((part) => part !== file);
    if (file) return openEffect(editor, file, parts);
    if (images.length === 0) return;
    if (editor.selected < 0 || !editor.doc.readable) throw new Error("Select the emitter that is to have this sprite.");
    const field = editor.emitterField.properties?.sprite as Field;
    await setImage(member(editor.emitterSlot(editor.selected), "sprite"), field, images[0]);
  });
}

async function openEffect(editor: Editor, file: File, parts: File[]): Promise<void> {
  const bytes = await bytesOf(file);
  const json = parse(new TextDecoder(encodingOf(bytes)).decode(bytes));
  // tsParticles has emitters too, but no version.
  const own = /\.mote\.json$/i.test(file.name) || (json?.emitters !== undefined && "version" in json);
  if (own) {
    editor.doc.open(await withImages(textOf(bytes), parts));
    return notify(`Opened a copy of ${file.name}.`);
  }
  const textures = await Promise.all(parts.map(async (part) => [part.name, await bytesOf(part)] as const));
  const { text, warnings } = await importFile(file.name, bytes, { textures: Object.fromEntries(textures) });
  editor.doc.open(text);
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
