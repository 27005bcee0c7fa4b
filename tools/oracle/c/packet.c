/* Reads a dispatch's fields, one dispatch a line, and prints the packet that ROCr's header makes of them. */

#include <hsa/hsa.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    for (;;) {
        hsa_kernel_dispatch_packet_t packet;
        memset(&packet, 0, sizeof packet);
        unsigned barrier, dimensions;
        char acquire, release;
        uint64_t arguments;
        if (scanf("%u %c %c %u %hu %hu %hu %u %u %u %u %u %" SCNu64 " %" SCNu64 " %" SCNu64, &barrier, &acquire,
                  &release, &dimensions, &packet.workgroup_size_x, &packet.workgroup_size_y,
                  &packet.workgroup_size_z, &packet.grid_size_x, &packet.grid_size_y, &packet.grid_size_z,
                  &packet.private_segment_size, &packet.group_segment_size, &packet.kernel_object, &arguments,
                  &packet.completion_signal.handle) != 15)
            return !feof(stdin);
        const hsa_fence_scope_t scopes[] = {
            ['n'] = HSA_FENCE_SCOPE_NONE, ['a'] = HSA_FENCE_SCOPE_AGENT, ['s'] = HSA_FENCE_SCOPE_SYSTEM};
        packet.header = HSA_PACKET_TYPE_KERNEL_DISPATCH << HSA_PACKET_HEADER_TYPE |
                        barrier << HSA_PACKET_HEADER_BARRIER |
                        scopes[(int)acquire] << HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE |
                        scopes[(int)release] << HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE;
        packet.setup = dimensions << HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS;
        packet.kernarg_address = (void *)arguments;
        for (size_t index = 0; index < sizeof packet; index++) printf("%02x", ((unsigned char *)&packet)[index]);
        puts("");
    }
}
