// An emulated Meta Quest 3, for the page's half of the WebXR tests.
import { metaQuest3, XRDevice } from "iwer";
import type { Rig } from "./kit.ts";

/** Makes navigator.xr a headset at the origin, whose eyes are 64 mm apart and see 90 degrees from top to bottom. */
export function install(): XRDevice {
  const device = new XRDevice(metaQuest3);
  device.installRuntime({ forceInstall: true });
  Object.assign(device, { stereoEnabled: true, ipd: 0.064, fovy: Math.PI / 2 });
  return device;
}

/** Enters VR, and returns a function that does something in the headset's next frame. */
export async function present({ renderer }: Pick<Rig, "renderer">): Promise<<T>(draw: () => T) => Promise<T>> {
  renderer.xr.enabled = true;
  const session = await navigator.xr?.requestSession("immersive-vr", { requiredFeatures: ["local-floor"] });
  await renderer.xr.setSession(session ?? null);
  return (draw) =>
    new Promise((resolve, reject) =>
      renderer.setAnimationLoop(() => {
        renderer.setAnimationLoop(null);
        try {
          resolve(draw());
        } catch (error) {
          reject(error);
        }
      }),
    );
}
