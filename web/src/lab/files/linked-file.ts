import type { EffectDocument } from "../model/document.ts";
import { Signal } from "../model/signal.ts";
import type { Version } from "./server.ts";

/** Where the file is kept. */
export interface Disk {
  read(known: Version): Promise<Version>;
  write(text: string, over: Version): Promise<Version | undefined>;
  backUp(text: string): Promise<string>;
}

/** Keeps a document and a file in step, and never lets one replace changes in the other unasked. */
export class LinkedFile {
  readonly changed: Signal = new Signal();
  /** The file as it is on disk, while both it and the document have changed. */
  theirs: Version | undefined;
  /** The text that the file last held, while it is empty or missing. */
  private vanished: string | undefined;
  /** The id of the effect that base is a version of. */
  private effectId: number;
  private queue: Promise<unknown> = Promise.resolve();

  /** base is the version that the document's text grew from. */
  constructor(
    private readonly doc: EffectDocument,
    private readonly disk: Disk,
    public base: Version,
  ) {
    this.effectId = doc.effectId;
  }

  get dirty(): boolean {
    return this.doc.text !== this.base.text;
  }

  /** Whether the document holds another effect than the file, such as a preset or an import. */
  get replacing(): boolean {
    return this.dirty && this.lastText !== "" && this.doc.effectId !== this.effectId;
  }

  /** What the file holds, or held before it vanished. The lab may then have the only copy. */
  private get lastText(): string {
    return this.base.text || (this.vanished ?? "");
  }

  /** Takes in what another program has written. */
  follow(): Promise<void> {
    return this.inTurn(() => this.look());
  }

  /** Saves the document, or fails in a conflict. If it replaces another effect, it returns the name of that one's copy. */
  save(): Promise<string | undefined> {
    return this.inTurn(async () => {
      const { text, effectId } = this.doc;
      const copy = this.replacing && !this.theirs ? await this.disk.backUp(this.lastText) : undefined;
      await this.write(text, effectId);
      return copy;
    });
  }

  /** Ends a conflict. The other side goes into a file of its own, whose name is returned. */
  resolve(keep: "mine" | "theirs"): Promise<string | undefined> {
    return this.inTurn(async () => {
      const { theirs, doc } = this;
      if (!theirs) return undefined;
      const copy = await this.disk.backUp(keep === "mine" ? theirs.text : doc.text);
      if (keep === "theirs") {
        this.take(theirs);
      } else {
        [this.base, this.theirs] = [theirs, undefined];
        await this.write(doc.text, doc.effectId);
      }
      return copy;
    });
  }

  private async write(text: string, effectId: number): Promise<void> {
    while (!this.theirs) {
      const saved = await this.disk.write(text, this.base);
      if (saved) {
        [this.base, this.effectId, this.vanished] = [saved, effectId, undefined];
        return;
      }
      // The file has changed. If it has only vanished, or has other line ends, the next try succeeds.
      await this.look();
      if (!this.dirty && !this.theirs) return;
    }
    throw new Error("It has changed on disk too. Choose Keep mine, or Take the file's.");
  }

  private async look(): Promise<void> {
    const { doc } = this;
    const now = await this.disk.read(this.theirs ?? this.base);
    if (now.text === doc.text) return this.take(now);
    // An editor that is saving leaves the file empty or missing for a moment, and there is nothing in that to lose.
    if (now.text === "" || now.text === this.base.text) {
      if (now.text === "" && !this.dirty) this.vanished = doc.text;
      [this.base, this.theirs] = [now, undefined];
      return;
    }
    // Only the user ends a conflict, even if they undo their side of it.
    if (this.theirs || (this.dirty && doc.text !== this.vanished)) this.theirs = now;
    else this.take(now);
  }

  /** Makes the document show a version of the file. */
  private take(version: Version): void {
    const { replacing } = this;
    [this.base, this.theirs, this.vanished] = [version, undefined, undefined];
    if (replacing) this.doc.open(version.text);
    else this.doc.receive(version.text);
    this.effectId = this.doc.effectId;
  }

  /** Runs one call at a time, so that a look at the file never mistakes our own save for another's. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work).finally(() => this.changed.emit());
    this.queue = result.catch(() => undefined);
    return result;
  }
}
