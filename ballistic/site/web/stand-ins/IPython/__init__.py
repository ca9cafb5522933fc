"""All that ipywidgets and comm ask of IPython, where there is none."""


def get_ipython() -> None:
    return None
