import os
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.books import build_whole_site
from tests.browser.reader import Reader
from tests.support import CHROMIUM, serving

pytest.register_assert_rewrite("tests.browser.visit_model")
expect.set_options(timeout=int(os.environ.get("BALLISTIC_WAIT", "60")) * 1000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One full build for all the tests, or the built site that BALLISTIC_SITE names."""
    if built := os.environ.get("BALLISTIC_SITE"):
        return Path(built).resolve()
    return build_whole_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**CHROMIUM)


@pytest.fixture
def serve():
    """Starts servers that outlast the visitors, since an open page may still fetch a chart or a font."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(serving(folder))


@pytest.fixture
def server(serve, site):
    return serve(site)


@pytest.fixture
def new_reader(chromium, serve):
    """Makes visitors, each with a fresh profile on a phone.

    Any error in their consoles fails the test, unless it matches the pattern `provoked`.
    """
    readers = {}

    def make(url, provoked="(?!)", **options):
        readers[reader := Reader(chromium, url, **options)] = re.compile(provoked)
        return reader

    yield make
    for reader in readers:
        reader.context.close()
    assert [
        error for reader, provoked in readers.items() for error in reader.errors if not provoked.search(error)
    ] == []


@pytest.fixture
def reader(new_reader, server):
    return new_reader(server.url)
