package scripting_test

import (
	"fmt"
	"strings"
	"testing"
)

// An example is a program, and what it prints.
type example struct{ program, want string }

// standard holds programs that gopher-lua, left to itself, gets wrong or panics at.
var standard = []example{
	// Jumps.
	{`local sum = 0 for _, n in ipairs { 1, 2, 3 } do if false then local note end sum = sum + n end print(sum)`, "6"},
	{`local n = 0 repeat if nil then print(0) end n = n + 1 until n == 3 print(n)`, "3"},
	{`for i = 1, 2 do end while false do end while true do break end while (false or nil) == 1 do end print(1)`, "1"},
	// Variables.
	{`local function f(a) local b = 2 a = math.max(a, b) return a, b end print(f(5))`, "5 2"},
	{`local a, t = 1, { 5 } a = t[1] and t[2] or a print(a) a = t[2] and 2 print(a)`, "1\nnil"},
	{`local f = 1 do local f = function() return f end print(f()) end`, "1"},
	{`local f while true do do local x = 1 f = function() return x end break end end local y = 2 print(f())`, "1"},
	{`local t = { 1 } t[1], t[#t] = t[#t], nil local a a, a = 1, 2 print(t[1], a)`, "1 1"},
	{`local goto, t = 1, { goto = 2, arg = 3 } function t:arg(n) return self.goto + n end print(goto, t["goto"], t:arg(1))`, "1 2 3"},
	// Loops.
	{`do local a, b, c = 1, 2, 3 end for k in next, { 7 } do print(k) end`, "1"},
	{`local function get() return ipairs end for _, v in get() { 4 } do print(v) end`, "4"},
	{`for i = "1", " 0x2 " do print(i) end`, "1\n2"},
	{`local t, n = { 1, 2, k = 3 }, 0 for k in pairs(t) do n = n + 1 if k == 2 then table.remove(t) end end print(n)`, "3"},
	{`local t, n = { 1, 2, k = 3, l = 4 }, 0 for k in pairs(t) do n, t[k] = n + 1, nil end print(n, next(t))`, "4 nil"},
	// Constructors.
	{`local function two() return 8, 9 end print(#{ 1, k = two() })`, "1"},
	{`local function two() return 8, 9 end local t = { ` + strings.Repeat("1, ", 50) + `two() } print(#t, t[1], t[52])`, "52 1 9"},
	{`local t = { ` + strings.Repeat("1, ", 50) + `k = { 2 } } print(#t, t[1])`, "50 1"},
	// Numbers.
	{`print(0010, "010" + 1, -"010", "0x10" * 1, "1e1" / 2, " 5 " % 3, "2" ^ "3")`, "10 11 -10 16 5 2 8"},
	{`print(tonumber("10", 2), tonumber("0x10"), tonumber("1_000"), tonumber("z", 36), tonumber("1e2"), tonumber("0b1"), tonumber(" 7\n"))`, "2 16 nil 35 100 nil 7"},
	{`print(1e14, 99999999999999, 0.1 + 0.2, 1 / 0, -1 / 0, 2 ^ 53, 1234567.5 .. "")`,
		"1e+14 99999999999999 0.3 inf -inf 9.007199254741e+15 1234567.5"},
	{`print(-7 % 3, 7 % -3, 5.5 % 2, 1 % 0.1, math.fmod(-7, 3), math.huge, 1.1 ^ 10 == 2.5937424601000023)`, "2 -2 1.5 0 -1 inf true"},
	// Text.
	{"print('a') --[= no long comment\nprint(\f'b')", "a\nb"},
	{`print(("2d6"):find("%d")) print(("a.b"):find(".", 1, true)) print(("2d6+1"):match("(%d+)d(%d+)"))`, "1 1\n2 2\n2 6"},
	{`for word in ("to the (old) mill"):gmatch("%f[%a]%a+") do print(#word) end print(("a(b(c))d"):gsub("%b()", "%%"))`, "2\n3\n3\n4\na%d 1"},
	{`print(("%+d to hit, roll %02d, %.1f gp, %5s|%-4x|%g"):format(2, 7, 1.5, "é", 255, 1e6))`, "+2 to hit, roll 07, 1.5 gp,    é|ff  |1e+06"},
	{`print(("Ab"):byte(1, -1)) print(string.char(104, 105), ("é"):upper(), string.len(1.5), ("abc"):sub("2"))`, "65 98\nhi é 3 bc"},
	// Lists.
	{`print(unpack({ 10, 20, 30 }, 2)) print(table.concat({ 1, 2, 3, 4 }, ",", 2, 3), unpack({ [0] = 1 }, 0, 1))`, "20 30\n2,3 1 nil"},
	{`local t = { 1 } table.insert(t, 3, 9) print(t[2], t[3], select("2", "a", "b"), select(-1, "a", "b"))`, "nil 9 b b"},
}

// different holds the differences that the reference lists, where the standard Lua has another answer.
var different = []example{
	{`local zero = 0 print(zero * -1, -zero, math.ceil(-0.5), 1 / (zero * -1), 0 / 0)`, "0 0 0 inf nan"},
	{`print(tostring({}), tostring(print), ("%s %s"):format(nil, true))`, "table function nil true"},
	{`print(tonumber("inf"), tonumber("nan"), tonumber("-1", 2), tonumber("1\0"))`, "nil nil nil nil"},
	{`print(("abc"):sub(2, math.huge), #("%s%c"):format("a\0b", 0), ("a\0b"):match("\0(.)"))`, "bc 4 b"},
	{`local arg = 1 local function f(...) return arg, ... end print(f(2))`, "1 2"},
	{`local t = { "bb", "a", "aa", "b" } table.sort(t, function(a, b) return #a < #b end) print(table.unpack(t))`, "a b bb aa"},
}

func TestLuaIsLua51(t *testing.T) {
	for _, e := range append(standard, different...) {
		if got, err := inSandbox(e.program); err != nil || got != e.want+"\n" {
			t.Errorf("%s: got %q, %v; want %q", e.program, got, err, e.want)
		}
	}
}

func TestTheExamplesAreWhatStandardLuaPrints(t *testing.T) {
	var programs []string
	for _, e := range append(standard, different...) {
		programs = append(programs, e.program)
	}
	for i, got := range inStandardLua(t, programs) {
		if i < len(standard) && got != standard[i].want+"\n" || i >= len(standard) && got == different[i-len(standard)].want+"\n" {
			t.Errorf("%s: lua5.1 prints %q", programs[i], got)
		}
	}
}

func TestAMistakeIsNamedAtItsLine(t *testing.T) {
	var outer, inner, used []string
	for i := range 130 {
		outer, inner = append(outer, fmt.Sprint("a", i)), append(inner, fmt.Sprint("b", i))
		used = append(used, fmt.Sprintf("print(a%d, b%[1]d)", i))
	}
	for _, e := range []example{
		{"local function need(x)\nerror('no x', 2)\nend\nneed()", "4:1: no x"},
		{"local function need(x)\nerror('no x', 50)\nend\nneed()", "4:1: no x"},
		{"local function need(x)\nerror('no x')\nend\nneed()", "2:1: no x"},
		{"local function need(x)\nerror('no x', 2)\nend\nlocal function via() return need() end\nvia()", "2:1: no x"},
		{"local t = { [''] = function() return nil + 1 end } t['']()", "cannot do arithmetic on nil and number"},
		{"local t print(t[{}])", `cannot read "table" of something that is nil`},
		{"local function wide() local " + strings.Join(outer, ",") + " end local function via() return wide() end " +
			"local function f() local " + strings.Join(inner[:90], ",") + " via() f() end f()", "too deeply"},
		{"assert(false, 7)", ": 7"},
		{"assert(nil)", "assertion failed!"},
		{"print('a' .. true)", "cannot join boolean to text"},
		{"print('1_0' + 1)", "cannot do arithmetic on string and number"},
		{"print(#nil)", "cannot take the length of nil"},
		{"for i = 1, 'x' do end", "a for loop counts with numbers"},
		{"print(('x'):rep())", "argument 2 of string.rep must be a number, and is missing"},
		{"print(('%d'):format('x'))", `argument 2 of string.format must be a number, and is "x"`},
		{"print(('%d'):format(1 / 0))", "fits in 64 bits"},
		{"print(('50%'):format())", `string.format has no "%"`},
		{"print(('x'):find('[a'))", `the pattern "[a" has a [ with no ]`},
		{"print(('x'):gsub('x', '%'))", "the replacement ends with %"},
		{"print(table.concat { 1, true })", "item 2 is boolean"},
		{"table.insert({}, 1, 2, 3)", "table.insert takes"},
		{"print(math.sin(1e300))", "an angle of at most 1e+15"},
		{"if false then print((' x'):trim()) end", "there is no string.trim"},
		{"local f = function() return f end", `nothing here is called "f" yet`},
		{"for i = 1, 2 do\ngoto continue\nend", "2:1: Lua 5.1 has no goto"},
		{"\n::top::", "2:1: Lua 5.1 has no goto"},
		{`print("\300")`, `\300 is more than a byte holds`},
		{"print(1e )", "is not a number"},
		{"local " + strings.Join(outer, ",") + " print(function() local " + strings.Join(inner,
			",") + "\nreturn function() " + strings.Join(used, " ") + " end end)",
			"2:1: this has too many local variables"},
	} {
		_, err := inSandbox(e.program)
		if message, _, _ := strings.Cut(errorText(err), "\n"); !strings.HasPrefix(message, "p.lua:") || !strings.Contains(message, e.want) {
			t.Errorf("%.80s: got %.300v, want %q", e.program, err, e.want)
		}
	}
}

func TestPlainWorkOnLongTextAndListsFitsTheBudget(t *testing.T) {
	for _, e := range []example{
		{`local s, n = ("ab"):rep(10000), 0 for i = 1, #s do n = n + s:byte(i) + #s:sub(i, i) end print(n)`, "1970000"},
		{`local s, at, n = ("ab,"):rep(20000), 0, -1 repeat at, n = s:find(",", at + 1, true), n + 1 until not at print(n)`, "20000"},
		{`local t = {} for i = 1, 20000 do table.insert(t, i) end while #t > 0 do table.remove(t) end print(#t)`, "0"},
		{`local t = {} for i = 1, 20000 do t[i] = i end while #t > 0 do t[#t] = nil end print(#t)`, "0"},
		{`print(#("a  b "):rep(13000):gsub("%s+", " "))`, "52000"},
	} {
		if got, err := inSandbox(e.program); err != nil || got != e.want+"\n" {
			t.Errorf("%s: got %q, %v; want %q", e.program, got, err, e.want)
		}
	}
}
