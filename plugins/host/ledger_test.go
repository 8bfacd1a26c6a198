package host_test

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/osr/osr/plugins/sdk"
)

// The well-behaved plugins of these tests.

type book struct{ Entries, Heard, Spawned int }

type (
	none  struct{}
	entry struct {
		Ink   string `choices:"black, red" default:"black"`
		Pages int    `min:"1" max:"3" default:"1"`
	}
	noted struct {
		Clerk    sdk.Creature
		Ink      string
		N, Heard int
	}
	audited struct{ Roll int }
)

func simple(name string, run func(*sdk.Game, *book)) sdk.Handler[book] {
	return sdk.Command[book, none]{Name: name, Run: func(g *sdk.Game, b *book, _ none) error {
		run(g, b)
		return nil
	}}
}

func ledger() sdk.Plugin[book] {
	return sdk.Plugin[book]{
		Name: "ledger", Version: "1", Pack: "[monsters.clerk]\nhd = 1\nac = 9\nattacks = 'quill (1d2)'",
		Events: []sdk.EventType{
			sdk.Event[noted]{Name: "noted", Message: "{clerk} makes entry {n} in {ink}, having heard {heard}."},
			sdk.Event[audited]{Name: "audited", Message: "The audit rolls {roll}.", Secret: true},
		},
		Handlers: []sdk.Handler[book]{
			sdk.Command[book, entry]{
				Name: "note",
				Check: func(g *sdk.Game, _ *book, e entry) error {
					if e.Ink == "red" && sdk.Call[int](g, g.Actor, "gp") > 10 {
						return sdk.Refuse("solvent", "Red ink is for the poor.")
					}
					return nil
				},
				Run: func(g *sdk.Game, b *book, e entry) error {
					b.Entries += e.Pages
					g.Emit(noted{g.Actor, e.Ink, b.Entries, b.Heard})
					g.Emit(audited{g.Roll("1d100")})
					return nil
				},
			},
			sdk.Command[book, none]{
				Name: "cheat", By: sdk.Referee, Modes: []string{"town"},
				Check: func(g *sdk.Game, _ *book, _ none) error {
					if sdk.Call[bool](g, sdk.World, "flag", "cheating") {
						g.Roll("1d6")
					}
					return nil
				},
				Run: func(*sdk.Game, *book, none) error { return nil },
			},
			simple("bargain", func(g *sdk.Game, b *book) {
				price := g.Roll("1d100")
				b.Entries++
				g.Tell(fmt.Sprint(g.Ask(g.Actor, fmt.Sprintf("Pay %d?", price), "haggle", "pay"), " ", price, ", entry ", b.Entries))
			}),
			simple("recruit", func(g *sdk.Game, _ *book) { g.Do(sdk.World, "spawn", sdk.Table{"monster": "clerk", "side": "party"}) }),
			simple("endow", func(g *sdk.Game, _ *book) {
				cart := sdk.Call[sdk.Creature](g, sdk.World, "found", "cart", sdk.Table{"owner": g.Actor, "at": "party"})
				g.Do(cart, "remember", "hull", 9)
				g.Do(cart, "move", "town")
				hull, date := sdk.Call[map[string]int](g, cart, "state")["hull"], sdk.Call[struct{ Season string }](g, sdk.World, "date")
				g.Tell(fmt.Sprint(sdk.Call[[]string](g, sdk.World, "holdings", "cart"), " ", hull, " ", date.Season))
				g.Do(cart, "release")
			}),
			simple("slip", func(g *sdk.Game, b *book) { g.Tell(string(g.Party()[b.Entries+9])) }),
			simple("process", func(g *sdk.Game, _ *book) { g.Tell(fmt.Sprint(os.Getpid(), os.Environ())) }),
			simple("three", func(g *sdk.Game, _ *book) {
				roll := g.Roll("1d6")
				g.Do(g.Actor, "gain", sdk.Table{"cp": roll})
				g.Emit(audited{roll})
			}),
			sdk.On("ledger/noted", func(_ *sdk.Game, b *book, _ noted) error {
				b.Heard++
				return nil
			}),
			sdk.On("spawn", func(g *sdk.Game, b *book, _ sdk.Moment) error {
				b.Spawned += g.Roll("1d6")
				return nil
			}),
		},
	}
}

// ledger2 counts its entries in tens.
func ledger2() sdk.Plugin[book] {
	plugin := ledger()
	plugin.Version, plugin.StateVersion = "2", 1
	plugin.Upgrade = func(_ int, saved json.RawMessage) (b book, err error) {
		err = json.Unmarshal(saved, &b)
		b.Entries *= 10
		return b, err
	}
	return plugin
}

var echo = sdk.Plugin[none]{
	Name: "echo", Version: "1",
	Handlers: []sdk.Handler[none]{sdk.On("ledger/noted", func(g *sdk.Game, _ *none, e noted) error {
		g.Tell(fmt.Sprint("Echo of ", e.N))
		return nil
	})},
}
