// Particles in @react-three/fiber. It is an entry of its own so that a page with no three.js can use motefx/react.
"use client";

import { type ThreeElements, useFrame, useThree } from "@react-three/fiber";
import { createElement, type ReactElement, useEffect, useRef } from "react";
import type { Group, Texture } from "three";
import type { Checked } from "../../core/source.ts";
import type { Config, EffectSource, Instance, PlayOptions } from "../../index.ts";
import { useStable } from "../use-stable.ts";
import { type Member, poseOf, Stage } from "./stage.ts";

/** Besides these, it takes the props of a group, such as position. */
export interface MoteEffectProps<Source extends EffectSource = EffectSource>
  extends Omit<ThreeElements["group"], "ref"> {
  effect: Checked<Source>;
  /** A change of these, or of the effect, starts it again. */
  options?: Pick<PlayOptions, "tint" | "seed" | "layer" | "sortKey" | "mirror">;
  /** The values of the effect's parameters. They can change while it plays. */
  parameters?: Readonly<Record<string, number>>;
  /** The textures for `"sprite": {"name": ...}`. All of a scene's effects share them. */
  sprites?: Record<string, Texture>;
  /** The config of the world that the scene's effects share. The first to mount decides it. */
  config?: Config;
  /** Is called with the instance when it starts. */
  onPlay?: (instance: Instance) => void;
}

/** Plays an effect where it is in the scene, and moves, turns, scales and hides it as a group would be. */
export function MoteEffect<const Source extends EffectSource>(props: MoteEffectProps<Source>): ReactElement {
  const { effect, options, parameters, sprites, config, onPlay, ...groupProps } = props;
  const scene = useThree((state) => state.scene);
  const invalidate = useThree((state) => state.invalidate);
  const group = useRef<Group>(null);
  const joined = useRef<{ stage: Stage; member: Member } | null>(null);
  const stable = useStable({ effect: effect as EffectSource, options, sprites });
  const latest = useRef(props);

  useEffect(() => {
    latest.current = props;
    for (const [name, value] of Object.entries(parameters ?? {}))
      joined.current?.member.instance?.setParameter(name, value);
  });

  useEffect(() => {
    const member: Member = { anchor: group.current as Group };
    const stage = Stage.join(scene, member, latest.current.config);
    joined.current = { stage, member };
    async function start(): Promise<void> {
      const object = await stage.opening;
      const loaded = await object.world.load(stable.effect);
      if (joined.current?.member !== member) return;
      const { parameters, onPlay } = latest.current;
      Object.assign(object.sprites, stable.sprites);
      member.instance = object.world.play(loaded, { ...poseOf(member.anchor), ...stable.options, parameters });
      invalidate();
      onPlay?.(member.instance);
    }
    start().catch(reportError);
    return () => {
      joined.current = null;
      stage.leave(member);
      invalidate();
    };
  }, [scene, stable, invalidate]);

  useFrame(({ gl, camera }, seconds) => {
    // With frameloop="demand", nothing else asks for the next frame.
    if (joined.current?.stage.frame(joined.current.member, seconds, gl, camera)) invalidate();
  });

  return createElement("group", { ...groupProps, ref: group });
}
