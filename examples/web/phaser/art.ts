// The game's pictures, drawn here so that the example needs no image files.
import type { Scene } from "phaser";

type Context = CanvasRenderingContext2D;

function addTexture(scene: Scene, key: string, width: number, height: number, draw: (context: Context) => void) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(canvas.getContext("2d") as Context);
  return scene.textures.addCanvas(key, canvas);
}

function fill(context: Context, color: string, path: string): void {
  context.fillStyle = color;
  context.fill(new Path2D(path));
}

/** Adds the texture "hills", and the atlas "game" with the frames "ship", "gem" and "tree". */
export function addArt(scene: Scene): void {
  addTexture(scene, "hills", 1800, 400, (context) => {
    fill(context, "#172042", "M0 200Q200 20 420 170T860 120T1320 150T1800 90V400H0Z");
  });
  const atlas = addTexture(scene, "game", 256, 256, (context) => {
    fill(context, "#e8506a", "M2 4L26 14V34L2 44L10 24Z");
    fill(context, "#dfe6fa", "M10 14Q56 6 78 24Q56 42 10 34Z");
    fill(context, "#3aa0e8", "M44 24a7 7 0 1 0 14 0a7 7 0 1 0 -14 0");
    fill(context, "#35c8c0", "M2 76L10 66H22L30 76L16 94Z");
    fill(context, "#b8fff4", "M2 76L10 66H22L30 76H21L16 94L11 76Z");
    fill(context, "#3b2c30", "M184 200h16v56h-16Z");
    fill(context, "#1f5148", "M192 0L232 90H214L246 150H224L256 214H128L160 150H138L170 90H152Z");
  });
  atlas?.add("ship", 0, 0, 0, 80, 48);
  atlas?.add("gem", 0, 0, 64, 32, 32);
  atlas?.add("tree", 0, 128, 0, 128, 256);
}
