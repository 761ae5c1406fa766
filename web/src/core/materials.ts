import * as calls from "./calls.gen.ts";
import type { Frame, Material, Pixels, Sheet } from "./drawing.ts";
import type { Link } from "./link.ts";

type OwnSheet = Omit<Sheet, "disposed"> & { disposed: boolean };

/** Sheet 0, which is the same in every world, and is painted once. */
let builtIn: Sheet | undefined;

/** Copies of a world's materials and sheets, by the core's numbers. */
export class Materials {
  list: Material[] = [];
  private sheets = new Map<number, OwnSheet>();

  constructor(private readonly link: Link) {}

  /** Copies those that are new, up to a count. */
  fetch(count: number): void {
    while (this.list.length < count) {
      type Reply = Omit<Material, "sheet" | "factors" | "mesh"> & { sheet: number };
      const m = calls.material(this.link, this.list.length) as Reply;
      this.list.push({ factors: null, mesh: null, ...m, sheet: m.sheet < 0 ? null : this.sheet(m.sheet) });
    }
  }

  sheet(id: number): Sheet {
    if (id === 0) {
      builtIn ??= this.copy(0);
      return builtIn;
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
    const image = (level: number = 0) => levels[Math.max(0, Math.min(level | 0, levels.length - 1))] ?? null;
    return { ...facts, disposed: false, image };
  }
}
