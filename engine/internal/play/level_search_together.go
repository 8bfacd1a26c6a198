package play

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(dungeonLevel.searchTogether, dungeonLevel.checkSearchTogether)
}

// searchKinds has doors before traps, since a door that is found gives more to search.
var searchKinds = [...]string{"secret_doors", "room_traps", "construction"}

// couldFind reports whether a member has any chance that the players know of.
func (dl dungeonLevel) couldFind(member *kernel.Creature, kind string) bool {
	skill := catalog.Skill(kind)
	return dl.World.System.Skills[skill] > 0 || len(member.Class().Skills[skill]) > 0
}

// searchers returns those who could each be sent to make a kind of search, and the first reason why one could not.
func (dl dungeonLevel) searchers(kind string) (members []*kernel.Creature, refusal *event.Rejection) {
	for _, member := range dl.World.Party.Able() {
		if !dl.couldFind(member, kind) {
			continue
		}
		if refused := dl.Check(crawl.Search{CharacterID: member.ID, Kind: kind}); refused == nil {
			members = append(members, member)
		} else if refusal == nil {
			refusal = refused.First()
		}
	}
	return members, refusal
}

func (dl dungeonLevel) checkSearchTogether(crawl.SearchTogether) *event.Rejection {
	var reason *event.Rejection
	for _, kind := range searchKinds {
		members, refusal := dl.searchers(kind)
		if members != nil {
			return nil
		}
		if reason == nil {
			reason = refusal
		}
	}
	if reason == nil || reason.Code == "exploration.search.already_tried" {
		return event.Reject("exploration.search.all_tried")
	}
	return reason
}

// searchTogether spends a turn on each kind of search, until the party is disturbed.
func (dl dungeonLevel) searchTogether(crawl.SearchTogether) {
	place, openings := dl.World.Place(), dl.openings
	undisturbed := func() bool { return dl.World.Place() == place && dl.openings == openings && dl.anyoneAlive() }
	for _, kind := range searchKinds {
		members, _ := dl.searchers(kind)
		var reports []*event.SearchCompleted
		for _, member := range members {
			if undisturbed() {
				reports = append(reports, dl.search(crawl.Search{CharacterID: member.ID, Kind: kind}))
			}
		}
		if reports == nil {
			continue
		}
		failed := func(report *event.SearchCompleted) bool { return report.Found == nil }
		if finds := slices.DeleteFunc(slices.Clone(reports), failed); len(finds) > 0 {
			reports = finds
		}
		for _, report := range reports {
			dl.World.Emit(report)
		}
		slowest := slices.MinFunc(members, func(a, b *kernel.Creature) int { return a.Value(hook.ValueTasks, 1) - b.Value(hook.ValueTasks, 1) })
		if dl.spendTask(slowest.ID); !undisturbed() {
			return
		}
	}
}
