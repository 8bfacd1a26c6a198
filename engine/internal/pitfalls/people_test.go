package pitfalls_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

// guild has a group and its chief in area 1, a lone member in area 2, and a clerk and a priest in town.
const guild = `wandering = 0
areas.1.encounter = { monster = "zombie", name = "Porter", hp = [3, 7], faction = "guild" }
areas.1.treasure.gp = 500
areas.1.notes = "Rotten."
areas.2 = { treasure = { gp = 9 } }
[factions.guild]
name = "the Guild"
[people.chief]
name = "Grask"
monster = "ogre"
hp = 20
at = { area = 1 }
topics.leave = { says = "Help yourselves.", permits = true }
topics.toll = { requires.attitude = "hostile", price = 5, says = "Quits.", set_attitude = "indifferent" }
topics.insult = { says = "Kill them.", set_attitude = "attacks" }
[people.hermit]
class = "fighter"
at = { area = 2 }
[people.clerk]
monster = "normal_human"
faction = "guild"
at = "town"
greeting = "Next."
wares = { potion_of_healing = 40, torch = true }
topics.hours = "Dawn to dusk."
[people.priest]
name = "Father Ulm"
class = "cleric"
level = 3
at = "town"
notes = "He drinks."
topics.crypt = { says = "Go armed.", begins = "purge" }
topics.fee = { requires.heard = "crypt", says = "Here.", gain.gp = 50, once = true, sets = "paid" }
topics.relic = { requires = { has_item = "mirror", consumes = true }, price = 30, says = "Blessed." }
[triggers.paid]
when.flag = "paid"
repeatable = true
journal = "Paid."
[triggers.feud]
when = { faction = "guild", attitude = "hostile" }
journal = "A feud."
[quests.purge]
name = "Purge"
objectives.chief.when.overcome = "chief"
rewards = [{ set_attitude = { person = "priest", by = 1 } }]
`

var hermitsCell = dungeon.Cell{0, 1}

func ask(person, topic string) crawl.Talk { return crawl.Talk{PersonID: person, Topic: topic} }

func inGuildTown(t *testing.T, party ...hero) *game {
	t.Helper()
	return setup{keys: guild}.inTown(t, party...)
}

func inGuildHall(t *testing.T, party ...hero) *game {
	t.Helper()
	return atDoor(t, guild, party...).light(ann).walkIn()
}

// labels joins the players' offers of one type.
func (g *game) labels(commandType string) string {
	actions, err := g.Actions(event.Player)
	must(g.t, err)
	var labels []string
	for _, action := range actions {
		for _, offer := range action.Offers {
			if action.CommandType == commandType {
				labels = append(labels, offer.Label)
			}
		}
	}
	return strings.Join(labels, "; ")
}

func (g *game) standing() string {
	var seen []string
	for _, f := range g.view().Factions {
		seen = append(seen, f.ID+" "+f.Attitude)
	}
	return strings.Join(seen, "; ")
}

func (g *game) slay(id string) *game {
	return g.kernel(func(w *kernel.World) { w.Kill(&kernel.Moment{Target: g.who(id)}, false) })
}

func TestTopicsAreOfferedOnlyWhileThePartyIsTalking(t *testing.T) {
	g := inGuildTown(t, fighter())
	equal(t, "at first", g.labels("talk"), "Talk to Clerk; Talk to Father Ulm")
	g.do(ask("priest", "")).saw("note_recorded; text=Father Ulm: He drinks.")
	equal(t, "greeted", g.reload().labels("talk"), "Talk to Clerk; Ask Father Ulm about crypt")
	g.do(ask("priest", "crypt")).saw("person_spoke; text=Go armed.", "quest_activated").never("note_recorded")
	equal(t, "a topic opens another", g.labels("talk"), "Talk to Clerk; Ask Father Ulm about crypt (again); fighter: Ask Father Ulm about fee")
	equal(t, "afterwards", g.do(crawl.Rest{Kind: "turn"}).labels("talk"), "Talk to Clerk; Talk to Father Ulm")
}

func TestATopicPaysOnceAndFiresEachTriggerOnce(t *testing.T) {
	g := inGuildTown(t, fighter()).refuses(ask("priest", "fee"), "people.talk.no_topic")
	g.do(ask("clerk", "hours"), ask("priest", "crypt"), ask("priest", "fee")).reload().refuses(ask("priest", "fee"), "people.talk.no_topic")
	equal(t, "gp", g.who(ann).Inventory.Coins.GP, 50)
	var journal []string
	for _, entry := range g.view().Journal {
		journal = append(journal, entry.Text)
	}
	equal(t, "journal", strings.Join(journal, "|"), `Father Ulm: "Go armed."|Father Ulm: "Here."|Paid.`)
}

func TestACommandThatNamesNoMemberIsIssuedOnceForTheParty(t *testing.T) {
	const curfew = `[triggers.curfew]
when.heard = "clerk"
commands = [{ set_attitude = { faction = "guild", by = -1 } }, { advance_time = { n = 1, unit = "turn" } }, { award_xp = { amount = 1 } }]`
	g := setup{keys: guild + curfew}.inTown(t, fighter(), fighter(), fighter()).do(ask("clerk", ""))
	g.times(1, "attitude_changed").times(1, "time_advanced").times(3, "xp_awarded")
	equal(t, "standing", g.standing(), "guild uncertain")
}

func TestATalkIsUndone(t *testing.T) {
	g := inGuildTown(t, fighter()).do(ask("priest", "crypt"), ask("priest", "fee"), crawl.Undo{}, ask("priest", "fee"))
	equal(t, "gp", g.who(ann).Inventory.Coins.GP, 50)
}

func TestAPriceIsPooledButNotAcrossSeats(t *testing.T) {
	g := inGuildTown(t, fighter().withGP(20).carrying("mirror"), fighter().withGP(9))
	g.refuses(ask("priest", "relic"), "items.purchase.insufficient_funds; cost_gp=30")
	g.do(crawl.GrantCoins{CharacterID: bo, Coins: event.Coins{GP: 2}})
	result, err := g.Seat(ann).Do(ask("priest", "relic"))
	must(t, err)
	equal(t, "a seat spends another's coins", result.Accepted, false)
	g.do(ask("priest", "relic")).saw("person_spoke; price_gp=30", "item_consumed").refuses(ask("priest", "relic"), "people.talk.no_topic")
	equal(t, "gp", [2]int{g.who(ann).Inventory.Coins.GP, g.who(bo).Inventory.Coins.GP}, [2]int{0, 1})
}

func TestWaresRunOutAndAreKnownForWhatTheyAre(t *testing.T) {
	g := inGuildTown(t, fighter().withGP(100)).do(ask("clerk", ""))
	equal(t, "offers", g.labels("buy_ware"), "fighter: buy Potion of Healing from Clerk (40 gp); fighter: buy torches (6) from Clerk (1 gp)")
	potion := crawl.BuyWare{CharacterID: ann, PersonID: "clerk", WareID: "potion_of_healing"}
	torches := crawl.BuyWare{CharacterID: ann, PersonID: "clerk", WareID: "torch"}
	g.do(potion, torches, torches).reload().refuses(potion, "people.trade.no_ware")
	pack := g.view().Party[0].Inventory
	equal(t, "gp", pack.Purse.GP, 58)
	equal(t, "the potion", pack.Items[0].TemplateID, "potion_of_healing")
	equal(t, "torches", pack.Items[1].Quantity+pack.Items[2].Quantity, 12)
}

func TestAFactionAtPeaceIsMetWithNoEncounter(t *testing.T) {
	g := inGuildHall(t, fighter()).saw("note_recorded; text=Area 1: Rotten.", "encounter.sighted.peaceful; group_labels=[Porter,Grask]")
	g.never("encounter_started")
	equal(t, "standing", g.standing(), "guild indifferent")
	g.do(stepEast, ask("chief", ""), stepWest, crawl.OpenDoor{Direction: dungeon.West}, stepWest, stepEast)
	g.never("encounter_started", "strangers_sighted")
	g.do(crawl.ApproachGroup{}).saw("encounter_started; group_counts=[2,1]").never("reaction_rolled")
	equal(t, "hit points", [3]int{g.who(foe1).HP, g.who(foe2).HP, g.who(foe3).HP}, [3]int{3, 7, 20})
	equal(t, "names", g.who(foe2).Label()+", "+g.who(foe3).Label(), "Porter 2, Grask")
}

func TestAttackingOrRobbingOneGroupTurnsItsWholeFaction(t *testing.T) {
	for name, wrong := range map[string][]crawl.Command{
		"attack": {crawl.ApproachGroup{}, crawl.EngageBattle{}}, "theft": {takeChest}, "insult": {ask("chief", "insult")},
	} {
		g := inGuildHall(t, fighter()).do(wrong...).saw("attitude_changed; faction_id=guild", "people.faction.changed")
		equal(t, name+" is hostile", g.standing() == "guild hostile" || name == "insult" && g.standing() == "guild attacks", true)
		equal(t, name+" opens an encounter", g.view().Encounter != nil, true)
	}
	g := inGuildHall(t, fighter()).do(takeChest).saw("journal_entry_added; text=A feud.").do(crawl.Evade{})
	g.do(crawl.PlaceParty{Location: crawl.Location{Kind: "town"}}).reload().refuses(ask("clerk", ""), "people.talk.unwilling")
	g.refuses(crawl.BuyWare{CharacterID: ann, PersonID: "clerk", WareID: "torch"}, "people.talk.unwilling").do(ask("priest", ""))
}

func TestTheHostileHaveOnlyTheTopicsThatAskForIt(t *testing.T) {
	g := inGuildHall(t, fighter().withGP(5)).refuses(ask("chief", "toll"), "people.talk.no_topic").do(takeChest)
	g.refuses(ask("chief", "leave"), "people.talk.no_topic").do(ask("chief", "toll")).saw("stance_changed; stance=indifferent")
	g.do(crawl.Evade{}, stepEast).never("encounter_started")
}

func TestOwnersWhoPermitItAreNotRobbed(t *testing.T) {
	g := inGuildHall(t, fighter())
	equal(t, "offer", g.offer("take_treasure"), "Take: the treasure (watched by the Porters and Grask)")
	g.do(ask("chief", "leave"), takeChest).saw("item_acquired").never("theft_prevented", "attitude_changed")
}

func TestAChangeOfAttitudeIsSecretUntilItIsSeen(t *testing.T) {
	g := inGuildTown(t, fighter()).do(crawl.SetAttitude{Faction: "guild", By: 3})
	equal(t, "unheard of", g.standing(), "")
	equal(t, "met", g.do(ask("clerk", "")).standing(), "guild friendly")
	g.do(crawl.EnterDungeon{DungeonID: "cave"}, crawl.SetAttitude{Person: "clerk", To: "hostile"})
	equal(t, "changed elsewhere", g.standing(), "guild friendly")
	equal(t, "told", g.do(crawl.SetAttitude{Faction: "guild", By: 1, Told: true}).standing(), "guild uncertain")
	g.refuses(crawl.SetAttitude{Faction: "gild", By: 1}, "people.faction.unknown")
}

func TestWanderersShareTheirFactionsAttitude(t *testing.T) {
	patrolled := strings.Replace(guild, "wandering = 0", `wandering.rows.1 = { monster = "zombie", count = 1, faction = "guild" }`, 1)
	g := setup{keys: patrolled}.explore(t, fighter()).do(crawl.SetAttitude{Faction: "guild", To: "friendly"})
	g.fix("skill", 1).do(crawl.RunProcedure{Procedure: "wandering"}).saw("stance_changed; stance=friendly").never("reaction_rolled")
	equal(t, "met", g.standing(), "guild friendly")
	equal(t, "attacked", g.reload().do(crawl.EngageBattle{}).standing(), "guild hostile")
	g.kernel(func(*kernel.World) { play.Behind(g).Encounter().Quit() })
	g.fix("reaction", 12).do(crawl.SpawnMonsters{TemplateID: "zombie", Count: dungeon.Count{CountFixed: 1}, DistanceFeet: 10})
	equal(t, "after strangers of no faction", g.standing(), "guild hostile")
}

func TestAPersonInAHexIsMetThereAndATopicRevealsThings(t *testing.T) {
	const moor = `town.hex = "0101"
region = { map = ". . .", terrain = { "." = "clear" } }
dungeons.den = { hex = "0301", hidden = true, levels.1.map = "+---+\n| @ |\n+---+" }
factions.wolves = {}
[people.ranger]
class = "fighter"
at = "0201"
topics.den = { says = "Look east.", reveals = ["den", "wolves"] }`
	cat, err := loadPack("adventures/cave.toml", moor)
	must(t, err)
	g := setup{cat: cat}.inTown(t, fighter()).refuses(ask("ranger", ""), "people.talk.nobody")
	g.fix("skill", 6).do(crawl.Travel{To: "0201"}, ask("ranger", ""))
	equal(t, "offer", g.labels("talk"), "Ask Ranger about den")
	g.reload().do(ask("ranger", "den")).saw("travel.site.heard_of", "people.faction.learned")
	equal(t, "standing", g.standing(), "wolves ")
	g.do(crawl.ApproachGroup{PersonID: "ranger"}).slay(rival).do(crawl.Evade{}).reload().refuses(ask("ranger", ""), "people.talk.nobody")
}

func TestPeaceEndsAGrudge(t *testing.T) {
	g := inGuildHall(t, fighter()).do(crawl.ApproachGroup{}, crawl.EngageBattle{})
	g.kernel(func(*kernel.World) { play.Behind(g).Encounter().Quit() })
	equal(t, "those who were fought", g.view().Here.Residents[0].Stance, "attacks")
	g.do(crawl.SetAttitude{Faction: "guild", To: "friendly"}, stepEast, ask("chief", "")).never("encounter_started")
}

func TestAPersonKeepsWoundsAndStaysDead(t *testing.T) {
	g := inGuildTown(t, fighter()).do(ask("priest", "crypt"), crawl.EnterDungeon{DungeonID: "cave"})
	g.place(outside).walkIn().do(crawl.ApproachGroup{})
	g.who(foe3).HP = 11
	g.do(crawl.Evade{}).reload().do(crawl.ApproachGroup{})
	equal(t, "hit points", g.who(foe3).HP, 11)
	g.slay(foe3).do(crawl.Evade{})
	g.saw("people.person.dead; person_id=chief", "quest_completed", "attitude_changed; person_id=priest; attitude=friendly")
	g.reload().refuses(ask("chief", ""), "people.talk.nobody").do(crawl.ApproachGroup{}).saw("encounter_started; count=2")
}

func TestAPersonOutlivesTheirGroup(t *testing.T) {
	g := inGuildHall(t, fighter()).do(crawl.ApproachGroup{}).slay(foe1).slay(foe2).do(crawl.Evade{}, ask("chief", ""))
	equal(t, "offer", g.labels("approach_group"), "Confront Grask, to parley or attack")
	g.do(takeChest).saw("theft_prevented", "encounter_started; count=1; monster_name=Grask")
}

func TestAPersonAloneOwnsTheRoomAndRemembers(t *testing.T) {
	g := setup{keys: guild}.explore(t, fighter()).light(ann).place(hermitsCell).do(crawl.Rest{Kind: "turn"}).never("encounter_started")
	g.do(crawl.TakeTreasure{FeatureID: "cache-2-1"}).saw("theft_prevented", "encounter_started; monster_name=Hermit")
	g.do(crawl.EndEncounter{Outcome: "departed"}).reload().refuses(ask("hermit", ""), "people.talk.unwilling")
	g.do(crawl.Rest{Kind: "turn"}).saw("encounter_started; monster_name=Hermit")
	equal(t, "the guild", g.standing(), "")
}

func TestAKeyedGroupCanBeAdventurers(t *testing.T) {
	const rivals = `areas.1.encounter = ` +
		`{ adventurers = "expert", name = "Grey Hood", hp = [5, 6], alignment = "lawful", stance = "friendly" }`
	g := atDoor(t, rivals, thief).light(ann).fix("skill", 1).do(crawl.ListenAtDoor{CharacterID: ann, Direction: dungeon.East})
	g.saw("exploration.listen.heard")
	g.walkIn().saw("npc_party_spawned; party_kind=expert; alignment=lawful", "encounter_started; count=2; monster_name=Grey Hood")
	g.do(crawl.Evade{}).reload().do(crawl.ApproachGroup{})
	equal(t, "the first", [2]string{g.who(rival).Label(), string(g.who(rival).Alignment)}, [2]string{"Grey Hood 1", "lawful"})
	equal(t, "its hit points", g.who(rival).MaxHP, 5)
}

func TestTheRefereeSeesNotesAndTrueAttitudes(t *testing.T) {
	view, err := inGuildHall(t, fighter()).RefereeView()
	must(t, err)
	want := []crawl.NoteView{
		{Kind: "area", ID: "1", Name: "Area 1", Notes: "Rotten."}, {Kind: "person", ID: "chief", Name: "Grask", Attitude: "indifferent"},
		{Kind: "faction", ID: "guild", Name: "the Guild", Attitude: "indifferent"},
	}
	if !slices.Equal(view.Notes, want) {
		t.Errorf("got %+v, want %+v", view.Notes, want)
	}
}

// edited opens the game's save under another text of its adventure, and returns the notices.
func (g *game) edited(keys string) string {
	g.t.Helper()
	loaded, notices, err := session.Load(caveWith(g.t, keys), []byte(g.saved()))
	must(g.t, err)
	g.Session = loaded
	return toJSON(g.t, notices)
}

func TestRenamedPeopleAndFactionsRemember(t *testing.T) {
	g := inGuildTown(t, fighter()).do(ask("clerk", ""), ask("priest", "crypt"), ask("priest", "fee"))
	g.do(crawl.SetAttitude{Faction: "guild", To: "friendly"})
	g.edited(strings.NewReplacer("priest", "ulm", "topics.fee", "topics.wage", "guild", "league").Replace(guild))
	g.refuses(ask("ulm", "wage"), "people.talk.no_topic").do(ask("ulm", "crypt")).never("note_recorded")
	equal(t, "standing", g.standing(), "league friendly")
}

func TestAPersonWhoIsRemovedIsKeptAndComesBack(t *testing.T) {
	g := inGuildTown(t, fighter()).do(ask("clerk", ""), crawl.GrantCoins{CharacterID: ann, Coins: event.Coins{GP: 80}})
	potion := crawl.BuyWare{CharacterID: ann, PersonID: "clerk", WareID: "potion_of_healing"}
	notices := g.do(potion).edited(guild[:strings.Index(guild, "[people.clerk]")] + guild[strings.Index(guild, "[people.priest]"):])
	equal(t, "listed", strings.Contains(notices, "the person clerk"), true)
	g.refuses(potion, "people.talk.nobody").do(crawl.Rest{Kind: "turn"}).edited(guild)
	g.refuses(potion, "people.trade.no_ware")
}

func TestAnEditReachesAPersonWhoHasBeenMet(t *testing.T) {
	g := inGuildHall(t, fighter())
	g.edited(strings.NewReplacer(`"Grask"`, `"Grusk"`, "hp = 20", "hp = 25").Replace(guild))
	g.do(crawl.ApproachGroup{}).saw("encounter_started; group_labels=[Porter,Grusk]")
	g.edited(strings.NewReplacer("chief", "boss", `"Grask"`, `"Grusk"`, "hp = 20", "hp = 25").Replace(guild))
	g.do(ask("boss", "leave"), crawl.Evade{})
	g.edited(strings.Replace(guild, "at = { area = 1 }", "at = { area = 2 }", 1))
	g.refuses(ask("chief", ""), "people.talk.nobody").place(hermitsCell).do(ask("chief", ""))
}

func TestASaveWithAnImpossibleAttitudeIsRefused(t *testing.T) {
	g := inGuildTown(t, fighter()).do(crawl.SetAttitude{Faction: "guild", To: "friendly"})
	g.edited(guild + "\n") // so that the state is stored, and not only the commands
	_, _, err := session.Load(g.Catalog(), []byte(strings.ReplaceAll(g.saved(), `"attitude":"friendly"`, `"attitude":"smitten"`)))
	equal(t, "refused", err != nil && strings.Contains(err.Error(), "attitude that is not possible"), true)
}
