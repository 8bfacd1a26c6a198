package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// Load opens a save from its state, so that packs may have been edited since.
// The notices, if any, are for the referee.
//
// It is an error if the catalog lacks one of the save's packs. If one of its
// plugins is not given, the game can be viewed but refuses every command.
// [Without] lifts both.
func Load(cat *catalog.Catalog, data []byte, with ...Option) (s *Session, notices []string, err error) {
	saved, err := Inspect(data)
	if err != nil {
		return nil, nil, err
	}
	return saved.Load(cat, with...)
}

// Load is [Load] for a save that has been read.
func (saved Saved) Load(cat *catalog.Catalog, with ...Option) (s *Session, notices []string, err error) {
	doc := saved.doc
	s, changed, err := reopen(cat, doc, with)
	if err != nil {
		return nil, nil, err
	}
	if changed == nil && !slices.Equal(doc.Packs, cat.Packs()) && replay(cat, doc, nil) != nil {
		changed = []string{"the order of the packs"}
	}
	if changed != nil {
		notices = append(notices, "changed since this game was saved: "+strings.Join(changed, ", "))
		listed, err := s.refit(doc)
		if err != nil {
			return nil, nil, fmt.Errorf("this save cannot be played: %w", err)
		}
		notices = append(notices, listed...)
	}
	if err := s.rebuild(0); err != nil {
		return nil, nil, fmt.Errorf("this save cannot be played: %w", err)
	}
	// An edit may be to the very rule that asks.
	edited := slices.ContainsFunc(doc.Packs, func(p catalog.Pack) bool {
		builtIn := slices.ContainsFunc(cat.Folders(), func(f catalog.Folder) bool { return f.Name == p.Name && f.BuiltIn })
		return slices.Contains(changed, p.Name) && !builtIn
	})
	if doc.Pending != nil && (edited || !s.resume(doc.Pending)) {
		notices = append(notices, "the command that was waiting for an answer has been withdrawn")
	}
	return s, notices, nil
}

// reopen returns a session with the history of a save and no game yet, and
// names whatever has changed since.
func reopen(cat *catalog.Catalog, doc *document, with []Option) (s *Session, changed []string, err error) {
	s = &Session{origin: origin{
		members: doc.Party, company: doc.Company, seed: *doc.Seed,
		declarations: slices.Clone(doc.Plugins), dormant: slices.Clone(doc.Dormant), sources: doc.Sources,
	}}
	for _, option := range with {
		option(&s.with)
	}
	s.with.Ruleset, s.history = doc.Rules, doc.history()
	if changed, err = changedPacks(doc.Packs, cat.Packs(), s.with.Without); err != nil {
		return nil, nil, err
	}
	if doc.RulesVersion != rulesVersion {
		changed = slices.Insert(changed, 0, "osr itself")
	}
	for _, encoded := range doc.Documents {
		a, err := readAdventure(encoded)
		if err != nil {
			return nil, nil, err
		}
		s.documents = append(s.documents, a)
	}
	if s.adventure, err = doc.adventure(cat, s.documents, changed != nil); err != nil {
		return nil, nil, err
	}
	if doc.AdventureID == "" {
		s.documents = slices.Insert(s.documents, 0, s.adventure)
	}
	for _, a := range s.with.Adventures {
		if s.AdventureID(a) == "" && len(a.Monsters)+len(a.Items)+len(a.Spells) > 0 {
			changed = append(changed, "the content of "+a.Name)
		}
	}
	for _, d := range doc.Plugins {
		if slices.Contains(s.with.Without, d.Name) && !slices.Contains(s.dormant, d.Name) {
			s.dormant = append(s.dormant, d.Name)
		}
	}
	if err := s.assemble(cat); err != nil {
		return nil, nil, err
	}
	for i, d := range s.declarations {
		if i >= len(doc.Plugins) || !sameJSON(d, doc.Plugins[i]) || slices.Contains(s.dormant, d.Name) != slices.Contains(doc.Dormant, d.Name) {
			changed = append(changed, d.Name)
		}
	}
	return s, changed, nil
}

func (doc *document) history() history {
	h := history{omitted: doc.Omitted, earlier: doc.Log, base: checkpoint{state: doc.State}, settled: doc.Settled, start: doc.Start}
	if h.start == nil && h.settled > 0 {
		h.start = doc.State
	}
	for _, raw := range doc.Events {
		h.base.events = append(h.base.events, &storedEvent{raw: raw})
	}
	h.base.events = slices.Clip(h.base.events)
	return h
}

// adventure returns the one that the game began on. If the game has left it and it is gone, another will do, since the log is then settled.
func (doc *document) adventure(cat *catalog.Catalog, held play.Documents, settling bool) (*dungeon.Adventure, error) {
	if doc.AdventureID == "" {
		return readAdventure(doc.Adventure)
	}
	adventure := play.Documents{}.Find(cat, doc.AdventureID)
	if adventure == nil && settling && doc.State.Adventure != "" {
		if adventure = held.Find(cat, doc.State.Adventure); len(held) > 0 {
			adventure = held[0] // a save puts a first adventure before the other documents
		}
	}
	if adventure == nil {
		return nil, errLostAdventure(cmp.Or(doc.State.Adventure, doc.AdventureID))
	}
	return adventure, nil
}

func readAdventure(encoded []byte) (*dungeon.Adventure, error) {
	adventure := new(dungeon.Adventure)
	written, err := tree.FromJSON("", encoded)
	if err == nil {
		err = shape.Decode(written, adventure)
	}
	if err != nil {
		return nil, fmt.Errorf("this save's adventure is damaged: %s", shape.Brief(err))
	}
	return adventure, nil
}

// changedPacks names the packs that have been edited, added or left out since a save was made.
func changedPacks(saved, loaded []catalog.Pack, without []string) (changed []string, err error) {
	for _, pack := range saved {
		i := slices.IndexFunc(loaded, func(p catalog.Pack) bool { return p.Name == pack.Name })
		if i < 0 && !slices.Contains(without, pack.Name) {
			return nil, fmt.Errorf("this save needs the pack %s %s, which is not loaded", pack.Name, pack.Version)
		}
		if i < 0 || loaded[i].Fingerprint != pack.Fingerprint {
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

// refit carries the saved state over to the packs as they now are, and settles
// the log. It lists what could not be carried over.
func (s *Session) refit(doc *document) ([]string, error) {
	adventure, err := s.adventureOf(doc.State)
	if err != nil {
		return nil, err
	}
	fitted, err := play.Refit(s.catalog, adventure, play.Saved{World: doc.State.World, Crawl: doc.State.Crawl, Outline: doc.Outline})
	if err != nil {
		return nil, err
	}
	s.start = &snapshot{Adventure: doc.State.Adventure, World: fitted.World, Crawl: fitted.Crawl, Streams: doc.State.Streams}
	s.base.state, s.settled = s.start, s.Commands()
	return fitted.Notices, nil
}

// resume runs a saved command up to its question, and reports whether it stops there.
func (s *Session) resume(pending *loggedStep) bool {
	cmd, err := s.parseLogged(pending)
	if err != nil {
		return false
	}
	unattended := s.with.Unattended
	s.with.Unattended = nil // it stays open until somebody answers
	events, _, _ := s.run(cmd, pending.Answers)
	s.with.Unattended = unattended
	if s.asking.question == nil {
		_ = s.rebuild(0) // it has just worked
		return false
	}
	s.open = &paused{cmd, s.asking.answers, s.asking.question, len(events)}
	return true
}
