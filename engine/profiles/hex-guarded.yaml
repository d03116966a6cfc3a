about: The tools and rows of `hex`, checked against the text that was shown.
extend: hex
policy: guarded
