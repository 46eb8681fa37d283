# Sourced by .ci/run: puts every tool that the checks need on PATH.

lint_version=2.12.2
typescript_version=5.9.3
kotlin_version=2.3.20
tools=${XDG_CACHE_HOME:-$HOME/.cache}/simpan-ci
PATH=$tools/lint-$lint_version/bin:$tools/tsc-$typescript_version/node_modules/.bin:$tools/kotlin-$kotlin_version/libexec/kotlin/bin:$PATH

install_tools() {
  install_debian_packages
  install_lint
  install_kotlin
  if [ ! -x "$tools/tsc-$typescript_version/node_modules/.bin/tsc" ]; then
    npm install --silent --no-audit --no-fund --prefix "$tools/tsc-$typescript_version" "typescript@$typescript_version"
  fi
}

# The tests judge programs in ten languages, and drive the pages in Chromium and Firefox.
install_debian_packages() {
  local pair missing=()
  for pair in gcc:gcc g++:g++ python3:python3 pypy3:pypy3 mcs:mono-mcs \
    javac:default-jdk-headless rustc:rustc node:nodejs npm:npm awk:mawk chromium:chromium firefox-esr:firefox-esr; do
    command -v "${pair%%:*}" >/dev/null || missing+=("${pair##*:}")
  done
  [ ${#missing[@]} -eq 0 ] || install_from_debian "${missing[@]}"
}

install_from_debian() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  echo "installing $*"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# conda-forge's build comes in seconds, where building it takes minutes.
install_lint() {
  local prefix=$tools/lint-$lint_version
  [ ! -x "$prefix/bin/golangci-lint" ] || return 0
  if command -v micromamba >/dev/null && micromamba create -y -q -p "$prefix" -c conda-forge "golangci-lint=$lint_version"; then
    return 0
  fi
  GOBIN=$prefix/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$lint_version"
}

# conda-forge's is newer than Debian's by years, and runs on the Java that is here already.
install_kotlin() {
  ! command -v kotlinc >/dev/null || return 0
  if command -v micromamba >/dev/null &&
    micromamba create -y -q --no-deps -p "$tools/kotlin-$kotlin_version" -c conda-forge "kotlin=$kotlin_version"; then
    return 0
  fi
  install_from_debian kotlin
}
