import * as GL from "./enums.ts";
import type { Device, Picture } from "./format.ts";
import { cameraLength } from "./layout.ts";
import { coverSource, link, type Program } from "./programs.ts";
import { createSlots, deleteSlots, rowLength, type Slots, type Uploader } from "./textures.ts";

/** A step reads the front and writes the back, and then they change places. */
type Buffer = [layers: number, front?: Slots, back?: Slots];

/** An instance's device. Its buffers last until free. */
export interface InstanceDevice extends Device<Buffer> {
  free(): void;
}

/** The end of a fragment shader that writes the effect's colour as it is. */
export const plainOutput = "O=F();";

/**
 * What a world's instances share on the GPU: programs and pictures. It does not survive a lost context.
 *
 * It expects the state of a new context, and changes the program, the textures of units 0 to 2 and the blend factors.
 * A compute pass also changes the framebuffer and the viewport.
 */
export class Context {
  /** The camera for the next draw. */
  readonly camera: Float32Array = new Float32Array(cameraLength);
  /** The statements that end each drawing fragment shader. They set O from F(). */
  output: string = plainOutput;
  readonly gl: WebGL2RenderingContext;
  /** By output, and then by the module's source. */
  readonly programs: Map<string, Map<string, Program>> = new Map();
  readonly pictures: Map<Picture, WebGLTexture> = new Map();
  /** What a shader reads in place of a buffer that has not been written. */
  empty: Slots | undefined;

  readonly #upload: Uploader;

  constructor(gl: WebGL2RenderingContext, upload: Uploader) {
    this.#upload = upload;
    this.gl = gl;
  }

  /** Returns the device for an instance's array. While the context is lost, it does nothing. */
  device(instance: Float32Array): InstanceDevice {
    const gl = this.gl;
    const buffers: Buffer[] = [];

    const bind = (program: Program, values: Float32Array, source: Buffer, other?: Buffer): void => {
      gl.useProgram(program[0]);
      gl.uniform4fv(program[1], values);
      gl.uniform4fv(program[2], instance);
      gl.uniform4fv(program[3], this.camera);
      for (let unit = 0; unit < 2; unit++) {
        gl.activeTexture(GL.TEXTURE0 + unit);
        gl.bindTexture(GL.TEXTURE_2D_ARRAY, ((unit ? other : source)?.[1] ?? this.empty)?.[0] ?? null);
      }
    };

    return {
      buffer(layers) {
        const buffer: Buffer = [layers, undefined, undefined];
        buffers.push(buffer);
        return buffer;
      },
      compute: (fragment, values, count, target, other) => {
        if (gl.isContextLost()) return;
        let back = target[2];
        this.empty ??= createSlots(gl, 0, 1);
        if (!back || back[2] < count || back[2] > 4 * count + 1e5) {
          deleteSlots(gl, back);
          back = createSlots(gl, count, target[0]);
        }
        bind(this.#program("", fragment, coverSource, fragment), values, target, other);
        target[2] = target[1];
        target[1] = back;
        gl.bindFramebuffer(GL.DRAW_FRAMEBUFFER, back[1]);
        gl.viewport(0, 0, Math.min(count, rowLength), Math.ceil(count / rowLength));
        gl.drawArrays(GL.TRIANGLES, 0, 3);
      },
      draw: (vertex, fragment, values, vertices, source, other, picture, blendSource, blendDestination) => {
        if (gl.isContextLost()) return;
        bind(this.#program(this.output, vertex, vertex, fragment), values, source, other);
        gl.activeTexture(GL.TEXTURE2);
        if (picture && !this.pictures.has(picture)) this.pictures.set(picture, this.#upload(gl, picture));
        gl.bindTexture(GL.TEXTURE_2D, this.pictures.get(picture as Picture) ?? null);
        if (blendSource === GL.DST_COLOR && blendDestination === GL.ONE_MINUS_SRC_ALPHA) {
          // Multiply's factors darken what the target holds. A second pass adds the colour where the target is clear.
          gl.blendFuncSeparate(blendSource, blendDestination, GL.ZERO, GL.ONE);
          gl.drawArrays(GL.TRIANGLES, 0, vertices);
          gl.blendFunc(GL.ONE_MINUS_DST_ALPHA, GL.ONE);
        } else {
          gl.blendFunc(blendSource, blendDestination);
        }
        gl.drawArrays(GL.TRIANGLES, 0, vertices);
      },
      free() {
        for (const [, front, back] of buffers.splice(0)) {
          deleteSlots(gl, front);
          deleteSlots(gl, back);
        }
      },
    };
  }

  #program(output: string, key: string, vertex: string, fragment: string): Program {
    const programs = this.programs.get(output) ?? new Map<string, Program>();
    const program =
      programs.get(key) ?? link(this.gl, vertex, fragment + (output && `\nout vec4 O;void main(){${output}}`));
    this.programs.set(output, programs.set(key, program));
    return program;
  }
}

/** Frees what a context holds. It is not a method, so that the overlay, which discards its whole canvas, goes without. */
export function freeContext({ gl, programs, pictures, empty }: Context): void {
  for (const group of programs.values()) for (const [program] of group.values()) gl.deleteProgram(program);
  for (const texture of pictures.values()) gl.deleteTexture(texture);
  deleteSlots(gl, empty);
}
