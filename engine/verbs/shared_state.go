package verbs

import "strings"

type (
	packArgs  struct{ Pack string }
	shareArgs struct {
		Key   string
		Value Value
	}
)

func sharedStateMembers() []*Member {
	return []*Member{
		recordField("shared", "What all the entries of this pack remember together. Its keys are declared under `[state]` in pack.toml.",
			func(c *Call, _ game) *record { return c.sharedState(c.Pack) }),
		query("shared_by", "Record", "The shared state of another pack or plugin.", func(c *Call, _ game, a packArgs) Value {
			return Handle{recordType, c.sharedState(a.Pack)}.Node()
		}),
		Deed("share", `Sets a key of this pack's shared state, or as "pack/key" of another's. It is for plugins and tests.`,
			func(c *Call, _ game, a shareArgs) {
				pack, key, prefixed := strings.Cut(a.Key, "/")
				if !prefixed {
					pack, key = c.Pack, a.Key
				}
				c.Set(Handle{recordType, c.sharedState(pack)}, key, a.Value)
			}),
	}
}

func (c *Call) sharedState(pack string) *record {
	w, holder := c.World, c.World.Catalog.Shared(pack)
	if holder == nil {
		Fail("declare its keys under [state] in pack.toml", "no loaded pack called %.60q has shared state", pack)
	}
	return &record{"shared state", func() Value { return w.StateOn(holder, nil) }, func(state Value) { w.SetStateOn(holder, nil, state) }}
}
