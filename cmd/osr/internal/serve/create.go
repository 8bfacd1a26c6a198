package serve

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/serve/store"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/session"
)

// A creation names content by id alone: a client can never name a file.
type creation struct {
	Adventure     string          `json:"adventure"`
	Party         json.RawMessage `json:"party"`
	Seed          json.RawMessage `json:"seed"`
	Rules         []string        `json:"rules"`
	RefereeAbsent bool            `json:"referee_absent"`
}

type created struct {
	ID           string `json:"id"`
	RefereeToken string `json:"referee_token"`
	PlayerToken  string `json:"player_token"`
	Version      int64  `json:"version"`
}

func (s *server) create(w http.ResponseWriter, r *http.Request) error {
	var asked creation
	if err := s.mayCreate(r); err != nil {
		return err
	}
	if err := readBody(r, &asked); err != nil {
		return err
	}
	game, err := s.begin(&asked)
	if err != nil {
		return badRequest("%s", shape.Brief(err))
	}
	state, err := game.SaveState()
	if err != nil {
		return err
	}
	made := created{ID: strings.ToLower(rand.Text()), RefereeToken: "referee-" + rand.Text(), PlayerToken: "player-" + rand.Text()}
	record := store.Game{ID: made.ID, RefereeHash: hash(made.RefereeToken), PlayerHash: hash(made.PlayerToken), RefereeAbsent: asked.RefereeAbsent}
	if err := s.store.Create(r.Context(), record, state, s.games); errors.Is(err, store.ErrFull) {
		return fail(http.StatusTooManyRequests, "too_many_games", "this server holds at most %d games; one must be deleted first", s.games)
	} else if err != nil {
		return err
	}
	return reply(w, http.StatusCreated, made)
}

func (s *server) begin(asked *creation) (*session.Session, error) {
	adventure, err := content.Adventure(s.catalog, cmp.Or(asked.Adventure, cli.DefaultAdventure))
	if err != nil {
		return nil, err
	}
	party, err := s.party(asked.Party, cmp.Or(adventure.PartyID, cli.DefaultParty))
	if err != nil {
		return nil, err
	}
	ruleset, err := (&cli.Packs{Rules: slices.Concat(s.packs.Rules, asked.Rules)}).Ruleset(s.catalog)
	if err != nil {
		return nil, badRequest("rules: %s", strings.TrimPrefix(err.Error(), "--rule "))
	}
	seed := dice.RandomSeed()
	if digits, given := scalarText(asked.Seed); given {
		if err := seed.UnmarshalText([]byte(digits)); err != nil {
			return nil, badRequest("seed: %v", err)
		}
	}
	return session.New(s.catalog, adventure, party, seed, session.WithRules(ruleset), session.WithPlugins(s.running...))
}

// party reads a party as in a party file, or finds a ready-made one by its id.
func (s *server) party(written json.RawMessage, fallback string) (*catalog.Party, error) {
	text, _ := scalarText(written)
	if strings.HasPrefix(text, "{") {
		return content.ParseParty(s.catalog, "party", []byte(text))
	}
	id, err := s.catalog.Resolve(catalog.Parties, cmp.Or(text, fallback), "")
	return s.catalog.Party(id), err
}

// scalarText returns a value's JSON, less the quotes around a string.
func scalarText(value json.RawMessage) (text string, given bool) {
	if value == nil || json.Unmarshal(value, &text) == nil {
		return text, text != ""
	}
	return string(value), true
}

type listing struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
}

// content lists what a game can be created from.
func (s *server) content(w http.ResponseWriter, r *http.Request) error {
	if err := s.mayCreate(r); err != nil {
		return err
	}
	list := func(kind catalog.Kind) (all event.List[listing]) {
		for _, id := range s.catalog.IDs(kind) {
			entry := s.catalog.Entry(kind, id).Head()
			all = append(all, listing{id, entry.Name, entry.Description})
		}
		return all
	}
	return reply(w, http.StatusOK, map[string]event.List[listing]{"adventures": list(catalog.Adventures), "parties": list(catalog.Parties)})
}

func (s *server) remove(w http.ResponseWriter, r *http.Request, at seat) error {
	if at.role != event.Referee {
		return errRefereeOnly
	}
	at.mu.Lock()
	defer at.mu.Unlock()
	if err := s.store.Delete(r.Context(), at.ID); err != nil {
		return err
	}
	at.drop()
	at.announce()
	w.WriteHeader(http.StatusNoContent)
	return nil
}
