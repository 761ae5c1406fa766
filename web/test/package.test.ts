// The package as a user gets it: installed in an empty project, with no Go and no development tools.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite8 from "vite";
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

async function runsAt(url: string, expected: RegExp = /^active 7$/): Promise<void> {
  const page = await session.open();
  const printed = page.waitForEvent("console", (message) => /^(active|failed)/.test(message.text()));
  const failed = page.waitForEvent("pageerror").then((error) => Promise.reject(error));
  await page.goto(url);
  assert.match((await Promise.race([printed, failed])).text(), expected);
  await page.close();
}

/** The example that the package's README starts with, and a click. */
function confetti(options: string = ""): string {
  const readme = readFileSync(join(project, "node_modules/motefx/README.md"), "utf8");
  const [, imports, code] = /```js\n(import.*)\n([^`]*)/.exec(readme) ?? [];
  return `${imports}
    const button = document.createElement("button");
    (async () => {
      ${code.replace("overlay()", `overlay(${options})`)}
      await button.onclick();
      page.world.update(0.1);
      console.log("active " + page.world.stats().active);
    })().catch((error) => console.log("failed " + error.message));`;
}
const someActive = /^active [1-9]/;

/** Writes a site inside the project. Its package is installed above it, as in a workspace. */
function siteWith(name: string, code: string): string {
  const site = join(project, name);
  mkdirSync(site);
  writeFileSync(join(site, "package.json"), '{"type": "module"}');
  writeFileSync(join(site, "main.js"), code);
  writeFileSync(join(site, "index.html"), '<!doctype html><script type="module" src="/main.js"></script>');
  return site;
}

async function runsFrom(dist: string, expected?: RegExp): Promise<void> {
  const site = await serve(dist);
  if (!existsSync(join(dist, "index.html")))
    site.files.set("/index.html", '<!doctype html><script src="main.js"></script>');
  await runsAt(site.url, expected).finally(site.close);
}

const wasmFiles = (dist: string) =>
  readdirSync(dist, { recursive: true }).filter((name) => /\.wasm$/.test(String(name)));

/** Returns a site's files that hold the command's script or the lab's, and also tools.wasm, which has the Go code. */
function commandFiles(dist: string): string[] {
  const files = readdirSync(dist, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const hasCommand = (path: string) => /worker_threads|api\/backup/.test(readFileSync(path, "latin1"));
  return files.filter((file) => hasCommand(join(file.parentPath, file.name))).map((file) => file.name);
}

const toolchains = createRequire(join(root, "web/test/toolchains/package.json"));
const vite7: typeof vite8 = await import(pathToFileURL(toolchains.resolve("vite")).href);

const tarball = run("npm", ["pack", "--silent", "--pack-destination", folder]).trim();
const project = install("packed", join(folder, tarball));

test("it runs in Node, and brings no other package", () => {
  assert.equal(run("node", ["main.js"], project), "active 7\n");
  assert.deepEqual(
    readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith(".")),
    ["motefx"],
  );
});

test("npx runs the command, which names itself so, and prints no warning", () => {
  const { status, stdout, stderr } = spawnSync("npx", ["--offline", "motefx", "presets", "nothing"], { cwd: project });
  const message = 'nothing: no such preset ("npx motefx presets" lists them)\n';
  assert.deepEqual([status, `${stdout}`, `${stderr}`], [1, "", message]);
});

test("its command has the lab", async (t) => {
  const lab = spawn(join(project, "node_modules/.bin/motefx"), ["lab", "--port", "0", "--no-open"]);
  t.after(() => lab.kill());
  const [url] = /http:\S+/.exec(await once(lab.stderr, "data").then(String)) ?? assert.fail("no address");
  for (const [path, file] of [
    ["", "lab/index.html"],
    ["lab/main.js", "lab/main.js"],
  ]) {
    assert.equal(await (await fetch(url + path)).text(), readFileSync(join(root, "web/dist", file), "utf8"));
  }
});

test("it has two WebAssembly files, and a README that needs no other page", () => {
  const installed = join(project, "node_modules/motefx");
  assert.deepEqual(wasmFiles(join(installed, "web/dist")).sort(), ["mote.wasm", "tools.wasm"]);
  const readme = readFileSync(join(installed, "README.md"), "utf8");
  assert.match(readme, /npm install motefx/);
  assert.doesNotMatch(readme, /\]\((?!https:|#)/);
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
  const cloned = install("cloned", `git+${pathToFileURL(repository)}`);
  assert.equal(run("node", ["main.js"], cloned), "active 7\n");
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  assert.equal(run("npx", ["--offline", "motefx", "--version"], cloned), `mote v${version}\n`);
});

test("its types are strict, and need no others", () => {
  const misuse = '// @ts-expect-error\nworld.play(definition);\n// @ts-expect-error\nworld.setQuality("best");';
  writeFileSync(join(project, "typed.ts"), program + misuse);
  for (const module of ["nodenext", "preserve"]) {
    run("tsc", ["--strict", "--noEmit", "--target", "es2022", "--module", module, "typed.ts"], project);
  }
});

test("TypeScript 5.6 reads its types, with no skipLibCheck", () => {
  const entries = ["", "/canvas", "/webgl", "/gpu", "/gpu/webgl", "/gpu/confetti", "/import", "/points"].map(
    (name, i) => `export * as entry${i} from "motefx${name}";`,
  );
  writeFileSync(join(project, "entries.ts"), entries.join("\n"));
  const flags = ["--strict", "--noEmit", "--skipDefaultLibCheck", "--target", "es2022", "--module", "nodenext"];
  run("node", [toolchains.resolve("typescript/bin/tsc"), ...flags, "entries.ts"], project);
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

for (const [major, vite] of [
  [7, vite7],
  [8, vite8],
] as const) {
  test(`it runs in Vite ${major}'s dev server`, async () => {
    assert.equal(Number.parseInt(vite.version, 10), major);
    const sites = [
      { root: project, base: "/", expected: undefined },
      { root: siteWith(`dev-${major}`, confetti()), base: "/shop/", expected: someActive },
    ];
    for (const { root, base, expected } of sites) {
      const settings = { host: "127.0.0.1", port: 0, fs: { allow: [project] } };
      const server = await vite.createServer({ root, base, logLevel: "error", server: settings });
      await runsAt((await server.listen()).resolvedUrls?.local[0] ?? "", expected).finally(() => server.close());
    }
  });

  test(`a build of Vite ${major} runs, and has the tools only if it uses them`, async () => {
    await vite.build({ root: project, logLevel: "error" });
    await runsFrom(join(project, "dist"));
    assert.match(commandFiles(join(project, "dist")).join(), /^tools-[\w-]+\.wasm$/);
    const site = siteWith(`build-${major}`, confetti());
    await vite.build({ root: site, logLevel: "error" });
    assert.deepEqual(commandFiles(join(site, "dist")), []);
    assert.equal(wasmFiles(join(site, "dist")).length, 1);
    await runsFrom(join(site, "dist"), someActive);
  });
}

test("a build of webpack 5 runs, with no warning, and without the tools", async () => {
  const site = siteWith("webpack", confetti());
  const config = {
    context: site,
    entry: "./main.js",
    output: { path: join(site, "dist") },
    mode: "production",
    performance: false,
    optimization: { minimize: false },
  };
  const stats = await promisify(toolchains("webpack"))(config);
  assert.equal(stats.toString("errors-warnings").replace(/webpack compiled successfully/, ""), "");
  assert.deepEqual(commandFiles(join(site, "dist")), []);
  assert.equal(wasmFiles(join(site, "dist")).length, 1);
  await runsFrom(join(site, "dist"), someActive);
});

test("a build of esbuild says what to set, and then runs", async () => {
  for (const format of ["iife", "esm"] as const) {
    for (const options of ["", '{ wasm: "/core.bin" }']) {
      const site = siteWith(`esbuild-${format}-${options.length}`, confetti(options));
      const outdir = join(site, "dist");
      await esbuild.build({ entryPoints: [join(site, "main.js")], bundle: true, format, outdir, logLevel: "error" });
      if (format === "esm") cpSync(join(site, "index.html"), join(outdir, "index.html"));
      // Under this name it is served without the type that streaming asks for.
      cpSync(join(project, "node_modules/motefx/web/dist/mote.wasm"), join(outdir, "core.bin"));
      await runsFrom(outdir, options ? someActive : /^failed .*mote\.wasm.*set the option "wasm"/);
    }
  }
});
