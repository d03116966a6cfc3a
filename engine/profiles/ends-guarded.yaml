about: Plain reads, and a range named by the text of its first and last lines.
caveat: a new design, on which no model has been measured
format: plain
dialect: ends
policy: guarded
