package importer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// A StatBlock is the figures of one monster, in this game's terms.
type StatBlock struct {
	*block
	name      string
	ac        int
	alwaysHit bool
	hd        catalog.HitDice
	routines  [][]attack
	movement  []catalog.Movement
	morale    int
	xp        *int
	// perRound says that it is from Basic Fantasy, where AC ascends from 11 and movement is by the round.
	perRound bool
	// amongBasicFantasy says that another block of the file plainly is, which settles a doubt.
	amongBasicFantasy bool
}

const maxBlocks = 2000

// ReadStatBlocks reads every stat block in a file: running text, or the rows of
// a spreadsheet. It returns those that it could read, and a problem for each other.
func ReadStatBlocks(file *tree.File) ([]*StatBlock, error) {
	text := codeFence().ReplaceAllString(file.Text, "")
	blocks, isSheet := findRows(text)
	if !isSheet {
		blocks = findBlocks(text)
	}
	if len(blocks) > maxBlocks {
		return nil, file.AtLine(blocks[maxBlocks].line, "").Problem("this is over the limit of %d stat blocks in a file", maxBlocks)
	}
	if len(blocks) == 0 {
		return nil, file.AtLine(1, "").Problem("there is no stat block here").Hint("a block has a name, then figures such as AC 6, HD 2, Att 1 x bite (1d6)")
	}
	var read []*StatBlock
	var problems tree.Problems
	basicFantasy := slices.ContainsFunc(blocks, (*block).isBasicFantasy)
	for _, b := range blocks {
		s := &StatBlock{block: b, name: b.values[fieldName], amongBasicFantasy: basicFantasy}
		if err := s.read(); err != nil {
			problems = append(problems, file.AtLine(b.line, "").Problem("%.60s: %v", cmp.Or(s.name, "this block"), err))
		} else {
			read = append(read, s)
		}
	}
	return read, problems.Err()
}

func (s *StatBlock) read() error {
	if s.fault != nil {
		return s.fault
	}
	for _, step := range [...]struct {
		field field
		read  func(string) error
	}{
		{fieldHD, s.readHD}, {fieldAC, s.readAC}, {fieldAttacks, s.readAttacks},
		{fieldMovement, s.readMovement}, {fieldMorale, s.readMorale}, {fieldXP, s.readXP},
	} {
		if err := step.read(strings.ToLower(s.values[step.field])); err != nil {
			return fmt.Errorf("%s: %w", step.field, err)
		}
	}
	if s.name == "" {
		return errors.New("name: missing; put it on a line of its own above the figures, or in a column called Name")
	}
	return nil
}

// MarshalJSON gives the main figures, with the first routine of attacks and the first rate of movement.
func (s *StatBlock) MarshalJSON() ([]byte, error) {
	figures := struct {
		Name       string   `json:"name"`
		AC         int      `json:"ac"`
		HDCount    float64  `json:"hd_count"`
		HDModifier int      `json:"hd_modifier"`
		Asterisks  int      `json:"asterisks"`
		Attacks    []attack `json:"attacks"`
		Movement   *int     `json:"movement_feet,omitempty"`
		Morale     int      `json:"morale,omitempty"`
		XP         *int     `json:"xp,omitempty"`
	}{s.name, s.ac, float64(s.hd.Count), s.hd.Modifier, s.hd.Stars, []attack{}, nil, s.morale, s.xp}
	if s.hd.Half {
		figures.HDCount = 0.5
	}
	if s.routines != nil {
		figures.Attacks = s.routines[0]
	}
	if s.movement != nil {
		figures.Movement = &s.movement[0].Rate
	}
	return json.Marshal(figures)
}
