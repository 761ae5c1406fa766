import { format, isObject, type JsonObject, same } from "./json.ts";
import { Signal } from "./signal.ts";

const maxSteps = 500;
/** Effects with images inside them are long, so history is bounded by characters too. */
const maxCharacters = 128 << 20;

/** The text of the effect, and its history. The text is the truth, so nothing that it holds can be lost. */
export class EffectDocument {
  readonly changed: Signal = new Signal();
  text: string = "";
  /** The last text that was a JSON object. */
  value: JsonObject = {};
  /** Whether value is that of the present text. */
  readable: boolean = false;

  private readonly past: string[] = [];
  private future: string[] = [];
  private gesture: string | undefined;

  constructor(text: string) {
    this.show(text);
  }

  /** Replaces the text. Edits with one gesture's name make one step of history, until endGesture. */
  edit(text: string, gesture?: string): void {
    if (text === this.text) return;
    if (gesture === undefined || gesture !== this.gesture) this.remember(this.text);
    this.gesture = gesture;
    this.future = [];
    this.show(text);
  }

  /** Replaces the effect, unless that would throw away text which cannot be read yet. */
  set(value: JsonObject, gesture?: string): void {
    if (this.readable && !same(value, this.value)) this.edit(format(value), gesture);
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.endGesture();
    this.show(text);
  }

  private remember(text: string): void {
    this.past.push(text);
    let total = this.past.reduce((sum, step) => sum + step.length, 0);
    while (this.past.length > maxSteps || total > maxCharacters) total -= this.past.shift()?.length ?? 0;
  }

  private show(text: string): void {
    this.text = text;
    const value = parse(text);
    this.readable = value !== undefined;
    this.value = value ?? this.value;
    this.changed.emit();
  }
}

/** Returns the object in a text, if it holds one. The core says what is wrong with any other. */
export function parse(text: string): JsonObject | undefined {
  try {
    const value = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
