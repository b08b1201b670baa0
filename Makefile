BUILD ?= build
CFLAGS ?= -O2 -g
LIBRARIES := libmicrohttpd jansson sqlite3 libsodium
FLAGS := -std=c11 -D_GNU_SOURCE -DTAPETE_VERSION='"0.1.0"' -Isrc -pthread -Wall -Wextra -Wshadow -Werror
LIBS := $(shell pkg-config --libs $(LIBRARIES)) -lm
SOURCES := $(shell find src -name '*.c')
ASSETS := $(sort $(wildcard openapi.yaml schema/*/*.sql))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded.o

$(BUILD)/tapete: $(OBJECTS)
	$(CC) $(FLAGS) $(CFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(CFLAGS) -MMD -c -o $@ $<

$(BUILD)/embedded.o: $(ASSETS)
	@mkdir -p $(@D)
	{ echo '#include "base/assets.h"'; echo 'const struct asset assets[] = {'; \
	  for f in $^; do echo "{\"$$f\", (const char *)(const unsigned char[]){"; od -An -v -tu1 $$f | sed 's/[0-9][0-9]*/&,/g'; echo "0}, $$(wc -c < $$f)},"; done; \
	  echo '{0}};'; } | $(CC) $(FLAGS) -x c -c -o $@ -

-include $(OBJECTS:.o=.d)
