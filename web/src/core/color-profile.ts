// Go's decoders take an image's bytes as sRGB, whatever gamma or profile the file states. WebKit converts them, even
// with colorSpaceConversion "none". So the browser is given the file without those statements.

type Bytes = Uint8Array<ArrayBuffer>;

/** Returns a copy of a PNG, JPEG or WebP file without them. Any other file is copied as it is. */
export function withoutColorProfile(file: Bytes): Bytes {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const text = (at: number, length: number): string => String.fromCharCode(...file.subarray(at, at + length));
  const copy = new Uint8Array(file);
  let read = 0;
  let written = 0;
  /** Leaves out the bytes between two offsets, and moves those before them up. */
  const drop = (from: number, to: number): void => {
    copy.copyWithin(written, read, from);
    written += from - read;
    read = Math.min(to, file.length);
  };

  if (text(1, 3) === "PNG") {
    // A chunk is its length, its type, its data and a checksum.
    for (let at = 8; at + 12 <= file.length; ) {
      const end = at + 12 + view.getUint32(at);
      if (["gAMA", "cHRM", "iCCP", "cICP", "sRGB"].includes(text(at + 4, 4))) drop(at, end);
      at = end;
    }
  } else if (text(0, 2) === "\xff\xd8") {
    // A segment is a marker, its length and its data. The marker 0xffda starts the picture, and 0xffe2 a profile.
    for (let at = 2; at + 4 <= file.length && view.getUint16(at) !== 0xffda; ) {
      const end = at + 2 + view.getUint16(at + 2);
      if (view.getUint16(at) === 0xffe2) drop(at, end);
      at = end;
    }
  } else if (text(8, 8) === "WEBPVP8X") {
    // One bit of the header says whether there is a profile.
    copy[20] &= ~0x20;
  }
  drop(file.length, file.length);
  return copy.subarray(0, written);
}
