var n=new Map([["beam",`{
  "version": 1,
  "name": "beam",
  "description": "A ray of energy from the instance to its end, which is 300 pixels along +x until the game sets it.",
  "tags": ["combat", "magic"],
  "emitters": [
    {
      "name": "glow",
      "rate": 20,
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.2,
      "size": 74,
      "color": "#7820ff28",
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.75, "#ffffff"], [1, "#ffffff00"]],
      "trail": {
        "follow": "beam",
        "widthOverLength": {"keys": [[0, 0.4], [0.14, 1]], "ease": "smoothstep"},
        "colorOverLength": [[0, "#ffffff00"], [0.06, "#ffffff"], [0.94, "#ffffff"], [1, "#ffffff00"]],
        "end": [300, 0]
      },
      "space": "local",
      "calm": {"density": 1}
    },
    {
      "name": "motes",
      "rate": 50,
      "bornAt": "beam",
      "spread": 360,
      "speed": [50, 130],
      "lifetime": [0.3, 0.6],
      "size": [9, 16],
      "sizeOverLife": [[0, 0], [0.4, 1], [1, 0]],
      "color": ["#b040ff", "#ff78f0"],
      "priority": 20,
      "calm": {"density": 0}
    },
    {
      "name": "body",
      "rate": 20,
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.2,
      "size": 34,
      "sizeOverLife": [[0, 0.5], [0.25, 1], [0.75, 1], [1, 0.3]],
      "color": "#9820f0b0",
      "trail": {
        "follow": "beam",
        "widthOverLength": {"keys": [[0, 0.3], [0.12, 1], [0.92, 1], [1, 0.5]], "ease": "smoothstep"}
      },
      "space": "local",
      "priority": 80,
      "essential": true
    },
    {
      "name": "strands",
      "rate": 5,
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.45,
      "size": [70, 96],
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.6, "#ffffff"], [1, "#ffffff00"]],
      "trail": {
        "follow": "beam",
        "colorOverLength": [[0, "#ffffff00"], [0.2, "#ffffff"], [0.85, "#ffffff"], [1, "#ffffff00"]],
        "segments": 20,
        "sprite": "energy",
        "material": {
          "scroll": [3.5, 0],
          "randomOffset": [1, 0],
          "gradient": [[0.3, "#a020ff00"], [0.55, "#d040ff"], [1, "#ffb8ff"]]
        },
        "textureLength": 190
      },
      "space": "local",
      "calm": {"speed": 0.15}
    },
    {
      "name": "core",
      "rate": 20,
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.2,
      "size": [11, 15],
      "sizeOverLife": [[0, 0.5], [0.25, 1], [0.75, 1], [1, 0.3]],
      "color": "#fff0ff",
      "brightness": 1.5,
      "trail": {"follow": "beam", "widthOverLength": {"keys": [[0, 0.5], [0.12, 1]], "ease": "smoothstep"}},
      "space": "local",
      "priority": 70,
      "calm": {"density": 1, "opacity": 0.5}
    },
    {
      "name": "muzzle",
      "rate": 20,
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.2,
      "size": [90, 110],
      "color": "#a828ffc0",
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.5, "#ffffff"], [1, "#ffffff00"]],
      "space": "local",
      "calm": {"density": 1}
    },
    {
      "name": "muzzle-core",
      "rate": 20,
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.2,
      "size": [52, 62],
      "color": "#fff0ff",
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.5, "#ffffff"], [1, "#ffffff00"]],
      "space": "local",
      "calm": {"density": 1}
    },
    {
      "name": "rings",
      "rate": 6,
      "bornAt": "end",
      "lifetime": 0.4,
      "size": 110,
      "sizeOverLife": [[0, 0.2], [0.4, 0.72], [1, 1]],
      "colorOverLife": [[0, "#ff90ff"], [1, "#9028ff00"]],
      "rotation": [0, 360],
      "sprite": "shockwave",
      "priority": 30,
      "calm": {"density": 0}
    },
    {
      "name": "sparks",
      "rate": 90,
      "bornAt": "end",
      "spread": 360,
      "speed": [260, 620],
      "lifetime": [0.2, 0.4],
      "gravity": [0, 500],
      "drag": 4,
      "size": [8, 13],
      "sizeOverLife": [[0.4, 1], [1, 0]],
      "height": [3, 5],
      "stretch": 0.045,
      "colorOverLife": [[0, "#ffe0ff"], [0.4, "#f060ff"], [1, "#9028ff"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 30,
      "calm": {"density": 0}
    },
    {
      "name": "impact",
      "rate": 20,
      "bursts": [{"time": 0, "count": 1}],
      "bornAt": "end",
      "lifetime": 0.2,
      "size": [120, 150],
      "color": "#a828ffc0",
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.5, "#ffffff"], [1, "#ffffff00"]],
      "calm": {"density": 1}
    },
    {
      "name": "impact-core",
      "rate": 20,
      "bursts": [{"time": 0, "count": 1}],
      "bornAt": "end",
      "lifetime": 0.2,
      "size": [60, 74],
      "color": "#fff0ff",
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.5, "#ffffff"], [1, "#ffffff00"]],
      "calm": {"density": 1}
    },
    {
      "name": "glints",
      "rate": 12,
      "bursts": [{"time": 0, "count": 1}],
      "bornAt": "end",
      "lifetime": 0.2,
      "size": [110, 150],
      "color": "#fff0ff",
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.5, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "sprite": "flare",
      "calm": {"density": 0}
    }
  ]
}
`],["blood",`{
  "version": 1,
  "name": "blood",
  "description": "A wound that sprays up and along +x. Drops stain a floor 70 pixels below, and the game's colliders tagged \\"ground\\".",
  "tags": ["combat"],
  "emitters": [
    {
      "name": "mist",
      "bursts": [{"time": 0, "count": 7}],
      "direction": -25,
      "spread": 80,
      "speed": [40, 260],
      "lifetime": [0.35, 0.6],
      "gravity": [0, 90],
      "drag": 6,
      "size": [50, 80],
      "sizeOverLife": [[0, 0.4], [0.25, 0.9], [1, 1.2]],
      "colorOverLife": [[0, "#c8142070"], [1, "#78081000"]],
      "rotation": [0, 360],
      "sprite": "smoke",
      "priority": 30
    },
    {
      "name": "gush",
      "bursts": [{"time": 0, "count": 9}, {"time": 0.05, "count": 5}],
      "direction": -32,
      "spread": 84,
      "evenSpread": true,
      "speed": [240, 680],
      "lifetime": [0.28, 0.46],
      "gravity": [0, 900],
      "drag": 5,
      "size": [5, 9],
      "sizeOverLife": [[0, 1], [0.5, 0.8], [1, 0]],
      "stretch": 0.014,
      "color": ["#a00a14", "#e01824"],
      "align": "velocity",
      "sprite": "circle",
      "trail": {
        "length": 0.16,
        "points": 12,
        "widthOverLength": {"keys": [[0, 1.6], [0.3, 0.9], [0.6, 1.1], [1, 0.1]], "ease": "smoothstep"},
        "material": {"gradient": [[0.35, "#d8d8d800"], [0.6, "#d8d8d8"], [1, "#ffffff"]]}
      },
      "priority": 80,
      "essential": true
    },
    {
      "name": "splat",
      "bursts": [{"time": 0, "count": 4}],
      "direction": -30,
      "spread": 120,
      "speed": [30, 170],
      "lifetime": [0.2, 0.3],
      "drag": 4,
      "size": [40, 58],
      "sizeOverLife": [[0, 0.4], [0.3, 0.9], [1, 1.2]],
      "color": ["#a00a14", "#e01824"],
      "rotation": [0, 360],
      "sprite": {"builtin": "puff", "play": "random"},
      "material": {
        "gradient": [[0.25, "#d0d0d000"], [0.32, "#d0d0d0"], [0.9, "#ffffff"]],
        "dissolve": {
          "mask": "cells",
          "tiles": [0.5, 0.5],
          "randomOffset": [1, 1],
          "amount": [[0, 0.1], [1, 1]],
          "softness": 0.04
        }
      },
      "priority": 60
    },
    {
      "name": "drops",
      "bursts": [{"time": 0, "count": 16}, {"time": 0.06, "count": 8}],
      "direction": -42,
      "spread": 80,
      "speed": [110, 460],
      "lifetime": 1.5,
      "gravity": [0, 1000],
      "drag": 0.8,
      "colliders": [{"type": "plane", "point": [0, 70], "normal": [0, -1], "response": "die"}],
      "collidesWith": ["ground"],
      "children": [
        {"on": "collision", "emitter": "stains", "inheritColor": true, "alignToSurface": true},
        {"on": "collision", "emitter": "flecks", "count": 2, "inheritColor": true, "alignToSurface": true}
      ],
      "size": [3, 6.5],
      "stretch": 0.005,
      "color": ["#a00a14", "#e01824"],
      "align": "velocity",
      "sprite": "circle",
      "trail": {"length": 0.07, "points": 5, "widthOverLength": [[0, 1], [1, 0]]}
    },
    {
      "name": "spray",
      "bursts": [{"time": 0, "count": 30}],
      "direction": -25,
      "spread": 110,
      "speed": [250, 900],
      "lifetime": [0.15, 0.4],
      "gravity": [0, 500],
      "drag": 5,
      "size": [2, 4.5],
      "sizeOverLife": [[0.5, 1], [1, 0]],
      "stretch": 0.006,
      "color": ["#b00c18", "#e82028"],
      "align": "velocity",
      "sprite": "circle",
      "priority": 20,
      "calm": {"density": 0}
    },
    {
      "name": "stains",
      "shape": {"type": "rect", "size": [0, 9]},
      "lifetime": [2, 2.6],
      "size": [10, 30],
      "sizeOverLife": [[0, 0.3], [0.04, 0.85], [0.3, 1]],
      "height": [4, 8],
      "colorOverLife": [[0, "#ffffff"], [0.6, "#b8b8b8"]],
      "sprite": "circle",
      "material": {
        "dissolve": {
          "tiles": [0.4, 0.15],
          "randomOffset": [1, 1],
          "amount": [[0.65, 0], [1, 1]],
          "softness": 0.15
        }
      },
      "priority": 40
    },
    {
      "name": "flecks",
      "offset": [0, -1],
      "spread": 120,
      "speed": [60, 150],
      "lifetime": [0.15, 0.25],
      "gravity": [0, 900],
      "size": [1.8, 3],
      "sprite": "circle",
      "priority": 10,
      "calm": {"density": 0}
    }
  ]
}
`],["camera-sparkle",`{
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
      "colors": ["#f8a020", "#f860a8", "#48a0f8"],
      "colorOverLife": {
        "keys": [[0, "#ffffff00"], [0.5, "#ffffff48"], [1, "#ffffff00"]],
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
      "size": [9, 18],
      "sizeOverLife": {"keys": [[0, 0], [0.3, 1], [1, 0]], "ease": "smoothstep"},
      "colors": ["#f09400", "#f04898", "#2890f8"],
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
      "size": [50, 110],
      "sizeOverLife": {"keys": [[0, 0], [0.3, 1], [1, 0]], "ease": "smoothstep"},
      "colors": ["#f89c00", "#f89c00", "#f850a0", "#3098ff"],
      "spin": [-14, 14],
      "sprite": "flare",
      "space": "screen",
      "priority": 20,
      "calm": {"density": 0}
    },
    {
      "name": "shine",
      "lifetime": 0.8,
      "size": 16,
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
`],["constellation",`{
  "version": 1,
  "name": "constellation",
  "description": "Drifting stars that fill the view and link to their neighbours. They reach for the pointer and keep their distance, and a click adds more.",
  "tags": ["background"],
  "emitters": [
    {
      "name": "dust",
      "minParticles": 120,
      "maxParticles": 500,
      "perView": [800, 600],
      "shape": {"type": "view", "margin": 4},
      "spread": 360,
      "speed": [1, 5],
      "lifetime": "forever",
      "edges": {"all": "wrap", "margin": 4},
      "size": [1.4, 2.8],
      "color": ["#6f8fd8", "#b4a4ec"],
      "colorOverLife": {"keys": [[0, "#ffffff30"], [0.5, "#ffffffc0"], [1, "#ffffff30"]], "ease": "smoothstep"},
      "sprite": "circle",
      "cycle": [4, 9],
      "priority": 10
    },
    {
      "name": "glows",
      "minParticles": 5,
      "maxParticles": 40,
      "perView": [800, 600],
      "shape": {"type": "view", "margin": 20},
      "spread": 360,
      "speed": [2, 6],
      "lifetime": "forever",
      "edges": {"all": "wrap", "margin": 20},
      "size": [20, 36],
      "sizeOverLife": {"keys": [[0, 0.6], [0.5, 1], [1, 0.6]], "ease": "smoothstep"},
      "color": ["#9cc8ff", "#d0b8ff"],
      "colorOverLife": {"keys": [[0, "#ffffff40"], [0.5, "#ffffffe0"], [1, "#ffffff40"]], "ease": "smoothstep"},
      "sprite": "flare",
      "cycle": [6, 10],
      "priority": 10
    },
    {
      "name": "stars",
      "minParticles": 72,
      "maxParticles": 420,
      "perView": [800, 600],
      "shape": {"type": "view", "margin": 70},
      "spread": 360,
      "speed": [6, 20],
      "lifetime": "forever",
      "edges": {"all": "wrap", "margin": 70},
      "pointer": {"radius": 80, "repel": 160, "burst": 3},
      "size": [3.2, 7],
      "color": ["#4cc4ff", "#b48cff"],
      "colorOverLife": {"keys": [[0, "#ffffffb8"], [0.5, "#ffffff"], [1, "#ffffffb8"]], "ease": "smoothstep"},
      "sprite": "circle",
      "links": {"distance": 150, "width": 1.2, "pointerDistance": 210, "max": 3000},
      "cycle": [3, 6],
      "priority": 20,
      "calm": {"density": 0.85, "opacity": 0.85}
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
`],["disintegrate",`{
  "version": 1,
  "name": "disintegrate",
  "description": "A figure burns away from one side into embers and ash. Set the instance's points to use your own sprite.",
  "parameters": {"spacing": 6},
  "tags": ["combat", "magic"],
  "emitters": [
    {
      "name": "figure",
      "bursts": [{"time": 0, "count": 1}],
      "scaleBy": {"size": "spacing"},
      "shape": {
        "type": "points",
        "points": {
          "image": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAA4AAAASCAYAAABrXO8xAAAAjUlEQVR42mNgwAH+7zD4D8IMpAITp5z/IEy0QkIYQ9ORGx/w4pYlV8AYRTNMIyHbIkrWIDTCBGEaIz78x9QAFYNpBGsmWyPZToVphHkeFwZpwtBIUXTgixKYjTj9hxxfsCSH7FQUf1KkEaQAXwAhBwxMLdy5xAQQslqMQEJPj9jEsGrCpRGnZlzxhUscAAT4uaac32A+AAAAAElFTkSuQmCC",
          "size": 108,
          "spacing": 6
        },
        "sweep": [-1, 0.6],
        "perPoint": true,
        "imageColors": true
      },
      "lifetime": [0.9, 1.1],
      "lifetimeOverShape": [[0, 0.25], [1, 1.3]],
      "children": [{"on": "death", "emitter": "edge"}, {"on": "death", "emitter": "embers", "count": 2}],
      "size": 1.04,
      "sprite": "square",
      "priority": 80,
      "essential": true
    },
    {
      "name": "edge",
      "scaleBy": {"size": "spacing"},
      "lifetime": [0.12, 0.2],
      "size": 1.1,
      "sizeOverLife": [[0.5, 1], [1, 0.3]],
      "colorOverLife": [[0, "#fff4c0"], [0.35, "#ffc030"], [1, "#f85010"]],
      "brightness": 1.2,
      "sprite": "square",
      "priority": 40
    },
    {
      "name": "embers",
      "scaleBy": {"size": "spacing"},
      "shape": {"type": "circle", "radius": 3},
      "direction": -42,
      "spread": 56,
      "speed": [50, 200],
      "lifetime": [0.35, 1.15],
      "gravity": [20, -60],
      "speedOverLife": [[0, 0.05], [0.15, 0.2], [0.5, 1]],
      "noise": {"strength": 240, "scale": 50},
      "size": [0.4, 0.85],
      "sizeOverLife": [[0.15, 1], [0.5, 0.75], [1, 0.25]],
      "colorOverLife": [
        [0, "#ffe080"], [0.15, "#ffa020"], [0.3, "#f85810"], [0.5, "#b03418"], [0.7, "#686068"],
        [1, "#78747c00"]
      ],
      "spin": [-200, 200],
      "sprite": "square",
      "priority": 30,
      "calm": {"opacity": 1}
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
`],["fireball",`{
  "version": 1,
  "name": "fireball",
  "description": "A ball of fire that points along +x, with a tail of flame, embers and smoke. The game moves it.",
  "tags": ["fire", "combat", "magic"],
  "emitters": [
    {
      "name": "smoke",
      "rate": 22,
      "offset": [-90, 0],
      "shape": {"type": "circle", "radius": 10},
      "direction": 180,
      "spread": 24,
      "speed": [130, 200],
      "lifetime": [0.6, 0.9],
      "gravity": [0, -60],
      "drag": 1.4,
      "size": [44, 62],
      "sizeOverLife": [[0, 0.6], [1, 1.3]],
      "colorOverLife": [[0, "#a0301000"], [0.2, "#70382890"], [0.5, "#58505060"], [1, "#60606400"]],
      "rotation": [0, 360],
      "spin": [-60, 60],
      "sprite": "smoke",
      "priority": 20
    },
    {
      "name": "halo",
      "rate": 15,
      "bursts": [{"time": 0, "count": 1}],
      "offset": [-10, 0],
      "lifetime": 0.27,
      "size": [170, 190],
      "height": 150,
      "color": "#ff500c60",
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.75, "#ffffff"], [1, "#ffffff00"]],
      "space": "local"
    },
    {
      "name": "flames",
      "rate": 56,
      "shape": {"type": "circle", "radius": 15},
      "direction": 180,
      "spread": 14,
      "speed": [300, 440],
      "lifetime": [0.36, 0.54],
      "gravity": [0, -60],
      "noise": {"strength": 260, "scale": 70},
      "size": [56, 72],
      "sizeOverLife": [[0, 0.8], [0.2, 1], [1, 0.4]],
      "height": [96, 124],
      "colorOverLife": [
        [0, "#ff901800"], [0.1, "#ff9018"], [0.4, "#ff500c"], [0.75, "#c82008e0"], [1, "#70100880"]
      ],
      "rotation": 90,
      "align": "velocity",
      "sprite": {"builtin": "fire", "play": "random"},
      "material": {
        "dissolve": {
          "tiles": [0.6, 0.5],
          "scroll": [0, -1],
          "randomOffset": [1, 1],
          "amount": [[0.3, 0], [1, 1]],
          "softness": 0.5
        }
      }
    },
    {
      "name": "tongues",
      "rate": 40,
      "offset": [-8, 0],
      "shape": {"type": "circle", "radius": 12},
      "direction": 180,
      "spread": 14,
      "speed": [280, 400],
      "lifetime": [0.24, 0.42],
      "size": [34, 48],
      "sizeOverLife": [[0, 1], [1, 0.35]],
      "height": [80, 110],
      "colorOverLife": [[0, "#ffc04000"], [0.15, "#ffb030b0"], [0.6, "#ff701870"], [1, "#ff400000"]],
      "rotation": 90,
      "align": "velocity",
      "sprite": {"builtin": "fire", "play": "random"},
      "blend": "add"
    },
    {
      "name": "shell",
      "rate": 8,
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.4,
      "size": [60, 68],
      "height": [120, 150],
      "colorOverLife": [[0, "#ffffff00"], [0.2, "#ffffff"], [0.6, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": 160,
      "sprite": {"builtin": "noise", "anchor": [0.5, 0.25]},
      "mesh": {
        "type": "sphere",
        "profile": [[0, 0.3], [0.5, 0.9], [0.8, 1.25], [1, 1.7]],
        "colorAcross": [[0.1, "#ff400000"], [0.5, "#ffb060c0"], [0.8, "#ffffff"]],
        "outlineFade": 0.45,
        "roll": 90,
        "segments": 24
      },
      "material": {
        "tiles": [1, 0.7],
        "scroll": [0, 2],
        "randomOffset": [1, 1],
        "gradient": [[0.2, "#ff500800"], [0.4, "#ff8014"], [0.65, "#ffc030"], [1, "#fff0a0"]]
      },
      "space": "local",
      "priority": 80,
      "essential": true
    },
    {
      "name": "core",
      "rate": 20,
      "bursts": [{"time": 0, "count": 1}],
      "offset": [6, 0],
      "lifetime": 0.2,
      "size": [96, 112],
      "height": [80, 90],
      "color": "#fff0c0",
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.5, "#ffffff"], [1, "#ffffff00"]],
      "blend": "add",
      "space": "local",
      "priority": 70,
      "calm": {"density": 1, "opacity": 0.5}
    },
    {
      "name": "embers",
      "rate": 36,
      "shape": {"type": "circle", "radius": 26},
      "direction": 180,
      "spread": 50,
      "speed": [180, 380],
      "lifetime": [0.4, 0.8],
      "drag": 1.5,
      "noise": {"strength": 500, "scale": 60},
      "size": [4, 7],
      "sizeOverLife": [[0.5, 1], [1, 0]],
      "height": [3, 4],
      "stretch": 0.03,
      "colorOverLife": [[0, "#ffe080"], [0.4, "#ff9020"], [1, "#e03008"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 30,
      "calm": {"density": 0}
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
`],["heal",`{
  "version": 1,
  "name": "heal",
  "description": "A healing spell at a character's feet: a circle opens, light rises from it, and ribbons and glints climb.",
  "tags": ["magic"],
  "emitters": [
    {
      "name": "pool",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 1.5,
      "size": 280,
      "height": 100,
      "color": "#18c868c0",
      "colorOverLife": [[0, "#ffffff00"], [0.12, "#ffffff"], [0.55, "#ffffff"], [1, "#ffffff00"]]
    },
    {
      "name": "circle",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 1.5,
      "size": 170,
      "sizeOverLife": [[0, 0.3], [0.06, 0.75], [0.15, 0.96], [1, 1.05]],
      "colorOverLife": [[0, "#ffffff00"], [0.08, "#ffffff"], [0.7, "#ffffff"], [1, "#ffffff00"]],
      "spin": 70,
      "sprite": "square",
      "mesh": {
        "type": "ring",
        "innerRadius": 0.7,
        "colorAcross": [
          [0, "#10b86000"], [0.65, "#18c868a0"], [0.82, "#d8ffc8"], [0.92, "#28d870"], [1, "#10b86000"]
        ],
        "tilt": 70
      },
      "material": {"dissolve": {"tiles": [4, 0.3], "amount": [[0.55, 0], [1, 1]], "softness": 0.4}},
      "priority": 80,
      "essential": true
    },
    {
      "name": "column",
      "bursts": [{"time": 0, "count": 2}],
      "lifetime": [1.2, 1.4],
      "size": [120, 146],
      "height": [190, 240],
      "heightOverLife": [[0, 0], [0.1, 0.55], [0.25, 0.88], [1, 1.1]],
      "colorOverLife": [[0, "#ffffff00"], [0.1, "#ffffff"], [0.5, "#ffffff"], [1, "#ffffff00"]],
      "spin": [-50, 50],
      "sprite": {"builtin": "noise", "anchor": [0.5, 1]},
      "mesh": {
        "type": "cylinder",
        "colorAcross": [[0, "#ffffff00"], [0.03, "#ffffffd0"], [0.35, "#ffffff70"], [1, "#ffffff00"]],
        "outlineFade": 0.3,
        "tilt": 20
      },
      "material": {
        "tiles": [3, 0.12],
        "scroll": [0, -0.3],
        "randomOffset": [1, 1],
        "gradient": [[0.2, "#10b87000"], [0.65, "#14c868b0"], [1, "#70f880"]]
      }
    },
    {
      "name": "ribbons",
      "bursts": [{"time": 0.05, "count": 1, "repeat": 3, "interval": 0.16}],
      "speed": 190,
      "lifetime": 0.9,
      "size": 150,
      "sizeOverLife": [[0, 1.1], [1, 0.6]],
      "colorOverLife": [[0, "#ffffff00"], [0.12, "#ffffff"], [0.6, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": -560,
      "sprite": "ribbon",
      "mesh": {
        "type": "arc",
        "innerRadius": 0.7,
        "angle": 170,
        "taper": {"keys": [[0, 0], [0.3, 1], [1, 0.2]], "ease": "smoothstep"},
        "colorAround": [[0, "#f0ffd0"], [0.4, "#80f890"], [0.7, "#18c868"], [1, "#10b87000"]],
        "tilt": 70
      },
      "calm": {"density": 0}
    },
    {
      "name": "motes",
      "rate": 44,
      "duration": 0.9,
      "shape": {"type": "rect", "size": [130, 36]},
      "speed": [80, 240],
      "lifetime": [0.5, 0.9],
      "gravity": [0, -70],
      "size": [12, 26],
      "sizeOverLife": [[0, 0], [0.15, 1], [1, 0]],
      "color": ["#30e070", "#d8ff80"],
      "sprite": {"builtin": "sparkle", "play": "random"},
      "priority": 20
    },
    {
      "name": "crosses",
      "rate": 12,
      "duration": 0.8,
      "offset": [0, -40],
      "shape": {"type": "rect", "size": [130, 70], "order": "even"},
      "speed": [110, 180],
      "lifetime": [0.7, 0.9],
      "drag": 0.6,
      "size": [16, 27],
      "sizeOverLife": [[0, 0], [0.15, 1.15], [0.25, 1], [0.7, 0.9], [1, 0]],
      "sprite": {
        "image": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgCAYAAABzenr0AAAAUUlEQVR42mMQ2RHDMJCYYSg54D+JeJg64Mb/E3jxqANGHTCkHUBU9iLBAURl08HnAEIWUIpHHTDqgFEHDH4HjOiScLQ2HHXAqANGe0Yjs3cMADQHgyl/94ELAAAAAElFTkSuQmCC"
      },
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
`],["lightning",`{
  "version": 1,
  "name": "lightning",
  "description": "A forked bolt from the instance to its end, which is 280 pixels below until the game sets it.",
  "tags": ["combat", "weather"],
  "emitters": [
    {
      "name": "glow",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.42,
      "size": 60,
      "colorOverLife": [[0, "#4860ff70"], [0.5, "#5048ff48"], [1, "#6030f000"]],
      "trail": {
        "follow": "beam",
        "colorOverLength": [[0, "#ffffff00"], [0.1, "#ffffff"], [0.92, "#ffffff"], [1, "#ffffff00"]],
        "end": [0, 280],
        "sprite": "ribbon",
        "material": {"gradient": [[0, "#ffffff00"], [0.6, "#ffffff50"], [1, "#ffffff"]]},
        "segments": 8,
        "jitter": 38,
        "branches": 5,
        "strikeRate": 7
      },
      "calm": {"density": 0}
    },
    {
      "name": "bolt",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.42,
      "size": 16,
      "sizeOverLife": [[0, 0.8], [0.06, 1.2], [0.25, 0.7], [0.33, 1.1], [0.6, 0.6], [1, 0.2]],
      "colorOverLife": [[0, "#3060ff"], [0.7, "#4048f8"], [1, "#6838e800"]],
      "trail": {
        "follow": "beam",
        "widthOverLength": [[0, 0.3], [0.1, 1]],
        "segments": 28,
        "jitter": 38,
        "branches": 5,
        "strikeRate": 7
      },
      "priority": 80,
      "essential": true,
      "calm": {"emitter": "still-bolt"}
    },
    {
      "name": "core",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.42,
      "size": 7,
      "sizeOverLife": [[0, 0.8], [0.06, 1.2], [0.25, 0.7], [0.33, 1.1], [0.6, 0.6], [1, 0.2]],
      "colorOverLife": [[0.5, "#ffffff"], [0.9, "#c0d0ff00"]],
      "brightness": 2,
      "trail": {
        "follow": "beam",
        "widthOverLength": [[0, 0.3], [0.1, 1]],
        "segments": 28,
        "jitter": 38,
        "branches": 5,
        "strikeRate": 7
      },
      "priority": 70,
      "calm": {"density": 0}
    },
    {
      "name": "ring",
      "bursts": [{"time": 0, "count": 1}],
      "bornAt": "end",
      "lifetime": 0.35,
      "size": 170,
      "sizeOverLife": [[0, 0.15], [0.3, 0.7], [1, 1]],
      "colorOverLife": [[0, "#b0d0ff"], [1, "#4850ff00"]],
      "sprite": "shockwave",
      "calm": {"density": 0}
    },
    {
      "name": "halo",
      "bursts": [{"time": 0, "count": 1}],
      "bornAt": "end",
      "lifetime": 0.5,
      "size": 170,
      "colorOverLife": [[0, "#5080ff"], [1, "#5038f000"]]
    },
    {
      "name": "sparks",
      "bursts": [{"time": 0, "count": 20}, {"time": 0.14, "count": 10}],
      "bornAt": "end",
      "spread": 200,
      "speed": [160, 520],
      "lifetime": [0.25, 0.55],
      "gravity": [0, 700],
      "drag": 3.5,
      "size": [6, 9],
      "sizeOverLife": [[0.5, 1], [1, 0]],
      "height": [3, 4.5],
      "stretch": 0.04,
      "colorOverLife": [[0, "#e0f0ff"], [0.3, "#68a8ff"], [1, "#5048f8"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 30,
      "calm": {"density": 0}
    },
    {
      "name": "flash",
      "bursts": [{"time": 0, "count": 1}],
      "bornAt": "end",
      "lifetime": 0.36,
      "size": 190,
      "sizeOverLife": [[0, 1], [0.3, 0.6], [0.42, 0.85], [1, 0.1]],
      "color": "#e8f0ff",
      "rotation": [-20, 20],
      "sprite": "flare",
      "priority": 60,
      "calm": {"density": 0}
    },
    {
      "name": "still-bolt",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.7,
      "size": 8,
      "color": "#6088ff",
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.5, "#ffffff"], [1, "#ffffff00"]],
      "trail": {
        "follow": "beam",
        "widthOverLength": [[0, 0.3], [0.1, 1]],
        "segments": 28,
        "jitter": 38,
        "branches": 5
      }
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
      "color": "#e8902c24",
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
      "size": [0.05, 0.11],
      "color": ["#b86410", "#ffc060"],
      "colorOverLife": {
        "keys": [[0, "#ffffff00"], [0.3, "#ffffff"], [0.7, "#ffffff"], [1, "#ffffff00"]],
        "ease": "smoothstep"
      },
      "priority": 10,
      "calm": {"density": 0.7, "speed": 0.1, "opacity": 1}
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
      "color": ["#f88400", "#ffc418"],
      "colorOverLife": [
        [0, "#ffffff00"], [0.2, "#ffffff"], [0.4, "#ffffff59"], [0.6, "#ffffff"], [0.8, "#ffffff80"],
        [1, "#ffffff00"]
      ],
      "priority": 20,
      "calm": {"speed": 0.1, "opacity": 1}
    }
  ]
}
`],["pixel-dust",`{
  "version": 1,
  "name": "pixel-dust",
  "description": "A landing in pixel art: puffs roll out along the ground, and grit hops. One pixel of the art is one of the world's.",
  "tags": ["dust", "pixel-art"],
  "emitters": [
    {
      "name": "grit",
      "bursts": [{"time": 0, "count": 8}],
      "offset": [0, -1],
      "shape": {"type": "ring", "radius": 4, "arc": 130, "arcStart": -155, "order": "even"},
      "direction": "outward",
      "speed": [80, 135],
      "lifetime": [0.45, 0.75],
      "gravity": [0, 340],
      "colliders": [{"type": "plane", "point": [0, 0], "normal": [0, -1], "bounce": 0.4, "friction": 0.4}],
      "size": 2,
      "sizeOverLife": [[0.5, 1], [0.5, 0.5]],
      "colors": ["#8a7060", "#c4a888"],
      "sprite": {"builtin": "square", "filter": "nearest"},
      "priority": 30,
      "calm": {"density": 0}
    },
    {
      "name": "skirt",
      "bursts": [{"time": 0, "count": 6}],
      "offset": [0, -3],
      "shape": {"type": "line", "size": 18, "order": "even"},
      "direction": "outward",
      "speed": [90, 190],
      "lifetime": [0.32, 0.5],
      "gravity": [0, -30],
      "drag": 6,
      "size": "native",
      "sprite": {
        "image": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAGAAAAAMCAYAAACdrrgZAAAA6UlEQVR42u2U0Q2DMAxEGZERGKKfHaSfHaMjdIxuQsWHJddK4rvgkIhiib8zl7xzPE0H1+f9XPUXrb8KBOmBZfWlnr8CWwPf9rL62sCGfWG166F2mvcGgGhfj9sade8hdjR6WRSm9LF68fDOiAQg5WmbBZW6YO4wRwTg+TFTHRUAwib1P0irAUjTfZmpAKwZA1/7IxONAogMQHxLbGxtOlT7Y+AdJAdRmzEBbH3o6mMAMNpwoC0NbFi5i6LTr/XeNLMT3RRYz5KwSqHZ9WLBW0DICmCAnhY+G1TqxbCr5NTTPMqL6bJ3O9UXK9/5Jz0t1jIAAAAASUVORK5CYII=",
        "grid": [8, 1],
        "frames": [0, 1, 1, 0, 6, 7],
        "filter": "nearest"
      },
      "calm": {"opacity": 1}
    },
    {
      "name": "puffs",
      "bursts": [{"time": 0, "count": 4}],
      "offset": [0, -5],
      "shape": {"type": "line", "size": 20, "order": "even"},
      "direction": "outward",
      "spread": 70,
      "speed": [10, 70],
      "lifetime": [0.42, 0.62],
      "gravity": [0, -80],
      "drag": 5,
      "size": "native",
      "sprite": {
        "image": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAGAAAAAMCAYAAACdrrgZAAAA6UlEQVR42u2U0Q2DMAxEGZERGKKfHaSfHaMjdIxuQsWHJddK4rvgkIhiib8zl7xzPE0H1+f9XPUXrb8KBOmBZfWlnr8CWwPf9rL62sCGfWG166F2mvcGgGhfj9sade8hdjR6WRSm9LF68fDOiAQg5WmbBZW6YO4wRwTg+TFTHRUAwib1P0irAUjTfZmpAKwZA1/7IxONAogMQHxLbGxtOlT7Y+AdJAdRmzEBbH3o6mMAMNpwoC0NbFi5i6LTr/XeNLMT3RRYz5KwSqHZ9WLBW0DICmCAnhY+G1TqxbCr5NTTPMqL6bJ3O9UXK9/5Jz0t1jIAAAAASUVORK5CYII=",
        "grid": [8, 1],
        "frames": [0, 1, 2, 2, 3, 4, 5],
        "filter": "nearest"
      },
      "calm": {"opacity": 1}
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
  "description": "A shower that falls through the view and splashes at its bottom edge. With no view it is 640 pixels wide, and falls 360 to the instance.",
  "prewarm": 4,
  "tags": ["weather"],
  "emitters": [
    {
      "name": "far",
      "rate": 300,
      "perView": [640, 0],
      "offset": [-30, -360],
      "shape": {"type": "view", "size": [640, 0], "edge": "top", "margin": 30},
      "direction": 80,
      "spread": 1,
      "speed": [520, 640],
      "lifetime": 8,
      "colliders": [{"type": "plane", "point": [0, -22], "normal": [0, -1], "edge": "bottom", "response": "die"}],
      "edges": {"left": "wrap", "right": "wrap", "margin": 30},
      "size": [22, 34],
      "height": [3, 4],
      "color": "#7c9cc4a0",
      "colorOverLife": [[0, "#ffffff00"], [0.012, "#ffffff"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 10,
      "calm": {"emitter": "drizzle"}
    },
    {
      "name": "drizzle",
      "rate": 70,
      "perView": [640, 320],
      "offset": [0, -190],
      "shape": {"type": "view", "size": [640, 320]},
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
      "perView": [640, 0],
      "offset": [-30, -360],
      "shape": {"type": "view", "size": [640, 0], "edge": "top", "margin": 30},
      "direction": 80,
      "spread": 1.5,
      "speed": [760, 920],
      "lifetime": 6,
      "colliders": [{"type": "plane", "point": [0, -12], "normal": [0, -1], "edge": "bottom", "response": "die"}],
      "edges": {"left": "wrap", "right": "wrap", "margin": 30},
      "children": [
        {"on": "collision", "emitter": "ripples", "count": 1},
        {"on": "collision", "emitter": "splash", "count": 3}
      ],
      "size": [42, 64],
      "height": [4, 5.4],
      "color": ["#6c9cd4d0", "#a4c4ecd0"],
      "colorOverLife": [[0, "#ffffff00"], [0.012, "#ffffff"]],
      "align": "velocity",
      "sprite": {"builtin": "spark", "anchor": [0.9, 0.5]},
      "priority": 20,
      "calm": {"density": 0}
    },
    {
      "name": "near",
      "rate": 60,
      "perView": [640, 0],
      "offset": [-30, -360],
      "shape": {"type": "view", "size": [640, 0], "edge": "top", "margin": 30},
      "direction": 80,
      "spread": 1.5,
      "speed": [760, 920],
      "lifetime": 6,
      "colliders": [{"type": "plane", "point": [0, 0], "normal": [0, -1], "edge": "bottom", "response": "die"}],
      "edges": {"left": "wrap", "right": "wrap", "margin": 30},
      "children": [
        {"on": "collision", "emitter": "ripples", "count": 1},
        {"on": "collision", "emitter": "splash", "count": 3}
      ],
      "size": [42, 64],
      "height": [4, 5.4],
      "color": ["#6c9cd4d0", "#a4c4ecd0"],
      "colorOverLife": [[0, "#ffffff00"], [0.012, "#ffffff"]],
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
      "perView": [640, 0],
      "offset": [32, -8],
      "shape": {"type": "view", "size": [640, 22], "edge": "bottom", "margin": -8},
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
`],["shockwave-3d",`{
  "version": 1,
  "name": "shockwave-3d",
  "description": "A blast along the ground, 6 metres across: a burning ring, a wall of light, a dome and a skirt of dust.",
  "dimensions": 3,
  "tags": ["combat"],
  "emitters": [
    {
      "name": "scorch",
      "bursts": [{"time": 0, "count": 1}],
      "offset": [0, 0.004, 0],
      "lifetime": 1.5,
      "size": 2.6,
      "colorOverLife": [[0, "#ffb040"], [0.12, "#e05010e0"], [0.35, "#30201cc0"], [1, "#201c1c00"]],
      "rotation": [0, 360],
      "facing": "plane",
      "sprite": "smoke",
      "priority": 40
    },
    {
      "name": "ring",
      "bursts": [{"time": 0, "count": 1}],
      "offset": [0, 0.02, 0],
      "lifetime": 0.75,
      "size": 6,
      "sizeOverLife": [[0, 0.06], [0.08, 0.32], [0.2, 0.56], [0.4, 0.78], [0.7, 0.93], [1, 1]],
      "colorOverLife": [[0.2, "#ffffff"], [1, "#ff9060"]],
      "facing": "plane",
      "sprite": "square",
      "mesh": {
        "type": "ring",
        "innerRadius": 0.6,
        "colorAcross": [
          [0, "#e0300800"], [0.55, "#f8581090"], [0.82, "#ffa028"], [0.93, "#fff0b8"], [1, "#ff701000"]
        ],
        "segments": 64
      },
      "material": {
        "dissolve": {
          "tiles": [5, 0.7],
          "scroll": [0, 1],
          "randomOffset": [1, 1],
          "amount": [[0.1, 0], [1, 1]],
          "softness": 0.35
        }
      },
      "priority": 80,
      "essential": true
    },
    {
      "name": "dust",
      "bursts": [{"time": 0.03, "count": 40}],
      "offset": [0, 0.2, 0],
      "shape": {"type": "ring", "radius": 0.5, "order": "even"},
      "direction": "outward",
      "spread": 8,
      "speed": [7, 9.5],
      "lifetime": [0.9, 1.4],
      "gravity": [0, 0.5, 0],
      "drag": 4,
      "size": [0.8, 1.2],
      "sizeOverLife": [[0, 0.3], [0.3, 0.85], [1, 1.25]],
      "colorOverLife": [[0.05, "#ff903000"], [0.22, "#d0885060"], [0.45, "#94806ca0"], [1, "#847c7800"]],
      "rotation": [0, 360],
      "spin": [-50, 50],
      "sprite": "smoke",
      "sortByDepth": true,
      "priority": 30
    },
    {
      "name": "wall",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.75,
      "size": 6,
      "sizeOverLife": [[0, 0.06], [0.08, 0.32], [0.2, 0.56], [0.4, 0.78], [0.7, 0.93], [1, 1]],
      "height": 1,
      "heightOverLife": [[0, 0.2], [0.2, 1], [0.7, 0.4]],
      "colorOverLife": [[0.25, "#ffffff"], [0.7, "#ffffff00"]],
      "sprite": {"builtin": "noise", "anchor": [0.5, 1]},
      "mesh": {
        "type": "cylinder",
        "profile": [[0, 0.97], [1, 1.08]],
        "colorAcross": [[0, "#ffffff00"], [0.05, "#ffffff"], [1, "#ff804000"]],
        "outlineFade": 0.25
      },
      "material": {
        "tiles": [7, 0.15],
        "randomOffset": [1, 1],
        "gradient": [[0.2, "#f0400800"], [0.6, "#ff7818d0"], [1, "#ffe8a0"]]
      },
      "sortByDepth": true,
      "calm": {"density": 0}
    },
    {
      "name": "dome",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.36,
      "size": 3.2,
      "sizeOverLife": [[0, 0.06], [0.08, 0.32], [0.2, 0.56], [0.4, 0.78], [0.7, 0.93], [1, 1]],
      "colorOverLife": [[0, "#fff0c0"], [0.3, "#ffa030b0"], [1, "#ff601000"]],
      "sprite": "square",
      "mesh": {
        "type": "sphere",
        "colorAcross": [[0.48, "#ffffff00"], [0.54, "#ffffff"], [1, "#ffffff60"]],
        "outlineFade": 0.2,
        "segments": 32
      },
      "material": {"dissolve": {"mask": "cells", "tiles": [3, 2], "softness": 0.4}},
      "sortByDepth": true,
      "calm": {"density": 0}
    },
    {
      "name": "sparks",
      "bursts": [{"time": 0, "count": 44}],
      "offset": [0, 0.1, 0],
      "shape": {"type": "ring", "radius": 0.3, "order": "even"},
      "direction": "outward",
      "spread": 30,
      "speed": [6, 14],
      "lifetime": [0.4, 0.8],
      "gravity": [0, 2.5, 0],
      "drag": 3.5,
      "colliders": [{"type": "plane", "normal": [0, 1, 0], "bounce": 0.8}],
      "size": [0.08, 0.13],
      "sizeOverLife": [[0.5, 1], [1, 0]],
      "height": [0.045, 0.07],
      "stretch": 0.05,
      "colorOverLife": [[0, "#fff0b0"], [0.35, "#ffb030"], [1, "#f0480c"]],
      "align": "velocity",
      "sprite": "spark",
      "calm": {"density": 0}
    },
    {
      "name": "flash",
      "bursts": [{"time": 0, "count": 1}],
      "offset": [0, 0.3, 0],
      "lifetime": 0.22,
      "size": 4,
      "sizeOverLife": [[0, 0.6], [0.2, 1], [1, 0.2]],
      "colorOverLife": [[0, "#ffffff"], [1, "#ffc06000"]],
      "sprite": "flare",
      "blend": "add",
      "priority": 70,
      "calm": {"density": 0}
    }
  ]
}
`],["slash",`{
  "version": 1,
  "name": "slash",
  "description": "A sword's cut: a crescent sweeps past +x, sheds sparks and frays into streaks.",
  "tags": ["combat"],
  "emitters": [
    {
      "name": "glow",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.36,
      "size": 262,
      "colorOverLife": [[0, "#2050ff00"], [0.08, "#2858ffa0"], [0.35, "#2848f070"], [0.8, "#3030e000"]],
      "rotationOverLife": [[0, -130], [0.08, -72], [0.16, -36], [0.3, -6], [0.55, 16], [1, 30]],
      "sprite": "ribbon",
      "mesh": {
        "type": "arc",
        "innerRadius": 0.4,
        "angle": 220,
        "taper": [
          [0, 0.0], [0.15, 0.08], [0.3, 0.29], [0.4, 0.48], [0.5, 0.7], [0.58, 0.86], [0.65, 0.96],
          [0.72, 1.0], [0.79, 0.95], [0.86, 0.77], [0.93, 0.47], [1, 0]
        ],
        "colorAround": [[0.1, "#ffffff00"], [0.7, "#ffffff"], [0.9, "#ffffff"], [1, "#ffffff00"]],
        "tilt": 42,
        "roll": -18,
        "segments": 64
      },
      "calm": {"density": 0}
    },
    {
      "name": "sparks",
      "rate": 170,
      "duration": 0.13,
      "shape": {
        "type": "polyline",
        "points": {"list": [[65, -77], [100, -48], [109, -5], [88, 38], [44, 72], [-12, 86]]},
        "order": "sequence",
        "places": 22
      },
      "direction": "outward",
      "spread": 60,
      "speed": [120, 420],
      "lifetime": [0.18, 0.36],
      "drag": 7,
      "tangentialAcceleration": [1500, 3500],
      "size": [7, 13],
      "sizeOverLife": [[0, 0], [0.2, 1], [1, 0]],
      "height": [3.5, 5],
      "stretch": 0.05,
      "colorOverLife": [[0, "#c8f4ff"], [0.4, "#38b0ff"], [1, "#2058ff"]],
      "align": "velocity",
      "sprite": "spark",
      "priority": 30,
      "calm": {"density": 0}
    },
    {
      "name": "crescent",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.36,
      "size": 236,
      "colorOverLife": [[0, "#ffffff00"], [0.05, "#ffffff"], [0.8, "#ffffff"], [1, "#ffffff00"]],
      "rotationOverLife": [[0, -130], [0.08, -72], [0.16, -36], [0.3, -6], [0.55, 16], [1, 30]],
      "sprite": "square",
      "mesh": {
        "type": "arc",
        "innerRadius": 0.5,
        "angle": 220,
        "taper": [
          [0, 0.0], [0.15, 0.08], [0.3, 0.29], [0.4, 0.48], [0.5, 0.7], [0.58, 0.86], [0.65, 0.96],
          [0.72, 1.0], [0.79, 0.95], [0.86, 0.77], [0.93, 0.47], [1, 0]
        ],
        "colorAround": [[0.05, "#1840e000"], [0.35, "#60b0ffe0"], [0.55, "#ffffff"]],
        "colorAcross": [
          [0, "#1838d800"], [0.25, "#2060f8e0"], [0.6, "#38c0ff"], [0.78, "#e8fcff"], [0.9, "#ffffff"],
          [1, "#1868ff"]
        ],
        "tilt": 42,
        "roll": -18,
        "segments": 64
      },
      "material": {
        "dissolve": {
          "mask": "streaks",
          "tiles": [0.6, 0.4],
          "scroll": [-0.8, 0],
          "randomOffset": [1, 1],
          "amount": [[0, 0.18], [0.3, 0.3], [1, 1]],
          "softness": 0.12,
          "edgeColor": "#2070ff",
          "edgeWidth": 0.15
        }
      },
      "priority": 80,
      "essential": true,
      "calm": {"emitter": "still-crescent"}
    },
    {
      "name": "edge",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.36,
      "size": 256,
      "sizeOverLife": [[0, 0.94], [1, 1.04]],
      "colorOverLife": [[0, "#ffffff00"], [0.1, "#a0e8ff"], [0.4, "#40a8ff"], [0.8, "#2060ff00"]],
      "rotation": -14,
      "rotationOverLife": [[0, -130], [0.08, -72], [0.16, -36], [0.3, -6], [0.55, 16], [1, 30]],
      "sprite": "ribbon",
      "mesh": {
        "type": "arc",
        "innerRadius": 0.93,
        "angle": 220,
        "taper": [
          [0, 0.0], [0.15, 0.08], [0.3, 0.29], [0.4, 0.48], [0.5, 0.7], [0.58, 0.86], [0.65, 0.96],
          [0.72, 1.0], [0.79, 0.95], [0.86, 0.77], [0.93, 0.47], [1, 0]
        ],
        "colorAround": [[0.15, "#ffffff00"], [0.55, "#ffffff"]],
        "tilt": 42,
        "roll": -18,
        "segments": 64
      },
      "calm": {"density": 0}
    },
    {
      "name": "still-crescent",
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 0.45,
      "size": 236,
      "colorOverLife": [[0, "#ffffff00"], [0.25, "#ffffff"], [0.45, "#ffffff"], [1, "#ffffff00"]],
      "rotation": -20,
      "sprite": "square",
      "mesh": {
        "type": "arc",
        "innerRadius": 0.62,
        "angle": 220,
        "taper": [
          [0, 0.0], [0.15, 0.08], [0.3, 0.29], [0.4, 0.48], [0.5, 0.7], [0.58, 0.86], [0.65, 0.96],
          [0.72, 1.0], [0.79, 0.95], [0.86, 0.77], [0.93, 0.47], [1, 0]
        ],
        "colorAround": [[0, "#1840e000"], [0.6, "#ffffff"]],
        "colorAcross": [[0, "#1838d800"], [0.3, "#2060f8c0"], [0.8, "#90e0ff"], [1, "#2878ff"]],
        "tilt": 42,
        "roll": -18,
        "segments": 64
      }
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
  "description": "Snow at three depths, drifting through the view. With no view it fills 640 x 360 pixels above the instance.",
  "prewarm": 5,
  "tags": ["weather"],
  "emitters": [
    {
      "name": "far",
      "rate": 55,
      "perView": [640, 360],
      "offset": [-25, -235],
      "shape": {"type": "view", "size": [640, 290], "margin": 15},
      "direction": 75,
      "spread": 24,
      "speed": [18, 30],
      "lifetime": [3.5, 5],
      "noise": {"strength": 6, "scale": 160, "speed": 0.2},
      "edges": {"all": "wrap", "margin": 15},
      "size": [2.2, 3.8],
      "colors": ["#b8ccec", "#6c8cc0"],
      "colorOverLife": [[0, "#ffffff00"], [0.1, "#ffffff"], [0.85, "#ffffff"], [1, "#ffffff00"]],
      "sprite": "circle",
      "priority": 10,
      "calm": {"emitter": "still-specks"}
    },
    {
      "name": "middle",
      "rate": 26,
      "perView": [640, 360],
      "offset": [-25, -265],
      "shape": {"type": "view", "size": [640, 230], "margin": 15},
      "direction": 76,
      "spread": 24,
      "speed": [34, 50],
      "lifetime": [3.2, 4.4],
      "orbit": {"radius": [2, 7], "angle": [0, 360], "speed": [-130, 130]},
      "noise": {"strength": 9, "scale": 160, "speed": 0.2},
      "edges": {"all": "wrap", "margin": 15},
      "size": [4, 7],
      "colors": ["#e8f2ff", "#6898dc", "#c4dcfc", "#5484cc"],
      "colorOverLife": [[0, "#ffffff00"], [0.1, "#ffffff"], [0.85, "#ffffff"], [1, "#ffffff00"]],
      "sprite": "circle",
      "priority": 10,
      "calm": {"density": 0}
    },
    {
      "name": "near",
      "rate": 7,
      "perView": [640, 360],
      "offset": [-25, -290],
      "shape": {"type": "view", "size": [640, 170], "margin": 15},
      "direction": 78,
      "spread": 24,
      "speed": [52, 70],
      "lifetime": [3, 3.8],
      "orbit": {"radius": [4, 12], "angle": [0, 360], "speed": [-110, 110]},
      "noise": {"strength": 10, "scale": 160, "speed": 0.2},
      "edges": {"all": "wrap", "margin": 15},
      "size": [14, 26],
      "colors": ["#d4e6fc", "#a4c4f4", "#6898dc", "#5c8cd0"],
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
      "perView": [640, 360],
      "offset": [0, -180],
      "shape": {"type": "view", "size": [640, 360], "margin": 15},
      "lifetime": [3.5, 5],
      "size": [2.5, 6],
      "colors": ["#e8f2ff", "#6898dc", "#5484cc"],
      "colorOverLife": [[0, "#ffffff00"], [0.3, "#ffffff"], [0.7, "#ffffff"], [1, "#ffffff00"]],
      "sprite": "circle",
      "priority": 10
    },
    {
      "name": "still-flakes",
      "rate": 6,
      "perView": [640, 360],
      "offset": [0, -180],
      "shape": {"type": "view", "size": [640, 360], "margin": 15},
      "lifetime": [3.5, 5],
      "size": [14, 26],
      "colors": ["#d4e6fc", "#a4c4f4", "#6898dc", "#5c8cd0"],
      "colorOverLife": [[0, "#ffffff00"], [0.3, "#ffffff"], [0.7, "#ffffff"], [1, "#ffffff00"]],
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
`],["splash",`{
  "version": 1,
  "name": "splash",
  "description": "Something falls into water: a crown, a jet, and drops that leave ripples where they land.",
  "tags": ["water"],
  "emitters": [
    {
      "name": "ripples",
      "bursts": [{"time": 0, "count": 1, "repeat": 2, "interval": 0.2}],
      "lifetime": 0.95,
      "size": 250,
      "sizeOverLife": [[0, 0.2], [0.2, 0.52], [0.55, 0.8], [1, 1]],
      "colorOverLife": [[0.4, "#ffffff"], [1, "#ffffff00"]],
      "sprite": "square",
      "mesh": {
        "type": "ring",
        "innerRadius": 0.8,
        "colorAcross": [
          [0, "#1c78d800"], [0.55, "#2080e0d0"], [0.8, "#b0e4ff"], [0.9, "#2080e0"], [1, "#1c70d000"]
        ],
        "tilt": 74
      },
      "material": {
        "dissolve": {
          "tiles": [3, 0.3],
          "randomOffset": [1, 1],
          "amount": [[0.2, 0], [1, 0.9]],
          "softness": 0.3
        }
      },
      "priority": 60
    },
    {
      "name": "jet",
      "bursts": [{"time": 0.22, "count": 1}],
      "lifetime": 0.48,
      "size": 60,
      "sizeOverLife": [[0, 1], [1, 0.8]],
      "height": 64,
      "heightOverLife": [[0, 0], [0.15, 0.55], [0.3, 0.86], [0.45, 1], [0.6, 0.94], [0.8, 0.6], [1, 0]],
      "sprite": {"builtin": "noise", "anchor": [0.5, 1]},
      "mesh": {
        "type": "cone",
        "profile": [[0, 1], [0.2, 0.6], [0.5, 0.5], [1, 1]],
        "colorAcross": [[0, "#ffffff00"], [0.2, "#ffffff"]],
        "segments": 16
      },
      "material": {
        "tiles": [1, 0.3],
        "scroll": [0, -0.5],
        "gradient": [[0, "#1c70d0"], [0.6, "#40a8f0"], [0.95, "#c0eaff"]]
      },
      "calm": {"density": 0}
    },
    {
      "name": "jet-drops",
      "bursts": [{"time": 0.24, "count": 9}],
      "offset": [0, -10],
      "spread": 12,
      "speed": [300, 560],
      "lifetime": 1.2,
      "gravity": [0, 1100],
      "colliders": [{"type": "plane", "point": [0, 4], "normal": [0, -1], "response": "die"}],
      "collidesWith": ["ground"],
      "children": [{"on": "collision", "emitter": "drop-ripples", "alignToSurface": true}],
      "size": [5, 11],
      "stretch": 0.022,
      "color": ["#2080e0", "#70c4f8"],
      "align": "velocity",
      "sprite": "circle",
      "calm": {"density": 0}
    },
    {
      "name": "crown",
      "bursts": [{"time": 0, "count": 2}],
      "lifetime": [0.5, 0.62],
      "size": [130, 175],
      "sizeOverLife": [[0, 0.3], [0.2, 0.68], [0.5, 0.9], [1, 1.05]],
      "height": [120, 150],
      "heightOverLife": [[0, 0.1], [0.15, 0.7], [0.35, 1], [0.6, 0.9], [1, 0.25]],
      "rotation": [0, 360],
      "sprite": {"builtin": "noise", "anchor": [0.5, 0.66]},
      "mesh": {
        "type": "cylinder",
        "profile": [[0.3, 0.62], [0.42, 0.55], [0.55, 0.6], [0.75, 0.8], [1, 1.15]],
        "colorAcross": [[0.3, "#ffffff00"], [0.4, "#ffffff"]],
        "tilt": 16
      },
      "material": {
        "tiles": [3, 0.15],
        "randomOffset": [1, 1],
        "mask": "ribbon",
        "gradient": [[0.2, "#c0eaff00"], [0.23, "#c0eaff"], [0.34, "#40a8f0e0"], [0.8, "#1c70d0c0"]],
        "dissolve": {
          "mask": "cells",
          "tiles": [3, 1.1],
          "randomOffset": [1, 1],
          "amount": [[0.25, 0], [0.85, 1]],
          "softness": 0.04,
          "edgeColor": "#c0eaff",
          "edgeWidth": 0.12
        }
      },
      "priority": 70
    },
    {
      "name": "drops",
      "bursts": [{"time": 0.02, "count": 15}, {"time": 0.08, "count": 10}],
      "offset": [0, 6],
      "shape": {"type": "ring", "radius": 34, "arc": 76, "arcStart": -128, "order": "even"},
      "direction": "outward",
      "spread": 10,
      "speed": [300, 460],
      "lifetime": 1.2,
      "gravity": [0, 1100],
      "colliders": [{"type": "plane", "point": [0, 4], "normal": [0, -1], "response": "die"}],
      "collidesWith": ["ground"],
      "children": [{"on": "collision", "emitter": "drop-ripples", "alignToSurface": true}],
      "size": [3.5, 7],
      "stretch": 0.014,
      "color": ["#2080e0", "#70c4f8"],
      "align": "velocity",
      "sprite": "circle"
    },
    {
      "name": "spray",
      "bursts": [{"time": 0.02, "count": 34}],
      "offset": [0, -10],
      "shape": {"type": "line", "size": 60},
      "spread": 80,
      "speed": [150, 460],
      "lifetime": [0.3, 0.65],
      "gravity": [0, 900],
      "drag": 1.2,
      "size": [2, 3.6],
      "sizeOverLife": [[0.6, 1], [1, 0]],
      "color": ["#3090e8", "#a8e0ff"],
      "sprite": "circle",
      "priority": 20,
      "calm": {"density": 0}
    },
    {
      "name": "drop-ripples",
      "lifetime": [0.35, 0.5],
      "size": [30, 46],
      "sizeOverLife": [[0, 0.2], [0.4, 0.72], [1, 1]],
      "colorOverLife": [[0.3, "#ffffff"], [1, "#ffffff00"]],
      "sprite": "square",
      "mesh": {
        "type": "ring",
        "innerRadius": 0.6,
        "colorAcross": [
          [0, "#1c78d800"], [0.55, "#2080e0d0"], [0.8, "#b0e4ff"], [0.9, "#2080e0"], [1, "#1c70d000"]
        ],
        "tilt": 74,
        "segments": 20
      },
      "priority": 30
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
`],["tornado-3d",`{
  "version": 1,
  "name": "tornado-3d",
  "description": "A whirlwind 3 metres tall, with bands of wind, a skirt of dust and flying debris.",
  "dimensions": 3,
  "tags": ["weather", "dust"],
  "emitters": [
    {
      "name": "skirt",
      "rate": 20,
      "offset": [0, 0.12, 0],
      "speed": [0.1, 0.4],
      "lifetime": [1, 1.4],
      "orbit": {"radius": [0.15, 0.35], "endRadius": [0.6, 1], "angle": [0, 360], "speed": [170, 280]},
      "size": [0.55, 0.8],
      "sizeOverLife": [[0, 0.5], [1, 1.2]],
      "color": ["#8c7c68", "#c0b098"],
      "colorOverLife": [[0, "#ffffff00"], [0.2, "#ffffffd0"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": [-90, 90],
      "sprite": "smoke",
      "sortByDepth": true,
      "priority": 30
    },
    {
      "name": "funnel",
      "rate": 1,
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 1.6,
      "size": [1.75, 1.9],
      "height": 3,
      "colorOverLife": [[0, "#ffffff00"], [0.15, "#ffffff"], [0.78, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": -260,
      "sprite": {"builtin": "noise", "anchor": [0.5, 1]},
      "mesh": {
        "type": "cylinder",
        "profile": [[0, 0.22], [0.08, 0.15], [0.2, 0.17], [0.4, 0.26], [0.6, 0.41], [0.8, 0.65], [1, 1]],
        "colorAcross": [[0, "#ffffff00"], [0.06, "#ffffff"], [0.72, "#ffffff"], [1, "#ffffff00"]],
        "outlineFade": 0.4,
        "depth": 1.65,
        "segments": 24
      },
      "material": {
        "tiles": [1, 2],
        "scroll": [0, -0.5],
        "randomOffset": [1, 1],
        "gradient": [[0, "#484240d8"], [0.55, "#686058f0"], [1, "#887c70"]]
      },
      "sortByDepth": true,
      "space": "local",
      "priority": 70,
      "calm": {"density": 1, "speed": 0.25}
    },
    {
      "name": "wind",
      "rate": 1,
      "bursts": [{"time": 0, "count": 1}],
      "lifetime": 1.5,
      "size": [2.1, 2.3],
      "height": [2.7, 2.9],
      "colorOverLife": [[0, "#ffffff00"], [0.3, "#ffffff"], [0.7, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": -400,
      "sprite": {"builtin": "streaks", "anchor": [0.5, 1]},
      "mesh": {
        "type": "cylinder",
        "profile": [[0, 0.22], [0.08, 0.15], [0.2, 0.17], [0.4, 0.26], [0.6, 0.41], [0.8, 0.65], [1, 1]],
        "colorAcross": [[0, "#ffffff00"], [0.06, "#ffffff"], [0.72, "#ffffff"], [1, "#ffffff00"]],
        "outlineFade": 0.4,
        "depth": 2,
        "segments": 24
      },
      "material": {
        "tiles": [1, 1.5],
        "scroll": [0, -0.1],
        "randomOffset": [1, 1],
        "gradient": [[0.35, "#9c908000"], [0.6, "#a89c8880"], [0.9, "#d0c4b0e0"]]
      },
      "sortByDepth": true,
      "space": "local",
      "calm": {"density": 1, "speed": 0.25}
    },
    {
      "name": "cloud",
      "rate": 12,
      "bursts": [{"time": 0, "count": 4}],
      "offset": [0, 2.65, 0],
      "speed": [0.05, 0.2],
      "lifetime": [1.2, 1.6],
      "orbit": {"radius": [0.3, 0.7], "endRadius": [0.8, 1.15], "angle": [0, 360], "speed": [90, 150]},
      "size": [0.9, 1.25],
      "color": ["#686260", "#9c9488"],
      "colorOverLife": [[0, "#ffffff00"], [0.3, "#ffffffd0"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": [-40, 40],
      "sprite": "smoke",
      "sortByDepth": true,
      "priority": 30
    },
    {
      "name": "gusts",
      "rate": 5,
      "offset": [0, 0.2, 0],
      "speed": [1.4, 1.8],
      "lifetime": [1, 1.3],
      "size": [0.7, 0.9],
      "endSize": [1.9, 2.3],
      "color": "#b0a490d0",
      "colorOverLife": [[0, "#ffffff00"], [0.2, "#ffffff"], [0.6, "#ffffff"], [1, "#ffffff00"]],
      "rotation": [0, 360],
      "spin": [-700, -500],
      "facing": "plane",
      "sprite": "ribbon",
      "mesh": {
        "type": "arc",
        "innerRadius": 0.82,
        "angle": 200,
        "taper": {"keys": [[0, 0], [0.25, 1], [1, 0]], "ease": "smoothstep"},
        "tilt": 8,
        "segments": 32
      },
      "sortByDepth": true,
      "priority": 30,
      "calm": {"density": 0}
    },
    {
      "name": "debris",
      "rate": 18,
      "offset": [0, 0.1, 0],
      "speed": [0.7, 1.6],
      "lifetime": [1.2, 1.6],
      "orbit": {"radius": [0.25, 0.45], "endRadius": [0.85, 1.35], "angle": [0, 360], "speed": [260, 420]},
      "size": [0.05, 0.13],
      "sizeOverLife": [[0, 0], [0.1, 1], [0.85, 1], [1, 0]],
      "color": ["#6c5844", "#b8a484"],
      "rotation": [0, 360],
      "spin": [-500, 500],
      "mesh": "shard",
      "priority": 20,
      "calm": {"density": 0.3, "speed": 0.3}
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
