# `make help` lists the targets; docs/install.md explains them.

VERSION := 0.1.0
BUILD   ?= build
PREFIX  ?= /usr/local
CFLAGS  ?= -O2 -g -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2

POSTGRES  ?= $(shell pkg-config --exists 'libpq >= 14' 2>/dev/null && echo libpq)
LIBRARIES := libmicrohttpd jansson sqlite3 libsodium icu-uc icu-i18n zlib $(POSTGRES)
OLDEST    := 'libmicrohttpd >= 0.9.75' 'sqlite3 >= 3.37' $(if $(POSTGRES),'libpq >= 14')
LANGUAGE  := -std=c11 -D_GNU_SOURCE -DTAPETE_VERSION='"$(VERSION)"' -Isrc -pthread \
             $(if $(POSTGRES),-DTAPETE_POSTGRES) \
             $(shell pkg-config --cflags $(LIBRARIES) 2>/dev/null) \
             $(shell pkg-config --cflags libcurl 2>/dev/null)
WARNINGS  := -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes -Wvla
LIBS      := $(shell pkg-config --libs $(LIBRARIES) 2>/dev/null) -lm
HARDENING := -fPIC -fno-semantic-interposition -fstack-protector-strong -fstack-clash-protection
COMPILE    = $(CC) $(LANGUAGE) $(WARNINGS) $(HARDENING) $(CPPFLAGS) $(CFLAGS)
LINK       = $(CC) -pthread -pie -Wl,-z,relro,-z,now,-z,noexecstack $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

C_FILES := $(sort $(shell find $(wildcard src tests tools) -name node_modules -prune -o -name '*.[ch]' -print))
SOURCES := $(filter-out $(if $(POSTGRES),,src/store/postgres/%),$(filter %.c,$(C_FILES)))
ASSETS  := $(sort $(wildcard openapi.yaml schema/*/*.sql src/web/*.* src/web/*/*.*))
CATALOGUES := $(sort $(wildcard src/words/languages/*.json))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
CLI     := $(filter $(BUILD)/src/cli/%,$(OBJECTS))
CONSOLE := $(filter $(BUILD)/src/console/%,$(OBJECTS))
CORE    := $(filter-out $(CLI) $(CONSOLE),$(filter $(BUILD)/src/%,$(OBJECTS))) $(BUILD)/embedded/assets.o \
           $(BUILD)/embedded/catalogue_assets.o
UNITS   := $(basename $(filter $(BUILD)/tests/unit/test_%,$(OBJECTS)))
SUPPORT := $(filter-out $(UNITS:=.o),$(filter $(BUILD)/tests/unit/%,$(OBJECTS)))
SHIMS   := $(BUILD)/tests/faults/shim.so $(BUILD)/tests/support/statements.so

# Each stands for the npm packages of its folder.
TEST_NPM := tests/node_modules/.installed
LINT_NPM := tools/node_modules/.installed
LINTERS  := tools/node_modules/.bin

# The console client alone needs libcurl, and a server can do without both.
PROGRAMS := $(BUILD)/tapete $(shell pkg-config --exists libcurl 2>/dev/null && echo $(BUILD)/tapete-play)

# The engine, for other programs. ABI goes up whenever a change to tapete.h would break those built.
ABI         := 0
LIBRARY     := $(BUILD)/libtapete.a $(BUILD)/libtapete.so.$(ABI)
ENGINE_USES := jansson libsodium
LIBDIR      ?= $(PREFIX)/lib
LDCONFIG    ?= /sbin/ldconfig

CORES := $(shell getconf _NPROCESSORS_ONLN)

# Use every core, except beside `clean`, which would race with the build.
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += --jobs=$(CORES) --no-print-directory
endif

.DELETE_ON_ERROR:
.PHONY: all run install deb clean help libraries test suites test-unit test-api test-web \
        test-engines test-postgres test-asan test-tsan test-mhd test-long fuzz bench train lint tidy format reference

all: $(PROGRAMS) $(LIBRARY) ## Build the server, the console client and the library (the default); installs nothing

run: ## Install missing packages, build and serve
	@tools/packages.sh build
	@$(MAKE) all
	$(BUILD)/tapete serve

install: all ## Copy the programs, the library and its header to DESTDIR/PREFIX
	install -d '$(DESTDIR)$(PREFIX)/bin' '$(DESTDIR)$(PREFIX)/include' '$(DESTDIR)$(LIBDIR)/pkgconfig'
	install -m 755 $(PROGRAMS) '$(DESTDIR)$(PREFIX)/bin'
	install -m 644 src/engine/tapete.h '$(DESTDIR)$(PREFIX)/include'
	install -m 644 $(LIBRARY) '$(DESTDIR)$(LIBDIR)'
	ln -sf libtapete.so.$(ABI) '$(DESTDIR)$(LIBDIR)/libtapete.so'
	sed 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@VERSION@|$(VERSION)|; s|@USES@|$(ENGINE_USES)|' \
	    src/engine/tapete.pc.in | install -m 644 /dev/stdin '$(DESTDIR)$(LIBDIR)/pkgconfig/tapete.pc'
	if [ -z '$(DESTDIR)' ] && [ "$$(id -u)" = 0 ]; then $(LDCONFIG); fi

deb: ## Install missing packages; build a Debian package
	@tools/packages.sh build deb
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(BUILD)/deb/debian/tapete PREFIX=/usr LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH)
	packaging/deb.sh $(BUILD)/deb $(VERSION) $(BUILD)

clean: ## Remove what was built
	rm -rf $(BUILD)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' Makefile

# Building

$(BUILD)/tapete: $(CLI) $(BUILD)/core.a
	$(LINK)

$(BUILD)/tapete-play: LIBS = $(shell pkg-config --libs libcurl jansson icu-uc icu-i18n)
$(BUILD)/tapete-play: $(CONSOLE) $(BUILD)/embedded/catalogue_assets.o \
    $(patsubst %,$(BUILD)/src/base/%.o,catalogue clock columns command error member memory name \
        name_mark phrase text unicode)
	$(LINK)

$(BUILD)/core.a: $(CORE)
	@rm -f $@
	@$(AR) rcs $@ $^

# One object with all that library.c needs, in which no other name can clash with a program's own.
$(BUILD)/libtapete.o: $(BUILD)/src/engine/library.o $(BUILD)/core.a
	@$(LD) -r -o $@ $^
	@objcopy --wildcard --keep-global-symbol='tapete_*' $@

$(BUILD)/libtapete.a: $(BUILD)/libtapete.o
	@$(AR) rcs $@ $^

$(BUILD)/libtapete.so.$(ABI): $(BUILD)/libtapete.o
	$(CC) -shared -pthread -Wl,-soname,$(@F),-z,relro,-z,now,-z,noexecstack $(CFLAGS) $(LDFLAGS) -o $@ $^ \
	    $(shell pkg-config --libs $(ENGINE_USES)) -lm

$(BUILD)/%.o: %.c Makefile | libraries
	@mkdir -p $(@D)
	@echo 'compile $<'
	@$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/src/store/open.o: $(BUILD)/inputs

$(BUILD)/embedded/%.o: $(BUILD)/embedded/%.c src/base/assets.h
	@$(COMPILE) -c -o $@ $<

$(BUILD)/embedded/assets.c: $(ASSETS)
$(BUILD)/embedded/catalogue_assets.c: $(CATALOGUES)
$(BUILD)/embedded/assets.c $(BUILD)/embedded/catalogue_assets.c: $(BUILD)/inputs tools/embed.sh
	@mkdir -p $(@D)
	@tools/embed.sh $(basename $(@F)) $(filter $(ASSETS) $(CATALOGUES),$^) > $@

# The result is committed, so that building needs no Node.
# Not with the package's own command, which can misread a value that spans two of its reads.
reference: $(TEST_NPM) ## Bring the page at /reference up to date with openapi.yaml
	node -p "JSON.stringify(require('./tests/node_modules/yaml').parse(fs.readFileSync(0, 'utf8'), { merge: true }))" \
	    < openapi.yaml > src/web/reference/openapi.json

# Rewritten only when a file comes or goes, which no timestamp would show.
INPUTS := $(ASSETS) $(CATALOGUES) $(SOURCES)
$(BUILD)/inputs: libraries
	@mkdir -p $(@D)
	@echo $(INPUTS) | cmp -s - $@ || echo $(INPUTS) > $@

libraries:
	@pkg-config --exists --print-errors --short-errors $(LIBRARIES) $(OLDEST) || { \
	    echo 'Tapete needs pkg-config and the headers of: $(LIBRARIES).'; \
	    echo 'On Debian and Ubuntu, `make run` installs them; see docs/install.md.'; exit 1; } >&2

-include $(OBJECTS:.o=.d)

# Testing

API_TESTS    := $(patsubst tests/api/%.test.js,%,$(wildcard tests/api/*.test.js))
THREAD_TESTS := repeats endings worded account-races contest-faults races streams feed clocks durability cluster fairness framing quotas storing

# These start a PostgreSQL of their own, so one run of them is enough.
OWN_POSTGRES := cluster copy outages postgres upgrades
STORE_UNIT   := $(BUILD)/tests/unit/test_append

# Unless they are asked for, a second run leaves out the files that it could learn nothing from:
# those about the rules, the clients and the protocol, or about other languages.
ANY_STORE := arena% console% framing library openapi package proxy quotas readme reasons rules% text% twins typed web
test-postgres: API_TESTS := $(filter-out $(ANY_STORE),$(API_TESTS))
test-asan: API_TESTS := $(filter-out library package typed,$(API_TESTS))

# One file more than there are cores, since a test spends much of its time waiting for its server.
# With more, the tests could starve its workers, which run at a low priority.
NODE_TEST := node --test --test-concurrency=$$(($(CORES) + 1))

# $(call sanitized,FOLDER,FLAGS,GOAL) runs tests on a build of their own.
sanitized = $(MAKE) $3 BUILD=$(BUILD)/$1 \
    CFLAGS='-g1 -fno-omit-frame-pointer -fno-sanitize-recover=all $2'

test: ## Install missing packages; run the C, HTTP and browser tests
	@tools/packages.sh build test browser
	@$(MAKE) suites
	@$(MAKE) test-web

# One after the other, so that their reports do not interleave.
SUITES ?= unit api
suites:
	@for suite in $(SUITES); do $(MAKE) test-$$suite || exit; done

# Only here, so that a newer compiler's new warnings never stop a plain build.
test-unit test-api test-web test-engines test-postgres: WARNINGS += -Werror

# One a core, with each report kept whole.
test-unit: $(UNITS) ## Run the C tests
	@echo $^ | xargs -n 1 -P $(CORES) sh -c '$$0 > $$0.log 2>&1; status=$$?; cat $$0.log; [ $$status = 0 ]'

test-api: $(BUILD)/tapete $(BUILD)/tapete-play $(SHIMS) $(TEST_NPM) ## Run the HTTP tests against the real binary
	TAPETE_BIN=$(abspath $<) $(NODE_TEST) $(API_TESTS:%=tests/api/%.test.js)

# Both tests install it, and would otherwise build it at once.
test-api: $(if $(filter library package,$(API_TESTS)),$(LIBRARY))

test-web: $(BUILD)/tapete $(TEST_NPM) ## Run the web client's tests in Chromium
	TAPETE_BIN=$(abspath $<) $(NODE_TEST) tests/web/*.test.js

test-engines: $(BUILD)/tapete $(TEST_NPM) ## Play a game of each kind in Firefox and in WebKit
	@tools/packages.sh engines
	TAPETE_BIN=$(abspath $<) $(NODE_TEST) tests/web/engines/*.test.js

test-postgres: $(BUILD)/tapete $(BUILD)/tapete-play $(SHIMS) $(TEST_NPM) $(STORE_UNIT) ## Run the HTTP tests of what is stored on a throw-away PostgreSQL
	node tests/support/on-postgres.js $(STORE_UNIT)
	TAPETE_BIN=$(abspath $<) node tests/support/on-postgres.js $(NODE_TEST) \
	    $(filter-out $(OWN_POSTGRES:%=tests/api/%.test.js),$(wildcard $(API_TESTS:%=tests/api/%.test.js)))

# At -O1 the experts' search takes over twice as long.
test-asan: ## Run the C and HTTP tests under AddressSanitizer and UBSan; SUITES=unit or api picks
	+@$(call sanitized,asan,-O2 -fsanitize=address -fsanitize=undefined,suites API_TESTS='$(API_TESTS)')

test-tsan: ## Run the HTTP tests that race under ThreadSanitizer
	+@$(call sanitized,tsan,-O1 -fsanitize=thread,test-api API_TESTS='$(THREAD_TESTS)')

# The framing tests fail if the library that runs is not of the series that pkg-config names.
MHD := $(abspath $(BUILD))/conda
test-mhd: export PKG_CONFIG_PATH := $(MHD)/lib/pkgconfig
test-mhd: ## Run the tests of the protocol on libmicrohttpd 1.0, which micromamba fetches
	[ -e $(MHD)/lib/libmicrohttpd.so ] || \
	    micromamba create -q -y -p $(MHD) -c conda-forge libmicrohttpd=1.0
	pkg-config --print-errors 'libmicrohttpd >= 1.0'
	@$(MAKE) test-api API_TESTS='framing http quotas streams' \
	    BUILD=$(BUILD)/mhd CFLAGS=-O0 LDFLAGS=-Wl,-rpath,$(MHD)/lib

test-long: ## Run the fault tests at full length, for some minutes
	@tools/packages.sh build test
	@LONG_TESTS=1 $(MAKE) test-api API_TESTS='kills disk clients'

# Without CFLAGS: they are loaded before any sanitizer, so they must not need one.
$(SHIMS): $(BUILD)/%.so: %.c Makefile
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(WARNINGS) -O2 -fPIC -shared -o $@ $< -ldl

$(UNITS): %: %.o $(SUPPORT) $(BUILD)/core.a
	@$(LINK) -lcmocka

$(TEST_NPM): tests/package-lock.json
	cd tests && npm ci --loglevel=error --no-audit --no-fund
	@touch $@

# Fuzzing. Its dictionary is every short word that the sources quote.

FUZZ_SECONDS ?= 600
FUZZ_FLAGS   := -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all

fuzz: ## Run libFuzzer on bodies, positions and records, for FUZZ_SECONDS each
	@tools/packages.sh build fuzz
	@$(MAKE) fuzz-bodies fuzz-positions fuzz-records BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)'

fuzz-%: $(BUILD)/fuzzer
	@mkdir -p $(BUILD)/$*
	FUZZ_TARGET=$* $< -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=30 -verbosity=0 \
	    -print_funcs=0 -print_final_stats=1 -dict=$<.dict -artifact_prefix=tests/fuzz/$*/ $(BUILD)/$* tests/fuzz/$*

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/fuzz.o $(BUILD)/tests/unit/fuzz_targets.o $(BUILD)/core.a
	@grep -Erho '"[a-z0-9_-]{2,16}"' src/engine src/service | sort -u > $@.dict
	@$(LINK) -fsanitize=fuzzer

# Measuring and training

BENCH ?=
NETWORKS ?= $(patsubst src/engine/%.inc,%,$(sort $(shell find src/engine -name '*.inc')))

bench: all $(addprefix $(BUILD)/tools/bench/,floor solver crowd playouts) ## Measure; BENCH='moves workers' picks
	@tools/packages.sh test bench
	BUILD=$(abspath $(BUILD)) node tools/bench/run.js $(BENCH)

train: ## Teach the experts anew, for up to 15 minutes each; NETWORKS=ludo/weights picks
	@$(MAKE) $(NETWORKS:%=$(BUILD)/fast/taught/%) BUILD=$(BUILD)/fast CFLAGS='-O3 -march=native -fno-math-errno'

# The target is moved away, so it is always made anew.
$(BUILD)/taught/%: $(BUILD)/tools/train/train
	@mkdir -p $(@D)
	$< $* $(TRAINING_GAMES) > $@
	mv $@ src/engine/$*.inc

$(BUILD)/tools/train/train: $(filter $(BUILD)/tools/train/%,$(OBJECTS)) $(BUILD)/core.a
	@$(LINK)

$(addprefix $(BUILD)/tools/bench/,floor solver crowd): %: %.o $(BUILD)/core.a
	@$(LINK)

$(BUILD)/tools/bench/playouts: %: %.o $(BUILD)/libtapete.a
	@$(LINK)

# Linting

$(LINT_NPM): tools/package-lock.json
	cd tools && npm ci --include=dev --engine-strict --no-audit --no-fund
	@touch $@

lint: ## Install missing packages; check the C, the JavaScript and openapi.yaml
	@tools/packages.sh build test lint
	@$(MAKE) $(LINT_NPM)
	clang-format --dry-run --Werror $(C_FILES)
	node tools/lint/includes.js
	$(LINTERS)/eslint --config tools/lint/eslint.config.js --max-warnings 0 .
	$(LINTERS)/tsc --project tools/lint/tsconfig.json
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
	    $(LINTERS)/redocly lint --config tools/lint/redocly.yaml openapi.yaml
	@$(MAKE) --keep-going tidy

tidy: $(OBJECTS:.o=.tidy) ## Run clang-tidy alone, on what has changed

# Huge pages make the analyzer quicker.
$(BUILD)/%.tidy: %.c .clang-tidy Makefile
	@mkdir -p $(@D)
	@echo 'tidy $<'
	@$(CC) $(LANGUAGE) -MM -MP -MT $@ -MF $@.d $<
	@GLIBC_TUNABLES=glibc.malloc.hugetlb=1 clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) -fno-caret-diagnostics
	@touch $@

-include $(OBJECTS:.o=.tidy.d)

format: $(LINT_NPM) ## Rewrite the C and the JavaScript in the project's style
	clang-format -i $(C_FILES)
	$(LINTERS)/eslint --config tools/lint/eslint.config.js --fix .
