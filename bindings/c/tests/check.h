// What the test programs share. They run from the repository's root.

#include <agt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures;

#define CHECK(condition) (void)((condition) || (failures++, printf("%s:%d: %s\n", __FILE__, __LINE__, #condition)))
#define OK(call) CHECK((call) == AGT_OK)
#define NO_NULL(call) CHECK((call) == AGT_NULL_POINTER)
// In a loop over `n`, these make each of a call's `count` pointers null in turn.
#define P(place, pointer) (n == place ? NULL : pointer)
#define OF(count, call) if (n < count) NO_NULL(call)
#define TEXT(literal) literal, sizeof literal - 1
#define FILES "tests/object/files/"

static agt_target target(const char *name) {
    agt_target found;
    OK(agt_target_parse(name, strlen(name), &found));
    return found;
}

static bool is(agt_text text, const char *expected) {
    return text.length == strlen(expected) && !memcmp(text.data, expected, text.length);
}

// On the heap and no larger than the file, so that valgrind sees a read past its end.
static uint8_t *load(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END)) exit(2);
    uint8_t *bytes = malloc(*length = (size_t)ftell(file));
    rewind(file);
    if (fread(bytes, 1, *length, file) != *length) exit(2);
    fclose(file);
    return bytes;
}

typedef struct {
    size_t count, lengths[4];
    agt_fit fits[4];
} Choices;

static inline bool note_choice(const agt_choice *choice, void *context) {
    Choices *all = context;
    all->lengths[all->count] = choice->length, all->fits[all->count] = choice->fit;
    return all->count++ == choice->bundle;
}
