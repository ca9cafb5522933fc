"""The page already has the view and the styles."""


def view_script() -> str:
    return ""


def styles() -> str:
    return ""
