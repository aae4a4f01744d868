// Pipes. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/pipe.toml, libocl-gen/algorithms/pipe.cl.

#include "libocl.h"

// A pipe is a ring of packets after this header, of which the driver sets only the capacity.
// Positions count modulo twice the capacity, which tells a full ring from an empty one.
typedef struct {
    uint capacity, unused[3];
    volatile uint read, written;
} Header;
enum { HEADER_BYTES = 128 };

// A reservation is its count and its first position, or this.
#define NO_RESERVATION ULONG_MAX

#define header(p) ((global Header *)__gen_pipe_buffer(p))

HELPER uint wrap(uint position, uint limit) { return position >= limit ? position - limit : position; }
HELPER uint between(uint from, uint to, uint capacity) { return to >= from ? to - from : to + 2 * capacity - from; }
HELPER uint packets(global Header *ring) { return between(ring->read, ring->written, ring->capacity); }

// Moves `position` on by `count`, unless that would pass `limit`.
HELPER ulong advance(volatile global uint *position, uint limit, uint count, uint capacity) {
    uint first = *position;
    while (count <= between(first, limit, capacity)) {
        uint seen = atomic_cmpxchg(position, first, wrap(first + count, 2 * capacity));
        if (seen == first) return upsample(count, first);
        first = seen;
    }
    return NO_RESERVATION;
}

HELPER ulong reserve_read(global Header *ring, uint count) { return advance(&ring->read, ring->written, count, ring->capacity); }
HELPER ulong reserve_write(global Header *ring, uint count) {
    return advance(&ring->written, wrap(ring->read + ring->capacity, 2 * ring->capacity), count, ring->capacity);
}

// The size and the alignment are constants once this is inlined.
HELPER void copy(generic void *to, const generic void *from, uint size, uint align) {
    if (align >= sizeof(uint)) {
        for (uint i = 0; i < size / sizeof(uint); i++) ((generic uint *)to)[i] = ((const generic uint *)from)[i];
    } else {
        for (uint i = 0; i < size; i++) ((generic uchar *)to)[i] = ((const generic uchar *)from)[i];
    }
}

HELPER int transfer_read(global Header *ring, ulong reservation, uint index, generic void *data, uint size, uint align) {
    if (reservation == NO_RESERVATION || index >= reservation >> 32) return -1;
    uint slot = wrap(wrap((uint)reservation, ring->capacity) + index, ring->capacity);
    global uchar *packet = (global uchar *)ring + HEADER_BYTES + slot * size;
    copy(data, packet, size, align);
    return 0;
}

HELPER int transfer_write(global Header *ring, ulong reservation, uint index, generic void *data, uint size, uint align) {
    if (reservation == NO_RESERVATION || index >= reservation >> 32) return -1;
    uint slot = wrap(wrap((uint)reservation, ring->capacity) + index, ring->capacity);
    global uchar *packet = (global uchar *)ring + HEADER_BYTES + slot * size;
    copy(packet, data, size, align);
    return 0;
}

// int __${end}_pipe_2(${end.access} pipe int p, generic void* data, uint size, uint align)
int __read_pipe_2(read_only pipe int p, generic void* data, uint size, uint align) { return transfer_read(header(p), reserve_read(header(p), 1), 0, data, size, align); }
int __write_pipe_2(write_only pipe int p, generic void* data, uint size, uint align) { return transfer_write(header(p), reserve_write(header(p), 1), 0, data, size, align); }

// int __${end}_pipe_4(${end.access} pipe int p, reserve_id_t id, uint index, generic void* data, uint size, uint align)
int __read_pipe_4(read_only pipe int p, reserve_id_t id, uint index, generic void* data, uint size, uint align) { return transfer_read(header(p), __gen_reserve_bits(id), index, data, size, align); }
int __write_pipe_4(write_only pipe int p, reserve_id_t id, uint index, generic void* data, uint size, uint align) { return transfer_write(header(p), __gen_reserve_bits(id), index, data, size, align); }

// reserve_id_t __reserve_${end}_pipe(${end.access} pipe int p, uint count, uint size, uint align)
reserve_id_t __reserve_read_pipe(read_only pipe int p, uint count, uint size, uint align) { return __gen_reserve_id(reserve_read(header(p), count)); }
reserve_id_t __reserve_write_pipe(write_only pipe int p, uint count, uint size, uint align) { return __gen_reserve_id(reserve_write(header(p), count)); }

// reserve_id_t __work_group_reserve_${end}_pipe(${end.access} pipe int p, uint count, uint size, uint align)
reserve_id_t __work_group_reserve_read_pipe(read_only pipe int p, uint count, uint size, uint align) { return __gen_reserve_id(work_group_broadcast(get_local_linear_id() == 0 ? reserve_read(header(p), count) : 0, 0)); }
reserve_id_t __work_group_reserve_write_pipe(write_only pipe int p, uint count, uint size, uint align) { return __gen_reserve_id(work_group_broadcast(get_local_linear_id() == 0 ? reserve_write(header(p), count) : 0, 0)); }

// reserve_id_t __sub_group_reserve_${end}_pipe(${end.access} pipe int p, uint count, uint size, uint align)
reserve_id_t __sub_group_reserve_read_pipe(read_only pipe int p, uint count, uint size, uint align) { return __gen_reserve_id(sub_group_broadcast(__gen_lane() == 0 ? reserve_read(header(p), count) : 0, 0)); }
reserve_id_t __sub_group_reserve_write_pipe(write_only pipe int p, uint count, uint size, uint align) { return __gen_reserve_id(sub_group_broadcast(__gen_lane() == 0 ? reserve_write(header(p), count) : 0, 0)); }

// void __${who}commit_${end}_pipe(${end.access} pipe int p, reserve_id_t id, uint size, uint align)
void __commit_read_pipe(read_only pipe int p, reserve_id_t id, uint size, uint align) {  }
void __work_group_commit_read_pipe(read_only pipe int p, reserve_id_t id, uint size, uint align) {  }
void __sub_group_commit_read_pipe(read_only pipe int p, reserve_id_t id, uint size, uint align) {  }
void __commit_write_pipe(write_only pipe int p, reserve_id_t id, uint size, uint align) {  }
void __work_group_commit_write_pipe(write_only pipe int p, reserve_id_t id, uint size, uint align) {  }
void __sub_group_commit_write_pipe(write_only pipe int p, reserve_id_t id, uint size, uint align) {  }

// uint __get_pipe_num_packets_${end.suffix}(${end.access} pipe int p, uint size, uint align)
uint __get_pipe_num_packets_ro(read_only pipe int p, uint size, uint align) { return packets(header(p)); }
uint __get_pipe_num_packets_wo(write_only pipe int p, uint size, uint align) { return packets(header(p)); }

// uint __get_pipe_max_packets_${end.suffix}(${end.access} pipe int p, uint size, uint align)
uint __get_pipe_max_packets_ro(read_only pipe int p, uint size, uint align) { return header(p)->capacity; }
uint __get_pipe_max_packets_wo(write_only pipe int p, uint size, uint align) { return header(p)->capacity; }

// bool is_valid_reserve_id(reserve_id_t id)
FN bool is_valid_reserve_id(reserve_id_t id) { return __gen_reserve_bits(id) != NO_RESERVATION; }
