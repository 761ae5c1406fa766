package presets

import (
	"errors"
	"strconv"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// Load returns the preset with a name.
func Load(name string) (*mote.Effect, error) {
	data, ok := Source(name)
	if !ok {
		return nil, errors.New("there is no preset called " + strconv.Quote(name))
	}
	def, err := effect.Parse(name+".mote.json", data)
	if err != nil {
		return nil, err
	}
	return mote.Compile(def)
}
