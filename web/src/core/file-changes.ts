// How a module made by motefx/vite tells the worlds that its file has changed.

/**
 * Under a dev server, a definition has an EventTarget at Symbol.for of this name. The module changes the definition in
 * place, and then sends a "change" event there. It reloads its importers if no listener cancels the event.
 * @internal
 */
export const changesKey = "motefx.changes";

/**
 * Calls reload after each change to the file that a source was imported from, if there is one.
 * @internal
 */
export function onFileChange(source: object | string, signal: AbortSignal, reload: () => void): void {
  const changes = (source as Record<symbol, EventTarget | undefined>)[Symbol.for(changesKey)];
  const listener = (event: Event) => {
    event.preventDefault();
    reload();
  };
  changes?.addEventListener("change", listener, { signal });
}
