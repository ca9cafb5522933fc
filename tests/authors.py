"""A small edition with all that an author might put in one, as their editors would have saved it."""

import base64
import json
import re
import shutil
import unicodedata

import vl_convert

from tests.support import ROOT, edit

SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="60">
<ellipse cx="50%" cy="30" rx="45%" ry="24" fill="none" stroke="#222" stroke-width="8"/></svg>"""
TRACKS = "Pistes d'été [2] #1"
CONTENTS = f"""format: jb-book
root: book/index
parts:
  - caption: Racing
    chapters:
      - file: "book/{TRACKS}"
        sections:
          - file: book/tracks/Colab.ipynb
            sections:
              - glob: book/tracks/notes/*
      - file: book/pits
      - url: https://example.org/club
        title: Our club
"""
FRONT = b"# {value}`about.book-title`\n\nBraking can skid.{ruling}`bands` So can a shunt.{ruling}`shunt`\n"
MARKDOWN = r"""Said before the title.

(тормоза)=
# Pistes d'été

![The long oval](<pictures/long oval.svg>)

A short one, <img src="pictures\Oval.SVG" alt="The short oval">, costs $5 or $10.

<p align="center"><img src='REMOTE/far.svg' alt="The far oval"></p>

<iframe src="https://example.org/video"></iframe>

```{figure} pictures/été.png
:name: summer
:width: 900px
:alt: The summer oval

Łódź in summer
```

:::{note}
See {numref}`summer`, and equation {eq}`stop`.[^wet]
:::

[^wet]: Unless it rains.

## Stopping from $v$

It takes $t = v/a$ turns.

$$
d = \frac{v^2}{2a} \text{ furlongs}
$$ (stop)

\begin{align}
a &= 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 + 11 + 12 + 13 \\
b &= \sqrt{2}
\end{align}

## Торможение

Тормозной путь растёт. 急ブレーキは危険です。

# A second title

Said under the second title.
"""
LINKS = """# Грязь

See [the tracks](#тормоза), [the ruts](#deep-ruts), [a pit stop](../../pits.ipynb#pit-lane) and https://example.org/mud.
This edition has no [crash tables](#crash-tables), nor [chapter on speed](../../rules/speed).

- [The builder](../../garage/builder)
- Boots

## Тормоза

## Deep ruts

```{margin} Aside
In the margin.
```
"""


SET_UP = """import statistics, psutil
import ipywidgets as w
from ipywidgets import interact
from ballistic import load_edition

edition = load_edition()
PER_LAP = 7
"""
INTERACT = """@interact(laps=(1, 10), tires=["slicks", "wets"])
def fuel(laps=3, tires="slicks"):
    print(f"{laps * PER_LAP} gallons on {tires}, with {12 // (10 - laps)} to spare")
    print(f"Brake by {edition.speed.braking.limit}, at {edition.switch('bands')} bands")
"""
BOXES = """tank = w.FloatSlider(0.125, min=0, max=1, step=0.005, description="Tank", readout_format=".1%")
spare = w.BoundedIntText(2, min=0, max=4, description="Spares")
window = w.IntRangeSlider(value=(2, 6), max=9, description="Window")
crew = w.SelectMultiple(options=["Ada", "Bo"], description="Crew")
name, add, log, shown = w.Text(description="Team"), w.Button(description="Add"), w.Output(), w.HTML("<i>Empty</i>")
gauge = w.FloatProgress(max=1)
w.jslink((tank, "value"), (gauge, "value"))


@add.on_click
def added(_):
    shown.value = f"<b>{statistics.mean(window.value)} {crew.value}</b>"
    with log:
        print(name.value, tank.value, spare.value)


w.VBox([tank, gauge, w.Tab([w.HBox([name, spare, add]), w.VBox([window, crew])], titles=["Stop", "Plan"]), shown, log])
"""
LINKED = """from ballistic import calculator

slider, distance = w.IntSlider(50, description="mph", step=10), calculator("distance")
w.link((slider, "value"), (distance, "speed"))
w.VBox([slider, distance])
"""
# The example in the docs.
DOCS = (ROOT / "docs/publishing.md").read_text()
DECLARED = re.search("```python\n(from ballistic import Answer.*?)```", DOCS, re.DOTALL)[1]


def picture(width):
    """Each has a width of its own, by which a test knows it."""
    return vl_convert.svg_to_png(SVG.format(width))


def code(source, *tags):
    return {"cell_type": "code", "source": source, "metadata": {"tags": tags}, "outputs": [], "execution_count": None}


def markdown(source):
    return {"cell_type": "markdown", "source": source, "metadata": {}}


def pasted(text, width):
    attachments = {"image.png": {"image/png": base64.b64encode(picture(width)).decode()}}
    source = f"{text}\r\n\r\n![A pasted oval](attachment:image.png)"
    return {"cell_type": "markdown", "source": source, "metadata": {"id": "x"}, "attachments": attachments}


def notebook(*cells):
    """From Colab, then an editor on Windows: an old format, a kernel that is not here, and a byte-order mark."""
    metadata = {
        "kernelspec": {"name": "conda-env-club-py", "display_name": "Python [conda env:club]"},
        "widgets": {"application/vnd.jupyter.widget-state+json": {"0a1b": {"model_name": "HBoxModel"}}},
        "colab": {"provenance": []},
    }
    text = json.dumps({"nbformat": 4, "nbformat_minor": 0, "metadata": metadata, "cells": cells}, indent=1)
    return text.replace("\n", "\r\n").encode("utf-8-sig")


def authors_edition(folder, remote):
    """`remote` is the address of a server that has far.svg."""
    shutil.copytree(ROOT / "data", folder / "data")
    shutil.copy(ROOT / "_config.yml", folder)
    about = folder / "data/about.yaml"
    edit(about, "book-title: Ballistic", "book-title: Ballistic & Co")
    edit(about, 'credit: ""', "credit: Revised by Zoë <3")
    edit(about, "official-rulings: []", "official-rulings: [bands]")
    plots = notebook(
        pasted("# Lap times", 104),
        pasted("![The short oval](../pictures/oval.svg)", 105),
        code("from IPython.display import Image, Math\n\nImage('../pictures/plot.png')"),
        code(r"Math(r'\sum_{lap} t')"),
        code("import altair as alt\n\nalt.Chart(alt.Data(values=[{'lap': 3}])).mark_bar().encode(x='lap:Q')"),
    )
    pits = notebook(
        markdown("# Pit lane"),
        code(SET_UP, "remove-cell"),
        *(code(source, "live", "remove-input") for source in (INTERACT, BOXES, DECLARED, LINKED)),
    )
    files = {
        "book/pits.ipynb": pits,
        "_toc.yml": CONTENTS.encode(),
        "book/index.md": FRONT,
        # As macOS spells a name.
        unicodedata.normalize("NFD", f"book/{TRACKS}.md"): MARKDOWN.replace("REMOTE/", remote).encode(),
        "book/tracks/Colab.ipynb": plots,
        "book/tracks/notes/грязь.md": LINKS.encode(),
        "book/pictures/long oval.svg": SVG.format(100).encode(),
        "book/pictures/oval.svg": SVG.format(101).encode(),
        "book/pictures/été.png": picture(103),
        "book/pictures/plot.png": picture(106),
    }
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    return folder
