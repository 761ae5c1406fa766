type Bytes = Uint8Array<ArrayBuffer>;
/** Returns a copy of a PNG, JPEG or WebP file without them. Any other file is copied as it is. */
export declare function withoutColorProfile(file: Bytes): Bytes;
export {};
