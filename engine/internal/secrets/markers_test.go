// Package secrets_test plays at random, fairly and not, and looks in all that the
// players are given for what they must not know. The long run is
//
//	go test ./engine/internal/secrets -games 500 -v
package secrets_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

var games = flag.Int("games", 0, "how many games to play, in place of a short run")

const shortGames, gameLength = 4, 80

// markers are planted in the pack. A plural's s is left off, and the number is in a hidden roll.
var markers = regexp.MustCompile(`[Zz]q[a-z]*[a-rt-z]|\+7919`)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encode[T any](value T) string { return string(must(json.Marshal(value))) }

var veiled = sync.OnceValue(func() *catalog.Catalog { return must(content.Load(os.DirFS("testdata/veil"))) })

// A table is one game, with what play has fairly revealed in it.
type table struct {
	*session.Session
	luck     *rand.Rand
	bots     [2]*bot.Bot
	revealed map[string]bool // markers
	tally    map[string]int
}

func sit(seed uint64, tally map[string]int) *table {
	adventure := must(content.Adventure(veiled(), "crypt"))
	return &table{
		Session: must(session.New(veiled(), adventure, veiled().Party(adventure.PartyID), dice.SeedOf(seed))),
		luck:    rand.New(rand.NewPCG(seed, 1)), bots: [2]*bot.Bot{bot.New(seed, bot.Purposeful), bot.New(seed, bot.Random)},
		revealed: map[string]bool{}, tally: tally,
	}
}

func (t *table) over() bool { return play.Behind(t.Session).Mode() == crawl.GameOver }

// reply is a result and an error in every form that a front end can show.
func (t *table) reply(result session.Result, err error) string {
	parts := []string{encode(result), encode(err), fmt.Sprintf("%v %+v", err, err)}
	for _, line := range t.Tell(event.Player, nil, result) {
		parts = append(parts, line.Text)
	}
	for _, e := range result.Events {
		parts = append(parts, t.Describe(e))
	}
	for _, refusal := range result.Rejections {
		parts = append(parts, t.Explain(refusal), refusal.Error())
	}
	return strings.Join(parts, "\n")
}

// learn notes what the true state of the game has revealed, without asking the filter.
func (t *table) learn(events []event.Event) {
	g := play.Behind(t.Session)
	reveal := func(texts ...string) {
		for _, marker := range markers.FindAllString(strings.ToLower(strings.Join(texts, " ")), -1) {
			t.revealed[marker] = true
		}
	}
	for _, e := range events {
		switch e := e.(type) {
		case *event.ItemIdentified:
			reveal(e.TemplateID, map[string]string{"veil/zqscroll": "zqspell"}[e.TemplateID])
		case *event.EncounterStarted:
			reveal(e.Summary)
		}
	}
	if area := g.Area(); area != nil && g.World.Illumination().Lit() {
		reveal(area.Name, area.Description)
		for _, feature := range area.Features {
			reveal(feature.Description)
		}
	}
	for _, area := range g.Adventure.Dungeons[0].Levels[0].Areas {
		if spot, _ := g.Spot("cell:crypt:1:" + area.Cells[0].String()); spot.Mapped() && !spot.Walked() {
			reveal(area.Name) // it has been seen from outside
		}
	}
}

// leaks returns the markers in a text that have not been revealed. The player's own words may come back.
func (t *table) leaks(text string, sent crawl.Command) (found []string) {
	own := ""
	if sent != nil {
		own = string(must(crawl.MarshalCommand(sent)))
	}
	for _, word := range markers.FindAllString(text, -1) {
		if !t.revealed[strings.ToLower(word)] && !strings.Contains(own, word) {
			found = append(found, strings.ToLower(word))
		}
	}
	return found
}

// play sends commands for a role, and gives overhear each thing that the role is given.
func (t *table) play(role event.Visibility, overhear func(text string, sent crawl.Command)) {
	for i := 0; i < gameLength && !t.over(); i++ {
		view, actions := must(t.View()), must(t.Actions(role))
		overhear(encode(view)+encode(actions)+encode(t.Look())+encode(t.Introduction()), nil)
		if role == event.Referee {
			overhear(encode(must(t.RefereeView())), nil)
		}
		sender, cmd := t.next(role, view.View, actions)
		var events []event.Event
		if err := t.Bus.Subscribe("test", func(e event.Event) { events = append(events, e) }); err != nil {
			panic(err)
		}
		if sender == role {
			overhear(t.reply(t.Preview(role, cmd)), cmd)
		}
		result, err := t.DoAs(sender, cmd)
		if t.Bus.Unsubscribe("test"); !result.Accepted {
			t.bots[0].Refused()
			t.tally["refused"]++
		}
		t.learn(events)
		if t.tally[string(view.Mode)]++; sender == role {
			overhear(t.reply(result, err)+encode(t.Tell(role, cmd, result)), cmd)
		}
		overhear(t.reply(session.Result{Events: t.Heard(role, events)}, nil), nil)
	}
}

func TestNoMarkerReachesThePlayers(t *testing.T) {
	tally, revealed := map[string]int{}, map[string]bool{}
	for seed := range uint64(cmp.Or(*games, shortGames)) {
		game := sit(seed, tally)
		game.play(event.Player, func(text string, sent crawl.Command) {
			if leaks := game.leaks(text, sent); leaks != nil {
				at := strings.Index(strings.ToLower(text), leaks[0])
				t.Fatalf("game %d, after %+v: the players are given …%s…", seed, sent, text[max(at-300, 0):min(at+100, len(text))])
			}
			if sent == nil {
				return
			}
			if err := game.hiddenOnTheMap(); err != nil {
				t.Fatalf("game %d: %v", seed, err)
			}
		})
		maps.Copy(revealed, game.revealed)
	}
	t.Logf("%v; fairly revealed: %v", tally, slices.Sorted(maps.Keys(revealed)))
	if tally["refused"] == 0 || tally["battle"] == 0 || !revealed["zqchalk"] {
		t.Error("the games had no refusal, no battle or no light")
	}
}

// hiddenOnTheMap looks for the secrets that have no words: the secret door and the trap.
func (t *table) hiddenOnTheMap() error {
	for _, level := range must(t.View()).Explored {
		for side, edge := range level.Edges {
			border, _ := play.Behind(t.Session).Border("edge:crypt:1:" + side.String())
			if door := border.Door(); door.Secret && !door.Found && edge != (crawl.EdgeView{Kind: "wall"}) {
				return fmt.Errorf("the map shows the secret door at %s", side)
			}
		}
		trapped := slices.ContainsFunc(level.Marks, func(mark crawl.MarkView) bool { return mark.Kind == "trap" })
		if trapped && !strings.Contains(string(must(t.RefereeView()).Crawl), `"found":true`) {
			return fmt.Errorf("the map shows a trap that has not been found")
		}
	}
	return nil
}

// The same play and the same search, with no filter, must find the markers.
func TestTheMarkersReachTheReferee(t *testing.T) {
	unheard := []string{
		"zqwand", "zqsword", "zqring", "zqcharm", "zqporch", "zqnote", "zqflag", "zqquest", "zqobjective", "zqscript", "zqquestion", "+7919",
		"zqaside", "zqgossip", "zqcabal",
	}
	for seed := uint64(0); seed < 3*shortGames && len(unheard) > 0; seed++ {
		game := sit(seed, map[string]int{})
		game.play(event.Referee, func(text string, sent crawl.Command) {
			leaks := game.leaks(text, sent)
			unheard = slices.DeleteFunc(unheard, func(marker string) bool { return slices.Contains(leaks, marker) })
		})
	}
	if len(unheard) > 0 {
		t.Errorf("even the referee is never given %q", unheard)
	}
}
