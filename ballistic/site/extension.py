"""The Sphinx extension that makes a stock `jupyter-book build` give the whole live site."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from docutils import nodes
from docutils.parsers.rst.directives.body import Sidebar
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxWarning
from sphinx.util import logging

from ballistic.core.cache import PACKAGE, digest
from ballistic.core.edition import SECTIONS
from ballistic.core.errors import BallisticError
from ballistic.core.numbers import counted
from ballistic.core.paths import fill_markdown
from ballistic.core.releases import upgrade_advice
from ballistic.core.rulebook import PLAYTEST, load_edition, packaged_rulebook
from ballistic.core.tables.about import About
from ballistic.garage.samples import check_cars
from ballistic.show.chapters import changed_chapters
from ballistic.show.shown import STILL
from ballistic.site import cells, maths, pictures
from ballistic.site.building import build_lock
from ballistic.site.bundle import zips_for
from ballistic.site.files import find_chapters, read_only_chapters
from ballistic.site.live.rehearsal import check_glued, show_live_cells
from ballistic.site.notebooks import download_text, prepare_nbclient, text_to_build
from ballistic.site.npm import check_node
from ballistic.site.offline import write_app
from ballistic.site.prose import RulingRole, fold_rare_cases, mark_rulings, unlist_print_only
from ballistic.site.references import LabelsFirst, ResolveLinks, omitted_targets
from ballistic.site.runtime import THEME, write_runtime
from ballistic.site.schemas import write_schemas
from ballistic.site.search import write_index
from ballistic.site.terms import mark_terms

_log = logging.getLogger(__name__)
_STOCK_TITLE = "My Jupyter Book"
_SYNTAX = ("amsmath", "attrs_inline", "dollarmath", "linkify", "tasklist")
_CHANGES_PAGE = "book/reference/changes"


class Build:
    def __init__(self, app: Sphinx) -> None:
        self.edition = load_edition(app.srcdir)
        if advice := upgrade_advice(Path(app.srcdir)):
            print(advice, file=sys.stderr)
        check_cars(self.edition)
        values = repr([getattr(self.edition, name) for name in SECTIONS])
        self.stamp = digest([*PACKAGE.rglob("*.py"), *Path(app.srcdir).glob(PLAYTEST)], values)
        self.folders: dict[str, str] = {}
        self.bodies: dict[str, str] = {}

    def name_book(self, app: Sphinx, config: Config) -> None:
        """An edition that has no title of its own in `data/about.yaml` may still have one in `_config.yml`."""
        title = self.edition.about.book_title
        if title != About.book_title or config.html_title == _STOCK_TITLE:
            config.html_title = title

    def outdated(self, app: Sphinx, env: BuildEnvironment, *_: object) -> list[str]:
        """Every page depends on the edition's values and on the package, and the list of changes on the chapters."""
        stale = vars(env).get("ballistic_stamp") != self.stamp
        chapters = changed_chapters(packaged_rulebook(), Path(app.srcdir))
        revised = vars(env).get("ballistic_chapters") != chapters
        vars(env).update(ballistic_stamp=self.stamp, ballistic_chapters=chapters)
        return [page for page in env.found_docs if stale or (revised and page == _CHANGES_PAGE)]

    def fill(self, app: Sphinx, docname: str, source: list[str]) -> None:
        # Before parsing, so that the executed notebook has the figures too.
        if (file := Path(app.env.doc2path(docname))).suffix == ".ipynb":
            try:
                source[0] = text_to_build(file)
            except BallisticError as error:
                # The parser would only fail on it again, with a traceback.
                raise SphinxWarning(f"{file}: {error}") from None
        try:
            source[0] = fill_markdown(source[0], self.edition)
        except BallisticError as error:
            _log.error(str(error), location=docname)

    def ready(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        """Every page names the runtime's folders, so every page is written again."""
        self.folders = write_runtime(Path(app.outdir, "_static"), self.edition)
        return list(env.found_docs)

    def link(self, app: Sphinx, doctree: nodes.document, docname: str) -> None:
        pages = _rule_pages(app, docname)
        mark_terms(doctree, docname, pages, self.edition)
        cells.link_outputs(doctree, docname, pages, omitted_targets(app.env))
        fold_rare_cases(doctree)
        # A formula may have come from another page, in a heading or a glued output.
        maths.typeset(app, doctree, docname)

    def context(self, app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object) -> None:
        # myst-nb's label would hide "Show the Python" from a screen reader.
        context["body"] = context.get("body", "").replace(' aria-label="Toggle hidden content"', "")
        context.update(self.folders, edition=self.edition.about, menu=_menu)
        if isinstance(doctree, nodes.document):
            labels = {label for label, place in app.env.domaindata["std"]["anonlabels"].items() if place[0] == page}
            through = app.builder.get_relative_uri(page, cells.PERMALINK_PAGE)
            context["body"] = cells.with_permalinks(context["body"], doctree, labels, through)
            self.bodies[app.builder.get_target_uri(page)] = context["body"]
        calculators = app.env.metadata.get(page, {}).get("calculators", [])
        context["needs"] = sorted({*_needs(calculators), *app.env.metadata.get(page, {}).get("needs", ())})
        # A script runs only when its page is loaded whole.
        context["own_scripts"] = page == cells.PERMALINK_PAGE or "<script" in context["body"]
        if calculators:
            context["rule_pages"] = json.dumps(_rule_pages(app, page), separators=(",", ":"))
        facts = app.env.metadata.get(page, {})
        for name, file in facts.get("copies", {}).items():
            Path(app.outdir, pictures.FOLDER).mkdir(exist_ok=True)
            shutil.copyfile(file, Path(app.outdir, pictures.FOLDER, name))
        if cells.is_notebook(app, page):
            context["notebook"] = quote(f"{page}.ipynb")
            download = Path(app.outdir, f"{page}.ipynb")
            download.parent.mkdir(parents=True, exist_ok=True)
            download.write_text(download_text(cells.executed(app, page), facts["pictures"]), "utf-8")

    def finish(self, app: Sphinx, failure: Exception | None) -> None:
        if failure or app.statuscode:
            return
        # Sphinx and myst-nb add styles, scripts and images that this theme never loads.
        for pattern in ("*.css", "*.js", "file.png", "minus.png", "plus.png"):
            for unused in Path(app.outdir, "_static").glob(pattern):
                unused.unlink()
        for old in [*Path(app.outdir).glob("_static/live-*"), *Path(app.outdir).glob("_static/vendor-*")]:
            if old.name not in self.folders.values():
                shutil.rmtree(old)
        for page in [*Path(app.outdir).glob("book/**/*.html"), *Path(app.outdir).glob("book/**/*.ipynb")]:
            if page.relative_to(app.outdir).with_suffix("").as_posix() not in app.env.found_docs:
                page.unlink()
        everything = "".join(self.bodies.values())
        for picture in Path(app.outdir, pictures.FOLDER).glob("*"):
            if f"{pictures.FOLDER}/{quote(picture.name)}" not in everything:
                picture.unlink()
        maths.write_styles(Path(app.outdir, "_static"), 'class="formula"' in everything)
        write_schemas(Path(app.outdir, "schemas"), self.edition, Path(app.srcdir, "data"))
        write_index(Path(app.outdir), self.bodies, self.edition, Path(app.doctreedir, "search.json"), self.stamp)
        write_app(Path(app.outdir), app.config.html_title)


def _needs(calculators: list[str]) -> set[str]:
    """What a page's calculators need that a visit does not start with: zips, and the saved fights."""
    if {"arena", "fight", "league", "saves"}.intersection(calculators):
        return zips_for(calculators) | {"fights"}
    return zips_for(calculators)


def _stop_at_faults(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Before Sphinx notes that it has read the chapters, so that the next build finds their faults again."""
    if app._warncount:
        raise SphinxWarning(f"{counted(app._warncount, 'fault')} in the chapters.")
    return []


def _settle_options(app: Sphinx, config: Config) -> None:
    """These hold for every edition, whatever its `_config.yml` says."""
    config.myst_enable_extensions = sorted({*config.myst_enable_extensions, *_SYNTAX})
    # A link may name a heading, as on GitHub.
    config.myst_heading_anchors = 6
    # "cars.zip" is not an address.
    config.myst_linkify_fuzzy_links = False
    # "$5 or $10" is not a formula.
    config.myst_dmath_allow_digits = False
    config.myst_dmath_double_inline = True
    config.html_math_renderer = "ballistic"
    config.html_scaled_image_link = False
    config.nb_kernel_rgx_aliases = {".*": "python3"}


def _menu(chapters: str, page: str) -> str:
    """The book's contents, with the open chapter's sections after its link. `page` is that chapter's own outline."""
    sections = page.partition("</a>")[2].rpartition("</li>")[0].strip().replace("<ul>", '<ul class="sections">', 1)
    return re.sub('href="#">.*?</a>', lambda link: link[0] + sections * ("<li" in sections), chapters, count=1)


def _drop_stock_search(app: Sphinx) -> None:
    """Sphinx's own search ranks whole pages."""
    vars(app.builder)["search"] = False


def _finding_pages(app: Sphinx) -> Iterator[tuple[str, dict[str, object], str]]:
    yield "search", {}, "search.html"
    yield cells.PERMALINK_PAGE, {"rules": _rule_pages(app, cells.PERMALINK_PAGE)}, "rule.html"


def _rule_pages(app: Sphinx, here: str) -> dict[str, str]:
    """The page of each labelled section and each ruling, as an address from `here`."""
    labels = {label: place[0] for label, place in app.env.domaindata["std"]["anonlabels"].items() if place[1]}
    rulings = {anchor: page for page, facts in app.env.metadata.items() for anchor in facts.get("anchors", ())}
    return {label: app.builder.get_relative_uri(here, page) for label, page in {**labels, **rulings}.items()}


def setup(app: Sphinx) -> dict[str, bool]:
    try:
        check_node()
        build = Build(app)
    except BallisticError as error:
        # Sphinx and Jupyter Book would each wrap this in a traceback.
        print(error, file=sys.stderr)
        raise SystemExit(2) from None
    # `jupyter-book build` uses the same folder as our own commands.
    held = ExitStack()
    held.enter_context(build_lock(Path(app.outdir).parent))
    app.connect("build-finished", lambda *_: held.close(), priority=999)
    os.environ[STILL] = "1"
    # Any warning fails the build, but only once the others have been told too.
    app.keep_going = True
    prepare_nbclient()
    # Jupyter Book sets this for an extension that the book leaves out.
    app.add_config_value("comments_config", {}, "")
    app.add_role("ruling", RulingRole())
    app.add_directive("margin", Sidebar)
    app.add_transform(LabelsFirst)
    app.add_post_transform(ResolveLinks)
    app.add_html_theme("ballistic", str(THEME))
    app.add_html_math_renderer("ballistic", (maths.write_inline, None), (maths.write_block, None))
    app.connect("config-inited", build.name_book)
    app.connect("config-inited", _settle_options)
    app.connect("config-inited", read_only_chapters, priority=950)
    app.connect("builder-inited", find_chapters)
    app.connect("builder-inited", _drop_stock_search)
    app.connect("html-collect-pages", _finding_pages)
    app.connect("env-get-outdated", build.outdated)
    app.connect("source-read", build.fill)
    app.connect("doctree-read", partial(show_live_cells, edition=build.edition, stamp=build.stamp), priority=390)
    # Before Sphinx looks for the pictures, and copies the headings into the contents.
    app.connect("doctree-read", cells.keep_one_title, priority=400)
    app.connect("doctree-read", cells.gather_pictures, priority=400)
    app.connect("doctree-read", lambda app, doctree: maths.typeset(app, doctree, app.env.docname), priority=400)
    app.connect("doctree-read", cells.keep_labels)
    app.connect("doctree-read", partial(cells.check_cells, edition=build.edition))
    app.connect("doctree-read", cells.read_outputs, priority=900)
    app.connect("doctree-read", partial(mark_rulings, edition=build.edition), priority=910)
    app.connect("doctree-read", unlist_print_only, priority=920)
    app.connect("env-get-updated", _stop_at_faults)
    app.connect("env-get-updated", build.ready)
    app.connect("doctree-resolved", check_glued)
    app.connect("doctree-resolved", build.link)
    app.connect("html-page-context", build.context)
    app.connect("build-finished", build.finish, priority=900)
    return {"parallel_read_safe": True}
