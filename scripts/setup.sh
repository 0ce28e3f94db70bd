# shellcheck shell=bash
# What the scripts need, and how each system gets it. Sourced with $root set to the checkout.

# shellcheck disable=SC2034,SC2154 # These two are for the scripts that source this file.
target=${CARGO_TARGET_DIR:-$root/target} cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridlight

say() {
  echo "run: $*" >&2
}

debian_packages() {
  case $1 in
    build) echo build-essential pkg-config clang libclang-dev libopencv-dev libwayland-dev \
      libxkbcommon-dev libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libvulkan1 \
      mesa-vulkan-drivers libegl1 libgl1-mesa-dri ffmpeg ca-certificates python3-pip ;;
    test) echo xvfb xauth xdotool xclip x11-xkb-utils imagemagick ;;
    lint) echo shellcheck python3-venv ;;
    bench) echo qqwing ;;
    deb) echo dpkg-dev ;;
    npm) echo npm ;;
    web) echo build-essential ca-certificates python3 ;;
    browser) echo chromium ;;
    train) echo python3-venv fontconfig fonts-urw-base35 fonts-texgyre fonts-liberation \
      fonts-dejavu-core fonts-dejavu-extra fonts-freefont-ttf fonts-roboto-unhinted \
      fonts-open-sans fonts-lato fonts-crosextra-carlito fonts-crosextra-caladea fonts-noto-core \
      fonts-linuxlibertine fonts-cmu fonts-inter fonts-cantarell fonts-comic-neue fonts-quicksand \
      fonts-paratype fonts-sil-charis fonts-league-spartan fonts-oxygen fonts-cabin \
      fonts-dkg-handwriting fonts-breip fonts-humor-sans fonts-rufscript fonts-sjfonts fonts-bwht \
      fonts-tomsontalks fonts-kristi ;;
  esac
}

homebrew_packages() {
  case $1 in
    build) echo pkgconf opencv ffmpeg python ;;
    lint) echo shellcheck ;;
    bench) echo qqwing ;;
    npm) echo node ;;
    web) echo python ;;
    train) echo fontconfig ;;
  esac
}

need_from_apt() {
  local package missing=() as_root=()
  for package in $(debian_packages "$1"); do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  if ((EUID)); then
    command -v sudo >/dev/null || { say "there is no sudo: install them as root, then run this again"; exit 2; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -q >&2 || say "could not refresh the package lists; trying without"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}" >&2
}

need_from_homebrew() {
  local package
  for package in $(homebrew_packages "$1"); do
    brew list "$package" >/dev/null 2>&1 || { say "installing $package"; brew install "$package" >&2; }
  done
  # The OpenCV bindings are generated with Xcode's libclang.
  DYLD_FALLBACK_LIBRARY_PATH=$(dirname "$(xcrun --find clang)")/../lib
  export DYLD_FALLBACK_LIBRARY_PATH
}

# Installs the packages of these groups that are missing.
need() {
  local group
  command -v cargo >/dev/null || { say "Rust 1.95 or later is needed: see https://rustup.rs"; exit 2; }
  for group; do
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
      need_from_apt "$group"
    elif [[ $(uname) == Darwin ]] && command -v brew >/dev/null; then
      need_from_homebrew "$group"
    elif [[ $group != build ]] || ! { pkg-config --exists opencv4 || pkg-config --exists opencv5; } 2>/dev/null; then
      say "if this fails, install your system's versions of: $(debian_packages "$group")"
    fi
  done
}

# Installs ESLint and the browser's driver in the checkout.
need_node_packages() {
  command -v npm >/dev/null || need npm
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    npm ci --silent --no-audit --no-fund --prefix "$root" >&2
}

# Exports CHROMIUM, the browser that the site is tested in, unless it is set.
need_browser() {
  : "${CHROMIUM:=$(command -v google-chrome || true)}"
  if [[ -z $CHROMIUM ]]; then
    need browser
    CHROMIUM=$(command -v chromium) || { say "set CHROMIUM to the path of Chromium or Chrome"; exit 2; }
  fi
  export CHROMIUM
}

# Unpacks the pinned ONNX Runtime, from Microsoft's wheel, into a folder.
download_runtime() {
  local platform digest name scratch status=0
  case $(uname -sm) in
    "Linux x86_64") platform=manylinux_2_28_x86_64 digest=99e1074c4b2197accd5073052a465361be17b89c093b8ffb6e6bd8f986c52df8 ;;
    "Linux aarch64") platform=manylinux_2_28_aarch64 digest=e36c187006e7a7c8b8d6d57f1a209dd63f52430dca6c282b177718ad6b841054 ;;
    "Darwin arm64") platform=macosx_14_0_arm64 digest=d52510bbbcc880c13b826f7d75cdf33ac5cf0bb864d960000fc29ce73f0cb83e ;;
    *) return 1 ;;
  esac
  name=$(runtime_name) scratch=$(mktemp -d)
  echo "onnxruntime==1.32.0 --hash=sha256:$digest" >"$scratch/pin"
  python3 -m pip download -q --retries 1 --no-deps --only-binary :all: --python-version 3.12 \
    --platform "$platform" -d "$scratch" -r "$scratch/pin" >&2 &&
    python3 -m zipfile -e "$scratch"/*.whl "$scratch" &&
    mkdir -p "$1" &&
    cp "$scratch"/onnxruntime/{LICENSE,ThirdPartyNotices.txt} "$1" &&
    cp "$scratch"/onnxruntime/capi/libonnxruntime.*1.32.0* "$1/$name.part" &&
    mv "$1/$name.part" "$1/$name" || status=1
  rm -rf "$scratch"
  return $status
}

runtime_name() {
  if [[ $(uname) == Darwin ]]; then echo libonnxruntime.dylib; else echo libonnxruntime.so; fi
}

# Puts ONNX Runtime in Gridlight's data folder, where the program looks for it.
fetch_runtime() {
  local folder=${XDG_DATA_HOME:-$HOME/.local/share}/gridlight/lib
  [[ $(uname) != Darwin ]] || folder="$HOME/Library/Application Support/gridlight/lib"
  [[ ! -f $folder/$(runtime_name) ]] || return 0
  say "fetching ONNX Runtime into $folder"
  download_runtime "$folder" || say "could not fetch it; scanning will use the slower built-in back end"
}
