package effect

// Points is a set of places: a list, the opaque part of an image, or text. At
// most one of List, Image and Text is set. An image or a text is centred on
// the origin, and stands upright in 3D.
type Points struct {
	List    []Vec3
	Image   string // a relative path or a data: URI
	Text    string
	Font    string  // a TrueType or OpenType file for Text; empty means the built-in font
	Size    float64 // the image's height, or the font's size
	Spacing float64 // between the points taken from an image or a text
}

var pointsTable = object{
	name: "points", short: "list", rules: pointsRules,
	variants: []string{"list", "image", "text"}, variant: pointsSource,
	fields: []field{
		{
			name: "list", kind: kindList, item: &field{kind: kindVector, unit: unitLength}, most: maxPoints,
			noun: "points",
			at:   func(p any) any { return &p.(*Points).List },
			help: "The points themselves.",
		},
		{
			name: "image", kind: kindPath, refers: "image",
			at:   func(p any) any { return &p.(*Points).Image },
			help: "An image whose opaque part gives the points, centred on the origin.",
		},
		{
			name: "text", kind: kindText, most: 4096,
			at:   func(p any) any { return &p.(*Points).Text },
			help: "Text whose letters give the points, centred on the origin.",
		},
		{
			name: "font", kind: kindPath, refers: "font", when: []string{"text"},
			at:   func(p any) any { return &p.(*Points).Font },
			help: "A TrueType or OpenType file. Without one, the built-in font.",
		},
		{
			name: "size", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "64", default3D: "0.64",
			when: []string{"image", "text"}, explicit: true,
			at:   func(p any) any { return &p.(*Points).Size },
			help: "The image's height, or the font's size.",
		},
		{
			name: "spacing", kind: kindNumber, unit: unitLength, within: &divisor, fallback: "4", default3D: "0.04",
			when: []string{"image", "text"}, slider: 32, explicit: true,
			at:   func(p any) any { return &p.(*Points).Spacing },
			help: "The distance between the points taken.",
		},
	},
}

func pointsSource(p any) string {
	v := p.(*Points)
	return onlyOne([4]string{"list", "image", "text"}, [4]bool{len(v.List) > 0, v.Image != "", v.Text != ""}, "list")
}

func pointsRules(c *checker, p any) {
	if pointsSource(p) == "" {
		c.fail(`must have only one of "list", "image" and "text"`)
	}
}
