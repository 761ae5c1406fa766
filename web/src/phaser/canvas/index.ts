import type { Textures } from "phaser";
import { CanvasRenderer } from "../../canvas/index.ts";
import type { Picture } from "../../draw/picture.ts";
import type { Affine } from "../../draw/projection.ts";
import { picturesOf } from "../../draw/shading.ts";
import type { Batch } from "../../index.ts";
import { toSource } from "../frames.ts";
import type { Look } from "../look.ts";

function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

/** Copies a frame's untrimmed, upright picture. */
function cutOut(frame: Textures.Frame): Picture {
  const context = createContext(frame.realWidth, frame.realHeight);
  context.rect(frame.x, frame.y, frame.cutWidth, frame.cutHeight);
  context.clip();
  context.setTransform(new DOMMatrix(toSource(frame)).inverse());
  context.drawImage(frame.source.image as CanvasImageSource, 0, 0);
  return context.canvas;
}

/** Draws with Phaser's Canvas renderer, which Phaser.AUTO chooses where there is no WebGL. */
export class CanvasBackend {
  /** The game's canvas has a renderer, and so has each texture that is drawn to. */
  readonly #renderers: WeakMap<CanvasRenderingContext2D, CanvasRenderer> = new WeakMap();
  readonly #pictures: WeakMap<Textures.Frame, Picture> = new WeakMap();
  #before?: CanvasRenderingContext2D;

  draw(batches: readonly Batch[], transform: Affine, look: Look, context: CanvasRenderingContext2D): void {
    const renderer = this.#renderers.get(context) ?? new CanvasRenderer(context);
    this.#renderers.set(context, renderer);
    renderer.snap = look.snap;
    renderer.sprites = this.#spritesOf(batches, look);
    const before = look.alpha < 1 ? this.#copy(context.canvas) : null;
    const { a, b, c, d, e, f } = transform;
    context.save();
    context.setTransform(a, b, c, d, e, f);
    renderer.draw(batches);
    if (before) mixIn(context, before, 1 - look.alpha);
    context.restore();
  }

  /** A sprite that is missing is left to the renderer, which reports it. */
  #spritesOf(batches: readonly Batch[], look: Look): Record<string, Picture> {
    const sprites: Record<string, Picture> = Object.create(null);
    for (const picture of batches.flatMap(({ material }) => picturesOf(material))) {
      const name = picture?.sheet.name;
      const frame = name && look.frame(name);
      if (!frame) continue;
      sprites[name] = this.#pictures.get(frame) ?? cutOut(frame);
      this.#pictures.set(frame, sprites[name]);
    }
    return sprites;
  }

  #copy(canvas: HTMLCanvasElement): HTMLCanvasElement {
    const { width, height } = canvas;
    if (this.#before?.canvas.width !== width || this.#before.canvas.height !== height) {
      this.#before = createContext(width, height);
      this.#before.globalCompositeOperation = "copy";
    }
    this.#before.drawImage(canvas, 0, 0);
    return this.#before.canvas;
  }
}

/** Moves a canvas's pixels a share of the way to a picture's. That fades what was drawn since, whatever its blend. */
function mixIn(context: CanvasRenderingContext2D, picture: HTMLCanvasElement, share: number): void {
  context.resetTransform();
  context.globalAlpha = share;
  context.globalCompositeOperation = "source-over";
  if (context.getContextAttributes().alpha) {
    context.globalCompositeOperation = "destination-out";
    context.fillStyle = "#000";
    context.fillRect(0, 0, picture.width, picture.height);
    context.globalCompositeOperation = "lighter";
  }
  context.drawImage(picture, 0, 0);
}
