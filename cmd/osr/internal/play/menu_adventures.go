package play

import (
	"slices"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
)

// featureFirst chooses the adventure that the packs put first, if they put any.
func (g *game) featureFirst() error {
	cat, err := g.flags.Load(cli.DefaultAdventure)
	if err == nil && len(cat.Featured()) > 0 {
		g.flags.Adventure = cat.Featured()[0]
	}
	return err
}

// adventuresMenu lists the featured adventures, and then the rest.
func (g *game) adventuresMenu(m *menu) {
	cat, err := g.flags.Load(cli.DefaultAdventure)
	if err != nil {
		m.text = []string{err.Error()}
		return
	}
	featured := cat.Featured()
	rest := slices.DeleteFunc(slices.Clone(cat.IDs(catalog.Adventures)), func(id string) bool { return slices.Contains(featured, id) })
	for _, id := range slices.Concat(featured, rest) {
		m.add(cat.AdventureName(id), func() { g.turnTo(id) })
	}
}

// turnTo puts another adventure on the first screen.
func (g *game) turnTo(id string) {
	before := g.flags.Adventure
	g.flags.Adventure = id
	s, err := g.sessionWith(nil)
	if err == nil {
		g.view, err = s.View()
	}
	if err != nil {
		g.flags.Adventure = before
		g.warn("%v", err)
		return
	}
	g.Session, g.menus = s, []*menu{g.titleMenu()}
}
