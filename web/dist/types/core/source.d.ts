import type { EffectDefinition, PresetName } from "./definition.gen.ts";
import type { Effect } from "./effect.ts";
/** A type as TypeScript infers it for a JSON file or a variable: any string for a word, and any length for a pair. */
type Widened<T> = T extends string ? string : T extends number ? number : T extends readonly (infer Item)[] ? readonly Widened<Item>[] : T extends object ? {
    [Field in keyof T]: Widened<T[Field]>;
} : T;
/** What World.load takes: a definition, JSON as text or bytes, a URL, a preset's name, or an effect. */
export type EffectSource = EffectDefinition | Widened<EffectDefinition> | PresetName | (string & {}) | URL | ArrayBuffer | ArrayBufferView | Effect;
type List = readonly unknown[];
/** The parts of a value that are known to be wrong: unknown fields and words, and lists of a wrong length. */
type Mistakes<Value, Allowed> = unknown extends Value ? never : Value extends string | number ? string extends Value ? never : number extends Value ? never : Exclude<Value, Allowed> : Value extends List ? MistakesInList<Value, Extract<Allowed, List>> : Value extends object ? MistakesInObject<Value, Exclude<Extract<Allowed, object>, List>> : never;
type MistakesInList<Value extends List, Allowed extends List> = [Allowed] extends [never] ? Value : Mistakes<Value["length"], Allowed["length"]> | {
    [Index in keyof Value]: Mistakes<Value[Index], Allowed[Index extends keyof Allowed ? Index : number]>;
}[number];
type MistakesInObject<Value, Allowed> = [Allowed] extends [never] ? Value : {
    [Field in keyof Value]-?: Field extends keyof Allowed ? Mistakes<Value[Field], Allowed[Field]> : Field;
}[keyof Value];
/**
 * The type of a parameter that takes an EffectSource. A definition with a mistake is held to EffectDefinition, so that
 * TypeScript names the mistake. Any other may have parts whose words TypeScript knows only as strings.
 */
export type Checked<Source> = [Mistakes<Extract<Source, {
    emitters: unknown;
}>, EffectDefinition>] extends [never] ? Source : EffectDefinition;
export {};
