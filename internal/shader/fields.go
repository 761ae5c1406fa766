package shader

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/motefx/mote/effect"
)

// playedFields are the fields of an effect file that a module plays, at least with some
// values. Any other is an error, so a field that the format gains is refused until it is listed.
//
// After a name come its members in braces, or else, after "=", the only texts that it may hold.
// A name such as @curve stands for the members in [memberLists].
const playedFields = `$schema version name description dimensions tags prewarm parameters{*} emitters{
	name rate rateOverTime{keys ease=linear|smoothstep} ratePerDistance bursts{time count repeat interval} delay duration loop
	minParticles maxParticles perView scaleBy{rate size speed}

	offset direction spread evenSpread speed inheritVelocity lifetime lifetimeOverTime{keys ease=linear|smoothstep} groups{count colors}
	shape=point|line|rect|box|circle|ring|sphere|cone|view{
		type=point|line|rect|box|circle|ring|sphere|cone|points|polyline|view
		radius innerRadius size length closed arc arcStart order=random margin edge=@edge part{center size} points{list image text font size spacing}
	}

	gravity drag damping orbitalSpeed radialAcceleration tangentialAcceleration maxSpeed noise{strength scale speed}
	speedOverLife{@curve} turnOverLife{@curve} velocityOverLife{x{@curve} y{@curve} z{@curve}}
	orbit{radius endRadius radiusOverLife{@curve} angle speed angleOverLife{@curve}}
	forces{type=attractor|vortex|wind position axis strength radius}
	colliders{type=plane|box|sphere point normal center size radius bounce friction response=bounce|stick|die edge=@edge}
	edges=@mode{all=@mode left=@mode right=@mode top=@mode bottom=@mode margin bounce}
	pointer{radius repel attract rate burst when=hover|pressed}
	children{on=birth|death|path|collision emitter count spacing inheritVelocity inheritColor}

	size endSize sizeOverLife{@curve} height heightOverLife{@curve} stretch cycle{period randomStart}
	color colors colorVariance endColor endColorVariance colorOverLife{@curve} brightness
	rotation spin endRotation rotationOverLife{@curve} align=none|launch|velocity facing=camera|axis|plane axis sprite{@sprite}
	trail{follow=particle length points width widthOverLength{@curve} colorOverLength{@curve} sprite{@sprite} hideParticle}
	links{distance width color opacity pointerDistance pointerOpacity max}
	blend=normal|add|screen|multiply blendFactors{source destination} sortByDepth
	space=world|local|screen killMargin wrap calm{density speed opacity emitter} essential

	@game
}`

var memberLists = strings.NewReplacer(
	"@curve", "keys or ease=linear|smoothstep",
	"@edge", "none|left|right|top|bottom",
	"@mode", "all|none|wrap|bounce|die",
	"@sprite", "builtin image glyphs dotIfMissing font fontSize regions{x y width height} grid frames fps "+
		"play=life|loop|once|random|group cycles randomStart anchor filter=linear|nearest",
	// These speak to a game's world, and change no picture in one that is empty and has room for everything.
	"@game", "worldForces collidesWith layer priority events pauseDistance",
)

// fieldRule is what a field may hold.
type fieldRule struct {
	texts   []string
	members map[string]*fieldRule
}

// readRules reads members from words, up to a closing brace.
func readRules(words *[]string) map[string]*fieldRule {
	rules := map[string]*fieldRule{}
	var last *fieldRule
	for len(*words) > 0 {
		word := (*words)[0]
		*words = (*words)[1:]
		switch word {
		case "}":
			return rules
		case "{":
			last.members = readRules(words)
		default:
			name, texts, limited := strings.Cut(word, "=")
			last = &fieldRule{}
			if limited {
				last.texts = strings.Split(texts, "|")
			}
			rules[name] = last
		}
	}
	return rules
}

// checkFields returns a fault for each field of a tidy effect file that is not among those played.
func checkFields(text []byte) effect.Errors {
	words := strings.Fields(strings.NewReplacer("{", " { ", "}", " } ").Replace(memberLists.Replace(playedFields)))
	var file any
	if err := json.Unmarshal(text, &file); err != nil {
		return effect.Errors{{Cause: err.Error()}}
	}
	return (&fieldRule{members: readRules(&words)}).check("", file)
}

func (r *fieldRule) check(path string, value any) (faults effect.Errors) {
	switch value := value.(type) {
	case string:
		if r.texts != nil && !slices.Contains(r.texts, value) {
			return effect.Errors{{Path: path, Cause: fmt.Sprintf("the GPU cannot play %q", value)}}
		}
	case []any:
		for i, item := range value {
			faults = append(faults, r.check(fmt.Sprintf("%s[%d]", path, i), item)...)
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			inner := strings.TrimPrefix(path+"."+name, ".")
			if member := r.members[name]; member != nil {
				faults = append(faults, member.check(inner, value[name])...)
			} else if r.members["*"] == nil {
				faults = append(faults, effect.Error{Path: inner, Cause: "the GPU cannot play this field"})
			}
		}
	}
	return faults
}
