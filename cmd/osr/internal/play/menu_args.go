package play

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/pack/tree"
)

// blank is the sample of an argument of free text.
const blank = "…"

// An aim is an offer or a declaration, as far as its arguments go.
type aim struct {
	label string
	args  catalog.Value
	open  []string
	take  func(label string, args catalog.Value)
}

func (g *game) offerAim(offer crawl.Offer, then func(crawl.Command)) aim {
	a := aim{label: offer.Label, open: offer.OpenArgs, take: func(string, catalog.Value) { then(offer.Command) }}
	if a.open == nil {
		return a
	}
	line, _ := crawl.MarshalCommand(offer.Command) // the engine made it
	fields, _ := tree.FromJSON("", line)
	// An action of a pack has its arguments among its own keys.
	_, flat := offer.Command.(crawl.Custom)
	if a.args = fields.Get("args"); flat {
		a.args = fields
	}
	a.take = func(_ string, args catalog.Value) {
		if !flat {
			args = fields.With("args", args)
		}
		line, _ := args.MarshalJSON() // it is plain data
		if cmd, err := g.Parse(line); err != nil {
			g.warn("%v", err)
		} else {
			then(cmd)
		}
	}
	return a
}

// aimEntries lists aims. After those that differ only in their samples comes one to fill in.
func (g *game) aimEntries(aims []aim) (entries []entry) {
	for i, a := range aims {
		blanks := slices.DeleteFunc(slices.Clone(a.open), func(key string) bool { return a.args.Get(key).Scalar() != blank })
		entries = append(entries, entry{label: a.label, pick: func() { g.askArgs(a, blanks) }})
		if len(blanks) < len(a.open) && (i+1 == len(aims) || aims[i+1].stem() != a.stem()) {
			entries = append(entries, entry{label: a.stem() + ", another " + english.Words(a.open[0]) + "…", pick: func() { g.askArgs(a, a.open) }})
		}
	}
	return entries
}

// stem is the label up to its first sample.
func (a aim) stem() string {
	if a.open == nil {
		return a.label
	}
	stem, _, _ := strings.Cut(a.label, ", "+english.Words(a.open[0])+" ")
	return stem
}

// askArgs asks for some arguments one by one, and then takes the aim.
func (g *game) askArgs(a aim, keys []string) {
	if len(keys) == 0 {
		a.take(a.label, a.args)
		return
	}
	g.ask(english.Capital(english.Words(keys[0])), "", func(text string) {
		if text != "" {
			a.args = a.args.With(keys[0], g.argument(a.args.Get(keys[0]), text))
			a.label = a.stem()
			for _, key := range a.open {
				a.label += ", " + english.Words(key) + " " + english.Words(a.args.Get(key).Scalar())
			}
			g.askArgs(a, keys[1:])
		}
	})
}

// argument reads what was typed as the kind of value that the sample is: a number, a monster or text.
func (g *game) argument(sample catalog.Value, text string) catalog.Value {
	var number int
	if sample.Is(tree.Number) && json.Unmarshal([]byte(text), &number) == nil {
		return tree.Int(number)
	}
	if g.Catalog().Monster(sample.Scalar()) != nil {
		if id, err := g.Catalog().Resolve(catalog.Monsters, strings.Join(terms(text), "_"), ""); err == nil {
			return tree.String(id)
		}
	}
	return tree.String(text)
}
