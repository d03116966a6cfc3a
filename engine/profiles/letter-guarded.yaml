about: The tools and rows of `letter`, checked against the text that was shown.
extend: letter
policy: guarded
