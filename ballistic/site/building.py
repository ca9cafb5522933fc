"""Building a rulebook, and copying the result to a folder that may hold other things."""

import hashlib
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from ballistic.core.cache import PACKAGE, cache_folder
from ballistic.core.errors import BallisticError
from ballistic.core.reader import read_file
from ballistic.core.releases import upgrade_advice
from ballistic.core.rulebook import load_edition, packaged_rulebook, using_edition
from ballistic.core.structure import gather

_MANIFEST = ".ballistic-files"


def build_site(source: Path, out: Path, rules: Path | None = None) -> None:
    """Publish the site in `out`. Chapters that have not changed are not run again."""
    edition = load_edition(source, rules)
    # Jupyter Book answers a slip in these with a traceback.
    gather(partial(read_file, source / name, name) for name in ("_config.yml", "_toc.yml"))
    # jsonschema would spend a second on this optional grammar, which comes with JupyterLab and which no build uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from jupyter_book.sphinx import build_sphinx

    work = source / "_build"
    if source == packaged_rulebook() and source.is_relative_to(PACKAGE):
        # An installed package is not ours to write in.
        work = cache_folder("builds") / hashlib.sha256(bytes(source)).hexdigest()[:12]
    settings = {"external_toc_path": (source / "_toc.yml").as_posix(), "latex_individualpages": False}
    with build_lock(work), using_edition(edition):
        failure = build_sphinx(
            source, work / "html", noconfig=True, path_config=source / "_config.yml", confoverrides=settings
        )
        if failure:
            raise BallisticError(f"The build failed; the cause is above. {upgrade_advice(source)}".strip())
        publish(work / "html", out)


@contextmanager
def build_lock(work: Path) -> Iterator[None]:
    """Builds of one rulebook share a folder, so they take turns. A process may take the lock again while it has it."""
    lock = FileLock(work.resolve() / ".lock", is_singleton=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for another build in {work} to finish...", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def publish(site: Path, out: Path) -> None:
    """Copy `site` into `out`, replacing and removing only files that an earlier publish put there."""
    if out.resolve() == site.resolve():
        return
    manifest = out / _MANIFEST
    before = set(manifest.read_text("utf-8").splitlines()) if manifest.is_file() else set()
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    if foreign := sorted(name for name in files - before if (out / name).exists()):
        raise BallisticError(
            f"{out / foreign[0]} was not made by this command, so nothing was written. Use another --out."
        )
    out.mkdir(parents=True, exist_ok=True)
    # Listed first, so that a copy that is cut short can be run again.
    manifest.write_text("\n".join(sorted(files | before)), "utf-8")
    shutil.copytree(site, out, dirs_exist_ok=True)
    for path in sorted(out.rglob("*"), reverse=True):
        name = path.relative_to(out).as_posix()
        if name in before - files:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()) and any(old.startswith(f"{name}/") for old in before):
            path.rmdir()
    manifest.write_text("\n".join(sorted(files)), "utf-8")
