#!/usr/bin/env bash
# Refreshes assets/preload.txt: the classes that the event thread loads to open the window, in order.
# Needs a display and a built JAR. A stale list costs only a little launch time.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp target/hangman.jar "$work"
mkdir "$work/assets" && : >"$work/assets/preload.txt"
jar --update --file "$work/hangman.jar" -C "$work" assets/preload.txt
HANGMAN_HOME=$work/home timeout 4 java "-Xlog:class+load:file=$work/log:tid" -jar "$work/hangman.jar" || true

thread=$(awk '$2 == "hangman.desktop.kit.Theme" { print $1 }' "$work/log")
awk -v thread="$thread" '$1 == thread && $2 !~ /\/0x|Proxy|Generated/ && $4 ~ /^(jrt|file):/ { print $2 }' \
  "$work/log" >assets/preload.txt
