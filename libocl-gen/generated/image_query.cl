// Image queries. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/image_query.toml.

#include "libocl.h"

// int get_image_width($access $image image)
FN int get_image_width(read_only image1d_t image) { return __gen_image_width(image); }
FN int get_image_width(write_only image1d_t image) { return __gen_image_width(image); }
FN int get_image_width(read_write image1d_t image) { return __gen_image_width(image); }
FN int get_image_width(read_only image1d_array_t image) { return __gen_image_width(image); }
FN int get_image_width(write_only image1d_array_t image) { return __gen_image_width(image); }
FN int get_image_width(read_write image1d_array_t image) { return __gen_image_width(image); }
FN int get_image_width(read_only image2d_t image) { return __gen_image_width(image); }
FN int get_image_width(write_only image2d_t image) { return __gen_image_width(image); }
FN int get_image_width(read_write image2d_t image) { return __gen_image_width(image); }
FN int get_image_width(read_only image2d_array_t image) { return __gen_image_width(image); }
FN int get_image_width(write_only image2d_array_t image) { return __gen_image_width(image); }
FN int get_image_width(read_write image2d_array_t image) { return __gen_image_width(image); }
FN int get_image_width(read_only image3d_t image) { return __gen_image_width(image); }
FN int get_image_width(write_only image3d_t image) { return __gen_image_width(image); }
FN int get_image_width(read_write image3d_t image) { return __gen_image_width(image); }
FN int get_image_width(read_only image1d_buffer_t image) { return __gen_image_width(image); }
FN int get_image_width(write_only image1d_buffer_t image) { return __gen_image_width(image); }
FN int get_image_width(read_write image1d_buffer_t image) { return __gen_image_width(image); }
FN int get_image_width(read_only image2d_depth_t image) { return __gen_image_width(image); }
FN int get_image_width(write_only image2d_depth_t image) { return __gen_image_width(image); }
FN int get_image_width(read_write image2d_depth_t image) { return __gen_image_width(image); }
FN int get_image_width(read_only image2d_array_depth_t image) { return __gen_image_width(image); }
FN int get_image_width(write_only image2d_array_depth_t image) { return __gen_image_width(image); }
FN int get_image_width(read_write image2d_array_depth_t image) { return __gen_image_width(image); }

// int get_image_height($access $image image)
FN int get_image_height(read_only image2d_t image) { return __gen_image_height(image); }
FN int get_image_height(write_only image2d_t image) { return __gen_image_height(image); }
FN int get_image_height(read_write image2d_t image) { return __gen_image_height(image); }
FN int get_image_height(read_only image2d_array_t image) { return __gen_image_height(image); }
FN int get_image_height(write_only image2d_array_t image) { return __gen_image_height(image); }
FN int get_image_height(read_write image2d_array_t image) { return __gen_image_height(image); }
FN int get_image_height(read_only image2d_depth_t image) { return __gen_image_height(image); }
FN int get_image_height(write_only image2d_depth_t image) { return __gen_image_height(image); }
FN int get_image_height(read_write image2d_depth_t image) { return __gen_image_height(image); }
FN int get_image_height(read_only image2d_array_depth_t image) { return __gen_image_height(image); }
FN int get_image_height(write_only image2d_array_depth_t image) { return __gen_image_height(image); }
FN int get_image_height(read_write image2d_array_depth_t image) { return __gen_image_height(image); }
FN int get_image_height(read_only image3d_t image) { return __gen_image_height(image); }
FN int get_image_height(write_only image3d_t image) { return __gen_image_height(image); }
FN int get_image_height(read_write image3d_t image) { return __gen_image_height(image); }

// int get_image_depth($access image3d_t image)
FN int get_image_depth(read_only image3d_t image) { return __gen_image_depth(image); }
FN int get_image_depth(write_only image3d_t image) { return __gen_image_depth(image); }
FN int get_image_depth(read_write image3d_t image) { return __gen_image_depth(image); }

// size_t get_image_array_size($access $image image)
FN size_t get_image_array_size(read_only image1d_array_t image) { return __gen_image_array_size(image); }
FN size_t get_image_array_size(write_only image1d_array_t image) { return __gen_image_array_size(image); }
FN size_t get_image_array_size(read_write image1d_array_t image) { return __gen_image_array_size(image); }
FN size_t get_image_array_size(read_only image2d_array_t image) { return __gen_image_array_size(image); }
FN size_t get_image_array_size(write_only image2d_array_t image) { return __gen_image_array_size(image); }
FN size_t get_image_array_size(read_write image2d_array_t image) { return __gen_image_array_size(image); }
FN size_t get_image_array_size(read_only image2d_array_depth_t image) { return __gen_image_array_size(image); }
FN size_t get_image_array_size(write_only image2d_array_depth_t image) { return __gen_image_array_size(image); }
FN size_t get_image_array_size(read_write image2d_array_depth_t image) { return __gen_image_array_size(image); }

// int2 get_image_dim($access $image image)
FN int2 get_image_dim(read_only image2d_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(write_only image2d_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(read_write image2d_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(read_only image2d_array_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(write_only image2d_array_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(read_write image2d_array_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(read_only image2d_depth_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(write_only image2d_depth_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(read_write image2d_depth_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(read_only image2d_array_depth_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(write_only image2d_array_depth_t image) { return (int2)(get_image_width(image), get_image_height(image)); }
FN int2 get_image_dim(read_write image2d_array_depth_t image) { return (int2)(get_image_width(image), get_image_height(image)); }

// int4 get_image_dim($access image3d_t image)
FN int4 get_image_dim(read_only image3d_t image) { return (int4)(get_image_width(image), get_image_height(image), get_image_depth(image), 0); }
FN int4 get_image_dim(write_only image3d_t image) { return (int4)(get_image_width(image), get_image_height(image), get_image_depth(image), 0); }
FN int4 get_image_dim(read_write image3d_t image) { return (int4)(get_image_width(image), get_image_height(image), get_image_depth(image), 0); }

// int get_image_channel_data_type($access $image image)
FN int get_image_channel_data_type(read_only image1d_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(write_only image1d_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_write image1d_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_only image1d_array_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(write_only image1d_array_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_write image1d_array_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_only image2d_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(write_only image2d_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_write image2d_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_only image2d_array_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(write_only image2d_array_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_write image2d_array_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_only image3d_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(write_only image3d_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_write image3d_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_only image1d_buffer_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(write_only image1d_buffer_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_write image1d_buffer_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_only image2d_depth_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(write_only image2d_depth_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_write image2d_depth_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_only image2d_array_depth_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(write_only image2d_array_depth_t image) { return __gen_image_channel_type(image); }
FN int get_image_channel_data_type(read_write image2d_array_depth_t image) { return __gen_image_channel_type(image); }

// int get_image_channel_order($access $image image)
FN int get_image_channel_order(read_only image1d_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(write_only image1d_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_write image1d_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_only image1d_array_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(write_only image1d_array_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_write image1d_array_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_only image2d_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(write_only image2d_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_write image2d_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_only image2d_array_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(write_only image2d_array_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_write image2d_array_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_only image3d_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(write_only image3d_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_write image3d_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_only image1d_buffer_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(write_only image1d_buffer_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_write image1d_buffer_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_only image2d_depth_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(write_only image2d_depth_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_write image2d_depth_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_only image2d_array_depth_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(write_only image2d_array_depth_t image) { return __gen_image_channel_order(image); }
FN int get_image_channel_order(read_write image2d_array_depth_t image) { return __gen_image_channel_order(image); }
