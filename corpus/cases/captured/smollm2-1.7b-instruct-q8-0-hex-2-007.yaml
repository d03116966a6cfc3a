version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-007
  class: captured
  about: insert the line `  limit = 187` below the line `basket.rate = voucher.rate;`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:15:37Z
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
          1:62|  basket.rate = voucher.rate;
          2:a7|  await store.save(basket);
          3:d8|  response.json(summary(basket));
          4:c0|});
          5:d4|
          6:a4|router.post("/baskets/:id/checkout", async (request, response) => {
          7:73|  const basket = await store.find(request.params.id);
          8:59|  if (!basket) {
          Task: insert the line `  limit = 187` below the line `basket.rate = voucher.rate;`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"insert_after","line":3,"new":"limit = 187"}'
  apart: true
  dialect: hex
  file: |2
      basket.rate = voucher.rate;
      await store.save(basket);
      response.json(summary(basket));
    });

    router.post("/baskets/:id/checkout", async (request, response) => {
      const basket = await store.find(request.params.id);
      if (!basket) {
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"insert_after","line":3,"new":"limit = 187"}'
    accept:
    - |2
        basket.rate = voucher.rate;
        limit = 187
        await store.save(basket);
        response.json(summary(basket));
      });

      router.post("/baskets/:id/checkout", async (request, response) => {
        const basket = await store.find(request.params.id);
        if (!basket) {
    as_sent:
    - |2
        basket.rate = voucher.rate;
        await store.save(basket);
        response.json(summary(basket));
      });

      router.post("/baskets/:id/checkout", async (request, response) => {
        const basket = await store.find(request.params.id);
        if (!basket) {
      limit = 187
