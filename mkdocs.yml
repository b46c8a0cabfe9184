site_name: Magic Squares
# Only the sitemap and the 404 page need it: every other link is relative.
site_url: !ENV [SITE_URL, ""]
# Where the project is published, for the pages that say how to install or fork it.
extra:
  repository: !ENV [REPOSITORY_URL, ""]
  wheel: !ENV [WHEEL_FILE, ""]

theme:
  name: material
  font: false
  logo: assets/icon-64.png
  favicon: assets/icon-64.png
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.tabs
    - toc.integrate
  palette:
    - &system
      media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-auto, name: Use light colours }
    - &light
      <<: *system
      media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: { icon: material/weather-sunny, name: Use dark colours }
    - &dark
      <<: *system
      media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: { icon: material/weather-night, name: Follow the system's colours }

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - tables
  - toc: { toc_depth: 2 }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences

plugins:
  - search
  - magic-squares: { whole_site: true }
  - autorefs: { resolve_closest: true }
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            docstring_section_style: list
            separate_signature: true
            show_signature_annotations: true
            heading_level: 3
            extensions: [site_scripts.builder.doctest_fences]
  - i18n:
      docs_structure: folder
      # Each language has its own index, which must keep the titles that read the same in both.
      reconfigure_search: false
      languages:
        - { locale: en, name: English, default: true }
        - locale: fr
          name: Français
          theme:
            palette:
              - <<: *system
                toggle: { icon: material/brightness-auto, name: Passer au thème clair }
              - <<: *light
                toggle: { icon: material/weather-sunny, name: Passer au thème sombre }
              - <<: *dark
                toggle: { icon: material/weather-night, name: Suivre le thème du système }
          nav_translations:
            Home: Accueil
            Tools: Outils
            Learn: Comprendre
            Methods: Méthodes
            Odd orders: Ordres impairs
            Even orders: Ordres pairs
            From smaller squares: À partir de carrés plus petits
            Programming: Programmer
            Teachers: Enseigner
            Developers: Développeurs

# Only a link that carries their content leads to these.
not_in_nav: |
  own-exercise.md
  feedback.md

nav:
  - Home: index.md
  - Tools:
      - generator.md
      - verifier.md
      - solver.md
      - puzzles.md
      - worksheets.md
      - made-to-order.md
  - Learn:
      - history.md
      - gallery.md
      - constant.md
      - properties.md
      - counting.md
      - applications.md
      - questions.md
  - Methods:
      - methods/index.md
      - Odd orders:
          - methods/siamese.md
          - methods/siamese-down.md
          - methods/terraces.md
          - methods/lozenge.md
          - methods/knight.md
          - methods/latin.md
      - Even orders:
          - methods/doubly-even.md
          - methods/most-perfect.md
          - methods/strachey.md
          - methods/lux.md
      - From smaller squares:
          - methods/bordered.md
          - methods/product.md
  - Programming:
      - exercises/index.md
      - playground.md
      - homework.md
  - Teachers:
      - teachers.md
      - set-homework.md
      - write-exercise.md
      - marking.md
      - hosting.md
      - new-exercise.md
  - Developers:
      - library/index.md
      - library/homework.md
      - library/command-line.md
      - library/texts.md
      - library/reference.md
      - own-site.md
      - library/checks.md
      - develop/architecture.md
      - develop/classroom.md
      - develop/testing.md
      - develop/performance.md
