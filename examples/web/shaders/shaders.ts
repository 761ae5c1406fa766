// Two shaders of a game's own. They work as they are in WebGL 2, PixiJS, Phaser and three.js, in 2D and in 3D.

/** Heat haze: a scrolling noise pushes the picture behind about. The emitter's custom curve sets how far. */
export const haze = {
  uniforms: { uPixels: 24 },
  source: `
    uniform float uPixels;

    vec4 shade(Surface s) {
      float strength = s.custom * (1. - smoothstep(.1, .5, distance(s.uv, vec2(.5))));
      vec2 p = s.uv + vec2(s.random, .5 * s.age);
      vec2 push = vec2(sampleSprite(fract(p)).a, sampleSprite(fract(p + .5)).a) - .5;
      return behind(push * strength * uPixels) * smoothstep(0., .3, strength);
    }`,
};

/** Lit smoke: a pixel is dark where more of its puff lies between it and the lamp. */
export const litSmoke = {
  uniforms: { uLamp: [0, 0, 0], uLampColor: [3, 2.3, 1.4], uReach: 1 },
  source: `
    uniform vec3 uLamp, uLampColor;
    uniform float uReach;

    vec4 shade(Surface s) {
      vec3 toLamp = (uLamp - s.position) / uReach;
      // The way to the lamp on the sprite, however that is turned.
      vec2 way = normalize(dFdx(s.uv) * dot(toLamp, dFdx(s.position)) + dFdy(s.uv) * dot(toLamp, dFdy(s.position)));
      float thickness = 0.;
      for (float i = 1.; i <= 4.; i++) thickness += sampleSprite(s.uv + .05 * i * way).a;
      vec3 light = vec3(.17, .19, .27) + uLampColor * exp(-.6 * thickness) / (1. + dot(toLamp, toLamp));
      return vec4(s.result.rgb * light, s.result.a);
    }`,
};
