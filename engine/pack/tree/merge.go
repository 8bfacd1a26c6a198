package tree

import (
	"hash/maphash"
	"slices"
)

// Merge lays over on base. Tables merge by key and all else is replaced, except
// that false removes a key and a table of add and remove edits a list.
func Merge(base, over *Node) *Node {
	if isListEdit(over) {
		return editList(base, over)
	}
	if !over.Is(Table) {
		return over
	}
	merged := base.copyTable()
	merged.Key, merged.At, merged.KeyAt = over.Key, over.At, over.KeyAt
	positions := make(map[string]int, len(merged.Items))
	for i, field := range merged.Items {
		positions[field.Key] = i
	}
	for _, field := range over.Items {
		if i, ok := positions[field.Key]; ok {
			merged.Items[i] = Merge(merged.Items[i], field)
		} else {
			merged.Items = append(merged.Items, Merge(nil, field))
		}
	}
	return merged
}

func isListEdit(n *Node) bool {
	return len(n.Fields()) > 0 &&
		!slices.ContainsFunc(n.Items, func(field *Node) bool { return field.Key != "add" && field.Key != "remove" })
}

func editList(base, edit *Node) *Node {
	list := &Node{Kind: List, Key: edit.Key, At: edit.At, KeyAt: edit.KeyAt}
	taken := map[uint64][]*Node{}
	take := func(item *Node) (first bool) {
		sum := item.hash()
		if first = !slices.ContainsFunc(taken[sum], func(other *Node) bool { return Equal(item, other) }); first {
			taken[sum] = append(taken[sum], item)
		}
		return first
	}
	for _, item := range edit.Get("remove").Each() {
		take(item)
	}
	for _, item := range slices.Concat(base.Each(), edit.Get("add").Each()) {
		if take(item) {
			list.Items = append(list.Items, item)
		}
	}
	return list
}

var hashSeed = maphash.MakeSeed()

// hash is the same for trees that are [Equal].
func (n *Node) hash() uint64 {
	type part struct {
		key    string
		number float64
		sum    uint64
	}
	sum := maphash.Comparable(hashSeed, part{n.Text, n.Number, uint64(n.Kind)})
	if n.Bool {
		sum++
	}
	for i, item := range n.Items {
		if n.Kind == Table {
			sum += maphash.Comparable(hashSeed, part{key: item.Key, sum: item.hash()})
		} else {
			sum += maphash.Comparable(hashSeed, part{number: float64(i), sum: item.hash()})
		}
	}
	return sum
}
