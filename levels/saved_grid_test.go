package levels_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// A sheet is a map's cells, as they are to be saved.
type sheet [][]string

// anyWalls draws a map in which walls and floor both count for something, and one room at least is open.
func anyWalls(t *rapid.T) []string {
	height, width := rapid.IntRange(4, 12).Draw(t, "rows"), rapid.IntRange(5, 12).Draw(t, "cols")
	row := rapid.OneOf(rapid.StringOfN(rapid.SampledFrom([]rune("..#")), width, width, -1), rapid.Just(strings.Repeat(".", width)))
	rows := rapid.SliceOfN(row, height, height).Draw(t, "cells")
	rows[1] = "#..#" + rows[1][4:]
	rows[2] = "##" + rows[2][2:width-2] + ".#"
	switch rapid.SampledFrom([]string{"none", "floor on the left", "wall"}).Draw(t, "edge") {
	case "none":
		return rows
	case "floor on the left":
		return strings.Fields(prefixed(".", strings.Join(append(rows, strings.Repeat("#..", width)[:width]), "\n")))
	}
	for i := range rows {
		rows[i] = "#" + rows[i] + "#"
	}
	border := []string{strings.Repeat("#", width+2)}
	return slices.Concat(border, rows, border)
}

func sheetOf(rows []string, wall, floor string) (s sheet) {
	for _, row := range rows {
		var cells []string
		for _, mark := range row {
			cells = append(cells, map[rune]string{'#': wall, '.': floor}[mark])
		}
		s = append(s, cells)
	}
	return s
}

func (s sheet) withHeadings(first int) sheet {
	top := []string{""}
	for col := range s[0] {
		top = append(top, strconv.Itoa(first+col))
	}
	headed := sheet{top}
	for i, row := range s {
		headed = append(headed, append([]string{strconv.Itoa(first + i)}, row...))
	}
	return headed
}

// lines puts each row between two texts.
func (s sheet) lines(before, separator, after string) (text string) {
	for _, row := range s {
		text += before + strings.Join(row, separator) + after + "\n"
	}
	return text
}

func asTable(t *rapid.T, rows []string) string {
	marks := rapid.SampledFrom([][2]string{
		{"1", "0"}, {"#", "."}, {"#", ""}, {"x", ""}, {"X", "O"}, {"wall", "floor"}, {"7", "-1"}, {"1.0", "0.0"}, {"TRUE", "FALSE"},
	}).Draw(t, "marks")
	s := sheetOf(rows, marks[0], marks[1])
	if rapid.Bool().Draw(t, "headings") {
		s = s.withHeadings(rapid.IntRange(0, 1).Draw(t, "first"))
	}
	form := rapid.SampledFrom([][3]string{{"", ",", ""}, {"", ", ", ""}, {"", "\t", ""}, {"", ";", ""}, {`"`, `","`, `"`}, {"| ", " | ", " |"}}).Draw(t, "form")
	text := s.lines(form[0], form[1], form[2])
	if form[0] == "| " {
		return strings.Repeat("| ", len(s[0])) + "|\n" + strings.Repeat("|---", len(s[0])) + "|\n" + text
	}
	return text
}

func asArray(t *rapid.T, rows []string) string {
	marks := rapid.SampledFrom([][2]string{{"1", "0"}, {`"#"`, `" "`}, {"true", "false"}, {`"\u2588"`, `"."`}}).Draw(t, "marks")
	s := sheetOf(rows, marks[0], marks[1])
	return rapid.SampledFrom([]string{
		`{"name": "a maze", "start": [1, 1], "grid": [` + strings.TrimSuffix(s.lines("[", ",", "],"), ",\n") + "]}",
		"import sys\nRED = (255, 0, 0)\nmaze = [  # it's mine\n" + s.lines("    [", ", ", "],") + "]\n",
		"int maze[] = {\n" + s.lines("\t", ", ", ", // a row") + "};\n",
		"int[][] maze = {\n" + s.lines("new int[]{", ",", "},") + "};\n",
		"maze = [" + s.lines("", " ", ";") + "];\n",
		s.lines("[", ", ", "]"),
		"[" + strings.TrimSuffix(s.lines(`{"cells": [`, ",", "]},"), ",\n") + "]",
		"const map = [\n" + sheetOf(rows, "#", " ").lines("  '", "", "',") + "];\n",
		"maze = \"\"\"" + sheetOf(rows, "X", ".").lines("", "", "") + "\"\"\"\n",
	}).Draw(t, "code")
}

func asDrawing(t *rapid.T, rows []string) string {
	marks := rapid.SampledFrom([][2]string{{"#", "."}, {"1", "0"}, {"%", "."}, {"x", "o"}, {"█", "░"}, {"🧱", "⬜"}, {"W", "_"}, {"#", "-"}}).Draw(t, "marks")
	s := sheetOf(rows, marks[0], marks[1])
	separator := rapid.SampledFrom([]string{"", " "}).Draw(t, "separator")
	if !rapid.Bool().Draw(t, "headings") {
		return s.lines(rapid.SampledFrom([]string{"", "    ", "\t\t", "> "}).Draw(t, "indent"), separator, "")
	}
	text := "   " + strings.Join(strings.Split("01234567890123"[:len(s[0])], ""), separator) + "\n"
	for i, row := range s {
		text += fmt.Sprintf("%2d %s\n", i, strings.Join(row, separator))
	}
	return text
}

func TestAMapReadsTheSameHoweverItIsSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			rows := anyWalls(t)
			save := rapid.SampledFrom([]func(*rapid.T, []string) string{asTable, asArray, asDrawing}).Draw(t, "way")
			size := fmt.Sprintf("%d %d\n", len(rows), len(rows[0]))
			above := rapid.SampledFrom([]string{"", size, "Try this one, it is hard\n\n", "Level one\n", "; mine\n", "```\n"}).Draw(t, "above")
			below := rapid.SampledFrom([]string{"", "\n", "\nGood luck!\n", "```\n", "\n2 2\n"}).Draw(t, "below")
			lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
			text := above + save(t, rows) + below
			entries, err := read(strings.ReplaceAll(text, "\n", lineEnd))
			if err != nil || len(entries) != 1 {
				t.Fatalf("got %d entries and %v from\n%s", len(entries), err, text)
			}
			if got := wallsOf(t, entries[0]); got != strings.Join(rows, "\n")+"\n" {
				t.Fatalf("got\n%.200sfrom\n%s", got, text)
			}
		}
	})
}
