about: A line number and no hash, as in 12|text.
anchor: "{number}"
row: "{anchor}|{text}"
