package verbs

import (
	"cmp"
	"math"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

type holding = *kernel.Holding

type (
	holdingFacts struct {
		Name  string `json:"name" shape:"max=100"`
		Count *int   `json:"count" shape:"min=1,max=1000000"`
		Owner Value  `json:"owner"`
	}
	foundingOptions struct {
		holdingFacts
		At    Value `json:"at"`
		State Value `json:"state"`
	}
	coinArgs struct {
		Member who
		Coins  written[event.Coins]
	}
	foundArgs struct {
		ID      string                   `arg:"ref=holdings"`
		Options written[foundingOptions] `arg:"optional"`
	}
	holdingsArgs struct {
		What Value `arg:"type=Words,words,optional"`
	}
	holdingFactsArgs struct{ Facts written[holdingFacts] }
	siteArgs         struct{ Place Value }
	sumArgs          struct {
		GP float64 `arg:"min=0"`
	}
	stateKeyArgs struct {
		Key   string
		Value Value
	}
)

// Holding wraps a holding, which may be nil.
func Holding(h *kernel.Holding) Value {
	if h == nil {
		return nil
	}
	return Object("Holding", h)
}

func holdingQueries() []*Member {
	return []*Member{
		query("holdings", "Holding[]", "The holdings that are any of these, by id or tag, or else all. The oldest come first.",
			func(c *Call, _ game, a holdingsArgs) Value {
				found := slices.Clone(c.World.Holdings())
				if c.Work += len(found); a.What != nil {
					words := a.What.Each()
					found = slices.DeleteFunc(found, func(h holding) bool { return len(words) == 0 || !c.any(a.What, h.Is) })
				}
				return tree.ListOf(found, Holding)
			}),
		query("holding", "Holding?", "The holding in play with that id.", func(c *Call, _ game, a idArgs) Value {
			c.Work += len(c.World.Holdings()) / 4
			return Holding(c.World.Holding(a.ID))
		}),
		Verb("found", "Holding", "Makes a holding. By default it is the party's, and stays where the party is. `at` is as for a holding's move.",
			(*Call).found),
	}
}

func (c *Call) found(_ game, a foundArgs) Value {
	def, options := c.World.Catalog.Holding(c.resolve(catalog.Holdings, a.ID)), a.Options.bind(c)
	h := &kernel.Holding{
		Name: options.Name, Count: *cmp.Or(options.Count, new(1)), OwnerID: c.ownerID(options.Owner),
		Site: c.site(cmp.Or(options.At, text("here"))),
	}
	if options.State != nil && !options.State.Is(tree.Table) {
		Fail("", "found: state: got %s, want a table such as { key = value }", options.State.Describe())
	}
	state := def.State
	starting := &record{"state", func() Value { return state }, func(changed Value) { state = changed }}
	for _, field := range options.State.Fields() {
		c.Set(Handle{recordType, starting}, field.Key, field)
		h.State = map[string]Value{def.ID: state}
	}
	c.World.Found(def, h)
	return Holding(h)
}

// ownerID reads a member, a member's id, or "party".
func (c *Call) ownerID(owner Value) string {
	if owner == nil || owner.Is(tree.Text) && owner.Text == "party" {
		return ""
	}
	member := cmp.Or(asCreature(owner), c.World.Creature(owner.Scalar()))
	if member == nil || member.Kind != kernel.Character {
		Fail("", `owner: got %s, want a member or "party"`, owner.Describe())
	}
	return member.ID
}

// site reads where a holding is to be.
func (c *Call) site(place Value) string {
	switch where := c.located(place).Ref.(type) {
	case dungeon.Hex:
		return c.game().Ground(where).Ref()
	case *dungeon.Town:
		return c.game().SiteCalled(where.ID())
	}
	name := Flatten(place).Scalar()
	switch name {
	case kernel.WithParty:
		return name
	case "here":
		here, _ := c.World.Scene.Site()
		return here
	}
	site := c.game().SiteCalled(name)
	if site == "" {
		Fail("", `a holding can be at "here", "party", a cell, or the id of a town or a hex, but not %s`, place.Describe())
	}
	return site
}

// inPlay fails for a holding that has ended, since a change to it would be lost.
func inPlay(h holding) holding {
	if h.Ended() {
		Fail("test its field ended first", "%s has ended", h.Label())
	}
	return h
}

func (c *Call) moveCoins(from, to string, a coinArgs) {
	if coins := *a.Coins.bind(c); coins.Count() > 0 {
		Must(c.game().MoveCargo(crawl.GiveItems{CharacterID: from, RecipientID: to, Coins: coins}))
	}
}

func inCopper(gp float64) int { return int(math.Round(gp * 100)) }

func holdingFields() []*Member {
	count := func(name, doc string, get func(*kernel.World, holding) int) *Member {
		return IntField(name, doc, func(c *Call, h holding) int { return get(c.World, h) })
	}
	return []*Member{
		TextField("id", "What commands call it.", func(_ *Call, h holding) string { return h.ID }),
		TextField("kind", "Its entry's id.", func(_ *Call, h holding) string { return h.TemplateID }),
		TextField("name", "What players call it.", func(_ *Call, h holding) string { return h.Title() }),
		count("count", "How many it numbers.", func(_ *kernel.World, h holding) int { return h.Count }),
		creatureField("owner?", "The member whose it is. It is nil for the party's, and while its owner is dead or gone.",
			func(c *Call, h holding) who { return c.World.Keeper(h) }),
		TextField("place", `Where it is: "party", or the id of a town, a hex or a cell. Its move takes the same.`,
			func(c *Call, h holding) string {
				return c.game().NameOfSite(h.Site)
			}),
		placeField("cell?", "Cell", "The cell or the hex's ground where it stays.", func(_ *Call, h holding) string { return h.Site }),
		BoolField("at_hand", "It is where the party is.", func(c *Call, h holding) bool { return c.World.AtHand(h) }),
		BoolField("ended", "It has left play.", func(_ *Call, h holding) bool { return h.Ended() }),
		count("age", "The rounds since it was founded.", func(w *kernel.World, h holding) int { return w.Now() - int(h.Founded) }),
		count("capacity", "The weight in coins that can be stowed in it.", (*kernel.World).Capacity),
		count("load", "The weight of its cargo.", (*kernel.World).CargoLoad),
		count("gp", "The worth of the coins in its cargo.", func(_ *kernel.World, h holding) int { return h.Cargo.Coins.WorthGP() }),
		Field("purse: table", "How many of each coin are in its cargo.", func(_ *Call, h holding) Value { return coins(h.Cargo.Coins) }),
		Field("items: Item[]", "The items in its cargo.", func(_ *Call, h holding) Value { return tree.ListOf(h.Cargo.Items, item) }),
		recordField("params", "Its entry's settings.", func(_ *Call, h holding) *record { return recordOf("params", h.Template().Params) }),
		recordField("state", "What it remembers. Any script can change it.", func(c *Call, h holding) *record { return c.stateOf(h.Self()) }),
	}
}

func holdingVerbs() []*Member {
	return []*Member{
		query("is", "boolean", "Whether it is any of these: its entry, one that it extends, a tag or an ability.",
			func(c *Call, h holding, a wordsArgs) bool { return c.any(a.What, h.Is) }),
		Deed("set", `Changes its name, its count or its owner, who is a member or "party".`, func(c *Call, h holding, a holdingFactsArgs) {
			facts := a.Facts.bind(c)
			inPlay(h).Name, h.Count = cmp.Or(facts.Name, h.Name), *cmp.Or(facts.Count, &h.Count)
			if c.World.Changed(); facts.Owner != nil {
				c.World.TransferHolding(h, c.ownerID(facts.Owner))
			}
		}),
		Deed("remember", "Assigns to a key of its state, for a plugin, which cannot assign.", func(c *Call, h holding, a stateKeyArgs) {
			c.Set(Handle{recordType, c.stateOf(inPlay(h).Self())}, a.Key, a.Value)
		}),
		Deed("move", `Puts it at once with the "party", "here", on a cell, or in the town or hex with that id.`,
			func(c *Call, h holding, a siteArgs) { c.World.MoveHolding(inPlay(h), c.site(a.Place)) }),
		Deed("release", "Ends it. Its cargo is left to the party if it is at hand, and is otherwise lost.",
			func(c *Call, h holding, _ NoArgs) { c.game().EndHolding(h) }),
		Verb("charge", "boolean", "Pays a cost from its cargo, then its owner's purse, then the party's: all or nothing. It costs no XP.",
			func(c *Call, h holding, a sumArgs) bool { return c.game().Charge(inPlay(h), inCopper(a.GP)) }),
		Deed("earn", "Adds income to its cargo, whatever its capacity. It gives no XP.",
			func(c *Call, h holding, a sumArgs) { c.game().Earn(inPlay(h), inCopper(a.GP)) }),
		Deed("stow_coins", "Moves coins, such as { gp = 50 }, from a member's purse to its cargo, as give_items does.",
			func(c *Call, h holding, a coinArgs) { c.moveCoins(a.Member.ID, inPlay(h).ID, a) }),
		Deed("hand_coins", "Moves coins from its cargo to a member's purse, likewise.",
			func(c *Call, h holding, a coinArgs) { c.moveCoins(inPlay(h).ID, a.Member.ID, a) }),
		Deed("receive", "Puts in its cargo, whatever its capacity, an Item from wherever that is, or so many new ones of an id.",
			func(c *Call, h holding, a stackArgs) {
				c.World.AddCargo(inPlay(h), kernel.Loot{Items: []*kernel.Item{c.loosen(a.Item, a.Count)}})
			}),
	}
}

func init() {
	Declare("Holding", "Something that is owned and not carried: a cart, a company, a tower.", nil,
		slices.Concat(holdingFields(), holdingVerbs())...)
}
