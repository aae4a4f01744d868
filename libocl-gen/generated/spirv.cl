// Instructions of SPIR-V for which its translator knows no builtin. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/spirv.toml.

#include "libocl.h"

// $T __spirv_${signs}DotKHR_R${signs.prefix}$T(char4 x, char4 y)
FN char __spirv_UDotKHR_Ruchar(char4 x, char4 y) { return dot(as_uchar4(x), as_uchar4(y)); }
FN short __spirv_UDotKHR_Rushort(char4 x, char4 y) { return dot(as_uchar4(x), as_uchar4(y)); }
FN int __spirv_UDotKHR_Ruint(char4 x, char4 y) { return dot(as_uchar4(x), as_uchar4(y)); }
FN long __spirv_UDotKHR_Rulong(char4 x, char4 y) { return dot(as_uchar4(x), as_uchar4(y)); }
FN char __spirv_SDotKHR_Rchar(char4 x, char4 y) { return dot(as_char4(x), as_char4(y)); }
FN short __spirv_SDotKHR_Rshort(char4 x, char4 y) { return dot(as_char4(x), as_char4(y)); }
FN int __spirv_SDotKHR_Rint(char4 x, char4 y) { return dot(as_char4(x), as_char4(y)); }
FN long __spirv_SDotKHR_Rlong(char4 x, char4 y) { return dot(as_char4(x), as_char4(y)); }
FN char __spirv_SUDotKHR_Rchar(char4 x, char4 y) { return dot(as_char4(x), as_uchar4(y)); }
FN short __spirv_SUDotKHR_Rshort(char4 x, char4 y) { return dot(as_char4(x), as_uchar4(y)); }
FN int __spirv_SUDotKHR_Rint(char4 x, char4 y) { return dot(as_char4(x), as_uchar4(y)); }
FN long __spirv_SUDotKHR_Rlong(char4 x, char4 y) { return dot(as_char4(x), as_uchar4(y)); }

// $T __spirv_${signs}DotAccSatKHR_R${signs.prefix}$T(char4 x, char4 y, $T sum)
FN char __spirv_UDotAccSatKHR_Ruchar(char4 x, char4 y, char sum) { return add_sat((uchar)dot(as_uchar4(x), as_uchar4(y)), (uchar)sum); }
FN short __spirv_UDotAccSatKHR_Rushort(char4 x, char4 y, short sum) { return add_sat((ushort)dot(as_uchar4(x), as_uchar4(y)), (ushort)sum); }
FN int __spirv_UDotAccSatKHR_Ruint(char4 x, char4 y, int sum) { return add_sat((uint)dot(as_uchar4(x), as_uchar4(y)), (uint)sum); }
FN long __spirv_UDotAccSatKHR_Rulong(char4 x, char4 y, long sum) { return add_sat((ulong)dot(as_uchar4(x), as_uchar4(y)), (ulong)sum); }
FN char __spirv_SDotAccSatKHR_Rchar(char4 x, char4 y, char sum) { return add_sat((char)dot(as_char4(x), as_char4(y)), (char)sum); }
FN short __spirv_SDotAccSatKHR_Rshort(char4 x, char4 y, short sum) { return add_sat((short)dot(as_char4(x), as_char4(y)), (short)sum); }
FN int __spirv_SDotAccSatKHR_Rint(char4 x, char4 y, int sum) { return add_sat((int)dot(as_char4(x), as_char4(y)), (int)sum); }
FN long __spirv_SDotAccSatKHR_Rlong(char4 x, char4 y, long sum) { return add_sat((long)dot(as_char4(x), as_char4(y)), (long)sum); }
FN char __spirv_SUDotAccSatKHR_Rchar(char4 x, char4 y, char sum) { return add_sat((char)dot(as_char4(x), as_uchar4(y)), (char)sum); }
FN short __spirv_SUDotAccSatKHR_Rshort(char4 x, char4 y, short sum) { return add_sat((short)dot(as_char4(x), as_uchar4(y)), (short)sum); }
FN int __spirv_SUDotAccSatKHR_Rint(char4 x, char4 y, int sum) { return add_sat((int)dot(as_char4(x), as_uchar4(y)), (int)sum); }
FN long __spirv_SUDotAccSatKHR_Rlong(char4 x, char4 y, long sum) { return add_sat((long)dot(as_char4(x), as_uchar4(y)), (long)sum); }

// $T __spirv_${signs}DotKHR_R${signs.prefix}$T(int x, int y, int format)
FN char __spirv_UDotKHR_Ruchar(int x, int y, int format) { return dot(as_uchar4(x), as_uchar4(y)); }
FN short __spirv_UDotKHR_Rushort(int x, int y, int format) { return dot(as_uchar4(x), as_uchar4(y)); }
FN int __spirv_UDotKHR_Ruint(int x, int y, int format) { return dot(as_uchar4(x), as_uchar4(y)); }
FN long __spirv_UDotKHR_Rulong(int x, int y, int format) { return dot(as_uchar4(x), as_uchar4(y)); }
FN char __spirv_SDotKHR_Rchar(int x, int y, int format) { return dot(as_char4(x), as_char4(y)); }
FN short __spirv_SDotKHR_Rshort(int x, int y, int format) { return dot(as_char4(x), as_char4(y)); }
FN int __spirv_SDotKHR_Rint(int x, int y, int format) { return dot(as_char4(x), as_char4(y)); }
FN long __spirv_SDotKHR_Rlong(int x, int y, int format) { return dot(as_char4(x), as_char4(y)); }
FN char __spirv_SUDotKHR_Rchar(int x, int y, int format) { return dot(as_char4(x), as_uchar4(y)); }
FN short __spirv_SUDotKHR_Rshort(int x, int y, int format) { return dot(as_char4(x), as_uchar4(y)); }
FN int __spirv_SUDotKHR_Rint(int x, int y, int format) { return dot(as_char4(x), as_uchar4(y)); }
FN long __spirv_SUDotKHR_Rlong(int x, int y, int format) { return dot(as_char4(x), as_uchar4(y)); }

// $T __spirv_${signs}DotAccSatKHR_R${signs.prefix}$T(int x, int y, $T sum, int format)
FN char __spirv_UDotAccSatKHR_Ruchar(int x, int y, char sum, int format) { return add_sat((uchar)dot(as_uchar4(x), as_uchar4(y)), (uchar)sum); }
FN short __spirv_UDotAccSatKHR_Rushort(int x, int y, short sum, int format) { return add_sat((ushort)dot(as_uchar4(x), as_uchar4(y)), (ushort)sum); }
FN int __spirv_UDotAccSatKHR_Ruint(int x, int y, int sum, int format) { return add_sat((uint)dot(as_uchar4(x), as_uchar4(y)), (uint)sum); }
FN long __spirv_UDotAccSatKHR_Rulong(int x, int y, long sum, int format) { return add_sat((ulong)dot(as_uchar4(x), as_uchar4(y)), (ulong)sum); }
FN char __spirv_SDotAccSatKHR_Rchar(int x, int y, char sum, int format) { return add_sat((char)dot(as_char4(x), as_char4(y)), (char)sum); }
FN short __spirv_SDotAccSatKHR_Rshort(int x, int y, short sum, int format) { return add_sat((short)dot(as_char4(x), as_char4(y)), (short)sum); }
FN int __spirv_SDotAccSatKHR_Rint(int x, int y, int sum, int format) { return add_sat((int)dot(as_char4(x), as_char4(y)), (int)sum); }
FN long __spirv_SDotAccSatKHR_Rlong(int x, int y, long sum, int format) { return add_sat((long)dot(as_char4(x), as_char4(y)), (long)sum); }
FN char __spirv_SUDotAccSatKHR_Rchar(int x, int y, char sum, int format) { return add_sat((char)dot(as_char4(x), as_uchar4(y)), (char)sum); }
FN short __spirv_SUDotAccSatKHR_Rshort(int x, int y, short sum, int format) { return add_sat((short)dot(as_char4(x), as_uchar4(y)), (short)sum); }
FN int __spirv_SUDotAccSatKHR_Rint(int x, int y, int sum, int format) { return add_sat((int)dot(as_char4(x), as_uchar4(y)), (int)sum); }
FN long __spirv_SUDotAccSatKHR_Rlong(int x, int y, long sum, int format) { return add_sat((long)dot(as_char4(x), as_uchar4(y)), (long)sum); }
