import { encodingOf } from "../../core/files.ts";
import { importFile } from "../../import/index.ts";
import { setImage } from "../controls/sprite.ts";
import { parse } from "../model/document.ts";
import type { Editor } from "../model/editor.ts";
import { asObject, format, type JsonObject } from "../model/json.ts";
import type { Field } from "../model/schema.ts";
import { member } from "../model/slot.ts";
import { attempt, notify } from "../notices.ts";
import { bytesOf, dataUri, imageTypes, imageUri, textOf } from "./transfer.ts";

export const openTypes: string = `.json,.bak,.plist,.pex,.p,.tscn,.tres,.svg,.tif,.tiff,.ttf,.otf,${imageTypes}`;

const isImage = ({ name, type }: File): boolean =>
  type.startsWith("image/") || /\.(png|jpe?g|gif|webp|tiff?|svg)$/i.test(name);
const isFont = ({ name }: File): boolean => /\.(ttf|otf)$/i.test(name);
const isScene = ({ name }: File): boolean => /\.(tscn|tres)$/i.test(name);
const hasEffectExtension = ({ name }: File): boolean => /\.(json|plist|pex|p|tscn|tres)$/i.test(name);

/** A file that was dropped or chosen, and is not an image. */
interface Source {
  file: File;
  /** With a mark in place of any bytes that are not text. */
  text: string;
  json: JsonObject | undefined;
}

async function read(file: File): Promise<Source> {
  const bytes = await bytesOf(file);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  return { file, text, json: parse(text) };
}

/** Returns the sources that are effects, and not parts of one, as a sheet's description or a scene's resources are. */
function effectsAmong(sources: Source[]): Source[] {
  const isSheet = ({ json }: Source): boolean => json?.frames !== undefined && "image" in asObject(json.meta);
  const names = (scene: Source, { file }: Source): boolean =>
    isScene(scene.file) && ["/", '"'].some((before) => scene.text.includes(`${before}${file.name}"`));
  const isPart = (source: Source): boolean =>
    isSheet(source) || sources.some((other) => other !== source && names(other, source));
  const effects = sources.filter((source) => hasEffectExtension(source.file) && !isPart(source));
  if (effects.length > 0) return effects;
  const sheet = sources.find(isSheet);
  if (sheet) throw new Error(`${sheet.file.name}: describes a sprite sheet. Drop it with the effect that uses it.`);
  const font = sources.find(({ file }) => isFont(file));
  if (font) throw new Error(`${font.file.name}: is a font. Drop it with the effect that names it.`);
  return sources;
}

/** Opens an effect, imports another tool's file with the textures that came with it, or takes an image as the sprite. */
export async function openFiles(editor: Editor, files: File[]): Promise<void> {
  if (files.length === 0) return;
  await attempt(`open ${files.map(({ name }) => name).join(", ")}`, async () => {
    const effects = effectsAmong(await Promise.all(files.filter((file) => !isImage(file)).map(read)));
    if (effects.length > 1) throw new Error("The lab holds one effect at a time. mote import converts many at once.");
    if (effects.length === 0) return replaceSprite(editor, await imageUri(files[0]));
    const parts = files.filter((file) => file !== effects[0].file);
    await openEffect(editor, effects[0], parts);
  });
}

function replaceSprite(editor: Editor, image: string): void {
  if (editor.selected < 0 || !editor.doc.readable) throw new Error("Select the emitter that is to have this sprite.");
  const field = editor.emitterField.properties?.sprite as Field;
  setImage(member(editor.emitterSlot(editor.selected), "sprite"), field, image);
}

async function openEffect(editor: Editor, { file, text, json }: Source, parts: File[]): Promise<void> {
  if (text.trim() === "") throw new Error(`${file.name}: is empty`);
  const bytes = await bytesOf(file);
  // tsParticles has emitters too, but no version.
  if (/\.mote\.json$/i.test(file.name) || (json?.emitters !== undefined && "version" in json)) {
    editor.doc.open(await withFiles(textOf(bytes, file.name), parts));
    notify(`Opened a copy of ${file.name}.`);
    return;
  }
  const textures = await Promise.all(parts.map(async (part) => [part.name, await bytesOf(part)] as const));
  const imported = await importFile(file.name, bytes, { textures: Object.fromEntries(textures) });
  editor.doc.open(imported.text);
  const notice = notify(`Imported ${file.name}.`, imported.warnings);
  editor.opened.on(() => notice.remove());
}

/** Puts inside an effect the images and fonts that it names and that came with it, since a copy has no folder. */
async function withFiles(text: string, files: File[]): Promise<string> {
  if (!parse(text)) return text;
  const places: [holder: JsonObject, key: string, file: File][] = [];
  const effect = JSON.parse(text, function (key, value) {
    const file = ["image", "font"].includes(key) && files.find(({ name }) => name === String(value).split("/").at(-1));
    if (file) places.push([this, key, file]);
    return value;
  });
  for (const [holder, key, file] of places) holder[key] = await (key === "font" ? dataUri : imageUri)(file);
  return places.length > 0 ? format(effect) : text;
}
