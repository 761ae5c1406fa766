import { type Affine, Lens } from "../draw/lens.ts";
import type { Picture } from "../draw/picture.ts";
import { missingSprite, named } from "../draw/sheet.ts";
import type { Batch, Line, Pixels, Sheet } from "../index.ts";
import { recipeOf } from "./composite.ts";
import { Crowd, isCrowd } from "./crowd.ts";
import { type Context, Cutouts, readPicture } from "./cutout.ts";
import { drawRibbons } from "./ribbons.ts";
import { drawLine, drawMeshes } from "./shapes.ts";
import { drawSprites } from "./sprites.ts";
import { Stamper } from "./stamper.ts";

export interface CanvasOptions {
  /** The pictures for `"sprite": {"name": ...}`. Each is read once: to change one, put another object there. */
  sprites?: Record<string, Picture>;
  /** Draws flat sprites on whole pixels. */
  snap?: boolean;
}

/** Draws batches on a 2D context, through its current transform and clip, and leaves its state as it was. */
export class CanvasRenderer {
  sprites: Record<string, Picture>;
  snap: boolean;
  readonly #context: Context;
  readonly #lens: Lens = new Lens();
  readonly #transform: Affine = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
  readonly #stamper: Stamper;
  readonly #crowd: Crowd;
  #sheets: WeakMap<Sheet, Cutouts> = new WeakMap();
  #pictures: WeakMap<Picture, Pixels> = new WeakMap();
  #disposed: boolean = false;

  constructor(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D, options: CanvasOptions = {}) {
    if (!context?.drawImage) throw new Error('mote: CanvasRenderer needs a context from getContext("2d")');
    this.#context = context;
    this.#stamper = new Stamper(context);
    this.#crowd = new Crowd(context, this.#stamper);
    this.sprites = options.sprites ?? {};
    this.snap = options.snap ?? false;
  }

  /** Draws over what is there. If a named sprite is missing, it draws the other batches and then throws. */
  draw(batches: readonly Batch[]): void {
    if (this.#disposed || !batches.length) return;
    const context = this.#context;
    const { canvas } = context;
    const lens = this.#lens;
    const stamper = this.#stamper;
    const transform = this.#begin();
    let missing = "";
    try {
      stamper.tints.nextFrame();
      for (let i = 0; i < batches.length; i++) {
        const batch = batches[i];
        const { material } = batch;
        lens.set(batch.view, transform, canvas.width, canvas.height);
        const { operation, passes } = recipeOf(material);
        context.globalCompositeOperation = operation;
        if (!material.sheet) {
          drawMeshes(batch, lens, context);
          continue;
        }
        const { name } = material.sheet;
        const picture = name ? named(this.sprites, name) : undefined;
        const cutouts = this.#cutouts(material.sheet, picture);
        if (name && !picture) missing ||= name;
        if (!cutouts) continue;
        cutouts.whole = !!passes;
        context.imageSmoothingEnabled = material.filter !== "nearest";
        stamper.setMaterial(material);
        if (material.kind === "ribbons") {
          drawRibbons(batch, lens, cutouts, stamper);
        } else if (isCrowd(batch)) {
          this.#crowd.begin(batch.length);
          drawSprites(batch, lens, cutouts, this.#crowd, canvas, this.snap);
          this.#crowd.end(material.blend === "add");
        } else {
          drawSprites(batch, lens, cutouts, stamper, canvas, this.snap);
        }
        stamper.flush();
      }
    } finally {
      context.restore();
    }
    if (missing) throw missingSprite(missing);
  }

  /** Draws World.debugLines. */
  drawLines(lines: readonly Line[]): void {
    if (this.#disposed) return;
    const context = this.#context;
    const transform = this.#begin();
    context.resetTransform();
    context.globalCompositeOperation = "source-over";
    context.globalAlpha = context.lineWidth = 1;
    context.setLineDash([]);
    for (const line of lines) {
      this.#lens.set(line.view, transform, context.canvas.width, context.canvas.height);
      drawLine(line, this.#lens, context);
    }
    context.restore();
  }

  /** Frees the tinted sprites. It draws nothing after this. */
  dispose(): void {
    this.#stamper.tints.clear();
    this.#crowd.clear();
    this.#sheets = new WeakMap();
    this.#pictures = new WeakMap();
    this.#disposed = true;
  }

  #begin(): Affine {
    const context = this.#context;
    context.save();
    context.shadowColor = "transparent";
    context.filter = "none";
    context.imageSmoothingQuality = "low";
    // Each read of a DOMMatrix can make garbage, so its numbers are read once.
    const from = context.getTransform();
    const to = this.#transform;
    to.a = from.a;
    to.b = from.b;
    to.c = from.c;
    to.d = from.d;
    to.e = from.e;
    to.f = from.f;
    return to;
  }

  #cutouts(sheet: Sheet, picture: Picture | undefined): Cutouts | undefined {
    let cutouts = this.#sheets.get(sheet);
    if (cutouts && cutouts.picture === picture) return cutouts;
    const pixels = picture ? (this.#pictures.get(picture) ?? readPicture(sheet.name, picture)) : sheet.image(0);
    if (!pixels) return undefined;
    if (picture) this.#pictures.set(picture, pixels);
    cutouts = new Cutouts(sheet, picture, pixels);
    this.#sheets.set(sheet, cutouts);
    return cutouts;
  }
}
