// Prints the web's tables as JSON, for `go run ./bench --from`.
// --rows REGEXP runs only the rows whose names match, --list prints the names, and --quick runs few, short rounds.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as baseline from "./baseline.ts";
import { contest, type Frame, full, plainCopy, quick, type Result } from "./contest.ts";
import * as mote from "./mote.ts";
import { release, withRelease } from "./release.ts";
import { type Measure, measures, weigh } from "./weight.ts";

const { values: flags } = parseArgs({
  options: {
    rows: { type: "string", default: "" },
    list: { type: "boolean" },
    quick: { type: "boolean" },
    child: { type: "string" }, // the one row that this process was started for
  },
});
const schedule = flags.quick ? quick : full;
const repository = fileURLToPath(new URL("../..", import.meta.url));
const current = () => mote.load(join(repository, "web/dist"));

function againstRelease(workload: mote.Workload): Promise<Result> {
  return withRelease(repository, async (dist) => {
    const contestants = {
      [release]: await mote.play(await mote.load(dist), workload),
      mote: await mote.play(await current(), workload),
    };
    return { entries: contest(contestants, workload.particles, { ...schedule, stagger: workload.stagger }) };
  });
}

function weightAgainstRelease(measure: Measure): Promise<Result> {
  const mote = join(repository, "web/dist");
  return withRelease(repository, async (dist) => weigh(measure, { [release]: dist, mote }, schedule.rounds));
}

async function againstBaseline(byHand: Frame, workload: mote.Workload): Promise<Result> {
  const engine = await current();
  const bytes = await mote.bytesEach(engine, workload);
  const contestants = {
    baseline: byHand,
    mote: await mote.play(engine, workload),
    "plain copy": plainCopy(workload.particles, bytes),
  };
  const entries = contest(contestants, workload.particles, schedule);
  return { entries: entries.map((e) => (e.name === "mote" ? { ...e, bytes } : e)) };
}

async function peers(n: number): Promise<Result> {
  const contestants = {
    mote: await mote.play(await current(), mote.steady("fountain", n)),
    "three.quarks": (await import("./quarks.ts")).fountain(n),
    "@pixi/particle-emitter": (await import("./pixi.ts")).fountain(n),
    "Babylon.js": (await import("./babylon.ts")).fountain(n),
  };
  return { cost: true, entries: contest(contestants, n, { ...schedule, cost: true }) };
}

/** Calls the function measure of a script in this folder, in Chromium. */
async function inPage(script: string, ...args: unknown[]): Promise<Result> {
  const { launch } = await import("../../web/test/browser.ts");
  const session = await launch(["--js-flags=--expose-gc", "--enable-precise-memory-info"]);
  try {
    const page = await session.open();
    return await page.evaluate(
      `import("/bench/web/${script}").then(({ measure }) => measure(...${JSON.stringify(args)}))`,
    );
  } finally {
    await session.close();
  }
}

async function click(effect: "confetti" | "constellation", unit: "kB" | "ms"): Promise<Result> {
  return (await import("./click.ts")).click(effect, unit, Math.min(schedule.rounds, 5));
}

const { workloads } = mote;

const tables: Record<string, Record<string, () => Promise<Result>>> = {
  "web-release": Object.fromEntries(Object.entries(workloads).map(([name, w]) => [name, () => againstRelease(w)])),
  "web-weight": Object.fromEntries(Object.entries(measures).map(([name, m]) => [name, () => weightAgainstRelease(m)])),
  "web-click": {
    "confetti-download": () => click("confetti", "kB"),
    "confetti-wait": () => click("confetti", "ms"),
    "constellation-download": () => click("constellation", "kB"),
    "constellation-wait": () => click("constellation", "ms"),
  },
  "web-gpu-frame": {
    script: () => inPage("gpu-frame.ts", "µs", schedule.rounds),
    uploads: () => inPage("gpu-frame.ts", "bytes", 1),
  },
  "web-baseline": {
    "fountain-2k": () => againstBaseline(baseline.fountain(2_000), workloads["fountain-2k"]),
    "fountain-100k": () => againstBaseline(baseline.fountain(100_000), workloads["fountain-100k"]),
    "fountain-1m": () => againstBaseline(baseline.fountain(1_000_000), workloads["fountain-1m"]),
    rich: () => againstBaseline(baseline.rich(), workloads.rich),
    swarm: () => againstBaseline(baseline.swarm(), workloads.swarm),
  },
  "web-canvas": { "canvas-2k": () => inPage("canvas.ts", 2_000) },
  "web-peers": { "peers-2k": () => peers(2_000), "peers-100k": () => peers(100_000) },
};

/** Each row has a process of its own, so that the JIT specialises each loop as it would in a game. */
function measureApart(name: string): Result {
  console.error("timing", name);
  const args = [...process.execArgv, ...process.argv.slice(1), "--child", name];
  const output = execFileSync(process.execPath, args, { encoding: "utf8" });
  return JSON.parse(output.slice(output.indexOf('{"name"'))); // peers print banners
}

const names = Object.entries(tables).flatMap(([table, rows]) => Object.keys(rows).map((row) => `${table}/${row}`));
const chosen = names.filter((name) => new RegExp(flags.rows).test(name));
if (chosen.length === 0) throw new Error(`no row matches ${flags.rows}; --list prints their names`);

if (flags.list) {
  console.log(chosen.join("\n"));
} else if (flags.child) {
  const [table, name] = flags.child.split("/");
  console.log(JSON.stringify({ name, ...(await tables[table][name]()) }));
} else {
  const machine = `${cpus()[0].model}, in Node ${process.versions.node}`;
  for (const [section, all] of Object.entries(tables)) {
    const rows = chosen.filter((name) => name.startsWith(`${section}/`)).map(measureApart);
    const partial = rows.length < Object.keys(all).length;
    if (rows.length > 0) console.log(JSON.stringify({ section, partial, machine, rows }));
  }
}
