// Derived by fits/trig.sollya. Do not edit: run fits/derive.sh.

// The third part of pi.
#define PI_LOWEST PICK(-0x1.ee59dap-49f, -0x1.f1976b7ed8fbcp-109)

// The bits of 2 / pi, after 64 zeros.
static constant uint two_over_pi[] = {
    0u, 0u, 2734261102u, 1313084713u, 4230436817u, 4113882560u, 3680671129u, 1011060801u,
    4266746795u, 3736847713u, 3072618042u, 1112396512u, 105459434u, 164729372u, 4263373596u, 2972297022u,
    3900847605u, 784024708u, 3919343654u, 3026157121u, 965858873u, 2203269620u, 2625920907u, 3187222587u,
    536385535u, 3724908559u, 4012839307u, 1510632735u, 1832287951u, 667617719u, 1330003814u, 2657085997u,
    1965537991u, 3957715323u, 1023883767u, 2320667370u, 1811636145u, 529358088u, 1443049542u,
};

// sin(r) = r + r^3 * P(r^2), for |r| <= pi / 4.
HELPER float sin_fit(float x) { // Good to 27 bits.
    float p = -0x1.992358p-13f;
    p = __builtin_elementwise_fma(p, x, 0x1.1106d4p-7f);
    p = __builtin_elementwise_fma(p, x, -0x1.555544p-3f);
    return p;
}
HELPER double sin_fit(double x) { // Good to 57 bits.
    double p = 0x1.5d82b87296426p-33;
    p = __builtin_elementwise_fma(p, x, -0x1.ae5e2dc21c278p-26);
    p = __builtin_elementwise_fma(p, x, 0x1.71de352eec523p-19);
    p = __builtin_elementwise_fma(p, x, -0x1.a01a019bbc5aep-13);
    p = __builtin_elementwise_fma(p, x, 0x1.111111110f5bep-7);
    p = __builtin_elementwise_fma(p, x, -0x1.5555555555547p-3);
    return p;
}

// cos(r) = 1 + r^2 * P(r^2), for |r| <= pi / 4.
HELPER float cos_fit(float x) { // Good to 32 bits.
    float p = 0x1.99e246p-16f;
    p = __builtin_elementwise_fma(p, x, -0x1.6c0c1cp-10f);
    p = __builtin_elementwise_fma(p, x, 0x1.55554ap-5f);
    p = __builtin_elementwise_fma(p, x, -0x1p-1f);
    return p;
}
HELPER double cos_fit(double x) { // Good to 63 bits.
    double p = -0x1.8f919b909022bp-37;
    p = __builtin_elementwise_fma(p, x, 0x1.1ee9b24459534p-29);
    p = __builtin_elementwise_fma(p, x, -0x1.27e4f7b22a64ap-22);
    p = __builtin_elementwise_fma(p, x, 0x1.a01a019c32fe4p-16);
    p = __builtin_elementwise_fma(p, x, -0x1.6c16c16c14c24p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.5555555555549p-5);
    p = __builtin_elementwise_fma(p, x, -0x1p-1);
    return p;
}

// tan(r) = r + r^3 * P(r^2), for |r| <= pi / 4.
HELPER float tan_fit(float x) { // Good to 25 bits.
    float p = 0x1.37d2ap-7f;
    p = __builtin_elementwise_fma(p, x, 0x1.7c64f2p-9f);
    p = __builtin_elementwise_fma(p, x, 0x1.9273e6p-6f);
    p = __builtin_elementwise_fma(p, x, 0x1.b53e7cp-5f);
    p = __builtin_elementwise_fma(p, x, 0x1.113p-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.5554d4p-2f);
    return p;
}
HELPER double tan_fit(double x) { // Good to 55 bits.
    double p = 0x1.68957b7a542b7p-16;
    p = __builtin_elementwise_fma(p, x, -0x1.8e77a2cb0094bp-15);
    p = __builtin_elementwise_fma(p, x, 0x1.8ba573c0ce348p-14);
    p = __builtin_elementwise_fma(p, x, -0x1.0a01fcb06d734p-15);
    p = __builtin_elementwise_fma(p, x, 0x1.2643e30201ebfp-13);
    p = __builtin_elementwise_fma(p, x, 0x1.ce7d3ba8ad167p-13);
    p = __builtin_elementwise_fma(p, x, 0x1.3850bd073019dp-11);
    p = __builtin_elementwise_fma(p, x, 0x1.7d510f60cdfc5p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.d6da0e1fde6b1p-9);
    p = __builtin_elementwise_fma(p, x, 0x1.226e0c42c1cefp-7);
    p = __builtin_elementwise_fma(p, x, 0x1.664f49e02f38dp-6);
    p = __builtin_elementwise_fma(p, x, 0x1.ba1ba1b33f478p-5);
    p = __builtin_elementwise_fma(p, x, 0x1.1111111119c33p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.55555555554dap-2);
    return p;
}
