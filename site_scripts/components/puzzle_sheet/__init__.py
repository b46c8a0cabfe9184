"""What puzzles on screen and on paper share.

- `presets`: a good start for each age.
- `choices`: the recipe that the form asks for, and the controls of `macros.html`.
- `stating`: a problem in a link.
- `wording`: a recipe, a task and a value in the page's language.
"""
