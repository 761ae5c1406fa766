import { dialog, h } from "../dom.ts";

const topics: Record<string, Record<string, string>> = {
  Anywhere: {
    "Ctrl or ⌘ + S": "Save",
    "Ctrl or ⌘ + O": "Open an effect, or import one",
    "Ctrl or ⌘ + Z": "Undo; with Shift, redo",
    "Drop a file":
      "Import a .plist, .pex, .p, .tscn, .tres, PixiJS, particles.js or tsParticles file. Drop its textures together with it.",
    "Drop an image": "Make it the selected emitter's sprite",
  },
  "On the stage": {
    "Click, or Enter": "Burst",
    "Drag, or arrows": "Pan in 2D, orbit in 3D",
    "Wheel, + and -": "Zoom",
    F: "Fit the effect in the view",
    Space: "Freeze, or play",
    ".": "One step",
    R: "Replay",
  },
  "On a curve's key, a gradient's key or a handle": {
    "Drag, or arrows": "Move it; with Shift, the arrows go ten times as far",
    Delete: "Remove the key",
  },
};

/** Returns the call that opens the list of keys and gestures. */
export function help(): () => void {
  const element = dialog(
    "Keys and gestures",
    ...Object.entries(topics).flatMap(([topic, keys]) => [
      h("h3", {}, topic),
      h("dl", {}, ...Object.entries(keys).flatMap(([key, does]) => [h("dt", {}, key), h("dd", {}, does)])),
    ]),
  );
  return () => element.showModal();
}
