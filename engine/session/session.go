// Package session is the one door through which a game changes.
//
// A game is a pure function of its packs, its seed and its commands. A session
// keeps the log of those commands and a recent checkpoint, and gets rollback,
// undo, replay and questions by running them again.
package session

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs/extension"
)

// A Session is one game. It belongs to one goroutine at a time.
type Session struct {
	// Bus is given each event that Do returns, once.
	Bus event.Bus

	origin
	door
	with    options
	catalog *catalog.Catalog
	tape    extension.Tape
	standing
	// unreported is all the events of the command that has just been logged, with those from before its questions.
	unreported []event.Event
	storing    bool // while a host's store is being called
	// asking is the run of a command that is under way.
	asking struct {
		answers  []string
		used     int
		question *event.Question
	}
	messages event.Messages
}

type door = play.Door

// standing is where a game has got to.
type standing struct {
	game *play.Game
	history
	open *paused
}

// origin is what a game started from.
type origin struct {
	adventure    *dungeon.Adventure
	documents    play.Documents // the osrlib adventures that it holds, the first adventure too if that is one
	members      []catalog.Sheet
	company      catalog.Company
	seed         dice.Seed
	declarations []*extension.Declaration
	dormant      []string // plugins that the game goes on without
	absent       []string // plugins that it needs, and that are not running
	sources      map[string]Source
	outliner     play.Outliner
}

// paused is a command that has stopped at a question.
type paused struct {
	command  crawl.Command
	answers  []string
	question *event.Question
	shown    int // events
}

// New starts a game in town. The adventure and the party are not copied, and must not change.
func New(cat *catalog.Catalog, adventure *dungeon.Adventure, party *catalog.Party, seed dice.Seed, with ...Option) (*Session, error) {
	if adventure == nil || party == nil || len(party.Members) == 0 {
		return nil, errors.New("a game needs an adventure, and a party of at least one")
	}
	s := &Session{origin: origin{adventure: adventure, members: party.Members, company: party.Company, seed: seed}}
	s.with.Ruleset = catalog.DefaultRules()
	for _, option := range with {
		option(&s.with)
	}
	var err error
	if s.with.Ruleset, err = adventure.Under(cat, s.with.Ruleset); err != nil {
		return nil, err
	}
	if err := s.assemble(cat); err != nil {
		return nil, err
	}
	return s, s.rebuild(0)
}

// assemble adds the adventure's own content and the plugins' to the catalog.
func (s *Session) assemble(cat *catalog.Catalog) error {
	if err := shape.Check(s.with.Ruleset); err != nil {
		return fmt.Errorf("rules: %w", err)
	}
	cat, err := s.takeDocuments(cat)
	if err == nil {
		s.catalog, err = pack.WithBrought(cat, s.company.Bundled)
	}
	if err != nil {
		return err
	}
	running := map[*extension.Declaration]extension.Plugin{}
	for _, plugin := range s.with.Plugins {
		d := plugin.Declaration()
		if i := slices.IndexFunc(s.declarations, func(saved *extension.Declaration) bool { return saved.Name == d.Name && running[saved] == nil }); i >= 0 {
			s.declarations[i] = d
		} else {
			s.declarations = append(s.declarations, d)
		}
		running[d] = plugin
	}
	for _, d := range s.declarations {
		if s.catalog, err = extension.Join(s.catalog, d, running[d], &s.tape); err != nil {
			return err
		}
		if running[d] != nil {
			s.dormant = slices.DeleteFunc(s.dormant, func(name string) bool { return name == d.Name })
		} else if !slices.Contains(s.dormant, d.Name) {
			s.absent = append(s.absent, d.Name)
		}
	}
	if s.with.Sources != nil {
		s.sources = s.with.Sources
	}
	for _, document := range s.documents { // a pack's adventure was checked with its pack
		if err := play.CheckAdventure(s.catalog, document); err != nil {
			return err
		}
	}
	return nil
}

// CheckAdventure returns the problems of an adventure: with its maps, and with the ids and commands that it names.
func CheckAdventure(cat *catalog.Catalog, adventure *dungeon.Adventure) error {
	var problems tree.Problems
	_, err := adventure.Under(cat, catalog.DefaultRules())
	problems.Add(err)
	problems.Add(play.CheckAdventure(cat, adventure))
	return problems.Err()
}

// Catalog returns the game's content, with what its adventure and plugins add.
func (s *Session) Catalog() *catalog.Catalog { return s.catalog }

// Adventure returns what is being played.
func (s *Session) Adventure() *dungeon.Adventure { return s.game.Adventure }

// Rules returns the game's optional rules.
func (s *Session) Rules() catalog.Ruleset { return s.game.World.Rules }

// Party writes down the members as they now are, the dead too, with their allies,
// their effects and what packs remember, for another game.
func (s *Session) Party() *catalog.Party {
	party, needed := s.game.World.Export()
	own := map[string]bool{}
	for _, entry := range needed {
		if own[entry.ID] = entry.Pack == ""; entry.Pack != "" && entry.Pack != pack.Stock && !slices.Contains(party.Packs, entry.Pack) {
			party.Packs = append(party.Packs, entry.Pack)
		}
	}
	held := func(lists ...[]catalog.Value) []catalog.Value {
		return slices.DeleteFunc(slices.Concat(lists...), func(written catalog.Value) bool {
			id := written.Get("id").Scalar()
			defer delete(own, id)
			return !own[id]
		})
	}
	var a catalog.Bundle
	for _, d := range s.documents {
		a = catalog.Bundle{Monsters: append(a.Monsters, d.Monsters...), Items: append(a.Items, d.Items...), Spells: append(a.Spells, d.Spells...)}
	}
	brought := s.company.Bundled
	party.Bundled = catalog.Bundle{Monsters: held(a.Monsters, brought.Monsters), Items: held(a.Items, brought.Items), Spells: held(a.Spells, brought.Spells)}
	return party
}

// Question returns the question that is open, or nil.
func (s *Session) Question() *event.Question {
	if s.open == nil {
		return nil
	}
	return s.open.question
}

// A Result is what came of a command.
type Result struct {
	Accepted   bool                         `json:"accepted"`
	Rejections event.List[*event.Rejection] `json:"rejections"`
	Events     event.List[event.Event]      `json:"events"`
	// Question is set when the command has stopped for an [crawl.Answer].
	Question *event.Question `json:"question,omitempty"`
}

func refused(rejections event.Rejections) Result {
	return Result{Rejections: event.List[*event.Rejection](rejections)}
}

// An Error is a command that is malformed, or that content failed to carry out.
type Error struct {
	// Code is invalid_command, script_failed, plugin_failed or internal_error.
	Code    string `json:"code"`
	Message string `json:"message"`

	secret error // what the players are not told
}

func (e *Error) Error() string { return e.Message }

// Parse reads a command in wire form. Its error is an [Error].
func (s *Session) Parse(data []byte) (crawl.Command, error) {
	cmd, err := crawl.ParseCommand(s.catalog, data)
	if err != nil {
		return nil, &Error{Code: "invalid_command", Message: err.Error()}
	}
	return cmd, nil
}

// Do applies a command for the referee, who may send any and sees every event.
// If it is refused, or fails with an [Error], the state, the dice and the log
// are as they were before the call.
func (s *Session) Do(cmd crawl.Command) (Result, error) { return s.DoAs(event.Referee, cmd) }

// DoAs is [Session.Do] for the referee or for the players, who cannot send the
// referee's commands and do not see the referee's events.
func (s *Session) DoAs(role event.Visibility, cmd crawl.Command) (Result, error) {
	return s.As(role).Do(cmd)
}

// admit returns the session's own copy of a well-formed command.
func (s *Session) admit(cmd crawl.Command) (crawl.Command, error) {
	if cmd == nil {
		return nil, &Error{Code: "invalid_command", Message: "there is no command"}
	}
	cmd = crawl.Spelled(s.catalog, shape.Clone(cmd))
	if err := crawl.Validate(s.catalog, cmd); err != nil {
		return nil, &Error{Code: "invalid_command", Message: err.Error()}
	}
	return cmd, nil
}

// checkDoor makes the checks that belong to the session, not to the game.
func (s *Session) checkDoor(seat Seat, cmd crawl.Command) *event.Rejection {
	answer, answering := cmd.(crawl.Answer)
	_, undoing := cmd.(crawl.Undo)
	switch {
	case seat.role != event.Referee && (crawl.TypeOf(s.catalog, cmd).Referee || answering && s.open != nil && s.open.question.For != seat.role):
		return event.Reject("session.command.referee_only")
	case answering && s.open != nil && !seat.mayAnswer(s.open.question):
		return seat.checkActors(string(s.open.question.CharacterID))
	case s.absent != nil:
		return event.Reject("session.plugin.not_running").With("reason", "This game needs the plugin "+s.absent[0]+", which is not running.")
	case undoing && s.open == nil && s.Commands() == s.settled:
		return event.Reject("session.undo.nothing")
	case answering && s.open == nil:
		return event.Reject("session.answer.no_question")
	case answering && s.choice(answer.Choice) == "":
		return event.Reject("session.answer.unknown_choice").With("choices", strings.Join(s.open.question.Choices, ", "))
	case !answering && !undoing && s.open != nil:
		return event.Reject("session.command.question_open")
	}
	return nil
}

// attempt runs a command from its start, and returns the events after those already shown.
func (s *Session) attempt(cmd crawl.Command, answers []string, shown int) (Result, error) {
	s.tape = extension.Tape{}
	events, rejections, err := s.run(cmd, answers)
	fresh := events[min(shown, len(events)):]
	switch question := s.asking.question; {
	case question != nil:
		s.open = &paused{cmd, s.asking.answers, question, len(events)}
		return Result{Accepted: true, Events: fresh, Question: question}, nil
	case err != nil:
		return Result{}, cmp.Or(s.rebuild(len(s.log)), err)
	case rejections != nil:
		return refused(rejections), nil
	}
	s.addToLog(cmd, events)
	s.unreported = events
	return Result{Accepted: true, Events: fresh}, nil
}

// run checks and plays a command on the game as it stands.
func (s *Session) run(cmd crawl.Command, answers []string) (events []event.Event, rejections event.Rejections, err error) {
	s.asking.answers, s.asking.used, s.asking.question = answers, 0, nil
	events, err = s.guard(func() { rejections = s.game.Play(cmd) })
	if err == nil && s.game.Bound() != nil {
		var arrival []event.Event
		arrival, err = s.moveOn()
		events = slices.Concat(events, arrival)
	}
	return events, rejections, err
}

// guard runs rules, and turns any failure into an Error.
func (s *Session) guard(run func()) (events []event.Event, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &Error{Code: "internal_error", Message: fmt.Sprintf("osr has a bug, and the command was undone: %v\n%s", cause, debug.Stack())}
		}
	}()
	if events, err = s.game.World.Record(run); err == nil {
		return events, nil
	}
	if _, byPlugin := errors.AsType[*extension.Fault](err); byPlugin {
		return events, &Error{Code: "plugin_failed", Message: err.Error()}
	}
	return events, &Error{Code: "script_failed", Message: err.Error()}
}

func (s *Session) undo() error {
	if s.open != nil {
		return s.withdraw()
	}
	if len(s.log) == 0 {
		if err := s.reachBack(); err != nil {
			return &Error{Code: "internal_error", Message: "nothing from before the game was loaded can be undone: " + err.Error()}
		}
	}
	if err := s.rebuild(len(s.log) - 1); err != nil {
		return err
	}
	s.undoneTo = append(s.undoneTo, s.Commands())
	return nil
}
