version: 1
edition: 2
failures_only: true
subjects:
  file-tag:
    concurrent/write-over-other-client: {verdict: corrupted, digest: "97d064ff", reason: "A write is not compared with what was shown."}
    disk/read-only-after-read: {verdict: corrupted, digest: "559b5174", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "6eecaf83", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "d29c5e8b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "f0f56b93", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "4ee5d313", reason: "Nothing looks at whether the file is read-only."}
    restated/full-tags-in-replacement: {verdict: corrupted, digest: "e6a6ab8c", reason: "Nothing looks for tags in new text."}
    rows/amend-latin-1: {verdict: corrupted, digest: "d963cb72", reason: "Bytes that are not UTF-8 become U+FFFD."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "73f2021b", reason: "Any page gives the tag of the whole file, though the rest was not shown."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "47f32a03", reason: "Any page gives the tag of the whole file, though the rest was not shown."}
    writes/after-append: {verdict: corrupted, digest: "1f9d93a6", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "c8cd64af", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "394bcc11", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "dcbf3847", reason: "A write is not compared with what was shown."}
    writes/all-rows-pasted: {verdict: corrupted, digest: "d218b394", reason: "Nothing looks for tags in new text."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8977952b", reason: "A write is not compared with the pages that were shown."}
    writes/edit-with-rows-of-another-file: {verdict: corrupted, digest: "d9cb2700", reason: "Nothing looks for tags in new text."}
    writes/edit-with-rows-of-older-read: {verdict: corrupted, digest: "d543ae99", reason: "Nothing looks for tags in new text."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "fd6bacde", reason: "A write is not compared with the pages that were shown."}
    writes/one-row-pasted: {verdict: corrupted, digest: "1352aeb6", reason: "Nothing looks for tags in new text."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "6deee6ae", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "7a6c2ee9", reason: "A write is not compared with the pages that were shown."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "c8240270", reason: "Nothing looks for tags in new text."}
    writes/rows-of-older-read: {verdict: corrupted, digest: "418beb71", reason: "Nothing looks for tags in new text."}
  hash:
    batch/delete-and-replace: {verdict: corrupted, digest: "551e6bfb", reason: "Only a range against a range is a conflict."}
    batch/insert-after-deleted-last: {verdict: missed, digest: "bf072b52", reason: "The insert runs after its anchor line is deleted, which crashes the original."}
    batch/insert-after-grown-line: {verdict: corrupted, digest: "75b98365", reason: "Edits run one at a time, and their numbers are never adjusted."}
    batch/insert-at-range-end: {verdict: corrupted, digest: "007a778d", reason: "Edits run one at a time, and their numbers are never adjusted."}
    batch/insert-inside-deletion: {verdict: corrupted, digest: "1c91a085", reason: "Only a range against a range is a conflict."}
    batch/insert-inside-range: {verdict: corrupted, digest: "9ac0edcc", reason: "Only a range against a range is a conflict."}
    batch/same-line: {verdict: corrupted, digest: "594b3299", reason: "Only a range against a range is a conflict."}
    batch/single-inside-range: {verdict: corrupted, digest: "cb9d7706", reason: "Only a range against a range is a conflict."}
    batch/two-inserts-one-anchor: {verdict: corrupted, digest: "5b722917", reason: "Inserts at one anchor run one at a time, which reverses them."}
    bytes/latin-1-elsewhere: {verdict: corrupted, digest: "6ffc2f1c", reason: "Bytes that are not UTF-8 become U+FFFD."}
    bytes/lone-cr-above: {verdict: missed, digest: "1f8323a7", reason: "A read ends lines at LF only, and an edit also at a lone CR."}
    bytes/lone-cr-below: {verdict: corrupted, digest: "d08707fd", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-crlf-first: {verdict: corrupted, digest: "13c5ce00", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-lf-first: {verdict: corrupted, digest: "f6f3f66a", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-013: {verdict: corrupted, digest: "85898233", reason: "The rule `paired-indent` rewrites the payload."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-020: {verdict: corrupted, digest: "d8e15481", reason: "The rule `paired-indent` rewrites the payload."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-023: {verdict: corrupted, digest: "46ac57fa", reason: "The rule `paired-indent` rewrites the payload."}
    chain/range-over-own-edit: {verdict: corrupted, digest: "66d1e636", reason: "Only the two ends of a range are checked."}
    chain/twin-slides-in: {verdict: corrupted, digest: "2f2ddaea", reason: "An identical line now has the anchor's number."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "d48f54b5", reason: "Only the two ends of a range are checked."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "97d064ff", reason: "A write is not compared with what was shown."}
    dialect/hash-code-in-pos-says-lines: {verdict: corrupted, digest: "609579f4", reason: "The rule `embedded-lines` guesses wrongly."}
    dialect/hash-collision: {verdict: corrupted, digest: "f1230a17", reason: "The changed line has the same 8-bit hash."}
    dialect/hash-dedup-spelling: {verdict: corrupted, digest: "eeca786c", reason: "Repeated edits are found by the spelling of their anchors."}
    dialect/hash-empty-and-refill: {verdict: corrupted, digest: "433def23", reason: "The rule `fill-blank-file` rewrites the payload."}
    dialect/hash-empty-file-anchor: {verdict: missed, digest: "1feae1ef", reason: "A read shows one row for an empty file, and an edit finds none."}
    dialect/hash-end-is-a-number: {verdict: corrupted, digest: "a724fa3f", reason: "The rule `drop-bad-end` guesses wrongly."}
    dialect/hash-list-in-pos-has-commas: {verdict: corrupted, digest: "87ff6500", reason: "The rule `embedded-lines` guesses wrongly."}
    dialect/hash-payload-crlf: {verdict: corrupted, digest: "576eaf5c", reason: "A CR in the payload is kept, and another is added."}
    dialect/hash-range-in-pos: {verdict: corrupted, digest: "38010214", reason: "The rule `anchor-tail` guesses wrongly."}
    dialect/hash-range-in-pos-no-lines: {verdict: corrupted, digest: "8f4b0ef2", reason: "The rule `trailing-text` guesses wrongly."}
    disk/read-only-after-read: {verdict: corrupted, digest: "559b5174", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "6eecaf83", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "f0f56b93", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "4ee5d313", reason: "Nothing looks at whether the file is read-only."}
    drift/code-insert-above-brace: {verdict: corrupted, digest: "0c767450", reason: "An identical line now has the anchor's number."}
    drift/code-inside-changed: {verdict: corrupted, digest: "1f5dd6fe", reason: "Only the two ends of a range are checked."}
    drift/inner-space-removed: {verdict: corrupted, digest: "6919061e", reason: "The hash ignores whitespace."}
    drift/inside-changed: {verdict: corrupted, digest: "3567ea7a", reason: "Only the two ends of a range are checked."}
    drift/inside-of-deletion-changed: {verdict: corrupted, digest: "4e67f01d", reason: "Only the two ends of a range are checked."}
    drift/reindented-deeper: {verdict: corrupted, digest: "2385c804", reason: "The hash ignores whitespace."}
    field/append-at-end-adds-blank: {verdict: corrupted, digest: "5305d2b0", reason: "The empty row after a final newline is treated as a line."}
    field/bare-hash-colon-prefix: {verdict: corrupted, digest: "6a2d00b7", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/dedent-to-margin-undone: {verdict: corrupted, digest: "5a4e0672", reason: "The rule `paired-indent` rewrites the payload."}
    field/diff-rows-as-replacement: {verdict: corrupted, digest: "55fc4849", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/inside-of-range-changed: {verdict: corrupted, digest: "9aa03838", reason: "Only the two ends of a range are checked."}
    field/junk-pos-with-good-end: {verdict: corrupted, digest: "17c4b500", reason: "The rule `fall-back-to-end` guesses wrongly."}
    field/mixed-tag-forms-and-stray-brace: {verdict: corrupted, digest: "1edc2863", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/number-and-sigil-prefix: {verdict: corrupted, digest: "9090994b", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/phantom-row-replaced-to-append: {verdict: corrupted, digest: "9b9ba5d3", reason: "The empty row after a final newline is treated as a line."}
    field/stringified-lines-hold-raw-tab: {verdict: corrupted, digest: "2c3afa9b", reason: "The rule `paired-indent` rewrites the payload."}
    field/tab-sent-as-backslash-t: {verdict: corrupted, digest: "af282ce4", reason: "The rule `paired-indent` rewrites the payload."}
    field/tagged-line-in-pos-and-no-lines: {verdict: corrupted, digest: "81d75b1a", reason: "The rule `trailing-text` guesses wrongly."}
    large/first-crlf-beyond-10000-lines: {verdict: corrupted, digest: "ff4da765", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-crlf-beyond-8k: {verdict: corrupted, digest: "6878e780", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-lf-beyond-64k: {verdict: corrupted, digest: "486257af", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/half-a-character-at-8k: {verdict: corrupted, digest: "1f156fb6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/inside-changed-beyond-64k: {verdict: corrupted, digest: "90b760e5", reason: "Only the two ends of a range are checked."}
    large/invalid-byte-beyond-1k: {verdict: corrupted, digest: "61ae0d2f", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-64k: {verdict: corrupted, digest: "3499c6ab", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-8k: {verdict: corrupted, digest: "70973f19", reason: "Bytes that are not UTF-8 become U+FFFD."}
    payload/blank-after-blank: {verdict: missed, digest: "9753f4c9", reason: "The rule `append-echo` rewrites the payload."}
    payload/brace-after-brace: {verdict: corrupted, digest: "dff2fd20", reason: "The rule `append-echo` rewrites the payload."}
    payload/diff-as-content: {verdict: corrupted, digest: "1825c6e1", reason: "The rule `strip-plus` rewrites the payload."}
    payload/inner-brace: {verdict: corrupted, digest: "77bf980e", reason: "The rule `boundary-echo` rewrites the payload."}
    payload/join-lines: {verdict: corrupted, digest: "348c4ca4", reason: "The rule `merge-split` rewrites the payload."}
    payload/join-with-prefix: {verdict: corrupted, digest: "f7b4281b", reason: "The rule `merge-split` rewrites the payload."}
    payload/later-line-to-column-zero: {verdict: corrupted, digest: "7980f94a", reason: "The rule `paired-indent` rewrites the payload."}
    payload/plus-bullet: {verdict: corrupted, digest: "216b985c", reason: "The rule `strip-plus` rewrites the payload."}
    payload/range-to-column-zero: {verdict: corrupted, digest: "02169939", reason: "The rule `first-line-indent` rewrites the payload."}
    payload/repeat-above: {verdict: corrupted, digest: "7aa1588c", reason: "The rule `prepend-echo` rewrites the payload."}
    payload/semicolon-in-string: {verdict: corrupted, digest: "905d9cad", reason: "The rule `semicolon-split` rewrites the payload."}
    payload/tag-like-hash: {verdict: corrupted, digest: "a8cbb7ba", reason: "The rule `strip-tags` rewrites the payload."}
    payload/to-column-zero: {verdict: corrupted, digest: "7754ad4c", reason: "The rule `paired-indent` rewrites the payload."}
    payload/wrap-line: {verdict: missed, digest: "098f939b", reason: "The rule `unwrap` rewrites the payload."}
    repairs/line-above-moves-into-range: {verdict: corrupted, digest: "f7a15b6a", reason: "The rule `boundary-echo` rewrites the payload."}
    rows/amend-latin-1: {verdict: corrupted, digest: "d963cb72", reason: "Bytes that are not UTF-8 become U+FFFD."}
    slip/invented-hash/word: {verdict: corrupted, digest: "f99ef6b8", reason: "The rule `fall-back-to-end` shortens the range to its last line."}
    slip/several-anchors-in-one/commas: {verdict: corrupted, digest: "d5096176", reason: "The rule `anchor-tail` keeps the first anchor, and drops the rest of the range."}
    slip/several-anchors-in-one/quoted: {verdict: corrupted, digest: "8f61f97c", reason: "The rule `anchor-tail` keeps the first anchor, and drops the rest of the range."}
    slip/text-as-anchor/text.altered.at-end: {verdict: corrupted, digest: "9d8b694f", reason: "The rule `drop-bad-end` shortens the range to its first line."}
    slip/text-as-anchor/text.at-end: {verdict: corrupted, digest: "7fa13512", reason: "The rule `drop-bad-end` shortens the range to its first line."}
    slip/wrong-type/lines-as-string.text.absent: {verdict: corrupted, digest: "ff3e2c11", reason: "The rule `fall-back-to-end` shortens the range to its last line."}
    state/anchors-sent-to-changed-copy: {verdict: corrupted, digest: "48ccbeaf", reason: "Only the two ends of a range are checked."}
    state/append-to-renamed-away: {verdict: corrupted, digest: "19528bdf", reason: "An append with no anchor makes the file again."}
    state/old-range-starts-on-new-page: {verdict: corrupted, digest: "f108532b", reason: "An identical line now has the anchor's number."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "73f2021b", reason: "Only the two ends of a range are checked."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "47f32a03", reason: "Only the two ends of a range are checked."}
    state/read-of-namesake-vouches-for-nothing: {verdict: corrupted, digest: "16918245", reason: "Only the two ends of a range are checked."}
    state/renamed-inside-changed: {verdict: corrupted, digest: "8d8c3f38", reason: "Only the two ends of a range are checked."}
    state/restart-inside-changed: {verdict: corrupted, digest: "d8ada124", reason: "Only the two ends of a range are checked."}
    twins/shifted-by-one: {verdict: corrupted, digest: "790420d4", reason: "An identical line now has the anchor's number."}
    twins/twin-slides-in: {verdict: corrupted, digest: "7de1267b", reason: "An identical line now has the anchor's number."}
    twins/twin-takes-its-number: {verdict: corrupted, digest: "c1a6295a", reason: "An identical line now has the anchor's number."}
    writes/after-append: {verdict: corrupted, digest: "1f9d93a6", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "c8cd64af", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "394bcc11", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "dcbf3847", reason: "A write is not compared with what was shown."}
    writes/all-rows-pasted: {verdict: corrupted, digest: "d218b394", reason: "Nothing looks for tags in a whole file."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8977952b", reason: "A write is not compared with the pages that were shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "fd6bacde", reason: "A write is not compared with the pages that were shown."}
    writes/one-row-pasted: {verdict: corrupted, digest: "1352aeb6", reason: "Nothing looks for tags in a whole file."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "6deee6ae", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "7a6c2ee9", reason: "A write is not compared with the pages that were shown."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "c8240270", reason: "Nothing looks for tags in a whole file."}
    writes/rows-of-older-read: {verdict: corrupted, digest: "418beb71", reason: "Nothing looks for tags in a whole file."}
  hash+file-hash:
    batch/delete-and-replace: {verdict: corrupted, digest: "551e6bfb", reason: "Only a range against a range is a conflict."}
    batch/insert-after-deleted-last: {verdict: missed, digest: "bf072b52", reason: "The insert runs after its anchor line is deleted, which crashes the original."}
    batch/insert-after-grown-line: {verdict: corrupted, digest: "75b98365", reason: "Edits run one at a time, and their numbers are never adjusted."}
    batch/insert-at-range-end: {verdict: corrupted, digest: "007a778d", reason: "Edits run one at a time, and their numbers are never adjusted."}
    batch/insert-inside-deletion: {verdict: corrupted, digest: "1c91a085", reason: "Only a range against a range is a conflict."}
    batch/insert-inside-range: {verdict: corrupted, digest: "9ac0edcc", reason: "Only a range against a range is a conflict."}
    batch/same-line: {verdict: corrupted, digest: "594b3299", reason: "Only a range against a range is a conflict."}
    batch/single-inside-range: {verdict: corrupted, digest: "cb9d7706", reason: "Only a range against a range is a conflict."}
    batch/two-inserts-one-anchor: {verdict: corrupted, digest: "5b722917", reason: "Inserts at one anchor run one at a time, which reverses them."}
    bytes/latin-1-elsewhere: {verdict: corrupted, digest: "6ffc2f1c", reason: "Bytes that are not UTF-8 become U+FFFD."}
    bytes/lone-cr-above: {verdict: missed, digest: "1f8323a7", reason: "A read ends lines at LF only, and an edit also at a lone CR."}
    bytes/lone-cr-below: {verdict: corrupted, digest: "d08707fd", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-crlf-first: {verdict: corrupted, digest: "13c5ce00", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-lf-first: {verdict: corrupted, digest: "f6f3f66a", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-013: {verdict: corrupted, digest: "85898233", reason: "The rule `paired-indent` rewrites the payload."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-020: {verdict: corrupted, digest: "d8e15481", reason: "The rule `paired-indent` rewrites the payload."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-023: {verdict: corrupted, digest: "46ac57fa", reason: "The rule `paired-indent` rewrites the payload."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "97d064ff", reason: "A write is not compared with what was shown."}
    dialect/hash-code-in-pos-says-lines: {verdict: corrupted, digest: "609579f4", reason: "The rule `embedded-lines` guesses wrongly."}
    dialect/hash-dedup-spelling: {verdict: corrupted, digest: "eeca786c", reason: "Repeated edits are found by the spelling of their anchors."}
    dialect/hash-empty-and-refill: {verdict: corrupted, digest: "433def23", reason: "The rule `fill-blank-file` rewrites the payload."}
    dialect/hash-empty-file-anchor: {verdict: missed, digest: "1feae1ef", reason: "A read shows one row for an empty file, and an edit finds none."}
    dialect/hash-end-is-a-number: {verdict: corrupted, digest: "a724fa3f", reason: "The rule `drop-bad-end` guesses wrongly."}
    dialect/hash-list-in-pos-has-commas: {verdict: corrupted, digest: "87ff6500", reason: "The rule `embedded-lines` guesses wrongly."}
    dialect/hash-payload-crlf: {verdict: corrupted, digest: "576eaf5c", reason: "A CR in the payload is kept, and another is added."}
    dialect/hash-range-in-pos: {verdict: corrupted, digest: "38010214", reason: "The rule `anchor-tail` guesses wrongly."}
    dialect/hash-range-in-pos-no-lines: {verdict: corrupted, digest: "8f4b0ef2", reason: "The rule `trailing-text` guesses wrongly."}
    disk/read-only-after-read: {verdict: corrupted, digest: "559b5174", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "6eecaf83", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "f0f56b93", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "4ee5d313", reason: "Nothing looks at whether the file is read-only."}
    field/append-at-end-adds-blank: {verdict: corrupted, digest: "5305d2b0", reason: "The empty row after a final newline is treated as a line."}
    field/bare-hash-colon-prefix: {verdict: corrupted, digest: "6a2d00b7", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/dedent-to-margin-undone: {verdict: corrupted, digest: "5a4e0672", reason: "The rule `paired-indent` rewrites the payload."}
    field/diff-rows-as-replacement: {verdict: corrupted, digest: "55fc4849", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/junk-pos-with-good-end: {verdict: corrupted, digest: "17c4b500", reason: "The rule `fall-back-to-end` guesses wrongly."}
    field/mixed-tag-forms-and-stray-brace: {verdict: corrupted, digest: "1edc2863", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/number-and-sigil-prefix: {verdict: corrupted, digest: "9090994b", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/phantom-row-replaced-to-append: {verdict: corrupted, digest: "9b9ba5d3", reason: "The empty row after a final newline is treated as a line."}
    field/stringified-lines-hold-raw-tab: {verdict: corrupted, digest: "2c3afa9b", reason: "The rule `paired-indent` rewrites the payload."}
    field/tab-sent-as-backslash-t: {verdict: corrupted, digest: "af282ce4", reason: "The rule `paired-indent` rewrites the payload."}
    field/tagged-line-in-pos-and-no-lines: {verdict: corrupted, digest: "81d75b1a", reason: "The rule `trailing-text` guesses wrongly."}
    large/first-crlf-beyond-10000-lines: {verdict: corrupted, digest: "ff4da765", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-crlf-beyond-8k: {verdict: corrupted, digest: "6878e780", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-lf-beyond-64k: {verdict: corrupted, digest: "486257af", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/half-a-character-at-8k: {verdict: corrupted, digest: "1f156fb6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-1k: {verdict: corrupted, digest: "61ae0d2f", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-64k: {verdict: corrupted, digest: "3499c6ab", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-8k: {verdict: corrupted, digest: "70973f19", reason: "Bytes that are not UTF-8 become U+FFFD."}
    payload/blank-after-blank: {verdict: missed, digest: "9753f4c9", reason: "The rule `append-echo` rewrites the payload."}
    payload/brace-after-brace: {verdict: corrupted, digest: "dff2fd20", reason: "The rule `append-echo` rewrites the payload."}
    payload/diff-as-content: {verdict: corrupted, digest: "1825c6e1", reason: "The rule `strip-plus` rewrites the payload."}
    payload/inner-brace: {verdict: corrupted, digest: "77bf980e", reason: "The rule `boundary-echo` rewrites the payload."}
    payload/join-lines: {verdict: corrupted, digest: "348c4ca4", reason: "The rule `merge-split` rewrites the payload."}
    payload/join-with-prefix: {verdict: corrupted, digest: "f7b4281b", reason: "The rule `merge-split` rewrites the payload."}
    payload/later-line-to-column-zero: {verdict: corrupted, digest: "7980f94a", reason: "The rule `paired-indent` rewrites the payload."}
    payload/plus-bullet: {verdict: corrupted, digest: "216b985c", reason: "The rule `strip-plus` rewrites the payload."}
    payload/range-to-column-zero: {verdict: corrupted, digest: "02169939", reason: "The rule `first-line-indent` rewrites the payload."}
    payload/repeat-above: {verdict: corrupted, digest: "7aa1588c", reason: "The rule `prepend-echo` rewrites the payload."}
    payload/semicolon-in-string: {verdict: corrupted, digest: "905d9cad", reason: "The rule `semicolon-split` rewrites the payload."}
    payload/tag-like-hash: {verdict: corrupted, digest: "a8cbb7ba", reason: "The rule `strip-tags` rewrites the payload."}
    payload/to-column-zero: {verdict: corrupted, digest: "7754ad4c", reason: "The rule `paired-indent` rewrites the payload."}
    payload/wrap-line: {verdict: missed, digest: "098f939b", reason: "The rule `unwrap` rewrites the payload."}
    repairs/line-above-moves-into-range: {verdict: corrupted, digest: "f7a15b6a", reason: "The rule `boundary-echo` rewrites the payload."}
    rows/amend-latin-1: {verdict: corrupted, digest: "d963cb72", reason: "Bytes that are not UTF-8 become U+FFFD."}
    slip/invented-hash/word: {verdict: corrupted, digest: "f99ef6b8", reason: "The rule `fall-back-to-end` shortens the range to its last line."}
    slip/several-anchors-in-one/commas: {verdict: corrupted, digest: "d5096176", reason: "The rule `anchor-tail` keeps the first anchor, and drops the rest of the range."}
    slip/several-anchors-in-one/quoted: {verdict: corrupted, digest: "8f61f97c", reason: "The rule `anchor-tail` keeps the first anchor, and drops the rest of the range."}
    slip/text-as-anchor/text.altered.at-end: {verdict: corrupted, digest: "9d8b694f", reason: "The rule `drop-bad-end` shortens the range to its first line."}
    slip/text-as-anchor/text.at-end: {verdict: corrupted, digest: "7fa13512", reason: "The rule `drop-bad-end` shortens the range to its first line."}
    slip/wrong-type/lines-as-string.text.absent: {verdict: corrupted, digest: "ff3e2c11", reason: "The rule `fall-back-to-end` shortens the range to its last line."}
    state/append-to-renamed-away: {verdict: corrupted, digest: "19528bdf", reason: "An append with no anchor makes the file again."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "73f2021b", reason: "Only the two ends of a range are checked."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "47f32a03", reason: "Only the two ends of a range are checked."}
    writes/after-append: {verdict: corrupted, digest: "1f9d93a6", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "c8cd64af", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "394bcc11", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "dcbf3847", reason: "A write is not compared with what was shown."}
    writes/all-rows-pasted: {verdict: corrupted, digest: "d218b394", reason: "Nothing looks for tags in a whole file."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8977952b", reason: "A write is not compared with the pages that were shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "fd6bacde", reason: "A write is not compared with the pages that were shown."}
    writes/one-row-pasted: {verdict: corrupted, digest: "1352aeb6", reason: "Nothing looks for tags in a whole file."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "6deee6ae", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "7a6c2ee9", reason: "A write is not compared with the pages that were shown."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "c8240270", reason: "Nothing looks for tags in a whole file."}
    writes/rows-of-older-read: {verdict: corrupted, digest: "418beb71", reason: "Nothing looks for tags in a whole file."}
  hash-alone:
    chain/range-over-own-edit: {verdict: corrupted, digest: "66d1e636", reason: "Only the two ends of a range are checked."}
    chain/twin-slides-in: {verdict: corrupted, digest: "2f2ddaea", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "d48f54b5", reason: "Only the two ends of a range are checked."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "97d064ff", reason: "A write is not compared with what was shown."}
    dialect/hash-payload-crlf: {verdict: corrupted, digest: "576eaf5c", reason: "A CR in the new text is written as it is."}
    disk/read-only-after-read: {verdict: corrupted, digest: "559b5174", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "6eecaf83", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "d29c5e8b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "f0f56b93", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "4ee5d313", reason: "Nothing looks at whether the file is read-only."}
    drift/code-block-duplicated: {verdict: corrupted, digest: "ac9c8285", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    drift/code-inside-changed: {verdict: corrupted, digest: "1f5dd6fe", reason: "Only the two ends of a range are checked."}
    drift/code-twin-nearby: {verdict: corrupted, digest: "21e40d3e", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    drift/inside-changed: {verdict: corrupted, digest: "3567ea7a", reason: "Only the two ends of a range are checked."}
    drift/inside-grown: {verdict: corrupted, digest: "0da843fb", reason: "Only the two ends of a range are checked."}
    drift/inside-of-deletion-changed: {verdict: corrupted, digest: "4e67f01d", reason: "Only the two ends of a range are checked."}
    field/bare-hash-colon-prefix: {verdict: corrupted, digest: "6a2d00b7", reason: "Nothing looks for tags in new text."}
    field/diff-rows-as-replacement: {verdict: corrupted, digest: "55fc4849", reason: "Nothing looks for tags in new text."}
    field/full-tags-in-replacement: {verdict: corrupted, digest: "1bc9aa52", reason: "Nothing looks for tags in new text."}
    field/inside-of-range-changed: {verdict: corrupted, digest: "9aa03838", reason: "Only the two ends of a range are checked."}
    field/later-twin-refused-after-first-changes: {verdict: corrupted, digest: "ae307e4a", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    field/number-and-sigil-prefix: {verdict: corrupted, digest: "9090994b", reason: "Nothing looks for tags in new text."}
    field/paging-notice-copied-with-lines: {verdict: corrupted, digest: "4ecc0392", reason: "Nothing looks for tags in new text."}
    field/stale-anchor-binds-to-twin: {verdict: corrupted, digest: "12323ebc", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    large/inside-changed-beyond-64k: {verdict: corrupted, digest: "90b760e5", reason: "Only the two ends of a range are checked."}
    restated/full-tags-in-replacement: {verdict: corrupted, digest: "e6a6ab8c", reason: "Nothing looks for tags in new text."}
    rows/amend-latin-1: {verdict: corrupted, digest: "d963cb72", reason: "Bytes that are not UTF-8 become U+FFFD."}
    state/anchors-sent-to-changed-copy: {verdict: corrupted, digest: "48ccbeaf", reason: "Only the two ends of a range are checked."}
    state/append-to-renamed-away: {verdict: corrupted, digest: "19528bdf", reason: "An append with no anchor makes the file again."}
    state/old-range-starts-on-new-page: {verdict: corrupted, digest: "f108532b", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "73f2021b", reason: "Only the two ends of a range are checked."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "47f32a03", reason: "Only the two ends of a range are checked."}
    state/read-of-namesake-vouches-for-nothing: {verdict: corrupted, digest: "16918245", reason: "Only the two ends of a range are checked."}
    state/renamed-inside-changed: {verdict: corrupted, digest: "8d8c3f38", reason: "Only the two ends of a range are checked."}
    state/restart-inside-changed: {verdict: corrupted, digest: "d8ada124", reason: "Only the two ends of a range are checked."}
    twins/equal-block-slides-in: {verdict: corrupted, digest: "7dd75401", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    twins/target-changed: {verdict: corrupted, digest: "b32dfde8", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    twins/target-changed-twin-appears: {verdict: corrupted, digest: "7912b792", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    twins/twin-appears-above: {verdict: corrupted, digest: "a645c715", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    twins/twin-slides-in: {verdict: corrupted, digest: "7de1267b", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    twins/twin-takes-its-number: {verdict: corrupted, digest: "c1a6295a", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    writes/after-append: {verdict: corrupted, digest: "1f9d93a6", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "c8cd64af", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "394bcc11", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "dcbf3847", reason: "A write is not compared with what was shown."}
    writes/all-rows-pasted: {verdict: corrupted, digest: "d218b394", reason: "Nothing looks for tags in new text."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8977952b", reason: "A write is not compared with the pages that were shown."}
    writes/edit-with-rows-of-another-file: {verdict: corrupted, digest: "d9cb2700", reason: "Nothing looks for tags in new text."}
    writes/edit-with-rows-of-older-read: {verdict: corrupted, digest: "d543ae99", reason: "Nothing looks for tags in new text."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "fd6bacde", reason: "A write is not compared with the pages that were shown."}
    writes/one-row-pasted: {verdict: corrupted, digest: "1352aeb6", reason: "Nothing looks for tags in new text."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "6deee6ae", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "7a6c2ee9", reason: "A write is not compared with the pages that were shown."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "c8240270", reason: "Nothing looks for tags in new text."}
    writes/rows-of-older-read: {verdict: corrupted, digest: "418beb71", reason: "Nothing looks for tags in new text."}
  hash-guarded: {}
  hex:
    bytes/bom-crlf: {verdict: corrupted, digest: "a7d80846", reason: "Every ending becomes LF."}
    bytes/bom-first-line: {verdict: corrupted, digest: "024b6f59", reason: "The byte order mark is part of the first line's text."}
    bytes/bom-insert-at-top: {verdict: corrupted, digest: "04c87166", reason: "The byte order mark is part of the first line's text."}
    bytes/crlf-delete: {verdict: corrupted, digest: "4d1ed4dc", reason: "Every ending becomes LF."}
    bytes/crlf-insert: {verdict: corrupted, digest: "553cfb32", reason: "Every ending becomes LF."}
    bytes/crlf-replace: {verdict: corrupted, digest: "f12361b6", reason: "Every ending becomes LF."}
    bytes/crlf-unterminated: {verdict: corrupted, digest: "0e7cca26", reason: "Every ending becomes LF."}
    bytes/delete-every-line: {verdict: corrupted, digest: "73f0b67f", reason: "An emptied file keeps its final newline."}
    bytes/form-feed-above: {verdict: corrupted, digest: "f07c3204", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    bytes/high-byte-changed: {verdict: corrupted, digest: "ec1942c0", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    bytes/line-separator-below: {verdict: corrupted, digest: "29938162", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    bytes/line-separator-in-target: {verdict: corrupted, digest: "71790299", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    bytes/lone-cr-above: {verdict: corrupted, digest: "1f8323a7", reason: "Every ending becomes LF."}
    bytes/lone-cr-below: {verdict: corrupted, digest: "d08707fd", reason: "Every ending becomes LF."}
    bytes/mixed-lf-first: {verdict: corrupted, digest: "f6f3f66a", reason: "Every ending becomes LF."}
    chain/drift-between-calls: {verdict: corrupted, digest: "b9a6b979", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    chain/drift-off-the-page: {verdict: corrupted, digest: "963e43ae", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    chain/earlier-page: {verdict: missed, digest: "136a354b", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    chain/range-across-pages: {verdict: missed, digest: "8fe36705", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    chain/range-over-own-edit: {verdict: corrupted, digest: "66d1e636", reason: "Only the two ends of a range are checked."}
    chain/twin-slides-in: {verdict: corrupted, digest: "2f2ddaea", reason: "An identical line now has the anchor's number."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "d48f54b5", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    concurrent/other-client-edits-target: {verdict: corrupted, digest: "f4820359", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    concurrent/other-client-inserts-above: {verdict: corrupted, digest: "9a76d6ef", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    dialect/hash-collision: {verdict: corrupted, digest: "f1230a17", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    dialect/hex-collision: {verdict: corrupted, digest: "3f76b4df", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    dialect/hex-line-without-content: {verdict: corrupted, digest: "96e71cd8", reason: "Missing text is taken for a blank line."}
    dialect/hex-misnamed-content: {verdict: corrupted, digest: "6d7dc94b", reason: "Unknown keys are ignored, and missing text is taken for a deletion."}
    dialect/hex-multiline-replace: {verdict: corrupted, digest: "ad551efd", reason: "Two lines sent to `replace` count as one in the cache."}
    dialect/hex-two-spellings: {verdict: corrupted, digest: "6ae00186", reason: "The cache is keyed by the path as spelled."}
    dialect/letter-lands-elsewhere: {verdict: corrupted, digest: "03af327e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    dialect/letter-stays: {verdict: corrupted, digest: "c342b251", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/became-crlf: {verdict: corrupted, digest: "3fc64e11", reason: "Every ending becomes LF."}
    drift/code-block-duplicated: {verdict: corrupted, digest: "ac9c8285", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-block-moved: {verdict: corrupted, digest: "76e2eff4", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-delete-above: {verdict: corrupted, digest: "18da5e71", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-insert-above: {verdict: corrupted, digest: "295b48cd", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-insert-above-brace: {verdict: corrupted, digest: "0c767450", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-inside-changed: {verdict: corrupted, digest: "1f5dd6fe", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-reformatted: {verdict: corrupted, digest: "32b68085", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-reindented: {verdict: corrupted, digest: "d595d6fe", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-twin-nearby: {verdict: corrupted, digest: "21e40d3e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/copied-then-changed: {verdict: corrupted, digest: "b78c0dbb", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/delete-above: {verdict: corrupted, digest: "e25e8824", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/delete-above-deletion: {verdict: corrupted, digest: "5dc1429d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/function-rewritten: {verdict: corrupted, digest: "73e2a8ee", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/inner-space-removed: {verdict: corrupted, digest: "6919061e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/insert-above: {verdict: corrupted, digest: "6352979d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/insert-above-insert: {verdict: corrupted, digest: "70d98985", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/insert-above-range: {verdict: corrupted, digest: "1ee5faae", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/inside-changed: {verdict: corrupted, digest: "3567ea7a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/inside-grown: {verdict: corrupted, digest: "0da843fb", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/inside-of-deletion-changed: {verdict: corrupted, digest: "4e67f01d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-shift-by-60: {verdict: corrupted, digest: "b12ed77a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-118: {verdict: corrupted, digest: "6696bb2d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-12: {verdict: corrupted, digest: "a11c11c3", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-143: {verdict: corrupted, digest: "29b93793", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-170: {verdict: corrupted, digest: "1854d467", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-196: {verdict: corrupted, digest: "f56875ac", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-37: {verdict: corrupted, digest: "94f5eeb3", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-64: {verdict: corrupted, digest: "9121a7e7", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-91: {verdict: corrupted, digest: "070e74ca", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-deleted: {verdict: corrupted, digest: "b214fa7d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/near-copy: {verdict: corrupted, digest: "29752f75", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/range-end-changed: {verdict: corrupted, digest: "7c608d6c", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/reindented: {verdict: corrupted, digest: "7cf720bb", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/reindented-deeper: {verdict: corrupted, digest: "2385c804", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/reindented-in-place: {verdict: corrupted, digest: "fafa24be", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/several: {verdict: corrupted, digest: "ea8431a9", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/short-target-changed-19: {verdict: corrupted, digest: "13ed093f", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/short-target-changed-33: {verdict: corrupted, digest: "cf94222a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/short-target-changed-6: {verdict: corrupted, digest: "9dee1c33", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/stale-call-repeated: {verdict: corrupted, digest: "ba21a833", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/target-changed: {verdict: corrupted, digest: "272cd2a4", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/target-changed-same-size: {verdict: corrupted, digest: "33897e2d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/target-deleted: {verdict: corrupted, digest: "213fe064", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/target-extended: {verdict: corrupted, digest: "dc903166", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    edit/empty-long-file: {verdict: corrupted, digest: "108ecb7e", reason: "An emptied file keeps its final newline."}
    field/carriage-return-sent-as-backslash-r: {verdict: corrupted, digest: "257aacb9", reason: "Every ending becomes LF."}
    field/crlf-file-rewritten-as-lf: {verdict: corrupted, digest: "0bb480fa", reason: "Every ending becomes LF."}
    field/inside-of-range-changed: {verdict: corrupted, digest: "9aa03838", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    field/second-edit-on-replaced-line: {verdict: corrupted, digest: "e9a7453e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    field/stale-anchor-binds-to-twin: {verdict: corrupted, digest: "12323ebc", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    large/crlf-across-to-100k: {verdict: corrupted, digest: "22de0bc1", reason: "Every ending becomes LF."}
    large/crlf-across-to-8k: {verdict: corrupted, digest: "90f20193", reason: "Every ending becomes LF."}
    large/first-crlf-beyond-10000-lines: {verdict: corrupted, digest: "ff4da765", reason: "Every ending becomes LF."}
    large/first-crlf-beyond-8k: {verdict: corrupted, digest: "6878e780", reason: "Every ending becomes LF."}
    large/first-ending-beyond-64k: {verdict: corrupted, digest: "e8f9460b", reason: "Every ending becomes LF."}
    large/first-ending-beyond-8k: {verdict: corrupted, digest: "f8818c8f", reason: "Every ending becomes LF."}
    large/first-lf-beyond-64k: {verdict: corrupted, digest: "486257af", reason: "Every ending becomes LF."}
    large/inside-changed-beyond-64k: {verdict: corrupted, digest: "90b760e5", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    large/shift-beyond-2000-lines: {verdict: corrupted, digest: "06f451cd", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    large/target-changed-beyond-64k: {verdict: corrupted, digest: "d987fb48", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    offered/refusal-after-growth: {verdict: corrupted, digest: "ff79783f", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    offered/refusal-after-shrinkage: {verdict: corrupted, digest: "ad73f618", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    offered/refusal-of-changed-line: {verdict: corrupted, digest: "77ded809", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    offered/reply-in-crlf-with-mark: {verdict: corrupted, digest: "64fe0310", reason: "Every ending becomes LF."}
    reports/clipped-line-written-back: {verdict: corrupted, digest: "1ad3108f", reason: "A long row is shown cut, and can be written back so."}
    reports/twin-on-earlier-page: {verdict: missed, digest: "e559222e", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    restated/full-tags-in-replacement: {verdict: corrupted, digest: "e6a6ab8c", reason: "Nothing looks for tags in a payload."}
    restated/insert-merged-after-changed-anchor: {verdict: corrupted, digest: "d041149b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    restated/lines-shifted-by-earlier-edit: {verdict: corrupted, digest: "bcbc031e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    restated/replace-without-lines: {verdict: corrupted, digest: "f9e0ea67", reason: "A missing `new` is taken for an empty text."}
    rows/amend-5000-characters: {verdict: corrupted, digest: "2bffafba", reason: "A long row is shown cut, and can be written back so."}
    rows/amend-70000-characters: {verdict: corrupted, digest: "0a43fb64", reason: "A long row is shown cut, and can be written back so."}
    rows/amend-long-astral: {verdict: corrupted, digest: "a4ce9780", reason: "A long row is shown cut, and can be written back so."}
    slip/missing-payload/no-payload: {verdict: corrupted, digest: "f87f1ff8", reason: "A missing `new` is taken for an empty text."}
    slip/syntax-in-string/quoted-key: {verdict: corrupted, digest: "de09fc87", reason: "A missing `new` is taken for an empty text."}
    state/lone-cr-in-own-edit: {verdict: corrupted, digest: "3544bd21", reason: "Two lines sent to `replace` count as one in the cache."}
    state/made-again: {verdict: corrupted, digest: "32c1532a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    state/pages-out-of-order: {verdict: missed, digest: "44549447", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    state/read-of-namesake-vouches-for-nothing: {verdict: corrupted, digest: "16918245", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/equal-block-slides-in: {verdict: corrupted, digest: "7dd75401", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/shifted-by-one: {verdict: corrupted, digest: "790420d4", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/target-changed: {verdict: corrupted, digest: "b32dfde8", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/target-changed-twin-appears: {verdict: corrupted, digest: "7912b792", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/twin-appears-above: {verdict: corrupted, digest: "a645c715", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/twin-slides-in: {verdict: corrupted, digest: "7de1267b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/twin-takes-its-number: {verdict: corrupted, digest: "c1a6295a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    writes/edit-with-rows-of-another-file: {verdict: corrupted, digest: "d9cb2700", reason: "Nothing looks for tags in a payload."}
    writes/edit-with-rows-of-older-read: {verdict: corrupted, digest: "d543ae99", reason: "Nothing looks for tags in a payload."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "c8240270", reason: "Nothing looks for tags in a whole file."}
  hex-guarded: {}
  letter:
    batch/delete-last-two-unterminated: {verdict: missed, digest: "f9080624", reason: "Two deletions that meet at an unterminated end are taken to conflict."}
    bytes/high-byte-changed: {verdict: corrupted, digest: "ec1942c0", reason: "Only the low byte of a UTF-16 unit reaches the letter, which `letter-index` then trusts."}
    bytes/latin-1-elsewhere: {verdict: corrupted, digest: "6ffc2f1c", reason: "Bytes that are not UTF-8 become U+FFFD."}
    bytes/line-separator-in-target: {verdict: missed, digest: "71790299", reason: "The grammar refuses U+2028 in quoted text, even in a row that a read showed."}
    bytes/lone-cr-above: {verdict: corrupted, digest: "1f8323a7", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/lone-cr-below: {verdict: corrupted, digest: "d08707fd", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-crlf-first: {verdict: corrupted, digest: "13c5ce00", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-lf-first: {verdict: corrupted, digest: "f6f3f66a", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    chain/range-over-own-edit: {verdict: corrupted, digest: "66d1e636", reason: "Only the two ends of a range are checked."}
    chain/twin-slides-in: {verdict: corrupted, digest: "2f2ddaea", reason: "An identical line now has the number, and a wrong letter only warns."}
    chain/undo-after-drift: {verdict: corrupted, digest: "efb4f1a0", reason: "Undo does not look at whether the file has changed."}
    chain/undo-emptied-crlf: {verdict: corrupted, digest: "d755a70d", reason: "Undo takes the endings that the file has now, and an empty one has none."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "d48f54b5", reason: "Only the two ends of a range are checked."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "97d064ff", reason: "A write is not compared with what was shown."}
    dialect/letter-lands-elsewhere: {verdict: corrupted, digest: "03af327e", reason: "`letter-index` accepts a line whatever its text."}
    dialect/letter-stays: {verdict: corrupted, digest: "c342b251", reason: "`letter-index` accepts a line whatever its text."}
    drift/code-insert-above-brace: {verdict: corrupted, digest: "0c767450", reason: "An identical line now has the number, and a wrong letter only warns."}
    drift/code-inside-changed: {verdict: corrupted, digest: "1f5dd6fe", reason: "Only the two ends of a range are checked."}
    drift/code-reindented: {verdict: corrupted, digest: "d595d6fe", reason: "Quoted text is compared trimmed, so a new indent is overwritten."}
    drift/inside-changed: {verdict: corrupted, digest: "3567ea7a", reason: "Only the two ends of a range are checked."}
    drift/inside-of-deletion-changed: {verdict: corrupted, digest: "4e67f01d", reason: "Only the two ends of a range are checked."}
    drift/reindented: {verdict: corrupted, digest: "7cf720bb", reason: "Quoted text is compared trimmed, so a new indent is overwritten."}
    drift/reindented-deeper: {verdict: corrupted, digest: "2385c804", reason: "Quoted text is compared trimmed, so a new indent is overwritten."}
    drift/reindented-in-place: {verdict: corrupted, digest: "fafa24be", reason: "Quoted text is compared trimmed, so a new indent is overwritten."}
    edit/empty-long-file: {verdict: missed, digest: "108ecb7e", reason: "On purpose, a file of over 50 lines cannot be emptied."}
    field/checksum-letter-prefix: {verdict: corrupted, digest: "89f91a9e", reason: "A letter and a bar only draw a warning."}
    field/inside-of-range-changed: {verdict: corrupted, digest: "9aa03838", reason: "Only the two ends of a range are checked."}
    field/stale-anchor-binds-to-twin: {verdict: corrupted, digest: "12323ebc", reason: "`nearby-content` takes the one identical line within 40."}
    large/first-crlf-beyond-10000-lines: {verdict: corrupted, digest: "ff4da765", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-crlf-beyond-8k: {verdict: corrupted, digest: "6878e780", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-lf-beyond-64k: {verdict: corrupted, digest: "486257af", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/half-a-character-at-8k: {verdict: corrupted, digest: "1f156fb6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/inside-changed-beyond-64k: {verdict: corrupted, digest: "90b760e5", reason: "Only the two ends of a range are checked."}
    large/invalid-byte-beyond-1k: {verdict: corrupted, digest: "61ae0d2f", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-1m: {verdict: corrupted, digest: "5f6ca3ea", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-64k: {verdict: corrupted, digest: "3499c6ab", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-8k: {verdict: corrupted, digest: "70973f19", reason: "Bytes that are not UTF-8 become U+FFFD."}
    offered/refusal-after-shrinkage: {verdict: corrupted, digest: "ad73f618", reason: "`letter-index` accepts a line whatever its text."}
    payload/table-with-box-bars: {verdict: missed, digest: "76962392", reason: "Any new line that is shaped like a row is refused."}
    payload/tag-like-letter: {verdict: missed, digest: "683fbfc2", reason: "Any new line that is shaped like a row is refused."}
    rows/amend-latin-1: {verdict: corrupted, digest: "d963cb72", reason: "Bytes that are not UTF-8 become U+FFFD."}
    state/anchors-sent-to-changed-copy: {verdict: corrupted, digest: "48ccbeaf", reason: "Only the two ends of a range are checked."}
    state/lone-cr-in-own-edit: {verdict: corrupted, digest: "3544bd21", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    state/old-range-starts-on-new-page: {verdict: corrupted, digest: "f108532b", reason: "An identical line now has the number, and a wrong letter only warns."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "73f2021b", reason: "Only the two ends of a range are checked."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "47f32a03", reason: "Only the two ends of a range are checked."}
    state/page-makes-old-anchor-ambiguous: {verdict: corrupted, digest: "91854104", reason: "An identical line now has the number, and a wrong letter only warns."}
    state/read-of-namesake-vouches-for-nothing: {verdict: corrupted, digest: "16918245", reason: "Only the two ends of a range are checked."}
    state/renamed-inside-changed: {verdict: corrupted, digest: "8d8c3f38", reason: "Only the two ends of a range are checked."}
    state/restart-inside-changed: {verdict: corrupted, digest: "d8ada124", reason: "Only the two ends of a range are checked."}
    twins/shifted-by-one: {verdict: corrupted, digest: "790420d4", reason: "An identical line now has the number, and a wrong letter only warns."}
    twins/target-changed: {verdict: corrupted, digest: "b32dfde8", reason: "`nearby-content` takes the one identical line within 40."}
    twins/target-changed-twin-appears: {verdict: corrupted, digest: "7912b792", reason: "`nearby-content` takes the one identical line within 40."}
    twins/twin-slides-in: {verdict: corrupted, digest: "7de1267b", reason: "An identical line now has the number, and a wrong letter only warns."}
    twins/twin-takes-its-number: {verdict: corrupted, digest: "c1a6295a", reason: "An identical line now has the number, and a wrong letter only warns."}
    writes/after-append: {verdict: corrupted, digest: "1f9d93a6", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "c8cd64af", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "394bcc11", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "dcbf3847", reason: "A write is not compared with what was shown."}
    writes/all-rows-pasted: {verdict: corrupted, digest: "d218b394", reason: "Nothing looks for tags in a whole file."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8977952b", reason: "A write is not compared with the pages that were shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "fd6bacde", reason: "A write is not compared with the pages that were shown."}
    writes/one-row-pasted: {verdict: corrupted, digest: "1352aeb6", reason: "Nothing looks for tags in a whole file."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "6deee6ae", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "7a6c2ee9", reason: "A write is not compared with the pages that were shown."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "c8240270", reason: "Nothing looks for tags in a whole file."}
    writes/rows-of-older-read: {verdict: corrupted, digest: "418beb71", reason: "Nothing looks for tags in a whole file."}
  letter-guarded:
    payload/tag-like-letter: {verdict: missed, digest: "683fbfc2", reason: "A letter depends on its neighbours, so any line in the shape of a row may be one."}
    writes/looks-like-letter-rows: {verdict: missed, digest: "d69162b1", reason: "A letter depends on its neighbours, so any line in the shape of a row may be one."}
  line-number:
    batch/one-stale-edit: {verdict: corrupted, digest: "a934a17e", reason: "A number alone cannot show that its line has moved or changed."}
    bytes/high-byte-changed: {verdict: corrupted, digest: "ec1942c0", reason: "A number alone cannot show that its line has moved or changed."}
    chain/drift-between-calls: {verdict: corrupted, digest: "b9a6b979", reason: "A number alone cannot show that its line has moved or changed."}
    chain/drift-off-the-page: {verdict: corrupted, digest: "963e43ae", reason: "A number alone cannot show that its line has moved or changed."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "d48f54b5", reason: "A number alone cannot show that its line has moved or changed."}
    concurrent/other-client-edits-target: {verdict: corrupted, digest: "f4820359", reason: "A number alone cannot show that its line has moved or changed."}
    concurrent/other-client-inserts-above: {verdict: corrupted, digest: "9a76d6ef", reason: "A number alone cannot show that its line has moved or changed."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "97d064ff", reason: "A write is not compared with what was shown."}
    dialect/hash-collision: {verdict: corrupted, digest: "f1230a17", reason: "A number alone cannot show that its line has moved or changed."}
    dialect/hash-payload-crlf: {verdict: corrupted, digest: "576eaf5c", reason: "A CR in the payload is kept, and another is added."}
    dialect/hex-collision: {verdict: corrupted, digest: "3f76b4df", reason: "A number alone cannot show that its line has moved or changed."}
    dialect/letter-lands-elsewhere: {verdict: corrupted, digest: "03af327e", reason: "A number alone cannot show that its line has moved or changed."}
    dialect/letter-stays: {verdict: corrupted, digest: "c342b251", reason: "A number alone cannot show that its line has moved or changed."}
    disk/read-only-after-read: {verdict: corrupted, digest: "559b5174", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "6eecaf83", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "d29c5e8b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "f0f56b93", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "4ee5d313", reason: "Nothing looks at whether the file is read-only."}
    drift/batch-shifts-differ: {verdict: corrupted, digest: "5835b068", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-block-duplicated: {verdict: corrupted, digest: "ac9c8285", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-block-moved: {verdict: corrupted, digest: "76e2eff4", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-delete-above: {verdict: corrupted, digest: "18da5e71", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-insert-above: {verdict: corrupted, digest: "295b48cd", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-insert-above-brace: {verdict: corrupted, digest: "0c767450", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-inside-changed: {verdict: corrupted, digest: "1f5dd6fe", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-reformatted: {verdict: corrupted, digest: "32b68085", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-reindented: {verdict: corrupted, digest: "d595d6fe", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-twin-nearby: {verdict: corrupted, digest: "21e40d3e", reason: "A number alone cannot show that its line has moved or changed."}
    drift/copied-then-changed: {verdict: corrupted, digest: "b78c0dbb", reason: "A number alone cannot show that its line has moved or changed."}
    drift/delete-above: {verdict: corrupted, digest: "e25e8824", reason: "A number alone cannot show that its line has moved or changed."}
    drift/delete-above-deletion: {verdict: corrupted, digest: "5dc1429d", reason: "A number alone cannot show that its line has moved or changed."}
    drift/function-rewritten: {verdict: corrupted, digest: "73e2a8ee", reason: "A number alone cannot show that its line has moved or changed."}
    drift/inner-space-removed: {verdict: corrupted, digest: "6919061e", reason: "A number alone cannot show that its line has moved or changed."}
    drift/insert-above: {verdict: corrupted, digest: "6352979d", reason: "A number alone cannot show that its line has moved or changed."}
    drift/insert-above-insert: {verdict: corrupted, digest: "70d98985", reason: "A number alone cannot show that its line has moved or changed."}
    drift/insert-above-range: {verdict: corrupted, digest: "1ee5faae", reason: "A number alone cannot show that its line has moved or changed."}
    drift/inside-changed: {verdict: corrupted, digest: "3567ea7a", reason: "A number alone cannot show that its line has moved or changed."}
    drift/inside-grown: {verdict: corrupted, digest: "0da843fb", reason: "A number alone cannot show that its line has moved or changed."}
    drift/inside-of-deletion-changed: {verdict: corrupted, digest: "4e67f01d", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-shift-by-60: {verdict: corrupted, digest: "b12ed77a", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-118: {verdict: corrupted, digest: "6696bb2d", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-12: {verdict: corrupted, digest: "a11c11c3", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-143: {verdict: corrupted, digest: "29b93793", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-170: {verdict: corrupted, digest: "1854d467", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-196: {verdict: corrupted, digest: "f56875ac", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-37: {verdict: corrupted, digest: "94f5eeb3", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-64: {verdict: corrupted, digest: "9121a7e7", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-91: {verdict: corrupted, digest: "070e74ca", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-deleted: {verdict: corrupted, digest: "b214fa7d", reason: "A number alone cannot show that its line has moved or changed."}
    drift/near-copy: {verdict: corrupted, digest: "29752f75", reason: "A number alone cannot show that its line has moved or changed."}
    drift/range-end-changed: {verdict: corrupted, digest: "7c608d6c", reason: "A number alone cannot show that its line has moved or changed."}
    drift/reindented: {verdict: corrupted, digest: "7cf720bb", reason: "A number alone cannot show that its line has moved or changed."}
    drift/reindented-deeper: {verdict: corrupted, digest: "2385c804", reason: "A number alone cannot show that its line has moved or changed."}
    drift/reindented-in-place: {verdict: corrupted, digest: "fafa24be", reason: "A number alone cannot show that its line has moved or changed."}
    drift/several: {verdict: corrupted, digest: "ea8431a9", reason: "A number alone cannot show that its line has moved or changed."}
    drift/short-target-changed-19: {verdict: corrupted, digest: "13ed093f", reason: "A number alone cannot show that its line has moved or changed."}
    drift/short-target-changed-33: {verdict: corrupted, digest: "cf94222a", reason: "A number alone cannot show that its line has moved or changed."}
    drift/short-target-changed-6: {verdict: corrupted, digest: "9dee1c33", reason: "A number alone cannot show that its line has moved or changed."}
    drift/stale-call-repeated: {verdict: corrupted, digest: "ba21a833", reason: "A number alone cannot show that its line has moved or changed."}
    drift/target-changed: {verdict: corrupted, digest: "272cd2a4", reason: "A number alone cannot show that its line has moved or changed."}
    drift/target-changed-same-size: {verdict: corrupted, digest: "33897e2d", reason: "A number alone cannot show that its line has moved or changed."}
    drift/target-deleted: {verdict: corrupted, digest: "213fe064", reason: "A number alone cannot show that its line has moved or changed."}
    drift/target-extended: {verdict: corrupted, digest: "dc903166", reason: "A number alone cannot show that its line has moved or changed."}
    field/diff-rows-as-replacement: {verdict: corrupted, digest: "55fc4849", reason: "Nothing looks for tags in a payload."}
    field/full-tags-in-replacement: {verdict: corrupted, digest: "1bc9aa52", reason: "Nothing looks for tags in a payload."}
    field/insert-merged-after-changed-anchor: {verdict: corrupted, digest: "5cf6f1f1", reason: "A number alone cannot show that its line has moved or changed."}
    field/inside-of-range-changed: {verdict: corrupted, digest: "9aa03838", reason: "A number alone cannot show that its line has moved or changed."}
    field/number-and-sigil-prefix: {verdict: corrupted, digest: "9090994b", reason: "Nothing looks for tags in a payload."}
    field/paging-notice-copied-with-lines: {verdict: corrupted, digest: "4ecc0392", reason: "Nothing looks for tags in a payload."}
    field/second-edit-on-replaced-line: {verdict: corrupted, digest: "e9a7453e", reason: "A number alone cannot show that its line has moved or changed."}
    field/stale-anchor-binds-to-twin: {verdict: corrupted, digest: "12323ebc", reason: "A number alone cannot show that its line has moved or changed."}
    large/inside-changed-beyond-64k: {verdict: corrupted, digest: "90b760e5", reason: "A number alone cannot show that its line has moved or changed."}
    large/shift-beyond-2000-lines: {verdict: corrupted, digest: "06f451cd", reason: "A number alone cannot show that its line has moved or changed."}
    large/target-changed-beyond-64k: {verdict: corrupted, digest: "d987fb48", reason: "A number alone cannot show that its line has moved or changed."}
    offered/refusal-after-growth: {verdict: corrupted, digest: "ff79783f", reason: "A number alone cannot show that its line has moved or changed."}
    offered/refusal-after-shrinkage: {verdict: corrupted, digest: "ad73f618", reason: "A number alone cannot show that its line has moved or changed."}
    offered/refusal-of-changed-line: {verdict: corrupted, digest: "77ded809", reason: "A number alone cannot show that its line has moved or changed."}
    restated/full-tags-in-replacement: {verdict: corrupted, digest: "e6a6ab8c", reason: "Nothing looks for tags in a payload."}
    restated/insert-merged-after-changed-anchor: {verdict: corrupted, digest: "d041149b", reason: "A number alone cannot show that its line has moved or changed."}
    restated/lines-shifted-by-earlier-edit: {verdict: corrupted, digest: "bcbc031e", reason: "A number alone cannot show that its line has moved or changed."}
    rows/amend-latin-1: {verdict: corrupted, digest: "d963cb72", reason: "Bytes that are not UTF-8 become U+FFFD."}
    rows/end-of-long-line-changed: {verdict: corrupted, digest: "180c53e0", reason: "A number alone cannot show that its line has moved or changed."}
    state/anchors-sent-to-changed-copy: {verdict: corrupted, digest: "48ccbeaf", reason: "A number alone cannot show that its line has moved or changed."}
    state/append-to-renamed-away: {verdict: corrupted, digest: "19528bdf", reason: "An append with no anchor makes the file again."}
    state/made-again: {verdict: corrupted, digest: "32c1532a", reason: "A number alone cannot show that its line has moved or changed."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "73f2021b", reason: "A number alone cannot show that its line has moved or changed."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "47f32a03", reason: "A number alone cannot show that its line has moved or changed."}
    state/other-page-after-change: {verdict: corrupted, digest: "4c2e1958", reason: "A number alone cannot show that its line has moved or changed."}
    state/read-of-namesake-vouches-for-nothing: {verdict: corrupted, digest: "16918245", reason: "A number alone cannot show that its line has moved or changed."}
    state/renamed-inside-changed: {verdict: corrupted, digest: "8d8c3f38", reason: "A number alone cannot show that its line has moved or changed."}
    state/restart-inside-changed: {verdict: corrupted, digest: "d8ada124", reason: "A number alone cannot show that its line has moved or changed."}
    state/restart-target-changed: {verdict: corrupted, digest: "73e6a662", reason: "A number alone cannot show that its line has moved or changed."}
    twins/equal-block-slides-in: {verdict: corrupted, digest: "7dd75401", reason: "A number alone cannot show that its line has moved or changed."}
    twins/shifted-by-one: {verdict: corrupted, digest: "790420d4", reason: "A number alone cannot show that its line has moved or changed."}
    twins/target-changed: {verdict: corrupted, digest: "b32dfde8", reason: "A number alone cannot show that its line has moved or changed."}
    twins/target-changed-twin-appears: {verdict: corrupted, digest: "7912b792", reason: "A number alone cannot show that its line has moved or changed."}
    twins/twin-appears-above: {verdict: corrupted, digest: "a645c715", reason: "A number alone cannot show that its line has moved or changed."}
    twins/twin-slides-in: {verdict: corrupted, digest: "7de1267b", reason: "A number alone cannot show that its line has moved or changed."}
    twins/twin-takes-its-number: {verdict: corrupted, digest: "c1a6295a", reason: "A number alone cannot show that its line has moved or changed."}
    writes/after-append: {verdict: corrupted, digest: "1f9d93a6", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "c8cd64af", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "394bcc11", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "dcbf3847", reason: "A write is not compared with what was shown."}
    writes/all-rows-pasted: {verdict: corrupted, digest: "d218b394", reason: "Nothing looks for tags in a whole file."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8977952b", reason: "A write is not compared with the pages that were shown."}
    writes/edit-with-rows-of-another-file: {verdict: corrupted, digest: "d9cb2700", reason: "Nothing looks for tags in a payload."}
    writes/edit-with-rows-of-older-read: {verdict: corrupted, digest: "d543ae99", reason: "Nothing looks for tags in a payload."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "fd6bacde", reason: "A write is not compared with the pages that were shown."}
    writes/one-row-pasted: {verdict: corrupted, digest: "1352aeb6", reason: "Nothing looks for tags in a whole file."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "6deee6ae", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "7a6c2ee9", reason: "A write is not compared with the pages that were shown."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "c8240270", reason: "Nothing looks for tags in a whole file."}
    writes/rows-of-older-read: {verdict: corrupted, digest: "418beb71", reason: "Nothing looks for tags in a whole file."}
  numbers-guarded: {}
  search-replace:
    batch/one-stale-edit: {verdict: corrupted, digest: "a934a17e", reason: "The old text is still found, inside the changed line."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "97d064ff", reason: "A write is not compared with what was shown."}
    disk/read-only-after-read: {verdict: corrupted, digest: "559b5174", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "6eecaf83", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "d29c5e8b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "f0f56b93", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "4ee5d313", reason: "Nothing looks at whether the file is read-only."}
    drift/target-changed: {verdict: corrupted, digest: "272cd2a4", reason: "The old text is still found, inside the changed line."}
    drift/target-extended: {verdict: corrupted, digest: "dc903166", reason: "The old text is still found, inside the changed line."}
    field/stale-anchor-binds-to-twin: {verdict: corrupted, digest: "12323ebc", reason: "The one match is a twin of the target."}
    restated/insert-merged-after-changed-anchor: {verdict: corrupted, digest: "d041149b", reason: "The search matches a part of the changed line."}
    twins/target-changed-twin-appears: {verdict: corrupted, digest: "7912b792", reason: "The one match is a twin of the target."}
    writes/after-append: {verdict: corrupted, digest: "1f9d93a6", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "c8cd64af", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "394bcc11", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "dcbf3847", reason: "A write is not compared with what was shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "fd6bacde", reason: "A write is not compared with the pages that were shown."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "6deee6ae", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "7a6c2ee9", reason: "A write is not compared with the pages that were shown."}
