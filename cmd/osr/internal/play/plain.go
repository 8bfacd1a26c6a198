package play

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

const help = `Type the number of a choice, or a few words of it, such as "light torch".
n, e, s, w  walk      look   where you are    party  character sheets
undo        go back   quit   leave            help   these words
`

// plain is the game as lines of text.
type plain struct {
	game  *session.Session
	role  event.Visibility
	in    io.Reader
	out   io.Writer
	save  func(*session.Session) error
	lines *bufio.Scanner
	shown string // the description that was last printed
}

func (p *plain) say(format string, args ...any) { cli.Printf(p.out, format+"\n", args...) }

// read returns the next line, or "quit" at the end of the input.
func (p *plain) read() string {
	cli.Printf(p.out, "> ")
	if !p.lines.Scan() {
		p.say("")
		return "quit"
	}
	return strings.TrimSpace(strings.TrimPrefix(p.lines.Text(), "\uFEFF"))
}

func (p *plain) run() error {
	p.lines = bufio.NewScanner(p.in)
	view, err := p.game.View()
	if err != nil {
		return err
	}
	p.say("%s\n%s\n\n%s", view.AdventureName, view.AdventureDescription, help)
	p.describeParty(view, false)
	for err == nil {
		if view, err = p.game.View(); err != nil {
			return err
		}
		p.describe(view)
		var actions []crawl.Action
		if actions, err = p.game.Actions(p.role); err == nil && !p.turn(view, actions) {
			return p.lines.Err()
		}
		if err == nil {
			err = p.save(p.game)
		}
	}
	return err
}

// turn takes one line from the player, and reports whether to go on.
func (p *plain) turn(view session.PlayerView, actions []crawl.Action) bool {
	actions = slices.DeleteFunc(actions, func(a crawl.Action) bool { return len(a.Offers) == 0 || a.CommandType == "turn_party" })
	var labels []string
	for _, action := range actions {
		if labels = append(labels, action.Offers[0].Label); len(action.Offers) > 1 {
			labels[len(labels)-1] = strings.ReplaceAll(action.CommandType, "_", " ") + "…"
		}
	}
	if len(actions) > 0 && actions[0].Members != nil {
		labels = append(labels, "Give each member orders…")
	}
	p.list(labels)
	line := p.read()
	walk := slices.IndexFunc(dungeon.Directions[:], func(d dungeon.Direction) bool {
		return strings.EqualFold(line, string(d[:1])) || strings.EqualFold(line, string(d))
	})
	switch number, _ := strconv.Atoi(line); {
	case strings.EqualFold(line, "quit"):
		return false
	case strings.EqualFold(line, "help"), line == "?":
		p.say(help)
	case strings.EqualFold(line, "look"):
		p.shown = ""
	case strings.EqualFold(line, "party"):
		p.describeParty(view, true)
	case strings.EqualFold(line, "undo"):
		p.do(event.Referee, crawl.Undo{}) // a solo player has this power
	case strings.HasPrefix(line, "{"):
		if cmd, err := p.game.Parse([]byte(line)); err != nil {
			p.say("%v", err)
		} else {
			p.do(p.role, cmd)
		}
	case walk >= 0 && view.Question == nil:
		p.do(p.role, crawl.MoveParty{Direction: dungeon.Directions[walk]})
	case number == len(actions)+1 && len(labels) > len(actions):
		p.giveOrders(actions[0].Members)
	case number >= 1 && number <= len(actions):
		p.choose(actions[number-1].Offers)
	case line == "" && view.Mode == crawl.InBattle && len(actions) > 0 && view.Question == nil:
		p.choose(actions[0].Offers)
	case line != "":
		p.choose(matching(actions, line))
	}
	return true
}

func matching(actions []crawl.Action, line string) (offers []crawl.Offer) {
	for _, action := range actions {
		for _, offer := range action.Offers {
			if !slices.ContainsFunc(strings.Fields(strings.ToLower(line)), func(word string) bool { return !strings.Contains(strings.ToLower(offer.Label), word) }) {
				offers = append(offers, offer)
			}
		}
	}
	return offers
}

func (p *plain) list(labels []string) {
	for i, label := range labels {
		p.say("%3d. %s", i+1, label)
	}
}

// pick asks for one of some labels, and returns its index or -1.
func (p *plain) pick(labels []string) int {
	if len(labels) == 1 {
		return 0
	}
	p.list(labels)
	if number, _ := strconv.Atoi(p.read()); number >= 1 && number <= len(labels) {
		return number - 1
	}
	return -1
}

func (p *plain) choose(offers []crawl.Offer) {
	var labels []string
	for _, offer := range offers {
		labels = append(labels, offer.Label)
	}
	if labels == nil {
		p.say("Nothing like that can be done now. Type help for help.")
	} else if i := p.pick(labels); i >= 0 {
		p.do(p.role, offers[i].Command)
	}
}

func (p *plain) giveOrders(members []crawl.MemberOffers) {
	var round crawl.ResolveBattleRound
	for _, member := range members {
		var labels []string
		for _, offer := range member.Offers {
			labels = append(labels, offer.Label)
		}
		p.say("%s (Enter for the first):", p.game.Name("", member.CharacterID))
		round.Declarations = append(round.Declarations, member.Offers[max(p.pick(labels), 0)].Declaration)
	}
	p.do(p.role, round)
}

func (p *plain) do(role event.Visibility, cmd crawl.Command) {
	result, err := p.game.DoAs(role, cmd)
	if err != nil {
		p.say("That failed, and nothing has changed:\n%v", err)
	}
	for _, refusal := range result.Rejections {
		p.say("%s", p.game.Explain(refusal))
	}
	cli.Narrate(p.out, p.game, result.Events, p.role == event.Referee)
}
