package effect

// Helpers for an object's rules, which tie its fields together. A field that a
// rule reads may itself be wrong, and already reported.

func tooBrief(verb string, period float64) string {
	return "must be at least " + formatNumber(minPeriod) + " seconds to " + verb + ", got " + formatNumber(period)
}

func notAbove(other string, limit, v float64) string {
	return "must be at most " + quote(other) + ", which is " + formatNumber(limit) + ", got " + formatNumber(v)
}

// onlyOne returns the name whose entry in given is set: none if no entry is,
// and "" if several are.
func onlyOne(names [4]string, given [4]bool, none string) string {
	found, count := none, 0
	for i, set := range given {
		if set {
			found = names[i]
			count++
		}
	}
	if count > 1 {
		return ""
	}
	return found
}
