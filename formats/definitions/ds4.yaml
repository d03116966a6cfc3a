about: The format alone of antirez/ds4 at 599e49d, not that project's behaviour.
hash: {function: fnv1a, alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_, width: 4}
anchor: "{number}:{hash}"
row: "{anchor}> {text}"
