package tree

// NodeBytes is about what a node takes in memory, without its text.
const NodeBytes = 128

// Weight is about the bytes that n would take if it shared nothing.
func (n *Node) Weight() int {
	if n == nil {
		return 0
	}
	bytes := NodeBytes + len(n.Key) + len(n.Text)
	for _, item := range n.Items {
		bytes += item.Weight()
	}
	return bytes
}
