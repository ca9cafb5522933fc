"""The page draws the charts."""


def with_charts(page: str) -> str:
    return page
