package session

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// A Seat is a role at one session, and the characters that it controls. A game does
// not record its seats: a host keeps who holds whom, and makes a seat when it needs one.
//
// Players share what they know, so their seats differ only in what they may do and answer.
type Seat struct {
	game *Session
	role event.Visibility
	// only holds the ids of its characters, or is nil if it holds the whole party.
	only map[string]bool
}

// As returns the referee's seat, or the players' seat that holds the whole party.
func (s *Session) As(role event.Visibility) Seat { return Seat{game: s, role: role} }

// Seat returns a player's seat that holds only those members, with their retainers, any who has been taken over
// in their place, and the allies that they control.
// It may also do what the party does as one, and order an ally that has no controller.
func (s *Session) Seat(characterIDs ...string) Seat {
	seat := Seat{game: s, role: event.Player, only: map[string]bool{}}
	for _, id := range characterIDs {
		seat.only[id] = true
	}
	return seat
}

// Do is [Session.DoAs] for the seat.
func (seat Seat) Do(cmd crawl.Command) (Result, error) { return seat.Commit(cmd, nil) }

// Question returns the open question if the seat may answer it, or else nil.
func (seat Seat) Question() *event.Question {
	return seat.shown(Result{Question: seat.game.Question()}).Question
}

// Heard is [Session.Heard] for the seat.
func (seat Seat) Heard(events []event.Event) []event.Event {
	return seat.shown(Result{Events: events}).Events
}

func (seat Seat) shown(result Result) Result {
	told := reply{Result: result}
	_ = seat.game.screen(seat, nil, nil, &told, func() error { return nil }) // nothing is run
	return told.Result
}

// holds reports whether the seat may speak for a creature.
func (seat Seat) holds(id string) bool {
	if seat.only == nil {
		return true
	}
	controller := seat.game.game.Controller(id)
	held := func(id string) bool { return seat.only[id] }
	return controller == "" || held(controller) || slices.ContainsFunc(seat.game.game.World.Creature(controller).Succeeds, held)
}

func (seat Seat) mayAnswer(q *event.Question) bool {
	return seat.role == event.Referee || q.For == seat.role && seat.holds(string(q.CharacterID))
}

func (seat Seat) checkCommand(cmd crawl.Command) *event.Rejection {
	if seat.only == nil {
		return nil
	}
	return seat.checkActors(seat.game.game.Actors(cmd)...)
}

// checkActors refuses to have anyone act whom the seat does not hold.
func (seat Seat) checkActors(ids ...string) *event.Rejection {
	if i := slices.IndexFunc(ids, func(id string) bool { return !seat.holds(id) }); i >= 0 {
		return event.Reject("session.command.not_yours").With("character", ids[i])
	}
	return nil
}
