import { messageOf } from "../dom.ts";
import { commitTyping, isTyping } from "../input.ts";
import { EffectDocument } from "../model/document.ts";
import { asText } from "../model/json.ts";
import { Signal } from "../model/signal.ts";
import { attempt, notify } from "../notices.ts";
import { type Draft, draftStore } from "./draft-stores.ts";
import { Drafts } from "./drafts.ts";
import { LinkedFile } from "./linked-file.ts";
import { absent, backUp, readFile, type Site, writeFile } from "./server.ts";
import { download } from "./transfer.ts";

const followEvery = 400; // milliseconds

/** Where the work is kept: the file that the lab was given, if any, and a draft until it is saved. */
export class Session {
  readonly changed: Signal = new Signal();
  /** Why the file cannot be read just now. */
  readError: string = "";
  autoSave: boolean = false;
  /** The ids of the effects that have been edited since they were opened. */
  private readonly edited: Set<number> = new Set();

  /** Opens a draft, or else the file, or else starts from a text. fresh is true in the last case. */
  static async open(site: Site, start: () => Promise<string>): Promise<{ session: Session; fresh: boolean }> {
    const drafts = new Drafts(draftStore(site));
    const draft = await drafts.find();
    const base = site.path ? (draft?.base ?? (await readFile())) : undefined;
    const doc = new EffectDocument(base?.text || (draft?.text ?? (await start())));
    const file = base && new LinkedFile(doc, { read: readFile, write: writeFile, backUp }, base);
    if (draft && base?.text) {
      if (draft.replacing) doc.open(draft.text);
      else doc.edit(draft.text);
      notify("Your unsaved work is back. Undo returns to the file.");
    }
    const session = new Session(site, doc, file, drafts);
    if (draft) session.takeOver(draft);
    if ((await drafts.others()).length > 0) notify("There is other unsaved work. Presets lists it.");
    return { session, fresh: !draft && !base?.text };
  }

  private constructor(
    readonly site: Site,
    readonly doc: EffectDocument,
    readonly file: LinkedFile | undefined,
    readonly drafts: Drafts,
  ) {
    let { effectId } = doc;
    doc.changed.on(() => {
      // An effect that was only looked at is not work, and is not kept once another takes its place.
      if (doc.effectId === effectId) this.edited.add(effectId);
      else drafts.end(this.edited.has(effectId) ? "aside" : "closed");
      effectId = doc.effectId;
      this.updateDraft();
    });
    drafts.changed.on(() => this.changed.emit());
    addEventListener("beforeunload", (event) => {
      commitTyping();
      if (!drafts.stored) event.preventDefault();
    });
    if (!file) return;
    let { base } = file;
    file.changed.on(() => {
      if (base !== file.base) this.updateDraft();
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
    if (!file) return this.drafts.stored ? "Kept in this browser" : "Not kept yet";
    if (file.theirs) return "Conflict";
    if (file.base.tag === absent) return "Not on disk yet";
    return file.dirty ? "Unsaved" : "Saved";
  }

  /** Writes the file, or downloads the effect if there is none. */
  save(): Promise<void> {
    return attempt(`save ${this.name}`, async () => {
      if (!this.file) return this.download();
      const copy = await this.file.save();
      if (copy) notify("The effect that the file held is kept beside it.", [copy]);
    });
  }

  download(): void {
    download(this.name, new Blob([this.doc.text], { type: "application/json" }));
  }

  /** Opens unsaved work that no tab is showing. */
  restore(draft: Draft): void {
    this.doc.open(draft.text);
    this.takeOver(draft);
  }

  /** Makes the present text this page's own draft, in place of the one that it came from. */
  private takeOver(draft: Draft): void {
    if (draft.edited) this.edited.add(this.doc.effectId);
    this.updateDraft();
    this.drafts.close(draft);
  }

  private updateDraft(): void {
    const { doc, file } = this;
    const edited = this.edited.has(doc.effectId);
    if (file && !file.dirty) this.drafts.end("closed");
    else this.drafts.keep(doc.effectId, { text: doc.text, edited, base: file?.base, replacing: file?.replacing });
    this.changed.emit();
  }

  private async follow(file: LinkedFile): Promise<void> {
    // A change from the disk could move the emitter that half-typed text is meant for.
    if (!isTyping()) {
      const wasOutOfReach = this.readError !== "";
      this.readError = await file.follow().then(() => "", messageOf);
      // The server has missed the edits that were made meanwhile.
      if (wasOutOfReach && !this.readError) this.updateDraft();
      this.changed.emit();
    }
    setTimeout(() => this.follow(file), followEvery);
  }
}
