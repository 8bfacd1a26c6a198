package verbs

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

type figureLine struct {
	Label string
	Value Value `arg:"type=string|number"`
}

func declarePanel(use *Type) {
	adding := func(secret bool) func(*Call, it, figureLine) {
		return func(c *Call, _ it, a figureLine) {
			if !a.Value.Is(tree.Text) && !a.Value.Is(tree.Number) {
				Fail("", "a panel shows text or a number, and not %s", a.Value.Describe())
			}
			c.World.Show(c.Self, catalog.Figure{Label: a.Label, Text: a.Value.Scalar(), Secret: secret})
		}
	}
	Declare("Panel", "The labelled figures that an entry shows, under its own name.", use,
		act("add", "Shows a figure.", adding(false)),
		act("add_secret", "Shows a figure to the referee alone.", adding(true)))
}
