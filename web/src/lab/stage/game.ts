// Some effects show little until a game moves them, aims them or gives them something to hit. The stage does that.
import { dimensionsOf, emittersOf, isBeam, usesEnd } from "../model/emitters.ts";
import { asList, asNumber, asObject, asText, type JsonObject } from "../model/json.ts";
import type { Settings } from "./settings.ts";
import { type Vec, vectorOf } from "./vector.ts";

/** What is done to an effect in a game's place, in the effect's units. It is Controls of Go's package film. */
export interface Game {
  /** The radius of the circle that it flies in, or 0. */
  circle: number;
  /** The degrees that it is swung through, or 0. */
  swing: number;
  /** Where it ends, if it has no beam to say so. */
  end?: Vec;
  /** Where its particles fly to, if the file does not say. */
  target?: Vec;
  /** The y of the floor. */
  floor?: number;
}

/** The seconds after which the circle and the swing repeat. */
export const period: number = 2;
const swingSeconds = 0.2;

/** Returns the length in an effect that would take about a pixel of a game's screen. */
function pixelOf(effect: JsonObject): number {
  if (dimensionsOf(effect) === 3) return 0.01;
  const widest = Math.max(...emittersOf(effect).map(({ size }) => asNumber(asList(size)[1] ?? size, 8)));
  return widest > 0 && widest < 1 ? 10 ** Math.floor(Math.log10(widest / 8)) : 1;
}

/** Whether an emitter's ribbon has no length unless its instance moves or turns. */
function isStillRibbon(emitter: JsonObject): boolean {
  const movers = ["speed", "gravity", "orbit", "noise", "velocityOverLife", "forces", "targets", "pointer"];
  const atPoint = (asObject(emitter.shape).type ?? "point") === "point" && !usesEnd(emitter);
  return asObject(emitter.trail).follow === "instance" && atPoint && !movers.some((key) => emitter[key]);
}

function isBlade(emitter: JsonObject): boolean {
  const { facing, axis, smooth } = asObject(emitter.trail);
  return (
    isStillRibbon(emitter) && Boolean(facing === "axis" || axis || (smooth && vectorOf(emitter.offset).some(Boolean)))
  );
}

function needsTarget({ targets }: JsonObject): boolean {
  const { points = [] } = asObject(targets);
  const { list = points, image, text } = asObject(points);
  return targets !== undefined && asList(list).length === 0 && !image && !text;
}

function needsFloor({ collidesWith, colliders, children }: JsonObject): boolean {
  const hasOnlyTags = asList(collidesWith).length > 0 && asList(colliders).length === 0;
  return hasOnlyTags && asList(children).some((child) => asObject(child).on === "collision");
}

/** Returns the tags of the game's colliders that an effect hits. */
export function colliderTags(effect: JsonObject): string[] {
  return [...new Set(emittersOf(effect).flatMap(({ collidesWith }) => asList(collidesWith).map(asText)))];
}

function motionOf(emitters: JsonObject[], tool: Settings["tool"]): Settings["tool"] {
  if (tool !== "follow") return tool;
  if (emitters.some(isBlade)) return "swing";
  return emitters.some((emitter) => asNumber(emitter.ratePerDistance) > 0 || isStillRibbon(emitter)) ? "circle" : tool;
}

export function gameOf(effect: JsonObject, settings: Settings): Game {
  const emitters = emittersOf(effect);
  const pixel = pixelOf(effect);
  const motion = motionOf(emitters, settings.tool);
  const aside: Vec = [200 * pixel, 0, 0];
  const game: Game = { circle: motion === "circle" ? 100 * pixel : 0, swing: motion === "swing" ? 180 : 0 };
  if (emitters.some(usesEnd) && !emitters.some(isBeam)) game.end = settings.end;
  if (emitters.some(needsTarget)) game.target = settings.target ?? aside;
  if (colliderTags(effect).length > 0 && (settings.hasFloor ?? emitters.some(needsFloor))) {
    const raised = emitters.every(({ collidesWith, offset }) => !collidesWith || vectorOf(offset)[1] > 0);
    game.floor = settings.floor ?? (dimensionsOf(effect) === 2 ? 100 * pixel : raised ? 0 : -1);
  }
  return game;
}

/** Returns where on its circle an effect is at a time. The circle starts at the origin, and in 3D lies on the ground. */
export function placeAt({ circle }: Game, dimensions: 2 | 3, time: number): Vec {
  const angle = (2 * Math.PI * time) / period;
  const [along, across] = [circle * Math.sin(angle), circle * (Math.cos(angle) - 1)];
  return dimensions === 2 ? [along, across, 0] : [along, 0, across];
}

/** Returns the degrees by which an effect is turned at a time: one quick swing each second, there and back. */
export function turnAt({ swing }: Game, time: number): number {
  const share = Math.min((time % 1) / swingSeconds, 1);
  return swing * (share * share * (3 - 2 * share) - 0.5) * (time % period < 1 ? 1 : -1);
}

/** Whether a 3D effect is swung about y, because a swing about z would not show its ribbons. */
export function swingsLevel(effect: JsonObject): boolean {
  const liesFlat = ({ trail }: JsonObject): boolean => {
    const [x, y, z] = vectorOf(asObject(trail).axis);
    return asObject(trail).facing === "plane" || Math.abs(z) > Math.hypot(x, y);
  };
  return dimensionsOf(effect) === 3 && emittersOf(effect).some(liesFlat);
}
