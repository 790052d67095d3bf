# Builds the emulator in OUT, and two launchers: OUT/emulate for any program, and PYTHON's twin
# `emulated-python`. ROCM is an installation of ROCm 7.2, or a folder that unpack-rocm has filled.
PREFIX := $(abspath $(if $(wildcard $(ROCM)/usr/include),$(ROCM)/usr,$(ROCM)))
LIB := $(patsubst %/,%,$(dir $(firstword $(wildcard $(PREFIX)/lib/libamdhip64.so.7 $(PREFIX)/lib/*/libamdhip64.so.7))))
$(if $(LIB),,$(error there is no ROCm 7 in $(ROCM): lib/libamdhip64.so.7 is missing))
SONAME := libhsa-runtime64.so.1
OBJECTS := $(patsubst %.cpp,$(OUT)/%.o,$(wildcard hsa/*.cpp gpu/*.cpp isa/*.cpp rccl/*.cpp))

# Arithmetic must round and wrap as the GPU's does, and may use all the vectors of this processor.
CXXFLAGS := -std=c++20 -O3 -march=native -fPIC -Wall -MMD \
	-ffp-contract=off -fno-math-errno -fno-trapping-math -fwrapv -fno-strict-aliasing \
	-fvisibility-inlines-hidden -fno-semantic-interposition -I$(OUT) -isystem $(PREFIX)/include

.PHONY: launchers
launchers: $(OUT)/$(SONAME) $(OUT)/fallback/libroctracer64.so.4 $(OUT)/fallback/hipcc $(OUT)/open_sample.so
	sed -e 's|@PREFIX@|$(PREFIX)|g; s|@LIB@|$(LIB)|g; s|@OUT@|$(OUT)|g; s|@HERE@|$(CURDIR)|g' emulate.in >$(OUT)/emulate.new
	sed -e 's|^program=.*|program=(--argv0 "$(dir $(PYTHON))emulated-python" "$(PYTHON)")|' \
		$(OUT)/emulate.new >$(OUT)/emulated-python.new
	chmod +x $(OUT)/*.new
	mv $(OUT)/emulate.new $(OUT)/emulate
	mv $(OUT)/emulated-python.new $(dir $(PYTHON))emulated-python

$(OUT)/$(SONAME): $(OBJECTS) exports.map
	$(CXX) -shared -pthread -o $@.new $(OBJECTS) $(LIB)/libamd_comgr.so.3 \
		-Wl,-soname,$(SONAME),--version-script,exports.map
	mv $@.new $@
	ln -sf $(SONAME) $(basename $@)

$(OUT)/%.o: %.cpp Makefile | $(OUT)/routines.inc
	mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) -c -o $@ $<

$(OUT)/routines.inc:
	mkdir -p $(@D)
	nm -D --defined-only $(LIB)/$(SONAME) | sed -n 's/.* \(hsa_\w*\).*/ROUTINE(\1)/p' | sort -u >$@

# What CuPy needs of an installation, for one that lacks it.
$(OUT)/fallback/libroctracer64.so.4: cupy/roctracer.c
	mkdir -p $(@D)
	echo 'ROCTRACER_4.0 { *; };' | $(CC) -shared -fPIC -o $@ $< -Wl,--version-script,/dev/stdin

$(OUT)/fallback/hipcc: cupy/hipcc
	install -D $< $@

$(OUT)/open_sample.so: amd_tests/open_sample.c | $(OUT)/routines.inc
	$(CC) -shared -fPIC -o $@ $<

-include $(OBJECTS:.o=.d)
