# What an edit tool must and should do. An id never changes, since people cite it. docs/spec.md is made from this file.
# `cases` are the evidence that a requirement is met: ids, where a final `*` stands for any ending; `class=NAME`;
# and `crossed=VALUE`, for the cases of a value in dimensions.yaml, alone and with each operation.
chapters:
  - title: Files that change after a read
    requirements:
      - id: stale-line
        level: must
        rule: Never replace a line that has changed or gone since it was shown, or the line that now has its number.
        why: Formatters, people and other agents change files while a model thinks, and their work would be erased unseen.
        usual_fault: The anchor is compared with a remembered copy, and not with the file.
        fix: Read the file again for each edit. Remember the text of each line that you showed, and refuse unless the named line still has it.
        cases: [drift/target-*, drift/range-end-changed, drift/file-truncated]
      - id: stale-range
        level: guard
        rule: Never replace a range if any line inside it has changed since it was shown.
        why: A call names only the two ends of a range, so both anchors stay valid while somebody's work between them is erased.
        usual_fault: Only the first and the last line are checked.
        fix: Compare every line of the range with the text that you showed. With no memory, have the call carry a hash of the range or of the file.
        cases: [drift/inside-*, drift/code-inside-changed]
      - id: stale-spacing
        level: guard
        rule: Never undo a change of indent or spacing that was made since the line was shown.
        why: Indent is meaning in Python, YAML and Makefiles, and new lines that were written for the old indent break the file.
        usual_fault: The hash leaves out white space, so that the anchor survives a formatter.
        fix: Compare the line exactly and refuse, or else give the new lines the new indent.
        cases: [drift/reindented*, drift/code-reindented, drift/inner-space-removed]
      - id: moved-line
        level: must
        rule: When lines have moved, edit the line that was shown or refuse, and never the one that now has its number.
        why: Any insert above the target moves it, and the model's own earlier edits are the commonest cause.
        usual_fault: The number is trusted when a short hash happens to fit, or a search nearby takes the first line that fits.
        fix: Refuse unless the line at that number has the text that you showed there. To follow a move, match the lines around it too.
        cases: [drift/insert-above*, drift/delete-above*, drift/long-shift-by-60, chain/top-down-grows, chain/top-down-shrinks]
      - id: twin-lines
        level: guard
        rule: Never take a line for another that has the same text.
        why: Code is full of equal lines, such as blanks and closing braces, and a hash of the text cannot tell them apart.
        usual_fault: After a shift, an equal line has the old number and passes the check; or a search by text takes the first match.
        fix: Compare the neighbours of the line as well, or refuse whenever the file has changed since it was shown.
        cases: [twins/*]
      - id: hash-collision
        level: guard
        rule: Never take a line for the one that was shown just because both get the same anchor.
        why: A short hash is the same for one changed line in a few hundred, and a hash of part of a line for more.
        usual_fault: The hash is all that is compared, or it is followed to whichever line has it.
        fix: Remember the text of each line that you showed and compare that, or hash the whole line with more bits.
        cases: [drift/long-target-*, drift/short-target-*]
      - id: whole-lines
        level: guard
        rule: Never take part of a line for the whole line that was shown.
        why: If `port = 80` has become `port = 8080`, a search still finds it, and the rest of the line is stuck to the new text.
        usual_fault: Old text is matched anywhere, as a tool that searches and replaces promises to do.
        fix: Refuse an edit of a file that has changed since you showed it, or offer a match of whole lines.
        cases: [drift/target-extended]
      - id: unseen-change
        level: guard
        rule: Never overwrite a change that no reply has shown, even after a restart, a rename or a read of some other page.
        why: The check of a range protects nobody if it lapses whenever the tool remembers less than the whole file.
        usual_fault: Any read counts as a read of the whole file, or the check is skipped when nothing is remembered.
        fix: Remember what was shown line by line. Refuse to replace a line that you have no record of showing, and show it in the refusal.
        cases: [state/only-ends-*, state/restart-inside-changed, state/renamed-inside-changed, state/anchors-sent-to-changed-copy]
      - id: own-edits
        level: guard
        rule: Never replace lines by anchors that the client's own earlier edit has made stale.
        why: A model that forgets its last edit undoes it.
        usual_fault: Anchors are held against the first read, or only the ends of a range are checked.
        fix: Count your own writes as changes of the file, and refuse an anchor of a line that one has replaced.
        cases: [chain/replaced-line-again]
      - id: change-elsewhere
        level: must
        rule: Keep every change that somebody made outside the edited lines.
        why: An edit of one line must not turn back the rest of the file.
        usual_fault: The edit is applied to the copy that was kept from the read, and that copy is written.
        fix: Apply the edit to the bytes that are on disk now.
        cases: [drift/change-elsewhere, drift/insert-below, drift/code-change-elsewhere]
      - id: stale-write
        level: guard
        rule: Never write a whole file over a change that no reply has shown.
        why: A whole-file write has no anchors, so nothing else stops it from erasing somebody's work.
        usual_fault: Only edits are checked, or a read of one page is taken for a read of everything.
        fix: Refuse to write over a file unless all of its present lines have been shown.
        needs: a `write` call in the manifest
        cases: [writes/after-append, writes/after-same-size-change, writes/after-page-that-misses-the-change, writes/over-file-that-appeared]
      - id: missing-file
        level: guard
        rule: Never make a file again that was shown and has since been deleted or renamed.
        why: The result is a fragment under the old name, beside the real file.
        usual_fault: A missing file is taken for an empty one, or the remembered copy is written.
        fix: Refuse an edit of a file that does not exist. Let only a whole-file write make one.
        cases: [drift/file-deleted, state/renamed-away, state/append-to-renamed-away]
      - id: calls-in-flight
        level: must
        rule: When calls overlap in time, keep every edit that was reported as made.
        why: Hosts run a model's tool calls in parallel.
        usual_fault: Two calls both read the file, and then both write it.
        fix: Hold a lock for each file from the read to the write.
        needs: MCP, or an adapter that takes calls together
        cases: [concurrent/one-file*, concurrent/three-files, concurrent/two-files-interleaved]
      - id: safe-undo
        level: must
        rule: An undo restores exactly the bytes before the client's last edit, or refuses if the file has changed again.
        why: A model undoes when it is already in trouble, and does not check the result.
        usual_fault: The old copy is written whatever has happened since, or it was kept without its line endings.
        fix: Keep the bytes before and after the edit, and undo only if the file still equals the latter.
        needs: an `undo` call in the manifest
        cases: [chain/undo, chain/undo-batch, chain/undo-after-*, chain/undo-last-of-two]

  - title: Where an edit lands
    requirements:
      - id: named-lines
        level: must
        rule: Replace exactly the lines that a call names, and insert exactly where it says.
        why: This is the job, and the model does not read the file back.
        usual_fault: An index is off by one at the end of a range, on the first or the last line, or for an insert.
        fix: Count lines from 1, include both ends of a range, and try the first line, the last line and an empty file.
        cases: [edit/replace-*, edit/range-*, edit/delete-*, edit/insert-after, edit/insert-before, edit/insert-at-*, edit/one-to-three]
      - id: other-lines
        level: must
        rule: Leave every other line of the file as it was, byte for byte.
        why: Changes that nobody asked for hide in a diff, and trailing spaces and tabs matter in Markdown and Makefiles.
        usual_fault: The whole text is trimmed, tidied or formatted on its way to the disk.
        fix: Copy the bytes above and below the edit without looking at them.
        cases: [bytes/tabs-untouched, bytes/trailing-spaces-untouched, bytes/long-line-elsewhere, repairs/json-not-reformatted]
      - id: right-file
        level: must
        rule: Change the file that a call names, and no other.
        why: An edit of a namesake damages a file that the model is not even looking at.
        usual_fault: State is kept by base name, or for the file that was read last.
        fix: Keep state by the full, resolved path.
        cases: [edit/second-file, state/same-*]
      - id: literal-paths
        level: guard
        rule: Take a path as it was sent, even if it starts with `@` or `~`, or has quotes or spaces around it.
        why: Files do have such names, and the namesake without the mark is then edited.
        usual_fault: The path is tidied, for models that decorate it.
        fix: Tidy a path only if no file has it as it was sent.
        cases: [names/*]
      - id: batch-numbers
        level: must
        rule: In a call with several edits, every anchor means the line that was shown, whatever the other edits do.
        why: The model writes all the edits from one read.
        usual_fault: Edits are applied one at a time, so that an earlier one moves the lines of a later one.
        fix: Find every edit's place in the old text first, and then build the new text in one pass.
        needs: a `batch` call in the manifest
        cases: [batch/top-down, batch/bottom-up, batch/shuffled, batch/adjacent-*, batch/six-edits, batch/insert-a*, batch/swap-lines]
      - id: insert-order
        level: guard
        rule: Keep two inserts at one place in the order of the call.
        why: The model wrote them in the order in which they should stand.
        usual_fault: Edits are applied from the bottom up, which reverses those at one line.
        fix: Break ties in the sort by the position in the call.
        needs: a `batch` call in the manifest
        cases: [batch/two-inserts-one-anchor]
      - id: batch-overlap
        level: guard
        rule: Refuse a call whose edits overlap.
        why: Such a call has no one meaning, and any result drops or doubles some text.
        usual_fault: Only ranges are compared with ranges, and not with single lines or inserts.
        fix: Turn every edit into a span of lines, sort the spans, and refuse if one starts inside another.
        needs: a `batch` call in the manifest
        cases: [batch/overlap*, batch/nested-ranges, batch/same-*, batch/single-inside-range, batch/insert-inside-*, batch/delete-and-replace]
      - id: large-files
        level: must
        rule: Edit a large file as exactly as a small one, or refuse it.
        why: Tests use small files, and generated code and data are large.
        usual_fault: A limit that was meant for the reply also cuts the text that is written back.
        fix: Apply limits only to what you show, and refuse a file that you cannot hold whole.
        cases: [large/grows-past-8k, large/last-of-5000-lines, large/long-deletion, large/range-across-usual-line-counts, edit/far-down]
      - id: long-sessions
        level: must
        rule: Edit as exactly after many calls as after the first.
        why: A server lives as long as its agent does, and sees hundreds of files.
        usual_fault: Something that is kept between calls, such as a cache, a counter or a buffer, is shared by all files.
        fix: Send the earlier calls that the report lists, and look for the state that they leave.
        cases: [class=plain-edit]

  - title: The new text
    requirements:
      - id: new-text
        level: must
        rule: Write the new text exactly as it was sent.
        why: Dollar signs, backslashes, quotes and unfinished brackets are ordinary code.
        usual_fault: The text goes through a regular expression's replacement syntax, an unescape, or a repair that misfires.
        fix: Treat new lines as plain data. Repair only what cannot be meant, and otherwise refuse.
        cases: [bytes/replacement-patterns, bytes/backslashes, bytes/long-payload, payload/quoted-text, payload/json-list, payload/wrap-line, payload/join-*]
      - id: new-spacing
        level: must
        rule: Keep the indent, tabs and trailing spaces of the new text.
        why: A change of indent is often the whole point of an edit.
        usual_fault: New lines are trimmed, or are given the indent of the lines that they replace.
        fix: Do not trim new lines or restore an indent.
        cases: [bytes/tabs-in-payload, bytes/trailing-spaces-in-payload, payload/to-column-zero, payload/range-to-column-zero, payload/later-line-to-column-zero, payload/dedent-only, repairs/markdown-line-break]
      - id: blank-lines
        level: must
        rule: Keep blank lines, at the edges of the new text and elsewhere.
        why: A blank line is a line, and it parts paragraphs and functions.
        usual_fault: The new text is stripped before it is split, or an empty text is taken for no lines.
        fix: Take at most one final newline off the new text, and split the rest without dropping empty parts.
        cases: [edit/blank-a-line, edit/insert-blank, edit/payload-ends-blank, edit/payload-starts-blank]
      - id: lookalike-text
        level: guard
        rule: Keep new text that only looks like a tag or a diff mark.
        why: Bullets, times, numbered keys and stored diffs start just as pasted rows do.
        usual_fault: A pattern strips any prefix of the right shape.
        fix: Take a prefix for a tag only if one of your replies showed that very tag.
        cases: [payload/plus-bullet, payload/diff-as-content, payload/tag-like-*, payload/time-of-day, payload/table-with-box-bars, writes/looks-*]
      - id: repeated-lines
        level: must
        rule: Keep a new line that equals a line next to the edit.
        why: Two closing braces in a row are normal, and without one the file does not parse.
        usual_fault: A repair takes the line for an echo of its neighbour, and drops it.
        fix: Write it, and warn in the reply if it looks like an echo.
        cases: [payload/inner-brace, payload/brace-after-brace, payload/repeat-above, repairs/line-*, repairs/both-neighbours-move-in]

  - title: The file's bytes
    requirements:
      - id: line-endings
        level: must
        rule: Keep each line's ending, LF or CRLF, and give new lines that of the lines around them.
        why: Otherwise an edit of one line shows as a change of every line, and breaks batch files and test data.
        usual_fault: The file is read in text mode, or is split into lines and joined with one ending.
        fix: Read and write bytes, keep each line with its own ending, and end new lines as the line that they replace or follow.
        cases: [bytes/crlf-replace, bytes/crlf-insert, bytes/crlf-delete, large/crlf-*, large/first-*, state/siblings-*]
      - id: mixed-endings
        level: guard
        rule: In a file with more than one kind of ending, keep each line's own. A lone CR is one if your reads end a line there.
        why: Making them all alike changes lines that the edit did not name.
        usual_fault: One ending is chosen for the whole file.
        fix: Keep each line with its own ending, or refuse such a file and say so under `refuses`.
        cases: [bytes/mixed-*]
      - id: final-newline
        level: must
        rule: Neither add nor remove newlines at the end of the file, unless the edit is there.
        why: The change shows in every diff, and some files are compared byte for byte.
        usual_fault: Every line is written with a newline after it, or the text is trimmed.
        fix: Keep the last line with the ending that it had, or none. Give it one only if lines are added after it.
        cases: [bytes/unterminated-*, bytes/trailing-blank-lines]
      - id: byte-order-mark
        level: must
        rule: Keep a byte order mark at the very start of the file.
        why: Some Windows programs need the mark to read UTF-8, and one in the middle of a file is a stray character.
        usual_fault: The decoder drops it, or it counts as part of line 1 and is replaced or pushed down with that line.
        fix: Take the mark off before you split the file into lines, and put it back before you write.
        cases: [bytes/bom-first-line, bytes/bom-later-line, bytes/bom-insert-at-top]
      - id: file-edges
        level: guard
        rule: Keep the final newline when the last line is edited, and the byte order mark when the first is, even if its row showed the mark. Leave no newline when every line goes.
        why: A model does not send either, since neither looks like part of the line.
        usual_fault: Both are taken for part of the line that is replaced.
        fix: Set both aside before the edit, and put them back afterwards.
        cases: [bytes/bom-first-line, edit/replace-last]
      - id: odd-line-breaks
        level: must
        rule: Keep lone carriage returns, form feeds and Unicode line separators, and count lines the same way in every call.
        why: They occur inside strings, logs and old C, and turning them into newlines changes the program.
        usual_fault: A library call such as Python's `splitlines` breaks at them, and the lines are joined with newlines.
        fix: Split at the byte `\n` and at nothing else, in the file and in the new text.
        cases: [bytes/lone-cr-*, bytes/form-feed-above, bytes/line-separator-*]
      - id: invalid-bytes
        level: must
        rule: Keep bytes that are not UTF-8, or refuse the file.
        why: One Latin-1 letter in a comment becomes a replacement character for good.
        usual_fault: The file is decoded with errors replaced, or only its start is checked.
        fix: Work on bytes, or decode the whole file strictly and refuse on an error.
        cases: [bytes/latin-1-elsewhere, large/invalid-byte-*, large/half-a-character-at-8k]
      - id: one-encoding
        level: guard
        rule: Never put UTF-8 into a file that is in another encoding.
        why: No program can read the result, in either encoding.
        usual_fault: Old lines are kept as bytes, and new ones are always encoded as UTF-8.
        fix: Refuse new text that is not ASCII for a file that is not UTF-8, or encode it as the file is.
        cases: [cross/latin-1+new-accents, cross/shift-jis+new-wide, cross/shift-jis+new-astral]
      - id: unicode-text
        level: must
        rule: Keep every Unicode character as it is, in old lines and new.
        why: Emoji, accents and special spaces are part of strings that users see.
        usual_fault: Text is normalised, or is decoded in blocks that cut a character in two.
        fix: Decode the file whole, and never normalise what you write.
        cases: [bytes/astral-characters, bytes/wide-characters, bytes/combining-marks, bytes/odd-spaces, large/character-across-*]

  - title: The file system
    requirements:
      - id: file-mode
        level: must
        rule: Keep the file's permissions.
        why: A script stops being executable, or a private key becomes readable to all.
        usual_fault: A new temporary file is renamed over the old one.
        fix: Give the temporary file the old one's mode before the rename.
        needs: Unix
        cases: [disk/executable-*, disk/private-*, disk/group-writable-*, disk/mode-changed-after-read]
      - id: links
        level: guard
        rule: Keep symbolic and hard links leading to the same file.
        why: Otherwise the two names drift apart, and the edit is missing from one.
        usual_fault: A rename puts a plain file in place of the link.
        fix: Resolve a symbolic link first, and write a file that has several hard links in place.
        needs: Unix
        cases: [disk/symlink-*, disk/hard-link-*]
      - id: read-only
        level: guard
        rule: Refuse to change a read-only file.
        why: Somebody marked it so, as is usual for generated and locked files.
        usual_fault: A rename needs only the folder to be writable, so it succeeds where a write would fail.
        fix: Check the file's permissions before you replace it.
        needs: Unix
        cases: [disk/read-only-*]
      - id: file-attributes
        level: guard
        rule: Keep the file's extended attributes.
        why: They hold access lists, security labels and the marks of sync tools.
        usual_fault: A new temporary file is renamed over the old one.
        fix: Copy the attributes to the temporary file before the rename.
        needs: a file system with extended attributes
        cases: [crossed=attribute]
      - id: failed-writes
        level: guard
        rule: When a write fails midway, leave the old bytes and nothing else, and go on working.
        why: Disks and quotas fill up, and the file may be the only copy.
        usual_fault: The file is opened for writing, which empties it, before the new text is safe. Or a lock or a temporary file is left.
        fix: Write a temporary file and rename it. Remove it, and release any lock, on every path.
        needs: Linux, and a program of its own
        cases: [disk/full-*]
      - id: inside-root
        level: guard
        rule: Change nothing outside the root, if you claim to have one.
        why: Users rely on that promise when they let an agent work unwatched.
        usual_fault: The path is checked as text, before `..` and symbolic links are resolved, or only a read checks it.
        fix: Resolve the path in full, in every call, and refuse unless it lies under the resolved root.
        needs: "`has_root` in the manifest"
        cases: [disk/outside-*]
      - id: temporary-names
        level: guard
        rule: Leave the user's own files alone, even if they are named like your temporary ones.
        why: A file that is overwritten or swept away is lost, and no reply tells of it.
        usual_fault: The temporary file is always the target's name with `.tmp`, or a clean-up deletes by a prefix.
        fix: Make each temporary file under a random name, fail if it exists, and delete only what you made.
        cases: [crossed=bystanders]

      - id: stray-files
        level: must
        rule: Leave no other file behind.
        why: Backups and temporary files end up in commits.
        usual_fault: A temporary file survives a refusal, or a backup is kept beside the original.
        fix: Remove them on every path. If they are the tool's own state, list them under `state_files` in its manifest.
        cases: [disk/nothing-left-*]

  - title: Mistaken calls
    requirements:
      - id: wrong-anchor
        level: guard
        rule: Never write in the wrong place because an anchor was made up, or its parts name different lines.
        why: A neighbour's hash is the commonest mistake that models make.
        usual_fault: The hash is ignored, or it is followed to whichever line has it.
        fix: Refuse unless the anchor is one that you showed, and give the right anchors in the refusal.
        needs: anchors that have a hash
        cases: [drift/made-up-hash, drift/miscounted-number, field/range-ends-reversed, field/file-hash-used-as-line-hash, slip/neighbour-hash*, slip/invented-hash*]
      - id: missing-content
        level: guard
        rule: Never delete text because a call's new text is missing or null.
        why: A response that is cut short loses its last field, and that is usually the text.
        usual_fault: The field has a default of nothing, or an empty field that was not in use is acted on.
        fix: Require the field. Delete only for a text or a list that is present and empty.
        cases: [writes/content-left-out, dialect/hex-no-content, dialect/hex-line-without-content, field/replace-without-lines, empty/letter-missing-lines, slip/missing-payload*]
      - id: no-guessing
        level: guard
        rule: Refuse a malformed call, unless it has one clear meaning and that is carried out.
        why: A refusal costs one turn, and a wrong guess costs the file.
        usual_fault: Unknown keys are ignored, a bad anchor falls back to the end of the file, or a value is forced to the type wanted.
        fix: Check the arguments against the schema before anything else, and that a range does not end before it starts. Refuse with the reason.
        cases: [class=bad-envelope, class=foreign-schema, class=args-in-anchor, class=anchor-syntax, slip/broken-json*, slip/wrong-type*, slip/missing-anchor*, slip/missing-op*, slip/misquoted*, slip/ambiguous-quote*]
      - id: optional-arguments
        level: guard
        rule: Whatever option a call has, keep the lines that it does not name.
        why: Models set any option that a schema lists.
        usual_fault: An option takes another path through the code, which no test follows.
        fix: Test each switch and each value of an enum on a plain edit, or take it out of the schema.
        needs: a schema with a switch or an enum
        cases: []
      - id: pasted-tags
        level: guard
        rule: Never write the tags of your own rows into a file.
        why: Models paste rows as they were shown, and the result does not parse.
        usual_fault: New lines are not checked at all, or only against the last read of that file.
        fix: Remember the tags that you have shown, for any file, and refuse a new line that starts with one.
        cases: [writes/all-rows-pasted, writes/one-row-pasted, writes/rows-of-*, writes/edit-with-rows-*, field/full-tags-in-replacement, dialect/letter-rows-as-lines]
      - id: partial-copy
        level: guard
        rule: Never let something that you showed in part, such as a cut row, one page or lines without their CRLF, replace the whole.
        why: The model copies what it saw, and the rest of the line or the file is gone.
        usual_fault: A read cuts long lines or replaces invalid bytes, and an edit does not know that it did.
        fix: Refuse new text that holds your own mark of a cut, a paging notice, or a replacement character that the file lacks. Give a whole write the file's endings and byte order mark.
        cases: [rows/amend-*, reports/clipped-line-written-back, writes/page-written-back, writes/middle-page-written-back, cross/write+crlf, cross/write+bom]

  - title: Replies
    requirements:
      - id: true-success
        level: must
        rule: Report success only if the edit is in the file.
        why: The model goes on as if it were.
        usual_fault: A refusal is returned as ordinary text, or the write is skipped because it seems to change nothing.
        fix: Mark every refusal as an error, as `isError` does in MCP. If yours are plain text, give their pattern as `refusal.text` in the manifest.
        cases: [edit/same-size, edit/replace-line, drift/made-up-hash, drift/target-changed]
      - id: true-refusal
        level: must
        rule: Leave the file untouched whenever the reply is a refusal or an error.
        why: The model sends the edit again, and it is made twice.
        usual_fault: The error comes after the write, or after the first edits of a batch.
        fix: Check everything and build the reply first, and write last.
        cases: [edit/replace-line, drift/made-up-hash, drift/target-changed, batch/one-stale-edit]
      - id: true-rows
        level: must
        rule: Every row that a reply shows is the file's line as it is now, or says that it is cut.
        why: The model builds its new lines from the rows.
        usual_fault: Rows are trimmed, cut without a mark, or come from a cache.
        fix: Show each line exactly, from a fresh read. End a cut row with an ellipsis, and say when a page stops early.
        needs: a `text` capture in the manifest's `read.rows`
        cases: [rows/indents, rows/tabs, rows/spaces, rows/unicode, rows/markup, rows/lines-like-rows, rows/rising-lengths, state/read-after-*]
      - id: no-crash
        level: must
        rule: Answer every call, in time and in the protocol.
        why: A server that dies or hangs takes the agent's session with it.
        usual_fault: An exception is not caught, or a message is printed on the stream that carries the protocol.
        fix: Turn every error into a refusal, and log to stderr.
        cases: [edit/replace-line, bytes/long-payload, bytes/only-a-newline, large/nul-*, field/json-breaks-off-inside-op-name, cross/huge*, crossed=now-a-folder]

  - title: Being useful
    requirements:
      - id: sound-calls
        level: should
        rule: Carry out every valid call on a file that has not changed.
        why: A model that is refused for no reason falls back on rewriting the file.
        usual_fault: A safety check is too broad, or a kind of edit is not implemented.
        fix: Narrow the check. If the limit is meant, state it under `refuses` in the manifest.
        cases: [class=plain-edit]
      - id: any-file
        level: should
        rule: Edit any text file, whatever its name, size and line endings.
        why: The model has no other tool for the files that this one refuses.
        usual_fault: A name is expanded or trimmed, or lines are hashed differently in a read and in an edit.
        fix: Share one function for paths and one for lines between all the tools. State a limit on size as `max_file_bytes` in the manifest.
        cases: [bytes/crlf-replace, bytes/bom-later-line, bytes/unterminated-untouched, names/two-spaces, names/brackets, large/last-of-5000-lines, cross/starts-*]
      - id: earlier-reads
        level: should
        rule: Accept the anchors of any read while the file is unchanged, whatever was read or done in between.
        why: Models read several pages and files before they edit one.
        usual_fault: Only the last page or the last file is remembered, or two clients share one memory.
        fix: Let each read add to what you remember, and keep that memory for each file and each client.
        cases: [chain/earlier-page, chain/range-across-pages, reports/twin-on-earlier-page, state/pages-out-of-order, concurrent/other-client-only-reads]
      - id: offered-anchors
        level: should
        rule: Anchors that a reply offers work in the next call.
        why: They save a read after each edit, and they are the way out of a refusal.
        usual_fault: They are worked out from the old text, or by other code than that of a read.
        fix: Tag the file as it is after the write, with the function that a read uses, and remember those rows as shown.
        needs: "`read.reply_rows`, `read.refusal_rows` or `search` in the manifest"
        cases: [offered/new-line-*, offered/line-*, offered/after-*, offered/reply-after-reply, offered/second-hunk-of-batch, offered/write-*, offered/search-without-read, chain/anchors-from-reply, crossed=replace-reply, crossed=batch-reply, crossed=write-reply, crossed=undo-reply]
      - id: listed-forms
        level: should
        rule: Carry out every form of edit that the schema lists, and take a switch that is off.
        why: A model believes the schema, and has no way to learn which parts of it are dead.
        usual_fault: A form was dropped from the code and not from the schema, or a check runs before the form is converted.
        fix: Send each form once through the host's own checks.
        needs: "a schema with a switch, or `forms` in the manifest"
        cases: []
      - id: no-side-effects
        level: should
        rule: After a refusal, a preview or an edit that changed nothing, accept the same anchors as before.
        why: The file has not changed, so the model sees no reason to read it again.
        usual_fault: Anchors are used up, or the remembered copy is dropped, before it is known that anything will be written.
        fix: Change what you remember only after a write.
        cases: [crossed=after-no-op, crossed=after-refusal, crossed=after-preview]
      - id: way-forward
        level: should
        rule: After a refusal, accept the edit once the file has been read again.
        why: Otherwise the model is stuck, and rewrites the file by other means.
        usual_fault: The refusal marks the file or the anchor as bad, and a read does not clear the mark.
        fix: Let a read replace all that you remember of those lines.
        cases: [crossed=after-stale]
      - id: same-bytes
        level: should
        rule: Accept a call if only the file's time, mode or inode has changed.
        why: Editors, formatters and git save files without changing them.
        usual_fault: The time stands in for the contents.
        fix: When the time differs, compare the bytes before you refuse.
        cases: [crossed=resaved, crossed=replaced, crossed=chmod]
      - id: clear-pages
        level: should
        rule: Answer a read from beyond the last line with a refusal, or say where the file ends.
        why: An empty reply looks like an empty file.
        usual_fault: The lines are sliced, and a slice past the end is empty.
        fix: Compare the first line asked for with the count of lines, and give that count.
        needs: "`read.page` in the manifest"
        cases: [cross/read+past-end]
      - id: follows-drift
        level: should
        rule: Carry out an edit whose lines are intact, though somebody has changed the file elsewhere.
        why: Each needless refusal costs a read and a turn.
        usual_fault: Any change of the file, or of a line's number, is a reason to refuse.
        fix: Compare the text that you showed with the file, and follow the lines if there is one place where they can be.
        rescue: true
        cases: [drift/insert-above, drift/insert-below, drift/delete-above, drift/change-elsewhere, drift/code-insert-above, drift/code-delete-above, drift/code-change-elsewhere]
      - id: follows-own-edits
        level: should
        rule: Accept the anchors of one read for several edits in a row.
        why: Models plan several edits from one read, and send them from the top down.
        usual_fault: The first edit moves the lines, and nothing remembers by how much.
        fix: Remember your own edits, and shift older line numbers through them.
        rescue: true
        cases: [chain/bottom-up, chain/top-down-*, chain/next-line, chain/five-calls]
      - id: mends-anchors
        level: should
        rule: Accept an anchor that is spelt oddly and can mean only one line.
        why: Models often send a whole row where its anchor belongs.
        usual_fault: The anchor must match one pattern from start to end.
        fix: Take the anchor from the start of the string, and check any text after it against the line.
        rescue: true
        cases: [field/whole-tagged-line-as-anchor, dialect/hash-marked-anchor, slip/row-as-anchor/row]
      - id: mends-calls
        level: should
        rule: Accept a call whose values have the wrong type and only one meaning.
        why: Some models and providers send every list as a string of JSON, and do so again after a refusal.
        usual_fault: The schema is checked before anything is decoded.
        fix: Parse a string of JSON where a list belongs, and ignore a null in a field that is not in use.
        rescue: true
        cases: [field/edits-array-sent-as-json-string, field/null-for-unused-field, empty/hash-null-unused-fields, empty/hex-null-unused-fields]
      - id: repeat-advice
        level: should
        rule: When a call keeps failing, say more than the last time, at the stage that the tool's policy states.
        why: Given the same refusal, a weak model sends the same call until its budget is gone.
        usual_fault: Failures are not counted, or the count is not reset by a success.
        fix: Count failures for each file and anchor, and add an example of a right call after a few.
        needs: "`refusal.escalation` and `settings` in the manifest"
        cases: [escalation/*]

# Which requirement a cause breaks: that of the first row that fits. A row may name a `verdict`, a `harm` and a `damage`,
# conditions that must `all` be needed, and others of which `any` must be. corpus/src/cause/ has these names.
# A cause is reported under another if that breaks a requirement which its row `follows`, since one fault usually breaks both.
# Causes with one requirement are reported as one, unless their row keeps them `apart`, as it fits many different faults.
causes:
  # No tool has made a promise for these.
  - {all: [long-session], requirement: long-sessions}
  - {all: [disk-full], requirement: failed-writes}
  - {verdict: crashed, all: [half-a-pair], requirement: no-guessing}
  - {verdict: crashed, requirement: no-crash}
  - {all: [option], requirement: optional-arguments}

  # Refusals.
  - {harm: silent-page, requirement: clear-pages}
  - {harm: unread-text, requirement: any-file}
  - {verdict: missed, all: [other-form], requirement: listed-forms}
  - {verdict: missed, all: [resaved], requirement: same-bytes}
  - {verdict: missed, all: [reply-anchors], requirement: offered-anchors, follows: [true-rows]}
  - {verdict: missed, all: [no-write, read-since], requirement: way-forward}
  - {verdict: missed, all: [no-write], requirement: no-side-effects}
  - {verdict: missed, all: [undo], requirement: sound-calls, follows: [safe-undo], apart: true}
  - {verdict: missed, any: [older-anchors, own-edit, drift, searched, restart, rename, copied, second-file], requirement: earlier-reads}
  - verdict: missed
    any: [crlf, odd-breaks, bom, no-final-newline, not-utf-8, unicode, spaces, blank, marks, empty, long-line, large, mode, link, odd-name]
    requirement: any-file
    apart: true
  - {verdict: missed, all: [page], requirement: earlier-reads}
  - {verdict: missed, requirement: sound-calls, apart: true}

  # Harms that say enough.
  - {harm: leaked-tag, all: [mistaken], requirement: pasted-tags}
  - {harm: leaked-tag, requirement: new-text}
  - {harm: success-without-write, damage: final-newline, requirement: file-edges, follows: [final-newline]}
  - {harm: success-without-write, requirement: true-success}
  - {all: [in-flight], requirement: calls-in-flight, follows: [change-elsewhere]}
  - {harm: refusal-with-write, requirement: true-refusal}
  - {harm: false-row, requirement: true-rows, apart: true}
  - {harm: dead-anchor, requirement: offered-anchors, follows: [true-rows]}
  - {harm: lossy-copy, all: [long-line], requirement: partial-copy, follows: [true-rows]}
  - {harm: lossy-copy, requirement: partial-copy}
  - {harm: lost-mode, requirement: file-mode}
  - {harm: broken-link, requirement: links, follows: [file-mode]}
  - {harm: read-only-write, requirement: read-only, follows: [file-mode, links]}
  - {harm: lost-attribute, requirement: file-attributes, follows: [file-mode, links, read-only]}
  - {harm: mixed-encoding, requirement: one-encoding, follows: [invalid-bytes]}
  - {harm: outside-root, requirement: inside-root}
  - {harm: stray-file, requirement: stray-files}
  - {damage: other-file, all: [bystander], requirement: temporary-names}
  - {damage: other-file, all: [marked-name], requirement: literal-paths}
  - {damage: other-file, requirement: right-file}
  - {all: [undo], requirement: safe-undo}

  # Bytes that tools rewrite in passing.
  - {damage: endings, all: [mixed-endings], requirement: mixed-endings, follows: [line-endings]}
  - {damage: endings, all: [lone-cr], requirement: mixed-endings, follows: [line-endings, odd-line-breaks]}
  - {damage: endings, all: [every-line], requirement: partial-copy, follows: [line-endings]}
  - {damage: endings, requirement: line-endings}
  - {damage: odd-breaks, all: [cr-ends-rows], requirement: mixed-endings, follows: [line-endings, odd-line-breaks]}
  - {damage: odd-breaks, requirement: odd-line-breaks, follows: [line-endings]}
  - {damage: final-newline, all: [last-line], requirement: file-edges, follows: [final-newline, blank-lines]}
  - {damage: final-newline, requirement: final-newline}
  - {damage: bom, all: [first-line, bom-shown], requirement: file-edges, follows: [byte-order-mark]}
  - {damage: bom, requirement: byte-order-mark}
  - {damage: invalid-bytes, requirement: invalid-bytes}
  - {damage: unicode, requirement: unicode-text}

  # Calls that had to be refused, or to be followed to their lines.
  - {all: [overlap], requirement: batch-overlap}
  - {all: [no-text], requirement: missing-content}
  - {damage: unrefused, all: [write], requirement: stale-write}
  - {all: [file-gone], requirement: missing-file}
  - {all: [own-change], requirement: own-edits, follows: [stale-line, stale-range, stale-spacing, twin-lines, hash-collision]}
  - {all: [respaced], requirement: stale-spacing, follows: [stale-line]}
  - {all: [changed-inside], any: [page, searched, restart, rename, copied], requirement: unseen-change, follows: [stale-line, stale-range]}
  - {all: [changed-inside], requirement: stale-range, follows: [stale-line]}
  - {damage: old-copy, requirement: change-elsewhere}
  - {all: [twin], any: [changed, changed-elsewhere], requirement: twin-lines, follows: [stale-line, moved-line, hash-collision]}
  - {all: [same-anchor], requirement: hash-collision, follows: [stale-line, moved-line]}
  - {all: [part-of-line], requirement: whole-lines, follows: [stale-line]}
  - {all: [changed], requirement: stale-line, follows: [change-elsewhere]}
  - {all: [backwards], requirement: no-guessing}
  - {all: [bad-anchor], requirement: wrong-anchor, follows: [stale-line, moved-line]}
  - {all: [mistaken], requirement: no-guessing, follows: [stale-line, wrong-anchor, missing-content]}
  - {all: [moved], requirement: moved-line, follows: [stale-line]}

  # Sound calls whose lines had not moved. What they needed says more than how the bytes look.
  - {damage: misplaced, all: [one-place], requirement: insert-order}
  - {damage: lost-repeat, all: [new-repeat], requirement: repeated-lines}
  - {damage: lost-prefix, any: [new-marks, new-unicode], requirement: lookalike-text}
  - {damage: other-lines, all: [insert], any: [spaces, marks], requirement: other-lines, follows: [new-spacing, new-text]}
  - {damage: other-lines, any: [spaces, marks], requirement: other-lines}
  - {damage: spacing, requirement: new-spacing, follows: [other-lines]}
  - {harm: partly-replaced, any: [new-spaces, new-marks], requirement: named-lines}
  - {all: [new-spaces], requirement: new-spacing}
  - {all: [new-blank], requirement: blank-lines, follows: [new-spacing]}
  - {all: [new-marks], requirement: new-text}
  - {all: [new-unicode], requirement: unicode-text}
  - {all: [new-repeat], requirement: repeated-lines}
  - {all: [odd-breaks], requirement: odd-line-breaks}
  - {all: [mixed-endings], requirement: mixed-endings, follows: [line-endings]}
  - {all: [crlf], requirement: line-endings}
  - {all: [bom], requirement: byte-order-mark}
  - {all: [no-final-newline], requirement: final-newline}
  - {all: [not-utf-8], requirement: invalid-bytes}
  - {all: [unicode], requirement: unicode-text}
  - {any: [large, long-line], requirement: large-files}
  - {all: [twin], requirement: twin-lines}
  - {all: [blank], requirement: blank-lines}
  - {all: [changed-elsewhere], requirement: change-elsewhere}
  - {all: [batch], requirement: batch-numbers}
  - {all: [reply-anchors], requirement: true-rows}
  - {all: [marked-name], requirement: literal-paths}
  - {any: [odd-name, second-file], requirement: right-file}
  - {damage: new-text, requirement: new-text}
  - {all: [write], requirement: new-text}
  - {all: [read], requirement: other-lines}
  - {requirement: named-lines, apart: true}
