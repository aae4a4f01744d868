// Do not edit: libocl-gen makes this file (`cargo xtask regen`) from libocl-gen/algorithms/fits/log.cl.

// Derived by fits/log.sollya. Do not edit: run fits/derive.sh.

// ln(2) in two parts, the first so short that its product with any exponent is exact.
#define LN2_SHORT PICK(0x1.62e4p-1f, 0x1.62e42fefa38p-1)
#define LN2_SHORT_LO PICK(0x1.7f7d1cp-20f, 0x1.ef35793c7673p-45)
#define TWO_THIRDS PICK(0x1.555556p-1f, 0x1.5555555555555p-1)
#define TWO_THIRDS_LO PICK(-0x1.555556p-26f, 0x1.5555555555555p-55)

// log(1 + f) = f + f^2 * P(f), for 1 + f between sqrt(1/2) and sqrt(2).
HELPER float log1p_fit(float x) { // Good to 24 bits.
    float p = 0x1.65f522p-4f;
    p = __builtin_elementwise_fma(p, x, -0x1.251642p-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.31837ep-3f);
    p = __builtin_elementwise_fma(p, x, -0x1.535a14p-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.98d2aap-3f);
    p = __builtin_elementwise_fma(p, x, -0x1.0004bp-2f);
    p = __builtin_elementwise_fma(p, x, 0x1.5556f4p-2f);
    p = __builtin_elementwise_fma(p, x, -0x1.fffffap-2f);
    return p;
}

// 2 * atanh(s) = 2 * s + s^3 * P(s^2), for |s| <= 0.1716.
HELPER double atanh_fit(double x) { // Good to 59 bits.
    double p = 0x1.2f041b8e6ae61p-3;
    p = __builtin_elementwise_fma(p, x, 0x1.39a1e2daf37a5p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.74663d04574f6p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.c71c5214811cdp-3);
    p = __builtin_elementwise_fma(p, x, 0x1.24924941e0829p-2);
    p = __builtin_elementwise_fma(p, x, 0x1.999999997ff2bp-2);
    p = __builtin_elementwise_fma(p, x, 0x1.5555555555592p-1);
    return p;
}

// 2 * atanh(s) = 2 * s + 2/3 * s^3 + s^5 * P(s^2), for |s| <= 0.1716, beyond the type's precision.
HELPER float atanh_long_fit(float x) { // Good to 36 bits.
    float p = 0x1.dfa11ep-3f;
    p = __builtin_elementwise_fma(p, x, 0x1.24528p-2f);
    p = __builtin_elementwise_fma(p, x, 0x1.999ap-2f);
    return p;
}
HELPER double atanh_long_fit(double x) { // Good to 66 bits.
    double p = 0x1.0e431a3cc47f4p-3;
    p = __builtin_elementwise_fma(p, x, 0x1.0f7fe08912a63p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.3b1eec502348bp-3);
    p = __builtin_elementwise_fma(p, x, 0x1.745ce9e27fce6p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.c71c722d673p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.2492492457d62p-2);
    p = __builtin_elementwise_fma(p, x, 0x1.9999999999b3p-2);
    return p;
}
