package effect

// ViewPart is a rectangle in fractions of the view, from 0,0 at its top left to 1,1.
type ViewPart struct {
	Center [2]float64
	Size   [2]float64
}

var viewPartTable = object{
	name: "part",
	fields: []field{
		{
			name: "center", kind: kindAnchor, fallback: "[0.5, 0.5]", slider: 1, explicit: true,
			at:   func(p any) any { return &p.(*ViewPart).Center },
			help: "Its centre, from [0, 0] at the top left of the view to [1, 1].",
		},
		{
			name: "size", kind: kindAnchor, within: &notNegative, fallback: "[0, 0]", slider: 1,
			at:   func(p any) any { return &p.(*ViewPart).Size },
			help: "Its width and height, as fractions of the view's.",
		},
	},
}
