package grid

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// paragraphs returns the lines that stand together. Those of a double-spaced text do too.
func paragraphs(lines []Row) (all [][]*Row) {
	isDrawn := func(i int) bool { return i >= 0 && i < len(lines) && !lines[i].isBlank() }
	isAlone := func(i int) bool { return isDrawn(i) && !isDrawn(i-1) && !isDrawn(i+1) }
	for i := range lines {
		if !isDrawn(i) {
			continue
		}
		if !isDrawn(i-1) && (!isAlone(i) || !isAlone(i-2)) {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], &lines[i])
	}
	return all
}

var (
	numbersLine = regexp.MustCompile(`^[(\[]?-?\d{1,4}(?:[ \t,;x×]+-?\d{1,4}){0,3}[)\]]?[,;\t]*$`)
	turnLine    = regexp.MustCompile(`^\d+ \pL$`) // of a judge script
)

// isNumbers holds for what may be a size or a position, and is no row of a maze whose wall is 1.
func isNumbers(text string) bool {
	isWalls := hasOnly(text, "1 ") && (len(text) > len("11 11") || strings.Contains(text, "  "))
	return len(text) < 32 && !isWalls && numbersLine.MatchString(text)
}

// hasWords goes by how many different letters stand together: "door" is a word, and "xxoxsxx" is not.
func hasWords(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) < 3 || len(word) > 60 || strings.ToUpper(word) == word && word[0] <= unicode.MaxASCII {
			continue
		}
		letters := []rune(word)
		slices.Sort(letters)
		different := len(slices.Compact(letters))
		if different > 2 && 2*different > len(letters) {
			return true
		}
	}
	return false
}

// isProse holds for a line that is no row, whatever stands around it.
func isProse(r *Row) bool {
	text := r.trimmed()
	hasRemark := isMarkedComment(text) || strings.Contains(text, " ;") || strings.Contains(text, " //")
	return r.IsSetting || hasRemark || hasWords(text) || turnLine.MatchString(text)
}

// markAlike finds the rows of a paragraph that are in other marks than ours.
func markAlike(paragraph []*Row) {
	start := 0
	for i, line := range paragraph {
		if isNumbers(line.trimmed()) && !isNarrowRow(paragraph, i) {
			line.kind = aside
		}
		if line.kind == aside || isProse(line) {
			markRun(paragraph[start:i])
			start = i + 1
		}
	}
	markRun(paragraph[start:])
}

// isNarrowRow holds for a row of a narrow grid, such as 101.
func isNarrowRow(paragraph []*Row, i int) bool {
	text := paragraph[i].trimmed()
	isLike := func(j int) bool {
		return j >= 0 && j < len(paragraph) && len(paragraph[j].trimmed()) == len(text)
	}
	isCells := hasOnly(text, digits) || hasOnly(text, "1 ")
	return len(text) >= leastSide && isCells && (isLike(i-1) || isLike(i+1))
}

// markRun takes lines with no words. The map runs from the first to the last that is like the one next to it.
func markRun(run []*Row) {
	for len(run) > 1 && !areAlike(*run[0], *run[1]) {
		run = run[1:]
	}
	for len(run) > 1 && !areAlike(*run[len(run)-1], *run[len(run)-2]) {
		run = run[:len(run)-1]
	}
	var rows Drawing
	for _, line := range run {
		rows = append(rows, Row{Text: withDots(line.Text)})
	}
	if len(rows) < leastSide || rows.Width() < leastSide || rows.isInOwnMarks() || !countOf(rows).isFew() {
		return
	}
	for i, line := range run {
		line.Text = rows[i].Text
		line.kind = alike
	}
}

// areAlike holds if an outer line is as wide as the inner one, or has its marks.
func areAlike(outer, inner Row) bool {
	marks := []rune(outer.trimmed())
	if outer.Width() == inner.Width() && !isTitle(outer, inner) {
		return true
	}
	hasBars := strings.ContainsAny(inner.Text, "|│┃║")
	shared := 0
	for mark, count := range countOf(Drawing{{Text: string(marks)}}) {
		if mark == ' ' || isLine(mark) && hasBars || strings.ContainsRune(inner.Text, mark) {
			shared += count
		}
	}
	return len(marks) >= leastSide && 4*shared >= 3*len(marks)
}

// isTitle holds for a word in capitals, which has nothing in common with a row.
func isTitle(line, row Row) bool {
	return hasWords(strings.ToLower(line.Text)) && !strings.ContainsAny(row.Text, line.trimmed())
}
