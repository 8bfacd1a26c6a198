package session

import (
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/story"
)

// Tell returns the story of the latest command, as a role may hear it: its
// refusals, or all that came of it. Call it before the next command. With a nil
// cmd it tells of the result's events alone.
func (s *Session) Tell(role event.Visibility, cmd crawl.Command, result Result) []event.Line {
	return s.As(role).Tell(cmd, result)
}

// Tell is [Session.Tell] for the seat.
func (seat Seat) Tell(cmd crawl.Command, result Result) (lines []event.Line) {
	s, role := seat.game, seat.role
	for _, r := range result.Rejections {
		lines = append(lines, event.Line{Text: s.Explain(r), Kind: event.Refusal, Visibility: role})
	}
	if events := seat.Heard(result.Events); cmd == nil {
		return append(lines, s.teller().Events(events)...)
	} else if result.Accepted {
		return s.teller().Command(role, cmd, events, s.open != nil)
	}
	return lines
}

// Introduction tells what the adventure is about, and of the quests in hand.
func (s *Session) Introduction() []event.Line { return s.teller().Introduction() }

// Recap returns the last lines of the story so far, for a game that has been loaded.
func (s *Session) Recap(role event.Visibility) []event.Line {
	const most = 20
	lines := s.teller().Recap(s.Heard(role, s.Recent()))
	return lines[max(len(lines)-most, 0):]
}

// Look describes the party's place, under its name.
func (s *Session) Look() []event.Line { return s.teller().Look() }

// NamePeople words the people who are at hand.
func NamePeople(people []crawl.PersonView) string { return story.People(people) }

func (s *Session) people() (people []crawl.PersonView) {
	_, _ = s.guard(func() { people = s.game.PeopleViews() }) // View reports a hook that fails
	return people
}

// NameResidents words the groups that have stayed in a place.
func NameResidents(here *crawl.PlaceView) string { return story.Residents(here) }

func (s *Session) teller() story.Teller {
	return story.Teller{Game: s.game, People: s.people, Messages: s.wording(), Name: s.Name, Here: func() (here *crawl.PlaceView) {
		_, _ = s.guard(func() { here = s.game.Here() }) // View reports a hook that fails
		return here
	}}
}
