import type { Batch, Line, Material, Sheet, View } from "../index.ts";
import { approximateOverlay, type Factors, factorsOf, maxRuns, normal, whereClear } from "./blend.ts";
import type { Device, Inputs, Program } from "./device.ts";
import { Programs } from "./programs.ts";
import { type Affine, Projection } from "./projection.ts";
import type { Report } from "./report.ts";
import { frameTable, levelsOf } from "./shaders.ts";
import { picturesOf, readsBehind, rows, type Shader, ShadingAttributes, setShading, shaderError } from "./shading.ts";
import { named } from "./sheet.ts";
import { setLines, setSolids, Vertices } from "./triangles.ts";
import { type Placement, Uniforms, whole } from "./uniforms.ts";

/** What a batch samples. */
export interface Source<T> {
  readonly texture: T;
  readonly placement: Placement;
}

/** What the GPU holds of a sheet. It has no source if the host supplies the picture. */
interface Uploaded<T> {
  readonly frames: T;
  readonly source: Source<T> | null;
}

/** What a BatchRenderer draws on, and how. */
export interface Target<T> {
  /** With height: the viewport's size. */
  width: number;
  height: number;
  /** -1 if the first row of pixels is at the top of clip space, and otherwise 1. */
  ySign: number;
  /** From the camera's pixels to the viewport's. */
  readonly transform: Affine;
  snap: boolean;
  depthTest: boolean;
  /** Finds the texture of a named sprite. With null, its batch is left out. */
  source(name: string): Source<T> | null;
  shaders: Readonly<Record<string, Shader>>;
  /** Finds the texture that the value of a game's uniform stands for, or null if it is none. */
  texture(value: unknown): T | null;
  /** Takes the error of a batch that is left out. The others are still drawn. */
  report: Report;
}

/**
 * Draws batches on a device, with WebGL 2 or WebGPU. Its GPU objects do not survive a lost context or device, so its
 * owner then makes a new one.
 */
export class BatchRenderer<T> {
  readonly uniforms: Uniforms = new Uniforms();
  readonly #device: Device<T>;
  readonly #projection: Projection = new Projection();
  readonly #sheets: Map<Sheet, Uploaded<T>> = new Map();
  readonly #spritePrograms: Programs<T>;
  readonly #vertexPrograms: Programs<T>;
  readonly #inputs: Inputs<T> & { vertices: Vertices; attributes: ShadingAttributes } = {
    values: this.uniforms.values,
    shading: new Float32Array(4 * rows.count),
    textures: [null, null, null, null, null],
    vertices: new Vertices(),
    attributes: new ShadingAttributes(),
  };

  constructor(device: Device<T>) {
    this.#device = device;
    this.#spritePrograms = new Programs(device, true);
    this.#vertexPrograms = new Programs(device, false);
  }

  draw(batches: readonly Batch[], target: Target<T>): void {
    this.#begin(target);
    for (const sheet of this.#sheets.keys()) if (sheet.disposed) this.#release(sheet);
    for (const batch of batches) {
      try {
        if (batch.length && this.#prepare(batch, target)) this.#drawBatch(batch, target);
      } catch (error) {
        target.report(error);
      }
    }
  }

  /** submit draws this many of the loaded vertices, as lines. */
  drawLines(lines: readonly Line[], target: Target<T>, submit: (count: number, factors: Factors) => void): void {
    const { vertices } = this.#inputs;
    this.#begin(target);
    for (const view of new Set(lines.map((line) => line.view))) {
      this.#setView(view, null, target);
      setLines(
        vertices,
        lines.filter((line) => line.view === view),
      );
      this.#vertexPrograms.get(null).load(this.#inputs);
      submit(vertices.count, normal);
    }
  }

  dispose(): void {
    for (const sheet of this.#sheets.keys()) this.#release(sheet);
    this.#spritePrograms.dispose();
    this.#vertexPrograms.dispose();
    this.#device.dispose();
  }

  #begin(target: Target<T>): void {
    this.#device.begin();
    this.uniforms.setTarget(target.width, target.height, target.ySign);
    this.uniforms.set("snap", target.snap);
  }

  #setView(view: View, material: Material | null, target: Target<T>): void {
    this.#projection.set(view, target.transform, target.width, target.height);
    this.uniforms.setProjection(this.#projection);
    this.uniforms.setMaterial(material);
    this.#inputs.textures.fill(null);
    this.#device.setDepth?.(target.depthTest && !view.flat, !!material && !material.sheet);
  }

  /** Fills the inputs. Returns false if a picture is missing. */
  #prepare(batch: Batch, target: Target<T>): boolean {
    const { material } = batch;
    const { sheet } = material;
    const { textures, vertices, attributes, shading } = this.#inputs;
    this.#setView(batch.view, material, target);
    if (!sheet) {
      setSolids(vertices, batch, this.#projection);
      return true;
    }
    const source = this.#sourceOf(sheet, target);
    if (!source) return false;
    textures[0] = source.texture;
    textures[1] = this.#upload(sheet).frames;
    this.uniforms.setSheet(batch, source.placement);
    if (material.kind !== "sprites") vertices[material.kind](batch, this.#projection, source.placement);
    if (!material.shading) return true;

    const sources = picturesOf(material).map((picture) =>
      picture ? this.#sourceOf(picture.sheet, target) : undefined,
    );
    if (sources.includes(null)) return false;
    textures[3] = sources[1]?.texture ?? null;
    textures[4] = sources[2]?.texture ?? null;
    setShading(shading, material, sources);
    attributes.fill(batch, material.kind === "sprites" ? null : vertices);
    return true;
  }

  /** A game's shader that is missing, or does not compile, gives way to the usual shading. */
  #drawBatch(batch: Batch, target: Target<T>): void {
    const { kind, shading, blend, factors } = batch.material;
    const programs = kind === "sprites" ? this.#spritePrograms : this.#vertexPrograms;
    const shader = shading && named(target.shaders, shading.shader);
    let program = programs.get(shading && (shader?.source ?? ""));
    const isGames = !!shader && !program.fault;
    const fault = isGames ? program.setUniforms(shader.uniforms ?? {}, target.texture) : program.fault;
    if (shading && fault) target.report(shaderError(shading.shader, fault));
    if (program.fault) program = programs.get("");

    const overlays = blend === "overlay" && !factors;
    const needsCopy = isGames && readsBehind(shader.source);
    const noBackdrop = (overlays || needsCopy) && !this.#device.canCapture();
    this.uniforms.set("noBackdrop", noBackdrop);
    program.load(this.#inputs, batch);
    if (needsCopy && !noBackdrop) this.#device.capture();
    const count = kind === "sprites" ? batch.length : this.#inputs.vertices.count / 3;
    if (overlays && noBackdrop) program.draw(0, count, approximateOverlay, true);
    else this.#blend(program, batch.material, count);
  }

  /** Draws what is loaded, in as many calls as its blend needs. */
  #blend(program: Program<T>, material: Material, count: number): void {
    const mode = material.factors ? null : material.blend;
    // Multiply's factors darken what the target holds. A second pass adds the colour where the target is clear.
    const twoPasses = mode === "multiply" && !this.#device.isOpaque();
    const run = twoPasses || mode === "overlay" ? Math.ceil(count / maxRuns) : count;
    for (let first = 0; first < count; first += run) {
      const length = Math.min(run, count - first);
      if (mode === "overlay") this.#device.capture();
      program.draw(first, length, factorsOf(material), twoPasses);
      if (twoPasses) program.draw(first, length, whereClear, false);
    }
  }

  #sourceOf(sheet: Sheet, target: Target<T>): Source<T> | null {
    return this.#upload(sheet).source ?? target.source(sheet.name);
  }

  #upload(sheet: Sheet): Uploaded<T> {
    let uploaded = this.#sheets.get(sheet);
    if (!uploaded) {
      const levels = levelsOf(sheet);
      const source = levels.length
        ? { texture: this.#device.createTexture(levels), placement: whole(levels[0]) }
        : null;
      uploaded = { source, frames: this.#device.createTexture([frameTable(sheet)]) };
      this.#sheets.set(sheet, uploaded);
    }
    return uploaded;
  }

  #release(sheet: Sheet): void {
    const { frames, source } = this.#upload(sheet);
    this.#device.deleteTexture(frames);
    if (source) this.#device.deleteTexture(source.texture);
    this.#sheets.delete(sheet);
  }
}
