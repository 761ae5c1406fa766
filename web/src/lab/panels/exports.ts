import { compileEffect } from "../../import/index.ts";
import { button, type Child, dialog, h, messageOf, select } from "../dom.ts";
import { type JobRequest, run } from "../files/server.ts";
import type { Session } from "../files/session.ts";
import { download } from "../files/transfer.ts";
import type { Editor } from "../model/editor.ts";
import { dimensionsOf, emittersOf } from "../model/emitters.ts";
import { snippets } from "../model/snippets.ts";
import { type Game, gameOf } from "../stage/game.ts";
import { assetsUrl } from "../stage/loader.ts";
import { previewOf } from "../stage/preview-of.ts";
import type { Settings } from "../stage/settings.ts";
import { point } from "../stage/vector.ts";
import type { View } from "../stage/view.ts";

/** As package flash reports. */
interface FlashReport {
  passed: boolean;
  partial: boolean;
  seconds: number;
  driven: string[];
  unseen: string[];
  failures:
    | { kind: string; background: string; seed: number; start: number; end: number; flashes: number; played?: string }[]
    | null;
}

function describe({ passed, partial, seconds, driven, unseen, failures }: FlashReport): string {
  const flashing = (failures ?? [])
    .slice(0, 4)
    .map(
      ({ flashes, kind, background, start, end, seed, played }) =>
        `${flashes} ${kind} flashes a second on a ${background} background, from ${start.toFixed(1)} to ${end.toFixed(1)} s (seed ${seed}${played ? `; ${played}` : ""})`,
    );
  return [
    passed ? "Passed: it stays within the thresholds." : "Failed:",
    ...flashing,
    ...unseen.map((name) => `Emitter "${name}" never drew anything, so it was not screened.`),
    ...(partial ? [`It keeps changing for more than the ${Math.round(seconds)} s that were screened.`] : []),
    ...driven.map((input) => `Driven as a game would: ${input}.`),
  ].join("\n");
}

/** A thing to do, and what came of it. */
function task(
  title: string,
  about: Child,
  action: string,
  work: (() => Promise<string>) | string,
  ...options: Child[]
) {
  const outcome = h("output", { ariaLabel: `${title} result` });
  const start = async (): Promise<void> => {
    if (typeof work === "string" || outcome.ariaBusy === "true") return;
    [outcome.textContent, outcome.ariaBusy] = ["Working…", "true"];
    outcome.textContent = await work().catch((error) => `Failed: ${messageOf(error)}`);
    outcome.classList.toggle("fault", outcome.textContent.startsWith("Failed"));
    outcome.ariaBusy = "false";
  };
  const actions =
    typeof work === "string"
      ? h("p", "needs", "Needs the command line:", h("code", {}, work))
      : h("div", "inputs", ...options, button(action, start));
  return h("section", "task", h("div", {}, h("h3", {}, title), h("div", "dim", about)), actions, outcome);
}

/** Returns the effect as the stage plays it. If it has faults, that is its own text, so that they keep their places. */
function stagedText(editor: Editor, { floor }: Game): string {
  if (editor.problems.length > 0) return editor.doc.text;
  const preview = previewOf(editor.doc.value, editor.hidden());
  if (floor !== undefined) return JSON.stringify(preview);
  // Otherwise the export would put up colliders of its own for them.
  return JSON.stringify({ ...preview, emitters: emittersOf(preview).map(({ collidesWith: _, ...rest }) => rest) });
}

/** Returns the flags that make a command play the effect as the stage does, as far as there are any. */
function flagsOf({ seed, reducedMotion }: Settings, { circle, swing, end, target }: Game): string {
  const flags = [
    seed !== 1 && `--seed ${seed}`,
    reducedMotion && "--reduced-motion",
    swing && `--swing ${swing}`,
    !swing && !circle && "--move 0,0",
    end && `--end=${end}`,
    target && `--target=${target}`,
  ];
  return flags.filter(Boolean).join(" ");
}

function tasks(session: Session, editor: Editor, settings: Settings, view: View): HTMLElement[] {
  const { doc, site, stem, name } = session;
  const game = gameOf(doc.value, settings);
  const flags = flagsOf(settings, game);
  let background = "0,0,0,255";
  let replays = 0;
  const requestFor = (text: string): JobRequest => ({
    text,
    name: stem,
    seed: settings.seed,
    reducedMotion: settings.reducedMotion,
    background: background.split(",").map(Number),
    replays,
    // As high as the stage's view, and of the GIF's shape.
    view: [4 / 3, 1].map((side) => Math.ceil((side * view.height) / view.zoom)),
    game: { ...game, end: game.end && point(game.end), target: game.target && point(game.target) },
  });
  const fetchFile = (job: "gif" | "sheet", file: string) => async (): Promise<string> => {
    const response = await run(job, requestFor(stagedText(editor, game)));
    const content = await response.blob();
    const notes = decodeURIComponent(response.headers.get("Mote-Notes") ?? "");
    download(file, content);
    return `Downloaded ${file}, ${Math.ceil(content.size / 1000)} kB.\n${notes}`.trim();
  };
  const backgrounds = [
    ["0,0,0,255", "On black"],
    ["255,255,255,255", "On white"],
    ["0,0,0,0", "Transparent"],
  ] as const;
  const rates = [0, 1, 2, 4, 8].map((n) => [n, n ? `Replayed ${n} a second` : "Played once"] as const);
  const code = Object.entries(snippets(site.relative ?? name, dimensionsOf(doc.value), settings.seed)).map(
    ([language, lines]) => {
      const copy = (): Promise<string> => navigator.clipboard.writeText(lines).then(() => "Copied.");
      const listing = h("pre", { tabIndex: 0, role: "region", ariaLabel: `${language} code` }, lines);
      return task(`Play it in ${language}`, listing, `Copy ${language}`, async () => copy());
    },
  );
  return [
    task("Effect file", "What a game loads.", "Download the effect", async () => {
      session.download();
      return `Downloaded ${name}.`;
    }),
    task("GPU module", "What motefx/gpu plays, with no WebAssembly.", "Export module", async () => {
      const code = await compileEffect(doc.text, { name, baseUrl: assetsUrl() });
      const module = new Blob([code], { type: "text/javascript" });
      const gzipped = await new Response(module.stream().pipeThrough(new CompressionStream("gzip"))).blob();
      download(`${stem}.js`, module);
      return `Downloaded ${stem}.js, ${(gzipped.size / 1000).toFixed(1)} kB gzipped.`;
    }),
    task(
      "GIF",
      "480 by 360, framed to fit. An endless effect loops.",
      "Export GIF",
      site.server ? fetchFile("gif", `${stem}.gif`) : `mote render ${name} -o ${stem}.gif ${flags}`,
      Object.assign(
        select(backgrounds, backgrounds[0][0], (value) => (background = value)),
        { ariaLabel: "GIF background" },
      ),
    ),
    task(
      "Sprite sheet",
      "A PNG with TexturePacker's JSON, for any engine.",
      "Export sheet",
      site.server ? fetchFile("sheet", `${stem}-sheet.zip`) : `mote bake ${name} -o ${stem}.png ${flags}`,
    ),
    task(
      "Flash check",
      "WCAG 2.3.1. A screening aid, not a certification.",
      "Check flashes",
      site.server
        ? async () => describe(await (await run("flash", requestFor(doc.text))).json())
        : `mote check --flash ${name}`,
      Object.assign(
        select(rates, 0, (value) => (replays = value)),
        { ariaLabel: "How often the game plays it" },
      ),
    ),
    h("div", "sides", ...code),
  ];
}

/** Returns the call that opens the dialog of ways to take the effect elsewhere. */
export function exportDialog(session: Session, editor: Editor, settings: Settings, view: View): () => void {
  const body = h("div", "tasks");
  const element = dialog("Export", body);
  return () => {
    const hidden = editor.hidden();
    const warnings = [
      settings.reducedMotion &&
        "Reduced motion is on, so the GIF, the sheet and the flash check are of the calm version.",
      hidden.length > 0 && `As the stage does, the GIF and the sheet leave out ${hidden.join(", ")}.`,
    ];
    const shown = session.site.server ? warnings.filter(Boolean) : [];
    const notes = shown.map((warning) => h("p", { className: "alert", role: "note" }, warning));
    body.replaceChildren(...notes, ...tasks(session, editor, settings, view));
    element.showModal();
  };
}
