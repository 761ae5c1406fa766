import { createWorld, type Effect, EffectError, type World } from "../../index.ts";
import { messageOf } from "../dom.ts";
import { parse } from "../model/document.ts";
import type { Editor, Problem } from "../model/editor.ts";
import { dimensionsOf } from "../model/emitters.ts";
import type { JsonObject } from "../model/json.ts";
import { previewOf } from "./preview-of.ts";
import type { Settings } from "./settings.ts";

/** An effect, and the world that it is loaded in. */
export interface Loaded {
  world: World;
  effect: Effect;
  /** What was loaded, before any emitter was hidden. */
  source: JsonObject;
}

function problemsOf(error: unknown): Problem[] {
  return error instanceof EffectError ? [...error.errors] : [{ line: 0, column: 0, path: "", cause: messageOf(error) }];
}

/** Has the core check each new text, and hands on the last good effect whenever it or its world must change. */
export class Loader {
  private loaded: Loaded | undefined;
  private worldKey: string = "";
  private effectKey: string = "";
  private checkedText: string | undefined;
  private good: JsonObject | undefined;
  private busy: boolean = false;
  private stale: boolean = false;

  /** checker is a 3D world, which takes any effect. */
  constructor(
    private readonly editor: Editor,
    private readonly settings: Settings,
    private readonly checker: World,
    private readonly play: (loaded: Loaded) => void,
  ) {
    editor.changed.on(() => this.refresh());
    settings.changed.watch(() => this.refresh());
  }

  /** Changes that come while it works are taken together afterwards. */
  private async refresh(): Promise<void> {
    this.stale = true;
    if (this.busy) return;
    this.busy = true;
    while (this.stale) {
      await new Promise((resolve) => setTimeout(resolve));
      this.stale = false;
      const { text } = this.editor.doc;
      let { problems } = this.editor;
      if (text !== this.checkedText) problems = await this.check(text).then(() => [], problemsOf);
      const failed = await this.load().then(() => [], problemsOf);
      this.checkedText = text;
      this.editor.problems = problems.length > 0 ? problems : failed;
      if (text === this.editor.doc.text) this.editor.checked.emit();
    }
    this.busy = false;
  }

  private async check(text: string): Promise<void> {
    // load takes one line that does not start as JSON for an address or a preset's name.
    const source = text.startsWith("{") ? text : `${text}\n`;
    this.checker.unload(await this.checker.load(source, { baseUrl: assetsUrl() }));
    this.good = parse(text);
  }

  private async load(): Promise<void> {
    const { good: source, loaded: old } = this;
    if (!source) return;
    const { capacity, renderer } = this.settings;
    const dimensions = renderer === "three" ? 3 : dimensionsOf(source);
    const preview = previewOf(source, this.editor.hidden());
    const [worldKey, effectKey] = [`${capacity} ${dimensions}`, JSON.stringify(preview)];
    if (worldKey === this.worldKey && effectKey === this.effectKey) return;
    const world = old && worldKey === this.worldKey ? old.world : await createWorld({ capacity, dimensions });
    const effect = await world.load(effectKey, { baseUrl: assetsUrl() }).catch((error) => {
      if (world !== old?.world) world.dispose();
      throw error;
    });
    [this.worldKey, this.effectKey, this.loaded] = [worldKey, effectKey, { world, effect, source }];
    this.editor.playing = true;
    this.play(this.loaded);
    if (old?.world === world) world.unload(old.effect);
    else old?.world.dispose();
  }
}

/** The folder of the images and fonts that the effect names. */
export const assetsUrl = (): URL => new URL("files/", location.href);
