"""The site's widgets, for CPython at build time and Pyodide in the browser alike.

The widget `some-name` is the folder `some_name`, and nothing else names it. The folder has
`template.html`, `en.toml` and `fr.toml`, any `*.css`, an optional `behaviour.ts`, and an
`__init__.py` with:

- `DEFAULTS`: its fields, with the values of its built example;
- `answer(request) -> Answer`;
- optionally `ADDRESS`: the fields that the page's address carries;
- optionally `LINKED_AS`: the name, with `{fields}`, under which `request.link` finds its page,
  and `LINKED_AT`: the heading to which such a link leads on this project's site;
- optionally `CHOICES`: the values that some fields take, for the manual and its checks;
- optionally `IS_TOOL`: true if a reader comes to its page to use it, so that Python starts at once;
- optionally `IS_SHOWABLE`: false if it is no thing to project or to embed, as a form for marks is;
- optionally `AHEAD`: more `(field, value)` pairs to answer at build time than its form offers;
- optionally `searched(request)`: the sentences by which a search should find its page;
- optionally `warm_up()`: called before the snapshot of Python's memory is taken.
"""
