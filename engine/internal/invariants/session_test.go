package invariants_test

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/wirecheck"
)

func TestRefusalsAndQueriesChangeNothing(t *testing.T) {
	forAll(t, []string{"refused", "accepted"}, func(w *walk) {
		saved := string(must(w.game.Save()))
		for cmd := range w.commands() { // choosing one asks for the view and the actions
			must(w.game.Preview(event.Referee, cmd))
			must(w.game.RefereeView())
			w.same("a query changed the game", saved, string(must(w.game.Save())))

			before, logged := saved, w.game.Commands()
			result := w.do(cmd)
			wirecheck.Result(w, w.game, result)
			if saved = string(must(w.game.Save())); result.Accepted {
				w.meet("accepted")
				if w.game.Commands() != logged+1 || len(result.Rejections) > 0 {
					w.Fatalf("the log went from %d to %d commands, with the rejections %v", logged, w.game.Commands(), result.Rejections)
				}
				continue
			}
			w.meet("refused")
			w.same("a refusal changed the game", before, saved)
			if len(result.Events) > 0 || len(result.Rejections) == 0 {
				w.Fatalf("a refusal has a reason and no events: %s", encode(result))
			}
		}
	})
}

func TestSavesAndReplaysMatchLivePlay(t *testing.T) {
	forAll(t, []string{"saved in battle", "replayed"}, func(w *walk) {
		live := w.playBesideReloads()
		save := must(w.game.Save())
		var replays [2]struct {
			events []event.Event
			err    error
		}
		var running sync.WaitGroup
		for i := range replays { // together, so that -race can tell if they write to the catalog
			r := &replays[i]
			running.Go(func() {
				r.err = session.Replay(plainCatalog(), save, func(_ *session.Session, _ crawl.Command, events []event.Event) {
					r.events = append(r.events, events...)
				})
			})
		}
		running.Wait()
		for _, r := range replays {
			if w.meet("replayed"); r.err != nil {
				w.Fatal(r.err)
			}
			w.same("a replay differs from live play", encode(live), encode(r.events))
		}
	})
}

func (w *walk) playBesideReloads() (events []event.Event) {
	reloaded := w.twin(plainCatalog())
	for cmd := range w.commands() {
		if reloaded = reload(reloaded); play.Behind(reloaded).Mode() == crawl.InBattle {
			w.meet("saved in battle")
		}
		result := w.do(cmd)
		w.same("a loaded game plays differently", encode(result), encode(w.send(reloaded, cmd)))
		w.same("the saves differ", string(must(w.game.Save())), string(must(reloaded.Save())))
		events = append(events, result.Events...)
	}
	return events
}

// Ids sort wrongly as text once they gain a digit, so the counters start just short of that.
func TestLongIDsChangeNothing(t *testing.T) {
	serial := regexp.MustCompile(`\b(monster|npc|effect)-\d+`)
	forAll(t, []string{"five digits"}, func(w *walk) {
		counters := `"counters":{"monster":9998,"npc":9998,"effect":9998,`
		late, _, err := session.Load(plainCatalog(), []byte(strings.Replace(string(must(w.game.Save())), `"counters":{`, counters, 1)))
		if err != nil {
			w.Fatal(err)
		}
		for cmd := range w.commands() {
			shifted := serial.ReplaceAllFunc(must(crawl.MarshalCommand(cmd)), shiftID)
			early, got := encode(w.do(cmd).Events), encode(w.send(late, must(late.Parse(shifted))).Events)
			w.same("long ids change the game", string(serial.ReplaceAllFunc([]byte(early), shiftID)), got)
			if strings.Contains(got, "monster-10000") {
				w.meet("five digits")
			}
		}
	})
}

func shiftID(id []byte) []byte {
	kind, digits, _ := strings.Cut(string(id), "-")
	return []byte(kind + "-" + encode(9998+must(json.Number(digits).Int64())))
}

func TestDamagedPackIsRefusedOrPlayable(t *testing.T) {
	value := regexp.MustCompile(`"[^"\n]*"|\b\d+\b|true`)
	oddValues := []string{"0", "1", "-1", "20", "1000000", `""`, `"nothing"`, `"sword"`, `"goblin"`, `"100d100"`, `"1d4-9"`, "false", "[]", "{}"}
	forAll(t, []string{"refused", "played"}, func(w *walk) {
		w.length /= 4
		for range 8 {
			files, name := packWith(), pick(w, []string{adventureFile, adventureFile, monsterFile, partyFile})
			text, odd := files[name].Data, pick(w, oddValues)
			at := pick(w, value.FindAllIndex(text, -1))
			w.Logf("%s: %s becomes %s", name, text[max(at[0]-20, 0):at[1]], odd)
			files[name].Data = slices.Concat(text[:at[0]], []byte(odd), text[at[1]:])
			cat, err := content.Load(files)
			if err != nil {
				w.meet("refused")
				if problems, _ := errors.AsType[content.Problems](err); len(problems) == 0 || problems[0].File == "" || problems[0].Line == 0 {
					w.Fatalf("the refusal does not say where: %v", err)
				}
			} else if _, err := w.start(cat); err != nil && name != partyFile { // a sheet is judged by the game's own rules
				w.Fatalf("the pack loads, and cannot start: %v", err)
			} else if err == nil {
				w.begin(cat)
				w.playOn()
			}
		}
	})
}

func TestDamagedSaveIsRefusedOrPlayable(t *testing.T) {
	forAll(t, []string{"refused", "played"}, func(w *walk) {
		w.length /= 2
		for cmd := range w.commands() {
			w.do(cmd)
		}
		sound := w.game
		var save map[string]json.RawMessage
		if err := json.Unmarshal(must(sound.Save()), &save); err != nil {
			w.Fatal(err)
		}
		state := save["state"]
		w.length /= 4
		for range 12 {
			w.game = sound
			save["state"] = w.garble(state)
			if loaded, _, err := session.Load(plainCatalog(), []byte(encode(save))); err != nil {
				w.meet("refused")
			} else {
				w.game = loaded
				w.playOn()
			}
		}
	})
}

// playOn fails the test if the rest of the walk ends in an error, or in a game that cannot be saved and loaded.
func (w *walk) playOn() {
	for cmd := range w.commands() {
		w.do(cmd)
	}
	reload(w.game)
	w.meet("played")
}
