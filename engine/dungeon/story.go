package dungeon

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// Narrative is the text of a gate, trigger, quest or objective. Each uses some of it.
type Narrative struct {
	Refusal    string `json:"refusal,omitempty"`    // A gate's, when it bars the way.
	Success    string `json:"success,omitempty"`    // A gate's, when it yields.
	Fired      string `json:"fired,omitempty"`      // A trigger's, for the referee.
	Journal    string `json:"journal,omitempty"`    // A trigger's, for the players.
	Offer      string `json:"offer,omitempty"`      // When a quest begins, or an objective is revealed.
	Progress   string `json:"progress,omitempty"`   // When an objective is met.
	Completion string `json:"completion,omitempty"` // When a quest is done.
	Speaker    string `json:"speaker,omitempty"`    // Who says it.
	Guidance   string `json:"guidance,omitempty"`   // Notes for a narrator, never shown.
}

// A Condition is something that is true of a game or not.
type Condition struct {
	tree.Mark
	Type     string       `json:"condition_type" shape:"required,enum=has_item|flag_equals|effect_active"`
	ItemID   string       `json:"item_id,omitempty"`
	Consumes bool         `json:"consumes,omitempty"` // Passing a gate costs one.
	Key      string       `json:"key,omitempty"`
	Value    event.Scalar `json:"value,omitzero"`
	Kind     string       `json:"kind,omitempty"`
	// Attitudes are those that a faction or a person may have, in a pack.
	Attitudes []catalog.Attitude `json:"-"`
}

// A Gate is a condition on a door or a transition.
type Gate struct {
	Condition Condition `json:"condition" shape:"required"`
	Narrative Narrative `json:"narrative,omitzero"`
}

// A Pattern describes some events.
type Pattern struct {
	tree.Mark
	Type        string       `json:"pattern_type" shape:"required,enum=area_entered|level_entered|dungeon_entered|town_entered|item_acquired|monster_defeated|flag_set"`
	DungeonID   string       `json:"dungeon_id,omitempty"`
	LevelNumber int          `json:"level_number,omitempty"`
	AreaID      string       `json:"area_id,omitempty"`
	ItemID      string       `json:"item_id,omitempty"`
	TemplateID  string       `json:"template_id,omitempty"`
	Key         string       `json:"key,omitempty"`
	Value       event.Scalar `json:"value,omitzero"` // With none, any value matches.
	// Attitudes are those that a faction or a person may take up, in a pack.
	Attitudes []catalog.Attitude `json:"-"`
	// TownID is the town that is meant, in a pack, or "" for any.
	TownID string `json:"-"`
	// Placed is set if it came with another adventure's dungeons.
	Placed *Placement `json:"-"`
}

// A Clause is a pattern with conditions that must all hold.
type Clause struct {
	Pattern    Pattern      `json:"pattern" shape:"required"`
	Conditions []*Condition `json:"conditions,omitempty"`
}

// A Trigger issues referee commands when something happens.
type Trigger struct {
	tree.Mark
	ID           string          `json:"id" shape:"required,min=1"`
	When         Pattern         `json:"when" shape:"required"`
	Conditions   []*Condition    `json:"conditions,omitempty"`
	Repeatable   bool            `json:"repeatable,omitempty"`
	Consequences []catalog.Value `json:"consequences,omitempty" shape:"max=100"` // Commands, in wire form.
	Narrative    Narrative       `json:"narrative,omitzero"`
}

// A Quest is some objectives and a reward.
type Quest struct {
	tree.Mark
	ID                 string          `json:"id" shape:"required,min=1"`
	Name               string          `json:"name" shape:"required"`
	Activation         *Clause         `json:"activation,omitempty"` // With none, it is active from the start.
	Objectives         []*Objective    `json:"objectives" shape:"required,min=1"`
	Completion         string          `json:"completion,omitempty" shape:"enum=all|any"`
	Rewards            []catalog.Value `json:"rewards,omitempty" shape:"max=100"` // Commands, in wire form.
	ConcludesAdventure bool            `json:"concludes_adventure,omitempty"`
	Narrative          Narrative       `json:"narrative,omitzero"`
}

// An Objective is one step of a quest.
type Objective struct {
	tree.Mark
	ID         string    `json:"id" shape:"required,min=1"`
	Name       string    `json:"name,omitempty"`
	When       Clause    `json:"when" shape:"required"`
	Hidden     bool      `json:"hidden,omitempty"`
	RevealWhen *Clause   `json:"reveal_when,omitempty"`
	Narrative  Narrative `json:"narrative,omitzero"`
}

// Quest returns the quest with that id, or nil.
func (a *Adventure) Quest(id string) *Quest {
	return lists.Find(a.Quests, func(quest *Quest) bool { return quest.ID == id })
}

// Objective returns the objective with that id, or nil.
func (q *Quest) Objective(id string) *Objective {
	return lists.Find(q.Objectives, func(objective *Objective) bool { return objective.ID == id })
}
