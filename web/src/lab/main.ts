// The editor's entry point, which joins its parts. docs/lab.md is its manual.
import { createWorld, presetSource } from "../index.ts";
import { h, messageOf } from "./dom.ts";
import { readSite } from "./files/server.ts";
import { Session } from "./files/session.ts";
import { watchInput } from "./input.ts";
import { Editor } from "./model/editor.ts";
import { blankEffect } from "./model/emitters.ts";
import { format } from "./model/json.ts";
import { notices } from "./notices.ts";
import { emitterList } from "./panels/emitter-list.ts";
import { exportDialog } from "./panels/exports.ts";
import { fileAlerts } from "./panels/file-alerts.ts";
import { gallery } from "./panels/gallery.ts";
import { graphs } from "./panels/graphs.ts";
import { help } from "./panels/help.ts";
import { previewPanel } from "./panels/preview.ts";
import { sidebar } from "./panels/sidebar.ts";
import { timeline } from "./panels/timeline.ts";
import { toolbar } from "./panels/toolbar.ts";
import { Loader } from "./stage/loader.ts";
import { Player } from "./stage/player.ts";
import { Settings } from "./stage/settings.ts";
import { Stage } from "./stage/stage.ts";
import { View } from "./stage/view.ts";

/** The most seconds that one frame plays, as after a hidden tab. */
const longestFrame = 0.1;

async function start(): Promise<void> {
  const [site, checker] = await Promise.all([readSite(), createWorld({ capacity: 1, dimensions: 3 })]);
  const { session, fresh } = await Session.open(site, async () =>
    site.name
      ? format(blankEffect(site.name.replace(/(\.mote)?\.json$/i, ""), 2))
      : ((await presetSource("fire")) ?? ""),
  );
  const editor = new Editor(session.doc, site.schema);
  const settings = new Settings();
  const view = new View();
  const player = new Player(settings, view);
  const stage = new Stage(editor, player, view, settings);
  const clock = timeline(editor, player, settings, view);
  const meters = graphs();
  const dialogs = {
    gallery: await gallery(session),
    exports: exportDialog(session, editor, settings, view),
    help: help(),
  };

  watchInput(editor.doc);

  document
    .querySelector("#app")
    ?.replaceChildren(
      toolbar(editor, session, dialogs),
      fileAlerts(session),
      h("div", "left", emitterList(editor), previewPanel(settings, player)),
      h("main", {}, stage.element, clock.element, meters.element, notices),
      sidebar(editor),
    );
  new Loader(editor, settings, checker, (loaded) => stage.show(loaded));
  if (fresh && site.path) dialogs.gallery();

  let last = performance.now();
  let seconds = 0;
  requestAnimationFrame(function frame(now: number): void {
    requestAnimationFrame(frame);
    const elapsed = Math.min(Math.max(now - last, 0) / 1000, longestFrame);
    last = now;
    const began = performance.now();
    const moved = player.advance(elapsed);
    const updated = performance.now();
    seconds = player.frozen ? 0 : seconds + elapsed;
    if (!stage.draw(moved) || !player.loaded) return;
    meters.record(player.loaded.world.stats(), { update: updated - began, draw: performance.now() - updated, seconds });
    seconds = 0;
    clock.tick();
  });
}

start().catch((error) => {
  const failure = h("p", { className: "starting fault", role: "alert" }, `The lab cannot start: ${messageOf(error)}`);
  document.querySelector("#app")?.replaceChildren(failure);
});
