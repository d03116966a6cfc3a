version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-001
  class: captured
  about: delete the line `function subtotal(basket) {`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:14:27Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool hashline_edit. Change lines, named by their <number>:<hash> anchors from read_file. `replace` puts the one line `new` in place of `line`. `replace_range` puts `new` in place of `start` to `end`; empty text deletes. `insert_after` puts it below `after`. `new` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1:2c|alpha
          2:2b|the old line
          3:c6|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"filepath":"demo.txt","operation":"replace","line":"2:2b","new":"the new line"}
      - role: user
        content: |-
          f.txt:
          1:d4|
          2:e3|function subtotal(basket) {
          3:51|  let sum = 0;
          4:18|  for (const item of basket.items) {
          5:bb|    sum += item.price * item.count;
          6:7e|  }
          7:de|  return sum;
          8:cb|}
          Task: delete the line `function subtotal(basket) {`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"delete_line","line":"1"}'
  apart: true
  dialect: hex
  file: |2

    function subtotal(basket) {
      let sum = 0;
      for (const item of basket.items) {
        sum += item.price * item.count;
      }
      return sum;
    }
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"delete_line","line":"1"}'
    accept:
    - |2

        let sum = 0;
        for (const item of basket.items) {
          sum += item.price * item.count;
        }
        return sum;
      }
    as_sent:
    - |
      function subtotal(basket) {
        let sum = 0;
        for (const item of basket.items) {
          sum += item.price * item.count;
        }
        return sum;
      }
