// The game's own pictures.
import { FillGradient, Graphics, Spritesheet, Texture } from "pixi.js";

/** Stands in for a sheet that Assets.load would give. */
export async function loadSheet(): Promise<Spritesheet> {
  const canvas = Object.assign(document.createElement("canvas"), { width: 128, height: 64 });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (const [color, path] of [
    ["#c98412", "M2 32a30 30 0 1 0 60 0a30 30 0 1 0-60 0"],
    ["#ffd23e", "M8 32a24 24 0 1 0 48 0a24 24 0 1 0-48 0"],
    ["#e8a41c", "M32 14l5 12 13 1-10 8 3 13-11-7-11 7 3-13-10-8 13-1z"],
    ["#1fb5d6", "M80 8h32l14 18-30 34-30-34z"],
    ["#6fe6f5", "M80 8h32l-4 18-12 34-12-34z"],
    ["#d4fbff", "M96 8l12 18h-24z"],
  ]) {
    context.fillStyle = color;
    context.fill(new Path2D(path));
  }
  const frames = { coin: { frame: { x: 0, y: 0, w: 64, h: 64 } }, gem: { frame: { x: 64, y: 0, w: 64, h: 64 } } };
  const sheet = new Spritesheet(Texture.from(canvas), { frames, meta: { scale: 1 } });
  await sheet.parse();
  return sheet;
}

export function drawPlanet(): Graphics {
  const light = { x: 0.3, y: 0.25 };
  const colorStops = ["#7fd6e8", "#2f72b8", "#141c4c"].map((color, i) => ({ offset: i / 2, color }));
  const shade = new FillGradient({ type: "radial", center: light, outerCenter: light, outerRadius: 0.85, colorStops });
  return new Graphics().circle(0, 0, 130).fill(shade);
}

/** It points up, with its nozzle at the origin. */
export function drawRocket(): Graphics {
  return new Graphics()
    .poly([0, -50, 30, -6, 28, 8, 0, -14, -28, 8, -30, -6])
    .fill("#e5484d")
    .moveTo(-11, 0)
    .quadraticCurveTo(-30, -58, 0, -92)
    .quadraticCurveTo(30, -58, 11, 0)
    .fill("#eef1f8")
    .circle(0, -52, 8)
    .fill("#2f72b8");
}
