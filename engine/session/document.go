package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs/extension"
)

// SaveFormat is the version of the saves that this release writes.
const SaveFormat = 2

// rulesVersion rises with each release in which a command may go another way,
// so that a log is never run again under rules that it was not played by.
const rulesVersion = 2

const saveKind = "osr-save"

// Header is what a save says of itself.
type Header struct {
	Kind        string            `json:"kind"`
	Format      int               `json:"format_version"`
	Packs       []catalog.Pack    `json:"packs"`
	Sources     map[string]Source `json:"sources,omitempty"`      // by the name of a pack or plugin
	AdventureID string            `json:"adventure_id,omitempty"` // that it began on, if that comes from a pack
	Seed        *dice.Seed        `json:"seed"`
	// Dormant lists the plugins that the game goes on without.
	Dormant []string `json:"plugins_dormant,omitempty"`
	// PluginNames lists the plugins that the game needs to go on.
	PluginNames []string `json:"-"`
	// Settled is how many commands lie before the last change of packs, out of reach of undo and replay.
	Settled int `json:"commands_settled,omitempty"`
}

type document struct {
	Header
	RulesVersion int                      `json:"rules_version"`
	Adventure    json.RawMessage          `json:"adventure,omitempty"`
	Documents    []json.RawMessage        `json:"documents,omitempty"` // osrlib adventures that the game has taken in since
	Party        []catalog.Sheet          `json:"party"`
	Company      catalog.Company          `json:"company,omitzero"`
	Rules        catalog.Ruleset          `json:"rules"`
	Plugins      []*extension.Declaration `json:"plugins,omitempty"`
	Omitted      int                      `json:"commands_omitted,omitempty"`
	// Start is the state from which the commands that are not settled were played. It is
	// absent if that is the start of the game, or if every command is settled.
	Start *snapshot `json:"start,omitempty"`
	progress
}

// progress is the part of a save that commands change.
type progress struct {
	Outline json.RawMessage   `json:"outline,omitempty"` // of the adventure, to know its parts again after an edit
	State   *snapshot         `json:"state"`
	Pending *loggedStep       `json:"pending,omitempty"` // stopped at a question
	Events  []json.RawMessage `json:"events"`
	Log     []json.RawMessage `json:"log,omitempty"`
}

// An update follows a document in its file. Its log goes on from the first Kept commands.
type update struct {
	Kept *int `json:"commands_kept"`
	progress
}

type loggedStep struct {
	Command json.RawMessage `json:"command"`
	extra
	Digest uint32 `json:"digest"`
}

// Saved is a well-formed save, whose header says what it needs. It can be loaded or replayed once, with no second reading.
type Saved struct {
	Header
	doc *document
}

// Inspect reads a save.
func Inspect(data []byte) (Saved, error) {
	doc, err := readDocument(data)
	if err != nil {
		return Saved{}, err
	}
	for _, d := range doc.Plugins {
		if !slices.Contains(doc.Dormant, d.Name) {
			doc.PluginNames = append(doc.PluginNames, d.Name)
		}
	}
	return Saved{doc.Header, doc}, nil
}

// readDocument reads a save of any released format, with the updates that follow it.
func readDocument(data []byte) (*document, error) {
	text := tree.Decode(data)
	doc, values := &document{Rules: catalog.DefaultRules()}, json.NewDecoder(bytes.NewReader(text))
	err := values.Decode(doc)
	mistyped, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch _, syntax := errors.AsType[*json.SyntaxError](err); {
	case syntax, !utf8.Valid(text[:values.InputOffset()]):
		return nil, explainDamage(data)
	case errors.Is(err, io.EOF):
		return nil, errors.New("this save is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("this save is cut short")
	case doc.Kind != saveKind:
		return nil, errors.New("this is not an osr save")
	case doc.Format > SaveFormat:
		return nil, fmt.Errorf("this save is in format %d, and this osr reads up to %d; upgrade osr", doc.Format, SaveFormat)
	case doc.Format < 1 && mistyped == nil:
		return nil, errors.New("this save is damaged: its format_version is missing")
	case doc.Format >= 1 && doc.Format < SaveFormat:
		if data, err = upgrade(text, doc.Format); err != nil {
			return nil, fmt.Errorf("this save is damaged: %w", err)
		}
		return readDocument(data)
	case mistyped != nil:
		field := strings.NewReplacer("Header.", "", "progress.", "").Replace(mistyped.Field)
		return nil, fmt.Errorf("this save is damaged: %s cannot be a JSON %s", field, mistyped.Value)
	case err == nil:
		err = doc.readUpdates(values)
	}
	if err == nil {
		err = doc.check()
	}
	if err != nil {
		return nil, fmt.Errorf("this save is damaged: %w", err)
	}
	return doc, nil
}

func (doc *document) readUpdates(values *json.Decoder) error {
	for {
		var u update
		switch err := values.Decode(&u); {
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			return nil // the commands of an update that was cut short were never answered
		case err != nil:
			return fmt.Errorf("what follows it cannot be read: %w", err)
		case u.Kept == nil || doc.Omitted < 0 || *u.Kept < max(doc.Omitted, doc.Settled) || *u.Kept > doc.commands():
			return errors.New("what follows it is not part of the same game")
		}
		if doc.Start == nil && doc.Settled > 0 {
			doc.Start = doc.State
		}
		u.Log = append(doc.Log[:*u.Kept-doc.Omitted], u.Log...)
		doc.progress = u.progress
	}
}

func (doc *document) commands() int { return doc.Omitted + len(doc.Log) }

func (doc *document) check() error {
	switch {
	case doc.Seed == nil || doc.State == nil || len(doc.Party) == 0 || slices.Contains(doc.Plugins, nil):
		return errors.New("its seed, party or state is missing")
	case doc.Omitted < 0 || doc.Omitted > doc.Settled || doc.Settled > doc.commands():
		return errors.New("its counts of commands disagree")
	case doc.Start == nil && doc.Settled > 0 && doc.Settled < doc.commands():
		return errors.New("the state from which its log starts is missing")
	}
	return nil
}

// explainDamage says why data is not JSON.
func explainDamage(data []byte) error {
	file, err := tree.NewFile("", "", data)
	problem, notText := errors.AsType[*tree.Problem](err)
	if !notText {
		problem = tree.ExplainJSON(file)
	}
	return fmt.Errorf("this is not a save, or it is damaged at line %d, column %d: %s", problem.Line, problem.Column, shape.Brief(problem))
}
