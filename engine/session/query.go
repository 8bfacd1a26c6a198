package session

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/engine/kernel"
	"github.com/osr/osr/internal/library"
)

// A PlayerView is all that the players may know.
type PlayerView struct {
	*crawl.View
	Question *event.Question `json:"question"`
}

// View returns what the players may know. It fails only if a value hook does.
func (s *Session) View() (view PlayerView, err error) {
	if q := s.Question(); q != nil && q.For == event.Player {
		view.Question = q
	}
	_, err = s.guard(func() { view.View = s.game.View() })
	return view, err
}

// A RefereeView is the players' view, with the whole state but the dice.
type RefereeView struct {
	PlayerView
	Rules catalog.Ruleset `json:"rules"`
	World json.RawMessage `json:"world"`
	Crawl json.RawMessage `json:"crawl"`
}

// RefereeView returns everything but the seed and the dice streams.
func (s *Session) RefereeView() (RefereeView, error) {
	players, err := s.View()
	if err != nil {
		return RefereeView{}, err
	}
	players.Question = s.Question()
	state, err := capture(s.game)
	return RefereeView{players, s.with.Ruleset, state.World, state.Crawl}, err
}

// Preview returns a command's refusals without running it. It skips the checks
// that would give a secret away, so one that it passes may still be refused.
func (s *Session) Preview(role event.Visibility, cmd crawl.Command) (Result, error) {
	cmd, err := s.admit(cmd)
	if err != nil {
		return Result{}, err
	}
	rejections := s.checkDoor(role, cmd).Only()
	switch cmd.(type) {
	case crawl.Answer, crawl.Undo:
	default:
		if rejections == nil {
			_, err = s.guard(func() { rejections = s.game.Preview(cmd) })
		}
	}
	result := refused(rejections)
	result.Accepted = rejections == nil && err == nil
	return result, err
}

// Actions lists what the players, or the referee, can do now.
func (s *Session) Actions(role event.Visibility) (actions []crawl.Action, err error) {
	if s.absent != nil {
		return nil, nil
	}
	if q := s.Question(); q == nil {
		_, err = s.guard(func() { actions = s.game.Actions(role == event.Referee, s.Name) })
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
func (s *Session) Describe(e event.Event) string { return s.wording().Format(e, s.Name) }

// Explain words a rejection, with names in place of ids. A rejection may echo an
// id that a player guessed, so a pack's item or spell that the party has not come
// by keeps its id.
func (s *Session) Explain(r *event.Rejection) string {
	return s.wording().Refusal(r, func(field, id string) string {
		if s.unmet(id) {
			return id
		}
		return s.Name(field, id)
	})
}

func (s *Session) unmet(id string) bool {
	party := s.game.World.Party
	if item := s.catalog.Item(id); item != nil && item.Pack != library.Stock {
		return s.game.World.PartyItem(item.ID) == nil && !slices.Contains(s.catalog.Stocked(), item.ID)
	}
	spell := s.catalog.Spell(id)
	return spell != nil && spell.Pack != library.Stock && !slices.ContainsFunc(party, func(c *kernel.Creature) bool {
		return slices.Contains(c.SpellBook, spell.ID) || slices.ContainsFunc(c.Memorized, func(m event.PreparedSpell) bool { return m.SpellID == spell.ID })
	})
}
