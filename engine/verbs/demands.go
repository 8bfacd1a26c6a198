package verbs

import (
	"maps"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// A demand is what a verb asks beyond the types of its arguments. It needs no
// game, so osr check can put it to the arguments that a script spells out.
type demand struct {
	arg  int // or inHook
	test func(c *Call, m *Member, v Value)
	// rehearsal says that the verb makes this test itself as it runs.
	rehearsal bool
}

// inHook stands in for an argument where the demand is on the hook that is running.
const inHook = -1

var (
	outcome  = shaped[catalog.Outcome](0)
	effect   = shaped[*catalog.Effect](0)
	spawning = shaped[catalog.Spawn](0)
	filter   = shaped[catalog.Filter](0)
	words    = rehearse(0, (*Call).checkWords)
	compass  = among(0, dungeon.Direction("").Choices()...)

	inTime = hooks("a before, rolled, value or instead hook", func(p *hook.Info) bool { return p.When != "on" })
	judged = hooks("a hook on a roll that can pass or fail", func(p *hook.Info) bool {
		return p.When != "on" && !slices.Contains([]string{"damage", "reaction", "initiative", "hit_points"}, p.What)
	})
)

// demands holds them by type and verb.
var demands = map[string][]demand{
	"Creature.is":         {words},
	"Creature.has":        {words},
	"Creature.effect":     {words},
	"Creature.extinguish": {words},
	"Creature.cure":       {words},
	"Creature.can":        {shaped[catalog.Bars](0)},
	"Creature.modifier":   {among(0, catalog.Score("").Choices()...)},
	"Creature.find":       {filter},
	"Creature.apply":      {outcome},
	"Creature.attach":     {effect},
	"Creature.spawn":      {spawning},
	"Creature.damage":     {withKey[catalog.Damage](1, "dice")},
	"Creature.heal":       {shaped[healOptions](1)},
	"Creature.kill":       {shaped[catalog.Kill](0)},
	"Creature.gain":       {shaped[catalog.Change](0), unsigned},
	"Creature.lose":       {shaped[catalog.Change](0), unsigned},
	"Creature.set":        {shaped[creatureFacts](0)},
	"Creature.save":       {among(0, catalog.SaveCategory("").Choices()...), withKey[catalog.Save](1, "against")},
	"Creature.check":      {among(0, slices.Concat(catalog.Score("").Choices(), catalog.Skill("").Choices())...), shaped[checkOptions](1)},
	"Creature.attack":     {shaped[attackOptions](1)},
	"Creature.cast":       {naming(0, catalog.Spells), shaped[castOptions](1)},
	"Creature.forfeit":    {among(0, "attacks", "action")},
	"Creature.ask":        {shaped[askOptions](1)},
	"Creature.take_class": {naming(0, catalog.Classes), atLeast(1, 1)},
	"Creature.receive":    {naming(0, catalog.Items)},
	"Creature.outfit":     {naming(0, catalog.Items)},
	"Creature.become":     {naming(0, catalog.Monsters)},
	"Creature.join":       {among(0, sides...)},

	"Item.is":       {words},
	"Item.effect":   {words},
	"Item.attach":   {effect},
	"Item.inscribe": {naming(0, catalog.Spells)},
	"Item.become":   {naming(0, catalog.Items)},
	"Item.awaken":   {shaped[mindOptions](0)},
	"Item.destroy":  {atLeast(0, 0)},
	"Item.spend":    {among(0, reserves...), atLeast(1, 0)},
	"Item.recharge": {among(0, reserves...), atLeast(1, 0)},

	"Self.is":   {words},
	"Self.last": {shaped[catalog.Duration](0)},

	"Cell.effect": {words},
	"Cell.attach": {effect},
	"Cell.apply":  {outcome},
	"Cell.spawn":  {spawning},
	"Cell.step":   {compass},
	"Cell.edge":   {compass},
	"Cell.near":   {atLeast(0, 0), among(1, "monsters", "treasure", "traps", "features", "stairs", "effects")},
	"Cell.reach":  {atLeast(0, 0)},
	"Cell.hide":   {naming(0, catalog.Treasures), atLeast(1, 0)},
	"Cell.drop":   {naming(0, catalog.Items)},
	"Cell.warn":   {among(0, sides...)},
	"Edge.is":     {words},
	"Edge.effect": {words},
	"Edge.attach": {effect},
	"Edge.apply":  {outcome},
	"Edge.set":    {shaped[doorChange](0)},

	"Game.find":       {filter},
	"Game.ids":        {among(0, slices.Sorted(maps.Values(pack.Kinds))...)},
	"Game.get":        {among(0, slices.Sorted(maps.Values(pack.Kinds))...)},
	"Game.rule":       {rehearse(0, (*Call).checkRule)},
	"Game.spells":     {naming(0, catalog.Classes), atLeast(1, 1)},
	"Game.roll":       {shaped[rollOptions](1)},
	"Game.roll_table": {naming(0, catalog.Tables)},
	"Game.emit":       {naming(0, catalog.Events)},
	"Game.ask":        {shaped[askOptions](1)},
	"Game.apply":      {outcome},
	"Game.spawn":      {spawning},
	"Game.set_door":   {shaped[catalog.SetDoor](0)},
	"Game.set_stance": {among(0, "attacks", "hostile", "uncertain", "indifferent", "friendly")},
	"Game.pass_time":  {shaped[catalog.Duration](0)},
	"Game.reveal":     {shaped[finding](0)},

	"Use.is":         {words},
	"Value.modify":   {inTime, shaped[modifyOptions](1)}, // a Hit and a Roll share these two
	"Value.multiply": {inTime},
	"Hit.set": {hooks("a before hook, or one that replaces light_burn, xp_award or creation", func(p *hook.Info) bool {
		return p.When == "before" || slices.Contains([]string{"light_burn", "xp_award", "creation"}, p.What)
	})}, // and a Step this
	"Hit.set_types": {inTime, naming(0, catalog.DamageTypes)},
	"Move.stop":     {inTime},
	"Attack.cancel": {inTime},
	"Roll.set_dice": {inTime},
	"Roll.keep":     {inTime, nonzero},
	"Roll.fix":      {inTime},
	"Roll.maximise": {inTime},
	"Roll.need":     {judged, among(1, "over", "under")},
	"Roll.pass":     {judged},
	"Roll.fail":     {judged},
	"Roll.reroll":   {hooks("a rolled hook", func(p *hook.Info) bool { return p.When == "rolled" })},
	"Roll.tag":      {words},
	"Step.keep":     {hooks("instead.cast", func(p *hook.Info) bool { return p.What == "cast" })},
}

var (
	sides    = []string{"friends", "foes", "party", "monsters"}
	reserves = []string{"charges", "wishes", "drains"}
)

func rehearse(arg int, test func(*Call, Value)) demand {
	return demand{arg, func(c *Call, _ *Member, v Value) { test(c, v) }, true}
}

// shaped asks for a value that binds to a T.
func shaped[T any](arg int) demand {
	return rehearse(arg, func(c *Call, v Value) { c.rehearseBinding(v, new(T)) })
}

// withKey asks for a table that binds to a T once another argument has supplied one key.
func withKey[T any](arg int, key string) demand {
	return rehearse(arg, func(c *Call, v Value) { c.rehearseBinding(v.With(key, pack.Computed), new(T)) })
}

// naming asks that any text be the id of an entry.
func naming(arg int, kind catalog.Kind) demand {
	return rehearse(arg, func(c *Call, v Value) {
		for _, name := range v.Each() {
			if name.Is(tree.Text) && !pack.IsComputed(name) {
				c.resolve(kind, name)
			}
		}
	})
}

// among asks for one of some words, in any letter case, and gives the verb its usual form.
func among(arg int, choices ...string) demand {
	return demand{arg: arg, test: func(_ *Call, m *Member, v Value) {
		if v.Text = tree.Normal(v.Text); !slices.Contains(choices, v.Text) {
			Fail(tree.Suggest(v.Text, choices), "%s: %s: %s is not allowed here", m.Name, m.Params[arg].Name, v.Describe())
		}
	}}
}

func atLeast(arg, least int) demand {
	return demand{arg: arg, test: func(_ *Call, m *Member, v Value) {
		if v.Int() < least {
			Fail("", "%s: %s: got %s, want %d or more", m.Name, m.Params[arg].Name, v.Describe(), least)
		}
	}}
}

var nonzero = demand{test: func(_ *Call, m *Member, v Value) {
	if v.Int() == 0 {
		Fail("", "%s: %s: got %s, want at least 1, or at most -1", m.Name, m.Params[0].Name, v.Describe())
	}
}}

var unsigned = demand{test: func(_ *Call, m *Member, v Value) {
	for _, amount := range v.Items {
		if amount.Is(tree.Number) && amount.Number < 0 {
			Fail("gain adds, and lose takes away", "%s: %s: got %s, want 0 or more", m.Name, amount.Key, amount.Describe())
		}
	}
}}

// hooks asks that the verb be called where the rules still heed it.
func hooks(where string, heeds func(*hook.Info) bool) demand {
	return demand{arg: inHook, test: func(c *Call, m *Member, _ Value) {
		if p := c.Point.Info(); !heeds(p) {
			Fail("call it in "+where, "%s would do nothing in %s.%s", m.Name, p.When, p.What)
		}
	}}
}

// meet holds a call to the demands that its verb does not test for itself.
func (c *Call) meet(m *Member, args Args) {
	for _, d := range m.demands {
		switch {
		case d.rehearsal:
		case d.arg == inHook:
			d.test(c, m, nil)
		case !args[d.arg].Is(tree.Nil):
			args[d.arg] = args[d.arg].Named("") // a test may respell it
			d.test(c, m, args[d.arg])
		}
	}
}
