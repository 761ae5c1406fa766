package effect

import (
	"slices"
	"strconv"
)

const givenTwice = "is given twice"

// Check reports everything that [Parse] would refuse in the same effect as a
// file, and numbers that are not finite. Its error is an [Errors], with the
// paths that a file would have. A field that does not apply, such as the
// radius of a box, must be zero or at its default.
func Check(def Definition) error {
	if def.Dimensions == 0 {
		def.Dimensions = 2
	}
	c := checker{dimensions: 2}
	if def.Dimensions == 3 {
		c.dimensions = 3
	}
	c.check(&root, &def)
	return c.err("", nil)
}

// checker holds values to the table's limits and rules.
type checker struct {
	report
	dimensions int
}

func (c *checker) check(f *field, p any) {
	switch f.kind {
	case kindObject:
		c.checkObject(f.object, p)
	case kindList, kindTable:
		c.checkList(f, container{p})
	case kindParameters:
		c.checkParameters(f, *p.(*[]Parameter))
	default:
		c.checkLeaf(f, p)
	}
}

func (c *checker) checkObject(o *object, p any) {
	short := o.isShort(p, c.dimensions)
	for i := range o.fields {
		f := &o.fields[i]
		value := f.find(p)
		if value == nil {
			continue
		}
		if short && f.name == o.short {
			c.check(f, value)
			continue
		}
		c.enter(f.name)
		switch {
		case f.hasWord(p):
			if unused, ok := value.(*Range); ok {
				c.checkFinite("", unused.Min, unused.Max)
			}
		case o.applies(f, p, c.dimensions):
			c.check(f, value)
		case !o.uses(f.name, p, c.dimensions) && !isZero(f, value) && !f.isDefault(p, c.dimensions) && !c.failed(""):
			c.misplaced(o, f.name, p)
		}
		c.leave()
	}
	if o.rules != nil {
		o.rules(c, p)
	}
}

// misplaced reports that the struct at p has no use for the field called name.
func (c *checker) misplaced(o *object, name string, p any) {
	var variants []string
	for i := range o.fields {
		f := &o.fields[i]
		if f.name != name {
			continue
		}
		if f.when == nil || slices.Contains(f.when, o.variant(p)) {
			c.fail(onlyIn(f.dimensions))
			return
		}
		if f.existsIn(c.dimensions) {
			variants = append(variants, f.when...)
		}
	}
	switch {
	case !slices.Contains(o.variants, o.variant(p)): // that is the fault, and is reported in its own place
	case o.selector == "":
		c.fail("applies only with " + alternatives(variants))
	default:
		c.fail("applies only where " + quote(o.selector) + " is " + alternatives(variants) + ", not " + quote(o.variant(p)))
	}
}

func onlyIn(dimensions int) string {
	if dimensions == 3 {
		return `applies only in 3D, with "dimensions": 3`
	}
	return "applies only in 2D"
}

func (c *checker) checkList(f *field, list container) {
	if !c.checkCount(f, list.count()) {
		return
	}
	if only := f.onlyCell(list); only != nil {
		c.check(f.item.item, only)
		return
	}
	before := len(c.faults)
	for i := 0; i < list.count() && !c.full(); i++ {
		c.enterItem(i)
		c.check(f.item, f.element(list, i))
		c.leave()
	}
	if len(c.faults) == before {
		c.checkOrder(list)
	}
}

func (c *checker) checkCount(f *field, count int) bool {
	switch {
	case count > f.most:
		c.fail("has more than the limit of " + strconv.Itoa(f.most) + " " + f.noun)
	case count < f.least:
		c.fail("must not be empty")
	default:
		return true
	}
	return false
}

// checkOrder checks that the keys of a curve or a gradient never go back in time.
func (c *checker) checkOrder(list container) {
	last := 0.0
	for i := range list.count() {
		var t float64
		switch key := list.item(i).(type) {
		case *Key:
			t = key.T
		case *Stop:
			t = key.T
		default:
			return
		}
		if t < last {
			c.enterItem(i)
			c.fail("keys must be in order of time, got " + formatNumber(t) + " after " + formatNumber(last))
			c.leave()
			return
		}
		last = t
	}
}

// parameterValue is the default of a parameter.
var parameterValue = field{kind: kindNumber, within: &notNegative}

func (c *checker) checkParameters(f *field, parameters []Parameter) {
	if !c.checkCount(f, len(parameters)) {
		return
	}
	for i, parameter := range parameters {
		c.enter(parameter.Name)
		if cause := textFault(&tagItem, parameter.Name); cause != "" {
			c.fail("the name " + cause)
		}
		for _, earlier := range parameters[:i] {
			if earlier.Name == parameter.Name {
				c.fail(givenTwice)
				break
			}
		}
		c.checkNumber(&parameterValue, parameter.Default, "")
		c.leave()
	}
}
