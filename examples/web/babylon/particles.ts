import { Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { World } from "motefx";
import { WebGLRenderer } from "motefx/webgl";

/** Draws a 3D world after a scene's meshes, until the scene is disposed. The scene must be right-handed, as mote is. */
export function addParticles(scene: Scene, world: World): void {
  const canvas = scene.getEngine().getRenderingCanvas() as HTMLCanvasElement;
  // A canvas has one context, so this is Babylon's. The renderer puts its state back, so Babylon's caches stay true.
  const renderer = new WebGLRenderer(canvas.getContext("webgl2") as WebGL2RenderingContext, { depthTest: true });
  const eye = new Vector3();
  const orientation = new Quaternion();

  scene.onAfterDrawPhaseObservable.add(() => {
    const camera = scene.activeCamera;
    if (!camera) return;
    camera.getWorldMatrix().decompose(undefined, orientation, eye);
    const { x, y, z, w } = orientation;
    const batches = world.batches({
      x: eye.x,
      y: eye.y,
      z: eye.z,
      orientation: { x, y, z, w },
      fov: (camera.fov * 180) / Math.PI,
      // With the same near and far, a depth means the same to both.
      near: camera.minZ,
      far: camera.maxZ,
    });
    renderer.draw(batches);
  });
  scene.onDisposeObservable.add(() => renderer.dispose());
}
