// Applies the options of an overlay's play to an effect's definition.
import { array, type Check, number, refuse, text } from "../core/check.ts";
import type { Variation } from "../page/variation.ts";

export interface CoreVariation extends Variation {
  /** Characters to show in place of the effect's sprites. Each particle takes one. */
  emoji?: string;
}

/** The fields of an emitter that are read here. */
interface Emitter extends Record<string, unknown> {
  name?: string;
  rate?: number;
  ratePerDistance?: number;
  bursts?: { count: number }[];
  minParticles?: number;
  maxParticles?: number;
  speed?: number | number[];
  children?: { emitter: string }[];
  calm?: { emitter?: string };
}

const within =
  (least: number, most: number): Check =>
  (value, name) => {
    const n = number(value, name);
    if (!(n >= least && n <= most)) refuse(name, `from ${least} to ${most}`, value);
  };

export const variationChecks: Record<keyof CoreVariation, Check> = {
  colors: array,
  count: within(0, 1e7),
  direction: within(-1e6, 1e6),
  spread: within(0, 360),
  speed: within(0, 1000),
  emoji: text,
};

/** Reads a CSS colour as red, green, blue and alpha, from 0 to 255. */
export type ColorParser = (color: string) => ArrayLike<number>;

export function hex(channels: ArrayLike<number>): string {
  return `#${Array.from(channels, (level) => level.toString(16).padStart(2, "0")).join("")}`;
}

/** Changes a valid definition. The variation's colours are in a form that effect files take. */
export function vary(definition: object, variation: CoreVariation, parse: ColorParser): void {
  const { colors, count, direction, spread, speed, emoji } = variation;
  const { emitters } = definition as { emitters: Emitter[] };
  const named = (names: unknown[]) => emitters.filter(({ name }, i) => names.includes(name ?? String(i)));
  const children = named(emitters.flatMap(({ children = [] }) => children.map(({ emitter }) => emitter)));
  const calm = named(emitters.map(({ calm }) => calm?.emitter));
  const roots = emitters.filter((emitter) => !children.includes(emitter));
  if (count != null) setCount(roots, calm, Number(count));
  for (const emitter of roots) {
    if (direction != null) emitter.direction = Number(direction);
    if (spread != null) emitter.spread = Number(spread);
    if (speed != null && emitter.speed) {
      emitter.speed = Array.isArray(emitter.speed) ? emitter.speed.map((end) => end * speed) : emitter.speed * speed;
    }
  }
  for (const emitter of emitters) {
    if (emoji) setEmoji(emitter, emoji, parse);
    if (!colors?.length) continue;
    removeHues(emitter, parse);
    emitter.colors = colors;
  }
}

function setCount(roots: Emitter[], calm: Emitter[], count: number): void {
  const usual = roots.filter((emitter) => !calm.includes(emitter));
  const sum = (numbers: (number | undefined)[]) => numbers.reduce((total: number, n) => total + (n ?? 0), 0);
  const atOnce = sum(usual.flatMap(({ minParticles, bursts = [] }) => [minParticles, ...bursts.map((b) => b.count)]));
  const own = atOnce || sum(usual.map(({ rate }) => rate)) || sum(usual.map((emitter) => emitter.ratePerDistance));
  if (!own) return;
  const factor = count / own;
  // Rounding the running total makes the parts add up to the count.
  let total = 0;
  const share = (n: number) => {
    const before = Math.round(total * factor);
    total += n;
    return Math.round(total * factor) - before;
  };
  for (const emitter of [...usual, ...calm]) {
    for (const burst of emitter.bursts ?? []) burst.count = share(burst.count);
    emitter.minParticles &&= share(emitter.minParticles);
    emitter.maxParticles &&= Math.min(Math.ceil(emitter.maxParticles * factor), 1e7);
    emitter.rate &&= emitter.rate * factor;
    emitter.ratePerDistance &&= emitter.ratePerDistance * factor;
    emitter.perView = undefined;
  }
}

/** Makes an emitter's own colours grey, and keeps their brightness and alpha. */
function removeHues(emitter: Emitter, parse: ColorParser, level?: number): void {
  const toGrey = (key: string, value: unknown) => {
    if (typeof value !== "string" || key === "ease") return value;
    const [red, green, blue, alpha] = Array.from(parse(value));
    const grey = level ?? Math.max(red, green, blue);
    return hex([grey, grey, grey, alpha]);
  };
  for (const key of ["color", "endColor", "colorOverLife"]) {
    emitter[key] &&= JSON.parse(JSON.stringify(emitter[key]), toGrey);
  }
  emitter.colorVariance = emitter.endColorVariance = undefined;
}

/** The fields that would tint, squash or hide an emoji. */
const unsuited = ["colors", "endSize", "height", "heightOverLife", "stretch", "trail", "blend", "blendFactors"];

function setEmoji(emitter: Emitter, glyphs: string, parse: ColorParser): void {
  removeHues(emitter, parse, 255);
  for (const key of unsuited) emitter[key] = undefined;
  emitter.sprite = { glyphs: glyphs.replace(/\s/g, ""), fontSize: 64, play: "random" };
  emitter.size = [22, 34];
}
