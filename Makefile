# `make test` runs every check and installs what they need. Each step also
# runs alone, as in `make lint`.
#
# Only rebuilding web/dist/mote.wasm needs LLVM. `make test LLVM=no` and
# `make web LLVM=no` do all the rest, with the committed file.

TOOLS := $(CURDIR)/.tools
LINT_VERSION := v2.15.0
GOLANGCI ?= $(TOOLS)/golangci-lint-$(LINT_VERSION)/golangci-lint
APIDIFF_VERSION := v0.0.0-20261211212107-2c960c75c82f
APIDIFF := $(TOOLS)/apidiff-$(APIDIFF_VERSION)/apidiff
NODE := web/tools/run
NPM := node_modules/.package-lock.json
PEERS := bench/web/$(NPM)
TOOLCHAINS := web/test/toolchains/$(NPM)
XVFB := xvfb-run --auto-servernum
OTHER_BROWSERS := firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver

# The packages whose results must be the same bit for bit on every CPU.
EXACT := ./internal/dev/enginetest ./internal/engine/kernel/...
PLATFORMS := darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

GO_STEPS := unit lint generated api-check ebiten cross
# Each of these keeps only one core busy for most of its time.
PAIRED_STEPS := arm64 race twins
WEB_STEPS := web-lint web-current web-api wasm-size web-test

.PHONY: test packages llvm $(GO_STEPS) $(PAIRED_STEPS) $(WEB_STEPS) api soak fuzz bench examples gallery web web-bench web-soak

test:
	$(MAKE) --jobs=1 packages $(GO_STEPS)
	$(MAKE) --jobs=2 --output-sync $(PAIRED_STEPS)
	$(MAKE) --jobs=1 $(WEB_STEPS)

# Each step asks for its own too. Asking first names all that are missing at once.
packages:
	scripts/need webpinfo:webp gcc:gcc qemu-aarch64:qemu-user Xvfb:xvfb xauth:xauth chromium:chromium $(OTHER_BROWSERS) npm:npm

# What TinyGo is built against, and links with.
llvm:
	scripts/need g++:g++ wasm-ld-19:lld-19 /usr/lib/llvm-19/include/llvm-c/Core.h:llvm-19-dev \
		/usr/lib/llvm-19/include/clang-c/Index.h:libclang-19-dev

unit:
	scripts/need webpinfo:webp
	go test ./...

lint: $(GOLANGCI)
	scripts/lint $(GOLANGCI)

generated:
	scripts/unchanged-by go generate ./...

api-check: $(APIDIFF)
	scripts/api $(APIDIFF) check

# Records the Go and TypeScript APIs as they are now.
api: $(APIDIFF) $(NPM)
	scripts/api $(APIDIFF) record
	$(NODE) web/tools/build.ts types
	$(NODE) web/tools/api.ts

race:
	scripts/need gcc:gcc
	CGO_ENABLED=1 go test -short -race ./internal/dev/enginetest ./internal/engine/workers

twins:
	GOAMD64=v3 go test -short $(EXACT)
	go test -short -tags purego $(EXACT)

arm64:
	scripts/need qemu-aarch64:qemu-user
	GOARCH=arm64 CGO_ENABLED=0 go test -short -exec qemu-aarch64 $(EXACT)

# `unit` skips the tests that need a display.
ebiten:
	scripts/need Xvfb:xvfb xauth:xauth
	$(XVFB) go test -count=1 ./render/ebitenfx
	$(XVFB) scripts/try-examples
	$(XVFB) go run ./bench/ebiten -rounds 1 >/dev/null

# Linux shares its compiled packages with the steps above. The other systems
# share nothing, so they skip the optimiser, and build only the command and the
# renderers, which between them import the whole library.
cross:
	GOOS=linux GOARCH=amd64 CGO_ENABLED=0 go build -ldflags='-s -w' ./...
	GOOS=linux GOARCH=arm64 CGO_ENABLED=0 go build -ldflags='-s -w' ./...
	@set -e; for platform in $(PLATFORMS); do \
		echo "go build for $$platform"; \
		GOOS=$${platform%/*} GOARCH=$${platform#*/} CGO_ENABLED=0 go build -gcflags='all=-N -l -dwarf=false' -ldflags='-s -w' ./cmd/mote ./render/...; \
	done

# Builds web/dist, which is committed.
web: $(NPM)
	$(NODE) web/tools/build.ts

# Serves examples/web.
examples: $(NPM)
	$(NODE) web/tools/examples.ts

web-lint: $(NPM) $(PEERS)
	npx biome ci .
	npx tsc -p .
	npx tsc -p bench/web

web-current: $(NPM)
	scripts/unchanged-by $(NODE) web/tools/build.ts

# Any change to the declarations fails. If it is meant, run `make api`.
web-api: $(NPM)
	scripts/unchanged-by $(NODE) web/tools/api.ts

web-test: $(NPM) $(TOOLCHAINS)
	scripts/need chromium:chromium $(OTHER_BROWSERS) /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf:fonts-noto-color-emoji Xvfb:xvfb xauth:xauth
	$(NODE) --test --test-concurrency=2 web/test/*.test.ts

wasm-size: $(NPM)
	$(NODE) web/tools/size.ts

$(NPM): package-lock.json
	scripts/need npm:npm
	npm ci --no-audit --no-fund

# The benchmark's peers are installed apart from the package's own tools.
$(PEERS): bench/web/package-lock.json
	scripts/need npm:npm
	npm ci --prefix bench/web --no-audit --no-fund

$(TOOLCHAINS): web/test/toolchains/package-lock.json
	scripts/need npm:npm
	npm ci --prefix web/test/toolchains --no-audit --no-fund

# Plays a simulated day, of which `make test` plays two minutes, and fills the largest worlds.
soak: web-soak
	go test -v -timeout 0 -exec $(CURDIR)/scripts/capped ./internal/dev/soak -length 24h -heavy
	scripts/need Xvfb:xvfb xauth:xauth
	$(XVFB) go test -count=1 ./render/ebitenfx -run TestRelease -releases 1000

web-soak: $(NPM)
	MOTE_SOAK_HOURS=24 $(NODE) --test-reporter=spec web/test/soak.test.ts

# Runs every fuzzer, as in `make fuzz FUZZTIME=20s`.
FUZZTIME ?= 2m
fuzz:
	scripts/fuzz $(FUZZTIME)

# Measures the engine, and rewrites the figures in docs/performance.md.
bench: web-bench
	go run ./bench --docs docs/performance.md
	scripts/need Xvfb:xvfb xauth:xauth
	mkdir -p $(TOOLS)
	$(XVFB) sh -c 'go run ./bench/ebiten >$(TOOLS)/ebitengine.json'
	go run ./bench --from $(TOOLS)/ebitengine.json --docs docs/performance.md

web-bench: $(NPM) $(PEERS)
	scripts/need chromium:chromium
	mkdir -p $(TOOLS)
	$(NODE) bench/web/main.ts >$(TOOLS)/web-bench.json
	go run ./bench --from $(TOOLS)/web-bench.json --docs docs/performance.md

# Redraws the pictures of the README and the manual.
gallery:
	go run ./internal/dev/gallery
	go run ./cmd/mote render fire -o docs/img/fire.gif --size 280x300 --background '#0d0f18' --seconds 1.2

# `go install` with a version leaves go.mod alone.
$(GOLANGCI):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(APIDIFF):
	GOBIN=$(@D) go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)
