package verbs

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

type awakenArgs struct {
	Mind written[mindOptions] `arg:"optional"`
}

func mindMembers() []*Member {
	const mindType = "{ intelligence: integer, ego: integer, speaks: boolean, reads: boolean, languages: integer, sensory: string[], " +
		"extraordinary: string[], purpose: string? }?"
	return []*Member{
		Field("mind: "+mindType, "That of a sentient sword. Its powers and purpose are results on the system's tables.",
			func(_ *Call, i thing) Value {
				m := i.Sentience
				if m == nil {
					return nil
				}
				return Value(nil).With("intelligence", tree.Int(m.Intelligence)).With("ego", tree.Int(m.Ego)).
					With("speaks", tree.Boolean(m.Communication == "speech")).With("reads", tree.Boolean(m.Reading)).
					With("languages", tree.Int(m.Languages)).
					With("sensory", texts(m.Sensory)).With("extraordinary", texts(m.Extraordinary)).With("purpose", optionalText(m.SpecialPurpose))
			}),
		Deed("awaken", "Gives it a mind in place of any that it has, or with no table none. "+
			"The keys are intelligence, ego, alignment, languages, powers and purpose.", func(c *Call, i thing, a awakenArgs) {
			c.World.Awaken(i, c.mindOf(a))
		}),
	}
}

func (c *Call) mindOf(a awakenArgs) *kernel.Sentience {
	if a.Mind.Value == nil {
		return nil
	}
	given := a.Mind.bind(c)
	tables := &c.World.Catalog.Hoards().Sentience
	mind := &kernel.Sentience{
		Intelligence: cmp.Or(given.Intelligence, tables.Intelligence.Min()), Ego: cmp.Or(given.Ego, tables.Ego.Min()), Communication: "empathy",
		Alignment: cmp.Or(given.Alignment, "neutral"), SpecialPurpose: given.Purpose, Sensory: []string{}, Extraordinary: []string{},
	}
	gifts := tables.Minds.At(mind.Intelligence)
	mind.Reading = gifts.Reads
	if gifts.Speaks {
		mind.Communication, mind.Languages = "speech", cmp.Or(given.Languages, 1)
	}
	if given.Purpose != "" && !hasResult(tables.Purposes, given.Purpose) {
		Fail("", "awaken: no sword has the purpose %q", given.Purpose)
	}
	for _, power := range given.Powers {
		switch {
		case hasResult(tables.Sensory, power):
			mind.Sensory = append(mind.Sensory, power)
		case hasResult(tables.Extraordinary, power):
			mind.Extraordinary = append(mind.Extraordinary, power)
		default:
			Fail("", "awaken: no sword has the power %q", power)
		}
	}
	return mind
}

func hasResult(table catalog.Bands[catalog.SwordRow], result string) bool {
	return result != "" && slices.ContainsFunc(table, func(row catalog.Band[catalog.SwordRow]) bool { return row.Value.Result == result })
}
