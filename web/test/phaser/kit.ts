// The page's half of the tests of motefx/phaser.
import { createWorld, type World } from "motefx";
import { MoteGameObject } from "motefx/phaser";
import * as Phaser from "phaser";
import { packTiles } from "../pixels/packed.ts";
import { canvasOf, type Draw, readCanvas, readGL } from "../pixels/stage.ts";

export * from "../pixels/stage.ts";
export * from "../pixels/watch.ts";
export { createWorld, MoteGameObject, Phaser };

export const [width, height] = [160, 120];

/** Starts a game with an empty scene. Its frames come only from `render`. */
export async function createGame(config: Phaser.Types.Core.GameConfig = {}): Promise<Phaser.Scene> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    function create(this: Phaser.Scene): void {
      resolve(this);
    }
    new Phaser.Game({ width, height, banner: false, audio: { noAudio: true }, scene: { create }, ...config });
  });
  scene.game.loop.stop();
  return scene;
}

const games = new Map<string, Promise<Phaser.Scene>>();

/** Returns the scene of a game that tests share, emptied. */
export async function sharedScene(config: Phaser.Types.Core.GameConfig = {}): Promise<Phaser.Scene> {
  const key = JSON.stringify(config);
  if (!games.has(key)) games.set(key, createGame(config));
  const scene = (await games.get(key)) as Phaser.Scene;
  for (const child of [...scene.children.list]) child.destroy();
  scene.cameras.resetAll();
  for (const name of scene.textures.getTextureKeys()) scene.textures.remove(name);
  return scene;
}

/** Waits for the code that a game object on the Canvas renderer has begun to load. */
export async function canvasPart(): Promise<void> {
  const path = "/web/dist/phaser-canvas.js";
  await import(path);
  await new Promise((done) => setTimeout(done));
}

/** Runs a frame of the game, and returns premultiplied pixels from the top left. */
export function render({ game }: Phaser.Scene): ArrayLike<number> {
  game.step(0, 20);
  const { renderer } = game;
  return "gl" in renderer
    ? readGL(renderer.gl as WebGL2RenderingContext, width, height)
    : readCanvas(renderer.gameContext);
}

/** Adds an atlas, in which the picture is the trimmed and turned frame "tiles". */
export function addAtlas(scene: Phaser.Scene, picture: HTMLCanvasElement): Phaser.Textures.Texture {
  const { page, frame } = packTiles(picture);
  return scene.textures.addAtlas("atlas", page as never, { frames: { tiles: frame } }) as Phaser.Textures.Texture;
}

/** Phaser's camera takes the place of a 2D scene's. */
function drawWith(config: Phaser.Types.Core.GameConfig): Draw {
  return async ({ scene: { background, snap, dimensions }, world, camera, sprites }) => {
    const scene = await sharedScene(config);
    const [r, g, b, a] = background;
    scene.game.config.backgroundColor.setTo(r, g, b, a);
    addAtlas(scene, sprites.tiles);
    scene.add.existing(new MoteGameObject(scene, world, { snap, camera: dimensions === 3 ? camera : undefined }));
    const { x = 0, y = 0, zoom = 1, rotation = 0 } = camera;
    if (dimensions !== 3) scene.cameras.main.centerOn(x, y).setZoom(zoom).setAngle(-rotation);
    if (config.type === Phaser.CANVAS) await canvasPart();
    return render(scene);
  };
}

export const phaser: Draw = drawWith({ transparent: true, antialiasGL: false });

/** Draws with Phaser's default settings: on an antialiased canvas that has no alpha. */
export const phaserOpaque: Draw = drawWith({});

export const phaserCanvas: Draw = drawWith({ type: Phaser.CANVAS });

/** A canvas of one colour. */
export function swatch(color: string, size: number = 8): HTMLCanvasElement {
  const context = canvasOf(size, size).getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = color;
  context.fillRect(0, 0, size, size);
  return context.canvas;
}

/** An effect with one particle for each emitter: a square of 20 pixels, unless the emitter says otherwise. */
export function effectOf(...emitters: object[]) {
  const square = { bursts: [{ time: 0, count: 1 }], lifetime: 10, size: 20, sprite: "square" };
  return { version: 1, emitters: emitters.map((emitter) => ({ ...square, ...emitter })) };
}

export async function worldOf(...emitters: object[]): Promise<World> {
  const world = await createWorld();
  world.play(await world.load(effectOf(...emitters)));
  world.update(0.02);
  return world;
}

/** A pixel's colour, as rrggbb. */
export function colorAt(pixels: ArrayLike<number>, x: number, y: number): string {
  return [0, 1, 2].map((k) => pixels[4 * (width * y + x) + k].toString(16).padStart(2, "0")).join("");
}
