"""Results as text, Markdown, LaTeX, HTML, CSV, DOT and JSON."""
