// What the tests of motefx/three use in the page.
import { createWorld, type PlayOptions, type World } from "motefx";
import { MoteObject, type MoteObjectOptions } from "motefx/three";
import * as THREE from "three";
import { contextGL } from "../pixels/drawers.ts";
import { type Draw, readGL, type Stage } from "../pixels/stage.ts";

export { Reflector } from "three/addons/objects/Reflector.js";
export * from "../pixels/kit.ts";
export { MoteObject, THREE };

export function createRenderer(options: THREE.WebGLRendererParameters = {}): THREE.WebGLRenderer {
  const renderer = new THREE.WebGLRenderer({ alpha: true, ...options });
  renderer.setSize(160, 120, false);
  return renderer;
}

let shared: THREE.WebGLRenderer | undefined;

/** One renderer, back at its defaults. Shaders are slow to compile in software, and it keeps them. */
export function sharedRenderer(): THREE.WebGLRenderer {
  shared ??= createRenderer();
  shared.setRenderTarget(null);
  shared.setDrawingBufferSize(160, 120, 1);
  shared.setClearColor(0, 0);
  return Object.assign(shared, { autoClear: true, toneMapping: THREE.NoToneMapping, clippingPlanes: [] });
}

export function read(renderer: THREE.WebGLRenderer): Uint8Array {
  const { width, height } = renderer.domElement;
  return readGL(renderer.getContext() as WebGL2RenderingContext, width, height);
}

/** A scene with a camera, and a world to draw in it. */
export class Rig {
  readonly scene: THREE.Scene = new THREE.Scene();
  camera: THREE.PerspectiveCamera | THREE.OrthographicCamera;
  readonly mote: MoteObject;

  /** The camera looks from the origin along -z. At a depth of 1 m, a metre spans 60 pixels. */
  constructor(
    readonly world: World,
    readonly renderer: THREE.WebGLRenderer = sharedRenderer(),
    options: MoteObjectOptions = {},
  ) {
    this.camera = new THREE.PerspectiveCamera(90, 4 / 3, 0.05, 100);
    this.mote = new MoteObject(world, options);
    this.scene.add(this.mote);
  }

  /** Plays one still particle, by default a white square 1 m wide, and lets it be born. */
  async add(emitter: object, at: PlayOptions, dimensions: 2 | 3 = 3): Promise<void> {
    const look = "mesh" in emitter ? {} : { sprite: "square" };
    const emitters = [{ bursts: [{ time: 0, count: 1 }], lifetime: "forever", size: 1, ...look, ...emitter }];
    this.world.play(await this.world.load({ version: 1, dimensions, emitters }), at);
    this.world.update(0.05);
  }

  /** Adds an opaque wall that faces the camera. */
  wall(z: number, color: THREE.ColorRepresentation, width: number = 100): THREE.Mesh {
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(width, 100), new THREE.MeshBasicMaterial({ color }));
    this.scene.add(wall.translateZ(z));
    return wall;
  }

  render(): void {
    this.mote.update(this.renderer, this.camera);
    this.renderer.render(this.scene, this.camera);
  }

  draw(): Uint8Array {
    this.render();
    return read(this.renderer);
  }

  /** Draws, and returns the pixel this far right of the middle and below it. */
  pixel(right: number = 0, down: number = 0): number[] {
    const at = 4 * (160 * (60 + down) + 80 + right);
    return [...this.draw().subarray(at, at + 4)];
  }

  /** Draws on a target of half floats, and returns its middle pixel. */
  light(options: THREE.RenderTargetOptions = {}): number[] {
    const target = new THREE.WebGLRenderTarget(160, 120, { type: THREE.HalfFloatType, ...options });
    const pixel = new Uint16Array(4);
    this.renderer.setRenderTarget(target);
    this.render();
    this.renderer.setRenderTarget(null);
    this.renderer.readRenderTargetPixels(target, 80, 60, 1, 1, pixel);
    target.dispose();
    return [...pixel].map(THREE.DataUtils.fromHalfFloat);
  }
}

export async function rig(options: MoteObjectOptions = {}, renderer?: THREE.WebGLRenderer): Promise<Rig> {
  return new Rig(await createWorld({ dimensions: 3, capacity: 1000 }), renderer, options);
}

/** Stands a scene of the pixel tests in three.js. */
export function rigOf({ scene, world, camera, sprites }: Stage, renderer = sharedRenderer()): Rig {
  const tiles = Object.assign(new THREE.CanvasTexture(sprites.tiles), {
    premultiplyAlpha: true,
    minFilter: THREE.LinearFilter,
  });
  const rig = new Rig(world, renderer, { sprites: { tiles } });
  rig.camera = new THREE.PerspectiveCamera(60, camera.width / camera.height, 0.05, 100);
  rig.camera.position.set(camera.x ?? 0, camera.y ?? 0, camera.z ?? 0);
  if (camera.orientation) rig.camera.quaternion.copy(camera.orientation);
  const [r, g, b, a] = scene.background;
  renderer.setClearColor(
    new THREE.Color().setRGB(r / (a || 1), g / (a || 1), b / (a || 1), THREE.SRGBColorSpace),
    a / 255,
  );
  return rig;
}

export const three: Draw = (stage) => rigOf(stage).draw();

/** Draws on an antialiased canvas that has no alpha. */
export const threeOpaque: Draw = (stage) => {
  const context = contextGL(stage, { alpha: false, antialias: true });
  return rigOf(stage, createRenderer({ context, canvas: context.canvas })).draw();
};

let mediump: THREE.WebGLRenderer | undefined;

export const threeMediump: Draw = (stage) => {
  mediump ??= createRenderer({ precision: "mediump" });
  return rigOf(stage, mediump).draw();
};

/** The box around the pixels whose red is over a half, within some columns of a picture. */
export function extent(pixels: Uint8Array, width: number = 160, from: number = 0, to: number = width) {
  const box = new THREE.Box2();
  for (let i = 0; i < pixels.length / 4; i++) {
    const x = i % width;
    if (x >= from && x < to && pixels[4 * i] > 127)
      box.expandByPoint(new THREE.Vector2(x - from, Math.floor(i / width)));
  }
  const { min, max } = box;
  if (box.isEmpty()) return { x: 0, y: 0, width: 0, height: 0 };
  return {
    x: (min.x + max.x + 1) / 2,
    y: (min.y + max.y + 1) / 2,
    width: max.x - min.x + 1,
    height: max.y - min.y + 1,
  };
}

/** A sprite that is white to its very edges, so that sizes can be measured. */
export function whiteTexture(): THREE.Texture {
  return Object.assign(new THREE.DataTexture(new Uint8Array(4).fill(255), 1, 1), { needsUpdate: true });
}
