// The primitives pass a lane's elements in the first places of a `uint16`.
#define FROM_BLOCK(T, n, block) \
    uint16 all = block; T##n x; \
    UNROLL for (int i = 0; i < vec_step(x); i++) ((private T *)&x)[i] = all[i]; \
    return x
#define TO_BLOCK(T, x) ({ \
    uint16 all = 0; \
    UNROLL for (int i = 0; i < vec_step(x); i++) all[i] = ((private T *)&x)[i]; \
    all; \
})
