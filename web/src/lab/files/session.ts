/*! idb-keyval (c) Jake Archibald, licensed under the Apache License 2.0. */
import { get, set, update } from "idb-keyval";
import { messageOf } from "../dom.ts";
import { EffectDocument } from "../model/document.ts";
import { asText } from "../model/json.ts";
import { Signal } from "../model/signal.ts";
import { notify } from "../notices.ts";
import { LinkedFile } from "./linked-file.ts";
import { absent, backUp, readFile, type Site, type Version, writeFile } from "./server.ts";
import { download } from "./transfer.ts";

/** Unsaved work, as the browser keeps it. */
interface Draft {
  text: string;
  base?: Version;
}

const followEvery = 400; // milliseconds

/** Where the work is kept: the file that the lab was given, if any, and a draft in the browser. */
export class Session {
  readonly changed: Signal = new Signal();
  /** Why the file cannot be read just now. */
  trouble: string = "";
  /** Whether the browser holds the present text. */
  drafted: boolean = true;
  private drafting: boolean = false;

  /** Opens the draft, or else the file, or else starts from a text. fresh is true in the last case. */
  static async open(site: Site, start: () => Promise<string>): Promise<{ session: Session; fresh: boolean }> {
    const key = `mote lab ${site.path ?? location.pathname}`;
    const draft = await get<Draft>(key).catch(() => undefined);
    const base = site.path ? (draft?.base ?? (await readFile())) : undefined;
    const doc = new EffectDocument(draft?.text ?? (base?.text || (await start())));
    const file = base && new LinkedFile(doc, { read: readFile, write: writeFile, backUp }, base);
    if (draft && base?.text) {
      // So that Undo leads back to the file.
      doc.edit(base.text);
      doc.edit(draft.text);
      notify("Your unsaved work is back. Undo returns to the file.");
    }
    return { session: new Session(site, key, doc, file, draft?.text), fresh: !draft && !base?.text };
  }

  private constructor(
    readonly site: Site,
    private readonly key: string,
    readonly doc: EffectDocument,
    readonly file: LinkedFile | undefined,
    /** The text of the last draft that this tab wrote or opened. Another tab's is not for it to drop. */
    private kept: string | undefined,
  ) {
    doc.changed.on(() => this.keepDraft());
    addEventListener("beforeunload", (event) => this.drafted || event.preventDefault());
    if (!file) return;
    let { base } = file;
    file.changed.on(() => {
      if (base !== file.base) this.keepDraft();
      base = file.base;
      this.changed.emit();
    });
    this.follow(file);
  }

  /** The name for files made from the effect, with no extension. */
  get stem(): string {
    // An effect's name goes into commands, where it must not act as a flag or as shell code.
    const words = asText(this.doc.value.name).match(/[\p{L}\p{N}_]+/gu);
    return (this.site.name?.replace(/(\.mote)?\.json$/i, "") ?? words?.join("-")) || "effect";
  }

  get name(): string {
    return this.site.name ?? `${this.stem}.mote.json`;
  }

  /** A few words on where the work stands. */
  get status(): string {
    const { file } = this;
    if (!file) return this.drafted ? "Kept in this browser" : "Not kept yet";
    if (file.theirs) return "Conflict";
    if (file.base.tag === absent) return "Not on disk yet";
    return file.dirty ? "Unsaved" : "Saved";
  }

  download(): void {
    download(this.name, new Blob([this.doc.text], { type: "application/json" }));
  }

  private async follow(file: LinkedFile): Promise<void> {
    this.trouble = await file.follow().then(() => "", messageOf);
    this.changed.emit();
    setTimeout(() => this.follow(file), followEvery);
  }

  /** Stores the text at once, and again when that is done if it has changed meanwhile. */
  private async keepDraft(): Promise<void> {
    this.drafted = false;
    this.changed.emit();
    if (this.drafting) return;
    this.drafting = true;
    try {
      let draft: Draft;
      do {
        draft = { text: this.doc.text, base: this.file?.base };
        if (this.file?.dirty === false) {
          await update<Draft | undefined>(this.key, (held) => (held?.text === this.kept ? undefined : held));
        } else {
          await set(this.key, draft);
          this.kept = draft.text;
        }
      } while (draft.text !== this.doc.text || draft.base !== this.file?.base);
      this.drafted = true;
    } catch (error) {
      notify("This browser cannot keep unsaved work, so save before you leave.", [messageOf(error)], "fault");
    }
    this.drafting = false;
    this.changed.emit();
  }
}
