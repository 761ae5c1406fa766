// Files into and out of the browser.
import { checkSize } from "../../core/assets.ts";
import { encodingOf } from "../../core/files.ts";
import { h } from "../dom.ts";

export const imageTypes: string = ".png,.jpg,.jpeg,.gif,.webp";
const maxBytes = 32 << 20;

/** A dropped folder is a File too, which cannot be read. */
const folders = new WeakSet<File>();

export function chooseFiles(accept: string, multiple: boolean = false): Promise<File[]> {
  return new Promise((resolve) => {
    const input = h("input", { type: "file", accept, multiple });
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Takes the files that are dropped on an element, which has the class "dropping" while they are over it. */
export function onDrop(element: HTMLElement, take: (files: File[]) => unknown): void {
  const handle = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    element.classList.toggle("dropping", event.type === "dragover");
    if (event.type !== "drop") return;
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    const files = items.map((item) => item.getAsFile() as File);
    for (const [index, item] of items.entries()) if (item.webkitGetAsEntry()?.isDirectory) folders.add(files[index]);
    take(files);
  };
  element.ondragover = element.ondragleave = element.ondrop = handle;
}

export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (folders.has(file)) throw new Error(`${file.name}: is a folder. Open it, and drop the files that are in it.`);
  if (file.size > maxBytes) throw new Error(`${file.name}: is over the limit of ${maxBytes >> 20} MiB`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name}: cannot be read. It may have been moved, or be a folder.`);
  });
  return new Uint8Array(buffer);
}

/** Returns the bytes of a file that is of no use if it is empty. */
async function contentOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await bytesOf(file);
  if (bytes.length === 0) throw new Error(`${file.name}: is empty`);
  return bytes;
}

export async function dataUri(file: File, type: string = file.type): Promise<string> {
  const blob = new Blob([await contentOf(file)], { type });
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** How each kind of image starts. Browsers read more kinds, but a Go game reads only these. */
const signatures: Record<string, RegExp> = { png: /^.PNG/s, jpeg: /^ÿØÿ/, gif: /^GIF8/, webp: /^RIFF.{4}WEBP/s };

/** Returns an image as a data: URI, if every host can play it. */
export async function imageUri(file: File): Promise<string> {
  const start = String.fromCharCode(...(await contentOf(file)).slice(0, 12));
  const kind = Object.keys(signatures).find((kind) => signatures[kind].test(start));
  if (!kind) throw new Error(`${file.name}: is not a PNG, JPEG, GIF or WebP image. Export it as a PNG.`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name}: is damaged, or too large to read`);
  });
  const { width, height } = bitmap;
  bitmap.close();
  checkSize(width, height, file.name);
  return dataUri(file, `image/${kind}`);
}

/** Returns a file's text as the editor holds it: with no byte-order mark, and with LF line ends. */
export function textOf(bytes: Uint8Array | ArrayBuffer, name: string): string {
  const decoder = new TextDecoder(encodingOf(new Uint8Array(bytes)), { fatal: true });
  try {
    return decoder.decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Error(`${name}: is not UTF-8 or UTF-16 text`);
  }
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
