"""SVG pictures, drawn from the rules' own numbers."""
