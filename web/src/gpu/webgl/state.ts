import { createTexture } from "../../gl/textures.ts";
import type { Picture } from "../format.ts";
import { fillTexture } from "../textures.ts";

type GL = WebGL2RenderingContext;

const units = 3;

/**
 * Saves a host's state, gives the context the state that a world expects, and puts the host's back.
 *
 * Chromium answers most queries in the page's own process. Those for the blend function and the write masks wait for
 * its GPU process, so they are made only where they are needed.
 */
export class HostState {
  /** The host's viewport, as of the last save. */
  viewport: Int32Array = new Int32Array(4);
  readonly #gl: GL;
  /** Whether the blend function and the write masks are put back too. */
  readonly #restoresAll: boolean;
  readonly #bindings: GLenum[];
  readonly #blending: GLenum[];
  readonly #switches: GLenum[];
  // biome-ignore lint/suspicious/noExplicitAny: getParameter's results are of many types
  readonly #saved: Map<GLenum, any> = new Map();
  /** For each unit: its 2D texture, its array texture and its sampler. */
  readonly #bound: (WebGLTexture | WebGLSampler | null)[] = new Array(3 * units).fill(null);
  #array: WebGLVertexArrayObject | null = null;

  constructor(gl: GL, restoresAll: boolean) {
    this.#gl = gl;
    this.#restoresAll = restoresAll;
    this.#bindings = [gl.ACTIVE_TEXTURE, gl.CURRENT_PROGRAM, gl.DRAW_FRAMEBUFFER_BINDING, gl.VERTEX_ARRAY_BINDING];
    this.#blending = [
      gl.BLEND_DST_ALPHA,
      gl.BLEND_DST_RGB,
      gl.BLEND_EQUATION_ALPHA,
      gl.BLEND_EQUATION_RGB,
      gl.BLEND_SRC_ALPHA,
      gl.BLEND_SRC_RGB,
      gl.DEPTH_WRITEMASK,
    ];
    this.#switches = [
      gl.BLEND,
      gl.CULL_FACE,
      gl.DEPTH_TEST,
      gl.RASTERIZER_DISCARD,
      gl.SAMPLE_ALPHA_TO_COVERAGE,
      gl.SCISSOR_TEST,
    ];
  }

  /** Sets the context up for compute passes, which write whole textures of their own. */
  beginUpdate(): void {
    const gl = this.#gl;
    this.#save();
    if (this.#restoresAll) this.#saved.set(gl.COLOR_WRITEMASK, gl.getParameter(gl.COLOR_WRITEMASK));
    for (let i = 0; i < this.#switches.length; i++) gl.disable(this.#switches[i]);
    gl.colorMask(true, true, true, true);
  }

  endUpdate(): void {
    const gl = this.#gl;
    if (gl.isContextLost()) return;
    const mask = this.#saved.get(gl.COLOR_WRITEMASK);
    if (mask) gl.colorMask(mask[0], mask[1], mask[2], mask[3]);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#saved.get(gl.DRAW_FRAMEBUFFER_BINDING));
    gl.viewport(this.viewport[0], this.viewport[1], this.viewport[2], this.viewport[3]);
    this.#restore();
  }

  /** Sets it up to draw. The host's framebuffer, viewport, scissor, stencil, colour mask and depth function hold. */
  beginDraw(depthTest: boolean): void {
    const gl = this.#gl;
    this.#save();
    if (this.#restoresAll) this.#query(this.#blending);
    gl.enable(gl.BLEND);
    gl.blendEquation(gl.FUNC_ADD);
    gl.disable(gl.CULL_FACE);
    gl.disable(gl.SAMPLE_ALPHA_TO_COVERAGE);
    this.#turn(gl.DEPTH_TEST, depthTest);
    if (depthTest) gl.depthMask(false);
  }

  endDraw(): void {
    const gl = this.#gl;
    const saved = this.#saved;
    if (gl.isContextLost()) return;
    this.#restore();
    if (!this.#restoresAll) return;
    gl.depthMask(saved.get(gl.DEPTH_WRITEMASK));
    gl.blendEquationSeparate(saved.get(gl.BLEND_EQUATION_RGB), saved.get(gl.BLEND_EQUATION_ALPHA));
    gl.blendFuncSeparate(
      saved.get(gl.BLEND_SRC_RGB),
      saved.get(gl.BLEND_DST_RGB),
      saved.get(gl.BLEND_SRC_ALPHA),
      saved.get(gl.BLEND_DST_ALPHA),
    );
  }

  /** Lets go of its vertex array. Call it also when the context is lost. */
  release(): void {
    this.#gl.deleteVertexArray(this.#array);
    this.#array = null;
  }

  #query(names: GLenum[]): void {
    for (let i = 0; i < names.length; i++) this.#saved.set(names[i], this.#gl.getParameter(names[i]));
  }

  #save(): void {
    const gl = this.#gl;
    if (gl.isContextLost()) return;
    this.viewport = gl.getParameter(gl.VIEWPORT) ?? this.viewport;
    this.#query(this.#bindings);
    for (let i = 0; i < this.#switches.length; i++) this.#saved.set(this.#switches[i], gl.isEnabled(this.#switches[i]));
    for (let unit = 0; unit < units; unit++) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      this.#bound[3 * unit] = gl.getParameter(gl.TEXTURE_BINDING_2D);
      this.#bound[3 * unit + 1] = gl.getParameter(gl.TEXTURE_BINDING_2D_ARRAY);
      this.#bound[3 * unit + 2] = gl.getParameter(gl.SAMPLER_BINDING);
      gl.bindSampler(unit, null);
    }
    // The host's array may have attributes on, which the shaders do not use but WebGL checks.
    this.#array ??= gl.createVertexArray();
    gl.bindVertexArray(this.#array);
  }

  #restore(): void {
    const gl = this.#gl;
    const saved = this.#saved;
    for (let unit = 0; unit < units; unit++) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, this.#bound[3 * unit]);
      gl.bindTexture(gl.TEXTURE_2D_ARRAY, this.#bound[3 * unit + 1]);
      gl.bindSampler(unit, this.#bound[3 * unit + 2]);
    }
    for (let i = 0; i < this.#switches.length; i++) this.#turn(this.#switches[i], saved.get(this.#switches[i]));
    gl.activeTexture(saved.get(gl.ACTIVE_TEXTURE));
    gl.useProgram(saved.get(gl.CURRENT_PROGRAM));
    gl.bindVertexArray(saved.get(gl.VERTEX_ARRAY_BINDING));
  }

  #turn(name: GLenum, on: boolean): void {
    if (on) this.#gl.enable(name);
    else this.#gl.disable(name);
  }
}

/** Uploads a picture, whatever the host's unpack settings are. */
export function uploadForHost(gl: GL, picture: Picture): WebGLTexture {
  return createTexture(gl, gl.LINEAR_MIPMAP_NEAREST, () => fillTexture(gl, picture));
}
