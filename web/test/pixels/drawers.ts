// Each 2D host, drawing a stage.
import { CanvasRenderer } from "motefx/canvas";
import { MoteContainer } from "motefx/pixi";
import { WebGLRenderer } from "motefx/webgl";
import * as PIXI from "pixi.js";
import { packTiles } from "./packed.ts";
import { canvasOf, type Draw, readCanvas, readGL, type Stage } from "./stage.ts";

export function context2d({ scene, camera }: Stage, ratio = 1): CanvasRenderingContext2D {
  const context = canvasOf(camera.width * ratio, camera.height * ratio).getContext("2d") as CanvasRenderingContext2D;
  const [r, g, b, a] = scene.background;
  context.scale(ratio, ratio);
  context.fillStyle = `rgb(${[r, g, b].map((level) => (255 * level) / (a || 1)).join(" ")} / ${a / 255})`;
  context.fillRect(0, 0, camera.width, camera.height);
  return context;
}

export const canvas: Draw = (stage) => {
  const { scene, world, camera, sprites } = stage;
  const context = context2d(stage);
  const renderer = new CanvasRenderer(context, { sprites, snap: scene.snap });
  renderer.draw(world.batches(camera));
  if (scene.lines) renderer.drawLines(world.debugLines(camera));
  renderer.dispose();
  return readCanvas(context);
};

export function contextGL({ camera }: Stage, options: WebGLContextAttributes = {}): WebGL2RenderingContext {
  const canvas = canvasOf(camera.width, camera.height);
  return canvas.getContext("webgl2", { antialias: false, ...options }) as WebGL2RenderingContext;
}

export function clearGL(gl: WebGL2RenderingContext, { scene }: Stage): void {
  const [r, g, b, a] = scene.background.map((level) => level / 255);
  gl.clearColor(r, g, b, a);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
}

let shared: WebGLRenderer | undefined;
let gl: WebGL2RenderingContext;

export const webgl: Draw = (stage) => {
  const { scene, world, camera, sprites } = stage;
  gl ??= contextGL(stage);
  shared ??= new WebGLRenderer(gl);
  Object.assign(shared, { sprites, snap: !!scene.snap });
  clearGL(gl, stage);
  shared.draw(world.batches(camera));
  if (scene.lines) shared.drawLines(world.debugLines(camera));
  return readGL(gl, camera.width, camera.height);
};

/** Draws on an antialiased canvas that has no alpha. */
export const webglOpaque: Draw = (stage) => {
  const gl = contextGL(stage, { alpha: false, antialias: true });
  clearGL(gl, stage);
  new WebGLRenderer(gl).draw(stage.world.batches(stage.camera));
  return readGL(gl, stage.camera.width, stage.camera.height);
};

export async function createPixi(width: number, height: number, options = {}): Promise<PIXI.WebGLRenderer> {
  const renderer = new PIXI.WebGLRenderer<HTMLCanvasElement>();
  await renderer.init({ width, height, backgroundAlpha: 0, antialias: false, ...options });
  return renderer;
}

export function renderPixi(renderer: PIXI.WebGLRenderer, container: PIXI.Container, background: readonly number[]) {
  renderer.render({ container, clearColor: background.map((level) => level / 255) });
  return readGL(renderer.gl as WebGL2RenderingContext, renderer.canvas.width, renderer.canvas.height);
}

export async function packedTiles(picture: HTMLCanvasElement): Promise<PIXI.Spritesheet> {
  const { page, frame } = packTiles(picture);
  const sheet = new PIXI.Spritesheet(PIXI.Texture.from(page), { frames: { tiles: frame }, meta: { scale: 1 } });
  await sheet.parse();
  return sheet;
}

let host: PIXI.WebGLRenderer | undefined;

export const pixi: Draw = async ({ scene, world, camera, sprites }) => {
  host ??= await createPixi(camera.width, camera.height);
  const { textures } = await packedTiles(sprites.tiles);
  const container = new MoteContainer(world, { camera, sprites: textures, snap: scene.snap });
  return renderPixi(host, new PIXI.Container({ children: [container] }), scene.background);
};

export const pixiOpaque: Draw = async ({ scene, world, camera }) => {
  const renderer = await createPixi(camera.width, camera.height, { backgroundAlpha: 1, antialias: true });
  const container = new MoteContainer(world, { camera });
  return renderPixi(renderer, new PIXI.Container({ children: [container] }), scene.background);
};
