version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-025
  class: captured
  about: in the line `return {`, change `return` to `spare`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:19:17Z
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
          2:1b|function summary(basket) {
          3:3e|  const goods = subtotal(basket);
          4:7e|  const discount = Math.round(goods * (basket.rate ?? 0));
          5:ab|  const postage = goods >= FREE_POSTAGE ? 0 : POSTAGE;
          6:4d|  return {
          7:99|    items: basket.items,
          8:f9|    discount,
          Task: in the line `return {`, change `return` to `spare`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"\"return\"", "new":"\"spar\""}'
  apart: true
  dialect: hex
  file: |2

    function summary(basket) {
      const goods = subtotal(basket);
      const discount = Math.round(goods * (basket.rate ?? 0));
      const postage = goods >= FREE_POSTAGE ? 0 : POSTAGE;
      return {
        items: basket.items,
        discount,
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"\"return\"", "new":"\"spar\""}'
    accept:
    - |2

      function summary(basket) {
        const goods = subtotal(basket);
        const discount = Math.round(goods * (basket.rate ?? 0));
        const postage = goods >= FREE_POSTAGE ? 0 : POSTAGE;
        spare {
          items: basket.items,
          discount,
