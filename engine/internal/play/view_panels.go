package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
)

// AddPanels completes a view for the players or the referee. It must run inside the world's Record.
func (g *Game) AddPanels(v *crawl.View, referee bool) {
	v.Panels = g.Secrets().panels(g.World.PartyFigures(), referee)
	for i, member := range g.World.Party {
		v.Party[i].Panels = g.Secrets().panels(g.World.SheetFigures(member), referee)
	}
	for i, h := range g.World.Holdings() {
		v.Holdings[i].Panels = g.Secrets().panels(g.World.HoldingFigures(h), referee)
	}
}

func (k Secrets) panels(figures []kernel.Shown, referee bool) (panels []crawl.PanelView) {
	for _, f := range figures {
		title, secret := f.By.Traits.Origin.Name, f.Secret || !k.knowsOwner(&f.By)
		if f.By.Effect != nil {
			title = effectName(k.World, f.By.Effect)
		}
		if secret && !referee {
			continue
		}
		i := slices.IndexFunc(panels, func(p crawl.PanelView) bool { return p.Title == title && p.Referee == secret })
		if i < 0 {
			i, panels = len(panels), append(panels, crawl.PanelView{Title: title, Referee: secret})
		}
		if line := (crawl.FigureView{Label: f.Label, Value: f.Text}); !slices.Contains(panels[i].Figures, line) {
			panels[i].Figures = append(panels[i].Figures, line)
		}
	}
	return panels
}

// knowsOwner reports whether the players know of a live entry, whose name and figures would give it away.
func (k Secrets) knowsOwner(o *kernel.Owner) bool {
	switch area := k.Area(); {
	case o.Item != nil && !o.Item.Known(), o.Bearer != nil && o.Bearer.Side != kernel.PartySide:
		return false
	case o.Effect != nil:
		return k.knowsEffect(o.Effect) && k.World.Seeming(o.Effect) == o.Effect.Def
	case area != nil && o.Traits == area.Traits:
		return k.World.Illumination().Lit()
	}
	return true
}
