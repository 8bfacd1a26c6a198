package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/pack/tree"
)

func (b *builder) finishMonster(n *tree.Node, m *catalog.Monster) {
	tables := &b.lib.System().Monsters
	if n.Get("ac").Off() && !m.AlwaysHit && b.Problems == nil {
		b.Fail(n, `"ac" is missing`)
	}
	extends := slices.ContainsFunc(m.Lineage, func(id string) bool { return Bare(id) != Bare(m.ID) })
	isKind := m.Plural != "" || m.Family != "" || !n.Get("appearing").Off() && !extends
	if m.Article == "" && !isKind {
		m.Article = string(english.None)
	}
	m.Plural, m.THAC0 = cmp.Or(m.Plural, english.Plural(m.Label())), cmp.Or(m.THAC0, tables.THAC0For(m.HD))
	if n.Get("xp").Off() {
		m.XP = tables.XPFor(m.HD)
	}
	if m.Saves == (catalog.Saves{}) {
		m.Saves = b.savesAs(n.Get("saves_as"), m.HD)
	}
	if m.Movement == nil {
		m.Movement = []catalog.Movement{{Way: "walking", Rate: b.lib.System().Encumbrance.BaseRate}}
	}
	if m.Alignment == nil {
		m.Alignment = []catalog.Alignment{"neutral"}
	}
	for _, routine := range m.Attacks {
		for _, attack := range routine {
			for i, rider := range attack.Riders {
				attack.Riders[i] = b.rider(m, &tree.Node{Kind: tree.Text, Text: rider, At: n.Get("attacks").At})
			}
		}
	}
	b.finishTraits(&m.Traits)
}

// rider finds the ability that an attack names, adding it if the monster does not list it.
func (b *builder) rider(m *catalog.Monster, name *tree.Node) string {
	id := b.resolve(string(catalog.Abilities), name)
	if id != "" && !slices.ContainsFunc(m.Abilities, func(a *catalog.Ability) bool { return a.ID == id }) {
		m.Abilities = append(m.Abilities, b.ability(name, nil)...)
	}
	for _, ability := range m.Abilities {
		ability.Rider = ability.Rider || ability.ID == id
	}
	return id
}

var savesAsPattern = regexp.MustCompile(`^(.*?)\s*(\d{1,3})$`)

func (b *builder) savesAs(n *tree.Node, hd catalog.HitDice) catalog.Saves {
	tables, text := &b.lib.System().Monsters, strings.TrimSpace(n.Scalar())
	parts := savesAsPattern.FindStringSubmatch(text)
	switch {
	case n.Off():
		return tables.SavesFor(hd)
	case strings.EqualFold(text, "NH"):
		return tables.Saves.At(0)
	case parts == nil:
		b.Fail(n, `expected Hit Dice, "NH", or a class and level such as "elf 1"`)
		return catalog.Saves{}
	}
	var level int
	b.Bind(tree.String(parts[2]), &level)
	if parts[1] == "" {
		return tables.Saves.At(level)
	}
	if class := b.lib.Catalog().Class(b.resolve(string(catalog.Classes), &tree.Node{Kind: tree.Text, Text: parts[1], At: n.At})); class != nil {
		return class.Saves.At(level)
	}
	return catalog.Saves{}
}

// classTree copies in the tables of the class that this one advances as.
func (b *builder) classTree(n *tree.Node, s *slot) *tree.Node {
	for model, seen := n, 0; model.Get("advances_as") != nil && seen < tree.MaxDepth; seen++ {
		other, _ := b.lib.lookup(catalog.Classes, model.Get("advances_as"), s)
		if other == nil {
			break
		}
		model, _, _ = b.lib.merge(other, nil, b.budget)
		for _, key := range [...]string{"xp", "thac0", "saves"} {
			if n.Get(key) == nil && model.Get(key) != nil {
				n = n.With(key, model.Get(key))
			}
		}
	}
	return n
}

func (b *builder) finishClass(n *tree.Node, c *catalog.Class) {
	if c.Race, c.MaxLevel = tree.Normal(c.Race), cmp.Or(c.MaxLevel, len(c.XP)); c.MaxLevel > len(c.XP) && c.XP != nil {
		b.Fail(n.Get("max_level"), "xp lists only %d levels", len(c.XP))
	}
	if c.XP != nil && (c.XP[0] != 0 || !slices.IsSorted(c.XP)) {
		b.Fail(n.Get("xp"), "must start at 0 and rise")
	}
	if c.HighLevels != nil && b.Problems == nil {
		b.addHighLevels(n.Get("high_levels", "thac0"), c)
	}
	if c.Magic != nil {
		c.Magic.List = cmp.Or(c.Magic.List, c.ID)
	}
	for _, kit := range n.Get("kit").Fields() {
		for i, item := range kit.Each() {
			if ids := c.Kit[tree.Normal(kit.Key)]; i < len(ids) {
				ids[i] = b.resolve(string(catalog.Items), item)
			}
		}
	}
	b.finishTraits(&c.Traits)
}

// addHighLevels lengthens a class's tables past its MaxLevel.
func (b *builder) addHighLevels(n *tree.Node, c *catalog.Class) {
	const maxLevel = 100
	for _, band := range c.HighLevels.THAC0 {
		if band.Span.High > maxLevel {
			b.Fail(n, "the last level must be given, and be at most %d", maxLevel)
			return
		}
		for len(c.XP) < band.Span.High {
			c.XP = append(c.XP, c.XP[len(c.XP)-1]+c.HighLevels.XP)
		}
		if last := c.THAC0[len(c.THAC0)-1].Span.High; band.Span.High > last {
			band.Span.Low = last + 1
			c.THAC0 = append(c.THAC0, band)
		}
	}
}
