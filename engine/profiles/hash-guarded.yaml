about: The tools and rows of `hash`, checked against the text that was shown.
extend: hash
policy: guarded
