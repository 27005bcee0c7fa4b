// Encodes a batch of the given length. The first call finds the CPU's features, and is not counted.

#include <agt.h>
#include <stdlib.h>

static agt_waitcnt waits[4096];
static uint16_t words[4096];

__attribute__((noinline)) agt_status counted(const agt_target *target, size_t count) {
    return agt_encode_waitcnt(target, waits, words, count);
}

int main(int count, char **arguments) {
    agt_target target;
    return count != 2 || agt_target_parse("gfx90a", 6, &target) || agt_encode_waitcnt(&target, waits, words, 4096) ||
           counted(&target, strtoul(arguments[1], NULL, 10));
}
