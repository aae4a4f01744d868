// Derived by fits/gamma.sollya. Do not edit: run fits/derive.sh.
#define LOG_SQRT_2PI PICK(0x1.d67f1cp-1f, 0x1.d67f1c864beb5p-1)
#define LOG_SQRT_2PI_LO PICK(0x1.0c97d6p-26f, -0x1.65b5a1b7ff5dfp-55)

// lgamma(a) = (a - 1/2) * log(a) - a + log(sqrt(2 * pi)) + w * P(w^2), for w = 1 / a <= 1/8.
HELPER float stirling_fit(float x) { // Good to 21 bits.
    float p = -0x1.6a715ap-9f;
    p = __builtin_elementwise_fma(p, x, 0x1.55554ep-4f);
    return p;
}
HELPER double stirling_fit(double x) { // Good to 51 bits.
    double p = -0x1.b17b9cec70b47p-10;
    p = __builtin_elementwise_fma(p, x, 0x1.b6ffbd482d19p-11);
    p = __builtin_elementwise_fma(p, x, -0x1.380ed19652f3cp-11);
    p = __builtin_elementwise_fma(p, x, 0x1.a019fd5380accp-11);
    p = __builtin_elementwise_fma(p, x, -0x1.6c16c16bbaea3p-9);
    p = __builtin_elementwise_fma(p, x, 0x1.5555555555553p-4);
    return p;
}

// 1 / gamma(1 + r) = 1 + r * P(r), for |r| <= 1/2.
HELPER float inverse_gamma_fit(float x) { // Good to 27 bits.
    float p = -0x1.1201dcp-10f;
    p = __builtin_elementwise_fma(p, x, 0x1.d16868p-8f);
    p = __builtin_elementwise_fma(p, x, -0x1.3c8284p-7f);
    p = __builtin_elementwise_fma(p, x, -0x1.598558p-5f);
    p = __builtin_elementwise_fma(p, x, 0x1.55148ep-3f);
    p = __builtin_elementwise_fma(p, x, -0x1.58183p-5f);
    p = __builtin_elementwise_fma(p, x, -0x1.4fcf46p-1f);
    p = __builtin_elementwise_fma(p, x, 0x1.2788dp-1f);
    return p;
}
HELPER double inverse_gamma_fit(double x) { // Good to 62 bits.
    double p = 0x1.66a3cd069fd17p-28;
    p = __builtin_elementwise_fma(p, x, 0x1.4e20649fbcf6cp-28);
    p = __builtin_elementwise_fma(p, x, -0x1.b9ede0a24db32p-23);
    p = __builtin_elementwise_fma(p, x, 0x1.304ad4238cdb5p-20);
    p = __builtin_elementwise_fma(p, x, -0x1.4fa97d041c9e3p-20);
    p = __builtin_elementwise_fma(p, x, -0x1.51cf17db842d2p-16);
    p = __builtin_elementwise_fma(p, x, 0x1.0c8a77551410ep-13);
    p = __builtin_elementwise_fma(p, x, -0x1.c364fc17f38e4p-13);
    p = __builtin_elementwise_fma(p, x, -0x1.317112c903e13p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.d919c5268c3ecp-8);
    p = __builtin_elementwise_fma(p, x, -0x1.3b4af2848df9dp-7);
    p = __builtin_elementwise_fma(p, x, -0x1.59af103c3238dp-5);
    p = __builtin_elementwise_fma(p, x, 0x1.5512320b4400ap-3);
    p = __builtin_elementwise_fma(p, x, -0x1.5815e8fa270cep-5);
    p = __builtin_elementwise_fma(p, x, -0x1.4fcf4026afa2ep-1);
    p = __builtin_elementwise_fma(p, x, 0x1.2788cfc6fb619p-1);
    return p;
}
