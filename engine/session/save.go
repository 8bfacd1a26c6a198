package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/extension"
	"github.com/osr/osr/internal/library"
)

// SaveFormat is the version of the saves that this release writes.
const SaveFormat = 1

const saveKind = "osr-save"

// Header is what a save says of itself.
type Header struct {
	Kind        string         `json:"kind"`
	Format      int            `json:"format_version"`
	Packs       []catalog.Pack `json:"packs"`
	AdventureID string         `json:"adventure_id,omitempty"` // if it comes from a pack
}

type document struct {
	Header
	Adventure json.RawMessage          `json:"adventure,omitempty"`
	Seed      *dice.Seed               `json:"seed"`
	Party     []catalog.Sheet          `json:"party"`
	Rules     catalog.Ruleset          `json:"rules"`
	Plugins   []*extension.Declaration `json:"plugins,omitempty"`
	Edited    bool                     `json:"packs_edited,omitempty"`
	Omitted   int                      `json:"commands_omitted,omitempty"`
	State     *snapshot                `json:"state"`
	Pending   *loggedStep              `json:"pending,omitempty"` // stopped at a question
	Events    []json.RawMessage        `json:"events"`
	Log       []json.RawMessage        `json:"log,omitempty"`
}

type loggedStep struct {
	Command json.RawMessage `json:"command"`
	extra
	Digest uint32 `json:"digest"`
}

// A storedEvent was read from a save, and is written back as it was, whatever its type.
type storedEvent struct {
	event.Header
	raw json.RawMessage
}

func (e *storedEvent) MarshalJSON() ([]byte, error) { return e.raw, nil }

// Save returns the game as one JSON document.
func (s *Session) Save() ([]byte, error) { return s.save(true) }

// SaveState is [Session.Save] without the log and the latest events, for a host
// that keeps those itself. Its cost does not grow with the game. It loads, but
// cannot be replayed.
func (s *Session) SaveState() ([]byte, error) { return s.save(false) }

func (s *Session) save(withLog bool) (data []byte, err error) {
	doc := document{
		Header: Header{Kind: saveKind, Format: SaveFormat, Packs: s.catalog.Packs()},
		Seed:   &s.seed, Party: s.members, Rules: s.with.Ruleset, Plugins: s.declarations, Edited: s.edited, Events: []json.RawMessage{},
	}
	note := func(encoded []byte, failure error) []byte {
		err = errors.Join(err, failure)
		return encoded
	}
	doc.State, err = s.settledState()
	if s.adventure.Entry != nil {
		doc.AdventureID = s.adventure.Entry.ID
	} else {
		doc.Adventure = note(json.Marshal(s.adventure))
	}
	if s.open != nil {
		doc.Pending = &loggedStep{Command: note(crawl.MarshalCommand(s.open.command)), extra: extra{Answers: s.open.answers}}
	}
	doc.Omitted = s.omitted
	if !withLog {
		doc.Omitted = s.Commands()
		data = note(json.Marshal(doc))
		return data, err
	}
	for _, e := range s.latest() {
		doc.Events = append(doc.Events, note(json.Marshal(e)))
	}
	// The log is appended as it is: encoding/json would scan each entry again.
	data = note(json.Marshal(doc))
	if err != nil {
		return nil, err
	}
	data = append(data[:len(data)-1], `,"log":[`...)
	for _, entry := range s.earlier {
		data = append(append(append(data, '\n'), entry...), ',')
	}
	for _, done := range s.log {
		data = append(append(data, "\n{\"command\":"...), note(crawl.MarshalCommand(done.command))...)
		if done.extra != nil {
			data = append(append(data, ','), bytes.Trim(note(json.Marshal(done.extra)), "{}")...)
		}
		data = fmt.Appendf(data, `,"digest":%d},`, done.digest)
	}
	return append(bytes.TrimSuffix(data, []byte(",")), "]}\n"...), err
}

// settledState is the state with no command half done.
func (s *Session) settledState() (*snapshot, error) {
	if s.open == nil {
		return capture(s.game)
	}
	paused := s.game
	defer func() { s.game = paused }()
	if err := s.rebuild(len(s.log)); err != nil {
		return nil, err
	}
	return capture(s.game)
}

// EventTypes returns the built-in event types, with those of the game's packs and plugins.
func (s *Session) EventTypes() *event.Registry { return library.Of(s.catalog).Registry() }

// Recent returns the latest events, up to 200, less any of a type that is not known.
func (s *Session) Recent() (events []event.Event) {
	registry := s.EventTypes()
	for _, e := range s.latest() {
		if stored, ok := e.(*storedEvent); ok {
			e, _ = registry.Parse(stored.raw) // one that does not fit is kept in the save, and not shown
		}
		if e != nil {
			events = append(events, e)
		}
	}
	return events
}

// Commands is how many commands the game has accepted, less those undone.
func (s *Session) Commands() int { return s.omitted + len(s.earlier) + len(s.log) }
