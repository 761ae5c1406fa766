import type { Renderer, Scene } from "phaser";
import type { CanvasBackend } from "./canvas/index.ts";
import { WebGLBackend } from "./webgl.ts";

let canvas: typeof import("./canvas/index.ts") | undefined;

/** Only a game on Phaser's Canvas renderer downloads this part. */
export function loadCanvasBackend(): void {
  import("./canvas/index.ts").then((module) => {
    canvas = module;
  }, reportError);
}

type Backend = WebGLBackend | CanvasBackend;

const backends = new WeakMap<Scene, Backend>();

/** A scene's game objects share a backend, with its programs and textures. It is freed when the scene shuts down. */
function backendOf<T extends Backend>(scene: Scene, create: () => T): T {
  if (backends.has(scene)) return backends.get(scene) as T;
  const backend = create();
  const { events } = scene.sys;
  const release = (): void => {
    events.off("shutdown", release).off("destroy", release);
    backends.delete(scene);
    if (backend instanceof WebGLBackend) backend.dispose();
  };
  events.on("shutdown", release).on("destroy", release);
  backends.set(scene, backend);
  return backend;
}

export function webglBackendOf(scene: Scene): WebGLBackend {
  return backendOf(scene, () => new WebGLBackend(scene.sys.renderer as Renderer.WebGL.WebGLRenderer));
}

/** Returns undefined while its code loads. */
export function canvasBackendOf(scene: Scene): CanvasBackend | undefined {
  const module = canvas;
  return module && backendOf(scene, () => new module.CanvasBackend());
}
