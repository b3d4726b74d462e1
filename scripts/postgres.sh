#!/usr/bin/env bash
# A throwaway PostgreSQL for tests: on loopback, on a free port, with a random password.
set -euo pipefail

usage() {
  cat >&2 <<'USAGE'
Usage: scripts/postgres.sh start            start a server and print its URL
       scripts/postgres.sh stop URL         stop it and delete its data
       scripts/postgres.sh crash URL        stop it without warning, keeping its data
       scripts/postgres.sh revive URL       start it again after a crash
       scripts/postgres.sh run COMMAND...   run a command with FITCH_TEST_POSTGRES set to a new server
USAGE
  exit 2
}

fail() {
  echo "postgres.sh: $*" >&2
  exit 1
}

# Debian keeps the server's programs off the PATH.
bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
if [[ ! -x $bin/initdb ]]; then
  bin=$(command -v initdb) || { echo "postgres.sh: PostgreSQL is not installed: apt-get install postgresql" >&2; exit 3; }
  bin=${bin%/*}
fi

# PostgreSQL refuses to run as root.
as_owner() {
  if ((EUID == 0)); then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}

control() { as_owner "$bin/pg_ctl" --pgdata="$folder/data" --silent --wait "$@" >/dev/null; }

# The folder is named after the port, so that the URL is enough to find it.
locate() {
  [[ $1 =~ @127\.0\.0\.1:([0-9]+)/ ]] || fail "that is not a URL that 'start' printed"
  folder=/tmp/fitch-postgres-${BASH_REMATCH[1]}
  [[ -d $folder/data ]] || fail "no server of this script's has its data in $folder"
}

revive() { control --log="$folder/log" start; }

stop() {
  if [[ -e $folder/data/postmaster.pid ]]; then control --mode=immediate stop; fi
  rm -rf "$folder"
}

create() {
  echo "$password" >"$folder/password"
  if ((EUID == 0)); then chown -R nobody "$folder"; fi
  as_owner "$bin/initdb" --pgdata="$folder/data" --username=fitch --pwfile="$folder/password" \
    --auth=scram-sha-256 --encoding=UTF8 --no-locale --no-sync >"$folder/initdb.log" 2>&1 || return
  # Without fsync a commit still outlives the server's crash, though not the machine's.
  printf '%s\n' "listen_addresses = '127.0.0.1'" "port = $port" "unix_socket_directories = ''" \
    "max_connections = 300" "shared_buffers = 32MB" "fsync = off" >>"$folder/data/postgresql.conf"
  revive 2>/dev/null
}

start() {
  password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  local problem="no free folder in /tmp"
  for _ in 1 2 3 4 5; do
    port=$((20000 + RANDOM % 12000)) # below the ports that the kernel hands out
    folder=/tmp/fitch-postgres-$port
    mkdir -m 700 "$folder" 2>/dev/null || continue
    if create; then
      url="postgres://fitch:$password@127.0.0.1:$port/postgres?sslmode=disable"
      return
    fi
    problem=$(tail -n 5 "$folder"/*log)
    stop
  done
  fail "PostgreSQL did not start: $problem"
}

case "${1-} $#" in
"start 1") start; echo "$url" ;;
"stop 2") locate "$2"; stop ;;
"crash 2") locate "$2"; control --mode=immediate stop ;;
"revive 2") locate "$2"; revive ;;
"run 1") usage ;;
"run "*) shift; start; trap stop EXIT; FITCH_TEST_POSTGRES=$url "$@" ;;
*) usage ;;
esac
