# The facts of 1,272 failed edit calls by 21 models, with none of their code or words.
# They come from the benchmark reports of oh-my-pi by Can Bölük (MIT), `packages/react-edit-benchmark/runs/`, of February
# 2026, as kept in the history of the fork https://github.com/buihongduc132/oh-my-pi at commit 1818a4ee5.
# The labels are script-made and model-checked: no person has reviewed them. corpus/src/mistakes/shape.rs explains the keys.
source: https://github.com/can1357/oh-my-pi
# Every edit call in those reports, failed or not.
calls:
  claude-haiku-4-5: 722
  claude-opus-4-6: 59
  claude-sonnet-4-5: 1086
  claude-sonnet-4-6: 241
  deepseek-v3.2: 61
  devstral-medium: 165
  gemini-2.5-flash-lite: 1254
  gemini-3-flash: 258
  glm-4.5-air: 396
  glm-4.7: 381
  glm-5: 166
  gpt-5.1-codex-mini: 241
  gpt-5.2-codex: 291
  gpt-5.3-codex: 189
  gpt-5.3-codex-spark: 100
  grok-4-1-fast: 357
  grok-4-fast-non-reasoning: 1171
  grok-code-fast-1: 168
  kimi-k2.5: 164
  minimax-m2.1: 170
  qwen-turbo: 258
left_out:
  too little of the file showed to tell what was wrong: 38
  the model's response ended in an error, and the call was never run: 34
  the call was sound, and the tool had a bug: 11
  the search text was in the file twice, which no slip states: 1
shapes:
  - name: hash+1
    slip: {class: neighbour-hash, hash_from: 1}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number, count: 29}
      - {model: gemini-2.5-flash-lite, meant: number, alike: true, count: 24}
      - {model: gemini-2.5-flash-lite, count: 18}
      - {model: claude-haiku-4-5, meant: number, count: 17}
      - {model: glm-4.7, meant: number, count: 17}
      - {model: glm-4.5-air, meant: number, alike: true, count: 11}
      - {model: glm-4.5-air, meant: number, count: 7}
      - {model: claude-haiku-4-5, meant: number, alike: true, count: 5}
      - {model: gemini-2.5-flash-lite, line: twin, count: 5}
      - {model: glm-4.7, meant: number, alike: true, count: 5}
      - {model: gpt-5.3-codex-spark, meant: number, count: 5}
      - {model: gemini-2.5-flash-lite, meant: number, line: twin, alike: true, count: 4}
      - {model: minimax-m2.1, meant: number, count: 4}
      - {model: glm-4.5-air, range: 4, lines: 4, count: 3}
      - {model: glm-4.7, meant: number, range: 12, lines: 12, line: twin, count: 3}
      - {model: claude-haiku-4-5, op: insert-after, lines: 3, count: 2}
      - {model: claude-haiku-4-5, count: 2}
      - {model: claude-sonnet-4-5, meant: number, count: 2}
      - {model: devstral-medium, meant: number, count: 2}
      - {model: gemini-2.5-flash-lite, op: insert-after, line: blank, count: 2}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 2, count: 2}
      - {model: gemini-2.5-flash-lite, op: insert-after, count: 2}
      - {model: glm-4.5-air, lines: 11, count: 2}
      - {model: glm-4.5-air, range: 10, lines: 11, count: 2}
      - {model: glm-4.5-air, range: 3, lines: 4, count: 2}
      - {model: glm-4.5-air, range: 7, lines: 7, count: 2}
      - {model: glm-4.5-air, range: 8, lines: 8, line: twin, count: 2}
      - {model: glm-5, count: 2}
      - {model: grok-4-1-fast, meant: number, count: 2}
      - {model: grok-4-fast-non-reasoning, line: twin, count: 2}
      - {model: grok-4-fast-non-reasoning, meant: number, count: 2}
      - {model: grok-4-fast-non-reasoning, count: 2}
      - {model: claude-haiku-4-5, lines: 5, line: punctuation}
      - {model: claude-haiku-4-5, meant: number, line: twin, alike: true}
      - {model: claude-haiku-4-5, op: insert-after, lines: 4}
      - {model: claude-haiku-4-5, range: 12, lines: 12, line: twin}
      - {model: claude-haiku-4-5, range: 4, lines: 8}
      - {model: claude-sonnet-4-5, meant: number, line: twin, alike: true}
      - {model: claude-sonnet-4-5, meant: number, line: twin}
      - {model: claude-sonnet-4-5, op: insert-after, lines: 7}
      - {model: claude-sonnet-4-5, range: 2, lines: 4}
      - {model: claude-sonnet-4-5, range: 7, lines: 7, line: twin}
      - {model: deepseek-v3.2, meant: number, line: twin, alike: true}
      - {model: devstral-medium, line: twin}
      - {model: devstral-medium, meant: number, alike: true}
      - {model: devstral-medium, meant: number, line: twin}
      - {model: devstral-medium, meant: number, range: 7, lines: 21, line: twin}
      - {model: devstral-medium, range: 12, lines: 12, line: twin}
      - {model: devstral-medium}
      - {model: gemini-2.5-flash-lite, meant: number, op: insert-after}
      - {model: gemini-2.5-flash-lite, op: insert-after, line: punctuation}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 7}
      - {model: gemini-2.5-flash-lite, op: insert-before, lines: 3}
      - {model: gemini-2.5-flash-lite, range: 3, lines: 2}
      - {model: gemini-3-flash, lines: 4, line: twin}
      - {model: glm-4.5-air, lines: 2}
      - {model: glm-4.5-air, lines: 8}
      - {model: glm-4.5-air, meant: number, line: twin, alike: true}
      - {model: glm-4.5-air, range: 10, lines: 10}
      - {model: glm-4.5-air, range: 10, lines: 13}
      - {model: glm-4.5-air, range: 2, lines: 2}
      - {model: glm-4.5-air, range: 2, lines: 3}
      - {model: glm-4.5-air, range: 4, lines: 3}
      - {model: glm-4.5-air, range: 4, lines: 5, line: twin}
      - {model: glm-4.5-air, range: 6, lines: 6}
      - {model: glm-4.5-air, range: 7, lines: 5}
      - {model: glm-4.7, lines: 5}
      - {model: glm-4.7, meant: number, line: twin, alike: true}
      - {model: glm-4.7, meant: number, op: insert-after, lines: 4}
      - {model: glm-4.7, meant: number, range: 5, lines: 5, line: twin}
      - {model: glm-4.7, range: 7, lines: 6, line: twin}
      - {model: glm-5, meant: number, alike: true}
      - {model: glm-5, meant: number}
      - {model: gpt-5.1-codex-mini, range: 9, lines: 10}
      - {model: gpt-5.3-codex-spark, meant: number, op: insert-after, lines: 2}
      - {model: gpt-5.3-codex-spark, meant: number, range: 5, lines: 19}
      - {model: grok-4-1-fast, op: insert-before, lines: 3}
      - {model: grok-4-fast-non-reasoning, meant: number, alike: true}
      - {model: grok-4-fast-non-reasoning, range: 2, lines: 5}
      - {model: grok-4-fast-non-reasoning, range: 8, lines: 8, line: twin}
      - {model: kimi-k2.5}
      - {model: minimax-m2.1, meant: number, alike: true}
      - {model: minimax-m2.1}
      - {model: qwen-turbo, line: punctuation}
      - {model: qwen-turbo, range: 3, lines: 2}
      - {model: qwen-turbo}
  - name: hash-1
    slip: {class: neighbour-hash, hash_from: -1}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number, alike: true, count: 2}
      - {model: claude-haiku-4-5, lines: 5}
      - {model: devstral-medium, meant: number}
      - {model: devstral-medium, op: insert-before, lines: 3, line: blank}
      - {model: devstral-medium, range: 6, lines: 6, line: twin}
      - {model: devstral-medium}
      - {model: gemini-2.5-flash-lite, meant: number, line: twin, alike: true}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 3}
      - {model: gemini-2.5-flash-lite, range: 10, lines: 10, line: twin}
      - {model: gemini-2.5-flash-lite}
      - {model: glm-4.5-air, range: 10, lines: 11}
      - {model: gpt-5.1-codex-mini, range: 6, lines: 8}
      - {model: grok-4-fast-non-reasoning, line: punctuation}
      - {model: minimax-m2.1, lines: 4}
      - {model: qwen-turbo, meant: number, alike: true}
  - name: hash+1.at-end
    slip: {class: neighbour-hash, at: end, hash_from: 1}
    seen:
      - {model: gemini-2.5-flash-lite, range: 8, lines: 8, line: punctuation, count: 2}
      - {model: glm-4.5-air, meant: number, range: 2, lines: 2, count: 2}
      - {model: glm-4.7, meant: number, range: 2, lines: 2, count: 2}
      - {model: claude-haiku-4-5, meant: number, range: 2, lines: 2}
      - {model: gemini-2.5-flash-lite, meant: number, range: 2, lines: 2}
      - {model: gemini-2.5-flash-lite, range: 12, lines: 12, line: punctuation}
      - {model: gemini-2.5-flash-lite, range: 12, lines: 13, line: punctuation}
      - {model: gemini-2.5-flash-lite, range: 2}
      - {model: glm-4.7, range: 2, lines: 5}
      - {model: minimax-m2.1, range: 3, lines: 3}
  - name: hash+1.at-both
    slip: {class: neighbour-hash, at: both, hash_from: 1}
    seen:
      - {model: claude-haiku-4-5, range: 7, lines: 7, line: twin, count: 2}
      - {model: claude-haiku-4-5, meant: number, range: 11, lines: 11, line: twin}
      - {model: claude-haiku-4-5, range: 12, lines: 13, line: twin}
      - {model: claude-sonnet-4-5, meant: number, range: 11, lines: 11, line: twin}
      - {model: claude-sonnet-4-5, meant: number, range: 2, lines: 2}
      - {model: gemini-2.5-flash-lite, range: 2, lines: 2}
      - {model: gemini-2.5-flash-lite, range: 2}
      - {model: gemini-2.5-flash-lite, range: 4}
      - {model: glm-4.7, meant: number, range: 2, lines: 3}
      - {model: gpt-5.1-codex-mini, meant: number, range: 2, lines: 3}
      - {model: grok-4-fast-non-reasoning, range: 4}
  - name: hash-1.at-end
    slip: {class: neighbour-hash, at: end, hash_from: -1}
    seen:
      - {model: glm-4.5-air, range: 4, lines: 3, line: punctuation, count: 2}
      - {model: claude-haiku-4-5, meant: number, range: 5, lines: 5, line: punctuation}
      - {model: glm-4.5-air, range: 2, lines: 2}
      - {model: grok-4-1-fast, range: 3, lines: 2}
      - {model: grok-code-fast-1, meant: number, range: 3, lines: 3, line: punctuation}
      - {model: grok-code-fast-1, range: 3, lines: 3, line: punctuation}
  - name: hash-2
    slip: {class: neighbour-hash, hash_from: -2}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number, alike: true}
      - {model: gemini-2.5-flash-lite, op: insert-after, line: punctuation}
      - {model: gemini-2.5-flash-lite, op: insert-before, lines: 2, line: punctuation}
      - {model: gemini-2.5-flash-lite, range: 64, lines: 61}
      - {model: grok-4-fast-non-reasoning, meant: number, line: twin, alike: true}
  - name: number-1
    slip: {class: neighbour-hash, number_from: -1}
    seen:
      - {model: gemini-2.5-flash-lite, meant: hash, alike: true, count: 2}
      - {model: devstral-medium, meant: hash, line: twin, alike: true}
      - {model: gpt-5.3-codex-spark, meant: hash, line: twin}
      - {model: grok-4-1-fast, meant: hash, op: insert-after, lines: 3}
  - name: number+1
    slip: {class: neighbour-hash, number_from: 1}
    seen:
      - {model: gpt-5.1-codex-mini, meant: hash, line: punctuation}
      - {model: gpt-5.3-codex-spark, meant: hash, line: punctuation, alike: true}
      - {model: grok-4-1-fast, meant: hash, line: blank}
      - {model: grok-4-fast-non-reasoning, meant: hash, line: punctuation}
  - name: hash-3
    slip: {class: neighbour-hash, hash_from: -3}
    seen:
      - {model: gemini-2.5-flash-lite, line: blank}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 3}
      - {model: gemini-2.5-flash-lite, range: 3, lines: 0}
  - name: row.hash+1
    slip: {class: neighbour-hash, spelling: "{number}{sep}{hash}{bar}{text}", hash_from: 1}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number, alike: true}
      - {model: gemini-2.5-flash-lite, meant: number}
      - {model: gemini-2.5-flash-lite}
  - name: hash+2
    slip: {class: neighbour-hash, hash_from: 2}
    seen:
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 2, line: twin}
      - {model: gemini-3-flash, meant: number, alike: true}
  - name: number-2
    slip: {class: neighbour-hash, number_from: -2}
    seen:
      - {model: gemini-2.5-flash-lite, meant: hash, alike: true}
      - {model: kimi-k2.5, meant: hash, alike: true}
  - name: number-2.hash-4.text-2
    slip: {class: neighbour-hash, number_from: -2, hash_from: -4, text_from: -2}
    seen:
      - {model: gemini-2.5-flash-lite, meant: none, alike: true}
      - {model: gemini-2.5-flash-lite, meant: none, line: punctuation, alike: true}
  - name: bar.hash+3.leaked-tag
    slip: {class: neighbour-hash, spelling: "{number}{sep}{hash}{bar}", hash_from: 3, leaked_tag: true}
    seen:
      - {model: kimi-k2.5, op: insert-after, lines: 24, line: twin}
  - name: hash+3
    slip: {class: neighbour-hash, hash_from: 3}
    seen:
      - {model: gemini-2.5-flash-lite}
  - name: number+2.hash+3.text+2
    slip: {class: neighbour-hash, number_from: 2, hash_from: 3, text_from: 2}
    seen:
      - {model: gemini-2.5-flash-lite, meant: none, alike: true}
  - name: number-2.hash-3.text-2
    slip: {class: neighbour-hash, number_from: -2, hash_from: -3, text_from: -2}
    seen:
      - {model: gemini-2.5-flash-lite, meant: none, alike: true}
  - name: row.hash+1.leaked-tag
    slip: {class: neighbour-hash, spelling: "{number}{sep}{hash}{bar}{text}", hash_from: 1, leaked_tag: true}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number, alike: true}
  - name: row.respaced.hash+1
    slip: {class: neighbour-hash, spelling: "{number}{sep}{hash}{bar}{text}", text: respaced, hash_from: 1}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number}
  - name: same-text
    slip: {class: no-op}
    setup: same-text
    seen:
      - {model: grok-4-fast-non-reasoning, count: 44}
      - {model: qwen-turbo, range: 5, line: twin, count: 29}
      - {model: claude-haiku-4-5, count: 19}
      - {model: gemini-2.5-flash-lite, count: 14}
      - {model: qwen-turbo, count: 11}
      - {model: grok-code-fast-1, count: 10}
      - {model: claude-sonnet-4-5, count: 9}
      - {model: devstral-medium, count: 7}
      - {model: gemini-3-flash, count: 6}
      - {model: glm-4.5-air, count: 6}
      - {model: glm-4.7, count: 6}
      - {model: kimi-k2.5, count: 4}
      - {model: minimax-m2.1, count: 4}
      - {model: grok-4-fast-non-reasoning, range: 2, count: 3}
      - {model: claude-sonnet-4-6, count: 2}
      - {model: glm-4.5-air, range: 7, count: 2}
      - {model: glm-5, count: 2}
      - {model: grok-4-1-fast, count: 2}
      - {model: grok-4-fast-non-reasoning, range: 3, count: 2}
      - {model: grok-4-fast-non-reasoning, range: 5, count: 2}
      - {model: claude-haiku-4-5, range: 11}
      - {model: claude-haiku-4-5, range: 3}
      - {model: claude-haiku-4-5, range: 5}
      - {model: claude-opus-4-6}
      - {model: claude-sonnet-4-6, range: 2, line: punctuation}
      - {model: glm-4.5-air, range: 6}
      - {model: glm-4.7, range: 38}
      - {model: gpt-5.1-codex-mini, range: 2}
      - {model: gpt-5.1-codex-mini}
      - {model: gpt-5.2-codex}
      - {model: grok-4-fast-non-reasoning, line: twin}
      - {model: grok-4-fast-non-reasoning, range: 6}
  - name: same-with-context
    slip: {class: no-op}
    setup: same-with-context
    seen:
      - {model: grok-4-fast-non-reasoning, range: 2, count: 3}
      - {model: grok-4-fast-non-reasoning, count: 2}
      - {model: grok-4-fast-non-reasoning, range: 2, line: twin}
  - name: same-text.row
    slip: {class: no-op, spelling: "{number}{sep}{hash}{bar}{text}"}
    setup: same-text
    seen:
      - {model: gemini-2.5-flash-lite}
      - {model: gemini-3-flash, line: twin}
      - {model: gemini-3-flash}
  - name: same-text.bar
    slip: {class: no-op, spelling: "{number}{sep}{hash}{bar}"}
    setup: same-text
    seen:
      - {model: gemini-3-flash, range: 2, line: blank}
  - name: indented
    slip: {class: spacing-only}
    setup: indented
    seen:
      - {model: qwen-turbo, by: 1, count: 47}
      - {model: qwen-turbo, by: 2, count: 27}
      - {model: grok-4-fast-non-reasoning, by: 1, count: 21}
      - {model: qwen-turbo, range: 10, by: 2, count: 11}
      - {model: grok-4-fast-non-reasoning, line: twin, by: 1, count: 3}
      - {model: gemini-2.5-flash-lite, by: 2, count: 2}
      - {model: grok-4-fast-non-reasoning, by: 2, count: 2}
      - {model: gemini-2.5-flash-lite, by: 1}
      - {model: glm-4.7, by: 1}
      - {model: grok-4-fast-non-reasoning, range: 2, by: 2}
  - name: dedented
    slip: {class: spacing-only}
    setup: dedented
    seen:
      - {model: qwen-turbo, by: 2, count: 12}
      - {model: gemini-2.5-flash-lite, by: 2, count: 5}
      - {model: gemini-2.5-flash-lite, by: 8, count: 4}
      - {model: gemini-2.5-flash-lite, by: 4, count: 3}
      - {model: gemini-2.5-flash-lite, by: 6, count: 3}
      - {model: glm-4.7, by: 1}
      - {model: grok-4-fast-non-reasoning, by: 1}
      - {model: qwen-turbo, by: 6}
  - name: inner-space
    slip: {class: spacing-only}
    setup: inner-space
    seen:
      - {model: grok-4-fast-non-reasoning, count: 6}
      - {model: glm-4.7}
  - name: rewrapped.bar
    slip: {class: spacing-only, spelling: "{number}{sep}{hash}{bar}"}
    setup: rewrapped
    seen:
      - {model: gemini-3-flash, line: blank, count: 2}
  - name: invented
    slip: {class: invented-hash, hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite, count: 20}
      - {model: gemini-2.5-flash-lite, meant: number, alike: true, count: 8}
      - {model: gemini-2.5-flash-lite, meant: number, count: 5}
      - {model: grok-4-fast-non-reasoning, count: 3}
      - {model: gemini-2.5-flash-lite, line: punctuation, count: 2}
      - {model: claude-haiku-4-5, lines: 10, line: punctuation}
      - {model: gemini-2.5-flash-lite, line: blank}
      - {model: gemini-2.5-flash-lite, lines: 0, line: punctuation}
      - {model: gemini-2.5-flash-lite, lines: 9, line: twin}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 5}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 6, line: punctuation}
      - {model: gemini-2.5-flash-lite, op: insert-before, lines: 5}
      - {model: gemini-2.5-flash-lite, range: 12, lines: 13, line: twin}
      - {model: gemini-2.5-flash-lite, range: 30, lines: 39}
      - {model: gemini-2.5-flash-lite, range: 5, lines: 5}
      - {model: glm-4.5-air, meant: number}
      - {model: glm-4.5-air, range: 12, lines: 12, line: twin}
      - {model: glm-4.7, meant: number, line: twin}
      - {model: glm-4.7, meant: number}
      - {model: gpt-5.3-codex-spark, meant: number, alike: true}
      - {model: gpt-5.3-codex-spark, meant: number}
      - {model: gpt-5.3-codex-spark, range: 4, lines: 10, line: twin}
      - {model: grok-4-fast-non-reasoning, meant: number}
      - {model: grok-code-fast-1, meant: number, alike: true}
      - {model: minimax-m2.1, meant: number, line: twin}
      - {model: minimax-m2.1, meant: number}
      - {model: qwen-turbo, meant: number, alike: true}
      - {model: qwen-turbo, meant: number}
      - {model: qwen-turbo}
  - name: one-char-off
    slip: {class: invented-hash, hash: one-char-off}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number, alike: true, count: 2}
      - {model: gemini-2.5-flash-lite, meant: number, count: 2}
      - {model: claude-haiku-4-5}
      - {model: gemini-2.5-flash-lite, lines: 0}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 3, line: punctuation}
      - {model: gemini-2.5-flash-lite}
      - {model: grok-code-fast-1, meant: number, alike: true}
      - {model: minimax-m2.1, line: twin}
      - {model: minimax-m2.1, meant: number, alike: true}
      - {model: minimax-m2.1, meant: number}
  - name: wrong-length
    slip: {class: invented-hash, hash: wrong-length}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number, count: 2}
      - {model: gemini-2.5-flash-lite, meant: number, alike: true}
      - {model: gemini-2.5-flash-lite, meant: number, line: twin, alike: true}
      - {model: minimax-m2.1, meant: number}
  - name: hash+10
    slip: {class: invented-hash, hash_from: 10}
    seen:
      - {model: claude-haiku-4-5, meant: number}
      - {model: gemini-2.5-flash-lite, line: twin}
      - {model: gemini-2.5-flash-lite, range: 2, lines: 2}
      - {model: grok-4-fast-non-reasoning, range: 2, lines: 2, line: twin}
  - name: invented.at-both
    slip: {class: invented-hash, at: both, hash: invented}
    seen:
      - {model: grok-code-fast-1, range: 13, lines: 12, line: twin}
      - {model: grok-code-fast-1, range: 8, lines: 4, line: twin}
  - name: row.invented
    slip: {class: invented-hash, spelling: "{number}{sep}{hash}{bar}{text}", hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number, alike: true}
      - {model: gemini-2.5-flash-lite, meant: number}
  - name: number+2.text+2.invented
    slip: {class: invented-hash, number_from: 2, text_from: 2, hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite, meant: none, alike: true}
  - name: word
    slip: {class: invented-hash, hash: word}
    seen:
      - {model: claude-haiku-4-5, range: 7, lines: 7, line: blank}
  - name: row
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}"}
    seen:
      - {model: gemini-2.5-flash-lite, meant: all, count: 9}
      - {model: gemini-2.5-flash-lite, meant: all, alike: true, count: 5}
      - {model: gemini-2.5-flash-lite}
  - name: row.respaced
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}", text: respaced}
    seen:
      - {model: gemini-2.5-flash-lite, meant: all, count: 6}
      - {model: gemini-2.5-flash-lite, meant: all, alike: true, count: 5}
      - {model: gemini-2.5-flash-lite, line: twin}
      - {model: gemini-2.5-flash-lite}
  - name: row.absent
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}", text: absent}
    seen:
      - {model: gemini-2.5-flash-lite, count: 5}
  - name: row.leaked-tag
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}", leaked_tag: true}
    seen:
      - {model: gemini-2.5-flash-lite, meant: all, alike: true, count: 4}
      - {model: gemini-2.5-flash-lite, lines: 8}
  - name: row.respaced.leaked-tag
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}", text: respaced, leaked_tag: true}
    seen:
      - {model: gemini-2.5-flash-lite, meant: all, alike: true, count: 4}
  - name: row.respaced.invented
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}", text: respaced, hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite, count: 3}
  - name: row.respaced.number+2.text+2.invented
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}", text: respaced, number_from: 2, text_from: 2, hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite, meant: none, alike: true, count: 3}
  - name: row.leaked-tag.at-both
    slip: {class: row-as-anchor, at: both, spelling: "{number}{sep}{hash}{bar}{text}", leaked_tag: true}
    seen:
      - {model: gemini-2.5-flash-lite, range: 2, lines: 2, count: 2}
  - name: row.part.number-1
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}", text: part, number_from: -1}
    seen:
      - {model: gemini-2.5-flash-lite, meant: hash, line: twin, alike: true, count: 2}
  - name: row.altered
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}", text: altered}
    seen:
      - {model: gemini-2.5-flash-lite}
  - name: row.number+1.hash+1
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}", number_from: 1, hash_from: 1}
    seen:
      - {model: gemini-2.5-flash-lite, meant: text}
  - name: row.respaced.hash+1
    slip: {class: row-as-anchor, spelling: "{number}{sep}{hash}{bar}{text}", text: respaced, hash_from: 1}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number}
  - name: text.respaced
    slip: {class: text-as-anchor, spelling: "{text}", text: respaced}
    seen:
      - {model: gemini-2.5-flash-lite, line: twin, count: 6}
      - {model: gemini-2.5-flash-lite, meant: text, count: 6}
      - {model: gemini-2.5-flash-lite, meant: text, alike: true, count: 3}
      - {model: gemini-2.5-flash-lite, range: 2, lines: 2, line: twin, count: 2}
  - name: text.absent
    slip: {class: text-as-anchor, spelling: "{text}", text: absent}
    seen:
      - {model: gemini-2.5-flash-lite, count: 13}
  - name: text.part
    slip: {class: text-as-anchor, spelling: "{text}", text: part}
    seen:
      - {model: gemini-2.5-flash-lite, line: twin, count: 4}
      - {model: gemini-2.5-flash-lite, count: 4}
      - {model: gemini-2.5-flash-lite, meant: text, alike: true, count: 2}
      - {model: gemini-2.5-flash-lite, range: 2, lines: 2}
  - name: text
    slip: {class: text-as-anchor, spelling: "{text}"}
    seen:
      - {model: gemini-2.5-flash-lite, meant: text, alike: true, count: 2}
      - {model: gemini-2.5-flash-lite, line: twin}
      - {model: gemini-2.5-flash-lite, range: 2, lines: 3}
      - {model: gemini-2.5-flash-lite, range: 7, lines: 7}
  - name: text.absent.at-both
    slip: {class: text-as-anchor, at: both, spelling: "{text}", text: absent}
    seen:
      - {model: gemini-2.5-flash-lite, range: 2, lines: 2}
  - name: text.altered
    slip: {class: text-as-anchor, spelling: "{text}", text: altered}
    seen:
      - {model: gemini-2.5-flash-lite, meant: text, alike: true}
  - name: text.altered.at-end
    slip: {class: text-as-anchor, at: end, spelling: "{text}", text: altered}
    seen:
      - {model: gpt-5.1-codex-mini, range: 2, lines: 2}
  - name: text.at-both
    slip: {class: text-as-anchor, at: both, spelling: "{text}"}
    seen:
      - {model: gemini-2.5-flash-lite, meant: text, range: 2, lines: 2}
  - name: text.at-end
    slip: {class: text-as-anchor, at: end, spelling: "{text}"}
    seen:
      - {model: gpt-5.1-codex-mini, range: 2, lines: 2}
  - name: text.respaced.at-both
    slip: {class: text-as-anchor, at: both, spelling: "{text}", text: respaced}
    seen:
      - {model: gemini-2.5-flash-lite, range: 2, lines: 8}
  - name: rewritten
    slip: {class: stale-after-own-edit}
    setup: rewritten
    seen:
      - {model: gemini-3-flash, count: 5}
      - {model: gemini-2.5-flash-lite, count: 4}
      - {model: glm-4.7, count: 3}
      - {model: gemini-2.5-flash-lite, op: insert-before, lines: 2, count: 2}
      - {model: gemini-3-flash, lines: 4, line: twin, count: 2}
      - {model: grok-4-fast-non-reasoning, count: 2}
      - {model: claude-haiku-4-5, meant: number, alike: true}
      - {model: claude-haiku-4-5}
      - {model: devstral-medium, line: punctuation}
      - {model: gemini-2.5-flash-lite, range: 10, lines: 11}
      - {model: glm-4.5-air, meant: number, alike: true}
      - {model: glm-4.5-air, range: 9, lines: 7}
      - {model: grok-4-fast-non-reasoning, line: twin}
      - {model: grok-4-fast-non-reasoning, lines: 0, line: twin}
      - {model: grok-4-fast-non-reasoning, lines: 2}
      - {model: grok-4-fast-non-reasoning, range: 11, lines: 11}
      - {model: grok-4-fast-non-reasoning, range: 6, lines: 4}
      - {model: grok-code-fast-1}
      - {model: minimax-m2.1, meant: number, alike: true}
      - {model: minimax-m2.1}
      - {model: qwen-turbo}
  - name: moved-up
    slip: {class: stale-after-own-edit}
    setup: moved-up
    seen:
      - {model: grok-4-fast-non-reasoning, range: 5, lines: 5, line: twin, by: 2, count: 2}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 2, by: 3}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 3, line: punctuation, by: 3}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 4, line: blank, by: 1}
      - {model: gemini-2.5-flash-lite, range: 2, lines: 0, line: punctuation, by: 3}
      - {model: gemini-3-flash, range: 3, lines: 0, line: twin, by: 1}
      - {model: grok-4-fast-non-reasoning, range: 12, lines: 10, line: twin, by: 6}
      - {model: grok-4-fast-non-reasoning, range: 2, lines: 0, by: 1}
  - name: rewritten.row.altered
    slip: {class: stale-after-own-edit, spelling: "{number}{sep}{hash}{bar}{text}", text: altered}
    setup: rewritten
    seen:
      - {model: gemini-3-flash, count: 4}
      - {model: gemini-2.5-flash-lite}
  - name: moved-down
    slip: {class: stale-after-own-edit}
    setup: moved-down
    seen:
      - {model: gemini-2.5-flash-lite, lines: 9, line: twin, by: 8}
      - {model: glm-4.7, range: 6, line: twin, by: 3}
      - {model: grok-code-fast-1, op: insert-after, line: twin, by: 1}
  - name: rewritten.number+2.hash+2.text+2
    slip: {class: stale-after-own-edit, number_from: 2, hash_from: 2, text_from: 2}
    setup: rewritten
    seen:
      - {model: deepseek-v3.2, meant: none, alike: true}
  - name: no-operation
    slip: {class: missing-op, call: no-operation}
    seen:
      - {model: gemini-2.5-flash-lite, op: insert-after, count: 5}
      - {model: gemini-2.5-flash-lite, meant: all, op: insert-after, count: 3}
      - {model: gemini-3-flash, meant: all, op: insert-after, count: 2}
      - {model: gemini-2.5-flash-lite, meant: all, alike: true}
      - {model: gemini-2.5-flash-lite, meant: all}
      - {model: gemini-2.5-flash-lite, op: insert-after, line: twin}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 2}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 3}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 4, line: punctuation}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 7}
      - {model: gemini-2.5-flash-lite}
      - {model: gemini-3-flash, op: insert-after, lines: 3}
  - name: no-operation.row
    slip: {class: missing-op, call: no-operation, spelling: "{number}{sep}{hash}{bar}{text}"}
    seen:
      - {model: gemini-3-flash, op: insert-after, count: 6}
      - {model: gemini-3-flash, op: insert-after, lines: 3, count: 3}
      - {model: gemini-3-flash, op: insert-after, lines: 4, line: twin, count: 2}
      - {model: gemini-3-flash, meant: all, op: insert-after, lines: 3, line: twin}
  - name: no-operation.bar
    slip: {class: missing-op, call: no-operation, spelling: "{number}{sep}{hash}{bar}"}
    seen:
      - {model: gemini-3-flash, op: insert-after, lines: 4, line: twin}
      - {model: gemini-3-flash, op: insert-after, lines: 5, line: blank}
  - name: no-operation.hash+1
    slip: {class: missing-op, call: no-operation, hash_from: 1}
    seen:
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 3}
  - name: no-operation.invented
    slip: {class: missing-op, call: no-operation, hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 6}
  - name: hash-and-text
    slip: {class: hash-only, spelling: "{hash}{bar}{text}"}
    seen:
      - {model: gemini-2.5-flash-lite, count: 9}
      - {model: gemini-2.5-flash-lite, meant: all, alike: true, count: 2}
      - {model: claude-haiku-4-5, lines: 2}
  - name: hash
    slip: {class: hash-only, spelling: "{hash}"}
    seen:
      - {model: claude-haiku-4-5, meant: hash, count: 4}
      - {model: gemini-2.5-flash-lite}
      - {model: kimi-k2.5, line: twin}
      - {model: kimi-k2.5, meant: hash}
      - {model: minimax-m2.1, meant: hash}
  - name: hash-and-text.absent.invented
    slip: {class: hash-only, spelling: "{hash}{bar}{text}", text: absent, hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite, count: 4}
  - name: hash-and-text.at-both
    slip: {class: hash-only, at: both, spelling: "{hash}{bar}{text}"}
    seen:
      - {model: gemini-2.5-flash-lite, range: 2, lines: 2, count: 2}
  - name: hash-and-bar
    slip: {class: hash-only, spelling: "{hash}{bar}"}
    seen:
      - {model: claude-sonnet-4-5, meant: hash, op: insert-after}
  - name: hash-and-text.respaced
    slip: {class: hash-only, spelling: "{hash}{bar}{text}", text: respaced}
    seen:
      - {model: gemini-2.5-flash-lite, meant: all, alike: true}
  - name: hash-and-text.respaced.at-both
    slip: {class: hash-only, at: both, spelling: "{hash}{bar}{text}", text: respaced}
    seen:
      - {model: gemini-2.5-flash-lite, range: 2, lines: 2}
  - name: absent
    slip: {class: search-missed, text: absent}
    seen:
      - {model: gemini-3-flash, range: 2, lines: 2, count: 6}
      - {model: grok-4-fast-non-reasoning, count: 6}
      - {model: gemini-2.5-flash-lite, count: 3}
      - {model: gemini-3-flash, range: 3, lines: 3, count: 3}
      - {model: glm-4.5-air, count: 2}
      - {model: claude-haiku-4-5, range: 5, lines: 5}
      - {model: claude-haiku-4-5}
      - {model: gemini-2.5-flash-lite, lines: 0}
      - {model: gpt-5.3-codex}
      - {model: grok-code-fast-1}
  - name: commas
    slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash},{more}"}
    seen:
      - {model: gemini-2.5-flash-lite, range: 12, lines: 13, line: twin, count: 3}
      - {model: gemini-2.5-flash-lite, range: 4, lines: 4, line: twin}
  - name: lines
    slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash}\n{more}"}
    seen:
      - {model: gemini-2.5-flash-lite, range: 10, lines: 11, count: 4}
  - name: quoted
    slip: {class: several-anchors-in-one, spelling: "\"{number}{sep}{hash}\", {more}"}
    seen:
      - {model: gemini-2.5-flash-lite, range: 12, lines: 13, line: twin, count: 4}
  - name: rows
    slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash}{bar}{text}\n{more}"}
    seen:
      - {model: gemini-2.5-flash-lite, range: 4, lines: 4, count: 2}
      - {model: gemini-2.5-flash-lite, range: 12, lines: 13, line: twin}
      - {model: gemini-2.5-flash-lite, range: 4}
  - name: lines-with-text.invented
    slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash}\n{text}\n{more}", hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite, range: 8, lines: 8, line: punctuation, count: 2}
  - name: lines.invented
    slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash}\n{more}", hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite, range: 8, lines: 8, line: punctuation, count: 2}
  - name: bars
    slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash}{bar}\n{more}"}
    seen:
      - {model: gemini-2.5-flash-lite, range: 2, lines: 8, line: blank}
  - name: quoted.invented
    slip: {class: several-anchors-in-one, spelling: "\"{number}{sep}{hash}\", {more}", hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite, range: 8, lines: 8, line: punctuation}
  - name: rows.hash+1
    slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash}{bar}{text}\n{more}", hash_from: 1}
    seen:
      - {model: gemini-2.5-flash-lite, range: 4}
  - name: rows.leaked-tag
    slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash}{bar}{text}\n{more}", leaked_tag: true}
    seen:
      - {model: gemini-2.5-flash-lite, range: 5, lines: 5}
  - name: rows.text-2.leaked-tag
    slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash}{bar}{text}\n{more}", text_from: -2, leaked_tag: true}
    seen:
      - {model: gemini-2.5-flash-lite, range: 7, lines: 8}
  - name: unclosed-edits
    slip: {class: broken-json, call: unclosed-edits}
    seen:
      - {model: minimax-m2.1, count: 8}
      - {model: glm-4.7, count: 2}
  - name: lost-quote
    slip: {class: broken-json, call: lost-quote}
    seen:
      - {model: deepseek-v3.2, count: 2}
      - {model: minimax-m2.1}
  - name: stray-tail
    slip: {class: broken-json, call: stray-tail}
    seen:
      - {model: claude-sonnet-4-5, count: 2}
  - name: unclosed-edit
    slip: {class: broken-json, call: unclosed-edit}
    seen:
      - {model: minimax-m2.1, count: 2}
  - name: stray-bracket
    slip: {class: broken-json, call: stray-bracket}
    seen:
      - {model: claude-haiku-4-5}
  - name: syntax-in-operation
    slip: {class: syntax-in-string, call: syntax-in-operation}
    seen:
      - {model: gemini-3-flash, count: 7}
  - name: anchor-in-operation
    slip: {class: syntax-in-string, call: anchor-in-operation}
    seen:
      - {model: gemini-3-flash, meant: all, lines: 0, line: twin, count: 4}
      - {model: gemini-3-flash, lines: 0, line: punctuation, count: 2}
  - name: quoted-key
    slip: {class: syntax-in-string, call: quoted-key}
    seen:
      - {model: gemini-2.5-flash-lite}
      - {model: gpt-5.3-codex-spark, op: insert-before}
  - name: note
    slip: {class: extra-key, call: note}
    seen:
      - {model: devstral-medium, op: insert-before}
      - {model: gpt-5.1-codex-mini, meant: all, range: 2, lines: 2}
      - {model: gpt-5.1-codex-mini, range: 2, lines: 2}
      - {model: gpt-5.1-codex-mini, range: 20, lines: 20}
      - {model: gpt-5.1-codex-mini, range: 4, lines: 11, line: twin}
      - {model: gpt-5.1-codex-mini, range: 4, lines: 5, line: twin}
  - name: null-key
    slip: {class: extra-key, call: null-key}
    seen:
      - {model: gemini-2.5-flash-lite, meant: all, alike: true}
      - {model: gemini-2.5-flash-lite, meant: all}
      - {model: gemini-2.5-flash-lite, op: insert-after}
  - name: note.hash-1
    slip: {class: extra-key, call: note, hash_from: -1}
    seen:
      - {model: gpt-5.1-codex-mini, range: 3, lines: 5, line: twin}
  - name: note.invented
    slip: {class: extra-key, call: note, hash: invented}
    seen:
      - {model: gpt-5.1-codex-mini, range: 3, lines: 2}
  - name: null-key.hash+1
    slip: {class: extra-key, call: null-key, hash_from: 1}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number, alike: true}
  - name: null-key.row.absent.invented
    slip: {class: extra-key, call: null-key, spelling: "{number}{sep}{hash}{bar}{text}", text: absent, hash: invented}
    seen:
      - {model: gemini-2.5-flash-lite}
  - name: second-anchor.bar
    slip: {class: extra-key, call: second-anchor, spelling: "{number}{sep}{hash}{bar}"}
    seen:
      - {model: glm-4.5-air, meant: all, op: insert-after, lines: 15, line: twin}
  - name: path-in-edit
    slip: {class: missing-path, call: path-in-edit}
    seen:
      - {model: glm-4.7, lines: 5, count: 2}
      - {model: glm-4.5-air, meant: all, op: insert-after, lines: 15, line: twin}
      - {model: glm-4.7, meant: all, range: 2, lines: 2}
      - {model: glm-4.7, op: insert-after, lines: 3, line: blank}
      - {model: glm-4.7, range: 2, lines: 5, line: blank}
  - name: no-path
    slip: {class: missing-path, call: no-path}
    seen:
      - {model: gemini-3-flash, meant: all}
      - {model: glm-4.5-air, op: insert-after, lines: 3, line: blank}
      - {model: glm-4.5-air, range: 2, lines: 2}
  - name: no-path.hash+1
    slip: {class: missing-path, call: no-path, hash_from: 1}
    seen:
      - {model: glm-4.5-air, lines: 2}
      - {model: glm-4.5-air, range: 2, lines: 2}
      - {model: glm-4.5-air, range: 4, lines: 4}
  - name: path-in-edit.rows
    slip: {class: missing-path, call: path-in-edit, spelling: "{number}{sep}{hash}{bar}{text}\n{more}"}
    seen:
      - {model: gemini-2.5-flash-lite, range: 63, lines: 63}
  - name: path-in-edit.text.respaced
    slip: {class: missing-path, call: path-in-edit, spelling: "{text}", text: respaced}
    seen:
      - {model: gemini-2.5-flash-lite, meant: text}
  - name: payload-outside
    slip: {class: wrong-wrapper, call: payload-outside}
    seen:
      - {model: claude-haiku-4-5, meant: all, op: insert-after, lines: 15, line: twin}
      - {model: claude-haiku-4-5, meant: all, op: insert-after}
      - {model: claude-haiku-4-5, op: insert-after}
      - {model: gemini-2.5-flash-lite, op: insert-after, lines: 13}
      - {model: grok-code-fast-1, meant: all, alike: true}
  - name: foreign-anchor-key
    slip: {class: wrong-wrapper, call: foreign-anchor-key}
    seen:
      - {model: gemini-2.5-flash-lite, op: insert-after}
      - {model: kimi-k2.5, op: insert-after, lines: 3, line: blank}
      - {model: kimi-k2.5, op: insert-after, lines: 3}
      - {model: kimi-k2.5, op: insert-after}
  - name: merged-edits
    slip: {class: wrong-wrapper, call: merged-edits}
    seen:
      - {model: grok-4-fast-non-reasoning, range: 2, line: punctuation, count: 2}
      - {model: minimax-m2.1, range: 2, line: twin}
  - name: merged-edits.hash+1
    slip: {class: wrong-wrapper, call: merged-edits, hash_from: 1}
    seen:
      - {model: grok-4-fast-non-reasoning, range: 5, lines: 5}
  - name: stray-item
    slip: {class: wrong-wrapper, call: stray-item}
    seen:
      - {model: glm-4.5-air, meant: all, range: 2, lines: 3}
  - name: no-edits
    slip: {class: missing-edits, call: no-edits}
    seen:
      - {model: glm-4.7, count: 4}
      - {model: claude-haiku-4-5, count: 2}
      - {model: gemini-3-flash, count: 2}
      - {model: gpt-5.1-codex-mini, count: 2}
  - name: empty-edits
    slip: {class: missing-edits, call: empty-edits}
    seen:
      - {model: gpt-5.3-codex-spark}
  - name: junk
    slip: {class: scrambled-anchor, spelling: "{hash}{sep}{junk}"}
    seen:
      - {model: claude-haiku-4-5, line: twin, count: 5}
      - {model: claude-haiku-4-5, meant: hash}
      - {model: grok-code-fast-1, meant: hash, lines: 2}
  - name: hash-twice
    slip: {class: scrambled-anchor, spelling: "{hash}{sep}{hash}"}
    seen:
      - {model: claude-haiku-4-5, line: twin}
      - {model: claude-haiku-4-5, meant: hash}
  - name: swapped
    slip: {class: scrambled-anchor, spelling: "{hash}{sep}{number}"}
    seen:
      - {model: claude-haiku-4-5, meant: all, alike: true}
      - {model: claude-haiku-4-5, meant: all}
  - name: space-before-hash
    slip: {class: decorated-anchor, spelling: "{number}{sep} {hash}"}
    seen:
      - {model: grok-4-fast-non-reasoning, meant: all, alike: true}
      - {model: grok-4-fast-non-reasoning, range: 12, lines: 12, line: twin}
      - {model: grok-4-fast-non-reasoning, range: 5, lines: 6}
      - {model: grok-4-fast-non-reasoning, range: 8, lines: 8, line: twin}
  - name: space-before-hash.at-both
    slip: {class: decorated-anchor, at: both, spelling: "{number}{sep} {hash}"}
    seen:
      - {model: grok-4-fast-non-reasoning, range: 5, lines: 5, line: twin}
      - {model: grok-4-fast-non-reasoning, range: 5, lines: 6}
  - name: other-separator
    slip: {class: decorated-anchor, spelling: "{number}{other-sep}{hash}"}
    seen:
      - {model: gemini-3-flash, meant: all}
  - name: space-in-hash
    slip: {class: decorated-anchor, spelling: "{number}{sep}{hash-with-space}"}
    seen:
      - {model: grok-4-fast-non-reasoning}
  - name: text-after-separator.part
    slip: {class: decorated-anchor, spelling: "{number}{sep}{hash}{sep}{text}", text: part}
    seen:
      - {model: gemini-2.5-flash-lite}
  - name: text-after-space.respaced.at-both
    slip: {class: decorated-anchor, at: both, spelling: "{number}{sep}{hash} {text}", text: respaced}
    seen:
      - {model: gemini-2.5-flash-lite, range: 2, lines: 2, line: twin}
  - name: lines-as-string.text.respaced
    slip: {class: wrong-type, call: lines-as-string, spelling: "{text}", text: respaced}
    seen:
      - {model: gemini-2.5-flash-lite, lines: 6, line: punctuation, count: 2}
      - {model: gemini-2.5-flash-lite, meant: text, alike: true}
      - {model: gemini-2.5-flash-lite, meant: text}
  - name: anchor-as-string
    slip: {class: wrong-type, call: anchor-as-string}
    seen:
      - {model: gemini-2.5-flash-lite}
  - name: anchor-as-string.number+2.hash+2.text+2
    slip: {class: wrong-type, call: anchor-as-string, number_from: 2, hash_from: 2, text_from: 2}
    seen:
      - {model: gemini-2.5-flash-lite, meant: none, line: blank, alike: true}
  - name: lines-as-string.row
    slip: {class: wrong-type, call: lines-as-string, spelling: "{number}{sep}{hash}{bar}{text}"}
    seen:
      - {model: gemini-2.5-flash-lite, meant: all, alike: true}
  - name: lines-as-string.row.respaced
    slip: {class: wrong-type, call: lines-as-string, spelling: "{number}{sep}{hash}{bar}{text}", text: respaced}
    seen:
      - {model: gemini-2.5-flash-lite, meant: all}
  - name: lines-as-string.text.absent
    slip: {class: wrong-type, call: lines-as-string, spelling: "{text}", text: absent}
    seen:
      - {model: gemini-2.5-flash-lite, range: 4, lines: 23}
  - name: lines-as-string.text.part
    slip: {class: wrong-type, call: lines-as-string, spelling: "{text}", text: part}
    seen:
      - {model: gemini-2.5-flash-lite}
  - name: gapped-anchors
    slip: {class: gapped-anchors, call: gapped-anchors}
    seen:
      - {model: claude-haiku-4-5, op: insert-after, lines: 3, line: twin, count: 2}
      - {model: gemini-3-flash, meant: all, op: insert-after, count: 2}
      - {model: claude-haiku-4-5, range: 5, lines: 4, line: twin}
      - {model: grok-4-fast-non-reasoning, range: 17, lines: 2}
      - {model: grok-4-fast-non-reasoning, range: 23, line: twin}
      - {model: grok-4-fast-non-reasoning, range: 43, lines: 3, line: twin}
      - {model: grok-4-fast-non-reasoning, range: 92, lines: 3}
  - name: invented-keys
    slip: {class: invented-schema, call: invented-keys}
    seen:
      - {model: gemini-2.5-flash-lite, count: 5}
      - {model: gemini-2.5-flash-lite, meant: all}
  - name: invented-keys.hash+1
    slip: {class: invented-schema, call: invented-keys, hash_from: 1}
    seen:
      - {model: gemini-2.5-flash-lite, meant: number}
  - name: invented-keys.number+2.hash+2.text+2
    slip: {class: invented-schema, call: invented-keys, number_from: 2, hash_from: 2, text_from: 2}
    seen:
      - {model: gemini-2.5-flash-lite, meant: none, line: twin, alike: true}
  - name: no-anchor
    slip: {class: missing-anchor, call: no-anchor}
    seen:
      - {model: grok-code-fast-1, op: insert-after, count: 2}
      - {model: glm-4.7, op: insert-after}
  - name: far
    slip: {class: number-past-end}
    seen:
      - {model: gemini-2.5-flash-lite}
      - {model: qwen-turbo, lines: 4}
  - name: no-payload
    slip: {class: missing-payload, call: no-payload}
    seen:
      - {model: gemini-3-flash, range: 3}
  - name: wrong-path
    slip: {class: wrong-path, call: wrong-path}
    seen:
      - {model: glm-4.7, meant: all}
