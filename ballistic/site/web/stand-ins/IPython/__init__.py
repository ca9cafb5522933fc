"""All that ipywidgets and comm ask of IPython. There is a shell only while an author's live cell runs."""

shell = None


def get_ipython() -> object:
    return shell
