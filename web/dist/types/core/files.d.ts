/** Returns why something failed, for the end of a message. */
export declare function causeOf(error: unknown): string;
/** Resolves a reference against base, and that against the page, or in Node the working directory. */
export declare function resolve(ref: string | URL, base?: string | URL): URL;
/** Returns what is at a URL, which in Node may be a file. Errors start with the name. */
export declare function readBytes(url: URL, name: string, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>>;
