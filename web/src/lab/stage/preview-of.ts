import { emittersOf, nameOf } from "../model/emitters.ts";
import { asList, asObject, type JsonObject } from "../model/json.ts";

/**
 * Returns an emitter that shows nothing. One with children still moves, so that they are born where they would be.
 * It takes the blend of one that shows, because a sprite sheet is exact only if all emitters have the same.
 */
function silenced(emitter: JsonObject, { blend = "normal" }: JsonObject): JsonObject {
  const drawing = ["endSize", "height", "stretch", "links", "brightness", "blendFactors"];
  const unseen = Object.fromEntries(Object.entries(emitter).filter(([key]) => !drawing.includes(key)));
  // With no burst at all, an export would take it for an emitter that the game must fire.
  const idle = { rate: 0, ratePerDistance: 0, minParticles: 0, bursts: [{ count: 0 }] };
  return { ...unseen, size: 0, blend, ...(asList(emitter.children).length === 0 && idle) };
}

/** Gives a built-in sprite to whatever expects a texture of the game. */
function withStandIn(holder: JsonObject): JsonObject {
  const own = { ...holder };
  if ("name" in asObject(own.sprite)) own.sprite = "chip";
  if ("name" in asObject(own.mask)) own.mask = "noise";
  for (const part of ["trail", "material", "dissolve"]) {
    if (own[part]) own[part] = withStandIn(asObject(own[part]));
  }
  return own;
}

/** Returns the effect as the stage can play it: with some emitters hidden, and without the game's textures. */
export function previewOf(effect: JsonObject, hidden: string[]): JsonObject {
  const emitters = emittersOf(effect).map(withStandIn);
  const shown = emitters.filter((emitter, index) => !hidden.includes(nameOf(emitter, index)));
  return { ...effect, emitters: emitters.map((own) => (shown.includes(own) ? own : silenced(own, shown[0] ?? {}))) };
}
