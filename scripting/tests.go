package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// testSteps lets a test loop over many commands.
const testSteps = 10 * maxCallSteps

// A Test is one osr.test of a file.
type Test struct {
	Name  string
	Place tree.Place

	chunk *chunk
	index int
	body  *lua.LFunction
}

func (m *machine) declareTest() int {
	if len(m.loading) == 0 || m.host != nil {
		verbs.Fail("", "osr.test works only at the top of a file in tests")
	}
	m.charge(5 * firstKeyCost)
	m.chargeText(m.L.Get(1))
	m.tests = append(m.tests, Test{m.textArg(1), m.where(), m.loading[0], len(m.tests), m.functionArg(2)})
	return 0
}

// Tests runs a file, and returns the tests that it declares.
func (p *Program) Tests(file *tree.File) (tests []Test, err error) {
	c, err := p.compile(file)
	if err != nil {
		return nil, err
	}
	defer catch(&err)
	m := newMachine(p)
	m.instance(c)
	return m.tests, nil
}

// A follower is a host that notes the line of each verb before it runs.
type follower struct {
	Host
	machine *machine
	at      *tree.Place
}

func (f follower) Invoke(object verbs.Handle, verb *verbs.Member, args verbs.Args) verbs.Datum {
	*f.at = f.machine.where()
	return f.Host.Invoke(object, verb, args)
}

// Run calls the test with t, on a machine of its own. It keeps the line of the latest verb in at.
func (test Test) Run(host Host, t verbs.Value, at *tree.Place) (err error) {
	defer catch(&err)
	m := newMachine(test.chunk.program)
	m.instance(test.chunk)
	m.steps = testSteps
	m.call(follower{host, m, at}, m.tests[test.index].body, m.toLua(verbs.DatumOf(t)))
	return nil
}
