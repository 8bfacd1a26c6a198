package play

import (
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
)

// PeopleViews returns those who are at hand, as the players see them. It must run inside the world's Record.
func (g *Game) PeopleViews() (views []crawl.PersonView) {
	for _, p := range g.peopleAtHand() {
		state := g.saved.People[p.ID]
		view := crawl.PersonView{ID: p.ID, Name: p.Name, Description: p.Description, Attitude: g.shownAttitude(p), Helpless: !g.able(p)}
		if p.Faction != nil && state.Met {
			view.FactionID = p.Faction.ID
		}
		if view.Talking = g.isTalking(p); view.Talking {
			for _, t := range g.openTopics(p) {
				view.Topics = append(view.Topics, crawl.TopicView{ID: t.ID, Label: t.Label, PriceGP: t.PriceGP, Heard: state.Heard[t.ID]})
			}
			for _, ware := range g.wares(p) {
				view.Wares = append(view.Wares, g.priced(ware))
			}
		}
		views = append(views, view)
	}
	return views
}

func (g *Game) priced(ware *dungeon.Ware) crawl.PriceView {
	def := *g.World.Catalog.Item(ware.ItemID)
	def.Cost = new(catalog.Price) // a magic item has none
	view := g.wareView(&def)
	view.CostCP = ware.PriceCP
	return view
}

func (g *Game) isTalking(p *dungeon.Person) bool {
	return g.saved.Talking == p.ID && g.Mode() != crawl.InBattle && g.checkAudience("", p.ID) == nil
}

func (vw viewer) factionViews() (views []crawl.FactionView) {
	for _, f := range vw.cast().Factions {
		if _, known, seen := vw.Standing(f); known {
			views = append(views, crawl.FactionView{ID: f.ID, Name: f.Name, Description: f.Description, Attitude: seen})
		}
	}
	return views
}

// people has one offer for each person at hand, and for the one whom the party is talking to all that can be said or bought.
func (l *lister) people() {
	for _, p := range l.peopleAtHand() {
		if l.isTalking(p) {
			l.conversation(p)
		} else if l.try(crawl.Talk{PersonID: p.ID}, "Talk to %s", p.Name) {
			continue
		}
		if !p.Among || l.onLevel().residents() == nil { // their group has an offer of its own
			l.try(crawl.ApproachGroup{PersonID: p.ID}, "Confront %s, to parley or attack", p.Name)
		}
	}
}

func (l *lister) conversation(p *dungeon.Person) {
	members := l.variantsOf(l.World.Party, func(id string) crawl.Named { return crawl.Named{CharacterID: id} })
	for _, t := range l.openTopics(p) {
		label := t.Label
		if t.PriceGP > 0 {
			label += fmt.Sprintf(" (%d gp)", t.PriceGP)
		}
		if l.saved.People[p.ID].Heard[t.ID] {
			label += " (again)"
		}
		if talk := (crawl.Talk{PersonID: p.ID, Topic: t.ID}); t.PriceGP == 0 && !isPersonal(t.Outcome) {
			l.try(talk, "%s", label)
		} else { // it matters who asks
			l.offerFan(crawl.Offer{Command: talk}, fan{kind: "talk " + t.ID, among: members, after: ": " + label})
		}
	}
	for _, ware := range l.wares(p) {
		def := l.World.Catalog.Item(ware.ItemID)
		noun := english.Noun{Name: l.priced(ware).Name, Article: english.Article(def.Article)}
		deed := fmt.Sprintf(": buy %s from %s (%g gp)", noun.Lower().Name, p.Name, float64(ware.PriceCP)/100)
		l.offerFan(crawl.Offer{Command: crawl.BuyWare{PersonID: p.ID, WareID: def.ID}}, fan{kind: "ware " + def.ID, among: members, after: deed})
	}
}

func (g *Game) noteForReferee(about, notes string) {
	if notes != "" {
		g.World.Spend(len(notes) / 8)
		g.World.Emit(&event.NoteRecorded{Text: about + ": " + notes})
	}
}

func areaTitle(area *dungeon.Area) string {
	if area.Name != "" {
		return area.Name
	}
	return "Area " + area.ID
}

// Notes returns what only the referee knows of the party's place, of the people there, and of each faction.
// It must run inside the world's Record.
func (g *Game) Notes() (notes []crawl.NoteView) {
	add := func(kind, id, name, text string) {
		if text != "" {
			notes = append(notes, crawl.NoteView{Kind: kind, ID: id, Name: name, Notes: text})
		}
	}
	if d := g.Adventure.Dungeon(g.saved.DungeonID); d != nil {
		add("dungeon", d.ID, d.Name, d.Notes)
	} else {
		add("town", g.Town().ID(), g.Town().Name, g.Town().Notes)
	}
	if area := g.Area(); area != nil {
		add("area", area.ID, areaTitle(area), area.Notes)
	}
	inPlay, _ := g.inPlay()
	for _, p := range append(g.peopleAtHome(), inPlay...) {
		notes = append(notes, crawl.NoteView{Kind: "person", ID: p.ID, Name: p.Name, Notes: p.Notes, Attitude: g.attitudeOf(p)})
	}
	for _, f := range g.cast().Factions {
		notes = append(notes, crawl.NoteView{Kind: "faction", ID: f.ID, Name: f.Name, Notes: f.Notes, Attitude: g.factionAttitude(f)})
	}
	return notes
}
