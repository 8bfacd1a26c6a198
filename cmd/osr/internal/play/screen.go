package play

import (
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
)

const screenHelp = `Arrows     walk, or open the door in the way; in a list, move
7 8 9      in the open, travel a hex: northwest, north, northeast,
1 2 3      southwest, south, southeast
x, w       explore, or go to a known place, until anything happens
h, >       go to the way out or to the nearest stairs, and take them
Enter      take the choice marked >; in a battle, fight a round
A letter   take the choice listed beside it; mind the capitals
1 to 9, o  in a battle, change that member's order, or the allies'
/          find anything that can be done, by typing words of it
Esc        close a list or a page; typing in a list narrows it

p  sheets (+ marks the hired)      j  journal and quests
z  the whole map, to go anywhere   .  look around again
u  undo the last choice            q  quit
PgUp, PgDn  read back through the story

On the map:  @ the party    + shut door    / open door    ^ trap
             E the way out  < > stairs     $ things on the floor
             · where you have walked        * a web, cloud, wall or other zone`

const watchEvery = 300 * time.Millisecond

// screen is the game as a Bubble Tea model.
type screen struct {
	*game
	width, height int
	readBack      int // lines of the story, from its end
	atlas         *atlas
	input         textinput.Model // edits what is typed in the top menu
}

func newScreen(g *game) *screen {
	input := textinput.New()
	input.Prompt, input.CharLimit = "", 4096
	input.SetStyles(textinput.Styles{}) // plain text, and a cursor that does not blink
	input.Focus()
	return &screen{game: g, width: 80, height: 24, input: input}
}

type watchTick struct{}

func playScreen(g *game, in io.Reader, out io.Writer) error {
	_, err := tea.NewProgram(newScreen(g), tea.WithInput(in), tea.WithOutput(out)).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

func (s *screen) Init() tea.Cmd {
	if s.edited == nil {
		return nil
	}
	return tea.Tick(watchEvery, func(time.Time) tea.Msg { return watchTick{} })
}

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 {
			s.width, s.height = msg.Width, msg.Height
		}
	case watchTick:
		if s.reloadIfEdited() {
			s.atlas = nil
		}
		return s, s.Init()
	case tea.PasteMsg:
		if len(s.menus) > 1 {
			s.edit(tea.PasteMsg{Content: strings.Join(strings.Fields(msg.Content), " ")})
		}
	case tea.KeyPressMsg:
		s.press(msg)
	}
	if s.over {
		return s, tea.Quit
	}
	return s, nil
}

// walking reports whether the arrows move the party, and not a cursor.
func (s *screen) walking() bool {
	return s.begun && len(s.menus) == 1 && s.view.Mode == crawl.Exploring && s.Question() == nil
}

// readable reports whether PgUp goes back through the story, and not through a list.
func (s *screen) readable() bool { return len(s.menus) == 1 || s.top().stays }

var arrows = map[string]dungeon.Direction{"up": dungeon.North, "right": dungeon.East, "down": dungeon.South, "left": dungeon.West}

func (s *screen) press(msg tea.KeyPressMsg) {
	key, m, readBack := msg.String(), s.top(), s.readBack
	if s.readBack = 0; key != "pgup" && key != "pgdown" {
		s.dismiss()
	}
	switch {
	case key == "ctrl+c":
		s.over = true
	case s.atlas != nil:
		s.pressOnAtlas(key)
	case key == "esc" && m.typed != "" && m.accept == nil:
		m.typed, m.cursor = "", 0
	case key == "esc":
		s.back()
	case len(s.menus) > 1 && m.entries == nil && m.accept == nil:
		s.pressOnPage(m, key)
	case s.walking() && s.outdoors() && bearingFor(key, s.hex()) != "":
		s.do(crawl.Travel{Direction: bearingFor(key, s.hex())})
	case s.walking() && arrows[key] != "":
		s.walk(arrows[key])
	case key == "pgup" && s.readable():
		s.readBack = readBack + 5
	case key == "pgdown" && s.readable():
		s.readBack = max(readBack-5, 0)
	case m.unmarked && (key == "enter" || s.step(key) != 0):
		m.unmarked = key == "enter"
	case s.step(key) != 0:
		count := max(len(m.shown()), 1)
		if m.cursor += s.step(key); key == "up" || key == "down" {
			m.cursor = (m.cursor + count) % count
		}
		m.cursor = max(min(m.cursor, count-1), 0)
	case key == "enter" && m.accept != nil:
		m.accept(m.typed)
	case key == "enter" && !s.walking():
		if shown := m.shown(); len(shown) > 0 {
			s.choose(shown[m.cursor])
		}
	case len(s.menus) == 1:
		s.pressOnMain(m, key)
	case key == "?" && m.accept == nil:
		s.showKeys()
	default:
		s.edit(msg)
	}
}

func (s *screen) step(key string) int {
	return map[string]int{"up": -1, "down": 1, "pgup": -s.height / 2, "pgdown": s.height / 2}[key]
}

// editor returns the input, holding what is typed in the top menu.
func (s *screen) editor() *textinput.Model {
	if typed := tree.Printable(s.top().typed); typed != s.input.Value() {
		s.input.SetValue(typed)
		s.input.CursorEnd()
	}
	return &s.input
}

func (s *screen) edit(msg tea.Msg) {
	s.input, _ = s.editor().Update(msg) // its only command reads the clipboard, which the terminal pastes for us
	if m := s.top(); m.typed != s.input.Value() {
		m.typed, m.cursor = s.input.Value(), 0
	}
}

func (s *screen) pressOnPage(m *menu, key string) {
	if m.page.SetYOffset(m.page.YOffset() + s.step(key)); s.step(key) == 0 {
		s.back()
	}
}

func (s *screen) showKeys() { s.open(&menu{title: "Keys", text: strings.Split(screenHelp, "\n")}) }

func (s *screen) pressOnMain(m *menu, key string) {
	if key == "<" {
		key = ">"
	}
	switch i := slices.IndexFunc(m.entries, func(e entry) bool { return e.key == key }); {
	case i >= 0:
		s.choose(m.entries[i])
	case key == "q":
		s.over = true
	case key == "?":
		s.showKeys()
	case !s.begun:
	case key == "p":
		s.opener("The party", s.sheetsPage)()
	case key == "j":
		s.opener("Journal", s.journalPage)()
	case key == "z":
		s.openAtlas()
	case key == ".":
		s.look()
	case key == "u":
		s.undo()
	case key == "/":
		s.opener("Everything that can be done", func(m *menu) { m.entries = s.everything() })()
	case s.Question() != nil:
		if starting := slices.DeleteFunc(slices.Clone(m.entries), func(e entry) bool { return !strings.HasPrefix(strings.ToLower(e.label), key) }); len(starting) == 1 {
			s.choose(starting[0])
		}
	default:
		s.refuse(key)
	}
}

// refuse answers a key that is not on offer. It walks to where it would be, or gives the engine's reason where one command is meant.
func (s *screen) refuse(key string) {
	meant := map[string]crawl.Command{
		">": crawl.UseStairs{}, "h": crawl.TravelToTown{}, "r": crawl.Rest{Kind: "turn"}, "f": crawl.Evade{}, "s": crawl.SearchTogether{},
	}[key]
	if ways := s.errandsOf(map[string]crawl.ErrandKind{">": crawl.GoToStairs, "h": crawl.GoOut, "x": crawl.MakeLight}[key]); len(ways) > 0 {
		s.run(ways[0].ID)
	} else if key == "x" && s.walking() && !s.outdoors() {
		s.run(string(crawl.Explore))
	} else if meant != nil && s.objection(meant) != "" {
		s.warn("%s", s.objection(meant))
	} else if i := slices.IndexFunc(topics, func(t topic) bool { return t.key == key }); i >= 0 {
		s.warn("%s: there is nothing of the kind to do here and now.", topics[i].label)
	}
}
