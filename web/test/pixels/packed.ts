import { canvasOf } from "./stage.ts";
import { tiles } from "./tiles.ts";

/** Packs the tiles as TexturePacker would: trimmed, turned clockwise, and hard against other art. */
export function packTiles(picture: HTMLCanvasElement) {
  const { x, y, width: w, height: h } = tiles.kept;
  const page = canvasOf(64, 64);
  const context = page.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, 64, 64);
  context.setTransform(0, 1, -1, 0, 9 + h, 5);
  context.clearRect(0, 0, w, h);
  context.drawImage(picture, x, y, w, h, 0, 0, w, h);
  const frame = {
    frame: { x: 9, y: 5, w, h },
    rotated: true,
    trimmed: true,
    spriteSourceSize: { x, y, w, h },
    sourceSize: { w: tiles.width, h: tiles.height },
  };
  return { page, frame };
}
