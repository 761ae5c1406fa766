/** Returns why something failed, for the end of a message. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Resolves a reference against base, and that against the page, or in Node the working directory. */
export function resolve(ref: string | URL, base: string | URL = ""): URL {
  const cwd = () => globalThis.process?.getBuiltinModule("node:url").pathToFileURL(`${process.cwd()}/`);
  const here = String(globalThis.document?.baseURI ?? globalThis.location?.href ?? cwd());
  // Nothing can be relative to the address of a worker that was made from a string.
  return new URL(ref, new URL(base, /^(blob|data|about):/.test(here) ? import.meta.url : here));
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
