package play

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
)

const minWidth, minHeight = 60, 16

// roomyHeight leaves room for the country in town, beside all that is said there.
const roomyHeight = 30

func (s *screen) View() tea.View {
	view := tea.NewView(strings.Join(s.lines(), "\n"))
	view.AltScreen = true
	return view
}

func (s *screen) lines() []string {
	if s.width < minWidth || s.height < minHeight {
		return wrap(fmt.Sprintf("Make the window at least %d by %d, or play with --plain.", minWidth, minHeight), s.width)
	}
	m, height := s.top(), s.height-2
	var body []string
	keys := "↑↓ move  Enter choose  type to narrow  Esc back  ? keys"
	switch {
	case s.atlas != nil:
		body, keys = s.atlasLines(height)
	case m.accept != nil:
		body, keys = s.dialog(m, height), "Enter accept  Ctrl-U clear  Esc back"
	case m.dealing && m.entries == nil:
		body, keys = s.dialog(m, height), "Esc back"
	case len(s.menus) > 1 && m.entries == nil:
		body, keys = s.page(m, height), "↑↓ PgUp PgDn scroll  Esc back"
	case len(s.menus) > 1:
		body = s.dialog(m, height)
	case m.unmarked:
		body, keys = s.dialog(m, height), "Answer with a number or a first letter  p party  u undo  ? keys  q quit"
	case m.wide:
		body, keys = s.dialog(m, height), "↑↓ move  Enter choose  ? keys  q quit"
	default:
		body, keys = s.table(height), "↑↓ Enter choose"
		if s.walking() && s.outdoors() {
			keys = "7 8 9 1 2 3 travel"
		} else if s.walking() {
			keys = "Arrows walk"
		}
		keys += "  / find  p party  j journal  z map  u undo  ? keys  q quit"
	}
	return slices.Concat([]string{s.header()}, tall(body, height), []string{faintStyle.Render(fit(" "+keys, s.width))})
}

func (s *screen) header() string {
	if !s.begun {
		return barStyle.Render(fit(" osr", s.width))
	}
	place := s.view.TownName
	if s.outdoors() {
		place = s.view.Here.Name + ", hex " + s.view.Location.Hex
	} else if s.view.Here != nil {
		place = fmt.Sprintf("%s, level %d", s.view.Here.Name, s.view.Location.LevelNumber)
	}
	ending := map[crawl.Mode]string{crawl.Victory: "VICTORY", crawl.GameOver: "GAME OVER"}[s.view.Mode]
	status := strings.TrimPrefix(ending+" · "+s.stock()+" · "+s.time(), " · ")
	status = strings.TrimRight(fit(status, s.width*2/3), " ") + " "
	return barStyle.Render(fit(" "+place, s.width-ansi.StringWidth(status)) + status)
}

// table is the usual screen: the map or the battle over the story, beside the party and the choices.
func (s *screen) table(height int) []string {
	side := min(s.width*2/5, 44)
	width := s.width - side - 2
	var scene []string
	if s.view.Encounter != nil {
		scene = s.battleLines(width)
		scene = scene[:min(len(scene), height/2)]
	} else if s.level() != nil {
		scene = s.automap(width, height/2, *s.view.Location.Position)
	} else if s.outdoors() {
		scene = s.country(width, height*3/5)
	} else if s.view.Region != nil && height > roomyHeight {
		scene = s.country(width, height/2)
	}
	party := s.partyLines(side, height/2)
	party = append(party[:min(len(party), height/2)], rule("", side))
	left := append(scene, s.storyLines(width, height-len(scene))...)
	return beside(left, width, faintStyle.Render(" │"), append(party, s.choices(s.top(), side, height-len(party))...))
}

// nameWidth is the room that the members' names need, up to a limit.
func (s *screen) nameWidth(limit int) (width int) {
	for _, m := range s.view.Party {
		width = max(width, ansi.StringWidth(m.Name))
	}
	return min(width, limit)
}

// partyLines gives each member a line. The room that is left goes to warnings,
// then to allies, to the members' effects, and to each thing that is sensed.
func (s *screen) partyLines(width, height int) (lines []string) {
	var notes []string
	note := func(style lipgloss.Style, text string) { notes = append(notes, style.Render(fit(" "+text, width))) }
	if s.walking() && !s.view.Lit {
		note(dangerStyle, "It is dark: l makes a light.")
	}
	if s.view.Encounter == nil {
		for _, zone := range s.zones() {
			note(keyStyle, zone)
		}
	}
	for _, panel := range s.view.Panels {
		note(plainStyle, cli.Panel(panel))
	}
	for _, ally := range s.allies() {
		note(plainStyle, ally+" (ally)")
	}
	for _, absent := range s.view.Away {
		note(faintStyle, absent.Name+" (away)")
	}
	sensed := s.view.Revealed
	spare := height - len(s.view.Party) - len(notes) - min(len(sensed), 1)
	for _, m := range s.view.Party {
		lines = append(lines, s.memberLine(m, width))
		// A retainer's terms are an effect that never ends, and are left to the sheet.
		if effects := s.effects(m, m.Service == nil); len(effects) > 0 && spare > 0 {
			lines, spare = append(lines, keyStyle.Render(fit("   "+list(effects), width))), spare-1
		}
	}
	if len(sensed) > max(spare, 0)+1 {
		note(keyStyle, fmt.Sprintf("%d sensed: . lists them.", len(sensed)))
	} else {
		for _, found := range sensed {
			note(keyStyle, found.Text)
		}
	}
	return append(lines, notes...)
}

func (s *screen) memberLine(m crawl.MemberView, width int) string {
	style := plainStyle
	if m.CurrentHP*2 <= m.MaxHP {
		style = dangerStyle
	}
	figures := fmt.Sprintf(" %2d/%-2d AC%2d", m.CurrentHP, m.MaxHP, m.AC)
	name, class := s.nameWidth(width-20), " "+m.ClassName
	if m.Service != nil {
		class = " +" + m.ClassName
	}
	return " " + boldStyle.Render(fit(m.Name, name)) + fit(class, width-name-len(figures)-1) + style.Render(figures)
}

// storyLines is the end of the story under a rule, with what came before the last command faint.
func (s *screen) storyLines(width, height int) []string {
	height = max(height-1, 0)
	var lines []string
	fresh := 0
	for i := len(s.story) - 1; i >= 0 && (i >= s.latest || len(lines) <= height+s.readBack); i-- {
		passage := s.story[i]
		if passage.tone == footstep || passage.tone == undone {
			continue
		} else if passage.tone == warning {
			passage.text = "! " + passage.text
		}
		if lines = append(styled(toneStyles[passage.tone].Faint(i < s.latest), wrap(passage.text, width-1)), lines...); i >= s.latest {
			fresh = len(lines)
		}
	}
	s.readBack = max(min(s.readBack, len(lines)-height), 0)
	end, title := len(lines)-s.readBack, ""
	if s.readBack > 0 {
		title = "PgDn for what came after"
	} else if fresh > height && s.readable() {
		title = fmt.Sprintf("PgUp for %d more above", fresh-height)
	}
	return append([]string{rule(title, width)}, each(lines[max(end-height, 0):end], func(line string) string { return " " + line })...)
}

// choices lists the entries of a menu around its cursor.
func (s *screen) choices(m *menu, width, height int) (lines []string) {
	entries := m.shown()
	if len(entries) > height {
		height--
	}
	spare, room := height-len(entries), width-2
	if len(s.menus) == 1 && s.begun {
		room -= 2 // for the key
	}
	// The marked entry is given a second line at the cost of another entry.
	crowded := spare < 0 && height > 1 && !s.walking() && m.cursor < len(entries) && ansi.StringWidth(entries[m.cursor].label) > room
	if crowded {
		height--
	}
	first := max(min(m.cursor-height/2, len(entries)-height), 0)
	last := max(min(first+height, len(entries)), first)
	for i, e := range entries[first:last] {
		mark, key, style := " ", "", plainStyle
		if first+i == m.cursor && !s.walking() && !m.unmarked {
			mark, style = ">", barStyle
		}
		if len(s.menus) == 1 && s.begun {
			key = fmt.Sprintf("%2s", e.key)
		}
		label := []string{e.label}
		if parts := wrap(e.label, room); len(parts) > 1 && (spare > 0 || crowded && first+i == m.cursor) {
			label, spare = []string{parts[0], "  " + strings.Join(parts[1:], " ")}, spare-1
		}
		label = each(label, func(line string) string { return style.Render(fit(line, room)) })
		lines = append(lines, beside([]string{mark + keyStyle.Render(key)}, 1+len(key), " ", label)...)
	}
	if more := len(entries) - (last - first); more > 0 && s.walking() {
		lines = append(lines, faintStyle.Render(fmt.Sprintf("  / finds %d more", more)))
	} else if more > 0 {
		lines = append(lines, faintStyle.Render(fmt.Sprintf("  ↑↓ %d more", more)))
	}
	return lines
}

func (s *screen) text(m *menu) (lines []string) {
	for _, paragraph := range m.text {
		lines = append(lines, wrap(" "+paragraph, s.width-1)...)
	}
	return lines
}

// dialog is a menu across the screen, over the last of the story.
func (s *screen) dialog(m *menu, height int) []string {
	const storyRows = 5
	text := s.text(m)
	lines := append([]string{rule(m.title, s.width)}, text[:min(len(text), height/2)]...)
	switch {
	case m.accept != nil:
		lines = append(lines, " > "+s.typedLine(s.width-len(" > ")))
	case m.typed != "":
		found := fmt.Sprintf(" (%d found)", len(m.shown()))
		lines = append(lines, keyStyle.Render(" Find: ")+s.typedLine(s.width/2)+keyStyle.Render(found))
	case text != nil:
		lines = append(lines, "")
	}
	lines = append(lines, s.choices(m, s.width, max(height-storyRows-len(lines), 2))...)
	if len(s.story) == 0 {
		return lines
	}
	return append(lines, s.storyLines(s.width, height-len(lines))...)
}

// typedLine shows as much as fits of what is typed, around the cursor.
func (s *screen) typedLine(width int) string {
	input := s.editor()
	input.SetWidth(width - 1) // the cursor may stand after the text
	input.SetCursor(input.Position())
	return strings.TrimRight(input.View(), " ")
}

func (s *screen) page(m *menu, height int) []string {
	m.page.SetWidth(s.width)
	m.page.SetHeight(height - 1)
	m.page.SetContentLines(s.text(m))
	title := m.title
	if !m.page.AtBottom() {
		title += " (↓ for more)"
	}
	return append([]string{rule(title, s.width)}, strings.Split(m.page.View(), "\n")...)
}

// battleLines shows the party's ranks facing the other side across the distance.
func (s *screen) battleLines(width int) []string {
	e := s.view.Encounter
	title := "Encounter"
	switch {
	case e.PursuitGapFeet.Valid:
		title = fmt.Sprintf("Pursuit, with a lead of %d'", e.PursuitGapFeet.Value)
	case e.InBattle:
		title = fmt.Sprintf("Battle, round %d", e.BattleRound+1)
	case e.Stance != "":
		title += ": " + english.Words(e.Stance)
	}
	const gap = 10
	rank := max(s.nameWidth(width/5), len("Front")) + 1
	rear, front := []string{faintStyle.Render("Rear")}, []string{faintStyle.Render("Front")}
	for _, member := range s.members(true) {
		if name := boldStyle.Render(fit(member.Name, rank-1)); slices.Contains(e.FrontRank, member.ID) {
			front = append(front, name)
		} else {
			rear = append(rear, name)
		}
	}
	others := []string{""}
	for _, group := range s.groups() {
		distance := fmt.Sprintf("<%s> ", strings.ReplaceAll(fmt.Sprintf("%*s", gap-4, fmt.Sprintf("%d'-", group.DistanceFeet)), " ", "-"))
		others = append(others, beside([]string{distance}, gap, "", styled(dangerStyle, wrap(cli.Group(group), width-2*rank-gap-1)))...)
	}
	ranks := beside(rear, rank, "", beside(front, rank, "", others))
	zones := each(s.zones(), func(zone string) string { return keyStyle.Render(fit(zone, width-1)) })
	return append([]string{rule(title, width)}, beside(nil, 0, " ", append(ranks, zones...))...)
}
