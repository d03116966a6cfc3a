version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-013
  class: captured
  about: replace the line `return response.status(404).end();` by `    Marker = 176`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:16:41Z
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
          1:a4|router.post("/baskets/:id/checkout", async (request, response) => {
          2:73|  const basket = await store.find(request.params.id);
          3:59|  if (!basket) {
          4:d2|    return response.status(404).end();
          5:7e|  }
          6:b1|  try {
          7:4e|    const order = await store.order(summary(basket));
          8:21|    await store.remove(basket.id);
          Task: replace the line `return response.status(404).end();` by `    Marker = 176`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"3:59","new":"        try {\n            const order = await store.order(summary(basket));\n            await store.remove(basket.id);\n    Marker 176"}}'
  apart: true
  dialect: hex
  file: |
    router.post("/baskets/:id/checkout", async (request, response) => {
      const basket = await store.find(request.params.id);
      if (!basket) {
        return response.status(404).end();
      }
      try {
        const order = await store.order(summary(basket));
        await store.remove(basket.id);
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"{{anchor 3}}","new":"        try {\n            const order = await store.order(summary(basket));\n            await store.remove(basket.id);\n    Marker 176"}}'
    accept:
    - |
      router.post("/baskets/:id/checkout", async (request, response) => {
        const basket = await store.find(request.params.id);
        if (!basket) {
          Marker = 176
        }
        try {
          const order = await store.order(summary(basket));
          await store.remove(basket.id);
