import { CanvasRenderer } from "../../canvas/index.ts";
import type { World } from "../../index.ts";
import { h, messageOf } from "../dom.ts";
import { notify } from "../notices.ts";
import { paintBackdrop } from "./backdrop.ts";
import { gpuPainter } from "./gpu-painter.ts";
import { canvasPainter, type Painter, webglPainter } from "./painters.ts";
import type { Player } from "./player.ts";
import type { Settings } from "./settings.ts";
import { threePainter } from "./three-painter.ts";
import type { View } from "./view.ts";

const painters = { canvas: canvasPainter, webgl: webglPainter, three: threePainter, gpu: gpuPainter };

/** The stage's pixels: the effect by the chosen renderer, under a canvas of outlines. */
export class Screen {
  readonly element: HTMLElement = h("div", "screen");
  private readonly overlay: CanvasRenderingContext2D = h("canvas").getContext("2d") as CanvasRenderingContext2D;
  private readonly outliner: CanvasRenderer = new CanvasRenderer(this.overlay);
  private current: { name: string; canvas: HTMLCanvasElement; painter: Painter } | undefined;
  private backdrop: HTMLCanvasElement | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly player: Player,
  ) {
    settings.changed.on(() => {
      this.backdrop = undefined;
    });
  }

  /** Draws a world. If the renderer fails, it says why and turns to Canvas 2D. */
  draw(world: World, view: View): void {
    const { renderer } = this.settings;
    // three.js waits for the 3D world that is being made for it.
    if (renderer === "three" && world.dimensions === 2) return;
    try {
      this.paint(world, view);
    } catch (error) {
      notify("The renderer failed.", [messageOf(error)], "fault");
      if (renderer !== "canvas") this.settings.set({ renderer: "canvas" });
    }
  }

  private paint(world: World, view: View): void {
    const { settings, overlay } = this;
    if (this.current?.name !== settings.renderer) {
      this.current?.painter.dispose();
      this.current = undefined;
      const canvas = h("canvas");
      const painter = painters[settings.renderer](canvas, this.player, settings);
      this.current = { name: settings.renderer, canvas, painter };
      this.element.replaceChildren(canvas, overlay.canvas, painter.note ?? "");
      this.element.dataset.renderer = settings.renderer;
    }
    const ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [view.width, view.height].map((side) => Math.max(1, Math.round(side * ratio)));
    if (this.backdrop?.width !== width || this.backdrop.height !== height) {
      this.backdrop = paintBackdrop(width, height, settings);
    }
    for (const canvas of [this.current.canvas, overlay.canvas]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }
    this.current.painter.paint(world, view.camera, this.backdrop, ratio);
    overlay.canvas.hidden = !settings.outlines;
    if (!settings.outlines) return;
    overlay.reset();
    overlay.scale(ratio, ratio);
    this.outliner.drawLines(world.debugLines(view.camera));
  }
}
