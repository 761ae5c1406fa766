import { array, checkOptions, flag, number, object } from "../core/check.ts";
import type { Picture } from "../draw/picture.ts";
import { BatchRenderer, type Source, type Target } from "../draw/renderer.ts";
import { type Report, reporter } from "../draw/report.ts";
import { checkShaders, type Shader } from "../draw/shading.ts";
import { missingSprite, named, sizeOf } from "../draw/sheet.ts";
import { whole } from "../draw/uniforms.ts";
import { GLDevice } from "../gl/device.ts";
import { plainUnits, setBlend, shadedUnits } from "../gl/program.ts";
import { uploadPicture } from "../gl/textures.ts";
import type { Batch, Line } from "../index.ts";
import { saveState } from "./state.ts";

export type { Picture, Shader };

export interface WebGLOptions {
  /** The pictures for `"sprite": {"name": ...}`. Each is uploaded once: to change one, put another object there. */
  sprites?: Record<string, Picture>;
  /** The game's own shaders, for `"material": {"shader": ...}`. A sampler2D takes a WebGLTexture. */
  shaders?: Record<string, Shader>;
  /** Draws flat sprites on whole pixels. */
  snap?: boolean;
  /** The viewport's pixels for each of the camera's, such as devicePixelRatio. The default is 1. */
  pixelRatio?: number;
  /** Tests 3D batches against the target's depth buffer, which cubes and shards also write to. */
  depthTest?: boolean;
  /** With false, the context's state is not put back. That saves some queries, where mote has it to itself. */
  restoreState?: boolean;
}

/** Draws batches on a WebGL 2 context that it shares with its host: into the bound framebuffer, over its viewport. */
export class WebGLRenderer {
  sprites: Record<string, Picture>;
  shaders: Record<string, Shader>;
  snap: boolean;
  pixelRatio: number;
  depthTest: boolean;
  restoreState: boolean;
  readonly #gl: WebGL2RenderingContext;
  readonly #pictures: Map<string, Source<WebGLTexture> & { picture: Picture }> = new Map();
  readonly #report: Report = reporter();
  #batchRenderer: BatchRenderer<WebGLTexture> | null = null;
  #disposed: boolean = false;

  constructor(gl: WebGL2RenderingContext, options: WebGLOptions = {}) {
    if (!gl?.texStorage2D) throw new Error('mote: WebGLRenderer needs a context from getContext("webgl2")');
    checkOptions(
      options,
      { sprites: object, shaders: checkShaders, snap: flag, pixelRatio: number, depthTest: flag, restoreState: flag },
      "WebGLRenderer: options",
    );
    this.#gl = gl;
    this.sprites = options.sprites ?? {};
    this.shaders = options.shaders ?? {};
    this.snap = options.snap ?? false;
    this.pixelRatio = options.pixelRatio ?? 1;
    this.depthTest = options.depthTest ?? false;
    this.restoreState = options.restoreState ?? true;
    gl.canvas.addEventListener("webglcontextlost", this.#onLost);
  }

  /** Draws over what is there. A batch that cannot be drawn is left out, and its error is reported once. */
  draw(batches: readonly Batch[]): void {
    array(batches, "draw: batches");
    const units = batches.some(({ material }) => material.shading) ? shadedUnits : plainUnits;
    this.#withTarget(units, (batchRenderer, target) => batchRenderer.draw(batches, target));
  }

  /** Draws World.debugLines. */
  drawLines(lines: readonly Line[]): void {
    array(lines, "drawLines: lines");
    this.#withTarget(plainUnits, (batchRenderer, target) =>
      batchRenderer.drawLines(lines, target, (count, factors) => {
        setBlend(this.#gl, factors, false);
        this.#gl.drawArrays(this.#gl.LINES, 0, count);
      }),
    );
  }

  /** Frees what it holds on the GPU. It draws nothing after this. */
  dispose(): void {
    this.#gl.canvas.removeEventListener("webglcontextlost", this.#onLost);
    this.#batchRenderer?.dispose();
    for (const { texture } of this.#pictures.values()) this.#gl.deleteTexture(texture);
    this.#dropGPUObjects();
    this.#disposed = true;
  }

  #withTarget(
    units: number,
    draw: (batchRenderer: BatchRenderer<WebGLTexture>, target: Target<WebGLTexture>) => void,
  ): void {
    const gl = this.#gl;
    if (this.#disposed || gl.isContextLost()) return;
    const [, , width, height] = gl.getParameter(gl.VIEWPORT);
    const restore = this.restoreState ? saveState(gl, units) : null;
    try {
      this.#batchRenderer ??= new BatchRenderer(new GLDevice(gl));
      draw(this.#batchRenderer, {
        width,
        height,
        ySign: -1,
        transform: { a: this.pixelRatio, b: 0, c: 0, d: this.pixelRatio, e: 0, f: 0 },
        snap: this.snap,
        depthTest: this.depthTest,
        shaders: this.shaders,
        texture: (value) => (value instanceof WebGLTexture ? value : null),
        source: (name) => {
          const picture = named(this.sprites, name);
          if (picture) return this.#source(name, picture);
          throw missingSprite(name);
        },
        report: this.#report,
      });
    } catch (error) {
      this.#report(error);
    } finally {
      restore?.();
    }
  }

  #source(name: string, picture: Picture): Source<WebGLTexture> | null {
    const known = this.#pictures.get(name);
    if (known?.picture === picture) return known;
    const size = sizeOf(picture);
    if (!size.width || !size.height) return null;
    const source = { picture, texture: uploadPicture(this.#gl, picture), placement: whole(size) };
    this.#gl.deleteTexture(known?.texture ?? null);
    this.#pictures.set(name, source);
    return source;
  }

  #dropGPUObjects(): void {
    this.#batchRenderer = null;
    this.#pictures.clear();
  }

  readonly #onLost = (event: Event): void => {
    event.preventDefault(); // or the browser would never restore it
    this.#dropGPUObjects();
  };
}
