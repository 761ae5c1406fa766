import { CanvasTexture, HemisphereLight, PerspectiveCamera, Scene, SRGBColorSpace, WebGLRenderer } from "three";
import type { World } from "../../index.ts";
import { MoteObject } from "../../three/index.ts";
import type { Painter } from "./painters.ts";

export function threePainter(canvas: HTMLCanvasElement): Painter {
  const renderer = new WebGLRenderer({ canvas });
  const scene = new Scene().add(new HemisphereLight(0xffffff, 0x404050, 3));
  const eye = new PerspectiveCamera(45, 1, 0.05, 5000);
  let background: CanvasTexture | undefined;
  let shown: { world: World; object: MoteObject } | undefined;
  const forget = (): void => shown?.object.removeFromParent().dispose();
  return {
    paint(world, { x = 0, y = 0, z = 0, fov = 45, orientation }, backdrop) {
      if (background?.image !== backdrop) {
        background?.dispose();
        background = Object.assign(new CanvasTexture(backdrop), { colorSpace: SRGBColorSpace, generateMipmaps: false });
        scene.background = background;
        renderer.setSize(backdrop.width, backdrop.height, false);
      }
      if (shown?.world !== world) {
        forget();
        shown = { world, object: new MoteObject(world) };
        scene.add(shown.object);
      }
      Object.assign(eye, { fov, aspect: backdrop.width / backdrop.height }).updateProjectionMatrix();
      eye.position.set(x, y, z);
      if (orientation) eye.quaternion.copy(orientation);
      eye.updateMatrixWorld();
      shown.object.update(renderer, eye);
      renderer.render(scene, eye);
    },
    dispose() {
      forget();
      background?.dispose();
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}
