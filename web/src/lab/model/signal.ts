/** Tells its listeners that something has changed. They last as long as the page. */
export class Signal {
  private readonly listeners: (() => void)[] = [];

  on(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Like on, but it also calls the listener now. */
  watch(listener: () => void): void {
    this.on(listener);
    listener();
  }

  emit(): void {
    for (const listener of this.listeners) listener();
  }
}
