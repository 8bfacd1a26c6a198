package packtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/internal/api"
	"github.com/osr/osr/internal/english"
	"github.com/osr/osr/internal/library"
	"github.com/osr/osr/internal/scene"
	"github.com/osr/osr/internal/tree"
)

func (r *run) expect(a api.Args) {
	if a[1] == nil {
		api.Fail("write t:expect(got, want), with false for nothing", "expect: there is nothing to compare with")
	}
	name := "it"
	if a[0].Is(tree.Object) {
		name = api.Label(a[0])
	}
	if faults := r.differences(name, a[0], a[1]); faults != nil {
		api.Fail("", "%s", strings.Join(faults, "; "))
	}
}

// differences words each way in which got, which is called name, is not as wanted.
func (r *run) differences(name string, got, want api.Value) (faults []string) {
	r.work++
	switch {
	case want.Is(tree.Table) && len(want.Items) > 0 && (got.Is(tree.Object) || got.Is(tree.Table)):
		for _, field := range want.Items {
			actual := got.Get(field.Key)
			if got.Is(tree.Object) {
				actual = r.Get(got, field.Key)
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
func same(got, want api.Value) bool {
	if want.Off() {
		return got.Off()
	}
	if kind := scene.KindOf(got); kind != "" && want.Is(tree.Text) {
		got = tree.String(kind)
	}
	got, want = api.Flatten(got), api.Flatten(want)
	return tree.Equal(got, want) || got.Is(tree.Text) && want.Is(tree.Text) && library.Bare(got.Text) == want.Text
}

func show(v api.Value) string {
	if v.Is(tree.Object) {
		return api.Label(v)
	}
	if encoded, err := api.Flatten(v).MarshalJSON(); err == nil && !v.Is(tree.Nil) {
		return fmt.Sprintf("%.300s", encoded)
	}
	return v.Describe()
}

// eventsOf returns the events so far with a type or code, which must be one that exists.
func (r *run) eventsOf(what string, fields api.Value) (found []api.Value) {
	var known []string
	for _, t := range r.library().Registry().Types() {
		names := append([]string{t.Name, library.Bare(t.Name)}, t.Codes...)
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
				api.Fail(tree.Suggest(key, properties), "the event %s has no field %q", what, key)
			}
		}
	}
	if r.work += 500 + len(r.events); !slices.Contains(known, what) {
		api.Fail(tree.Suggest(what, known), "no event has the type or code %q", what)
	}
	return found
}

func (r *run) matching(events []api.Value, fields api.Value) []api.Value {
	return slices.DeleteFunc(slices.Clone(events), func(e api.Value) bool { return fields.Fields() != nil && r.differences("", e, fields) != nil })
}

func (r *run) findEvents(a api.Args) api.Value {
	return &tree.Node{Kind: tree.List, Items: r.matching(r.eventsOf(a[0].Text, a[1]), a[1])}
}

func (r *run) expectEvent(a api.Args) {
	what, fields, times := a[0].Text, a[1], a[2]
	all := r.eventsOf(what, fields)
	switch count := len(r.matching(all, fields)); {
	case times != nil && count != times.Int():
		api.Fail("", "%s happened so %s, and should have %s", what, english.Count(count, "time"), english.Count(times.Int(), "time"))
	case times != nil || count > 0:
	case all == nil:
		api.Fail("", "%s never happened", what)
	default:
		api.Fail("", "no %s matches; in the last one, %s", what, strings.Join(r.differences(what, all[len(all)-1], fields), "; "))
	}
}
