package scripting

const caseBit = 'a' - 'A'

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLetter(c byte) bool { return isLower(c) || isUpper(c) }

// inClass reports whether c is in the class of a pattern that % and a letter
// name. A capital means the opposite, and any other byte means itself.
func inClass(c, name byte) bool {
	if !isLetter(name) {
		return c == name
	}
	var in bool
	switch name | caseBit {
	case 'a':
		in = isLetter(c)
	case 'c':
		in = c < ' ' || c == 0x7f
	case 'd':
		in = isDigit(c)
	case 'l':
		in = isLower(c)
	case 'p':
		in = '!' <= c && c <= '~' && !isLetter(c) && !isDigit(c)
	case 's':
		in = c == ' ' || '\t' <= c && c <= '\r'
	case 'u':
		in = isUpper(c)
	case 'w':
		in = isLetter(c) || isDigit(c)
	case 'x':
		in = isDigit(c) || 'a' <= c|caseBit && c|caseBit <= 'f'
	case 'z':
		in = c == 0
	default:
		return c == name
	}
	return in == isLower(name)
}
