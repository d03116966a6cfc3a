version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-019
  class: captured
  about: replace the two lines `const basket = await store.find(request.params.id);` and `if (!basket) {` by the one line `  spare = 25`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:25:41Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool edit. Put `lines` in place of a `range`: its first and its last row, each copied whole as <number><hash>│<text>. An empty list deletes. To insert, repeat the row's text in `lines`. `lines` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1d│alpha
          2w│the old line
          3g│omega
          Task: replace `the old line` by `the new line`.
          Answer: {"path":"demo.txt","edits":[{"range":["2w│the old line","2w│the old line"],"lines":["the new line"]}]}
      - role: user
        content: |-
          f.txt:
          1d│  });
          2i│  response.status(201).json({ id: basket.id });
          3f│});
          4x│
          5c│router.post("/baskets/:id/items", async (request, response) => {
          6s│  const basket = await store.find(request.params.id);
          7a│  if (!basket) {
          8a│    return response.status(404).end();
          Task: replace the two lines `const basket = await store.find(request.params.id);` and `if (!basket) {` by the one line `  spare = 25`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["1d│   });","2i│  response.status(201).json({ id: basket.id });"],"lines":["1s│   });"]}'
  apart: true
  dialect: letter
  file: |2
      });
      response.status(201).json({ id: basket.id });
    });

    router.post("/baskets/:id/items", async (request, response) => {
      const basket = await store.find(request.params.id);
      if (!basket) {
        return response.status(404).end();
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 1}}│   });","{{anchor 2}}│  response.status(201).json({ id: basket.id });"],"lines":["1s│   });"]}'
    accept:
    - |2
        });
        response.status(201).json({ id: basket.id });
      });

      router.post("/baskets/:id/items", async (request, response) => {
        spare = 25
          return response.status(404).end();
