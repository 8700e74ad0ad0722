#!/usr/bin/env bash
# Rebuilds assets/pictures from pictures.txt. It needs npm.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# svgpath and xmldom only convert the drawings, and are not bundled.
npm install --silent --ignore-scripts --prefix . @iconify-json/fluent-emoji-flat@1.2.6 cldr-annotations-full@49.0.0 \
  svgpath@2.6.0 @xmldom/xmldom@0.8.11

cp "$root/src/data/pictures.cjs" .
node pictures.cjs "$root"
cp node_modules/cldr-annotations-full/LICENSE "$root/assets/notices/cldr-annotations.txt"
