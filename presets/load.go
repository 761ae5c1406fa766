package presets

import (
	"errors"
	"strconv"
	"strings"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// Load compiles the preset with a name. Each call returns a new effect, so keep
// it and play it as often as needed.
func Load(name string) (*mote.Effect, error) {
	data, ok := Source(name)
	if !ok {
		return nil, errors.New("there is no preset called " + strconv.Quote(name) + "; there are " + strings.Join(Names(), ", "))
	}
	def, err := effect.Parse(name+suffix, data)
	if err != nil {
		return nil, err
	}
	return mote.Compile(def)
}
