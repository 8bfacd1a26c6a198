package session_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/verbs/extension"
)

var oracle = packOf("oracle",
	"commands/consult.lua", `return osr.command { run = function(self)
		game:tell("The bones show " .. game:roll("1d1000"))
		self.subject:ask("Again?")
		game:tell("The bones show " .. game:roll("1d1000"))
		if self.subject:ask("Break them?", { default = false }) then error("they will not break") end
	end }`,
)

func consult(characterID string) crawl.Command {
	return crawl.Custom{Type: "oracle/consult", CharacterID: characterID}
}

// An audience notes, in order, what the store, an observer and a subscriber are told.
type audience struct {
	extension.Plugin
	heard, reports []string
}

func (a *audience) Declaration() *extension.Declaration {
	return &extension.Declaration{Name: "audience", Version: "1.0.0", Observer: true}
}

func (a *audience) Observe(r *extension.Report) {
	a.heard = append(a.heard, "observer")
	a.reports = append(a.reports, fmt.Sprint(r.Number, r.Undone, len(r.Events) > 0))
}

func (a *audience) store(session.Result) error {
	a.heard = append(a.heard, "store")
	return nil
}

func watched() (*session.Session, *audience) {
	cat, a := withStarter(oracle), new(audience)
	plugin := session.WithPlugins(extension.Door(func() extension.Plugin { return a }))
	game := must(session.New(cat, corridor, cat.Party("novices"), dice.SeedOf(1), plugin))
	must(0, game.Bus.Subscribe("audience", func(event.Event) { a.heard = append(a.heard, "subscriber") }))
	return game, a
}

var errDiskFull = errors.New("the disk is full")

func TestACommandThatIsNotStoredIsUnheardAndLeavesTheGameAsItWas(t *testing.T) {
	game, a := watched()
	twin, _ := watched() // whose store never fails
	yes, no := crawl.Answer{Choice: "yes"}, crawl.Answer{Choice: "no"}
	for i, step := range []struct {
		role  event.Visibility
		cmd   crawl.Command
		heard []string
	}{
		{event.Player, crawl.EnterDungeon{DungeonID: "corridor"}, []string{"store", "observer", "subscriber"}},
		{event.Player, crawl.Rest{Kind: "night"}, []string{"store", "observer", "subscriber"}},
		{event.Player, consult(maud), []string{"store", "subscriber"}},
		{event.Referee, crawl.Undo{}, []string{"store"}},
		{event.Player, consult(maud), []string{"store", "subscriber"}},
		{event.Player, yes, []string{"store", "subscriber"}},
		{event.Player, no, []string{"store", "observer", "subscriber"}},
		{event.Referee, crawl.Undo{}, []string{"store", "observer"}},
		{event.Player, paces[0], []string{"store", "observer", "subscriber"}},
	} {
		before, mark, question := must(game.Save()), game.Bookmark(), game.Question()
		a.heard = nil
		result, err := game.As(step.role).Commit(step.cmd, func(session.Result) error {
			if bytes.Equal(must(game.Save()), before) {
				t.Errorf("step %d: the store is shown the game from before it", i)
			}
			return errDiskFull
		})
		if !errors.Is(err, errDiskFull) || result.Accepted || len(result.Events) > 0 || a.heard != nil {
			t.Errorf("step %d: got %+v and %v, heard by %v", i, result, err, a.heard)
		}
		if !bytes.Equal(must(game.Save()), before) || game.Bookmark() != mark || game.Question() != question {
			t.Errorf("step %d: the game has changed", i)
		}
		got, want := must(game.As(step.role).Commit(step.cmd, a.store)), must(twin.DoAs(step.role, step.cmd))
		if !bytes.Equal(must(json.Marshal(got)), must(json.Marshal(want))) || !bytes.Equal(must(game.Save()), must(twin.Save())) {
			t.Errorf("step %d: sent again, it goes another way: %+v", i, got)
		}
		if heard := slices.Compact(a.heard); !slices.Equal(heard, step.heard) {
			t.Errorf("step %d: heard by %v, want %v", i, heard, step.heard)
		}
	}
	if want := []string{"1 false true", "2 false true", "3 false true", "3 true false", "3 false true"}; !slices.Equal(a.reports, want) {
		t.Errorf("the observer has %q, want %q", a.reports, want)
	}
}

func TestAFailedStoreSparesALongOrLoadedLog(t *testing.T) {
	fail := func(session.Result) error { return errDiskFull }
	long := walked(t, 1100)
	loaded, _ := reload(t, starter, long)
	for _, game := range []*session.Session{long, loaded} {
		before := must(game.Save())
		for _, cmd := range []crawl.Command{crawl.Undo{}, paces[0]} {
			if _, err := game.As(event.Referee).Commit(cmd, fail); !errors.Is(err, errDiskFull) || !bytes.Equal(must(game.Save()), before) {
				t.Errorf("%T: the game has changed, or the error is %v", cmd, err)
			}
		}
		if accept(t, game, crawl.Undo{}); !bytes.Equal(must(game.Save()), must(walked(t, 1099).Save())) {
			t.Error("a later undo goes astray")
		}
	}
}

func TestWhatIsRefusedOrFailsIsNotStored(t *testing.T) {
	game, a := watched()
	accept(t, game, consult(maud))
	accept(t, game, crawl.Answer{Choice: "yes"})
	before := must(game.Save())
	a.heard = nil
	for _, cmd := range []crawl.Command{paces[0], crawl.Answer{Choice: "yes"}} {
		if result, _ := game.As(event.Player).Commit(cmd, a.store); result.Accepted || a.heard != nil || !bytes.Equal(must(game.Save()), before) {
			t.Errorf("%T: got %+v, heard by %v, or the game has changed", cmd, result, a.heard)
		}
	}
}

func TestTheStoreIsGivenTheRefereesEventsAndCanSendNoCommand(t *testing.T) {
	game := walked(t, 0)
	result := must(game.As(event.Player).Commit(crawl.Rest{Kind: "night"}, func(whole session.Result) error {
		if len(event.ForPlayers(whole.Events)) == len(whole.Events) {
			t.Error("the store is given no secret")
		}
		if _, err := game.Do(paces[0]); err == nil {
			t.Error("a command is taken in the middle of another")
		}
		return nil
	}))
	if len(event.ForPlayers(result.Events)) != len(result.Events) {
		t.Error("the player is given a secret")
	}
}
