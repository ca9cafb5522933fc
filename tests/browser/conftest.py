import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.books import build_whole_site
from tests.browser.reader import Reader
from tests.support import CHROMIUM, serving

expect.set_options(timeout=20_000)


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
def server(site):
    with serving(site) as running:
        yield running


@pytest.fixture
def new_reader(chromium):
    """Makes visitors, each with a fresh profile on a phone. Any error in their consoles fails the test."""
    readers = []

    def make(url, **options):
        readers.append(Reader(chromium, url, **options))
        return readers[-1]

    yield make
    for reader in readers:
        reader.context.close()
    assert [error for reader in readers for error in reader.errors] == []


@pytest.fixture
def reader(new_reader, server):
    return new_reader(server.url)
