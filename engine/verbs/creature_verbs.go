package verbs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

type (
	extinguishArgs struct {
		What Value `arg:"type=Words,optional,words"`
	}
	checkArgs struct {
		What    scoreOrSkill
		Options written[checkOptions] `arg:"optional"`
	}
	attackArgs struct {
		Target  who
		Options written[attackOptions] `arg:"optional"`
	}
	castArgs struct {
		Spell   string               `arg:"ref=spells"`
		Options written[castOptions] `arg:"optional"`
	}
	inscribeArgs struct {
		Spells Value `arg:"type=Words,ref=spells"`
	}
)

type scoreOrSkill string

func (scoreOrSkill) Choices() []string {
	return slices.Concat(catalog.Score("").Choices(), catalog.Skill("").Choices())
}

func (c *Call) check(w who, a checkArgs) bool {
	var rolled *event.DetectionRolled
	name, modifier, stream := string(a.What), a.Options.bind(c).Modifier, c.World.Dice.OfPack(c.origin().Pack)
	if skill := catalog.Skill(name); slices.Contains(skill.Choices(), name) {
		rolled = c.World.RollUnder(w, name, w.Skill(skill)+modifier, skill.Die(), stream)
	} else {
		rolled = c.World.CheckScore(w, catalog.Score(name), modifier, stream)
	}
	c.World.Emit(rolled)
	return rolled.Passed
}

func (c *Call) attack(w who, a attackArgs) bool {
	options := a.Options.bind(c)
	attack := kernel.Attack{Attacker: w, Defender: a.Target, Origin: c.origin(), Modifier: options.Modifier, Lit: true, Large: w.Large()}
	if options.With.Is(tree.Object) || !options.With.Off() && w.Form() == nil {
		attack.Weapon = c.weapon(w, options.With)
	} else if form := w.Form(); form != nil {
		all := slices.Concat(form.Attacks...)
		i := slices.IndexFunc(all, func(natural catalog.Attack) bool {
			return options.With.Off() || strings.EqualFold(natural.Name, options.With.Text)
		})
		if i < 0 {
			Fail("", "attack: %s has no attack called %s", w.Label(), options.With.Describe())
		}
		attack.Natural = &all[i]
	} else if i := slices.IndexFunc(w.Inventory.Wielded, func(held *kernel.Item) bool { return held.Template().Has(catalog.Weapon) }); i >= 0 {
		attack.Weapon = w.Inventory.Wielded[i]
	}
	if feet, _ := c.World.Scene.Distance(w, attack.Defender); feet > catalog.MeleeReach && !c.World.Scene.Reaches(w, attack.Defender) {
		attack.Distance = feet
		if !attack.Missile() {
			attack.Distance = 0 // the script has decided that it reaches
		}
	}
	if w.Forfeit != 0 || c.World.CheckAttack(&attack) != nil {
		return false
	}
	if e, _ := c.fighter(w); e != nil {
		return e.Attack(&attack)
	}
	return c.World.Attack(&attack)
}

// weapon returns an item, or the one of a creature's that has an id.
func (c *Call) weapon(w who, with Value) *kernel.Item {
	weapon, _ := with.Ref.(*kernel.Item)
	if with.Is(tree.Text) {
		id := c.resolve(catalog.Items, with.Text)
		weapon = w.Inventory.FindLike(func(i *kernel.Item) bool { return i.TemplateID == id })
	}
	if weapon == nil {
		Fail("", "attack: with: got %s, want an item, or the id of one that %s has", with.Describe(), w.Label())
	}
	return weapon
}

func (c *Call) creatureList(v Value) (list []*kernel.Creature) {
	for _, each := range v.Each() {
		one := cmp.Or(asCreature(each), c.World.Creature(each.Text))
		if one == nil {
			Fail("", "got %s, want a creature", each.Describe())
		}
		list = append(list, one)
	}
	return list
}

func (c *Call) cast(w who, a castArgs) {
	options := a.Options.bind(c)
	_, fighter := c.fighter(w)
	casting := &kernel.Casting{
		Caster: w, SpellID: c.resolve(catalog.Spells, a.Spell), Mode: options.Mode, Reversed: options.Reversed, Level: cmp.Or(options.Level,
			w.HD()),
		Aim: kernel.Aim{Args: Flatten(options.Args), Caught: true, InCombat: fighter != nil},
	}
	if ref, isPlace := c.located(options.Targets).Named("").Ref.(kernel.Place); isPlace {
		casting.Place = string(ref)
	} else {
		casting.Targets = c.creatureList(options.Targets)
	}
	if power := c.World.Power(casting); power == nil || !power.Written() {
		Fail("", "cast: no loaded pack says what that form and mode of %s does", casting.SpellID)
	} else if refusal := c.World.CheckArgs(power.Args, casting.Args); refusal != nil {
		Fail("", "cast: %s", refusal)
	}
	declared := lists.Map(c.World.Power(casting).Args, func(arg catalog.Arg) string { return arg.Name })
	checkKeys("cast: args", casting.Args, declared)
	c.World.Cast(casting)
}

func (c *Call) ask(w who, a askArgs) Value {
	options := a.Options.bind(c)
	q := event.Question{Prompt: a.Prompt, Choices: options.Choices, Default: options.Default.Scalar(), For: event.Referee}
	if w != nil && w.Kind == kernel.Character {
		q.For, q.CharacterID = event.Player, event.Text(w.ID)
	}
	if options.Choices == nil {
		q.Choices, q.Default = []string{"yes", "no"}, "yes"
		if options.Default.Off() || options.Default.Text == "no" {
			q.Default = "no"
		} else if !options.Default.Is(tree.Bool) && options.Default.Text != "yes" {
			Fail("give it choices", "ask: default: got %s, want true or false", options.Default.Describe())
		}
		return tree.Boolean(c.World.Decide(q) == "yes")
	}
	if q.Default = cmp.Or(q.Default, q.Choices[0]); !slices.Contains(q.Choices, q.Default) {
		Fail(tree.Suggest(q.Default, q.Choices), "ask: the default is not one of the choices")
	}
	return text(c.World.Decide(q))
}

func (c *Call) spawn(beside who, a spawnArgs) Value {
	how := a.What.bind(c)
	cause := c.cause(beside)
	cause.Source = cmp.Or(beside, cause.Source)
	c.Work += 100 * how.Count.Max()
	return creatures(c.World.SpawnFor(how, cause))
}

func (c *Call) extinguish(w who, a extinguishArgs) {
	for _, e := range w.Effects() {
		lit := func(word string) bool { return slices.Contains(e.Def.Origin.Lineage, word) }
		if e.Label != "" && !e.Ended && (a.What == nil || c.any(a.What, lit)) {
			c.game().Extinguish(e)
		}
	}
}

func (c *Call) inscribe(scroll thing, a inscribeArgs) {
	if scroll.Template().Spells == nil {
		Fail("", "inscribe: %s cannot hold spells", scroll.Template().Name)
	}
	var named struct {
		Spells []string `json:"spells" shape:"ref=spells,max=100"`
	}
	c.bind(Value(nil).With("spells", a.Spells), &named)
	scroll.Spells, scroll.SpellKind = named.Spells, "arcane"
	arcane := c.World.Catalog.Class(c.World.System.Lists["arcane"])
	if slices.ContainsFunc(named.Spells, func(id string) bool { return arcane.SpellLevel(c.World.Catalog.Spell(id)) == 0 }) {
		scroll.SpellKind = "divine"
	}
	c.World.Changed()
}
