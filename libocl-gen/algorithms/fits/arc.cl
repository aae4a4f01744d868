// Derived by fits/arc.sollya. Do not edit: run fits/derive.sh.

// asin(s) = s + s^3 * P(s^2), for |s| <= 1/2.
HELPER float asin_fit(float x) { // Good to 27 bits.
    float p = 0x1.5959aap-5f;
    p = __builtin_elementwise_fma(p, x, 0x1.8c415ap-6f);
    p = __builtin_elementwise_fma(p, x, 0x1.747b72p-5f);
    p = __builtin_elementwise_fma(p, x, 0x1.330206p-4f);
    p = __builtin_elementwise_fma(p, x, 0x1.5555c8p-3f);
    return p;
}
HELPER double asin_fit(double x) { // Good to 55 bits.
    double p = 0x1.056d6c811e11dp-5;
    p = __builtin_elementwise_fma(p, x, -0x1.09d3283359a11p-6);
    p = __builtin_elementwise_fma(p, x, 0x1.3ff4a9908c2fbp-6);
    p = __builtin_elementwise_fma(p, x, 0x1.abcf5cd7f156ep-8);
    p = __builtin_elementwise_fma(p, x, 0x1.8ec2fca60060dp-7);
    p = __builtin_elementwise_fma(p, x, 0x1.c6fdc1aaa597cp-7);
    p = __builtin_elementwise_fma(p, x, 0x1.1c6be1a68770cp-6);
    p = __builtin_elementwise_fma(p, x, 0x1.6e89f440197a8p-6);
    p = __builtin_elementwise_fma(p, x, 0x1.f1c72c38fb342p-6);
    p = __builtin_elementwise_fma(p, x, 0x1.6db6db427a4f8p-5);
    p = __builtin_elementwise_fma(p, x, 0x1.333333336e80fp-4);
    p = __builtin_elementwise_fma(p, x, 0x1.555555555539p-3);
    return p;
}

// atan(t) = t + t^3 * P(t^2), for |t| <= 1.
HELPER float atan_fit(float x) { // Good to 25 bits.
    float p = 0x1.7ec1c4p-9f;
    p = __builtin_elementwise_fma(p, x, -0x1.0c23fep-6f);
    p = __builtin_elementwise_fma(p, x, 0x1.61f756p-5f);
    p = __builtin_elementwise_fma(p, x, -0x1.3553f4p-4f);
    p = __builtin_elementwise_fma(p, x, 0x1.b4dfdcp-4f);
    p = __builtin_elementwise_fma(p, x, -0x1.230abp-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.9978eep-3f);
    p = __builtin_elementwise_fma(p, x, -0x1.5554dcp-2f);
    return p;
}
HELPER double atan_fit(double x) { // Good to 54 bits.
    double p = -0x1.53e5c94348b72p-16;
    p = __builtin_elementwise_fma(p, x, 0x1.d3bb11406b765p-13);
    p = __builtin_elementwise_fma(p, x, -0x1.312a3f0dfb77ep-10);
    p = __builtin_elementwise_fma(p, x, 0x1.f96cc734222ebp-9);
    p = __builtin_elementwise_fma(p, x, -0x1.2cf76bf20e848p-7);
    p = __builtin_elementwise_fma(p, x, 0x1.162c3d97e979ep-6);
    p = __builtin_elementwise_fma(p, x, -0x1.a726a91b49509p-6);
    p = __builtin_elementwise_fma(p, x, 0x1.1715db019349p-5);
    p = __builtin_elementwise_fma(p, x, -0x1.4f4521ca52068p-5);
    p = __builtin_elementwise_fma(p, x, 0x1.7ee3f62d7830bp-5);
    p = __builtin_elementwise_fma(p, x, -0x1.ad32ba4e0c7bbp-5);
    p = __builtin_elementwise_fma(p, x, 0x1.e1781735b887ep-5);
    p = __builtin_elementwise_fma(p, x, -0x1.11089d02de0dfp-4);
    p = __builtin_elementwise_fma(p, x, 0x1.3b12b2e8e2d48p-4);
    p = __builtin_elementwise_fma(p, x, -0x1.745d02310537cp-4);
    p = __builtin_elementwise_fma(p, x, 0x1.c71c709e19f6ap-4);
    p = __builtin_elementwise_fma(p, x, -0x1.2492491fa2135p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.999999998411p-3);
    p = __builtin_elementwise_fma(p, x, -0x1.555555555544cp-2);
    return p;
}
