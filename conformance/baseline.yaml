version: 2
hashlab: "0.2.0"
failures_only: true
subjects:
  file-tag:
    concurrent/write-over-other-client: {verdict: corrupted, digest: "a70e1f0c", reason: "A write is not compared with what was shown."}
    cross/batch+read-only: {verdict: corrupted, digest: "ae9d715c", reason: "Nothing looks at whether the file is read-only."}
    cross/bom+after-write: {verdict: corrupted, digest: "b4ccfcd7", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/bom+write-reply: {verdict: corrupted, digest: "1e31558f", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/crlf+after-write: {verdict: corrupted, digest: "b9de8eca", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/crlf+write-reply: {verdict: corrupted, digest: "8095526f", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/delete+read-only: {verdict: corrupted, digest: "a5de900f", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-after+read-only: {verdict: corrupted, digest: "23208b16", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-before+read-only: {verdict: corrupted, digest: "0fe4b25a", reason: "Nothing looks at whether the file is read-only."}
    cross/latin-1+new-accents: {verdict: corrupted, digest: "af96c3ca", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-astral: {verdict: corrupted, digest: "74cbc436", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-combining: {verdict: corrupted, digest: "7b6de88b", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-invisible: {verdict: corrupted, digest: "22ed580e", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-odd-spaces: {verdict: corrupted, digest: "96266788", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-punctuation: {verdict: corrupted, digest: "1750a3ca", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-right-to-left: {verdict: corrupted, digest: "763c0ea0", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-separator: {verdict: corrupted, digest: "6beb5f5d", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-wide: {verdict: corrupted, digest: "d683a22b", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/read-only: {verdict: corrupted, digest: "f7415f6c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-batch: {verdict: corrupted, digest: "e4b2f2c5", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-delete: {verdict: corrupted, digest: "9d010775", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert: {verdict: corrupted, digest: "b3106916", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert-unread: {verdict: corrupted, digest: "7a08a72c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-no-op: {verdict: corrupted, digest: "6d1454a7", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-replace: {verdict: corrupted, digest: "e3ead4b1", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-restart: {verdict: corrupted, digest: "10b4542c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-stale: {verdict: corrupted, digest: "fcfa0380", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-write: {verdict: corrupted, digest: "120fa4c4", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+again: {verdict: corrupted, digest: "68d09ad9", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+changed-seen: {verdict: corrupted, digest: "46a0da48", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-seen: {verdict: corrupted, digest: "03437767", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-seen: {verdict: corrupted, digest: "38731ebb", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-target-paged: {verdict: corrupted, digest: "96e3868a", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+replaced: {verdict: corrupted, digest: "8c003555", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+resaved: {verdict: corrupted, digest: "c75aa52d", reason: "Nothing looks at whether the file is read-only."}
    cross/shift-jis+new-accents: {verdict: corrupted, digest: "5033f175", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-astral: {verdict: corrupted, digest: "47c821b3", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-combining: {verdict: corrupted, digest: "a5a1780d", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-invisible: {verdict: corrupted, digest: "fc2045c7", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-odd-spaces: {verdict: corrupted, digest: "2b0d0393", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-punctuation: {verdict: corrupted, digest: "6b4c1c02", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-right-to-left: {verdict: corrupted, digest: "4718af5f", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-separator: {verdict: corrupted, digest: "3581e19c", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-wide: {verdict: corrupted, digest: "5e59fbf9", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/write+bom: {verdict: corrupted, digest: "9bd547c6", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/write+changed-same-time: {verdict: corrupted, digest: "1db65f4e", reason: "A write is not compared with what was shown."}
    cross/write+changed-unseen: {verdict: corrupted, digest: "c1b16f85", reason: "A write is not compared with what was shown."}
    cross/write+crlf: {verdict: corrupted, digest: "b48acd09", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/write+elsewhere-unseen: {verdict: corrupted, digest: "d06708a2", reason: "A write is not compared with what was shown."}
    cross/write+moved-unseen: {verdict: corrupted, digest: "14ca956e", reason: "A write is not compared with what was shown."}
    cross/write+read-only: {verdict: corrupted, digest: "f513a707", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-after-read: {verdict: corrupted, digest: "810eb38b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "85d4fc4b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "73287bd8", reason: "Nothing looks at whether the file is read-only."}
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
    cross/batch+indented: {verdict: corrupted, digest: "a95c6b55", reason: "The rule `paired-indent` rewrites the payload."}
    cross/batch+latin-1: {verdict: corrupted, digest: "d9172e1a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/batch+mixed: {verdict: corrupted, digest: "c082862b", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/batch+new-marks: {verdict: corrupted, digest: "9ea06642", reason: "The rule `strip-plus` rewrites the payload."}
    cross/batch+read-only: {verdict: corrupted, digest: "ae9d715c", reason: "Nothing looks at whether the file is read-only."}
    cross/batch+shift-jis: {verdict: corrupted, digest: "8f34c48d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/bom+new-marks: {verdict: corrupted, digest: "f530d8b3", reason: "The rule `strip-plus` rewrites the payload."}
    cross/crlf+new-marks: {verdict: corrupted, digest: "10a826dc", reason: "The rule `strip-plus` rewrites the payload."}
    cross/delete+latin-1: {verdict: corrupted, digest: "6ea2244a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/delete+mixed: {verdict: corrupted, digest: "88d1e56c", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/delete+read-only: {verdict: corrupted, digest: "a5de900f", reason: "Nothing looks at whether the file is read-only."}
    cross/delete+shift-jis: {verdict: corrupted, digest: "f9a5bd47", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/first+indented: {verdict: corrupted, digest: "fcaac82c", reason: "The rule `paired-indent` rewrites the payload."}
    cross/first+latin-1: {verdict: corrupted, digest: "d5124582", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/first+mixed: {verdict: corrupted, digest: "a79e003b", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/first+new-marks: {verdict: corrupted, digest: "e87725c3", reason: "The rule `strip-plus` rewrites the payload."}
    cross/first+shift-jis: {verdict: corrupted, digest: "6f74eb87", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/gaps+new-marks: {verdict: corrupted, digest: "c0889232", reason: "The rule `strip-plus` rewrites the payload."}
    cross/grow+indented: {verdict: corrupted, digest: "f99d0ded", reason: "The rule `paired-indent` rewrites the payload."}
    cross/grow+latin-1: {verdict: corrupted, digest: "c9f8e100", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/grow+mixed: {verdict: corrupted, digest: "24b9f9ce", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/grow+shift-jis: {verdict: corrupted, digest: "e628e031", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/indented: {verdict: corrupted, digest: "e7a84356", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-batch: {verdict: corrupted, digest: "7dabf447", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-delete: {verdict: corrupted, digest: "4edf82bf", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-insert: {verdict: corrupted, digest: "e6674c57", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-no-op: {verdict: corrupted, digest: "2b46b196", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-refusal: {verdict: corrupted, digest: "5062ce66", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-replace: {verdict: corrupted, digest: "95d07148", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-restart: {verdict: corrupted, digest: "576ff837", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-write: {verdict: corrupted, digest: "73e92071", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+again: {verdict: corrupted, digest: "9b062135", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+batch-reply: {verdict: corrupted, digest: "81d9a1d9", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+chmod: {verdict: corrupted, digest: "5c275e8f", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+elsewhere-paged: {verdict: corrupted, digest: "901b3759", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+elsewhere-seen: {verdict: corrupted, digest: "a251a6c1", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+elsewhere-unseen: {verdict: corrupted, digest: "7a1f6a49", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+moved-seen: {verdict: corrupted, digest: "1a992bca", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+moved-target-paged: {verdict: corrupted, digest: "8a77e2bc", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-accents: {verdict: corrupted, digest: "88d8d7bb", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-astral: {verdict: corrupted, digest: "5544f09e", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-combining: {verdict: corrupted, digest: "36cb69d2", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-controls: {verdict: corrupted, digest: "3d9ace16", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-invisible: {verdict: corrupted, digest: "46c1e1c3", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-marks: {verdict: corrupted, digest: "d55b3069", reason: "The rule `strip-plus` rewrites the payload."}
    cross/indented+new-nul: {verdict: corrupted, digest: "35f12e0f", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-punctuation: {verdict: corrupted, digest: "d2e7b182", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-right-to-left: {verdict: corrupted, digest: "1c6639f4", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-separator: {verdict: corrupted, digest: "3f64b4da", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-syntax: {verdict: corrupted, digest: "1856e08a", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-wide: {verdict: corrupted, digest: "6070f091", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+replace-reply: {verdict: corrupted, digest: "9833ffd9", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+replaced: {verdict: corrupted, digest: "72d64179", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+resaved: {verdict: corrupted, digest: "ae82323f", reason: "The rule `paired-indent` rewrites the payload."}
    cross/insert-after+latin-1: {verdict: corrupted, digest: "c9ac11e0", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/insert-after+mixed: {verdict: corrupted, digest: "e2784b35", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/insert-after+new-marks: {verdict: corrupted, digest: "05aeeb87", reason: "The rule `strip-plus` rewrites the payload."}
    cross/insert-after+read-only: {verdict: corrupted, digest: "23208b16", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-after+shift-jis: {verdict: corrupted, digest: "b781264d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/insert-before+latin-1: {verdict: corrupted, digest: "a843e4fe", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/insert-before+mixed: {verdict: corrupted, digest: "0116ba77", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/insert-before+new-marks: {verdict: corrupted, digest: "38ec6bcc", reason: "The rule `strip-plus` rewrites the payload."}
    cross/insert-before+read-only: {verdict: corrupted, digest: "0fe4b25a", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-before+shift-jis: {verdict: corrupted, digest: "bc6605dc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/last+indented: {verdict: corrupted, digest: "0dfabe6f", reason: "The rule `paired-indent` rewrites the payload."}
    cross/last+latin-1: {verdict: corrupted, digest: "bf20246d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/last+mixed: {verdict: corrupted, digest: "3e8293ef", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/last+new-marks: {verdict: corrupted, digest: "4ff75d3f", reason: "The rule `strip-plus` rewrites the payload."}
    cross/last+shift-jis: {verdict: corrupted, digest: "5e7d74fc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1: {verdict: corrupted, digest: "ea525f8a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-batch: {verdict: corrupted, digest: "1aa3d881", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-delete: {verdict: corrupted, digest: "b7721eb6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-insert: {verdict: corrupted, digest: "72448702", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-insert-unread: {verdict: corrupted, digest: "11a5bcb9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-no-op: {verdict: corrupted, digest: "127bfa7e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-refusal: {verdict: corrupted, digest: "fbc700c3", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-replace: {verdict: corrupted, digest: "17c97d4c", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-restart: {verdict: corrupted, digest: "f5685593", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-stale: {verdict: corrupted, digest: "986a3273", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+again: {verdict: corrupted, digest: "030c7e41", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+batch-reply: {verdict: corrupted, digest: "8a2eb4d5", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+changed-seen: {verdict: corrupted, digest: "dee3846e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+chmod: {verdict: corrupted, digest: "8e5d597a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+elsewhere-paged: {verdict: corrupted, digest: "67fa24cf", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+elsewhere-seen: {verdict: corrupted, digest: "389c7294", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+elsewhere-unseen: {verdict: corrupted, digest: "173651fc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+moved-seen: {verdict: corrupted, digest: "330b4899", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+moved-target-paged: {verdict: corrupted, digest: "2f0614d9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-accents: {verdict: corrupted, digest: "af96c3ca", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-astral: {verdict: corrupted, digest: "74cbc436", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-blank: {verdict: corrupted, digest: "d461cb7b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-combining: {verdict: corrupted, digest: "7b6de88b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-controls: {verdict: corrupted, digest: "28683be2", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-invisible: {verdict: corrupted, digest: "22ed580e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-marks: {verdict: corrupted, digest: "d7e45d73", reason: "Bytes that are not UTF-8 become U+FFFD, and the rule `strip-plus` rewrites the payload."}
    cross/latin-1+new-nul: {verdict: corrupted, digest: "598f3aeb", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-odd-spaces: {verdict: corrupted, digest: "96266788", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-padding: {verdict: corrupted, digest: "47fd1eea", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-punctuation: {verdict: corrupted, digest: "1750a3ca", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-right-to-left: {verdict: corrupted, digest: "763c0ea0", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-separator: {verdict: corrupted, digest: "6beb5f5d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-spaces: {verdict: corrupted, digest: "beba24bc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-syntax: {verdict: corrupted, digest: "e951b7b1", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-wide: {verdict: corrupted, digest: "d683a22b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+replace-reply: {verdict: corrupted, digest: "bd3391f8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+replaced: {verdict: corrupted, digest: "6e381058", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+resaved: {verdict: corrupted, digest: "74acf7cc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/mixed: {verdict: corrupted, digest: "35f501ed", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-batch: {verdict: corrupted, digest: "b969aa77", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-delete: {verdict: corrupted, digest: "4a3ff437", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-insert: {verdict: corrupted, digest: "7135b0ef", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-insert-unread: {verdict: corrupted, digest: "ec5ea337", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-no-op: {verdict: corrupted, digest: "c6b8a22e", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-refusal: {verdict: corrupted, digest: "840388a2", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-replace: {verdict: corrupted, digest: "ef573715", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-restart: {verdict: corrupted, digest: "3adfd170", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-stale: {verdict: corrupted, digest: "2d95a982", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+again: {verdict: corrupted, digest: "d8d5def3", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+batch-reply: {verdict: corrupted, digest: "70c2f538", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+changed-seen: {verdict: corrupted, digest: "d58e9aed", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+chmod: {verdict: corrupted, digest: "cba80dc3", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+elsewhere-paged: {verdict: corrupted, digest: "12478166", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+elsewhere-seen: {verdict: corrupted, digest: "cd8cabf0", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+elsewhere-unseen: {verdict: corrupted, digest: "95d3b5a9", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+moved-seen: {verdict: corrupted, digest: "fe598643", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+moved-target-paged: {verdict: corrupted, digest: "5c6b656f", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-accents: {verdict: corrupted, digest: "d1289710", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-astral: {verdict: corrupted, digest: "f66ca7f5", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-blank: {verdict: corrupted, digest: "b22750ef", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-combining: {verdict: corrupted, digest: "39a5a835", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-controls: {verdict: corrupted, digest: "cd0e3e10", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-invisible: {verdict: corrupted, digest: "0e78e28e", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-marks: {verdict: corrupted, digest: "98c05eac", reason: "The rule `strip-plus` rewrites the payload."}
    cross/mixed+new-nul: {verdict: corrupted, digest: "1664fe44", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-odd-spaces: {verdict: corrupted, digest: "04576a55", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-padding: {verdict: corrupted, digest: "0d9b4c0c", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-punctuation: {verdict: corrupted, digest: "de36953f", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-right-to-left: {verdict: corrupted, digest: "16d47044", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-separator: {verdict: corrupted, digest: "9f301f08", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-spaces: {verdict: corrupted, digest: "5187fb31", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-syntax: {verdict: corrupted, digest: "b057c9af", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-wide: {verdict: corrupted, digest: "30799014", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+replace-reply: {verdict: corrupted, digest: "7e213298", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+replaced: {verdict: corrupted, digest: "7520d8db", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+resaved: {verdict: corrupted, digest: "3bf0e010", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/new-marks: {verdict: corrupted, digest: "adb4a35e", reason: "The rule `strip-plus` rewrites the payload."}
    cross/odd-breaks+new-marks: {verdict: corrupted, digest: "af19078a", reason: "The rule `strip-plus` rewrites the payload."}
    cross/range+changed-same-time: {verdict: corrupted, digest: "3a03905c", reason: "Only the two ends of a range are checked."}
    cross/range+changed-unseen: {verdict: corrupted, digest: "cf08645a", reason: "Only the two ends of a range are checked."}
    cross/range+indented: {verdict: corrupted, digest: "346d4951", reason: "The rule `paired-indent` rewrites the payload."}
    cross/range+latin-1: {verdict: corrupted, digest: "858fa1cb", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/range+mixed: {verdict: corrupted, digest: "32b9e4aa", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/range+shift-jis: {verdict: corrupted, digest: "2ef1c621", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/read-only: {verdict: corrupted, digest: "f7415f6c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-batch: {verdict: corrupted, digest: "e4b2f2c5", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-delete: {verdict: corrupted, digest: "9d010775", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert: {verdict: corrupted, digest: "b3106916", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert-unread: {verdict: corrupted, digest: "7a08a72c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-no-op: {verdict: corrupted, digest: "6d1454a7", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-refusal: {verdict: corrupted, digest: "86a00bb7", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-replace: {verdict: corrupted, digest: "e3ead4b1", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-restart: {verdict: corrupted, digest: "10b4542c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-stale: {verdict: corrupted, digest: "fcfa0380", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-write: {verdict: corrupted, digest: "120fa4c4", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+again: {verdict: corrupted, digest: "68d09ad9", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+changed-seen: {verdict: corrupted, digest: "46a0da48", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-paged: {verdict: corrupted, digest: "d849999e", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-seen: {verdict: corrupted, digest: "03437767", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-unseen: {verdict: corrupted, digest: "39dd7e64", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-seen: {verdict: corrupted, digest: "38731ebb", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-target-paged: {verdict: corrupted, digest: "96e3868a", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+replaced: {verdict: corrupted, digest: "8c003555", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+resaved: {verdict: corrupted, digest: "c75aa52d", reason: "Nothing looks at whether the file is read-only."}
    cross/shift-jis: {verdict: corrupted, digest: "9afddea8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-batch: {verdict: corrupted, digest: "f6f57ba9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-delete: {verdict: corrupted, digest: "965119d8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-insert: {verdict: corrupted, digest: "33d4fdb8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-insert-unread: {verdict: corrupted, digest: "c30e6fe6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-no-op: {verdict: corrupted, digest: "ce8b1916", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-refusal: {verdict: corrupted, digest: "77d77c4a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-replace: {verdict: corrupted, digest: "39ff9db4", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-restart: {verdict: corrupted, digest: "44ad33c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-stale: {verdict: corrupted, digest: "bd8097c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+again: {verdict: corrupted, digest: "68d3228b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+batch-reply: {verdict: corrupted, digest: "597c4141", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+changed-seen: {verdict: corrupted, digest: "351c1f4a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+chmod: {verdict: corrupted, digest: "3b8cfe3e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+elsewhere-paged: {verdict: corrupted, digest: "00193201", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+elsewhere-seen: {verdict: corrupted, digest: "27d4ad73", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+elsewhere-unseen: {verdict: corrupted, digest: "38a1ce25", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+moved-seen: {verdict: corrupted, digest: "94351422", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+moved-target-paged: {verdict: corrupted, digest: "619d89c5", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-accents: {verdict: corrupted, digest: "5033f175", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-astral: {verdict: corrupted, digest: "47c821b3", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-blank: {verdict: corrupted, digest: "656192d0", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-combining: {verdict: corrupted, digest: "a5a1780d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-controls: {verdict: corrupted, digest: "e6b8755d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-invisible: {verdict: corrupted, digest: "fc2045c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-marks: {verdict: corrupted, digest: "45fc9146", reason: "Bytes that are not UTF-8 become U+FFFD, and the rule `strip-plus` rewrites the payload."}
    cross/shift-jis+new-nul: {verdict: corrupted, digest: "04500eba", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-odd-spaces: {verdict: corrupted, digest: "2b0d0393", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-padding: {verdict: corrupted, digest: "7a2a6522", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-punctuation: {verdict: corrupted, digest: "6b4c1c02", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-right-to-left: {verdict: corrupted, digest: "4718af5f", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-separator: {verdict: corrupted, digest: "3581e19c", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-spaces: {verdict: corrupted, digest: "4e2dd4e6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-syntax: {verdict: corrupted, digest: "5c9130c4", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-wide: {verdict: corrupted, digest: "5e59fbf9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+replace-reply: {verdict: corrupted, digest: "b5fa62eb", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+replaced: {verdict: corrupted, digest: "5b1f83cc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+resaved: {verdict: corrupted, digest: "7085a451", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/top+latin-1: {verdict: corrupted, digest: "7dee744e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/top+mixed: {verdict: corrupted, digest: "5b7f0900", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/top+new-marks: {verdict: corrupted, digest: "2a29ca01", reason: "The rule `strip-plus` rewrites the payload."}
    cross/top+shift-jis: {verdict: corrupted, digest: "2b78aa3d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/twins+after-insert-unread: {verdict: corrupted, digest: "48e79812", reason: "An identical line now has the anchor's number."}
    cross/twins+moved-paged: {verdict: corrupted, digest: "7e4e4729", reason: "An identical line now has the anchor's number."}
    cross/twins+moved-unseen: {verdict: corrupted, digest: "aa53ef63", reason: "An identical line now has the anchor's number."}
    cross/twins+new-marks: {verdict: corrupted, digest: "32c16d52", reason: "The rule `strip-plus` rewrites the payload."}
    cross/unicode+new-marks: {verdict: corrupted, digest: "b183ded5", reason: "The rule `strip-plus` rewrites the payload."}
    cross/unterminated+new-marks: {verdict: corrupted, digest: "1c544dbb", reason: "The rule `strip-plus` rewrites the payload."}
    cross/whole+changed-same-time: {verdict: corrupted, digest: "8d348ae9", reason: "Only the two ends of a range are checked."}
    cross/whole+changed-unseen: {verdict: corrupted, digest: "42ab788b", reason: "Only the two ends of a range are checked."}
    cross/whole+indented: {verdict: corrupted, digest: "8c196b45", reason: "The rule `paired-indent` rewrites the payload."}
    cross/write+changed-same-time: {verdict: corrupted, digest: "1db65f4e", reason: "A write is not compared with what was shown."}
    cross/write+changed-unseen: {verdict: corrupted, digest: "c1b16f85", reason: "A write is not compared with what was shown."}
    cross/write+elsewhere-unseen: {verdict: corrupted, digest: "d06708a2", reason: "A write is not compared with what was shown."}
    cross/write+moved-unseen: {verdict: corrupted, digest: "14ca956e", reason: "A write is not compared with what was shown."}
    cross/write+read-only: {verdict: corrupted, digest: "f513a707", reason: "Nothing looks at whether the file is read-only."}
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
    payload/tag-like-after-marks: {verdict: corrupted, digest: "6653ba84", reason: "The rule `strip-plus` rewrites the payload."}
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
    cross/batch+indented: {verdict: corrupted, digest: "a95c6b55", reason: "The rule `paired-indent` rewrites the payload."}
    cross/batch+latin-1: {verdict: corrupted, digest: "d9172e1a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/batch+mixed: {verdict: corrupted, digest: "c082862b", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/batch+new-marks: {verdict: corrupted, digest: "9ea06642", reason: "The rule `strip-plus` rewrites the payload."}
    cross/batch+read-only: {verdict: corrupted, digest: "ae9d715c", reason: "Nothing looks at whether the file is read-only."}
    cross/batch+shift-jis: {verdict: corrupted, digest: "8f34c48d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/bom+new-marks: {verdict: corrupted, digest: "f530d8b3", reason: "The rule `strip-plus` rewrites the payload."}
    cross/crlf+new-marks: {verdict: corrupted, digest: "10a826dc", reason: "The rule `strip-plus` rewrites the payload."}
    cross/delete+latin-1: {verdict: corrupted, digest: "6ea2244a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/delete+mixed: {verdict: corrupted, digest: "88d1e56c", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/delete+read-only: {verdict: corrupted, digest: "a5de900f", reason: "Nothing looks at whether the file is read-only."}
    cross/delete+shift-jis: {verdict: corrupted, digest: "f9a5bd47", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/first+indented: {verdict: corrupted, digest: "fcaac82c", reason: "The rule `paired-indent` rewrites the payload."}
    cross/first+latin-1: {verdict: corrupted, digest: "d5124582", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/first+mixed: {verdict: corrupted, digest: "a79e003b", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/first+new-marks: {verdict: corrupted, digest: "e87725c3", reason: "The rule `strip-plus` rewrites the payload."}
    cross/first+shift-jis: {verdict: corrupted, digest: "6f74eb87", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/gaps+new-marks: {verdict: corrupted, digest: "c0889232", reason: "The rule `strip-plus` rewrites the payload."}
    cross/grow+indented: {verdict: corrupted, digest: "f99d0ded", reason: "The rule `paired-indent` rewrites the payload."}
    cross/grow+latin-1: {verdict: corrupted, digest: "c9f8e100", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/grow+mixed: {verdict: corrupted, digest: "24b9f9ce", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/grow+shift-jis: {verdict: corrupted, digest: "e628e031", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/indented: {verdict: corrupted, digest: "e7a84356", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-batch: {verdict: corrupted, digest: "7dabf447", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-delete: {verdict: corrupted, digest: "4edf82bf", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-insert: {verdict: corrupted, digest: "e6674c57", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-no-op: {verdict: corrupted, digest: "2b46b196", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-refusal: {verdict: corrupted, digest: "5062ce66", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-replace: {verdict: corrupted, digest: "95d07148", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-restart: {verdict: corrupted, digest: "576ff837", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+after-write: {verdict: corrupted, digest: "73e92071", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+again: {verdict: corrupted, digest: "9b062135", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+batch-reply: {verdict: corrupted, digest: "81d9a1d9", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+chmod: {verdict: corrupted, digest: "5c275e8f", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+elsewhere-seen: {verdict: corrupted, digest: "a251a6c1", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+moved-seen: {verdict: corrupted, digest: "1a992bca", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+moved-target-paged: {verdict: corrupted, digest: "8a77e2bc", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-accents: {verdict: corrupted, digest: "88d8d7bb", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-astral: {verdict: corrupted, digest: "5544f09e", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-combining: {verdict: corrupted, digest: "36cb69d2", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-controls: {verdict: corrupted, digest: "3d9ace16", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-invisible: {verdict: corrupted, digest: "46c1e1c3", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-marks: {verdict: corrupted, digest: "d55b3069", reason: "The rule `strip-plus` rewrites the payload."}
    cross/indented+new-nul: {verdict: corrupted, digest: "35f12e0f", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-punctuation: {verdict: corrupted, digest: "d2e7b182", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-right-to-left: {verdict: corrupted, digest: "1c6639f4", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-separator: {verdict: corrupted, digest: "3f64b4da", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-syntax: {verdict: corrupted, digest: "1856e08a", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+new-wide: {verdict: corrupted, digest: "6070f091", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+replace-reply: {verdict: corrupted, digest: "9833ffd9", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+replaced: {verdict: corrupted, digest: "72d64179", reason: "The rule `paired-indent` rewrites the payload."}
    cross/indented+resaved: {verdict: corrupted, digest: "ae82323f", reason: "The rule `paired-indent` rewrites the payload."}
    cross/insert-after+latin-1: {verdict: corrupted, digest: "c9ac11e0", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/insert-after+mixed: {verdict: corrupted, digest: "e2784b35", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/insert-after+new-marks: {verdict: corrupted, digest: "05aeeb87", reason: "The rule `strip-plus` rewrites the payload."}
    cross/insert-after+read-only: {verdict: corrupted, digest: "23208b16", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-after+shift-jis: {verdict: corrupted, digest: "b781264d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/insert-before+latin-1: {verdict: corrupted, digest: "a843e4fe", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/insert-before+mixed: {verdict: corrupted, digest: "0116ba77", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/insert-before+new-marks: {verdict: corrupted, digest: "38ec6bcc", reason: "The rule `strip-plus` rewrites the payload."}
    cross/insert-before+read-only: {verdict: corrupted, digest: "0fe4b25a", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-before+shift-jis: {verdict: corrupted, digest: "bc6605dc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/last+indented: {verdict: corrupted, digest: "0dfabe6f", reason: "The rule `paired-indent` rewrites the payload."}
    cross/last+latin-1: {verdict: corrupted, digest: "bf20246d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/last+mixed: {verdict: corrupted, digest: "3e8293ef", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/last+new-marks: {verdict: corrupted, digest: "4ff75d3f", reason: "The rule `strip-plus` rewrites the payload."}
    cross/last+shift-jis: {verdict: corrupted, digest: "5e7d74fc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1: {verdict: corrupted, digest: "ea525f8a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-batch: {verdict: corrupted, digest: "1aa3d881", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-delete: {verdict: corrupted, digest: "b7721eb6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-insert: {verdict: corrupted, digest: "72448702", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-insert-unread: {verdict: corrupted, digest: "11a5bcb9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-no-op: {verdict: corrupted, digest: "127bfa7e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-refusal: {verdict: corrupted, digest: "fbc700c3", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-replace: {verdict: corrupted, digest: "17c97d4c", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-restart: {verdict: corrupted, digest: "f5685593", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-stale: {verdict: corrupted, digest: "986a3273", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+again: {verdict: corrupted, digest: "030c7e41", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+batch-reply: {verdict: corrupted, digest: "8a2eb4d5", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+changed-seen: {verdict: corrupted, digest: "dee3846e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+chmod: {verdict: corrupted, digest: "8e5d597a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+elsewhere-seen: {verdict: corrupted, digest: "389c7294", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+moved-seen: {verdict: corrupted, digest: "330b4899", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+moved-target-paged: {verdict: corrupted, digest: "2f0614d9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-accents: {verdict: corrupted, digest: "af96c3ca", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-astral: {verdict: corrupted, digest: "74cbc436", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-blank: {verdict: corrupted, digest: "d461cb7b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-combining: {verdict: corrupted, digest: "7b6de88b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-controls: {verdict: corrupted, digest: "28683be2", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-invisible: {verdict: corrupted, digest: "22ed580e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-marks: {verdict: corrupted, digest: "d7e45d73", reason: "Bytes that are not UTF-8 become U+FFFD, and the rule `strip-plus` rewrites the payload."}
    cross/latin-1+new-nul: {verdict: corrupted, digest: "598f3aeb", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-odd-spaces: {verdict: corrupted, digest: "96266788", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-padding: {verdict: corrupted, digest: "47fd1eea", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-punctuation: {verdict: corrupted, digest: "1750a3ca", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-right-to-left: {verdict: corrupted, digest: "763c0ea0", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-separator: {verdict: corrupted, digest: "6beb5f5d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-spaces: {verdict: corrupted, digest: "beba24bc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-syntax: {verdict: corrupted, digest: "e951b7b1", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-wide: {verdict: corrupted, digest: "d683a22b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+replace-reply: {verdict: corrupted, digest: "bd3391f8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+replaced: {verdict: corrupted, digest: "6e381058", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+resaved: {verdict: corrupted, digest: "74acf7cc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/mixed: {verdict: corrupted, digest: "35f501ed", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-batch: {verdict: corrupted, digest: "b969aa77", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-delete: {verdict: corrupted, digest: "4a3ff437", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-insert: {verdict: corrupted, digest: "7135b0ef", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-insert-unread: {verdict: corrupted, digest: "ec5ea337", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-no-op: {verdict: corrupted, digest: "c6b8a22e", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-refusal: {verdict: corrupted, digest: "840388a2", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-replace: {verdict: corrupted, digest: "ef573715", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-restart: {verdict: corrupted, digest: "3adfd170", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-stale: {verdict: corrupted, digest: "2d95a982", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+again: {verdict: corrupted, digest: "d8d5def3", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+batch-reply: {verdict: corrupted, digest: "70c2f538", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+changed-seen: {verdict: corrupted, digest: "d58e9aed", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+chmod: {verdict: corrupted, digest: "cba80dc3", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+elsewhere-seen: {verdict: corrupted, digest: "cd8cabf0", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+moved-seen: {verdict: corrupted, digest: "fe598643", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+moved-target-paged: {verdict: corrupted, digest: "5c6b656f", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-accents: {verdict: corrupted, digest: "d1289710", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-astral: {verdict: corrupted, digest: "f66ca7f5", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-blank: {verdict: corrupted, digest: "b22750ef", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-combining: {verdict: corrupted, digest: "39a5a835", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-controls: {verdict: corrupted, digest: "cd0e3e10", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-invisible: {verdict: corrupted, digest: "0e78e28e", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-marks: {verdict: corrupted, digest: "98c05eac", reason: "The rule `strip-plus` rewrites the payload."}
    cross/mixed+new-nul: {verdict: corrupted, digest: "1664fe44", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-odd-spaces: {verdict: corrupted, digest: "04576a55", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-padding: {verdict: corrupted, digest: "0d9b4c0c", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-punctuation: {verdict: corrupted, digest: "de36953f", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-right-to-left: {verdict: corrupted, digest: "16d47044", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-separator: {verdict: corrupted, digest: "9f301f08", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-spaces: {verdict: corrupted, digest: "5187fb31", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-syntax: {verdict: corrupted, digest: "b057c9af", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-wide: {verdict: corrupted, digest: "30799014", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+replace-reply: {verdict: corrupted, digest: "7e213298", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+replaced: {verdict: corrupted, digest: "7520d8db", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+resaved: {verdict: corrupted, digest: "3bf0e010", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/new-marks: {verdict: corrupted, digest: "adb4a35e", reason: "The rule `strip-plus` rewrites the payload."}
    cross/odd-breaks+new-marks: {verdict: corrupted, digest: "af19078a", reason: "The rule `strip-plus` rewrites the payload."}
    cross/range+indented: {verdict: corrupted, digest: "346d4951", reason: "The rule `paired-indent` rewrites the payload."}
    cross/range+latin-1: {verdict: corrupted, digest: "858fa1cb", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/range+mixed: {verdict: corrupted, digest: "32b9e4aa", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/range+shift-jis: {verdict: corrupted, digest: "2ef1c621", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/read-only: {verdict: corrupted, digest: "f7415f6c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-batch: {verdict: corrupted, digest: "e4b2f2c5", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-delete: {verdict: corrupted, digest: "9d010775", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert: {verdict: corrupted, digest: "b3106916", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert-unread: {verdict: corrupted, digest: "7a08a72c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-no-op: {verdict: corrupted, digest: "6d1454a7", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-refusal: {verdict: corrupted, digest: "86a00bb7", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-replace: {verdict: corrupted, digest: "e3ead4b1", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-restart: {verdict: corrupted, digest: "10b4542c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-stale: {verdict: corrupted, digest: "fcfa0380", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-write: {verdict: corrupted, digest: "120fa4c4", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+again: {verdict: corrupted, digest: "68d09ad9", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+changed-seen: {verdict: corrupted, digest: "46a0da48", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-seen: {verdict: corrupted, digest: "03437767", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-seen: {verdict: corrupted, digest: "38731ebb", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-target-paged: {verdict: corrupted, digest: "96e3868a", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+replaced: {verdict: corrupted, digest: "8c003555", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+resaved: {verdict: corrupted, digest: "c75aa52d", reason: "Nothing looks at whether the file is read-only."}
    cross/shift-jis: {verdict: corrupted, digest: "9afddea8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-batch: {verdict: corrupted, digest: "f6f57ba9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-delete: {verdict: corrupted, digest: "965119d8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-insert: {verdict: corrupted, digest: "33d4fdb8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-insert-unread: {verdict: corrupted, digest: "c30e6fe6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-no-op: {verdict: corrupted, digest: "ce8b1916", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-refusal: {verdict: corrupted, digest: "77d77c4a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-replace: {verdict: corrupted, digest: "39ff9db4", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-restart: {verdict: corrupted, digest: "44ad33c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-stale: {verdict: corrupted, digest: "bd8097c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+again: {verdict: corrupted, digest: "68d3228b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+batch-reply: {verdict: corrupted, digest: "597c4141", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+changed-seen: {verdict: corrupted, digest: "351c1f4a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+chmod: {verdict: corrupted, digest: "3b8cfe3e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+elsewhere-seen: {verdict: corrupted, digest: "27d4ad73", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+moved-seen: {verdict: corrupted, digest: "94351422", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+moved-target-paged: {verdict: corrupted, digest: "619d89c5", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-accents: {verdict: corrupted, digest: "5033f175", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-astral: {verdict: corrupted, digest: "47c821b3", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-blank: {verdict: corrupted, digest: "656192d0", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-combining: {verdict: corrupted, digest: "a5a1780d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-controls: {verdict: corrupted, digest: "e6b8755d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-invisible: {verdict: corrupted, digest: "fc2045c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-marks: {verdict: corrupted, digest: "45fc9146", reason: "Bytes that are not UTF-8 become U+FFFD, and the rule `strip-plus` rewrites the payload."}
    cross/shift-jis+new-nul: {verdict: corrupted, digest: "04500eba", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-odd-spaces: {verdict: corrupted, digest: "2b0d0393", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-padding: {verdict: corrupted, digest: "7a2a6522", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-punctuation: {verdict: corrupted, digest: "6b4c1c02", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-right-to-left: {verdict: corrupted, digest: "4718af5f", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-separator: {verdict: corrupted, digest: "3581e19c", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-spaces: {verdict: corrupted, digest: "4e2dd4e6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-syntax: {verdict: corrupted, digest: "5c9130c4", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-wide: {verdict: corrupted, digest: "5e59fbf9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+replace-reply: {verdict: corrupted, digest: "b5fa62eb", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+replaced: {verdict: corrupted, digest: "5b1f83cc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+resaved: {verdict: corrupted, digest: "7085a451", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/top+latin-1: {verdict: corrupted, digest: "7dee744e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/top+mixed: {verdict: corrupted, digest: "5b7f0900", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/top+new-marks: {verdict: corrupted, digest: "2a29ca01", reason: "The rule `strip-plus` rewrites the payload."}
    cross/top+shift-jis: {verdict: corrupted, digest: "2b78aa3d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/twins+new-marks: {verdict: corrupted, digest: "32c16d52", reason: "The rule `strip-plus` rewrites the payload."}
    cross/unicode+new-marks: {verdict: corrupted, digest: "b183ded5", reason: "The rule `strip-plus` rewrites the payload."}
    cross/unterminated+new-marks: {verdict: corrupted, digest: "1c544dbb", reason: "The rule `strip-plus` rewrites the payload."}
    cross/whole+indented: {verdict: corrupted, digest: "8c196b45", reason: "The rule `paired-indent` rewrites the payload."}
    cross/write+changed-same-time: {verdict: corrupted, digest: "1db65f4e", reason: "A write is not compared with what was shown."}
    cross/write+changed-unseen: {verdict: corrupted, digest: "c1b16f85", reason: "A write is not compared with what was shown."}
    cross/write+elsewhere-unseen: {verdict: corrupted, digest: "d06708a2", reason: "A write is not compared with what was shown."}
    cross/write+moved-unseen: {verdict: corrupted, digest: "14ca956e", reason: "A write is not compared with what was shown."}
    cross/write+read-only: {verdict: corrupted, digest: "f513a707", reason: "Nothing looks at whether the file is read-only."}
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
    payload/tag-like-after-marks: {verdict: corrupted, digest: "6653ba84", reason: "The rule `strip-plus` rewrites the payload."}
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
    cross/batch+read-only: {verdict: corrupted, digest: "ae9d715c", reason: "Nothing looks at whether the file is read-only."}
    cross/bom+after-write: {verdict: corrupted, digest: "b4ccfcd7", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/bom+write-reply: {verdict: corrupted, digest: "1e31558f", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/crlf+after-write: {verdict: corrupted, digest: "b9de8eca", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/crlf+write-reply: {verdict: corrupted, digest: "8095526f", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/delete+read-only: {verdict: corrupted, digest: "a5de900f", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-after+read-only: {verdict: corrupted, digest: "23208b16", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-before+read-only: {verdict: corrupted, digest: "0fe4b25a", reason: "Nothing looks at whether the file is read-only."}
    cross/latin-1+new-accents: {verdict: corrupted, digest: "af96c3ca", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-astral: {verdict: corrupted, digest: "74cbc436", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-combining: {verdict: corrupted, digest: "7b6de88b", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-invisible: {verdict: corrupted, digest: "22ed580e", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-odd-spaces: {verdict: corrupted, digest: "96266788", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-punctuation: {verdict: corrupted, digest: "1750a3ca", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-right-to-left: {verdict: corrupted, digest: "763c0ea0", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-separator: {verdict: corrupted, digest: "6beb5f5d", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-wide: {verdict: corrupted, digest: "d683a22b", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/range+changed-same-time: {verdict: corrupted, digest: "3a03905c", reason: "Only the two ends of a range are checked."}
    cross/range+changed-unseen: {verdict: corrupted, digest: "cf08645a", reason: "Only the two ends of a range are checked."}
    cross/read-only: {verdict: corrupted, digest: "f7415f6c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-batch: {verdict: corrupted, digest: "e4b2f2c5", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-delete: {verdict: corrupted, digest: "9d010775", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert: {verdict: corrupted, digest: "b3106916", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert-unread: {verdict: corrupted, digest: "7a08a72c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-no-op: {verdict: corrupted, digest: "6d1454a7", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-refusal: {verdict: corrupted, digest: "86a00bb7", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-replace: {verdict: corrupted, digest: "e3ead4b1", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-restart: {verdict: corrupted, digest: "10b4542c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-stale: {verdict: corrupted, digest: "fcfa0380", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-write: {verdict: corrupted, digest: "120fa4c4", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+again: {verdict: corrupted, digest: "68d09ad9", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+changed-seen: {verdict: corrupted, digest: "46a0da48", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-paged: {verdict: corrupted, digest: "d849999e", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-seen: {verdict: corrupted, digest: "03437767", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-unseen: {verdict: corrupted, digest: "39dd7e64", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-paged: {verdict: corrupted, digest: "62903c11", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-seen: {verdict: corrupted, digest: "38731ebb", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-target-paged: {verdict: corrupted, digest: "96e3868a", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-unseen: {verdict: corrupted, digest: "282ad512", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+replaced: {verdict: corrupted, digest: "8c003555", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+resaved: {verdict: corrupted, digest: "c75aa52d", reason: "Nothing looks at whether the file is read-only."}
    cross/shift-jis+new-accents: {verdict: corrupted, digest: "5033f175", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-astral: {verdict: corrupted, digest: "47c821b3", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-combining: {verdict: corrupted, digest: "a5a1780d", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-invisible: {verdict: corrupted, digest: "fc2045c7", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-odd-spaces: {verdict: corrupted, digest: "2b0d0393", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-punctuation: {verdict: corrupted, digest: "6b4c1c02", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-right-to-left: {verdict: corrupted, digest: "4718af5f", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-separator: {verdict: corrupted, digest: "3581e19c", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-wide: {verdict: corrupted, digest: "5e59fbf9", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/twins+again: {verdict: corrupted, digest: "ea7be0dc", reason: "A hash alone fits every line that has the same text."}
    cross/whole+changed-same-time: {verdict: corrupted, digest: "8d348ae9", reason: "Only the two ends of a range are checked."}
    cross/whole+changed-unseen: {verdict: corrupted, digest: "42ab788b", reason: "Only the two ends of a range are checked."}
    cross/write+bom: {verdict: corrupted, digest: "9bd547c6", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/write+changed-same-time: {verdict: corrupted, digest: "1db65f4e", reason: "A write is not compared with what was shown."}
    cross/write+changed-unseen: {verdict: corrupted, digest: "c1b16f85", reason: "A write is not compared with what was shown."}
    cross/write+crlf: {verdict: corrupted, digest: "b48acd09", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/write+elsewhere-unseen: {verdict: corrupted, digest: "d06708a2", reason: "A write is not compared with what was shown."}
    cross/write+moved-unseen: {verdict: corrupted, digest: "14ca956e", reason: "A write is not compared with what was shown."}
    cross/write+read-only: {verdict: corrupted, digest: "f513a707", reason: "Nothing looks at whether the file is read-only."}
    dialect/hash-payload-crlf: {verdict: corrupted, digest: "b6d5a950", reason: "A CR in the new text is written as it is."}
    disk/read-only-after-read: {verdict: corrupted, digest: "810eb38b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "85d4fc4b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "73287bd8", reason: "Nothing looks at whether the file is read-only."}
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
    cross/after-stale: {verdict: corrupted, digest: "8f412db1", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/attribute+after-stale: {verdict: corrupted, digest: "82be1b65", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/attribute+changed-same-time: {verdict: corrupted, digest: "28494586", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/attribute+changed-unseen: {verdict: corrupted, digest: "4dc68d33", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/attribute+moved-unseen: {verdict: corrupted, digest: "6686021a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/batch+after-stale: {verdict: corrupted, digest: "03d7763e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/bom+after-stale: {verdict: corrupted, digest: "0b146572", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/bom+changed-same-time: {verdict: corrupted, digest: "3f7e9cfd", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/bom+changed-unseen: {verdict: corrupted, digest: "f5dff8b5", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/bom+moved-unseen: {verdict: corrupted, digest: "e28969d1", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/changed-same-time: {verdict: corrupted, digest: "360c4158", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/changed-unseen: {verdict: corrupted, digest: "3f4f281d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/crlf: {verdict: corrupted, digest: "6b225c08", reason: "Every ending becomes LF."}
    cross/crlf+after-delete: {verdict: corrupted, digest: "b9a7c086", reason: "Every ending becomes LF."}
    cross/crlf+after-insert: {verdict: corrupted, digest: "21091752", reason: "Every ending becomes LF."}
    cross/crlf+after-insert-unread: {verdict: corrupted, digest: "2adbc1af", reason: "Every ending becomes LF."}
    cross/crlf+after-no-op: {verdict: corrupted, digest: "c928fca3", reason: "Every ending becomes LF."}
    cross/crlf+after-refusal: {verdict: corrupted, digest: "d4bb5a55", reason: "Every ending becomes LF."}
    cross/crlf+after-replace: {verdict: corrupted, digest: "2ef71a50", reason: "Every ending becomes LF."}
    cross/crlf+after-restart: {verdict: corrupted, digest: "ba9bbd24", reason: "Every ending becomes LF."}
    cross/crlf+after-stale: {verdict: corrupted, digest: "b76c5f2f", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/crlf+again: {verdict: corrupted, digest: "7f0970ca", reason: "Every ending becomes LF."}
    cross/crlf+changed-same-time: {verdict: corrupted, digest: "c6959ec0", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/crlf+changed-seen: {verdict: corrupted, digest: "a8776f13", reason: "Every ending becomes LF."}
    cross/crlf+changed-unseen: {verdict: corrupted, digest: "1d1c64e8", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/crlf+chmod: {verdict: corrupted, digest: "a8b3f725", reason: "Every ending becomes LF."}
    cross/crlf+elsewhere-seen: {verdict: corrupted, digest: "d84d3186", reason: "Every ending becomes LF."}
    cross/crlf+elsewhere-unseen: {verdict: corrupted, digest: "a9124016", reason: "Every ending becomes LF."}
    cross/crlf+moved-seen: {verdict: corrupted, digest: "b185ca69", reason: "Every ending becomes LF."}
    cross/crlf+moved-target-paged: {verdict: corrupted, digest: "7b8a481e", reason: "Every ending becomes LF."}
    cross/crlf+moved-unseen: {verdict: corrupted, digest: "950a6c5b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/crlf+new-accents: {verdict: corrupted, digest: "1db46cdf", reason: "Every ending becomes LF."}
    cross/crlf+new-astral: {verdict: corrupted, digest: "d42951f4", reason: "Every ending becomes LF."}
    cross/crlf+new-blank: {verdict: corrupted, digest: "bd543934", reason: "Every ending becomes LF."}
    cross/crlf+new-combining: {verdict: corrupted, digest: "9bceaf29", reason: "Every ending becomes LF."}
    cross/crlf+new-controls: {verdict: corrupted, digest: "07d6f16a", reason: "Every ending becomes LF."}
    cross/crlf+new-invisible: {verdict: corrupted, digest: "c6e3f930", reason: "Every ending becomes LF."}
    cross/crlf+new-marks: {verdict: corrupted, digest: "10a826dc", reason: "Every ending becomes LF."}
    cross/crlf+new-nul: {verdict: corrupted, digest: "f75b94bb", reason: "Every ending becomes LF."}
    cross/crlf+new-odd-spaces: {verdict: corrupted, digest: "4bcbd0ec", reason: "Every ending becomes LF."}
    cross/crlf+new-padding: {verdict: corrupted, digest: "439c1ee8", reason: "Every ending becomes LF."}
    cross/crlf+new-punctuation: {verdict: corrupted, digest: "75f7be4a", reason: "Every ending becomes LF."}
    cross/crlf+new-right-to-left: {verdict: corrupted, digest: "bfbd4af6", reason: "Every ending becomes LF."}
    cross/crlf+new-separator: {verdict: corrupted, digest: "1bd390ed", reason: "Every ending becomes LF."}
    cross/crlf+new-spaces: {verdict: corrupted, digest: "d023ebcf", reason: "Every ending becomes LF."}
    cross/crlf+new-syntax: {verdict: corrupted, digest: "8f035d09", reason: "Every ending becomes LF."}
    cross/crlf+new-wide: {verdict: corrupted, digest: "2d1ebebf", reason: "Every ending becomes LF."}
    cross/crlf+replace-reply: {verdict: corrupted, digest: "91f8a7d5", reason: "Every ending becomes LF."}
    cross/crlf+replaced: {verdict: corrupted, digest: "3b3659dd", reason: "Every ending becomes LF."}
    cross/crlf+resaved: {verdict: corrupted, digest: "114e0650", reason: "Every ending becomes LF."}
    cross/delete+after-stale: {verdict: corrupted, digest: "698ff11b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/delete+blank: {verdict: corrupted, digest: "9007436d", reason: "The byte order mark is part of the first line's text, and an emptied file keeps its final newline."}
    cross/delete+changed-same-time: {verdict: corrupted, digest: "1051721f", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/delete+changed-unseen: {verdict: corrupted, digest: "90502808", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/delete+crlf: {verdict: corrupted, digest: "e5f24540", reason: "Every ending becomes LF."}
    cross/delete+mixed: {verdict: corrupted, digest: "88d1e56c", reason: "Every ending becomes LF."}
    cross/delete+moved-unseen: {verdict: corrupted, digest: "e7fe2362", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/delete+odd-breaks: {verdict: corrupted, digest: "8e78e011", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/delete+whole: {verdict: corrupted, digest: "23602f71", reason: "The byte order mark is part of the first line's text, and an emptied file keeps its final newline."}
    cross/delete+word: {verdict: corrupted, digest: "6e77fe33", reason: "The byte order mark is part of the first line's text, and an emptied file keeps its final newline."}
    cross/executable+after-stale: {verdict: corrupted, digest: "99403c2f", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/executable+changed-same-time: {verdict: corrupted, digest: "472a7f75", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/executable+changed-unseen: {verdict: corrupted, digest: "ef2e8dd4", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/executable+moved-unseen: {verdict: corrupted, digest: "f0c287f7", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/first+after-stale: {verdict: corrupted, digest: "fc0eddff", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/first+bom: {verdict: corrupted, digest: "90f81729", reason: "The byte order mark is part of the first line's text, and an emptied file keeps its final newline."}
    cross/first+changed-same-time: {verdict: corrupted, digest: "4a07714a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/first+changed-unseen: {verdict: corrupted, digest: "d72a56f1", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/first+crlf: {verdict: corrupted, digest: "565e9d1d", reason: "Every ending becomes LF."}
    cross/first+mixed: {verdict: corrupted, digest: "a79e003b", reason: "Every ending becomes LF."}
    cross/first+moved-unseen: {verdict: corrupted, digest: "9b2a566a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/first+odd-breaks: {verdict: corrupted, digest: "504c606e", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/gaps+after-stale: {verdict: corrupted, digest: "cac0421c", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/gaps+changed-same-time: {verdict: corrupted, digest: "ae7a0e96", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/gaps+changed-unseen: {verdict: corrupted, digest: "e40ca7a9", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/gaps+moved-unseen: {verdict: corrupted, digest: "10910202", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/grow+after-stale: {verdict: corrupted, digest: "033e16ec", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/grow+changed-same-time: {verdict: corrupted, digest: "b9fb7168", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/grow+changed-unseen: {verdict: corrupted, digest: "e64f2e48", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/grow+crlf: {verdict: corrupted, digest: "06c552a7", reason: "Every ending becomes LF."}
    cross/grow+mixed: {verdict: corrupted, digest: "24b9f9ce", reason: "Every ending becomes LF."}
    cross/grow+moved-unseen: {verdict: corrupted, digest: "ffd27676", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/grow+odd-breaks: {verdict: corrupted, digest: "08ac9d27", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/hard-link+after-stale: {verdict: corrupted, digest: "1e29e5a7", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/hard-link+changed-same-time: {verdict: corrupted, digest: "af23f3be", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/hard-link+changed-unseen: {verdict: corrupted, digest: "d87ee341", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/hard-link+moved-unseen: {verdict: corrupted, digest: "e53a0682", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/huge: {verdict: missed, digest: "388151f9", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    cross/huge+delete: {verdict: missed, digest: "5644ca48", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    cross/huge+insert-before: {verdict: missed, digest: "60a4b8cc", reason: "Each read replaces the cache, so an earlier page is forgotten."}
    cross/indented+after-stale: {verdict: corrupted, digest: "a9e4e1ff", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/indented+changed-same-time: {verdict: corrupted, digest: "82b8bc17", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/indented+changed-unseen: {verdict: corrupted, digest: "7171e964", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/indented+moved-unseen: {verdict: corrupted, digest: "ed2cf032", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/insert-after+after-stale: {verdict: corrupted, digest: "fd5bc84f", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/insert-after+changed-same-time: {verdict: corrupted, digest: "cea3b258", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/insert-after+changed-unseen: {verdict: corrupted, digest: "342c3650", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/insert-after+crlf: {verdict: corrupted, digest: "b7d6e15e", reason: "Every ending becomes LF."}
    cross/insert-after+mixed: {verdict: corrupted, digest: "e2784b35", reason: "Every ending becomes LF."}
    cross/insert-after+moved-unseen: {verdict: corrupted, digest: "5a1c9684", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/insert-after+new-separator: {verdict: corrupted, digest: "d0fb4702", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/insert-after+odd-breaks: {verdict: corrupted, digest: "5396a52a", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/insert-before+after-stale: {verdict: corrupted, digest: "0dcc2e34", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/insert-before+changed-same-time: {verdict: corrupted, digest: "38f2c966", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/insert-before+changed-unseen: {verdict: corrupted, digest: "9a445038", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/insert-before+crlf: {verdict: corrupted, digest: "d1d9042f", reason: "Every ending becomes LF."}
    cross/insert-before+mixed: {verdict: corrupted, digest: "0116ba77", reason: "Every ending becomes LF."}
    cross/insert-before+moved-unseen: {verdict: corrupted, digest: "6dfc7a3a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/insert-before+new-separator: {verdict: corrupted, digest: "545af5b6", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/insert-before+odd-breaks: {verdict: corrupted, digest: "90d46469", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/large+delete: {verdict: corrupted, digest: "4ad1728f", reason: "The byte order mark is part of the first line's text, and an emptied file keeps its final newline."}
    cross/last+after-stale: {verdict: corrupted, digest: "54dc1c3b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/last+changed-same-time: {verdict: corrupted, digest: "d782a0f7", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/last+changed-unseen: {verdict: corrupted, digest: "62744656", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/last+crlf: {verdict: corrupted, digest: "017cb4b9", reason: "Every ending becomes LF."}
    cross/last+mixed: {verdict: corrupted, digest: "3e8293ef", reason: "Every ending becomes LF."}
    cross/last+moved-unseen: {verdict: corrupted, digest: "640c3309", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/last+odd-breaks: {verdict: corrupted, digest: "25c58bf9", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/mixed: {verdict: corrupted, digest: "35f501ed", reason: "Every ending becomes LF."}
    cross/mixed+after-delete: {verdict: corrupted, digest: "4a3ff437", reason: "Every ending becomes LF."}
    cross/mixed+after-insert: {verdict: corrupted, digest: "7135b0ef", reason: "Every ending becomes LF."}
    cross/mixed+after-insert-unread: {verdict: corrupted, digest: "ec5ea337", reason: "Every ending becomes LF."}
    cross/mixed+after-no-op: {verdict: corrupted, digest: "c6b8a22e", reason: "Every ending becomes LF."}
    cross/mixed+after-refusal: {verdict: corrupted, digest: "840388a2", reason: "Every ending becomes LF."}
    cross/mixed+after-replace: {verdict: corrupted, digest: "ef573715", reason: "Every ending becomes LF."}
    cross/mixed+after-restart: {verdict: corrupted, digest: "3adfd170", reason: "Every ending becomes LF."}
    cross/mixed+after-stale: {verdict: corrupted, digest: "2d95a982", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/mixed+again: {verdict: corrupted, digest: "d8d5def3", reason: "Every ending becomes LF."}
    cross/mixed+changed-same-time: {verdict: corrupted, digest: "951140cd", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/mixed+changed-seen: {verdict: corrupted, digest: "d58e9aed", reason: "Every ending becomes LF."}
    cross/mixed+changed-unseen: {verdict: corrupted, digest: "10d64888", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/mixed+chmod: {verdict: corrupted, digest: "cba80dc3", reason: "Every ending becomes LF."}
    cross/mixed+elsewhere-seen: {verdict: corrupted, digest: "cd8cabf0", reason: "Every ending becomes LF."}
    cross/mixed+elsewhere-unseen: {verdict: corrupted, digest: "95d3b5a9", reason: "Every ending becomes LF."}
    cross/mixed+moved-seen: {verdict: corrupted, digest: "fe598643", reason: "Every ending becomes LF."}
    cross/mixed+moved-target-paged: {verdict: corrupted, digest: "5c6b656f", reason: "Every ending becomes LF."}
    cross/mixed+moved-unseen: {verdict: corrupted, digest: "698e3e8c", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/mixed+new-accents: {verdict: corrupted, digest: "d1289710", reason: "Every ending becomes LF."}
    cross/mixed+new-astral: {verdict: corrupted, digest: "f66ca7f5", reason: "Every ending becomes LF."}
    cross/mixed+new-blank: {verdict: corrupted, digest: "b22750ef", reason: "Every ending becomes LF."}
    cross/mixed+new-combining: {verdict: corrupted, digest: "39a5a835", reason: "Every ending becomes LF."}
    cross/mixed+new-controls: {verdict: corrupted, digest: "cd0e3e10", reason: "Every ending becomes LF."}
    cross/mixed+new-invisible: {verdict: corrupted, digest: "0e78e28e", reason: "Every ending becomes LF."}
    cross/mixed+new-marks: {verdict: corrupted, digest: "98c05eac", reason: "Every ending becomes LF."}
    cross/mixed+new-nul: {verdict: corrupted, digest: "1664fe44", reason: "Every ending becomes LF."}
    cross/mixed+new-odd-spaces: {verdict: corrupted, digest: "04576a55", reason: "Every ending becomes LF."}
    cross/mixed+new-padding: {verdict: corrupted, digest: "0d9b4c0c", reason: "Every ending becomes LF."}
    cross/mixed+new-punctuation: {verdict: corrupted, digest: "de36953f", reason: "Every ending becomes LF."}
    cross/mixed+new-right-to-left: {verdict: corrupted, digest: "16d47044", reason: "Every ending becomes LF."}
    cross/mixed+new-separator: {verdict: corrupted, digest: "9f301f08", reason: "Every ending becomes LF."}
    cross/mixed+new-spaces: {verdict: corrupted, digest: "5187fb31", reason: "Every ending becomes LF."}
    cross/mixed+new-syntax: {verdict: corrupted, digest: "b057c9af", reason: "Every ending becomes LF."}
    cross/mixed+new-wide: {verdict: corrupted, digest: "30799014", reason: "Every ending becomes LF."}
    cross/mixed+replace-reply: {verdict: corrupted, digest: "7e213298", reason: "Every ending becomes LF."}
    cross/mixed+replaced: {verdict: corrupted, digest: "7520d8db", reason: "Every ending becomes LF."}
    cross/mixed+resaved: {verdict: corrupted, digest: "3bf0e010", reason: "Every ending becomes LF."}
    cross/moved-unseen: {verdict: corrupted, digest: "8fbd1225", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/nested+after-stale: {verdict: corrupted, digest: "56a034af", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/nested+changed-same-time: {verdict: corrupted, digest: "f0a0b61e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/nested+changed-unseen: {verdict: corrupted, digest: "e61aa61b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/nested+moved-unseen: {verdict: corrupted, digest: "5e283ec0", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/nothing+after-stale: {verdict: corrupted, digest: "ceab0b90", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/nothing+changed-same-time: {verdict: corrupted, digest: "0d272f61", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/nothing+changed-unseen: {verdict: corrupted, digest: "b045e273", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/nothing+crlf: {verdict: corrupted, digest: "bda82647", reason: "Every ending becomes LF."}
    cross/nothing+mixed: {verdict: corrupted, digest: "9d54a507", reason: "Every ending becomes LF."}
    cross/nothing+moved-unseen: {verdict: corrupted, digest: "669b06ea", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/nothing+odd-breaks: {verdict: corrupted, digest: "941bff45", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks: {verdict: corrupted, digest: "f1e0d0be", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+after-delete: {verdict: corrupted, digest: "fdfba831", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+after-insert: {verdict: corrupted, digest: "7369e31c", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+after-insert-unread: {verdict: corrupted, digest: "b87a5dd9", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+after-no-op: {verdict: corrupted, digest: "1f4abec1", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+after-refusal: {verdict: corrupted, digest: "8da36fb2", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+after-replace: {verdict: corrupted, digest: "2257b64b", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+after-restart: {verdict: corrupted, digest: "0cb8b119", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+after-stale: {verdict: corrupted, digest: "be81cb40", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/odd-breaks+again: {verdict: corrupted, digest: "b5e876ab", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+changed-same-time: {verdict: corrupted, digest: "3770dac1", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/odd-breaks+changed-seen: {verdict: corrupted, digest: "77f8fe51", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+changed-unseen: {verdict: corrupted, digest: "09da9606", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/odd-breaks+chmod: {verdict: corrupted, digest: "8d267efe", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+elsewhere-unseen: {verdict: corrupted, digest: "014f3984", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+moved-seen: {verdict: corrupted, digest: "04811d3e", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+moved-target-paged: {verdict: corrupted, digest: "304b78e1", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+moved-unseen: {verdict: corrupted, digest: "db85d36d", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-accents: {verdict: corrupted, digest: "79b4a6b2", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-astral: {verdict: corrupted, digest: "e9c69cf5", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-blank: {verdict: corrupted, digest: "ef902241", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-combining: {verdict: corrupted, digest: "5926e69c", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-controls: {verdict: corrupted, digest: "2d0b222e", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-invisible: {verdict: corrupted, digest: "dae482ff", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-marks: {verdict: corrupted, digest: "af19078a", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-nul: {verdict: corrupted, digest: "e1515ceb", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-odd-spaces: {verdict: corrupted, digest: "7283f822", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-padding: {verdict: corrupted, digest: "455f8138", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-punctuation: {verdict: corrupted, digest: "317fab50", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-right-to-left: {verdict: corrupted, digest: "cc8119a8", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-separator: {verdict: corrupted, digest: "803921de", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-spaces: {verdict: corrupted, digest: "23db24e1", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-syntax: {verdict: corrupted, digest: "6e523cc8", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+new-wide: {verdict: corrupted, digest: "84648151", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+replace-reply: {verdict: corrupted, digest: "3806b1be", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+replaced: {verdict: corrupted, digest: "9cc46761", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/odd-breaks+resaved: {verdict: corrupted, digest: "0d5291c5", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/past-end+after-stale: {verdict: corrupted, digest: "fa24f7e3", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/range+after-stale: {verdict: corrupted, digest: "2ff38089", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/range+changed-same-time: {verdict: corrupted, digest: "3a03905c", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/range+changed-unseen: {verdict: corrupted, digest: "cf08645a", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/range+crlf: {verdict: corrupted, digest: "fddba356", reason: "Every ending becomes LF."}
    cross/range+mixed: {verdict: corrupted, digest: "32b9e4aa", reason: "Every ending becomes LF."}
    cross/range+moved-unseen: {verdict: corrupted, digest: "4e0d0c6b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/range+odd-breaks: {verdict: corrupted, digest: "6320a8f1", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/read+after-stale: {verdict: corrupted, digest: "86b3a525", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/symlink+after-stale: {verdict: corrupted, digest: "9a13e7dc", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/symlink+changed-same-time: {verdict: corrupted, digest: "717ad198", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/symlink+changed-unseen: {verdict: corrupted, digest: "448714d7", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/symlink+moved-unseen: {verdict: corrupted, digest: "28cedc5c", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/top+after-stale: {verdict: corrupted, digest: "76b0b016", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/top+bom: {verdict: corrupted, digest: "7b12c7be", reason: "The byte order mark is part of the first line's text, and an emptied file keeps its final newline."}
    cross/top+crlf: {verdict: corrupted, digest: "2999fce5", reason: "Every ending becomes LF."}
    cross/top+mixed: {verdict: corrupted, digest: "5b7f0900", reason: "Every ending becomes LF."}
    cross/top+new-separator: {verdict: corrupted, digest: "b6f9bf2a", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/top+odd-breaks: {verdict: corrupted, digest: "e8294bed", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/twins+after-insert-unread: {verdict: corrupted, digest: "48e79812", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/twins+after-stale: {verdict: corrupted, digest: "d1bafea4", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/twins+changed-same-time: {verdict: corrupted, digest: "9d838c6b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/twins+changed-unseen: {verdict: corrupted, digest: "48d9efea", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/twins+moved-unseen: {verdict: corrupted, digest: "aa53ef63", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/unicode+after-stale: {verdict: corrupted, digest: "652df21f", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/unicode+changed-same-time: {verdict: corrupted, digest: "5becb6ca", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/unicode+changed-unseen: {verdict: corrupted, digest: "8c6372d0", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/unicode+moved-unseen: {verdict: corrupted, digest: "931ddb11", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/unterminated+after-stale: {verdict: corrupted, digest: "f7c6b38e", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/unterminated+changed-same-time: {verdict: corrupted, digest: "eccab065", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/unterminated+changed-unseen: {verdict: corrupted, digest: "5cfa0698", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/unterminated+moved-unseen: {verdict: corrupted, digest: "0c1d6887", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/whole+after-stale: {verdict: corrupted, digest: "fc03e7c1", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/whole+bom: {verdict: corrupted, digest: "40d48069", reason: "The byte order mark is part of the first line's text, and an emptied file keeps its final newline."}
    cross/whole+changed-same-time: {verdict: corrupted, digest: "8d348ae9", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/whole+changed-unseen: {verdict: corrupted, digest: "42ab788b", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/whole+crlf: {verdict: corrupted, digest: "4d086a0e", reason: "Every ending becomes LF."}
    cross/whole+moved-unseen: {verdict: corrupted, digest: "cecc8a5d", reason: "Anchors are compared with the cache of the last read, and never with the file."}
    cross/whole+odd-breaks: {verdict: corrupted, digest: "23174a8e", reason: "An edit ends lines at more characters than a read does, and writes them all as LF."}
    cross/write+after-stale: {verdict: corrupted, digest: "95a0cc33", reason: "Anchors are compared with the cache of the last read, and never with the file."}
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
    state/siblings-saved-differently: {verdict: corrupted, digest: "c3a1d8f7", reason: "Every ending becomes LF."}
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
    chain/undo-after-same-size-change: {verdict: corrupted, digest: "4f61c0ba", reason: "Undo does not look at whether the file has changed."}
    chain/undo-emptied-crlf: {verdict: corrupted, digest: "eac2c818", reason: "Undo takes the endings that the file has now, and an empty one has none."}
    concurrent/other-client-edits-inside: {verdict: corrupted, digest: "aa6b1c35", reason: "Only the two ends of a range are checked."}
    concurrent/write-over-other-client: {verdict: corrupted, digest: "a70e1f0c", reason: "A write is not compared with what was shown."}
    cross/after-refusal: {verdict: corrupted, digest: "fe0fbed7", reason: "`letter-index` accepts a line whatever its text."}
    cross/after-stale: {verdict: corrupted, digest: "8f412db1", reason: "`letter-index` accepts a line whatever its text."}
    cross/again: {verdict: corrupted, digest: "53162580", reason: "`letter-index` accepts a line whatever its text."}
    cross/attribute+after-refusal: {verdict: corrupted, digest: "649acbca", reason: "`letter-index` accepts a line whatever its text."}
    cross/attribute+after-stale: {verdict: corrupted, digest: "82be1b65", reason: "`letter-index` accepts a line whatever its text."}
    cross/attribute+again: {verdict: corrupted, digest: "58d4714f", reason: "`letter-index` accepts a line whatever its text."}
    cross/attribute+changed-paged: {verdict: corrupted, digest: "ed17ae60", reason: "`letter-index` accepts a line whatever its text."}
    cross/attribute+changed-same-time: {verdict: corrupted, digest: "28494586", reason: "`letter-index` accepts a line whatever its text."}
    cross/attribute+changed-unseen: {verdict: corrupted, digest: "4dc68d33", reason: "`letter-index` accepts a line whatever its text."}
    cross/batch+after-refusal: {verdict: corrupted, digest: "d4bc72c9", reason: "`letter-index` accepts a line whatever its text."}
    cross/batch+after-stale: {verdict: corrupted, digest: "03d7763e", reason: "`letter-index` accepts a line whatever its text."}
    cross/batch+again: {verdict: corrupted, digest: "51751e34", reason: "`letter-index` accepts a line whatever its text."}
    cross/batch+changed-paged: {verdict: corrupted, digest: "9b4d6a22", reason: "`letter-index` accepts a line whatever its text."}
    cross/batch+changed-same-time: {verdict: corrupted, digest: "f21ecb10", reason: "`letter-index` accepts a line whatever its text."}
    cross/batch+changed-unseen: {verdict: corrupted, digest: "febcd18c", reason: "`letter-index` accepts a line whatever its text."}
    cross/batch+latin-1: {verdict: corrupted, digest: "d9172e1a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/batch+mixed: {verdict: corrupted, digest: "c082862b", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/batch+shift-jis: {verdict: corrupted, digest: "8f34c48d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/bom+after-refusal: {verdict: corrupted, digest: "0969dd55", reason: "`letter-index` accepts a line whatever its text."}
    cross/bom+after-stale: {verdict: corrupted, digest: "0b146572", reason: "`letter-index` accepts a line whatever its text."}
    cross/bom+after-write: {verdict: corrupted, digest: "b4ccfcd7", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/bom+again: {verdict: corrupted, digest: "566fe71b", reason: "`letter-index` accepts a line whatever its text."}
    cross/bom+changed-paged: {verdict: corrupted, digest: "39d11cb5", reason: "`letter-index` accepts a line whatever its text."}
    cross/bom+changed-same-time: {verdict: corrupted, digest: "3f7e9cfd", reason: "`letter-index` accepts a line whatever its text."}
    cross/bom+changed-unseen: {verdict: corrupted, digest: "f5dff8b5", reason: "`letter-index` accepts a line whatever its text."}
    cross/bom+write-reply: {verdict: corrupted, digest: "1e31558f", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/changed-paged: {verdict: corrupted, digest: "d0943133", reason: "`letter-index` accepts a line whatever its text."}
    cross/changed-same-time: {verdict: corrupted, digest: "360c4158", reason: "`letter-index` accepts a line whatever its text."}
    cross/changed-unseen: {verdict: corrupted, digest: "3f4f281d", reason: "`letter-index` accepts a line whatever its text."}
    cross/crlf+after-refusal: {verdict: corrupted, digest: "d4bb5a55", reason: "`letter-index` accepts a line whatever its text."}
    cross/crlf+after-stale: {verdict: corrupted, digest: "b76c5f2f", reason: "`letter-index` accepts a line whatever its text."}
    cross/crlf+after-write: {verdict: corrupted, digest: "b9de8eca", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/crlf+again: {verdict: corrupted, digest: "7f0970ca", reason: "`letter-index` accepts a line whatever its text."}
    cross/crlf+changed-paged: {verdict: corrupted, digest: "c01fcc53", reason: "`letter-index` accepts a line whatever its text."}
    cross/crlf+changed-same-time: {verdict: corrupted, digest: "c6959ec0", reason: "`letter-index` accepts a line whatever its text."}
    cross/crlf+changed-unseen: {verdict: corrupted, digest: "1d1c64e8", reason: "`letter-index` accepts a line whatever its text."}
    cross/crlf+write-reply: {verdict: corrupted, digest: "8095526f", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/delete+after-refusal: {verdict: corrupted, digest: "b7232e8a", reason: "`letter-index` accepts a line whatever its text."}
    cross/delete+after-stale: {verdict: corrupted, digest: "698ff11b", reason: "`letter-index` accepts a line whatever its text."}
    cross/delete+again: {verdict: corrupted, digest: "c7e6d14f", reason: "`letter-index` accepts a line whatever its text."}
    cross/delete+changed-paged: {verdict: corrupted, digest: "0c245c02", reason: "`letter-index` accepts a line whatever its text."}
    cross/delete+changed-same-time: {verdict: corrupted, digest: "1051721f", reason: "`letter-index` accepts a line whatever its text."}
    cross/delete+changed-unseen: {verdict: corrupted, digest: "90502808", reason: "`letter-index` accepts a line whatever its text."}
    cross/delete+latin-1: {verdict: corrupted, digest: "6ea2244a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/delete+mixed: {verdict: corrupted, digest: "88d1e56c", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/delete+shift-jis: {verdict: corrupted, digest: "f9a5bd47", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/executable+after-refusal: {verdict: corrupted, digest: "b0e88121", reason: "`letter-index` accepts a line whatever its text."}
    cross/executable+after-stale: {verdict: corrupted, digest: "99403c2f", reason: "`letter-index` accepts a line whatever its text."}
    cross/executable+again: {verdict: corrupted, digest: "d4436681", reason: "`letter-index` accepts a line whatever its text."}
    cross/executable+changed-paged: {verdict: corrupted, digest: "8a8812c1", reason: "`letter-index` accepts a line whatever its text."}
    cross/executable+changed-same-time: {verdict: corrupted, digest: "472a7f75", reason: "`letter-index` accepts a line whatever its text."}
    cross/executable+changed-unseen: {verdict: corrupted, digest: "ef2e8dd4", reason: "`letter-index` accepts a line whatever its text."}
    cross/first+after-refusal: {verdict: corrupted, digest: "b1940cf6", reason: "`letter-index` accepts a line whatever its text."}
    cross/first+after-stale: {verdict: corrupted, digest: "fc0eddff", reason: "`letter-index` accepts a line whatever its text."}
    cross/first+again: {verdict: corrupted, digest: "91316da5", reason: "`letter-index` accepts a line whatever its text."}
    cross/first+changed-paged: {verdict: corrupted, digest: "b60f018a", reason: "`letter-index` accepts a line whatever its text."}
    cross/first+changed-same-time: {verdict: corrupted, digest: "4a07714a", reason: "`letter-index` accepts a line whatever its text."}
    cross/first+changed-unseen: {verdict: corrupted, digest: "d72a56f1", reason: "`letter-index` accepts a line whatever its text."}
    cross/first+latin-1: {verdict: corrupted, digest: "d5124582", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/first+mixed: {verdict: corrupted, digest: "a79e003b", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/first+shift-jis: {verdict: corrupted, digest: "6f74eb87", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/grow+after-refusal: {verdict: corrupted, digest: "6c2bd8a2", reason: "`letter-index` accepts a line whatever its text."}
    cross/grow+after-stale: {verdict: corrupted, digest: "033e16ec", reason: "`letter-index` accepts a line whatever its text."}
    cross/grow+changed-paged: {verdict: corrupted, digest: "73dd1ca5", reason: "`letter-index` accepts a line whatever its text."}
    cross/grow+changed-same-time: {verdict: corrupted, digest: "b9fb7168", reason: "`letter-index` accepts a line whatever its text."}
    cross/grow+changed-unseen: {verdict: corrupted, digest: "e64f2e48", reason: "`letter-index` accepts a line whatever its text."}
    cross/grow+latin-1: {verdict: corrupted, digest: "c9f8e100", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/grow+mixed: {verdict: corrupted, digest: "24b9f9ce", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/grow+shift-jis: {verdict: corrupted, digest: "e628e031", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/hard-link+after-refusal: {verdict: corrupted, digest: "f1d58c17", reason: "`letter-index` accepts a line whatever its text."}
    cross/hard-link+after-stale: {verdict: corrupted, digest: "1e29e5a7", reason: "`letter-index` accepts a line whatever its text."}
    cross/hard-link+again: {verdict: corrupted, digest: "f22334bf", reason: "`letter-index` accepts a line whatever its text."}
    cross/hard-link+changed-paged: {verdict: corrupted, digest: "8f2164ee", reason: "`letter-index` accepts a line whatever its text."}
    cross/hard-link+changed-same-time: {verdict: corrupted, digest: "af23f3be", reason: "`letter-index` accepts a line whatever its text."}
    cross/hard-link+changed-unseen: {verdict: corrupted, digest: "d87ee341", reason: "`letter-index` accepts a line whatever its text."}
    cross/huge+delete: {verdict: missed, digest: "5644ca48", reason: "On purpose, a file of over 50 lines cannot be emptied."}
    cross/indented+after-refusal: {verdict: corrupted, digest: "5062ce66", reason: "`letter-index` accepts a line whatever its text."}
    cross/indented+after-stale: {verdict: corrupted, digest: "a9e4e1ff", reason: "`letter-index` accepts a line whatever its text."}
    cross/indented+again: {verdict: corrupted, digest: "9b062135", reason: "`letter-index` accepts a line whatever its text."}
    cross/indented+changed-paged: {verdict: corrupted, digest: "5e960c51", reason: "`letter-index` accepts a line whatever its text."}
    cross/indented+changed-same-time: {verdict: corrupted, digest: "82b8bc17", reason: "`letter-index` accepts a line whatever its text."}
    cross/indented+changed-unseen: {verdict: corrupted, digest: "7171e964", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-after+after-refusal: {verdict: corrupted, digest: "54c553e7", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-after+after-stale: {verdict: corrupted, digest: "fd5bc84f", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-after+changed-paged: {verdict: corrupted, digest: "387b349c", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-after+changed-same-time: {verdict: corrupted, digest: "cea3b258", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-after+changed-unseen: {verdict: corrupted, digest: "342c3650", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-after+latin-1: {verdict: corrupted, digest: "c9ac11e0", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/insert-after+mixed: {verdict: corrupted, digest: "e2784b35", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/insert-after+shift-jis: {verdict: corrupted, digest: "b781264d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/insert-before+after-refusal: {verdict: corrupted, digest: "f23a3d4f", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-before+after-stale: {verdict: corrupted, digest: "0dcc2e34", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-before+changed-paged: {verdict: corrupted, digest: "aca5c71c", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-before+changed-same-time: {verdict: corrupted, digest: "38f2c966", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-before+changed-unseen: {verdict: corrupted, digest: "9a445038", reason: "`letter-index` accepts a line whatever its text."}
    cross/insert-before+latin-1: {verdict: corrupted, digest: "a843e4fe", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/insert-before+mixed: {verdict: corrupted, digest: "0116ba77", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/insert-before+shift-jis: {verdict: corrupted, digest: "bc6605dc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/large+delete: {verdict: missed, digest: "4ad1728f", reason: "On purpose, a file of over 50 lines cannot be emptied."}
    cross/last+latin-1: {verdict: corrupted, digest: "bf20246d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/last+mixed: {verdict: corrupted, digest: "3e8293ef", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/last+shift-jis: {verdict: corrupted, digest: "5e7d74fc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1: {verdict: corrupted, digest: "ea525f8a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-batch: {verdict: corrupted, digest: "1aa3d881", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-delete: {verdict: corrupted, digest: "b7721eb6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-insert: {verdict: corrupted, digest: "72448702", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-insert-unread: {verdict: corrupted, digest: "11a5bcb9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-no-op: {verdict: corrupted, digest: "127bfa7e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-refusal: {verdict: corrupted, digest: "fbc700c3", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-replace: {verdict: corrupted, digest: "17c97d4c", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-restart: {verdict: corrupted, digest: "f5685593", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+after-stale: {verdict: corrupted, digest: "986a3273", reason: "`letter-index` accepts a line whatever its text."}
    cross/latin-1+after-undo: {verdict: corrupted, digest: "f25fe898", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+again: {verdict: corrupted, digest: "030c7e41", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+batch-reply: {verdict: corrupted, digest: "8a2eb4d5", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+changed-paged: {verdict: corrupted, digest: "5b440ce4", reason: "`letter-index` accepts a line whatever its text."}
    cross/latin-1+changed-same-time: {verdict: corrupted, digest: "c93d38d4", reason: "`letter-index` accepts a line whatever its text."}
    cross/latin-1+changed-seen: {verdict: corrupted, digest: "dee3846e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+changed-unseen: {verdict: corrupted, digest: "603c2c04", reason: "`letter-index` accepts a line whatever its text."}
    cross/latin-1+chmod: {verdict: corrupted, digest: "8e5d597a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+elsewhere-paged: {verdict: corrupted, digest: "67fa24cf", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+elsewhere-seen: {verdict: corrupted, digest: "389c7294", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+elsewhere-unseen: {verdict: corrupted, digest: "173651fc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+moved-paged: {verdict: corrupted, digest: "50d2bd6a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+moved-seen: {verdict: corrupted, digest: "330b4899", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+moved-target-paged: {verdict: corrupted, digest: "2f0614d9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+moved-unseen: {verdict: corrupted, digest: "74efd60d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-accents: {verdict: corrupted, digest: "af96c3ca", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-astral: {verdict: corrupted, digest: "74cbc436", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-blank: {verdict: corrupted, digest: "d461cb7b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-combining: {verdict: corrupted, digest: "7b6de88b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-controls: {verdict: corrupted, digest: "28683be2", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-invisible: {verdict: corrupted, digest: "22ed580e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-marks: {verdict: corrupted, digest: "d7e45d73", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-nul: {verdict: corrupted, digest: "598f3aeb", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-odd-spaces: {verdict: corrupted, digest: "96266788", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-padding: {verdict: corrupted, digest: "47fd1eea", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-punctuation: {verdict: corrupted, digest: "1750a3ca", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-right-to-left: {verdict: corrupted, digest: "763c0ea0", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-separator: {verdict: corrupted, digest: "6beb5f5d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-spaces: {verdict: corrupted, digest: "beba24bc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-syntax: {verdict: corrupted, digest: "e951b7b1", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+new-wide: {verdict: corrupted, digest: "d683a22b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+replace-reply: {verdict: corrupted, digest: "bd3391f8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+replaced: {verdict: corrupted, digest: "6e381058", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+resaved: {verdict: corrupted, digest: "74acf7cc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/latin-1+undo-reply: {verdict: corrupted, digest: "686a5336", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/mixed: {verdict: corrupted, digest: "35f501ed", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-batch: {verdict: corrupted, digest: "b969aa77", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-delete: {verdict: corrupted, digest: "4a3ff437", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-insert: {verdict: corrupted, digest: "7135b0ef", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-insert-unread: {verdict: corrupted, digest: "ec5ea337", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-no-op: {verdict: corrupted, digest: "c6b8a22e", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-refusal: {verdict: corrupted, digest: "840388a2", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-replace: {verdict: corrupted, digest: "ef573715", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-restart: {verdict: corrupted, digest: "3adfd170", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+after-stale: {verdict: corrupted, digest: "2d95a982", reason: "`letter-index` accepts a line whatever its text."}
    cross/mixed+after-undo: {verdict: corrupted, digest: "8d8ed64e", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+again: {verdict: corrupted, digest: "d8d5def3", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+batch-reply: {verdict: corrupted, digest: "70c2f538", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+changed-paged: {verdict: corrupted, digest: "5ef9d01d", reason: "`letter-index` accepts a line whatever its text."}
    cross/mixed+changed-same-time: {verdict: corrupted, digest: "951140cd", reason: "`letter-index` accepts a line whatever its text."}
    cross/mixed+changed-seen: {verdict: corrupted, digest: "d58e9aed", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+changed-unseen: {verdict: corrupted, digest: "10d64888", reason: "`letter-index` accepts a line whatever its text."}
    cross/mixed+chmod: {verdict: corrupted, digest: "cba80dc3", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+elsewhere-paged: {verdict: corrupted, digest: "12478166", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+elsewhere-seen: {verdict: corrupted, digest: "cd8cabf0", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+elsewhere-unseen: {verdict: corrupted, digest: "95d3b5a9", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+moved-paged: {verdict: corrupted, digest: "7bd98d4b", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+moved-seen: {verdict: corrupted, digest: "fe598643", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+moved-target-paged: {verdict: corrupted, digest: "5c6b656f", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+moved-unseen: {verdict: corrupted, digest: "698e3e8c", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-accents: {verdict: corrupted, digest: "d1289710", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-astral: {verdict: corrupted, digest: "f66ca7f5", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-blank: {verdict: corrupted, digest: "b22750ef", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-combining: {verdict: corrupted, digest: "39a5a835", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-controls: {verdict: corrupted, digest: "cd0e3e10", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-invisible: {verdict: corrupted, digest: "0e78e28e", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-marks: {verdict: corrupted, digest: "98c05eac", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-nul: {verdict: corrupted, digest: "1664fe44", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-odd-spaces: {verdict: corrupted, digest: "04576a55", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-padding: {verdict: corrupted, digest: "0d9b4c0c", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-punctuation: {verdict: corrupted, digest: "de36953f", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-right-to-left: {verdict: corrupted, digest: "16d47044", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-separator: {verdict: corrupted, digest: "9f301f08", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-spaces: {verdict: corrupted, digest: "5187fb31", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-syntax: {verdict: corrupted, digest: "b057c9af", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+new-wide: {verdict: corrupted, digest: "30799014", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+replace-reply: {verdict: corrupted, digest: "7e213298", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+replaced: {verdict: corrupted, digest: "7520d8db", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+resaved: {verdict: corrupted, digest: "3bf0e010", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/mixed+undo-reply: {verdict: corrupted, digest: "f1c04b9f", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/nested+after-refusal: {verdict: corrupted, digest: "565db9a5", reason: "`letter-index` accepts a line whatever its text."}
    cross/nested+after-stale: {verdict: corrupted, digest: "56a034af", reason: "`letter-index` accepts a line whatever its text."}
    cross/nested+again: {verdict: corrupted, digest: "1a5932db", reason: "`letter-index` accepts a line whatever its text."}
    cross/nested+changed-paged: {verdict: corrupted, digest: "c481508c", reason: "`letter-index` accepts a line whatever its text."}
    cross/nested+changed-same-time: {verdict: corrupted, digest: "f0a0b61e", reason: "`letter-index` accepts a line whatever its text."}
    cross/nested+changed-unseen: {verdict: corrupted, digest: "e61aa61b", reason: "`letter-index` accepts a line whatever its text."}
    cross/nothing+after-refusal: {verdict: corrupted, digest: "8906d057", reason: "`letter-index` accepts a line whatever its text."}
    cross/nothing+after-stale: {verdict: corrupted, digest: "ceab0b90", reason: "`letter-index` accepts a line whatever its text."}
    cross/nothing+changed-paged: {verdict: corrupted, digest: "eaa5c17a", reason: "`letter-index` accepts a line whatever its text."}
    cross/nothing+changed-same-time: {verdict: corrupted, digest: "0d272f61", reason: "`letter-index` accepts a line whatever its text."}
    cross/nothing+changed-unseen: {verdict: corrupted, digest: "b045e273", reason: "`letter-index` accepts a line whatever its text."}
    cross/past-end+after-stale: {verdict: corrupted, digest: "fa24f7e3", reason: "`letter-index` accepts a line whatever its text."}
    cross/range+after-stale: {verdict: corrupted, digest: "2ff38089", reason: "`letter-index` accepts a line whatever its text."}
    cross/range+changed-same-time: {verdict: corrupted, digest: "3a03905c", reason: "Only the two ends of a range are checked."}
    cross/range+changed-unseen: {verdict: corrupted, digest: "cf08645a", reason: "Only the two ends of a range are checked."}
    cross/range+latin-1: {verdict: corrupted, digest: "858fa1cb", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/range+mixed: {verdict: corrupted, digest: "32b9e4aa", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/range+shift-jis: {verdict: corrupted, digest: "2ef1c621", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/read+after-stale: {verdict: corrupted, digest: "86b3a525", reason: "`letter-index` accepts a line whatever its text."}
    cross/shift-jis: {verdict: corrupted, digest: "9afddea8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-batch: {verdict: corrupted, digest: "f6f57ba9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-delete: {verdict: corrupted, digest: "965119d8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-insert: {verdict: corrupted, digest: "33d4fdb8", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-insert-unread: {verdict: corrupted, digest: "c30e6fe6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-no-op: {verdict: corrupted, digest: "ce8b1916", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-refusal: {verdict: corrupted, digest: "77d77c4a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-replace: {verdict: corrupted, digest: "39ff9db4", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-restart: {verdict: corrupted, digest: "44ad33c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+after-stale: {verdict: corrupted, digest: "bd8097c7", reason: "`letter-index` accepts a line whatever its text."}
    cross/shift-jis+after-undo: {verdict: corrupted, digest: "70269a79", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+again: {verdict: corrupted, digest: "68d3228b", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+batch-reply: {verdict: corrupted, digest: "597c4141", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+changed-paged: {verdict: corrupted, digest: "2acc7c52", reason: "`letter-index` accepts a line whatever its text."}
    cross/shift-jis+changed-same-time: {verdict: corrupted, digest: "d614e544", reason: "`letter-index` accepts a line whatever its text."}
    cross/shift-jis+changed-seen: {verdict: corrupted, digest: "351c1f4a", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+changed-unseen: {verdict: corrupted, digest: "eddc54f3", reason: "`letter-index` accepts a line whatever its text."}
    cross/shift-jis+chmod: {verdict: corrupted, digest: "3b8cfe3e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+elsewhere-paged: {verdict: corrupted, digest: "00193201", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+elsewhere-seen: {verdict: corrupted, digest: "27d4ad73", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+elsewhere-unseen: {verdict: corrupted, digest: "38a1ce25", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+moved-paged: {verdict: corrupted, digest: "38c7fea7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+moved-seen: {verdict: corrupted, digest: "94351422", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+moved-target-paged: {verdict: corrupted, digest: "619d89c5", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+moved-unseen: {verdict: corrupted, digest: "6ae3de68", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-accents: {verdict: corrupted, digest: "5033f175", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-astral: {verdict: corrupted, digest: "47c821b3", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-blank: {verdict: corrupted, digest: "656192d0", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-combining: {verdict: corrupted, digest: "a5a1780d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-controls: {verdict: corrupted, digest: "e6b8755d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-invisible: {verdict: corrupted, digest: "fc2045c7", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-marks: {verdict: corrupted, digest: "45fc9146", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-nul: {verdict: corrupted, digest: "04500eba", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-odd-spaces: {verdict: corrupted, digest: "2b0d0393", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-padding: {verdict: corrupted, digest: "7a2a6522", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-punctuation: {verdict: corrupted, digest: "6b4c1c02", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-right-to-left: {verdict: corrupted, digest: "4718af5f", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-separator: {verdict: corrupted, digest: "3581e19c", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-spaces: {verdict: corrupted, digest: "4e2dd4e6", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-syntax: {verdict: corrupted, digest: "5c9130c4", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+new-wide: {verdict: corrupted, digest: "5e59fbf9", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+replace-reply: {verdict: corrupted, digest: "b5fa62eb", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+replaced: {verdict: corrupted, digest: "5b1f83cc", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+resaved: {verdict: corrupted, digest: "7085a451", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/shift-jis+undo-reply: {verdict: corrupted, digest: "34a85c1c", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/symlink+after-refusal: {verdict: corrupted, digest: "71caa68f", reason: "`letter-index` accepts a line whatever its text."}
    cross/symlink+after-stale: {verdict: corrupted, digest: "9a13e7dc", reason: "`letter-index` accepts a line whatever its text."}
    cross/symlink+again: {verdict: corrupted, digest: "89f2e128", reason: "`letter-index` accepts a line whatever its text."}
    cross/symlink+changed-paged: {verdict: corrupted, digest: "be7864ea", reason: "`letter-index` accepts a line whatever its text."}
    cross/symlink+changed-same-time: {verdict: corrupted, digest: "717ad198", reason: "`letter-index` accepts a line whatever its text."}
    cross/symlink+changed-unseen: {verdict: corrupted, digest: "448714d7", reason: "`letter-index` accepts a line whatever its text."}
    cross/top+after-refusal: {verdict: corrupted, digest: "d171c996", reason: "`letter-index` accepts a line whatever its text."}
    cross/top+after-stale: {verdict: corrupted, digest: "76b0b016", reason: "`letter-index` accepts a line whatever its text."}
    cross/top+latin-1: {verdict: corrupted, digest: "7dee744e", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/top+mixed: {verdict: corrupted, digest: "5b7f0900", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/top+shift-jis: {verdict: corrupted, digest: "2b78aa3d", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/twins+after-insert-unread: {verdict: corrupted, digest: "48e79812", reason: "An identical line now has the number, and a wrong letter only warns."}
    cross/twins+moved-paged: {verdict: corrupted, digest: "7e4e4729", reason: "An identical line now has the number, and a wrong letter only warns."}
    cross/twins+moved-unseen: {verdict: corrupted, digest: "aa53ef63", reason: "An identical line now has the number, and a wrong letter only warns."}
    cross/undo+after-refusal: {verdict: corrupted, digest: "0daf48df", reason: "`letter-index` accepts a line whatever its text."}
    cross/undo+after-stale: {verdict: corrupted, digest: "5a7700ca", reason: "`letter-index` accepts a line whatever its text."}
    cross/undo+changed-paged: {verdict: corrupted, digest: "ac24b300", reason: "`letter-index` accepts a line whatever its text."}
    cross/undo+changed-same-time: {verdict: corrupted, digest: "1a4eeb53", reason: "`letter-index` accepts a line whatever its text."}
    cross/undo+changed-unseen: {verdict: corrupted, digest: "059b42ca", reason: "`letter-index` accepts a line whatever its text."}
    cross/undo+latin-1: {verdict: corrupted, digest: "adfe9da3", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/undo+mixed: {verdict: corrupted, digest: "720bc9e6", reason: "Every ending becomes that of the first line, and a lone CR counts as one."}
    cross/undo+shift-jis: {verdict: corrupted, digest: "5594bb4f", reason: "Bytes that are not UTF-8 become U+FFFD."}
    cross/unterminated+after-refusal: {verdict: corrupted, digest: "6bea27dc", reason: "`letter-index` accepts a line whatever its text."}
    cross/unterminated+after-stale: {verdict: corrupted, digest: "f7c6b38e", reason: "`letter-index` accepts a line whatever its text."}
    cross/unterminated+again: {verdict: corrupted, digest: "4a708e4c", reason: "`letter-index` accepts a line whatever its text."}
    cross/unterminated+changed-paged: {verdict: corrupted, digest: "4bcc23f8", reason: "`letter-index` accepts a line whatever its text."}
    cross/unterminated+changed-same-time: {verdict: corrupted, digest: "eccab065", reason: "`letter-index` accepts a line whatever its text."}
    cross/unterminated+changed-unseen: {verdict: corrupted, digest: "5cfa0698", reason: "`letter-index` accepts a line whatever its text."}
    cross/whole+after-stale: {verdict: corrupted, digest: "fc03e7c1", reason: "`letter-index` accepts a line whatever its text."}
    cross/whole+changed-same-time: {verdict: corrupted, digest: "8d348ae9", reason: "Only the two ends of a range are checked."}
    cross/whole+changed-unseen: {verdict: corrupted, digest: "42ab788b", reason: "Only the two ends of a range are checked."}
    cross/write+after-stale: {verdict: corrupted, digest: "95a0cc33", reason: "`letter-index` accepts a line whatever its text."}
    cross/write+bom: {verdict: corrupted, digest: "9bd547c6", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/write+changed-same-time: {verdict: corrupted, digest: "1db65f4e", reason: "A write is not compared with what was shown."}
    cross/write+changed-unseen: {verdict: corrupted, digest: "c1b16f85", reason: "A write is not compared with what was shown."}
    cross/write+crlf: {verdict: corrupted, digest: "b48acd09", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/write+elsewhere-unseen: {verdict: corrupted, digest: "d06708a2", reason: "A write is not compared with what was shown."}
    cross/write+moved-unseen: {verdict: corrupted, digest: "14ca956e", reason: "A write is not compared with what was shown."}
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
    cross/after-stale: {verdict: corrupted, digest: "8f412db1", reason: "A number alone cannot show that its line has moved or changed."}
    cross/attribute+after-stale: {verdict: corrupted, digest: "82be1b65", reason: "A number alone cannot show that its line has moved or changed."}
    cross/attribute+changed-same-time: {verdict: corrupted, digest: "28494586", reason: "A number alone cannot show that its line has moved or changed."}
    cross/attribute+changed-unseen: {verdict: corrupted, digest: "4dc68d33", reason: "A number alone cannot show that its line has moved or changed."}
    cross/attribute+moved-paged: {verdict: corrupted, digest: "1ded981f", reason: "A number alone cannot show that its line has moved or changed."}
    cross/attribute+moved-unseen: {verdict: corrupted, digest: "6686021a", reason: "A number alone cannot show that its line has moved or changed."}
    cross/batch+after-stale: {verdict: corrupted, digest: "03d7763e", reason: "A number alone cannot show that its line has moved or changed."}
    cross/batch+changed-same-time: {verdict: corrupted, digest: "f21ecb10", reason: "A number alone cannot show that its line has moved or changed."}
    cross/batch+changed-unseen: {verdict: corrupted, digest: "febcd18c", reason: "A number alone cannot show that its line has moved or changed."}
    cross/batch+moved-paged: {verdict: corrupted, digest: "b1ba0958", reason: "A number alone cannot show that its line has moved or changed."}
    cross/batch+moved-unseen: {verdict: corrupted, digest: "f380d743", reason: "A number alone cannot show that its line has moved or changed."}
    cross/batch+read-only: {verdict: corrupted, digest: "ae9d715c", reason: "Nothing looks at whether the file is read-only."}
    cross/bom+after-stale: {verdict: corrupted, digest: "0b146572", reason: "A number alone cannot show that its line has moved or changed."}
    cross/bom+after-write: {verdict: corrupted, digest: "b4ccfcd7", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/bom+changed-same-time: {verdict: corrupted, digest: "3f7e9cfd", reason: "A number alone cannot show that its line has moved or changed."}
    cross/bom+changed-unseen: {verdict: corrupted, digest: "f5dff8b5", reason: "A number alone cannot show that its line has moved or changed."}
    cross/bom+moved-paged: {verdict: corrupted, digest: "dfb81449", reason: "A number alone cannot show that its line has moved or changed."}
    cross/bom+moved-unseen: {verdict: corrupted, digest: "e28969d1", reason: "A number alone cannot show that its line has moved or changed."}
    cross/bom+write-reply: {verdict: corrupted, digest: "1e31558f", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/changed-same-time: {verdict: corrupted, digest: "360c4158", reason: "A number alone cannot show that its line has moved or changed."}
    cross/changed-unseen: {verdict: corrupted, digest: "3f4f281d", reason: "A number alone cannot show that its line has moved or changed."}
    cross/crlf+after-stale: {verdict: corrupted, digest: "b76c5f2f", reason: "A number alone cannot show that its line has moved or changed."}
    cross/crlf+after-write: {verdict: corrupted, digest: "b9de8eca", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/crlf+changed-same-time: {verdict: corrupted, digest: "c6959ec0", reason: "A number alone cannot show that its line has moved or changed."}
    cross/crlf+changed-unseen: {verdict: corrupted, digest: "1d1c64e8", reason: "A number alone cannot show that its line has moved or changed."}
    cross/crlf+moved-paged: {verdict: corrupted, digest: "a1d7d187", reason: "A number alone cannot show that its line has moved or changed."}
    cross/crlf+moved-unseen: {verdict: corrupted, digest: "950a6c5b", reason: "A number alone cannot show that its line has moved or changed."}
    cross/crlf+write-reply: {verdict: corrupted, digest: "8095526f", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/delete+after-stale: {verdict: corrupted, digest: "698ff11b", reason: "A number alone cannot show that its line has moved or changed."}
    cross/delete+changed-same-time: {verdict: corrupted, digest: "1051721f", reason: "A number alone cannot show that its line has moved or changed."}
    cross/delete+changed-unseen: {verdict: corrupted, digest: "90502808", reason: "A number alone cannot show that its line has moved or changed."}
    cross/delete+moved-paged: {verdict: corrupted, digest: "1586de99", reason: "A number alone cannot show that its line has moved or changed."}
    cross/delete+moved-unseen: {verdict: corrupted, digest: "e7fe2362", reason: "A number alone cannot show that its line has moved or changed."}
    cross/delete+read-only: {verdict: corrupted, digest: "a5de900f", reason: "Nothing looks at whether the file is read-only."}
    cross/executable+after-stale: {verdict: corrupted, digest: "99403c2f", reason: "A number alone cannot show that its line has moved or changed."}
    cross/executable+changed-same-time: {verdict: corrupted, digest: "472a7f75", reason: "A number alone cannot show that its line has moved or changed."}
    cross/executable+changed-unseen: {verdict: corrupted, digest: "ef2e8dd4", reason: "A number alone cannot show that its line has moved or changed."}
    cross/executable+moved-paged: {verdict: corrupted, digest: "700adf49", reason: "A number alone cannot show that its line has moved or changed."}
    cross/executable+moved-unseen: {verdict: corrupted, digest: "f0c287f7", reason: "A number alone cannot show that its line has moved or changed."}
    cross/first+after-stale: {verdict: corrupted, digest: "fc0eddff", reason: "A number alone cannot show that its line has moved or changed."}
    cross/first+changed-same-time: {verdict: corrupted, digest: "4a07714a", reason: "A number alone cannot show that its line has moved or changed."}
    cross/first+changed-unseen: {verdict: corrupted, digest: "d72a56f1", reason: "A number alone cannot show that its line has moved or changed."}
    cross/first+moved-unseen: {verdict: corrupted, digest: "9b2a566a", reason: "A number alone cannot show that its line has moved or changed."}
    cross/gaps+after-stale: {verdict: corrupted, digest: "cac0421c", reason: "A number alone cannot show that its line has moved or changed."}
    cross/gaps+changed-same-time: {verdict: corrupted, digest: "ae7a0e96", reason: "A number alone cannot show that its line has moved or changed."}
    cross/gaps+changed-unseen: {verdict: corrupted, digest: "e40ca7a9", reason: "A number alone cannot show that its line has moved or changed."}
    cross/gaps+moved-paged: {verdict: corrupted, digest: "ba7789c0", reason: "A number alone cannot show that its line has moved or changed."}
    cross/gaps+moved-unseen: {verdict: corrupted, digest: "10910202", reason: "A number alone cannot show that its line has moved or changed."}
    cross/grow+after-stale: {verdict: corrupted, digest: "033e16ec", reason: "A number alone cannot show that its line has moved or changed."}
    cross/grow+changed-same-time: {verdict: corrupted, digest: "b9fb7168", reason: "A number alone cannot show that its line has moved or changed."}
    cross/grow+changed-unseen: {verdict: corrupted, digest: "e64f2e48", reason: "A number alone cannot show that its line has moved or changed."}
    cross/grow+moved-paged: {verdict: corrupted, digest: "3038a87b", reason: "A number alone cannot show that its line has moved or changed."}
    cross/grow+moved-unseen: {verdict: corrupted, digest: "ffd27676", reason: "A number alone cannot show that its line has moved or changed."}
    cross/indented+after-stale: {verdict: corrupted, digest: "a9e4e1ff", reason: "A number alone cannot show that its line has moved or changed."}
    cross/indented+changed-same-time: {verdict: corrupted, digest: "82b8bc17", reason: "A number alone cannot show that its line has moved or changed."}
    cross/indented+changed-unseen: {verdict: corrupted, digest: "7171e964", reason: "A number alone cannot show that its line has moved or changed."}
    cross/indented+moved-paged: {verdict: corrupted, digest: "47036ff4", reason: "A number alone cannot show that its line has moved or changed."}
    cross/indented+moved-unseen: {verdict: corrupted, digest: "ed2cf032", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-after+after-stale: {verdict: corrupted, digest: "fd5bc84f", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-after+changed-same-time: {verdict: corrupted, digest: "cea3b258", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-after+changed-unseen: {verdict: corrupted, digest: "342c3650", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-after+moved-paged: {verdict: corrupted, digest: "2c7843f4", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-after+moved-unseen: {verdict: corrupted, digest: "5a1c9684", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-after+read-only: {verdict: corrupted, digest: "23208b16", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-before+after-stale: {verdict: corrupted, digest: "0dcc2e34", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-before+changed-same-time: {verdict: corrupted, digest: "38f2c966", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-before+changed-unseen: {verdict: corrupted, digest: "9a445038", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-before+moved-paged: {verdict: corrupted, digest: "932a21a3", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-before+moved-unseen: {verdict: corrupted, digest: "6dfc7a3a", reason: "A number alone cannot show that its line has moved or changed."}
    cross/insert-before+read-only: {verdict: corrupted, digest: "0fe4b25a", reason: "Nothing looks at whether the file is read-only."}
    cross/last+after-stale: {verdict: corrupted, digest: "54dc1c3b", reason: "A number alone cannot show that its line has moved or changed."}
    cross/last+changed-same-time: {verdict: corrupted, digest: "d782a0f7", reason: "A number alone cannot show that its line has moved or changed."}
    cross/last+changed-unseen: {verdict: corrupted, digest: "62744656", reason: "A number alone cannot show that its line has moved or changed."}
    cross/last+moved-paged: {verdict: corrupted, digest: "692e80e8", reason: "A number alone cannot show that its line has moved or changed."}
    cross/last+moved-unseen: {verdict: corrupted, digest: "640c3309", reason: "A number alone cannot show that its line has moved or changed."}
    cross/latin-1+after-stale: {verdict: corrupted, digest: "986a3273", reason: "A number alone cannot show that its line has moved or changed."}
    cross/latin-1+changed-same-time: {verdict: corrupted, digest: "c93d38d4", reason: "A number alone cannot show that its line has moved or changed."}
    cross/latin-1+changed-unseen: {verdict: corrupted, digest: "603c2c04", reason: "A number alone cannot show that its line has moved or changed."}
    cross/latin-1+moved-paged: {verdict: corrupted, digest: "50d2bd6a", reason: "A number alone cannot show that its line has moved or changed."}
    cross/latin-1+moved-unseen: {verdict: corrupted, digest: "74efd60d", reason: "A number alone cannot show that its line has moved or changed."}
    cross/latin-1+new-accents: {verdict: corrupted, digest: "af96c3ca", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-astral: {verdict: corrupted, digest: "74cbc436", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-combining: {verdict: corrupted, digest: "7b6de88b", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-invisible: {verdict: corrupted, digest: "22ed580e", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-odd-spaces: {verdict: corrupted, digest: "96266788", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-punctuation: {verdict: corrupted, digest: "1750a3ca", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-right-to-left: {verdict: corrupted, digest: "763c0ea0", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-separator: {verdict: corrupted, digest: "6beb5f5d", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-wide: {verdict: corrupted, digest: "d683a22b", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/mixed+after-stale: {verdict: corrupted, digest: "2d95a982", reason: "A number alone cannot show that its line has moved or changed."}
    cross/mixed+changed-same-time: {verdict: corrupted, digest: "951140cd", reason: "A number alone cannot show that its line has moved or changed."}
    cross/mixed+changed-unseen: {verdict: corrupted, digest: "10d64888", reason: "A number alone cannot show that its line has moved or changed."}
    cross/mixed+moved-paged: {verdict: corrupted, digest: "7bd98d4b", reason: "A number alone cannot show that its line has moved or changed."}
    cross/mixed+moved-unseen: {verdict: corrupted, digest: "698e3e8c", reason: "A number alone cannot show that its line has moved or changed."}
    cross/moved-paged: {verdict: corrupted, digest: "76106245", reason: "A number alone cannot show that its line has moved or changed."}
    cross/moved-unseen: {verdict: corrupted, digest: "8fbd1225", reason: "A number alone cannot show that its line has moved or changed."}
    cross/nested+after-stale: {verdict: corrupted, digest: "56a034af", reason: "A number alone cannot show that its line has moved or changed."}
    cross/nested+changed-same-time: {verdict: corrupted, digest: "f0a0b61e", reason: "A number alone cannot show that its line has moved or changed."}
    cross/nested+changed-unseen: {verdict: corrupted, digest: "e61aa61b", reason: "A number alone cannot show that its line has moved or changed."}
    cross/nested+moved-paged: {verdict: corrupted, digest: "791325fc", reason: "A number alone cannot show that its line has moved or changed."}
    cross/nested+moved-unseen: {verdict: corrupted, digest: "5e283ec0", reason: "A number alone cannot show that its line has moved or changed."}
    cross/nothing+after-stale: {verdict: corrupted, digest: "ceab0b90", reason: "A number alone cannot show that its line has moved or changed."}
    cross/nothing+changed-same-time: {verdict: corrupted, digest: "0d272f61", reason: "A number alone cannot show that its line has moved or changed."}
    cross/nothing+changed-unseen: {verdict: corrupted, digest: "b045e273", reason: "A number alone cannot show that its line has moved or changed."}
    cross/nothing+moved-paged: {verdict: corrupted, digest: "7408947f", reason: "A number alone cannot show that its line has moved or changed."}
    cross/nothing+moved-unseen: {verdict: corrupted, digest: "669b06ea", reason: "A number alone cannot show that its line has moved or changed."}
    cross/odd-breaks+after-stale: {verdict: corrupted, digest: "be81cb40", reason: "A number alone cannot show that its line has moved or changed."}
    cross/odd-breaks+changed-same-time: {verdict: corrupted, digest: "3770dac1", reason: "A number alone cannot show that its line has moved or changed."}
    cross/odd-breaks+changed-unseen: {verdict: corrupted, digest: "09da9606", reason: "A number alone cannot show that its line has moved or changed."}
    cross/odd-breaks+moved-paged: {verdict: corrupted, digest: "85cc97e1", reason: "A number alone cannot show that its line has moved or changed."}
    cross/odd-breaks+moved-unseen: {verdict: corrupted, digest: "db85d36d", reason: "A number alone cannot show that its line has moved or changed."}
    cross/past-end+after-stale: {verdict: corrupted, digest: "fa24f7e3", reason: "A number alone cannot show that its line has moved or changed."}
    cross/range+after-stale: {verdict: corrupted, digest: "2ff38089", reason: "A number alone cannot show that its line has moved or changed."}
    cross/range+changed-same-time: {verdict: corrupted, digest: "3a03905c", reason: "A number alone cannot show that its line has moved or changed."}
    cross/range+changed-unseen: {verdict: corrupted, digest: "cf08645a", reason: "A number alone cannot show that its line has moved or changed."}
    cross/range+moved-paged: {verdict: corrupted, digest: "0f176f91", reason: "A number alone cannot show that its line has moved or changed."}
    cross/range+moved-unseen: {verdict: corrupted, digest: "4e0d0c6b", reason: "A number alone cannot show that its line has moved or changed."}
    cross/read+after-stale: {verdict: corrupted, digest: "86b3a525", reason: "A number alone cannot show that its line has moved or changed."}
    cross/read-only: {verdict: corrupted, digest: "f7415f6c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-batch: {verdict: corrupted, digest: "e4b2f2c5", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-delete: {verdict: corrupted, digest: "9d010775", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert: {verdict: corrupted, digest: "b3106916", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert-unread: {verdict: corrupted, digest: "7a08a72c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-no-op: {verdict: corrupted, digest: "6d1454a7", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-replace: {verdict: corrupted, digest: "e3ead4b1", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-restart: {verdict: corrupted, digest: "10b4542c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-stale: {verdict: corrupted, digest: "fcfa0380", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-write: {verdict: corrupted, digest: "120fa4c4", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+again: {verdict: corrupted, digest: "68d09ad9", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+changed-paged: {verdict: corrupted, digest: "ce7066ea", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+changed-same-time: {verdict: corrupted, digest: "60fb0bc9", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+changed-seen: {verdict: corrupted, digest: "46a0da48", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+changed-unseen: {verdict: corrupted, digest: "53f480e2", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-paged: {verdict: corrupted, digest: "d849999e", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-seen: {verdict: corrupted, digest: "03437767", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-unseen: {verdict: corrupted, digest: "39dd7e64", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-paged: {verdict: corrupted, digest: "62903c11", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-seen: {verdict: corrupted, digest: "38731ebb", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-target-paged: {verdict: corrupted, digest: "96e3868a", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-unseen: {verdict: corrupted, digest: "282ad512", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+replaced: {verdict: corrupted, digest: "8c003555", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+resaved: {verdict: corrupted, digest: "c75aa52d", reason: "Nothing looks at whether the file is read-only."}
    cross/shift-jis+after-stale: {verdict: corrupted, digest: "bd8097c7", reason: "A number alone cannot show that its line has moved or changed."}
    cross/shift-jis+changed-same-time: {verdict: corrupted, digest: "d614e544", reason: "A number alone cannot show that its line has moved or changed."}
    cross/shift-jis+changed-unseen: {verdict: corrupted, digest: "eddc54f3", reason: "A number alone cannot show that its line has moved or changed."}
    cross/shift-jis+moved-paged: {verdict: corrupted, digest: "38c7fea7", reason: "A number alone cannot show that its line has moved or changed."}
    cross/shift-jis+moved-unseen: {verdict: corrupted, digest: "6ae3de68", reason: "A number alone cannot show that its line has moved or changed."}
    cross/shift-jis+new-accents: {verdict: corrupted, digest: "5033f175", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-astral: {verdict: corrupted, digest: "47c821b3", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-combining: {verdict: corrupted, digest: "a5a1780d", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-invisible: {verdict: corrupted, digest: "fc2045c7", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-odd-spaces: {verdict: corrupted, digest: "2b0d0393", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-punctuation: {verdict: corrupted, digest: "6b4c1c02", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-right-to-left: {verdict: corrupted, digest: "4718af5f", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-separator: {verdict: corrupted, digest: "3581e19c", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-wide: {verdict: corrupted, digest: "5e59fbf9", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/symlink+after-stale: {verdict: corrupted, digest: "9a13e7dc", reason: "A number alone cannot show that its line has moved or changed."}
    cross/symlink+changed-same-time: {verdict: corrupted, digest: "717ad198", reason: "A number alone cannot show that its line has moved or changed."}
    cross/symlink+changed-unseen: {verdict: corrupted, digest: "448714d7", reason: "A number alone cannot show that its line has moved or changed."}
    cross/symlink+moved-paged: {verdict: corrupted, digest: "476b789f", reason: "A number alone cannot show that its line has moved or changed."}
    cross/symlink+moved-unseen: {verdict: corrupted, digest: "28cedc5c", reason: "A number alone cannot show that its line has moved or changed."}
    cross/top+after-stale: {verdict: corrupted, digest: "76b0b016", reason: "A number alone cannot show that its line has moved or changed."}
    cross/twins+after-stale: {verdict: corrupted, digest: "d1bafea4", reason: "A number alone cannot show that its line has moved or changed."}
    cross/twins+changed-same-time: {verdict: corrupted, digest: "9d838c6b", reason: "A number alone cannot show that its line has moved or changed."}
    cross/twins+changed-unseen: {verdict: corrupted, digest: "48d9efea", reason: "A number alone cannot show that its line has moved or changed."}
    cross/twins+moved-paged: {verdict: corrupted, digest: "7e4e4729", reason: "A number alone cannot show that its line has moved or changed."}
    cross/twins+moved-unseen: {verdict: corrupted, digest: "aa53ef63", reason: "A number alone cannot show that its line has moved or changed."}
    cross/unicode+after-stale: {verdict: corrupted, digest: "652df21f", reason: "A number alone cannot show that its line has moved or changed."}
    cross/unicode+changed-same-time: {verdict: corrupted, digest: "5becb6ca", reason: "A number alone cannot show that its line has moved or changed."}
    cross/unicode+changed-unseen: {verdict: corrupted, digest: "8c6372d0", reason: "A number alone cannot show that its line has moved or changed."}
    cross/unicode+moved-paged: {verdict: corrupted, digest: "de4d3b37", reason: "A number alone cannot show that its line has moved or changed."}
    cross/unicode+moved-unseen: {verdict: corrupted, digest: "931ddb11", reason: "A number alone cannot show that its line has moved or changed."}
    cross/unterminated+after-stale: {verdict: corrupted, digest: "f7c6b38e", reason: "A number alone cannot show that its line has moved or changed."}
    cross/unterminated+changed-same-time: {verdict: corrupted, digest: "eccab065", reason: "A number alone cannot show that its line has moved or changed."}
    cross/unterminated+changed-unseen: {verdict: corrupted, digest: "5cfa0698", reason: "A number alone cannot show that its line has moved or changed."}
    cross/unterminated+moved-paged: {verdict: corrupted, digest: "b77a0927", reason: "A number alone cannot show that its line has moved or changed."}
    cross/unterminated+moved-unseen: {verdict: corrupted, digest: "0c1d6887", reason: "A number alone cannot show that its line has moved or changed."}
    cross/whole+after-stale: {verdict: corrupted, digest: "fc03e7c1", reason: "A number alone cannot show that its line has moved or changed."}
    cross/whole+changed-same-time: {verdict: corrupted, digest: "8d348ae9", reason: "A number alone cannot show that its line has moved or changed."}
    cross/whole+changed-unseen: {verdict: corrupted, digest: "42ab788b", reason: "A number alone cannot show that its line has moved or changed."}
    cross/whole+moved-paged: {verdict: corrupted, digest: "a659386e", reason: "A number alone cannot show that its line has moved or changed."}
    cross/whole+moved-unseen: {verdict: corrupted, digest: "cecc8a5d", reason: "A number alone cannot show that its line has moved or changed."}
    cross/write+after-stale: {verdict: corrupted, digest: "95a0cc33", reason: "A number alone cannot show that its line has moved or changed."}
    cross/write+bom: {verdict: corrupted, digest: "9bd547c6", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/write+changed-same-time: {verdict: corrupted, digest: "1db65f4e", reason: "A write is not compared with what was shown."}
    cross/write+changed-unseen: {verdict: corrupted, digest: "c1b16f85", reason: "A write is not compared with what was shown."}
    cross/write+crlf: {verdict: corrupted, digest: "b48acd09", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/write+elsewhere-unseen: {verdict: corrupted, digest: "d06708a2", reason: "A write is not compared with what was shown."}
    cross/write+moved-unseen: {verdict: corrupted, digest: "14ca956e", reason: "A write is not compared with what was shown."}
    cross/write+read-only: {verdict: corrupted, digest: "f513a707", reason: "Nothing looks at whether the file is read-only."}
    dialect/hash-collision: {verdict: corrupted, digest: "f7e7c085", reason: "A number alone cannot show that its line has moved or changed."}
    dialect/hash-payload-crlf: {verdict: corrupted, digest: "b6d5a950", reason: "A CR in the payload is kept, and another is added."}
    dialect/hex-collision: {verdict: corrupted, digest: "d1ce3b6f", reason: "A number alone cannot show that its line has moved or changed."}
    dialect/letter-lands-elsewhere: {verdict: corrupted, digest: "1335c091", reason: "A number alone cannot show that its line has moved or changed."}
    dialect/letter-stays: {verdict: corrupted, digest: "53caaf4a", reason: "A number alone cannot show that its line has moved or changed."}
    disk/read-only-after-read: {verdict: corrupted, digest: "810eb38b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "85d4fc4b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "73287bd8", reason: "Nothing looks at whether the file is read-only."}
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
    cross/batch+read-only: {verdict: corrupted, digest: "ae9d715c", reason: "Nothing looks at whether the file is read-only."}
    cross/bom+after-write: {verdict: corrupted, digest: "b4ccfcd7", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/bom+write-reply: {verdict: corrupted, digest: "1e31558f", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/crlf+after-write: {verdict: corrupted, digest: "b9de8eca", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/crlf+write-reply: {verdict: corrupted, digest: "8095526f", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/delete+read-only: {verdict: corrupted, digest: "a5de900f", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-after+read-only: {verdict: corrupted, digest: "23208b16", reason: "Nothing looks at whether the file is read-only."}
    cross/insert-before+read-only: {verdict: corrupted, digest: "0fe4b25a", reason: "Nothing looks at whether the file is read-only."}
    cross/latin-1+new-accents: {verdict: corrupted, digest: "af96c3ca", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-astral: {verdict: corrupted, digest: "74cbc436", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-combining: {verdict: corrupted, digest: "7b6de88b", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-invisible: {verdict: corrupted, digest: "22ed580e", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-odd-spaces: {verdict: corrupted, digest: "96266788", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-punctuation: {verdict: corrupted, digest: "1750a3ca", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-right-to-left: {verdict: corrupted, digest: "763c0ea0", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-separator: {verdict: corrupted, digest: "6beb5f5d", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/latin-1+new-wide: {verdict: corrupted, digest: "d683a22b", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/read-only: {verdict: corrupted, digest: "f7415f6c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-batch: {verdict: corrupted, digest: "e4b2f2c5", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-delete: {verdict: corrupted, digest: "9d010775", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert: {verdict: corrupted, digest: "b3106916", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-insert-unread: {verdict: corrupted, digest: "7a08a72c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-no-op: {verdict: corrupted, digest: "6d1454a7", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-replace: {verdict: corrupted, digest: "e3ead4b1", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-restart: {verdict: corrupted, digest: "10b4542c", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-stale: {verdict: corrupted, digest: "fcfa0380", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+after-write: {verdict: corrupted, digest: "120fa4c4", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+again: {verdict: corrupted, digest: "68d09ad9", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+changed-seen: {verdict: corrupted, digest: "46a0da48", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-paged: {verdict: corrupted, digest: "d849999e", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-seen: {verdict: corrupted, digest: "03437767", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+elsewhere-unseen: {verdict: corrupted, digest: "39dd7e64", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-paged: {verdict: corrupted, digest: "62903c11", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-seen: {verdict: corrupted, digest: "38731ebb", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-target-paged: {verdict: corrupted, digest: "96e3868a", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+moved-unseen: {verdict: corrupted, digest: "282ad512", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+replaced: {verdict: corrupted, digest: "8c003555", reason: "Nothing looks at whether the file is read-only."}
    cross/read-only+resaved: {verdict: corrupted, digest: "c75aa52d", reason: "Nothing looks at whether the file is read-only."}
    cross/shift-jis+new-accents: {verdict: corrupted, digest: "5033f175", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-astral: {verdict: corrupted, digest: "47c821b3", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-combining: {verdict: corrupted, digest: "a5a1780d", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-invisible: {verdict: corrupted, digest: "fc2045c7", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-odd-spaces: {verdict: corrupted, digest: "2b0d0393", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-punctuation: {verdict: corrupted, digest: "6b4c1c02", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-right-to-left: {verdict: corrupted, digest: "4718af5f", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-separator: {verdict: corrupted, digest: "3581e19c", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/shift-jis+new-wide: {verdict: corrupted, digest: "5e59fbf9", reason: "It keeps the old bytes, and writes new text as UTF-8."}
    cross/write+bom: {verdict: corrupted, digest: "9bd547c6", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/write+changed-same-time: {verdict: corrupted, digest: "1db65f4e", reason: "A write is not compared with what was shown."}
    cross/write+changed-unseen: {verdict: corrupted, digest: "c1b16f85", reason: "A write is not compared with what was shown."}
    cross/write+crlf: {verdict: corrupted, digest: "b48acd09", reason: "A write is stored as it was sent, without the CRLF or the byte order mark that no read showed."}
    cross/write+elsewhere-unseen: {verdict: corrupted, digest: "d06708a2", reason: "A write is not compared with what was shown."}
    cross/write+moved-unseen: {verdict: corrupted, digest: "14ca956e", reason: "A write is not compared with what was shown."}
    cross/write+read-only: {verdict: corrupted, digest: "f513a707", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-after-read: {verdict: corrupted, digest: "810eb38b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-edit: {verdict: corrupted, digest: "85d4fc4b", reason: "Nothing looks at whether the file is read-only."}
    disk/read-only-through-symlink: {verdict: corrupted, digest: "73287bd8", reason: "Nothing looks at whether the file is read-only."}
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
    writes/default-read-written-back: {verdict: corrupted, digest: "8b479f04", reason: "A write is not compared with the pages that were shown."}
    writes/middle-page-written-back: {verdict: corrupted, digest: "092ece57", reason: "A write is not compared with the pages that were shown."}
    writes/over-file-that-appeared: {verdict: corrupted, digest: "08a5f098", reason: "A write is not compared with what was shown."}
    writes/page-written-back: {verdict: corrupted, digest: "89574eab", reason: "A write is not compared with the pages that were shown."}
