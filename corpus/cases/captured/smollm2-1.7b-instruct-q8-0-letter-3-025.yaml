version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-025
  class: captured
  about: in the line `response.json(summary(basket));`, change `json` to `result2`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:28:22Z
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
          1g│  response.json(summary(basket));
          2k│});
          3p│
          4o│router.post("/baskets/:id/checkout", async (request, response) => {
          5y│  const basket = await store.find(request.params.id);
          6a│  if (!basket) {
          7l│    return response.status(404).end();
          8d│  }
          Task: in the line `response.json(summary(basket));`, change `json` to `result2`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["1g│  response.json(summary(basket));","1g│  response.json"], "lines":["response.json(summary(basket));"]}]}'
  apart: true
  dialect: letter
  file: |2
      response.json(summary(basket));
    });

    router.post("/baskets/:id/checkout", async (request, response) => {
      const basket = await store.find(request.params.id);
      if (!basket) {
        return response.status(404).end();
      }
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 1}}│  response.json(summary(basket));","{{anchor 1}}│  response.json"], "lines":["response.json(summary(basket));"]}]}'
    accept:
    - |2
        response.result2(summary(basket));
      });

      router.post("/baskets/:id/checkout", async (request, response) => {
        const basket = await store.find(request.params.id);
        if (!basket) {
          return response.status(404).end();
        }
    as_sent:
    - |
      response.json(summary(basket));
      });

      router.post("/baskets/:id/checkout", async (request, response) => {
        const basket = await store.find(request.params.id);
        if (!basket) {
          return response.status(404).end();
        }
