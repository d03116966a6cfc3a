about: The format alone of JerryAZR/pi-hashline-edit, not that project's behaviour.
# Its test vectors were computed from the recipe, not by running the project.
hash:
  normalise: [drop-cr, trim-end]
  units: utf16
  function: fnv1a
  context: neighbours
  alphabet: 0123456789ABCDEF
  width: 2
anchor: "{number}#{hash}"
row: "{anchor}│{text}"
pad: true
