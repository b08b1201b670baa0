#!/bin/sh
# Usage: packaging/manual.sh BIN-FOLDER
# Prints the manual page, made of the programs' own help so that it cannot fall behind.
set -eu

bin=$1

# Help has a usage, a summary, flags with their meanings from column 27, and a line on the environment.
section() {
    echo ".SS $*"
    "$bin/$@" --help | awk -v RS= '
        NR == 1 { sub(/^Usage: /, ""); gsub(/\n +/, " "); print ".B " $0 "\n.PP" }
        NR == 2 { print }
        NR == 3 {
            count = split($0, flags, "\n")
            for (i = 1; i <= count; i++) {
                flag = substr(flags[i], 3, 24)
                sub(/ +$/, "", flag)
                print ".TP\n.B " flag "\n" substr(flags[i], 27)
            }
        }' | sed "s/-/\\\\-/g; s/'/\\\\(aq/g"
}

cat <<END
.TH TAPETE 1 "" "$("$bin/tapete" --version)"
.nh
.ad l
.SH NAME
tapete, tapete-play \- a REST service for parchís, Ludo and dominoes, and its console client
.SH SYNOPSIS
.B tapete
COMMAND [FLAGS]
.br
.B tapete\-play
[FLAGS] [COMMAND]
.SH COMMANDS
END
for command in $("$bin/tapete" --help | awk '/^  [a-z]/ { print $1 }'); do
    section tapete "$command"
done
section tapete-play
cat <<'END'
.SH ENVIRONMENT
Each flag can also be set in the environment: \-\-some\-flag is TAPETE_SOME_FLAG.
.SH FILES
.TP
.I /etc/tapete.env
The flags of tapete.service, as environment variables.
.TP
.I /var/lib/tapete/tapete.db
Its database.
.TP
.I ~/.local/state/tapete
The console client's tokens, unless XDG_STATE_HOME is set.
.SH SEE ALSO
A running server has its web client at / and its API's reference at /reference.
END
