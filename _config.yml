# The title, the edition and the credit line are in data/about.yaml.
execute:
  execute_notebooks: force
  # The extension fails the build itself, with the cause in place of a traceback.
  allow_errors: true
  stderr_output: error
  timeout: 120

html:
  use_multitoc_numbering: false
latex:
  use_jupyterbook_latex: false

parse:
  myst_enable_extensions: [colon_fence, deflist, attrs_block]

sphinx:
  config:
    # Jupyter Book's other extensions only add scripts that this theme does not use.
    extensions: [myst_nb, jupyter_book, sphinx_external_toc, ballistic.site.extension]
    html_theme: ballistic
    html_theme_options: {}
    # A chapter's label may be its file's name too; both lead to the same page.
    suppress_warnings: [myst.xref_ambiguous]
    html_copy_source: false
    html_use_index: false
    # A slow machine delivers one cell's printing in several pieces.
    nb_merge_streams: true
    nb_code_prompt_show: Show the Python
    nb_code_prompt_hide: Hide the Python
