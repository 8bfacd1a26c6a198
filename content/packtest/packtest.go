// Package packtest runs the tests that a pack keeps in its tests folder, as
// osr test does.
package packtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/stage"
	"github.com/osr/osr/scripting"
)

// Options say which tests to run, and how.
type Options struct {
	Packs []string         // by name
	Match string           // only tests with this in their name or file, in any letter case
	Rules *catalog.Ruleset // what each test starts with, if not the default
	// Heard, if set, is given each event that a test causes.
	Heard func(*session.Session, event.Event)
}

// A Result is what came of one test, or of a test file that cannot be read.
type Result struct {
	Name    string           `json:"name"`
	File    string           `json:"file"`
	Line    int              `json:"line"`
	Passed  bool             `json:"passed"`
	Problem *content.Problem `json:"problem,omitempty"`
	Story   []string         `json:"story,omitempty"` // up to a failure, with what scripts printed
}

// A Report is what came of a run.
type Report struct {
	Passed int      `json:"passed"`
	Failed int      `json:"failed"`
	Tests  []Result `json:"tests"`
	// Untested holds the ids of the entries with behaviour that no test ran. It is empty under a Match.
	Untested []string `json:"untested"`
}

func (r *Report) add(result Result) {
	if r.Tests = append(r.Tests, result); result.Passed {
		r.Passed++
	} else {
		r.Failed++
	}
}

// Run runs the tests of some packs of a catalog. Each is played twice, once with
// a save and load after every step, and must tell the same story both times.
func Run(cat *catalog.Catalog, options Options) (*Report, error) {
	program := scripting.New(cat)
	program.Seal()
	report, ran, folders := &Report{Tests: []Result{}, Untested: []string{}}, coverage{}, cat.Folders()
	for _, name := range options.Packs {
		i := slices.IndexFunc(folders, func(p catalog.Folder) bool { return p.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("no loaded pack is called %q", name)
		}
		for _, path := range folders[i].LuaIn("tests") {
			tests, staged, err := readTests(cat, program, folders[i], path)
			if err != nil {
				problem := problemOf(err)
				report.add(Result{Name: path, File: problem.File, Line: problem.Line, Problem: problem})
			}
			for _, test := range tests {
				if strings.Contains(strings.ToLower(path+" "+test.Name), strings.ToLower(options.Match)) {
					report.add(trial{staged, name, options.Rules, options.Heard, ran}.judge(test))
				}
			}
		}
	}
	if options.Match == "" {
		report.Untested = ran.missed(cat, options.Packs)
	}
	return report, nil
}

// readTests returns the tests of a file, and the catalog to play them on.
func readTests(cat *catalog.Catalog, program *scripting.Program, p catalog.Files, path string) ([]scripting.Test, *catalog.Catalog, error) {
	file, err := p.Read(path)
	if err != nil {
		return nil, nil, err
	}
	tests, err := program.Tests(file)
	if err == nil && len(tests) == 0 && !pack.IsHelper(path) {
		return nil, nil, file.AtLine(1, "").Problem("this file has no test").Hint(`write osr.test("what it shows", function(t) ... end)`)
	}
	return tests, cat.WithTest(file), err
}

func problemOf(err error) *tree.Problem {
	var problems tree.Problems
	problems.Add(err)
	return problems[0]
}

// A trial is what the tests of one pack share.
type trial struct {
	catalog *catalog.Catalog
	pack    string
	rules   *catalog.Ruleset
	heard   func(*session.Session, event.Event)
	ran     coverage
}

func (tr trial) judge(test scripting.Test) Result {
	reloaded, problem := tr.play(test, true)
	straight, straightProblem := tr.play(test, false)
	story := reloaded.story
	switch {
	case problem != nil && straightProblem == nil:
		problem.Message = "only when the game is saved and loaded: " + problem.Message
	case problem == nil && straightProblem != nil:
		problem, story = straightProblem, straight.story
		problem.Message = "only when the game is never saved: " + problem.Message
	case problem == nil && !slices.EqualFunc(reloaded.events, straight.events, tree.Equal):
		problem = test.Place.Problem("the events differ when the game is saved and loaded after each step").Hint(firstDifference(reloaded.events, straight.events))
	}
	result := Result{Name: test.Name, File: test.Place.File.Name, Line: test.Place.Line(), Passed: problem == nil, Problem: problem}
	if problem != nil {
		result.Story = story
	}
	return result
}

func firstDifference(reloaded, straight []*tree.Node) string {
	i := 0
	for i < min(len(reloaded), len(straight)) && tree.Equal(reloaded[i], straight[i]) {
		i++
	}
	return fmt.Sprintf("event %d is %s with saves, and %s without", i+1, show(append(reloaded, nil)[i]), show(append(straight, nil)[i]))
}

func (tr trial) play(test scripting.Test, reloads bool) (*run, *tree.Problem) {
	scene, err := stage.New(tr.catalog)
	if err != nil {
		return new(run), problemOf(err)
	}
	if scene.Reloads = reloads; tr.rules != nil {
		scene.Rules = *tr.rules
	}
	r := newRun(scene, tr)
	if err := test.Run(r, r.handle(), &r.at); err != nil {
		problem := problemOf(err)
		if r.refusal != nil && !strings.HasSuffix(problem.Message, r.refusal.complaint()) {
			problem.Suggestion = "before this, " + r.refusal.complaint()
		}
		return r, problem
	}
	if r.refusal != nil {
		return r, r.refusal.at.Problem("%s", r.refusal.complaint()).Hint("if it should be, look at its result: t:expect(..., { accepted = false })")
	}
	if loose := r.looseEnd(); loose != "" {
		return r, test.Place.Problem("%s", loose)
	}
	return r, nil
}
