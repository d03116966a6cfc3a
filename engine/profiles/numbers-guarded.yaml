about: Bare line numbers, checked against the text that was shown.
extend: line-number
policy: guarded
