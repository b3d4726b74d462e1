#!/usr/bin/env bash
# A throwaway PostgreSQL for tests: on loopback, on a free port, with a random password.
set -euo pipefail

usage() {
  cat >&2 <<'USAGE'
Usage: scripts/postgres.sh start            start a server and print its URL
       scripts/postgres.sh pool URL         put PgBouncer in front of it, and print that URL
       scripts/postgres.sh stop URL         stop both and delete the data
       scripts/postgres.sh crash URL        stop it without warning, keeping its data
       scripts/postgres.sh revive URL       start it again after a crash
       scripts/postgres.sh run COMMAND...   run a command with FITCH_TEST_POSTGRES set to a new server,
                                            and FITCH_TEST_PGBOUNCER too if PgBouncer is installed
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

pgbouncer=$(PATH=$PATH:/usr/sbin command -v pgbouncer || true)

# Neither server will run as root.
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
  # Not QUIT, which is ignored by whatever a shell has started in the background.
  if [[ -s $folder/pgbouncer.pid ]]; then kill -KILL "$(<"$folder/pgbouncer.pid")" || true; fi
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

free_port() { echo $((20000 + RANDOM % 12000)); } # below the ports that the kernel hands out

start() {
  password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  local problem="no free folder in /tmp"
  for _ in 1 2 3 4 5; do
    port=$(free_port)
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

# The user fitch is pooled by session. The users fitch_transaction and fitch_statement, with the same password, are as named.
pool() {
  [[ $pgbouncer ]] || fail "PgBouncer is not installed: apt-get install pgbouncer"
  local password mode front
  password=$(<"$folder/password")
  printf '"%s" "%s"\n' fitch "$password" fitch_transaction "$password" fitch_statement "$password" >"$folder/users"
  for mode in transaction statement; do
    "$bin/psql" --quiet --command="CREATE ROLE fitch_$mode LOGIN SUPERUSER PASSWORD '$password'" "$1"
  done
  for _ in 1 2 3 4 5; do
    front=$(free_port)
    printf '%s\n' "[databases]" "* = host=127.0.0.1 port=${folder##*-}" \
      "[users]" "fitch_transaction = pool_mode=transaction" "fitch_statement = pool_mode=statement" \
      "[pgbouncer]" "listen_addr = 127.0.0.1" "listen_port = $front" "unix_socket_dir =" "pool_mode = session" \
      "auth_type = scram-sha-256" "auth_file = $folder/users" "max_client_conn = 300" \
      "pidfile = $folder/pgbouncer.pid" "logfile = $folder/pgbouncer.log" >"$folder/pgbouncer.ini"
    chmod a+r "$folder/users" "$folder/pgbouncer.ini" # the folder is private
    as_owner "$pgbouncer" --daemon --quiet "$folder/pgbouncer.ini" >/dev/null
    for _ in {1..50}; do
      if grep -qs "listening on 127.0.0.1:$front" "$folder/pgbouncer.log"; then
        echo "postgres://fitch:$password@127.0.0.1:$front/postgres?sslmode=disable"
        return
      fi
      sleep 0.1
    done
  done
  fail "PgBouncer did not start: $(tail -n 5 "$folder/pgbouncer.log")"
}

case "${1-} $#" in
"start 1") start; echo "$url" ;;
"pool 2") locate "$2"; pool "$2" ;;
"stop 2") locate "$2"; stop ;;
"crash 2") locate "$2"; control --mode=immediate stop ;;
"revive 2") locate "$2"; revive ;;
"run 1") usage ;;
"run "*)
  shift; start; trap stop EXIT
  pooled=${pgbouncer:+$(pool "$url")}
  FITCH_TEST_POSTGRES=$url FITCH_TEST_PGBOUNCER=$pooled "$@" ;;
*) usage ;;
esac
