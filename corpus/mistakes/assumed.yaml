# Mistakes that a design invites, and that neither record could have. A tool cannot notice a wrong end, and neither
# tool on record had a tag for the view. They are made up, so that no design wins by having no record.
# Each count is that of the nearest mistake in oh-my-pi.yaml, out of the same 7,898 calls.
source: https://github.com/can1357/oh-my-pi
calls: {none: 7898}
left_out: {}
shapes:
  # As often as an anchor was left out.
  - name: no-end
    slip: {class: missing-end}
    seen: [{model: none, meant: range, range: 6, lines: 4, count: 3}]
  # As often as the number was wrong and the hash right.
  - name: one-short
    slip: {class: wrong-end}
    seen: [{model: none, meant: range, range: 6, lines: 4, count: 11}]
  # As often as the path was left out.
  - name: no-tag
    slip: {class: missing-tag}
    seen: [{model: none, meant: number, count: 14}]
  # As often as a hash was invented.
  - name: last-character
    slip: {class: miscopied-tag}
    seen: [{model: none, meant: number, count: 89}]
  # These two, each as often as an anchor was sent after the model's own edit had moved its line.
  - name: old-numbers
    slip: {class: newer-tag}
    setup: moved-down
    seen: [{model: none, meant: number, count: 12}]
  - name: new-numbers
    slip: {class: older-tag}
    setup: counted
    seen: [{model: none, meant: number, count: 12}]
