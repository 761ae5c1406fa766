// Decides which unsaved work belongs to which tab. A page writes text only into drafts of its own, so no tab can
// overwrite another's. The tab's window.name is the id of its latest draft, and outlasts a reload or a change of port.
import { messageOf } from "../dom.ts";
import { Signal } from "../model/signal.ts";
import { notify } from "../notices.ts";
import type { Draft, DraftStore } from "./draft-stores.ts";

/** A few closed drafts are kept, so that a tab finds its work even after another has taken it over. */
const closedToKeep = 10;

const page = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const idOf = (effectId: number): string => `${page}-${effectId}`;

// Each page holds a lock while it is open. A site served over plain HTTP has no locks, and so sees no other tabs.
navigator.locks?.request(page, () => new Promise(() => {}));

async function openPages(): Promise<(string | undefined)[]> {
  return (await navigator.locks?.query())?.held?.map(({ name }) => name) ?? [];
}

/** The drafts of the file or site that this page shows. */
export class Drafts {
  readonly changed: Signal = new Signal();
  /** Whether the last write failed. */
  private failed: boolean = false;
  /** The drafts that wait to be written, in order, by id. */
  private readonly waiting: Map<string, Draft> = new Map();
  private writing: Promise<void> | undefined;
  /** The draft of the effect that this page shows, if it has one. */
  private current: Draft | undefined;

  constructor(private readonly store: DraftStore) {}

  /** Whether everything has been stored. */
  get stored(): boolean {
    return !this.writing && !this.failed;
  }

  /** Returns this tab's draft, or else the newest that a closed tab was showing. */
  async find(): Promise<Draft | undefined> {
    const [all, open] = await Promise.all([this.store.list(), openPages()]);
    for (const old of all.filter(({ state }) => state === "closed").slice(closedToKeep)) {
      if (old.id !== window.name && !open.includes(old.page)) this.store.remove(old.id).catch(() => undefined);
    }
    const own = all.find(({ id, text }) => id === window.name && text !== "");
    // A duplicated tab has the name of the original. It gets a copy, so that the original's draft stays open.
    if (own && open.includes(own.page)) return { ...own, id: `${page}-copy`, page };
    return own ?? all.find((draft) => draft.state === "shown" && !open.includes(draft.page));
  }

  /** Returns the unsaved work that no tab is showing, newest first. */
  async others(): Promise<Draft[]> {
    await this.writing;
    const [all, open] = await Promise.all([this.store.list(), openPages()]);
    return all.filter(
      ({ edited, state, page }) => edited && (state === "aside" || (state === "shown" && !open.includes(page))),
    );
  }

  /** Stores the work on the effect that this page shows. */
  keep(effectId: number, work: Pick<Draft, "text" | "edited" | "base" | "replacing">): void {
    this.current = { ...work, id: idOf(effectId), page, time: 0, state: "shown" };
    window.name = this.current.id;
    this.write(this.current);
  }

  /** Ends the present draft, which is kept only if it is to be set aside. */
  end(state: "aside" | "closed"): void {
    if (!this.current) return;
    this.write(state === "aside" ? { ...this.current, state } : { ...this.current, state, text: "", base: undefined });
    this.current = undefined;
    window.name = "";
  }

  /** Stops offering a draft, which has been taken over or discarded. */
  close(draft: Draft): void {
    this.write({ ...draft, state: "closed" });
  }

  private write(draft: Draft): void {
    this.waiting.set(draft.id, { ...draft, time: Date.now() });
    this.writing ??= this.writeWaiting();
    this.changed.emit();
  }

  private async writeWaiting(): Promise<void> {
    try {
      for (const [id, draft] of this.waiting) {
        await this.store.put(draft);
        // A newer version goes to the end, where this loop meets it.
        const newest = this.waiting.get(id) as Draft;
        this.waiting.delete(id);
        if (newest !== draft) this.waiting.set(id, newest);
      }
      this.failed = false;
    } catch (error) {
      this.failed = true;
      notify("Unsaved work cannot be kept, so save before you leave.", [messageOf(error)], "fault");
    }
    this.writing = undefined;
    this.changed.emit();
  }
}
