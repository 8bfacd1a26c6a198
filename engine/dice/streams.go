package dice

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// A Name is one of the streams that the rules draw on.
type Name uint8

// The rules' streams.
const (
	Combat Name = iota
	CharacterCreation
	Advancement
	Effects
	Magic
	MonsterSpawn
	Treasure
	NPCParty
	Encounter
	Wandering
	Exploration
	MonsterAction
	Adjudication
)

var names = [...]string{
	"combat", "character_creation", "advancement", "effects", "magic", "monster_spawn", "treasure",
	"npc_party", "encounter", "wandering", "exploration", "monster_action", "adjudication",
}

const packPrefix = "pack:"

func (n Name) String() string { return names[n] }

// ParseName returns the stream with that name. A misspelt name is an error,
// never a new stream.
func ParseName(name string) (Name, error) {
	if i := slices.Index(names[:], name); i >= 0 {
		return Name(i), nil
	}
	return 0, fmt.Errorf("no dice stream is called %q; there are %s", name, strings.Join(names[:], ", "))
}

// Streams is all the dice of one game: the rules' streams, and one per pack.
type Streams struct {
	seed  Seed
	rules [len(names)]Stream
	fresh [len(names)]uint64 // where each began
	packs map[string]*Stream
}

// NewStreams returns the streams of seed, none yet drawn on.
func NewStreams(seed Seed) Streams { return Streams{seed: seed} }

// Of returns one of the rules' streams.
func (s *Streams) Of(name Name) *Stream {
	stream := &s.rules[name]
	if stream.Inc.Lo == 0 { // a derived increment is odd
		*stream = Derive(s.seed, names[name])
		s.fresh[name] = stream.State.Lo
	}
	return stream
}

// OfPack returns the stream for a pack's free rolls.
func (s *Streams) OfPack(pack string) *Stream {
	if s.packs[pack] == nil {
		if s.packs == nil {
			s.packs = map[string]*Stream{}
		}
		s.packs[pack] = new(Derive(s.seed, packPrefix+pack))
	}
	return s.packs[pack]
}

// Checksum changes with every draw on the rules' streams.
func (s *Streams) Checksum() (sum uint64) {
	for i := range s.rules {
		sum += s.rules[i].State.Lo - s.fresh[i]
	}
	return sum
}

// MarshalJSON writes the streams that have been drawn on, by name.
func (s *Streams) MarshalJSON() ([]byte, error) {
	used := map[string]Stream{}
	for i, stream := range s.rules {
		used[names[i]] = stream
	}
	for pack, stream := range s.packs {
		used[packPrefix+pack] = *stream
	}
	for name, stream := range used {
		if stream.Inc.Lo == 0 || stream == Derive(s.seed, name) {
			delete(used, name)
		}
	}
	return json.Marshal(used)
}

// UnmarshalJSON restores streams that were made with the same seed.
func (s *Streams) UnmarshalJSON(data []byte) error {
	var used map[string]Stream
	if err := json.Unmarshal(data, &used); err != nil {
		return err
	}
	for name, stream := range used {
		if stream.Inc != Derive(s.seed, name).Inc {
			return fmt.Errorf("dice stream %q does not come from this game's seed", name)
		}
		if pack, ok := strings.CutPrefix(name, packPrefix); ok {
			*s.OfPack(pack) = stream
			continue
		}
		known, err := ParseName(name)
		if err != nil {
			return err
		}
		*s.Of(known) = stream
	}
	return nil
}
