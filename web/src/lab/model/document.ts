import { emittersOf } from "./emitters.ts";
import { matchEmitters, newId } from "./identity.ts";
import { format, isObject, type JsonObject, same } from "./json.ts";
import { Signal } from "./signal.ts";

const maxSteps = 500;
/** Effects with images inside them are long, so history is bounded by characters too. */
const maxCharacters = 128 << 20;

/** One state of the document, as history keeps it. */
interface Step {
  text: string;
  /** The last text that was a JSON object. */
  readableText: string;
  effectId: number;
  emitterIds: readonly number[];
}

/** The text of the effect, and its history. The text is the truth, so nothing that it holds can be lost. */
export class EffectDocument {
  readonly changed: Signal = new Signal();
  /** The last text that was a JSON object. */
  value: JsonObject = {};
  /** The press of a pointer or a key that is under way, if any. All calls of set during one are one step of history. */
  press: object | undefined;
  /** The text that set replaced, if the present one came from set and not from typing, history or a file. */
  textBeforeSet: string | undefined;

  private present: Step;
  private readonly past: Step[] = [];
  private future: Step[] = [];
  /** The action that made the present step. */
  private action: object | undefined;

  constructor(text: string) {
    this.present = this.stepTo(text, emptyStep());
    this.show(this.present);
  }

  get text(): string {
    return this.present.text;
  }

  /** Whether value is that of the present text. */
  get readable(): boolean {
    return this.present.text === this.present.readableText;
  }

  /** Stays the same through edits, and changes when another effect is opened. */
  get effectId(): number {
    return this.present.effectId;
  }

  /** An id for each emitter of value, which stays with it when it is edited, renamed or moved. */
  get emitterIds(): readonly number[] {
    return this.present.emitterIds;
  }

  /** Replaces the text. Consecutive edits with the same action are one step of history. */
  edit(text: string, action?: object): void {
    if (text === this.text) return;
    this.future = [];
    this.advance(this.stepTo(text, this.present), action);
  }

  /** Replaces the effect, unless that would throw away text which cannot be read yet. */
  set(value: JsonObject): void {
    if (!this.readable || same(value, this.value)) return;
    const { text } = this;
    this.edit(format(value), this.press);
    this.textBeforeSet = text;
  }

  /** Corrects the last edit, within its own step of history. If that takes the edit back, the step goes too. */
  amend(text: string): void {
    const takenBack = this.past.at(-1)?.text === text;
    if (takenBack) this.action = undefined;
    this.show((takenBack && this.past.pop()) || this.stepTo(text, this.present));
  }

  /** Puts another effect in this one's place, as a step of history. */
  open(text: string): void {
    if (text === this.text) return;
    this.future = [];
    this.advance(this.stepTo(text, emptyStep()));
  }

  /** Takes a text that another program wrote. The user did not make this step, so what they undid can still be redone. */
  receive(text: string): void {
    if (text !== this.text) this.advance(this.stepTo(text, this.present));
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.present);
    this.action = undefined;
    this.show(step);
  }

  private stepTo(text: string, from: Step): Step {
    const value = parse(text);
    if (!value) return { ...from, text };
    const emitterIds = matchEmitters(emittersOf(this.value), from.emitterIds, emittersOf(value));
    return { text, readableText: text, effectId: from.effectId, emitterIds };
  }

  private advance(step: Step, action?: object): void {
    if (!action || action !== this.action) this.past.push(this.present);
    this.action = action;
    let total = this.past.reduce((sum, { text }) => sum + text.length, 0);
    while (this.past.length > maxSteps || total > maxCharacters) total -= this.past.shift()?.text.length ?? 0;
    this.show(step);
  }

  private show(step: Step): void {
    this.present = step;
    this.textBeforeSet = undefined;
    this.value = parse(step.readableText) ?? {};
    this.changed.emit();
  }
}

const emptyStep = (): Step => ({ text: "{}", readableText: "{}", effectId: newId(), emitterIds: [] });

/** Returns the object in a text, if it holds one. The core says what is wrong with any other. */
export function parse(text: string): JsonObject | undefined {
  try {
    const value = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
