// Do not edit: libocl-gen makes this file (`cargo xtask regen`) from libocl-gen/algorithms/image_colour.cl.

// The primitives pass colours as 32 bits a channel.
HELPER uint4 colour_bits(float4 colour) { return as_uint4(colour); }
HELPER uint4 colour_bits(int4 colour) { return as_uint4(colour); }
HELPER uint4 colour_bits(uint4 colour) { return colour; }
HELPER uint4 colour_bits(half4 colour) { return as_uint4(__builtin_convertvector(colour, float4)); }
HELPER half4 half_colour(uint4 bits) { return __builtin_convertvector(as_float4(bits), half4); }
