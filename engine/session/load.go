package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/shape"
	"github.com/osr/osr/internal/tree"
)

func readDocument(data []byte) (*document, error) {
	doc := &document{Rules: catalog.DefaultRules()}
	err := json.Unmarshal(tree.Decode(data), doc)
	if _, syntax := errors.AsType[*json.SyntaxError](err); syntax {
		return nil, explainDamage(data)
	}
	mistyped, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case doc.Kind != saveKind:
		return nil, errors.New("this is not an osr save")
	case doc.Format > SaveFormat:
		return nil, fmt.Errorf("this save is in format %d, and this osr reads up to %d; upgrade osr", doc.Format, SaveFormat)
	case mistyped != nil:
		return nil, fmt.Errorf("this save is damaged: %s cannot be a JSON %s", strings.TrimPrefix(mistyped.Field, "Header."), mistyped.Value)
	case err != nil:
		return nil, fmt.Errorf("this save is damaged: %w", err)
	case doc.Format < 1 || doc.Seed == nil || doc.State == nil || len(doc.Party) == 0 || slices.Contains(doc.Plugins, nil):
		return nil, errors.New("this save is damaged: its format_version, seed, party or state is missing")
	}
	return doc, nil
}

// explainDamage says why data is not JSON.
func explainDamage(data []byte) error {
	file, err := tree.NewFile("", "", data)
	if err != nil {
		return fmt.Errorf("this is not a save: %s", shape.Brief(err))
	}
	if strings.TrimSpace(file.Text) == "" {
		return errors.New("this save is empty")
	}
	if err := json.NewDecoder(strings.NewReader(file.Text)).Decode(new(json.RawMessage)); errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("this save is cut short")
	}
	problem := tree.ExplainJSON(file)
	return fmt.Errorf("this is not a save, or it is damaged at line %d, column %d: %s", problem.Line, problem.Column, shape.Brief(problem))
}

// Inspect returns the header of a well-formed save, such as the packs that it needs.
func Inspect(data []byte) (Header, error) {
	doc, err := readDocument(data)
	if err != nil {
		return Header{}, err
	}
	return doc.Header, nil
}

// changedPacks names the packs whose files are not those that a save was made with.
func changedPacks(saved, loaded []catalog.Pack) (changed []string, err error) {
	for i, pack := range saved {
		j := slices.IndexFunc(loaded, func(p catalog.Pack) bool { return p.Name == pack.Name })
		if j < 0 {
			return nil, fmt.Errorf("this save needs the pack %s %s, which is not loaded", pack.Name, pack.Version)
		}
		if loaded[j].Fingerprint != pack.Fingerprint || i != j {
			changed = append(changed, pack.Name)
		}
	}
	for _, pack := range loaded {
		if !slices.ContainsFunc(saved, func(p catalog.Pack) bool { return p.Name == pack.Name }) {
			changed = append(changed, pack.Name)
		}
	}
	return changed, nil
}

// reopen returns a session at the origin of a save, with no game yet.
func reopen(cat *catalog.Catalog, doc *document, with []Option) (s *Session, changed []string, err error) {
	if changed, err = changedPacks(doc.Packs, cat.Packs()); err != nil {
		return nil, nil, err
	}
	s = &Session{origin: origin{members: doc.Party, seed: *doc.Seed, declarations: slices.Clone(doc.Plugins)}}
	for _, option := range with {
		option(&s.with)
	}
	s.with.Ruleset = doc.Rules
	if doc.AdventureID == "" {
		s.adventure = new(dungeon.Adventure)
		written, err := tree.FromJSON("", doc.Adventure)
		if err == nil {
			err = shape.Decode(written, s.adventure)
		}
		if err != nil {
			return nil, nil, fmt.Errorf("this save's adventure is damaged: %s", shape.Brief(err))
		}
	} else if s.adventure, _ = cat.Entry(catalog.Adventures, doc.AdventureID).(*dungeon.Adventure); s.adventure == nil {
		return nil, nil, fmt.Errorf("this save needs the adventure %s, which no loaded pack has", doc.AdventureID)
	}
	if err := s.assemble(cat); err != nil {
		return nil, nil, err
	}
	for i, d := range s.declarations {
		if i >= len(doc.Plugins) || d.Version != doc.Plugins[i].Version {
			changed = append(changed, d.Name)
		}
	}
	return s, changed, nil
}

// Load opens a save from its state, so that packs may have been edited since.
// The notices, if any, are for the user.
func Load(cat *catalog.Catalog, data []byte, with ...Option) (s *Session, notices []string, err error) {
	doc, err := readDocument(data)
	if err != nil {
		return nil, nil, err
	}
	s, changed, err := reopen(cat, doc, with)
	if err != nil {
		return nil, nil, err
	}
	s.omitted = max(doc.Omitted, 0)
	s.earlier, s.edited, s.base = doc.Log, doc.Edited || changed != nil && len(doc.Log) > 0, checkpoint{state: doc.State}
	for _, raw := range doc.Events {
		s.base.events = append(s.base.events, &storedEvent{raw: raw})
	}
	s.base.events = slices.Clip(s.base.events)
	if changed != nil {
		notices = append(notices, "changed since this game was saved: "+strings.Join(changed, ", "))
	}
	if err := s.rebuild(0); err != nil {
		return nil, nil, fmt.Errorf("this save cannot be played: %w", err)
	}
	if doc.Pending != nil && (changed != nil || !s.resume(doc.Pending)) {
		notices = append(notices, "the command that was waiting for an answer has been withdrawn")
	}
	return s, notices, nil
}

// resume runs a saved command up to its question.
func (s *Session) resume(pending *loggedStep) bool {
	cmd, err := s.parseLogged(pending)
	if err != nil {
		return false
	}
	unattended := s.with.Unattended
	s.with.Unattended = nil                   // it stays open until somebody answers
	_, _ = s.attempt(cmd, pending.Answers, 0) // a failure leaves no question
	s.with.Unattended = unattended
	if s.open == nil {
		_ = s.rebuild(0) // it has just worked
	}
	return s.open != nil
}

func (s *Session) parseLogged(entry *loggedStep) (crawl.Command, error) {
	cmd, err := s.Parse(entry.Command)
	switch cmd.(type) {
	case crawl.Answer, crawl.Undo:
		return nil, errors.New("a log cannot hold an answer or an undo")
	}
	return cmd, err
}

// Replay runs a save's log from the start, and calls visit after each command.
// It returns an error at the first that does not go as it did in play.
func Replay(cat *catalog.Catalog, data []byte, visit func(*Session, crawl.Command, []event.Event)) error {
	doc, err := readDocument(data)
	if err != nil {
		return err
	}
	s, changed, err := reopen(cat, doc, nil)
	switch {
	case err != nil:
		return err
	case doc.Omitted > 0:
		return errors.New("this save holds the state without the log, so it cannot be replayed")
	case changed != nil:
		return fmt.Errorf("a replay needs the same packs, and these differ: %s", strings.Join(changed, ", "))
	case doc.Edited:
		return errors.New("the packs were changed in the middle of this game, so its log cannot be replayed")
	}
	if err := s.rebuild(0); err != nil {
		return err
	}
	for i, raw := range doc.Log {
		if err := s.replayOne(raw, visit); err != nil {
			return fmt.Errorf("command %d diverges: %w", i+1, err)
		}
	}
	final, err := capture(s.game)
	if err == nil && !sameJSON(final, doc.State) {
		return errors.New("the log does not lead to the saved state")
	}
	return err
}

func (s *Session) replayOne(raw json.RawMessage, visit func(*Session, crawl.Command, []event.Event)) error {
	var entry loggedStep
	if err := json.Unmarshal(raw, &entry); err != nil {
		return err
	}
	cmd, err := s.parseLogged(&entry)
	if err != nil {
		return err
	}
	events, err := s.repeat(step{cmd, &entry.extra, entry.Digest})
	if err == nil && visit != nil {
		visit(s, cmd, events)
	}
	return err
}

func sameJSON(a, b *snapshot) bool {
	x, errX := json.Marshal(a)
	y, errY := json.Marshal(b)
	return errX == nil && errY == nil && bytes.Equal(x, y)
}
