// What a page pays before its first particle: the download, the memory and the processor time.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { compare, type Result } from "./contest.ts";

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
  return compare(Object.keys(builds), figures, unit);
}
