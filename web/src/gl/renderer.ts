import { spriteAttributes } from "../draw/attributes.gen.ts";
import { approximateOverlay, factorsOf, maxRuns } from "../draw/blend.ts";
import { type Affine, Projection } from "../draw/projection.ts";
import { spriteSource, vertexSource } from "../draw/shaders.ts";
import { Vertices, vertexLayout, vertexSize } from "../draw/triangles.ts";
import { Uniforms } from "../draw/uniforms.ts";
import type { Batch, Factor, Line, Material, Sheet, View } from "../index.ts";
import { Backdrop, isOpaque } from "./backdrop.ts";
import { Program, units } from "./program.ts";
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
  #spriteProgram?: Program;
  #vertexProgram?: Program;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#buffer = gl.createBuffer();
    this.#backdrop = new Backdrop(gl);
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
      const approximates = material.blend === "overlay" && !material.factors && !this.#backdrop.canCapture();
      this.uniforms.set("noBackdrop", approximates);
      if (material.kind === "sprites") this.#loadSprites(batch);
      else this.#loadVertices();

      this.#blend(batch, approximates);
    }
  }

  drawLines(lines: readonly Line[], target: Target): void {
    const gl = this.#gl;
    this.#begin(target);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    for (const view of new Set(lines.map((line) => line.view))) {
      this.#setView(view, null, target);
      this.#vertices.lines(lines.filter((line) => line.view === view));
      this.#loadVertices();
      gl.drawArrays(gl.LINES, 0, this.#vertices.count);
    }
  }

  dispose(): void {
    for (const sheet of this.#sheets.keys()) this.#release(sheet);
    this.#gl.deleteBuffer(this.#buffer);
    this.#backdrop.dispose();
    this.#spriteProgram?.dispose();
    this.#vertexProgram?.dispose();
  }

  #begin(target: Target): void {
    const gl = this.#gl;
    gl.enable(gl.BLEND);
    gl.disable(gl.CULL_FACE);
    gl.blendEquation(gl.FUNC_ADD);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    // Even a unit that is not read must not hold the target, or a texture of another type.
    for (let unit = 0; unit < units.length; unit++) {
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

  #bindSheet(sheet: Sheet, target: Target): Source | null {
    this.#gl.activeTexture(this.#gl.TEXTURE0);
    const uploaded = this.#sheets.get(sheet) ?? uploadSheet(this.#gl, sheet);
    this.#sheets.set(sheet, uploaded);
    const source = uploaded.source ?? target.source(sheet.name);
    this.#bind(0, source?.texture ?? null);
    this.#bind(1, uploaded.frames);
    return source;
  }

  #release(sheet: Sheet): void {
    const { frames, source } = this.#sheets.get(sheet) as Uploaded;
    this.#gl.deleteTexture(frames);
    this.#gl.deleteTexture(source?.texture ?? null);
    this.#sheets.delete(sheet);
  }

  /** Copies each column straight from the core's memory. */
  #loadSprites({ at, words, length }: Batch): void {
    const gl = this.#gl;
    this.#spriteProgram ??= new Program(
      gl,
      spriteSource,
      spriteAttributes.map(({ column }) => `a_${column}`),
      1,
    );
    this.#spriteProgram.use(this.uniforms.values);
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
    this.#vertexProgram ??= new Program(
      gl,
      vertexSource,
      vertexLayout.map(([name]) => name),
      0,
    );
    this.#vertexProgram.use(this.uniforms.values);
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
        gl.activeTexture(gl.TEXTURE2);
        this.#backdrop.capture();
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
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }
}
