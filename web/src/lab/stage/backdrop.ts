import type { Settings } from "./settings.ts";

/** Paints the background. Renderers draw over it, not beside it, so that every blend has something to meet. */
export function paintBackdrop(
  width: number,
  height: number,
  { background, color, image }: Settings,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = { dark: "#0c0d12", light: "#eceef2", chequered: "#585c66", color, image: "#0c0d12" }[background];
  context.fillRect(0, 0, width, height);
  if (background === "chequered") {
    const side = Math.round(16 * devicePixelRatio);
    context.fillStyle = "#747984";
    for (let y = 0; y < height; y += side) {
      for (let x = y % (2 * side); x < width; x += 2 * side) context.fillRect(x, y, side, side);
    }
  }
  if (background === "image" && image) {
    const cover = Math.max(width / image.width, height / image.height);
    const [w, h] = [image.width * cover, image.height * cover];
    context.drawImage(image, (width - w) / 2, (height - h) / 2, w, h);
  }
  return canvas;
}
