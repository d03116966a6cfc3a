about: The format alone of k0valik/pi-hashlinetools at 1d048bf, not that project's behaviour.
hash:
  normalise: [drop-cr, trim-end]
  units: utf16
  function: fnv1a
  reduce: high-bits
  alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_
  width: 3
anchor: "{number}{hash}"
row: "{anchor}│{text}"
