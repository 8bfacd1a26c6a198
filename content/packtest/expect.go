package packtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/stage"
	"github.com/osr/osr/engine/verbs"
)

func (r *run) expect(a expectArgs) {
	if a.Want == nil {
		verbs.Fail("write t:expect(got, want), with false for nothing", "expect: there is nothing to compare with")
	}
	name := "it"
	if a.Got.Is(tree.Object) {
		name = verbs.HandleOf(a.Got).Label()
	}
	if faults := r.differences(name, a.Got, a.Want); faults != nil {
		verbs.Fail("", "%s", strings.Join(faults, "; "))
	}
}

// differences words each way in which got, which is called name, is not as wanted.
func (r *run) differences(name string, got, want verbs.Value) (faults []string) {
	r.work++
	switch {
	case want.Is(tree.Table) && len(want.Items) > 0 && (got.Is(tree.Object) || got.Is(tree.Table)):
		for _, field := range want.Items {
			actual := got.Get(field.Key)
			if got.Is(tree.Object) {
				actual = r.Get(verbs.HandleOf(got), field.Key).Node()
			}
			faults = append(faults, r.differences(name+"."+field.Key, actual, field)...)
		}
	case got.Is(tree.List) && (want.Is(tree.List) || want.Is(tree.Table) && want.Items == nil) && len(got.Items) == len(want.Items):
		for i := range want.Items {
			faults = append(faults, r.differences(fmt.Sprintf("%s[%d]", name, i+1), got.Items[i], want.Items[i])...)
		}
	case !same(got, want):
		faults = append(faults, fmt.Sprintf("%s is %s, and should be %s", name, show(got), show(want)))
	}
	return faults
}

// same compares single values. An id matches with or without its pack, and stands for its creature or item.
func same(got, want verbs.Value) bool {
	if want.Off() {
		return got.Off()
	}
	if kind := stage.KindOf(got); kind != "" && want.Is(tree.Text) {
		got = tree.String(kind)
	}
	got, want = verbs.Flatten(got), verbs.Flatten(want)
	return tree.Equal(got, want) || got.Is(tree.Text) && want.Is(tree.Text) && pack.Bare(got.Text) == want.Text
}

func show(v verbs.Value) string {
	if v.Is(tree.Object) {
		return verbs.HandleOf(v).Label()
	}
	if encoded, err := verbs.Flatten(v).MarshalJSON(); err == nil && !v.Is(tree.Nil) {
		return fmt.Sprintf("%.300s", encoded)
	}
	return v.Describe()
}

// eventsOf returns the events so far with a type or code, which must be one that exists.
func (r *run) eventsOf(what string, fields verbs.Value) (found []verbs.Value) {
	var known []string
	for _, t := range r.Catalog.Registry().Types() {
		names := append([]string{t.Name, pack.Bare(t.Name)}, t.Codes...)
		if t.Name == pack.Bare(t.Name) && r.Catalog.Claimant(catalog.Events, t.Name) != "" {
			names = append([]string{pack.Stock + "/" + t.Name}, t.Codes...)
		}
		if known = append(known, names...); !slices.Contains(names, what) {
			continue
		}
		for _, e := range r.events {
			if e.Get("event_type").Text == t.Name && (!slices.Contains(t.Codes, what) || what == t.Name || e.Get("code").Text == what) {
				found = append(found, e)
			}
		}
		properties := t.Schema().PropertyOrder
		for _, key := range fields.Keys() {
			if !slices.Contains(properties, key) {
				verbs.Fail(tree.Suggest(key, properties), "the event %s has no field %q", what, key)
			}
		}
	}
	if r.work += 500 + len(r.events); !slices.Contains(known, what) {
		verbs.Fail(tree.Suggest(what, known), "no event has the type or code %q", what)
	}
	return found
}

func (r *run) matching(events []verbs.Value, fields verbs.Value) []verbs.Value {
	return slices.DeleteFunc(slices.Clone(events), func(e verbs.Value) bool { return fields.Fields() != nil && r.differences("", e, fields) != nil })
}

func (r *run) findEvents(a eventsArgs) verbs.Value {
	return &tree.Node{Kind: tree.List, Items: r.matching(r.eventsOf(a.What, a.Fields), a.Fields)}
}

func (r *run) expectEvent(a expectEventArgs) {
	what, fields, times := a.What, a.Fields, a.Times
	all := r.eventsOf(what, fields)
	switch count := len(r.matching(all, fields)); {
	case times != nil && count != times.Int():
		verbs.Fail("", "%s happened so %s, and should have %s", what, english.Count(count, "time"), english.Count(times.Int(), "time"))
	case times != nil || count > 0:
	case all == nil:
		verbs.Fail("", "%s never happened", what)
	default:
		verbs.Fail("", "no %s matches; in the last one, %s", what, strings.Join(r.differences(what, all[len(all)-1], fields), "; "))
	}
}
