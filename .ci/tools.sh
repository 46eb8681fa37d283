# Sourced by .ci/run: puts every tool that the checks need on PATH.

lint_version=2.12.2
typescript_version=5.9.3
tools=${XDG_CACHE_HOME:-$HOME/.cache}/simpan-ci
PATH=$tools/lint-$lint_version/bin:$tools/tsc-$typescript_version/node_modules/.bin:$PATH

install_tools() {
  install_debian_packages
  install_lint
  if [ ! -x "$tools/tsc-$typescript_version/node_modules/.bin/tsc" ]; then
    npm install --silent --no-audit --no-fund --prefix "$tools/tsc-$typescript_version" "typescript@$typescript_version"
  fi
}

# The tests judge programs in seven languages, and drive the pages in Chromium and Firefox.
install_debian_packages() {
  local pair missing=() as_root=()
  for pair in gcc:gcc g++:g++ python3:python3 javac:default-jdk-headless rustc:rustc node:nodejs npm:npm awk:mawk chromium:chromium firefox-esr:firefox-esr; do
    command -v "${pair%%:*}" >/dev/null || missing+=("${pair##*:}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  echo "installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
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
