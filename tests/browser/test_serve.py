"""`ballistic serve` while an author edits."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.books import small_book
from tests.browser.reader import Widget
from tests.support import EXAMPLE_RULES, edit


@pytest.mark.slow
def test_a_save_reloads_the_page_and_a_bad_one_leaves_it_up(tmp_path, new_reader):
    book, rules = small_book(tmp_path / "book"), tmp_path / "club.yaml"
    rules.write_text(EXAMPLE_RULES.read_text().replace("Junkyard League", "<b>Club</b> & co"))
    command = [sys.executable, "-m", "ballistic", "serve", "--port", "0", "--rules", rules]
    server = subprocess.Popen(command, cwd=book, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def said(pattern):
        return next(found[0] for line in server.stdout if (found := re.search(pattern, line)))

    try:
        reader = new_reader(said(r"http://127\S+"), service_workers="allow")
        reader.open("rules/speed", "braking").set("speed", 40).set("new-speed", 15).says("D4")
        expect(reader.page.get_by_text("may shed up to 20 mph")).to_be_visible()
        expect(reader.page.get_by_role("link", name="House rules: <b>Club</b> & co")).to_be_visible()
        expect(reader.page.get_by_text("Works offline")).to_be_visible()

        edit(rules, "up-to: 20", "up-to: abc")
        said('club.yaml, line .*"abc" is not a number')
        said("as it was")
        assert "may shed up to 20 mph" in reader.context.request.get(reader.page.url).text()

        edit(rules, "up-to: abc", "up-to: 30")
        said("with that change")
        expect(reader.page.get_by_text("may shed up to 30 mph")).to_be_visible()
        Widget(reader.page, "braking").live()
        # An open page keeps asking the server for things, and would log each failure.
        reader.context.close()
    finally:
        server.terminate()
        server.communicate(timeout=30)
    assert server.returncode == 0
