package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
)

// A topic gathers types of command under one key of the main menu.
type topic struct {
	key, label, types string
	byMember          bool             // ask who before what, and stay open afterwards
	errands           crawl.ErrandKind // listed with its offers
}

// topics arranges the built-in commands. Any other is listed under its own name.
var topics = []topic{
	{key: "e", label: "Set out", types: "enter_town enter_dungeon"},
	{key: ">", label: "Stairs", types: "use_stairs"},
	{key: "a", label: "Attack", types: "engage_battle"},
	{key: "k", label: "Speak to them", types: "parley"},
	{key: "w", label: "Wait", types: "wait"},
	{key: "f", label: "Get away", types: "evade"},
	{key: "n", label: "Turn the undead", types: "turn_undead"},
	{key: "k", label: "Approach", types: "approach_group"},
	{key: "t", label: "Treasure", types: "take_treasure inspect_treasure remove_treasure_trap"},
	{key: "d", label: "Doors", types: "open_door force_door listen_at_door pick_lock close_door wedge_door", errands: crawl.Force},
	{key: "s", label: "Search", types: "search_together"},
	{key: "b", label: "Shop", types: "purchase_equipment"},
	{key: "v", label: "Sell treasure", types: "sell_treasure"},
	{key: "y", label: "Temple", types: "purchase_healing", byMember: true},
	{key: "l", label: "Light", types: "light_source extinguish_source"},
	{key: "i", label: "Items", types: "use_item equip_item unequip_item give_items drop_items", byMember: true, errands: crawl.Share},
	{key: "c", label: "Cast a spell", types: "cast_spell"},
	{key: "g", label: "Powers", types: "take_action"},
	{key: "O", label: "Holdings", types: "use_holding"},
	{key: "r", label: "Rest", types: "rest downtime", errands: crawl.Recover},
	{key: "h", label: "Go out", types: "travel_to_town go_outside"},
}

// elsewhere are the commands that have keys or menus of their own, or need none.
var elsewhere = []string{
	"move_party", "turn_party", "travel", "reorder_party", "talk", "buy_ware", "search",
	"resolve_battle_round", "prepare_spells", "learn_spell", "undo",
}

func (g *game) mainMenu(m *menu) {
	if q := g.Question(); q != nil {
		g.questionMenu(m)
		return
	}
	g.battleMenu(m)
	g.addJourneys(m)
	g.addPeople(m)
	placed := slices.Clone(elsewhere)
	for _, t := range g.topicsInOrder() {
		g.addTopic(m, t)
		placed = append(placed, strings.Fields(t.types)...)
	}
	g.addPacksTopics(m, placed)
	mode := g.view.Mode
	if (mode == crawl.Town || mode == crawl.Exploring) && len(g.casters()) > 0 {
		label := "Prepare spells…"
		if g.errandsOf(crawl.Prepare) != nil {
			label = "Prepare spells: slots empty…"
		}
		m.addKey("m", label, g.opener("Who prepares spells?", g.castersMenu))
	}
	g.addTopic(m, topic{key: "o", label: "Marching order", types: "reorder_party"})
	if mode == crawl.Town && len(g.fallen()) > 0 {
		m.addKey("n", "Replace the dead…", g.opener("Who is replaced?", g.replaceMenu))
	}
	if (mode == crawl.Town || mode == crawl.Victory) && len(g.members(true)) > 0 {
		m.addKey("x", "Export the party…", g.askExport)
	}
	if g.role == event.Referee {
		m.addKey(":", "Referee…", g.opener("The referee's commands", g.refereeMenu))
	}
	if mode == crawl.GameOver {
		m.addKey("u", "Undo", g.undo)
	}
	if mode == crawl.GameOver || mode == crawl.Victory {
		m.addKey("q", "Quit", func() { g.over = true })
	}
}

// addPacksTopics lists the commands that packs and plugins add, each under a capital letter of its name or its menu's.
func (g *game) addPacksTopics(m *menu, placed []string) {
	var headings []string
	for _, action := range g.actions {
		switch heading := action.Menu; {
		case slices.Contains(placed, action.CommandType) || action.Referee || slices.Contains(headings, heading):
		case heading == "":
			name := g.commandName(action.CommandType)
			g.addTopic(m, topic{key: m.freeCapital(name), label: name, types: action.CommandType})
		default:
			headings = append(headings, heading)
			var inside menu
			g.packsMenu(&inside, heading)
			m.entries = append(m.entries, entry{
				key: m.freeCapital(heading), label: heading + "…", folded: inside.entries,
				pick: g.opener(heading, func(m *menu) { g.packsMenu(m, heading) }),
			})
		}
	}
}

// packsMenu stays open, since one of its commands often leads to another.
func (g *game) packsMenu(m *menu, heading string) {
	m.stays = true
	for _, action := range g.actions {
		if action.Menu == heading && !action.Referee {
			g.addTopic(m, topic{label: g.commandName(action.CommandType), types: action.CommandType})
		}
	}
}

// freeCapital returns a letter of a name that no entry has for its key, the first of a word if it can, or "".
func (m *menu) freeCapital(name string) string {
	var initials string
	for word := range strings.FieldsSeq(name) {
		initials += word[:1]
	}
	for _, letter := range strings.ToUpper(initials + name) {
		if letter >= 'A' && letter <= 'Z' && !slices.ContainsFunc(m.entries, func(e entry) bool { return e.key == string(letter) }) {
			return string(letter)
		}
	}
	return ""
}

// topicsInOrder moves the attack down where the engine does, so that it is not the default against the peaceful.
func (g *game) topicsInOrder() []topic {
	if len(g.actions) == 0 || g.actions[0].CommandType == "engage_battle" {
		return topics
	}
	at := func(types string) int {
		return slices.IndexFunc(topics, func(t topic) bool { return t.types == types })
	}
	attack, leave := at("engage_battle"), at("evade")
	return slices.Concat(topics[:attack], topics[attack+1:leave+1], topics[attack:attack+1], topics[leave+1:])
}

func (g *game) commandName(commandType string) string {
	if def := g.Catalog().Command(commandType); def != nil && def.Name != "" {
		return def.Name
	}
	return english.Capital(english.Words(commandType))
}

func (g *game) questionMenu(m *menu) {
	q := g.Question()
	m.title, m.text = "A choice", []string{q.Prompt}
	for _, member := range g.view.Party {
		if member.ID == string(q.CharacterID) {
			m.title, m.text = "A choice for "+member.Name, []string{g.means(member), q.Prompt}
		}
	}
	for i, offer := range g.offers("answer") {
		if m.addKey(strconv.Itoa(i+1), english.Capital(offer.Label), func() { g.do(offer.Command) }); !m.wide && offer.Label == q.Default {
			m.cursor = i
		}
	}
	m.unmarked, m.wide = m.unmarked || !m.wide, true
}

func (g *game) addTopic(m *menu, t topic) {
	if t.key != "" && slices.ContainsFunc(m.entries, func(e entry) bool { return e.key == t.key }) {
		t.key = m.freeCapital(t.label)
	}
	list := func() (offers []crawl.Offer) {
		for commandType := range strings.FieldsSeq(t.types) {
			offers = append(offers, g.offers(commandType)...)
		}
		return offers
	}
	switch offers, prices := list(), g.prices(t); {
	case t.types == "purchase_equipment" && len(g.view.Shop) > 0:
		m.addKey(t.key, t.label+"…", g.opener(t.label, g.shopMenu))
	case t.key == "l" && g.addErrand(m, t.key, crawl.MakeLight):
	case t.key == "l" && g.level() == nil && g.offers("extinguish_source") == nil: // it is light enough
	case len(offers) == 0 && prices == nil:
	case t.types == "wait": // or, in a pursuit, run on
		m.addKey(t.key, offers[0].Label, g.sender(offers[0]))
	case t.byMember:
		m.addKey(t.key, t.label+"…", g.opener(t.label, func(m *menu) {
			m.text, m.dealing = prices, true
			g.byMember(m, t, list)
			m.entries = append(m.entries, g.errandEntries(g.errandsOf(t.errands))...)
		}))
	case len(offers) == 1 && offers[0].Variants == nil && !hasArguments(offers[0]) && (!strings.Contains(offers[0].Label, ": ") || t.key == "n"):
		m.addKey(t.key, offers[0].Label, g.sender(offers[0]))
	case t.types == "cast_spell":
		m.addKey(t.key, t.label+"…", g.opener(t.label, func(m *menu) { g.bySpell(m, list()) }))
	default:
		m.addKey(t.key, t.label+"…", g.opener(t.label, func(m *menu) {
			g.byDeed(m, list())
			m.entries = slices.Insert(m.entries, 0, g.errandEntries(g.errandsOf(t.errands))...)
		}))
	}
}

// prices says what the offers cannot, since they leave out what nobody can afford.
func (g *game) prices(t topic) []string {
	if t.types == "purchase_healing" && len(g.view.Temple) > 0 {
		return []string{"The party pays together, and only for a cure that would help: " + list(each(g.view.Temple, priced))}
	}
	return nil
}

func hasArguments(offer crawl.Offer) bool {
	custom, added := offer.Command.(crawl.Custom)
	return added && custom.Args != nil
}

// sender returns a pick that sends an offer.
func (g *game) sender(offer crawl.Offer) func() { return g.entries([]crawl.Offer{offer})[0].pick }

// doAndClose goes back to the main menu, or to one that stays open, unless tinder has failed and wants another try.
func (g *game) doAndClose(cmd crawl.Command) {
	g.do(cmd)
	if _, lighting := cmd.(crawl.LightSource); !lighting || g.view.Lit || g.view.Here == nil {
		g.backTo(slices.IndexFunc(g.menus, func(m *menu) bool { return m.stays }) + 1)
	}
}

// split parts an offer's label into the member or pack animal who acts, if one does, and the deed.
func (g *game) split(offer crawl.Offer) (who, deed string) {
	for _, member := range g.view.Party {
		if deed, found := strings.CutPrefix(offer.Label, member.Name+": "); found {
			return member.Name, english.Capital(deed)
		}
	}
	for _, ally := range g.view.Allies {
		if deed, found := strings.CutPrefix(offer.Label, ally.Name+": "); found && ally.Carries != nil {
			return ally.Name, english.Capital(deed)
		}
	}
	return "", offer.Label
}

// gather sorts offers into heaps that share a key, in the order in which the keys come.
func gather[Offer any](offers []Offer, key func(Offer) string) (keys []string, heaps map[string][]Offer) {
	heaps = map[string][]Offer{}
	for _, offer := range offers {
		k := key(offer)
		if heaps[k] = append(heaps[k], offer); len(heaps[k]) == 1 {
			keys = append(keys, k)
		}
	}
	return keys, heaps
}

// byDeed asks what is to be done, and then by whom.
func (g *game) byDeed(m *menu, offers []crawl.Offer) {
	deeds, heaps := gather(offers, func(offer crawl.Offer) string { _, deed := g.split(offer); return deed })
	var lone []crawl.Offer
	for _, deed := range deeds {
		if heap := heaps[deed]; len(heap) == 1 || len(deeds) == 1 {
			lone = append(lone, heap...)
		} else {
			m.entries, lone = append(m.entries, g.entries(lone)...), nil
			m.add(deed+"…", g.opener(deed, func(m *menu) { m.entries = g.entries(heap) }))
		}
	}
	m.entries = append(m.entries, g.entries(lone)...)
	// The offers hold only samples of an argument that is free text or a wide range.
	if len(offers) > 0 && hasArguments(offers[0]) {
		name := crawl.TypeOf(g.Catalog(), offers[0].Command).Name
		if def := g.Catalog().Command(name); def == nil || def.Offers == nil { // one that lists its own offers lists them all
			m.add("Fill it in by hand…", g.form(name))
		}
	}
}

func (g *game) entries(offers []crawl.Offer) []entry {
	return g.aimEntries(each(crawl.Expand(offers...), func(offer crawl.Offer) aim { return g.offerAim(offer, g.doAndClose) }))
}

// everything lists all the offers, to be found by their words.
func (g *game) everything() []entry {
	return slices.Concat(g.entries(slices.DeleteFunc(g.offers(), func(offer crawl.Offer) bool {
		_, turns := offer.Command.(crawl.TurnParty)
		trip, _ := offer.Command.(crawl.Travel)   // an errand goes the whole way
		talk, talks := offer.Command.(crawl.Talk) // a greeting opens a conversation
		return turns || trip.To != "" || talks && talk.Topic == ""
	})), g.errandEntries(g.errands), g.listeners())
}
