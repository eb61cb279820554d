// Calls solution(board), and writes the result where prints cannot spoil it.
package main

import (
	puzzleJudgeJSON "encoding/json"
	puzzleJudgeFmt "fmt"
	puzzleJudgeOS "os"
)

// This runs before main, and exits, so that a main with the author's own tests is never run.
func init() {
	var board [][]int
	if err := puzzleJudgeJSON.NewDecoder(puzzleJudgeOS.Stdin).Decode(&board); err != nil {
		panic(err)
	}
	result := []byte(puzzleJudgeFmt.Sprintln(solution(board)))
	if err := puzzleJudgeOS.WriteFile("judge-result", result, 0o600); err != nil {
		panic(err)
	}
	puzzleJudgeOS.Exit(0)
}
