package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/csscolor"
	"github.com/motefx/mote/internal/picture/film"
)

// playFlags say how an effect is played.
type playFlags struct {
	Move          vector   `placeholder:"X,Y[,Z]" help:"The instance's velocity, in pixels or metres a second."`
	End           vector   `placeholder:"X,Y[,Z]" help:"Where beams end, from the instance. By default, the effect's own end."`
	Target        vector   `placeholder:"X,Y[,Z]" help:"A point for particles to fly to, from the instance."`
	Swing         *float64 `placeholder:"DEGREES" help:"Swing the instance through this angle as a sword is swung, and back a second later."`
	ReducedMotion bool     `help:"Play the calm version."`
	View          size     `placeholder:"WxH" help:"The view, centred on the origin, that effects fill, wrap round and bounce in."`
}

func (f *playFlags) controls() film.Controls {
	return film.Controls{End: f.End.pointer(), Target: f.Target.pointer(), Swing: or(f.Swing, 0)}
}

// motionGiven reports whether the user has said how the instance moves, if only that it does not.
func (f *playFlags) motionGiven() bool { return f.Move.given || f.Swing != nil }

// describeInput says what was done in a game's place, if anything.
func describeInput(con *console, file, input string) {
	if input != "" {
		con.logf("%s: driven as a game would: %s", file, input)
	}
}

// vector is a flag such as 200,-50.
type vector struct {
	mote.Vec3
	given bool
}

// pointer returns nil if the flag was left out.
func (v *vector) pointer() *mote.Vec3 {
	if !v.given {
		return nil
	}
	return &v.Vec3
}

func (v *vector) UnmarshalText(text []byte) error {
	parts := strings.Split(string(text), ",")
	if len(parts) < 2 || len(parts) > 3 {
		return fmt.Errorf("want X,Y or X,Y,Z, got %q", text)
	}
	for i, to := range []*float64{&v.X, &v.Y, &v.Z}[:len(parts)] {
		n, err := strconv.ParseFloat(strings.TrimSpace(parts[i]), 64)
		if err != nil {
			return fmt.Errorf("%q is not a number", parts[i])
		}
		if err := film.Within("each part", n, -1e6, 1e6); err != nil {
			return err
		}
		*to = n
	}
	v.given = true
	return nil
}

// seed is a flag that takes any whole number of 64 bits, with or without a sign.
type seed uint64

func (s *seed) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if signed, signedErr := strconv.ParseInt(string(text), 10, 64); signedErr == nil {
		n, err = uint64(signed), nil
	}
	if err != nil {
		return fmt.Errorf("want a whole number of at most 64 bits, got %q", text)
	}
	*s = seed(n)
	return nil
}

// size is a flag such as 640x480.
type size image.Point

func (s *size) UnmarshalText(text []byte) error {
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	x, errX := strconv.Atoi(width)
	y, errY := strconv.Atoi(height)
	if errX != nil || errY != nil {
		return fmt.Errorf("want WIDTHxHEIGHT, such as 640x480, got %q", text)
	}
	*s = size{x, y}
	return errors.Join(film.Within("the width", x, 1, film.MaxSide), film.Within("the height", y, 1, film.MaxSide))
}

// paint is a flag that holds a colour as effect files write it. Hex digits may
// go without their #, which starts a comment in most shells.
type paint color.RGBA

func (p *paint) UnmarshalText(text []byte) error {
	c, ok := csscolor.Parse(string(text))
	if !ok {
		c, ok = csscolor.Parse("#" + string(text))
	}
	if !ok {
		return fmt.Errorf("want %s, got %q", csscolor.Forms, text)
	}
	*p = paint(color.RGBAModel.Convert(c).(color.RGBA))
	return nil
}

// optional checks a flag that may have been left out.
func optional(name string, value *float64, low, high float64) error {
	if value == nil {
		return nil
	}
	return film.Within(name, *value, low, high)
}

// or returns a flag's value, or the fallback if it was left out.
func or(value *float64, fallback float64) float64 {
	if value == nil {
		return fallback
	}
	return *value
}
