package catalog

import (
	"slices"

	"github.com/osr/osr/engine/hook"
)

// An Effect is something that lasts: on a creature, an item, a cell or an edge.
type Effect struct {
	Ref           string
	Extends       string       `json:"extends" shape:"ref=effects"`                // A shared effect that this one's keys are laid over.
	Kind          string       `json:"kind"`                                       // Its name in events. By default it is its entry's id.
	Duration      Duration     `json:"duration"`                                   // With none it lasts until released.
	Condition     string       `json:"condition" shape:"short,ref=conditions"`     // A condition that it gives. Written alone, the name may be a shared effect's.
	Stacking      string       `json:"stacking" shape:"enum=stack|refresh|ignore"` // What a second one of its kind does. By default both count.
	Every         Duration     `json:"every"`                                      // How often its on.tick runs.
	EndsOn        []hook.Point `json:"ends_on"`                                    // Names of `on` hooks that end it, such as death or attack.
	Secret        bool         `json:"secret"`                                     // Players do not see it on their sheets or their map.
	Concentration bool         `json:"concentration"`                              // It ends when its source acts, moves or is disturbed.
	WhileMoving   bool         `json:"while_moving"`                               // Its concentration survives moving.
	Dismissible   bool         `json:"dismissible"`                                // Its source has an action that ends it.
	Dispellable   *bool        `json:"dispellable"`                                // Whether dispelling ends it. By default it does if a spell made it.
	Controls      bool         `json:"controls"`                                   // The subject is on its source's side. When that ends outside an encounter, an ally leaves.
	Spawn         []Spawn      `json:"spawn"`                                      // Creatures that last as long as it does.
	Becomes       *Form        `json:"becomes"`                                    // The subject has a monster's body.
	Size          string       `json:"size" shape:"enum=small|medium|large|huge"`  // The subject is this size.
	Looks         string       `json:"looks"`                                      // What players call a monster that is under it.
	Passage       string       `json:"passage" shape:"enum=open|wall"`             // On an edge: what the edge is, whatever was built there.
	Covers        []string     `json:"covers" shape:"ref=word"`                    // On a cell: the terrain that does not count there, by tag or ability.
	State         Value        `json:"state"`                                      // What its scripts remember, with starting values.
	Arrival       *Outcome     `json:"arrival"`                                    // On a cell or an edge: what happens to each member who comes there, or crosses.
	Traits
}

// Is reports whether word is the effect's kind, its condition or one of its tags.
func (e *Effect) Is(word string) bool {
	return word == e.Kind || word == e.Condition || slices.Contains(e.Tags, word) || e.Kind == e.Origin.ID && slices.Contains(e.Origin.Lineage, word)
}

// A Form is a monster's body: its AC, attacks, movement, morale and size.
type Form struct {
	Monster string `json:"monster" shape:"short,required,ref=monsters"`
	With    Value  `json:"with"`   // Keys of that monster to replace.
	Wholly  bool   `json:"wholly"` // Its THAC0, saves, tags and abilities replace the subject's too.
}

// A SharedEffect is an effect with an id, which any other can extend and any
// script can attach.
type SharedEffect struct {
	Name        string `json:"name"`        // What people call it.
	Description string `json:"description"` // A line or two about it.
	Effect

	entry Entry
}

// Head makes a shared effect an entry of a catalog.
func (s *SharedEffect) Head() *Entry { return &s.entry }
