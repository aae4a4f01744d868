// The built-in kernel of cl_intel_motion_estimation, as a full search. It is OpenCL C 1.2.
//
// A work-group of 16 x 1 takes one macroblock, and each of its work-items four by four pixels of that. For a region of
// w x h pixels, the global size is (16 * ceil(w / 16), ceil(h / 16)) and the global offset is the region's corner.
//
// The interpolation, the two steps of refinement and the Haar measure are those of the hardware unit (IVB PRM vol. 4
// part 2, 3.1.3 and 3.1.7). Of equally good whole vectors the top left one wins, and a fraction must be better.

enum { MACROBLOCK = 16, PIECE = 4, PIECES_ACROSS = MACROBLOCK / PIECE };
// The fields of cl_motion_estimation_desc_intel.
enum { BLOCKS_16X16, BLOCKS_8X8, BLOCKS_4X4 };
enum { WHOLE_PIXELS, HALF_PIXELS, QUARTER_PIXELS };
enum { PLAIN_SAD, HAAR_SAD };
enum { RADIUS_2_2, RADIUS_4_4, RADIUS_16_12 = 5 };
// Vectors count quarters of a pixel.
enum { FRACTION_BITS = 2, QUARTERS = 1 << FRACTION_BITS };
// The part of the reference that a search can reach. Interpolation reads two pixels beyond the radius.
enum { MARGIN = 2, WINDOW_WIDTH = MACROBLOCK + 2 * (16 + MARGIN), WINDOW_HEIGHT = MACROBLOCK + 2 * (12 + MARGIN) };

constant sampler_t EDGES = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
// The filter for each quarter, in sixteenths.
constant int4 TAPS[QUARTERS] = {(int4)(0, 16, 0, 0), (int4)(-1, 13, 5, -1), (int4)(-2, 10, 10, -2), (int4)(-1, 5, 13, -1)};

static int luma(read_only image2d_t image, int2 at) { return (int)(read_imagef(image, EDGES, at).x * UCHAR_MAX + 0.5f); }

static int4 four_pixels(local const uchar *first) { return convert_int4(vload4(0, first)); }

static int16 whole_piece(local const uchar *corner) {
    return (int16)(four_pixels(corner), four_pixels(corner + WINDOW_WIDTH), four_pixels(corner + 2 * WINDOW_WIDTH),
                   four_pixels(corner + 3 * WINDOW_WIDTH));
}

static int4 filter(int4 taps, int4 a, int4 b, int4 c, int4 d) {
    return clamp((taps.x * a + taps.y * b + taps.z * c + taps.w * d + 8) >> 4, 0, UCHAR_MAX);
}

// The piece that is `vector` quarters from `corner`: filtered along the rows, and then down the columns.
static int16 moved_piece(local const uchar *corner, int2 vector) {
    int2 whole = vector >> FRACTION_BITS;
    int4 across = TAPS[vector.x & (QUARTERS - 1)], down = TAPS[vector.y & (QUARTERS - 1)];
    int4 rows[PIECE + 3];
    for (int y = 0; y < PIECE + 3; y++) {
        local const uchar *row = corner + (whole.y + y - 1) * WINDOW_WIDTH + whole.x;
        rows[y] = filter(across, four_pixels(row - 1), four_pixels(row), four_pixels(row + 1), four_pixels(row + 2));
    }
    return (int16)(filter(down, rows[0], rows[1], rows[2], rows[3]), filter(down, rows[1], rows[2], rows[3], rows[4]),
                   filter(down, rows[2], rows[3], rows[4], rows[5]), filter(down, rows[3], rows[4], rows[5], rows[6]));
}

// Differences along the rows, then down the columns of their sums, and the same again on what is left.
// The manual's code sums the wrong pairs in the last step, and so would not see the top half differ from the bottom.
static int16 haar(int16 x) {
    int8 pairs = x.even + x.odd;
    int4 squares = pairs.s0145 + pairs.s2367;
    int2 halves = squares.even + squares.odd;
    return (int16)(x.even - x.odd, pairs.s0145 - pairs.s2367, squares.even - squares.odd, halves.x - halves.y, halves.x + halves.y);
}

// The distortion of the block to which this work-item's piece belongs.
static uint distortion(int16 difference, uint blocks, uint measure) {
    uint16 all = abs(measure == HAAR_SAD ? haar(difference) : difference);
    uint8 eight = all.lo + all.hi;
    uint4 four = eight.lo + eight.hi;
    uint sum = four.x + four.y + four.z + four.w;
    if (blocks != BLOCKS_4X4) {
        sum += intel_sub_group_shuffle_xor(sum, 1);
        sum += intel_sub_group_shuffle_xor(sum, PIECES_ACROSS);
    }
    if (blocks == BLOCKS_16X16) {
        sum += intel_sub_group_shuffle_xor(sum, 2);
        sum += intel_sub_group_shuffle_xor(sum, 2 * PIECES_ACROSS);
    }
    return sum;
}

__attribute__((reqd_work_group_size(MACROBLOCK, 1, 1), intel_reqd_sub_group_size(MACROBLOCK)))
kernel void block_motion_estimate_intel(uint4 accelerator, read_only image2d_t src_image, read_only image2d_t ref_image,
                                        global short2 *prediction_motion_vector_buffer,
                                        global short2 *motion_vector_buffer, global ushort *residuals) {
    local uchar window[WINDOW_HEIGHT * WINDOW_WIDTH];
    uint blocks = accelerator.x, precision = accelerator.y, measure = accelerator.z, path = accelerator.w;
    int2 radius = path == RADIUS_16_12 ? (int2)(16, 12) : path == RADIUS_4_4 ? (int2)4 : (int2)2;
    int2 macroblock = (int2)(get_group_id(0), get_group_id(1));
    int2 corner = (int2)(get_global_offset(0), get_global_offset(1)) + macroblock * MACROBLOCK;
    int id = get_local_id(0), macroblocks_across = get_num_groups(0);
    int2 piece = (int2)(id % PIECES_ACROSS, id / PIECES_ACROSS);

    // A prediction moves the centre of the search by its whole pixels.
    int2 centre = 0;
    if (prediction_motion_vector_buffer)
        centre = convert_int2(prediction_motion_vector_buffer[macroblock.y * macroblocks_across + macroblock.x]) / QUARTERS;

    int2 reach = radius + MARGIN;
    for (int y = 0; y < MACROBLOCK + 2 * reach.y; y++) {
        for (int x = id; x < MACROBLOCK + 2 * reach.x; x += MACROBLOCK)
            window[y * WINDOW_WIDTH + x] = luma(ref_image, corner + centre - reach + (int2)(x, y));
    }
    int pixels[PIECE * PIECE];
    for (int i = 0; i < PIECE * PIECE; i++) pixels[i] = luma(src_image, corner + piece * PIECE + (int2)(i % PIECE, i / PIECE));
    int16 source = vload16(0, pixels);
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 in_window = reach + piece * PIECE;
    local const uchar *unmoved = window + in_window.y * WINDOW_WIDTH + in_window.x;
    uint least = UINT_MAX;
    int2 best = 0;
    for (int y = -radius.y; y <= radius.y; y++) {
        for (int x = -radius.x; x <= radius.x; x++) {
            uint cost = distortion(whole_piece(unmoved + y * WINDOW_WIDTH + x) - source, blocks, measure);
            best = cost < least ? (int2)(x, y) * QUARTERS : best;
            least = min(cost, least);
        }
    }

    // Each step tries the eight neighbours of the best vector so far: at half a pixel, and then at a quarter.
    for (uint step = HALF_PIXELS; step <= precision; step++) {
        int2 middle = best;
        for (int i = 0; i < 3 * 3; i++) {
            int2 direction = (int2)(i % 3, i / 3) - 1;
            if (direction.x == 0 && direction.y == 0) continue;
            int2 vector = middle + direction * (QUARTERS >> step);
            uint cost = distortion(moved_piece(unmoved, vector) - source, blocks, measure);
            best = cost < least ? vector : best;
            least = min(cost, least);
        }
    }

    // Blocks are stored by rows of the whole region, and the work-item in the corner of each stores it.
    int blocks_across = 1 << blocks, pieces = PIECES_ACROSS >> blocks;
    if (((piece.x | piece.y) & (pieces - 1)) == 0) {
        int2 block = macroblock * blocks_across + (piece >> (int)(BLOCKS_4X4 - blocks));
        int index = block.y * macroblocks_across * blocks_across + block.x;
        motion_vector_buffer[index] = convert_short2_sat(centre * QUARTERS + best);
        if (residuals) residuals[index] = convert_ushort_sat(least);
    }
}
