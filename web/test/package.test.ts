// The package as a user gets it: installed in an empty project, with no Go and no development tools.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as vite from "vite";
import { root, run } from "../tools/project.ts";
import { serve } from "../tools/serve.ts";
import { launch } from "./browser.ts";

const folder = mkdtempSync(join(tmpdir(), "mote-"));
const session = await launch();
after(async () => {
  await session.close();
  rmSync(folder, { recursive: true });
});

/** Each of the package's files that load on demand takes part. */
const program = `
import { createWorld } from "motefx";
import { formatEffect, importPixi } from "motefx/import";
const world = await createWorld();
await world.load("fire");
const config = { lifetime: { min: 9, max: 9 }, frequency: 0.01, maxParticles: 7, pos: { x: 0, y: 0 } };
const { definition } = await importPixi(config, { textures: ["spark"] });
world.play(await world.load(await formatEffect(definition)));
world.update(0.2);
console.log("active " + world.stats().active);
export {};
`;

function install(name: string, source: string): string {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  writeFileSync(join(project, "main.js"), program);
  writeFileSync(join(project, "index.html"), '<!doctype html><script type="module" src="/main.js"></script>');
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", "--silent", source], project);
  return project;
}

async function runsAt(url: string): Promise<void> {
  const page = await session.open();
  const printed = page.waitForEvent("console", (message) => message.text().startsWith("active"));
  const failed = page.waitForEvent("pageerror").then((error) => Promise.reject(error));
  await page.goto(url);
  assert.equal((await Promise.race([printed, failed])).text(), "active 7");
  await page.close();
}

const tarball = run("npm", ["pack", "--silent", "--pack-destination", folder]).trim();
const project = install("packed", join(folder, tarball));

test("it runs in Node, and brings no other package", () => {
  assert.equal(run("node", ["main.js"], project), "active 7\n");
  assert.deepEqual(
    readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith(".")),
    ["motefx"],
  );
});

test("it installs from a git URL", () => {
  const repository = join(folder, "repository");
  for (const path of ["package.json", "package-lock.json", ".gitignore", ".npmrc", "web/dist"]) {
    cpSync(join(root, path), join(repository, path), { recursive: true });
  }
  const git = (...args: string[]) =>
    run("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], repository);
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message", "test");
  assert.equal(run("node", ["main.js"], install("cloned", `git+${pathToFileURL(repository)}`)), "active 7\n");
});

test("its types are strict, and need no others", () => {
  const misuse = '// @ts-expect-error\nworld.play(definition);\n// @ts-expect-error\nworld.setQuality("best");';
  writeFileSync(join(project, "typed.ts"), program + misuse);
  for (const module of ["nodenext", "preserve"]) {
    run("tsc", ["--strict", "--noEmit", "--target", "es2022", "--module", module, "typed.ts"], project);
  }
});

test("it runs from a plain script", async (t) => {
  const site = await serve(project);
  t.after(site.close);
  const paths = program.replace(
    /"motefx\/?(\w*)"/g,
    (_, name) => `"/node_modules/motefx/web/dist/${name || "index"}.js"`,
  );
  site.files.set("/index.html", `<!doctype html><script type="module">${paths}</script>`);
  await runsAt(site.url);
});

test("it runs under vite dev", async (t) => {
  const server = await vite.createServer({ root: project, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await runsAt((await server.listen()).resolvedUrls?.local[0] ?? "");
});

test("it runs in a Vite build", async (t) => {
  await vite.build({ root: project, logLevel: "error" });
  const site = await serve(join(project, "dist"));
  t.after(site.close);
  await runsAt(site.url);
});
