package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// titleMenu comes before play, while the session holds the adventure's ready-made party.
func (g *game) titleMenu() *menu {
	saves := g.savedGames()
	return &menu{title: g.view.AdventureName, wide: true, build: func(m *menu) {
		m.text = []string{g.view.AdventureDescription}
		for _, saved := range saves {
			m.add("Go on with "+saved.label, func() { g.resume(saved.path) })
		}
		m.add("Take the ready-made party: "+list(each(g.view.Party, func(member crawl.MemberView) string { return member.Name })), func() { g.begin(g.Session) })
		m.add("Roll up a party…", g.opener("Your party", g.musterMenu))
		m.add("Take another ready-made party…", g.opener("Ready-made parties", func(m *menu) {
			for _, party := range g.readyMade() {
				m.add(party.Name, func() { g.beginWith(party.Members) })
			}
		}))
		if g.choosing {
			m.add("Play another adventure…", g.opener("Which adventure?", g.adventuresMenu))
		}
		m.add("Quit", func() { g.over = true })
	}}
}

func (g *game) readyMade() []*catalog.Party {
	return each(g.Catalog().IDs(catalog.Parties), g.Catalog().Party)
}

// novices returns the 1st-level members of the ready-made parties.
func (g *game) novices() (sheets []catalog.Sheet) {
	for _, party := range g.readyMade() {
		sheets = append(sheets, party.Members...)
	}
	return slices.DeleteFunc(sheets, func(sheet catalog.Sheet) bool { return sheet.Level > 1 })
}

func (g *game) summary(sheet catalog.Sheet) string {
	return fmt.Sprintf("%s, %s, %d hp", sheet.Name, g.Catalog().Class(sheet.ClassID).Name, sheet.MaxHP)
}

func (g *game) musterMenu(m *menu) {
	m.text = []string{"They march in this order. Four to six stand a fair chance."}
	for i, sheet := range g.mustered {
		m.text = append(m.text, fmt.Sprintf("  %d. %s", i+1, g.summary(sheet)))
	}
	g.recruitMenu(m, func(sheet catalog.Sheet) { g.mustered = append(g.mustered, sheet) })
	if len(g.mustered) > 0 {
		m.add("Begin the adventure", func() { g.beginWith(g.mustered) })
		m.add("Send someone away…", g.opener("Who leaves?", func(m *menu) {
			for i, sheet := range g.mustered {
				m.add(g.summary(sheet), func() {
					g.mustered = slices.Delete(g.mustered, i, i+1)
					g.back()
				})
			}
		}))
	}
}

// nameTaken keeps names apart, since the story and the menus know members by them.
func (g *game) nameTaken(name string) bool {
	if g.begun {
		return slices.ContainsFunc(g.view.Party, func(member crawl.MemberView) bool { return member.Name == name })
	}
	return slices.ContainsFunc(g.mustered, func(sheet catalog.Sheet) bool { return sheet.Name == name })
}

// recruitMenu adds the ways to come by one character.
func (g *game) recruitMenu(m *menu, recruited func(catalog.Sheet)) {
	depth := len(g.menus)
	done := func(sheet catalog.Sheet) {
		g.backTo(depth)
		recruited(sheet)
	}
	m.add("Roll up a character…", func() { g.rollUp(done) })
	if free := slices.DeleteFunc(g.novices(), func(sheet catalog.Sheet) bool { return g.nameTaken(sheet.Name) }); len(free) > 0 {
		m.add("Take a ready-made character…", g.opener("Who joins?", func(m *menu) {
			for _, sheet := range free {
				m.add(g.summary(sheet), func() { done(sheet) })
			}
		}))
	}
}

func (g *game) beginWith(members []catalog.Sheet) {
	s, err := g.sessionWith(&catalog.Party{Members: members})
	if err != nil {
		g.warn("%v", err)
		return
	}
	g.begin(s)
	g.save()
}

// sessionWith starts the chosen adventure, for nil with its own party.
func (g *game) sessionWith(party *catalog.Party) (*session.Session, error) {
	start, err := g.flags.LoadNew()
	if err != nil {
		return nil, err
	}
	options := append(slices.Concat(g.options, g.flags.Joined), session.WithRules(start.Rules))
	return session.New(start.Catalog, start.Adventure, cmp.Or(party, start.Party), g.flags.Seed.Get(), options...)
}

// members returns the living, or the dead.
func (g *game) members(alive bool) []crawl.MemberView {
	return slices.DeleteFunc(slices.Clone(g.view.Party), func(m crawl.MemberView) bool { return slices.Contains(m.Conditions, "dead") == alive })
}

// fallen returns the dead among the players' own characters.
func (g *game) fallen() []crawl.MemberView {
	return slices.DeleteFunc(g.members(false), func(m crawl.MemberView) bool { return m.Service != nil })
}

func (g *game) replaceMenu(m *menu) {
	for _, dead := range g.fallen() {
		m.add(dead.Name, g.opener("In place of "+dead.Name, func(m *menu) {
			m.text = []string{"The newcomer joins at the rear, and inherits what " + dead.Name + " carried."}
			g.recruitMenu(m, func(sheet catalog.Sheet) {
				if g.backTo(1); g.doAs(event.Referee, crawl.AddMember{Character: sheet}) {
					g.doAs(event.Referee, crawl.RemoveMember{CharacterID: dead.ID, GiveTo: g.view.Party[len(g.view.Party)-1].ID})
				}
			})
		}))
	}
}
