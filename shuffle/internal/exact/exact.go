// Package exact gives laws of the uniform shuffle: the chance of each value
// 0, 1, 2… of some count. Chances too small for a float64 are 0.
package exact

// Descents is the law of the number of cards that lie on a lower one, which is
// also that of one less than the number of rising sequences. It follows the
// recurrence of the Eulerian numbers, in O(cards²).
func Descents(cards int) []float64 {
	law := make([]float64, cards)
	law[0] = 1
	for n := 2; n <= cards; n++ {
		for k := n - 1; k > 0; k-- {
			law[k] = (float64(k+1)*law[k] + float64(n-k)*law[k-1]) / float64(n)
		}
		law[0] /= float64(n)
	}
	return law
}

// FixedAndKept returns the laws of the number of cards left in their place, and
// on the card they began on. Both follow from the chance that no card is fixed.
func FixedAndKept(cards int) (fixed, kept []float64) {
	noneFixed := []float64{1, 0}
	for n := 2; n <= cards; n++ {
		noneFixed = append(noneFixed, (float64(n-1)*noneFixed[n-1]+noneFixed[n-2])/float64(n))
	}
	perFactorial := 1.0
	for k := range cards + 1 {
		rest := cards - k
		fixed = append(fixed, perFactorial*noneFixed[rest])
		if rest > 0 {
			kept = append(kept, perFactorial*(noneFixed[rest-1]+float64(rest)*noneFixed[rest])/float64(cards))
		}
		perFactorial /= float64(k + 1)
	}
	return fixed, kept
}
