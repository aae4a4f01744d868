// Sobel's edge detector.
// cruller run examples/edges.cl out=zeros:640x360 in=docs/cruller.png -o edges.png
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void edges(write_only image2d_t out, read_only image2d_t in) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float2 slope = 0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            float grey = dot(read_imagef(in, nearest, at + (int2)(x, y)).xyz, (float3)(0.2126f, 0.7152f, 0.0722f));
            slope += grey * (float2)(x * (2 - y * y), y * (2 - x * x));
        }
    }
    write_imagef(out, at, (float4)((float3)length(slope), 1));
}
