package page

// Text returns a statement as Markdown or plain text. A table's row from HTML has a tab after each cell.
func Text(source string) string { return withoutHTML(source) }
