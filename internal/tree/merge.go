package tree

import "slices"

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
	holds := func(items []*Node, item *Node) bool {
		return slices.ContainsFunc(items, func(other *Node) bool { return Equal(item, other) })
	}
	list := &Node{Kind: List, Key: edit.Key, At: edit.At, KeyAt: edit.KeyAt}
	for _, item := range slices.Concat(base.Each(), edit.Get("add").Each()) {
		if !holds(edit.Get("remove").Each(), item) && !holds(list.Items, item) {
			list.Items = append(list.Items, item)
		}
	}
	return list
}
