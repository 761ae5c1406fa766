// Image files that state a gamma or a colour profile, which Go's decoders ignore.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { root } from "../../tools/project.ts";
import { png } from "./png.ts";

/** Joins numbers, as 32 bits with the highest byte first, and texts. */
function bytes(...items: (number | string | Uint8Array)[]): Buffer {
  const one = (item: number | string | Uint8Array) =>
    typeof item === "number" ? Buffer.from(item.toString(16).padStart(8, "0"), "hex") : Buffer.from(item);
  return Buffer.concat(items.map(one));
}

/** An ICC profile with sRGB's primaries and a gamma of 1. */
function linearProfile(): Buffer {
  const xyz = (...values: number[]) => bytes("XYZ ", 0, ...values.map((value) => Math.round(value * 65536)));
  const linear = bytes("curv", 0, 1, 0x1000000);
  const white = xyz(0.9642, 1, 0.8249);
  const tags = Object.entries({
    wtpt: white,
    rXYZ: xyz(0.4361, 0.2225, 0.0139),
    gXYZ: xyz(0.3851, 0.7169, 0.0971),
    bXYZ: xyz(0.1431, 0.0606, 0.7141),
    rTRC: linear,
    gTRC: linear,
    bTRC: linear,
  });
  let size = 132 + 12 * tags.length;
  const table = tags.map(([name, data]) => {
    size += data.length;
    return bytes(name, size - data.length, data.length);
  });
  const header = bytes(size, 0, 0x2100000, "mntrRGB XYZ ", 0, 0, 0, "acsp", Buffer.alloc(28), white.subarray(8));
  return bytes(header, Buffer.alloc(48), tags.length, ...table, ...tags.map(([, data]) => data));
}

const profile = linearProfile();
const brown = Array.from({ length: 16 }, () => [160, 96, 48, 255]).flat();

/** Adds the profile to a JPEG file. */
export function taggedJPEG(file: Uint8Array): Buffer {
  const segment = bytes(0xffe20000 + 16 + profile.length, "ICC_PROFILE\0\x01\x01", profile);
  return bytes(file.subarray(0, 2), segment, file.subarray(2));
}

/** Adds the profile to a lossless WebP file in the simple format. */
function taggedWebP(file: Buffer): Buffer {
  const chunk = (type: string, data: Buffer) => bytes(type, bytes(data.length).reverse(), data);
  const size = file.readUInt32LE(21);
  const header = Buffer.alloc(10);
  header[0] = 0x20;
  header.writeUIntLE(size & 0x3fff, 4, 3);
  header.writeUIntLE((size >> 14) & 0x3fff, 7, 3);
  return chunk("RIFF", bytes("WEBP", chunk("VP8X", header), chunk("ICCP", profile), file.subarray(12)));
}

export const tagged: Record<string, Buffer> = {
  "gamma.png": png(4, 4, brown, { gAMA: bytes(100_000) }),
  "primaries.png": png(4, 4, brown, {
    gAMA: bytes(45_455),
    cHRM: bytes(31_270, 32_900, 70_800, 29_200, 17_000, 79_700, 13_100, 4600),
  }),
  "profile.png": png(4, 4, brown, { iCCP: bytes("linear\0\0", deflateSync(profile)) }),
  "profile.webp": taggedWebP(readFileSync(join(root, "atlas/testdata/orange.webp"))),
};
