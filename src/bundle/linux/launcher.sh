#!/bin/sh
# Starts the game on the Java beside it. As "Hangman" it is tuned to open the window; as
# "hangman-console" it keeps the optimising compiler, for long runs.
self=$(readlink -f -- "$0")
lib=${self%/bin/*}/lib
java=$lib/runtime/bin/java
jar=$lib/app/hangman.jar
archive=$lib/app/hangman.jsa
stamp=$lib/app/hangman.stamp

# A class-data archive is good for one path and one time of the JAR. The stamp has both.
stamp_is_fresh() {
  [ -r "$stamp" ] && IFS= read -r stamped <"$stamp" && [ "$stamped" = "$jar" ] &&
    ! [ "$stamp" -nt "$jar" ] && ! [ "$stamp" -ot "$jar" ]
}

# The stamp comes first, so that a failure is not repeated at every launch.
prepare() {
  rm -f "$archive" && printf '%s\n' "$jar" >"$stamp" && touch -r "$jar" "$stamp" &&
    nice -n 19 "$java" -Xshare:dump "-XX:SharedClassListFile=$lib/app/classes.txt" \
      "-XX:SharedArchiveFile=$archive.$$" -cp "$jar" && mv -f "$archive.$$" "$archive" && return
  rm -f "$archive.$$"
  return 1
}

if [ "$*" = --prepare ]; then
  prepare >/dev/null 2>&1 && exit
  echo "Could not write $archive. Hangman runs without it, and opens a little more slowly." >&2
  exit 1
fi

# Java would print its warnings on standard output, among a protocol's lines.
set -- -Xlog:disable -jar "$jar" "$@"
if stamp_is_fresh; then
  [ -r "$archive" ] && set -- "-XX:SharedArchiveFile=$archive" "$@"
elif [ "${self##*/}" = Hangman ] && [ -w "$lib/app" ]; then
  (prepare </dev/null >/dev/null 2>&1 &)
fi
[ "${self##*/}" = Hangman ] && set -- -XX:TieredStopAtLevel=1 "$@"
exec "$java" "$@"
