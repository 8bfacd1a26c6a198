package session

import (
	"encoding/json"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// A PlayerView is all that the players may know.
type PlayerView struct {
	*crawl.View
	Question *event.Question `json:"question"`
}

// View returns what the players may know. It fails only if a value hook does.
func (s *Session) View() (PlayerView, error) { return s.viewFor(event.Player) }

func (s *Session) viewFor(role event.Visibility) (view PlayerView, err error) {
	result, err := s.screen(role, nil, nil, func() (Result, error) {
		_, err := s.guard(func() { view.View = s.game.View() })
		return Result{Question: s.Question()}, err
	})
	view.Question = result.Question
	return view, err
}

// A RefereeView is the players' view, with the whole state but the dice.
type RefereeView struct {
	PlayerView
	Rules catalog.Ruleset `json:"rules"`
	World json.RawMessage `json:"world"`
	Crawl json.RawMessage `json:"crawl"`
	// Creatures are all who are in play and not away, foes included, in order of arrival.
	Creatures []CreatureView `json:"creatures"`
}

// A CreatureView is a creature as the referee knows it.
type CreatureView struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	CurrentHP int    `json:"current_hp"`
	MaxHP     int    `json:"max_hp"`
}

// RefereeView returns everything but the seed and the dice streams.
func (s *Session) RefereeView() (RefereeView, error) {
	players, err := s.viewFor(event.Referee)
	if err != nil {
		return RefereeView{}, err
	}
	state, err := capture(s.game)
	view := RefereeView{PlayerView: players, Rules: s.with.Ruleset, World: state.World, Crawl: state.Crawl}
	for _, c := range s.game.World.Creatures() {
		view.Creatures = append(view.Creatures, CreatureView{c.ID, c.Label(), c.HP, c.MaxHP})
	}
	return view, err
}

// Preview returns a command's refusals without running it. It skips the checks
// that would give a secret away, so one that it passes may still be refused.
func (s *Session) Preview(role event.Visibility, cmd crawl.Command) (Result, error) {
	cmd, err := s.admit(cmd)
	if err != nil {
		return Result{}, err
	}
	return s.screen(role, cmd, s.game.Preview, func() (result Result, err error) {
		if forGame(cmd) {
			_, err = s.guard(func() { result = refused(s.game.Preview(cmd)) })
		}
		result.Accepted = len(result.Rejections) == 0 && err == nil
		return result, err
	})
}

// Actions lists what the players, or the referee, can do now.
func (s *Session) Actions(role event.Visibility) (actions []crawl.Action, err error) {
	if s.absent != nil {
		return nil, nil
	}
	if q := s.Question(); q == nil {
		_, err = s.screen(role, nil, nil, func() (Result, error) {
			_, err := s.guard(func() { actions = s.game.Actions(role == event.Referee, s.Name) })
			return Result{}, err
		})
	} else if role == event.Referee || q.For == role {
		var offers []crawl.Offer
		for _, choice := range q.Choices {
			offers = append(offers, crawl.Offer{Label: strings.ReplaceAll(choice, "_", " "), Command: crawl.Answer{Choice: choice}})
		}
		actions = append(actions, crawl.Action{CommandType: "answer", Offers: offers})
	}
	if role == event.Referee && s.checkDoor(role, crawl.Undo{}) == nil {
		actions = append(actions, crawl.Action{CommandType: "undo", Referee: true, Offers: []crawl.Offer{{Label: "Undo", Command: crawl.Undo{}}}})
	}
	return actions, err
}

// Name is an [event.Namer] for this game. Use it before the next command, while
// those who have just left play are still remembered.
func (s *Session) Name(field, id string) string { return s.game.Name(field, id) }

func (s *Session) wording() event.Messages {
	if s.messages == nil {
		s.messages = s.catalog.Messages()
	}
	return s.messages
}

// Describe words an event, with names in place of ids.
func (s *Session) Describe(e event.Event) string { return s.teller().Describe(e) }

// Explain words a rejection, with names in place of ids. A rejection may echo an
// id that a player guessed, so what the party has not come by keeps its id.
func (s *Session) Explain(r *event.Rejection) string {
	return s.wording().Refusal(r, func(field, id string) string {
		if s.game.Conceals(id) {
			return ""
		}
		return s.Name(field, id)
	})
}
