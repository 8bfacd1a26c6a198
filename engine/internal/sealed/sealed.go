// Package sealed keeps a public interface from being implemented outside this
// module, so that it can gain methods.
package sealed

// Interface is embedded in the interface.
type Interface interface{ sealed() }

// Mark is embedded in what implements it.
type Mark struct{}

func (Mark) sealed() {}
