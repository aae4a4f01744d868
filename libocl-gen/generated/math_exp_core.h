// Do not edit: libocl-gen makes this file (`cargo xtask regen`) from libocl-gen/algorithms/math_exp_core.cl.

// The reduction behind every exponential: exp(x) = 2^n * exp(r), with |r| <= ln(2) / 2.

#undef real
#define real float

HELPER real exp_reduced(real x, private int *n) {
    real sum = FMA(x, LOG2_E, SHIFTER), whole = sum - SHIFTER;
    *n = unshifted(sum);
    return FMA(whole, -LN2_LO, FMA(whole, -LN2, x));
}

// factor * exp(x.s0 + x.s1). The factor is applied before the result can overflow or underflow.
HELPER real exp_of_pair(float2 x, real factor) {
    int n;
    real r = exp_reduced(x.s0, &n) + x.s1, far = PICK(150, 1000);
    real result = scaled(FMA(r, exp_fit(r), 1) * factor, n);
    return x.s0 > far ? INF : x.s0 < -far ? 0 : result;
}

#undef real
#define real double

HELPER real exp_reduced(real x, private int *n) {
    real sum = FMA(x, LOG2_E, SHIFTER), whole = sum - SHIFTER;
    *n = unshifted(sum);
    return FMA(whole, -LN2_LO, FMA(whole, -LN2, x));
}

// factor * exp(x.s0 + x.s1). The factor is applied before the result can overflow or underflow.
HELPER real exp_of_pair(double2 x, real factor) {
    int n;
    real r = exp_reduced(x.s0, &n) + x.s1, far = PICK(150, 1000);
    real result = scaled(FMA(r, exp_fit(r), 1) * factor, n);
    return x.s0 > far ? INF : x.s0 < -far ? 0 : result;
}
