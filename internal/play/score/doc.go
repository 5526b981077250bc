// Package score says what a round is worth: its time and points as it goes, and at
// its end its stars and a verdict. It stores nothing.
package score
