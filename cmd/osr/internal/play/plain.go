package play

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
)

const plainHelp = `Type the number of a choice, or a few words of it, such as "light torch".
An empty line fights a round of a battle, or closes a list.
n, e, s, w  walk      look   where you are    party    character sheets
undo        go back   quit   leave            journal  quests and notes
help        these words                        map      the country
Outdoors, n, ne, se, s, sw and nw travel a hex, and "travel 0304" goes to that one.
`

// plain is the game as lines of text.
type plain struct {
	*game
	out  io.Writer
	told int // how much of the story has been printed
	// missed is set by words that meant nothing. A number that follows was meant for the list that they did not open.
	missed bool
}

func (p *plain) say(format string, args ...any) { cli.Printf(p.out, format+"\n", args...) }

func playPlain(g *game, in io.Reader, out io.Writer) error {
	p, lines := &plain{game: g, out: out}, bufio.NewScanner(tree.DecodeLines(in))
	p.say(plainHelp)
	for line := 1; !g.over; line++ {
		p.show()
		if cli.Printf(out, "> "); !lines.Scan() {
			p.say("")
			break
		}
		if tree.NotText(lines.Text()) >= 0 {
			p.say("Line %d is not UTF-8 text, and is passed over. Save or type it as UTF-8.", line)
			continue
		}
		g.reloadIfEdited()
		p.obey(strings.TrimSpace(lines.Text()))
	}
	return lines.Err()
}

func (p *plain) show() {
	for _, passage := range p.story[p.told:] {
		p.say("%s", passage.text)
	}
	if p.told = len(p.story); p.missed {
		return
	}
	if m := p.top(); len(p.menus) > 1 && m.entries == nil && m.accept == nil {
		p.list(m)
		p.back()
	}
	if p.say(""); p.begun && len(p.menus) == 1 {
		p.situation()
	}
	p.list(p.top())
}

func (p *plain) situation() {
	for _, zone := range p.zones() {
		p.say("%s.", zone)
	}
	for _, panel := range p.view.Panels {
		p.say("%s.", cli.Panel(panel))
	}
	if p.view.Mode == crawl.Town {
		p.say("%s. %s. The party has %s.", p.view.TownName, cli.When(p.view.View), p.stock())
	}
	if p.view.Mode == crawl.Exploring && p.outdoors() {
		p.say("%s. %s. %s.", cli.Hex(p.view.View, p.hex()), p.stock(), cli.When(p.view.View))
		p.say("Around: %s.", strings.Join(p.bearings(), "; "))
		return
	} else if p.view.Mode == crawl.Exploring {
		p.say("%s. %s. Ways out: %s.", p.view.Here.Name, p.stock(), list(p.exits()))
		return
	}
	for _, group := range p.groups() {
		p.say("%s, %d' away.", cli.Group(group), group.DistanceFeet)
	}
	for _, m := range p.view.Party {
		figures := fmt.Sprintf("%d/%d hp, AC %d", m.CurrentHP, m.MaxHP, m.AC)
		if m.Service != nil {
			figures += ", hired"
		}
		p.say("%s, %s %d: %s.", m.Name, m.ClassName, m.Level, list(append([]string{figures}, p.effects(m, m.Service == nil)...)))
	}
	if len(p.view.Allies) > 0 {
		p.say("Allies: %s.", list(p.allies()))
	}
}

func (p *plain) list(m *menu) {
	if m.title != "" {
		p.say("%s", m.title)
	}
	for _, line := range m.text {
		p.say("%s", line)
	}
	if m.accept != nil && m.typed != "" {
		p.say("An empty line means %s", m.typed)
	}
	for i, e := range m.entries {
		p.say("%3d. %s", i+1, e.label)
	}
}

func (p *plain) obey(line string) {
	m, word, missed := p.top(), strings.ToLower(line), p.missed
	p.missed = false
	switch number, err := strconv.Atoi(strings.TrimSuffix(line, ".")); {
	case word == "quit":
		p.over = true
	case m.accept != nil && line == "":
		m.accept(m.typed)
	case m.accept != nil:
		m.accept(line)
	case word == "help", word == "?":
		p.say(plainHelp)
	case missed && line == "":
	case missed && err == nil:
		p.warn("Nothing is chosen, since those words opened no list. These are the choices.")
	case number >= 1 && number <= len(m.entries):
		p.choose(m.entries[number-1])
	case err == nil:
		p.warn("There is no choice %d.", number)
	case line == "" && len(p.menus) == 1 && p.declarers() != nil:
		p.fight()
	case line == "":
		p.back()
	case !p.begun || !p.standingOrder(line):
		p.search(line)
	}
}

// standingOrder obeys the words that mean the same in any menu, and reports whether line is one.
func (p *plain) standingOrder(line string) bool {
	word := strings.ToLower(line)
	way := slices.IndexFunc(dungeon.Directions[:], func(d dungeon.Direction) bool { return word == string(d[:1]) || word == string(d) })
	order := map[string]func(){
		"look": p.look, "undo": p.undo, "party": p.opener("The party", p.sheetsPage), "journal": p.opener("Journal", p.journalPage),
		"map": p.opener("The country", p.countryPage),
	}[word]
	bearing := slices.IndexFunc(dungeon.Bearings[:], func(b dungeon.Bearing) bool { return word == string(b) || word == initials(b) })
	hex, toHex := dungeon.ParseHex(strings.TrimPrefix(strings.TrimPrefix(word, "travel "), "to "))
	switch {
	case bearing >= 0 && p.Question() == nil && (p.outdoors() || way < 0 && p.view.Region != nil):
		order = func() { p.do(crawl.Travel{Direction: dungeon.Bearings[bearing]}) }
	case way >= 0 && p.outdoors():
		order = func() { p.warn("The ways out of a hex are n, ne, se, s, sw and nw.") }
	case toHex:
		order = func() { p.run(journeyPrefix + p.placeIn(hex)) }
	case way >= 0 && p.Question() == nil:
		order = func() { p.walk(dungeon.Directions[way]) }
	case strings.HasPrefix(line, "{"):
		order = func() { p.send([]byte(line)) }
	case order == nil:
		return false
	}
	p.backTo(1)
	order()
	return true
}

func initials(b dungeon.Bearing) string {
	return strings.NewReplacer("north", "n", "south", "s", "east", "e", "west", "w").Replace(string(b))
}

// bearings words what the party knows of the next hexes that it can go to.
func (g *game) bearings() (ways []string) {
	for _, offer := range g.offers("travel") {
		if offer.Command.(crawl.Travel).Direction != "" {
			ways = append(ways, strings.TrimPrefix(offer.Label, "Go "))
		}
	}
	return ways
}

// search does what some words mean: in the open menu, or else among all the offers.
func (p *plain) search(line string) {
	found := matching(p.top().entries, line)
	if all := matching(p.everything(), line); len(found) == 0 || len(p.menus) == 1 && len(all) == 1 {
		found = all
	}
	if len(terms(line)) == 0 {
		found = nil
	}
	guessed := len(found) == 0
	if guessed {
		found = p.loneTreasure(line)
	}
	switch {
	case len(found) == 0:
		p.warn("Nothing like that can be done now. An empty line shows the choices, and help says more.")
		p.missed = true
	case len(found) == 1 && !guessed:
		p.choose(found[0])
	default:
		title := "Which?"
		if guessed {
			title = "Nothing here is called that. An empty line goes back, or take what there is:"
		}
		p.open(&menu{title: title, entries: each(found, func(e entry) entry {
			return entry{label: e.label, pick: func() {
				p.back()
				e.pick()
			}}
		})})
	}
}

// loneTreasure returns the ways to take the only treasure here, whatever a line that starts with "take" calls it.
func (p *plain) loneTreasure(line string) []entry {
	offers := p.offers("take_treasure")
	caches, _ := gather(offers, func(offer crawl.Offer) string { return offer.Command.(crawl.TakeTreasure).FeatureID })
	if words := terms(line); len(caches) != 1 || len(words) == 0 || words[0] != "take" {
		return nil
	}
	return p.entries(offers)
}
