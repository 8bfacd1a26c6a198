package session

import (
	"errors"
	"slices"
	"strings"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
)

func (s *Session) choice(typed string) string {
	return lists.Find(s.open.question.Choices, func(choice string) bool { return strings.EqualFold(strings.TrimSpace(typed), choice) })
}

// maxQuestions bounds one command, since each answer runs it again.
const maxQuestions = 1000

// ask answers from the queue, or stops the command.
func (s *Session) ask(q event.Question) string {
	a := &s.asking
	if a.used == maxQuestions {
		s.game.World.Exceed("one command asked more than %d questions", maxQuestions)
	}
	if a.used == len(a.answers) {
		if !slices.Contains(s.with.Unattended, q.For) {
			a.question = &q
			s.game.World.Fail(errors.New("a question is open"))
		}
		a.answers = append(slices.Clip(a.answers), q.Default)
	}
	a.used++
	return a.answers[a.used-1]
}

func (s *Session) answer(typed string) (Result, error) {
	was, choice := s.open, s.choice(typed)
	if err := s.withdraw(); err != nil {
		return Result{}, err
	}
	return s.attempt(was.command, append(slices.Clip(was.answers), choice), was.shown)
}

// withdraw takes back the command that has stopped at a question.
func (s *Session) withdraw() error {
	s.open = nil
	if err := s.rebuild(len(s.log)); err != nil {
		return err
	}
	s.checkpointNow() // more answers are likely
	return nil
}
