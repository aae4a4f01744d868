//! The host's vector instructions that blocks are made of. What follows a semicolon is an immediate.

use iced_x86::Code;

use super::block::{Block, Form, V};

macro_rules! instructions {
    ($($name:ident($($input:ident),* $(; $immediate:ident)?) = $code:ident $operands:literal;)*) => {
        impl Block {$(
            pub fn $name(&self, $($input: V),* $(, $immediate: u8)?) -> V {
                let form = Form { code: Code::$code, operands: $operands };
                self.apply(form, &[$($input),*], None$(.or(Some($immediate)))?)
            }
        )*}
    };
}

instructions! {
    and(a, b) = VEX_Vpand_ymm_ymm_ymmm256 b"yyY";
    and_not(a, b) = VEX_Vpandn_ymm_ymm_ymmm256 b"yyY";
    or(a, b) = VEX_Vpor_ymm_ymm_ymmm256 b"yyY";
    xor(a, b) = VEX_Vpxor_ymm_ymm_ymmm256 b"yyY";
    add_32(a, b) = VEX_Vpaddd_ymm_ymm_ymmm256 b"yyY";
    add_64(a, b) = VEX_Vpaddq_ymm_ymm_ymmm256 b"yyY";
    subtract_32(a, b) = VEX_Vpsubd_ymm_ymm_ymmm256 b"yyY";
    subtract_64(a, b) = VEX_Vpsubq_ymm_ymm_ymmm256 b"yyY";
    multiply_32(a, b) = VEX_Vpmulld_ymm_ymm_ymmm256 b"yyY";
    widening_product(a, b) = VEX_Vpmuludq_ymm_ymm_ymmm256 b"yyY";
    signed_widening_product(a, b) = VEX_Vpmuldq_ymm_ymm_ymmm256 b"yyY";
    min_32(a, b) = VEX_Vpminsd_ymm_ymm_ymmm256 b"yyY";
    max_32(a, b) = VEX_Vpmaxsd_ymm_ymm_ymmm256 b"yyY";
    min_unsigned_32(a, b) = VEX_Vpminud_ymm_ymm_ymmm256 b"yyY";
    max_unsigned_32(a, b) = VEX_Vpmaxud_ymm_ymm_ymmm256 b"yyY";
    equal_32(a, b) = VEX_Vpcmpeqd_ymm_ymm_ymmm256 b"yyY";
    equal_64(a, b) = VEX_Vpcmpeqq_ymm_ymm_ymmm256 b"yyY";
    greater_32(a, b) = VEX_Vpcmpgtd_ymm_ymm_ymmm256 b"yyY";
    greater_64(a, b) = VEX_Vpcmpgtq_ymm_ymm_ymmm256 b"yyY";
    left_32(a, b) = VEX_Vpsllvd_ymm_ymm_ymmm256 b"yyY";
    left_64(a, b) = VEX_Vpsllvq_ymm_ymm_ymmm256 b"yyY";
    right_32(a, b) = VEX_Vpsrlvd_ymm_ymm_ymmm256 b"yyY";
    right_64(a, b) = VEX_Vpsrlvq_ymm_ymm_ymmm256 b"yyY";
    right_signed_32(a, b) = VEX_Vpsravd_ymm_ymm_ymmm256 b"yyY";
    left_32_by(a; bits) = VEX_Vpslld_ymm_ymm_imm8 b"yy";
    left_64_by(a; bits) = VEX_Vpsllq_ymm_ymm_imm8 b"yy";
    right_32_by(a; bits) = VEX_Vpsrld_ymm_ymm_imm8 b"yy";
    right_64_by(a; bits) = VEX_Vpsrlq_ymm_ymm_imm8 b"yy";
    right_signed_32_by(a; bits) = VEX_Vpsrad_ymm_ymm_imm8 b"yy";

    blend_8(unset, set, mask) = VEX_Vpblendvb_ymm_ymm_ymmm256_ymm b"yyYy";
    blend_32_by(unset, set; bits) = VEX_Vpblendd_ymm_ymm_ymmm256_imm8 b"yyY";
    shuffle_8(a, indices) = VEX_Vpshufb_ymm_ymm_ymmm256 b"yyY";
    shuffle_32(a, b; indices) = VEX_Vshufps_ymm_ymm_ymmm256_imm8 b"yyY";
    permute_32(indices, a) = VEX_Vpermd_ymm_ymm_ymmm256 b"yyY";
    permute_64(a; indices) = VEX_Vpermq_ymm_ymmm256_imm8 b"yY";
    halves(a, b; indices) = VEX_Vperm2i128_ymm_ymm_ymmm256_imm8 b"yyY";
    interleave_low_32(a, b) = VEX_Vpunpckldq_ymm_ymm_ymmm256 b"yyY";
    interleave_high_32(a, b) = VEX_Vpunpckhdq_ymm_ymm_ymmm256 b"yyY";
    interleave_low_64(a, b) = VEX_Vpunpcklqdq_ymm_ymm_ymmm256 b"yyY";
    interleave_high_64(a, b) = VEX_Vpunpckhqdq_ymm_ymm_ymmm256 b"yyY";
    spread_16(a) = VEX_Vpbroadcastw_ymm_xmmm16 b"yx";
    widen_8(a) = VEX_Vpmovzxbd_ymm_xmmm64 b"yx";
    widen_signed_8(a) = VEX_Vpmovsxbd_ymm_xmmm64 b"yx";
    widen_16(a) = VEX_Vpmovzxwd_ymm_xmmm128 b"yx";
    widen_signed_16(a) = VEX_Vpmovsxwd_ymm_xmmm128 b"yx";
    widen_32(a) = VEX_Vpmovzxdq_ymm_xmmm128 b"yx";
    widen_signed_32(a) = VEX_Vpmovsxdq_ymm_xmmm128 b"yx";

    add_float(a, b) = VEX_Vaddps_ymm_ymm_ymmm256 b"yyY";
    subtract_float(a, b) = VEX_Vsubps_ymm_ymm_ymmm256 b"yyY";
    multiply_float(a, b) = VEX_Vmulps_ymm_ymm_ymmm256 b"yyY";
    divide_float(a, b) = VEX_Vdivps_ymm_ymm_ymmm256 b"yyY";
    min_float(a, b) = VEX_Vminps_ymm_ymm_ymmm256 b"yyY";
    max_float(a, b) = VEX_Vmaxps_ymm_ymm_ymmm256 b"yyY";
    root_float(a) = VEX_Vsqrtps_ymm_ymmm256 b"yY";
    round_float(a; mode) = VEX_Vroundps_ymm_ymmm256_imm8 b"yY";
    compare_float(a, b; relation) = VEX_Vcmpps_ymm_ymm_ymmm256_imm8 b"yyY";
    add_product_float(c, a, b) = VEX_Vfmadd231ps_ymm_ymm_ymmm256 b"+yyY";
    subtract_product_float(c, a, b) = VEX_Vfnmadd231ps_ymm_ymm_ymmm256 b"+yyY";
    add_double(a, b) = VEX_Vaddpd_ymm_ymm_ymmm256 b"yyY";
    subtract_double(a, b) = VEX_Vsubpd_ymm_ymm_ymmm256 b"yyY";
    multiply_double(a, b) = VEX_Vmulpd_ymm_ymm_ymmm256 b"yyY";
    divide_double(a, b) = VEX_Vdivpd_ymm_ymm_ymmm256 b"yyY";
    min_double(a, b) = VEX_Vminpd_ymm_ymm_ymmm256 b"yyY";
    max_double(a, b) = VEX_Vmaxpd_ymm_ymm_ymmm256 b"yyY";
    round_double(a; mode) = VEX_Vroundpd_ymm_ymmm256_imm8 b"yY";
    compare_double(a, b; relation) = VEX_Vcmppd_ymm_ymm_ymmm256_imm8 b"yyY";
    add_product_double(c, a, b) = VEX_Vfmadd231pd_ymm_ymm_ymmm256 b"+yyY";
    subtract_product_double(c, a, b) = VEX_Vfnmadd231pd_ymm_ymm_ymmm256 b"+yyY";

    int_to_float(a) = VEX_Vcvtdq2ps_ymm_ymmm256 b"yY";
    int_to_double(a) = VEX_Vcvtdq2pd_ymm_xmmm128 b"yx";
    float_to_int(a) = VEX_Vcvttps2dq_ymm_ymmm256 b"yY";
    float_to_half(a; mode) = VEX_Vcvtps2ph_xmmm128_ymm_imm8 b"xy";
    float_to_double(a) = VEX_Vcvtps2pd_ymm_xmmm128 b"yx";
    half_to_float(a) = VEX_Vcvtph2ps_ymm_xmmm128 b"yx";
    double_to_int(a) = VEX_Vcvttpd2dq_xmm_ymmm256 b"xY";
    double_to_float(a) = VEX_Vcvtpd2ps_xmm_ymmm256 b"xY";
}

/// The immediates of the comparisons. All but `NOT_EQUAL` and `UNORDERED` are false for NaN.
pub(super) mod relation {
    pub const EQUAL: u8 = 0x00;
    pub const UNORDERED: u8 = 0x03;
    pub const NOT_EQUAL: u8 = 0x04;
    pub const ORDERED: u8 = 0x07;
    pub const LESS: u8 = 0x11;
    pub const AT_MOST: u8 = 0x12;
    pub const AT_LEAST: u8 = 0x1d;
    pub const GREATER: u8 = 0x1e;
}

pub(super) mod rounding {
    pub const NEAREST: u8 = 8;
    pub const DOWN: u8 = 9;
    pub const UP: u8 = 10;
    pub const TO_ZERO: u8 = 11;
}

impl Block {
    pub fn not(&self, a: V) -> V {
        self.xor(a, self.dwords(u32::MAX))
    }

    /// In both halves.
    pub fn upper_half(&self, a: V) -> V {
        self.permute_64(a, 0b11_10_11_10)
    }

    /// The lower halves of two values.
    pub fn join(&self, low: V, high: V) -> V {
        self.halves(low, high, 0x20)
    }

    /// The lower or the upper dword of each of eight qwords.
    pub fn narrow_64(&self, [low, high]: [V; 2], upper: bool) -> V {
        let mixed = self.shuffle_32(low, high, if upper { 0b11_01_11_01 } else { 0b10_00_10_00 });
        self.permute_64(mixed, 0b11_01_10_00)
    }

    /// Eight masks of dwords as masks of qwords.
    pub fn widen_mask(&self, mask: V) -> [V; 2] {
        [mask, self.upper_half(mask)].map(|half| self.widen_signed_32(half))
    }

    /// Lane `i` gets lane `i + by`, counting round.
    pub fn rotate_lanes(&self, a: V, by: u8) -> V {
        let indices = std::array::from_fn::<u32, 8, _>(|lane| (lane as u32 + u32::from(by)) % 8);
        if by.is_multiple_of(8) {
            a
        } else {
            self.permute_32(self.constant(indices), a)
        }
    }

    /// Moves the first `bytes` of each dword to byte `within` of places that are `pitch` bytes apart, at most 4.
    pub fn pack(&self, a: V, bytes: u8, pitch: u8, within: u8) -> V {
        const ZERO: u8 = 0x80;
        let indices = std::array::from_fn::<u8, 32, _>(|byte| {
            let place = byte as u8 % 16;
            let own = (place % pitch)
                .checked_sub(within)
                .filter(|&own| own < bytes && place / pitch < 4);
            own.map_or(ZERO, |own| place / pitch * 4 + own)
        });
        let in_halves = self.shuffle_8(a, self.constant(indices));
        match pitch {
            1 => self.permute_32(self.constant([0u32, 4, 1, 1, 1, 1, 1, 1]), in_halves),
            2 => self.permute_64(in_halves, 0b01_01_10_00),
            _ => in_halves,
        }
    }

    /// Transposes the four by four dwords in each half of four values.
    pub fn transpose(&self, [a, b, c, d]: [V; 4]) -> [V; 4] {
        let low = [self.interleave_low_32(a, b), self.interleave_low_32(c, d)];
        let high = [self.interleave_high_32(a, b), self.interleave_high_32(c, d)];
        [
            self.interleave_low_64(low[0], low[1]),
            self.interleave_high_64(low[0], low[1]),
            self.interleave_low_64(high[0], high[1]),
            self.interleave_high_64(high[0], high[1]),
        ]
    }
}
