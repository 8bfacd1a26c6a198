package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// A Ruleset is the optional rules of one game. Start from [DefaultRules].
type Ruleset struct {
	HPRerollAtFirstLevel     bool   `json:"hp_reroll_at_first_level"`                              // A first hit die of 1 or 2 is rolled again.
	MaxHPAtFirstLevel        bool   `json:"max_hp_at_first_level"`                                 // The first hit die shows its top face.
	AbilityScoreMethod       string `json:"ability_score_method" shape:"enum=3d6|4d6_drop_lowest"` // How scores are rolled.
	Encumbrance              string `json:"encumbrance" shape:"enum=none|basic|detailed"`          // What is weighed.
	VariableWeaponDamage     bool   `json:"variable_weapon_damage"`                                // Each weapon has its own die, not d6.
	IndividualInitiative     bool   `json:"individual_initiative"`                                 // Each member rolls initiative.
	THAC0Arithmetic          bool   `json:"thac0_arithmetic"`                                      // The roll needed may lie outside 2 to 20.
	WeaponReload             bool   `json:"weapon_reload"`                                         // A crossbow shoots every other round.
	Ammunition               bool   `json:"ammunition"`                                            // Each shot spends an arrow or a bolt, and a thrown weapon leaves the hand.
	HD5CountsAsMagical       bool   `json:"hd5_counts_as_magical"`                                 // Big monsters harm what needs silver or magic.
	MagicItemDeathSave       bool   `json:"magic_item_death_save"`                                 // Magic items may survive a destructive death.
	XPAwardTiming            string `json:"xp_award_timing" shape:"enum=on_return|immediate"`      // When XP is given.
	DeprivationPenalties     bool   `json:"deprivation_penalties"`                                 // Hunger and thirst do harm.
	AOEFriendlyFire          bool   `json:"aoe_friendly_fire"`                                     // Areas catch friends who are in melee.
	FormationWidthLimit      bool   `json:"formation_width_limit"`                                 // The room limits how many fight abreast.
	FailedTrapRemovalSprings bool   `json:"failed_trap_removal_springs"`                           // A botched disarming sets the trap off.
	BackStabNeedsBothSkills  bool   `json:"back_stab_needs_both_skills"`                           // Hiding and moving silently must both succeed.
	// HouseRules switches house rules by id, and sets their params by "id.param".
	HouseRules map[string]Value `json:"house_rules,omitempty"`

	chosen []string // the flags that Set has set, which an adventure leaves alone
}

// DefaultRules returns the rules as the SRD has them.
func DefaultRules() Ruleset {
	return Ruleset{
		AbilityScoreMethod: "3d6", Encumbrance: "basic", VariableWeaponDamage: true, MagicItemDeathSave: true,
		XPAwardTiming: "on_return", AOEFriendlyFire: true, FormationWidthLimit: true,
		FailedTrapRemovalSprings: true, BackStabNeedsBothSkills: true, Ammunition: true,
	}
}

// Set changes a flag, a house rule of cat, or a house rule's param, from text
// as a person types it.
func (r *Ruleset) Set(cat *Catalog, key, text string) error {
	key, value := tree.Normal(key), readSetting(text)
	id, param, isParam := strings.Cut(key, ".")
	known, claimant := cat.IDs(Rules), cat.Claimant(Rules, id)
	for _, flag := range shape.Fields(reflect.TypeFor[Ruleset]()) {
		if flag.Type.Kind() == reflect.Map {
			continue
		}
		known = append(slices.Clip(known), flag.Key)
		if flag.Key == strings.TrimPrefix(key, "srd/") && claimant == "" {
			var b shape.Binder
			if value.Off() && flag.Type.Kind() != reflect.Bool {
				value = tree.String(text)
			}
			changed := *r
			b.Bind((*tree.Node)(nil).With(flag.Key, value), &changed)
			if b.Problems != nil {
				return fmt.Errorf("%s", shape.Brief(b.Problems))
			}
			*r = changed
			r.chosen = append(slices.Clip(r.chosen), flag.Key)
			return nil
		}
	}
	rule := cat.Rule(cmp.Or(claimant, id))
	switch {
	case rule == nil:
		return tree.Place{}.Problem("there is no rule called %q", id).Hint(tree.Suggest(id, known))
	case isParam && rule.Params.Get(param) == nil:
		return tree.Place{}.Problem("%s has no param %q", rule.ID, param).Hint(tree.Suggest(param, rule.Params.Keys()))
	case isParam && rule.Params.Get(param).Kind != value.Kind:
		return fmt.Errorf("%s must be %s", key, rule.Params.Get(param).Kind)
	case !isParam && !value.Is(tree.Bool):
		return fmt.Errorf("%s must be true or false", key)
	}
	settings := map[string]Value{}
	maps.Copy(settings, r.HouseRules)
	settings[rule.ID+key[len(id):]] = value
	r.HouseRules = settings
	return nil
}

func readSetting(text string) *tree.Node {
	switch text = strings.TrimSpace(text); strings.ToLower(text) {
	case "true", "on", "yes":
		return tree.Boolean(true)
	case "false", "off", "no":
		return tree.Boolean(false)
	}
	if n, err := tree.FromJSON("", []byte(text)); err == nil && n.Is(tree.Number) {
		return &tree.Node{Kind: tree.Number, Number: n.Number}
	}
	return tree.String(text)
}
