import { integer, refuse } from "../core/check.ts";
import type { BirthPoint } from "../core/options.gen.ts";
import { type Picture, pixelAt, pointColor, readPixels } from "./pixels.ts";

/** A flat list of numbers, or an attribute of three.js. */
export type Attribute =
  | ArrayLike<number>
  | { readonly count: number; getX(i: number): number; getY(i: number): number; getZ(i: number): number };

/** A surface of triangles, such as a BufferGeometry of three.js. */
export interface MeshGeometry {
  /** It needs position, and reads normal, color (linear red, green and blue from 0 to 1) and uv. */
  readonly attributes: Readonly<Record<string, unknown>>;
  /** Three positions for each triangle, anticlockwise from outside. Without it, they are taken in threes. */
  readonly index?: Attribute | null;
}

/** A picture that multiplies the colours, such as a Texture of three.js. With flipY, v is 0 at its bottom. */
export interface MeshTexture {
  readonly image: unknown;
  readonly flipY?: boolean;
}

const mostPoints = 2 ** 22;

function read(attribute: Attribute, i: number, size: number): number[] {
  const values =
    "count" in attribute
      ? [attribute.getX(i), attribute.getY(i), attribute.getZ(i)]
      : [attribute[size * i], attribute[size * i + 1], attribute[size * i + 2]];
  return values.slice(0, size);
}

const countOf = (attribute: Attribute, size: number): number =>
  "count" in attribute ? attribute.count : attribute.length / size;

/** Returns a triangle's normal, with twice its area for a length. */
function cross([a, b, c]: number[][]): number[] {
  const term = (i: number, j: number) => (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
  return [term(1, 2), term(2, 0), term(0, 1)];
}

const lengthOf = ([x, y, z]: number[]): number => Math.sqrt(x * x + y * y + z * z);

/**
 * Returns the shares of a triangle's corners in point number n. The steps are those of the plastic number, whose
 * multiples fill a square evenly. The square is folded in half.
 */
function weights(n: number): number[] {
  const [u, v] = [0xc13fa9a9, 0x91e10da5].map((step) => (Math.imul(n + 1, step) >>> 0) / 2 ** 32);
  return u + v > 1 ? [u + v - 1, 1 - u, 1 - v] : [1 - u - v, u, v];
}

const toSRGB = (linear: number): number => (linear > 0.0031308 ? 1.055 * linear ** (1 / 2.4) - 0.055 : 12.92 * linear);

/** Returns a function that gives a texture's colour at a u and a v, which repeat. */
function sampler({ image, flipY }: MeshTexture): (uv: number[]) => number[] {
  const pixels = readPixels(image as Picture, "meshPoints: the texture's image");
  const pixel = (t: number, length: number) => Math.min(Math.floor((t - Math.floor(t)) * length), length - 1);
  return ([u, v]) => pixelAt(pixels, pixel(u, pixels.width), pixel(flipY ? 1 - v : v, pixels.height));
}

/**
 * Returns points with normals and colours, spread evenly over a mesh by area, in the order of its triangles. The same
 * mesh always gives the same points.
 */
export function meshPoints(geometry: MeshGeometry, count: number, texture?: MeshTexture | null): BirthPoint[] {
  const { position, normal, color, uv } = (geometry?.attributes ?? {}) as Partial<Record<string, Attribute>>;
  if (!position || (texture && !uv)) {
    return refuse("meshPoints: the geometry", "one with the attribute position, and uv for a texture", geometry);
  }
  if (!(integer(count, "meshPoints: count") >= 1 && count <= mostPoints)) {
    refuse("meshPoints: count", `from 1 to ${mostPoints}`, count);
  }
  const { index } = geometry;
  const triangles = (index ? countOf(index, 1) : countOf(position, 3)) / 3;
  const corners = (attribute: Attribute, triangle: number, size: number = 3) =>
    [0, 1, 2].map((i) => read(attribute, index ? read(index, 3 * triangle + i, 1)[0] : 3 * triangle + i, size));
  const areas = Array.from({ length: Math.ceil(triangles) }, (_, i) => lengthOf(cross(corners(position, i))));
  const total = areas.reduce((sum, area) => sum + area, 0);
  if (!(total > 0 && total < Infinity)) {
    throw new RangeError("mote: meshPoints needs whole triangles with some area, whose positions exist and are finite");
  }
  const texel = texture && sampler(texture);

  function point(triangle: number, [a, b, c]: number[]): BirthPoint {
    const mix = (attribute: Attribute, size?: number) => {
      const [p, q, r] = corners(attribute, triangle, size);
      return p.map((_, i) => a * p[i] + b * q[i] + c * r[i]);
    };
    const [x, y, z] = mix(position as Attribute);
    const outward = normal ? mix(normal) : cross(corners(position as Attribute, triangle));
    const [nx, ny, nz] = outward.map((part) => part / (lengthOf(outward) || 1));
    const tint = color ? mix(color).map(toSRGB) : [];
    const channels = texel && uv ? texel(mix(uv, 2)) : [255, 255, 255, 255];
    return { x, y, z, normal: { x: nx, y: ny, z: nz }, color: pointColor(channels.map((v, i) => v * (tint[i] ?? 1))) };
  }

  const points: BirthPoint[] = [];
  let covered = 0;
  for (const [triangle, area] of areas.entries()) {
    covered += area;
    while (points.length + 0.5 < (covered / total) * count) points.push(point(triangle, weights(points.length)));
  }
  return points;
}
