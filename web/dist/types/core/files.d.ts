/** Returns why something failed, for the end of a message. */
export declare function causeOf(error: unknown): string;
/** Returns the bytes of a buffer, or those that a view covers, with no copy. */
export declare function bytesOf(data: ArrayBufferView | ArrayBuffer): Uint8Array;
/** Returns the encoding of a text file: UTF-8, unless it starts with a byte-order mark of UTF-16. */
export declare function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be";
/** Returns a text file as the core takes it. UTF-8 stays as bytes, so that the core can say where it is invalid. */
export declare function forCore(bytes: Uint8Array): Uint8Array | string;
/** Resolves a reference against base, or else the page, or in Node the working directory. */
export declare function resolve(ref: string | URL, base?: URL): URL;
/** Returns what is at a URL, which in Node may be a file. Errors start with the name. */
export declare function readBytes(url: URL, name: string, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>>;
