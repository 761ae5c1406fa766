// Prints the longest task after a page's first click on confetti, with and without prepare, in processor time.
// Run it with: web/tools/run bench/web/first-click.ts
import type { Browser } from "playwright-core";
import { launch } from "../../web/test/browser.ts";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The thread's processor time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

const rounds = 5;
const session = await launch();

async function longestTask(prepared: boolean): Promise<number> {
  const page = await session.open(undefined, { viewport: { width: 1440, height: 900 } });
  await page.evaluate(
    async ([prepared, name]) => {
      const page = await (await import(name)).overlay();
      if (prepared) await page.prepare("confetti");
      addEventListener("click", (event) => page.play("confetti", event));
    },
    [prepared, "motefx/canvas"] as const,
  );
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories: ["toplevel"] });
  await page.mouse.click(720, 600);
  await page.waitForTimeout(1000);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  await page.close();
  const mainThreads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter((event) => mainThreads.some(({ pid, tid }) => pid === event.pid && tid === event.tid));
  return Math.max(...tasks.map(({ tdur }) => tdur ?? 0)) / 1000;
}

for (const prepared of [false, true]) {
  const times: number[] = [];
  for (let i = 0; i < rounds; i++) times.push(await longestTask(prepared));
  times.sort((a, b) => a - b);
  const [least, median, most] = [0, rounds >> 1, rounds - 1].map((i) => times[i].toFixed(1));
  console.log(`${prepared ? "prepared" : "cold"}: ${median} ms (${least} to ${most})`);
}
await session.close();
