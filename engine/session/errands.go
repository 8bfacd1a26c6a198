package session

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
)

// maxErrandSteps is the most commands that one run of an errand sends.
const maxErrandSteps = 1000

// Errands lists what the seat could have done for it now, in many commands. They go by what the players know.
func (seat Seat) Errands() (listed []crawl.Errand, err error) {
	s := seat.game
	if s.absent != nil || s.open != nil {
		return nil, nil
	}
	err = seat.ask(func() {
		for _, errand := range s.game.Errands() {
			if seat.checkErrand(errand) == nil {
				listed = append(listed, errand.Errand)
			}
		}
	})
	return listed, err
}

// ask reads the game, and keeps any failure from a player.
func (seat Seat) ask(read func()) error {
	return seat.game.screen(seat, nil, nil, &reply{}, func() error {
		_, err := seat.game.guard(read)
		return err
	})
}

func (seat Seat) checkErrand(errand *play.Errand) *event.Rejection {
	for _, cmd := range errand.Planned {
		if refusal := seat.checkCommand(cmd); refusal != nil {
			return refusal
		}
	}
	return nil
}

// A Report is what came of an errand.
type Report struct {
	// Commands is how many were accepted. Each is in the log, and is undone by itself.
	Commands int
	// Last is the result of the last command that was sent, or says why none was.
	Last Result
	// Lines are the story, with one line in place of the steps at which nothing happened.
	Lines []event.Line
}

// Run sends the commands of an errand, until it is done, one is refused, or anything happens that
// the players would want to think about. Besides those of [Seat.Errands], the id may be the ref of
// a cell on the players' map, "travel:" and a hex's number, or in town "restock:" and a number of days.
//
// Each command is committed with store, which may be nil. With an error, the report tells of those that were played before it.
func (seat Seat) Run(id string, store func(crawl.Command, Result) error) (report Report, err error) {
	s := seat.game
	var errand *play.Errand
	refusal := s.checkDoor(seat, crawl.Wait{}) // it stands for any command of the players
	if refusal == nil {
		err = seat.ask(func() {
			if errand, refusal = s.game.Errand(id); refusal == nil {
				refusal = seat.checkErrand(errand)
			}
		})
	}
	if err != nil || refusal != nil {
		report.Last = refused(refusal.Only())
		report.Lines = seat.Tell(nil, report.Last)
		return report, err
	}
	run := errandRun{Seat: seat, Errand: errand, store: store}
	for goesOn := true; goesOn && run.Commands < maxErrandSteps; {
		goesOn, err = run.step()
	}
	return run.finish(), err
}

type errandRun struct {
	Seat
	*play.Errand
	Report
	store func(crawl.Command, Result) error
	// latest is the story of the last command, which is told in full if it turns out to be the last.
	latest   []event.Line
	eventful bool
}

func (r *errandRun) step() (goesOn bool, err error) {
	var cmd crawl.Command
	if err = r.ask(func() { cmd = r.Next() }); err != nil || cmd == nil {
		return false, err
	}
	s := r.game
	var store func(Result) error
	if r.store != nil {
		store = func(result Result) error { return r.store(cmd, result) }
	}
	result, err := r.Commit(cmd, store)
	if err != nil {
		return false, err
	}
	if r.Last = result; !result.Accepted {
		r.latest = append(r.abridged(r.latest), r.Tell(cmd, result)...)
		return false, nil
	}
	r.Commands++
	r.Lines, r.latest = append(r.Lines, r.abridged(r.latest)...), r.Tell(cmd, result)
	err = r.ask(func() {
		expected := r.Expects(event.ForPlayers(result.Events))
		r.eventful = !expected || s.open != nil || !s.game.AtLeisure() || r.Summary != nil && s.game.Latest().Noticeable()
	})
	return err == nil && !r.eventful, err
}

// abridged drops the lines that the errand's summary stands for.
func (r *errandRun) abridged(lines []event.Line) []event.Line {
	return slices.DeleteFunc(lines, func(line event.Line) bool { return r.Summary != nil && line.Visibility == event.Player })
}

func (r *errandRun) finish() Report {
	if r.Summary != nil {
		kind := event.Prose
		if slices.Contains([]crawl.ErrandKind{crawl.Explore, crawl.GoOut, crawl.GoToStairs, crawl.GoTo}, r.Kind) {
			kind = event.Footstep
		}
		key, figure := r.Summary()
		r.Lines = append(r.Lines, r.game.teller().Summary(kind, key, figure)...)
	}
	if r.Kind == crawl.Recover && !r.eventful {
		r.latest = r.abridged(r.latest)
	}
	r.Lines = append(r.Lines, slices.DeleteFunc(r.latest, func(line event.Line) bool { return line.Kind == event.Footstep })...)
	if r.Closing != "" {
		r.Lines = append(r.Lines, r.game.teller().Summary(event.Prose, r.Closing, 1)...)
	}
	r.Last.Accepted = r.Last.Rejections == nil
	return r.Report
}
