import { createWorld, type Effect, type Instance, type Point, type World } from "../../index.ts";
import { emittersOf } from "../model/emitters.ts";
import { asNumber, asObject, type JsonObject } from "../model/json.ts";
import { colliderTags, type Game, gameOf, placeAt, swingsLevel, turnAt } from "./game.ts";
import type { Settings } from "./settings.ts";
import { add, origin, point, type Vec } from "./vector.ts";
import { upright, type View } from "./view.ts";

/** The seconds in one step of the world. */
export const step: number = 1 / 60;

/** A world, and its snapshot from before anything was played in it. */
export interface StageWorld {
  world: World;
  fresh: Uint8Array;
}

export async function stageWorld(config: { capacity: number; dimensions: 2 | 3; seed: number }): Promise<StageWorld> {
  const world = await createWorld(config);
  return { world, fresh: world.snapshot() };
}

/** An effect, and the world that it is loaded in. */
export interface Loaded extends StageWorld {
  effect: Effect;
  /** What was loaded, before any emitter was hidden. */
  source: JsonObject;
}

/** Whether every emitter lies on the screen itself. */
export const isOnScreen = (source: JsonObject): boolean => emittersOf(source).every(({ space }) => space === "screen");

/**
 * One playing of an effect. It empties the world and is the first thing played there, as in the commands, so that the
 * world's seed gives the same pattern.
 */
export class Playback {
  readonly game: Game;
  readonly instance: Instance;
  time: number = 0;
  private readonly onScreen: boolean;
  private readonly level: boolean;

  /** shift is where it starts, from the origin. */
  constructor(
    private readonly loaded: Loaded,
    settings: Settings,
    private readonly view: View,
    shift: Vec = origin,
  ) {
    const { world, fresh, source } = loaded;
    this.game = gameOf(source, settings);
    this.onScreen = isOnScreen(source);
    this.level = swingsLevel(source);
    world.clear();
    world.restore(fresh);
    world.setQuality(settings.quality);
    world.setReducedMotion(settings.reducedMotion);
    world.setRandomness(settings.random);
    world.setView(view.camera);
    world.resetStats();
    if (this.game.floor !== undefined) {
      const normal = { y: world.dimensions === 3 ? 1 : -1 };
      const floor = this.position(this.inWorld([0, this.game.floor, 0]));
      world.setCollider("floor", { type: "plane", point: floor, normal, bounce: 0.5 }, colliderTags(source));
    }
    this.instance = this.play(shift);
    this.applyTurn();
  }

  /** Starts an instance at a point of the world, with its end and its target. */
  play(place: Vec): Instance {
    const { world, effect, source } = this.loaded;
    const { target, end } = this.game;
    const instance = world.play(effect, { ...this.position(place), end: end && this.position(this.inWorld(end)) });
    if (target) {
      const length = Math.max(...emittersOf(source).map(({ groups }) => asNumber(asObject(groups).count, 1)));
      instance.setTargets(Array.from({ length }, (_, group) => ({ ...this.position(this.inWorld(target)), group })));
    }
    return instance;
  }

  /** Returns the point of the world at which the game has the instance at a time. */
  place(time: number): Vec {
    return this.inWorld(placeAt(this.game, this.loaded.effect.dimensions, time));
  }

  /** The degrees that it is swung by. The first step is spent at the start, since a turn before it takes no time. */
  get turn(): number {
    return turnAt(this.game, Math.max(this.time - step, 0));
  }

  /** Lets time pass. shift is how far from its place the instance is by then. */
  advance(seconds: number, shift: Vec = origin): void {
    this.time += seconds;
    this.instance.moveTo(this.position(add(this.place(this.time), shift)));
    this.applyTurn();
    this.loaded.world.update(seconds);
  }

  /** Returns the position that shows an instance at a point of the world. That of a screen effect is a pixel. */
  position(place: Vec): Required<Point> {
    const pixel = this.onScreen && this.view.project(place);
    return point(pixel ? [...pixel, 0] : place);
  }

  /** Returns the point of the world for one in the effect's units. */
  inWorld(place: Vec): Vec {
    return this.loaded.world.dimensions === this.loaded.effect.dimensions ? place : upright(place);
  }

  private applyTurn(): void {
    if (this.game.swing === 0) return;
    if (this.level) this.instance.setOrientation(this.loaded.world.axisAngle({ y: 1 }, -this.turn));
    else this.instance.setRotation(this.turn);
  }
}
