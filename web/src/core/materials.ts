import { builtinSheet, newSheet, type OwnSheet, paintUsedFrames } from "./builtin-sheet.ts";
import * as calls from "./calls.gen.ts";
import type { Frame, Material, Pixels, Sheet } from "./drawing.ts";
import type { Link } from "./link.ts";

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
      type Reply = Omit<Material, "sheet" | "factors" | "mesh"> & { sheet: number };
      const m = calls.material(this.link, this.list.length) as Reply;
      this.list.push({ factors: null, mesh: null, ...m, sheet: m.sheet < 0 ? null : this.sheet(m.sheet) });
    }
  }

  /** Paints the built-in sprites that effects have just added, so that no frame has to. */
  paint(): void {
    paintUsedFrames(this.link);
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
