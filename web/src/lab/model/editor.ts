import type { EffectDocument } from "./document.ts";
import { dimensionsOf, leadOf, namesOf } from "./emitters.ts";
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
  readonly muted: Set<string> = new Set();
  readonly soloed: Set<string> = new Set();
  problems: Problem[] = [];
  private chosen: number;

  constructor(
    readonly doc: EffectDocument,
    readonly schema: Schema,
  ) {
    this.chosen = leadOf(doc.value);
    doc.changed.on(() => this.changed.emit());
  }

  /** The index of the emitter being edited, or -1 for the effect's own fields. */
  get selected(): number {
    return Math.min(this.chosen, namesOf(this.doc.value).length - 1);
  }

  select(index: number): void {
    this.chosen = index;
    this.changed.emit();
  }

  get emitterField(): Field {
    return this.schema.$defs[`emitter${dimensionsOf(this.doc.value)}d`];
  }

  emitterSlot(index: number): Slot {
    return item(member(rootSlot(this.doc), "emitters"), index);
  }

  /** Replaces the effect with another, in a step that can be undone. */
  open(text: string): void {
    this.muted.clear();
    this.soloed.clear();
    this.doc.edit(text);
    this.chosen = leadOf(this.doc.value);
    this.opened.emit();
    this.changed.emit();
  }

  toggle(set: Set<string>, name: string): void {
    if (!set.delete(name)) set.add(name);
    this.changed.emit();
  }

  /** Returns the names of the emitters that mute and solo hide. */
  hidden(): string[] {
    const names = namesOf(this.doc.value);
    const solo = names.some((name) => this.soloed.has(name));
    return names.filter((name) => (solo ? !this.soloed.has(name) : this.muted.has(name)));
  }
}
