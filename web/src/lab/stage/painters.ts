import { CanvasRenderer } from "../../canvas/index.ts";
import type { Camera, World } from "../../index.ts";
import { WebGLRenderer } from "../../webgl/index.ts";

/** One of the package's renderers, on a canvas that has the backdrop's size. */
export interface Painter {
  /** What it has to say, to be shown over its canvas. */
  readonly note?: HTMLElement;
  paint(world: World, camera: Camera, backdrop: HTMLCanvasElement, pixelRatio: number): void;
  dispose(): void;
}

export function canvasPainter(canvas: HTMLCanvasElement): Painter {
  const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  const renderer = new CanvasRenderer(context);
  return {
    paint(world, camera, backdrop, pixelRatio) {
      context.resetTransform();
      context.drawImage(backdrop, 0, 0);
      context.scale(pixelRatio, pixelRatio);
      renderer.draw(world.batches(camera));
    },
    dispose: () => renderer.dispose(),
  };
}

/** Returns a function that starts a frame: it sets the viewport, clears the depth and copies a backdrop in. */
export function backdropCopier(gl: WebGL2RenderingContext): (backdrop: HTMLCanvasElement) => void {
  let held: { backdrop: HTMLCanvasElement; texture: WebGLTexture; source: WebGLFramebuffer } | undefined;
  gl.canvas.addEventListener("webglcontextrestored", () => {
    held = undefined;
  });
  return (backdrop) => {
    const { width, height } = backdrop;
    if (held?.backdrop !== backdrop) {
      held = {
        texture: held?.texture ?? gl.createTexture(),
        source: held?.source ?? gl.createFramebuffer(),
        backdrop,
      };
      gl.bindTexture(gl.TEXTURE_2D, held.texture);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, backdrop);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, held.source);
      gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, held.texture, 0);
    }
    gl.viewport(0, 0, width, height);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, held.source);
    gl.blitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  };
}

export function webglPainter(canvas: HTMLCanvasElement): Painter {
  const gl = canvas.getContext("webgl2", { antialias: false });
  if (!gl) throw new Error("this browser has no WebGL 2");
  const renderer = new WebGLRenderer(gl, { depthTest: true, restoreState: false });
  const copyBackdrop = backdropCopier(gl);
  return {
    paint(world, camera, backdrop, pixelRatio) {
      copyBackdrop(backdrop);
      renderer.pixelRatio = pixelRatio;
      renderer.draw(world.batches(camera));
    },
    dispose() {
      renderer.dispose();
      gl.getExtension("WEBGL_lose_context")?.loseContext();
    },
  };
}
