import { crc32, deflateSync } from "node:zlib";

/** Encodes red, green, blue and straight alpha. chunks holds further ones, by type. */
export function png(
  width: number,
  height: number,
  data: ArrayLike<number>,
  chunks: Record<string, Uint8Array> = {},
): Buffer {
  const chunk = (type: string, content: Uint8Array) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), content, Buffer.alloc(4)]);
    bytes.writeUInt32BE(content.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = Buffer.alloc(height * (4 * width + 1)); // each starts with 0, for no filter
  for (let i = 0; i < data.length; i++) rows[i + 1 + Math.floor(i / (4 * width))] = data[i];
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    ...Object.entries(chunks).map(([type, content]) => chunk(type, content)),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
