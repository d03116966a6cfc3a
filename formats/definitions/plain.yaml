about: The bare text, with no anchors.
anchor: ""
row: "{text}"
