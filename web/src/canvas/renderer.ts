import { array, checkOptions, flag, object } from "../core/check.ts";
import type { Picture } from "../draw/picture.ts";
import { type Affine, Projection } from "../draw/projection.ts";
import { type Report, reporter } from "../draw/report.ts";
import { missingSprite, named } from "../draw/sheet.ts";
import { Vertices } from "../draw/triangles.ts";
import type { Batch, Line, Mask, Pixels, Sheet } from "../index.ts";
import { compositingOf } from "./composite.ts";
import { type Context, readPicture, TrimmedFrames } from "./frames.ts";
import { canMerge, SpriteMerger } from "./merger.ts";
import { PixelBuffer } from "./pixel-buffer.ts";
import { PolygonFiller } from "./polygons.ts";
import { QuadQueue } from "./quads.ts";
import { drawRibbons } from "./ribbons.ts";
import { Sampler } from "./shading.ts";
import { drawLine, drawSolids } from "./shapes.ts";
import { drawSprites } from "./sprites.ts";

const vertices = new Vertices();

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
  readonly #projection: Projection = new Projection();
  readonly #transform: Affine = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
  readonly #queue: QuadQueue;
  readonly #merger: SpriteMerger;
  readonly #buffer: PixelBuffer;
  readonly #filler: PolygonFiller;
  readonly #report: Report = reporter();
  #sheets: WeakMap<Sheet, TrimmedFrames> = new WeakMap();
  #pictures: WeakMap<Picture, Pixels> = new WeakMap();
  #disposed: boolean = false;

  constructor(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D, options: CanvasOptions = {}) {
    if (!context?.drawImage) throw new Error('mote: CanvasRenderer needs a context from getContext("2d")');
    checkOptions(options, { sprites: object, snap: flag }, "CanvasRenderer: options");
    this.#context = context;
    this.#queue = new QuadQueue(context);
    this.#buffer = new PixelBuffer(context);
    this.#merger = new SpriteMerger(this.#buffer, this.#queue);
    this.#filler = new PolygonFiller(this.#buffer);
    this.sprites = options.sprites ?? {};
    this.snap = options.snap ?? false;
  }

  /** Draws over what is there. A batch that cannot be drawn is left out, and its error is reported once. */
  draw(batches: readonly Batch[]): void {
    array(batches, "draw: batches");
    if (this.#disposed || !batches.length) return;
    const transform = this.#begin();
    this.#queue.tints.nextFrame();
    for (let i = 0; i < batches.length; i++) {
      try {
        this.#drawBatch(batches[i], transform);
      } catch (error) {
        this.#report(error);
      }
    }
    this.#context.restore();
  }

  /** Draws World.debugLines. */
  drawLines(lines: readonly Line[]): void {
    array(lines, "drawLines: lines");
    if (this.#disposed) return;
    const context = this.#context;
    const transform = this.#begin();
    context.resetTransform();
    context.globalCompositeOperation = "source-over";
    context.globalAlpha = context.lineWidth = 1;
    context.setLineDash([]);
    for (const line of lines) {
      this.#projection.set(line.view, transform, context.canvas.width, context.canvas.height);
      drawLine(line, this.#projection, context);
    }
    context.restore();
  }

  /** Frees the tinted sprites. It draws nothing after this. */
  dispose(): void {
    this.#queue.tints.clear();
    this.#buffer.dispose();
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

  /** Draws a batch pixel by pixel. */
  #fill(batch: Batch, frames: TrimmedFrames): void {
    const { kind, shading, filter } = batch.material;
    const projection = this.#projection;
    const filler = this.#filler;
    const { mask, dissolve } = shading ?? {};
    const masks = [
      mask ? this.#samplerOf(mask) : null,
      dissolve?.mask ? this.#samplerOf(dissolve.mask, dissolve.mapping.repeat) : null,
    ] as const;
    if (masks[0] === undefined || masks[1] === undefined) return;
    frames.keepMargins = true;
    if (kind !== "sprites") vertices[kind](batch, projection, frames.pixels);
    const sprite = new Sampler(frames.get(batch.firstFrame, 0), filter, shading?.mapping.repeat);
    filler.draw(batch, [sprite, masks[0], masks[1]], () => {
      if (kind === "sprites") drawSprites(batch, projection, frames, filler, this.#context.canvas, this.snap);
      else filler.addTriangles(vertices, projection, frames);
    });
  }

  #samplerOf({ sheet, frame, filter }: Mask, repeat?: readonly boolean[]): Sampler | undefined {
    const frames = this.#framesOf(sheet);
    if (frames) frames.keepMargins = true;
    return frames && new Sampler(frames.get(frame, 0), filter, repeat);
  }

  #drawBatch(batch: Batch, transform: Affine): void {
    const context = this.#context;
    const { canvas } = context;
    const projection = this.#projection;
    const queue = this.#queue;
    const { material } = batch;
    projection.set(batch.view, transform, canvas.width, canvas.height);
    const { operation, passes } = compositingOf(material);
    context.globalCompositeOperation = operation;
    if (!material.sheet) {
      drawSolids(batch, projection, context);
      return;
    }
    const frames = this.#framesOf(material.sheet);
    if (!frames) return;
    frames.keepMargins = !!passes;
    context.imageSmoothingEnabled = material.filter !== "nearest";
    queue.setMaterial(material);
    const hasSides = material.kind === "ribbons" && batch.at.turnX;
    if (material.geometry || ((material.shading || hasSides) && !frames.pixels.unreadable)) {
      this.#fill(batch, frames);
    } else if (material.kind === "ribbons") {
      drawRibbons(batch, projection, frames, queue);
    } else if (canMerge(batch) && !frames.pixels.unreadable) {
      this.#merger.begin(batch.length);
      drawSprites(batch, projection, frames, this.#merger, canvas, this.snap);
      this.#merger.end(material.blend === "add");
    } else {
      drawSprites(batch, projection, frames, queue, canvas, this.snap);
    }
    queue.flush();
  }

  /** Returns undefined if the sheet names a picture that still loads. */
  #framesOf(sheet: Sheet): TrimmedFrames | undefined {
    const picture = sheet.name ? named(this.sprites, sheet.name) : undefined;
    if (sheet.name && !picture) throw missingSprite(sheet.name);
    let frames = this.#sheets.get(sheet);
    if (frames && frames.picture === picture) return frames;
    const pixels = picture ? (this.#pictures.get(picture) ?? readPicture(sheet.name, picture)) : sheet.image(0);
    if (!pixels) return undefined;
    if (picture) this.#pictures.set(picture, pixels);
    frames = new TrimmedFrames(sheet, picture, pixels);
    this.#sheets.set(sheet, frames);
    return frames;
  }
}
