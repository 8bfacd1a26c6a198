package fuzz_test

import (
	"encoding"
	"reflect"
	"strings"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
)

func FuzzDice(f *testing.F) {
	for _, seed := range []string{
		"d20", "2D6+1", "1d4 × 100", "3d6-2x10", "d%", "-7", "999d100+999999x999999", "1d7", "0d6", "",
		"4d6!kh3", "(d66-1d4)x3", "2+d6x10",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var e, again dice.Expr
		err := e.UnmarshalText([]byte(text))
		if strict, refusal := dice.ParseNarrow(text); refusal == nil && (err != nil || strict != e) {
			t.Fatalf("ParseNarrow gives %v, and UnmarshalText %v and %v", strict, e, err)
		}
		if err != nil {
			return
		}
		if err := again.UnmarshalText([]byte(e.String())); err != nil || !reflect.DeepEqual(again, e) {
			t.Errorf("%v reads back as %v and %v", e, again, err)
		}
		if total, rolls := e.Roll(new(dice.Derive(dice.SeedOf(1), text))); total < e.Min() || total > e.Max() || len(rolls) < e.Count {
			t.Errorf("%v rolls %d with %v", e, total, rolls)
		}
	})
}

// value reads text as a T. If it can, the value must be sound, and the same in capitals between spaces.
func value[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](t *testing.T, text string, sound func(T) bool) {
	t.Helper()
	var v, loud T
	if P(&v).UnmarshalText([]byte(text)) != nil {
		return
	}
	if !sound(v) {
		t.Errorf("%q is read as the %T %+v", text, v, v)
	}
	shouted := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return r - 'a' + 'A'
		}
		return r
	}, " "+text+" ")
	if err := P(&loud).UnmarshalText([]byte(shouted)); err != nil || !reflect.DeepEqual(loud, v) {
		t.Errorf("%q is the %T %+v, but %q gives %+v and %v", text, v, v, shouted, loud, err)
	}
}

func FuzzValues(f *testing.F) {
	for _, seed := range []string{
		"3", "1–3", "8+", "30%", "2 in 6", "2d4 rounds", "6 turns + 1 per level", "1 turn per level", "permanent", "touch", "120’", "20' radius",
		"1,500 gp", "6+3**", "½", "3 per day", "2 x claw (1d3), bite (1d6 + poison) or bow (1d6, range 150)", "gaze (special)",
		"25%: 1d6x1000 cp", "15%: 2 magic except weapons, 1 sword/armour", "3,2:west", "340282366920938463463374607431768211455",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value(t, text, func(s catalog.Span) bool { return 0 <= s.Low && s.Low <= s.High })
		value(t, text, func(c catalog.Chance) bool { return 0 <= c.In && c.In <= c.Of && c.Of > 0 })
		value(t, text, func(d catalog.Duration) bool { return d.Least() >= 0 && d.Ends() != d.Amount.IsZero() })
		value(t, text, func(r catalog.Range) bool { return r >= 0 || r == catalog.Touch })
		value(t, text, func(a catalog.Area) bool { return a.Length > 0 && a.Shape != "" })
		value(t, text, func(p catalog.Price) bool { return p >= 0 })
		value(t, text, func(h catalog.HitDice) bool { return h.Count >= 0 && h.Rank() >= 1 })
		value(t, text, func(r catalog.HDRank) bool { return r >= 0 })
		value(t, text, func(u catalog.Uses) bool { return u.Count > 0 })
		value(t, text, func(l catalog.TreasureLine) bool { return len(l.Lots) > 0 && l.Lots[0].Amount.Min() >= 0 })
		value(t, text, func(routines catalog.Routines) bool {
			for _, routine := range routines {
				if len(routine) == 0 || routine[0].Count < 1 || strings.TrimSpace(routine[0].Name) == "" {
					return false
				}
			}
			return true
		})
		var side dungeon.Side
		if side.UnmarshalText([]byte(text)) == nil && side.String() != text {
			t.Errorf("%q is read as the edge %v", text, side)
		}
		var seed dice.Seed
		if seed.UnmarshalText([]byte(text)) == nil && strings.TrimLeft(seed.String(), "0") != strings.TrimLeft(text, "+-0") {
			t.Errorf("%q is read as the seed %v", text, seed)
		}
	})
}
