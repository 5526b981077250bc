// Package score says what a round is worth. It keeps nothing.
package score
