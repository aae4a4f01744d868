// Do not edit: libocl-gen makes this file (`cargo xtask regen`) from libocl-gen/algorithms/fits/exp.cl.

// Derived by fits/exp.sollya. Do not edit: run fits/derive.sh.

// The arguments between which exp and exp10 are normal floats, or non-zero finite doubles.
#define EXP_LEAST PICK(-0x1.5d589ep6f, -0x1.74910d52d3051p9)
#define EXP_MOST PICK(0x1.62e42ep6f, 0x1.62e42fefa39efp9)
#define EXP10_LEAST PICK(-0x1.2f703p5f, -0x1.439b746e36b52p8)
#define EXP10_MOST PICK(0x1.344134p5f, 0x1.34413509f79fep8)

// exp(r) = 1 + r * P(r), for |r| <= ln(2) / 2.
HELPER float exp_fit(float x) { // Good to 23 bits.
    float p = 0x1.0fa17ap-7f;
    p = __builtin_elementwise_fma(p, x, 0x1.573ae4p-5f);
    p = __builtin_elementwise_fma(p, x, 0x1.555a7ep-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.fffdc4p-2f);
    p = __builtin_elementwise_fma(p, x, 0x1.fffff6p-1f);
    return p;
}
HELPER double exp_fit(double x) { // Good to 57 bits.
    double p = 0x1.ae11094c536fcp-26;
    p = __builtin_elementwise_fma(p, x, 0x1.28b0c41283e0ep-22);
    p = __builtin_elementwise_fma(p, x, 0x1.71dec889d2a2dp-19);
    p = __builtin_elementwise_fma(p, x, 0x1.a01995f303408p-16);
    p = __builtin_elementwise_fma(p, x, 0x1.a01a01545ba4fp-13);
    p = __builtin_elementwise_fma(p, x, 0x1.6c16c185f34c4p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.111111111fdcdp-7);
    p = __builtin_elementwise_fma(p, x, 0x1.555555554fe4bp-5);
    p = __builtin_elementwise_fma(p, x, 0x1.555555555551ap-3);
    p = __builtin_elementwise_fma(p, x, 0x1.000000000000cp-1);
    p = __builtin_elementwise_fma(p, x, 0x1p0);
    return p;
}

// exp10(r) = 1 + r * P(r), for |r| <= log10(2) / 2.
HELPER float exp10_fit(float x) { // Good to 28 bits.
    float p = 0x1.a49628p-3f;
    p = __builtin_elementwise_fma(p, x, 0x1.156bd2p-1f);
    p = __builtin_elementwise_fma(p, x, 0x1.2bdbdcp0f);
    p = __builtin_elementwise_fma(p, x, 0x1.046f9ap1f);
    p = __builtin_elementwise_fma(p, x, 0x1.535248p1f);
    p = __builtin_elementwise_fma(p, x, 0x1.26bb1cp1f);
    return p;
}
HELPER double exp10_fit(double x) { // Good to 57 bits.
    double p = 0x1.f7602378caeap-13;
    p = __builtin_elementwise_fma(p, x, 0x1.2f7449733be11p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.4899e4fd9471ep-8);
    p = __builtin_elementwise_fma(p, x, 0x1.41165e8f1bc57p-6);
    p = __builtin_elementwise_fma(p, x, 0x1.16e4dee9e7d1dp-4);
    p = __builtin_elementwise_fma(p, x, 0x1.a7ed70a1bab6fp-3);
    p = __builtin_elementwise_fma(p, x, 0x1.1429ffd220001p-1);
    p = __builtin_elementwise_fma(p, x, 0x1.2bd7609fd502ep0);
    p = __builtin_elementwise_fma(p, x, 0x1.0470591de2b47p1);
    p = __builtin_elementwise_fma(p, x, 0x1.53524c73cea77p1);
    p = __builtin_elementwise_fma(p, x, 0x1.26bb1bbb55516p1);
    return p;
}

// expm1(r) = r + r^2 * P(r), for |r| <= ln(2) / 2.
HELPER float expm1_fit(float x) { // Good to 26 bits.
    float p = 0x1.6b73ap-10f;
    p = __builtin_elementwise_fma(p, x, 0x1.1227aap-7f);
    p = __builtin_elementwise_fma(p, x, 0x1.555716p-5f);
    p = __builtin_elementwise_fma(p, x, 0x1.5554bp-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.fffffep-2f);
    return p;
}
HELPER double expm1_fit(double x) { // Good to 61 bits.
    double p = 0x1.1f1a593ec29b8p-29;
    p = __builtin_elementwise_fma(p, x, 0x1.af5f4491494d4p-26);
    p = __builtin_elementwise_fma(p, x, 0x1.27e5132bfd19bp-22);
    p = __builtin_elementwise_fma(p, x, 0x1.71ddf8040b67ep-19);
    p = __builtin_elementwise_fma(p, x, 0x1.a01a018e12084p-16);
    p = __builtin_elementwise_fma(p, x, 0x1.a01a01b006d6ep-13);
    p = __builtin_elementwise_fma(p, x, 0x1.6c16c16c1aafcp-10);
    p = __builtin_elementwise_fma(p, x, 0x1.111111110f65p-7);
    p = __builtin_elementwise_fma(p, x, 0x1.555555555554dp-5);
    p = __builtin_elementwise_fma(p, x, 0x1.5555555555559p-3);
    p = __builtin_elementwise_fma(p, x, 0x1p-1);
    return p;
}

// sinh(r) = r + r^3 * P(r^2), for |r| <= ln(2) / 2.
HELPER float sinh_fit(float x) { // Good to 26 bits.
    float p = 0x1.1227acp-7f;
    p = __builtin_elementwise_fma(p, x, 0x1.5554bp-3f);
    return p;
}
HELPER double sinh_fit(double x) { // Good to 61 bits.
    double p = 0x1.af5f4c18a49e2p-26;
    p = __builtin_elementwise_fma(p, x, 0x1.71ddf8002e2d1p-19);
    p = __builtin_elementwise_fma(p, x, 0x1.a01a01b008173p-13);
    p = __builtin_elementwise_fma(p, x, 0x1.111111110f64ep-7);
    p = __builtin_elementwise_fma(p, x, 0x1.5555555555559p-3);
    return p;
}

// cosh(r) = 1 + r^2 * P(r^2), for |r| <= ln(2) / 2.
HELPER float cosh_fit(float x) { // Good to 33 bits.
    float p = 0x1.6d515ap-10f;
    p = __builtin_elementwise_fma(p, x, 0x1.5554e4p-5f);
    p = __builtin_elementwise_fma(p, x, 0x1p-1f);
    return p;
}
HELPER double cosh_fit(double x) { // Good to 58 bits.
    double p = 0x1.28af99ebe08b5p-22;
    p = __builtin_elementwise_fma(p, x, 0x1.a019976f6935dp-16);
    p = __builtin_elementwise_fma(p, x, 0x1.6c16c185476b4p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.555555555024ap-5);
    p = __builtin_elementwise_fma(p, x, 0x1.000000000000bp-1);
    return p;
}
