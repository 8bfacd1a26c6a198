package kernel

import (
	"errors"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/ledger"
)

// A Scene is where the creatures are. A session supplies one; without it,
// everyone stands within reach of everyone else, in a lit nowhere.
type Scene interface {
	Sites
	// Distance is the feet between two creatures, or false if they are not in one place.
	Distance(a, b *Creature) (int, bool)
	// Scale is the feet that one foot of range or movement covers.
	Scale() int
	// Reaches reports whether a could strike b.
	Reaches(a, b *Creature) bool
	// Comrades returns those who are present of a creature's group in an encounter, or of its whole side.
	Comrades(c *Creature, side bool) []*Creature
	// Phase is the mode that the game is in, as `during` names it.
	Phase() string
	// IsAt reports whether word describes the party's cell.
	IsAt(word string) bool
	// Exposed reports whether a creature has turned its back on its foes.
	Exposed(c *Creature) bool
	// Lit reports whether the party has light.
	Lit() bool
	// Enter places newly spawned creatures.
	Enter(newcomers []*Creature, how *catalog.Spawn, source *Creature)
	// Leave takes a creature that is about to be removed off the scene.
	Leave(c *Creature)
	// Return places creatures of one side who have been away.
	Return(creatures []*Creature)
	// Engaged reports whether an encounter is open.
	Engaged() bool
	// Mustering reports whether the strangers of that encounter have yet to be seen.
	Mustering() bool
	// ChangeSide moves a creature to a side.
	ChangeSide(c *Creature, side Side)
	// Locate returns the feet from the party to a place, or false if there is no such place.
	Locate(place string) (int, bool)
	// Walk returns the feet that the party would walk to a cell, or false if that is more than most.
	Walk(cell string, most int) (int, bool)
	// Reshaped is told when an effect opens or shuts an edge.
	Reshaped()
	// Lying returns the first item that nobody holds for which like holds, or nil.
	Lying(like func(*Item) bool) *Item
	// Underfoot returns the first item in sight on the party's cell that commands name by ref, or nil.
	Underfoot(ref string) *Item
	// FloorOf returns the cell of the party's level where a marked item lies, or "".
	FloorOf(mark string) string
	// Lift takes an item from where it lies.
	Lift(item *Item)
	// Drop puts things on the floor.
	Drop(loot Loot)
	// SetDoor changes a door of the party's level.
	SetDoor(change *catalog.SetDoor) error
	// Chart puts a town, a dungeon or a hex on the players' map.
	Chart(id string) error
	// SetAttitude changes that of a faction or a person.
	SetAttitude(change *catalog.SetAttitude) error
	// Meets reports whether a person or a group with that id is at hand, and not fighting.
	Meets(id string) bool
	// Expired is told of each effect that runs out.
	Expired(e *ledger.Effect)
}

type bareScene struct{ *World }

func (bareScene) Distance(_, _ *Creature) (int, bool)          { return catalog.MeleeReach, true }
func (bareScene) Scale() int                                   { return 1 }
func (bareScene) Reaches(_, _ *Creature) bool                  { return true }
func (bareScene) Comrades(*Creature, bool) []*Creature         { return nil }
func (bareScene) Phase() string                                { return "battle" }
func (bareScene) IsAt(string) bool                             { return false }
func (bareScene) Exposed(*Creature) bool                       { return false }
func (bareScene) Underfoot(string) *Item                       { return nil }
func (bareScene) Lit() bool                                    { return true }
func (bareScene) Enter([]*Creature, *catalog.Spawn, *Creature) {}
func (bareScene) Leave(*Creature)                              {}
func (bareScene) Return([]*Creature)                           {}
func (bareScene) Mustering() bool                              { return false }
func (bareScene) Engaged() bool                                { return true }
func (bareScene) ChangeSide(c *Creature, side Side)            { c.Side = side }
func (bareScene) Locate(string) (int, bool)                    { return 0, false }
func (bareScene) Walk(string, int) (int, bool)                 { return 0, false }
func (bareScene) Reshaped()                                    {}
func (bareScene) Lying(func(*Item) bool) *Item                 { return nil }
func (bareScene) FloorOf(string) string                        { return "" }
func (bareScene) Lift(*Item)                                   {}
func (bareScene) Drop(Loot)                                    {}
func (bareScene) Expired(*ledger.Effect)                       {}
func (bareScene) Chart(string) error                           { return errors.New("there is no map") }
func (bareScene) Meets(string) bool                            { return false }
func (bareScene) SetAttitude(*catalog.SetAttitude) error {
	return errors.New("there are no factions and no people")
}
func (bareScene) SetDoor(*catalog.SetDoor) error {
	return errors.New("there are no doors outside a dungeon")
}
