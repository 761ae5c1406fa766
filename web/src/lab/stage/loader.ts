import { EffectError, type World } from "../../index.ts";
import { messageOf } from "../dom.ts";
import { parse } from "../model/document.ts";
import type { Editor, Problem } from "../model/editor.ts";
import { dimensionsOf } from "../model/emitters.ts";
import { format, type JsonObject } from "../model/json.ts";
import { repair } from "../model/repair.ts";
import { notify } from "../notices.ts";
import { type Loaded, stageWorld } from "./playback.ts";
import { previewOf } from "./preview-of.ts";
import type { Settings } from "./settings.ts";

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
  /** Says what was done to the last edit, for as long as the text is this one. */
  private notice: HTMLElement | undefined;
  private noticeText: string = "";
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
      if (text !== this.noticeText) this.notice?.remove();
      let { problems } = this.editor;
      if (text !== this.checkedText) problems = await this.check(text);
      if (text !== this.checkedText && problems.length > 0 && (await this.repair(text))) continue;
      if (problems.length === 0 && text !== this.checkedText) this.good = parse(text);
      const failed = await this.load().then(() => [], problemsOf);
      this.checkedText = text;
      this.editor.problems = problems.length > 0 ? problems : failed;
      if (text === this.editor.doc.text) this.editor.checked.emit();
    }
    this.busy = false;
  }

  private async check(text: string): Promise<Problem[]> {
    // load takes one line that does not start as JSON for an address or a preset's name.
    const source = text.startsWith("{") ? text : `${text}\n`;
    try {
      this.checker.unload(await this.checker.load(source, { baseUrl: assetsUrl() }));
      return [];
    } catch (error) {
      return problemsOf(error);
    }
  }

  /** If a control has broken a good effect, this puts it right where it can. It returns whether the text is new. */
  private async repair(text: string): Promise<boolean> {
    const { doc, schema } = this.editor;
    const { textBeforeSet: goodText, value } = doc;
    if (text !== doc.text) return true;
    const good = goodText && parse(goodText);
    if (!good || (await this.check(goodText)).length > 0) return false;
    const { effect, notes } = await repair(good, value, schema, (trial) => this.check(JSON.stringify(trial)));
    if (text !== doc.text) return true;
    if (notes.length === 0) return false;
    doc.amend(effect === good ? goodText : format(effect));
    this.notice?.remove();
    this.notice =
      effect === good
        ? notify("The effect cannot have that.", notes, "fault")
        : notify("Other fields changed with that one.", notes);
    this.noticeText = doc.text;
    return true;
  }

  private async load(): Promise<void> {
    const { good: source, loaded: old } = this;
    if (!source) return;
    const { capacity, renderer, seed } = this.settings;
    const dimensions = renderer === "three" ? 3 : dimensionsOf(source);
    const preview = previewOf(source, this.editor.hidden());
    const [worldKey, effectKey] = [`${capacity} ${dimensions} ${seed}`, JSON.stringify(preview)];
    if (worldKey === this.worldKey && effectKey === this.effectKey) return;
    const { world, fresh } = old && worldKey === this.worldKey ? old : await stageWorld({ capacity, dimensions, seed });
    const effect = await world.load(effectKey, { baseUrl: assetsUrl() }).catch((error) => {
      if (world !== old?.world) world.dispose();
      throw error;
    });
    [this.worldKey, this.effectKey, this.loaded] = [worldKey, effectKey, { world, fresh, effect, source }];
    this.editor.playing = true;
    this.play(this.loaded);
    if (old?.world === world) world.unload(old.effect);
    else old?.world.dispose();
  }
}

/** The folder of the images and fonts that the effect names. */
export const assetsUrl = (): URL => new URL("files/", location.href);
