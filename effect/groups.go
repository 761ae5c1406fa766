package effect

import "strconv"

// Groups deals particles in turn into Count numbered groups.
type Groups struct {
	Count  int
	Colors []Color // one for each group, or none; it multiplies the particle's colour
}

var groupsTable = object{
	name: "groups", rules: groupsRules,
	fields: []field{
		{
			name: "count", kind: kindInteger, within: &limits{min: 1, max: maxGroups}, fallback: "2", required: true,
			at:   func(p any) any { return &p.(*Groups).Count },
			help: "How many groups.",
		},
		{
			name: "colors", kind: kindList, item: &colorItem, most: maxGroups, noun: "colours",
			at:   func(p any) any { return &p.(*Groups).Colors },
			help: "One for each group. It multiplies the particle's colour.",
		},
	},
}

func groupsRules(c *checker, p any) {
	if g := p.(*Groups); len(g.Colors) > 0 && len(g.Colors) != g.Count {
		c.conflict("colors", "must have a colour for each of the "+strconv.Itoa(g.Count)+" groups, got "+strconv.Itoa(len(g.Colors)), "count")
	}
}
