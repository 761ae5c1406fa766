// Watches contexts and errors in the page.

/** Counts the calls to each of a context's methods, and the writes to each of its properties, from now on. */
export function spy(context: object): Record<string, number> {
  const counts: Record<string, number> = {};
  const prototype = Object.getPrototypeOf(context);
  for (const [name, { value, get, set }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const counted = (...args: unknown[]) => {
      if (!name.startsWith("delete") || args[0]) counts[name] = (counts[name] ?? 0) + 1;
      return (set ?? value).apply(context, args);
    };
    if (set) Object.defineProperty(context, name, { get, set: counted });
    else if (typeof value === "function") Object.defineProperty(context, name, { value: counted, writable: true });
  }
  return counts;
}

/** The GPU objects that a spied context has made and not deleted. */
export function liveObjects(counts: Record<string, number>): number {
  const sum = (verb: string) => Object.entries(counts).reduce((n, [name, k]) => n + (name.startsWith(verb) ? k : 0), 0);
  return sum("create") - sum("delete");
}

/** The message of what a function throws. */
export function thrown(run: () => unknown): string {
  try {
    run();
    return "";
  } catch (error) {
    return (error as Error).message;
  }
}

/** The messages of the errors that a function reports as uncaught. They then do not count as the page's errors. */
export function reported(run: () => unknown): string[] {
  const messages: string[] = [];
  const listener = (event: ErrorEvent) => {
    messages.push(event.error.message);
    event.preventDefault();
  };
  addEventListener("error", listener);
  try {
    run();
  } finally {
    removeEventListener("error", listener);
  }
  return messages;
}

/** Loses a context, calls a function, and waits until the context is back. */
export async function loseContext(gl: WebGL2RenderingContext, meanwhile: () => void): Promise<void> {
  const extension = gl.getExtension("WEBGL_lose_context") as WEBGL_lose_context;
  const next = (type: string) => new Promise((done) => gl.canvas.addEventListener(type, () => setTimeout(done)));
  const [lost, restored] = [next("webglcontextlost"), next("webglcontextrestored")];
  extension.loseContext();
  meanwhile();
  await lost;
  meanwhile();
  extension.restoreContext();
  await restored;
}
