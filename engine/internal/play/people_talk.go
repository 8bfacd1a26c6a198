package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(anywhere.talk, anywhere.checkTalk)
	handle(anywhere.buyWare, anywhere.checkBuyWare)
}

// midCommand is the depth of an [issuer] within a player's command, at whose end its events are offered with the rest.
const midCommand = -1

// understands reports whether a member has a language in common with a person, such as that of their alignment.
func (g *Game) understands(member *kernel.Creature, p *dungeon.Person) bool {
	return p.Speaks == nil || slices.ContainsFunc(member.Speaks(), func(id string) bool {
		language := g.World.Catalog.Language(id)
		return slices.Contains(p.Speaks, id) || language != nil && language.Alignment == p.Alignment
	})
}

// speaker returns the member with an id, or for "" the first who can talk to a person, or else the leader.
func (g *Game) speaker(id string, p *dungeon.Person) *kernel.Creature {
	if id != "" {
		return g.member(id)
	}
	able := g.World.Party.Able()
	if i := slices.IndexFunc(able, func(c *kernel.Creature) bool { return g.understands(c, p) && g.World.CheckSpeech(c) == nil }); i >= 0 {
		return able[i]
	}
	return cmp.Or(g.World.Party.Leader(), g.World.Party[0])
}

// isOpen reports whether a topic can be raised. One who is hostile has only the topics that ask for that attitude.
func (g *Game) isOpen(t *dungeon.Topic, p *dungeon.Person) bool {
	ofOwnAttitude := func(c *dungeon.Condition) bool {
		return c.Type == dungeon.PersonAttitude && c.Key == p.ID || c.Type == dungeon.FactionAttitude && p.Faction != nil && c.Key == p.Faction.ID
	}
	spent := t.Once && g.saved.People[p.ID].Heard[t.ID]
	willing := !battle.IsHostile(g.shownAttitude(p)) || slices.ContainsFunc(t.Terms.Requires, ofOwnAttitude)
	return !spent && willing && g.keeps(t.Terms)
}

func (g *Game) openTopics(p *dungeon.Person) []*dungeon.Topic {
	return slices.DeleteFunc(slices.Clone(p.Topics), func(t *dungeon.Topic) bool { return !g.isOpen(t, p) })
}

// checkAudience returns the reason why a member cannot have a word with a person. One who is elsewhere is refused as nobody is.
func (g *Game) checkAudience(memberID, personID string) *event.Rejection {
	p := g.personAtHand(personID)
	if p == nil || g.chased() {
		return event.Reject("people.talk.nobody").With("person", personID)
	}
	if memberID == "" {
		memberID = g.speaker("", p).ID
	}
	if refusal := g.checkActor(memberID); refusal != nil {
		return refusal
	}
	attitude := g.shownAttitude(p)
	return cmp.Or(refuseIf(!g.able(p), "people.talk.helpless", "name", p.Name),
		refuseIf(attitude == "", "people.talk.unaware", "name", p.Name),
		refuseIf(battle.IsHostile(attitude) && len(g.openTopics(p)) == 0, "people.talk.unwilling", "name", p.Name),
		refuseIf(!g.understands(g.member(memberID), p), "people.talk.no_language", "name", p.Name, "character", memberID))
}

func (g *Game) checkFunds(first *kernel.Creature, cp int) *event.Rejection {
	if g.commonPurse(first).worthCP() < cp {
		return event.Reject("items.purchase.insufficient_funds").WithInt("cost_gp", (cp+99)/100)
	}
	return nil
}

// checkTalk refuses a topic that is not open as it does one that there is not.
func (g *Game) checkTalk(c crawl.Talk) *event.Rejection {
	if refusal := g.checkAudience(c.CharacterID, c.PersonID); refusal != nil || c.Topic == "" {
		return refusal
	}
	p := g.cast().Person(c.PersonID)
	t := p.Topic(c.Topic)
	if t == nil || !g.isOpen(t, p) {
		return event.Reject("people.talk.no_topic").With("name", p.Name).With("topic", c.Topic)
	}
	return g.checkFunds(g.speaker(c.CharacterID, p), 100*t.PriceGP)
}

func (g *Game) talk(c crawl.Talk) {
	p := g.cast().Person(c.PersonID)
	t, speaker := p.Topic(c.Topic), g.speaker(c.CharacterID, p)
	spoke := &event.PersonSpoke{
		Header: kernel.Coded("people.talk.greeted"), PersonID: p.ID, Name: p.Name, CharacterID: speaker.ID, Text: event.Text(p.Greeting),
	}
	first := !g.saved.People[p.ID].Met
	if first {
		spoke.Narrative = event.Text(p.Description)
	}
	if t != nil {
		spoke.Code, spoke.Topic, spoke.Text, spoke.PriceGP = "people.talk.answered", event.Text(t.ID), event.Text(t.Says), t.PriceGP
	}
	g.saved.Talking = p.ID
	g.updatePerson(p, func(s *personState) { s.Met = true })
	if g.World.Emit(spoke); first {
		g.noteForReferee(p.Name, p.Notes)
	}
	if p.Faction != nil {
		g.seeFaction(p.Faction)
	}
	if t != nil {
		g.hear(t, p, speaker)
	}
}

// hear pays for a topic, and makes all that follows from it happen.
func (g *Game) hear(t *dungeon.Topic, p *dungeon.Person, speaker *kernel.Creature) {
	g.Pay(100*t.PriceGP, speaker, nil)
	for _, c := range t.Terms.Requires {
		g.onLevel().payToll(&dungeon.Gate{Condition: *c})
	}
	if !g.saved.People[p.ID].Heard[t.ID] {
		referee{g}.journal(t.Journal)
		g.updatePerson(p, func(s *personState) { put(&s.Heard, t.ID, true) })
	}
	before, self := g.shownAttitude(p), &kernel.Owner{Traits: &catalog.Traits{Origin: p.Origin}, Subject: speaker}
	g.World.Apply(t.Outcome, self, kernel.Moment{Source: speaker, Target: speaker, Origin: p.Origin, Level: speaker.Level})
	i := issuer{Game: g, source: "topic:" + p.ID + "." + t.ID, depth: midCommand}
	for _, flag := range t.Flags {
		i.issue(crawl.SetFlag{Key: flag, Value: event.ScalarOf(true)})
	}
	if quest := g.Adventure.Quest(t.QuestID); quest != nil && g.progress(quest).Status == "inactive" {
		i.issue(crawl.ActivateQuest{QuestID: quest.ID})
	}
	if i.issueAll(t.Consequences); g.personAtHand(p.ID) != nil && g.shownAttitude(p) != before {
		g.actOnAttitude()
	}
}

// actOnAttitude has those at hand who have turned against the party do something about it.
func (g *Game) actOnAttitude() {
	switch e := g.saved.Encounter; {
	case e != nil && e.Stance == "attacks":
		e.StartBattle()
	case e == nil && g.level != nil:
		g.onLevel().rouse()
	}
}

// wares returns what a person will sell now.
func (g *Game) wares(p *dungeon.Person) []*dungeon.Ware {
	if battle.IsHostile(g.shownAttitude(p)) {
		return nil
	}
	sold := g.saved.People[p.ID].Sold
	return slices.DeleteFunc(slices.Clone(p.Wares), func(w *dungeon.Ware) bool { return w.Stock > 0 && sold[w.ItemID] >= w.Stock })
}

func (g *Game) wareOf(c crawl.BuyWare) *dungeon.Ware {
	if p := g.personAtHand(c.PersonID); p != nil {
		for _, ware := range g.wares(p) {
			if ware.ItemID == c.WareID {
				return ware
			}
		}
	}
	return nil
}

func (g *Game) checkBuyWare(c crawl.BuyWare) *event.Rejection {
	if refusal := cmp.Or(g.checkMember(c.CharacterID), g.checkAudience("", c.PersonID), g.checkActor(c.CharacterID)); refusal != nil {
		return refusal
	}
	ware := g.wareOf(c)
	if ware == nil {
		return event.Reject("people.trade.no_ware").With("name", g.cast().Person(c.PersonID).Name).With("ware", c.WareID)
	}
	return g.checkFunds(g.member(c.CharacterID), ware.PriceCP)
}

func (g *Game) buyWare(c crawl.BuyWare) {
	w, p, buyer, ware := g.World, g.cast().Person(c.PersonID), g.member(c.CharacterID), g.wareOf(c)
	g.Pay(ware.PriceCP, buyer, nil)
	g.saved.Talking = p.ID
	g.updatePerson(p, func(s *personState) { put(&s.Sold, ware.ItemID, s.Sold[ware.ItemID]+1) })
	def := w.Catalog.Item(ware.ItemID)
	item := w.NewItem(def, def.Lot)
	item.Identified = def.Magic != ""
	bought := kernel.Loot{Items: []*kernel.Item{item}}
	goods := bought.Goods()
	if w.Stow(buyer, bought); def.Magic == "" {
		goods.ItemIDs = []string{def.ID} // a purchase has an id for each lot
	}
	w.Emit(&event.ItemAcquired{CharacterID: buyer.ID, Goods: goods, Origin: "purchase"})
}

// isPersonal reports whether it may matter to which member a topic's outcome happens.
func isPersonal(o *catalog.Outcome) bool {
	own := *o
	own.Message, own.Reveals, own.SetAttitude, own.SetDoor, own.Spawn = "", nil, nil, nil, nil
	return !own.Empty() && o.To != "party"
}

// payers returns the members whose coins or goods a talk or a purchase would take, or to whom it would do something.
func (g *Game) payers(cmd crawl.Command) (ids []string) {
	var first *kernel.Creature
	cp := 0
	switch c := cmd.(type) {
	case crawl.Talk:
		if g.checkTalk(c) != nil || c.Topic == "" {
			return nil
		}
		p := g.cast().Person(c.PersonID)
		first, cp = g.speaker(c.CharacterID, p), 100*p.Topic(c.Topic).PriceGP
		if isPersonal(p.Topic(c.Topic).Outcome) {
			ids = append(ids, first.ID)
		}
		for _, toll := range p.Topic(c.Topic).Terms.Requires {
			if carrier, _ := g.carrierOf(toll.ItemID, g.World.Party); toll.Consumes && carrier != nil {
				ids = append(ids, carrier.ID)
			}
		}
	case crawl.BuyWare:
		if g.checkBuyWare(c) != nil {
			return nil
		}
		first, cp = g.member(c.CharacterID), g.wareOf(c).PriceCP
	}
	for payer := range g.commonPurse(first).shares(cp) {
		ids = append(ids, payer.ID)
	}
	return ids
}
