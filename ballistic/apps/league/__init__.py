"""The league: its standings, fights, workshop and links."""
