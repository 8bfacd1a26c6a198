package importer

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/lists"
)

// findRows reads a spreadsheet with a monster in each row. It reports false if no line is a row of headings.
func findRows(text string) ([]*block, bool) {
	const deepestHeading = 20
	lines := strings.SplitAfterN(text, "\n", deepestHeading+1)
	for i, line := range lines[:min(len(lines), deepestHeading)] {
		for _, separator := range "\t,;|" {
			headings, _ := newSheet(line, separator).Read() // a line that is no row has no headings
			var known []field
			for _, heading := range headings {
				if f := columnField(heading); f != "" {
					known = append(known, f)
				}
			}
			if len(known) >= fewestFields {
				return readRows(newSheet(strings.Join(lines[i+1:], ""), separator), headings, i+1), true
			}
		}
	}
	return nil, false
}

func newSheet(text string, separator rune) *csv.Reader {
	sheet := csv.NewReader(strings.NewReader(text))
	sheet.Comma, sheet.FieldsPerRecord, sheet.LazyQuotes, sheet.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return sheet
}

func readRows(sheet *csv.Reader, headings []string, above int) (blocks []*block) {
	columns := lists.Map(headings, columnField)
	for {
		cells, err := sheet.Read()
		if errors.Is(err, io.EOF) {
			return blocks
		} else if err != nil {
			return append(blocks, &block{line: above, fault: err})
		}
		if strings.Trim(strings.Join(cells, ""), " -:\t") == "" || slices.Equal(cells, headings) {
			continue
		}
		b := readRow(cells, headings, columns)
		b.line, _ = sheet.FieldPos(0)
		b.line += above
		blocks = append(blocks, b)
	}
}

// A spreadsheet takes 1-1 or 1/2 for a day of the year.
var looksLikeDate = compileLater(`(?i)^(?:\d{1,2}[- ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[- ]\d|\d{4}-\d\d-\d\d|\d+[/.]\d+[/.]\d{4})`)

func readRow(cells, headings []string, columns []field) *block {
	b := &block{values: map[field]string{}}
	for i, cell := range cells {
		switch cell = oneLine(plain(cell)); {
		case cell == "" || cell == "-":
		case i >= len(columns):
			b.fault = fmt.Errorf("this row has %d cells under %d headings; put quotes around a cell that holds the separator", len(cells), len(columns))
		case columns[i] == "":
			b.notes.add("the column %.40q is left out", headings[i])
		case columns[i] == fieldNotes:
			b.prose = append(b.prose, cell)
		case len(cell) > maxValue:
			b.fault = tooLong(columns[i])
		case looksLikeDate().MatchString(cell):
			b.fault = fmt.Errorf("%s: the spreadsheet has turned this into the date %.20q; format the column as text and type it again", columns[i], cell)
		case columns[i] == fieldAttacks && b.has(fieldAttacks) && isWhole(b.values[fieldAttacks]): // a count, then a name
			b.values[fieldAttacks] += " " + cell
		case b.has(columns[i]):
			b.fault = fmt.Errorf("%s: two columns give it", columns[i])
		default:
			b.values[columns[i]] = plainNumber(strings.TrimPrefix(cell, "'"))
		}
	}
	if b.movesByRound() {
		b.spellings = strings.Join(headings, "\n")
	}
	return b
}

var numberFormat = compileLater(`(?i)^-?\d+(?:\.0{1,2}|(?:\.\d+)?e[+-]?\d\d?)$`)

// plainNumber undoes the formats in which a spreadsheet writes a number: 6.00 or 1.35E+03.
func plainNumber(cell string) string {
	if n, err := strconv.ParseFloat(cell, 64); err == nil && numberFormat().MatchString(cell) {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return cell
}
