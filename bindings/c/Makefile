# make install [PREFIX=/usr/local] [DESTDIR=] [HOSTED=0]   the libraries, the header and agt.pc
# make header                                              rewrites include/agt.h, with cbindgen
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
HOSTED ?= 1
CARGO_TARGET_DIR ?= target
HEADER ?= include/agt.h

version := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
built := $(CARGO_TARGET_DIR)/release
ifeq ($(HOSTED),1)
features := --features hosted
cflags := -DAGT_HOSTED
private := -lpthread -ldl -lm
endif

.PHONY: all install header

all:
	cargo build --release $(features) --target-dir '$(CARGO_TARGET_DIR)'

install: all
	install -D -m 644 include/agt.h '$(DESTDIR)$(PREFIX)/include/agt.h'
	install -D -m 644 '$(built)/libagt.a' '$(DESTDIR)$(LIBDIR)/libagt.a'
	install -m 755 '$(built)/libagt.so' '$(DESTDIR)$(LIBDIR)/libagt.so.0'
	ln -sf libagt.so.0 '$(DESTDIR)$(LIBDIR)/libagt.so'
	mkdir -p '$(DESTDIR)$(LIBDIR)/pkgconfig'
	sed 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@VERSION@|$(version)|; s|@CFLAGS@|$(cflags)|; s|@PRIVATE@|$(private)|' \
		agt.pc.in > '$(DESTDIR)$(LIBDIR)/pkgconfig/agt.pc'

header:
	cbindgen --quiet --config cbindgen.toml --output '$(HEADER)' src/lib.rs
