import { type Config, createWorld, type Effect } from "../index.ts";
import type { View } from "../page/page.ts";
import type { CanvasRenderer } from "./renderer.ts";

/** The seconds between the frames that are drawn. The first few are as a play's own first frames. */
const intervals = [0.02, 0.02, 0.02, 0.1, 0.2];

/**
 * Plays the start of an effect in a world of its own, and draws it with everything clipped away. That tints its
 * sprites, and makes the browser compile the code that it needs. Each frame is a task of its own.
 */
export async function warmUp(
  effect: Effect,
  config: Config,
  { width, height, density }: View,
  renderer: CanvasRenderer,
  context: CanvasRenderingContext2D,
): Promise<void> {
  const world = await createWorld(config);
  try {
    const camera = { x: width / 2, y: height / 2, width, height };
    world.setView(camera);
    world.play(effect, { x: camera.x, y: camera.y });
    for (const seconds of intervals) {
      await new Promise((resume) => setTimeout(resume));
      world.update(seconds);
      // The renderer skips what is outside the canvas, and an idle canvas has no size.
      const { canvas } = context;
      const isIdle = canvas.width === 0;
      if (isIdle) Object.assign(canvas, { width: width * density, height: height * density });
      context.save();
      context.setTransform(density, 0, 0, density, 0, 0);
      context.clip(new Path2D());
      try {
        renderer.draw(world.batches());
      } finally {
        context.restore();
        if (isIdle) Object.assign(canvas, { width: 0, height: 0 });
      }
    }
  } finally {
    world.dispose();
  }
}
