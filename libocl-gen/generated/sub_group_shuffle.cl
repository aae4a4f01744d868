// Shuffles and rotations of a sub-group. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/sub_group_shuffle.toml, libocl-gen/algorithms/sub_group.cl.

#include "libocl.h"

#include "sub_group.h"

// $T sub_group_shuffle($T x, uint source)
FN char sub_group_shuffle(char x, uint source) { return from_lane(x, source); }
FN uchar sub_group_shuffle(uchar x, uint source) { return from_lane(x, source); }
FN short sub_group_shuffle(short x, uint source) { return from_lane(x, source); }
FN ushort sub_group_shuffle(ushort x, uint source) { return from_lane(x, source); }
FN int sub_group_shuffle(int x, uint source) { return from_lane(x, source); }
FN uint sub_group_shuffle(uint x, uint source) { return from_lane(x, source); }
FN long sub_group_shuffle(long x, uint source) { return from_lane(x, source); }
FN ulong sub_group_shuffle(ulong x, uint source) { return from_lane(x, source); }
FN half sub_group_shuffle(half x, uint source) { return from_lane(x, source); }
FN float sub_group_shuffle(float x, uint source) { return from_lane(x, source); }
FN double sub_group_shuffle(double x, uint source) { return from_lane(x, source); }

// $T sub_group_shuffle_xor($T x, uint mask)
FN char sub_group_shuffle_xor(char x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN uchar sub_group_shuffle_xor(uchar x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN short sub_group_shuffle_xor(short x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN ushort sub_group_shuffle_xor(ushort x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN int sub_group_shuffle_xor(int x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN uint sub_group_shuffle_xor(uint x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN long sub_group_shuffle_xor(long x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN ulong sub_group_shuffle_xor(ulong x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN half sub_group_shuffle_xor(half x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN float sub_group_shuffle_xor(float x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }
FN double sub_group_shuffle_xor(double x, uint mask) { return from_lane(x, __gen_lane() ^ mask); }

// $T sub_group_shuffle_up($T x, uint delta)
FN char sub_group_shuffle_up(char x, uint delta) { return from_lane(x, __gen_lane() - delta); }
FN uchar sub_group_shuffle_up(uchar x, uint delta) { return from_lane(x, __gen_lane() - delta); }
FN short sub_group_shuffle_up(short x, uint delta) { return from_lane(x, __gen_lane() - delta); }
FN ushort sub_group_shuffle_up(ushort x, uint delta) { return from_lane(x, __gen_lane() - delta); }
FN int sub_group_shuffle_up(int x, uint delta) { return from_lane(x, __gen_lane() - delta); }
FN uint sub_group_shuffle_up(uint x, uint delta) { return from_lane(x, __gen_lane() - delta); }
FN long sub_group_shuffle_up(long x, uint delta) { return from_lane(x, __gen_lane() - delta); }
FN ulong sub_group_shuffle_up(ulong x, uint delta) { return from_lane(x, __gen_lane() - delta); }
FN half sub_group_shuffle_up(half x, uint delta) { return from_lane(x, __gen_lane() - delta); }
FN float sub_group_shuffle_up(float x, uint delta) { return from_lane(x, __gen_lane() - delta); }
FN double sub_group_shuffle_up(double x, uint delta) { return from_lane(x, __gen_lane() - delta); }

// $T sub_group_shuffle_down($T x, uint delta)
FN char sub_group_shuffle_down(char x, uint delta) { return from_lane(x, __gen_lane() + delta); }
FN uchar sub_group_shuffle_down(uchar x, uint delta) { return from_lane(x, __gen_lane() + delta); }
FN short sub_group_shuffle_down(short x, uint delta) { return from_lane(x, __gen_lane() + delta); }
FN ushort sub_group_shuffle_down(ushort x, uint delta) { return from_lane(x, __gen_lane() + delta); }
FN int sub_group_shuffle_down(int x, uint delta) { return from_lane(x, __gen_lane() + delta); }
FN uint sub_group_shuffle_down(uint x, uint delta) { return from_lane(x, __gen_lane() + delta); }
FN long sub_group_shuffle_down(long x, uint delta) { return from_lane(x, __gen_lane() + delta); }
FN ulong sub_group_shuffle_down(ulong x, uint delta) { return from_lane(x, __gen_lane() + delta); }
FN half sub_group_shuffle_down(half x, uint delta) { return from_lane(x, __gen_lane() + delta); }
FN float sub_group_shuffle_down(float x, uint delta) { return from_lane(x, __gen_lane() + delta); }
FN double sub_group_shuffle_down(double x, uint delta) { return from_lane(x, __gen_lane() + delta); }

// $T sub_group_rotate($T x, int delta)
FN char sub_group_rotate(char x, int delta) { return from_lane(x, __gen_lane() + delta); }
FN uchar sub_group_rotate(uchar x, int delta) { return from_lane(x, __gen_lane() + delta); }
FN short sub_group_rotate(short x, int delta) { return from_lane(x, __gen_lane() + delta); }
FN ushort sub_group_rotate(ushort x, int delta) { return from_lane(x, __gen_lane() + delta); }
FN int sub_group_rotate(int x, int delta) { return from_lane(x, __gen_lane() + delta); }
FN uint sub_group_rotate(uint x, int delta) { return from_lane(x, __gen_lane() + delta); }
FN long sub_group_rotate(long x, int delta) { return from_lane(x, __gen_lane() + delta); }
FN ulong sub_group_rotate(ulong x, int delta) { return from_lane(x, __gen_lane() + delta); }
FN half sub_group_rotate(half x, int delta) { return from_lane(x, __gen_lane() + delta); }
FN float sub_group_rotate(float x, int delta) { return from_lane(x, __gen_lane() + delta); }
FN double sub_group_rotate(double x, int delta) { return from_lane(x, __gen_lane() + delta); }

// $T sub_group_clustered_rotate($T x, int delta, uint cluster)
FN char sub_group_clustered_rotate(char x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
FN uchar sub_group_clustered_rotate(uchar x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
FN short sub_group_clustered_rotate(short x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
FN ushort sub_group_clustered_rotate(ushort x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
FN int sub_group_clustered_rotate(int x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
FN uint sub_group_clustered_rotate(uint x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
FN long sub_group_clustered_rotate(long x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
FN ulong sub_group_clustered_rotate(ulong x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
FN half sub_group_clustered_rotate(half x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
FN float sub_group_clustered_rotate(float x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
FN double sub_group_clustered_rotate(double x, int delta, uint cluster) { return from_lane(x, (__gen_lane() & -cluster) | ((__gen_lane() + delta) & (cluster - 1))); }
