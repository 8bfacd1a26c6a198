package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/dungeon"
)

// A regionOutline is what a save keeps of the country. The ground of a hex is outlined as any level is.
type regionOutline struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Start  string `json:"start,omitempty"`
	// Sites has the towns, the dungeons, and the keyed hexes that the party has heard of. The Area of each is
	// its hex, and Holds is its kind. A town's Sort is its hex too, since nothing else of it need last.
	Sites []part `json:"sites,omitempty"`
}

var siteTests = []test{
	{sameID | sameName | sameHolds, 0},
	{sameName | sameHolds, sameName},
	{sameText | sameHolds, sameText},
	{sameID | sameHolds, 0},
	{sameSort, sameSort},
}

// outlineRegion includes some keyed hexes. It is nil if there is no region.
func outlineRegion(a *dungeon.Adventure, hexes []dungeon.Hex) *regionOutline {
	r := a.Region
	if r == nil {
		return nil
	}
	o := &regionOutline{Width: r.Width, Height: r.Height, Start: a.Town.ID()}
	for _, site := range r.Sites {
		p := part{ID: site.ID, Area: site.Hex.String(), Name: digestOf(site.Name), Holds: site.Kind()}
		if site.Town != nil {
			p.Text, p.Sort = digestOf(site.Town.Description), p.Area
		}
		o.Sites = append(o.Sites, p)
	}
	for _, h := range hexes {
		if area := r.Keyed[h]; area != nil {
			o.Sites = append(o.Sites, part{ID: area.ID, Area: area.ID, Name: digestOf(area.Name), Text: digestOf(area.Description), Holds: "hex"})
		}
	}
	return o
}

// cutOff stands in an outline for the walls of a hex that cannot be stood in or left on foot.
const cutOff = "cut off"

func outlineGround(r *dungeon.Region, h dungeon.Hex) *levelOutline {
	o := outlineLevel(r.Ground(h).Levels[0])
	if area := r.Keyed[h]; area != nil && area.Name == r.TerrainAt(h).Name {
		o.Areas[0].Name = "" // its author gave it none
	}
	if !hasFooting(r, h) {
		o.Walls = cutOff
	}
	return o
}

func hasFooting(r *dungeon.Region, h dungeon.Hex) bool {
	return r.Contains(h) && slices.ContainsFunc(dungeon.Bearings[:], func(b dungeon.Bearing) bool {
		return r.Crosses("land", h, h.Step(b)) && r.Crosses("land", h.Step(b), h)
	})
}

func groundKey(h dungeon.Hex) string { return levelKey(h.GroundID(), 1) }

// hexOfKey returns the hex whose ground has a level's key, even if it is no longer on the map.
func hexOfKey(key string) (dungeon.Hex, bool) {
	dungeonID, _, _ := strings.Cut(key, ":")
	h, isHex := dungeon.ParseHex(strings.TrimPrefix(dungeonID, "#"))
	return h, isHex && h.GroundID() == dungeonID
}

func hexOf(site *candidate) dungeon.Hex {
	h, _ := dungeon.ParseHex(site.Area)
	return h
}

// compareRegion pairs the sites, and works out how far the map has slid. It has if rows or columns
// were added or cut, and more than half of the sites were renumbered to match.
func (e *edit) compareRegion(before *regionOutline) {
	r := e.game.Adventure.Region
	if before == nil || r == nil {
		return
	}
	e.sites = pairStory(before.Sites, outlineRegion(e.game.Adventure, r.KeyedHexes()).Sites, siteTests)
	kept := slices.DeleteFunc(slices.Clone(e.sites), func(site *candidate) bool { return site.twin == nil })
	within := func(by, growth int) bool { return min(growth, 0) <= by && by <= max(growth, 0) }
	votes := map[dungeon.Hex]int{}
	for _, site := range kept {
		by := dungeon.Hex{X: hexOf(site.twin).X - hexOf(site).X, Y: hexOf(site.twin).Y - hexOf(site).Y}
		if votes[by]++; 2*votes[by] > len(kept) && within(by.X, r.Width-before.Width) && within(by.Y, r.Height-before.Height) {
			e.slide = by
		}
	}
}

func (e *edit) slid(h dungeon.Hex) dungeon.Hex {
	return dungeon.Hex{X: h.X + e.slide.X, Y: h.Y + e.slide.Y}
}

// ground returns the key of what an old hex's ground has become. If that is off the map, or has
// lost the footing that it had, it is the nearest hex that has some.
func (e *edit) ground(was dungeon.Hex, hadFooting bool) string {
	r, to := e.game.Adventure.Region, e.slid(was)
	if !r.Contains(to) || hadFooting && !hasFooting(r, to) {
		from := dungeon.Hex{X: min(max(to.X, 1), r.Width), Y: min(max(to.Y, 1), r.Height)}
		to = from
		for i, nearest := 0, -1; i < r.Width*r.Height; i++ {
			h := dungeon.Hex{X: i%r.Width + 1, Y: i/r.Width + 1}
			if (nearest < 0 || from.Distance(h) < nearest) && hasFooting(r, h) {
				to, nearest = h, from.Distance(h)
			}
		}
	}
	if e.after[groundKey(to)] == nil {
		e.after[groundKey(to)] = outlineGround(r, to)
	}
	return groundKey(to)
}

// compareGround gives the ground of a hex a target to fall back on, and has its area looked for where the map has slid it.
func (old *oldLevel) compareGround() {
	e := old.edit
	h, isHex := hexOfKey(old.Key)
	if !isHex || e.game.Adventure.Region == nil {
		return
	}
	old.ground = e.ground(h, old.Outline.Walls != cutOff)
	old.unchanged = !old.stale && old.ground == old.Key && digestOf(old.Outline) == digestOf(e.after[old.Key])
	for _, area := range old.areas {
		area.home, area.place = groundKey(e.slid(h))+" "+e.slid(h).String(), groundKey(e.slid(h))+digestOf(area.Runs)
	}
}

// moveOutdoors keeps a party in the wilds with its hex, on land, and reports whether it could.
func (e *edit) moveOutdoors(old *oldLevel) bool {
	if old.ground == "" {
		return false
	}
	to := old.target
	if h, isHex := hexOfKey(to); !isHex {
		to = old.ground
	} else if old.Outline.Walls != cutOff {
		to = e.ground(dungeon.Hex{X: h.X - e.slide.X, Y: h.Y - e.slide.Y}, true)
	}
	if was, _ := hexOfKey(old.Key); to != groundKey(e.slid(was)) {
		e.notices = append(e.notices, "the party's hex has changed, so it now stands in "+e.hexName(to))
	}
	e.stand(levelCell{level: to})
	return true
}

func (e *edit) hexName(key string) string {
	h, _ := hexOfKey(key)
	return "hex " + e.game.Adventure.Region.Number(h)
}

// refuge returns where a party goes when its level is gone: to its dungeon's entrance,
// or to the open air above a dungeon that is gone too, or else to the first dungeon.
func (e *edit) refuge() (to levelCell, name string) {
	a, id := e.game.Adventure, e.game.saved.DungeonID
	was := a.Region.Site(a.Town.ID())
	d, i := a.Dungeon(id), slices.IndexFunc(e.sites, func(site *candidate) bool { return site.ID == id })
	if i >= 0 && e.sites[i].twin != nil {
		d = a.Dungeon(e.sites[i].twin.ID)
	}
	if d == nil && a.Region != nil {
		if to.level = e.ground(was.Hex, true); i >= 0 {
			to.level = e.ground(hexOf(e.sites[i]), true)
		}
		return to, "in " + e.hexName(to.level)
	}
	if d == nil {
		d = a.Dungeons[0]
	}
	return levelCell{levelKey(d.ID, d.Entry().Number), *d.Entry().Entrance}, "at the entrance of " + d.Name
}

// followTown keeps the party in its town under any id, or else puts it in the first.
func (e *edit) followTown(before *regionOutline) {
	s, a := &e.game.saved, e.game.Adventure
	if before != nil {
		s.TownID = cmp.Or(s.TownID, before.Start)
	}
	if i := slices.IndexFunc(e.sites, func(site *candidate) bool { return site.ID == s.TownID }); i >= 0 && e.sites[i].twin != nil {
		s.TownID = e.sites[i].twin.ID
	}
	if a.TownCalled(s.TownID) != nil {
		return
	}
	if s.TownID = a.Town.Key; s.DungeonID == "" && before != nil {
		e.notices = append(e.notices, "the party's town is no longer in the adventure, so it is in "+a.Town.Name)
	}
}

// redrawChart moves the players' map with the country. A party that was astray is still so only if nothing about it has moved.
func (e *edit) redrawChart(stoodIn string) {
	s, r := &e.game.saved, e.game.Adventure.Region
	known := &s.Region
	moved := r == nil || e.slide != (dungeon.Hex{}) || s.DungeonID != stoodIn
	if h := known.Astray; moved || !hasFooting(r, h) || s.Levels[groundKey(h)] != nil {
		known.Astray, known.Guesswork = dungeon.Hex{}, chart{}
	}
	if r == nil {
		return
	}
	var drawn chart
	for was, is := range map[*hexSet]*hexSet{&known.Chart.Seen: &drawn.Seen, &known.Chart.Entered: &drawn.Entered} {
		for h := range was.all {
			if h = e.slid(h); h.X > 0 && h.Y > 0 {
				is.add(h)
			}
		}
	}
	for _, site := range e.sites {
		if site.Holds == "hex" && site.twin != nil {
			drawn.Named.add(hexOf(site.twin))
			drawn.Seen.add(hexOf(site.twin))
		}
	}
	known.Chart = drawn
	rekey(known.Sites, e.sites)
	for key, level := range s.Levels {
		id, _, _ := strings.Cut(key, ":")
		if h, isHex := hexOfKey(key); isHex && level.Walked != nil && r.Keyed[h] != nil {
			known.Chart.Seen.add(h)
			known.Chart.Entered.add(h)
		} else if level.Walked != nil && r.Site(id) != nil {
			put(&known.Sites, id, true)
		}
	}
	wilds{e.game}.glance()
}
