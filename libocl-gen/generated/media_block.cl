// Intel's media blocks. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/media_block.toml, libocl-gen/algorithms/image_blocks.cl.

#include "libocl.h"

#include "image_blocks.h"

// ${block.type}${block.n} intel_sub_group_media_block_read$block(int2 at, int width, int height, $access image2d_t image)
FN uchar intel_sub_group_media_block_read_uc(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(uchar, , __gen_media_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar), width, height)); }
FN uchar intel_sub_group_media_block_read_uc(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(uchar, , __gen_media_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar), width, height)); }
FN uchar2 intel_sub_group_media_block_read_uc2(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(uchar, 2, __gen_media_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar2), width, height)); }
FN uchar2 intel_sub_group_media_block_read_uc2(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(uchar, 2, __gen_media_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar2), width, height)); }
FN uchar4 intel_sub_group_media_block_read_uc4(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(uchar, 4, __gen_media_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar4), width, height)); }
FN uchar4 intel_sub_group_media_block_read_uc4(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(uchar, 4, __gen_media_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar4), width, height)); }
FN uchar8 intel_sub_group_media_block_read_uc8(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(uchar, 8, __gen_media_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar8), width, height)); }
FN uchar8 intel_sub_group_media_block_read_uc8(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(uchar, 8, __gen_media_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar8), width, height)); }
FN uchar16 intel_sub_group_media_block_read_uc16(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(uchar, 16, __gen_media_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar16), width, height)); }
FN uchar16 intel_sub_group_media_block_read_uc16(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(uchar, 16, __gen_media_block_read(image, at.x, at.y, sizeof(uchar), vec_step(uchar16), width, height)); }
FN ushort intel_sub_group_media_block_read_us(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(ushort, , __gen_media_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort), width, height)); }
FN ushort intel_sub_group_media_block_read_us(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(ushort, , __gen_media_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort), width, height)); }
FN ushort2 intel_sub_group_media_block_read_us2(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(ushort, 2, __gen_media_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort2), width, height)); }
FN ushort2 intel_sub_group_media_block_read_us2(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(ushort, 2, __gen_media_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort2), width, height)); }
FN ushort4 intel_sub_group_media_block_read_us4(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(ushort, 4, __gen_media_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort4), width, height)); }
FN ushort4 intel_sub_group_media_block_read_us4(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(ushort, 4, __gen_media_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort4), width, height)); }
FN ushort8 intel_sub_group_media_block_read_us8(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(ushort, 8, __gen_media_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort8), width, height)); }
FN ushort8 intel_sub_group_media_block_read_us8(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(ushort, 8, __gen_media_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort8), width, height)); }
FN ushort16 intel_sub_group_media_block_read_us16(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(ushort, 16, __gen_media_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort16), width, height)); }
FN ushort16 intel_sub_group_media_block_read_us16(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(ushort, 16, __gen_media_block_read(image, at.x, at.y, sizeof(ushort), vec_step(ushort16), width, height)); }
FN uint intel_sub_group_media_block_read_ui(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(uint, , __gen_media_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint), width, height)); }
FN uint intel_sub_group_media_block_read_ui(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(uint, , __gen_media_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint), width, height)); }
FN uint2 intel_sub_group_media_block_read_ui2(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(uint, 2, __gen_media_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint2), width, height)); }
FN uint2 intel_sub_group_media_block_read_ui2(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(uint, 2, __gen_media_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint2), width, height)); }
FN uint4 intel_sub_group_media_block_read_ui4(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(uint, 4, __gen_media_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint4), width, height)); }
FN uint4 intel_sub_group_media_block_read_ui4(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(uint, 4, __gen_media_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint4), width, height)); }
FN uint8 intel_sub_group_media_block_read_ui8(int2 at, int width, int height, read_only image2d_t image) { FROM_BLOCK(uint, 8, __gen_media_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint8), width, height)); }
FN uint8 intel_sub_group_media_block_read_ui8(int2 at, int width, int height, read_write image2d_t image) { FROM_BLOCK(uint, 8, __gen_media_block_read(image, at.x, at.y, sizeof(uint), vec_step(uint8), width, height)); }

// void intel_sub_group_media_block_write$block(int2 at, int width, int height, ${block.type}${block.n} x, $access image2d_t image)
FN void intel_sub_group_media_block_write_uc(int2 at, int width, int height, uchar x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uchar), vec_step(x), width, height, TO_BLOCK(uchar, x)); }
FN void intel_sub_group_media_block_write_uc(int2 at, int width, int height, uchar x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uchar), vec_step(x), width, height, TO_BLOCK(uchar, x)); }
FN void intel_sub_group_media_block_write_uc2(int2 at, int width, int height, uchar2 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uchar), vec_step(x), width, height, TO_BLOCK(uchar, x)); }
FN void intel_sub_group_media_block_write_uc2(int2 at, int width, int height, uchar2 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uchar), vec_step(x), width, height, TO_BLOCK(uchar, x)); }
FN void intel_sub_group_media_block_write_uc4(int2 at, int width, int height, uchar4 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uchar), vec_step(x), width, height, TO_BLOCK(uchar, x)); }
FN void intel_sub_group_media_block_write_uc4(int2 at, int width, int height, uchar4 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uchar), vec_step(x), width, height, TO_BLOCK(uchar, x)); }
FN void intel_sub_group_media_block_write_uc8(int2 at, int width, int height, uchar8 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uchar), vec_step(x), width, height, TO_BLOCK(uchar, x)); }
FN void intel_sub_group_media_block_write_uc8(int2 at, int width, int height, uchar8 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uchar), vec_step(x), width, height, TO_BLOCK(uchar, x)); }
FN void intel_sub_group_media_block_write_uc16(int2 at, int width, int height, uchar16 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uchar), vec_step(x), width, height, TO_BLOCK(uchar, x)); }
FN void intel_sub_group_media_block_write_uc16(int2 at, int width, int height, uchar16 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uchar), vec_step(x), width, height, TO_BLOCK(uchar, x)); }
FN void intel_sub_group_media_block_write_us(int2 at, int width, int height, ushort x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(ushort), vec_step(x), width, height, TO_BLOCK(ushort, x)); }
FN void intel_sub_group_media_block_write_us(int2 at, int width, int height, ushort x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(ushort), vec_step(x), width, height, TO_BLOCK(ushort, x)); }
FN void intel_sub_group_media_block_write_us2(int2 at, int width, int height, ushort2 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(ushort), vec_step(x), width, height, TO_BLOCK(ushort, x)); }
FN void intel_sub_group_media_block_write_us2(int2 at, int width, int height, ushort2 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(ushort), vec_step(x), width, height, TO_BLOCK(ushort, x)); }
FN void intel_sub_group_media_block_write_us4(int2 at, int width, int height, ushort4 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(ushort), vec_step(x), width, height, TO_BLOCK(ushort, x)); }
FN void intel_sub_group_media_block_write_us4(int2 at, int width, int height, ushort4 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(ushort), vec_step(x), width, height, TO_BLOCK(ushort, x)); }
FN void intel_sub_group_media_block_write_us8(int2 at, int width, int height, ushort8 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(ushort), vec_step(x), width, height, TO_BLOCK(ushort, x)); }
FN void intel_sub_group_media_block_write_us8(int2 at, int width, int height, ushort8 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(ushort), vec_step(x), width, height, TO_BLOCK(ushort, x)); }
FN void intel_sub_group_media_block_write_us16(int2 at, int width, int height, ushort16 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(ushort), vec_step(x), width, height, TO_BLOCK(ushort, x)); }
FN void intel_sub_group_media_block_write_us16(int2 at, int width, int height, ushort16 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(ushort), vec_step(x), width, height, TO_BLOCK(ushort, x)); }
FN void intel_sub_group_media_block_write_ui(int2 at, int width, int height, uint x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uint), vec_step(x), width, height, TO_BLOCK(uint, x)); }
FN void intel_sub_group_media_block_write_ui(int2 at, int width, int height, uint x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uint), vec_step(x), width, height, TO_BLOCK(uint, x)); }
FN void intel_sub_group_media_block_write_ui2(int2 at, int width, int height, uint2 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uint), vec_step(x), width, height, TO_BLOCK(uint, x)); }
FN void intel_sub_group_media_block_write_ui2(int2 at, int width, int height, uint2 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uint), vec_step(x), width, height, TO_BLOCK(uint, x)); }
FN void intel_sub_group_media_block_write_ui4(int2 at, int width, int height, uint4 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uint), vec_step(x), width, height, TO_BLOCK(uint, x)); }
FN void intel_sub_group_media_block_write_ui4(int2 at, int width, int height, uint4 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uint), vec_step(x), width, height, TO_BLOCK(uint, x)); }
FN void intel_sub_group_media_block_write_ui8(int2 at, int width, int height, uint8 x, write_only image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uint), vec_step(x), width, height, TO_BLOCK(uint, x)); }
FN void intel_sub_group_media_block_write_ui8(int2 at, int width, int height, uint8 x, read_write image2d_t image) { __gen_media_block_write( image, at.x, at.y, sizeof(uint), vec_step(x), width, height, TO_BLOCK(uint, x)); }
