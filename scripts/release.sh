#!/usr/bin/env bash
# Builds the release archives and their checksums into dist/. Needs Go, tar and zip.
# Usage: scripts/release.sh [VERSION]
set -euo pipefail
cd "$(dirname "$0")/.."

version=${1:-$(git describe --tags --always --dirty)}
targets=(linux/amd64 linux/arm64 linux/armv7 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64)

# notices prints the licences of Go and of every module, fonts included, that a binary holds.
notices() {
	{ echo "go $(go env GOROOT)"; go version -m "$1" | awk '$1 == "dep" { print $2 }' | xargs go list -m -f '{{.Path}} {{.Dir}}'; } |
		while read -r module folder; do
			printf '\n==== %s\n\n' "$module"
			find "$folder" -maxdepth 2 -type f \( -ipath "$folder/licen[sc]e*" -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
		done
}

command -v zip >/dev/null || { echo "zip is needed for the Windows archives" >&2; exit 1; }
rm -rf dist
mkdir dist

for target in "${targets[@]}"; do
	os=${target%/*} arch=${target#*/}
	name=fitch-$version-$os-$arch
	echo "$name"
	mkdir "dist/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=${arch%v7} GOARM=7 \
		go build -trimpath -ldflags "-s -w -X main.version=$version" -o "dist/$name/" ./cmd/bot
	notices "dist/$name"/bot* >"dist/$name/THIRD-PARTY.txt"
	cp -R README.md .env.example docs "dist/$name/"
	[ "$os" != linux ] || cp deploy/fitch.service "dist/$name/"
	if [ "$os" = windows ]; then
		(cd dist && zip -qr "$name.zip" "$name")
	else
		tar -C dist -czf "dist/$name.tar.gz" "$name"
	fi
	rm -r "dist/$name"
done

cd dist
if command -v sha256sum >/dev/null; then sha256sum fitch-*; else shasum -a 256 fitch-*; fi >SHA256SUMS
