package kernel

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/ledger"
)

// A Dormant is a creature that is kept out of play. It costs no command anything, and
// is not checked against the packs until it is wanted.
type Dormant struct {
	Since  ledger.Clock    `json:"since"`
	AbleAt ledger.Clock    `json:"able_at,omitempty"` // when what keeps it from acting wears off
	State  json.RawMessage `json:"state"`
}

type dormantState struct {
	Creature *Creature        `json:"creature"`
	Effects  []*ledger.Effect `json:"effects,omitempty"`
	Uses     map[string]int   `json:"uses,omitempty"`
}

const never = math.MaxInt32

// needsPlay reports whether an effect does more with time than run out.
func needsPlay(def *catalog.Effect) bool {
	return def.Concentration || def.Spawn != nil ||
		def.Hears.Has(hook.OnTick) || def.Hears.Has(hook.OnExpire) || def.Hears.Has(hook.OnFinish)
}

// Shelve takes a creature out of play with its wounds, goods and simpler effects. It
// reports false for one that cannot last there, such as what a spell has summoned.
func (w *World) Shelve(c *Creature) (Dormant, bool) {
	for _, e := range c.effects {
		if needsPlay(e.Def) {
			w.Release(e)
		}
	}
	if w.byID[c.ID] != c || !c.Alive() || c.Bond != "" {
		return Dormant{}, false
	}
	state := dormantState{Creature: c, Effects: c.effects, Uses: map[string]int{}}
	for key, count := range w.uses {
		if strings.HasSuffix(key, "@"+c.ID) {
			state.Uses[key] = count
		}
	}
	data, err := json.Marshal(state)
	if err != nil {
		w.Fail(err)
	}
	w.Spend(len(data) / 8)
	dormant := Dormant{Since: w.Ledger.Now, AbleAt: c.ableAt(), State: data}
	for _, e := range c.effects {
		w.Ledger.Remove(e) // with no event, since it has not ended
	}
	c.effects = nil
	w.Remove(c)
	return dormant, true
}

func (c *Creature) ableAt() (at ledger.Clock) {
	for _, e := range c.effects {
		switch {
		case c.world.Bars(e.Def)&catalog.Acting == 0:
		case e.Expires == 0:
			return never
		default:
			at = max(at, e.Expires)
		}
	}
	if at == 0 && !c.Able() {
		return never
	}
	return at
}

// Unshelve puts a creature back in play, a hit point better for each day gone by. It
// returns nil if the packs no longer have what the creature is made of.
func (w *World) Unshelve(d Dormant) *Creature {
	if len(w.byID) >= MaxCreatures {
		w.Exceed("more than %d creatures would be in play", MaxCreatures)
	}
	w.Spend(200 + len(d.State)/8)
	var state dormantState
	if json.Unmarshal(d.State, &state) != nil || state.Creature == nil || w.link(state.Creature) != nil {
		return nil
	}
	c, now := state.Creature, w.Ledger.Now
	if c.Kind == Character || c.Side != MonsterSide || c.Away != "" {
		return nil
	}
	w.Add(c)
	for _, e := range state.Effects {
		if e != nil && e.Target == c.ID && (e.Expires == 0 || e.Expires > now) && w.linkEffect(e) == nil {
			w.Ledger.Add(e)
		}
	}
	c.Conditions = slices.DeleteFunc(c.Conditions, func(held HeldCondition) bool {
		return held.EffectID != "" && !slices.ContainsFunc(c.effects, func(e *ledger.Effect) bool { return e.ID == held.EffectID })
	})
	for key, count := range state.Uses {
		if now.Days() == d.Since.Days() || !strings.HasPrefix(key, "day:") {
			if w.uses == nil {
				w.uses = map[string]int{}
			}
			w.uses[key] = count
		}
	}
	c.HP = min(c.HP+max(int(now-d.Since), 0)/catalog.Day, c.MaxHP)
	c.refresh()
	w.changes++
	return c
}
