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

// View returns what the players may know. It fails only if a value or show hook does.
func (s *Session) View() (PlayerView, error) { return s.As(event.Player).View() }

// View is [Session.View], with the open question if the seat may answer it. The referee's has the secret panels too.
func (seat Seat) View() (view PlayerView, err error) {
	s := seat.game
	told := reply{Result: Result{Question: s.Question()}}
	err = s.screen(seat, nil, nil, &told, func() error {
		_, err := s.guard(func() {
			view.View = s.game.View()
			s.game.AddPanels(view.View, seat.role == event.Referee)
		})
		return err
	})
	view.Question = told.Question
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
	// Notes are about the party's area, the people there, and each faction.
	Notes []crawl.NoteView `json:"notes,omitempty"`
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
	players, err := s.As(event.Referee).View()
	if err != nil {
		return RefereeView{}, err
	}
	state, err := capture(s.game)
	view := RefereeView{PlayerView: players, Rules: s.with.Ruleset, World: state.World, Crawl: state.Crawl}
	for _, c := range s.game.World.Creatures() {
		view.Creatures = append(view.Creatures, CreatureView{c.ID, c.Label(), c.HP, c.MaxHP})
	}
	if err == nil {
		_, err = s.guard(func() { view.Notes = s.game.Notes() })
	}
	return view, err
}

// Preview returns a command's refusals without running it. It skips the checks
// that would give a secret away, so one that it passes may still be refused.
func (s *Session) Preview(role event.Visibility, cmd crawl.Command) (Result, error) {
	return s.As(role).Preview(cmd)
}

// Preview is [Session.Preview] for the seat.
func (seat Seat) Preview(cmd crawl.Command) (Result, error) {
	return seat.preview(cmd, seat.game.game.Preview)
}

// PreviewDeclarations checks the seat's part of a battle round, as if the other members held.
// A host gathers the parts, and sends the round from the seat that holds the whole party.
func (seat Seat) PreviewDeclarations(declarations ...crawl.Declaration) (Result, error) {
	game := seat.game.game
	return seat.preview(crawl.ResolveBattleRound{Declarations: declarations}, func(part crawl.Command) event.Rejections {
		return game.Preview(game.WithOthersHolding(part.(crawl.ResolveBattleRound)))
	})
}

func (seat Seat) preview(cmd crawl.Command, check checker) (Result, error) {
	s := seat.game
	cmd, err := s.admit(cmd)
	if err != nil {
		return Result{}, err
	}
	var told reply
	err = s.screen(seat, cmd, check, &told, func() (err error) {
		if forGame(cmd) {
			_, err = s.guard(func() { told.Result = refused(check(cmd)) })
		}
		told.Accepted = len(told.Rejections) == 0 && err == nil
		return err
	})
	return told.Result, err
}

// Actions lists what the players, or the referee, can do now.
func (s *Session) Actions(role event.Visibility) ([]crawl.Action, error) { return s.As(role).Actions() }

// Actions lists what the seat can do now. In a battle it has the declarations of
// its own members and allies, and the whole round only if it holds all who must declare.
func (seat Seat) Actions() ([]crawl.Action, error) {
	s, referee := seat.game, seat.role == event.Referee
	if s.absent != nil {
		return nil, nil
	}
	var told reply
	err := s.screen(seat, nil, nil, &told, func() (err error) {
		if told.Question = s.Question(); told.Question == nil {
			_, err = s.guard(func() { told.actions = s.game.Actions(referee, s.Name) })
		} else {
			told.actions = []crawl.Action{answers(told.Question)}
		}
		return err
	})
	if referee && s.checkDoor(seat, crawl.Undo{}) == nil {
		undo := crawl.Offer{Label: "Undo", Command: crawl.Undo{}}
		told.actions = append(told.actions, crawl.Action{CommandType: "undo", Referee: true, Offers: []crawl.Offer{undo}})
	}
	return told.actions, err
}

func answers(q *event.Question) crawl.Action {
	action := crawl.Action{CommandType: "answer"}
	for _, choice := range q.Choices {
		action.Offers = append(action.Offers, crawl.Offer{Label: strings.ReplaceAll(choice, "_", " "), Command: crawl.Answer{Choice: choice}})
	}
	return action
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
		if s.game.Secrets().Conceals(id) {
			return ""
		}
		return s.Name(field, id)
	})
}
