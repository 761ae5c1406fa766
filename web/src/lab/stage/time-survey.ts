import { emittersOf } from "../model/emitters.ts";
import { asList, asNumber, clamp } from "../model/json.ts";
import { Signal } from "../model/signal.ts";
import { type Loaded, Playback, stageWorld, step } from "./playback.ts";
import type { Player } from "./player.ts";
import type { Settings } from "./settings.ts";
import type { View } from "./view.ts";

/** The milliseconds that it waits for edits to end, and that it works for before the page gets a turn. */
const [quiet, turn] = [150, 8];
const maxCapacity = 20_000;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** At which steps an emitter gives birth, and has particles. */
export interface Activity {
  births: boolean[];
  living: boolean[];
}

/** Learns when each emitter is active by playing the effect in a world of its own. Nothing else tells it of a child. */
export class TimeSurvey {
  readonly changed: Signal = new Signal();
  /** By the emitter's name. One that never has a particle is absent. */
  activities: Map<string, Activity> = new Map();
  private subject: { loaded?: Loaded; key?: string } = {};

  constructor(
    private readonly player: Player,
    private readonly settings: Settings,
    private readonly view: View,
  ) {
    player.changed.on(() => {
      const { loaded, key } = player;
      if (loaded && (loaded !== this.subject.loaded || key !== this.subject.key)) this.survey(loaded, key);
    });
  }

  private async survey(loaded: Loaded, key: string): Promise<void> {
    const subject = { loaded, key };
    this.subject = subject;
    const wanted = (): boolean => this.subject === subject;
    await pause(quiet);
    if (!wanted()) return;
    const { capacity, seed } = this.settings;
    const spare = await stageWorld({
      capacity: Math.min(capacity, maxCapacity),
      dimensions: loaded.world.dimensions,
      seed,
    });
    try {
      const activities = await this.watch({ ...loaded, ...spare }, wanted);
      if (!wanted()) return;
      this.activities = activities;
      this.changed.emit();
    } finally {
      spare.world.dispose();
    }
  }

  private async watch(loaded: Loaded, wanted: () => boolean): Promise<Map<string, Activity>> {
    const steps = Math.ceil(this.player.length / step);
    const never = (): boolean[] => Array(steps).fill(false);
    const activities = new Map<string, Activity>();
    // A particle's age tells when it was born, so it is enough to look twice in the shortest life.
    const lives = emittersOf(loaded.source).map(({ lifetime }) => asNumber(asList(lifetime)[0] ?? lifetime, 1));
    const gap = Math.ceil(clamp(Math.min(...lives) / step / 2, steps / 240, steps / 60));
    const playback = new Playback(loaded, this.settings, this.view);
    let began = performance.now();
    for (let n = 1; n <= steps && wanted(); n++) {
      playback.advance(step);
      if ((n - 1) % gap !== 0 && n < steps) continue;
      for (const { emitter, age, lifetime } of loaded.world.particles()) {
        const activity = activities.get(emitter) ?? { births: never(), living: never() };
        activities.set(emitter, activity);
        const born = Math.round(n - age / step);
        if (born >= 0) activity.births[Math.min(born, steps - 1)] = true;
        activity.living.fill(true, Math.max(born, n - gap, 0), Math.min(born + lifetime / step, n + gap));
      }
      if (performance.now() - began < turn) continue;
      await pause(0);
      began = performance.now();
    }
    return activities;
  }
}
