// What a page pays before its first particle: the download, the memory and the processor time.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Entry, quantile, type Result } from "./contest.ts";

/** Gives a figure for the package that was built into a folder. */
export interface Measure {
  unit: string;
  take(dist: string): number;
  /** The figure varies from one run to the next. */
  varies?: boolean;
}

function firstBatch(dist: string): { ms: number; bytes: number } {
  const script = fileURLToPath(new URL("first-batch.mjs", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, dist], { encoding: "utf8" }));
}

export const measures: Record<string, Measure> = {
  download: { unit: "kB", take: (dist) => gzipSync(readFileSync(`${dist}/mote.wasm`), { level: 9 }).length / 1e3 },
  memory: { unit: "MB", take: (dist) => firstBatch(dist).bytes / 1e6 },
  start: { unit: "ms", take: (dist) => firstBatch(dist).ms, varies: true },
};

/** Measures the builds in turns, each against the first. */
export function weigh({ unit, take, varies }: Measure, builds: Record<string, string>, rounds: number): Result {
  const figures = Array.from({ length: varies ? rounds : 1 }, () => Object.values(builds).map(take));
  const entries = Object.keys(builds).map((name, i): Entry => {
    const amounts = figures.map((round) => round[i]);
    const ratios = figures.map((round) => round[i] / round[0]);
    const [ratioLow, ratio, ratioHigh] = [0.25, 0.5, 0.75].map((q) => quantile(ratios, q));
    const untimed = { particles: 0, nsPerParticle: 0, frameNs: 0, p99Ns: 0 };
    return { name, ...untimed, amount: `${quantile(amounts, 0.5).toPrecision(3)} ${unit}`, ratio, ratioLow, ratioHigh };
  });
  return { cost: true, entries };
}
