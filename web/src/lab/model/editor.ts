import type { EffectDocument } from "./document.ts";
import { dimensionsOf, mainEmitterOf, namesOf } from "./emitters.ts";
import type { Field, Schema } from "./schema.ts";
import { Signal } from "./signal.ts";
import { item, member, rootSlot, type Slot } from "./slot.ts";

/** A fault in the effect. Its line and column count from 1, and are 0 if it has no place. */
export interface Problem {
  line: number;
  column: number;
  path: string;
  cause: string;
}

/** What every panel shares: the effect, and the state of editing it that is no part of the file. */
export class Editor {
  /** The effect, the selection, or the muted emitters have changed. */
  readonly changed: Signal = new Signal();
  /** The core has looked at the present text, and set problems. */
  readonly checked: Signal = new Signal();
  /** Another effect has taken this one's place. */
  readonly opened: Signal = new Signal();
  /** Emitters' ids. */
  readonly muted: Set<number> = new Set();
  readonly soloed: Set<number> = new Set();
  problems: Problem[] = [];
  /** Whether any text has been good enough to play. */
  playing: boolean = false;
  private selection: { index: number; id?: number } = { index: 0 };

  constructor(
    readonly doc: EffectDocument,
    readonly schema: Schema,
  ) {
    this.choose(mainEmitterOf(doc.value));
    let { effectId } = doc;
    doc.changed.on(() => {
      if (effectId !== doc.effectId) {
        effectId = doc.effectId;
        this.choose(mainEmitterOf(doc.value));
        this.opened.emit();
      } else if (doc.emitterIds.length > 0) {
        this.choose(this.selected);
      }
      this.changed.emit();
    });
  }

  /** The index of the emitter being edited, or -1 for the effect's own fields. If it has gone, its neighbour's. */
  get selected(): number {
    const { emitterIds } = this.doc;
    const found = emitterIds.indexOf(this.selection.id ?? 0);
    return found >= 0 ? found : Math.min(this.selection.index, emitterIds.length - 1);
  }

  select(index: number): void {
    this.choose(index);
    this.changed.emit();
  }

  private choose(index: number): void {
    this.selection = { index, id: this.doc.emitterIds[index] };
  }

  get emitterField(): Field {
    return this.schema.$defs[`emitter${dimensionsOf(this.doc.value)}d`];
  }

  emitterSlot(index: number): Slot {
    return item(member(rootSlot(this.doc), "emitters"), index);
  }

  toggle(set: Set<number>, id: number): void {
    if (!set.delete(id)) set.add(id);
    this.changed.emit();
  }

  /** Returns the names of the emitters that mute and solo hide. */
  hidden(): string[] {
    const ids = this.doc.emitterIds;
    const solo = ids.some((id) => this.soloed.has(id));
    return namesOf(this.doc.value).filter((_, at) => (solo ? !this.soloed.has(ids[at]) : this.muted.has(ids[at])));
  }
}
