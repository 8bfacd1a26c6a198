package mcpcmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

type lookArgs struct {
	Secrets bool `json:"secrets,omitempty" jsonschema:"For the referee: add the whole hidden state, as JSON. It is long."`
	Shop    bool `json:"shop,omitempty" jsonschema:"In town: add the prices of the shop and the temple, with damage, AC and who can use what."`
	Data    bool `json:"data,omitempty" jsonschema:"Add the view as JSON, with the map and the shop. It is long."`
}

func (t *table) look(args lookArgs) (reply, error) {
	view, err := t.view()
	if err != nil {
		return reply{}, err
	}
	r := reply{lines: append(survey(view), section("Powers, for take_action:", t.powers())...)}
	r.lines = append(r.lines, section("Notes:", t.refereesNotes())...)
	if args.Shop {
		r.lines = slices.Concat(r.lines, section("Shop:", prices(view.View, view.Shop)), section("Temple:", prices(view.View, view.Temple)))
	}
	if args.Data {
		r.data = object{"view": view}
	}
	if args.Secrets && t.referee() {
		r.lines, r.data = append(r.lines, section("Creatures in play:", t.creatures())...), object{}
		r.data["view"], err = t.game.RefereeView()
	}
	return r, err
}

func prices(v *crawl.View, wares []crawl.PriceView) (lines []string) {
	for _, ware := range wares {
		facts := append([]string{cli.Gold(ware.CostCP)}, cli.Figures(ware)...)
		if users := cli.Users(v, ware); ware.Kind != "" && users != "" {
			facts = append(facts, users)
		}
		lines = append(lines, fmt.Sprintf("%s [%s]: %s", ware.Name, ware.ID, list(facts)))
	}
	return lines
}

// view is the players' view, with the panels and any question that are open to this role.
func (t *table) view() (session.PlayerView, error) {
	if t.game == nil {
		return session.PlayerView{}, errNoGame
	}
	view, err := t.game.As(t.role).View()
	if err != nil {
		return view, t.discreet("the game could not be described", err)
	}
	return view, nil
}

// powers names what effects and abilities let the party do now, each once.
func (t *table) powers() (lines []string) {
	actions, _ := t.game.Actions(event.Player) // the actions tool reports a failure
	for _, action := range actions {
		for _, offer := range action.Offers {
			if take, ok := offer.Command.(crawl.TakeAction); ok {
				if line := fmt.Sprintf("[%s] can take [%s]", take.CharacterID, take.Action); !slices.Contains(lines, line) {
					lines = append(lines, line)
				}
			}
		}
	}
	return lines
}

func (t *table) creatures() (lines []string) {
	view, _ := t.game.RefereeView() // look has just made the same view
	for _, c := range view.Creatures {
		lines = append(lines, fmt.Sprintf("(secret) %s [%s]: %d/%d hp", c.Name, c.ID, c.CurrentHP, c.MaxHP))
	}
	return lines
}

func (t *table) introduce(notices []string) (reply, error) {
	v, err := t.view()
	if err != nil {
		return reply{}, err
	}
	return reply{lines: slices.Concat([]string{v.AdventureName, v.AdventureDescription}, v.Hooks, notices, []string{""}, survey(v))}, nil
}

// prose marks the lines that are refusals, or for the referee alone.
func prose(story []event.Line) (lines []string) {
	for _, line := range story {
		if line.Kind == event.Refusal {
			line.Text = "Refused: " + line.Text
		} else if line.Visibility == event.Referee {
			line.Text = "(secret) " + line.Text
		}
		lines = append(lines, line.Text)
	}
	return lines
}

func place(v session.PlayerView) string {
	if v.Here == nil {
		return strings.TrimSpace(v.TownName + "\n" + v.TownDescription)
	}
	return strings.TrimSpace(v.Here.Name + "\n" + v.Here.Description)
}

func survey(v session.PlayerView) []string {
	var members, sensed, quests, journal []string
	for _, m := range v.Party {
		members = append(members, member(v.View, m))
	}
	for _, ally := range v.Allies {
		members = append(members, fmt.Sprintf("%s [%s], an ally%s%s", ally.Name, ally.ID, notes(ally.Conditions), carries(ally)))
	}
	for _, absent := range v.Away {
		members = append(members, fmt.Sprintf("%s [%s] is away%s", absent.Name, absent.ID, carries(absent)))
	}
	for _, holding := range v.Holdings {
		lines := cli.Holding(v.View, holding)
		members = append(append(members, "["+holding.ID+"] "+lines[0]), lines[1:]...)
	}
	members = append(members, cli.Supplies(v.Supplies))
	for _, panel := range v.Panels {
		members = append(members, cli.Panel(panel)+".")
	}
	for _, found := range v.Revealed {
		sensed = append(sensed, found.Text)
	}
	for _, quest := range v.Quests {
		quests = append(quests, quest.Name+". "+quest.Narrative)
		for _, objective := range quest.Objectives {
			quests = append(quests, fmt.Sprintf("- %s (%s)", objective.Name, objective.State))
		}
	}
	for _, entry := range v.Journal {
		journal = append(journal, entry.Text)
	}
	return slices.Concat([]string{place(v)}, situation(v), section("People here:", append(people(v.View), conversations(v.View)...)),
		country(v.View), section("Sensed now:", sensed),
		section("Party, in marching order:", members),
		section("Quests:", quests), section("Factions:", factions(v.View)), section("Journal:", journal))
}

// situation is what the next choice depends on.
func situation(v session.PlayerView) []string {
	day, turn := v.ClockRounds/catalog.Day+1, v.ClockRounds%catalog.Day/catalog.Turn+1
	lines := []string{fmt.Sprintf("Mode: %s. Day %d, turn %d. It is %s.", v.Mode, day, turn, cli.When(v.View))}
	if v.Here != nil {
		lines = append(lines, bearings(v.View))
		if !v.Lit {
			lines = append(lines, "It is dark.")
		}
		for _, feature := range v.Here.Features {
			if !feature.Emptied {
				lines = append(lines, fmt.Sprintf("Here [%s]: %s", feature.ID, cmp.Or(feature.Description, feature.Kind)))
			}
		}
		if goods := cli.GoodsAndCoins(v.Piles[v.Here.Ref], nil); goods != nil {
			lines = append(lines, "On the floor [pile]: "+list(goods)+".")
		}
		if v.Here.Residents != nil {
			lines = append(lines, "Still here, for approach_group: "+session.NameResidents(v.Here)+".")
		}
		lines = append(lines, section("Zones:", cli.Zones(v.View))...)
	}
	if v.Encounter != nil {
		lines = append(lines, section("On the battle line:", cli.Stretches(v.Encounter))...)
		for _, group := range v.Encounter.Groups {
			if group.Count > 0 && !group.Gone && group.Side != "party" {
				lines = append(lines, fmt.Sprintf("Facing [%s]: %s at %d'", group.ID, cli.Group(group), group.DistanceFeet))
			}
		}
	}
	if q := v.Question; q != nil {
		lines = append(lines, fmt.Sprintf(`Question for the %s: %s Choices: %s. Send {"command_type":"answer","choice":…} to act.`, q.For, q.Prompt, list(q.Choices)))
	}
	return lines
}

func bearings(v *crawl.View) string {
	if here, _ := dungeon.ParseHex(v.Location.Hex); v.Location.Kind == "region" {
		return fmt.Sprintf("%s. Food for %s.", cli.Hex(v, here), english.Count(v.Supplies.FoodDays, "day"))
	}
	return fmt.Sprintf("At %s, facing %s. Exits: %s.", v.Here.Ref, v.Location.Facing, list(exits(v)))
}

// country is a small map around the party, and the places that it knows. Underground it is left out.
func country(v *crawl.View) []string {
	if v.Region == nil || v.Location.Kind == "dungeon" {
		return nil
	}
	const width, height = 50, 17 // 9 hexes by 7
	lines := cli.PlainHexMap(v, width, height)
	for _, site := range v.Region.Sites {
		lines = append(lines, fmt.Sprintf("%s [%s], a %s in hex %s", site.Name, site.ID, site.Kind, site.Hex))
	}
	heading := fmt.Sprintf("The party's map. A hex is %d miles, and is numbered by column and then row:", v.Region.Miles)
	return section(heading, append(lines, cli.Landmarks(v.Region)...))
}

func notes(parts []string) string {
	if len(parts) == 0 {
		return ""
	}
	return " (" + list(parts) + ")"
}

func exits(v *crawl.View) (ways []string) {
	if level := cli.Level(v); level != nil {
		for _, way := range dungeon.Directions {
			switch edge := level.Edges[v.Location.Position.Side(way)]; {
			case edge.Kind == "door" && !edge.DoorOpen:
				ways = append(ways, string(way)+" (shut door)")
			case edge.Kind != "" && edge.Kind != "wall":
				ways = append(ways, string(way))
			}
		}
	}
	if v.Here.Stairs != "" {
		ways = append(ways, v.Here.Stairs)
	}
	if v.Here.Entrance {
		ways = append(ways, "the way out")
	}
	return ways
}

func member(v *crawl.View, m crawl.MemberView) string {
	states := slices.Clone(m.Conditions)
	for _, effect := range v.Effects {
		if effect.CharacterID == m.ID && !slices.Contains(states, effect.Name) {
			states = append(states, effect.Name)
		}
	}
	pack := m.Inventory
	inUse := slices.Concat(pack.Wielded, pack.Rings)
	for _, worn := range [...]*crawl.ItemView{pack.Armour, pack.Shield} {
		if worn != nil {
			inUse = append(inUse, *worn)
		}
	}
	text := fmt.Sprintf("%s [%s]: %s %d, %d/%d hp, AC %d, %d XP%s. Uses: %s. Carries: %s. Coins worth %d gp.",
		m.Name, m.ID, m.ClassName, m.Level, m.CurrentHP, m.MaxHP, m.AC, m.XP, notes(states), list(cli.Goods(crawl.GoodsView{Items: inUse}, nil)), list(cli.Goods(pack.GoodsView, pack.Containers)), pack.Purse.WorthGP())
	var spells []string
	for _, prepared := range m.MemorizedSpells {
		spells = append(spells, m.SpellNames[prepared.SpellID])
	}
	if spells != nil {
		text += " Spells: " + list(spells) + "."
	}
	if m.Service != nil {
		text += " " + cli.Service(m) + "."
	}
	for _, panel := range m.Panels {
		text += " " + cli.Panel(panel) + "."
	}
	return text
}

func carries(c crawl.CreatureView) string {
	if c.Carries == nil {
		return ""
	}
	return fmt.Sprintf(". Carries: %s. Load %d of %d.", list(cli.GoodsAndCoins(c.Carries.GoodsView, c.Carries.Containers)), c.Carries.Load, c.Carries.MaxLoad)
}
