version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-025
  class: captured
  about: in the line `return {`, change `return` to `limit`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:13:30Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool edit_file. Change lines, named by their <number>#<hash> anchors from read_file. `replace` puts `lines` in place of line `pos`, or of `pos` to `end`; an empty list deletes. `append` and `prepend` put them after or before `pos`, or at the file's end or top without it. `lines` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1#SB|alpha
          2#MJ|the old line
          3#SB|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"path":"demo.txt","edits":[{"op":"replace","pos":"2#MJ","lines":["the new line"]}]}
      - role: user
        content: |-
          f.txt:
          1#HT|function summary(basket) {
          2#ZV|  const goods = subtotal(basket);
          3#KM|  const discount = Math.round(goods * (basket.rate ?? 0));
          4#PP|  const postage = goods >= FREE_POSTAGE ? 0 : POSTAGE;
          5#YS|  return {
          6#BY|    items: basket.items,
          7#HK|    discount,
          8#NJ|    postage,
          Task: in the line `return {`, change `return` to `limit`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"5#NJ","lines":["limit"]}]}'
  apart: true
  dialect: hash
  file: |
    function summary(basket) {
      const goods = subtotal(basket);
      const discount = Math.round(goods * (basket.rate ?? 0));
      const postage = goods >= FREE_POSTAGE ? 0 : POSTAGE;
      return {
        items: basket.items,
        discount,
        postage,
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"5#{{hash 8}}","lines":["limit"]}]}'
    accept:
    - |
      function summary(basket) {
        const goods = subtotal(basket);
        const discount = Math.round(goods * (basket.rate ?? 0));
        const postage = goods >= FREE_POSTAGE ? 0 : POSTAGE;
        limit {
          items: basket.items,
          discount,
          postage,
    as_sent:
    - |
      function summary(basket) {
        const goods = subtotal(basket);
        const discount = Math.round(goods * (basket.rate ?? 0));
        const postage = goods >= FREE_POSTAGE ? 0 : POSTAGE;
      limit
          items: basket.items,
          discount,
          postage,
