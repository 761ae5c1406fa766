import { emittersOf, nameOf } from "../model/emitters.ts";
import { asList, asObject, type JsonObject } from "../model/json.ts";

/** Returns an emitter that shows nothing. One with children still moves, so that they are born where they would be. */
function silenced(emitter: JsonObject): JsonObject {
  const { endSize: _endSize, height: _height, stretch: _stretch, ...unseen } = emitter;
  const idle = asList(emitter.children).length === 0 && { rate: 0, ratePerDistance: 0, minParticles: 0, bursts: [] };
  return { ...unseen, size: 0, ...idle };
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
  const emitters = emittersOf(effect).map((emitter, index) => {
    const own = withStandIn(emitter);
    return hidden.includes(nameOf(emitter, index)) ? silenced(own) : own;
  });
  return { ...effect, emitters };
}
