package main

import (
	"encoding/json"
	"fmt"
	"log"
	"strconv"
	"strings"

	"github.com/motefx/mote/effect"
)

// A kind is how a value of one type crosses from JavaScript to Go.
//
// In its code, $v is the value, $at the index of its first number in the array
// a, and $name its name in errors.
type kind struct {
	tsType, goType string
	// size is the count of numbers that it takes in a.
	size int
	// queued means that some of it goes through the queue of package host.
	queued bool
	// callsCore means that writing it may grow the memory, and so replace a. It
	// is written last in its record, and must be in a call's last parameter.
	callsCore bool
	// zero is what a missing value stands for, in TypeScript.
	zero string
	// write checks and stores it, in TypeScript. read is the Go statement that fetches it.
	write, read string
	// check only checks it, for an option that Go does not see.
	check string
}

var kinds = map[string]kind{
	"Number":     scalar("number", "float64", "0", "number($v, $name)", "a[$at]"),
	"Int":        scalar("number", "int", "0", "integer($v, $name)", "toInt(a[$at])"),
	"Count":      scalar("number", "int", "0", "number($v, $name)", "toInt(a[$at])"), // rounded down
	"Dimensions": scalar("2 | 3", "int", "0", "integer($v, $name)", "toInt(a[$at])"),
	"Seconds":    scalar("number", "time.Duration", "0", "number($v, $name)", "toDuration(a[$at])"),
	"Bool":       scalar("boolean", "bool", "false", "flag($v, $name)", "a[$at] != 0"),
	"Name":       scalar("string", "string", `""`, "link.name($v, $name)", "toName(a[$at])"),
	"Tags":       scalar("(string | readonly string[])[]", "[]string", "", "link.tags($v, $name)", "toNames(a[$at])"),
	"Color":      {tsType: "string", goType: "color.NRGBA", size: 1, callsCore: true, zero: "noColor", write: "link.writeColor($at, $v, $name)", read: "$v = toColor(a[$at])"},
	"PointColor": scalar("number | string", "color.NRGBA", "0xffffff", "link.pointColor($v, $name)", "toColor(a[$at])"),
	"Effect":     scalar("number", "*mote.Effect", "", "$v", "effects[int(a[$at])]"),
	"Instance":   {tsType: "Instance", goType: "mote.Instance", size: 2, zero: "undefined", write: "link.writeInstance(a, $at, $v, $name)", read: "$v = toInstance(a[$at], a[$at+1])"},
	// An effect has at most 8 parameters, and each takes a name and a value.
	"Parameters": {tsType: "Readonly<Record<string, number>>", goType: "map[string]float64", size: 16, zero: "undefined", write: "link.writeParameters(a, $at, $v, $name)", read: "$v = toParameters(a[$at : $at+16])"},

	"Seed":  {tsType: "number | bigint", goType: "uint64", size: 2, zero: "0", write: "writeSeed(a, $at, $v, $name)", read: "$v = uint64(a[$at])<<32 | uint64(a[$at+1])"},
	"Point": {tsType: "Point", goType: "mote.Vec3", size: 3, zero: "empty", write: "writePoint(a, $at, $v, $name)", read: "$v = mote.Vec3{X: a[$at], Y: a[$at+1], Z: a[$at+2]}"},
	"Quat":  {tsType: "Readonly<Quat>", goType: "mote.Quat", size: 4, zero: "zeroQuat", write: "writeQuat(a, $at, $v, $name)", read: "$v = mote.Quat{X: a[$at], Y: a[$at+1], Z: a[$at+2], W: a[$at+3]}"},
	// A flag, and then the point.
	"OptionalPoint": {tsType: "Point", goType: "*mote.Vec3", size: 4, zero: "empty", write: "a[$at] = +(($v) !== empty);\n  writePoint(a, $at + 1, $v, $name)", read: "$v = toOptionalPoint(a[$at : $at+4])"},

	"Text":  {tsType: "string", goType: "string", queued: true, zero: `""`, write: "link.program.push(text($v, $name))", read: "$v = host.TakeText()"},
	"Bytes": {tsType: "Item", goType: "[]byte", queued: true, write: "link.program.push($v)", read: "$v = host.Take[byte]()"},
	"URL":   {tsType: "string | URL", zero: `""`, check: "url($v, $name)"},

	"Quality":      choice("mote.Quality", "high", "mote.High", "medium", "mote.Medium", "low", "mote.Low"),
	"Policy":       choice("mote.Policy", "drop", "mote.Drop", "replace", "mote.Replace", "grow", "mote.Grow"),
	"CatchUp":      choice("mote.CatchUp", "skip", "mote.Skip", "fast-forward", "mote.FastForward", "restart", "mote.Restart"),
	"Randomness":   choice("mote.Randomness", "min", "mote.RandomMin", "random", "mote.Random", "max", "mote.RandomMax"),
	"Response":     choice("effect.Response", "bounce", `""`, "stick", `"stick"`, "die", `"die"`),
	"ForceType":    choice("effect.ForceType", typesOf("forces")...),
	"ColliderType": choice("effect.ColliderType", typesOf("colliders")...),
}

// scalar is a kind that takes one number. Its code is expressions.
func scalar(tsType, goType, zero, write, read string) kind {
	return kind{tsType: tsType, goType: goType, size: 1, zero: zero, write: "a[$at] = " + write, read: "$v = " + read, check: write}
}

// choice is a kind that takes one of some words, the first by default. Each is followed by its value in Go.
func choice(goType string, pairs ...string) kind {
	var words, values []string
	for i := 0; i < len(pairs); i += 2 {
		words, values = append(words, fmt.Sprintf("%q", pairs[i])), append(values, pairs[i+1])
	}
	list := "[" + strings.Join(words, ", ") + "]"
	read := fmt.Sprintf("[...]%s{%s}[int(a[$at])]", goType, strings.Join(values, ", "))
	return scalar(strings.Join(words, " | "), goType, words[0], "choose($v, "+constant(list)+", $name)", read)
}

// typesOf returns, as [choice] takes them, the types that the file format allows in one of an emitter's lists.
func typesOf(list string) (pairs []string) {
	type node struct {
		Defs       map[string]node `json:"$defs"`
		Properties map[string]node
		Items      json.RawMessage
		Enum       []any
	}
	var schema, item node
	err := json.Unmarshal(effect.Schema(), &schema)
	if err == nil {
		err = json.Unmarshal(schema.Defs["emitter3d"].Properties[list].Items, &item)
	}
	if err != nil {
		log.Fatalf("the types of %s: %v", list, err)
	}
	for _, name := range item.Properties["type"].Enum {
		pairs = append(pairs, name.(string), strconv.Quote(name.(string)))
	}
	return pairs
}

// constants holds arrays that TypeScript makes once, and not in each call.
var constants []string

func constant(value string) string {
	constants = append(constants, value)
	return fmt.Sprintf("words%d", len(constants)-1)
}

// A result is how a call's value comes back. In give, $ is the row's Go code.
type result struct{ tsType, give, get string }

var results = map[string]result{
	"":        {"void", "$", ""},
	"Error":   {"void", "host.Failed($)", "link.program.throwIfFailed()"},
	"Number":  {"number", "a[0] = float64($)", "link.result(0)"},
	"Bool":    {"boolean", "giveBool($)", "link.result(0) !== 0"},
	"Refusal": {"void", "keepRefusal(); $; failIfRefused()", "link.program.throwIfFailed()"},
	// The ID is returned, and the token is the second number of the result.
	"Started": {"number", "keepRefusal(); giveStarted($)", "link.resultOrError()"},
	"Quality": {"Quality", "a[0] = float64($)", `(["high", "medium", "low"] as const)[link.result(0)]`},
	"Uint64":  {"bigint", "giveUint64($)", "link.uint64()"},
	"Vec3":    {"Vec3", "giveVec($)", "link.vec(0)"},
	"Quat":    {"Quat", "giveQuat($)", "link.quat()"},
	"Bounds":  {"{ low: Vec3; high: Vec3 }", "giveBounds($)", "{ low: link.vec(0), high: link.vec(3) }"},
	"Stats":   {"Stats", "s := $; giveStats(&s)", "readStats(link)"},

	// The Go code of these builds a reply with package host.
	"WorldFacts":  object("{ dimensions: 2 | 3; stepDuration: number; kernel: string }"),
	"EffectFacts": object("{ name: string; dimensions: 2 | 3; duration: number; warmup: number }"),
	"Cause":       object("{ cause?: string }"),
	"Data":        object("{ data: Uint8Array }"),
	"Object":      object("object"),
	"Objects":     list("{ instance: number; token: number }"),
	"IDs":         list("number"),
	"Losses":      list("Loss"),
	"Points":      list("Vec3"),
	"Lines":       list("{ from: Vec3; to: Vec3; color: string; view: number }"),
}

func object(tsType string) result { return result{tsType, "$", "link.program.reply()"} }

func list(tsType string) result { return result{tsType + "[]", "$", "link.program.list()"} }
