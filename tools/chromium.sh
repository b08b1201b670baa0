#!/bin/sh
# Prints the path of the browser for the tests: $CHROMIUM, or else the first on PATH.
# It has to run, since Ubuntu's chromium-browser may be a stub whose snap is missing.
# The headless shell comes first: it builds no window round each page, and so is much quicker.
set -- chromium-headless-shell chromium chromium-browser google-chrome
[ -z "${CHROMIUM-}" ] || set -- "$CHROMIUM"
for name; do
    "$name" --version >/dev/null 2>&1 && command -v "$name" && exit
done
echo "Found no working browser among: $*. Install Chromium, or set CHROMIUM to its path." >&2
exit 1
