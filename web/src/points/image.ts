import { checkOptions, flag, number, object, refuse } from "../core/check.ts";
import type { BirthPoint } from "../core/options.gen.ts";
import { type Picture, pixelAt, pointColor, readPixels } from "./pixels.ts";

/** How to sample an image. With none of these, each pixel gives a point, one unit apart. */
export interface ImageOptions {
  /** The frame's height in the effect's units. The default is its height in pixels. */
  size?: number;
  /** The distance between points, in those units. The default is one of the image's pixels. */
  spacing?: number;
  /** The part of a sheet to take, in pixels. */
  frame?: { x: number; y: number; width: number; height: number };
  /** Stands the image upright for a 3D effect. */
  yUp?: boolean;
}

const mostAlongSide = 4096;

/**
 * Returns coloured points where an image is at least half opaque, row by row from its top left. They are centred on the
 * origin, and are those that a file would take from the same image.
 */
export function imagePoints(image: Picture, options: ImageOptions = {}): BirthPoint[] {
  checkOptions(options, { size: number, spacing: number, frame: object, yUp: flag }, "imagePoints: options");
  const pixels = readPixels(image, "imagePoints: the image");
  const { x, y, width, height } = options.frame ?? { x: 0, y: 0, width: pixels.width, height: pixels.height };
  if (!(Math.min(x, y, width - 1, height - 1, pixels.width - x - width, pixels.height - y - height) >= 0)) {
    refuse("imagePoints: frame", "an x, y, width and height within the image", options.frame);
  }
  const { size = height, spacing = size / height } = options;
  const step = spacing / (size / height);
  const [columns, rows] = [Math.round(width / step), Math.round(height / step)];
  if (!(size > 0 && spacing > 0 && Math.max(columns, rows) <= mostAlongSide)) {
    throw new RangeError("mote: imagePoints needs a size and a spacing above 0, and at most 4,096 points along a side");
  }
  const points: BirthPoint[] = [];
  for (let down = (1 - rows) / 2; down < rows / 2; down++) {
    for (let across = (1 - columns) / 2; across < columns / 2; across++) {
      const color = pixelAt(
        pixels,
        Math.floor(x + across * step + width / 2),
        Math.floor(y + down * step + height / 2),
      );
      if (color[3] < 128) continue;
      points.push({ x: across * spacing, y: (options.yUp ? -down : down) * spacing, color: pointColor(color) });
    }
  }
  if (points.length === 0) throw new RangeError("mote: imagePoints found no point on an opaque part");
  return points;
}
