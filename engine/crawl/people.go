package crawl

import (
	"errors"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
)

var peopleCommands = []Command{Talk{}, BuyWare{}, SetAttitude{}}

// Talk greets a person who is at hand, or raises one of their topics. It takes no time.
type Talk struct {
	Label       `command:"talk" modes:"town exploring encounter"`
	PersonID    string `json:"person_id" shape:"required"`
	Topic       string `json:"topic,omitempty"`
	CharacterID string `json:"character_id,omitempty" shape:"names=actor"` // Who speaks, and pays first. By default the first who can.
}

// BuyWare buys one lot from a person who is at hand. The buyer pays first, then the others.
type BuyWare struct {
	Label       `command:"buy_ware" modes:"town exploring encounter"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
	PersonID    string `json:"person_id" shape:"required"`
	WareID      string `json:"ware_id" shape:"required"`
}

// SetAttitude changes how a faction or a person takes to the party.
type SetAttitude struct {
	Label   `command:"set_attitude" by:"adventure"`
	Faction string           `json:"faction,omitempty"`                 // Its id. Give this or person.
	Person  string           `json:"person,omitempty"`                  // Their id. Their faction changes with them.
	To      catalog.Attitude `json:"to,omitempty"`                      // Give this or by.
	By      int              `json:"by,omitempty" shape:"min=-4,max=4"` // So many steps towards friendly.
	Told    bool             `json:"told,omitempty"`                    // The players hear of it, though none of the faction is at hand.
}

func (c SetAttitude) validate() error {
	switch {
	case (c.Faction == "") == (c.Person == ""):
		return errors.New("give either a faction or a person")
	case (c.To == "") == (c.By == 0):
		return errors.New("give either to or by")
	}
	return nil
}

// A PersonView is someone who is at hand.
type PersonView struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Attitude    string `json:"attitude"`             // Empty if they have not noticed the party.
	FactionID   string `json:"faction_id,omitempty"` // Once the party has met them.
	Helpless    bool   `json:"helpless,omitempty"`
	// Talking says that the party is talking to them. Only then are there topics and wares.
	Talking bool                  `json:"talking,omitempty"`
	Topics  event.List[TopicView] `json:"topics"`
	Wares   event.List[PriceView] `json:"wares"`
}

// A TopicView is something that the party can raise.
type TopicView struct {
	ID      string `json:"id"`
	Label   string `json:"label"`
	PriceGP int    `json:"price_gp,omitempty"`
	Heard   bool   `json:"heard,omitempty"`
}

// A FactionView is a faction that the players have heard of.
type FactionView struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Attitude    string `json:"attitude"` // As they last saw it. Empty if they never have.
}

// A NoteView is something that only the referee knows of the party's place, of someone there, or of a faction.
type NoteView struct {
	Kind     string `json:"kind"` // One of town, dungeon, area, person and faction.
	ID       string `json:"id"`
	Name     string `json:"name"`
	Notes    string `json:"notes"`
	Attitude string `json:"attitude,omitempty"` // As it really is.
}
