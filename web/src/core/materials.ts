import { builtinSheet, newSheet, type OwnSheet, paintUsedFrames } from "./builtin-sheet.ts";
import * as calls from "./calls.gen.ts";
import type { Frame, Geometry, Mask, Material, Pixels, Shading, Sheet } from "./drawing.ts";
import type { Link } from "./link.ts";

type Writable<T> = { -readonly [key in keyof T]: T[key] };

/** Copies of a world's materials and sheets, by the core's numbers. */
export class Materials {
  list: Material[] = [];
  private sheets = new Map<number, OwnSheet>();
  private builtin: Sheet | undefined;

  constructor(private readonly link: Link) {}

  /** Copies those that are new, up to a count. */
  fetch(count: number): void {
    if (this.builtin?.disposed) {
      this.builtin = undefined;
      this.list = [];
    }
    while (this.list.length < count) {
      type Reply = Omit<Material, "sheet" | "factors" | "mesh" | "shading" | "geometry"> & {
        sheet: number;
        geometry?: Writable<Geometry>;
        shading?: Writable<Shading>;
      };
      const m = calls.material(this.link, this.list.length) as Reply;
      const shading = this.withMask(m.shading);
      if (shading) {
        shading.gradient ??= null;
        shading.dissolve = this.withMask(shading.dissolve);
      }
      if (m.geometry) {
        // These come as bytes.
        m.geometry.vertices = new Float32Array(m.geometry.vertices.buffer);
        m.geometry.triangles = new Uint16Array(m.geometry.triangles.buffer);
      }
      this.list.push({
        factors: null,
        mesh: null,
        geometry: null,
        ...m,
        shading,
        sheet: m.sheet < 0 ? null : this.sheet(m.sheet),
      });
    }
  }

  /** Paints the built-in sprites that effects have just added, so that no frame has to. */
  paint(): void {
    paintUsedFrames(this.link);
  }

  /** Completes a part of the core's reply, in which a mask's sheet is a number and what is absent is left out. */
  private withMask<T extends { mask: Mask | null }>(part?: T | null): T | null {
    if (!part) return null;
    const { mask } = part;
    return { ...part, mask: mask ? { ...mask, sheet: this.sheet(mask.sheet as unknown as number) } : null };
  }

  private sheet(id: number): Sheet {
    if (id === 0) {
      this.builtin = builtinSheet(this.link);
      return this.builtin;
    }
    const sheet = this.sheets.get(id) ?? this.copy(id);
    this.sheets.set(id, sheet);
    return sheet;
  }

  /** Drops them all. What is still drawn is then copied again. */
  forget(): void {
    for (const sheet of this.sheets.values()) sheet.disposed = true;
    this.sheets.clear();
    this.list = [];
    calls.forgetMaterials(this.link);
  }

  private copy(id: number): OwnSheet {
    type Reply = { name: string; inPixels: boolean; frames: Frame[]; levels: Pixels[] };
    const { levels, ...facts } = calls.sheet(this.link, id) as Reply;
    return newSheet(facts, levels);
  }
}
