package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

const (
	newestSchema = 4
	// maxDocumentProblems ends the reading of a document that is wrong throughout.
	maxDocumentProblems = 100
)

// ReadDocument types an osrlib adventure, with its envelope or bare. It checks only its shape.
func ReadDocument(n *tree.Node) (*dungeon.Adventure, error) {
	var envelope struct {
		Kind    string     `json:"kind" shape:"required,enum=adventure"`
		Version int        `json:"schema_version" shape:"required,min=1"`
		Payload *tree.Node `json:"payload" shape:"required"`
	}
	if err := osrlibFile.CheckKind(n); err != nil {
		return nil, err
	}
	if n.Get("payload") == nil && (n.Get("dungeons") != nil || n.Get("kind") == nil) {
		envelope.Version, envelope.Payload = newestSchema, n
	} else if err := shape.Decode(n, &envelope); err != nil {
		return nil, err
	}
	if envelope.Version > newestSchema {
		return nil, n.Get("schema_version").At.Problem("this adventure has schema_version %d, and this osr reads 1 to %d", envelope.Version, newestSchema)
	}
	adventure := new(dungeon.Adventure)
	b := shape.Binder{Wire: true}
	b.Finish = func(n *tree.Node, v any) {
		checkNarrowDice(&b, n)
		if trap, ok := v.(*dungeon.Trap); ok && trap.Kind == "treasure" && envelope.Version <= 2 {
			trap.Trigger = "open"
		}
	}
	b.Custom = func(*tree.Node, any) bool { return len(b.Problems) >= maxDocumentProblems }
	b.Bind(envelope.Payload, adventure)
	return adventure, b.Problems.Err()
}

// WithBundled returns a catalog with an adventure's own monsters, items and spells.
func WithBundled(cat *catalog.Catalog, a *dungeon.Adventure) (*catalog.Catalog, error) {
	if len(a.Monsters)+len(a.Items)+len(a.Spells) == 0 {
		return cat, nil
	}
	entries, err := Bundled(a)
	if err != nil {
		return nil, err
	}
	return cat.Extend("", entries)
}

// Bundled rewrites an adventure's own content from osrlib's layout as pack entries.
func Bundled(a *dungeon.Adventure) (map[catalog.Kind]*tree.Node, error) {
	var problems tree.Problems
	entries := map[catalog.Kind]*tree.Node{}
	for kind, source := range map[catalog.Kind]struct {
		nodes   []catalog.Value
		convert func(entry, n *tree.Node) *tree.Node
	}{catalog.Monsters: {a.Monsters, monsterEntry}, catalog.Items: {a.Items, itemEntry}, catalog.Spells: {a.Spells, spellEntry}} {
		entries[kind] = &tree.Node{Kind: tree.Table}
		for _, n := range source.nodes {
			var head struct {
				ID   string `json:"id" shape:"required,min=1"`
				Name string `json:"name" shape:"required"`
			}
			var item struct {
				Type string `json:"item_type" shape:"required,enum=weapon|armour|ammunition|gear"`
			}
			err := shape.Decode(cmp.Or(n, &tree.Node{}), &head)
			if err == nil && kind == catalog.Items {
				err = shape.Decode(n, &item)
			}
			if err != nil {
				problems.Add(err)
				continue
			}
			entry := source.convert(carry(&tree.Node{Kind: tree.Table, At: n.At, KeyAt: n.At}, n, "name", "description=intro", "plural=display_name_plural"), n)
			entries[kind].Items = append(entries[kind].Items, placed(entry.Named(head.ID), n.At))
		}
	}
	return entries, problems.Err()
}

// placed gives each value and key that the conversion made up the place of what holds it.
func placed(n *tree.Node, holder tree.Place) *tree.Node {
	if n == nil {
		return nil
	}
	at := cmp.Or(n.At, holder)
	copied := n.Map(func(item *tree.Node) *tree.Node { return placed(item, at) })
	copied.At, copied.KeyAt = at, cmp.Or(n.KeyAt, at)
	return copied
}

// carry copies the keys that are set, each written "key" or "new=old.path".
func carry(to, from *tree.Node, keys ...string) *tree.Node {
	for _, key := range keys {
		name, path, _ := strings.Cut(key, "=")
		if value := from.Get(strings.Split(cmp.Or(path, name), ".")...); !value.Is(tree.Nil) && (!value.Is(tree.Text) || value.Text != "") {
			to = to.With(name, value)
		}
	}
	return to
}

func textAt(at *tree.Node, format string, args ...any) *tree.Node {
	n := tree.String(fmt.Sprintf(format, args...))
	if at != nil {
		n.At = at.At
	}
	return n
}

func appended(entry *tree.Node, key string, items ...*tree.Node) *tree.Node {
	if len(items) == 0 {
		return entry
	}
	return entry.With(key, &tree.Node{Kind: tree.List, Items: slices.Concat(entry.Get(key).Each(), items)})
}

func present(n *tree.Node) *tree.Node {
	if n.Is(tree.Nil) {
		return nil
	}
	return n
}

func monsterEntry(entry, n *tree.Node) *tree.Node {
	entry = carry(entry, n, "ac", "thac0", "morale", "xp", "intelligent", "family=display_name", "hp=hit_dice.fixed_hp", "alignment=alignment.options",
		"usually=alignment.usual", "tags=categories", "harmed_only_by=defenses.harmed_only_by", "immune=defenses.condition_immunities")
	if required := n.Get("attack_roll_required"); required.Is(tree.Bool) && !required.Bool {
		entry = entry.With("always_hit", tree.Boolean(true))
	}
	hd := n.Get("hit_dice")
	count := fmt.Sprint(hd.Get("count").Int())
	if hd.Get("die").Int() == 4 {
		count = "1/2"
	}
	entry = entry.With("hd", textAt(hd, "%s%s%s", count, strings.TrimPrefix(fmt.Sprintf("%+d", hd.Get("modifier").Int()), "+0"), strings.Repeat("*", min(max(hd.Get("asterisks").Int(), 0), 5))))
	for _, category := range catalog.SaveCategory("").Choices() {
		entry = appended(entry, "saves", cmp.Or(n.Get("saves", "values", category), textAt(n, "no save against %s", category)))
	}
	for _, mode := range n.Get("movement").Each() {
		entry = entry.With("movement", carry(entry.Get("movement").Without(), mode, cmp.Or(mode.Get("descriptor").Scalar(), "walking")+"=rate_feet"))
	}
	for _, where := range [...]string{"dungeon", "lair"} {
		entry = entry.With("appearing", carry(entry.Get("appearing").Without(), n.Get("number_appearing", where), where+"=fixed", where+"=dice"))
	}
	return withDefences(withTreasure(withAttacks(entry, n), n.Get("treasure")), n.Get("defenses"))
}

func withAttacks(entry, n *tree.Node) *tree.Node {
	var routines []string
	for _, routine := range n.Get("attacks").Each() {
		var attacks []string
		for _, a := range routine.Get("attacks").Each() {
			details := []string{cmp.Or(present(a.Get("damage")), present(a.Get("fixed_damage")), cmp.Or(append(a.Get("fixed_damage_options").Each(), nil)...)).Scalar()}
			if use := routine.Get("use").Scalar(); details[0] == "" || use == "situational" || use == "special" {
				details = append(details, "special")
			}
			name := cmp.Or(strings.TrimSpace(strings.NewReplacer("(", "", ")", "", ",", "").Replace(a.Get("name").Scalar())), "attack")
			attacks = append(attacks, fmt.Sprintf("%d x %s (%s)", max(a.Get("count").Int(), 1), name, strings.TrimPrefix(strings.Join(details, ", "), ", ")))
		}
		routines = append(routines, strings.Join(attacks, ", "))
	}
	for _, ability := range n.Get("abilities").Each() {
		entry = appended(entry, "unwritten", textAt(ability, "%s: %s", ability.Get("name").Scalar(), ability.Get("prose").Scalar()))
	}
	return entry.With("attacks", textAt(n.Get("attacks"), "%s", strings.Join(routines, " or ")))
}

func withTreasure(entry, n *tree.Node) *tree.Node {
	treasure := carry(&tree.Node{Kind: tree.Table}, n, "gp=extra_gp")
	for range min(max(n.Get("multiplier").Int(), 1), 10) {
		for _, letter := range n.Get("letters").Each() {
			if letter.Text >= "P" {
				treasure = appended(treasure, "carried", letter)
			} else {
				treasure = appended(treasure, "lair", letter)
			}
		}
	}
	return entry.With("treasure", appended(treasure, "lair", n.Get("parenthetical").Each()...))
}

func withDefences(entry, n *tree.Node) *tree.Node {
	for _, reduction := range n.Get("reductions").Each() {
		entry = appended(entry, "halves", reduction.Get("keys").Each()...)
		if len(reduction.Get("keys").Each()) == 0 {
			entry = appended(entry, "halves", tree.String("anything"))
		}
	}
	for _, element := range n.Get("energy").Fields() {
		key := "immune"
		if element.Get("immunity").Scalar() == "nonmagical" {
			key = "immune_unless_magical"
		}
		entry = appended(entry, key, shape.KeyOf(element))
		if !element.Get("auto_save_magical").Off() {
			entry = appended(entry, "always_saves", shape.KeyOf(element))
		}
	}
	return entry
}

func itemEntry(entry, n *tree.Node) *tree.Node {
	arms := cmp.Or(present(n.Get("combat")), n)
	entry = carry(carry(entry, n, "cost=cost_gp", "lot=lot_size", "weight=weight_coins", "capacity=capacity_coins", "ac", "ac_bonus"), arms, "damage", "tags=qualities")
	switch kind := n.Get("item_type"); {
	case kind.Scalar() == "armour" && entry.Get("ac") == nil:
		entry = appended(entry, "tags", tree.String("shield"))
	case kind.Scalar() != "gear":
		entry = appended(entry, "tags", kind)
	}
	if n.Get("category").Scalar() == "heavy" {
		entry = appended(entry, "tags", n.Get("category"))
	}
	if n.Get("material").Scalar() == "silver" {
		entry = entry.With("type", n.Get("material"))
	}
	for _, band := range [...]string{"short", "medium", "long"} {
		entry = appended(entry, "ranges", arms.Get("missile_ranges", band, "max_feet").Each()...)
	}
	return withoutIdleKeys(entry)
}

// withoutIdleKeys drops what an item's tags give no effect, which osrlib ignores and a pack may not have.
func withoutIdleKeys(item *tree.Node) *tree.Node {
	for key, needed := range map[string][]string{
		"damage": {"weapon", "melee", "missile"}, "ranges": {"missile"}, "ac": {"armour"}, "ac_bonus": {"armour", "shield"},
	} {
		if !slices.ContainsFunc(item.Get("tags").Each(), func(tag *tree.Node) bool { return slices.Contains(needed, tree.Normal(tag.Text)) }) {
			item = item.Without(key)
		}
	}
	return item
}

func spellEntry(entry, n *tree.Node) *tree.Node {
	entry = entry.Without("plural").With("lists", (*tree.Node)(nil).With(n.Get("spell_list").Scalar(), cmp.Or(n.Get("level"), n)))
	entry = spellForm(entry, n, n)
	if reverse := present(n.Get("reversed_form")); reverse != nil {
		entry = entry.With("reverse", spellForm(carry(nil, reverse, "name"), reverse, n))
	}
	return entry
}

func spellForm(entry, form, spell *tree.Node) *tree.Node {
	reach := cmp.Or(present(form.Get("range_spec")), spell.Get("range_spec"))
	entry = carry(entry, reach, "range=feet")
	if reach.Get("kind").Scalar() == "touch" {
		entry = entry.With("range", reach.Get("kind"))
	}
	for _, mode := range form.Get("modes").Each() {
		duration := cmp.Or(present(form.Get("duration_spec")), spell.Get("duration_spec"))
		entry = entry.With("modes", entry.Get("modes").With(mode.Get("key").Scalar(), spellMode(mode, duration)))
	}
	return entry
}

// spellMode carries over the common effects. Any other is left to the referee.
func spellMode(n, duration *tree.Node) *tree.Node {
	effect, aim := n.Get("effect"), n.Get("targeting")
	mode := (&tree.Node{Kind: tree.Table, At: n.At}).With("target", carry((*tree.Node)(nil).With("kind", tree.String("creature")), aim,
		"count", "count=count_dice", "hd_budget=hd_budget_dice", "max_hd=hd_cap", "min_hd=hd_min"))
	if mode.Get("target", "hd_budget") != nil {
		mode = mode.With("target", mode.Get("target").Without("count")) // the budget alone decides
	}
	if size := aim.Get("dimensions"); len(size.Fields()) > 0 {
		area := textAt(size, "%d line", max(size.Get("length_feet").Int(), size.Get("side_feet").Int(), 2*size.Get("radius_feet").Int(), 5))
		mode = mode.With("target", mode.Get("target").With("area", area))
	} else if aim.Get("mode").Scalar() == "self" || present(aim) == nil {
		mode = mode.With("target", tree.String("self"))
	}
	if save := present(n.Get("save")); save != nil {
		mode = mode.With("save", carry(nil, save, "against=category", "modifier", "passed=on_save"))
	}
	switch params := effect.Get("params"); {
	case effect.Get("kind").Scalar() == "damage":
		damage := carry(nil, params, "dice", "dice=dice_per_level", "type=element", "destroys=destructive")
		return carry(mode, params, "strikes=touch_attack").With("damage", damage.With("per_level", tree.Boolean(present(params.Get("dice_per_level")) != nil)))
	case effect.Get("kind").Scalar() == "heal":
		return carry(mode, params, "heal=dice")
	case effect.Get("kind").Scalar() == "kill":
		return mode.With("kill", carry(&tree.Node{Kind: tree.Table}, params, "permanent", "destroys=destroy_equipment"))
	case effect.Get("kind").Scalar() == "cure":
		return appended(mode, "cure", slices.Concat(effect.Get("cures_conditions").Each(), effect.Get("cures_effect_kinds").Each())...)
	case effect.Get("kind").Scalar() == "condition":
		lasting := carry(nil, effect, "condition")
		if unit := duration.Get("unit").Scalar(); unit != "" {
			amount := cmp.Or(duration.Get("dice").Scalar(), duration.Get("amount").Scalar(), "0")
			lasting = lasting.With("duration", textAt(duration, "%s %s + %d per level", amount, unit, duration.Get("per_level").Int()))
		}
		return mode.With("effect", lasting)
	}
	return mode.Without("save").With("referee", tree.Boolean(true))
}
