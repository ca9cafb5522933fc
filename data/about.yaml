name: Living rulebook, first edition
game: Ballistic v0.25
designer: Gunhead
