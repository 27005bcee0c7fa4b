/* Reads code objects, each after its size in 8 bytes, and prints what comgr finds in each as JSON. */

#include <amd_comgr/amd_comgr.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void must(amd_comgr_status_t status) {
    if (status != AMD_COMGR_STATUS_SUCCESS) {
        fprintf(stderr, "comgr gave status %d\n", status);
        exit(1);
    }
}

static void print_text(const char *text) {
    putchar('"');
    for (; *text; text++)
        printf((unsigned char)*text < ' ' || *text == '"' || *text == '\\' ? "\\u%04x" : "%c", *text);
    putchar('"');
}

static void print_node(amd_comgr_metadata_node_t node);

static amd_comgr_status_t print_pair(amd_comgr_metadata_node_t key, amd_comgr_metadata_node_t value,
                                     void *count) {
    if ((*(size_t *)count)++) putchar(',');
    print_node(key);
    putchar(':');
    print_node(value);
    return AMD_COMGR_STATUS_SUCCESS;
}

static void print_node(amd_comgr_metadata_node_t node) {
    amd_comgr_metadata_kind_t kind;
    size_t size = 0;
    must(amd_comgr_get_metadata_kind(node, &kind));
    if (kind == AMD_COMGR_METADATA_KIND_STRING) {
        must(amd_comgr_get_metadata_string(node, &size, NULL));
        char *text = calloc(size + 1, 1);
        must(amd_comgr_get_metadata_string(node, &size, text));
        print_text(text);
        free(text);
    } else if (kind == AMD_COMGR_METADATA_KIND_MAP) {
        putchar('{');
        must(amd_comgr_iterate_map_metadata(node, print_pair, &size));
        putchar('}');
    } else if (kind == AMD_COMGR_METADATA_KIND_LIST) {
        must(amd_comgr_get_metadata_list_size(node, &size));
        putchar('[');
        for (size_t index = 0; index < size; index++) {
            amd_comgr_metadata_node_t item;
            must(amd_comgr_index_list_metadata(node, index, &item));
            if (index) putchar(',');
            print_node(item);
            must(amd_comgr_destroy_metadata(item));
        }
        putchar(']');
    } else {
        printf("null");
    }
}

int main(void) {
    for (uint64_t size; fread(&size, sizeof size, 1, stdin);) {
        char *bytes = malloc(size), isa[256] = "";
        if (!fread(bytes, size, 1, stdin)) return 1;
        amd_comgr_data_t data;
        must(amd_comgr_create_data(AMD_COMGR_DATA_KIND_EXECUTABLE, &data));
        must(amd_comgr_set_data(data, size, bytes));

        amd_comgr_metadata_node_t metadata;
        printf("{\"metadata\":");
        if (amd_comgr_get_data_metadata(data, &metadata) == AMD_COMGR_STATUS_SUCCESS) {
            print_node(metadata);
            must(amd_comgr_destroy_metadata(metadata));
        } else {
            printf("null");
        }
        size_t room = sizeof isa - 1;
        printf(",\"isa\":");
        if (amd_comgr_get_data_isa_name(data, &room, isa) == AMD_COMGR_STATUS_SUCCESS) print_text(isa);
        else printf("null");
        puts("}");
        must(amd_comgr_release_data(data));
        free(bytes);
    }
}
