// What the tests of the renderers on WebGPU use in the page.
import { createWorld, type PlayOptions, type World } from "motefx";
import { MoteContainer } from "motefx/pixi";
import { MoteObject, type MoteObjectOptions } from "motefx/three/webgpu";
import * as PIXI from "pixi.js";
import * as THREE from "three/webgpu";
import { packedTiles } from "../pixels/drawers.ts";
import { type Draw, readGL, type Stage } from "../pixels/stage.ts";

export { bloom } from "three/addons/tsl/display/BloomNode.js";
export * as TSL from "three/tsl";
export * from "../pixels/kit.ts";
export { MoteObject, THREE };

export const importWebGLKit = () => import("../three/kit.ts");

/** Reads what has just been drawn on a canvas, from the top left. */
export async function readGPU(device: GPUDevice, canvas: HTMLCanvasElement): Promise<Uint8Array> {
  const texture = (canvas.getContext("webgpu") as GPUCanvasContext).getCurrentTexture();
  const { width, height, format } = texture;
  const bytesPerRow = 256 * Math.ceil(width / 64);
  const [mapRead, copyDst] = [1, 8];
  const buffer = device.createBuffer({ size: bytesPerRow * height, usage: mapRead | copyDst });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(mapRead);
  const bytes = new Uint8Array(buffer.getMappedRange());
  const channels = format.startsWith("bgra") ? [2, 1, 0, 3] : [0, 1, 2, 3];
  const pixels = new Uint8Array(4 * width * height).map(
    (_, i) => bytes[Math.floor(i / 4 / width) * bytesPerRow + 4 * ((i >> 2) % width) + channels[i & 3]],
  );
  buffer.destroy();
  return pixels;
}

/** Counts the buffers and textures that a device makes from now on, less those that are destroyed. */
export function countResources(device: GPUDevice): { live: number } {
  const counts = { live: 0 };
  for (const name of ["createBuffer", "createTexture"] as const) {
    const create = device[name].bind(device) as (descriptor: never) => GPUBuffer & GPUTexture;
    device[name] = (descriptor: unknown) => {
      const resource = create(descriptor as never);
      const destroy = resource.destroy.bind(resource);
      counts.live++;
      resource.destroy = () => {
        counts.live--;
        resource.destroy = destroy;
        return destroy();
      };
      return resource;
    };
  }
  return counts;
}

export type PixiRenderer = PIXI.WebGPURenderer<HTMLCanvasElement>;

export async function createPixiGPU(options: Partial<PIXI.WebGPUOptions> = {}): Promise<PixiRenderer> {
  const renderer = new PIXI.WebGPURenderer<HTMLCanvasElement>();
  await renderer.init({ width: 160, height: 120, backgroundAlpha: 0, antialias: false, ...options });
  renderer.gpu.device.addEventListener("uncapturederror", ({ error }) => console.error(error.message));
  return renderer;
}

export function renderPixiGPU(renderer: PixiRenderer, container: PIXI.Container, background: readonly number[]) {
  renderer.render({ container, clearColor: background.map((level) => level / 255) });
  return readGPU(renderer.gpu.device, renderer.canvas);
}

const made: Map<string, Promise<unknown>> = new Map();

/** Shaders are slow to compile in software, so renderers are kept. */
function kept<T>(key: unknown, make: () => Promise<T>): Promise<T> {
  const name = JSON.stringify(key);
  made.set(name, made.get(name) ?? make());
  return made.get(name) as Promise<T>;
}

export const sharedPixi = (options: Partial<PIXI.WebGPUOptions> = {}): Promise<PixiRenderer> =>
  kept(["pixi", options], () => createPixiGPU(options));

function drawPixi(options: Partial<PIXI.WebGPUOptions>): Draw {
  return async ({ scene, world, camera, sprites }) => {
    const { textures } = await packedTiles(sprites.tiles);
    const container = new MoteContainer(world, { camera, sprites: textures, snap: scene.snap });
    return renderPixiGPU(await sharedPixi(options), new PIXI.Container({ children: [container] }), scene.background);
  };
}

export const pixiWebGPU: Draw = drawPixi({});
export const pixiOpaqueWebGPU: Draw = drawPixi({ backgroundAlpha: 1, antialias: true });

export type ThreeOptions = ConstructorParameters<typeof THREE.WebGPURenderer>[0];

/** A renderer, back at its defaults. It throws if the browser gives it another backend than the one asked for. */
export async function sharedThree(options: ThreeOptions): Promise<THREE.WebGPURenderer> {
  const renderer = await kept(["three", options], () => new THREE.WebGPURenderer(options).init());
  if ("isWebGLBackend" in renderer.backend !== !!options?.forceWebGL) throw new Error("this browser has no WebGPU");
  renderer.setRenderTarget(null);
  renderer.setSize(160, 120, false);
  renderer.setClearColor(0, 0);
  renderer.toneMapping = THREE.NoToneMapping;
  return renderer;
}

/** A scene with a camera, and a world to draw in it. At a depth of 1 m, a metre spans 60 pixels. */
export class Rig {
  readonly scene: THREE.Scene = new THREE.Scene();
  camera: THREE.PerspectiveCamera | THREE.OrthographicCamera = new THREE.PerspectiveCamera(90, 4 / 3, 0.05, 100);
  readonly mote: MoteObject;

  constructor(
    readonly world: World,
    readonly renderer: THREE.WebGPURenderer,
    options: MoteObjectOptions = {},
  ) {
    this.mote = new MoteObject(world, options);
    this.scene.add(this.mote);
  }

  /** Plays one still particle, by default a white square 1 m wide, and lets it be born. */
  async add(emitter: object, at: PlayOptions): Promise<void> {
    const look = "mesh" in emitter ? {} : { sprite: "square" };
    const emitters = [{ bursts: [{ time: 0, count: 1 }], lifetime: "forever", size: 1, ...look, ...emitter }];
    this.world.play(await this.world.load({ version: 1, dimensions: 3, emitters }), at);
    this.world.update(0.05);
  }

  /** Adds an opaque wall that faces the camera. */
  wall(z: number, color: THREE.ColorRepresentation): THREE.Mesh {
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(100, 100), new THREE.MeshBasicMaterial({ color, fog: false }));
    this.scene.add(wall.translateZ(z));
    return wall;
  }

  async draw(render: () => void = () => this.renderer.render(this.scene, this.camera)): Promise<Uint8Array> {
    const { backend, domElement: canvas } = this.renderer;
    const { gl, device } = backend as { gl?: WebGL2RenderingContext; device?: GPUDevice };
    this.mote.update(this.renderer, this.camera);
    render();
    return gl ? readGL(gl, canvas.width, canvas.height) : readGPU(device as GPUDevice, canvas);
  }

  /** Draws, and returns the pixel this far right of the middle and below it. */
  async pixel(right: number = 0, down: number = 0, render?: () => void): Promise<number[]> {
    const at = 4 * (160 * (60 + down) + 80 + right);
    return [...(await this.draw(render)).subarray(at, at + 4)];
  }
}

export async function rig(renderer: ThreeOptions, options: MoteObjectOptions = {}): Promise<Rig> {
  return new Rig(await createWorld({ dimensions: 3, capacity: 1000 }), await sharedThree(renderer), options);
}

function drawThree(options: ThreeOptions): Draw {
  return async ({ scene, world, camera, sprites }: Stage) => {
    const tiles = Object.assign(new THREE.CanvasTexture(sprites.tiles), {
      premultiplyAlpha: true,
      minFilter: THREE.LinearFilter,
    });
    const rig = new Rig(world, await sharedThree(options), { sprites: { tiles } });
    rig.camera = new THREE.PerspectiveCamera(60, camera.width / camera.height, 0.05, 100);
    rig.camera.position.set(camera.x ?? 0, camera.y ?? 0, camera.z ?? 0);
    if (camera.orientation) rig.camera.quaternion.copy(camera.orientation);
    const [r, g, b, a] = scene.background;
    const color = new THREE.Color().setRGB(r / (a || 1), g / (a || 1), b / (a || 1), THREE.SRGBColorSpace);
    rig.renderer.setClearColor(color, a / 255);
    return rig.draw();
  };
}

export const threeWebGPU: Draw = drawThree({});
export const threeForceWebGL: Draw = drawThree({ forceWebGL: true });
export const threeOpaqueWebGPU: Draw = drawThree({ alpha: false, antialias: true });
export const threeOpaqueForceWebGL: Draw = drawThree({ alpha: false, antialias: true, forceWebGL: true });
