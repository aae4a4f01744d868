// Kernels that reach pixels by address in binary format 1. The binaries beside this file are what Cruller 0.1.0 made:
//     cruller compile kernels.cl --platform P --options -cl-std=CL3.0 -o P.bin
// They stand for the binaries that users have stored, so they must never be made again with a later compiler.

// Each sub-group moves eight words of a row, and adds the same words as the sampler sees them in another image.
__attribute__((intel_reqd_sub_group_size(8)))
kernel void blocks(read_only image2d_t from, read_only image2d_t sampled, write_only image2d_t to) {
    int2 pixel = (int2)(get_global_id(0), get_global_id(1));
    int2 corner = (int2)(4 * (pixel.x & ~7), pixel.y);
    intel_sub_group_block_write(to, corner, intel_sub_group_block_read(from, corner) + read_imageui(sampled, pixel).x);
}

// Copies the bytes of an image, whatever its format, in blocks of 16 by 2.
__attribute__((intel_reqd_sub_group_size(8)))
kernel void copy(read_only image2d_t from, write_only image2d_t to) {
    int2 corner = (int2)(2 * (get_global_id(0) & ~7), 2 * get_global_id(1));
    intel_sub_group_block_write_us2(to, corner, intel_sub_group_block_read_us2(from, corner));
}

#ifdef __opencl_c_read_write_images
kernel void triple(read_write image3d_t image) {
    int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0);
    write_imageui(image, at, 3 * read_imageui(image, at));
}
#endif
