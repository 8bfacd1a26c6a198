package crawl

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
)

var magicCommands = []Command{PrepareSpells{}, LearnSpell{}, CastSpell{}, UseItem{}, TakeAction{}}

// PrepareSpells replaces all that a caster has memorized. It needs a sleep since
// the last time, and takes six turns.
type PrepareSpells struct {
	Label       `command:"prepare_spells" modes:"town exploring"`
	CharacterID string                `json:"character_id" shape:"required,names=actor"`
	Selections  []event.PreparedSpell `json:"selections,omitempty" shape:"max=1000"`
}

// LearnSpell writes a spell into an arcane caster's book.
type LearnSpell struct {
	Label       `command:"learn_spell" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
	SpellID     string `json:"spell_id" shape:"required,names=spell"`
}

// CastSpell casts a memorized spell outside battle. It takes a round.
type CastSpell struct {
	Label       `command:"cast_spell" modes:"town exploring encounter"`
	CharacterID string        `json:"character_id" shape:"required,names=actor"`
	SpellID     string        `json:"spell_id" shape:"required,names=spell"`
	Mode        string        `json:"mode" shape:"names=mode"` // By default the spell's first.
	Reversed    bool          `json:"reversed,omitempty"`
	Targets     []string      `json:"targets,omitempty" shape:"max=500,names=creature"` // Creature ids, or one cell or edge.
	Args        catalog.Value `json:"args,omitempty"`                                   // The spell's own arguments, if it has any.
}

// UseItem drinks, reads or activates a magic item outside battle. It takes a round.
type UseItem struct {
	Label       `command:"use_item" modes:"exploring encounter"`
	CharacterID string        `json:"character_id" shape:"required,names=actor"`
	ItemID      string        `json:"item_id" shape:"required,names=item"`              // Its instance id.
	TargetID    string        `json:"target_id,omitempty" shape:"names=creature"`       // Who drinks, or whom a device touches. By default the user.
	SpellID     string        `json:"spell_id,omitempty" shape:"names=spell"`           // Which spell of a scroll. By default its first.
	Mode        string        `json:"mode,omitempty" shape:"names=mode"`                // That spell's mode, or which of the item's powers.
	Targets     []string      `json:"targets,omitempty" shape:"max=500,names=creature"` // That spell's targets.
	Args        catalog.Value `json:"args,omitempty"`                                   // The item's own arguments, if it has any.
	Experiment  bool          `json:"experiment,omitempty"`                             // Try out an unidentified item: what it is cannot get this refused, and the round is spent in any case.
}

// TakeAction does what an ability or an effect lets a member, or an ally under
// orders, do outside battle. It takes a round.
type TakeAction struct {
	Label       `command:"take_action" modes:"town exploring encounter"`
	CharacterID string        `json:"character_id" shape:"required,names=actor"`
	Action      string        `json:"action" shape:"required,names=action"`             // Its id, as the legal actions give it.
	Targets     []string      `json:"targets,omitempty" shape:"max=500,names=creature"` // Creature ids, or one cell or edge.
	Args        catalog.Value `json:"args,omitempty"`                                   // The action's own arguments, if it has any.
}
