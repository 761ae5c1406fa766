var n=new Map([["camera-sparkle",`{
  "version": 1,
  "name": "camera-sparkle",
  "description": "Glints and soft lens spots on the screen itself, over 640 x 360 pixels around where it is played.",
  "tags": ["overlay", "ambient"],
  "emitters": [
    {
      "name": "bokeh",
      "rate": 6,
      "shape": {"type": "rect", "size": [640, 360]},
      "spread": 60,
      "speed": [4, 14],
      "lifetime": [2.5, 4],
      "size": [18, 58],
      "colors": ["#ffc860", "#ff9ec8", "#8cc8ff"],
      "colorOverLife": {
        "keys": [[0, "#ffffff00"], [0.5, "#ffffff33"], [1, "#ffffff00"]],
        "ease": "smoothstep"
      },
      "sprite": "circle",
      "space": "screen",
      "priority": 10,
      "calm": {"density": 1, "speed": 0, "opacity": 1}
    },
    {
      "name": "specks",
      "rate": 34,
      "shape": {"type": "rect", "size": [640, 360]},
      "spread": 60,
      "speed": [4, 18],
      "lifetime": [1, 2.2],
      "size": [6, 13],
      "sizeOverLife": {"keys": [[0, 0], [0.3, 1], [1, 0]], "ease": "smoothstep"},
      "colors": ["#ffc040", "#ff9ec8", "#7cc0ff"],
      "space": "screen",
      "priority": 10,
      "calm": {"density": 0.6, "speed": 0, "opacity": 1}
    },
    {
      "name": "glints",
      "rate": 13,
      "shape": {"type": "rect", "size": [620, 340]},
      "lifetime": [0.8, 1.3],
      "children": [{"on": "birth", "emitter": "shine", "count": 1}],
      "size": [40, 100],
      "sizeOverLife": {"keys": [[0, 0], [0.3, 1], [1, 0]], "ease": "smoothstep"},
      "colors": ["#ffc448", "#ffc448", "#ffa4d0", "#84c4ff"],
      "spin": [-14, 14],
      "sprite": "flare",
      "space": "screen",
      "priority": 20,
      "calm": {"density": 0}
    },
    {
      "name": "shine",
      "lifetime": 0.8,
      "size": 26,
      "sizeOverLife": {"keys": [[0, 0], [0.4, 1], [1, 0]], "ease": "smoothstep"},
      "sprite": "sparkle",
      "blend": "add",
      "space": "screen",
      "priority": 20
    }
  ]
}
`],["confetti",`{
  "version": 1,
  "name": "confetti",
  "description": "A party popper: paper, stars and streamers shoot up and flutter down.",
  "tags": ["celebration"],
  "emitters": [
    {
      "name": "streamers",
      "bursts": [{"time": 0, "count": 9}],
      "spread": 56,
      "speed": [600, 1000],
      "lifetime": [1.8, 2.4],
      "gravity": [0, 280],
      "drag": 3,
      "orbit": {"radius": [6, 10], "angle": [0, 360], "speed": [620, 820]},
      "size": [3.5, 4.5],
      "colors": ["#ff3d68", "#ffc21a", "#1fc8a0", "#2e9bff", "#a15cff", "#ff8a2a"],
      "colorOverLife": [[0.8, "#ffffff"], [1, "#ffffff00"]],
      "trail": {"length": 0.5, "points": 30, "widthOverLength": [[0, 1], [1, 0.5]], "hideParticle": true},
      "priority": 30,
      "calm": {"density": 0}
    },
    {
      "name": "paper",
      "bursts": [{"time": 0, "count": 55}],
      "spread": 66,
      "speed": [320, 1200],
      "lifetime": [2, 3],
      "gravity": [0, 270],
      "drag": 3,
      "noise": {"strength": 140, "scale": 80, "speed": 0.7},
      "size": [11, 16],
      "height": [8, 11],
      "heightOverLife": [
        [0, 1], [0.083, 0.12], [0.167, 1], [0.25, 0.12], [0.333, 1], [0.417, 0.12], [0.5, 1],
        [0.583, 0.12], [0.667, 1], [0.75, 0.12], [0.833, 1], [0.917, 0.12], [1, 1]
      ],
      "color": ["#d8d8d8", "#ffffff"],
      "colors": ["#ff3d68", "#ffc21a", "#1fc8a0", "#2e9bff", "#a15cff", "#ff8a2a"],
      "colorOverLife": [[0.85, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": [-280, 280],
      "sprite": "chip",
      "priority": 40,
      "calm": {"emitter": "highlight"}
    },
    {
      "name": "light-paper",
      "bursts": [{"time": 0, "count": 55}],
      "spread": 66,
      "speed": [320, 1200],
      "lifetime": [2, 3],
      "gravity": [0, 270],
      "drag": 3.8,
      "noise": {"strength": 140, "scale": 80, "speed": 0.7},
      "size": [11, 16],
      "height": [8, 11],
      "heightOverLife": [
        [0, 0.12], [0.056, 1], [0.111, 0.12], [0.167, 1], [0.222, 0.12], [0.278, 1], [0.333, 0.12],
        [0.389, 1], [0.444, 0.12], [0.5, 1], [0.556, 0.12], [0.611, 1], [0.667, 0.12], [0.722, 1],
        [0.778, 0.12], [0.833, 1], [0.889, 0.12], [0.944, 1], [1, 0.12]
      ],
      "color": ["#d8d8d8", "#ffffff"],
      "colors": ["#ff3d68", "#ffc21a", "#1fc8a0", "#2e9bff", "#a15cff", "#ff8a2a"],
      "colorOverLife": [[0.85, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": [-280, 280],
      "sprite": "chip",
      "priority": 40,
      "calm": {"density": 0}
    },
    {
      "name": "stars",
      "bursts": [{"time": 0, "count": 14}],
      "spread": 66,
      "speed": [450, 1050],
      "lifetime": [1.8, 2.6],
      "gravity": [0, 290],
      "drag": 3,
      "size": [11, 17],
      "colors": ["#ff3d68", "#ffc21a", "#1fc8a0", "#2e9bff", "#a15cff", "#ff8a2a"],
      "colorOverLife": [[0.85, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": [-220, 220],
      "sprite": "star",
      "priority": 40,
      "calm": {"density": 0}
    },
    {
      "name": "highlight",
      "bursts": [{"time": 0, "count": 26}],
      "offset": [0, -150],
      "shape": {"type": "circle", "radius": 120, "innerRadius": 25},
      "lifetime": [1.6, 2],
      "size": [14, 28],
      "colors": ["#ff3d68", "#ffc21a", "#1fc8a0", "#2e9bff", "#a15cff", "#ff8a2a"],
      "colorOverLife": [[0, "#ffffff00"], [0.2, "#ffffff"], [0.7, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [-25, 25],
      "sprite": "star",
      "priority": 40
    }
  ]
}
`],["debris-3d",`{
  "version": 1,
  "name": "debris-3d",
  "description": "Masonry bursting apart: blocks and shards tumble, bounce and settle in a cloud of dust.",
  "dimensions": 3,
  "tags": ["combat", "dust"],
  "emitters": [
    {
      "name": "skirt",
      "bursts": [{"time": 0, "count": 34}],
      "offset": [0, 0.16, 0],
      "shape": {"type": "ring", "radius": 0.2},
      "direction": "outward",
      "speed": [0.6, 3.4],
      "lifetime": [1.1, 1.8],
      "gravity": [0, 0.25, 0],
      "drag": 3,
      "size": [0.5, 0.8],
      "sizeOverLife": [[0, 0.3], [0.25, 0.85], [1, 1.3]],
      "color": ["#b09c84", "#d4c4ac"],
      "colorOverLife": [[0, "#ffffff00"], [0.06, "#ffffff73"], [0.4, "#ffffff38"], [1, "#ffffff00"]],
      "rotation": [-30, 30],
      "spin": [-40, 40],
      "sprite": {"builtin": "puff", "play": "random"},
      "sortByDepth": true,
      "priority": 20
    },
    {
      "name": "plume",
      "bursts": [{"time": 0, "count": 10}],
      "offset": [0, 0.2, 0],
      "spread": 45,
      "speed": [0.8, 4],
      "lifetime": [1.2, 2],
      "drag": 3,
      "size": [0.7, 1.1],
      "sizeOverLife": [[0, 0.3], [0.25, 0.85], [1, 1.3]],
      "color": "#c4b298",
      "colorOverLife": [[0, "#ffffff00"], [0.06, "#ffffffb2"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": [-30, 30],
      "sprite": "smoke",
      "sortByDepth": true,
      "priority": 20
    },
    {
      "name": "blocks",
      "bursts": [{"time": 0, "count": 12}],
      "offset": [0, 0.25, 0],
      "shape": {"type": "sphere", "radius": 0.15},
      "spread": 64,
      "speed": [2.4, 5],
      "lifetime": [2.2, 2.8],
      "gravity": [0, -9.8, 0],
      "colliders": [
        {"type": "plane", "point": [0, 0.08, 0], "normal": [0, 1, 0], "bounce": 0.38, "friction": 0.4}
      ],
      "size": [0.1, 0.22],
      "sizeOverLife": [[0.85, 1], [1, 0]],
      "color": ["#8a7462", "#d0b89c"],
      "rotation": [0, 360],
      "rotationOverLife": {
        "keys": [[0, 0], [0.3, 420], [0.48, 560], [0.6, 590]],
        "or": [[0, 0], [0.3, -420], [0.48, -560], [0.6, -590]]
      },
      "mesh": "cube",
      "priority": 50,
      "calm": {"density": 0.4, "speed": 0.6}
    },
    {
      "name": "shards",
      "bursts": [{"time": 0, "count": 34}],
      "offset": [0, 0.25, 0],
      "shape": {"type": "sphere", "radius": 0.15},
      "spread": 64,
      "speed": [2.4, 6],
      "lifetime": [2.2, 2.8],
      "gravity": [0, -9.8, 0],
      "colliders": [
        {"type": "plane", "point": [0, 0.04, 0], "normal": [0, 1, 0], "bounce": 0.38, "friction": 0.4}
      ],
      "size": [0.1, 0.26],
      "sizeOverLife": [[0.85, 1], [1, 0]],
      "color": ["#8a7462", "#d0b89c"],
      "rotation": [0, 360],
      "rotationOverLife": {
        "keys": [[0, 0], [0.3, 420], [0.48, 560], [0.6, 590]],
        "or": [[0, 0], [0.3, -420], [0.48, -560], [0.6, -590]]
      },
      "mesh": "shard",
      "priority": 50,
      "calm": {"density": 0.4, "speed": 0.6}
    }
  ]
}
`],["dust",`{
  "version": 1,
  "name": "dust",
  "description": "A kick of dust along the ground, for a landing or a heavy step.",
  "tags": ["dust"],
  "emitters": [
    {
      "name": "left",
      "bursts": [{"time": 0, "count": 9}],
      "offset": [-8, -8],
      "shape": {"type": "rect", "size": [20, 6]},
      "direction": -168,
      "spread": 20,
      "speed": [50, 330],
      "lifetime": [0.55, 1],
      "gravity": [0, -45],
      "drag": 4.5,
      "size": [34, 58],
      "sizeOverLife": [[0, 0.35], [0.2, 0.85], [1, 1.25]],
      "color": ["#c9b08a", "#e2d0b0"],
      "colorOverLife": [[0, "#ffffff00"], [0.06, "#ffffffcc"], [0.4, "#ffffff80"], [1, "#ffffff00"]],
      "rotation": [-30, 30],
      "spin": [-90, -20],
      "sprite": {"builtin": "puff", "play": "random"},
      "priority": 20
    },
    {
      "name": "right",
      "bursts": [{"time": 0, "count": 9}],
      "offset": [8, -8],
      "shape": {"type": "rect", "size": [20, 6]},
      "direction": -12,
      "spread": 20,
      "speed": [50, 330],
      "lifetime": [0.55, 1],
      "gravity": [0, -45],
      "drag": 4.5,
      "size": [34, 58],
      "sizeOverLife": [[0, 0.35], [0.2, 0.85], [1, 1.25]],
      "color": ["#c9b08a", "#e2d0b0"],
      "colorOverLife": [[0, "#ffffff00"], [0.06, "#ffffffcc"], [0.4, "#ffffff80"], [1, "#ffffff00"]],
      "rotation": [-30, 30],
      "spin": [20, 90],
      "sprite": {"builtin": "puff", "play": "random"},
      "priority": 20
    },
    {
      "name": "haze",
      "bursts": [{"time": 0, "count": 8}],
      "offset": [0, -12],
      "shape": {"type": "rect", "size": [70, 8]},
      "spread": 130,
      "speed": [30, 110],
      "lifetime": [0.9, 1.4],
      "gravity": [0, -18],
      "drag": 2.6,
      "size": [55, 85],
      "sizeOverLife": [[0, 0.5], [0.3, 1], [1, 1.25]],
      "color": "#bfa680",
      "colorOverLife": [[0, "#ffffff00"], [0.15, "#ffffff80"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": [-30, 30],
      "sprite": "dust",
      "priority": 10
    },
    {
      "name": "grit",
      "bursts": [{"time": 0, "count": 22}],
      "offset": [0, -2],
      "shape": {"type": "line", "size": 30},
      "spread": 125,
      "speed": [150, 340],
      "lifetime": [0.5, 0.85],
      "gravity": [0, 800],
      "colliders": [{"type": "plane", "point": [0, 4], "normal": [0, -1], "bounce": 0.35, "friction": 0.35}],
      "size": [1.8, 3.8],
      "height": [1.6, 2.6],
      "color": ["#7d6648", "#b89c74"],
      "colorOverLife": [[0.7, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": [-400, 400],
      "sprite": "chip",
      "priority": 10,
      "calm": {"density": 0}
    }
  ]
}
`],["explosion",`{
  "version": 1,
  "name": "explosion",
  "description": "A fireball with a white-hot core, a shock wave, sparks, and debris and smoke that linger.",
  "tags": ["combat"],
  "emitters": [
    {
      "name": "smoke",
      "bursts": [{"time": 0.06, "count": 20}],
      "shape": {"type": "circle", "radius": 40},
      "spread": 360,
      "speed": [20, 270],
      "lifetime": [1.2, 1.9],
      "gravity": [0, -70],
      "drag": 3.2,
      "size": [90, 135],
      "sizeOverLife": [[0, 0.5], [0.2, 1], [1, 1.35]],
      "color": ["#b8b4b4", "#ffffff"],
      "colorOverLife": [
        [0, "#c0481400"], [0.08, "#8a3a1ce0"], [0.3, "#524848c0"], [0.6, "#605c6068"], [1, "#706e7400"]
      ],
      "rotation": [-30, 30],
      "spin": [-30, 30],
      "sprite": {"builtin": "puff", "play": "random"},
      "priority": 40
    },
    {
      "name": "shock-wave",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.38,
      "size": 390,
      "sizeOverLife": [[0, 0.1], [0.15, 0.5], [0.45, 0.82], [1, 1]],
      "colorOverLife": [[0, "#ffe0a0e0"], [0.4, "#ffa85070"], [1, "#ff803000"]],
      "sprite": "shockwave",
      "calm": {"density": 0}
    },
    {
      "name": "debris",
      "bursts": [{"time": 0, "count": 20}],
      "shape": {"type": "circle", "radius": 14},
      "spread": 290,
      "speed": [130, 330],
      "lifetime": [1, 1.7],
      "gravity": [0, 260],
      "drag": 1.1,
      "size": [5, 10],
      "sizeOverLife": [[0.7, 1], [1, 0.3]],
      "height": [4, 7],
      "colorOverLife": [[0, "#ffe090"], [0.3, "#ff8a24"], [0.65, "#c03c14"], [1, "#48302c00"]],
      "rotation": [0, 360],
      "spin": [-500, 500],
      "sprite": "chip",
      "trail": {
        "length": 0.2,
        "points": 8,
        "width": 0.7,
        "widthOverLength": [[0, 1], [1, 0]],
        "colorOverLength": [[0, "#ffffffb2"], [1, "#ffffff00"]]
      },
      "priority": 40
    },
    {
      "name": "fireball",
      "bursts": [{"time": 0, "count": 26}],
      "shape": {"type": "circle", "radius": 20},
      "spread": 360,
      "evenSpread": true,
      "speed": [30, 540],
      "lifetime": [0.55, 0.95],
      "gravity": [0, -90],
      "drag": 6,
      "size": [75, 115],
      "sizeOverLife": [[0, 0.35], [0.2, 0.95], [1, 1.05]],
      "colorOverLife": [
        [0, "#ffe070"], [0.25, "#ff8c1e"], [0.5, "#f0540ee0"], [0.75, "#8a2c1480"], [1, "#40201c00"]
      ],
      "rotation": [0, 360],
      "spin": [-70, 70],
      "sprite": {"builtin": "puff", "play": "random"},
      "priority": 80,
      "essential": true
    },
    {
      "name": "sparks",
      "bursts": [{"time": 0, "count": 32}],
      "shape": {"type": "circle", "radius": 12},
      "direction": "outward",
      "speed": [500, 1050],
      "lifetime": [0.3, 0.65],
      "gravity": [0, 240],
      "drag": 4.2,
      "size": [6, 10],
      "sizeOverLife": [[0.5, 1], [1, 0.2]],
      "height": [4, 6],
      "stretch": 0.055,
      "colorOverLife": [[0, "#fff4c8"], [0.4, "#ffb638"], [1, "#ff5a1000"]],
      "align": "velocity",
      "sprite": "spark",
      "calm": {"density": 0}
    },
    {
      "name": "core",
      "bursts": [{"time": 0, "count": 42}],
      "shape": {"type": "circle", "radius": 14},
      "spread": 360,
      "speed": [30, 540],
      "lifetime": [0.3, 0.75],
      "gravity": [0, -120],
      "drag": 8,
      "size": [48, 80],
      "sizeOverLife": [[0, 0.5], [0.25, 1], [1, 0.6]],
      "colorOverLife": [[0, "#ffffffd0"], [0.25, "#ffe0b878"], [0.6, "#ff903058"], [1, "#ff500000"]],
      "rotation": [0, 360],
      "spin": [-90, 90],
      "sprite": "smoke",
      "blend": "add",
      "priority": 70,
      "calm": {"opacity": 0.3}
    }
  ]
}
`],["fire",`{
  "version": 1,
  "name": "fire",
  "description": "A campfire: licking flames over a bright heart, with embers and thin smoke.",
  "tags": ["fire", "ambient"],
  "emitters": [
    {
      "name": "smoke",
      "rate": 7,
      "offset": [0, -115],
      "shape": {"type": "circle", "radius": 14},
      "spread": 20,
      "speed": [55, 80],
      "lifetime": [1.3, 1.9],
      "noise": {"strength": 40, "scale": 110, "speed": 0.4},
      "drag": 0.3,
      "size": [50, 70],
      "sizeOverLife": [[0, 0.6], [1, 1.7]],
      "colorOverLife": [[0, "#7a3a1c00"], [0.3, "#6a50442a"], [1, "#6c6a6e00"]],
      "rotation": [0, 360],
      "spin": [-40, 40],
      "sprite": "smoke",
      "priority": 20
    },
    {
      "name": "light",
      "rate": 5,
      "offset": [0, -42],
      "shape": {"type": "circle", "radius": 6},
      "lifetime": [0.9, 1.1],
      "size": [250, 290],
      "color": "#ff5a14",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff29"], [1, "#ffffff00"]],
      "priority": 40,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "bed",
      "rate": 14,
      "offset": [0, -8],
      "lifetime": [0.5, 0.7],
      "size": [140, 160],
      "height": [62, 76],
      "color": "#ff6410",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff90"], [1, "#ffffff00"]],
      "priority": 50,
      "calm": {"density": 0.6, "speed": 1, "opacity": 1}
    },
    {
      "name": "body",
      "rate": 66,
      "offset": [0, -6],
      "shape": {"type": "rect", "size": [68, 18]},
      "spread": 14,
      "speed": [50, 100],
      "lifetime": [0.65, 1.05],
      "gravity": [0, -170],
      "forces": [{"type": "attractor", "position": [0, -110], "strength": 290, "radius": 90}],
      "noise": {"strength": 170, "scale": 70, "speed": 1.6},
      "drag": 1,
      "size": [46, 74],
      "sizeOverLife": [[0, 0.55], [0.2, 1], [0.6, 0.68], [1, 0.12]],
      "heightOverLife": [[0, 0.5], [0.25, 1.15], [0.65, 1.1], [1, 0.4]],
      "colorOverLife": [
        [0, "#ff701400"], [0.12, "#fa5e10e0"], [0.55, "#f4500ed8"], [0.85, "#dc300ab0"], [1, "#a0180800"]
      ],
      "rotation": [-10, 10],
      "sprite": {"builtin": "fire", "play": "loop", "fps": 14, "randomStart": true},
      "priority": 60
    },
    {
      "name": "flames",
      "rate": 52,
      "shape": {"type": "rect", "size": [62, 16]},
      "spread": 14,
      "speed": [55, 105],
      "lifetime": [0.55, 0.95],
      "gravity": [0, -170],
      "forces": [{"type": "attractor", "position": [0, -110], "strength": 290, "radius": 90}],
      "noise": {"strength": 170, "scale": 70, "speed": 1.6},
      "drag": 1,
      "size": [32, 56],
      "sizeOverLife": [[0, 0.6], [0.2, 1], [0.6, 0.62], [1, 0.1]],
      "heightOverLife": [[0, 0.5], [0.25, 1.15], [0.65, 1.1], [1, 0.4]],
      "colorOverLife": [
        [0, "#ff702800"], [0.18, "#ff6c2470"], [0.6, "#ff741880"], [0.85, "#ff500c60"], [1, "#ff300000"]
      ],
      "rotation": [-10, 10],
      "sprite": {"builtin": "fire", "play": "loop", "fps": 14, "randomStart": true},
      "blend": "add",
      "priority": 60
    },
    {
      "name": "heart",
      "rate": 26,
      "offset": [0, -3],
      "shape": {"type": "rect", "size": [36, 6]},
      "speed": [35, 75],
      "lifetime": [0.45, 0.7],
      "gravity": [0, -110],
      "size": [32, 46],
      "sizeOverLife": [[0, 0.7], [0.3, 1], [1, 0.3]],
      "heightOverLife": [[0, 0.6], [0.4, 1.15], [1, 0.9]],
      "colorOverLife": [[0, "#ff903000"], [0.3, "#ffd0a070"], [1, "#ffa05000"]],
      "rotation": [-8, 8],
      "sprite": {"builtin": "fire", "play": "loop", "fps": 14, "randomStart": true},
      "blend": "add",
      "priority": 60
    },
    {
      "name": "embers",
      "rate": 26,
      "offset": [0, -50],
      "shape": {"type": "circle", "radius": 34},
      "spread": 70,
      "speed": [70, 180],
      "lifetime": [0.8, 1.6],
      "gravity": [0, -110],
      "drag": 1.2,
      "noise": {"strength": 220, "scale": 36, "speed": 1.2},
      "size": [4, 7],
      "sizeOverLife": [[0.6, 1], [1, 0.4]],
      "height": [2.4, 3.6],
      "stretch": 0.04,
      "colorOverLife": [[0, "#ffe08a00"], [0.1, "#ffd060"], [0.7, "#ff8a1e"], [1, "#e0300800"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 30,
      "calm": {"density": 0.3}
    }
  ]
}
`],["firework",`{
  "version": 1,
  "name": "firework",
  "description": "A rocket that climbs on a tail of sparks, bursts into coloured stars and crackles.",
  "tags": ["celebration"],
  "emitters": [
    {
      "name": "rocket",
      "bursts": [{"time": 0, "count": 1}],
      "spread": 6,
      "speed": [470, 490],
      "lifetime": 0.85,
      "gravity": [0, 380],
      "children": [
        {"on": "path", "emitter": "tail", "count": 1, "spacing": 2.5, "inheritVelocity": 0.08},
        {"on": "death", "emitter": "flash", "count": 1},
        {"on": "death", "emitter": "stars", "count": 84},
        {"on": "death", "emitter": "heart", "count": 40}
      ],
      "size": 20,
      "color": "#ffd890",
      "trail": {
        "length": 0.2,
        "points": 10,
        "width": 0.4,
        "widthOverLength": [[0, 1], [1, 0]],
        "colorOverLength": [[0, "#ffc060"], [1, "#ff701800"]]
      },
      "priority": 70,
      "calm": {"emitter": "bloom"}
    },
    {
      "name": "tail",
      "spread": 360,
      "speed": [4, 34],
      "lifetime": [0.3, 0.75],
      "gravity": [0, 70],
      "size": [6, 11],
      "sizeOverLife": [[0, 1], [1, 0.3]],
      "colorOverLife": [[0, "#ffd880"], [0.5, "#ff9428"], [1, "#e0501000"]],
      "priority": 20
    },
    {
      "name": "flash",
      "lifetime": 1.1,
      "size": 420,
      "sizeOverLife": [[0, 0.35], [0.2, 1]],
      "colorOverLife": [[0, "#ffd0b0c0"], [0.2, "#ff609058"], [1, "#c040a000"]],
      "priority": 40
    },
    {
      "name": "stars",
      "spread": 360,
      "evenSpread": true,
      "speed": [240, 400],
      "lifetime": [0.95, 1.35],
      "gravity": [0, 85],
      "drag": 2.5,
      "children": [{"on": "death", "emitter": "crackle", "count": 3}],
      "brightness": 1.3,
      "size": [15, 21],
      "sizeOverLife": [[0.6, 1], [1, 0.5]],
      "colorOverLife": [[0, "#fff4d8"], [0.2, "#ffc030"], [0.6, "#ff6a48"], [1, "#ff3898"]],
      "trail": {
        "length": 0.6,
        "points": 12,
        "width": 0.36,
        "widthOverLength": [[0, 1], [1, 0.2]],
        "colorOverLength": [[0, "#ffffff"], [0.5, "#ffb0d0d0"], [1, "#ff50c000"]]
      },
      "priority": 60
    },
    {
      "name": "heart",
      "spread": 360,
      "evenSpread": true,
      "speed": [50, 175],
      "lifetime": [0.8, 1.15],
      "gravity": [0, 70],
      "drag": 2.5,
      "size": [12, 16],
      "colorOverLife": [[0, "#ffffff"], [0.2, "#80e4ff"], [0.75, "#48a8ff"], [1, "#4860ff00"]],
      "trail": {
        "length": 0.5,
        "points": 10,
        "width": 0.26,
        "widthOverLength": [[0, 1], [1, 0.1]],
        "colorOverLength": [[0, "#ffffff"], [1, "#ffffff00"]]
      }
    },
    {
      "name": "crackle",
      "shape": {"type": "circle", "radius": 7},
      "spread": 360,
      "speed": [15, 75],
      "lifetime": [0.25, 0.6],
      "gravity": [0, 70],
      "drag": 3,
      "size": [14, 28],
      "sizeOverLife": [[0, 0], [0.15, 1], [0.4, 0.25], [0.6, 0.8], [1, 0]],
      "color": ["#ffb030", "#ffe8a8"],
      "sprite": "sparkle",
      "priority": 30
    },
    {
      "name": "bloom",
      "bursts": [{"time": 0.85, "count": 70}],
      "offset": [0, -270],
      "shape": {"type": "circle", "radius": 125, "innerRadius": 20},
      "direction": "outward",
      "speed": 5,
      "lifetime": [1.4, 1.9],
      "size": [20, 38],
      "colors": ["#ffb848", "#ff5888", "#58c0ff"],
      "colorOverLife": [[0, "#ffffff00"], [0.35, "#ffffffe6"], [1, "#ffffff00"]],
      "sprite": {"builtin": "sparkle", "frames": [1]},
      "priority": 60
    }
  ]
}
`],["hit-spark",`{
  "version": 1,
  "name": "hit-spark",
  "description": "A sharp, short flash with flying streaks, for a blow that lands. It points up.",
  "tags": ["combat"],
  "emitters": [
    {
      "name": "halo",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.24,
      "size": 130,
      "sizeOverLife": [[0, 0.6], [0.3, 1]],
      "colorOverLife": [[0, "#ff8a20c0"], [1, "#ff501000"]],
      "priority": 70
    },
    {
      "name": "ring",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.18,
      "size": 112,
      "sizeOverLife": [[0, 0.2], [0.3, 0.72], [1, 1]],
      "colorOverLife": [[0, "#ffc030"], [0.4, "#ff8414b0"], [1, "#ff501000"]],
      "sprite": "shockwave",
      "priority": 70,
      "calm": {"density": 0}
    },
    {
      "name": "spikes",
      "bursts": [{"time": 0, "count": 7}],
      "shape": {"type": "ring", "radius": 8},
      "direction": "outward",
      "speed": [300, 620],
      "lifetime": [0.14, 0.22],
      "drag": 13,
      "size": [38, 62],
      "sizeOverLife": [[0, 0.6], [0.25, 1], [1, 0.3]],
      "height": [9, 13],
      "heightOverLife": [[0, 1], [1, 0.1]],
      "colorOverLife": [[0, "#ffd050"], [1, "#ff6410"]],
      "rotation": 180,
      "align": "velocity",
      "sprite": "spark",
      "priority": 80,
      "calm": {"density": 0}
    },
    {
      "name": "sparks",
      "bursts": [{"time": 0, "count": 14}],
      "spread": 170,
      "speed": [220, 620],
      "lifetime": [0.25, 0.5],
      "gravity": [0, 700],
      "drag": 5,
      "size": [4, 8],
      "sizeOverLife": [[0.5, 1], [1, 0.2]],
      "height": [3.5, 5],
      "stretch": 0.04,
      "colorOverLife": [[0, "#ffeaa0"], [0.4, "#ffa828"], [1, "#f04a0c"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 70
    },
    {
      "name": "flash",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.18,
      "size": 140,
      "sizeOverLife": [[0, 0.6], [0.2, 1], [1, 0]],
      "colorOverLife": [[0, "#ffffff"], [0.5, "#ffe890"], [1, "#ffa020"]],
      "rotation": [-25, 25],
      "sprite": "flare",
      "priority": 90,
      "essential": true,
      "calm": {"emitter": "mark"}
    },
    {
      "name": "mark",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.45,
      "size": 72,
      "colorOverLife": [[0, "#ffb83800"], [0.2, "#ffb838"], [0.5, "#ffa028e0"], [1, "#ff801800"]],
      "sprite": {"builtin": "sparkle", "frames": [1]},
      "priority": 90,
      "essential": true
    }
  ]
}
`],["impact-3d",`{
  "version": 1,
  "name": "impact-3d",
  "description": "A shot striking a surface: a flash, a ring, dust, chips and bouncing sparks. Turn it to the surface's normal.",
  "dimensions": 3,
  "tags": ["combat"],
  "emitters": [
    {
      "name": "scorch",
      "bursts": [{"time": 0, "count": 1}],
      "offset": [0, 0.004, 0],
      "lifetime": 1.4,
      "size": 0.6,
      "colorOverLife": [[0, "#ffb040"], [0.15, "#d04810e0"], [0.4, "#30201cc0"], [1, "#201c1c00"]],
      "rotation": [0, 360],
      "facing": "plane",
      "sprite": "smoke",
      "priority": 40
    },
    {
      "name": "ring",
      "bursts": [{"time": 0, "count": 1}],
      "offset": [0, 0.008, 0],
      "lifetime": 0.35,
      "size": 1.5,
      "sizeOverLife": [[0, 0.1], [0.3, 0.68], [1, 1]],
      "colorOverLife": [[0, "#ffd070"], [1, "#ff782000"]],
      "facing": "plane",
      "sprite": "shockwave",
      "calm": {"density": 0}
    },
    {
      "name": "dust",
      "bursts": [{"time": 0, "count": 10}],
      "offset": [0, 0.08, 0],
      "spread": 80,
      "speed": [0.5, 2.8],
      "lifetime": [0.7, 1.2],
      "drag": 4.5,
      "size": [0.3, 0.5],
      "sizeOverLife": [[0, 0.3], [0.25, 0.85], [1, 1.3]],
      "colorOverLife": [[0, "#ffb87000"], [0.08, "#c8a88ca0"], [0.3, "#a8a09c70"], [1, "#9c9ca000"]],
      "rotation": [0, 360],
      "spin": [-50, 50],
      "sprite": "smoke",
      "sortByDepth": true,
      "priority": 30
    },
    {
      "name": "chips",
      "bursts": [{"time": 0, "count": 8}],
      "offset": [0, 0.03, 0],
      "spread": 100,
      "speed": [1.5, 3.2],
      "lifetime": [0.8, 1.2],
      "gravity": [0, -9.8, 0],
      "colliders": [
        {"type": "plane", "point": [0, 0.015, 0], "normal": [0, 1, 0], "bounce": 0.35, "friction": 0.4}
      ],
      "size": [0.035, 0.07],
      "sizeOverLife": [[0.75, 1], [1, 0]],
      "color": ["#786c64", "#b0a498"],
      "rotation": [0, 360],
      "spin": [-600, 600],
      "mesh": "shard",
      "priority": 30,
      "calm": {"density": 0}
    },
    {
      "name": "sparks",
      "bursts": [{"time": 0, "count": 30}],
      "offset": [0, 0.02, 0],
      "spread": 120,
      "speed": [2, 6],
      "lifetime": [0.35, 0.8],
      "gravity": [0, -9.8, 0],
      "drag": 2.2,
      "colliders": [
        {"type": "plane", "point": [0, 0, 0], "normal": [0, 1, 0], "bounce": 0.45, "friction": 0.2}
      ],
      "size": [0.03, 0.05],
      "sizeOverLife": [[0.6, 1], [1, 0.2]],
      "height": [0.02, 0.028],
      "stretch": 0.05,
      "colorOverLife": [[0, "#fff0b0"], [0.35, "#ffb030"], [1, "#f0480c"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 60
    },
    {
      "name": "halo",
      "bursts": [{"time": 0, "count": 1}],
      "offset": [0, 0.08, 0],
      "lifetime": 0.28,
      "size": 1,
      "colorOverLife": [[0, "#ff9028d0"], [1, "#ff501000"]],
      "priority": 90,
      "essential": true
    },
    {
      "name": "flash",
      "bursts": [{"time": 0, "count": 1}],
      "offset": [0, 0.08, 0],
      "lifetime": 0.22,
      "size": 1.3,
      "sizeOverLife": [[0, 0.6], [0.2, 1], [1, 0.2]],
      "colorOverLife": [[0, "#ffffff"], [1, "#ffc06000"]],
      "rotation": [-25, 25],
      "sprite": "flare",
      "blend": "add",
      "priority": 70,
      "calm": {"density": 0}
    }
  ]
}
`],["laser",`{
  "version": 1,
  "name": "laser",
  "description": "A blaster that fires bolts along +x until it is stopped.",
  "tags": ["combat"],
  "emitters": [
    {
      "name": "muzzle",
      "bursts": [{"time": 0, "count": 1, "repeat": "forever", "interval": 0.4}],
      "lifetime": 0.2,
      "size": 96,
      "sizeOverLife": [[0, 0.6], [0.2, 1], [1, 0.3]],
      "colorOverLife": [[0, "#ffb0c0"], [0.4, "#ff3860"], [1, "#ff184800"]],
      "rotation": [-12, 12],
      "sprite": "flare",
      "space": "local",
      "calm": {"density": 0}
    },
    {
      "name": "emitter",
      "rate": 5,
      "lifetime": 0.6,
      "size": 46,
      "color": "#ff2850",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff99"], [1, "#ffffff00"]],
      "space": "local",
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "sparks",
      "bursts": [{"time": 0, "count": 7, "repeat": "forever", "interval": 0.4}],
      "direction": 0,
      "spread": 80,
      "speed": [140, 380],
      "lifetime": [0.15, 0.3],
      "drag": 6,
      "size": [4, 7],
      "height": 3.5,
      "stretch": 0.04,
      "colorOverLife": [[0, "#ffc0c8"], [1, "#ff205000"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 30,
      "calm": {"density": 0}
    },
    {
      "name": "ions",
      "shape": {"type": "circle", "radius": 4},
      "spread": 360,
      "speed": [4, 26],
      "lifetime": [0.2, 0.45],
      "size": [4, 9],
      "sizeOverLife": [[0, 1], [1, 0]],
      "color": ["#ff3060", "#ff90a0"],
      "priority": 20,
      "calm": {"density": 0}
    },
    {
      "name": "halo",
      "bursts": [{"time": 0, "count": 1, "repeat": "forever", "interval": 0.4}],
      "direction": 0,
      "speed": 620,
      "lifetime": 0.72,
      "size": 150,
      "sizeOverLife": [[0, 0.2], [0.12, 1]],
      "height": 58,
      "color": "#ff1848",
      "colorOverLife": [[0.85, "#ffffff80"], [1, "#ffffff00"]],
      "align": "velocity",
      "priority": 60,
      "calm": {"density": 1, "speed": 1, "opacity": 0.5}
    },
    {
      "name": "bolt",
      "bursts": [{"time": 0, "count": 1, "repeat": "forever", "interval": 0.4}],
      "direction": 0,
      "speed": 620,
      "lifetime": 0.72,
      "children": [{"on": "path", "emitter": "ions", "count": 1, "spacing": 9, "inheritVelocity": 0.06}],
      "size": 104,
      "sizeOverLife": [[0, 0.2], [0.12, 1]],
      "height": 30,
      "color": "#ff2450",
      "colorOverLife": [[0.85, "#ffffff"], [1, "#ffffff00"]],
      "align": "velocity",
      "sprite": {"builtin": "laser", "play": "loop", "fps": 24},
      "priority": 90,
      "essential": true,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "core",
      "bursts": [{"time": 0, "count": 1, "repeat": "forever", "interval": 0.4}],
      "direction": 0,
      "speed": 620,
      "lifetime": 0.72,
      "size": 92,
      "sizeOverLife": [[0, 0.2], [0.12, 1]],
      "height": 12,
      "color": "#fff0f0",
      "colorOverLife": [[0.85, "#ffffff"], [1, "#ffffff00"]],
      "align": "velocity",
      "sprite": {"builtin": "laser", "play": "loop", "fps": 24},
      "blend": "add",
      "priority": 80,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    }
  ]
}
`],["magic",`{
  "version": 1,
  "name": "magic",
  "description": "A spell being held: a violet orb, circling wisps and rising glints. It leaves a wake when moved.",
  "tags": ["magic"],
  "emitters": [
    {
      "name": "aura",
      "rate": 4,
      "lifetime": 1,
      "size": 210,
      "color": "#5420d8",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff6b"], [1, "#ffffff00"]],
      "space": "local",
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "mist",
      "rate": 20,
      "ratePerDistance": 0.06,
      "shape": {"type": "circle", "radius": 14},
      "spread": 360,
      "speed": [12, 40],
      "lifetime": [0.9, 1.4],
      "gravity": [0, -42],
      "noise": {"strength": 60, "scale": 70, "speed": 0.7},
      "size": [50, 76],
      "sizeOverLife": [[0, 0.6], [1, 1.2]],
      "colorOverLife": [[0, "#8030f000"], [0.2, "#6424d8b8"], [0.6, "#4428c868"], [1, "#3040d000"]],
      "rotation": [0, 360],
      "spin": [-70, 70],
      "sprite": "smoke",
      "priority": 40
    },
    {
      "name": "swirl",
      "rate": 3,
      "lifetime": 1,
      "size": [92, 112],
      "sizeOverLife": [[0, 0.6], [1, 1.15]],
      "colorOverLife": [[0, "#ff80f000"], [0.4, "#b060ffa0"], [1, "#5060ff00"]],
      "rotation": [0, 360],
      "spin": [200, 280],
      "sprite": "swirl",
      "blend": "add",
      "space": "local"
    },
    {
      "name": "wisps",
      "rate": 5,
      "speed": [8, 30],
      "lifetime": [1, 1.4],
      "orbit": {"radius": [22, 30], "endRadius": [58, 84], "angle": [0, 360], "speed": [260, 380]},
      "size": [10, 14],
      "color": ["#30c8ff", "#e070ff"],
      "colorOverLife": [[0, "#ffffff00"], [0.2, "#ffffff"], [0.7, "#ffffff"], [1, "#ffffff00"]],
      "trail": {
        "length": 0.34,
        "points": 20,
        "width": 0.45,
        "widthOverLength": [[0, 1], [1, 0]],
        "colorOverLength": [[0, "#ffffff"], [1, "#ffffff00"]]
      },
      "space": "local",
      "calm": {"density": 0.4, "speed": 0.3}
    },
    {
      "name": "orb",
      "rate": 6,
      "lifetime": 0.7,
      "size": [70, 84],
      "color": "#a8c8ff",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff99"], [1, "#ffffff00"]],
      "blend": "add",
      "space": "local",
      "priority": 70,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "glints",
      "rate": 24,
      "ratePerDistance": 0.12,
      "shape": {"type": "circle", "radius": 40},
      "direction": "outward",
      "speed": [10, 50],
      "lifetime": [0.8, 1.6],
      "gravity": [0, -60],
      "drag": 0.8,
      "noise": {"strength": 70, "scale": 60, "speed": 0.8},
      "size": [10, 26],
      "sizeOverLife": {"keys": [[0, 0], [0.2, 1], [1, 0]], "ease": "smoothstep"},
      "colors": ["#48d0ff", "#e684ff", "#b49cff"],
      "sprite": "sparkle",
      "priority": 30
    }
  ]
}
`],["missile",`{
  "version": 1,
  "name": "missile",
  "description": "A missile that launches along +x, climbs in an arc on a trail of smoke, and bursts.",
  "tags": ["combat", "vehicle"],
  "emitters": [
    {
      "name": "smoke",
      "shape": {"type": "circle", "radius": 2},
      "spread": 360,
      "speed": [3, 18],
      "lifetime": [0.9, 1.5],
      "gravity": [0, -12],
      "drag": 1.5,
      "noise": {"strength": 26, "scale": 60, "speed": 0.5},
      "size": [30, 46],
      "sizeOverLife": [[0, 0.22], [0.12, 0.5], [1, 1.3]],
      "color": ["#d0d0d4", "#ffffff"],
      "colorOverLife": [[0, "#ffb06000"], [0.08, "#e8c0a0b0"], [0.2, "#c0bec2a0"], [1, "#a0a2aa00"]],
      "rotation": [-40, 40],
      "spin": [-50, 50],
      "sprite": {"builtin": "puff", "play": "random"},
      "priority": 20
    },
    {
      "name": "flame",
      "spread": 360,
      "speed": [0, 16],
      "lifetime": [0.1, 0.2],
      "size": [20, 26],
      "sizeOverLife": [[0, 0.8], [0.2, 1], [1, 0.35]],
      "colorOverLife": [[0, "#ffd060"], [0.4, "#ff7c18"], [1, "#e0300800"]],
      "priority": 60
    },
    {
      "name": "jet",
      "lifetime": [0.06, 0.1],
      "size": [14, 18],
      "sizeOverLife": [[0, 1], [1, 0.4]],
      "colorOverLife": [[0, "#fff0d0"], [1, "#ffa04000"]],
      "blend": "add",
      "priority": 60,
      "calm": {"density": 0}
    },
    {
      "name": "missile",
      "bursts": [{"time": 0, "count": 1}],
      "direction": -48,
      "speed": 250,
      "lifetime": 1.4,
      "gravity": [130, 190],
      "children": [
        {"on": "path", "emitter": "smoke", "count": 1, "spacing": 5},
        {"on": "path", "emitter": "flame", "count": 1, "spacing": 2},
        {"on": "path", "emitter": "jet", "count": 1, "spacing": 3},
        {"on": "death", "emitter": "burst", "count": 14, "inheritVelocity": 0.9},
        {"on": "death", "emitter": "heat", "count": 9, "inheritVelocity": 0.9},
        {"on": "death", "emitter": "shrapnel", "count": 16, "inheritVelocity": 0.5}
      ],
      "size": 64,
      "color": "#e4eaf2",
      "align": "velocity",
      "sprite": {"builtin": "missile", "anchor": [0, 0.5]},
      "priority": 90,
      "essential": true,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "shrapnel",
      "spread": 360,
      "speed": [260, 520],
      "lifetime": [0.25, 0.5],
      "gravity": [0, 240],
      "drag": 5,
      "size": [5, 8],
      "height": [3.5, 5],
      "stretch": 0.05,
      "colorOverLife": [[0, "#fff4c8"], [0.4, "#ffb638"], [1, "#ff5a1000"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 40,
      "calm": {"density": 0}
    },
    {
      "name": "burst",
      "shape": {"type": "circle", "radius": 8},
      "spread": 360,
      "evenSpread": true,
      "speed": [20, 280],
      "lifetime": [0.5, 1],
      "gravity": [0, -110],
      "drag": 8,
      "size": [42, 66],
      "sizeOverLife": [[0, 0.5], [0.15, 0.95], [1, 1.2]],
      "colorOverLife": [
        [0, "#fff4c0"], [0.1, "#ffa028"], [0.28, "#f05a10"], [0.5, "#605454a0"], [1, "#706e7400"]
      ],
      "rotation": [-40, 40],
      "spin": [-60, 60],
      "sprite": {"builtin": "puff", "play": "random"},
      "priority": 80
    },
    {
      "name": "heat",
      "spread": 360,
      "speed": [0, 150],
      "lifetime": [0.25, 0.45],
      "gravity": [0, -110],
      "drag": 8,
      "size": [42, 64],
      "colorOverLife": [[0, "#ffffffd0"], [0.35, "#ffd09080"], [1, "#ff500000"]],
      "rotation": [0, 360],
      "sprite": "smoke",
      "blend": "add",
      "priority": 60,
      "calm": {"opacity": 0.3}
    }
  ]
}
`],["motes-3d",`{
  "version": 1,
  "name": "motes-3d",
  "description": "Specks of dust and a few fireflies adrift in a room 4 metres wide.",
  "dimensions": 3,
  "prewarm": 6,
  "tags": ["ambient"],
  "emitters": [
    {
      "name": "haze",
      "rate": 4,
      "offset": [0, 1.2, 0],
      "shape": {"type": "box", "size": [4, 2.4, 4]},
      "spread": 360,
      "speed": [0.02, 0.06],
      "lifetime": [4, 6],
      "size": [0.14, 0.3],
      "color": "#ffb8501c",
      "colorOverLife": {
        "keys": [[0, "#ffffff00"], [0.3, "#ffffff"], [0.7, "#ffffff"], [1, "#ffffff00"]],
        "ease": "smoothstep"
      },
      "sprite": "circle",
      "priority": 10,
      "calm": {"speed": 0}
    },
    {
      "name": "specks",
      "rate": 44,
      "offset": [0, 1.2, 0],
      "shape": {"type": "box", "size": [4, 2.4, 4]},
      "spread": 360,
      "speed": [0.02, 0.08],
      "lifetime": [4, 6],
      "drag": 0.6,
      "noise": {"strength": 0.1, "scale": 1.4, "speed": 0.15},
      "size": [0.04, 0.09],
      "color": ["#e8a848", "#ffe0a0"],
      "colorOverLife": {
        "keys": [[0, "#ffffff00"], [0.3, "#ffffff"], [0.7, "#ffffff"], [1, "#ffffff00"]],
        "ease": "smoothstep"
      },
      "priority": 10,
      "calm": {"density": 0.5, "speed": 0.1, "opacity": 1}
    },
    {
      "name": "fireflies",
      "rate": 4,
      "offset": [0, 1.2, 0],
      "shape": {"type": "box", "size": [4, 2.4, 4]},
      "spread": 360,
      "speed": [0.05, 0.2],
      "lifetime": [4, 6],
      "drag": 0.8,
      "noise": {"strength": 0.4, "scale": 1, "speed": 0.3},
      "size": [0.2, 0.32],
      "color": ["#ffc850", "#e4ec70"],
      "colorOverLife": [
        [0, "#ffffff00"], [0.2, "#ffffff"], [0.4, "#ffffff59"], [0.6, "#ffffff"], [0.8, "#ffffff80"],
        [1, "#ffffff00"]
      ],
      "priority": 20,
      "calm": {"speed": 0.1}
    }
  ]
}
`],["portal",`{
  "version": 1,
  "name": "portal",
  "description": "A turning gateway with a dark throat, a burning rim and motes that fall into it.",
  "tags": ["magic", "ambient"],
  "emitters": [
    {
      "name": "aura",
      "rate": 2,
      "lifetime": 2,
      "size": 400,
      "color": "#5a28e0",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff66"], [1, "#ffffff00"]],
      "space": "local",
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "throat",
      "rate": 4,
      "lifetime": 1.5,
      "size": 196,
      "color": "#120630",
      "colorOverLife": [[0, "#ffffff00"], [0.3, "#ffffffcc"], [0.7, "#ffffffcc"], [1, "#ffffff00"]],
      "sprite": "circle",
      "space": "local",
      "priority": 70,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "arms",
      "rate": 3,
      "lifetime": 2,
      "size": [215, 240],
      "sizeOverLife": [[0, 1], [1, 0.4]],
      "colorOverLife": [[0, "#28b0ff00"], [0.3, "#3868ff98"], [0.7, "#a038f078"], [1, "#e040c000"]],
      "rotation": [0, 360],
      "spin": [90, 150],
      "sprite": "swirl",
      "blend": "add",
      "space": "local",
      "priority": 60,
      "calm": {"density": 1, "speed": 0.15}
    },
    {
      "name": "mist",
      "rate": 60,
      "lifetime": [0.8, 1.3],
      "orbit": {"radius": [92, 100], "endRadius": [96, 116], "angle": [0, 360], "speed": [50, 100]},
      "size": [36, 58],
      "colorOverLife": [[0, "#40b8ff00"], [0.3, "#4070ff88"], [1, "#8030f000"]],
      "rotation": [0, 360],
      "spin": [40, 140],
      "sprite": "smoke",
      "space": "local",
      "calm": {"density": 0.8, "speed": 0.2}
    },
    {
      "name": "rim",
      "rate": 3,
      "lifetime": 1.2,
      "size": [212, 222],
      "color": "#50c8ff",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff8c"], [1, "#ffffff00"]],
      "sprite": "ring",
      "blend": "add",
      "space": "local",
      "priority": 70,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "arcs",
      "rate": 18,
      "lifetime": [0.6, 1],
      "orbit": {"radius": [90, 112], "endRadius": [84, 100], "angle": [0, 360], "speed": [170, 260]},
      "size": [3, 5],
      "color": ["#58dcff", "#d098ff"],
      "colorOverLife": [[0, "#ffffff00"], [0.3, "#ffffff"], [1, "#ffffff00"]],
      "trail": {
        "length": 0.26,
        "points": 14,
        "widthOverLength": [[0, 0.3], [0.2, 1], [1, 0]],
        "hideParticle": true
      },
      "space": "local",
      "calm": {"density": 0}
    },
    {
      "name": "motes",
      "rate": 30,
      "lifetime": [1.3, 2],
      "orbit": {
        "radius": [115, 165],
        "endRadius": [0, 8],
        "angle": [0, 360],
        "speed": [40, 90],
        "angleOverLife": [[0, 0], [0.5, 20], [0.8, 70], [1, 150]]
      },
      "size": [8, 18],
      "sizeOverLife": [[0, 0], [0.2, 1], [1, 0.3]],
      "colors": ["#58d0ff", "#d890ff"],
      "sprite": "sparkle",
      "space": "local",
      "priority": 30,
      "calm": {"density": 0.4, "speed": 0.25}
    },
    {
      "name": "eye",
      "rate": 2,
      "lifetime": 1.5,
      "size": 70,
      "color": "#e0b8ff",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffffb2"], [1, "#ffffff00"]],
      "blend": "add",
      "space": "local",
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    }
  ]
}
`],["rain",`{
  "version": 1,
  "name": "rain",
  "description": "A shower 640 pixels wide that falls from 360 pixels above the instance and splashes on the ground there.",
  "prewarm": 1,
  "tags": ["weather"],
  "emitters": [
    {
      "name": "far",
      "rate": 300,
      "offset": [-30, -360],
      "shape": {"type": "line", "size": 640},
      "direction": 80,
      "spread": 1,
      "speed": [520, 640],
      "lifetime": 0.8,
      "colliders": [{"type": "plane", "point": [0, -22], "normal": [0, -1], "response": "die"}],
      "size": [22, 34],
      "height": [3, 4],
      "color": "#7c9cc4a0",
      "colorOverLife": [[0, "#ffffff00"], [0.12, "#ffffff"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 10,
      "calm": {"emitter": "drizzle"}
    },
    {
      "name": "drizzle",
      "rate": 70,
      "offset": [0, -190],
      "shape": {"type": "rect", "size": [640, 320]},
      "lifetime": [1.6, 2.4],
      "size": [22, 38],
      "height": [3.4, 4.6],
      "color": "#7c9cc4",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffffbf"], [1, "#ffffff00"]],
      "rotation": 80,
      "sprite": "spark",
      "priority": 10
    },
    {
      "name": "middle",
      "rate": 60,
      "offset": [-30, -360],
      "shape": {"type": "line", "size": 640},
      "direction": 80,
      "spread": 1.5,
      "speed": [760, 920],
      "lifetime": 0.6,
      "colliders": [{"type": "plane", "point": [0, -12], "normal": [0, -1], "response": "die"}],
      "children": [
        {"on": "collision", "emitter": "ripples", "count": 1},
        {"on": "collision", "emitter": "splash", "count": 3}
      ],
      "size": [42, 64],
      "height": [4, 5.4],
      "color": ["#6c9cd4d0", "#a4c4ecd0"],
      "colorOverLife": [[0, "#ffffff00"], [0.12, "#ffffff"]],
      "align": "velocity",
      "sprite": {"builtin": "spark", "anchor": [0.9, 0.5]},
      "priority": 20,
      "calm": {"density": 0}
    },
    {
      "name": "near",
      "rate": 60,
      "offset": [-30, -360],
      "shape": {"type": "line", "size": 640},
      "direction": 80,
      "spread": 1.5,
      "speed": [760, 920],
      "lifetime": 0.6,
      "colliders": [{"type": "plane", "point": [0, 0], "normal": [0, -1], "response": "die"}],
      "children": [
        {"on": "collision", "emitter": "ripples", "count": 1},
        {"on": "collision", "emitter": "splash", "count": 3}
      ],
      "size": [42, 64],
      "height": [4, 5.4],
      "color": ["#6c9cd4d0", "#a4c4ecd0"],
      "colorOverLife": [[0, "#ffffff00"], [0.12, "#ffffff"]],
      "align": "velocity",
      "sprite": {"builtin": "spark", "anchor": [0.9, 0.5]},
      "priority": 20,
      "calm": {"emitter": "puddles"}
    },
    {
      "name": "ripples",
      "lifetime": [0.35, 0.55],
      "size": [26, 42],
      "sizeOverLife": [[0, 0.15], [0.35, 0.7], [1, 1]],
      "height": [8, 11],
      "colorOverLife": [[0.3, "#8cb4e4"], [1, "#7ca4d400"]],
      "sprite": "shockwave",
      "priority": 10
    },
    {
      "name": "splash",
      "offset": [0, -1],
      "spread": 100,
      "speed": [80, 180],
      "lifetime": [0.2, 0.34],
      "gravity": [0, 800],
      "size": [2.4, 3.8],
      "colorOverLife": [[0.5, "#90b8e8"], [1, "#90b8e800"]],
      "sprite": "circle",
      "priority": 10
    },
    {
      "name": "puddles",
      "rate": 16,
      "offset": [32, -8],
      "shape": {"type": "rect", "size": [640, 22]},
      "lifetime": [1.2, 1.7],
      "size": [34, 54],
      "sizeOverLife": [[0, 0.3], [1, 1]],
      "height": [9, 13],
      "colorOverLife": [[0, "#80a8dc00"], [0.25, "#80a8dc"], [1, "#80a8dc00"]],
      "sprite": "shockwave",
      "priority": 20
    }
  ]
}
`],["rocket-fire",`{
  "version": 1,
  "name": "rocket-fire",
  "description": "The jet of a rocket engine, pointing down, with a blue throat and a plume of smoke.",
  "parameters": {"throttle": 1},
  "tags": ["fire", "vehicle"],
  "emitters": [
    {
      "name": "smoke",
      "rate": 34,
      "offset": [0, 110],
      "shape": {"type": "circle", "radius": 8},
      "direction": 90,
      "spread": 22,
      "speed": [190, 280],
      "lifetime": [0.7, 1.1],
      "drag": 2,
      "noise": {"strength": 110, "scale": 70, "speed": 1},
      "size": [46, 70],
      "sizeOverLife": [[0, 0.35], [0.4, 0.9], [1, 1.4]],
      "colorOverLife": [[0, "#ff7a2000"], [0.14, "#b8684078"], [0.4, "#8a868870"], [1, "#a0a0a800"]],
      "rotation": [-40, 40],
      "spin": [-60, 60],
      "sprite": {"builtin": "puff", "play": "random"},
      "scaleBy": {"rate": "throttle", "speed": "throttle"},
      "priority": 20,
      "calm": {"speed": 0.7}
    },
    {
      "name": "light",
      "rate": 8,
      "offset": [0, 52],
      "lifetime": 0.5,
      "size": 130,
      "height": 240,
      "color": "#ff6418",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff38"], [1, "#ffffff00"]],
      "space": "local",
      "scaleBy": {"size": "throttle"},
      "priority": 40,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "plume",
      "rate": 110,
      "offset": [0, 10],
      "shape": {"type": "line", "size": 8},
      "direction": 90,
      "spread": 7,
      "speed": [400, 520],
      "lifetime": [0.24, 0.38],
      "size": [44, 56],
      "sizeOverLife": [[0, 0.55], [0.3, 1], [1, 0.3]],
      "height": [56, 76],
      "heightOverLife": [[0, 0.35], [0.3, 1], [1, 0.8]],
      "colorOverLife": [[0, "#ffb04000"], [0.1, "#ff9420e0"], [0.55, "#f85410c0"], [1, "#b81c0800"]],
      "rotation": [174, 186],
      "sprite": {"builtin": "fire", "play": "loop", "fps": 14, "randomStart": true},
      "space": "local",
      "scaleBy": {"speed": "throttle"},
      "priority": 60,
      "calm": {"density": 0.8, "speed": 0.7}
    },
    {
      "name": "jet",
      "rate": 100,
      "offset": [0, 8],
      "direction": 90,
      "spread": 4,
      "speed": [400, 480],
      "lifetime": [0.16, 0.27],
      "size": [28, 36],
      "sizeOverLife": [[0, 0.8], [0.3, 1], [1, 0.3]],
      "height": [50, 64],
      "heightOverLife": [[0, 0.4], [0.3, 1]],
      "colorOverLife": [[0, "#c0d8ffa0"], [0.35, "#ffd08880"], [1, "#ff801800"]],
      "rotation": 180,
      "sprite": {"builtin": "fire", "play": "loop", "fps": 14, "randomStart": true},
      "blend": "add",
      "space": "local",
      "scaleBy": {"speed": "throttle"},
      "priority": 60,
      "calm": {"density": 0.8, "speed": 0.7}
    },
    {
      "name": "throat",
      "rate": 40,
      "offset": [0, 12],
      "direction": 90,
      "speed": [120, 170],
      "lifetime": 0.16,
      "size": 30,
      "sizeOverLife": [[0, 1], [1, 0.6]],
      "height": 44,
      "colorOverLife": [[0, "#88bcffc0"], [0.4, "#e0f0ffc0"], [1, "#ffffff00"]],
      "rotation": 180,
      "sprite": {"builtin": "fire", "play": "loop", "fps": 14, "randomStart": true},
      "space": "local",
      "priority": 60,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "sparks",
      "rate": 26,
      "offset": [0, 30],
      "direction": 90,
      "spread": 30,
      "speed": [320, 560],
      "lifetime": [0.25, 0.5],
      "drag": 1.6,
      "size": [3, 6],
      "height": [2.5, 3.5],
      "stretch": 0.03,
      "colorOverLife": [[0, "#ffe8a0"], [0.6, "#ff9428"], [1, "#f0481000"]],
      "align": "velocity",
      "sprite": "spark",
      "scaleBy": {"rate": "throttle"},
      "priority": 20,
      "calm": {"density": 0}
    }
  ]
}
`],["smoke",`{
  "version": 1,
  "name": "smoke",
  "description": "A column of smoke that billows, spreads and leans with the air.",
  "tags": ["smoke", "ambient"],
  "emitters": [
    {
      "name": "haze",
      "rate": 7,
      "shape": {"type": "circle", "radius": 8},
      "spread": 22,
      "speed": [65, 85],
      "lifetime": [3, 4],
      "gravity": [9, -10],
      "drag": 0.3,
      "noise": {"strength": 10, "scale": 130, "speed": 0.25},
      "size": [110, 150],
      "sizeOverLife": [[0, 0.2], [0.3, 0.6], [1, 1.25]],
      "colorOverLife": [[0, "#70727800"], [0.2, "#80838a70"], [1, "#a0a4ac00"]],
      "rotation": [0, 360],
      "spin": [-22, 22],
      "sprite": "smoke",
      "priority": 20
    },
    {
      "name": "billows",
      "rate": 13,
      "shape": {"type": "circle", "radius": 6},
      "spread": 16,
      "speed": [70, 95],
      "lifetime": [2.2, 3.2],
      "gravity": [9, -10],
      "drag": 0.35,
      "noise": {"strength": 12, "scale": 110, "speed": 0.25},
      "size": [70, 105],
      "sizeOverLife": [[0, 0.2], [0.25, 0.58], [1, 1.25]],
      "color": ["#c4c4c8", "#ffffff"],
      "colorOverLife": [[0, "#5a5a6000"], [0.07, "#707178c8"], [0.45, "#9a9da578"], [1, "#b8bcc400"]],
      "rotation": [-30, 30],
      "spin": [-22, 22],
      "sprite": {"builtin": "puff", "play": "random"},
      "priority": 30,
      "calm": {"density": 0.7, "speed": 0.7}
    }
  ]
}
`],["snow",`{
  "version": 1,
  "name": "snow",
  "description": "Snow at three depths, drifting through 640 x 360 pixels above the instance.",
  "prewarm": 5,
  "tags": ["weather"],
  "emitters": [
    {
      "name": "far",
      "rate": 55,
      "offset": [-25, -235],
      "shape": {"type": "rect", "size": [640, 290]},
      "direction": 75,
      "spread": 24,
      "speed": [18, 30],
      "lifetime": [3.5, 5],
      "noise": {"strength": 6, "scale": 160, "speed": 0.2},
      "size": [2, 3.6],
      "color": "#a8c0e0c0",
      "colorOverLife": [[0, "#ffffff00"], [0.1, "#ffffff"], [0.85, "#ffffff"], [1, "#ffffff00"]],
      "sprite": "circle",
      "priority": 10,
      "calm": {"emitter": "still-specks"}
    },
    {
      "name": "middle",
      "rate": 26,
      "offset": [-25, -265],
      "shape": {"type": "rect", "size": [640, 230]},
      "direction": 76,
      "spread": 24,
      "speed": [34, 50],
      "lifetime": [3.2, 4.4],
      "orbit": {"radius": [2, 7], "angle": [0, 360], "speed": [-130, 130]},
      "noise": {"strength": 9, "scale": 160, "speed": 0.2},
      "size": [4, 7],
      "color": ["#a8c4ec", "#d4e4fc"],
      "colorOverLife": [[0, "#ffffff00"], [0.1, "#ffffff"], [0.85, "#ffffff"], [1, "#ffffff00"]],
      "sprite": "circle",
      "priority": 10,
      "calm": {"density": 0}
    },
    {
      "name": "near",
      "rate": 7,
      "offset": [-25, -290],
      "shape": {"type": "rect", "size": [640, 170]},
      "direction": 78,
      "spread": 24,
      "speed": [52, 70],
      "lifetime": [3, 3.8],
      "orbit": {"radius": [4, 12], "angle": [0, 360], "speed": [-110, 110]},
      "noise": {"strength": 10, "scale": 160, "speed": 0.2},
      "size": [14, 26],
      "color": ["#94b8ec", "#c8dcfc"],
      "colorOverLife": [[0, "#ffffff00"], [0.1, "#ffffff"], [0.85, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": [-60, 60],
      "sprite": "snowflake",
      "priority": 20,
      "calm": {"emitter": "still-flakes"}
    },
    {
      "name": "still-specks",
      "rate": 36,
      "offset": [0, -180],
      "shape": {"type": "rect", "size": [640, 360]},
      "lifetime": [3.5, 5],
      "size": [2.5, 6],
      "color": "#b0c8ec",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff"], [1, "#ffffff00"]],
      "sprite": "circle",
      "priority": 10
    },
    {
      "name": "still-flakes",
      "rate": 6,
      "offset": [0, -180],
      "shape": {"type": "rect", "size": [640, 360]},
      "lifetime": [3.5, 5],
      "size": [14, 26],
      "color": ["#94b8ec", "#c8dcfc"],
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "sprite": "snowflake",
      "priority": 20
    }
  ]
}
`],["sparkle",`{
  "version": 1,
  "name": "sparkle",
  "description": "Golden glints that twinkle around a pickup.",
  "tags": ["pickup", "ambient"],
  "emitters": [
    {
      "name": "aura",
      "rate": 2,
      "lifetime": 1.5,
      "size": 150,
      "color": "#ffb628",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff33"], [1, "#ffffff00"]],
      "space": "local",
      "priority": 20,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "specks",
      "rate": 26,
      "shape": {"type": "circle", "radius": 52},
      "speed": [6, 26],
      "lifetime": [0.7, 1.4],
      "size": [5, 10],
      "sizeOverLife": {"keys": [[0, 0], [0.3, 1], [1, 0]], "ease": "smoothstep"},
      "color": ["#ffa818", "#ffd860"],
      "priority": 20
    },
    {
      "name": "glints",
      "rate": 14,
      "shape": {"type": "circle", "radius": 54},
      "speed": [2, 12],
      "lifetime": 0.8,
      "children": [{"on": "birth", "emitter": "shine", "count": 1, "inheritVelocity": 1}],
      "size": [26, 54],
      "sizeOverLife": {"keys": [[0, 0], [0.3, 1], [1, 0]], "ease": "smoothstep"},
      "color": ["#f89c14", "#ffc440"],
      "rotation": [-8, 8],
      "spin": [-20, 20],
      "sprite": "sparkle",
      "priority": 40,
      "calm": {"emitter": "slow-glints"}
    },
    {
      "name": "shine",
      "lifetime": 0.8,
      "size": 15,
      "sizeOverLife": {"keys": [[0, 0], [0.3, 1], [1, 0]], "ease": "smoothstep"},
      "color": "#fff4dc",
      "sprite": "sparkle",
      "blend": "add",
      "priority": 30
    },
    {
      "name": "slow-glints",
      "rate": 2.5,
      "shape": {"type": "circle", "radius": 48},
      "lifetime": 2.2,
      "size": [24, 40],
      "color": "#ffc038",
      "colorOverLife": {
        "keys": [[0, "#ffffff00"], [0.5, "#ffffffe6"], [1, "#ffffff00"]],
        "ease": "smoothstep"
      },
      "sprite": {"builtin": "sparkle", "frames": [1]},
      "priority": 40
    }
  ]
}
`],["text-reveal",`{
  "version": 1,
  "name": "text-reveal",
  "description": "Sparks gather into a word, hold it and scatter. Set the instance's targets to spell your own.",
  "tags": ["ui"],
  "emitters": [
    {
      "name": "glow",
      "lifetime": 1.8,
      "size": 46,
      "color": "#ff6a10",
      "colorOverLife": [[0, "#ffffff00"], [0.15, "#ffffff4c"], [0.8, "#ffffff33"], [1, "#ffffff00"]],
      "priority": 20
    },
    {
      "name": "letters",
      "bursts": [{"time": 0, "count": 115}],
      "shape": {"type": "circle", "radius": 190, "innerRadius": 60},
      "direction": "outward",
      "speed": [10, 50],
      "lifetime": 3.8,
      "drag": 1.2,
      "noise": {"strength": 150, "scale": 110, "speed": 0.6},
      "targets": {
        "points": {
          "list": [
            [-164, 40], [-164, 32], [-164, 24], [-164, 16], [-164, 8], [-164, 0], [-164, -8], [-164, -16],
            [-164, -24], [-164, -32], [-164, -40], [-160, -33], [-155, -26], [-150, -19], [-146, -12],
            [-142, -5], [-137, 2], [-132, 9], [-128, 16], [-124, 9], [-119, 2], [-114, -5], [-110, -12],
            [-106, -19], [-101, -26], [-96, -33], [-92, -40], [-92, -32], [-92, -24], [-92, -16],
            [-92, -8], [-92, 0], [-92, 8], [-92, 16], [-92, 24], [-92, 32], [-92, 40], [12, 0], [11, 8],
            [9, 16], [6, 23], [1, 29], [-5, 34], [-12, 38], [-20, 40], [-28, 41], [-36, 40], [-43, 36],
            [-50, 32], [-55, 26], [-59, 19], [-62, 12], [-64, 4], [-64, -4], [-62, -12], [-59, -19],
            [-55, -26], [-50, -32], [-43, -36], [-36, -40], [-28, -41], [-20, -40], [-12, -38], [-5, -34],
            [1, -29], [6, -23], [9, -16], [11, -8], [28, -40], [36, -40], [44, -40], [52, -40], [60, -40],
            [68, -40], [76, -40], [84, -40], [92, -40], [60, -32], [60, -24], [60, -16], [60, -8], [60, 0],
            [60, 8], [60, 16], [60, 24], [60, 32], [60, 40], [116, -40], [116, -32], [116, -24],
            [116, -16], [116, -8], [116, 0], [116, 8], [116, 16], [116, 24], [116, 32], [116, 40],
            [124, -40], [132, -40], [140, -40], [148, -40], [156, -40], [164, -40], [124, 0], [132, 0],
            [140, 0], [148, 0], [156, 0], [124, 40], [132, 40], [140, 40], [148, 40], [156, 40], [164, 40]
          ]
        },
        "delay": [0.15, 0.5],
        "duration": [0.6, 0.9],
        "arrive": "hold",
        "hold": 1.6,
        "releaseSpeed": [40, 150]
      },
      "children": [
        {"on": "arrival", "emitter": "glints", "count": 1},
        {"on": "arrival", "emitter": "glow", "count": 1}
      ],
      "size": [10, 12],
      "sizeOverLife": [[0, 0.3], [0.3, 1], [0.72, 1], [1, 0.2]],
      "colorOverLife": [
        [0, "#38b0ff00"], [0.08, "#38b0ff"], [0.22, "#c070ff"], [0.36, "#ffb028"], [0.75, "#ffa020"],
        [1, "#ff502000"]
      ],
      "sprite": "circle",
      "trail": {
        "length": 0.14,
        "points": 6,
        "width": 0.7,
        "widthOverLength": [[0, 1], [1, 0]],
        "colorOverLength": [[0, "#ffffff99"], [1, "#ffffff00"]]
      },
      "priority": 80,
      "essential": true,
      "calm": {"emitter": "still-letters"}
    },
    {
      "name": "glints",
      "lifetime": [0.3, 0.6],
      "size": [12, 30],
      "sizeOverLife": {"keys": [[0, 0], [0.3, 1], [1, 0]], "ease": "smoothstep"},
      "color": "#ffd890",
      "sprite": "sparkle",
      "blend": "add",
      "priority": 20
    },
    {
      "name": "still-letters",
      "bursts": [{"time": 0, "count": 115}],
      "lifetime": 3.8,
      "targets": {
        "points": {
          "list": [
            [-164, 40], [-164, 32], [-164, 24], [-164, 16], [-164, 8], [-164, 0], [-164, -8], [-164, -16],
            [-164, -24], [-164, -32], [-164, -40], [-160, -33], [-155, -26], [-150, -19], [-146, -12],
            [-142, -5], [-137, 2], [-132, 9], [-128, 16], [-124, 9], [-119, 2], [-114, -5], [-110, -12],
            [-106, -19], [-101, -26], [-96, -33], [-92, -40], [-92, -32], [-92, -24], [-92, -16],
            [-92, -8], [-92, 0], [-92, 8], [-92, 16], [-92, 24], [-92, 32], [-92, 40], [12, 0], [11, 8],
            [9, 16], [6, 23], [1, 29], [-5, 34], [-12, 38], [-20, 40], [-28, 41], [-36, 40], [-43, 36],
            [-50, 32], [-55, 26], [-59, 19], [-62, 12], [-64, 4], [-64, -4], [-62, -12], [-59, -19],
            [-55, -26], [-50, -32], [-43, -36], [-36, -40], [-28, -41], [-20, -40], [-12, -38], [-5, -34],
            [1, -29], [6, -23], [9, -16], [11, -8], [28, -40], [36, -40], [44, -40], [52, -40], [60, -40],
            [68, -40], [76, -40], [84, -40], [92, -40], [60, -32], [60, -24], [60, -16], [60, -8], [60, 0],
            [60, 8], [60, 16], [60, 24], [60, 32], [60, 40], [116, -40], [116, -32], [116, -24],
            [116, -16], [116, -8], [116, 0], [116, 8], [116, 16], [116, 24], [116, 32], [116, 40],
            [124, -40], [132, -40], [140, -40], [148, -40], [156, -40], [164, -40], [124, 0], [132, 0],
            [140, 0], [148, 0], [156, 0], [124, 40], [132, 40], [140, 40], [148, 40], [156, 40], [164, 40]
          ]
        },
        "duration": 0.05,
        "arrive": "hold"
      },
      "size": 11,
      "color": "#ffa824",
      "colorOverLife": [[0.05, "#ffffff00"], [0.25, "#ffffff"], [0.75, "#ffffff"], [1, "#ffffff00"]],
      "sprite": "circle",
      "priority": 80,
      "essential": true
    }
  ]
}
`],["trail-3d",`{
  "version": 1,
  "name": "trail-3d",
  "description": "Comets that spiral upwards on ribbons of light. When moved, the instance draws a ribbon of its own.",
  "dimensions": 3,
  "tags": ["magic"],
  "emitters": [
    {
      "name": "wake",
      "ratePerDistance": 20,
      "lifetime": 0.6,
      "size": 0.2,
      "color": "#40c0ff",
      "trail": {
        "follow": "instance",
        "widthOverLength": [[0, 1], [1, 0]],
        "colorOverLength": [[0, "#ffffff"], [1, "#8040ff00"]]
      },
      "priority": 60
    },
    {
      "name": "base",
      "rate": 2,
      "lifetime": 1.5,
      "size": 1.85,
      "color": "#6890ff",
      "colorOverLife": [[0, "#ffffff00"], [0.5, "#ffffff73"], [1, "#ffffff00"]],
      "facing": "plane",
      "sprite": "shockwave",
      "space": "local",
      "priority": 30,
      "calm": {"density": 1, "speed": 1, "opacity": 1}
    },
    {
      "name": "blue",
      "bursts": [{"time": 0, "count": 1, "repeat": "forever", "interval": 1.5}],
      "speed": 0.75,
      "lifetime": 2.6,
      "orbit": {"radius": 0.8, "endRadius": 0.25, "angle": 0, "speed": 330},
      "children": [{"on": "path", "emitter": "glitter", "count": 1, "spacing": 0.07, "inheritColor": true}],
      "size": 0.26,
      "color": "#68dcff",
      "colorOverLife": [[0, "#ffffff00"], [0.1, "#ffffff"], [0.8, "#ffffff"], [1, "#ffffff00"]],
      "trail": {
        "length": 0.8,
        "points": 40,
        "width": 0.42,
        "widthOverLength": [[0, 1], [1, 0]],
        "colorOverLength": [[0, "#ffffff"], [1, "#4040ff00"]]
      },
      "priority": 60,
      "calm": {"density": 1, "speed": 0.6, "opacity": 1}
    },
    {
      "name": "rose",
      "bursts": [{"time": 0.75, "count": 1, "repeat": "forever", "interval": 1.5}],
      "speed": 0.75,
      "lifetime": 2.6,
      "orbit": {"radius": 0.8, "endRadius": 0.25, "angle": 0, "speed": 330},
      "children": [{"on": "path", "emitter": "glitter", "count": 1, "spacing": 0.07, "inheritColor": true}],
      "size": 0.26,
      "color": "#ff88d4",
      "colorOverLife": [[0, "#ffffff00"], [0.1, "#ffffff"], [0.8, "#ffffff"], [1, "#ffffff00"]],
      "trail": {
        "length": 0.8,
        "points": 40,
        "width": 0.42,
        "widthOverLength": [[0, 1], [1, 0]],
        "colorOverLength": [[0, "#ffffff"], [1, "#8020ff00"]]
      },
      "priority": 60,
      "calm": {"density": 1, "speed": 0.6, "opacity": 1}
    },
    {
      "name": "glitter",
      "shape": {"type": "sphere", "radius": 0.04},
      "spread": 360,
      "speed": [0.05, 0.3],
      "lifetime": [0.6, 1.3],
      "gravity": [0, -0.4, 0],
      "size": [0.08, 0.2],
      "sizeOverLife": {"keys": [[0, 0], [0.15, 1], [1, 0]], "ease": "smoothstep"},
      "sprite": "sparkle",
      "priority": 20,
      "calm": {"density": 0}
    }
  ]
}
`]]);export{n as default};
