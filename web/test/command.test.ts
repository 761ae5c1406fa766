// The package's command, which must do all that the native one does, with the same bytes.
import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { type IncomingHttpHeaders, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buffer, text } from "node:stream/consumers";
import { after, type TestContext, test } from "node:test";
import { windowsPaths } from "../src/command/paths.ts";
import { dist, root, run } from "../tools/project.ts";

const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "mote-")));
after(() => fs.rmSync(folder, { recursive: true }));

const native = [join(folder, "mote")];
const inNode = [process.execPath, join(dist, "command.mjs")];
run("go", ["build", "-o", native[0], "./cmd/mote"]);

const effect = (fields: object = {}) =>
  JSON.stringify({ version: 1, emitters: [{ bursts: [{ time: 0, count: 9 }], lifetime: 0.2, ...fields }] });
const picture = join(folder, "picture.png");
run(native[0], ["render", "sparkle", "-o", picture, "--size", "8x8"]);

/** Returns a new folder of files to work on. */
function project(): string {
  const home = fs.mkdtempSync(join(folder, "project-"));
  const at = (path: string) => join(home, path);
  fs.mkdirSync(at("été 火"));
  fs.cpSync(picture, at("été 火/dot.png"));
  fs.cpSync(join(root, "importer/plist/testdata/jet.plist"), at("jet.plist"));
  fs.writeFileSync(at("été 火/dot.mote.json"), effect({ sprite: { image: "dot.png" } }));
  fs.writeFileSync(at("plain.mote.json"), effect());
  fs.writeFileSync(at("wrong.mote.json"), effect({ lifetime: -2, sped: 1 }));
  fs.writeFileSync(at("private.js"), "", { mode: 0o640 });
  fs.symlinkSync("private.js", at("link.js"));
  fs.symlinkSync("loop.json", at("loop.json"));
  fs.symlinkSync(picture, at("été 火/outside.png"));
  fs.symlinkSync("..", at("été 火/up"));
  fs.symlinkSync("dot.png", at("été 火/inside.png"));
  fs.cpSync(picture, at("above.png"));
  return home;
}

function contents(home: string): object[] {
  return fs.readdirSync(home).flatMap((name) => {
    const path = join(home, name);
    const stats = fs.lstatSync(path);
    if (stats.isDirectory()) return [{ name }, ...contents(path)];
    return { name, mode: stats.mode, data: stats.isFile() && fs.readFileSync(path, "base64") };
  });
}

const env = { PATH: process.env.PATH };

/** Runs a line of shell in a new project, with "mote" standing for a command. */
async function outcome(command: string[], line: string) {
  const home = project();
  const script = `mote() { ${command.map((word) => `'${word}'`).join(" ")} "$@"; }; ${line}`;
  const shell = spawn("sh", ["-c", script], { cwd: home, env, stdio: ["ignore", "pipe", "pipe"] });
  const [out, log, [status]] = await Promise.all([text(shell.stdout), text(shell.stderr), once(shell, "exit")]);
  const tidy = (printed: string) =>
    printed
      .replaceAll(home, "HOME")
      .replaceAll("motefx", "mote")
      .replace(/^.*: \d+%\n/gm, ""); // progress
  return { status, out: tidy(out), log: tidy(log), files: contents(home) };
}

const lines: [status: number, line: string][] = [
  [0, "mote --help"],
  [2, "mote render fire --size 0x0 -o a.png"],
  [0, '(mote schema; echo "status $?" >&2) | (sleep 0.2; head -c 200000)'],
  [1, "mote check '*.mote.json' '*/d?t.mote.json' \"$PWD/plain.mote.json\" absent \"\" loop.json jet.plist/a . --json"],
  [0, "cat plain.mote.json | mote check /dev/stdin"],
  [0, "mote check --flash plain.mote.json --seeds 1 --json --plot plot.png"],
  [0, "mote sim explosion --seconds 0.5 --scalar --json --seed -5 >>private.js"],
  [0, 'cd été* && mote render dot.mote.json -o "$PWD/../a.gif" --size 40x30'],
  [0, "mote render hit-spark -o a.webp --size 40x30"],
  [1, "mote render été*/dot.mote.json -o été*/inside.png"],
  [1, "mote render fire -o absent/a.png"],
  [0, "cd été* && mote bake ../plain.mote.json -o ../sheet.png"],
  [0, "mote compile confetti -o link.js"],
  [0, "mote import jet.plist -o new/folder/ --texture above.png"],
];

for (const [status, line] of lines) {
  test(line, async () => {
    const [got, expected] = await Promise.all([outcome(inNode, line), outcome(native, line)]);
    assert.equal(expected.status, status, expected.log);
    assert.deepEqual(got, expected);
  });
}

function start(t: TestContext, command: string[], args: string[], cwd: string, path = env.PATH): ChildProcess {
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd, env: { PATH: path, HOME: `${cwd}-home` } });
  t.after(() => child.kill("SIGKILL"));
  return child;
}

function linesOf(child: ChildProcess): () => Promise<string> {
  const lines = createInterface(child.stderr as NodeJS.ReadableStream)[Symbol.asyncIterator]();
  return async () => (await lines.next()).value ?? "";
}

test("Ctrl+C ends long work, and leaves no file", async (t) => {
  const home = project();
  const before = contents(home);
  const child = start(t, inNode, ["render", "fire", "-o", "a.gif", "--seconds", "60"], home);
  assert.match(await linesOf(child)(), /\d%$/);
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [null, "SIGINT"]);
  assert.deepEqual(contents(home), before);
});

interface Answer {
  status: number | undefined;
  headers: IncomingHttpHeaders;
  body: string;
}

async function startLab(t: TestContext, command: string[], flags = ["--no-open"], path?: string) {
  const home = project();
  const server = start(t, command, ["lab", "été 火/dot.mote.json", "--port", "0", ...flags], home, path);
  const nextLine = linesOf(server);
  const [, url] = /^The lab is at (http:\/\/127\.0\.0\.1:\d+\/) /.exec(await nextLine()) ?? assert.fail("no address");
  async function ask(method: string, path: string, headers: object = {}, body?: string): Promise<Answer> {
    const [response] = await once(request(url, { method, path, headers: { ...headers } }).end(body), "response");
    const data = (await buffer(response)).toString("latin1").replaceAll(home, "HOME");
    return { status: response.statusCode, headers: { ...response.headers, date: "", "last-modified": "" }, body: data };
  }
  return { home, server, nextLine, url, ask };
}

/** Does what the editor does, and what its server must refuse. */
async function labSession(t: TestContext, command: string[]) {
  const { home, server, ask } = await startLab(t, command);
  const answers: Answer[] = [];
  async function expect(status: number, ...question: Parameters<typeof ask>): Promise<Answer> {
    const answer = await ask(...question);
    assert.equal(answer.status, status, `${question.slice(0, 2)}: ${answer.body.slice(0, 200)}`);
    answers.push(answer);
    return answer;
  }
  for (const path of ["/", "/lab/main.js", "/mote.wasm", "/lab.json", "/files/dot.png", "/files/inside.png"]) {
    await expect(200, "GET", path);
  }
  await expect(206, "GET", "/files/dot.png", { range: "bytes=5-9" });
  for (const path of ["/command.mjs", "/files/outside.png", "/files/up/above.png", "/files/..%2fabove.png"]) {
    await expect(404, "GET", path);
  }
  await expect(403, "GET", "/api/file", { host: "example.com" });
  await expect(403, "GET", "/api/file", { "sec-fetch-site": "cross-site" });

  const file = join(home, "été 火/dot.mote.json");
  fs.chmodSync(file, 0o600);
  const first = (await expect(200, "GET", "/api/file")).headers.etag;
  const large = effect({ size: 3 }) + " ".repeat(300_000);
  await expect(403, "PUT", "/api/file", { "if-match": first, origin: "https://example.com" }, effect());
  await expect(422, "PUT", "/api/file", { "if-match": first }, "{");
  await expect(413, "PUT", "/api/file", { "content-length": 1 << 30 }, "{");
  const second = (await expect(204, "PUT", "/api/file", { "if-match": first }, large)).headers.etag;
  assert.equal(fs.readFileSync(file, "utf8"), large);
  await expect(304, "GET", "/api/file", { "if-none-match": second });
  fs.writeFileSync(file, effect({ size: 4 }));
  await expect(200, "GET", "/api/file", { "if-none-match": second });
  await expect(412, "PUT", "/api/file", { "if-match": second }, large);
  await expect(200, "POST", "/api/backup", {}, "mine");
  await expect(200, "POST", "/api/backup", {}, "mine again");
  await expect(200, "PUT", "/api/drafts/a-1?file=x", {}, '{"text":"unsaved"}');
  assert.equal((await expect(200, "GET", "/api/drafts?file=x")).body, '[{"text":"unsaved"}]');
  await expect(200, "POST", "/api/sheet", {}, JSON.stringify({ text: effect({ sprite: { image: "dot.png" } }) }));

  server.kill("SIGINT");
  assert.deepEqual(await once(server, "exit"), [0, null]);
  return { answers, files: contents(home) };
}

test("the lab serves, saves, sees changes, refuses and stops as the native one does", async (t) => {
  const [got, expected] = await Promise.all([labSession(t, inNode), labSession(t, native)]);
  assert.deepEqual(got, expected);
});

test("the lab answers, and stops, during an export", async (t) => {
  const { server, ask } = await startLab(t, inNode);
  const slow = JSON.stringify({ text: effect({ rate: 3000, lifetime: 5, size: 400 }) });
  const cutOff = assert.rejects(ask("POST", "/api/gif", {}, slow), { code: "ECONNRESET" });
  for (let i = 0; i < 5; i++) assert.equal((await ask("GET", "/api/file")).status, 200);
  server.kill("SIGTERM");
  assert.deepEqual(await once(server, "exit"), [0, null]);
  await cutOff;
});

test("the lab opens a browser, and says when it has none or when its port is busy", async (t) => {
  const programs = fs.mkdtempSync(join(folder, "programs-"));
  const alone = await startLab(t, inNode, [], programs);
  assert.match(await alone.nextLine(), /^No browser opened \(.*not found.*\)/);

  const line = `mote lab --no-open --port ${new URL(alone.url).port}`;
  const [got, expected] = await Promise.all([outcome(inNode, line), outcome(native, line)]);
  assert.match(got.log, /is busy/);
  assert.deepEqual(got, expected);

  for (const name of ["www-browser", "open"]) {
    fs.writeFileSync(join(programs, name), '#!/bin/sh\necho "opened $1" >&2', { mode: 0o755 });
  }
  const { url, nextLine } = await startLab(t, inNode, [], programs);
  assert.equal(await nextLine(), `opened ${url}`);
});

test("Windows's paths reach Go, and come back", () => {
  for (const [typed, inGo, onHost] of [
    ["C:\\art\\fire.json", "/C:/art/fire.json", "C:\\art\\fire.json"],
    ["d:/art/été/", "/D:/art/été/", "D:\\art\\été\\"],
    ["C:\\", "/C:/", "C:\\"],
    ["\\art", "/art", "\\art"],
    ["\\\\nas\\art\\a.png", "/UNC/nas/art/a.png", "\\\\nas\\art\\a.png"],
    ["\\\\?\\C:\\art", "/C:/art", "C:\\art"],
    ["\\\\?\\UNC\\nas\\art", "/UNC/nas/art", "\\\\nas\\art"],
  ]) {
    for (const flag of ["", "-o", "--output=", "--sprite=coin="]) {
      assert.equal(windowsPaths.toGo(flag + typed), flag + inGo);
    }
    assert.equal(windowsPaths.toHost(inGo), onHost);
  }
  assert.equal(windowsPaths.toGo("..\\art\\*.json"), "../art/*.json");
  assert.equal(windowsPaths.toHost("/C:"), "C:\\");
});

test("on Windows, a name cannot lead out of the folder that Go checked", () => {
  for (const path of ["/C:/art/..\\secret.png", "/C:/art/D:secret.png", "/C:/art/a.json:stream"]) {
    assert.throws(() => windowsPaths.toHost(path), { code: "EINVAL" });
  }
});
