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
  private queue: Promise<unknown> = Promise.resolve();

  /** base is the version that the document's text grew from. */
  constructor(
    private readonly doc: EffectDocument,
    private readonly disk: Disk,
    public base: Version,
  ) {}

  get dirty(): boolean {
    return this.doc.text !== this.base.text;
  }

  /** Takes in what another program has written. */
  follow(): Promise<void> {
    return this.inTurn(() => this.look());
  }

  /** Saves the document, unless that meets a conflict. */
  save(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.theirs) await this.write(this.base);
    });
  }

  /** Ends a conflict. The other side goes into a file of its own, whose name is returned. */
  resolve(keep: "mine" | "theirs"): Promise<string | undefined> {
    return this.inTurn(async () => {
      const { theirs } = this;
      if (!theirs) return undefined;
      const copy = await this.disk.backUp(keep === "mine" ? theirs.text : this.doc.text);
      [this.base, this.theirs] = [theirs, undefined];
      if (keep === "mine") await this.write(theirs);
      else this.doc.edit(theirs.text);
      return copy;
    });
  }

  private async write(over: Version): Promise<void> {
    const saved = await this.disk.write(this.doc.text, over);
    if (saved) this.base = saved;
    else await this.look();
  }

  private async look(): Promise<void> {
    const now = await this.disk.read(this.theirs ?? this.base);
    // An editor that is saving leaves the file empty or missing for a moment, and there is nothing in that to lose.
    const nothingNew = now.text === "" || now.text === this.base.text || now.text === this.doc.text;
    if (!nothingNew && this.dirty && this.doc.text !== this.vanished) {
      this.theirs = now;
      return;
    }
    if (now.text !== "") this.vanished = undefined;
    else if (!this.dirty) this.vanished = this.doc.text;
    [this.base, this.theirs] = [now, undefined];
    if (!nothingNew) this.doc.edit(now.text);
  }

  /** Runs one call at a time, so that a look at the file never mistakes our own save for another's. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work).finally(() => this.changed.emit());
    this.queue = result.catch(() => undefined);
    return result;
  }
}
