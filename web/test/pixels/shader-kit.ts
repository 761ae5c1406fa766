// The page's half of the tests of a game's own shaders: one particle, 100 pixels wide, in the middle of a black picture.
import { createWorld, type World } from "motefx";
import { MoteContainer } from "motefx/pixi";
import { type Shader, WebGLRenderer } from "motefx/webgl";
import * as PIXI from "pixi.js";
import * as THREE from "three";
import * as phaser from "../phaser/kit.ts";
import { Rig } from "../three/kit.ts";
import * as webgpu from "../webgpu/kit.ts";
import { createPixi, renderPixi } from "./drawers.ts";
import { canvasOf, readGL } from "./stage.ts";

export * from "./kit.ts";

export interface Job {
  host: "webgl" | "pixi" | "phaser" | "three" | "pixiWebGPU" | "threeWebGPU" | "threeForceWebGL";
  /** Of the shader named "own". */
  source?: string;
  /** The uniforms for each frame. One named picture is added, which is cyan. */
  frames: Record<string, unknown>[];
  /** The pixel to read, from the middle. */
  at?: [number, number];
  /** Where a small orange square lies behind the particle. */
  marker?: [number, number];
  ribbon?: boolean;
  /** Draws on a texture first. */
  offscreen?: boolean;
  /** The source does not compile. */
  fails?: boolean;
}

const camera = { width: 160, height: 120 };
const cyan = new ImageData(Uint8ClampedArray.of(0, 255, 255, 255), 1);

/** A renderer's draw, which returns pixels from the top left, and its kind of texture. */
type Host = (
  world: World,
  shaders: Record<string, Shader>,
  job: Job,
) => Promise<[() => ArrayLike<number> | Promise<ArrayLike<number>>, unknown]>;

let gl: WebGL2RenderingContext | undefined;
let pixi: PIXI.WebGLRenderer | undefined;

const threeNodes =
  (options: webgpu.ThreeOptions): Host =>
  async (world, shaders, { offscreen }) => {
    const rig = new webgpu.Rig(world, await webgpu.sharedThree(options), { shaders, linear: offscreen });
    rig.camera.position.z = 0.6;
    rig.renderer.setClearColor(0, 1);
    return [() => rig.draw(), Object.assign(new THREE.DataTexture(cyan.data, 1, 1), { needsUpdate: true })];
  };

const hosts: Record<Job["host"], Host> = {
  async webgl(world, shaders, { offscreen }) {
    gl ??= canvasOf(160, 120).getContext("webgl2", { antialias: false }) as WebGL2RenderingContext;
    const context = gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, offscreen ? gl.createFramebuffer() : null);
    if (offscreen) {
      const target = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, target);
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 160, 120);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
    }
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, cyan);
    const renderer = new WebGLRenderer(gl, { shaders });
    const draw = () => {
      context.clear(context.COLOR_BUFFER_BIT);
      renderer.draw(world.batches(camera));
      return readGL(context, 160, 120);
    };
    return [draw, texture];
  },

  async pixi(world, shaders, { offscreen }) {
    pixi ??= await createPixi(160, 120);
    const renderer = pixi;
    const mote = new MoteContainer(world, { camera, shaders });
    if (offscreen) mote.filters = [new PIXI.AlphaFilter()];
    const container = new PIXI.Container({ children: [mote] });
    return [() => renderPixi(renderer, container, [0, 0, 0, 255]), PIXI.Texture.from(await createImageBitmap(cyan))];
  },

  async phaser(world, shaders, { offscreen }) {
    const scene = await phaser.sharedScene();
    scene.add.existing(new phaser.MoteGameObject(scene, world, { shaders, camera }));
    scene.cameras.main.setForceComposite(!!offscreen);
    return [() => phaser.render(scene), scene.textures.addCanvas("cyan", phaser.swatch("#0ff"))];
  },

  async pixiWebGPU(world, shaders, { offscreen }) {
    const renderer = await webgpu.sharedPixi();
    const mote = new MoteContainer(world, { camera, shaders });
    if (offscreen) mote.filters = [new PIXI.AlphaFilter()];
    const container = new PIXI.Container({ children: [mote] });
    const draw = () => webgpu.renderPixiGPU(renderer, container, [0, 0, 0, 255]);
    return [draw, PIXI.Texture.from(await createImageBitmap(cyan))];
  },

  threeWebGPU: threeNodes({}),
  threeForceWebGL: threeNodes({ forceWebGL: true }),

  async three(world, shaders, { offscreen, fails }) {
    const rig = new Rig(world, undefined, { shaders });
    rig.camera.position.z = 0.6; // where a metre spans 100 pixels
    rig.renderer.setClearColor(0, 1);
    const texture = Object.assign(new THREE.DataTexture(cyan.data, 1, 1), { needsUpdate: true });
    if (fails) {
      // three.js draws once with a program that did not link, which WebGL counts as an error.
      rig.render();
      while (rig.renderer.getContext().getError());
    }
    if (!offscreen) return [() => rig.draw(), texture];
    // The target holds linear light, and stores it as sRGB.
    const target = new THREE.WebGLRenderTarget(160, 120, { colorSpace: THREE.SRGBColorSpace });
    rig.renderer.setRenderTarget(target);
    return [() => rig.draw(), texture];
  },
};

/** Returns the pixel of each frame, and the particle's random value. The particle is 0.5 s into a life of 2 s. */
export async function play(job: Job): Promise<{ pixels: number[][]; random: number }> {
  const world = await createWorld({ seed: 1, dimensions: job.host.startsWith("three") ? 3 : 2 });
  const one = { bursts: [{ time: 0, count: 1 }], lifetime: 2, sprite: "square" };
  // biome-ignore format: a curve
  const material = { shader: "own", custom: [[0, 0.2], [1, 1]] };
  const trail = { length: 1, hideParticle: true, material };
  const look = job.ribbon ? { offset: [-50, 0], direction: 0, speed: 200, trail } : { material };
  const emitters: object[] = [{ ...one, size: 100, color: "#80ff40", ...look }];
  if (job.marker) emitters.unshift({ ...one, size: 12, color: "#ff6633", offset: job.marker });
  world.play(await world.load({ version: 1, emitters }));
  for (let i = 0; i < 30; i++) world.update(1 / 60);

  const uniforms: Record<string, unknown> = {};
  const [draw, picture] = await hosts[job.host](
    world,
    job.source ? { own: { source: job.source, uniforms } } : {},
    job,
  );
  const [x, y] = job.at ?? [0, 0];
  const start = 4 * (160 * (60 + y) + 80 + x);
  const pixels: number[][] = [];
  for (const values of job.frames) {
    Object.assign(uniforms, values, { picture });
    pixels.push(Array.from(await draw()).slice(start, start + 4));
  }
  const random = world.batches().at(-1)?.random?.[0] as number;
  world.dispose();
  return { pixels, random };
}
