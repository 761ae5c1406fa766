/** Returns why something failed, for the end of a message. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Returns the bytes of a buffer, or those that a view covers, with no copy. */
export function bytesOf(data: ArrayBufferView | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data?.byteLength === undefined) throw new Error(`mote: a file must be text or bytes, got ${data}`);
  return new Uint8Array(data);
}

/** Returns the encoding of a text file: UTF-8, unless it starts with a byte-order mark of UTF-16. */
export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  const mark = (bytes[0] << 8) | bytes[1];
  return mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
}

/** Returns a text file as the core takes it. UTF-8 stays as bytes, so that the core can say where it is invalid. */
export function forCore(bytes: Uint8Array): Uint8Array | string {
  const encoding = encodingOf(bytes);
  return encoding === "utf-8" ? bytes : new TextDecoder(encoding).decode(bytes);
}

/** Resolves a reference against base, or else the page, or in Node the working directory. */
export function resolve(ref: string | URL, base?: URL): URL {
  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  if (page !== undefined) {
    // Nothing can be relative to the address of a worker that was made from a string.
    return new URL(ref, base ?? (/^(blob|data|about):/.test(page) ? import.meta.url : page));
  }
  const folder = base ?? globalThis.process?.getBuiltinModule("node:url").pathToFileURL(`${process.cwd()}/`);
  if (typeof ref !== "string" || /^[a-z][\w+.-]+:/i.test(ref) || folder?.protocol !== "file:") {
    return new URL(ref, folder);
  }
  // It is a path, which may start with a drive, and in which these signs mean nothing.
  return new URL(ref.replace(/[%#?]/g, encodeURIComponent).replace(/^[a-z]:/i, "/$&"), folder);
}

/** Returns what is at a URL, which in Node may be a file. Errors start with the name. */
export async function readBytes(url: URL, name: string, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
  try {
    // getBuiltinModule hides Node's module from bundlers.
    const fs = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs/promises");
    if (fs) return await fs.readFile(url, { signal });
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`${response.url} gave HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    signal?.throwIfAborted();
    throw new Error(`${name}: cannot be loaded: ${causeOf(error)}`, { cause: error });
  }
}
