package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// A tone is the kind of a passage of the story.
type tone int

const (
	told tone = iota
	heading
	footstep // what the map shows by itself
	hidden   // for the referee
	warning  // a refusal or a failure
	undone   // what has been taken back, or a warning that has been read
)

type passage struct {
	text  string
	tone  tone
	after int // how many commands had been accepted
}

// A game is a session with what a player has read of it, and the menus that are open.
type game struct {
	*session.Session
	flags   cli.Game
	options []session.Option
	role    event.Visibility
	edited  func() bool // with --watch
	log     inbox

	view    session.PlayerView
	actions []crawl.Action
	errands []crawl.Errand
	bound   string                            // the id of the last errand that went somewhere, until the party is there
	orders  map[string]crawl.DeclarationOffer // by member or ally, what is chosen for this battle round
	menus   []*menu
	story   []passage
	read    int          // how much of the story was there at the last key
	latest  int          // where the story of the last command starts
	place   []event.Line // as it was last told
	rolled  int          // how many characters
	unasked map[int]bool // by number, the commands that were sent as part of the one before

	mustered []catalog.Sheet // the party that is being made

	choosing bool // the command line has left the adventure open

	autosave, saved, begun, over bool
	unsaved                      error
}

// An inbox holds what plugins print, from their own goroutines, until the story takes it.
type inbox struct {
	sync.Mutex
	text []byte
}

func (b *inbox) Write(text []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	b.text = append(b.text, text...)
	return len(text), nil
}

func (b *inbox) take() string {
	b.Lock()
	defer b.Unlock()
	text := string(b.text)
	b.text = nil
	return text
}

func (g *game) tell(tone tone, format string, args ...any) {
	if text := strings.TrimSpace(fmt.Sprintf(format, args...)); text != "" {
		p := passage{text: text, tone: tone}
		if g.begun {
			p.after = g.Commands()
		}
		g.story = append(g.story, p)
	}
}

// warn says why something was not done.
func (g *game) warn(format string, args ...any) {
	g.latest = len(g.story)
	g.tell(warning, format, args...)
}

// dismiss takes the warnings off the screen.
func (g *game) dismiss() {
	for i := g.read; i < len(g.story); i++ {
		if g.story[i].tone == warning {
			g.story[i].tone = undone
		}
	}
	g.read = len(g.story)
}

func (g *game) explain(refusals []*event.Rejection) string {
	return strings.Join(each(refusals, g.Explain), " ")
}

// failure says why content failed only to a referee or an author, since it can name any secret.
func (g *game) failure(err error) string {
	if g.role == event.Referee || g.edited != nil || errors.Is(session.Unveil(err), err) {
		return "That failed, and nothing has changed:\n" + session.Unveil(err).Error()
	}
	return "That failed, and nothing has changed. Play with --referee or --watch to be told why."
}

var tones = map[event.LineKind]tone{event.Heading: heading, event.Footstep: footstep, event.Refusal: warning}

func (g *game) narrate(lines []event.Line) {
	for _, line := range lines {
		if line.Visibility == event.Referee && line.Kind != event.Refusal {
			g.tell(hidden, "(%s)", line.Text)
		} else {
			g.tell(tones[line.Kind], "%s", line.Text)
		}
	}
}

// begin starts play in a session, fresh or loaded.
func (g *game) begin(s *session.Session) {
	g.Session, g.begun, g.latest, g.unasked = s, true, len(g.story), map[int]bool{}
	g.narrate(s.Introduction())
	g.narrate(s.Recap(g.role))
	g.menus = []*menu{{build: g.mainMenu}}
	g.refresh()
}

func (g *game) do(cmd crawl.Command) bool {
	accepted := g.doAs(g.role, cmd)
	if purchase, ok := cmd.(crawl.PurchaseEquipment); ok && accepted {
		g.putOn(purchase)
	}
	return accepted
}

// doAs sends a command, tells what came of it, and reports whether it was accepted.
func (g *game) doAs(role event.Visibility, cmd crawl.Command) bool {
	result, err := g.As(role).Commit(cmd, g.store)
	switch {
	case err != nil:
		g.warn("%s", g.failure(err))
		return false
	case !result.Accepted:
		g.warn("%s", g.explain(result.Rejections))
		return false
	}
	delete(g.unasked, g.Commands()+1) // if it has just been undone
	g.latest = len(g.story)
	g.narrate(g.Tell(g.role, cmd, result))
	g.place = g.Look()
	g.refresh()
	g.warnIfUnsaved()
	return true
}

// undo takes back the last thing that the player chose.
func (g *game) undo() {
	for g.unasked[g.Commands()] {
		delete(g.unasked, g.Commands())
		if result, err := g.As(event.Referee).Commit(crawl.Undo{}, g.store); err != nil || !result.Accepted {
			break // the next try says why
		}
	}
	if g.doAs(event.Referee, crawl.Undo{}) { // a solo player has this power
		for i, p := range g.story[:g.latest] {
			if p.after > g.Commands() {
				g.story[i].tone = undone
			}
		}
	}
}

// refresh reads the view and the actions again, and describes the place if no command has.
func (g *game) refresh() {
	mode := g.view.Mode
	view, err := g.As(g.role).View()
	if g.actions, g.errands, g.orders = nil, nil, map[string]crawl.DeclarationOffer{}; err == nil {
		g.view = view
		g.actions, err = g.Actions(g.role)
	}
	if err == nil {
		g.errands, err = g.As(g.role).Errands()
	}
	if err != nil {
		g.tell(warning, "%s", g.failure(err))
	}
	if place := g.Look(); !slices.Equal(place, g.place) {
		g.place = place
		g.narrate(place)
	}
	g.tell(hidden, "%s", g.log.take())
	if g.view.Mode != mode || g.Question() != nil || g.menus[0].wide {
		g.menus = []*menu{{build: g.mainMenu}}
	}
	g.rebuild()
}

func (g *game) offers(commandTypes ...string) (offers []crawl.Offer) {
	for _, action := range g.actions {
		if commandTypes == nil || slices.Contains(commandTypes, action.CommandType) {
			offers = append(offers, action.Offers...)
		}
	}
	return offers
}

func (g *game) memberName(id string) string { return g.Name("", id) }

func each[From, To any](items []From, change func(From) To) []To {
	changed := make([]To, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}
