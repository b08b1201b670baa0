#!/bin/sh
# embed.sh ARRAY FILE...: prints the C for an array of base/assets.h.
set -eu

# A script's lines of comment are a quarter of what a browser would fetch. They are left blank, so
# that the others keep their numbers.
contents() {
    case $1 in
    *.js) sed -E 's#^ *(//.*|/\*\*([^*]|\*[^/])*\*/)$##; /^ *\/\*\*([^*]|\*[^/])*$/,/\*\//s/.*//' "$1" ;;
    *) cat "$1" ;;
    esac
}

echo '#include "base/assets.h"'
echo "const struct asset $1[] = {"
shift
for file; do
    echo "{\"$file\", (const char *)(const unsigned char[]){"
    contents "$file" | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo "0}, $(contents "$file" | wc -c)},"
done
echo '{0}};'
