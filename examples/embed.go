// Package examples holds sample inputs and programs for the four games. A
// program lies in GAME/FOLDER, where the folder names the verdict it must get.
// A wrong one states its smallest failing input in a "Smallest:" comment.
package examples

import "embed"

// Programs holds every game's folder.
//
//go:embed overhand cardgame tournament plates
var Programs embed.FS
