# The book's title, and the name of this edition of it.
book-title: Ballistic
name: Living rulebook, first edition
# The original, which the license says every copy must credit.
game: Ballistic v0.25
designer: Gunhead
# Your own line, for the foot of every page and the cover of the PDF.
credit: ""
# The language that the chapters are in.
language: en
# For the game's author: the rulings that you adopt, such as [bands, shunt], or all.
official-rulings: []
