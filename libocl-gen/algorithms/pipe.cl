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
{% for end in lists.PIPE_END %}
HELPER int transfer_{{ end.name }}(global Header *ring, ulong reservation, uint index, generic void *data, uint size, uint align) {
    if (reservation == NO_RESERVATION || index >= reservation >> 32) return -1;
    uint slot = wrap(wrap((uint)reservation, ring->capacity) + index, ring->capacity);
    global uchar *packet = (global uchar *)ring + HEADER_BYTES + slot * size;
    copy({% if end.name == "read" %}data, packet{% else %}packet, data{% endif %}, size, align);
    return 0;
}
{% endfor %}
