// Package catalog holds loaded content: monsters, spells, items, classes and
// the tables that the rules read. It is plain data, with opaque handles for
// scripts. Nothing in it may be changed, and so any number of games can share
// one [Catalog]. Package content makes one.
//
// The json tags of these structs are the keys that packs write.
package catalog

import (
	"cmp"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/sealed"
	"github.com/osr/osr/engine/pack/tree"
)

// A Kind is a kind of entry, and the name of its folder in a pack.
type Kind string

// The kinds of entry.
const (
	Abilities   Kind = "abilities"
	Actions     Kind = "actions"
	Adventures  Kind = "adventures"
	Classes     Kind = "classes"
	Commands    Kind = "commands"
	Conditions  Kind = "conditions"
	DamageTypes Kind = "damage_types"
	Effects     Kind = "effects"
	Encounters  Kind = "encounters"
	Events      Kind = "events"
	Items       Kind = "items"
	Languages   Kind = "languages"
	Monsters    Kind = "monsters"
	Options     Kind = "options"
	Parties     Kind = "parties"
	Rules       Kind = "rules"
	Spells      Kind = "spells"
	Tables      Kind = "tables"
	Tags        Kind = "tags"
	Treasures   Kind = "treasures"
)

// A Value is untyped data: an entry's params or state, or a command's Args.
// Make one with [ValueOf], and read one by giving it to [json.Marshal]. Its own
// fields and methods are the engine's, and may change in any release.
type Value = *tree.Node

// ValueOf returns the Value of anything that [json.Marshal] can write.
func ValueOf(data any) (Value, error) { return tree.Of(data) }

// A Script is a handle on a function in a pack or plugin. Only the engine
// makes or calls one.
type Script interface {
	// Place is where the function was written.
	Place() tree.Place
}

// Entry is what every entry has.
type Entry struct {
	ID          string
	Name        string `json:"name" shape:"max=200"`                        // What people call it. By default it is made from the id.
	Description string `json:"description"`                                 // A line or two about it.
	Params      Value  `json:"params"`                                      // Settings with their defaults. Data refers to one as "$name".
	State       Value  `json:"state"`                                       // What its scripts remember, with starting values. It is saved.
	Priority    int    `json:"priority"`                                    // Its hooks run before those of a lower priority.
	Tier        string `json:"tier" shape:"enum=rules|information|referee"` // What it does: by default rules, which resolve in full; information tells the players something; referee asks a human.
	Pack        string
	PackOrder   int
	Place       tree.Place // where it was written
	// Lineage is the entry's id and those it extends, with and without their pack.
	Lineage []string
}

// Head returns e, so that any entry can be handled as one.
func (e *Entry) Head() *Entry { return e }

// TierName is the entry's tier, which by default is rules.
func (e *Entry) TierName() string { return cmp.Or(e.Tier, "rules") }

// An Entrant is a pointer to an entry of any kind.
type Entrant interface{ Head() *Entry }

// A Pack identifies one loaded pack.
type Pack struct {
	Name        string `json:"name"`
	Version     string `json:"version"`
	Fingerprint string `json:"fingerprint"`
}

// A Source finds entries. Only package content makes one, and it may gain methods.
type Source interface {
	sealed.Interface
	Binder
	Extender
	Provenance
	// Entry returns the entry with that id, or bare id if unambiguous, or nil.
	Entry(kind Kind, id string) Entrant
	// Has reports whether Entry would find it, without the cost of reading it.
	Has(kind Kind, id string) bool
	// Resolve returns the full id that a name means, or an error that suggests the nearest.
	// The name is read as that pack would mean it, or for "" as a person typed it.
	Resolve(kind Kind, name, pack string) (string, error)
	// Claimant returns the id of the pack's entry that a bare id means in place of anything built in, or "".
	// Whatever osr has gained since pack format 1 gives way so, and is then written srd/ID.
	Claimant(kind Kind, bare string) string
	// Shared returns what holds the state that a pack's entries share, or nil if it declares none.
	Shared(pack string) *Entry
	// Tree returns the entry with that full id as it was written, after extends and patches, or nil.
	Tree(kind Kind, id string) Value
	// IDs returns the ids of a kind, in pack order.
	IDs(kind Kind) []string
	// Effect returns the effect that has this [Effect.Ref].
	Effect(ref string) (*Effect, error)
	// Variant returns a monster with some of its keys replaced.
	Variant(id string, with Value) (*Monster, error)
	// Tune returns a house rule with other params.
	Tune(id string, params Value) (*Rule, error)
	// Stocked returns the ids of the items that the shop sells.
	Stocked() []string
	// System returns the tables that the rules read. Its hoards may lack the magic items and the swords' minds.
	System() *System
	// Hoards returns the whole of the system's hoards, which are long, and so are read on first use.
	Hoards() *Hoards
	Packs() []Pack
	Messages() event.Messages
	// Registry returns the built-in event types and the declared ones.
	Registry() *event.Registry
}

// A Catalog is a set of loaded packs. Each lookup returns nil for an unknown id.
type Catalog struct{ Source }

func find[T any](c *Catalog, kind Kind, id string) *T {
	entry, _ := any(c.Entry(kind, id)).(*T)
	return entry
}

// AdventureName returns the name of the adventure with that full id, and does not type a built-in one.
func (c *Catalog) AdventureName(id string) string {
	if name := c.Glance(Adventures, id).Get("name"); name != nil {
		return name.Text
	}
	return c.Entry(Adventures, id).Head().Name
}

// Monster looks up a monster.
func (c *Catalog) Monster(id string) *Monster { return find[Monster](c, Monsters, id) }

// Ability looks up an ability, with its default params.
func (c *Catalog) Ability(id string) *Ability { return find[Ability](c, Abilities, id) }

// Class looks up a class.
func (c *Catalog) Class(id string) *Class { return find[Class](c, Classes, id) }

// Option looks up a creation option.
func (c *Catalog) Option(id string) *Option { return find[Option](c, Options, id) }

// Item looks up an item, mundane or magic.
func (c *Catalog) Item(id string) *Item { return find[Item](c, Items, id) }

// Spell looks up a spell.
func (c *Catalog) Spell(id string) *Spell { return find[Spell](c, Spells, id) }

// Condition looks up a condition.
func (c *Catalog) Condition(id string) *Condition { return find[Condition](c, Conditions, id) }

// DamageType looks up a damage type.
func (c *Catalog) DamageType(id string) *DamageType { return find[DamageType](c, DamageTypes, id) }

// Rule looks up a house rule.
func (c *Catalog) Rule(id string) *Rule { return find[Rule](c, Rules, id) }

// Command looks up a command that a pack or plugin added, by its command_type.
func (c *Catalog) Command(name string) *Action {
	return find[Action](c, Commands, cmp.Or(c.Claimant(Commands, name), name))
}

// Action looks up a battle action.
func (c *Catalog) Action(id string) *Action { return find[Action](c, Actions, id) }

// Event looks up an event type that a pack or plugin added.
func (c *Catalog) Event(id string) *Event { return find[Event](c, Events, id) }

// Table looks up a random table.
func (c *Catalog) Table(id string) *Table { return find[Table](c, Tables, id) }

// Treasure looks up a treasure type.
func (c *Catalog) Treasure(id string) *Treasure { return find[Treasure](c, Treasures, id) }

// Encounters looks up a wandering monster table.
func (c *Catalog) Encounters(id string) *EncounterTable {
	return find[EncounterTable](c, Encounters, id)
}

// Language looks up a language.
func (c *Catalog) Language(id string) *Language { return find[Language](c, Languages, id) }

// Party looks up a ready-made party.
func (c *Catalog) Party(id string) *Party { return find[Party](c, Parties, id) }
