package kernel

import (
	"cmp"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
)

// maxFigures bounds the figures of one sheet, and those of the party.
const maxFigures = 200

// A Shown is a figure with the entry that shows it.
type Shown struct {
	catalog.Figure
	By Owner
}

// SheetFigures returns what entries add to a member's sheet.
func (d *dispatcher) SheetFigures(c *Creature) []Shown {
	d.shown = nil
	d.Fire(hook.ShowSheet, c, &Moment{Source: c, Target: c})
	return d.shown
}

// PartyFigures returns what the house rules, the surroundings and the members' own entries add to the party's view.
func (d *dispatcher) PartyFigures() []Shown {
	if d.shown = nil; d.Listens(hook.ShowParty) {
		d.broadcast(hook.ShowParty, d.w.Party, Moment{})
	}
	return d.shown
}

// Show adds a figure to the panel of the hook that is running.
func (d *dispatcher) Show(by *Owner, figure catalog.Figure) {
	if d.w.Spend(20); len(d.shown) >= maxFigures || max(len(figure.Label), len(figure.Text)) > catalog.MaxFigureBytes {
		d.w.Exceed("%s: panels can hold %d figures, of %d bytes each", by.Traits.Origin.ID, maxFigures, catalog.MaxFigureBytes)
	}
	d.shown = append(d.shown, Shown{figure, *by})
}

// showFigures runs a show hook that is written as data. It leaves out a figure that comes to nothing.
func (d *dispatcher) showFigures(figures []catalog.Figure, by *Owner) {
	if d.Ran != nil {
		d.Ran(by.Traits.Origin)
	}
	own, shared := d.w.State(by), catalog.Value(nil)
	if holder := d.w.Catalog.Shared(by.Traits.Origin.Pack); holder != nil {
		shared = d.w.StateOn(holder, nil)
	}
	for _, figure := range figures {
		var text strings.Builder
		for i, part := range strings.Split(figure.Text, "{") {
			key, rest, closed := strings.Cut(part, "}")
			if value := cmp.Or(own.Get(key), shared.Get(key)); i > 0 && closed && value != nil {
				part = value.Scalar() + rest
			} else if i > 0 {
				part = "{" + part
			}
			text.WriteString(part)
		}
		if figure.Text = text.String(); figure.Text != "" {
			d.Show(by, figure)
		}
	}
}
