import { group, toggle } from "../controls/control.ts";
import { button, h, iconButton } from "../dom.ts";
import { svg } from "../icons.ts";
import type { Editor } from "../model/editor.ts";
import { dimensionsOf, emittersOf, usesEnd } from "../model/emitters.ts";
import { same } from "../model/json.ts";
import { gestures } from "./gestures.ts";
import { handles, pathOf } from "./handles.ts";
import { isOnScreen, type Loaded } from "./playback.ts";
import type { Player } from "./player.ts";
import { Screen } from "./screen.ts";
import type { Settings } from "./settings.ts";
import { survey } from "./survey.ts";
import type { Vec } from "./vector.ts";
import type { View } from "./view.ts";

const tools: [Settings["tool"], string, string][] = [
  ["follow", "Follow", "The effect follows the pointer"],
  ["circle", "Circle", "The effect flies in a circle"],
  ["swing", "Swing", "The effect is swung like a sword"],
  ["handles", "Handles", "Drag the selected emitter's place, shape, direction, beam and colliders"],
];

/** The ground of a 3D world, in metres. */
const ground: Vec[][] = [-3, -2, -1, 0, 1, 2, 3].flatMap((at) => {
  const along = [-3, -2, -1, 0, 1, 2, 3];
  return [along.map((x): Vec => [x, 0, at]), along.map((z): Vec => [at, 0, z])];
});

/** The middle of the page: the playing effect, the view of it, and the tools over it. */
export class Stage {
  readonly element: HTMLElement;
  private readonly screen: Screen;
  private readonly syncOverlays: () => void;
  private stale: boolean = true;
  /** The next effect is another one, not an edit of this one. */
  private opening: boolean = true;

  constructor(
    editor: Editor,
    private readonly player: Player,
    private readonly view: View,
    private readonly settings: Settings,
  ) {
    this.screen = new Screen(settings, player);
    const gizmo = handles(editor, player, view, settings);
    const grid = svg("path", { class: "ground" });
    const surface = h(
      "div",
      { className: "surface", tabIndex: 0, role: "application", ariaLabel: "Stage" },
      this.screen.element,
      svg("svg", { "aria-hidden": "true" }, grid),
      gizmo.element,
    );
    surface.ariaDescription = "Enter bursts, Space freezes, the arrows move the view, and plus and minus zoom.";
    const zoom = h("span", { className: "zoom", ariaLabel: "Zoom", role: "note" });
    const hint = h("p", "stage-hint");
    const toolButtons = tools.map(([tool, name, title]) =>
      toggle(
        Object.assign(
          button(name, () => settings.set({ tool })),
          { title },
        ),
        () => settings.tool === tool,
      ),
    );
    const bar = group(
      "stage-bar",
      group("segments", ...toolButtons),
      group(
        "segments",
        zoom,
        iconButton("fit", "Fit the view", () => this.fit()),
      ),
    );
    this.element = h("div", "stage", surface, bar.element, hint);
    this.syncOverlays = () => {
      this.stale = true;
      bar.sync();
      zoom.textContent = `${Math.round(100 * view.zoom)}%`;
      hint.textContent = `Click to burst · Drag to ${view.is3D ? "orbit · Shift-drag to " : ""}pan · Scroll to zoom`;
      grid.setAttribute("d", view.is3D && dimensionsOf(editor.doc.value) === 3 ? pathOf(view, ground) : "");
      gizmo.sync();
    };

    const viewMoved = (): void => {
      // A screen effect ignores the camera, so it is played again where its origin now shows.
      if (player.loaded && isOnScreen(player.loaded.source)) player.seek(player.time);
      this.syncOverlays();
    };
    gestures(surface, view, player, viewMoved, () => this.fit());
    new ResizeObserver(() => {
      [view.width, view.height] = [surface.clientWidth || 1, surface.clientHeight || 1];
      viewMoved();
    }).observe(surface);
    settings.changed.on(this.syncOverlays);
    editor.changed.on(this.syncOverlays);
    editor.opened.on(() => {
      this.opening = !same(editor.doc.value, player.loaded?.source);
    });
    player.changed.on(() => {
      this.stale = true;
    });
  }

  /** Plays an effect. The view is fitted to a new one, to one in another kind of world, and when an edit adds a need. */
  show(loaded: Loaded): void {
    const { view, player, opening } = this;
    const dimensions = dimensionsOf(loaded.source);
    const another = opening || dimensions !== player.loaded?.effect.dimensions;
    const reframe = another || loaded.world.dimensions !== player.loaded?.world.dimensions;
    [this.opening, view.is3D] = [false, loaded.world.dimensions === 3];
    if (reframe) [view.yaw, view.pitch] = dimensions === 3 ? [0.5, 0.3] : [0, 0];
    const needed = this.needs();
    player.take(loaded);
    if (another) this.settings.set({ end: undefined, target: undefined, floor: undefined, hasFloor: undefined });
    if (reframe || this.needs().some((need, index) => need && !needed[index])) this.fit(opening);
    else this.syncOverlays();
  }

  /** Returns, for each thing that takes room on the stage, whether the effect needs it. */
  private needs(): boolean[] {
    const { circle, swing, target, floor } = this.player.playback?.game ?? {};
    const end = emittersOf(this.player.loaded?.source ?? {}).some(usesEnd);
    return [Boolean(circle), Boolean(swing), target !== undefined, floor !== undefined, end];
  }

  /** Draws if the world has moved on or anything else has changed, and returns whether it did. */
  draw(moved: boolean): boolean {
    const world = this.player.loaded?.world;
    if (!world || !(moved || this.stale)) return false;
    this.stale = false;
    world.setView(this.view.camera);
    this.screen.draw(world, this.view);
    return true;
  }

  /** Frames the effect. From the start, a frozen one is shown at its fullest. */
  private fit(fromStart: boolean = false): void {
    const { player, view } = this;
    if (!player.loaded) return;
    const found = survey(player.loaded, this.settings, player.length);
    view.fit(found.low, found.high, found.widest);
    if (fromStart) player.replay(Number(player.frozen) * found.fullest);
    else player.seek(player.time);
    this.syncOverlays();
  }
}
