// Do not edit: libocl-gen makes this file (`cargo xtask regen`) from libocl-gen/algorithms/fits/constants.cl.

// Derived by fits/constants.sollya. Do not edit: run fits/derive.sh.
#define LN2 PICK(0x1.62e43p-1f, 0x1.62e42fefa39efp-1)
#define LN2_LO PICK(-0x1.05c61p-29f, 0x1.abc9e3b39803fp-56)
#define LOG2_E PICK(0x1.715476p0f, 0x1.71547652b82fep0)
#define LOG2_10 PICK(0x1.a934fp1f, 0x1.a934f0979a371p1)
#define LOG10_2 PICK(0x1.344136p-2f, 0x1.34413509f79ffp-2)
#define LOG10_2_LO PICK(-0x1.ec10cp-27f, -0x1.9dc1da994fd21p-59)
#define LOG10_E PICK(0x1.bcb7b2p-2f, 0x1.bcb7b1526e50ep-2)
#define PI PICK(0x1.921fb6p1f, 0x1.921fb54442d18p1)
#define PI_LO PICK(-0x1.777a5cp-24f, 0x1.1a62633145c07p-53)
#define ONE_OVER_PI PICK(0x1.45f306p-2f, 0x1.45f306dc9c883p-2)
#define SQRT_HALF PICK(0x1.6a09e6p-1f, 0x1.6a09e667f3bcdp-1)
