package play

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() { handle(anywhere.moveOn, anywhere.checkMoveOn) }

// Documents are the osrlib adventures that a game holds, in the order in which it took them in.
type Documents []*dungeon.Adventure

const documentPrefix = "document:"

// ID returns what commands and saves call an adventure.
func (docs Documents) ID(a *dungeon.Adventure) string {
	if a.Entry != nil {
		return a.Entry.ID
	}
	return documentPrefix + strconv.Itoa(slices.Index(docs, a)+1)
}

// Find returns the adventure with an id, among these and in the packs, or nil.
func (docs Documents) Find(cat *catalog.Catalog, id string) *dungeon.Adventure {
	if digits, isDocument := strings.CutPrefix(id, documentPrefix); isDocument {
		if n, _ := strconv.Atoi(digits); n >= 1 && n <= len(docs) {
			return docs[n-1]
		}
	}
	found, _ := cat.Entry(catalog.Adventures, id).(*dungeon.Adventure)
	return found
}

// A leftAdventure is the state of an adventure that the party has moved on from. It is not read until the party goes back.
type leftAdventure struct {
	ID      string          `json:"id"`
	Crawl   json.RawMessage `json:"crawl"`
	Outline json.RawMessage `json:"outline,omitempty"`
}

// exchangeParty swaps what belongs to the party, and not to its adventure, between two states.
func exchangeParty(a, b *state) {
	a.Unrested, b.Unrested = b.Unrested, a.Unrested
	a.Slept, b.Slept = b.Slept, a.Slept
	a.Prepared, b.Prepared = b.Prepared, a.Prepared
	a.MonsterXP, b.MonsterXP = b.MonsterXP, a.MonsterXP
	a.StartWealth, b.StartWealth = b.StartWealth, a.StartWealth
	a.Shortfall, b.Shortfall = b.Shortfall, a.Shortfall
	a.Met, b.Met = b.Met, a.Met
	a.Journal, b.Journal = b.Journal, a.Journal
	a.Left, b.Left = b.Left, a.Left
}

func (g *Game) leftAt(id string) int {
	return slices.IndexFunc(g.saved.Left, func(left leftAdventure) bool { return left.ID == id })
}

// HasMovedOn reports whether the game has been on more than one adventure.
func (g *Game) HasMovedOn() bool { return g.saved.Left != nil }

// offerMoves waits until the party has been somewhere, so that a new game's menu is about its own adventure.
func (l *lister) offerMoves() {
	if l.saved.Levels == nil && l.saved.Ended == "" && !l.HasMovedOn() {
		return
	}
	if !slices.Contains(crawl.TypeOf(l.World.Catalog, crawl.MoveOn{}).Modes, l.Mode()) {
		return
	}
	offer := func(id, name string) {
		if l.leftAt(id) >= 0 {
			l.try(crawl.MoveOn{AdventureID: id}, "Go back to the adventure %s", name)
		} else if !slices.ContainsFunc(l.Adventure.Dungeons, func(d *dungeon.Dungeon) bool { return d.Placed != nil && d.Placed.Source == id }) {
			l.try(crawl.MoveOn{AdventureID: id}, "Move on to the adventure %s", name)
		}
	}
	for _, id := range l.World.Catalog.IDs(catalog.Adventures) {
		offer(id, l.World.Catalog.AdventureName(id))
	}
	for _, a := range l.Documents {
		offer(l.Documents.ID(a), a.Name)
	}
}

// checkMoveOn does not type the adventure, since it is asked of each that is offered.
func (a anywhere) checkMoveOn(c crawl.MoveOn) *event.Rejection {
	id, err := a.World.Catalog.Resolve(catalog.Adventures, c.AdventureID, "")
	if err != nil {
		found := a.Documents.Find(a.World.Catalog, c.AdventureID)
		if found == nil {
			return event.Reject("session.move_on.unknown_adventure").With("adventure", c.AdventureID)
		}
		id = a.Documents.ID(found)
	}
	if !a.anyoneAlive() {
		return event.Reject("session.command.no_living_members")
	}
	return refuseIf(id == a.Documents.ID(a.Adventure), "session.move_on.already_there")
}

// moveOn ends the party's business here. The session then makes the next game, with [Game.Depart] and [Game.Arrive].
func (a anywhere) moveOn(c crawl.MoveOn) {
	a.saved.Ended = ""
	if level, progress := a.level, a.here; level != nil { // the adventure was won far from town
		town(a).stand("")
		a.onLevel().swingDoors(level, progress)
		a.awardTrip()
	}
	for _, h := range a.World.Holdings() {
		if town := a.townAt(h.Site); town == a.Town() {
			h.Site = inTransit
		} else if town != nil {
			h.Site = leftTag(a.Documents.ID(a.Adventure)) + h.Site
		}
	}
	a.bound = a.Documents.Find(a.World.Catalog, c.AdventureID)
	if a.World.Dating == nil {
		a.World.StartDating(a.bound.Dating)
	}
}

// Bound returns the adventure that the latest command has sent the party to, or nil.
func (g *Game) Bound() *dungeon.Adventure { return g.bound }

// Depart returns the state with which the party comes to the adventure that it is bound for. This game is then spent.
func (g *Game) Depart(world json.RawMessage) (Fitted, error) {
	cat, left := g.World.Catalog, leftAdventure{ID: g.Documents.ID(g.Adventure)}
	var party, next state
	var err error
	if left.Outline, err = new(Outliner).Outline(g); err != nil {
		return Fitted{}, err
	}
	back := g.leftAt(g.Documents.ID(g.bound))
	exchangeParty(&g.saved, &party)
	if left.Crawl, err = g.MarshalJSON(); err != nil {
		return Fitted{}, err
	}
	// The next adventure may use the same ids, so each cell that the world names is tagged. Its effects are then set aside.
	world = placeRef.ReplaceAll(world, []byte(leftTag(left.ID)+"$0"))
	refitted, err := kernel.Refit(cat, world, &edit{game: &Game{Adventure: g.bound}})
	if err != nil {
		return Fitted{}, err
	}
	fitted := Fitted{World: refitted.JSON}
	if back >= 0 {
		was := party.Left[back]
		party.Left = slices.Delete(party.Left, back, back+1)
		world = json.RawMessage(strings.ReplaceAll(string(fitted.World), leftTag(was.ID), ""))
		if fitted, err = Refit(cat, g.bound, Saved{World: world, Crawl: was.Crawl, Outline: was.Outline, returning: true}); err == nil {
			err = json.Unmarshal(fitted.Crawl, &next)
		}
		if err != nil {
			return Fitted{}, fmt.Errorf("what the save keeps of %s is damaged: %w", was.ID, err)
		}
	}
	party.Left = append(party.Left, left)
	exchangeParty(&party, &next)
	fitted.Crawl, err = json.Marshal(&next)
	return fitted, err
}

const (
	leftPrefix = "left_"
	// inTransit is the site of a holding that was in the party's town, and is going with it.
	inTransit = leftPrefix + "in_transit"
)

// leftTag goes before the name of each place of an adventure while the party is on another.
func leftTag(adventureID string) string { return leftPrefix + digestOf(adventureID) + "_" }

// GoesBack reports whether the party has been on the adventure that it is bound for.
func (g *Game) GoesBack() bool { return g.leftAt(g.Documents.ID(g.bound)) >= 0 }

// Arrive announces a party that has moved on to this game. As at the start of one, no trigger hears it reach the town.
func (g *Game) Arrive(back bool, notices []string) {
	if w, own := g.World, g.Adventure.Dating; w.Dating == nil && own != nil { // a game with no calendar of its own takes this one's
		w.Dating = &catalog.Dating{Calendar: own.Calendar, Start: own.Start, StartDay: w.Ledger.Now.Days()}
	}
	moved := &event.MovedOn{Header: kernel.Coded("session.adventure.begun"), AdventureID: g.Documents.ID(g.Adventure), Name: g.Adventure.Name}
	if back {
		moved.Code = "session.adventure.resumed"
	}
	g.World.Emit(moved)
	for _, notice := range notices {
		g.World.Emit(&event.NoteRecorded{Text: notice})
	}
	for _, h := range g.World.Holdings() {
		if h.Site == inTransit {
			h.Site = townSite + g.Town().ID()
		}
	}
	g.World.SettleHoldings()
	town{g}.announce("placed")
	g.Settle()
}
