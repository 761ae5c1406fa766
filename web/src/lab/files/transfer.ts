// Files into and out of the browser.
import { encodingOf } from "../../core/files.ts";
import { h } from "../dom.ts";

export const imageTypes: string = ".png,.jpg,.jpeg,.gif,.webp";
const maxBytes = 32 << 20;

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
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  element.ondragover = element.ondragleave = element.ondrop = handle;
}

function small(file: File): File {
  if (file.size > maxBytes) throw new Error(`${file.name}: is over the limit of ${maxBytes >> 20} MiB`);
  return file;
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await small(file).arrayBuffer());
}

export function dataUri(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(small(file));
  });
}

/** Returns a file's text as the editor holds it: with no byte-order mark, and with LF line ends. */
export function textOf(bytes: Uint8Array | ArrayBuffer): string {
  const decoder = new TextDecoder(encodingOf(new Uint8Array(bytes)), { fatal: true });
  return decoder.decode(bytes).replace(/\r\n?/g, "\n");
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
