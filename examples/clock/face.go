package main

import (
	"time"

	"github.com/motefx/mote"
)

// font holds the ten digits side by side, 5 cells by 7, with a gap after each.
var font = [7]string{
	" ###    #    ###  ####     #  #####  ###  #####  ###   ###  ",
	"#   #  ##   #   #     #   ##  #     #         # #   # #   # ",
	"#   #   #       #     #  # #  ####  #        #  #   # #   # ",
	"#   #   #      #   ###  #  #      # ####    #    ###   #### ",
	"#   #   #     #       # #####     # #   #   #   #   #     # ",
	"#   #   #    #        #    #  #   # #   #   #   #   #     # ",
	" ###   ###  ##### ####     #   ###   ###    #    ###   ###  ",
}

// places holds the middle of each of the six digits, in pixels from the face's.
var places = [6]float64{-336, -228, -54, 54, 228, 336}

const cellWidth, cellHeight = 16, 20

// face appends the targets that show a time. Each is in the group of its digit,
// so only a numeral of that value can fill it. A cell holds n by n of them.
func face(targets []mote.Target, t time.Time, n int) []mote.Target {
	h, m, s := t.Clock()
	for place, digit := range [6]int{h / 10, h % 10, m / 10, m % 10, s / 10, s % 10} {
		for row := range 7 * n {
			for column := range 5 * n {
				if font[row/n][6*digit+column/n] == '#' {
					x, y := (float64(column)+0.5)/float64(n)-2.5, (float64(row)+0.5)/float64(n)-3.5
					at := mote.Vec3{X: places[place] + x*cellWidth, Y: y * cellHeight}
					targets = append(targets, mote.Target{Position: at, Group: digit})
				}
			}
		}
	}
	return targets
}
