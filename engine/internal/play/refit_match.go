package play

import "cmp"

// An aspect is one way in which a part before an edit may be like a part after it.
type aspect uint8

const (
	sameID aspect = 1 << iota // on the same level
	sameName
	sameText
	sameHolds
	sameSort
	samePlace   // an area's cells, or a feature's area
	sameOwnName // that is not common

	aspects = iota
)

// A test pairs the parts that agree in some aspects. If any are needed, one of those must not be blank.
type test struct{ same, needed aspect }

// The tests run from the surest to the least sure. Those from weak on are not
// applied to what an earlier edit took away, whose id or place may have been reused.
var (
	areaTests = []test{
		{sameID | sameName | sameText | sameHolds, 0},
		{sameID | sameName | sameText, sameName | sameText},
		{samePlace | sameName | sameText | sameHolds, sameName | sameText | sameHolds},
		{sameName | sameText | sameHolds, sameName | sameText},
		{sameID | sameName, sameName},
		{sameOwnName, sameOwnName},
		{sameText, sameText},
	}
	weakAreaTests = []test{{sameID | samePlace, 0}, {sameHolds, sameHolds}, {sameID, 0}, {samePlace, 0}}

	featureTests = []test{
		{samePlace | sameID | sameText | sameHolds, 0},
		{samePlace | sameName, sameName},
		{samePlace | sameText | sameHolds, sameText | sameHolds},
		{sameOwnName, sameOwnName},
		{sameText | sameHolds, sameText | sameHolds},
		{samePlace | sameText, sameText},
		{samePlace | sameHolds, sameHolds},
	}
	weakFeatureTests = []test{{samePlace | sameText | sameSort, sameSort}, {samePlace | sameText, sameHolds}}
)

// A candidate is a part on one side of an edit.
type candidate struct {
	*part
	level string
	place string
	home  string     // the level and id under which to look for it, if not its own
	twin  *candidate // on the other side
}

// likeness is what a test compares.
type likeness [aspects]string

func (t test) read(c *candidate) (seen likeness, applies bool) {
	own := c.Name
	if applies = t.needed == 0; c.Common {
		own = ""
	}
	for i, value := range (likeness{cmp.Or(c.home, c.level+" "+c.ID), c.Name, c.Text, c.Holds, c.Sort, c.place, own}) {
		if t.same&(1<<i) != 0 {
			seen[i] = value
		}
		applies = applies || t.needed&(1<<i) != 0 && value != ""
	}
	return seen, applies && c.twin == nil
}

// pair finds the twins of parts. Those that are alike are paired in their order.
func pair(before, after []*candidate, tests []test) {
	for _, t := range tests {
		waiting := map[likeness][]*candidate{}
		for _, c := range after {
			if seen, applies := t.read(c); applies {
				waiting[seen] = append(waiting[seen], c)
			}
		}
		for _, c := range before {
			if seen, applies := t.read(c); applies && len(waiting[seen]) > 0 {
				c.twin, waiting[seen] = waiting[seen][0], waiting[seen][1:]
				c.twin.twin = c
			}
		}
	}
}
