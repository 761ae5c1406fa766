/*! idb-keyval (c) Jake Archibald, licensed under the Apache License 2.0. */
import { del, getMany, keys, set } from "idb-keyval";
import { call, type Site, type Version } from "./server.ts";

/** One page's unsaved work on one effect. */
export interface Draft {
  id: string;
  /** The page that wrote it. Each load of the lab is another page. */
  page: string;
  /** When it was last written, in milliseconds since 1970. */
  time: number;
  /**
   * shown: it was the page's effect when the page last wrote it. aside: the page went on to another effect.
   * closed: it was saved or discarded, or another page has taken it over.
   */
  state: "shown" | "aside" | "closed";
  text: string;
  /** False for a preset or a file that was only opened. */
  edited: boolean;
  /** The version of the file that the text grew from. */
  base?: Version;
  /** Whether the text is another effect than the file's, and not an edit of it. */
  replacing?: boolean;
}

/** A place that keeps the drafts of one file, or of one site that has no file. */
export interface DraftStore {
  list(): Promise<Draft[]>;
  put(draft: Draft): Promise<unknown>;
  remove(id: string): Promise<unknown>;
}

/** The rest of a draft of mote 0.1, which has only a text and its base. */
const unnamed = { id: "0", page: "", time: 0, state: "shown", edited: true };

function browserStore(place: string): DraftStore {
  const prefix = `mote lab ${place}`;
  const keyOf = (id: string): string => (id === unnamed.id ? prefix : `${prefix}\n${id}`);
  return {
    async list() {
      const own = (await keys<string>()).filter((key) => String(key).split("\n")[0] === prefix);
      return (await getMany(own)).map((draft) => ({ ...unnamed, ...draft }));
    },
    put: (draft) => set(keyOf(draft.id), draft),
    remove: (id) => del(keyOf(id)),
  };
}

const serverStore: DraftStore = {
  list: async () => (await call("api/drafts")).json(),
  put: (draft) => call(`api/drafts/${draft.id}`, { method: "PUT", body: JSON.stringify(draft) }),
  remove: (id) => call(`api/drafts/${id}`, { method: "DELETE" }),
};

/**
 * Returns a store that writes to the browser, which works while the server is stopped, and to the server, which works
 * from any port. A write succeeds if either does.
 */
export function draftStore(site: Site): DraftStore {
  const stores = [browserStore(site.path ?? new URL(".", location.href).pathname)];
  if (site.server) stores.push(serverStore);
  async function writeAll(write: (store: DraftStore) => Promise<unknown>): Promise<void> {
    const results = await Promise.allSettled(stores.map(write));
    if (results.every((result) => result.status === "rejected")) throw results[0].reason;
  }
  return {
    /** Returns the latest version of each draft, newest first. */
    async list() {
      const lists = await Promise.all(stores.map((store) => store.list().catch(() => [])));
      const all = lists.flat().sort((a, b) => b.time - a.time);
      return all.filter((draft, index) => all.findIndex(({ id }) => id === draft.id) === index);
    },
    put: (draft) => writeAll((store) => store.put(draft)),
    remove: (id) => writeAll((store) => store.remove(id)),
  };
}
