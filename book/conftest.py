"""nbval compares each output's text. The HTML is made from the same results, and the browser tests check it."""


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
