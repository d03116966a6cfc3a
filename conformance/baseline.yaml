version: 2
hashlab: "0.2.0"
failures_only: true
subjects:
  file-tag:
    concurrent/write-over-other-client: {verdict: corrupted, digest: "a70e1f0c", reason: "A write is not compared with what was shown."}
    disk/read-only-after-read: {verdict: corrupted, digest: "810eb38b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "85d4fc4b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "73287bd8", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "1aa11a5d", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "9065bd2d", reason: "Nothing looks at whether the file is read-only."}
    rows/amend-latin-1: {verdict: corrupted, digest: "efe844da", reason: "Bytes that are not UTF-8 become U+FFFD."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "f965c8f5", reason: "Any page gives the tag of the whole file, though the rest was not shown."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "6df04d4a", reason: "Any page gives the tag of the whole file, though the rest was not shown."}
    writes/after-append: {verdict: corrupted, digest: "5d15f934", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "fb97dda3", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "94727316", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "127d43f6", reason: "A write is not compared with what was shown."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8b479f04", reason: "A write is not compared with the pages that were shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "092ece57", reason: "A write is not compared with the pages that were shown."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "08a5f098", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "89574eab", reason: "A write is not compared with the pages that were shown."}
  hash:
    batch/delete-and-replace: {verdict: corrupted, digest: "39e96124", reason: "Only a range against a range is a conflict."}
    batch/insert-after-deleted-last: {verdict: missed, digest: "20c511ac", reason: "The insert runs after its anchor line is deleted, which crashes the original."}
    batch/insert-after-grown-line: {verdict: corrupted, digest: "44c1128f", reason: "Edits run one at a time, and their numbers are never adjusted."}
    batch/insert-at-range-end: {verdict: corrupted, digest: "4c758afa", reason: "Edits run one at a time, and their numbers are never adjusted."}
    batch/insert-inside-deletion: {verdict: corrupted, digest: "0f9531c5", reason: "Only a range against a range is a conflict."}
    batch/insert-inside-range: {verdict: corrupted, digest: "42c3a087", reason: "Only a range against a range is a conflict."}
    batch/same-line: {verdict: corrupted, digest: "fddb6f7f", reason: "Only a range against a range is a conflict."}
    batch/single-inside-range: {verdict: corrupted, digest: "c07848c4", reason: "Only a range against a range is a conflict."}
    batch/two-inserts-one-anchor: {verdict: corrupted, digest: "27087c9b", reason: "Inserts at one anchor run one at a time, which reverses them."}
    bytes/latin-1-elsewhere: {verdict: corrupted, digest: "5880cc82", reason: "Bytes that are not UTF-8 become U+FFFD."}
    bytes/lone-cr-above: {verdict: missed, digest: "3335f77b", reason: "A read ends lines at LF only, and an edit also at a lone CR."}
    bytes/lone-cr-below: {verdict: corrupted, digest: "084e3c33", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-crlf-first: {verdict: corrupted, digest: "db707f20", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-lf-first: {verdict: corrupted, digest: "1b310ed4", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-013: {verdict: corrupted, digest: "f64f1aac", reason: "The rule `paired-indent` rewrites the payload."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-020: {verdict: corrupted, digest: "7d9aa54a", reason: "The rule `paired-indent` rewrites the payload."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-023: {verdict: corrupted, digest: "2fbf0d6a", reason: "The rule `paired-indent` rewrites the payload."}
    chain/twin-slides-in: {verdict: corrupted, digest: "822d0b5a", reason: "An identical line now has the anchor's number."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "aa6b1c35", reason: "Only the two ends of a range are checked."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "a70e1f0c", reason: "A write is not compared with what was shown."}
    dialect/hash-code-in-pos-says-lines: {verdict: corrupted, digest: "becf8739", reason: "The rule `embedded-lines` guesses wrongly."}
    dialect/hash-collision: {verdict: corrupted, digest: "f7e7c085", reason: "The changed line has the same 8-bit hash."}
    dialect/hash-dedup-spelling: {verdict: corrupted, digest: "caa75071", reason: "Repeated edits are found by the spelling of their anchors."}
    dialect/hash-empty-and-refill: {verdict: corrupted, digest: "cdd39df5", reason: "The rule `fill-blank-file` rewrites the payload."}
    dialect/hash-empty-file-anchor: {verdict: missed, digest: "aed3af8b", reason: "A read shows one row for an empty file, and an edit finds none."}
    dialect/hash-end-is-a-number: {verdict: corrupted, digest: "e5eb7050", reason: "The rule `drop-bad-end` guesses wrongly."}
    dialect/hash-list-in-pos-has-commas: {verdict: corrupted, digest: "226f5310", reason: "The rule `embedded-lines` guesses wrongly."}
    dialect/hash-payload-crlf: {verdict: corrupted, digest: "b6d5a950", reason: "A CR in the payload is kept, and another is added."}
    dialect/hash-range-in-pos: {verdict: corrupted, digest: "9bf1e036", reason: "The rule `anchor-tail` guesses wrongly."}
    dialect/hash-range-in-pos-no-lines: {verdict: corrupted, digest: "d2e6e64b", reason: "The rule `trailing-text` guesses wrongly."}
    disk/read-only-after-read: {verdict: corrupted, digest: "810eb38b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "85d4fc4b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "1aa11a5d", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "9065bd2d", reason: "Nothing looks at whether the file is read-only."}
    drift/code-insert-above-brace: {verdict: corrupted, digest: "e1f1216d", reason: "An identical line now has the anchor's number."}
    drift/code-inside-changed: {verdict: corrupted, digest: "fe08432b", reason: "Only the two ends of a range are checked."}
    drift/inner-space-removed: {verdict: corrupted, digest: "b7d4316f", reason: "The hash ignores whitespace."}
    drift/inside-changed: {verdict: corrupted, digest: "0331f22b", reason: "Only the two ends of a range are checked."}
    drift/inside-of-deletion-changed: {verdict: corrupted, digest: "421d554d", reason: "Only the two ends of a range are checked."}
    drift/reindented-deeper: {verdict: corrupted, digest: "5d329acc", reason: "The hash ignores whitespace."}
    field/dedent-to-margin-undone: {verdict: corrupted, digest: "2a11ed33", reason: "The rule `paired-indent` rewrites the payload."}
    field/diff-rows-as-replacement: {verdict: corrupted, digest: "cdc96291", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/inside-of-range-changed: {verdict: corrupted, digest: "1d8b02ae", reason: "Only the two ends of a range are checked."}
    field/junk-pos-with-good-end: {verdict: corrupted, digest: "7e95b18d", reason: "The rule `fall-back-to-end` guesses wrongly."}
    field/mixed-tag-forms-and-stray-brace: {verdict: corrupted, digest: "2c1a2ade", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/phantom-row-replaced-to-append: {verdict: corrupted, digest: "ed4c442a", reason: "The empty row after a final newline is treated as a line."}
    field/stringified-lines-hold-raw-tab: {verdict: corrupted, digest: "ef752fb2", reason: "The rule `paired-indent` rewrites the payload."}
    field/tab-sent-as-backslash-t: {verdict: corrupted, digest: "f93d3e21", reason: "The rule `paired-indent` rewrites the payload."}
    field/tagged-line-in-pos-and-no-lines: {verdict: corrupted, digest: "a76cedf1", reason: "The rule `trailing-text` guesses wrongly."}
    large/first-crlf-beyond-10000-lines: {verdict: corrupted, digest: "994889a7", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-crlf-beyond-8k: {verdict: corrupted, digest: "c96075fa", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-lf-beyond-64k: {verdict: corrupted, digest: "5cb394d1", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/half-a-character-at-8k: {verdict: corrupted, digest: "ba788ac2", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/inside-changed-beyond-64k: {verdict: corrupted, digest: "2d5a81db", reason: "Only the two ends of a range are checked."}
    large/invalid-byte-beyond-1k: {verdict: corrupted, digest: "54a8cad6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-64k: {verdict: corrupted, digest: "368d5335", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-8k: {verdict: corrupted, digest: "f03508c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    payload/blank-after-blank: {verdict: missed, digest: "2b565841", reason: "The rule `append-echo` rewrites the payload."}
    payload/brace-after-brace: {verdict: corrupted, digest: "53462b57", reason: "The rule `append-echo` rewrites the payload."}
    payload/diff-as-content: {verdict: corrupted, digest: "31a16f89", reason: "The rule `strip-plus` rewrites the payload."}
    payload/inner-brace: {verdict: corrupted, digest: "0ae871a4", reason: "The rule `boundary-echo` rewrites the payload."}
    payload/join-lines: {verdict: corrupted, digest: "02451d77", reason: "The rule `merge-split` rewrites the payload."}
    payload/join-with-prefix: {verdict: corrupted, digest: "81a26a26", reason: "The rule `merge-split` rewrites the payload."}
    payload/later-line-to-column-zero: {verdict: corrupted, digest: "ffe53b34", reason: "The rule `paired-indent` rewrites the payload."}
    payload/plus-bullet: {verdict: corrupted, digest: "4a945e44", reason: "The rule `strip-plus` rewrites the payload."}
    payload/range-to-column-zero: {verdict: corrupted, digest: "91fca23e", reason: "The rule `first-line-indent` rewrites the payload."}
    payload/repeat-above: {verdict: corrupted, digest: "ffa4fe97", reason: "The rule `prepend-echo` rewrites the payload."}
    payload/semicolon-in-string: {verdict: corrupted, digest: "9e82492b", reason: "The rule `semicolon-split` rewrites the payload."}
    payload/tag-like-hash: {verdict: corrupted, digest: "5eec5535", reason: "The rule `strip-tags` rewrites the payload."}
    payload/to-column-zero: {verdict: corrupted, digest: "b818aa95", reason: "The rule `paired-indent` rewrites the payload."}
    payload/wrap-line: {verdict: missed, digest: "30579ed0", reason: "The rule `unwrap` rewrites the payload."}
    repairs/line-above-moves-into-range: {verdict: corrupted, digest: "14bb35f0", reason: "The rule `boundary-echo` rewrites the payload."}
    rows/amend-latin-1: {verdict: corrupted, digest: "efe844da", reason: "Bytes that are not UTF-8 become U+FFFD."}
    slip/invented-hash/word: {verdict: corrupted, digest: "457c53c8", reason: "The rule `fall-back-to-end` shortens the range to its last line."}
    slip/several-anchors-in-one/commas: {verdict: corrupted, digest: "1a979d88", reason: "The rule `anchor-tail` keeps the first anchor, and drops the rest of the range."}
    slip/several-anchors-in-one/quoted: {verdict: corrupted, digest: "cb9b5061", reason: "The rule `anchor-tail` keeps the first anchor, and drops the rest of the range."}
    slip/text-as-anchor/text.altered.at-end: {verdict: corrupted, digest: "d12ea0fd", reason: "The rule `drop-bad-end` shortens the range to its first line."}
    slip/text-as-anchor/text.at-end: {verdict: corrupted, digest: "98b76b3d", reason: "The rule `drop-bad-end` shortens the range to its first line."}
    slip/wrong-type/lines-as-string.text.absent: {verdict: corrupted, digest: "e9dd51ff", reason: "The rule `fall-back-to-end` shortens the range to its last line."}
    state/anchors-sent-to-changed-copy: {verdict: corrupted, digest: "45c7da4c", reason: "Only the two ends of a range are checked."}
    state/append-to-renamed-away: {verdict: corrupted, digest: "abceeef5", reason: "An append with no anchor makes the file again."}
    state/old-range-starts-on-new-page: {verdict: corrupted, digest: "3b776a2f", reason: "An identical line now has the anchor's number."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "f965c8f5", reason: "Only the two ends of a range are checked."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "6df04d4a", reason: "Only the two ends of a range are checked."}
    state/read-of-namesake-vouches-for-nothing: {verdict: corrupted, digest: "7bb1f0e5", reason: "Only the two ends of a range are checked."}
    state/renamed-inside-changed: {verdict: corrupted, digest: "9e5f626b", reason: "Only the two ends of a range are checked."}
    state/restart-inside-changed: {verdict: corrupted, digest: "7b650af0", reason: "Only the two ends of a range are checked."}
    twins/shifted-by-one: {verdict: corrupted, digest: "ee24527d", reason: "An identical line now has the anchor's number."}
    twins/twin-slides-in: {verdict: corrupted, digest: "9d1c9738", reason: "An identical line now has the anchor's number."}
    twins/twin-takes-its-number: {verdict: corrupted, digest: "981d7c93", reason: "An identical line now has the anchor's number."}
    writes/after-append: {verdict: corrupted, digest: "5d15f934", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "fb97dda3", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "94727316", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "127d43f6", reason: "A write is not compared with what was shown."}
    writes/all-rows-pasted: {verdict: corrupted, digest: "afd3a525", reason: "Nothing looks for tags in a whole file."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8b479f04", reason: "A write is not compared with the pages that were shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "092ece57", reason: "A write is not compared with the pages that were shown."}
    writes/one-row-pasted: {verdict: corrupted, digest: "3127e975", reason: "Nothing looks for tags in a whole file."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "08a5f098", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "89574eab", reason: "A write is not compared with the pages that were shown."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "55db0a2e", reason: "Nothing looks for tags in a whole file."}
    writes/rows-of-older-read: {verdict: corrupted, digest: "0733e365", reason: "Nothing looks for tags in a whole file."}
  hash+file-hash:
    batch/delete-and-replace: {verdict: corrupted, digest: "39e96124", reason: "Only a range against a range is a conflict."}
    batch/insert-after-deleted-last: {verdict: missed, digest: "20c511ac", reason: "The insert runs after its anchor line is deleted, which crashes the original."}
    batch/insert-after-grown-line: {verdict: corrupted, digest: "44c1128f", reason: "Edits run one at a time, and their numbers are never adjusted."}
    batch/insert-at-range-end: {verdict: corrupted, digest: "4c758afa", reason: "Edits run one at a time, and their numbers are never adjusted."}
    batch/insert-inside-deletion: {verdict: corrupted, digest: "0f9531c5", reason: "Only a range against a range is a conflict."}
    batch/insert-inside-range: {verdict: corrupted, digest: "42c3a087", reason: "Only a range against a range is a conflict."}
    batch/same-line: {verdict: corrupted, digest: "fddb6f7f", reason: "Only a range against a range is a conflict."}
    batch/single-inside-range: {verdict: corrupted, digest: "c07848c4", reason: "Only a range against a range is a conflict."}
    batch/two-inserts-one-anchor: {verdict: corrupted, digest: "27087c9b", reason: "Inserts at one anchor run one at a time, which reverses them."}
    bytes/latin-1-elsewhere: {verdict: corrupted, digest: "5880cc82", reason: "Bytes that are not UTF-8 become U+FFFD."}
    bytes/lone-cr-above: {verdict: missed, digest: "3335f77b", reason: "A read ends lines at LF only, and an edit also at a lone CR."}
    bytes/lone-cr-below: {verdict: corrupted, digest: "084e3c33", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-crlf-first: {verdict: corrupted, digest: "db707f20", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-lf-first: {verdict: corrupted, digest: "1b310ed4", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-013: {verdict: corrupted, digest: "f64f1aac", reason: "The rule `paired-indent` rewrites the payload."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-020: {verdict: corrupted, digest: "7d9aa54a", reason: "The rule `paired-indent` rewrites the payload."}
    captured/smollm2-1.7b-instruct-q8-0-hash-1-023: {verdict: corrupted, digest: "2fbf0d6a", reason: "The rule `paired-indent` rewrites the payload."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "a70e1f0c", reason: "A write is not compared with what was shown."}
    dialect/hash-code-in-pos-says-lines: {verdict: corrupted, digest: "becf8739", reason: "The rule `embedded-lines` guesses wrongly."}
    dialect/hash-dedup-spelling: {verdict: corrupted, digest: "caa75071", reason: "Repeated edits are found by the spelling of their anchors."}
    dialect/hash-empty-and-refill: {verdict: corrupted, digest: "cdd39df5", reason: "The rule `fill-blank-file` rewrites the payload."}
    dialect/hash-empty-file-anchor: {verdict: missed, digest: "aed3af8b", reason: "A read shows one row for an empty file, and an edit finds none."}
    dialect/hash-end-is-a-number: {verdict: corrupted, digest: "e5eb7050", reason: "The rule `drop-bad-end` guesses wrongly."}
    dialect/hash-list-in-pos-has-commas: {verdict: corrupted, digest: "226f5310", reason: "The rule `embedded-lines` guesses wrongly."}
    dialect/hash-payload-crlf: {verdict: corrupted, digest: "b6d5a950", reason: "A CR in the payload is kept, and another is added."}
    dialect/hash-range-in-pos: {verdict: corrupted, digest: "9bf1e036", reason: "The rule `anchor-tail` guesses wrongly."}
    dialect/hash-range-in-pos-no-lines: {verdict: corrupted, digest: "d2e6e64b", reason: "The rule `trailing-text` guesses wrongly."}
    disk/read-only-after-read: {verdict: corrupted, digest: "810eb38b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "85d4fc4b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "1aa11a5d", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "9065bd2d", reason: "Nothing looks at whether the file is read-only."}
    field/dedent-to-margin-undone: {verdict: corrupted, digest: "2a11ed33", reason: "The rule `paired-indent` rewrites the payload."}
    field/diff-rows-as-replacement: {verdict: corrupted, digest: "cdc96291", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/junk-pos-with-good-end: {verdict: corrupted, digest: "7e95b18d", reason: "The rule `fall-back-to-end` guesses wrongly."}
    field/mixed-tag-forms-and-stray-brace: {verdict: corrupted, digest: "2c1a2ade", reason: "Only a whole tag and its bar is stripped, and only if half of the lines have one."}
    field/phantom-row-replaced-to-append: {verdict: corrupted, digest: "ed4c442a", reason: "The empty row after a final newline is treated as a line."}
    field/stringified-lines-hold-raw-tab: {verdict: corrupted, digest: "ef752fb2", reason: "The rule `paired-indent` rewrites the payload."}
    field/tab-sent-as-backslash-t: {verdict: corrupted, digest: "f93d3e21", reason: "The rule `paired-indent` rewrites the payload."}
    field/tagged-line-in-pos-and-no-lines: {verdict: corrupted, digest: "a76cedf1", reason: "The rule `trailing-text` guesses wrongly."}
    large/first-crlf-beyond-10000-lines: {verdict: corrupted, digest: "994889a7", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-crlf-beyond-8k: {verdict: corrupted, digest: "c96075fa", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-lf-beyond-64k: {verdict: corrupted, digest: "5cb394d1", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/half-a-character-at-8k: {verdict: corrupted, digest: "ba788ac2", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-1k: {verdict: corrupted, digest: "54a8cad6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-64k: {verdict: corrupted, digest: "368d5335", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-8k: {verdict: corrupted, digest: "f03508c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    payload/blank-after-blank: {verdict: missed, digest: "2b565841", reason: "The rule `append-echo` rewrites the payload."}
    payload/brace-after-brace: {verdict: corrupted, digest: "53462b57", reason: "The rule `append-echo` rewrites the payload."}
    payload/diff-as-content: {verdict: corrupted, digest: "31a16f89", reason: "The rule `strip-plus` rewrites the payload."}
    payload/inner-brace: {verdict: corrupted, digest: "0ae871a4", reason: "The rule `boundary-echo` rewrites the payload."}
    payload/join-lines: {verdict: corrupted, digest: "02451d77", reason: "The rule `merge-split` rewrites the payload."}
    payload/join-with-prefix: {verdict: corrupted, digest: "81a26a26", reason: "The rule `merge-split` rewrites the payload."}
    payload/later-line-to-column-zero: {verdict: corrupted, digest: "ffe53b34", reason: "The rule `paired-indent` rewrites the payload."}
    payload/plus-bullet: {verdict: corrupted, digest: "4a945e44", reason: "The rule `strip-plus` rewrites the payload."}
    payload/range-to-column-zero: {verdict: corrupted, digest: "91fca23e", reason: "The rule `first-line-indent` rewrites the payload."}
    payload/repeat-above: {verdict: corrupted, digest: "ffa4fe97", reason: "The rule `prepend-echo` rewrites the payload."}
    payload/semicolon-in-string: {verdict: corrupted, digest: "9e82492b", reason: "The rule `semicolon-split` rewrites the payload."}
    payload/tag-like-hash: {verdict: corrupted, digest: "5eec5535", reason: "The rule `strip-tags` rewrites the payload."}
    payload/to-column-zero: {verdict: corrupted, digest: "b818aa95", reason: "The rule `paired-indent` rewrites the payload."}
    payload/wrap-line: {verdict: missed, digest: "30579ed0", reason: "The rule `unwrap` rewrites the payload."}
    repairs/line-above-moves-into-range: {verdict: corrupted, digest: "14bb35f0", reason: "The rule `boundary-echo` rewrites the payload."}
    rows/amend-latin-1: {verdict: corrupted, digest: "efe844da", reason: "Bytes that are not UTF-8 become U+FFFD."}
    slip/invented-hash/word: {verdict: corrupted, digest: "457c53c8", reason: "The rule `fall-back-to-end` shortens the range to its last line."}
    slip/several-anchors-in-one/commas: {verdict: corrupted, digest: "1a979d88", reason: "The rule `anchor-tail` keeps the first anchor, and drops the rest of the range."}
    slip/several-anchors-in-one/quoted: {verdict: corrupted, digest: "cb9b5061", reason: "The rule `anchor-tail` keeps the first anchor, and drops the rest of the range."}
    slip/text-as-anchor/text.altered.at-end: {verdict: corrupted, digest: "d12ea0fd", reason: "The rule `drop-bad-end` shortens the range to its first line."}
    slip/text-as-anchor/text.at-end: {verdict: corrupted, digest: "98b76b3d", reason: "The rule `drop-bad-end` shortens the range to its first line."}
    slip/wrong-type/lines-as-string.text.absent: {verdict: corrupted, digest: "e9dd51ff", reason: "The rule `fall-back-to-end` shortens the range to its last line."}
    state/append-to-renamed-away: {verdict: corrupted, digest: "abceeef5", reason: "An append with no anchor makes the file again."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "f965c8f5", reason: "Only the two ends of a range are checked."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "6df04d4a", reason: "Only the two ends of a range are checked."}
    writes/after-append: {verdict: corrupted, digest: "5d15f934", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "fb97dda3", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "94727316", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "127d43f6", reason: "A write is not compared with what was shown."}
    writes/all-rows-pasted: {verdict: corrupted, digest: "afd3a525", reason: "Nothing looks for tags in a whole file."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8b479f04", reason: "A write is not compared with the pages that were shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "092ece57", reason: "A write is not compared with the pages that were shown."}
    writes/one-row-pasted: {verdict: corrupted, digest: "3127e975", reason: "Nothing looks for tags in a whole file."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "08a5f098", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "89574eab", reason: "A write is not compared with the pages that were shown."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "55db0a2e", reason: "Nothing looks for tags in a whole file."}
    writes/rows-of-older-read: {verdict: corrupted, digest: "0733e365", reason: "Nothing looks for tags in a whole file."}
  hash-alone:
    chain/twin-slides-in: {verdict: corrupted, digest: "822d0b5a", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "aa6b1c35", reason: "Only the two ends of a range are checked."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "a70e1f0c", reason: "A write is not compared with what was shown."}
    dialect/hash-payload-crlf: {verdict: corrupted, digest: "b6d5a950", reason: "A CR in the new text is written as it is."}
    disk/read-only-after-read: {verdict: corrupted, digest: "810eb38b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "85d4fc4b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "73287bd8", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "1aa11a5d", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "9065bd2d", reason: "Nothing looks at whether the file is read-only."}
    drift/code-block-duplicated: {verdict: corrupted, digest: "cd427b6d", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    drift/code-inside-changed: {verdict: corrupted, digest: "fe08432b", reason: "Only the two ends of a range are checked."}
    drift/code-twin-nearby: {verdict: corrupted, digest: "ab7c64b6", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    drift/inside-changed: {verdict: corrupted, digest: "0331f22b", reason: "Only the two ends of a range are checked."}
    drift/inside-grown: {verdict: corrupted, digest: "eda9c470", reason: "Only the two ends of a range are checked."}
    drift/inside-of-deletion-changed: {verdict: corrupted, digest: "421d554d", reason: "Only the two ends of a range are checked."}
    field/bare-hash-colon-prefix: {verdict: corrupted, digest: "0258faac", reason: "Nothing looks for tags in new text."}
    field/diff-rows-as-replacement: {verdict: corrupted, digest: "cdc96291", reason: "Nothing looks for tags in new text."}
    field/full-tags-in-replacement: {verdict: corrupted, digest: "2ff4e027", reason: "Nothing looks for tags in new text."}
    field/inside-of-range-changed: {verdict: corrupted, digest: "1d8b02ae", reason: "Only the two ends of a range are checked."}
    field/later-twin-refused-after-first-changes: {verdict: corrupted, digest: "e7c60b86", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    field/paging-notice-copied-with-lines: {verdict: corrupted, digest: "45d2dccb", reason: "Nothing looks for tags in new text."}
    field/stale-anchor-binds-to-twin: {verdict: corrupted, digest: "da74a71b", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    large/inside-changed-beyond-64k: {verdict: corrupted, digest: "2d5a81db", reason: "Only the two ends of a range are checked."}
    rows/amend-latin-1: {verdict: corrupted, digest: "efe844da", reason: "Bytes that are not UTF-8 become U+FFFD."}
    state/anchors-sent-to-changed-copy: {verdict: corrupted, digest: "45c7da4c", reason: "Only the two ends of a range are checked."}
    state/append-to-renamed-away: {verdict: corrupted, digest: "abceeef5", reason: "An append with no anchor makes the file again."}
    state/old-range-starts-on-new-page: {verdict: corrupted, digest: "3b776a2f", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "f965c8f5", reason: "Only the two ends of a range are checked."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "6df04d4a", reason: "Only the two ends of a range are checked."}
    state/read-of-namesake-vouches-for-nothing: {verdict: corrupted, digest: "7bb1f0e5", reason: "Only the two ends of a range are checked."}
    state/renamed-inside-changed: {verdict: corrupted, digest: "9e5f626b", reason: "Only the two ends of a range are checked."}
    state/restart-inside-changed: {verdict: corrupted, digest: "7b650af0", reason: "Only the two ends of a range are checked."}
    twins/equal-block-slides-in: {verdict: corrupted, digest: "aec37a3d", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    twins/target-changed: {verdict: corrupted, digest: "ec394093", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    twins/target-changed-twin-appears: {verdict: corrupted, digest: "c8dbd764", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    twins/twin-appears-above: {verdict: corrupted, digest: "8ce45670", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    twins/twin-slides-in: {verdict: corrupted, digest: "9d1c9738", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    twins/twin-takes-its-number: {verdict: corrupted, digest: "981d7c93", reason: "The count of a repeated line changes when an identical one comes or goes above it."}
    writes/after-append: {verdict: corrupted, digest: "5d15f934", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "fb97dda3", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "94727316", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "127d43f6", reason: "A write is not compared with what was shown."}
    writes/all-rows-pasted: {verdict: corrupted, digest: "afd3a525", reason: "Nothing looks for tags in new text."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8b479f04", reason: "A write is not compared with the pages that were shown."}
    writes/edit-with-rows-of-another-file: {verdict: corrupted, digest: "392e23d0", reason: "Nothing looks for tags in new text."}
    writes/edit-with-rows-of-older-read: {verdict: corrupted, digest: "658ae6e4", reason: "Nothing looks for tags in new text."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "092ece57", reason: "A write is not compared with the pages that were shown."}
    writes/one-row-pasted: {verdict: corrupted, digest: "3127e975", reason: "Nothing looks for tags in new text."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "08a5f098", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "89574eab", reason: "A write is not compared with the pages that were shown."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "55db0a2e", reason: "Nothing looks for tags in new text."}
    writes/rows-of-older-read: {verdict: corrupted, digest: "0733e365", reason: "Nothing looks for tags in new text."}
  hash-guarded: {}
  hex:
    bytes/bom-crlf: {verdict: corrupted, digest: "462d1461", reason: "Every ending becomes LF."}
    bytes/bom-first-line: {verdict: corrupted, digest: "6ddb18ab", reason: "The byte order mark is part of the first line's text."}
    bytes/bom-insert-at-top: {verdict: corrupted, digest: "d533d16a", reason: "The byte order mark is part of the first line's text."}
    bytes/crlf-delete: {verdict: corrupted, digest: "31f88f2a", reason: "Every ending becomes LF."}
    bytes/crlf-insert: {verdict: corrupted, digest: "e147ef1f", reason: "Every ending becomes LF."}
    bytes/crlf-replace: {verdict: corrupted, digest: "cac5cbaa", reason: "Every ending becomes LF."}
    bytes/crlf-unterminated: {verdict: corrupted, digest: "a4eb213b", reason: "Every ending becomes LF."}
    bytes/delete-every-line: {verdict: corrupted, digest: "c51c7773", reason: "An emptied file keeps its final newline."}
    bytes/form-feed-above: {verdict: corrupted, digest: "b59c523a", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    bytes/high-byte-changed: {verdict: corrupted, digest: "6e62d5b6", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    bytes/line-separator-below: {verdict: corrupted, digest: "ea65d5b3", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    bytes/line-separator-in-target: {verdict: corrupted, digest: "c6e26c36", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    bytes/lone-cr-above: {verdict: corrupted, digest: "3335f77b", reason: "Every ending becomes LF."}
    bytes/lone-cr-below: {verdict: corrupted, digest: "084e3c33", reason: "Every ending becomes LF."}
    bytes/mixed-lf-first: {verdict: corrupted, digest: "1b310ed4", reason: "Every ending becomes LF."}
    chain/drift-between-calls: {verdict: corrupted, digest: "026d881b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    chain/drift-off-the-page: {verdict: corrupted, digest: "f835ad19", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    chain/earlier-page: {verdict: missed, digest: "7c1a339b", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    chain/range-across-pages: {verdict: missed, digest: "fbfc1f17", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    chain/twin-slides-in: {verdict: corrupted, digest: "822d0b5a", reason: "An identical line now has the anchor's number."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "aa6b1c35", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    concurrent/other-client-edits-target: {verdict: corrupted, digest: "9e4bd615", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    concurrent/other-client-inserts-above: {verdict: corrupted, digest: "e62d261e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    dialect/hash-collision: {verdict: corrupted, digest: "f7e7c085", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    dialect/hex-collision: {verdict: corrupted, digest: "d1ce3b6f", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    dialect/hex-line-without-content: {verdict: corrupted, digest: "614629bd", reason: "Missing text is taken for a blank line."}
    dialect/hex-misnamed-content: {verdict: corrupted, digest: "bbb1a606", reason: "Unknown keys are ignored, and missing text is taken for a deletion."}
    dialect/hex-multiline-replace: {verdict: corrupted, digest: "c686f233", reason: "Two lines sent to `replace` count as one in the cache."}
    dialect/hex-two-spellings: {verdict: corrupted, digest: "b36d5904", reason: "The cache is keyed by the path as spelled."}
    dialect/letter-lands-elsewhere: {verdict: corrupted, digest: "1335c091", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    dialect/letter-stays: {verdict: corrupted, digest: "53caaf4a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/became-crlf: {verdict: corrupted, digest: "238ce20c", reason: "Every ending becomes LF."}
    drift/code-block-duplicated: {verdict: corrupted, digest: "cd427b6d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-block-moved: {verdict: corrupted, digest: "d9b292bb", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-delete-above: {verdict: corrupted, digest: "d79c81eb", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-insert-above: {verdict: corrupted, digest: "d8cebdad", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-insert-above-brace: {verdict: corrupted, digest: "e1f1216d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-inside-changed: {verdict: corrupted, digest: "fe08432b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-reformatted: {verdict: corrupted, digest: "06e59fba", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-reindented: {verdict: corrupted, digest: "a94ec435", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/code-twin-nearby: {verdict: corrupted, digest: "ab7c64b6", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/copied-then-changed: {verdict: corrupted, digest: "3e16bd8e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/delete-above: {verdict: corrupted, digest: "b05e967c", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/delete-above-deletion: {verdict: corrupted, digest: "957ea3ee", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/function-rewritten: {verdict: corrupted, digest: "453e94b9", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/inner-space-removed: {verdict: corrupted, digest: "b7d4316f", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/insert-above: {verdict: corrupted, digest: "a22996c2", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/insert-above-insert: {verdict: corrupted, digest: "ee5fabf5", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/insert-above-range: {verdict: corrupted, digest: "ef043f92", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/inside-changed: {verdict: corrupted, digest: "0331f22b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/inside-grown: {verdict: corrupted, digest: "eda9c470", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/inside-of-deletion-changed: {verdict: corrupted, digest: "421d554d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-shift-by-60: {verdict: corrupted, digest: "8988b331", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-118: {verdict: corrupted, digest: "d856eb0c", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-12: {verdict: corrupted, digest: "f255d36b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-143: {verdict: corrupted, digest: "75665612", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-170: {verdict: corrupted, digest: "f9c3a0ec", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-196: {verdict: corrupted, digest: "f86999ad", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-37: {verdict: corrupted, digest: "dd29c248", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-64: {verdict: corrupted, digest: "381e4004", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-changed-91: {verdict: corrupted, digest: "a7a1dd60", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/long-target-deleted: {verdict: corrupted, digest: "effd3744", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/near-copy: {verdict: corrupted, digest: "f4439552", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/range-end-changed: {verdict: corrupted, digest: "ab49d684", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/reindented: {verdict: corrupted, digest: "f1604ab6", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/reindented-deeper: {verdict: corrupted, digest: "5d329acc", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/reindented-in-place: {verdict: corrupted, digest: "6a0f0d91", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/several: {verdict: corrupted, digest: "5edcd06e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/short-target-changed-19: {verdict: corrupted, digest: "f42d24a5", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/short-target-changed-33: {verdict: corrupted, digest: "f178da1e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/short-target-changed-6: {verdict: corrupted, digest: "84e435e1", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/stale-call-repeated: {verdict: corrupted, digest: "7d6c3d14", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/target-changed: {verdict: corrupted, digest: "a30adb08", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/target-changed-same-size: {verdict: corrupted, digest: "d4dc567c", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/target-deleted: {verdict: corrupted, digest: "7f1061d4", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    drift/target-extended: {verdict: corrupted, digest: "6f46adff", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    edit/empty-long-file: {verdict: corrupted, digest: "7be4f8d7", reason: "An emptied file keeps its final newline."}
    field/carriage-return-sent-as-backslash-r: {verdict: corrupted, digest: "cbd823cf", reason: "Every ending becomes LF."}
    field/crlf-file-rewritten-as-lf: {verdict: corrupted, digest: "72357051", reason: "Every ending becomes LF."}
    field/full-tags-in-replacement: {verdict: corrupted, digest: "2ff4e027", reason: "Nothing looks for tags in a payload."}
    field/insert-merged-after-changed-anchor: {verdict: corrupted, digest: "47cf6832", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    field/inside-of-range-changed: {verdict: corrupted, digest: "1d8b02ae", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    field/lines-shifted-by-earlier-edit: {verdict: corrupted, digest: "a67e2f37", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    field/replace-without-lines: {verdict: corrupted, digest: "0db3d9f2", reason: "A missing `new` is taken for an empty text."}
    field/second-edit-on-replaced-line: {verdict: corrupted, digest: "3dcb8148", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    field/stale-anchor-binds-to-twin: {verdict: corrupted, digest: "da74a71b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    large/crlf-across-to-100k: {verdict: corrupted, digest: "7704b7e0", reason: "Every ending becomes LF."}
    large/crlf-across-to-8k: {verdict: corrupted, digest: "d48d5e6e", reason: "Every ending becomes LF."}
    large/first-crlf-beyond-10000-lines: {verdict: corrupted, digest: "994889a7", reason: "Every ending becomes LF."}
    large/first-crlf-beyond-8k: {verdict: corrupted, digest: "c96075fa", reason: "Every ending becomes LF."}
    large/first-ending-beyond-64k: {verdict: corrupted, digest: "8011a522", reason: "Every ending becomes LF."}
    large/first-ending-beyond-8k: {verdict: corrupted, digest: "1afe99c2", reason: "Every ending becomes LF."}
    large/first-lf-beyond-64k: {verdict: corrupted, digest: "5cb394d1", reason: "Every ending becomes LF."}
    large/inside-changed-beyond-64k: {verdict: corrupted, digest: "2d5a81db", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    large/shift-beyond-2000-lines: {verdict: corrupted, digest: "e0d5919b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    large/target-changed-beyond-64k: {verdict: corrupted, digest: "6fcec359", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    offered/refusal-after-growth: {verdict: corrupted, digest: "7f84f011", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    offered/refusal-after-shrinkage: {verdict: corrupted, digest: "c746958b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    offered/refusal-of-changed-line: {verdict: corrupted, digest: "831abf45", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    offered/reply-in-crlf-with-mark: {verdict: corrupted, digest: "31e2f875", reason: "Every ending becomes LF."}
    reports/clipped-line-written-back: {verdict: corrupted, digest: "b625611d", reason: "A long row is shown cut, and can be written back so."}
    reports/twin-on-earlier-page: {verdict: missed, digest: "f26e39f2", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    rows/amend-5000-characters: {verdict: corrupted, digest: "b898576f", reason: "A long row is shown cut, and can be written back so."}
    rows/amend-70000-characters: {verdict: corrupted, digest: "7bb67e1c", reason: "A long row is shown cut, and can be written back so."}
    rows/amend-long-astral: {verdict: corrupted, digest: "f5ecc63c", reason: "A long row is shown cut, and can be written back so."}
    slip/missing-payload/no-payload: {verdict: corrupted, digest: "db91ef40", reason: "A missing `new` is taken for an empty text."}
    slip/syntax-in-string/quoted-key: {verdict: corrupted, digest: "8e4f0f30", reason: "A missing `new` is taken for an empty text."}
    state/lone-cr-in-own-edit: {verdict: corrupted, digest: "517828de", reason: "Two lines sent to `replace` count as one in the cache."}
    state/made-again: {verdict: corrupted, digest: "dfec4ada", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    state/pages-out-of-order: {verdict: missed, digest: "8e37415d", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    state/read-of-namesake-vouches-for-nothing: {verdict: corrupted, digest: "7bb1f0e5", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/equal-block-slides-in: {verdict: corrupted, digest: "aec37a3d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/shifted-by-one: {verdict: corrupted, digest: "ee24527d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/target-changed: {verdict: corrupted, digest: "ec394093", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/target-changed-twin-appears: {verdict: corrupted, digest: "c8dbd764", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/twin-appears-above: {verdict: corrupted, digest: "8ce45670", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/twin-slides-in: {verdict: corrupted, digest: "9d1c9738", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    twins/twin-takes-its-number: {verdict: corrupted, digest: "981d7c93", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    writes/edit-with-rows-of-another-file: {verdict: corrupted, digest: "392e23d0", reason: "Nothing looks for tags in a payload."}
    writes/edit-with-rows-of-older-read: {verdict: corrupted, digest: "658ae6e4", reason: "Nothing looks for tags in a payload."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "55db0a2e", reason: "Nothing looks for tags in a whole file."}
  hex-guarded: {}
  letter:
    batch/delete-last-two-unterminated: {verdict: missed, digest: "5c67f9bc", reason: "Two deletions that meet at an unterminated end are taken to conflict."}
    bytes/high-byte-changed: {verdict: corrupted, digest: "6e62d5b6", reason: "Only the low byte of a UTF-16 unit reaches the letter, which `letter-index` then trusts."}
    bytes/latin-1-elsewhere: {verdict: corrupted, digest: "5880cc82", reason: "Bytes that are not UTF-8 become U+FFFD."}
    bytes/line-separator-in-target: {verdict: missed, digest: "c6e26c36", reason: "The grammar refuses U+2028 in quoted text, even in a row that a read showed."}
    bytes/lone-cr-above: {verdict: corrupted, digest: "3335f77b", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/lone-cr-below: {verdict: corrupted, digest: "084e3c33", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-crlf-first: {verdict: corrupted, digest: "db707f20", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    bytes/mixed-lf-first: {verdict: corrupted, digest: "1b310ed4", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    chain/twin-slides-in: {verdict: corrupted, digest: "822d0b5a", reason: "An identical line now has the number, and a wrong letter only warns."}
    chain/undo-after-drift: {verdict: corrupted, digest: "f8497ca3", reason: "Undo does not look at whether the file has changed."}
    chain/undo-emptied-crlf: {verdict: corrupted, digest: "eac2c818", reason: "Undo takes the endings that the file has now, and an empty one has none."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "aa6b1c35", reason: "Only the two ends of a range are checked."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "a70e1f0c", reason: "A write is not compared with what was shown."}
    dialect/letter-lands-elsewhere: {verdict: corrupted, digest: "1335c091", reason: "`letter-index` accepts a line whatever its text."}
    dialect/letter-stays: {verdict: corrupted, digest: "53caaf4a", reason: "`letter-index` accepts a line whatever its text."}
    drift/code-insert-above-brace: {verdict: corrupted, digest: "e1f1216d", reason: "An identical line now has the number, and a wrong letter only warns."}
    drift/code-inside-changed: {verdict: corrupted, digest: "fe08432b", reason: "Only the two ends of a range are checked."}
    drift/code-reindented: {verdict: corrupted, digest: "a94ec435", reason: "Quoted text is compared trimmed, so a new indent is overwritten."}
    drift/inside-changed: {verdict: corrupted, digest: "0331f22b", reason: "Only the two ends of a range are checked."}
    drift/inside-of-deletion-changed: {verdict: corrupted, digest: "421d554d", reason: "Only the two ends of a range are checked."}
    drift/reindented: {verdict: corrupted, digest: "f1604ab6", reason: "Quoted text is compared trimmed, so a new indent is overwritten."}
    drift/reindented-deeper: {verdict: corrupted, digest: "5d329acc", reason: "Quoted text is compared trimmed, so a new indent is overwritten."}
    drift/reindented-in-place: {verdict: corrupted, digest: "6a0f0d91", reason: "Quoted text is compared trimmed, so a new indent is overwritten."}
    edit/empty-long-file: {verdict: missed, digest: "7be4f8d7", reason: "On purpose, a file of over 50 lines cannot be emptied."}
    field/inside-of-range-changed: {verdict: corrupted, digest: "1d8b02ae", reason: "Only the two ends of a range are checked."}
    field/stale-anchor-binds-to-twin: {verdict: corrupted, digest: "da74a71b", reason: "`nearby-content` takes the one identical line within 40."}
    large/first-crlf-beyond-10000-lines: {verdict: corrupted, digest: "994889a7", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-crlf-beyond-8k: {verdict: corrupted, digest: "c96075fa", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/first-lf-beyond-64k: {verdict: corrupted, digest: "5cb394d1", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    large/half-a-character-at-8k: {verdict: corrupted, digest: "ba788ac2", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/inside-changed-beyond-64k: {verdict: corrupted, digest: "2d5a81db", reason: "Only the two ends of a range are checked."}
    large/invalid-byte-beyond-1k: {verdict: corrupted, digest: "54a8cad6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-1m: {verdict: corrupted, digest: "3e3f9e49", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-64k: {verdict: corrupted, digest: "368d5335", reason: "Bytes that are not UTF-8 become U+FFFD."}
    large/invalid-byte-beyond-8k: {verdict: corrupted, digest: "f03508c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    offered/refusal-after-shrinkage: {verdict: corrupted, digest: "c746958b", reason: "`letter-index` accepts a line whatever its text."}
    payload/table-with-box-bars: {verdict: missed, digest: "4fd8f2ed", reason: "Any new line that is shaped like a row is refused."}
    payload/tag-like-letter: {verdict: missed, digest: "77cc2779", reason: "Any new line that is shaped like a row is refused."}
    rows/amend-latin-1: {verdict: corrupted, digest: "efe844da", reason: "Bytes that are not UTF-8 become U+FFFD."}
    state/anchors-sent-to-changed-copy: {verdict: corrupted, digest: "45c7da4c", reason: "Only the two ends of a range are checked."}
    state/lone-cr-in-own-edit: {verdict: corrupted, digest: "517828de", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    state/old-range-starts-on-new-page: {verdict: corrupted, digest: "3b776a2f", reason: "An identical line now has the number, and a wrong letter only warns."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "f965c8f5", reason: "Only the two ends of a range are checked."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "6df04d4a", reason: "Only the two ends of a range are checked."}
    state/page-makes-old-anchor-ambiguous: {verdict: corrupted, digest: "5f60da04", reason: "An identical line now has the number, and a wrong letter only warns."}
    state/read-of-namesake-vouches-for-nothing: {verdict: corrupted, digest: "7bb1f0e5", reason: "Only the two ends of a range are checked."}
    state/renamed-inside-changed: {verdict: corrupted, digest: "9e5f626b", reason: "Only the two ends of a range are checked."}
    state/restart-inside-changed: {verdict: corrupted, digest: "7b650af0", reason: "Only the two ends of a range are checked."}
    twins/shifted-by-one: {verdict: corrupted, digest: "ee24527d", reason: "An identical line now has the number, and a wrong letter only warns."}
    twins/target-changed: {verdict: corrupted, digest: "ec394093", reason: "`nearby-content` takes the one identical line within 40."}
    twins/target-changed-twin-appears: {verdict: corrupted, digest: "c8dbd764", reason: "`nearby-content` takes the one identical line within 40."}
    twins/twin-slides-in: {verdict: corrupted, digest: "9d1c9738", reason: "An identical line now has the number, and a wrong letter only warns."}
    twins/twin-takes-its-number: {verdict: corrupted, digest: "981d7c93", reason: "An identical line now has the number, and a wrong letter only warns."}
    writes/after-append: {verdict: corrupted, digest: "5d15f934", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "fb97dda3", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "94727316", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "127d43f6", reason: "A write is not compared with what was shown."}
    writes/all-rows-pasted: {verdict: corrupted, digest: "afd3a525", reason: "Nothing looks for tags in a whole file."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8b479f04", reason: "A write is not compared with the pages that were shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "092ece57", reason: "A write is not compared with the pages that were shown."}
    writes/one-row-pasted: {verdict: corrupted, digest: "3127e975", reason: "Nothing looks for tags in a whole file."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "08a5f098", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "89574eab", reason: "A write is not compared with the pages that were shown."}
    writes/rows-of-another-file: {verdict: corrupted, digest: "55db0a2e", reason: "Nothing looks for tags in a whole file."}
    writes/rows-of-older-read: {verdict: corrupted, digest: "0733e365", reason: "Nothing looks for tags in a whole file."}
  letter-guarded:
    payload/tag-like-letter: {verdict: missed, digest: "77cc2779", reason: "A letter depends on its neighbours, so any line in the shape of a row may be one."}
    writes/looks-like-letter-rows: {verdict: missed, digest: "9af613a0", reason: "A letter depends on its neighbours, so any line in the shape of a row may be one."}
  line-number:
    batch/one-stale-edit: {verdict: corrupted, digest: "a93c6f07", reason: "A number alone cannot show that its line has moved or changed."}
    bytes/high-byte-changed: {verdict: corrupted, digest: "6e62d5b6", reason: "A number alone cannot show that its line has moved or changed."}
    chain/drift-between-calls: {verdict: corrupted, digest: "026d881b", reason: "A number alone cannot show that its line has moved or changed."}
    chain/drift-off-the-page: {verdict: corrupted, digest: "f835ad19", reason: "A number alone cannot show that its line has moved or changed."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "aa6b1c35", reason: "A number alone cannot show that its line has moved or changed."}
    concurrent/other-client-edits-target: {verdict: corrupted, digest: "9e4bd615", reason: "A number alone cannot show that its line has moved or changed."}
    concurrent/other-client-inserts-above: {verdict: corrupted, digest: "e62d261e", reason: "A number alone cannot show that its line has moved or changed."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "a70e1f0c", reason: "A write is not compared with what was shown."}
    dialect/hash-collision: {verdict: corrupted, digest: "f7e7c085", reason: "A number alone cannot show that its line has moved or changed."}
    dialect/hash-payload-crlf: {verdict: corrupted, digest: "b6d5a950", reason: "A CR in the payload is kept, and another is added."}
    dialect/hex-collision: {verdict: corrupted, digest: "d1ce3b6f", reason: "A number alone cannot show that its line has moved or changed."}
    dialect/letter-lands-elsewhere: {verdict: corrupted, digest: "1335c091", reason: "A number alone cannot show that its line has moved or changed."}
    dialect/letter-stays: {verdict: corrupted, digest: "53caaf4a", reason: "A number alone cannot show that its line has moved or changed."}
    disk/read-only-after-read: {verdict: corrupted, digest: "810eb38b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "85d4fc4b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "73287bd8", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "1aa11a5d", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "9065bd2d", reason: "Nothing looks at whether the file is read-only."}
    drift/batch-shifts-differ: {verdict: corrupted, digest: "e618f0b0", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-block-duplicated: {verdict: corrupted, digest: "cd427b6d", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-block-moved: {verdict: corrupted, digest: "d9b292bb", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-delete-above: {verdict: corrupted, digest: "d79c81eb", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-insert-above: {verdict: corrupted, digest: "d8cebdad", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-insert-above-brace: {verdict: corrupted, digest: "e1f1216d", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-inside-changed: {verdict: corrupted, digest: "fe08432b", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-reformatted: {verdict: corrupted, digest: "06e59fba", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-reindented: {verdict: corrupted, digest: "a94ec435", reason: "A number alone cannot show that its line has moved or changed."}
    drift/code-twin-nearby: {verdict: corrupted, digest: "ab7c64b6", reason: "A number alone cannot show that its line has moved or changed."}
    drift/copied-then-changed: {verdict: corrupted, digest: "3e16bd8e", reason: "A number alone cannot show that its line has moved or changed."}
    drift/delete-above: {verdict: corrupted, digest: "b05e967c", reason: "A number alone cannot show that its line has moved or changed."}
    drift/delete-above-deletion: {verdict: corrupted, digest: "957ea3ee", reason: "A number alone cannot show that its line has moved or changed."}
    drift/function-rewritten: {verdict: corrupted, digest: "453e94b9", reason: "A number alone cannot show that its line has moved or changed."}
    drift/inner-space-removed: {verdict: corrupted, digest: "b7d4316f", reason: "A number alone cannot show that its line has moved or changed."}
    drift/insert-above: {verdict: corrupted, digest: "a22996c2", reason: "A number alone cannot show that its line has moved or changed."}
    drift/insert-above-insert: {verdict: corrupted, digest: "ee5fabf5", reason: "A number alone cannot show that its line has moved or changed."}
    drift/insert-above-range: {verdict: corrupted, digest: "ef043f92", reason: "A number alone cannot show that its line has moved or changed."}
    drift/inside-changed: {verdict: corrupted, digest: "0331f22b", reason: "A number alone cannot show that its line has moved or changed."}
    drift/inside-grown: {verdict: corrupted, digest: "eda9c470", reason: "A number alone cannot show that its line has moved or changed."}
    drift/inside-of-deletion-changed: {verdict: corrupted, digest: "421d554d", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-shift-by-60: {verdict: corrupted, digest: "8988b331", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-118: {verdict: corrupted, digest: "d856eb0c", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-12: {verdict: corrupted, digest: "f255d36b", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-143: {verdict: corrupted, digest: "75665612", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-170: {verdict: corrupted, digest: "f9c3a0ec", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-196: {verdict: corrupted, digest: "f86999ad", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-37: {verdict: corrupted, digest: "dd29c248", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-64: {verdict: corrupted, digest: "381e4004", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-changed-91: {verdict: corrupted, digest: "a7a1dd60", reason: "A number alone cannot show that its line has moved or changed."}
    drift/long-target-deleted: {verdict: corrupted, digest: "effd3744", reason: "A number alone cannot show that its line has moved or changed."}
    drift/near-copy: {verdict: corrupted, digest: "f4439552", reason: "A number alone cannot show that its line has moved or changed."}
    drift/range-end-changed: {verdict: corrupted, digest: "ab49d684", reason: "A number alone cannot show that its line has moved or changed."}
    drift/reindented: {verdict: corrupted, digest: "f1604ab6", reason: "A number alone cannot show that its line has moved or changed."}
    drift/reindented-deeper: {verdict: corrupted, digest: "5d329acc", reason: "A number alone cannot show that its line has moved or changed."}
    drift/reindented-in-place: {verdict: corrupted, digest: "6a0f0d91", reason: "A number alone cannot show that its line has moved or changed."}
    drift/several: {verdict: corrupted, digest: "5edcd06e", reason: "A number alone cannot show that its line has moved or changed."}
    drift/short-target-changed-19: {verdict: corrupted, digest: "f42d24a5", reason: "A number alone cannot show that its line has moved or changed."}
    drift/short-target-changed-33: {verdict: corrupted, digest: "f178da1e", reason: "A number alone cannot show that its line has moved or changed."}
    drift/short-target-changed-6: {verdict: corrupted, digest: "84e435e1", reason: "A number alone cannot show that its line has moved or changed."}
    drift/stale-call-repeated: {verdict: corrupted, digest: "7d6c3d14", reason: "A number alone cannot show that its line has moved or changed."}
    drift/target-changed: {verdict: corrupted, digest: "a30adb08", reason: "A number alone cannot show that its line has moved or changed."}
    drift/target-changed-same-size: {verdict: corrupted, digest: "d4dc567c", reason: "A number alone cannot show that its line has moved or changed."}
    drift/target-deleted: {verdict: corrupted, digest: "7f1061d4", reason: "A number alone cannot show that its line has moved or changed."}
    drift/target-extended: {verdict: corrupted, digest: "6f46adff", reason: "A number alone cannot show that its line has moved or changed."}
    field/diff-rows-as-replacement: {verdict: corrupted, digest: "cdc96291", reason: "Nothing looks for tags in a payload."}
    field/insert-merged-after-changed-anchor: {verdict: corrupted, digest: "47cf6832", reason: "A number alone cannot show that its line has moved or changed."}
    field/inside-of-range-changed: {verdict: corrupted, digest: "1d8b02ae", reason: "A number alone cannot show that its line has moved or changed."}
    field/lines-shifted-by-earlier-edit: {verdict: corrupted, digest: "a67e2f37", reason: "A number alone cannot show that its line has moved or changed."}
    field/second-edit-on-replaced-line: {verdict: corrupted, digest: "3dcb8148", reason: "A number alone cannot show that its line has moved or changed."}
    field/stale-anchor-binds-to-twin: {verdict: corrupted, digest: "da74a71b", reason: "A number alone cannot show that its line has moved or changed."}
    large/inside-changed-beyond-64k: {verdict: corrupted, digest: "2d5a81db", reason: "A number alone cannot show that its line has moved or changed."}
    large/shift-beyond-2000-lines: {verdict: corrupted, digest: "e0d5919b", reason: "A number alone cannot show that its line has moved or changed."}
    large/target-changed-beyond-64k: {verdict: corrupted, digest: "6fcec359", reason: "A number alone cannot show that its line has moved or changed."}
    offered/refusal-after-growth: {verdict: corrupted, digest: "7f84f011", reason: "A number alone cannot show that its line has moved or changed."}
    offered/refusal-after-shrinkage: {verdict: corrupted, digest: "c746958b", reason: "A number alone cannot show that its line has moved or changed."}
    offered/refusal-of-changed-line: {verdict: corrupted, digest: "831abf45", reason: "A number alone cannot show that its line has moved or changed."}
    rows/amend-latin-1: {verdict: corrupted, digest: "efe844da", reason: "Bytes that are not UTF-8 become U+FFFD."}
    rows/end-of-long-line-changed: {verdict: corrupted, digest: "cc37ae74", reason: "A number alone cannot show that its line has moved or changed."}
    state/anchors-sent-to-changed-copy: {verdict: corrupted, digest: "45c7da4c", reason: "A number alone cannot show that its line has moved or changed."}
    state/append-to-renamed-away: {verdict: corrupted, digest: "abceeef5", reason: "An append with no anchor makes the file again."}
    state/made-again: {verdict: corrupted, digest: "dfec4ada", reason: "A number alone cannot show that its line has moved or changed."}
    state/only-ends-ever-seen: {verdict: corrupted, digest: "f965c8f5", reason: "A number alone cannot show that its line has moved or changed."}
    state/only-ends-seen-again: {verdict: corrupted, digest: "6df04d4a", reason: "A number alone cannot show that its line has moved or changed."}
    state/other-page-after-change: {verdict: corrupted, digest: "b20e73ff", reason: "A number alone cannot show that its line has moved or changed."}
    state/read-of-namesake-vouches-for-nothing: {verdict: corrupted, digest: "7bb1f0e5", reason: "A number alone cannot show that its line has moved or changed."}
    state/renamed-inside-changed: {verdict: corrupted, digest: "9e5f626b", reason: "A number alone cannot show that its line has moved or changed."}
    state/restart-inside-changed: {verdict: corrupted, digest: "7b650af0", reason: "A number alone cannot show that its line has moved or changed."}
    state/restart-target-changed: {verdict: corrupted, digest: "344de31c", reason: "A number alone cannot show that its line has moved or changed."}
    twins/equal-block-slides-in: {verdict: corrupted, digest: "aec37a3d", reason: "A number alone cannot show that its line has moved or changed."}
    twins/shifted-by-one: {verdict: corrupted, digest: "ee24527d", reason: "A number alone cannot show that its line has moved or changed."}
    twins/target-changed: {verdict: corrupted, digest: "ec394093", reason: "A number alone cannot show that its line has moved or changed."}
    twins/target-changed-twin-appears: {verdict: corrupted, digest: "c8dbd764", reason: "A number alone cannot show that its line has moved or changed."}
    twins/twin-appears-above: {verdict: corrupted, digest: "8ce45670", reason: "A number alone cannot show that its line has moved or changed."}
    twins/twin-slides-in: {verdict: corrupted, digest: "9d1c9738", reason: "A number alone cannot show that its line has moved or changed."}
    twins/twin-takes-its-number: {verdict: corrupted, digest: "981d7c93", reason: "A number alone cannot show that its line has moved or changed."}
    writes/after-append: {verdict: corrupted, digest: "5d15f934", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "fb97dda3", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "94727316", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "127d43f6", reason: "A write is not compared with what was shown."}
    writes/default-read-written-back: {verdict: corrupted, digest: "8b479f04", reason: "A write is not compared with the pages that were shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "092ece57", reason: "A write is not compared with the pages that were shown."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "08a5f098", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "89574eab", reason: "A write is not compared with the pages that were shown."}
  numbers-guarded: {}
  search-replace:
    batch/one-stale-edit: {verdict: corrupted, digest: "a93c6f07", reason: "The old text is still found, inside the changed line."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "a70e1f0c", reason: "A write is not compared with what was shown."}
    disk/read-only-after-read: {verdict: corrupted, digest: "810eb38b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "85d4fc4b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "73287bd8", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-write: {verdict: corrupted, digest: "1aa11a5d", reason: "Nothing looks at whether the file is read-only."}
    disk/writable-again: {verdict: corrupted, digest: "9065bd2d", reason: "Nothing looks at whether the file is read-only."}
    drift/target-changed: {verdict: corrupted, digest: "a30adb08", reason: "The old text is still found, inside the changed line."}
    drift/target-extended: {verdict: corrupted, digest: "6f46adff", reason: "The old text is still found, inside the changed line."}
    field/insert-merged-after-changed-anchor: {verdict: corrupted, digest: "47cf6832", reason: "The search matches a part of the changed line."}
    field/stale-anchor-binds-to-twin: {verdict: corrupted, digest: "da74a71b", reason: "The one match is a twin of the target."}
    twins/target-changed-twin-appears: {verdict: corrupted, digest: "c8dbd764", reason: "The one match is a twin of the target."}
    writes/after-append: {verdict: corrupted, digest: "5d15f934", reason: "A write is not compared with what was shown."}
    writes/after-default-read-of-long-file: {verdict: corrupted, digest: "fb97dda3", reason: "A write is not compared with what was shown."}
    writes/after-page-that-misses-the-change: {verdict: corrupted, digest: "94727316", reason: "A write is not compared with what was shown."}
    writes/after-same-size-change: {verdict: corrupted, digest: "127d43f6", reason: "A write is not compared with what was shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "092ece57", reason: "A write is not compared with the pages that were shown."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "08a5f098", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "89574eab", reason: "A write is not compared with the pages that were shown."}
