import { type Container, ExtensionType, extensions, Matrix, type Renderer, Texture } from "pixi.js";
import type { Device } from "../draw/device.ts";
import { BatchRenderer } from "../draw/renderer.ts";
import type { Report } from "../draw/report.ts";
import type { Shader } from "../draw/shading.ts";
import type { Batch } from "../index.ts";
import { placementOf } from "./placement.ts";
import { WebGLBackend } from "./webgl.ts";

/** What differs between PixiJS's renderers. T is a texture on the GPU. */
export interface Backend<T> {
  createDevice(): Device<T>;
  upload(texture: Texture): T;
  /** Calls draw, if it can, and then brings what PixiJS knows of the GPU's state up to date. */
  interrupt(draw: () => void): void;
}

let webgpu: typeof import("./webgpu/index.ts") | undefined;
let loading: Promise<void> | undefined;

/** Only a game on WebGPU downloads this part. */
function loadWebGPU(): Promise<void> {
  loading ??= import("./webgpu/index.ts").then((module) => {
    webgpu = module;
  }, reportError);
  return loading;
}

// A WebGPURenderer waits for its systems' init, so its first frame can have particles.
extensions.add(
  class {
    static extension = { type: ExtensionType.WebGPUSystem, name: "motefx" };
    init = loadWebGPU;
  },
);

const bridges = new WeakMap<Renderer, Bridge>();

/** Draws in the middle of a PixiJS frame. All of a renderer's containers share one, which lasts as long as it does. */
export class Bridge {
  readonly #renderer: Renderer;
  readonly #backend: Backend<unknown>;
  readonly #matrix: Matrix = new Matrix();
  #batchRenderer: BatchRenderer<unknown> | null = null;

  /** Returns undefined while the part for WebGPU loads, for a renderer that started before this file did. */
  static of(renderer: Renderer): Bridge | undefined {
    if (bridges.has(renderer)) return bridges.get(renderer);
    if ("gl" in renderer && renderer.context.webGLVersion === 2)
      return new Bridge(renderer, new WebGLBackend(renderer));
    if (!("encoder" in renderer && "gpu" in renderer)) throw new Error("mote: MoteContainer needs WebGL 2 or WebGPU");
    loadWebGPU();
    return webgpu && new Bridge(renderer, new webgpu.WebGPUBackend(renderer));
  }

  private constructor(renderer: Renderer, backend: Backend<unknown>) {
    this.#renderer = renderer;
    this.#backend = backend;
    bridges.set(renderer, this);
    renderer.runners.contextChange.add(this);
    renderer.runners.destroy.add(this);
  }

  /** PixiJS calls this when a lost context or device is back. */
  contextChange(): void {
    this.#batchRenderer = null;
  }

  /** PixiJS calls this when the renderer is destroyed. */
  destroy(): void {
    this.#batchRenderer?.dispose();
  }

  draw(
    batches: readonly Batch[],
    node: Container & { snap: boolean; shaders: Record<string, Shader> },
    find: (name: string) => Texture,
    report: Report,
  ): void {
    const renderer = this.#renderer;
    const backend = this.#backend;
    const { projectionMatrix, worldTransformMatrix, worldColor, offset } = renderer.globalUniforms.globalUniformData;
    const { width, height } = renderer.renderTarget.viewport;
    const ySign = Math.sign(projectionMatrix.d);
    const { a, b, c, d, tx, ty } = this.#matrix
      .copyFrom(node.groupTransform)
      .prepend(worldTransformMatrix)
      .translate(-offset.x, -offset.y)
      .prepend(projectionMatrix)
      .scale(width / 2, (ySign * height) / 2)
      .translate(width / 2, height / 2);
    const channel = (color: number, shift: number): number => ((color >> shift) & 255) / 255;
    const alpha = node.groupAlpha * channel(worldColor, 24);
    const tint = [0, 8, 16].map((shift) => channel(node.groupColor, shift) * channel(worldColor, shift) * alpha);

    backend.interrupt(() => {
      this.#batchRenderer ??= new BatchRenderer(backend.createDevice());
      this.#batchRenderer.uniforms.set("tint", [...tint, alpha]);
      this.#batchRenderer.draw(batches, {
        width,
        height,
        ySign,
        transform: { a, b, c, d, e: tx, f: ty },
        snap: node.snap,
        depthTest: false,
        shaders: node.shaders,
        texture: (value) => (value instanceof Texture && !value.destroyed ? backend.upload(value) : null),
        source: (name) => {
          const texture = find(name);
          return { texture: backend.upload(texture), placement: placementOf(texture) };
        },
        report,
      });
    });
  }
}
