import { spriteAttributes } from "../draw/attributes.gen.ts";
import { approximateOverlay, factorsOf, maxRuns } from "../draw/blend.ts";
import { type Affine, Projection } from "../draw/projection.ts";
import {
  picturesOf,
  reportShader,
  rows,
  type Shader,
  ShadingAttributes,
  setShading,
  shadingLayout,
  shadingSize,
} from "../draw/shading.ts";
import { Vertices, vertexLayout, vertexSize } from "../draw/triangles.ts";
import { Uniforms } from "../draw/uniforms.ts";
import type { Batch, Factor, Line, Material, Shading, Sheet, View } from "../index.ts";
import { Backdrop, isOpaque } from "./backdrop.ts";
import { plainUnits, shadedUnits } from "./program.ts";
import { type Chosen, Programs } from "./programs.ts";
import { type Source, type Uploaded, uploadSheet } from "./textures.ts";

/** What a BatchRenderer draws on, and how. */
export interface Target {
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
  source(name: string): Source | null;
  shaders: Readonly<Record<string, Shader>>;
  /** Finds the texture that the value of a game's uniform stands for, or null if it is none. */
  texture(value: unknown): WebGLTexture | null;
}

const glFactors: Record<Factor, GLenum> = {
  zero: 0,
  one: 1,
  "src-color": 0x300,
  "one-minus-src-color": 0x301,
  "src-alpha": 0x302,
  "one-minus-src-alpha": 0x303,
  "dst-alpha": 0x304,
  "one-minus-dst-alpha": 0x305,
  "dst-color": 0x306,
  "one-minus-dst-color": 0x307,
};

/**
 * Draws batches with WebGL 2, and leaves the context's state to its caller. Its GPU objects do not survive a
 * lost context, so its owner then makes a new one.
 */
export class BatchRenderer {
  readonly uniforms: Uniforms = new Uniforms();
  readonly #gl: WebGL2RenderingContext;
  readonly #projection: Projection = new Projection();
  readonly #vertices: Vertices = new Vertices();
  readonly #sheets: Map<Sheet, Uploaded> = new Map();
  readonly #buffer: WebGLBuffer;
  readonly #backdrop: Backdrop;
  readonly #spritePrograms: Programs;
  readonly #vertexPrograms: Programs;
  readonly #shading: Float32Array = new Float32Array(4 * rows.count);
  readonly #attributes: ShadingAttributes = new ShadingAttributes();
  #shadingBuffer: WebGLBuffer | null = null;
  /** The faults in games' uniforms that have been reported. */
  readonly #reported: Set<string> = new Set();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#buffer = gl.createBuffer();
    this.#backdrop = new Backdrop(gl);
    this.#spritePrograms = new Programs(gl, true);
    this.#vertexPrograms = new Programs(gl, false);
  }

  draw(batches: readonly Batch[], target: Target): void {
    for (const sheet of this.#sheets.keys()) if (sheet.disposed) this.#release(sheet);
    this.#begin(target);
    for (const batch of batches) {
      const { material } = batch;
      if (!batch.length) continue;
      this.#setView(batch.view, material, target);
      if (material.sheet) {
        const source = this.#bindSheet(material.sheet, target);
        if (!source) continue;
        this.uniforms.setSheet(batch, source.placement);
        if (material.kind === "ribbons") this.#vertices.ribbons(batch, this.#projection, source.placement);
        if (material.geometry) this.#vertices.meshes(batch, this.#projection, source.placement);
      } else {
        this.#vertices.meshes(batch, this.#projection);
      }
      const sprites = material.kind === "sprites";
      const programs = sprites ? this.#spritePrograms : this.#vertexPrograms;
      const chosen = material.shading && programs.shaded(target.shaders, material.shading.shader);
      const overlays = material.blend === "overlay" && !material.factors;
      const noBackdrop = (overlays || !!chosen?.readsBehind) && !this.#backdrop.canCapture();
      this.uniforms.set("noBackdrop", noBackdrop);
      if (!chosen) programs.plain().use(this.uniforms.values);
      else if (!this.#loadShading(batch, chosen, target)) continue;
      if (chosen?.readsBehind && !noBackdrop) this.#captureBackdrop();
      if (sprites) this.#loadSprites(batch);
      else this.#loadVertices();

      this.#blend(batch, overlays && noBackdrop);
    }
  }

  drawLines(lines: readonly Line[], target: Target): void {
    const gl = this.#gl;
    this.#begin(target);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    for (const view of new Set(lines.map((line) => line.view))) {
      this.#setView(view, null, target);
      this.#vertices.lines(lines.filter((line) => line.view === view));
      this.#vertexPrograms.plain().use(this.uniforms.values);
      this.#loadVertices();
      gl.drawArrays(gl.LINES, 0, this.#vertices.count);
    }
  }

  dispose(): void {
    for (const sheet of this.#sheets.keys()) this.#release(sheet);
    this.#gl.deleteBuffer(this.#buffer);
    this.#backdrop.dispose();
    this.#gl.deleteBuffer(this.#shadingBuffer);
    this.#spritePrograms.dispose();
    this.#vertexPrograms.dispose();
  }

  #begin(target: Target): void {
    const gl = this.#gl;
    gl.enable(gl.BLEND);
    gl.disable(gl.CULL_FACE);
    gl.blendEquation(gl.FUNC_ADD);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    // Even a unit that is not read must not hold the target, or a texture of another type.
    for (let unit = 0; unit < plainUnits; unit++) {
      this.#bind(unit, null);
      gl.bindSampler(unit, null);
    }
    this.uniforms.setTarget(target.width, target.height, target.ySign);
    this.uniforms.set("snap", target.snap);
  }

  #setView(view: View, material: Material | null, target: Target): void {
    const gl = this.#gl;
    this.#projection.set(view, target.transform, target.width, target.height);
    this.uniforms.setProjection(this.#projection);
    this.uniforms.setMaterial(material);
    if (target.depthTest && !view.flat) {
      gl.enable(gl.DEPTH_TEST);
      gl.depthMask(!!material && !material.sheet);
    } else {
      gl.disable(gl.DEPTH_TEST);
    }
  }

  #bind(unit: number, texture: WebGLTexture | null): void {
    this.#gl.activeTexture(this.#gl.TEXTURE0 + unit);
    this.#gl.bindTexture(this.#gl.TEXTURE_2D, texture);
  }

  /** Uploads a sheet if it is new. That, and the host's source, may change the texture on unit 0. */
  #sourceOf(sheet: Sheet, target: Target): Source | null {
    this.#gl.activeTexture(this.#gl.TEXTURE0);
    const uploaded = this.#sheets.get(sheet) ?? uploadSheet(this.#gl, sheet);
    this.#sheets.set(sheet, uploaded);
    return uploaded.source ?? target.source(sheet.name);
  }

  #bindSheet(sheet: Sheet, target: Target): Source | null {
    const source = this.#sourceOf(sheet, target);
    this.#bind(0, source?.texture ?? null);
    this.#bind(1, (this.#sheets.get(sheet) as Uploaded).frames);
    return source;
  }

  #captureBackdrop(): void {
    this.#gl.activeTexture(this.#gl.TEXTURE2);
    this.#backdrop.capture();
  }

  #release(sheet: Sheet): void {
    const { frames, source } = this.#sheets.get(sheet) as Uploaded;
    this.#gl.deleteTexture(frames);
    this.#gl.deleteTexture(source?.texture ?? null);
    this.#sheets.delete(sheet);
  }

  /** Uses a shaded batch's program, with its textures, uniforms and attributes. Returns false if a mask is missing. */
  #loadShading(batch: Batch, { program, gameUniforms }: Chosen, target: Target): boolean {
    const gl = this.#gl;
    const { material } = batch;
    const sources = picturesOf(material).map((picture) =>
      picture ? this.#sourceOf(picture.sheet, target) : undefined,
    );
    if (sources.includes(null)) return false;
    setShading(this.#shading, material, sources);
    program.use(this.uniforms.values, this.#shading);

    const [sprite, mask, dissolveMask] = sources.map((source) => source?.texture ?? null);
    const textures = [sprite, null, null, mask, dissolveMask];
    const name = (material.shading as Shading).shader;
    const fault = gameUniforms?.set(target.shaders[name].uniforms ?? {}, textures, target.texture);
    if (fault && !this.#reported.has(name + fault)) {
      this.#reported.add(name + fault);
      reportShader(name, fault);
    }
    this.#bind(0, sprite);
    for (let unit = plainUnits; unit < shadedUnits; unit++) {
      this.#bind(unit, textures[unit] ?? null);
      gl.bindSampler(unit, null);
    }

    const attributes = this.#attributes;
    attributes.fill(batch, material.kind === "sprites" ? null : this.#vertices);
    this.#shadingBuffer ??= gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#shadingBuffer);
    if (attributes.length) gl.bufferData(gl.ARRAY_BUFFER, attributes.data, gl.STREAM_DRAW, 0, attributes.length);
    this.#pointAtShading(material.kind === "sprites" ? spriteAttributes.length : vertexLayout.length, 0);
    return true;
  }

  /** Points the attributes from a location on at the shading's values, from an entry on. */
  #pointAtShading(location: number, first: number): void {
    const gl = this.#gl;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#shadingBuffer);
    for (const [i, [, size, offset]] of shadingLayout.entries()) {
      gl.vertexAttribPointer(location + i, size, gl.FLOAT, false, 4 * shadingSize, 4 * (first * shadingSize + offset));
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
  }

  /** Copies each column straight from the core's memory. */
  #loadSprites({ at, words, length }: Batch): void {
    const gl = this.#gl;
    let bytes = 0;
    for (const { column } of spriteAttributes) if (at[column]) bytes += 4 * length;
    gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STREAM_DRAW);
    for (let i = 0, loaded = 0; i < spriteAttributes.length; i++) {
      const start = at[spriteAttributes[i].column];
      if (start) gl.bufferSubData(gl.ARRAY_BUFFER, 4 * length * loaded++, words, start, length);
    }
  }

  #loadVertices(): void {
    const gl = this.#gl;
    const { data, length } = this.#vertices;
    if (length) gl.bufferData(gl.ARRAY_BUFFER, data, gl.STREAM_DRAW, 0, length);
    for (let i = 0; i < vertexLayout.length; i++) {
      gl.vertexAttribPointer(i, vertexLayout[i][1], gl.FLOAT, false, 4 * vertexSize, 4 * vertexLayout[i][2]);
    }
  }

  /** Draws what is loaded, in as many calls as its blend needs. */
  #blend(batch: Batch, approximatesOverlay: boolean): void {
    const gl = this.#gl;
    const { material } = batch;
    const { source, destination } = approximatesOverlay ? approximateOverlay : factorsOf(material);
    const count = material.kind === "sprites" ? batch.length : this.#vertices.count / 3;
    const mode = material.factors || approximatesOverlay ? null : material.blend;
    const readsTarget = mode === "overlay" || (mode === "multiply" && !isOpaque(gl));
    const run = readsTarget ? Math.ceil(count / maxRuns) : count;
    if (approximatesOverlay) gl.blendFuncSeparate(glFactors[source], glFactors[destination], gl.ZERO, gl.ONE);
    else gl.blendFunc(glFactors[source], glFactors[destination]);
    for (let first = 0; first < count; first += run) {
      if (mode === "overlay") {
        this.#captureBackdrop();
      } else if (readsTarget) {
        // Multiply's factors darken what the target holds. A second pass adds the colour where the target is clear.
        gl.blendFuncSeparate(glFactors[source], glFactors[destination], gl.ZERO, gl.ONE);
        this.#submit(batch, first, Math.min(run, count - first));
        gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
      }
      this.#submit(batch, first, Math.min(run, count - first));
    }
  }

  /** Draws some of the sprites or triangles that are loaded. A column that is absent points at x, and is not used. */
  #submit({ material, at, length }: Batch, first: number, count: number): void {
    const gl = this.#gl;
    if (material.kind !== "sprites") {
      gl.drawArrays(gl.TRIANGLES, 3 * first, 3 * count);
      return;
    }
    for (let i = 0, loaded = 0; i < spriteAttributes.length; i++) {
      const offset = at[spriteAttributes[i].column] && 4 * (length * loaded++ + first);
      if (spriteAttributes[i].integer) gl.vertexAttribIPointer(i, 1, gl.UNSIGNED_INT, 0, offset);
      else gl.vertexAttribPointer(i, 1, gl.FLOAT, false, 0, offset);
    }
    if (material.shading) this.#pointAtShading(spriteAttributes.length, first);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }
}
