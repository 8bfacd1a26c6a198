// Package play plays an adventure: exploration, the town, triggers and quests.
//
// A [Game] is the state that the commands of package crawl act on. A session owns it.
package play

import (
	"strconv"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

// A Game is a party on an adventure.
type Game struct {
	World     *kernel.World
	Adventure *dungeon.Adventure
	Documents Documents

	saved       state
	place       place
	bound       *dungeon.Adventure // that the party is moving on to
	level       *dungeon.Level     // nil unless the place is a dungeonLevel
	here        *levelState        // the progress on that level
	closed      *battle.Encounter  // the last one, which the latest events still name
	openings    int                // counts encounters, to tell whether a step opened one
	alerts      int                // counts what scripts have called for attention to
	lost        bool               // a battle was lost in the command under way
	discreet    bool               // checks that would give a secret away are skipped
	timekeeping bool               // a script is spending turns
	jumps       int                // under way, one inside another
	sight       sight
	lit         event.Maybe[bool] // when the party last looked about
	paid        *event.CoinsPaid  // by scripts, in the command under way
	former      former
	balks       map[exit]string  // the codes with which exits have refused the party
	sensed      *[]event.Finding // so far, while the hooks on sense run
}

// New starts a game in town, for a world that has its party.
func New(w *kernel.World, adventure *dungeon.Adventure) *Game {
	w.Setting, w.Dating = adventure.Entry, adventure.Dating
	g := &Game{World: w, Adventure: adventure}
	w.Scene = scene{g}
	town{g}.stand("")
	wilds{g}.glance()
	return g
}

// Mode returns the phase that the game is in.
func (g *Game) Mode() crawl.Mode {
	switch {
	case g.saved.Ended != "":
		return g.saved.Ended
	case g.saved.Encounter != nil && g.saved.Encounter.InBattle:
		return crawl.InBattle
	case g.saved.Encounter != nil:
		return crawl.InEncounter
	}
	return g.place.mode()
}

// Encounter returns the encounter that is open, or nil.
func (g *Game) Encounter() *battle.Encounter { return g.saved.Encounter }

// Level returns the level that the party is on, or nil in town.
func (g *Game) Level() *dungeon.Level { return g.level }

// Area returns the keyed area that the party is in, or nil.
func (g *Game) Area() *dungeon.Area {
	if g.level == nil {
		return nil
	}
	return g.level.AreaAt(g.saved.Cell)
}

// Flag returns the value of an adventure's flag, which is null if it is unset.
func (g *Game) Flag(key string) event.Scalar { return g.saved.Flags[key] }

func levelKey(dungeonID string, number int) string { return dungeonID + ":" + strconv.Itoa(number) }

// ref names something on the party's level.
func (g *Game) ref(id string) string { return levelKey(g.saved.DungeonID, g.level.Number) + ":" + id }

// Play applies a valid command and all that follows from it, or else returns
// what [Game.Check] would. It must run inside the world's Record.
func (g *Game) Play(cmd crawl.Command) event.Rejections {
	accepted, refused := g.check(cmd)
	if g.noteBalk(cmd, refused.First()); refused != nil {
		return refused
	}
	g.noteFormer()
	g.endTalk(cmd)
	g.play(accepted, 0)
	g.reportPayments()
	for _, c := range g.World.Creatures() {
		c.Disturbed, c.Forfeit = false, 0 // a save leaves them out, so they cannot outlast a command
	}
	return nil
}

func (g *Game) play(c checked, depth int) {
	w := g.World
	first, fallen := len(w.Emitted()), g.beaten()
	handlerOf(c.command).apply(g, c)
	g.Settle()
	if g.lost || !fallen && g.beaten() || g.saved.Ended == "" && w.Masterless() && !g.findSuccessor() {
		g.end(crawl.GameOver, &event.GameOver{Reason: "the party has fallen"})
	}
	g.lost = false
	g.takeNote(first, depth)
}

// takeNote has the party look about, and offers the events from first on to triggers and quests.
func (g *Game) takeNote(first, depth int) {
	g.place.look()
	if len(g.Adventure.Triggers)+len(g.Adventure.Quests) > 0 {
		for _, e := range g.World.Emitted()[first:] {
			g.offer(e, depth)
		}
	}
}

// Stage runs rules outside any command, with all that would follow them in one
// but the end of the game, so that a test can raise its dead.
func (g *Game) Stage(run func()) {
	first := len(g.World.Emitted())
	if run(); !g.World.Party.Fallen() {
		g.Settle()
		g.takeNote(first, 0)
	}
	g.reportPayments()
}

// beaten reports whether no member will ever act again. A battle is fought out first.
func (g *Game) beaten() bool {
	return g.World.Party.Fallen() || g.Mode() != crawl.InBattle && g.World.Party.Helpless()
}

// Settle runs what follows any change: the hurt lose their concentration, a
// battle may be decided, and senses may find something.
func (g *Game) Settle() {
	g.World.Reconsider()
	for _, c := range g.World.Creatures() {
		if c.Disturbed {
			c.Disturbed = false
			g.World.BreakConcentration(c)
		}
	}
	if e := g.saved.Encounter; e != nil {
		e.Rename()
		e.Settle()
	}
	g.attendToCast()
	g.sense()
}

// end finishes the game, unless it is finished already.
func (g *Game) end(mode crawl.Mode, announcement event.Event) {
	if g.saved.Ended != "" {
		return
	}
	g.World.Emit(announcement)
	g.saved.Ended = mode
	if g.saved.Encounter != nil {
		g.saved.Encounter.Abandon()
	}
}

func (g *Game) anyoneAlive() bool { return g.World.Party.Leader() != nil }

// Issue applies a referee's command for content, in the middle of another.
func (g *Game) Issue(cmd crawl.Command) error {
	if err := crawl.Validate(g.World.Catalog, cmd); err != nil {
		return err
	}
	accepted, refused := g.check(cmd)
	if refusal := refused.First(); refusal != nil {
		return refusal
	}
	handlerOf(cmd).apply(g, accepted)
	return nil
}
