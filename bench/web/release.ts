import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The commit that speeds are multiples of. ../release.go names it too. */
export const release = "715db50";

/** Calls use with a temporary copy of the release's web/dist. */
export async function withRelease<T>(repository: string, use: (dist: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "mote-bench"));
  try {
    const archive = join(folder, "release.tar");
    execFileSync("git", ["archive", "--output", archive, release, "package.json", "web/dist"], { cwd: repository });
    execFileSync("tar", ["-xf", archive, "-C", folder]);
    return await use(join(folder, "web/dist"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
