// Derived by fits/erf.sollya. Do not edit: run fits/derive.sh.

// erf(x) = x * P(x^2), for |x| <= 1.
HELPER float erf_fit(float x) { // Good to 24 bits.
    float p = -0x1.268bc2p-11f;
    p = __builtin_elementwise_fma(p, x, 0x1.420828p-8f);
    p = __builtin_elementwise_fma(p, x, -0x1.b5937p-6f);
    p = __builtin_elementwise_fma(p, x, 0x1.ce077cp-4f);
    p = __builtin_elementwise_fma(p, x, -0x1.81266p-2f);
    p = __builtin_elementwise_fma(p, x, 0x1.20dd74p0f);
    return p;
}
HELPER double erf_fit(double x) { // Good to 56 bits.
    double p = -0x1.ab15c51d2ebebp-31;
    p = __builtin_elementwise_fma(p, x, 0x1.d6e3ddfeb1f49p-27);
    p = __builtin_elementwise_fma(p, x, -0x1.5bfe76384472p-23);
    p = __builtin_elementwise_fma(p, x, 0x1.b97e44280cfb9p-20);
    p = __builtin_elementwise_fma(p, x, -0x1.f4ca204c771c5p-17);
    p = __builtin_elementwise_fma(p, x, 0x1.f9a2b75531772p-14);
    p = __builtin_elementwise_fma(p, x, -0x1.c02db0149d904p-11);
    p = __builtin_elementwise_fma(p, x, 0x1.565bccf7e2856p-8);
    p = __builtin_elementwise_fma(p, x, -0x1.b82ce311ee09bp-6);
    p = __builtin_elementwise_fma(p, x, 0x1.ce2f21a0408d1p-4);
    p = __builtin_elementwise_fma(p, x, -0x1.812746b0379b2p-2);
    p = __builtin_elementwise_fma(p, x, 0x1.20dd750429b6dp0);
    return p;
}

// erfc(a) = exp(-a^2) / (a + ERFC_POLE) * P(a / (a + ERFC_POLE) - 1/2), for a from 0 to ERFC_MOST.
#define ERFC_POLE PICK(0x1p1f, 0x1p2)
#define ERFC_MOST PICK(0x1.28p3f, 0x1.b4p4)
HELPER float erfc_fit(float x) { // Good to 24 bits.
    float p = -0x1.e2958ap-4f;
    p = __builtin_elementwise_fma(p, x, -0x1.899306p-4f);
    p = __builtin_elementwise_fma(p, x, 0x1.86d432p-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.a5bf3cp-3f);
    p = __builtin_elementwise_fma(p, x, -0x1.6005b8p-2f);
    p = __builtin_elementwise_fma(p, x, -0x1.2a79cp-2f);
    p = __builtin_elementwise_fma(p, x, 0x1.1e2d66p0f);
    p = __builtin_elementwise_fma(p, x, -0x1.5fd39p0f);
    p = __builtin_elementwise_fma(p, x, 0x1.058672p0f);
    return p;
}
HELPER double erfc_fit(double x) { // Good to 52 bits.
    double p = -0x1.f96507d29ec23p-8;
    p = __builtin_elementwise_fma(p, x, 0x1.937002d553c35p-9);
    p = __builtin_elementwise_fma(p, x, 0x1.c8ca3e4a8db16p-6);
    p = __builtin_elementwise_fma(p, x, -0x1.7cc9c6c15e25dp-7);
    p = __builtin_elementwise_fma(p, x, -0x1.bc120d1957044p-5);
    p = __builtin_elementwise_fma(p, x, 0x1.82565bb2a0aaap-5);
    p = __builtin_elementwise_fma(p, x, 0x1.3a3cd58792653p-4);
    p = __builtin_elementwise_fma(p, x, -0x1.3c97d2b80b495p-3);
    p = __builtin_elementwise_fma(p, x, -0x1.e74666fab9b97p-7);
    p = __builtin_elementwise_fma(p, x, 0x1.72cf9a85dcddp-2);
    p = __builtin_elementwise_fma(p, x, -0x1.dd2898b02fb03p-2);
    p = __builtin_elementwise_fma(p, x, -0x1.269b8baf3180ap-3);
    p = __builtin_elementwise_fma(p, x, 0x1.908f480077f7ep0);
    p = __builtin_elementwise_fma(p, x, -0x1.b00c050cf5b0fp1);
    p = __builtin_elementwise_fma(p, x, 0x1.38dbd2c77d157p2);
    p = __builtin_elementwise_fma(p, x, -0x1.645fd8a50571dp2);
    p = __builtin_elementwise_fma(p, x, 0x1.52cac23715132p2);
    p = __builtin_elementwise_fma(p, x, -0x1.14eacb1acf985p2);
    p = __builtin_elementwise_fma(p, x, 0x1.8be202d26c60cp1);
    p = __builtin_elementwise_fma(p, x, -0x1.f3fe31ecb49d7p0);
    p = __builtin_elementwise_fma(p, x, 0x1.18932bf08e155p0);
    return p;
}
