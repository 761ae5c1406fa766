/** The options of an overlay's play that change an effect for one playing. */
export interface Variation {
  /** CSS colours. Each particle takes one, in place of the effect's "colors". */
  colors?: readonly string[];
  /** The number of particles in the effect's bursts. If it has none, the number born in a second. */
  count?: number;
  /** The way that particles set off, in degrees clockwise: 0 is right and -90 is up. */
  direction?: number;
  /** The full angle around the direction, in degrees. 360 is every way. */
  spread?: number;
  /** Multiplies the speed at which particles set off. */
  speed?: number;
}

/** Returns a CSS colour as red, green, blue and alpha, from 0 to 255. Variables are read at the canvas. */
export function parseColor(color: string, canvas: HTMLElement): Uint8ClampedArray {
  if (!CSS.supports("color", color)) throw new TypeError(`mote: "${color}" is not a CSS colour`);
  // Colours of every syntax and colour space come back from a canvas as sRGB bytes.
  const context = new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  canvas.style.color = color;
  context.fillStyle = getComputedStyle(canvas).color || color;
  context.fillRect(0, 0, 1, 1);
  return context.getImageData(0, 0, 1, 1).data;
}
