package effect_test

import (
	"fmt"

	"github.com/motefx/mote/effect"
)

func ExampleMarshal() {
	sparks := effect.DefaultEmitter()
	sparks.Rate = 400
	sparks.Speed = effect.Range{Min: 100, Max: 300}
	file, err := effect.Marshal(effect.Definition{Name: "sparks", Emitters: []effect.Emitter{sparks}})
	if err != nil {
		fmt.Println(err)
	}
	fmt.Print(string(file))
	// Output:
	// {
	//   "version": 1,
	//   "name": "sparks",
	//   "emitters": [
	//     {
	//       "rate": 400,
	//       "speed": [100, 300]
	//     }
	//   ]
	// }
}

func ExampleParse_errors() {
	_, err := effect.Parse("sparks.mote.json", []byte(`{"version": 1, "emitters": [{"sped": 100, "lifetime": -2}]}`))
	fmt.Println(err)
	// Output:
	// sparks.mote.json:1:30: emitters[0].sped: unknown field; did you mean "speed"?
	// sparks.mote.json:1:55: emitters[0].lifetime: must be above 0 seconds, got -2
}
