about: Search-and-replace that remembers what it showed.
caveat: a new design, on which no model has been measured
extend: search-replace
policy: guarded
