about: A baseline that names lines by their text, which must be unique.
format: plain
dialect: search-replace
policy: strict
