// Package builtin lists the sprites of the default atlas. It imports nothing,
// so that both the atlas and the checker of effect files can use it.
package builtin

// Sprite is a named run of frames on the default sheet.
type Sprite struct {
	Name         string
	First, Count int
}

// Sprites holds every built-in sprite, in the order of their frames. Hosts
// may rely on the frame numbers, so a new sprite goes at the end.
var Sprites = []Sprite{
	{"sparkle", 0, 4},
	{"fire", 4, 4},
	{"laser", 8, 4},
	{"dust", 12, 4},
	{"glow", 16, 1},
	{"circle", 17, 1},
	{"ring", 18, 1},
	{"star", 19, 1},
	{"smoke", 20, 1},
	{"square", 21, 1},
	{"ribbon", 22, 1},
	{"spark", 23, 1},
	{"flare", 24, 1},
	{"shockwave", 25, 1},
	{"puff", 26, 4},
	{"snowflake", 30, 1},
	{"swirl", 31, 1},
	{"missile", 32, 1},
	{"chip", 33, 1},
	{"noise", 34, 1},
	{"cells", 35, 1},
	{"streaks", 36, 1},
	{"energy", 37, 1},
	{"band", 38, 1},
	{"wipe", 39, 1},
}
