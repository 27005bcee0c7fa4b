// Generated from LLVM 22 by: tools/regenerate
//! Each opcode's encoding, flags and relatives.

use crate::isa::kinds::encoding::{Encoding::*, Extension::*};
use crate::isa::kinds::family::{MatrixKind::*, NarrowFloat::*, TemporalHintType::*};
use crate::isa::rows::traits::{NONE, PLAIN, Traits, flag::*};

/// Steps to a buffer opcode's base, then to its forms with 0 to 4 elements.
pub(crate) static BUFFER_FORMS: [[i16; 6]; 49] = [
[NONE; 6], // 0 none
[0, 0, NONE, NONE, NONE, NONE], // 1 BUFFER_ATOMIC_ADD_ADDR64
[144, NONE, 144, 0, 36, 90], // 2 BUFFER_LOAD_DWORDX2_ADDR64
[162, NONE, 162, 0, 54, 108], // 3 BUFFER_LOAD_DWORDX2_OFFEN
[108, NONE, 108, -36, 0, 54], // 4 BUFFER_LOAD_DWORDX3_ADDR64
[108, NONE, 108, NONE, 0, 54], // 5 BUFFER_LOAD_DWORDX3_LDS_ADDR64
[108, NONE, 108, -54, 0, 54], // 6 BUFFER_LOAD_DWORDX3_OFFEN
[54, NONE, 54, -90, -54, 0], // 7 BUFFER_LOAD_DWORDX4_ADDR64
[54, NONE, 54, NONE, -54, 0], // 8 BUFFER_LOAD_DWORDX4_LDS_ADDR64
[54, NONE, 54, -108, -54, 0], // 9 BUFFER_LOAD_DWORDX4_OFFEN
[0, NONE, 0, -144, -108, -54], // 10 BUFFER_LOAD_DWORD_ADDR64
[0, NONE, 0, NONE, -108, -54], // 11 BUFFER_LOAD_DWORD_LDS_ADDR64
[0, NONE, 0, -162, -108, -54], // 12 BUFFER_LOAD_DWORD_OFFEN
[0, NONE, 0, NONE, NONE, NONE], // 13 BUFFER_LOAD_FORMAT_D16_HI_X_ADDR64
[0, NONE, NONE, NONE, NONE, 0], // 14 BUFFER_LOAD_FORMAT_D16_XYZW_ADDR64
[0, NONE, NONE, NONE, 0, NONE], // 15 BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_ADDR64
[0, NONE, NONE, 0, NONE, NONE], // 16 BUFFER_LOAD_FORMAT_D16_XY_ADDR64
[108, NONE, 108, 0, 36, 72], // 17 BUFFER_STORE_DWORDX2_ADDR64
[72, NONE, 72, -36, 0, 36], // 18 BUFFER_STORE_DWORDX3_ADDR64
[36, NONE, 36, -72, -36, 0], // 19 BUFFER_STORE_DWORDX4_ADDR64
[0, NONE, 0, -108, -72, -36], // 20 BUFFER_STORE_DWORD_ADDR64
[54, NONE, 54, 36, 18, 0], // 21 TBUFFER_LOAD_FORMAT_XYZW_ADDR64
[36, NONE, 36, 18, 0, -18], // 22 TBUFFER_LOAD_FORMAT_XYZ_ADDR64
[18, NONE, 18, 0, -18, -36], // 23 TBUFFER_LOAD_FORMAT_XY_ADDR64
[0, NONE, 0, -18, -36, -54], // 24 TBUFFER_LOAD_FORMAT_X_ADDR64
[178, NONE, 178, 0, 54, 116], // 25 BUFFER_LOAD_DWORDX2_ADDR64_gfx6_gfx7
[195, NONE, 195, 0, 62, 124], // 26 BUFFER_LOAD_DWORDX2_OFFEN_gfx10
[124, NONE, 124, -54, 0, 62], // 27 BUFFER_LOAD_DWORDX3_ADDR64_gfx6_gfx7
[127, NONE, 127, NONE, 0, 62], // 28 BUFFER_LOAD_DWORDX3_LDS_BOTHEN_gfx90a
[129, NONE, 129, NONE, 0, 62], // 29 BUFFER_LOAD_DWORDX3_LDS_IDXEN_gfx90a
[131, NONE, 131, NONE, 0, 62], // 30 BUFFER_LOAD_DWORDX3_LDS_OFFEN_gfx90a
[133, NONE, 133, NONE, 0, 62], // 31 BUFFER_LOAD_DWORDX3_LDS_OFFSET_gfx90a
[133, NONE, 133, -62, 0, 62], // 32 BUFFER_LOAD_DWORDX3_OFFEN_gfx10
[62, NONE, 62, -116, -62, 0], // 33 BUFFER_LOAD_DWORDX4_ADDR64_gfx6_gfx7
[65, NONE, 65, NONE, -62, 0], // 34 BUFFER_LOAD_DWORDX4_LDS_BOTHEN_gfx90a
[67, NONE, 67, NONE, -62, 0], // 35 BUFFER_LOAD_DWORDX4_LDS_IDXEN_gfx90a
[69, NONE, 69, NONE, -62, 0], // 36 BUFFER_LOAD_DWORDX4_LDS_OFFEN_gfx90a
[71, NONE, 71, NONE, -62, 0], // 37 BUFFER_LOAD_DWORDX4_LDS_OFFSET_gfx90a
[71, NONE, 71, -124, -62, 0], // 38 BUFFER_LOAD_DWORDX4_OFFEN_gfx10
[0, NONE, 0, -178, -124, -62], // 39 BUFFER_LOAD_DWORD_ADDR64_gfx6_gfx7
[0, NONE, 0, NONE, -127, -65], // 40 BUFFER_LOAD_DWORD_LDS_BOTHEN_gfx90a
[0, NONE, 0, NONE, -129, -67], // 41 BUFFER_LOAD_DWORD_LDS_IDXEN_gfx90a
[0, NONE, 0, NONE, -131, -69], // 42 BUFFER_LOAD_DWORD_LDS_OFFEN_gfx90a
[0, NONE, 0, NONE, -133, -71], // 43 BUFFER_LOAD_DWORD_LDS_OFFSET_gfx90a
[0, NONE, 0, -195, -133, -71], // 44 BUFFER_LOAD_DWORD_OFFEN_gfx10
[75, NONE, 75, 50, 25, 0], // 45 TBUFFER_LOAD_FORMAT_XYZW_ADDR64_gfx6_gfx7
[50, NONE, 50, 25, 0, -25], // 46 TBUFFER_LOAD_FORMAT_XYZ_ADDR64_gfx6_gfx7
[25, NONE, 25, 0, -25, -50], // 47 TBUFFER_LOAD_FORMAT_XY_ADDR64_gfx6_gfx7
[0, NONE, 0, -25, -50, -75], // 48 TBUFFER_LOAD_FORMAT_X_ADDR64_gfx6_gfx7
];

/// Steps to the forms with 8, 6 and 4 bits for A, each with the same for B.
pub(crate) static FORMAT_FORMS: [[i16; 9]; 28] = [
[NONE; 9], // 0 none
[16, 14, 12, 10, 8, 6, 4, 2, 0], // 1 V_MFMA_F32_16X16X128_F8F6F4_f4_f4_e64
[14, 12, 10, 8, 6, 4, 2, 0, -2], // 2 V_MFMA_F32_16X16X128_F8F6F4_f4_f6_e64
[12, 10, 8, 6, 4, 2, 0, -2, -4], // 3 V_MFMA_F32_16X16X128_F8F6F4_f4_f8_e64
[10, 8, 6, 4, 2, 0, -2, -4, -6], // 4 V_MFMA_F32_16X16X128_F8F6F4_f6_f4_e64
[8, 6, 4, 2, 0, -2, -4, -6, -8], // 5 V_MFMA_F32_16X16X128_F8F6F4_f6_f6_e64
[6, 4, 2, 0, -2, -4, -6, -8, -10], // 6 V_MFMA_F32_16X16X128_F8F6F4_f6_f8_e64
[4, 2, 0, -2, -4, -6, -8, -10, -12], // 7 V_MFMA_F32_16X16X128_F8F6F4_f8_f4_e64
[2, 0, -2, -4, -6, -8, -10, -12, -14], // 8 V_MFMA_F32_16X16X128_F8F6F4_f8_f6_e64
[0, -2, -4, -6, -8, -10, -12, -14, -16], // 9 V_MFMA_F32_16X16X128_F8F6F4_f8_f8_e64
[32, 28, 24, 20, 16, 12, 8, 4, 0], // 10 V_MFMA_F32_32X32X64_F8F6F4_f4_f4_e64
[28, 24, 20, 16, 12, 8, 4, 0, -4], // 11 V_MFMA_F32_32X32X64_F8F6F4_f4_f6_e64
[24, 20, 16, 12, 8, 4, 0, -4, -8], // 12 V_MFMA_F32_32X32X64_F8F6F4_f4_f8_e64
[20, 16, 12, 8, 4, 0, -4, -8, -12], // 13 V_MFMA_F32_32X32X64_F8F6F4_f6_f4_e64
[16, 12, 8, 4, 0, -4, -8, -12, -16], // 14 V_MFMA_F32_32X32X64_F8F6F4_f6_f6_e64
[12, 8, 4, 0, -4, -8, -12, -16, -20], // 15 V_MFMA_F32_32X32X64_F8F6F4_f6_f8_e64
[8, 4, 0, -4, -8, -12, -16, -20, -24], // 16 V_MFMA_F32_32X32X64_F8F6F4_f8_f4_e64
[4, 0, -4, -8, -12, -16, -20, -24, -28], // 17 V_MFMA_F32_32X32X64_F8F6F4_f8_f6_e64
[0, -4, -8, -12, -16, -20, -24, -28, -32], // 18 V_MFMA_F32_32X32X64_F8F6F4_f8_f8_e64
[8, 7, 6, 5, 4, 3, 2, 1, 0], // 19 V_WMMA_F32_16X16X128_F8F6F4_f4_f4_w32_twoaddr_gfx1250
[7, 6, 5, 4, 3, 2, 1, 0, -1], // 20 V_WMMA_F32_16X16X128_F8F6F4_f4_f6_w32_twoaddr_gfx1250
[6, 5, 4, 3, 2, 1, 0, -1, -2], // 21 V_WMMA_F32_16X16X128_F8F6F4_f4_f8_w32_twoaddr_gfx1250
[5, 4, 3, 2, 1, 0, -1, -2, -3], // 22 V_WMMA_F32_16X16X128_F8F6F4_f6_f4_w32_twoaddr_gfx1250
[4, 3, 2, 1, 0, -1, -2, -3, -4], // 23 V_WMMA_F32_16X16X128_F8F6F4_f6_f6_w32_twoaddr_gfx1250
[3, 2, 1, 0, -1, -2, -3, -4, -5], // 24 V_WMMA_F32_16X16X128_F8F6F4_f6_f8_w32_twoaddr_gfx1250
[2, 1, 0, -1, -2, -3, -4, -5, -6], // 25 V_WMMA_F32_16X16X128_F8F6F4_f8_f4_w32_twoaddr_gfx1250
[1, 0, -1, -2, -3, -4, -5, -6, -7], // 26 V_WMMA_F32_16X16X128_F8F6F4_f8_f6_w32_twoaddr_gfx1250
[0, -1, -2, -3, -4, -5, -6, -7, -8], // 27 V_WMMA_F32_16X16X128_F8F6F4_f8_f8_w32_twoaddr_gfx1250
];

/// Steps to a 16-bit access's low and high forms, or to a WMMA's two- and three-address forms.
pub(crate) static COUPLES: [[i16; 2]; 14] = [
[NONE; 2], // 0 none
[-3, -2], // 1 DS_READ_I8_t16
[-1, -2], // 2 DS_WRITE_B16_t16
[-4, -3], // 3 FLAT_LOAD_SBYTE_D16_t16
[-2, -3], // 4 FLAT_LOAD_SBYTE_D16_t16_SADDR
[-5, -4], // 5 FLAT_STORE_BYTE_t16
[-1, -4], // 6 SCRATCH_LOAD_SBYTE_D16_SADDR_t16
[-1, -5], // 7 SCRATCH_LOAD_SBYTE_D16_ST_t16
[-1, -6], // 8 SCRATCH_LOAD_SBYTE_D16_SVS_t16
[-11, -10], // 9 SCRATCH_LOAD_SBYTE_D16_t16
[1, NONE], // 10 V_WMMA_BF16F32_16X16X32_BF16_w32_threeaddr
[NONE, -1], // 11 V_WMMA_BF16F32_16X16X32_BF16_w32_twoaddr
[2, NONE], // 12 V_WMMA_BF16_16X16X16_BF16_threeaddr_w32
[NONE, -2], // 13 V_WMMA_BF16_16X16X16_BF16_twoaddr_w32
];

/// Each distinct set of traits.
pub(crate) static TRAITS: [Traits; 929] = [
Traits { ..PLAIN }, // 0 PHI
Traits { flags: LOAD, ..PLAIN }, // 1 STACKMAP
Traits { flags: LOAD | STORE, ..PLAIN }, // 2 FENTRY_CALL
Traits { flags: STORE, ..PLAIN }, // 3 G_STORE
Traits { encoding: Some(Vop3), flags: VECTOR, ..PLAIN }, // 4 AV_MOV_B32_IMM_PSEUDO
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | ATOMIC | VADDR | SRSRC | SOFFSET, hint: Atomic, buffer_forms: 1, ..PLAIN }, // 5 BUFFER_ATOMIC_ADD_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | ATOMIC | SRSRC | SOFFSET, hint: Atomic, buffer_forms: 1, ..PLAIN }, // 6 BUFFER_ATOMIC_ADD_F32_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | INVALIDATE, buffer_forms: 1, ..PLAIN }, // 7 BUFFER_GL0_INV
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 2, ..PLAIN }, // 8 BUFFER_LOAD_DWORDX2_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 3, ..PLAIN }, // 9 BUFFER_LOAD_DWORDX2_OFFEN
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 2, buffer_forms: 3, ..PLAIN }, // 10 BUFFER_LOAD_DWORDX2_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 3, ..PLAIN }, // 11 BUFFER_LOAD_DWORDX2_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 3, ..PLAIN }, // 12 BUFFER_LOAD_DWORDX2_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 4, ..PLAIN }, // 13 BUFFER_LOAD_DWORDX3_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 5, ..PLAIN }, // 14 BUFFER_LOAD_DWORDX3_LDS_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | SRSRC | SOFFSET, elements: 3, buffer_forms: 5, ..PLAIN }, // 15 BUFFER_LOAD_DWORDX3_LDS_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 6, ..PLAIN }, // 16 BUFFER_LOAD_DWORDX3_OFFEN
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 3, buffer_forms: 6, ..PLAIN }, // 17 BUFFER_LOAD_DWORDX3_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 6, ..PLAIN }, // 18 BUFFER_LOAD_DWORDX3_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 6, ..PLAIN }, // 19 BUFFER_LOAD_DWORDX3_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 7, ..PLAIN }, // 20 BUFFER_LOAD_DWORDX4_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 8, ..PLAIN }, // 21 BUFFER_LOAD_DWORDX4_LDS_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | SRSRC | SOFFSET, elements: 4, buffer_forms: 8, ..PLAIN }, // 22 BUFFER_LOAD_DWORDX4_LDS_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 9, ..PLAIN }, // 23 BUFFER_LOAD_DWORDX4_OFFEN
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 4, buffer_forms: 9, ..PLAIN }, // 24 BUFFER_LOAD_DWORDX4_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 9, ..PLAIN }, // 25 BUFFER_LOAD_DWORDX4_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 9, ..PLAIN }, // 26 BUFFER_LOAD_DWORDX4_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 10, ..PLAIN }, // 27 BUFFER_LOAD_DWORD_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 11, ..PLAIN }, // 28 BUFFER_LOAD_DWORD_LDS_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | SRSRC | SOFFSET, elements: 1, buffer_forms: 11, ..PLAIN }, // 29 BUFFER_LOAD_DWORD_LDS_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 12, ..PLAIN }, // 30 BUFFER_LOAD_DWORD_OFFEN
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 1, buffer_forms: 12, ..PLAIN }, // 31 BUFFER_LOAD_DWORD_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 12, ..PLAIN }, // 32 BUFFER_LOAD_DWORD_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 12, ..PLAIN }, // 33 BUFFER_LOAD_DWORD_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 34 BUFFER_LOAD_FORMAT_D16_HI_X_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 35 BUFFER_LOAD_FORMAT_D16_HI_X_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 13, ..PLAIN }, // 36 BUFFER_LOAD_FORMAT_D16_HI_X_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 13, ..PLAIN }, // 37 BUFFER_LOAD_FORMAT_D16_HI_X_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 38 BUFFER_LOAD_FORMAT_D16_XYZW_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 39 BUFFER_LOAD_FORMAT_D16_XYZW_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 14, ..PLAIN }, // 40 BUFFER_LOAD_FORMAT_D16_XYZW_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 14, ..PLAIN }, // 41 BUFFER_LOAD_FORMAT_D16_XYZW_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 42 BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 43 BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 15, ..PLAIN }, // 44 BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 15, ..PLAIN }, // 45 BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 46 BUFFER_LOAD_FORMAT_D16_XY_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 47 BUFFER_LOAD_FORMAT_D16_XY_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 16, ..PLAIN }, // 48 BUFFER_LOAD_FORMAT_D16_XY_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 16, ..PLAIN }, // 49 BUFFER_LOAD_FORMAT_D16_XY_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 50 BUFFER_LOAD_FORMAT_X_LDS_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 51 BUFFER_LOAD_FORMAT_X_LDS_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 52 BUFFER_STORE_BYTE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 53 BUFFER_STORE_BYTE_D16_HI_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 54 BUFFER_STORE_BYTE_D16_HI_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 55 BUFFER_STORE_BYTE_D16_HI_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 17, ..PLAIN }, // 56 BUFFER_STORE_DWORDX2_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 17, ..PLAIN }, // 57 BUFFER_STORE_DWORDX2_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 17, ..PLAIN }, // 58 BUFFER_STORE_DWORDX2_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 17, ..PLAIN }, // 59 BUFFER_STORE_DWORDX2_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 18, ..PLAIN }, // 60 BUFFER_STORE_DWORDX3_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 18, ..PLAIN }, // 61 BUFFER_STORE_DWORDX3_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 18, ..PLAIN }, // 62 BUFFER_STORE_DWORDX3_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 18, ..PLAIN }, // 63 BUFFER_STORE_DWORDX3_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 19, ..PLAIN }, // 64 BUFFER_STORE_DWORDX4_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 19, ..PLAIN }, // 65 BUFFER_STORE_DWORDX4_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 19, ..PLAIN }, // 66 BUFFER_STORE_DWORDX4_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 19, ..PLAIN }, // 67 BUFFER_STORE_DWORDX4_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 20, ..PLAIN }, // 68 BUFFER_STORE_DWORD_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 20, ..PLAIN }, // 69 BUFFER_STORE_DWORD_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 20, ..PLAIN }, // 70 BUFFER_STORE_DWORD_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 20, ..PLAIN }, // 71 BUFFER_STORE_DWORD_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 72 BUFFER_STORE_FORMAT_D16_XYZW_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 73 BUFFER_STORE_FORMAT_D16_XYZW_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 74 BUFFER_STORE_FORMAT_D16_XYZW_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 75 BUFFER_STORE_FORMAT_D16_XYZW_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 76 BUFFER_STORE_FORMAT_D16_XYZ_gfx80_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 77 BUFFER_STORE_FORMAT_D16_XYZ_gfx80_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 78 BUFFER_STORE_FORMAT_D16_XYZ_gfx80_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 79 BUFFER_STORE_FORMAT_D16_XYZ_gfx80_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 80 BUFFER_STORE_FORMAT_D16_XY_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 81 BUFFER_STORE_FORMAT_D16_XY_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 82 BUFFER_STORE_FORMAT_D16_XY_TFE_ADDR64
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 83 BUFFER_STORE_FORMAT_D16_XY_TFE_OFFSET
Traits { encoding: Some(Mubuf), flags: MEMORY | BUFFER | LOAD | STORE | SRSRC | SOFFSET, buffer_forms: 1, ..PLAIN }, // 84 BUFFER_STORE_LDS_DWORD
Traits { encoding: Some(Global), flags: MEMORY | LOAD | STORE, ..PLAIN }, // 85 CLUSTER_LOAD_ASYNC_TO_LDS_B128
Traits { encoding: Some(Global), flags: MEMORY | LOAD | STORE | SCALE_OFFSET, ..PLAIN }, // 86 CLUSTER_LOAD_ASYNC_TO_LDS_B128_SADDR
Traits { encoding: Some(Global), flags: MEMORY | LOAD, ..PLAIN }, // 87 CLUSTER_LOAD_B128
Traits { encoding: Some(Global), flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 88 CLUSTER_LOAD_B128_SADDR
Traits { encoding: Some(Ds), flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 89 DS_ADD_F32
Traits { encoding: Some(Ds), flags: MEMORY | LOAD | STORE, ..PLAIN }, // 90 DS_ADD_GS_REG_RTN
Traits { encoding: Some(Ds), flags: MEMORY, ..PLAIN }, // 91 DS_BPERMUTE_B32
Traits { encoding: Some(Ldsdir), flags: MEMORY | LOAD, ..PLAIN }, // 92 DS_DIRECT_LOAD
Traits { encoding: Some(Ds), flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 93 DS_GWS_INIT
Traits { encoding: Some(Ds), flags: MEMORY | LOAD, ..PLAIN }, // 94 DS_LOAD_TR16_B128
Traits { encoding: Some(Ds), flags: MEMORY | LOAD, couple: 1, ..PLAIN }, // 95 DS_READ_I8_t16
Traits { encoding: Some(Ds), flags: MEMORY | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 96 DS_WRITE_B128
Traits { encoding: Some(Ds), flags: MEMORY | STORE | ATOMIC, hint: Atomic, couple: 2, ..PLAIN }, // 97 DS_WRITE_B16_t16
Traits { encoding: Some(Exp), flags: STORE, ..PLAIN }, // 98 EXP
Traits { encoding: Some(Exp), flags: LOAD | STORE, ..PLAIN }, // 99 EXP_DONE
Traits { encoding: Some(Flat), flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 100 FLAT_ATOMIC_ADD
Traits { encoding: Some(Flat), flags: MEMORY | LOAD | STORE | ATOMIC | SCALE_OFFSET, hint: Atomic, ..PLAIN }, // 101 FLAT_ATOMIC_ADD_F32_SADDR
Traits { encoding: Some(Flat), flags: MEMORY | LOAD, ..PLAIN }, // 102 FLAT_LOAD_DWORD
Traits { encoding: Some(Flat), flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 103 FLAT_LOAD_DWORDX2_SADDR
Traits { encoding: Some(Flat), flags: MEMORY | LOAD, couple: 3, ..PLAIN }, // 104 FLAT_LOAD_SBYTE_D16_t16
Traits { encoding: Some(Flat), flags: MEMORY | LOAD | SCALE_OFFSET, couple: 4, ..PLAIN }, // 105 FLAT_LOAD_SBYTE_D16_t16_SADDR
Traits { encoding: Some(Flat), flags: MEMORY | LOAD | STORE, ..PLAIN }, // 106 FLAT_PREFETCH_B8
Traits { encoding: Some(Flat), flags: MEMORY | LOAD | STORE | SCALE_OFFSET, ..PLAIN }, // 107 FLAT_PREFETCH_B8_SADDR
Traits { encoding: Some(Flat), flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 108 FLAT_STORE_BYTE
Traits { encoding: Some(Flat), flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 109 FLAT_STORE_BYTE_D16_HI_SADDR
Traits { encoding: Some(Flat), flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, couple: 2, ..PLAIN }, // 110 FLAT_STORE_BYTE_SADDR_t16
Traits { encoding: Some(Flat), flags: MEMORY | STORE, hint: Store, couple: 5, ..PLAIN }, // 111 FLAT_STORE_BYTE_t16
Traits { encoding: Some(Global), flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 112 GLOBAL_ATOMIC_ADD
Traits { encoding: Some(Global), flags: MEMORY | LOAD | STORE | ATOMIC | SCALE_OFFSET, hint: Atomic, ..PLAIN }, // 113 GLOBAL_ATOMIC_ADD_F32_SADDR
Traits { encoding: Some(Global), flags: MEMORY, ..PLAIN }, // 114 GLOBAL_INV
Traits { encoding: Some(Global), flags: MEMORY | LOAD | SCALE_OFFSET, couple: 2, ..PLAIN }, // 115 GLOBAL_LOAD_SBYTE_D16_SADDR_t16
Traits { encoding: Some(Global), flags: MEMORY | LOAD, couple: 5, ..PLAIN }, // 116 GLOBAL_LOAD_SBYTE_D16_t16
Traits { encoding: Some(Global), flags: MEMORY | LOAD | STORE | ASYNC_STORE, hint: Store, ..PLAIN }, // 117 GLOBAL_STORE_ASYNC_FROM_LDS_B128
Traits { encoding: Some(Global), flags: MEMORY | LOAD | STORE | ASYNC_STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 118 GLOBAL_STORE_ASYNC_FROM_LDS_B128_SADDR
Traits { encoding: Some(Global), flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 119 GLOBAL_STORE_BLOCK
Traits { encoding: Some(Global), flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 120 GLOBAL_STORE_BLOCK_SADDR
Traits { encoding: Some(Global), flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, couple: 2, ..PLAIN }, // 121 GLOBAL_STORE_BYTE_SADDR_t16
Traits { encoding: Some(Global), flags: MEMORY | STORE, hint: Store, couple: 5, ..PLAIN }, // 122 GLOBAL_STORE_BYTE_t16
Traits { flags: LOAD | STORE | GENERIC_ATOMIC, ..PLAIN }, // 123 G_AMDGPU_ATOMIC_CMPXCHG
Traits { encoding: Some(Scratch), flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 124 SCRATCH_LOAD_BLOCK
Traits { encoding: Some(Scratch), flags: MEMORY | LOAD, ..PLAIN }, // 125 SCRATCH_LOAD_BLOCK_SADDR
Traits { encoding: Some(Scratch), flags: MEMORY | LOAD | STORE | SCALE_OFFSET, ..PLAIN }, // 126 SCRATCH_LOAD_LDS_DWORD
Traits { encoding: Some(Scratch), flags: MEMORY | LOAD | STORE, ..PLAIN }, // 127 SCRATCH_LOAD_LDS_DWORD_SADDR
Traits { encoding: Some(Scratch), flags: MEMORY | LOAD, couple: 6, ..PLAIN }, // 128 SCRATCH_LOAD_SBYTE_D16_SADDR_t16
Traits { encoding: Some(Scratch), flags: MEMORY | LOAD, couple: 7, ..PLAIN }, // 129 SCRATCH_LOAD_SBYTE_D16_ST_t16
Traits { encoding: Some(Scratch), flags: MEMORY | LOAD | SCALE_OFFSET, couple: 8, ..PLAIN }, // 130 SCRATCH_LOAD_SBYTE_D16_SVS_t16
Traits { encoding: Some(Scratch), flags: MEMORY | LOAD | SCALE_OFFSET, couple: 9, ..PLAIN }, // 131 SCRATCH_LOAD_SBYTE_D16_t16
Traits { encoding: Some(Scratch), flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 132 SCRATCH_STORE_BLOCK
Traits { encoding: Some(Scratch), flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 133 SCRATCH_STORE_BLOCK_SADDR
Traits { encoding: Some(Scratch), flags: MEMORY | STORE, hint: Store, couple: 6, ..PLAIN }, // 134 SCRATCH_STORE_BYTE_SADDR_t16
Traits { encoding: Some(Scratch), flags: MEMORY | STORE, hint: Store, couple: 7, ..PLAIN }, // 135 SCRATCH_STORE_BYTE_ST_t16
Traits { encoding: Some(Scratch), flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, couple: 8, ..PLAIN }, // 136 SCRATCH_STORE_BYTE_SVS_t16
Traits { encoding: Some(Scratch), flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, couple: 9, ..PLAIN }, // 137 SCRATCH_STORE_BYTE_t16
Traits { encoding: Some(Sop2), ..PLAIN }, // 138 S_ABSDIFF_I32
Traits { encoding: Some(Sop1), ..PLAIN }, // 139 S_ABS_I32
Traits { encoding: Some(Sopk), ..PLAIN }, // 140 S_ADDK_I32
Traits { encoding: Some(Smem), flags: MEMORY | SCALAR_BUFFER, ..PLAIN }, // 141 S_ATC_PROBE_BUFFER_IMM
Traits { encoding: Some(Smem), flags: MEMORY | SCALE_OFFSET, ..PLAIN }, // 142 S_ATC_PROBE_IMM
Traits { encoding: Some(Smem), flags: MEMORY | LOAD | STORE | ATOMIC | SCALE_OFFSET, hint: Atomic, ..PLAIN }, // 143 S_ATOMIC_ADD_IMM
Traits { encoding: Some(Sopp), ..PLAIN }, // 144 S_BARRIER
Traits { encoding: Some(Sopc), ..PLAIN }, // 145 S_BITCMP0_B32
Traits { encoding: Some(Smem), flags: MEMORY | LOAD | STORE | ATOMIC | SCALAR_BUFFER, hint: Atomic, ..PLAIN }, // 146 S_BUFFER_ATOMIC_ADD_IMM
Traits { encoding: Some(Smem), flags: MEMORY | LOAD | SCALAR_BUFFER, ..PLAIN }, // 147 S_BUFFER_LOAD_DWORDX16_IMM
Traits { encoding: Some(Smem), flags: MEMORY | LOAD | STORE | SCALAR_BUFFER, ..PLAIN }, // 148 S_BUFFER_PREFETCH_DATA
Traits { encoding: Some(Smem), flags: MEMORY | STORE | SCALAR_BUFFER, hint: Store, ..PLAIN }, // 149 S_BUFFER_STORE_DWORDX2_IMM
Traits { encoding: Some(Smem), flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 150 S_LOAD_DWORDX16_IMM
Traits { encoding: Some(Smem), flags: MEMORY | LOAD | STORE | SCALE_OFFSET, ..PLAIN }, // 151 S_PREFETCH_DATA
Traits { encoding: Some(Smem), flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 152 S_SCRATCH_STORE_DWORDX2_IMM
Traits { encoding: Some(Sopk), flags: LOAD | STORE, ..PLAIN }, // 153 S_WAITCNT_EXPCNT
Traits { encoding: Some(Sopp), flags: LOAD | STORE, ..PLAIN }, // 154 S_WAIT_ASYNCCNT
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 155 TBUFFER_LOAD_FORMAT_D16_XYZW_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 156 TBUFFER_LOAD_FORMAT_D16_XYZW_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 157 TBUFFER_LOAD_FORMAT_D16_XYZ_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 158 TBUFFER_LOAD_FORMAT_D16_XYZ_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 159 TBUFFER_LOAD_FORMAT_D16_XY_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 160 TBUFFER_LOAD_FORMAT_D16_XY_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 161 TBUFFER_LOAD_FORMAT_D16_X_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 162 TBUFFER_LOAD_FORMAT_D16_X_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 21, ..PLAIN }, // 163 TBUFFER_LOAD_FORMAT_XYZW_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 4, buffer_forms: 21, ..PLAIN }, // 164 TBUFFER_LOAD_FORMAT_XYZW_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 22, ..PLAIN }, // 165 TBUFFER_LOAD_FORMAT_XYZ_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 3, buffer_forms: 22, ..PLAIN }, // 166 TBUFFER_LOAD_FORMAT_XYZ_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 23, ..PLAIN }, // 167 TBUFFER_LOAD_FORMAT_XY_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 2, buffer_forms: 23, ..PLAIN }, // 168 TBUFFER_LOAD_FORMAT_XY_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 24, ..PLAIN }, // 169 TBUFFER_LOAD_FORMAT_X_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 1, buffer_forms: 24, ..PLAIN }, // 170 TBUFFER_LOAD_FORMAT_X_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 171 TBUFFER_STORE_FORMAT_D16_XYZW_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 172 TBUFFER_STORE_FORMAT_D16_XYZW_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 173 TBUFFER_STORE_FORMAT_D16_XYZ_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 174 TBUFFER_STORE_FORMAT_D16_XYZ_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 175 TBUFFER_STORE_FORMAT_D16_XY_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 176 TBUFFER_STORE_FORMAT_D16_XY_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 177 TBUFFER_STORE_FORMAT_D16_X_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 178 TBUFFER_STORE_FORMAT_D16_X_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 21, ..PLAIN }, // 179 TBUFFER_STORE_FORMAT_XYZW_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 21, ..PLAIN }, // 180 TBUFFER_STORE_FORMAT_XYZW_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 22, ..PLAIN }, // 181 TBUFFER_STORE_FORMAT_XYZ_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 22, ..PLAIN }, // 182 TBUFFER_STORE_FORMAT_XYZ_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 23, ..PLAIN }, // 183 TBUFFER_STORE_FORMAT_XY_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 23, ..PLAIN }, // 184 TBUFFER_STORE_FORMAT_XY_OFFSET
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 24, ..PLAIN }, // 185 TBUFFER_STORE_FORMAT_X_ADDR64
Traits { encoding: Some(Mtbuf), flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 24, ..PLAIN }, // 186 TBUFFER_STORE_FORMAT_X_OFFSET
Traits { encoding: Some(Vimage), flags: MEMORY | LOAD | STORE, ..PLAIN }, // 187 TENSOR_LOAD_TO_LDS
Traits { encoding: Some(Vimage), flags: MEMORY | LOAD | STORE | TENSOR_STORE, hint: Store, ..PLAIN }, // 188 TENSOR_STORE_FROM_LDS
Traits { encoding: Some(Vop1), flags: VECTOR, ..PLAIN }, // 189 V_ACCVGPR_MOV_B32
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE, ..PLAIN }, // 190 V_ACCVGPR_READ_B32_e64
Traits { encoding: Some(Vop3), flags: VECTOR | SINGLE, ..PLAIN }, // 191 V_ADD3_U32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, ..PLAIN }, // 192 V_ADD3_U32_e64_dpp
Traits { encoding: Some(Vop2), extension: Some(Dpp16), flags: VECTOR, ..PLAIN }, // 193 V_ADDC_U32_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, ..PLAIN }, // 194 V_ADDC_U32_e32
Traits { encoding: Some(Vop2), extension: Some(Sdwa), flags: VECTOR, ..PLAIN }, // 195 V_ADDC_U32_sdwa
Traits { encoding: Some(Vop2), extension: Some(Dpp16), flags: VECTOR | TRUE16, ..PLAIN }, // 196 V_ADD_F16_fake16_dpp
Traits { encoding: Some(Vop2), flags: VECTOR | TRUE16, ..PLAIN }, // 197 V_ADD_F16_fake16_e32
Traits { encoding: Some(Vop3), flags: VECTOR | TRUE16, ..PLAIN }, // 198 V_ADD_F16_fake16_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | TRUE16, ..PLAIN }, // 199 V_ADD_F16_fake16_e64_dpp
Traits { encoding: Some(Vop2), extension: Some(Sdwa), flags: VECTOR | TRUE16, ..PLAIN }, // 200 V_ADD_F16_fake16_sdwa
Traits { encoding: Some(Vop2), flags: VECTOR, component: 1, ..PLAIN }, // 201 V_ADD_F32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 1, ..PLAIN }, // 202 V_ADD_F32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 1, ..PLAIN }, // 203 V_ADD_F32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 2, ..PLAIN }, // 204 V_ADD_F64_pseudo_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 2, ..PLAIN }, // 205 V_ADD_F64_pseudo_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 2, ..PLAIN }, // 206 V_ADD_F64_pseudo_e64_dpp
Traits { encoding: Some(Vop3), flags: VECTOR | SINGLE | TRUE16, ..PLAIN }, // 207 V_ADD_I16_fake16_e64
Traits { encoding: Some(Vop2), flags: VECTOR, component: 3, ..PLAIN }, // 208 V_ADD_U32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 3, ..PLAIN }, // 209 V_ADD_U32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 3, ..PLAIN }, // 210 V_ADD_U32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, truth_table: 64, component: 4, ..PLAIN }, // 211 V_AND_B32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 5, ..PLAIN }, // 212 V_AND_B32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 5, ..PLAIN }, // 213 V_AND_B32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 6, ..PLAIN }, // 214 V_ASHRREV_I32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 6, ..PLAIN }, // 215 V_ASHRREV_I32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 6, ..PLAIN }, // 216 V_ASHRREV_I32_e64_dpp
Traits { encoding: Some(Vop3), flags: VECTOR | SINGLE | DPMACC, ..PLAIN }, // 217 V_ASHR_I64_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | DPMACC, ..PLAIN }, // 218 V_ASHR_I64_e64_dpp
Traits { encoding: Some(Vop1), extension: Some(Dpp16), flags: VECTOR, ..PLAIN }, // 219 V_BFREV_B32_dpp
Traits { encoding: Some(Vop1), extension: Some(Sdwa), flags: VECTOR, ..PLAIN }, // 220 V_BFREV_B32_sdwa
Traits { encoding: Some(Vop3), flags: VECTOR | SINGLE, component: 4, ..PLAIN }, // 221 V_BITOP3_B32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 4, ..PLAIN }, // 222 V_BITOP3_B32_e64_dpp
Traits { encoding: Some(Vop1), extension: Some(Dpp16), flags: VECTOR | TRUE16, ..PLAIN }, // 223 V_CEIL_F16_fake16_dpp
Traits { encoding: Some(Vop1), flags: VECTOR | TRUE16, ..PLAIN }, // 224 V_CEIL_F16_fake16_e32
Traits { encoding: Some(Vop1), extension: Some(Sdwa), flags: VECTOR | TRUE16, ..PLAIN }, // 225 V_CEIL_F16_fake16_sdwa
Traits { encoding: Some(Vop1), extension: Some(Dpp16), flags: VECTOR | DPMACC, ..PLAIN }, // 226 V_CEIL_F64_dpp
Traits { encoding: Some(Vop1), flags: VECTOR | DPMACC, ..PLAIN }, // 227 V_CEIL_F64_e32
Traits { encoding: Some(Vop3), flags: VECTOR | DPMACC, ..PLAIN }, // 228 V_CEIL_F64_e64
Traits { encoding: Some(Vopc), flags: VECTOR, ..PLAIN }, // 229 V_CMPSX_EQ_F32_e32
Traits { encoding: Some(Vopc), extension: Some(Dpp16), flags: VECTOR, ..PLAIN }, // 230 V_CMPSX_EQ_F32_e32_dpp
Traits { encoding: Some(Vopc), extension: Some(Sdwa), flags: VECTOR, ..PLAIN }, // 231 V_CMPSX_EQ_F32_nosdst_sdwa
Traits { encoding: Some(Vopc), flags: VECTOR | TRUE16, ..PLAIN }, // 232 V_CMPX_CLASS_F16_fake16_e32
Traits { encoding: Some(Vopc), extension: Some(Dpp16), flags: VECTOR | TRUE16, ..PLAIN }, // 233 V_CMPX_CLASS_F16_fake16_e32_dpp
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | COMPARE_DPP64 | TRUE16, ..PLAIN }, // 234 V_CMPX_CLASS_F16_fake16_nosdst_e64_dpp
Traits { encoding: Some(Vopc), extension: Some(Sdwa), flags: VECTOR | TRUE16, ..PLAIN }, // 235 V_CMPX_CLASS_F16_fake16_nosdst_sdwa
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | COMPARE_DPP64, ..PLAIN }, // 236 V_CMPX_CLASS_F32_nosdst_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 7, ..PLAIN }, // 237 V_CNDMASK_B32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 7, ..PLAIN }, // 238 V_CNDMASK_B32_e64
Traits { encoding: Some(Vop1), extension: Some(Dpp16), flags: VECTOR | TRANSCENDENTAL, ..PLAIN }, // 239 V_COS_BF16_dpp
Traits { encoding: Some(Vop1), flags: VECTOR | TRANSCENDENTAL, ..PLAIN }, // 240 V_COS_BF16_e32
Traits { encoding: Some(Vop3), flags: VECTOR | TRANSCENDENTAL, ..PLAIN }, // 241 V_COS_BF16_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | TRANSCENDENTAL, ..PLAIN }, // 242 V_COS_BF16_e64_dpp
Traits { encoding: Some(Vop1), extension: Some(Dpp16), flags: VECTOR | TRANSCENDENTAL | TRUE16, ..PLAIN }, // 243 V_COS_BF16_fake16_dpp
Traits { encoding: Some(Vop1), flags: VECTOR | TRANSCENDENTAL | TRUE16, ..PLAIN }, // 244 V_COS_BF16_fake16_e32
Traits { encoding: Some(Vop3), flags: VECTOR | TRANSCENDENTAL | TRUE16, ..PLAIN }, // 245 V_COS_BF16_fake16_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | TRANSCENDENTAL | TRUE16, ..PLAIN }, // 246 V_COS_BF16_fake16_e64_dpp
Traits { encoding: Some(Vop1), extension: Some(Sdwa), flags: VECTOR | TRANSCENDENTAL | TRUE16, ..PLAIN }, // 247 V_COS_BF16_fake16_sdwa
Traits { encoding: Some(Vop1), extension: Some(Sdwa), flags: VECTOR | TRANSCENDENTAL, ..PLAIN }, // 248 V_COS_BF16_sdwa
Traits { encoding: Some(Vop3), flags: VECTOR | FROM_F8, ..PLAIN }, // 249 V_CVT_F32_BF8_OP_SEL_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | FROM_F8, ..PLAIN }, // 250 V_CVT_F32_BF8_OP_SEL_e64_dpp
Traits { encoding: Some(Vop1), flags: VECTOR | SINGLE | TRUE16, ..PLAIN }, // 251 V_CVT_PK_F16_BF8_fake16_e32
Traits { encoding: Some(Vop3), flags: VECTOR | FROM_F8 | TRUE16, ..PLAIN }, // 252 V_CVT_PK_F32_BF8_fake16_e64
Traits { encoding: Some(Vop3), flags: VECTOR | SINGLE, narrow_result: Some(Fp8), ..PLAIN }, // 253 V_CVT_SCALEF32_PK_FP4_BF16_e64
Traits { encoding: Some(Vop3), flags: VECTOR | SINGLE, narrow_result: Some(Fp4), ..PLAIN }, // 254 V_CVT_SCALEF32_SR_PK_FP4_BF16_e64
Traits { encoding: Some(Vop3), flags: VECTOR, narrow_result: Some(Fp8), ..PLAIN }, // 255 V_CVT_SR_BF8_F16_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, narrow_result: Some(Fp8), ..PLAIN }, // 256 V_CVT_SR_BF8_F16_e64_dpp
Traits { encoding: Some(Vop3), flags: VECTOR | SINGLE | TRUE16, narrow_result: Some(Fp8), ..PLAIN }, // 257 V_CVT_SR_BF8_F16_fake16_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | TRUE16, narrow_result: Some(Fp8), ..PLAIN }, // 258 V_CVT_SR_BF8_F16_fake16_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 8, ..PLAIN }, // 259 V_DOT2C_F32_BF16_e32
Traits { encoding: Some(Vop3), flags: VECTOR | MAC, component: 8, ..PLAIN }, // 260 V_DOT2C_F32_BF16_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 8, ..PLAIN }, // 261 V_DOT2C_F32_BF16_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR | SINGLE, component: 9, ..PLAIN }, // 262 V_DOT2C_F32_F16_e32
Traits { encoding: Some(Vop3), flags: VECTOR | MAC, component: 9, ..PLAIN }, // 263 V_DOT2C_F32_F16_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 9, ..PLAIN }, // 264 V_DOT2C_F32_F16_e64_dpp
Traits { encoding: Some(Vop3), flags: VECTOR | MAC, ..PLAIN }, // 265 V_DOT2C_I32_I16_e64
Traits { encoding: Some(Vop3p), extension: Some(Dpp16), flags: VECTOR, ..PLAIN }, // 266 V_DOT2_F32_BF16_dpp
Traits { encoding: Some(Vop2), flags: VECTOR | SINGLE, ..PLAIN }, // 267 V_DOT4C_I32_I8_e32
Traits { encoding: Some(Vop2), flags: VECTOR | SINGLE | TRUE16, ..PLAIN }, // 268 V_FMAAK_F16_fake16
Traits { encoding: Some(Vop2), flags: VECTOR | SINGLE, component: 10, ..PLAIN }, // 269 V_FMAAK_F32
Traits { encoding: Some(Vop3), flags: VECTOR | MAC | TRUE16, ..PLAIN }, // 270 V_FMAC_F16_fake16_e64
Traits { encoding: Some(Vop2), flags: VECTOR, component: 11, ..PLAIN }, // 271 V_FMAC_F32_e32
Traits { encoding: Some(Vop3), flags: VECTOR | MAC, component: 11, ..PLAIN }, // 272 V_FMAC_F32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 11, ..PLAIN }, // 273 V_FMAC_F32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR | SINGLE, component: 12, ..PLAIN }, // 274 V_FMAMK_F32
Traits { encoding: Some(Vop3), flags: VECTOR | SINGLE, component: 13, ..PLAIN }, // 275 V_FMA_F32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 13, ..PLAIN }, // 276 V_FMA_F32_e64_dpp
Traits { encoding: Some(Vop3), flags: VECTOR | SINGLE | DPMACC, component: 14, ..PLAIN }, // 277 V_FMA_F64_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | DPMACC, component: 14, ..PLAIN }, // 278 V_FMA_F64_e64_dpp
Traits { encoding: Some(Vop3p), flags: VECTOR | TRUE16, ..PLAIN }, // 279 V_FMA_MIX_BF16_t16
Traits { encoding: Some(Vop3p), extension: Some(Dpp16), flags: VECTOR | TRUE16, ..PLAIN }, // 280 V_FMA_MIX_BF16_t16_dpp
Traits { encoding: Some(Vintrp), flags: VECTOR, ..PLAIN }, // 281 V_INTERP_MOV_F32
Traits { encoding: Some(Vinterp), flags: VECTOR | SINGLE | TRUE16, ..PLAIN }, // 282 V_INTERP_P10_F16_F32_inreg_fake16
Traits { encoding: Some(Vinterp), flags: VECTOR | SINGLE, ..PLAIN }, // 283 V_INTERP_P10_F32_inreg
Traits { encoding: Some(Vop2), flags: VECTOR, component: 15, ..PLAIN }, // 284 V_LSHLREV_B32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 15, ..PLAIN }, // 285 V_LSHLREV_B32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 15, ..PLAIN }, // 286 V_LSHLREV_B32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 16, ..PLAIN }, // 287 V_LSHRREV_B32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 16, ..PLAIN }, // 288 V_LSHRREV_B32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 16, ..PLAIN }, // 289 V_LSHRREV_B32_e64_dpp
Traits { encoding: Some(Vop3), flags: VECTOR | DPALU32 | SINGLE, ..PLAIN }, // 290 V_MAD_U32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | DPALU32, ..PLAIN }, // 291 V_MAD_U32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 17, ..PLAIN }, // 292 V_MAX_F32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 17, ..PLAIN }, // 293 V_MAX_F32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 17, ..PLAIN }, // 294 V_MAX_F32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 18, ..PLAIN }, // 295 V_MAX_I32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 18, ..PLAIN }, // 296 V_MAX_I32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 18, ..PLAIN }, // 297 V_MAX_I32_e64_dpp
Traits { encoding: Some(Vop2), extension: Some(Dpp16), flags: VECTOR | DPMACC, ..PLAIN }, // 298 V_MAX_NUM_F64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR | DPMACC, component: 19, ..PLAIN }, // 299 V_MAX_NUM_F64_e32
Traits { encoding: Some(Vop3), flags: VECTOR | DPMACC, component: 19, ..PLAIN }, // 300 V_MAX_NUM_F64_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | DPMACC, component: 19, ..PLAIN }, // 301 V_MAX_NUM_F64_e64_dpp
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 1, ..PLAIN }, // 302 V_MFMA_F32_16X16X128_F8F6F4_f4_f4_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 2, ..PLAIN }, // 303 V_MFMA_F32_16X16X128_F8F6F4_f4_f6_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 3, ..PLAIN }, // 304 V_MFMA_F32_16X16X128_F8F6F4_f4_f8_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 4, ..PLAIN }, // 305 V_MFMA_F32_16X16X128_F8F6F4_f6_f4_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 5, ..PLAIN }, // 306 V_MFMA_F32_16X16X128_F8F6F4_f6_f6_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 6, ..PLAIN }, // 307 V_MFMA_F32_16X16X128_F8F6F4_f6_f8_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 7, ..PLAIN }, // 308 V_MFMA_F32_16X16X128_F8F6F4_f8_f4_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 8, ..PLAIN }, // 309 V_MFMA_F32_16X16X128_F8F6F4_f8_f6_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 9, ..PLAIN }, // 310 V_MFMA_F32_16X16X128_F8F6F4_f8_f8_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), ..PLAIN }, // 311 V_MFMA_F32_16X16X16BF16_1K_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE, matrix: Some(Mfma), ..PLAIN }, // 312 V_MFMA_F32_16X16X1F32_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 10, ..PLAIN }, // 313 V_MFMA_F32_32X32X64_F8F6F4_f4_f4_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 11, ..PLAIN }, // 314 V_MFMA_F32_32X32X64_F8F6F4_f4_f6_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 12, ..PLAIN }, // 315 V_MFMA_F32_32X32X64_F8F6F4_f4_f8_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 13, ..PLAIN }, // 316 V_MFMA_F32_32X32X64_F8F6F4_f6_f4_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 14, ..PLAIN }, // 317 V_MFMA_F32_32X32X64_F8F6F4_f6_f6_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 15, ..PLAIN }, // 318 V_MFMA_F32_32X32X64_F8F6F4_f6_f8_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 16, ..PLAIN }, // 319 V_MFMA_F32_32X32X64_F8F6F4_f8_f4_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 17, ..PLAIN }, // 320 V_MFMA_F32_32X32X64_F8F6F4_f8_f6_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 18, ..PLAIN }, // 321 V_MFMA_F32_32X32X64_F8F6F4_f8_f8_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | DGEMM, matrix: Some(Mfma), ..PLAIN }, // 322 V_MFMA_F64_16X16X4F64_e64
Traits { encoding: Some(Vop2), flags: VECTOR, component: 20, ..PLAIN }, // 323 V_MIN_F32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 20, ..PLAIN }, // 324 V_MIN_F32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 20, ..PLAIN }, // 325 V_MIN_F32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 21, ..PLAIN }, // 326 V_MIN_I32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 21, ..PLAIN }, // 327 V_MIN_I32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 21, ..PLAIN }, // 328 V_MIN_I32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR | DPMACC, component: 22, ..PLAIN }, // 329 V_MIN_NUM_F64_e32
Traits { encoding: Some(Vop3), flags: VECTOR | DPMACC, component: 22, ..PLAIN }, // 330 V_MIN_NUM_F64_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR | DPMACC, component: 22, ..PLAIN }, // 331 V_MIN_NUM_F64_e64_dpp
Traits { encoding: Some(Vop1), flags: VECTOR, component: 23, ..PLAIN }, // 332 V_MOV_B32_e32
Traits { extension: Some(Dpp16), ..PLAIN }, // 333 V_MOV_B64_DPP_PSEUDO
Traits { encoding: Some(Vop2), flags: VECTOR, component: 24, ..PLAIN }, // 334 V_MUL_F32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 24, ..PLAIN }, // 335 V_MUL_F32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 24, ..PLAIN }, // 336 V_MUL_F32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 25, ..PLAIN }, // 337 V_MUL_F64_pseudo_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 25, ..PLAIN }, // 338 V_MUL_F64_pseudo_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 25, ..PLAIN }, // 339 V_MUL_F64_pseudo_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 26, ..PLAIN }, // 340 V_MUL_LEGACY_F32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 26, ..PLAIN }, // 341 V_MUL_LEGACY_F32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 26, ..PLAIN }, // 342 V_MUL_LEGACY_F32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, truth_table: 84, component: 27, ..PLAIN }, // 343 V_OR_B32_e32
Traits { encoding: Some(Vop3), flags: VECTOR | PERMLANE16 | SINGLE, ..PLAIN }, // 344 V_PERMLANE16_B32_e64
Traits { encoding: Some(Vop1), flags: VECTOR | SINGLE, ..PLAIN }, // 345 V_PERMLANE64_B32
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | PACKED_F32, ..PLAIN }, // 346 V_PK_ADD_F32
Traits { encoding: Some(Vop1), extension: Some(Dpp16), flags: VECTOR | TRANSCENDENTAL | DPMACC, ..PLAIN }, // 347 V_RCP_F64_dpp
Traits { encoding: Some(Vop1), flags: VECTOR | TRANSCENDENTAL | DPMACC, ..PLAIN }, // 348 V_RCP_F64_e32
Traits { encoding: Some(Vop3), flags: VECTOR | TRANSCENDENTAL | DPMACC, ..PLAIN }, // 349 V_RCP_F64_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Smfmac), ..PLAIN }, // 350 V_SMFMAC_F32_16X16X128_BF8_BF8_e64
Traits { encoding: Some(Vop2), flags: VECTOR, component: 28, ..PLAIN }, // 351 V_SUBREV_F32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 28, ..PLAIN }, // 352 V_SUBREV_F32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 28, ..PLAIN }, // 353 V_SUBREV_F32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 29, ..PLAIN }, // 354 V_SUB_F32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 29, ..PLAIN }, // 355 V_SUB_F32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 29, ..PLAIN }, // 356 V_SUB_F32_e64_dpp
Traits { encoding: Some(Vop2), flags: VECTOR, component: 30, ..PLAIN }, // 357 V_SUB_U32_e32
Traits { encoding: Some(Vop3), flags: VECTOR, component: 30, ..PLAIN }, // 358 V_SUB_U32_e64
Traits { encoding: Some(Vop3), extension: Some(Dpp16), flags: VECTOR, component: 30, ..PLAIN }, // 359 V_SUB_U32_e64_dpp
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Swmmac), ..PLAIN }, // 360 V_SWMMAC_BF16F32_16X16X64_BF16_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE, matrix: Some(Swmmac), ..PLAIN }, // 361 V_SWMMAC_BF16_16X16X32_BF16_w32_twoaddr
Traits { encoding: Some(Vop3), flags: VECTOR | TRANSCENDENTAL | SINGLE, ..PLAIN }, // 362 V_S_EXP_F16_e64
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), couple: 10, ..PLAIN }, // 363 V_WMMA_BF16F32_16X16X32_BF16_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), couple: 11, ..PLAIN }, // 364 V_WMMA_BF16F32_16X16X32_BF16_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE, matrix: Some(Wmma), ..PLAIN }, // 365 V_WMMA_BF16_16X16X16_BF16_TIED_twoaddr_w32
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE, matrix: Some(Wmma), couple: 12, ..PLAIN }, // 366 V_WMMA_BF16_16X16X16_BF16_threeaddr_w32
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE, matrix: Some(Wmma), couple: 13, ..PLAIN }, // 367 V_WMMA_BF16_16X16X16_BF16_twoaddr_w32
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE, matrix: Some(Wmma), couple: 10, ..PLAIN }, // 368 V_WMMA_BF16_16X16X16_BF16_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE, matrix: Some(Wmma), couple: 11, ..PLAIN }, // 369 V_WMMA_BF16_16X16X16_BF16_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 1, couple: 10, ..PLAIN }, // 370 V_WMMA_F32_16X16X128_F8F6F4_f4_f4_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 1, couple: 11, ..PLAIN }, // 371 V_WMMA_F32_16X16X128_F8F6F4_f4_f4_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 2, couple: 10, ..PLAIN }, // 372 V_WMMA_F32_16X16X128_F8F6F4_f4_f6_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 2, couple: 11, ..PLAIN }, // 373 V_WMMA_F32_16X16X128_F8F6F4_f4_f6_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 3, couple: 10, ..PLAIN }, // 374 V_WMMA_F32_16X16X128_F8F6F4_f4_f8_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 3, couple: 11, ..PLAIN }, // 375 V_WMMA_F32_16X16X128_F8F6F4_f4_f8_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 4, couple: 10, ..PLAIN }, // 376 V_WMMA_F32_16X16X128_F8F6F4_f6_f4_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 4, couple: 11, ..PLAIN }, // 377 V_WMMA_F32_16X16X128_F8F6F4_f6_f4_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 5, couple: 10, ..PLAIN }, // 378 V_WMMA_F32_16X16X128_F8F6F4_f6_f6_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 5, couple: 11, ..PLAIN }, // 379 V_WMMA_F32_16X16X128_F8F6F4_f6_f6_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 6, couple: 10, ..PLAIN }, // 380 V_WMMA_F32_16X16X128_F8F6F4_f6_f8_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 6, couple: 11, ..PLAIN }, // 381 V_WMMA_F32_16X16X128_F8F6F4_f6_f8_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 7, couple: 10, ..PLAIN }, // 382 V_WMMA_F32_16X16X128_F8F6F4_f8_f4_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 7, couple: 11, ..PLAIN }, // 383 V_WMMA_F32_16X16X128_F8F6F4_f8_f4_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 8, couple: 10, ..PLAIN }, // 384 V_WMMA_F32_16X16X128_F8F6F4_f8_f6_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 8, couple: 11, ..PLAIN }, // 385 V_WMMA_F32_16X16X128_F8F6F4_f8_f6_w32_twoaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 9, couple: 10, ..PLAIN }, // 386 V_WMMA_F32_16X16X128_F8F6F4_f8_f8_w32_threeaddr
Traits { encoding: Some(Vop3p), flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 9, couple: 11, ..PLAIN }, // 387 V_WMMA_F32_16X16X128_F8F6F4_f8_f8_w32_twoaddr
Traits { encoding: Some(Vop2), flags: VECTOR, truth_table: 65, component: 27, ..PLAIN }, // 388 V_XNOR_B32_e32
Traits { encoding: Some(Vop2), flags: VECTOR, truth_table: 20, component: 27, ..PLAIN }, // 389 V_XOR_B32_e32
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | ATOMIC | VADDR | SRSRC | SOFFSET, hint: Atomic, buffer_forms: 1, ..PLAIN }, // 390 BUFFER_ATOMIC_ADD_ADDR64_RTN_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | ATOMIC | SRSRC | SOFFSET, hint: Atomic, buffer_forms: 1, ..PLAIN }, // 391 BUFFER_ATOMIC_ADD_F32_OFFSET_RTN_gfx11
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | STORE | ATOMIC | VADDR | SRSRC | SOFFSET, hint: Atomic, buffer_forms: 1, ..PLAIN }, // 392 BUFFER_ATOMIC_ADD_F32_VBUFFER_BOTHEN_RTN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | STORE | ATOMIC | SRSRC | SOFFSET, hint: Atomic, buffer_forms: 1, ..PLAIN }, // 393 BUFFER_ATOMIC_ADD_F32_VBUFFER_OFFSET_RTN_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | INVALIDATE, buffer_forms: 1, ..PLAIN }, // 394 BUFFER_GL0_INV_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 25, ..PLAIN }, // 395 BUFFER_LOAD_DWORDX2_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 26, ..PLAIN }, // 396 BUFFER_LOAD_DWORDX2_OFFEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 2, buffer_forms: 26, ..PLAIN }, // 397 BUFFER_LOAD_DWORDX2_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 26, ..PLAIN }, // 398 BUFFER_LOAD_DWORDX2_TFE_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 26, ..PLAIN }, // 399 BUFFER_LOAD_DWORDX2_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 26, ..PLAIN }, // 400 BUFFER_LOAD_DWORDX2_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 26, ..PLAIN }, // 401 BUFFER_LOAD_DWORDX2_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 26, ..PLAIN }, // 402 BUFFER_LOAD_DWORDX2_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 2, buffer_forms: 26, ..PLAIN }, // 403 BUFFER_LOAD_DWORDX2_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 27, ..PLAIN }, // 404 BUFFER_LOAD_DWORDX3_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 28, ..PLAIN }, // 405 BUFFER_LOAD_DWORDX3_LDS_BOTHEN_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 29, ..PLAIN }, // 406 BUFFER_LOAD_DWORDX3_LDS_IDXEN_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 30, ..PLAIN }, // 407 BUFFER_LOAD_DWORDX3_LDS_OFFEN_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | SRSRC | SOFFSET, elements: 3, buffer_forms: 31, ..PLAIN }, // 408 BUFFER_LOAD_DWORDX3_LDS_OFFSET_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 32, ..PLAIN }, // 409 BUFFER_LOAD_DWORDX3_OFFEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 3, buffer_forms: 32, ..PLAIN }, // 410 BUFFER_LOAD_DWORDX3_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 32, ..PLAIN }, // 411 BUFFER_LOAD_DWORDX3_TFE_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 32, ..PLAIN }, // 412 BUFFER_LOAD_DWORDX3_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 32, ..PLAIN }, // 413 BUFFER_LOAD_DWORDX3_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 32, ..PLAIN }, // 414 BUFFER_LOAD_DWORDX3_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 32, ..PLAIN }, // 415 BUFFER_LOAD_DWORDX3_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 3, buffer_forms: 32, ..PLAIN }, // 416 BUFFER_LOAD_DWORDX3_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 33, ..PLAIN }, // 417 BUFFER_LOAD_DWORDX4_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 34, ..PLAIN }, // 418 BUFFER_LOAD_DWORDX4_LDS_BOTHEN_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 35, ..PLAIN }, // 419 BUFFER_LOAD_DWORDX4_LDS_IDXEN_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 36, ..PLAIN }, // 420 BUFFER_LOAD_DWORDX4_LDS_OFFEN_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | SRSRC | SOFFSET, elements: 4, buffer_forms: 37, ..PLAIN }, // 421 BUFFER_LOAD_DWORDX4_LDS_OFFSET_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 38, ..PLAIN }, // 422 BUFFER_LOAD_DWORDX4_OFFEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 4, buffer_forms: 38, ..PLAIN }, // 423 BUFFER_LOAD_DWORDX4_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 38, ..PLAIN }, // 424 BUFFER_LOAD_DWORDX4_TFE_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 38, ..PLAIN }, // 425 BUFFER_LOAD_DWORDX4_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 38, ..PLAIN }, // 426 BUFFER_LOAD_DWORDX4_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 38, ..PLAIN }, // 427 BUFFER_LOAD_DWORDX4_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 38, ..PLAIN }, // 428 BUFFER_LOAD_DWORDX4_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 4, buffer_forms: 38, ..PLAIN }, // 429 BUFFER_LOAD_DWORDX4_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 39, ..PLAIN }, // 430 BUFFER_LOAD_DWORD_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 431 BUFFER_LOAD_DWORD_LDS_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 40, ..PLAIN }, // 432 BUFFER_LOAD_DWORD_LDS_BOTHEN_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 41, ..PLAIN }, // 433 BUFFER_LOAD_DWORD_LDS_IDXEN_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 42, ..PLAIN }, // 434 BUFFER_LOAD_DWORD_LDS_OFFEN_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 435 BUFFER_LOAD_DWORD_LDS_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | SRSRC | SOFFSET, elements: 1, buffer_forms: 43, ..PLAIN }, // 436 BUFFER_LOAD_DWORD_LDS_OFFSET_gfx90a
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 44, ..PLAIN }, // 437 BUFFER_LOAD_DWORD_OFFEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 1, buffer_forms: 44, ..PLAIN }, // 438 BUFFER_LOAD_DWORD_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 44, ..PLAIN }, // 439 BUFFER_LOAD_DWORD_TFE_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 44, ..PLAIN }, // 440 BUFFER_LOAD_DWORD_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 44, ..PLAIN }, // 441 BUFFER_LOAD_DWORD_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 44, ..PLAIN }, // 442 BUFFER_LOAD_DWORD_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 44, ..PLAIN }, // 443 BUFFER_LOAD_DWORD_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 1, buffer_forms: 44, ..PLAIN }, // 444 BUFFER_LOAD_DWORD_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 445 BUFFER_LOAD_FORMAT_D16_HI_X_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 446 BUFFER_LOAD_FORMAT_D16_HI_X_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 13, ..PLAIN }, // 447 BUFFER_LOAD_FORMAT_D16_HI_X_TFE_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 13, ..PLAIN }, // 448 BUFFER_LOAD_FORMAT_D16_HI_X_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 13, ..PLAIN }, // 449 BUFFER_LOAD_FORMAT_D16_HI_X_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 1, buffer_forms: 13, ..PLAIN }, // 450 BUFFER_LOAD_FORMAT_D16_HI_X_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 451 BUFFER_LOAD_FORMAT_D16_HI_X_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 452 BUFFER_LOAD_FORMAT_D16_HI_X_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 453 BUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 454 BUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 14, ..PLAIN }, // 455 BUFFER_LOAD_FORMAT_D16_XYZW_TFE_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 14, ..PLAIN }, // 456 BUFFER_LOAD_FORMAT_D16_XYZW_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 14, ..PLAIN }, // 457 BUFFER_LOAD_FORMAT_D16_XYZW_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 4, buffer_forms: 14, ..PLAIN }, // 458 BUFFER_LOAD_FORMAT_D16_XYZW_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 459 BUFFER_LOAD_FORMAT_D16_XYZW_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 460 BUFFER_LOAD_FORMAT_D16_XYZW_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 461 BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_BOTHEN_gfx80
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 462 BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_OFFSET_gfx80
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 15, ..PLAIN }, // 463 BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_TFE_BOTHEN_gfx80
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 15, ..PLAIN }, // 464 BUFFER_LOAD_FORMAT_D16_XYZ_gfx80_TFE_OFFSET_gfx80
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 465 BUFFER_LOAD_FORMAT_D16_XY_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 466 BUFFER_LOAD_FORMAT_D16_XY_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 16, ..PLAIN }, // 467 BUFFER_LOAD_FORMAT_D16_XY_TFE_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 16, ..PLAIN }, // 468 BUFFER_LOAD_FORMAT_D16_XY_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 16, ..PLAIN }, // 469 BUFFER_LOAD_FORMAT_D16_XY_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 2, buffer_forms: 16, ..PLAIN }, // 470 BUFFER_LOAD_FORMAT_D16_XY_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 471 BUFFER_LOAD_FORMAT_D16_XY_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 472 BUFFER_LOAD_FORMAT_D16_XY_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 15, ..PLAIN }, // 473 BUFFER_LOAD_FORMAT_XYZ_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET | TFE, elements: 3, buffer_forms: 15, ..PLAIN }, // 474 BUFFER_LOAD_FORMAT_XYZ_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 475 BUFFER_LOAD_FORMAT_XYZ_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | LOAD | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 476 BUFFER_LOAD_FORMAT_XYZ_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 477 BUFFER_STORE_BYTE_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 478 BUFFER_STORE_BYTE_D16_HI_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 479 BUFFER_STORE_BYTE_D16_HI_TFE_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 480 BUFFER_STORE_BYTE_D16_HI_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 481 BUFFER_STORE_BYTE_D16_HI_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 482 BUFFER_STORE_BYTE_D16_HI_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 483 BUFFER_STORE_BYTE_D16_HI_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 484 BUFFER_STORE_BYTE_D16_HI_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 3, ..PLAIN }, // 485 BUFFER_STORE_DWORDX2_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 3, ..PLAIN }, // 486 BUFFER_STORE_DWORDX2_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 3, ..PLAIN }, // 487 BUFFER_STORE_DWORDX2_TFE_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 3, ..PLAIN }, // 488 BUFFER_STORE_DWORDX2_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 3, ..PLAIN }, // 489 BUFFER_STORE_DWORDX2_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 3, ..PLAIN }, // 490 BUFFER_STORE_DWORDX2_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 3, ..PLAIN }, // 491 BUFFER_STORE_DWORDX2_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 3, ..PLAIN }, // 492 BUFFER_STORE_DWORDX2_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 6, ..PLAIN }, // 493 BUFFER_STORE_DWORDX3_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 6, ..PLAIN }, // 494 BUFFER_STORE_DWORDX3_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 6, ..PLAIN }, // 495 BUFFER_STORE_DWORDX3_TFE_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 6, ..PLAIN }, // 496 BUFFER_STORE_DWORDX3_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 6, ..PLAIN }, // 497 BUFFER_STORE_DWORDX3_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 6, ..PLAIN }, // 498 BUFFER_STORE_DWORDX3_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 6, ..PLAIN }, // 499 BUFFER_STORE_DWORDX3_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 6, ..PLAIN }, // 500 BUFFER_STORE_DWORDX3_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 9, ..PLAIN }, // 501 BUFFER_STORE_DWORDX4_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 9, ..PLAIN }, // 502 BUFFER_STORE_DWORDX4_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 9, ..PLAIN }, // 503 BUFFER_STORE_DWORDX4_TFE_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 9, ..PLAIN }, // 504 BUFFER_STORE_DWORDX4_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 9, ..PLAIN }, // 505 BUFFER_STORE_DWORDX4_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 9, ..PLAIN }, // 506 BUFFER_STORE_DWORDX4_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 9, ..PLAIN }, // 507 BUFFER_STORE_DWORDX4_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 9, ..PLAIN }, // 508 BUFFER_STORE_DWORDX4_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 12, ..PLAIN }, // 509 BUFFER_STORE_DWORD_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 12, ..PLAIN }, // 510 BUFFER_STORE_DWORD_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 12, ..PLAIN }, // 511 BUFFER_STORE_DWORD_TFE_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 12, ..PLAIN }, // 512 BUFFER_STORE_DWORD_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 12, ..PLAIN }, // 513 BUFFER_STORE_DWORD_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 1, buffer_forms: 12, ..PLAIN }, // 514 BUFFER_STORE_DWORD_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 12, ..PLAIN }, // 515 BUFFER_STORE_DWORD_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 12, ..PLAIN }, // 516 BUFFER_STORE_DWORD_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 517 BUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 518 BUFFER_STORE_FORMAT_D16_XYZW_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 519 BUFFER_STORE_FORMAT_D16_XYZW_TFE_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 520 BUFFER_STORE_FORMAT_D16_XYZW_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 521 BUFFER_STORE_FORMAT_D16_XYZW_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 522 BUFFER_STORE_FORMAT_D16_XYZW_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 523 BUFFER_STORE_FORMAT_D16_XYZW_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 524 BUFFER_STORE_FORMAT_D16_XYZW_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 525 BUFFER_STORE_FORMAT_D16_XYZ_gfx80_BOTHEN_gfx80
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 526 BUFFER_STORE_FORMAT_D16_XYZ_gfx80_OFFSET_gfx80
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 527 BUFFER_STORE_FORMAT_D16_XYZ_gfx80_TFE_BOTHEN_gfx80
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 528 BUFFER_STORE_FORMAT_D16_XYZ_gfx80_TFE_OFFSET_gfx80
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 529 BUFFER_STORE_FORMAT_D16_XY_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 530 BUFFER_STORE_FORMAT_D16_XY_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 531 BUFFER_STORE_FORMAT_D16_XY_TFE_BOTHEN_gfx10
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 532 BUFFER_STORE_FORMAT_D16_XY_TFE_OFFSET_gfx10
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 533 BUFFER_STORE_FORMAT_D16_XY_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 534 BUFFER_STORE_FORMAT_D16_XY_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 535 BUFFER_STORE_FORMAT_D16_XY_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 536 BUFFER_STORE_FORMAT_D16_XY_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 537 BUFFER_STORE_FORMAT_XYZ_TFE_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET | TFE, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 538 BUFFER_STORE_FORMAT_XYZ_TFE_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 539 BUFFER_STORE_FORMAT_XYZ_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mubuf), size: 12, flags: MEMORY | BUFFER | STORE | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 540 BUFFER_STORE_FORMAT_XYZ_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mubuf), size: 8, flags: MEMORY | BUFFER | LOAD | STORE | SRSRC | SOFFSET, buffer_forms: 1, ..PLAIN }, // 541 BUFFER_STORE_LDS_DWORD_gfx90a
Traits { encoding: Some(Global), size: 12, flags: MEMORY | LOAD | STORE | SCALE_OFFSET, ..PLAIN }, // 542 CLUSTER_LOAD_ASYNC_TO_LDS_B128_SADDR_gfx1250
Traits { encoding: Some(Global), size: 12, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 543 CLUSTER_LOAD_ASYNC_TO_LDS_B128_gfx1250
Traits { encoding: Some(Global), size: 12, flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 544 CLUSTER_LOAD_B128_SADDR_gfx1250
Traits { encoding: Some(Global), size: 12, flags: MEMORY | LOAD, ..PLAIN }, // 545 CLUSTER_LOAD_B128_gfx1250
Traits { encoding: Some(Ds), size: 8, flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 546 DS_ADD_F32_gfx10
Traits { encoding: Some(Ds), size: 8, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 547 DS_ADD_GS_REG_RTN_gfx11
Traits { encoding: Some(Ds), size: 8, flags: MEMORY, ..PLAIN }, // 548 DS_BPERMUTE_B32_gfx10
Traits { encoding: Some(Ldsdir), size: 4, flags: MEMORY | LOAD, ..PLAIN }, // 549 DS_DIRECT_LOAD_gfx12
Traits { encoding: Some(Ds), size: 8, flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 550 DS_GWS_INIT_gfx10
Traits { encoding: Some(Ds), size: 8, flags: MEMORY | LOAD, ..PLAIN }, // 551 DS_LOAD_TR16_B128_gfx12
Traits { encoding: Some(Ds), size: 8, flags: MEMORY | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 552 DS_WRITE_B128_gfx10
Traits { encoding: Some(Exp), size: 8, flags: LOAD | STORE, ..PLAIN }, // 553 EXP_DONE_gfx10
Traits { encoding: Some(Exp), size: 8, flags: STORE, ..PLAIN }, // 554 EXP_ROW_gfx11
Traits { encoding: Some(Flat), size: 8, flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 555 FLAT_ATOMIC_ADD_F32_RTN_agpr_vi
Traits { encoding: Some(Flat), size: 12, flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 556 FLAT_ATOMIC_ADD_F32_RTN_gfx12
Traits { encoding: Some(Flat), size: 12, flags: MEMORY | LOAD | STORE | ATOMIC | SCALE_OFFSET, hint: Atomic, ..PLAIN }, // 557 FLAT_ATOMIC_ADD_F32_SADDR_RTN_gfx12
Traits { encoding: Some(Flat), size: 12, flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 558 FLAT_LOAD_DWORDX2_SADDR_gfx12
Traits { encoding: Some(Flat), size: 8, flags: MEMORY | LOAD, ..PLAIN }, // 559 FLAT_LOAD_DWORDX2_ci
Traits { encoding: Some(Flat), size: 12, flags: MEMORY | LOAD, ..PLAIN }, // 560 FLAT_LOAD_DWORDX2_gfx12
Traits { encoding: Some(Flat), size: 12, flags: MEMORY | LOAD | STORE | SCALE_OFFSET, ..PLAIN }, // 561 FLAT_PREFETCH_B8_SADDR_gfx1250
Traits { encoding: Some(Flat), size: 12, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 562 FLAT_PREFETCH_B8_gfx1250
Traits { encoding: Some(Flat), size: 12, flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 563 FLAT_STORE_BYTE_D16_HI_SADDR_gfx12
Traits { encoding: Some(Flat), size: 8, flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 564 FLAT_STORE_BYTE_D16_HI_gfx10
Traits { encoding: Some(Flat), size: 12, flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 565 FLAT_STORE_BYTE_D16_HI_gfx12
Traits { encoding: Some(Global), size: 8, flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 566 GLOBAL_ATOMIC_ADD_F32_RTN_agpr_vi
Traits { encoding: Some(Global), size: 12, flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 567 GLOBAL_ATOMIC_ADD_F32_RTN_gfx12
Traits { encoding: Some(Global), size: 8, flags: MEMORY | LOAD | STORE | ATOMIC | SCALE_OFFSET, hint: Atomic, ..PLAIN }, // 568 GLOBAL_ATOMIC_ADD_F32_SADDR_RTN_agpr_vi
Traits { encoding: Some(Global), size: 12, flags: MEMORY | LOAD | STORE | ATOMIC | SCALE_OFFSET, hint: Atomic, ..PLAIN }, // 569 GLOBAL_ATOMIC_ADD_F32_SADDR_RTN_gfx12
Traits { encoding: Some(Global), size: 12, flags: MEMORY, ..PLAIN }, // 570 GLOBAL_INV_gfx12
Traits { encoding: Some(Global), size: 8, flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 571 GLOBAL_LOAD_DWORDX2_SADDR_gfx10
Traits { encoding: Some(Global), size: 8, flags: MEMORY | LOAD, ..PLAIN }, // 572 GLOBAL_LOAD_DWORDX2_gfx10
Traits { encoding: Some(Global), size: 8, flags: MEMORY | LOAD | STORE | SCALE_OFFSET, ..PLAIN }, // 573 GLOBAL_LOAD_LDS_DWORDX3_SADDR_gfx940
Traits { encoding: Some(Global), size: 8, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 574 GLOBAL_LOAD_LDS_DWORDX3_gfx940
Traits { encoding: Some(Global), size: 12, flags: MEMORY | LOAD | STORE | ASYNC_STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 575 GLOBAL_STORE_ASYNC_FROM_LDS_B128_SADDR_gfx1250
Traits { encoding: Some(Global), size: 12, flags: MEMORY | LOAD | STORE | ASYNC_STORE, hint: Store, ..PLAIN }, // 576 GLOBAL_STORE_ASYNC_FROM_LDS_B128_gfx1250
Traits { encoding: Some(Global), size: 12, flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 577 GLOBAL_STORE_BLOCK_SADDR_gfx12
Traits { encoding: Some(Global), size: 12, flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 578 GLOBAL_STORE_BLOCK_gfx12
Traits { encoding: Some(Global), size: 8, flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 579 GLOBAL_STORE_BYTE_D16_HI_SADDR_gfx10
Traits { encoding: Some(Global), size: 8, flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 580 GLOBAL_STORE_BYTE_D16_HI_gfx10
Traits { encoding: Some(Vimage), size: 12, flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 581 IMAGE_ATOMIC_ADD_FLT_NORTN_V1_V1_gfx12
Traits { encoding: Some(Mimg), size: 8, flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 582 IMAGE_ATOMIC_ADD_NORTN_V1_V1_gfx10
Traits { encoding: Some(Mimg), size: 12, flags: MEMORY | LOAD | STORE | ATOMIC, hint: Atomic, ..PLAIN }, // 583 IMAGE_ATOMIC_ADD_NORTN_V1_V2_nsa_gfx10
Traits { encoding: Some(Vimage), size: 12, flags: MEMORY | LOAD, ..PLAIN }, // 584 IMAGE_BVH64_INTERSECT_RAY_a16_gfx12
Traits { encoding: Some(Mimg), size: 16, flags: MEMORY | LOAD, ..PLAIN }, // 585 IMAGE_BVH64_INTERSECT_RAY_a16_nsa_gfx10
Traits { encoding: Some(Mimg), size: 12, flags: MEMORY | LOAD, ..PLAIN }, // 586 IMAGE_BVH64_INTERSECT_RAY_a16_nsa_gfx11
Traits { encoding: Some(Mimg), size: 8, flags: MEMORY | LOAD, ..PLAIN }, // 587 IMAGE_BVH64_INTERSECT_RAY_a16_sa_gfx10
Traits { encoding: Some(Mimg), size: 20, flags: MEMORY | LOAD, ..PLAIN }, // 588 IMAGE_BVH64_INTERSECT_RAY_nsa_gfx10
Traits { encoding: Some(Vsample), size: 12, flags: MEMORY | LOAD, ..PLAIN }, // 589 IMAGE_GATHER4H_V2_V1_gfx12
Traits { encoding: Some(Mimg), size: 8, flags: MEMORY, ..PLAIN }, // 590 IMAGE_GET_LOD_V1_V1
Traits { encoding: Some(Vsample), size: 12, flags: MEMORY, ..PLAIN }, // 591 IMAGE_GET_LOD_V1_V1_gfx12
Traits { encoding: Some(Mimg), size: 12, flags: MEMORY, ..PLAIN }, // 592 IMAGE_GET_LOD_V1_V2_nsa_gfx10
Traits { encoding: Some(Vimage), size: 12, flags: MEMORY, ..PLAIN }, // 593 IMAGE_GET_RESINFO_V1_V1_gfx12
Traits { encoding: Some(Mimg), size: 8, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 594 IMAGE_SAMPLE_B_CL_O_nortn_V3_gfx10
Traits { encoding: Some(Vsample), size: 12, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 595 IMAGE_SAMPLE_B_CL_O_nortn_V3_gfx12
Traits { encoding: Some(Mimg), size: 12, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 596 IMAGE_SAMPLE_B_CL_O_nortn_V3_nsa_gfx10
Traits { encoding: Some(Mimg), size: 16, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 597 IMAGE_SAMPLE_B_CL_O_nortn_V6_nsa_gfx10
Traits { encoding: Some(Mimg), size: 20, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 598 IMAGE_SAMPLE_CD_CL_O_nortn_V10_nsa_gfx10
Traits { encoding: Some(Mimg), size: 8, flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 599 IMAGE_STORE_MIP_PCK_V1_V1
Traits { encoding: Some(Vimage), size: 12, flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 600 IMAGE_STORE_MIP_PCK_V1_V1_gfx12
Traits { encoding: Some(Mimg), size: 12, flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 601 IMAGE_STORE_MIP_PCK_V1_V2_nsa_gfx10
Traits { encoding: Some(Scratch), size: 12, flags: MEMORY | LOAD, ..PLAIN }, // 602 SCRATCH_LOAD_BLOCK_SADDR_gfx12
Traits { encoding: Some(Scratch), size: 12, flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 603 SCRATCH_LOAD_BLOCK_SVS_gfx12
Traits { encoding: Some(Scratch), size: 8, flags: MEMORY | LOAD, ..PLAIN }, // 604 SCRATCH_LOAD_DWORDX2_SADDR_gfx10
Traits { encoding: Some(Scratch), size: 8, flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 605 SCRATCH_LOAD_DWORDX2_SVS_gfx11
Traits { encoding: Some(Scratch), size: 8, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 606 SCRATCH_LOAD_LDS_DWORD_SADDR_gfx10
Traits { encoding: Some(Scratch), size: 8, flags: MEMORY | LOAD | STORE | SCALE_OFFSET, ..PLAIN }, // 607 SCRATCH_LOAD_LDS_DWORD_SVS_gfx940
Traits { encoding: Some(Scratch), size: 12, flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 608 SCRATCH_STORE_BLOCK_SADDR_gfx12
Traits { encoding: Some(Scratch), size: 12, flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 609 SCRATCH_STORE_BLOCK_SVS_gfx12
Traits { encoding: Some(Scratch), size: 8, flags: MEMORY | STORE, hint: Store, ..PLAIN }, // 610 SCRATCH_STORE_BYTE_D16_HI_SADDR_gfx10
Traits { encoding: Some(Scratch), size: 8, flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 611 SCRATCH_STORE_BYTE_D16_HI_SVS_gfx11
Traits { encoding: Some(Sop2), size: 4, ..PLAIN }, // 612 S_ABSDIFF_I32_gfx10
Traits { encoding: Some(Sop1), size: 4, ..PLAIN }, // 613 S_ABS_I32_gfx10
Traits { encoding: Some(Sopk), size: 4, ..PLAIN }, // 614 S_ADDK_I32_gfx10
Traits { encoding: Some(Smem), size: 8, flags: MEMORY | SCALAR_BUFFER, ..PLAIN }, // 615 S_ATC_PROBE_BUFFER_IMM_gfx10
Traits { encoding: Some(Smem), size: 8, flags: MEMORY | SCALE_OFFSET, ..PLAIN }, // 616 S_ATC_PROBE_IMM_gfx10
Traits { encoding: Some(Smem), size: 8, flags: MEMORY | LOAD | STORE | ATOMIC | SCALE_OFFSET, hint: Atomic, ..PLAIN }, // 617 S_ATOMIC_ADD_IMM_RTN_gfx10
Traits { encoding: Some(Sopp), size: 4, ..PLAIN }, // 618 S_BARRIER_LEAVE_gfx12
Traits { encoding: Some(Sopc), size: 4, ..PLAIN }, // 619 S_BITCMP0_B32_gfx10
Traits { encoding: Some(Sopp), size: 8, ..PLAIN }, // 620 S_BRANCH_pad_s_nop_gfx10
Traits { encoding: Some(Smem), size: 8, flags: MEMORY | LOAD | STORE | ATOMIC | SCALAR_BUFFER, hint: Atomic, ..PLAIN }, // 621 S_BUFFER_ATOMIC_ADD_IMM_RTN_gfx10
Traits { encoding: Some(Smem), size: 8, flags: MEMORY | LOAD | SCALAR_BUFFER, ..PLAIN }, // 622 S_BUFFER_LOAD_B128_IMM_gfx11
Traits { encoding: Some(Smem), size: 4, flags: MEMORY | LOAD | SCALAR_BUFFER, ..PLAIN }, // 623 S_BUFFER_LOAD_DWORDX16_IMM_si
Traits { encoding: Some(Smem), size: 8, flags: MEMORY | LOAD | STORE | SCALAR_BUFFER, ..PLAIN }, // 624 S_BUFFER_PREFETCH_DATA_gfx12
Traits { encoding: Some(Smem), size: 8, flags: MEMORY | STORE | SCALAR_BUFFER, hint: Store, ..PLAIN }, // 625 S_BUFFER_STORE_DWORDX2_IMM_gfx10
Traits { encoding: Some(Smem), size: 4, flags: MEMORY | SCALE_OFFSET, ..PLAIN }, // 626 S_DCACHE_INV_VOL_ci
Traits { encoding: Some(Sop2), size: 8, ..PLAIN }, // 627 S_FMAAK_F32_gfx11
Traits { encoding: Some(Smem), size: 8, flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 628 S_LOAD_B128_IMM_gfx11
Traits { encoding: Some(Smem), size: 4, flags: MEMORY | LOAD | SCALE_OFFSET, ..PLAIN }, // 629 S_LOAD_DWORDX16_IMM_si
Traits { encoding: Some(Smem), size: 8, flags: MEMORY | LOAD | STORE | SCALE_OFFSET, ..PLAIN }, // 630 S_PREFETCH_DATA_PC_REL_gfx12
Traits { encoding: Some(Smem), size: 8, flags: MEMORY | STORE | SCALE_OFFSET, hint: Store, ..PLAIN }, // 631 S_SCRATCH_STORE_DWORDX2_IMM_gfx10
Traits { encoding: Some(Sopk), size: 8, ..PLAIN }, // 632 S_SETREG_IMM32_B32_gfx10
Traits { encoding: Some(Sopk), size: 4, flags: LOAD | STORE, ..PLAIN }, // 633 S_WAITCNT_EXPCNT_gfx10
Traits { encoding: Some(Sopp), size: 4, flags: LOAD | STORE, ..PLAIN }, // 634 S_WAIT_ASYNCCNT_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 635 TBUFFER_LOAD_FORMAT_D16_XYZW_BOTHEN_gfx10
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 636 TBUFFER_LOAD_FORMAT_D16_XYZW_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 637 TBUFFER_LOAD_FORMAT_D16_XYZW_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 4, buffer_forms: 14, ..PLAIN }, // 638 TBUFFER_LOAD_FORMAT_D16_XYZW_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 639 TBUFFER_LOAD_FORMAT_D16_XYZ_BOTHEN_gfx10
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 640 TBUFFER_LOAD_FORMAT_D16_XYZ_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 641 TBUFFER_LOAD_FORMAT_D16_XYZ_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 3, buffer_forms: 15, ..PLAIN }, // 642 TBUFFER_LOAD_FORMAT_D16_XYZ_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 643 TBUFFER_LOAD_FORMAT_D16_XY_BOTHEN_gfx10
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 644 TBUFFER_LOAD_FORMAT_D16_XY_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 645 TBUFFER_LOAD_FORMAT_D16_XY_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 2, buffer_forms: 16, ..PLAIN }, // 646 TBUFFER_LOAD_FORMAT_D16_XY_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 647 TBUFFER_LOAD_FORMAT_D16_X_BOTHEN_gfx10
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 648 TBUFFER_LOAD_FORMAT_D16_X_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 649 TBUFFER_LOAD_FORMAT_D16_X_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 1, buffer_forms: 13, ..PLAIN }, // 650 TBUFFER_LOAD_FORMAT_D16_X_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 45, ..PLAIN }, // 651 TBUFFER_LOAD_FORMAT_XYZW_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 4, buffer_forms: 45, ..PLAIN }, // 652 TBUFFER_LOAD_FORMAT_XYZW_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 4, buffer_forms: 45, ..PLAIN }, // 653 TBUFFER_LOAD_FORMAT_XYZW_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 4, buffer_forms: 45, ..PLAIN }, // 654 TBUFFER_LOAD_FORMAT_XYZW_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 46, ..PLAIN }, // 655 TBUFFER_LOAD_FORMAT_XYZ_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 3, buffer_forms: 46, ..PLAIN }, // 656 TBUFFER_LOAD_FORMAT_XYZ_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 3, buffer_forms: 46, ..PLAIN }, // 657 TBUFFER_LOAD_FORMAT_XYZ_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 3, buffer_forms: 46, ..PLAIN }, // 658 TBUFFER_LOAD_FORMAT_XYZ_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 47, ..PLAIN }, // 659 TBUFFER_LOAD_FORMAT_XY_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 2, buffer_forms: 47, ..PLAIN }, // 660 TBUFFER_LOAD_FORMAT_XY_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 2, buffer_forms: 47, ..PLAIN }, // 661 TBUFFER_LOAD_FORMAT_XY_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 2, buffer_forms: 47, ..PLAIN }, // 662 TBUFFER_LOAD_FORMAT_XY_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 48, ..PLAIN }, // 663 TBUFFER_LOAD_FORMAT_X_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 1, buffer_forms: 48, ..PLAIN }, // 664 TBUFFER_LOAD_FORMAT_X_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | VADDR | SRSRC | SOFFSET, elements: 1, buffer_forms: 48, ..PLAIN }, // 665 TBUFFER_LOAD_FORMAT_X_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | LOAD | TYPED | SRSRC | SOFFSET, elements: 1, buffer_forms: 48, ..PLAIN }, // 666 TBUFFER_LOAD_FORMAT_X_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 667 TBUFFER_STORE_FORMAT_D16_XYZW_BOTHEN_gfx10
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 668 TBUFFER_STORE_FORMAT_D16_XYZW_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 669 TBUFFER_STORE_FORMAT_D16_XYZW_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 14, ..PLAIN }, // 670 TBUFFER_STORE_FORMAT_D16_XYZW_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 671 TBUFFER_STORE_FORMAT_D16_XYZ_BOTHEN_gfx10
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 672 TBUFFER_STORE_FORMAT_D16_XYZ_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 673 TBUFFER_STORE_FORMAT_D16_XYZ_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 15, ..PLAIN }, // 674 TBUFFER_STORE_FORMAT_D16_XYZ_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 675 TBUFFER_STORE_FORMAT_D16_XY_BOTHEN_gfx10
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 676 TBUFFER_STORE_FORMAT_D16_XY_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 677 TBUFFER_STORE_FORMAT_D16_XY_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 16, ..PLAIN }, // 678 TBUFFER_STORE_FORMAT_D16_XY_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 679 TBUFFER_STORE_FORMAT_D16_X_BOTHEN_gfx10
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 680 TBUFFER_STORE_FORMAT_D16_X_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 681 TBUFFER_STORE_FORMAT_D16_X_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 13, ..PLAIN }, // 682 TBUFFER_STORE_FORMAT_D16_X_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 45, ..PLAIN }, // 683 TBUFFER_STORE_FORMAT_XYZW_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 45, ..PLAIN }, // 684 TBUFFER_STORE_FORMAT_XYZW_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 45, ..PLAIN }, // 685 TBUFFER_STORE_FORMAT_XYZW_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 4, buffer_forms: 45, ..PLAIN }, // 686 TBUFFER_STORE_FORMAT_XYZW_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 46, ..PLAIN }, // 687 TBUFFER_STORE_FORMAT_XYZ_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 46, ..PLAIN }, // 688 TBUFFER_STORE_FORMAT_XYZ_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 46, ..PLAIN }, // 689 TBUFFER_STORE_FORMAT_XYZ_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 3, buffer_forms: 46, ..PLAIN }, // 690 TBUFFER_STORE_FORMAT_XYZ_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 47, ..PLAIN }, // 691 TBUFFER_STORE_FORMAT_XY_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 47, ..PLAIN }, // 692 TBUFFER_STORE_FORMAT_XY_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 47, ..PLAIN }, // 693 TBUFFER_STORE_FORMAT_XY_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 2, buffer_forms: 47, ..PLAIN }, // 694 TBUFFER_STORE_FORMAT_XY_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 48, ..PLAIN }, // 695 TBUFFER_STORE_FORMAT_X_ADDR64_gfx6_gfx7
Traits { encoding: Some(Mtbuf), size: 8, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 48, ..PLAIN }, // 696 TBUFFER_STORE_FORMAT_X_OFFSET_gfx10
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | VADDR | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 48, ..PLAIN }, // 697 TBUFFER_STORE_FORMAT_X_VBUFFER_BOTHEN_gfx12
Traits { encoding: Some(Mtbuf), size: 12, flags: MEMORY | BUFFER | STORE | TYPED | SRSRC | SOFFSET, hint: Store, elements: 1, buffer_forms: 48, ..PLAIN }, // 698 TBUFFER_STORE_FORMAT_X_VBUFFER_OFFSET_gfx12
Traits { encoding: Some(Vimage), size: 12, flags: MEMORY | LOAD | STORE, ..PLAIN }, // 699 TENSOR_LOAD_TO_LDS_D2_gfx1250
Traits { encoding: Some(Vimage), size: 12, flags: MEMORY | LOAD | STORE | TENSOR_STORE, hint: Store, ..PLAIN }, // 700 TENSOR_STORE_FROM_LDS_D2_gfx1250
Traits { encoding: Some(Vop1), size: 4, flags: VECTOR, ..PLAIN }, // 701 V_ACCVGPR_MOV_B32_vi
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE, ..PLAIN }, // 702 V_ACCVGPR_READ_B32_vi
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, ..PLAIN }, // 703 V_ADD3_U32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, ..PLAIN }, // 704 V_ADD3_U32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | SINGLE, ..PLAIN }, // 705 V_ADD3_U32_e64_gfx11
Traits { encoding: Some(Vop2), extension: Some(Dpp16), size: 8, flags: VECTOR, ..PLAIN }, // 706 V_ADDC_CO_U32_dpp_gfx9
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, ..PLAIN }, // 707 V_ADDC_CO_U32_e32_gfx9
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, ..PLAIN }, // 708 V_ADDC_CO_U32_e64_gfx9
Traits { encoding: Some(Vop2), extension: Some(Sdwa), size: 8, flags: VECTOR, ..PLAIN }, // 709 V_ADDC_CO_U32_sdwa_gfx9
Traits { encoding: Some(Vop2), extension: Some(Dpp8), size: 8, flags: VECTOR, ..PLAIN }, // 710 V_ADD_CO_CI_U32_dpp8_gfx10
Traits { encoding: Some(Vop2), extension: Some(Dpp8), size: 8, flags: VECTOR | TRUE16, ..PLAIN }, // 711 V_ADD_F16_fake16_dpp8_gfx11
Traits { encoding: Some(Vop2), extension: Some(Dpp16), size: 8, flags: VECTOR | TRUE16, ..PLAIN }, // 712 V_ADD_F16_fake16_dpp_gfx11
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR | TRUE16, ..PLAIN }, // 713 V_ADD_F16_fake16_e32_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR | TRUE16, ..PLAIN }, // 714 V_ADD_F16_fake16_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR | TRUE16, ..PLAIN }, // 715 V_ADD_F16_fake16_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | TRUE16, ..PLAIN }, // 716 V_ADD_F16_fake16_e64_gfx11
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 1, ..PLAIN }, // 717 V_ADD_F32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 1, ..PLAIN }, // 718 V_ADD_F32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 1, ..PLAIN }, // 719 V_ADD_F32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 1, ..PLAIN }, // 720 V_ADD_F32_e64_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 2, ..PLAIN }, // 721 V_ADD_F64_e32_gfx12
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 2, ..PLAIN }, // 722 V_ADD_F64_e64_dpp_gfx12
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 2, ..PLAIN }, // 723 V_ADD_F64_e64_gfx12
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | SINGLE | TRUE16, ..PLAIN }, // 724 V_ADD_NC_I16V_ADD_I16_fake16_e64_gfx11
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 3, ..PLAIN }, // 725 V_ADD_NC_U32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 3, ..PLAIN }, // 726 V_ADD_NC_U32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 3, ..PLAIN }, // 727 V_ADD_NC_U32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 3, ..PLAIN }, // 728 V_ADD_NC_U32_e64_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, truth_table: 64, component: 4, ..PLAIN }, // 729 V_AND_B32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 5, ..PLAIN }, // 730 V_AND_B32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 5, ..PLAIN }, // 731 V_AND_B32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 5, ..PLAIN }, // 732 V_AND_B32_e64_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 6, ..PLAIN }, // 733 V_ASHRREV_I32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 6, ..PLAIN }, // 734 V_ASHRREV_I32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 6, ..PLAIN }, // 735 V_ASHRREV_I32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 6, ..PLAIN }, // 736 V_ASHRREV_I32_e64_gfx10
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | SINGLE | DPMACC, ..PLAIN }, // 737 V_ASHR_I64_gfx6_gfx7
Traits { encoding: Some(Vop1), extension: Some(Dpp8), size: 8, flags: VECTOR, ..PLAIN }, // 738 V_BFREV_B32_dpp8_gfx10
Traits { encoding: Some(Vop1), extension: Some(Dpp16), size: 8, flags: VECTOR, ..PLAIN }, // 739 V_BFREV_B32_dpp_gfx10
Traits { encoding: Some(Vop1), extension: Some(Sdwa), size: 8, flags: VECTOR, ..PLAIN }, // 740 V_BFREV_B32_sdwa_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 4, ..PLAIN }, // 741 V_BITOP3_B32_e64_dpp8_gfx1250
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 4, ..PLAIN }, // 742 V_BITOP3_B32_e64_dpp_gfx1250
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | SINGLE, component: 4, ..PLAIN }, // 743 V_BITOP3_B32_e64_gfx1250
Traits { encoding: Some(Vop1), extension: Some(Dpp8), size: 8, flags: VECTOR | TRUE16, ..PLAIN }, // 744 V_CEIL_F16_fake16_dpp8_gfx11
Traits { encoding: Some(Vop1), extension: Some(Dpp16), size: 8, flags: VECTOR | TRUE16, ..PLAIN }, // 745 V_CEIL_F16_fake16_dpp_gfx11
Traits { encoding: Some(Vop1), size: 4, flags: VECTOR | TRUE16, ..PLAIN }, // 746 V_CEIL_F16_fake16_e32_gfx11
Traits { encoding: Some(Vop1), extension: Some(Dpp16), size: 8, flags: VECTOR | DPMACC, ..PLAIN }, // 747 V_CEIL_F64_dpp_gfx12
Traits { encoding: Some(Vop1), size: 4, flags: VECTOR | DPMACC, ..PLAIN }, // 748 V_CEIL_F64_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR | DPMACC, ..PLAIN }, // 749 V_CEIL_F64_e64_dpp_gfx12
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | DPMACC, ..PLAIN }, // 750 V_CEIL_F64_e64_gfx10
Traits { encoding: Some(Vopc), size: 4, flags: VECTOR, ..PLAIN }, // 751 V_CMPSX_EQ_F32_e32_gfx6_gfx7
Traits { encoding: Some(Vopc), extension: Some(Dpp8), size: 8, flags: VECTOR | TRUE16, ..PLAIN }, // 752 V_CMPX_CLASS_F16_fake16_e32_dpp8_gfx11
Traits { encoding: Some(Vopc), extension: Some(Dpp16), size: 8, flags: VECTOR | TRUE16, ..PLAIN }, // 753 V_CMPX_CLASS_F16_fake16_e32_dpp_gfx11
Traits { encoding: Some(Vopc), size: 4, flags: VECTOR | TRUE16, ..PLAIN }, // 754 V_CMPX_CLASS_F16_fake16_e32_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR | COMPARE_DPP64 | TRUE16, ..PLAIN }, // 755 V_CMPX_CLASS_F16_fake16_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR | COMPARE_DPP64 | TRUE16, ..PLAIN }, // 756 V_CMPX_CLASS_F16_fake16_e64_dpp_gfx11
Traits { encoding: Some(Vopc), extension: Some(Sdwa), size: 8, flags: VECTOR, ..PLAIN }, // 757 V_CMPX_CLASS_F16_sdwa_gfx10
Traits { encoding: Some(Vopc), extension: Some(Dpp8), size: 8, flags: VECTOR, ..PLAIN }, // 758 V_CMPX_CLASS_F32_e32_dpp8_gfx11
Traits { encoding: Some(Vopc), extension: Some(Dpp16), size: 8, flags: VECTOR, ..PLAIN }, // 759 V_CMPX_CLASS_F32_e32_dpp_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR | COMPARE_DPP64, ..PLAIN }, // 760 V_CMPX_CLASS_F32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR | COMPARE_DPP64, ..PLAIN }, // 761 V_CMPX_CLASS_F32_e64_dpp_gfx11
Traits { encoding: Some(Vopc), extension: Some(Dpp8), size: 8, flags: VECTOR | ASSEMBLER_ONLY | TRUE16, ..PLAIN }, // 762 V_CMP_CLASS_F16_fake16_e32_dpp8_w32_gfx11
Traits { encoding: Some(Vopc), extension: Some(Dpp16), size: 8, flags: VECTOR | ASSEMBLER_ONLY | TRUE16, ..PLAIN }, // 763 V_CMP_CLASS_F16_fake16_e32_dpp_w32_gfx11
Traits { encoding: Some(Vopc), extension: Some(Dpp8), size: 8, flags: VECTOR | ASSEMBLER_ONLY, ..PLAIN }, // 764 V_CMP_CLASS_F32_e32_dpp8_w32_gfx11
Traits { encoding: Some(Vopc), extension: Some(Dpp16), size: 8, flags: VECTOR | ASSEMBLER_ONLY, ..PLAIN }, // 765 V_CMP_CLASS_F32_e32_dpp_w32_gfx11
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 7, ..PLAIN }, // 766 V_CNDMASK_B32_e32_gfx10
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 7, ..PLAIN }, // 767 V_CNDMASK_B32_e64_gfx10
Traits { encoding: Some(Vop1), extension: Some(Dpp16), size: 8, flags: VECTOR | TRANSCENDENTAL | TRUE16, ..PLAIN }, // 768 V_COS_BF16V_COS_BF16_fake16_dpp_gfx1250
Traits { encoding: Some(Vop1), size: 4, flags: VECTOR | TRANSCENDENTAL | TRUE16, ..PLAIN }, // 769 V_COS_BF16V_COS_BF16_fake16_e32_gfx1250
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | TRANSCENDENTAL | TRUE16, ..PLAIN }, // 770 V_COS_BF16V_COS_BF16_fake16_e64_gfx1250
Traits { encoding: Some(Vop1), extension: Some(Dpp16), size: 8, flags: VECTOR | TRANSCENDENTAL, ..PLAIN }, // 771 V_COS_F16_dpp_gfx10
Traits { encoding: Some(Vop1), size: 4, flags: VECTOR | TRANSCENDENTAL, ..PLAIN }, // 772 V_COS_F16_e32_gfx10
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | TRANSCENDENTAL, ..PLAIN }, // 773 V_COS_F16_e64_gfx10
Traits { encoding: Some(Vop1), extension: Some(Sdwa), size: 8, flags: VECTOR | TRANSCENDENTAL, ..PLAIN }, // 774 V_COS_F16_sdwa_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR | FROM_F8, ..PLAIN }, // 775 V_CVT_F32_BF8_e64_dpp8_gfx12
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR | FROM_F8, ..PLAIN }, // 776 V_CVT_F32_BF8_e64_dpp_gfx12
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | FROM_F8, ..PLAIN }, // 777 V_CVT_F32_BF8_e64_gfx12
Traits { encoding: Some(Vop1), size: 4, flags: VECTOR | SINGLE | TRUE16, ..PLAIN }, // 778 V_CVT_PK_F16_BF8V_CVT_PK_F16_BF8_fake16_e32_gfx1250
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | FROM_F8 | TRUE16, ..PLAIN }, // 779 V_CVT_PK_F32_BF8_fake16_e64_gfx12
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | SINGLE, narrow_result: Some(Fp8), ..PLAIN }, // 780 V_CVT_SCALEF32_PK_FP4_BF16_vi
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | SINGLE, narrow_result: Some(Fp4), ..PLAIN }, // 781 V_CVT_SCALEF32_SR_PK_FP4_BF16_vi
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR | TRUE16, narrow_result: Some(Fp8), ..PLAIN }, // 782 V_CVT_SR_BF8_F16_fake16_e64_dpp8_gfx1250
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR | TRUE16, narrow_result: Some(Fp8), ..PLAIN }, // 783 V_CVT_SR_BF8_F16_fake16_e64_dpp_gfx1250
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | SINGLE | TRUE16, narrow_result: Some(Fp8), ..PLAIN }, // 784 V_CVT_SR_BF8_F16_fake16_e64_gfx1250
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, narrow_result: Some(Fp8), ..PLAIN }, // 785 V_CVT_SR_BF8_F32_gfx12_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, narrow_result: Some(Fp8), ..PLAIN }, // 786 V_CVT_SR_BF8_F32_gfx12_e64_dpp_gfx11
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR | SINGLE, component: 9, ..PLAIN }, // 787 V_DOT2ACC_F32_F16_e32_gfx11
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 8, ..PLAIN }, // 788 V_DOT2C_F32_BF16_e32_vi
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | MAC, component: 8, ..PLAIN }, // 789 V_DOT2C_F32_BF16_e64_vi
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 9, ..PLAIN }, // 790 V_DOT2C_F32_F16_e32_vi
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | MAC, component: 9, ..PLAIN }, // 791 V_DOT2C_F32_F16_e64_vi
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | MAC, ..PLAIN }, // 792 V_DOT2C_I32_I16_e64_vi
Traits { encoding: Some(Vop3p), extension: Some(Dpp8), size: 12, flags: VECTOR, ..PLAIN }, // 793 V_DOT2_F32_BF16_dpp8_gfx11
Traits { encoding: Some(Vop3p), extension: Some(Dpp16), size: 12, flags: VECTOR, ..PLAIN }, // 794 V_DOT2_F32_BF16_dpp_gfx11
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR | SINGLE, ..PLAIN }, // 795 V_DOT4C_I32_I8_e32_gfx10
Traits { encoding: Some(Vopd3), size: 12, flags: VECTOR, ..PLAIN }, // 796 V_DUAL_ADD_F32_e32_X_ADD_F32_e32_e96_gfx1250
Traits { encoding: Some(Vopd), size: 8, flags: VECTOR, ..PLAIN }, // 797 V_DUAL_ADD_F32_e32_X_ADD_F32_e32_gfx11
Traits { encoding: Some(Vopd), size: 12, flags: VECTOR, ..PLAIN }, // 798 V_DUAL_ADD_F32_e32_X_FMAAK_F32_gfx11
Traits { encoding: Some(Vop2), size: 8, flags: VECTOR | SINGLE | TRUE16, ..PLAIN }, // 799 V_FMAAK_F16_fake16_gfx11
Traits { encoding: Some(Vop2), size: 8, flags: VECTOR | SINGLE, ..PLAIN }, // 800 V_FMAAK_F16_gfx10
Traits { encoding: Some(Vop2), size: 8, flags: VECTOR | SINGLE, component: 10, ..PLAIN }, // 801 V_FMAAK_F32_gfx10
Traits { encoding: Some(Vop2), size: 12, flags: VECTOR | SINGLE, ..PLAIN }, // 802 V_FMAAK_F64_gfx1250
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | MAC | TRUE16, ..PLAIN }, // 803 V_FMAC_F16_fake16_e64_gfx11
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 11, ..PLAIN }, // 804 V_FMAC_F32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 11, ..PLAIN }, // 805 V_FMAC_F32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 11, ..PLAIN }, // 806 V_FMAC_F32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | MAC, component: 11, ..PLAIN }, // 807 V_FMAC_F32_e64_gfx10
Traits { encoding: Some(Vop2), size: 8, flags: VECTOR | SINGLE, component: 12, ..PLAIN }, // 808 V_FMAMK_F32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 13, ..PLAIN }, // 809 V_FMA_F32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 13, ..PLAIN }, // 810 V_FMA_F32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | SINGLE, component: 13, ..PLAIN }, // 811 V_FMA_F32_e64_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR | DPMACC, component: 14, ..PLAIN }, // 812 V_FMA_F64_e64_dpp_gfx1250
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | SINGLE | DPMACC, component: 14, ..PLAIN }, // 813 V_FMA_F64_e64_gfx11
Traits { encoding: Some(Vintrp), size: 4, flags: VECTOR, ..PLAIN }, // 814 V_INTERP_MOV_F32_gfx10
Traits { encoding: Some(Vinterp), size: 8, flags: VECTOR | SINGLE | TRUE16, ..PLAIN }, // 815 V_INTERP_P10_F16_F32_inreg_fake16_gfx11
Traits { encoding: Some(Vinterp), size: 8, flags: VECTOR | SINGLE, ..PLAIN }, // 816 V_INTERP_P10_F32_inreg_gfx11
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 15, ..PLAIN }, // 817 V_LSHLREV_B32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 15, ..PLAIN }, // 818 V_LSHLREV_B32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 15, ..PLAIN }, // 819 V_LSHLREV_B32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 15, ..PLAIN }, // 820 V_LSHLREV_B32_e64_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 16, ..PLAIN }, // 821 V_LSHRREV_B32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 16, ..PLAIN }, // 822 V_LSHRREV_B32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 16, ..PLAIN }, // 823 V_LSHRREV_B32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 16, ..PLAIN }, // 824 V_LSHRREV_B32_e64_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR | DPALU32, ..PLAIN }, // 825 V_MAD_U32_e64_dpp_gfx1250
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 17, ..PLAIN }, // 826 V_MAX_F32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 17, ..PLAIN }, // 827 V_MAX_F32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 17, ..PLAIN }, // 828 V_MAX_F32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 17, ..PLAIN }, // 829 V_MAX_F32_e64_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 18, ..PLAIN }, // 830 V_MAX_I32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 18, ..PLAIN }, // 831 V_MAX_I32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 18, ..PLAIN }, // 832 V_MAX_I32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 18, ..PLAIN }, // 833 V_MAX_I32_e64_gfx10
Traits { encoding: Some(Vop2), extension: Some(Dpp16), size: 8, flags: VECTOR | DPMACC, ..PLAIN }, // 834 V_MAX_NUM_F64_dpp_gfx12
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR | DPMACC, component: 19, ..PLAIN }, // 835 V_MAX_NUM_F64_e32_gfx12
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR | DPMACC, component: 19, ..PLAIN }, // 836 V_MAX_NUM_F64_e64_dpp_gfx12
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | DPMACC, component: 19, ..PLAIN }, // 837 V_MAX_NUM_F64_e64_gfx12
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 1, ..PLAIN }, // 838 V_MFMA_F32_16X16X128_F8F6F4_f4_f4_gfx940_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 2, ..PLAIN }, // 839 V_MFMA_F32_16X16X128_F8F6F4_f4_f6_gfx940_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 3, ..PLAIN }, // 840 V_MFMA_F32_16X16X128_F8F6F4_f4_f8_gfx940_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 4, ..PLAIN }, // 841 V_MFMA_F32_16X16X128_F8F6F4_f6_f4_gfx940_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 5, ..PLAIN }, // 842 V_MFMA_F32_16X16X128_F8F6F4_f6_f6_gfx940_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 6, ..PLAIN }, // 843 V_MFMA_F32_16X16X128_F8F6F4_f6_f8_gfx940_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 7, ..PLAIN }, // 844 V_MFMA_F32_16X16X128_F8F6F4_f8_f4_gfx940_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 8, ..PLAIN }, // 845 V_MFMA_F32_16X16X128_F8F6F4_f8_f6_gfx940_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 9, ..PLAIN }, // 846 V_MFMA_F32_16X16X128_F8F6F4_f8_f8_gfx940_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), ..PLAIN }, // 847 V_MFMA_F32_16X16X16BF16_1K_gfx90a_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE, matrix: Some(Mfma), ..PLAIN }, // 848 V_MFMA_F32_16X16X1F32_gfx90a_acd
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | DGEMM, matrix: Some(Mfma), ..PLAIN }, // 849 V_MFMA_F64_16X16X4F64_gfx90a_acd
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 1, ..PLAIN }, // 850 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f4_gfx940_acd
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 2, ..PLAIN }, // 851 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f6_gfx940_acd
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 3, ..PLAIN }, // 852 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f4_f8_gfx940_acd
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 4, ..PLAIN }, // 853 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f4_gfx940_acd
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 5, ..PLAIN }, // 854 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f6_gfx940_acd
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 6, ..PLAIN }, // 855 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f6_f8_gfx940_acd
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 7, ..PLAIN }, // 856 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f4_gfx940_acd
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 8, ..PLAIN }, // 857 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f6_gfx940_acd
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Mfma), format_forms: 9, ..PLAIN }, // 858 V_MFMA_SCALE_F32_16X16X128_F8F6F4_f8_f8_gfx940_acd
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 20, ..PLAIN }, // 859 V_MIN_F32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 20, ..PLAIN }, // 860 V_MIN_F32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 20, ..PLAIN }, // 861 V_MIN_F32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 20, ..PLAIN }, // 862 V_MIN_F32_e64_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 21, ..PLAIN }, // 863 V_MIN_I32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 21, ..PLAIN }, // 864 V_MIN_I32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 21, ..PLAIN }, // 865 V_MIN_I32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 21, ..PLAIN }, // 866 V_MIN_I32_e64_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR | DPMACC, component: 22, ..PLAIN }, // 867 V_MIN_NUM_F64_e32_gfx12
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR | DPMACC, component: 22, ..PLAIN }, // 868 V_MIN_NUM_F64_e64_dpp_gfx12
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | DPMACC, component: 22, ..PLAIN }, // 869 V_MIN_NUM_F64_e64_gfx12
Traits { encoding: Some(Vop1), size: 4, flags: VECTOR, component: 23, ..PLAIN }, // 870 V_MOV_B32_e32_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 26, ..PLAIN }, // 871 V_MUL_DX9_ZERO_F32_e32_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 26, ..PLAIN }, // 872 V_MUL_DX9_ZERO_F32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 26, ..PLAIN }, // 873 V_MUL_DX9_ZERO_F32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 26, ..PLAIN }, // 874 V_MUL_DX9_ZERO_F32_e64_gfx11
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 24, ..PLAIN }, // 875 V_MUL_F32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 24, ..PLAIN }, // 876 V_MUL_F32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 24, ..PLAIN }, // 877 V_MUL_F32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 24, ..PLAIN }, // 878 V_MUL_F32_e64_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 25, ..PLAIN }, // 879 V_MUL_F64_e32_gfx12
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 25, ..PLAIN }, // 880 V_MUL_F64_e64_dpp_gfx12
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 25, ..PLAIN }, // 881 V_MUL_F64_e64_gfx12
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | SINGLE, component: 26, ..PLAIN }, // 882 V_MUL_LEGACY_F32_e64_gfx90a
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, truth_table: 84, component: 27, ..PLAIN }, // 883 V_OR_B32_e32_gfx10
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | PERMLANE16 | SINGLE, ..PLAIN }, // 884 V_PERMLANE16_B32_e64_gfx11
Traits { encoding: Some(Vop1), size: 4, flags: VECTOR | SINGLE, ..PLAIN }, // 885 V_PERMLANE64_B32_gfx11
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | PACKED_F32, ..PLAIN }, // 886 V_PK_ADD_F32_gfx12
Traits { encoding: Some(Vop1), extension: Some(Dpp16), size: 8, flags: VECTOR | TRANSCENDENTAL | DPMACC, ..PLAIN }, // 887 V_RCP_F64_dpp_vi
Traits { encoding: Some(Vop1), size: 4, flags: VECTOR | TRANSCENDENTAL | DPMACC, ..PLAIN }, // 888 V_RCP_F64_e32_gfx10
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | TRANSCENDENTAL | DPMACC, ..PLAIN }, // 889 V_RCP_F64_e64_gfx10
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Smfmac), ..PLAIN }, // 890 V_SMFMAC_F32_16X16X128_BF8_BF8_gfx940
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 28, ..PLAIN }, // 891 V_SUBREV_F32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 28, ..PLAIN }, // 892 V_SUBREV_F32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 28, ..PLAIN }, // 893 V_SUBREV_F32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 28, ..PLAIN }, // 894 V_SUBREV_F32_e64_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 29, ..PLAIN }, // 895 V_SUB_F32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 29, ..PLAIN }, // 896 V_SUB_F32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 29, ..PLAIN }, // 897 V_SUB_F32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 29, ..PLAIN }, // 898 V_SUB_F32_e64_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, component: 30, ..PLAIN }, // 899 V_SUB_NC_U32_e32_gfx10
Traits { encoding: Some(Vop3), extension: Some(Dpp8), size: 12, flags: VECTOR, component: 30, ..PLAIN }, // 900 V_SUB_NC_U32_e64_dpp8_gfx11
Traits { encoding: Some(Vop3), extension: Some(Dpp16), size: 12, flags: VECTOR, component: 30, ..PLAIN }, // 901 V_SUB_NC_U32_e64_dpp_gfx11
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR, component: 30, ..PLAIN }, // 902 V_SUB_NC_U32_e64_gfx10
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Swmmac), ..PLAIN }, // 903 V_SWMMAC_BF16F32_16X16X64_BF16_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE, matrix: Some(Swmmac), ..PLAIN }, // 904 V_SWMMAC_BF16_16X16X32_BF16_w32_twoaddr_gfx12
Traits { encoding: Some(Vop3), size: 8, flags: VECTOR | TRANSCENDENTAL | SINGLE, ..PLAIN }, // 905 V_S_EXP_F16_e64_gfx12
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), ..PLAIN }, // 906 V_WMMA_BF16F32_16X16X32_BF16_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE, matrix: Some(Wmma), ..PLAIN }, // 907 V_WMMA_BF16_16X16X16_BF16_twoaddr_w32_gfx11
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 19, ..PLAIN }, // 908 V_WMMA_F32_16X16X128_F8F6F4_f4_f4_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 20, ..PLAIN }, // 909 V_WMMA_F32_16X16X128_F8F6F4_f4_f6_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 21, ..PLAIN }, // 910 V_WMMA_F32_16X16X128_F8F6F4_f4_f8_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 22, ..PLAIN }, // 911 V_WMMA_F32_16X16X128_F8F6F4_f6_f4_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 23, ..PLAIN }, // 912 V_WMMA_F32_16X16X128_F8F6F4_f6_f6_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 24, ..PLAIN }, // 913 V_WMMA_F32_16X16X128_F8F6F4_f6_f8_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 25, ..PLAIN }, // 914 V_WMMA_F32_16X16X128_F8F6F4_f8_f4_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 26, ..PLAIN }, // 915 V_WMMA_F32_16X16X128_F8F6F4_f8_f6_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 8, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 27, ..PLAIN }, // 916 V_WMMA_F32_16X16X128_F8F6F4_f8_f8_w32_twoaddr_gfx1250
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 19, ..PLAIN }, // 917 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f4_w32_gfx1250
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 20, ..PLAIN }, // 918 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f6_w32_gfx1250
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 21, ..PLAIN }, // 919 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f4_f8_w32_gfx1250
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 22, ..PLAIN }, // 920 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f4_w32_gfx1250
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 23, ..PLAIN }, // 921 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f6_w32_gfx1250
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 24, ..PLAIN }, // 922 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f6_f8_w32_gfx1250
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 25, ..PLAIN }, // 923 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f4_w32_gfx1250
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 26, ..PLAIN }, // 924 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f6_w32_gfx1250
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), format_forms: 27, ..PLAIN }, // 925 V_WMMA_SCALE16_F32_16X16X128_F8F6F4_f8_f8_w32_gfx1250
Traits { encoding: Some(Vop3p), size: 16, flags: VECTOR | SINGLE | XDL, matrix: Some(Wmma), ..PLAIN }, // 926 V_WMMA_SCALE16_F32_32X16X128_F4_w32_gfx1250
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, truth_table: 65, component: 27, ..PLAIN }, // 927 V_XNOR_B32_e32_gfx10
Traits { encoding: Some(Vop2), size: 4, flags: VECTOR, truth_table: 20, component: 27, ..PLAIN }, // 928 V_XOR_B32_e32_gfx10
];

/// Each opcode's traits.
pub(crate) static TRAITS_OF: [u16; 47278] = [
0, // PHI
0, // INLINEASM
0, // INLINEASM_BR
0, // CFI_INSTRUCTION
0, // EH_LABEL
0, // GC_LABEL
0, // ANNOTATION_LABEL
0, // KILL
0, // EXTRACT_SUBREG
0, // INSERT_SUBREG
0, // IMPLICIT_DEF
0, // INIT_UNDEF
0, // SUBREG_TO_REG
0, // COPY_TO_REGCLASS
0, // DBG_VALUE
0, // DBG_VALUE_LIST
0, // DBG_INSTR_REF
0, // DBG_PHI
0, // DBG_LABEL
0, // REG_SEQUENCE
0, // COPY
0, // COPY_LANEMASK
0, // BUNDLE
0, // LIFETIME_START
0, // LIFETIME_END
0, // PSEUDO_PROBE
0, // ARITH_FENCE
1, // STACKMAP
2, // FENTRY_CALL
1, // PATCHPOINT
1, // LOAD_STACK_GUARD
0, // PREALLOCATED_SETUP
0, // PREALLOCATED_ARG
2, // STATEPOINT
0, // LOCAL_ESCAPE
2, // FAULTING_OP
2, // PATCHABLE_OP
0, // PATCHABLE_FUNCTION_ENTER
0, // PATCHABLE_RET
0, // PATCHABLE_FUNCTION_EXIT
0, // PATCHABLE_TAIL_CALL
2, // PATCHABLE_EVENT_CALL
2, // PATCHABLE_TYPED_EVENT_CALL
0, // ICALL_BRANCH_FUNNEL
0, // FAKE_USE
0, // MEMBARRIER
0, // JUMP_TABLE_DEBUG_INFO
0, // RELOC_NONE
0, // CONVERGENCECTRL_ENTRY
0, // CONVERGENCECTRL_ANCHOR
0, // CONVERGENCECTRL_LOOP
0, // CONVERGENCECTRL_GLUE
0, // G_ASSERT_SEXT
0, // G_ASSERT_ZEXT
0, // G_ASSERT_ALIGN
0, // G_ADD
0, // G_SUB
0, // G_MUL
0, // G_SDIV
0, // G_UDIV
0, // G_SREM
0, // G_UREM
0, // G_SDIVREM
0, // G_UDIVREM
0, // G_AND
0, // G_OR
0, // G_XOR
0, // G_ABDS
0, // G_ABDU
0, // G_UAVGFLOOR
0, // G_UAVGCEIL
0, // G_SAVGFLOOR
0, // G_SAVGCEIL
0, // G_IMPLICIT_DEF
0, // G_PHI
0, // G_FRAME_INDEX
0, // G_GLOBAL_VALUE
0, // G_PTRAUTH_GLOBAL_VALUE
0, // G_CONSTANT_POOL
0, // G_EXTRACT
0, // G_UNMERGE_VALUES
0, // G_INSERT
0, // G_MERGE_VALUES
0, // G_BUILD_VECTOR
0, // G_BUILD_VECTOR_TRUNC
0, // G_CONCAT_VECTORS
0, // G_PTRTOINT
0, // G_INTTOPTR
0, // G_BITCAST
0, // G_FREEZE
0, // G_CONSTANT_FOLD_BARRIER
0, // G_INTRINSIC_FPTRUNC_ROUND
0, // G_INTRINSIC_TRUNC
0, // G_INTRINSIC_ROUND
0, // G_INTRINSIC_LRINT
0, // G_INTRINSIC_LLRINT
0, // G_INTRINSIC_ROUNDEVEN
0, // G_READCYCLECOUNTER
0, // G_READSTEADYCOUNTER
1, // G_LOAD
1, // G_SEXTLOAD
1, // G_ZEXTLOAD
1, // G_INDEXED_LOAD
1, // G_INDEXED_SEXTLOAD
1, // G_INDEXED_ZEXTLOAD
3, // G_STORE
3, // G_INDEXED_STORE
2, // G_ATOMIC_CMPXCHG_WITH_SUCCESS
2, // G_ATOMIC_CMPXCHG
2, // G_ATOMICRMW_XCHG
2, // G_ATOMICRMW_ADD
2, // G_ATOMICRMW_SUB
2, // G_ATOMICRMW_AND
2, // G_ATOMICRMW_NAND
2, // G_ATOMICRMW_OR
2, // G_ATOMICRMW_XOR
2, // G_ATOMICRMW_MAX
2, // G_ATOMICRMW_MIN
2, // G_ATOMICRMW_UMAX
2, // G_ATOMICRMW_UMIN
2, // G_ATOMICRMW_FADD
2, // G_ATOMICRMW_FSUB
2, // G_ATOMICRMW_FMAX
2, // G_ATOMICRMW_FMIN
2, // G_ATOMICRMW_FMAXIMUM
2, // G_ATOMICRMW_FMINIMUM
2, // G_ATOMICRMW_UINC_WRAP
2, // G_ATOMICRMW_UDEC_WRAP
2, // G_ATOMICRMW_USUB_COND
2, // G_ATOMICRMW_USUB_SAT
0, // G_FENCE
2, // G_PREFETCH
0, // G_BRCOND
0, // G_BRINDIRECT
0, // G_INVOKE_REGION_START
0, // G_INTRINSIC
2, // G_INTRINSIC_W_SIDE_EFFECTS
0, // G_INTRINSIC_CONVERGENT
2, // G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS
0, // G_ANYEXT
0, // G_TRUNC
0, // G_TRUNC_SSAT_S
0, // G_TRUNC_SSAT_U
0, // G_TRUNC_USAT_U
0, // G_CONSTANT
0, // G_FCONSTANT
3, // G_VASTART
2, // G_VAARG
0, // G_SEXT
0, // G_SEXT_INREG
0, // G_ZEXT
0, // G_SHL
0, // G_LSHR
0, // G_ASHR
0, // G_FSHL
0, // G_FSHR
0, // G_ROTR
0, // G_ROTL
0, // G_ICMP
0, // G_FCMP
0, // G_SCMP
0, // G_UCMP
0, // G_SELECT
0, // G_UADDO
0, // G_UADDE
0, // G_USUBO
0, // G_USUBE
0, // G_SADDO
0, // G_SADDE
0, // G_SSUBO
0, // G_SSUBE
0, // G_UMULO
0, // G_SMULO
0, // G_UMULH
0, // G_SMULH
0, // G_UADDSAT
0, // G_SADDSAT
0, // G_USUBSAT
0, // G_SSUBSAT
0, // G_USHLSAT
0, // G_SSHLSAT
0, // G_SMULFIX
0, // G_UMULFIX
0, // G_SMULFIXSAT
0, // G_UMULFIXSAT
0, // G_SDIVFIX
0, // G_UDIVFIX
0, // G_SDIVFIXSAT
0, // G_UDIVFIXSAT
0, // G_FADD
0, // G_FSUB
0, // G_FMUL
0, // G_FMA
0, // G_FMAD
0, // G_FDIV
0, // G_FREM
0, // G_FMODF
0, // G_FPOW
0, // G_FPOWI
0, // G_FEXP
0, // G_FEXP2
0, // G_FEXP10
0, // G_FLOG
0, // G_FLOG2
0, // G_FLOG10
0, // G_FLDEXP
0, // G_FFREXP
0, // G_FNEG
0, // G_FPEXT
0, // G_FPTRUNC
0, // G_FPTOSI
0, // G_FPTOUI
0, // G_SITOFP
0, // G_UITOFP
0, // G_FPTOSI_SAT
0, // G_FPTOUI_SAT
0, // G_FABS
0, // G_FCOPYSIGN
0, // G_IS_FPCLASS
0, // G_FCANONICALIZE
0, // G_FMINNUM
0, // G_FMAXNUM
0, // G_FMINNUM_IEEE
0, // G_FMAXNUM_IEEE
0, // G_FMINIMUM
0, // G_FMAXIMUM
0, // G_FMINIMUMNUM
0, // G_FMAXIMUMNUM
0, // G_GET_FPENV
0, // G_SET_FPENV
0, // G_RESET_FPENV
0, // G_GET_FPMODE
0, // G_SET_FPMODE
0, // G_RESET_FPMODE
0, // G_GET_ROUNDING
0, // G_SET_ROUNDING
0, // G_PTR_ADD
0, // G_PTRMASK
0, // G_SMIN
0, // G_SMAX
0, // G_UMIN
0, // G_UMAX
0, // G_ABS
0, // G_LROUND
0, // G_LLROUND
0, // G_BR
0, // G_BRJT
0, // G_VSCALE
0, // G_INSERT_SUBVECTOR
0, // G_EXTRACT_SUBVECTOR
0, // G_INSERT_VECTOR_ELT
0, // G_EXTRACT_VECTOR_ELT
0, // G_SHUFFLE_VECTOR
0, // G_SPLAT_VECTOR
0, // G_STEP_VECTOR
0, // G_VECTOR_COMPRESS
0, // G_CTTZ
0, // G_CTTZ_ZERO_UNDEF
0, // G_CTLZ
0, // G_CTLZ_ZERO_UNDEF
0, // G_CTPOP
0, // G_BSWAP
0, // G_BITREVERSE
0, // G_FCEIL
0, // G_FCOS
0, // G_FSIN
0, // G_FSINCOS
0, // G_FTAN
0, // G_FACOS
0, // G_FASIN
0, // G_FATAN
0, // G_FATAN2
0, // G_FCOSH
0, // G_FSINH
0, // G_FTANH
0, // G_FSQRT
0, // G_FFLOOR
0, // G_FRINT
0, // G_FNEARBYINT
0, // G_ADDRSPACE_CAST
0, // G_BLOCK_ADDR
0, // G_JUMP_TABLE
0, // G_DYN_STACKALLOC
0, // G_STACKSAVE
0, // G_STACKRESTORE
0, // G_STRICT_FADD
0, // G_STRICT_FSUB
0, // G_STRICT_FMUL
0, // G_STRICT_FDIV
0, // G_STRICT_FREM
0, // G_STRICT_FMA
0, // G_STRICT_FSQRT
0, // G_STRICT_FLDEXP
0, // G_READ_REGISTER
0, // G_WRITE_REGISTER
2, // G_MEMCPY
2, // G_MEMCPY_INLINE
2, // G_MEMMOVE
3, // G_MEMSET
3, // G_BZERO
3, // G_TRAP
0, // G_DEBUGTRAP
0, // G_UBSANTRAP
0, // G_VECREDUCE_SEQ_FADD
0, // G_VECREDUCE_SEQ_FMUL
0, // G_VECREDUCE_FADD
0, // G_VECREDUCE_FMUL
0, // G_VECREDUCE_FMAX
0, // G_VECREDUCE_FMIN
0, // G_VECREDUCE_FMAXIMUM
0, // G_VECREDUCE_FMINIMUM
0, // G_VECREDUCE_ADD
0, // G_VECREDUCE_MUL
0, // G_VECREDUCE_AND
0, // G_VECREDUCE_OR
0, // G_VECREDUCE_XOR
0, // G_VECREDUCE_SMAX
0, // G_VECREDUCE_SMIN
0, // G_VECREDUCE_UMAX
0, // G_VECREDUCE_UMIN
0, // G_SBFX
0, // G_UBFX
0, // ADJCALLSTACKDOWN
0, // ADJCALLSTACKUP
0, // ATOMIC_FENCE
4, // AV_MOV_B32
4, // AV_MOV_B64
5,5,5,5, // BUFFER_ATOMIC_ADD
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_ADD_F32
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_ADD_F64
5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_ADD
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_ADD_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_AND
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_AND_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_CMPSWAP
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_CMPSWAP_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_COND_SUB_U32
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_CSUB
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_DEC
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_DEC_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_FCMPSWAP
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_FCMPSWAP_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_FMAX
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_FMIN
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_INC
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_INC_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_MAX_F64
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_MIN_F64
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_OR
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_OR_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_PK_ADD_BF16
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_PK_ADD_F16
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_SMAX
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_SMAX_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_SMIN
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_SMIN_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_SUB
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_SUB_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_SWAP
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_SWAP_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_UMAX
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_UMAX_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_UMIN
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_UMIN_X2
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_XOR
5,5,5,5,5,5,5,5,6,6,5,5,5,5,5,5,5,5,6,6, // BUFFER_ATOMIC_XOR_X2
7, // BUFFER_GL0_INV
7, // BUFFER_GL1_INV
7, // BUFFER_INV
7, // BUFFER_INVL2
8,8,8,8,8,9,9,10,10,11,11,11,11,11,11,11,12,12,11,11,11,11,11,11, // BUFFER_LOAD_DWORDX2
11,12,12,9,9,9,9,9,9,9,10,10, // BUFFER_LOAD_DWORDX2
13,13,13,13,13, // BUFFER_LOAD_DWORDX3
14,14,14,14,14,14,14,15,15,14,14,14,14,14,14,14,15,15, // BUFFER_LOAD_DWORDX3_LDS
16,16,17,17,18,18,18,18,18,18,18,19,19,18,18,18,18,18,18,18,19,19,16,16, // BUFFER_LOAD_DWORDX3
16,16,16,16,16,17,17, // BUFFER_LOAD_DWORDX3
20,20,20,20,20, // BUFFER_LOAD_DWORDX4
21,21,21,21,21,21,21,22,22,21,21,21,21,21,21,21,22,22, // BUFFER_LOAD_DWORDX4_LDS
23,23,24,24,25,25,25,25,25,25,25,26,26,25,25,25,25,25,25,25,26,26,23,23, // BUFFER_LOAD_DWORDX4
23,23,23,23,23,24,24, // BUFFER_LOAD_DWORDX4
27,27,27,27,27, // BUFFER_LOAD_DWORD
28,28,28,28,28,28,28,29,29,28,28,28,28,28,28,28,29,29, // BUFFER_LOAD_DWORD_LDS
30,30,31,31,32,32,32,32,32,32,32,33,33,32,32,32,32,32,32,32,33,33,30,30, // BUFFER_LOAD_DWORD
30,30,30,30,30,31,31, // BUFFER_LOAD_DWORD
34,34,34,34,34,34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36, // BUFFER_LOAD_FORMAT_D16_HI_X
36,37,37,34,34,34,34,34,34,34,35,35, // BUFFER_LOAD_FORMAT_D16_HI_X
38,38,38,38,38,38,38,39,39,40,40,40,40,40,40,40,41,41,40,40,40,40,40,40, // BUFFER_LOAD_FORMAT_D16_XYZW
40,41,41,38,38,38,38,38,38,38,39,39,38,38,38,38,38,38,38,39,39,40,40,40, // BUFFER_LOAD_FORMAT_D16_XYZW
40,40,40,40,41,41,40,40,40,40,40,40,40,41,41,38,38,38,38,38,38,38,39,39, // BUFFER_LOAD_FORMAT_D16_XYZW
38,38,38,38,38,38,38,39,39,40,40,40,40,40,40,40,41,41,40,40,40,40,40,40, // BUFFER_LOAD_FORMAT_D16_XYZ
40,41,41,38,38,38,38,38,38,38,39,39,42,42,42,42,42,42,42,43,43,44,44,44, // BUFFER_LOAD_FORMAT_D16_XYZ
44,44,44,44,45,45,44,44,44,44,44,44,44,45,45,42,42,42,42,42,42,42,43,43, // BUFFER_LOAD_FORMAT_D16_XYZ
46,46,46,46,46,46,46,47,47,48,48,48,48,48,48,48,49,49,48,48,48,48,48,48, // BUFFER_LOAD_FORMAT_D16_XY
48,49,49,46,46,46,46,46,46,46,47,47,46,46,46,46,46,46,46,47,47,48,48,48, // BUFFER_LOAD_FORMAT_D16_XY
48,48,48,48,49,49,48,48,48,48,48,48,48,49,49,46,46,46,46,46,46,46,47,47, // BUFFER_LOAD_FORMAT_D16_XY
34,34,34,34,34,34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36, // BUFFER_LOAD_FORMAT_D16_X
36,37,37,34,34,34,34,34,34,34,35,35,34,34,34,34,34,34,34,35,35,36,36,36, // BUFFER_LOAD_FORMAT_D16_X
36,36,36,36,37,37,36,36,36,36,36,36,36,37,37,34,34,34,34,34,34,34,35,35, // BUFFER_LOAD_FORMAT_D16_X
38,38,38,38,38,38,38,39,39,40,40,40,40,40,40,40,41,41,40,40,40,40,40,40, // BUFFER_LOAD_FORMAT_XYZW
40,41,41,38,38,38,38,38,38,38,39,39, // BUFFER_LOAD_FORMAT_XYZW
42,42,42,42,42,42,42,43,43,44,44,44,44,44,44,44,45,45,44,44,44,44,44,44, // BUFFER_LOAD_FORMAT_XYZ
44,45,45,42,42,42,42,42,42,42,43,43, // BUFFER_LOAD_FORMAT_XYZ
46,46,46,46,46,46,46,47,47,48,48,48,48,48,48,48,49,49,48,48,48,48,48,48, // BUFFER_LOAD_FORMAT_XY
48,49,49,46,46,46,46,46,46,46,47,47, // BUFFER_LOAD_FORMAT_XY
34,34,34,34,34, // BUFFER_LOAD_FORMAT_X
50,50,50,50,50,50,50,51,51,50,50,50,50,50,50,50,51,51, // BUFFER_LOAD_FORMAT_X_LDS
34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36,36,37,37,34,34, // BUFFER_LOAD_FORMAT_X
34,34,34,34,34,35,35, // BUFFER_LOAD_FORMAT_X
34,34,34, // BUFFER_LOAD_SBYTE
34,34,34, // BUFFER_LOAD_SBYTE_D16
34,34,34,34,34,34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36, // BUFFER_LOAD_SBYTE_D16_HI
36,37,37,34,34,34,34,34,34,34,35,35, // BUFFER_LOAD_SBYTE_D16_HI
34,34,34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36,36,37,37, // BUFFER_LOAD_SBYTE_D16
34,34,34,34,34,34,34,35,35, // BUFFER_LOAD_SBYTE_D16
34,34, // BUFFER_LOAD_SBYTE
50,50,50,50,50,50,50,51,51,50,50,50,50,50,50,50,51,51, // BUFFER_LOAD_SBYTE_LDS
34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36,36,37,37,34,34, // BUFFER_LOAD_SBYTE
34,34,34,34,34,35,35, // BUFFER_LOAD_SBYTE
34,34,34, // BUFFER_LOAD_SHORT_D16
34,34,34,34,34,34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36, // BUFFER_LOAD_SHORT_D16_HI
36,37,37,34,34,34,34,34,34,34,35,35, // BUFFER_LOAD_SHORT_D16_HI
34,34,34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36,36,37,37, // BUFFER_LOAD_SHORT_D16
34,34,34,34,34,34,34,35,35, // BUFFER_LOAD_SHORT_D16
34,34,34,34,34, // BUFFER_LOAD_SSHORT
50,50,50,50,50,50,50,51,51,50,50,50,50,50,50,50,51,51, // BUFFER_LOAD_SSHORT_LDS
34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36,36,37,37,34,34, // BUFFER_LOAD_SSHORT
34,34,34,34,34,35,35, // BUFFER_LOAD_SSHORT
34,34,34, // BUFFER_LOAD_UBYTE
34,34,34, // BUFFER_LOAD_UBYTE_D16
34,34,34,34,34,34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36, // BUFFER_LOAD_UBYTE_D16_HI
36,37,37,34,34,34,34,34,34,34,35,35, // BUFFER_LOAD_UBYTE_D16_HI
34,34,34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36,36,37,37, // BUFFER_LOAD_UBYTE_D16
34,34,34,34,34,34,34,35,35, // BUFFER_LOAD_UBYTE_D16
34,34, // BUFFER_LOAD_UBYTE
50,50,50,50,50,50,50,51,51,50,50,50,50,50,50,50,51,51, // BUFFER_LOAD_UBYTE_LDS
34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36,36,37,37,34,34, // BUFFER_LOAD_UBYTE
34,34,34,34,34,35,35, // BUFFER_LOAD_UBYTE
34,34,34,34,34, // BUFFER_LOAD_USHORT
50,50,50,50,50,50,50,51,51,50,50,50,50,50,50,50,51,51, // BUFFER_LOAD_USHORT_LDS
34,34,35,35,36,36,36,36,36,36,36,37,37,36,36,36,36,36,36,36,37,37,34,34, // BUFFER_LOAD_USHORT
34,34,34,34,34,35,35, // BUFFER_LOAD_USHORT
52,52,52, // BUFFER_STORE_BYTE
52,52,52,52,52,52,52,53,53,54,54,54,54,54,54,54,55,55,54,54,54,54,54,54, // BUFFER_STORE_BYTE_D16_HI
54,55,55,52,52,52,52,52,52,52,53,53, // BUFFER_STORE_BYTE_D16_HI
52,52,52,52,53,53,54,54,54,54,54,54,54,55,55,54,54,54,54,54,54,54,55,55, // BUFFER_STORE_BYTE
52,52,52,52,52,52,52,53,53, // BUFFER_STORE_BYTE
56,56,56,56,56,56,56,57,57,58,58,58,58,58,58,58,59,59,58,58,58,58,58,58, // BUFFER_STORE_DWORDX2
58,59,59,56,56,56,56,56,56,56,57,57, // BUFFER_STORE_DWORDX2
60,60,60,60,60,60,60,61,61,62,62,62,62,62,62,62,63,63,62,62,62,62,62,62, // BUFFER_STORE_DWORDX3
62,63,63,60,60,60,60,60,60,60,61,61, // BUFFER_STORE_DWORDX3
64,64,64,64,64,64,64,65,65,66,66,66,66,66,66,66,67,67,66,66,66,66,66,66, // BUFFER_STORE_DWORDX4
66,67,67,64,64,64,64,64,64,64,65,65, // BUFFER_STORE_DWORDX4
68,68,68,68,68,68,68,69,69,70,70,70,70,70,70,70,71,71,70,70,70,70,70,70, // BUFFER_STORE_DWORD
70,71,71,68,68,68,68,68,68,68,69,69, // BUFFER_STORE_DWORD
52,52,52,52,52,52,52,53,53,54,54,54,54,54,54,54,55,55,54,54,54,54,54,54, // BUFFER_STORE_FORMAT_D16_HI_X
54,55,55,52,52,52,52,52,52,52,53,53, // BUFFER_STORE_FORMAT_D16_HI_X
72,72,72,72,72,72,72,73,73,74,74,74,74,74,74,74,75,75,74,74,74,74,74,74, // BUFFER_STORE_FORMAT_D16_XYZW
74,75,75,72,72,72,72,72,72,72,73,73,72,72,72,72,72,72,72,73,73,74,74,74, // BUFFER_STORE_FORMAT_D16_XYZW
74,74,74,74,75,75,74,74,74,74,74,74,74,75,75,72,72,72,72,72,72,72,73,73, // BUFFER_STORE_FORMAT_D16_XYZW
72,72,72,72,72,72,72,73,73,74,74,74,74,74,74,74,75,75,74,74,74,74,74,74, // BUFFER_STORE_FORMAT_D16_XYZ
74,75,75,72,72,72,72,72,72,72,73,73,76,76,76,76,76,76,76,77,77,78,78,78, // BUFFER_STORE_FORMAT_D16_XYZ
78,78,78,78,79,79,78,78,78,78,78,78,78,79,79,76,76,76,76,76,76,76,77,77, // BUFFER_STORE_FORMAT_D16_XYZ
80,80,80,80,80,80,80,81,81,82,82,82,82,82,82,82,83,83,82,82,82,82,82,82, // BUFFER_STORE_FORMAT_D16_XY
82,83,83,80,80,80,80,80,80,80,81,81,80,80,80,80,80,80,80,81,81,82,82,82, // BUFFER_STORE_FORMAT_D16_XY
82,82,82,82,83,83,82,82,82,82,82,82,82,83,83,80,80,80,80,80,80,80,81,81, // BUFFER_STORE_FORMAT_D16_XY
52,52,52,52,52,52,52,53,53,54,54,54,54,54,54,54,55,55,54,54,54,54,54,54, // BUFFER_STORE_FORMAT_D16_X
54,55,55,52,52,52,52,52,52,52,53,53,52,52,52,52,52,52,52,53,53,54,54,54, // BUFFER_STORE_FORMAT_D16_X
54,54,54,54,55,55,54,54,54,54,54,54,54,55,55,52,52,52,52,52,52,52,53,53, // BUFFER_STORE_FORMAT_D16_X
72,72,72,72,72,72,72,73,73,74,74,74,74,74,74,74,75,75,74,74,74,74,74,74, // BUFFER_STORE_FORMAT_XYZW
74,75,75,72,72,72,72,72,72,72,73,73, // BUFFER_STORE_FORMAT_XYZW
76,76,76,76,76,76,76,77,77,78,78,78,78,78,78,78,79,79,78,78,78,78,78,78, // BUFFER_STORE_FORMAT_XYZ
78,79,79,76,76,76,76,76,76,76,77,77, // BUFFER_STORE_FORMAT_XYZ
80,80,80,80,80,80,80,81,81,82,82,82,82,82,82,82,83,83,82,82,82,82,82,82, // BUFFER_STORE_FORMAT_XY
82,83,83,80,80,80,80,80,80,80,81,81, // BUFFER_STORE_FORMAT_XY
52,52,52,52,52,52,52,53,53,54,54,54,54,54,54,54,55,55,54,54,54,54,54,54, // BUFFER_STORE_FORMAT_X
54,55,55,52,52,52,52,52,52,52,53,53, // BUFFER_STORE_FORMAT_X
84, // BUFFER_STORE_LDS_DWORD
52,52,52, // BUFFER_STORE_SHORT
52,52,52,52,52,52,52,53,53,54,54,54,54,54,54,54,55,55,54,54,54,54,54,54, // BUFFER_STORE_SHORT_D16_HI
54,55,55,52,52,52,52,52,52,52,53,53, // BUFFER_STORE_SHORT_D16_HI
52,52,52,52,53,53,54,54,54,54,54,54,54,55,55,54,54,54,54,54,54,54,55,55, // BUFFER_STORE_SHORT
52,52,52,52,52,52,52,53,53, // BUFFER_STORE_SHORT
7, // BUFFER_WBINVL1
7, // BUFFER_WBINVL1_SC
7, // BUFFER_WBINVL1_VOL
7, // BUFFER_WBL2
85,86, // CLUSTER_LOAD_ASYNC_TO_LDS_B128
85,86, // CLUSTER_LOAD_ASYNC_TO_LDS_B32
85,86, // CLUSTER_LOAD_ASYNC_TO_LDS_B64
85,86, // CLUSTER_LOAD_ASYNC_TO_LDS_B8
87,88, // CLUSTER_LOAD_B128
87,88, // CLUSTER_LOAD_B32
87,88, // CLUSTER_LOAD_B64
89,89, // DS_ADD_F32
89, // DS_ADD_F64
90, // DS_ADD_GS_REG
89,89,89,89,89,89,89,89,89,89,89, // DS_ADD
90, // DS_ADD_SRC2_F32
90, // DS_ADD_SRC2_U32
90, // DS_ADD_SRC2_U64
89,89, // DS_ADD_U32
89,89, // DS_ADD_U64
89,89, // DS_AND_B32
89,89, // DS_AND_B64
89,89,89,89,89,89, // DS_AND
90, // DS_AND_SRC2_B32
90, // DS_AND_SRC2_B64
90, // DS_APPEND
89, // DS_ATOMIC_ASYNC_BARRIER_ARRIVE_B64
89,89, // DS_ATOMIC_BARRIER_ARRIVE
91,91, // DS_BPERMUTE_B32
91, // DS_BPERMUTE_FI_B32
90, // DS_BVH_STACK_PUSH8_POP1
90, // DS_BVH_STACK_PUSH8_POP2
90, // DS_BVH_STACK
89,89,89, // DS_CMPSTORE_B32
89,89,89, // DS_CMPSTORE_B64
89,89,89, // DS_CMPSTORE_F32
89,89,89, // DS_CMPSTORE_F64
89,89,89,89,89,89,89,89,89,89,89,89, // DS_CMPSTORE
89,89,89, // DS_CMPST_B32
89,89,89, // DS_CMPST_B64
89,89,89, // DS_CMPST_F32
89,89,89, // DS_CMPST_F64
89,89,89,89,89,89,89,89,89,89,89,89, // DS_CMPST
89,89,89, // DS_CONDXCHG32
89,89, // DS_COND_SUB
89, // DS_COND_SUB_U32
90, // DS_CONSUME
89,89,89,89,89,89, // DS_DEC
90, // DS_DEC_SRC2_U32
90, // DS_DEC_SRC2_U64
89,89, // DS_DEC_U32
89,89, // DS_DEC_U64
92, // DS_DIRECT_LOAD
90, // DS_GWS_BARRIER
93, // DS_GWS_INIT
90, // DS_GWS_SEMA_BR
90, // DS_GWS_SEMA_P
90, // DS_GWS_SEMA_RELEASE_ALL
90, // DS_GWS_SEMA_V
89,89,89,89,89,89, // DS_INC
90, // DS_INC_SRC2_U32
90, // DS_INC_SRC2_U64
89,89, // DS_INC_U32
89,89, // DS_INC_U64
94, // DS_LOAD_TR16_B128
94, // DS_LOAD_TR4_B64
94, // DS_LOAD_TR6_B96
94, // DS_LOAD_TR8_B64
89,89, // DS_MAX_F32
89,89, // DS_MAX_F64
89,89, // DS_MAX_I32
89,89, // DS_MAX_I64
89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89, // DS_MAX
90, // DS_MAX_SRC2_F32
90, // DS_MAX_SRC2_F64
90, // DS_MAX_SRC2_I32
90, // DS_MAX_SRC2_I64
90, // DS_MAX_SRC2_U32
90, // DS_MAX_SRC2_U64
89,89, // DS_MAX_U32
89,89, // DS_MAX_U64
89,89, // DS_MIN_F32
89,89, // DS_MIN_F64
89,89, // DS_MIN_I32
89,89, // DS_MIN_I64
89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89, // DS_MIN
90, // DS_MIN_SRC2_F32
90, // DS_MIN_SRC2_F64
90, // DS_MIN_SRC2_I32
90, // DS_MIN_SRC2_I64
90, // DS_MIN_SRC2_U32
90, // DS_MIN_SRC2_U64
89,89, // DS_MIN_U32
89,89, // DS_MIN_U64
89,89,89, // DS_MSKOR_B32
89,89,89, // DS_MSKOR_B64
89,89,89,89,89,89, // DS_MSKOR
91, // DS_NOP
90, // DS_ORDERED_COUNT
89,89, // DS_OR_B32
89,89, // DS_OR_B64
89,89,89,89,89,89, // DS_OR
90, // DS_OR_SRC2_B32
90, // DS_OR_SRC2_B64
92, // DS_PARAM_LOAD
91,91, // DS_PERMUTE_B32
89, // DS_PK_ADD_BF16
89, // DS_PK_ADD_F16
89,89,89,89, // DS_PK_ADD
94,94, // DS_READ2ST64_B32
94,94, // DS_READ2ST64_B64
94,94, // DS_READ2_B32
94,94, // DS_READ2_B64
94, // DS_READ_ADDTID_B32
94,94, // DS_READ_B128
94,94, // DS_READ_B32
94, // DS_READ_B64
94, // DS_READ_B64_TR_B16
94, // DS_READ_B64_TR_B4
94, // DS_READ_B64_TR_B8
94, // DS_READ_B64
94, // DS_READ_B96
94, // DS_READ_B96_TR_B6
94, // DS_READ_B96
94,94, // DS_READ_I16
94, // DS_READ_I8
94, // DS_READ_I8_D16
94, // DS_READ_I8_D16_HI
94,95, // DS_READ_I8
94, // DS_READ_U16
94, // DS_READ_U16_D16
94, // DS_READ_U16_D16_HI
94,95, // DS_READ_U16
94, // DS_READ_U8
94, // DS_READ_U8_D16
94, // DS_READ_U8_D16_HI
94,95, // DS_READ_U8
89,89,89,89,89,89, // DS_RSUB
90, // DS_RSUB_SRC2_U32
90, // DS_RSUB_SRC2_U64
89,89, // DS_RSUB_U32
89,89, // DS_RSUB_U64
89,89, // DS_SUB_CLAMP
89, // DS_SUB_CLAMP_U32
90, // DS_SUB_GS_REG
89,89,89,89,89,89, // DS_SUB
90, // DS_SUB_SRC2_U32
90, // DS_SUB_SRC2_U64
89,89, // DS_SUB_U32
89,89, // DS_SUB_U64
91, // DS_SWIZZLE_B32
89,89,89, // DS_WRAP
93,93,93, // DS_WRITE2ST64_B32
93,93,93, // DS_WRITE2ST64_B64
93,93,93, // DS_WRITE2_B32
93,93,93, // DS_WRITE2_B64
93, // DS_WRITE_ADDTID_B32
96,96, // DS_WRITE_B128
96, // DS_WRITE_B16
96, // DS_WRITE_B16_D16_HI
96,97, // DS_WRITE_B16
96,96, // DS_WRITE_B32
96,96, // DS_WRITE_B64
96, // DS_WRITE_B8
96, // DS_WRITE_B8_D16_HI
96,97, // DS_WRITE_B8
96,96, // DS_WRITE_B96
90, // DS_WRITE_SRC2_B32
90, // DS_WRITE_SRC2_B64
90,90,90,90,90,90, // DS_WRXCHG2ST64
90,90,90,90,90,90, // DS_WRXCHG2
89,89,89,89,89,89, // DS_WRXCHG
89,89, // DS_XOR_B32
89,89, // DS_XOR_B64
89,89,89,89,89,89, // DS_XOR
90, // DS_XOR_SRC2_B32
90, // DS_XOR_SRC2_B64
0, // ENDPGM_TRAP
0, // ENTER_STRICT_WQM
0, // ENTER_STRICT_WWM
0, // EXIT_STRICT_WQM
0, // EXIT_STRICT_WWM
98, // EXP
99, // EXP_DONE
98, // EXP_ROW
99, // EXP_ROW_DONE
100, // FLAT_ATOMIC_ADD
100,100,100,101,101, // FLAT_ATOMIC_ADD_F32
100,100,100,101,101, // FLAT_ATOMIC_ADD_F64
100,100,101,101, // FLAT_ATOMIC_ADD
100,100,100,101,101, // FLAT_ATOMIC_ADD_X2
100,100,100,101,101, // FLAT_ATOMIC_AND
100,100,100,101,101, // FLAT_ATOMIC_AND_X2
100,100,100,101,101, // FLAT_ATOMIC_CMPSWAP
100,100,100,101,101, // FLAT_ATOMIC_CMPSWAP_X2
100,100,100,101,101, // FLAT_ATOMIC_COND_SUB_U32
100,100,100,101,101, // FLAT_ATOMIC_CSUB_U32
100,100,100,101,101, // FLAT_ATOMIC_DEC
100,100,100,101,101, // FLAT_ATOMIC_DEC_X2
100,100,100,101,101, // FLAT_ATOMIC_FCMPSWAP
100,100,100,101,101, // FLAT_ATOMIC_FCMPSWAP_X2
100,100,100,101,101, // FLAT_ATOMIC_FMAX
100,100,100,101,101, // FLAT_ATOMIC_FMIN
100,100,100,101,101, // FLAT_ATOMIC_INC
100,100,100,101,101, // FLAT_ATOMIC_INC_X2
100,100,100,101,101, // FLAT_ATOMIC_MAX_F64
100,100,100,101,101, // FLAT_ATOMIC_MIN_F64
100,100,100,101,101, // FLAT_ATOMIC_OR
100,100,100,101,101, // FLAT_ATOMIC_OR_X2
100,100,100,101,101, // FLAT_ATOMIC_PK_ADD_BF16
100,100,100,101,101, // FLAT_ATOMIC_PK_ADD_F16
100,100,100,101,101, // FLAT_ATOMIC_SMAX
100,100,100,101,101, // FLAT_ATOMIC_SMAX_X2
100,100,100,101,101, // FLAT_ATOMIC_SMIN
100,100,100,101,101, // FLAT_ATOMIC_SMIN_X2
100,100,100,101,101, // FLAT_ATOMIC_SUB
100,100,100,101,101, // FLAT_ATOMIC_SUB_X2
100,100,100,101,101, // FLAT_ATOMIC_SWAP
100,100,100,101,101, // FLAT_ATOMIC_SWAP_X2
100,100,100,101,101, // FLAT_ATOMIC_UMAX
100,100,100,101,101, // FLAT_ATOMIC_UMAX_X2
100,100,100,101,101, // FLAT_ATOMIC_UMIN
100,100,100,101,101, // FLAT_ATOMIC_UMIN_X2
100,100,100,101,101, // FLAT_ATOMIC_XOR
100,100,100,101,101, // FLAT_ATOMIC_XOR_X2
102, // FLAT_LOAD_DWORD
102,103, // FLAT_LOAD_DWORDX2
102,103, // FLAT_LOAD_DWORDX3
102,103, // FLAT_LOAD_DWORDX4
103, // FLAT_LOAD_DWORD
102,103, // FLAT_LOAD_MONITOR_B128
102,103, // FLAT_LOAD_MONITOR_B32
102,103, // FLAT_LOAD_MONITOR_B64
102, // FLAT_LOAD_SBYTE
102, // FLAT_LOAD_SBYTE_D16
102,103, // FLAT_LOAD_SBYTE_D16_HI
103,104,105, // FLAT_LOAD_SBYTE_D16
103, // FLAT_LOAD_SBYTE
102, // FLAT_LOAD_SHORT_D16
102,103, // FLAT_LOAD_SHORT_D16_HI
103,104,105, // FLAT_LOAD_SHORT_D16
102,103, // FLAT_LOAD_SSHORT
102, // FLAT_LOAD_UBYTE
102, // FLAT_LOAD_UBYTE_D16
102,103, // FLAT_LOAD_UBYTE_D16_HI
103,104,105, // FLAT_LOAD_UBYTE_D16
103, // FLAT_LOAD_UBYTE
102,103, // FLAT_LOAD_USHORT
106,107, // FLAT_PREFETCH_B8
108, // FLAT_STORE_BYTE
108,109, // FLAT_STORE_BYTE_D16_HI
109,110,111, // FLAT_STORE_BYTE
108, // FLAT_STORE_DWORD
108,109, // FLAT_STORE_DWORDX2
108,109, // FLAT_STORE_DWORDX3
108,109, // FLAT_STORE_DWORDX4
109, // FLAT_STORE_DWORD
108, // FLAT_STORE_SHORT
108,109, // FLAT_STORE_SHORT_D16_HI
109,110,111, // FLAT_STORE_SHORT
0,0,0, // FPTRUNC_ROUND_F16_F32_PSEUDO
0, // FPTRUNC_ROUND_F32_F64_PSEUDO
0, // GET_GROUPSTATICSIZE
0, // GET_SHADERCYCLESHILO
112, // GLOBAL_ATOMIC_ADD
112,112,112,113,113,113, // GLOBAL_ATOMIC_ADD_F32
112,112,112,113,113,113, // GLOBAL_ATOMIC_ADD_F64
112,112,113,113,113, // GLOBAL_ATOMIC_ADD
112,112,112,113,113,113, // GLOBAL_ATOMIC_ADD_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_AND
112,112,112,113,113,113, // GLOBAL_ATOMIC_AND_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_CMPSWAP
112,112,112,113,113,113, // GLOBAL_ATOMIC_CMPSWAP_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_COND_SUB_U32
112,112,112,113,113,113, // GLOBAL_ATOMIC_CSUB
112,112,112,113,113,113, // GLOBAL_ATOMIC_DEC
112,112,112,113,113,113, // GLOBAL_ATOMIC_DEC_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_FCMPSWAP
112,112,112,113,113,113, // GLOBAL_ATOMIC_FCMPSWAP_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_FMAX
112,112,112,113,113,113, // GLOBAL_ATOMIC_FMIN
112,112,112,113,113,113, // GLOBAL_ATOMIC_INC
112,112,112,113,113,113, // GLOBAL_ATOMIC_INC_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_MAX_F64
112,112,112,113,113,113, // GLOBAL_ATOMIC_MIN_F64
112, // GLOBAL_ATOMIC_OR
112,112,112,113,113,113, // GLOBAL_ATOMIC_ORDERED_ADD_B64
112,112,113,113,113, // GLOBAL_ATOMIC_OR
112,112,112,113,113,113, // GLOBAL_ATOMIC_OR_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_PK_ADD_BF16
112,112,112,113,113,113, // GLOBAL_ATOMIC_PK_ADD_F16
112,112,112,113,113,113, // GLOBAL_ATOMIC_SMAX
112,112,112,113,113,113, // GLOBAL_ATOMIC_SMAX_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_SMIN
112,112,112,113,113,113, // GLOBAL_ATOMIC_SMIN_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_SUB
112,112,112,113,113,113, // GLOBAL_ATOMIC_SUB_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_SWAP
112,112,112,113,113,113, // GLOBAL_ATOMIC_SWAP_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_UMAX
112,112,112,113,113,113, // GLOBAL_ATOMIC_UMAX_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_UMIN
112,112,112,113,113,113, // GLOBAL_ATOMIC_UMIN_X2
112,112,112,113,113,113, // GLOBAL_ATOMIC_XOR
112,112,112,113,113,113, // GLOBAL_ATOMIC_XOR_X2
114, // GLOBAL_INV
85,86, // GLOBAL_LOAD_ASYNC_TO_LDS_B128
85,86, // GLOBAL_LOAD_ASYNC_TO_LDS_B32
85,86, // GLOBAL_LOAD_ASYNC_TO_LDS_B64
85,86, // GLOBAL_LOAD_ASYNC_TO_LDS_B8
87,88, // GLOBAL_LOAD_BLOCK
87, // GLOBAL_LOAD_DWORD
87,88, // GLOBAL_LOAD_DWORDX2
87,88, // GLOBAL_LOAD_DWORDX3
87,88, // GLOBAL_LOAD_DWORDX4
87,87, // GLOBAL_LOAD_DWORD_ADDTID
88, // GLOBAL_LOAD_DWORD
85, // GLOBAL_LOAD_LDS_DWORD
85,86, // GLOBAL_LOAD_LDS_DWORDX3
85,86, // GLOBAL_LOAD_LDS_DWORDX4
86, // GLOBAL_LOAD_LDS_DWORD
85,86, // GLOBAL_LOAD_LDS_SBYTE
85,86, // GLOBAL_LOAD_LDS_SSHORT
85,86, // GLOBAL_LOAD_LDS_UBYTE
85,86, // GLOBAL_LOAD_LDS_USHORT
87,88, // GLOBAL_LOAD_MONITOR_B128
87,88, // GLOBAL_LOAD_MONITOR_B32
87,88, // GLOBAL_LOAD_MONITOR_B64
87, // GLOBAL_LOAD_SBYTE
87, // GLOBAL_LOAD_SBYTE_D16
87,88, // GLOBAL_LOAD_SBYTE_D16_HI
88,115,116, // GLOBAL_LOAD_SBYTE_D16
88, // GLOBAL_LOAD_SBYTE
87, // GLOBAL_LOAD_SHORT_D16
87,88, // GLOBAL_LOAD_SHORT_D16_HI
88,115,116, // GLOBAL_LOAD_SHORT_D16
87,88, // GLOBAL_LOAD_SSHORT
87,88, // GLOBAL_LOAD_TR4_B64
87,88, // GLOBAL_LOAD_TR6_B96
87,88,87,88, // GLOBAL_LOAD_TR_B128
87,88,87,88, // GLOBAL_LOAD_TR_B64
87, // GLOBAL_LOAD_UBYTE
87, // GLOBAL_LOAD_UBYTE_D16
87,88, // GLOBAL_LOAD_UBYTE_D16_HI
88,115,116, // GLOBAL_LOAD_UBYTE_D16
88, // GLOBAL_LOAD_UBYTE
87,88, // GLOBAL_LOAD_USHORT
85,86, // GLOBAL_PREFETCH_B8
117,118, // GLOBAL_STORE_ASYNC_FROM_LDS_B128
117,118, // GLOBAL_STORE_ASYNC_FROM_LDS_B32
117,118, // GLOBAL_STORE_ASYNC_FROM_LDS_B64
117,118, // GLOBAL_STORE_ASYNC_FROM_LDS_B8
119,120, // GLOBAL_STORE_BLOCK
119, // GLOBAL_STORE_BYTE
119,120, // GLOBAL_STORE_BYTE_D16_HI
120,121,122, // GLOBAL_STORE_BYTE
119, // GLOBAL_STORE_DWORD
119,120, // GLOBAL_STORE_DWORDX2
119,120, // GLOBAL_STORE_DWORDX3
119,120, // GLOBAL_STORE_DWORDX4
119,119, // GLOBAL_STORE_DWORD_ADDTID
120, // GLOBAL_STORE_DWORD
119, // GLOBAL_STORE_SHORT
119,120, // GLOBAL_STORE_SHORT_D16_HI
120,121,122, // GLOBAL_STORE_SHORT
114, // GLOBAL_WB
114, // GLOBAL_WBINV
123, // G_AMDGPU_ATOMIC_CMPXCHG
123, // G_AMDGPU_BUFFER_ATOMIC_ADD
123, // G_AMDGPU_BUFFER_ATOMIC_AND
123, // G_AMDGPU_BUFFER_ATOMIC_CMPSWAP
123, // G_AMDGPU_BUFFER_ATOMIC_COND_SUB_U32
123, // G_AMDGPU_BUFFER_ATOMIC_DEC
123, // G_AMDGPU_BUFFER_ATOMIC_FADD
123, // G_AMDGPU_BUFFER_ATOMIC_FMAX
123, // G_AMDGPU_BUFFER_ATOMIC_FMIN
123, // G_AMDGPU_BUFFER_ATOMIC_INC
123, // G_AMDGPU_BUFFER_ATOMIC_OR
123, // G_AMDGPU_BUFFER_ATOMIC_SMAX
123, // G_AMDGPU_BUFFER_ATOMIC_SMIN
123, // G_AMDGPU_BUFFER_ATOMIC_SUB
123, // G_AMDGPU_BUFFER_ATOMIC_SUB_CLAMP_U32
123, // G_AMDGPU_BUFFER_ATOMIC_SWAP
123, // G_AMDGPU_BUFFER_ATOMIC_UMAX
123, // G_AMDGPU_BUFFER_ATOMIC_UMIN
123, // G_AMDGPU_BUFFER_ATOMIC_XOR
1, // G_AMDGPU_BUFFER_LOAD
1, // G_AMDGPU_BUFFER_LOAD_FORMAT
1, // G_AMDGPU_BUFFER_LOAD_FORMAT_D16
1, // G_AMDGPU_BUFFER_LOAD_FORMAT
1,1, // G_AMDGPU_BUFFER_LOAD_SBYTE
1,1, // G_AMDGPU_BUFFER_LOAD_SSHORT
1, // G_AMDGPU_BUFFER_LOAD
1,1, // G_AMDGPU_BUFFER_LOAD_UBYTE
1,1, // G_AMDGPU_BUFFER_LOAD_USHORT
3, // G_AMDGPU_BUFFER_STORE
3, // G_AMDGPU_BUFFER_STORE_BYTE
3, // G_AMDGPU_BUFFER_STORE_FORMAT
3, // G_AMDGPU_BUFFER_STORE_FORMAT_D16
3, // G_AMDGPU_BUFFER_STORE_SHORT
1, // G_AMDGPU_BVH8_INTERSECT_RAY
1, // G_AMDGPU_BVH_DUAL_INTERSECT_RAY
1, // G_AMDGPU_BVH_INTERSECT_RAY
0, // G_AMDGPU_CLAMP
0, // G_AMDGPU_COPY_SCC_VCC
0, // G_AMDGPU_COPY_VCC_SCC
0, // G_AMDGPU_CVT_F32_UBYTE0
0, // G_AMDGPU_CVT_F32_UBYTE1
0, // G_AMDGPU_CVT_F32_UBYTE2
0, // G_AMDGPU_CVT_F32_UBYTE3
0, // G_AMDGPU_CVT_PK_I16_I32
0, // G_AMDGPU_FFBH_U32
0, // G_AMDGPU_FFBL_B32
0, // G_AMDGPU_FMAX_LEGACY
0, // G_AMDGPU_FMED3
0, // G_AMDGPU_FMIN_LEGACY
2, // G_AMDGPU_INTRIN_IMAGE_LOAD
2, // G_AMDGPU_INTRIN_IMAGE_LOAD_D16
2, // G_AMDGPU_INTRIN_IMAGE_LOAD_NORET
3, // G_AMDGPU_INTRIN_IMAGE_STORE
3, // G_AMDGPU_INTRIN_IMAGE_STORE_D16
1, // G_AMDGPU_LOAD_D16_HI
1, // G_AMDGPU_LOAD_D16_HI_I8
1, // G_AMDGPU_LOAD_D16_HI_U8
1, // G_AMDGPU_LOAD_D16_LO
1, // G_AMDGPU_LOAD_D16_LO_I8
1, // G_AMDGPU_LOAD_D16_LO_U8
0, // G_AMDGPU_MAD_I64_I32
0, // G_AMDGPU_MAD_U64_U32
0, // G_AMDGPU_RCP_IFLAG
0, // G_AMDGPU_READANYLANE
0, // G_AMDGPU_SMED3
1, // G_AMDGPU_S_BUFFER_LOAD
1, // G_AMDGPU_S_BUFFER_LOAD_SBYTE
1, // G_AMDGPU_S_BUFFER_LOAD_SSHORT
1, // G_AMDGPU_S_BUFFER_LOAD_UBYTE
1, // G_AMDGPU_S_BUFFER_LOAD_USHORT
2, // G_AMDGPU_S_BUFFER_PREFETCH
0, // G_AMDGPU_S_MUL_I64_I32
0, // G_AMDGPU_S_MUL_U64_U32
1, // G_AMDGPU_TBUFFER_LOAD_FORMAT
1, // G_AMDGPU_TBUFFER_LOAD_FORMAT_D16
3, // G_AMDGPU_TBUFFER_STORE_FORMAT
3, // G_AMDGPU_TBUFFER_STORE_FORMAT_D16
0, // G_AMDGPU_UMED3
0, // G_AMDGPU_WAVE_ADDRESS
0, // G_AMDGPU_WHOLE_WAVE_FUNC_RETURN
0, // G_AMDGPU_WHOLE_WAVE_FUNC_SETUP
0, // G_SI_CALL
0, // IGLP_OPT
92, // LDS_DIRECT_LOAD
92, // LDS_PARAM_LOAD
0, // SCHED_BARRIER
0, // SCHED_GROUP_BARRIER
124,125,125,124, // SCRATCH_LOAD_BLOCK
124, // SCRATCH_LOAD_DWORD
124,125,125,124, // SCRATCH_LOAD_DWORDX2
124,125,125,124, // SCRATCH_LOAD_DWORDX3
124,125,125,124, // SCRATCH_LOAD_DWORDX4
125,125,124, // SCRATCH_LOAD_DWORD
126,127,127,126, // SCRATCH_LOAD_LDS_DWORD
126,127,127,126, // SCRATCH_LOAD_LDS_SBYTE
126,127,127,126, // SCRATCH_LOAD_LDS_SSHORT
126,127,127,126, // SCRATCH_LOAD_LDS_UBYTE
126,127,127,126, // SCRATCH_LOAD_LDS_USHORT
124, // SCRATCH_LOAD_SBYTE
124, // SCRATCH_LOAD_SBYTE_D16
124,125,125,124, // SCRATCH_LOAD_SBYTE_D16_HI
125,128,125,129,124,130,131, // SCRATCH_LOAD_SBYTE_D16
125,125,124, // SCRATCH_LOAD_SBYTE
124, // SCRATCH_LOAD_SHORT_D16
124,125,125,124, // SCRATCH_LOAD_SHORT_D16_HI
125,128,125,129,124,130,131, // SCRATCH_LOAD_SHORT_D16
124,125,125,124, // SCRATCH_LOAD_SSHORT
124, // SCRATCH_LOAD_UBYTE
124, // SCRATCH_LOAD_UBYTE_D16
124,125,125,124, // SCRATCH_LOAD_UBYTE_D16_HI
125,128,125,129,124,130,131, // SCRATCH_LOAD_UBYTE_D16
125,125,124, // SCRATCH_LOAD_UBYTE
124,125,125,124, // SCRATCH_LOAD_USHORT
132,133,133,132, // SCRATCH_STORE_BLOCK
132, // SCRATCH_STORE_BYTE
132,133,133,132, // SCRATCH_STORE_BYTE_D16_HI
133,134,133,135,132,136,137, // SCRATCH_STORE_BYTE
132, // SCRATCH_STORE_DWORD
132,133,133,132, // SCRATCH_STORE_DWORDX2
132,133,133,132, // SCRATCH_STORE_DWORDX3
132,133,133,132, // SCRATCH_STORE_DWORDX4
133,133,132, // SCRATCH_STORE_DWORD
132, // SCRATCH_STORE_SHORT
132,133,133,132, // SCRATCH_STORE_SHORT_D16_HI
133,134,133,135,132,136,137, // SCRATCH_STORE_SHORT
0, // SIMULATED_TRAP
1, // SI_BLOCK_SPILL_V1024_RESTORE
3, // SI_BLOCK_SPILL_V1024_SAVE
0, // SI_BR_UNDEF
0, // SI_CALL
0, // SI_CALL_ISEL
0, // SI_CS_CHAIN_TC_W32
0, // SI_CS_CHAIN_TC_W32_DVGPR
0, // SI_CS_CHAIN_TC_W64
0, // SI_CS_CHAIN_TC_W64_DVGPR
3, // SI_DEMOTE_I1
0, // SI_EARLY_TERMINATE_SCC0
0, // SI_ELSE
2, // SI_END_CF
0, // SI_IF
0, // SI_IF_BREAK
0, // SI_ILLEGAL_COPY
0,0,0,0,0,0,0,0,0,0,0,0,0,0, // SI_INDIRECT_DST
0,0,0,0,0,0,0,0,0,0,0,0,0,0, // SI_INDIRECT_SRC
0, // SI_INIT_EXEC
0, // SI_INIT_EXEC_FROM_INPUT
0, // SI_INIT_M0
0, // SI_INIT_WHOLE_WAVE
2,0, // SI_KILL_F32_COND
2, // SI_KILL_I1_PSEUDO
0, // SI_KILL_I1_TERMINATOR
1, // SI_LIVE_MASK
0, // SI_LOOP
2, // SI_MASKED_UNREACHABLE
0, // SI_PC_ADD_REL
0, // SI_PC_ADD_REL_OFFSET64
0, // SI_PS_LIVE
0, // SI_RESTORE_S32_FROM_VGPR
0, // SI_RETURN
0, // SI_RETURN_TO_EPILOG
1, // SI_SPILL_A1024_RESTORE
3, // SI_SPILL_A1024_SAVE
1, // SI_SPILL_A128_RESTORE
3, // SI_SPILL_A128_SAVE
1, // SI_SPILL_A160_RESTORE
3, // SI_SPILL_A160_SAVE
1, // SI_SPILL_A192_RESTORE
3, // SI_SPILL_A192_SAVE
1, // SI_SPILL_A224_RESTORE
3, // SI_SPILL_A224_SAVE
1, // SI_SPILL_A256_RESTORE
3, // SI_SPILL_A256_SAVE
1, // SI_SPILL_A288_RESTORE
3, // SI_SPILL_A288_SAVE
1, // SI_SPILL_A320_RESTORE
3, // SI_SPILL_A320_SAVE
1, // SI_SPILL_A32_RESTORE
3, // SI_SPILL_A32_SAVE
1, // SI_SPILL_A352_RESTORE
3, // SI_SPILL_A352_SAVE
1, // SI_SPILL_A384_RESTORE
3, // SI_SPILL_A384_SAVE
1, // SI_SPILL_A512_RESTORE
3, // SI_SPILL_A512_SAVE
1, // SI_SPILL_A64_RESTORE
3, // SI_SPILL_A64_SAVE
1, // SI_SPILL_A96_RESTORE
3, // SI_SPILL_A96_SAVE
1, // SI_SPILL_AV1024_RESTORE
3, // SI_SPILL_AV1024_SAVE
1, // SI_SPILL_AV128_RESTORE
3, // SI_SPILL_AV128_SAVE
1, // SI_SPILL_AV160_RESTORE
3, // SI_SPILL_AV160_SAVE
1, // SI_SPILL_AV192_RESTORE
3, // SI_SPILL_AV192_SAVE
1, // SI_SPILL_AV224_RESTORE
3, // SI_SPILL_AV224_SAVE
1, // SI_SPILL_AV256_RESTORE
3, // SI_SPILL_AV256_SAVE
1, // SI_SPILL_AV288_RESTORE
3, // SI_SPILL_AV288_SAVE
1, // SI_SPILL_AV320_RESTORE
3, // SI_SPILL_AV320_SAVE
1, // SI_SPILL_AV32_RESTORE
3, // SI_SPILL_AV32_SAVE
1, // SI_SPILL_AV352_RESTORE
3, // SI_SPILL_AV352_SAVE
1, // SI_SPILL_AV384_RESTORE
3, // SI_SPILL_AV384_SAVE
1, // SI_SPILL_AV512_RESTORE
3, // SI_SPILL_AV512_SAVE
1, // SI_SPILL_AV64_RESTORE
3, // SI_SPILL_AV64_SAVE
1, // SI_SPILL_AV96_RESTORE
3, // SI_SPILL_AV96_SAVE
1, // SI_SPILL_S1024_RESTORE
3, // SI_SPILL_S1024_SAVE
1, // SI_SPILL_S128_RESTORE
3, // SI_SPILL_S128_SAVE
1, // SI_SPILL_S160_RESTORE
3, // SI_SPILL_S160_SAVE
1, // SI_SPILL_S192_RESTORE
3, // SI_SPILL_S192_SAVE
1, // SI_SPILL_S224_RESTORE
3, // SI_SPILL_S224_SAVE
1, // SI_SPILL_S256_RESTORE
3, // SI_SPILL_S256_SAVE
1, // SI_SPILL_S288_RESTORE
3, // SI_SPILL_S288_SAVE
1, // SI_SPILL_S320_RESTORE
3, // SI_SPILL_S320_SAVE
1, // SI_SPILL_S32_RESTORE
3, // SI_SPILL_S32_SAVE
0, // SI_SPILL_S32_TO_VGPR
1, // SI_SPILL_S352_RESTORE
3, // SI_SPILL_S352_SAVE
1, // SI_SPILL_S384_RESTORE
3, // SI_SPILL_S384_SAVE
1, // SI_SPILL_S512_RESTORE
3, // SI_SPILL_S512_SAVE
1, // SI_SPILL_S64_RESTORE
3, // SI_SPILL_S64_SAVE
1, // SI_SPILL_S96_RESTORE
3, // SI_SPILL_S96_SAVE
1, // SI_SPILL_V1024_RESTORE
3, // SI_SPILL_V1024_SAVE
1,3,1,3,1,3,1,3,1,3, // SI_SPILL
1, // SI_SPILL_V256_RESTORE
3, // SI_SPILL_V256_SAVE
1, // SI_SPILL_V288_RESTORE
3, // SI_SPILL_V288_SAVE
1, // SI_SPILL_V320_RESTORE
3, // SI_SPILL_V320_SAVE
1,3, // SI_SPILL
1, // SI_SPILL_V352_RESTORE
3, // SI_SPILL_V352_SAVE
1, // SI_SPILL_V384_RESTORE
3, // SI_SPILL_V384_SAVE
1, // SI_SPILL_V512_RESTORE
3, // SI_SPILL_V512_SAVE
1,3,1,3, // SI_SPILL
1, // SI_SPILL_WWM_AV32_RESTORE
3, // SI_SPILL_WWM_AV32_SAVE
1,3, // SI_SPILL_WWM
0, // SI_TCRETURN
0, // SI_TCRETURN_CHAIN
0, // SI_TCRETURN_GFX
0, // SI_TCRETURN_GFX_WholeWave
0, // SI_WATERFALL_LOOP
0, // SI_WHOLE_WAVE_FUNC_RETURN
0, // SI_WHOLE_WAVE_FUNC_SETUP
0, // SOFT_WQM
0, // STRICT_WQM
0, // STRICT_WWM
138, // S_ABSDIFF_I32
139, // S_ABS_I32
138, // S_ADDC_U32
140, // S_ADDK_I32
0, // S_ADD_CO_PSEUDO
138, // S_ADD_F16
138, // S_ADD_F32
138, // S_ADD_I32
139, // S_ADD_PC_I64
138, // S_ADD_U32
138, // S_ADD_U64
0, // S_ADD_U64_PSEUDO
139, // S_ALLOC_VGPR
139, // S_ANDN1_SAVEEXEC_B32
139, // S_ANDN1_SAVEEXEC_B64
139, // S_ANDN1_WREXEC_B32
139, // S_ANDN1_WREXEC_B64
138,0, // S_ANDN2_B32
138,0, // S_ANDN2_B64
139, // S_ANDN2_SAVEEXEC_B32
139, // S_ANDN2_SAVEEXEC_B64
139, // S_ANDN2_WREXEC_B32
139, // S_ANDN2_WREXEC_B64
138,0, // S_AND_B32
138,0, // S_AND_B64
139,0, // S_AND_SAVEEXEC_B32
139,0, // S_AND_SAVEEXEC_B64
138, // S_ASHR_I32
138, // S_ASHR_I64
141,141,141,141, // S_ATC_PROBE_BUFFER
142,142,142,142, // S_ATC_PROBE
143,143,143,143,143,143, // S_ATOMIC_ADD
143,143,143,143,143,143, // S_ATOMIC_ADD_X2
143,143,143,143,143,143, // S_ATOMIC_AND
143,143,143,143,143,143, // S_ATOMIC_AND_X2
143,143,143,143,143,143, // S_ATOMIC_CMPSWAP
143,143,143,143,143,143, // S_ATOMIC_CMPSWAP_X2
143,143,143,143,143,143, // S_ATOMIC_DEC
143,143,143,143,143,143, // S_ATOMIC_DEC_X2
143,143,143,143,143,143, // S_ATOMIC_INC
143,143,143,143,143,143, // S_ATOMIC_INC_X2
143,143,143,143,143,143, // S_ATOMIC_OR
143,143,143,143,143,143, // S_ATOMIC_OR_X2
143,143,143,143,143,143, // S_ATOMIC_SMAX
143,143,143,143,143,143, // S_ATOMIC_SMAX_X2
143,143,143,143,143,143, // S_ATOMIC_SMIN
143,143,143,143,143,143, // S_ATOMIC_SMIN_X2
143,143,143,143,143,143, // S_ATOMIC_SUB
143,143,143,143,143,143, // S_ATOMIC_SUB_X2
143,143,143,143,143,143, // S_ATOMIC_SWAP
143,143,143,143,143,143, // S_ATOMIC_SWAP_X2
143,143,143,143,143,143, // S_ATOMIC_UMAX
143,143,143,143,143,143, // S_ATOMIC_UMAX_X2
143,143,143,143,143,143, // S_ATOMIC_UMIN
143,143,143,143,143,143, // S_ATOMIC_UMIN_X2
143,143,143,143,143,143, // S_ATOMIC_XOR
143,143,143,143,143,143, // S_ATOMIC_XOR_X2
144, // S_BARRIER
139, // S_BARRIER_INIT
139, // S_BARRIER_INIT_M0
139, // S_BARRIER_JOIN
139, // S_BARRIER_JOIN_M0
144, // S_BARRIER_LEAVE
139, // S_BARRIER_SIGNAL
139, // S_BARRIER_SIGNAL_ISFIRST
139, // S_BARRIER_SIGNAL_ISFIRST_M0
139, // S_BARRIER_SIGNAL_M0
144, // S_BARRIER_WAIT
139, // S_BCNT0_I32_B32
139, // S_BCNT0_I32_B64
139, // S_BCNT1_I32_B32
139, // S_BCNT1_I32_B64
138, // S_BFE_I32
138, // S_BFE_I64
138, // S_BFE_U32
138, // S_BFE_U64
138, // S_BFM_B32
138, // S_BFM_B64
145, // S_BITCMP0_B32
145, // S_BITCMP0_B64
145, // S_BITCMP1_B32
145, // S_BITCMP1_B64
139, // S_BITREPLICATE_B64_B32
139, // S_BITSET0_B32
139, // S_BITSET0_B64
139, // S_BITSET1_B32
139, // S_BITSET1_B64
144,144, // S_BRANCH
139, // S_BREV_B32
139, // S_BREV_B64
146,146,146,146,146,146, // S_BUFFER_ATOMIC_ADD
146,146,146,146,146,146, // S_BUFFER_ATOMIC_ADD_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_AND
146,146,146,146,146,146, // S_BUFFER_ATOMIC_AND_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_CMPSWAP
146,146,146,146,146,146, // S_BUFFER_ATOMIC_CMPSWAP_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_DEC
146,146,146,146,146,146, // S_BUFFER_ATOMIC_DEC_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_INC
146,146,146,146,146,146, // S_BUFFER_ATOMIC_INC_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_OR
146,146,146,146,146,146, // S_BUFFER_ATOMIC_OR_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_SMAX
146,146,146,146,146,146, // S_BUFFER_ATOMIC_SMAX_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_SMIN
146,146,146,146,146,146, // S_BUFFER_ATOMIC_SMIN_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_SUB
146,146,146,146,146,146, // S_BUFFER_ATOMIC_SUB_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_SWAP
146,146,146,146,146,146, // S_BUFFER_ATOMIC_SWAP_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_UMAX
146,146,146,146,146,146, // S_BUFFER_ATOMIC_UMAX_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_UMIN
146,146,146,146,146,146, // S_BUFFER_ATOMIC_UMIN_X2
146,146,146,146,146,146, // S_BUFFER_ATOMIC_XOR
146,146,146,146,146,146, // S_BUFFER_ATOMIC_XOR_X2
147,147,147,147,147,147, // S_BUFFER_LOAD_DWORDX16
147,147,147,147,147,147, // S_BUFFER_LOAD_DWORDX2
147,147,147,147,147,147, // S_BUFFER_LOAD_DWORDX3
147,147,147,147,147,147, // S_BUFFER_LOAD_DWORDX4
147,147,147,147,147,147, // S_BUFFER_LOAD_DWORDX8
147,147,147, // S_BUFFER_LOAD_DWORD
147,147,147, // S_BUFFER_LOAD_I16
147,147,147, // S_BUFFER_LOAD_I8
147,147,147, // S_BUFFER_LOAD_U16
147,147,147, // S_BUFFER_LOAD_U8
148, // S_BUFFER_PREFETCH_DATA
149,149,149, // S_BUFFER_STORE_DWORDX2
149,149,149, // S_BUFFER_STORE_DWORDX4
149,149,149, // S_BUFFER_STORE_DWORD
140, // S_CALL_B64
144, // S_CBRANCH_CDBGSYS
144,144, // S_CBRANCH_CDBGSYS_AND_USER
144,144, // S_CBRANCH_CDBGSYS_OR_USER
144, // S_CBRANCH_CDBGSYS
144,144, // S_CBRANCH_CDBGUSER
144,144, // S_CBRANCH_EXECNZ
144,144, // S_CBRANCH_EXECZ
138, // S_CBRANCH_G_FORK
140, // S_CBRANCH_I_FORK
139, // S_CBRANCH_JOIN
144,144, // S_CBRANCH_SCC0
144,144, // S_CBRANCH_SCC1
144,144, // S_CBRANCH_VCCNZ
144,144, // S_CBRANCH_VCCZ
139, // S_CEIL_F16
139, // S_CEIL_F32
144, // S_CLAUSE
140, // S_CMOVK_I32
139, // S_CMOV_B32
139, // S_CMOV_B64
140, // S_CMPK_EQ_I32
140, // S_CMPK_EQ_U32
140, // S_CMPK_GE_I32
140, // S_CMPK_GE_U32
140, // S_CMPK_GT_I32
140, // S_CMPK_GT_U32
140, // S_CMPK_LE_I32
140, // S_CMPK_LE_U32
140, // S_CMPK_LG_I32
140, // S_CMPK_LG_U32
140, // S_CMPK_LT_I32
140, // S_CMPK_LT_U32
145, // S_CMP_EQ_F16
145, // S_CMP_EQ_F32
145, // S_CMP_EQ_I32
145, // S_CMP_EQ_U32
145, // S_CMP_EQ_U64
145, // S_CMP_GE_F16
145, // S_CMP_GE_F32
145, // S_CMP_GE_I32
145, // S_CMP_GE_U32
145, // S_CMP_GT_F16
145, // S_CMP_GT_F32
145, // S_CMP_GT_I32
145, // S_CMP_GT_U32
145, // S_CMP_LE_F16
145, // S_CMP_LE_F32
145, // S_CMP_LE_I32
145, // S_CMP_LE_U32
145, // S_CMP_LG_F16
145, // S_CMP_LG_F32
145, // S_CMP_LG_I32
145, // S_CMP_LG_U32
145, // S_CMP_LG_U64
145, // S_CMP_LT_F16
145, // S_CMP_LT_F32
145, // S_CMP_LT_I32
145, // S_CMP_LT_U32
145, // S_CMP_NEQ_F16
145, // S_CMP_NEQ_F32
145, // S_CMP_NGE_F16
145, // S_CMP_NGE_F32
145, // S_CMP_NGT_F16
145, // S_CMP_NGT_F32
145, // S_CMP_NLE_F16
145, // S_CMP_NLE_F32
145, // S_CMP_NLG_F16
145, // S_CMP_NLG_F32
145, // S_CMP_NLT_F16
145, // S_CMP_NLT_F32
145, // S_CMP_O_F16
145, // S_CMP_O_F32
145, // S_CMP_U_F16
145, // S_CMP_U_F32
144, // S_CODE_END
138, // S_CSELECT_B32
138, // S_CSELECT_B64
139, // S_CVT_F16_F32
139, // S_CVT_F32_F16
139, // S_CVT_F32_I32
139, // S_CVT_F32_U32
139, // S_CVT_HI_F32_F16
139, // S_CVT_I32_F32
138, // S_CVT_PK_RTZ_F16_F32
139, // S_CVT_U32_F32
142,142,142, // S_DCACHE_DISCARD
142,142,142, // S_DCACHE_DISCARD_X2
142, // S_DCACHE_INV
142, // S_DCACHE_INV_VOL
142, // S_DCACHE_WB
142, // S_DCACHE_WB_VOL
144, // S_DECPERFLEVEL
144, // S_DELAY_ALU
144, // S_DENORM_MODE
144, // S_ENDPGM
144, // S_ENDPGM_ORDERED_PS_DONE
144, // S_ENDPGM_SAVED
139, // S_FF0_I32_B32
139, // S_FF0_I32_B64
139, // S_FF1_I32_B32
139, // S_FF1_I32_B64
139, // S_FLBIT_I32
139, // S_FLBIT_I32_B32
139, // S_FLBIT_I32_B64
139, // S_FLBIT_I32_I64
139, // S_FLOOR_F16
139, // S_FLOOR_F32
138, // S_FMAAK_F32
138, // S_FMAC_F16
138, // S_FMAC_F32
138, // S_FMAMK_F32
139,139, // S_GETPC_B64
140,140, // S_GETREG_B32
139, // S_GET_BARRIER_STATE
139, // S_GET_BARRIER_STATE_M0
139, // S_GET_SHADER_CYCLES_U64
142, // S_GET_WAVEID_IN_WORKGROUP
142, // S_GL1_INV
144, // S_ICACHE_INV
144, // S_INCPERFLEVEL
139,139,139,139,139,139,139,139,139,139,139,139,139,139, // S_INDIRECT_REG_WRITE_MOVREL_B32
139,139,139,139,139, // S_INDIRECT_REG_WRITE_MOVREL_B64
144, // S_INST_PREFETCH
0, // S_INVERSE_BALLOT_U32
0, // S_INVERSE_BALLOT_U64
150,150,150,150,150,150, // S_LOAD_DWORDX16
150,150,150,150,150,150, // S_LOAD_DWORDX2
150,150,150,150,150,150, // S_LOAD_DWORDX3
150,150,150,150,150,150, // S_LOAD_DWORDX4
150,150,150,150,150,150, // S_LOAD_DWORDX8
150,150,150, // S_LOAD_DWORD
150,150,150, // S_LOAD_I16
150,150,150, // S_LOAD_I8
150,150,150, // S_LOAD_U16
150,150,150, // S_LOAD_U8
138, // S_LSHL1_ADD_U32
138, // S_LSHL2_ADD_U32
138, // S_LSHL3_ADD_U32
138, // S_LSHL4_ADD_U32
138, // S_LSHL_B32
138, // S_LSHL_B64
138, // S_LSHR_B32
138, // S_LSHR_B64
138, // S_MAXIMUM_F16
138, // S_MAXIMUM_F32
138, // S_MAX_F16
138, // S_MAX_F32
138, // S_MAX_I32
138, // S_MAX_U32
142, // S_MEMREALTIME
142, // S_MEMTIME
138, // S_MINIMUM_F16
138, // S_MINIMUM_F32
138, // S_MIN_F16
138, // S_MIN_F32
138, // S_MIN_I32
138, // S_MIN_U32
144, // S_MONITOR_SLEEP
140, // S_MOVK_I32
139, // S_MOVRELD_B32
139, // S_MOVRELD_B64
139, // S_MOVRELSD_2_B32
139, // S_MOVRELS_B32
139, // S_MOVRELS_B64
139,139,0, // S_MOV_B32
139,0,0, // S_MOV_B64
140, // S_MULK_I32
138, // S_MUL_F16
138, // S_MUL_F32
138, // S_MUL_HI_I32
138, // S_MUL_HI_U32
138, // S_MUL_I32
0, // S_MUL_I64_I32_PSEUDO
138, // S_MUL_U64
0, // S_MUL_U64_U32_PSEUDO
138, // S_NAND_B32
138, // S_NAND_B64
139, // S_NAND_SAVEEXEC_B32
139, // S_NAND_SAVEEXEC_B64
144, // S_NOP
138, // S_NOR_B32
138, // S_NOR_B64
139, // S_NOR_SAVEEXEC_B32
139, // S_NOR_SAVEEXEC_B64
139, // S_NOT_B32
139, // S_NOT_B64
139, // S_ORN1_SAVEEXEC_B32
139, // S_ORN1_SAVEEXEC_B64
138, // S_ORN2_B32
138, // S_ORN2_B64
139, // S_ORN2_SAVEEXEC_B32
139, // S_ORN2_SAVEEXEC_B64
138,0, // S_OR_B32
138,0, // S_OR_B64
139, // S_OR_SAVEEXEC_B32
139, // S_OR_SAVEEXEC_B64
138, // S_PACK_HH_B32_B16
138, // S_PACK_HL_B32_B16
138, // S_PACK_LH_B32_B16
138, // S_PACK_LL_B32_B16
151, // S_PREFETCH_DATA
151, // S_PREFETCH_DATA_PC_REL
151, // S_PREFETCH_INST
151, // S_PREFETCH_INST_PC_REL
139, // S_QUADMASK_B32
139, // S_QUADMASK_B64
139, // S_RFE_B64
138, // S_RFE_RESTORE_B64
139, // S_RNDNE_F16
139, // S_RNDNE_F32
144, // S_ROUND_MODE
150,150,150,150,150,150, // S_SCRATCH_LOAD_DWORDX2
150,150,150,150,150,150, // S_SCRATCH_LOAD_DWORDX4
150,150,150, // S_SCRATCH_LOAD_DWORD
152,152,152, // S_SCRATCH_STORE_DWORDX2
152,152,152, // S_SCRATCH_STORE_DWORDX4
152,152,152, // S_SCRATCH_STORE_DWORD
144, // S_SENDMSG
144, // S_SENDMSGHALT
139,139, // S_SENDMSG
144, // S_SETHALT
144, // S_SETKILL
139,139, // S_SETPC_B64
144, // S_SETPRIO
144, // S_SETPRIO_INC_WG
140,140, // S_SETREG_B32
140,140, // S_SETREG_IMM32_B32
145, // S_SETVSKIP
139, // S_SET_GPR_IDX_IDX
144, // S_SET_GPR_IDX_MODE
144, // S_SET_GPR_IDX_OFF
145, // S_SET_GPR_IDX_ON
144, // S_SET_VGPR_MSB
139, // S_SEXT_I32_I16
139, // S_SEXT_I32_I8
144, // S_SLEEP
139, // S_SLEEP_VAR
152,152,152, // S_STORE_DWORDX2
152,152,152, // S_STORE_DWORDX4
152,152,152, // S_STORE_DWORD
138, // S_SUBB_U32
140, // S_SUBVECTOR_LOOP_BEGIN
140, // S_SUBVECTOR_LOOP_END
0, // S_SUB_CO_PSEUDO
138, // S_SUB_F16
138, // S_SUB_F32
138, // S_SUB_I32
138, // S_SUB_U32
138, // S_SUB_U64
0, // S_SUB_U64_PSEUDO
139, // S_SWAPPC_B64
144, // S_TRAP
139, // S_TRUNC_F16
139, // S_TRUNC_F32
144,144, // S_TTRACEDATA
0, // S_UADDO_PSEUDO
0, // S_USUBO_PSEUDO
140, // S_VERSION
144, // S_WAITCNT
144, // S_WAITCNT_DEPCTR
153, // S_WAITCNT_EXPCNT
153, // S_WAITCNT_LGKMCNT
153, // S_WAITCNT_VMCNT
153,153, // S_WAITCNT_VSCNT
0,144, // S_WAITCNT
154, // S_WAIT_ASYNCCNT
144,144, // S_WAIT_BVHCNT
144,144, // S_WAIT_DSCNT
144, // S_WAIT_EVENT
144, // S_WAIT_EXPCNT
144, // S_WAIT_IDLE
144,144, // S_WAIT_KMCNT
144, // S_WAIT_LOADCNT
144, // S_WAIT_LOADCNT_DSCNT
144, // S_WAIT_LOADCNT
144,144, // S_WAIT_SAMPLECNT
144, // S_WAIT_STORECNT
144, // S_WAIT_STORECNT_DSCNT
144, // S_WAIT_STORECNT
154, // S_WAIT_TENSORCNT
144,144, // S_WAIT_XCNT
154, // S_WAKEUP
139, // S_WAKEUP_BARRIER
139, // S_WAKEUP_BARRIER_M0
139, // S_WQM_B32
139, // S_WQM_B64
138, // S_XNOR_B32
138, // S_XNOR_B64
139, // S_XNOR_SAVEEXEC_B32
139, // S_XNOR_SAVEEXEC_B64
138,0, // S_XOR_B32
138,0, // S_XOR_B64
139, // S_XOR_SAVEEXEC_B32
139, // S_XOR_SAVEEXEC_B64
155,155,155,155,155,155,155,156,156,155,155,155,155,155,155,155,156,156,155,155,155,155,155,155, // TBUFFER_LOAD_FORMAT_D16_XYZW
155,156,156,155,155,155,155,155,155,155,156,156, // TBUFFER_LOAD_FORMAT_D16_XYZW
157,157,157,157,157,157,157,158,158,157,157,157,157,157,157,157,158,158,157,157,157,157,157,157, // TBUFFER_LOAD_FORMAT_D16_XYZ
157,158,158,157,157,157,157,157,157,157,158,158, // TBUFFER_LOAD_FORMAT_D16_XYZ
159,159,159,159,159,159,159,160,160,159,159,159,159,159,159,159,160,160,159,159,159,159,159,159, // TBUFFER_LOAD_FORMAT_D16_XY
159,160,160,159,159,159,159,159,159,159,160,160, // TBUFFER_LOAD_FORMAT_D16_XY
161,161,161,161,161,161,161,162,162,161,161,161,161,161,161,161,162,162,161,161,161,161,161,161, // TBUFFER_LOAD_FORMAT_D16_X
161,162,162,161,161,161,161,161,161,161,162,162, // TBUFFER_LOAD_FORMAT_D16_X
163,163,163,163,163,163,163,164,164,163,163,163,163,163,163,163,164,164, // TBUFFER_LOAD_FORMAT_XYZW
165,165,165,165,165,165,165,166,166,165,165,165,165,165,165,165,166,166, // TBUFFER_LOAD_FORMAT_XYZ
167,167,167,167,167,167,167,168,168,167,167,167,167,167,167,167,168,168, // TBUFFER_LOAD_FORMAT_XY
169,169,169,169,169,169,169,170,170,169,169,169,169,169,169,169,170,170, // TBUFFER_LOAD_FORMAT_X
171,171,171,171,171,171,171,172,172,171,171,171,171,171,171,171,172,172,171,171,171,171,171,171, // TBUFFER_STORE_FORMAT_D16_XYZW
171,172,172,171,171,171,171,171,171,171,172,172, // TBUFFER_STORE_FORMAT_D16_XYZW
173,173,173,173,173,173,173,174,174,173,173,173,173,173,173,173,174,174,173,173,173,173,173,173, // TBUFFER_STORE_FORMAT_D16_XYZ
173,174,174,173,173,173,173,173,173,173,174,174, // TBUFFER_STORE_FORMAT_D16_XYZ
175,175,175,175,175,175,175,176,176,175,175,175,175,175,175,175,176,176,175,175,175,175,175,175, // TBUFFER_STORE_FORMAT_D16_XY
175,176,176,175,175,175,175,175,175,175,176,176, // TBUFFER_STORE_FORMAT_D16_XY
177,177,177,177,177,177,177,178,178,177,177,177,177,177,177,177,178,178,177,177,177,177,177,177, // TBUFFER_STORE_FORMAT_D16_X
177,178,178,177,177,177,177,177,177,177,178,178, // TBUFFER_STORE_FORMAT_D16_X
179,179,179,179,179,179,179,180,180,179,179,179,179,179,179,179,180,180, // TBUFFER_STORE_FORMAT_XYZW
181,181,181,181,181,181,181,182,182,181,181,181,181,181,181,181,182,182, // TBUFFER_STORE_FORMAT_XYZ
183,183,183,183,183,183,183,184,184,183,183,183,183,183,183,183,184,184, // TBUFFER_STORE_FORMAT_XY
185,185,185,185,185,185,185,186,186,185,185,185,185,185,185,185,186,186, // TBUFFER_STORE_FORMAT_X
187, // TENSOR_LOAD_TO_LDS
187, // TENSOR_LOAD_TO_LDS_D2
119, // TENSOR_SAVE
119, // TENSOR_STOP
188, // TENSOR_STORE_FROM_LDS
188, // TENSOR_STORE_FROM_LDS_D2
189, // V_ACCVGPR_MOV_B32
190, // V_ACCVGPR_READ_B32
190, // V_ACCVGPR_WRITE_B32
191,192, // V_ADD3_U32
193,194,4,192,195, // V_ADDC_U32
193,194,191,192,195, // V_ADD_CO_U32
193,194,4,192,196,197,198,199,200,195,196,197,198,199,200, // V_ADD_F16
193,201,202,203,195, // V_ADD_F32
191,192,193,204,205,206, // V_ADD_F64
191,192,207,199,207,199, // V_ADD_I16
191,192, // V_ADD_I32
191,192, // V_ADD_LSHL_U32
191,192, // V_ADD_MAX_I32
191,192, // V_ADD_MAX_U32
191,192, // V_ADD_MIN_I32
191,192, // V_ADD_MIN_U32
191,192,207,199,207,199, // V_ADD_NC_U16
193,194,4,192,195, // V_ADD_U16
193,208,209,210,195, // V_ADD_U32
0, // V_ADD_U64_PSEUDO
193,194,4,192, // V_ADD_U64
191,192,207,199,191,192,207,199, // V_ALIGNBIT_B32
191,192,207,199,191,192,207,199, // V_ALIGNBYTE_B32
207,199,207,199, // V_AND_B16
193,211,212,213,195, // V_AND_B32
191,192, // V_AND_OR_B32
193,194,4,192,207,199,191,195,207,199, // V_ASHRREV_I16
193,214,215,216,195, // V_ASHRREV_I32
191,192, // V_ASHRREV_I64
193,194,4,192,195, // V_ASHR_I32
217,218, // V_ASHR_I64
191,192, // V_ASHR_PK_I8_I32
191,192, // V_ASHR_PK_U8_I32
193,194,191,192,195, // V_BCNT_U32_B32
191,192, // V_BFE_I32
191,192, // V_BFE_U32
191,192, // V_BFI_B32
193,194,191,192,195, // V_BFM_B32
219,189,4,192,220, // V_BFREV_B32
191,192,4,192,207,199,207,199, // V_BITOP3_B16
221,222, // V_BITOP3_B32
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CEIL_F16
219,189,4,192,220, // V_CEIL_F32
226,227,228,218, // V_CEIL_F64
189,4, // V_CLREXCP
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_EQ_F32
229,4,229,4, // V_CMPSX_EQ_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_F_F32
229,4,229,4, // V_CMPSX_F_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_GE_F32
229,4,229,4, // V_CMPSX_GE_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_GT_F32
229,4,229,4, // V_CMPSX_GT_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_LE_F32
229,4,229,4, // V_CMPSX_LE_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_LG_F32
229,4,229,4, // V_CMPSX_LG_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_LT_F32
229,4,229,4, // V_CMPSX_LT_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_NEQ_F32
229,4,229,4, // V_CMPSX_NEQ_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_NGE_F32
229,4,229,4, // V_CMPSX_NGE_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_NGT_F32
229,4,229,4, // V_CMPSX_NGT_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_NLE_F32
229,4,229,4, // V_CMPSX_NLE_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_NLG_F32
229,4,229,4, // V_CMPSX_NLG_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_NLT_F32
229,4,229,4, // V_CMPSX_NLT_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_O_F32
229,4,229,4, // V_CMPSX_O_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_TRU_F32
229,4,229,4, // V_CMPSX_TRU_F64
229,230,4,192,229,230,4,192,231,231, // V_CMPSX_U_F32
229,4,229,4, // V_CMPSX_U_F64
229,230,4,192,231, // V_CMPS_EQ_F32
229,4, // V_CMPS_EQ_F64
229,230,4,192,231, // V_CMPS_F_F32
229,4, // V_CMPS_F_F64
229,230,4,192,231, // V_CMPS_GE_F32
229,4, // V_CMPS_GE_F64
229,230,4,192,231, // V_CMPS_GT_F32
229,4, // V_CMPS_GT_F64
229,230,4,192,231, // V_CMPS_LE_F32
229,4, // V_CMPS_LE_F64
229,230,4,192,231, // V_CMPS_LG_F32
229,4, // V_CMPS_LG_F64
229,230,4,192,231, // V_CMPS_LT_F32
229,4, // V_CMPS_LT_F64
229,230,4,192,231, // V_CMPS_NEQ_F32
229,4, // V_CMPS_NEQ_F64
229,230,4,192,231, // V_CMPS_NGE_F32
229,4, // V_CMPS_NGE_F64
229,230,4,192,231, // V_CMPS_NGT_F32
229,4, // V_CMPS_NGT_F64
229,230,4,192,231, // V_CMPS_NLE_F32
229,4, // V_CMPS_NLE_F64
229,230,4,192,231, // V_CMPS_NLG_F32
229,4, // V_CMPS_NLG_F64
229,230,4,192,231, // V_CMPS_NLT_F32
229,4, // V_CMPS_NLT_F64
229,230,4,192,231, // V_CMPS_O_F32
229,4, // V_CMPS_O_F64
229,230,4,192,231, // V_CMPS_TRU_F32
229,4, // V_CMPS_TRU_F64
229,230,4,192,231, // V_CMPS_U_F32
229,4, // V_CMPS_U_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_CLASS_F16
232,233,198,234,235,235, // V_CMPX_CLASS_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_CLASS_F32
229,4,229,4, // V_CMPX_CLASS_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_EQ_F16
232,233,198,234,235,235, // V_CMPX_EQ_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_EQ_F32
229,4,229,4, // V_CMPX_EQ_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_EQ_I16
232,233,198,234,235,235, // V_CMPX_EQ_I16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_EQ_I32
229,4,229,4, // V_CMPX_EQ_I64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_EQ_U16
232,233,198,234,235,235, // V_CMPX_EQ_U16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_EQ_U32
229,4,229,4, // V_CMPX_EQ_U64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_F_F16
232,233,198,234,235,235, // V_CMPX_F_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_F_F32
229,4,229,4, // V_CMPX_F_F64
229,230,4,192,232,233,198,199,232,233,198,199,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_F_I16
232,233,198,199,235,235, // V_CMPX_F_I16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_F_I32
229,4,229,4, // V_CMPX_F_I64
229,230,4,192,232,233,198,199,232,233,198,199,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_F_U16
232,233,198,199,235,235, // V_CMPX_F_U16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_F_U32
229,4,229,4, // V_CMPX_F_U64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_GE_F16
232,233,198,234,235,235, // V_CMPX_GE_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_GE_F32
229,4,229,4, // V_CMPX_GE_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_GE_I16
232,233,198,234,235,235, // V_CMPX_GE_I16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_GE_I32
229,4,229,4, // V_CMPX_GE_I64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_GE_U16
232,233,198,234,235,235, // V_CMPX_GE_U16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_GE_U32
229,4,229,4, // V_CMPX_GE_U64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_GT_F16
232,233,198,234,235,235, // V_CMPX_GT_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_GT_F32
229,4,229,4, // V_CMPX_GT_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_GT_I16
232,233,198,234,235,235, // V_CMPX_GT_I16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_GT_I32
229,4,229,4, // V_CMPX_GT_I64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_GT_U16
232,233,198,234,235,235, // V_CMPX_GT_U16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_GT_U32
229,4,229,4, // V_CMPX_GT_U64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_LE_F16
232,233,198,234,235,235, // V_CMPX_LE_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_LE_F32
229,4,229,4, // V_CMPX_LE_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_LE_I16
232,233,198,234,235,235, // V_CMPX_LE_I16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_LE_I32
229,4,229,4, // V_CMPX_LE_I64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_LE_U16
232,233,198,234,235,235, // V_CMPX_LE_U16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_LE_U32
229,4,229,4, // V_CMPX_LE_U64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_LG_F16
232,233,198,234,235,235, // V_CMPX_LG_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_LG_F32
229,4,229,4, // V_CMPX_LG_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_LT_F16
232,233,198,234,235,235, // V_CMPX_LT_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_LT_F32
229,4,229,4, // V_CMPX_LT_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_LT_I16
232,233,198,234,235,235, // V_CMPX_LT_I16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_LT_I32
229,4,229,4, // V_CMPX_LT_I64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_LT_U16
232,233,198,234,235,235, // V_CMPX_LT_U16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_LT_U32
229,4,229,4, // V_CMPX_LT_U64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_NEQ_F16
232,233,198,234,235,235, // V_CMPX_NEQ_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_NEQ_F32
229,4,229,4, // V_CMPX_NEQ_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_NE_I16
232,233,198,234,235,235, // V_CMPX_NE_I16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_NE_I32
229,4,229,4, // V_CMPX_NE_I64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_NE_U16
232,233,198,234,235,235, // V_CMPX_NE_U16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_NE_U32
229,4,229,4, // V_CMPX_NE_U64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_NGE_F16
232,233,198,234,235,235, // V_CMPX_NGE_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_NGE_F32
229,4,229,4, // V_CMPX_NGE_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_NGT_F16
232,233,198,234,235,235, // V_CMPX_NGT_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_NGT_F32
229,4,229,4, // V_CMPX_NGT_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_NLE_F16
232,233,198,234,235,235, // V_CMPX_NLE_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_NLE_F32
229,4,229,4, // V_CMPX_NLE_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_NLG_F16
232,233,198,234,235,235, // V_CMPX_NLG_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_NLG_F32
229,4,229,4, // V_CMPX_NLG_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_NLT_F16
232,233,198,234,235,235, // V_CMPX_NLT_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_NLT_F32
229,4,229,4, // V_CMPX_NLT_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_O_F16
232,233,198,234,235,235, // V_CMPX_O_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_O_F32
229,4,229,4, // V_CMPX_O_F64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_TRU_F16
232,233,198,234,235,235, // V_CMPX_TRU_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_TRU_F32
229,4,229,4, // V_CMPX_TRU_F64
229,230,4,192,232,233,198,199,232,233,198,199,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_T_I16
232,233,198,199,235,235, // V_CMPX_T_I16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_T_I32
229,4,229,4, // V_CMPX_T_I64
229,230,4,192,232,233,198,199,232,233,198,199,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_T_U16
232,233,198,199,235,235, // V_CMPX_T_U16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_T_U32
229,4,229,4, // V_CMPX_T_U64
229,230,4,192,232,233,198,199,232,233,198,234,235,235,229,230,4,192,231,231,232,233,198,199, // V_CMPX_U_F16
232,233,198,234,235,235, // V_CMPX_U_F16
229,230,4,192,229,230,4,236,231,231, // V_CMPX_U_F32
229,4,229,4, // V_CMPX_U_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_CLASS_F16
229,230,4,236,231, // V_CMP_CLASS_F32
229,4, // V_CMP_CLASS_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_EQ_F16
229,230,4,236,231, // V_CMP_EQ_F32
229,4, // V_CMP_EQ_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_EQ_I16
229,230,4,236,231, // V_CMP_EQ_I32
229,4, // V_CMP_EQ_I64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_EQ_U16
229,230,4,236,231, // V_CMP_EQ_U32
229,4, // V_CMP_EQ_U64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_F_F16
229,230,4,236,231, // V_CMP_F_F32
229,4, // V_CMP_F_F64
229,230,4,192,232,233,198,199,235,231,232,233,198,199,235, // V_CMP_F_I16
229,230,4,236,231, // V_CMP_F_I32
229,4, // V_CMP_F_I64
229,230,4,192,232,233,198,199,235,231,232,233,198,199,235, // V_CMP_F_U16
229,230,4,236,231, // V_CMP_F_U32
229,4, // V_CMP_F_U64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_GE_F16
229,230,4,236,231, // V_CMP_GE_F32
229,4, // V_CMP_GE_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_GE_I16
229,230,4,236,231, // V_CMP_GE_I32
229,4, // V_CMP_GE_I64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_GE_U16
229,230,4,236,231, // V_CMP_GE_U32
229,4, // V_CMP_GE_U64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_GT_F16
229,230,4,236,231, // V_CMP_GT_F32
229,4, // V_CMP_GT_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_GT_I16
229,230,4,236,231, // V_CMP_GT_I32
229,4, // V_CMP_GT_I64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_GT_U16
229,230,4,236,231, // V_CMP_GT_U32
229,4, // V_CMP_GT_U64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_LE_F16
229,230,4,236,231, // V_CMP_LE_F32
229,4, // V_CMP_LE_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_LE_I16
229,230,4,236,231, // V_CMP_LE_I32
229,4, // V_CMP_LE_I64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_LE_U16
229,230,4,236,231, // V_CMP_LE_U32
229,4, // V_CMP_LE_U64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_LG_F16
229,230,4,236,231, // V_CMP_LG_F32
229,4, // V_CMP_LG_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_LT_F16
229,230,4,236,231, // V_CMP_LT_F32
229,4, // V_CMP_LT_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_LT_I16
229,230,4,236,231, // V_CMP_LT_I32
229,4, // V_CMP_LT_I64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_LT_U16
229,230,4,236,231, // V_CMP_LT_U32
229,4, // V_CMP_LT_U64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_NEQ_F16
229,230,4,236,231, // V_CMP_NEQ_F32
229,4, // V_CMP_NEQ_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_NE_I16
229,230,4,236,231, // V_CMP_NE_I32
229,4, // V_CMP_NE_I64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_NE_U16
229,230,4,236,231, // V_CMP_NE_U32
229,4, // V_CMP_NE_U64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_NGE_F16
229,230,4,236,231, // V_CMP_NGE_F32
229,4, // V_CMP_NGE_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_NGT_F16
229,230,4,236,231, // V_CMP_NGT_F32
229,4, // V_CMP_NGT_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_NLE_F16
229,230,4,236,231, // V_CMP_NLE_F32
229,4, // V_CMP_NLE_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_NLG_F16
229,230,4,236,231, // V_CMP_NLG_F32
229,4, // V_CMP_NLG_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_NLT_F16
229,230,4,236,231, // V_CMP_NLT_F32
229,4, // V_CMP_NLT_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_O_F16
229,230,4,236,231, // V_CMP_O_F32
229,4, // V_CMP_O_F64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_TRU_F16
229,230,4,236,231, // V_CMP_TRU_F32
229,4, // V_CMP_TRU_F64
229,230,4,192,232,233,198,199,235,231,232,233,198,199,235, // V_CMP_T_I16
229,230,4,236,231, // V_CMP_T_I32
229,4, // V_CMP_T_I64
229,230,4,192,232,233,198,199,235,231,232,233,198,199,235, // V_CMP_T_U16
229,230,4,236,231, // V_CMP_T_U32
229,4, // V_CMP_T_U64
229,230,4,192,232,233,198,234,235,231,232,233,198,234,235, // V_CMP_U_F16
229,230,4,236,231, // V_CMP_U_F32
229,4, // V_CMP_U_F64
196,197,207,199,200,196,197,207,199,200, // V_CNDMASK_B16
193,237,238,192,195, // V_CNDMASK_B32
4, // V_CNDMASK_B64_PSEUDO
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_COS_BF16
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_COS_F16
239,240,241,242,248, // V_COS_F32
191,192, // V_CUBEID_F32
191,192, // V_CUBEMA_F32
191,192, // V_CUBESC_F32
191,192, // V_CUBETC_F32
219,189,4,192,223,224,198,199,225,223,224,198,199,225, // V_CVT_F16_BF8
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CVT_F16_F32
219,189,4,192,223,224,198,199,225,223,224,198,199,225, // V_CVT_F16_FP8
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CVT_F16_I16
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CVT_F16_U16
219,189,4,192,223,224,198,199,225,223,224,198,199,225,223,224,198,199,225,220,223,224,198,199, // V_CVT_F32_BF16
225, // V_CVT_F32_BF16
219,189,249,250, // V_CVT_F32_BF8_OP_SEL
219,189,4,192,220, // V_CVT_F32_BF8
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CVT_F32_F16
226,227,228,218, // V_CVT_F32_F64
219,189,249,250, // V_CVT_F32_FP8_OP_SEL
219,189,4,192,219,189,4,192,220, // V_CVT_F32_FP8
219,189,4,192,220, // V_CVT_F32_I32
219,189,4,192,220, // V_CVT_F32_U32
219,189,4,192,220, // V_CVT_F32_UBYTE0
219,189,4,192,220, // V_CVT_F32_UBYTE1
219,189,4,192,220, // V_CVT_F32_UBYTE2
219,189,4,192,220, // V_CVT_F32_UBYTE3
219,189,4,192, // V_CVT_F64_F32
219,189,4,192, // V_CVT_F64_I32
219,189,4,192, // V_CVT_F64_U32
219,189,4,192,220, // V_CVT_FLR_I32_F32
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CVT_I16_F16
219,189,4,192,220, // V_CVT_I32_F32
226,227,228,218, // V_CVT_I32_F64
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CVT_I32_I16
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CVT_NORM_I16_F16
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CVT_NORM_U16_F16
219,189,4,192,220, // V_CVT_OFF_F32_I4
194,191, // V_CVT_PKACCUM_U8_F32
191,192,207,199,207,199, // V_CVT_PKNORM_I16_F16
193,194,191,192,195, // V_CVT_PKNORM_I16_F32
191,192,207,199,207,199, // V_CVT_PKNORM_U16_F16
193,194,191,192,195, // V_CVT_PKNORM_U16_F32
193,194,4,192,195, // V_CVT_PKRTZ_F16_F32
191,192, // V_CVT_PK_BF16_F32
4,192,207,199,207,199, // V_CVT_PK_BF8_F16
191,192,207,199,207,199, // V_CVT_PK_BF8_F32
219,189,4,192,223,251,207,199,223,251,207,199, // V_CVT_PK_F16_BF8
191,192, // V_CVT_PK_F16_F32
219,189,4,192,223,251,207,199,223,251,207,199, // V_CVT_PK_F16_FP8
219,189,4,192,224,252,199,220,224,252,199, // V_CVT_PK_F32_BF8
219,189,4,192,224,252,199,220,224,252,199, // V_CVT_PK_F32_FP8
4,192,207,199,207,199, // V_CVT_PK_FP8_F16
191,192,207,199,4,192,207,199,207,199,207,199, // V_CVT_PK_FP8_F32
191,192, // V_CVT_PK_I16_F32
193,194,191,192,195, // V_CVT_PK_I16_I32
191,192, // V_CVT_PK_U16_F32
193,194,191,192,195, // V_CVT_PK_U16_U32
191,192, // V_CVT_PK_U8_F32
219,189,4,192,220, // V_CVT_RPI_I32_F32
191, // V_CVT_SCALEF32_2XPK16_BF6_F32
191, // V_CVT_SCALEF32_2XPK16_FP6_F32
191, // V_CVT_SCALEF32_F16_BF8
191, // V_CVT_SCALEF32_F16_FP8
191, // V_CVT_SCALEF32_F32_BF8
191, // V_CVT_SCALEF32_F32_FP8
191, // V_CVT_SCALEF32_PK16_BF6_BF16
191, // V_CVT_SCALEF32_PK16_BF6_F16
191, // V_CVT_SCALEF32_PK16_BF6_F32
191, // V_CVT_SCALEF32_PK16_FP6_BF16
191, // V_CVT_SCALEF32_PK16_FP6_F16
191, // V_CVT_SCALEF32_PK16_FP6_F32
191, // V_CVT_SCALEF32_PK32_BF16_BF6
191, // V_CVT_SCALEF32_PK32_BF16_FP6
191, // V_CVT_SCALEF32_PK32_BF6_BF16
191, // V_CVT_SCALEF32_PK32_BF6_F16
191, // V_CVT_SCALEF32_PK32_F16_BF6
191, // V_CVT_SCALEF32_PK32_F16_FP6
191, // V_CVT_SCALEF32_PK32_F32_BF6
191, // V_CVT_SCALEF32_PK32_F32_FP6
191, // V_CVT_SCALEF32_PK32_FP6_BF16
191, // V_CVT_SCALEF32_PK32_FP6_F16
191, // V_CVT_SCALEF32_PK8_BF8_BF16
191, // V_CVT_SCALEF32_PK8_BF8_F16
191, // V_CVT_SCALEF32_PK8_BF8_F32
191, // V_CVT_SCALEF32_PK8_FP4_BF16
191, // V_CVT_SCALEF32_PK8_FP4_F16
191, // V_CVT_SCALEF32_PK8_FP4_F32
191, // V_CVT_SCALEF32_PK8_FP8_BF16
191, // V_CVT_SCALEF32_PK8_FP8_F16
191, // V_CVT_SCALEF32_PK8_FP8_F32
191, // V_CVT_SCALEF32_PK_BF16_BF8
191, // V_CVT_SCALEF32_PK_BF16_FP4
191, // V_CVT_SCALEF32_PK_BF16_FP8
191, // V_CVT_SCALEF32_PK_BF8_BF16
191, // V_CVT_SCALEF32_PK_BF8_F16
191, // V_CVT_SCALEF32_PK_BF8_F32
191, // V_CVT_SCALEF32_PK_F16_BF8
191, // V_CVT_SCALEF32_PK_F16_FP4
191, // V_CVT_SCALEF32_PK_F16_FP8
191,192, // V_CVT_SCALEF32_PK_F32_BF8
191,192, // V_CVT_SCALEF32_PK_F32_FP4
191,192, // V_CVT_SCALEF32_PK_F32_FP8
253, // V_CVT_SCALEF32_PK_FP4_BF16
253, // V_CVT_SCALEF32_PK_FP4_F16
253, // V_CVT_SCALEF32_PK_FP4_F32
191, // V_CVT_SCALEF32_PK_FP8_BF16
191, // V_CVT_SCALEF32_PK_FP8_F16
191, // V_CVT_SCALEF32_PK_FP8_F32
253, // V_CVT_SCALEF32_SR_BF8_BF16
253, // V_CVT_SCALEF32_SR_BF8_F16
253, // V_CVT_SCALEF32_SR_BF8_F32
253, // V_CVT_SCALEF32_SR_FP8_BF16
253, // V_CVT_SCALEF32_SR_FP8_F16
253, // V_CVT_SCALEF32_SR_FP8_F32
191, // V_CVT_SCALEF32_SR_PK16_BF6_BF16
191, // V_CVT_SCALEF32_SR_PK16_BF6_F16
191, // V_CVT_SCALEF32_SR_PK16_BF6_F32
191, // V_CVT_SCALEF32_SR_PK16_FP6_BF16
191, // V_CVT_SCALEF32_SR_PK16_FP6_F16
191, // V_CVT_SCALEF32_SR_PK16_FP6_F32
191, // V_CVT_SCALEF32_SR_PK32_BF6_BF16
191, // V_CVT_SCALEF32_SR_PK32_BF6_F16
191, // V_CVT_SCALEF32_SR_PK32_BF6_F32
191, // V_CVT_SCALEF32_SR_PK32_FP6_BF16
191, // V_CVT_SCALEF32_SR_PK32_FP6_F16
191, // V_CVT_SCALEF32_SR_PK32_FP6_F32
191, // V_CVT_SCALEF32_SR_PK8_BF8_BF16
191, // V_CVT_SCALEF32_SR_PK8_BF8_F16
191, // V_CVT_SCALEF32_SR_PK8_BF8_F32
191, // V_CVT_SCALEF32_SR_PK8_FP4_BF16
191, // V_CVT_SCALEF32_SR_PK8_FP4_F16
191, // V_CVT_SCALEF32_SR_PK8_FP4_F32
191, // V_CVT_SCALEF32_SR_PK8_FP8_BF16
191, // V_CVT_SCALEF32_SR_PK8_FP8_F16
191, // V_CVT_SCALEF32_SR_PK8_FP8_F32
254, // V_CVT_SCALEF32_SR_PK_FP4_BF16
254, // V_CVT_SCALEF32_SR_PK_FP4_F16
254, // V_CVT_SCALEF32_SR_PK_FP4_F32
191, // V_CVT_SCALE_PK16_BF16_BF6
191, // V_CVT_SCALE_PK16_BF16_FP6
191, // V_CVT_SCALE_PK16_F16_BF6
191, // V_CVT_SCALE_PK16_F16_FP6
191, // V_CVT_SCALE_PK16_F32_BF6
191, // V_CVT_SCALE_PK16_F32_FP6
191, // V_CVT_SCALE_PK8_BF16_BF8
191, // V_CVT_SCALE_PK8_BF16_FP4
191, // V_CVT_SCALE_PK8_BF16_FP8
191, // V_CVT_SCALE_PK8_F16_BF8
191, // V_CVT_SCALE_PK8_F16_FP4
191, // V_CVT_SCALE_PK8_F16_FP8
191, // V_CVT_SCALE_PK8_F32_BF8
191, // V_CVT_SCALE_PK8_F32_FP4
191, // V_CVT_SCALE_PK8_F32_FP8
191, // V_CVT_SR_BF16_F32
255,256,257,258,257,258, // V_CVT_SR_BF8_F16
253,256,253,256, // V_CVT_SR_BF8_F32
191, // V_CVT_SR_F16_F32
255,256,257,258,257,258, // V_CVT_SR_FP8_F16
253,256,253,256,253,256, // V_CVT_SR_FP8_F32
191,192, // V_CVT_SR_PK_BF16_F32
191,192, // V_CVT_SR_PK_F16_F32
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CVT_U16_F16
219,189,4,192,220, // V_CVT_U32_F32
226,227,228,218, // V_CVT_U32_F64
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_CVT_U32_U16
191,192,191,192,207,199,207,199, // V_DIV_FIXUP_F16
191, // V_DIV_FIXUP_F32
217,218, // V_DIV_FIXUP_F64
191, // V_DIV_FMAS_F32
217,218, // V_DIV_FMAS_F64
191, // V_DIV_SCALE_F32
217,218, // V_DIV_SCALE_F64
193,259,260,261, // V_DOT2C_F32_BF16
193,262,263,264, // V_DOT2C_F32_F16
193,194,265, // V_DOT2C_I32_I16
4,192,207,199,207,199, // V_DOT2_BF16_BF16
4,192,207,199,207,199, // V_DOT2_F16_F16
190,266, // V_DOT2_F32_BF16
190,266, // V_DOT2_F32_F16
190, // V_DOT2_I32_I16
190, // V_DOT2_U32_U16
193,267,265, // V_DOT4C_I32_I8
190,266, // V_DOT4_F32_BF8_BF8
190,266, // V_DOT4_F32_BF8_FP8
190,266, // V_DOT4_F32_FP8_BF8
190,266, // V_DOT4_F32_FP8_FP8
190, // V_DOT4_I32_I8
190, // V_DOT4_I32_IU8
190, // V_DOT4_U32_U8
193,194,265, // V_DOT8C_I32_I4
190, // V_DOT8_I32_I4
190, // V_DOT8_I32_IU4
190, // V_DOT8_U32_U4
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_EXP_BF16
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_EXP_F16
239,240,241,242,248, // V_EXP_F32
239,240,241,242,248, // V_EXP_LEGACY_F32
219,189,4,192,220, // V_FFBH_I32
219,189,4,192,220, // V_FFBH_U32
219,189,4,192,220, // V_FFBL_B32
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_FLOOR_F16
219,189,4,192,220, // V_FLOOR_F32
226,227,228,218, // V_FLOOR_F64
267,268,268, // V_FMAAK_F16
269, // V_FMAAK_F32
267, // V_FMAAK_F64
193,194,265,192,196,197,270,199,200,195,196,197,270,199,200, // V_FMAC_F16
193,271,272,273,195, // V_FMAC_F32
193,194,265,192, // V_FMAC_F64
194,265,192,195, // V_FMAC_LEGACY_F32
267,268,268, // V_FMAMK_F16
274, // V_FMAMK_F32
267, // V_FMAMK_F64
191,192,191,192,207,199,207,199, // V_FMA_F16
275,276, // V_FMA_F32
277,278, // V_FMA_F64
191,192, // V_FMA_LEGACY_F32
190,266, // V_FMA_MIXHI_BF16
190,266, // V_FMA_MIXHI_F16
190,266, // V_FMA_MIXLO_BF16
190,266, // V_FMA_MIXLO_F16
279,280, // V_FMA_MIX_BF16
279,280, // V_FMA_MIX_F16
190, // V_FMA_MIX_F32
190,266, // V_FMA_MIX_F32_BF16
266, // V_FMA_MIX_F32
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_FRACT_F16
219,189,4,192,220, // V_FRACT_F32
226,227,228,218, // V_FRACT_F64
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_FREXP_EXP_I16_F16
219,189,4,192,220, // V_FREXP_EXP_I32_F32
226,227,228,218, // V_FREXP_EXP_I32_F64
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_FREXP_MANT_F16
219,189,4,192,220, // V_FREXP_MANT_F32
226,227,228,218, // V_FREXP_MANT_F64
0,0,0,0,0,0,0,0,0,0,0,0,0,0, // V_INDIRECT_REG_READ_GPR_IDX_B32
0,0,0,0,0,0,0,0,0,0,0,0,0,0, // V_INDIRECT_REG_WRITE_GPR_IDX_B32
189,189,189,189,189,189,189,189,189,189,189,189,189,189, // V_INDIRECT_REG_WRITE_MOVREL_B32
281,4, // V_INTERP_MOV_F32
282,282, // V_INTERP_P10_F16_F32
283, // V_INTERP_P10_F32
282,282, // V_INTERP_P10_RTZ_F16_F32
191, // V_INTERP_P1LL_F16
191, // V_INTERP_P1LV_F16
281, // V_INTERP_P1_F32
281, // V_INTERP_P1_F32_16bank
4, // V_INTERP_P1_F32
191, // V_INTERP_P2_F16
282,282, // V_INTERP_P2_F16_F32
191, // V_INTERP_P2_F16
281,191,283, // V_INTERP_P2_F32
282,282, // V_INTERP_P2_RTZ_F16_F32
193,194,4,192,196,197,198,199,200,195,196,197,198,199,200, // V_LDEXP_F16
193,194,191,192,195, // V_LDEXP_F32
217,218, // V_LDEXP_F64
191,192, // V_LERP_U8
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_LOG_BF16
239,240,241,242,248, // V_LOG_CLAMP_F32
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_LOG_F16
239,240,241,242,248, // V_LOG_F32
239,240,241,242,248, // V_LOG_LEGACY_F32
193,194,4,192,207,199,191,195,207,199, // V_LSHLREV_B16
193,284,285,286,195, // V_LSHLREV_B32
191,192,193,194,4,192, // V_LSHLREV_B64
191,192, // V_LSHL_ADD_U32
191,192, // V_LSHL_ADD_U64
193,194,4,192,195, // V_LSHL_B32
217,218, // V_LSHL_B64
191,192, // V_LSHL_OR_B32
193,194,4,192,207,199,191,195,207,199, // V_LSHRREV_B16
193,287,288,289,195, // V_LSHRREV_B32
191,192, // V_LSHRREV_B64
193,194,4,192,195, // V_LSHR_B32
217,218, // V_LSHR_B64
193,194,265,192,195, // V_MAC_F16
193,194,265,192,195, // V_MAC_F32
194,265,192,195, // V_MAC_LEGACY_F32
267, // V_MADAK_F16
267, // V_MADAK_F32
267, // V_MADMK_F16
267, // V_MADMK_F32
191,192,191,192, // V_MAD_F16
191,192, // V_MAD_F32
191,192,191,192,207,199,207,199, // V_MAD_I16
191,192,207,199,207,199, // V_MAD_I32_I16
191,192, // V_MAD_I32_I24
191,192,191, // V_MAD_I64_I32
191,192, // V_MAD_LEGACY_F32
190,266, // V_MAD_MIXHI_F16
190,266, // V_MAD_MIXLO_F16
190,266, // V_MAD_MIX_F32
191,192, // V_MAD_NC_I64_I32
191,192, // V_MAD_NC_U64_U32
191,192,191,192,207,199,207,199, // V_MAD_U16
191,192,207,199,207,199, // V_MAD_U32_U16
191,192, // V_MAD_U32_U24
290,291, // V_MAD_U32
191,192,191, // V_MAD_U64_U32
191,192,207,199,207,199, // V_MAX3_F16
191,192, // V_MAX3_F32
191,192,207,199,207,199, // V_MAX3_I16
191,192, // V_MAX3_I32
191,192,207,199,207,199, // V_MAX3_U16
191,192, // V_MAX3_U32
4,192,207,199,207,199, // V_MAXIMUM3_F16
191,192, // V_MAXIMUM3_F32
4,192,207,199,207,199, // V_MAXIMUMMINIMUM_F16
191,192, // V_MAXIMUMMINIMUM_F32
4,192,207,199,207,199, // V_MAXIMUM_F16
191,192, // V_MAXIMUM_F32
217,218, // V_MAXIMUM_F64
4,192,207,199,207,199, // V_MAXMIN_F16
191,192, // V_MAXMIN_F32
191,192, // V_MAXMIN_I32
191,192, // V_MAXMIN_U32
4,192, // V_MAX_BF16_PSEUDO
193,194,4,192,196,197,198,199,200,195,196,197,198,199,200, // V_MAX_F16
193,292,293,294,195, // V_MAX_F32
191,192, // V_MAX_F64
193,194,4,192,207,199,191,195,207,199, // V_MAX_I16
193,295,296,297,195, // V_MAX_I32
191,192, // V_MAX_I64
193,194,4,192,195, // V_MAX_LEGACY_F32
298,299,300,301, // V_MAX_NUM_F64
193,194,4,192,207,199,191,195,207,199, // V_MAX_U16
193,194,4,192,195, // V_MAX_U32
191,192, // V_MAX_U64
193,194,191,192,195, // V_MBCNT_HI_U32_B32
193,194,191,192,195, // V_MBCNT_LO_U32_B32
191,192,207,199,207,199, // V_MED3_F16
191,192, // V_MED3_F32
191,192,207,199,207,199, // V_MED3_I16
191,192, // V_MED3_I32
191,192,207,199,207,199, // V_MED3_U16
191,192, // V_MED3_U32
302,302,303,303,304,304,305,305,306,306,307,307,308,308,309,309,310,310, // V_MFMA_F32_16X16X128_F8F6F4
311,311, // V_MFMA_F32_16X16X16BF16_1K
311,311, // V_MFMA_F32_16X16X16F16
312,312,312,312, // V_MFMA_F32_16X16X1F32
312,312,312,312, // V_MFMA_F32_16X16X2BF16
311,311, // V_MFMA_F32_16X16X32_BF16
311,311, // V_MFMA_F32_16X16X32_BF8_BF8
311,311, // V_MFMA_F32_16X16X32_BF8_FP8
311,311, // V_MFMA_F32_16X16X32_F16
311,311, // V_MFMA_F32_16X16X32_FP8_BF8
311,311, // V_MFMA_F32_16X16X32_FP8_FP8
311,311,311,311, // V_MFMA_F32_16X16X4BF16_1K
311,311,311,311, // V_MFMA_F32_16X16X4F16
312,312, // V_MFMA_F32_16X16X4F32
312,312, // V_MFMA_F32_16X16X8BF16
311,311, // V_MFMA_F32_16X16X8XF32
311,311,311,311, // V_MFMA_F32_32X32X16_BF16
311,311,311,311, // V_MFMA_F32_32X32X16_BF8_BF8
311,311,311,311, // V_MFMA_F32_32X32X16_BF8_FP8
311,311,311,311, // V_MFMA_F32_32X32X16_F16
311,311,311,311, // V_MFMA_F32_32X32X16_FP8_BF8
311,311,311,311, // V_MFMA_F32_32X32X16_FP8_FP8
312,312,312,312, // V_MFMA_F32_32X32X1F32
312,312,312,312, // V_MFMA_F32_32X32X2BF16
312,312,312,312, // V_MFMA_F32_32X32X2F32
311,311,311,311, // V_MFMA_F32_32X32X4BF16_1K
312,312,312,312, // V_MFMA_F32_32X32X4BF16
311,311,311,311, // V_MFMA_F32_32X32X4F16
311,311,311,311, // V_MFMA_F32_32X32X4XF32
313,313,313,313,314,314,314,314,315,315,315,315,316,316,316,316,317,317,317,317,318,318,318,318, // V_MFMA_F32_32X32X64_F8F6F4
319,319,319,319,320,320,320,320,321,321,321,321, // V_MFMA_F32_32X32X64_F8F6F4
311,311,311,311, // V_MFMA_F32_32X32X8BF16_1K
311,311,311,311, // V_MFMA_F32_32X32X8F16
312,312, // V_MFMA_F32_4X4X1F32
312,312, // V_MFMA_F32_4X4X2BF16
311,311, // V_MFMA_F32_4X4X4BF16_1K
311,311, // V_MFMA_F32_4X4X4F16
322,322,322,322, // V_MFMA_F64_16X16X4F64
322,322, // V_MFMA_F64_4X4X4F64
312,312, // V_MFMA_I32_16X16X16I8
311,311, // V_MFMA_I32_16X16X32I8
311,311,311,311, // V_MFMA_I32_16X16X4I8
311,311, // V_MFMA_I32_16X16X64_I8
311,311,311,311, // V_MFMA_I32_32X32X16I8
311,311,311,311, // V_MFMA_I32_32X32X32_I8
311,311,311,311, // V_MFMA_I32_32X32X4I8
312,312,312,312, // V_MFMA_I32_32X32X8I8
311,311, // V_MFMA_I32_4X4X4I8
190, // V_MFMA_LD_SCALE_B32
302,302,303,303,304,304,305,305,306,306,307,307,308,308,309,309,310,310, // V_MFMA_SCALE_F32_16X16X128_F8F6F4
313,313,313,313,314,314,314,314,315,315,315,315,316,316,316,316,317,317,317,317,318,318,318,318, // V_MFMA_SCALE_F32_32X32X64_F8F6F4
319,319,319,319,320,320,320,320,321,321,321,321, // V_MFMA_SCALE_F32_32X32X64_F8F6F4
191,192,207,199,207,199, // V_MIN3_F16
191,192, // V_MIN3_F32
191,192,207,199,207,199, // V_MIN3_I16
191,192, // V_MIN3_I32
191,192,207,199,207,199, // V_MIN3_U16
191,192, // V_MIN3_U32
4,192,207,199,207,199, // V_MINIMUM3_F16
191,192, // V_MINIMUM3_F32
4,192,207,199,207,199, // V_MINIMUMMAXIMUM_F16
191,192, // V_MINIMUMMAXIMUM_F32
4,192,207,199,207,199, // V_MINIMUM_F16
191,192, // V_MINIMUM_F32
217,218, // V_MINIMUM_F64
4,192,207,199,207,199, // V_MINMAX_F16
191,192, // V_MINMAX_F32
191,192, // V_MINMAX_I32
191,192, // V_MINMAX_U32
193,194,4,192,196,197,198,199,200,195,196,197,198,199,200, // V_MIN_F16
193,323,324,325,195, // V_MIN_F32
191,192, // V_MIN_F64
193,194,4,192,207,199,191,195,207,199, // V_MIN_I16
193,326,327,328,195, // V_MIN_I32
191,192, // V_MIN_I64
193,194,4,192,195, // V_MIN_LEGACY_F32
298,329,330,331, // V_MIN_NUM_F64
193,194,4,192,207,199,191,195,207,199, // V_MIN_U16
193,194,4,192,195, // V_MIN_U32
191,192, // V_MIN_U64
219,189,4,192,220, // V_MOVRELD_B32
219,189,4,192,220, // V_MOVRELSD_2_B32
219,189,4,192,220, // V_MOVRELSD_B32
219,189,4,192,220, // V_MOVRELS_B32
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_MOV_B16
219,332,4,192,189,189,220, // V_MOV_B32
333, // V_MOV_B64_DPP_PSEUDO
189, // V_MOV_B64_PSEUDO
219,189,4,192, // V_MOV_B64
191, // V_MQSAD_PK_U16_U8
191, // V_MQSAD_U32_U8
191,192, // V_MSAD_U8
191,192, // V_MULLIT_F32
193,194,4,192,196,197,198,199,200,195,196,197,198,199,200, // V_MUL_F16
193,334,335,336,195, // V_MUL_F32
217,218,193,337,338,339, // V_MUL_F64
193,194,4,192,195, // V_MUL_HI_I32_I24
290,291, // V_MUL_HI_I32
193,194,4,192,195, // V_MUL_HI_U32_U24
290,291, // V_MUL_HI_U32
193,194,4,192,195, // V_MUL_I32_I24
193,340,341,342,195, // V_MUL_LEGACY_F32
191,192, // V_MUL_LO_I32
193,194,4,192,207,199,191,195,207,199, // V_MUL_LO_U16
290,291, // V_MUL_LO_U32
193,194,4,192,195, // V_MUL_U32_U24
193,194,4,192, // V_MUL_U64
219,189,4,220, // V_NOP
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_NOT_B16
219,189,4,192,220, // V_NOT_B32
191,192, // V_OR3_B32
207,199,207,199, // V_OR_B16
193,343,4,192,195, // V_OR_B32
191,192,207,199,207,199, // V_PACK_B32_F16
344, // V_PERMLANE16_B32
189,4, // V_PERMLANE16_SWAP_B32
344, // V_PERMLANE16_VAR_B32
189,4, // V_PERMLANE32_SWAP_B32
345, // V_PERMLANE64_B32
344, // V_PERMLANEX16_B32
344, // V_PERMLANEX16_VAR_B32
191, // V_PERMLANE_BCAST_B32
191, // V_PERMLANE_DOWN_B32
191, // V_PERMLANE_IDX_GEN_B32
191, // V_PERMLANE_UP_B32
191, // V_PERMLANE_XOR_B32
191,192, // V_PERM_B32
191, // V_PERM_PK16_B4_U4
191, // V_PERM_PK16_B6_U4
191, // V_PERM_PK16_B8_U4
189,4, // V_PIPEFLUSH
190, // V_PK_ADD_BF16
190, // V_PK_ADD_F16
346, // V_PK_ADD_F32
190, // V_PK_ADD_I16
190, // V_PK_ADD_MAX_I16
190, // V_PK_ADD_MAX_U16
190, // V_PK_ADD_MIN_I16
190, // V_PK_ADD_MIN_U16
190, // V_PK_ADD_U16
190, // V_PK_ASHRREV_I16
193,267,4,192,195, // V_PK_FMAC_F16
190, // V_PK_FMA_BF16
190, // V_PK_FMA_F16
346, // V_PK_FMA_F32
190, // V_PK_LSHLREV_B16
190, // V_PK_LSHRREV_B16
190, // V_PK_MAD_I16
190, // V_PK_MAD_U16
190, // V_PK_MAX3_I16
190, // V_PK_MAX3_NUM_F16
190, // V_PK_MAX3_U16
190, // V_PK_MAXIMUM3_F16
190, // V_PK_MAXIMUM_F16
190, // V_PK_MAX_F16
190, // V_PK_MAX_I16
190, // V_PK_MAX_NUM_BF16
190, // V_PK_MAX_U16
190, // V_PK_MIN3_I16
190, // V_PK_MIN3_NUM_F16
190, // V_PK_MIN3_U16
190, // V_PK_MINIMUM3_F16
190, // V_PK_MINIMUM_F16
190, // V_PK_MIN_F16
190, // V_PK_MIN_I16
190, // V_PK_MIN_NUM_BF16
190, // V_PK_MIN_U16
190, // V_PK_MOV_B32
190, // V_PK_MUL_BF16
190, // V_PK_MUL_F16
346, // V_PK_MUL_F32
190, // V_PK_MUL_LO_U16
190, // V_PK_SUB_I16
190, // V_PK_SUB_U16
219,189,4,192,220, // V_PRNG_B32
191, // V_QSAD_PK_U16_U8
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_RCP_BF16
239,240,241,242,248, // V_RCP_CLAMP_F32
219,189,4,192, // V_RCP_CLAMP_F64
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_RCP_F16
239,240,241,242,248, // V_RCP_F32
347,348,349, // V_RCP_F64
239,240,241,242,248, // V_RCP_IFLAG_F32
239,240,241,242,248, // V_RCP_LEGACY_F32
345, // V_READFIRSTLANE_B32
194, // V_READLANE_B32
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_RNDNE_F16
219,189,4,192,220, // V_RNDNE_F32
226,227,228,218, // V_RNDNE_F64
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_RSQ_BF16
239,240,241,242,248, // V_RSQ_CLAMP_F32
219,189,4,192, // V_RSQ_CLAMP_F64
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_RSQ_F16
239,240,241,242,248, // V_RSQ_F32
347,348,349, // V_RSQ_F64
239,240,241,242,248, // V_RSQ_LEGACY_F32
191,192, // V_SAD_HI_U8
191,192, // V_SAD_U16
191,192, // V_SAD_U32
191,192, // V_SAD_U8
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_SAT_PK4_I4_I8
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_SAT_PK4_U4_U8
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_SAT_PK_U8_I16
219,189,4,192,220, // V_SCREEN_PARTITION_4SE_B32
4, // V_SET_INACTIVE_B32
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_SIN_BF16
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_SIN_F16
239,240,241,242,248, // V_SIN_F32
350, // V_SMFMAC_F32_16X16X128_BF8_BF8
350, // V_SMFMAC_F32_16X16X128_BF8_FP8
350, // V_SMFMAC_F32_16X16X128_FP8_BF8
350, // V_SMFMAC_F32_16X16X128_FP8_FP8
350, // V_SMFMAC_F32_16X16X32_BF16
350, // V_SMFMAC_F32_16X16X32_F16
350, // V_SMFMAC_F32_16X16X64_BF16
350, // V_SMFMAC_F32_16X16X64_BF8_BF8
350, // V_SMFMAC_F32_16X16X64_BF8_FP8
350, // V_SMFMAC_F32_16X16X64_F16
350, // V_SMFMAC_F32_16X16X64_FP8_BF8
350, // V_SMFMAC_F32_16X16X64_FP8_FP8
350, // V_SMFMAC_F32_32X32X16_BF16
350, // V_SMFMAC_F32_32X32X16_F16
350, // V_SMFMAC_F32_32X32X32_BF16
350, // V_SMFMAC_F32_32X32X32_BF8_BF8
350, // V_SMFMAC_F32_32X32X32_BF8_FP8
350, // V_SMFMAC_F32_32X32X32_F16
350, // V_SMFMAC_F32_32X32X32_FP8_BF8
350, // V_SMFMAC_F32_32X32X32_FP8_FP8
350, // V_SMFMAC_F32_32X32X64_BF8_BF8
350, // V_SMFMAC_F32_32X32X64_BF8_FP8
350, // V_SMFMAC_F32_32X32X64_FP8_BF8
350, // V_SMFMAC_F32_32X32X64_FP8_FP8
350, // V_SMFMAC_I32_16X16X128_I8
350, // V_SMFMAC_I32_16X16X64_I8
350, // V_SMFMAC_I32_32X32X32_I8
350, // V_SMFMAC_I32_32X32X64_I8
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_SQRT_BF16
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_SQRT_F16
239,240,241,242,248, // V_SQRT_F32
347,348,349, // V_SQRT_F64
193,194,4,192,195, // V_SUBBREV_U32
193,194,4,192,195, // V_SUBB_U32
193,194,191,192,195, // V_SUBREV_CO_U32
193,194,4,192,196,197,198,199,200,195,196,197,198,199,200, // V_SUBREV_F16
193,351,352,353,195, // V_SUBREV_F32
193,194,4,192,195, // V_SUBREV_U16
193,194,4,192,195, // V_SUBREV_U32
193,194,191,192,195, // V_SUB_CO_U32
193,194,4,192,196,197,198,199,200,195,196,197,198,199,200, // V_SUB_F16
193,354,355,356,195, // V_SUB_F32
191,192,207,199,207,199, // V_SUB_I16
191,192, // V_SUB_I32
191,192,207,199,207,199, // V_SUB_NC_U16
193,194,4,192,195, // V_SUB_U16
193,357,358,359,195, // V_SUB_U32
0, // V_SUB_U64_PSEUDO
193,194,4,192, // V_SUB_U64
345, // V_SWAPREL_B32
251, // V_SWAP_B16
345, // V_SWAP_B32
360, // V_SWMMAC_BF16F32_16X16X64_BF16
361,361, // V_SWMMAC_BF16_16X16X32_BF16
360, // V_SWMMAC_BF16_16X16X64_BF16
360, // V_SWMMAC_F16_16X16X128_BF8_BF8
360, // V_SWMMAC_F16_16X16X128_BF8_FP8
360, // V_SWMMAC_F16_16X16X128_FP8_BF8
360, // V_SWMMAC_F16_16X16X128_FP8_FP8
361,361, // V_SWMMAC_F16_16X16X32_F16
360, // V_SWMMAC_F16_16X16X64_F16
360, // V_SWMMAC_F32_16X16X128_BF8_BF8
360, // V_SWMMAC_F32_16X16X128_BF8_FP8
360, // V_SWMMAC_F32_16X16X128_FP8_BF8
360, // V_SWMMAC_F32_16X16X128_FP8_FP8
361,361, // V_SWMMAC_F32_16X16X32_BF16
361,361, // V_SWMMAC_F32_16X16X32_BF8_BF8
361,361, // V_SWMMAC_F32_16X16X32_BF8_FP8
361,361, // V_SWMMAC_F32_16X16X32_F16
361,361, // V_SWMMAC_F32_16X16X32_FP8_BF8
361,361, // V_SWMMAC_F32_16X16X32_FP8_FP8
360, // V_SWMMAC_F32_16X16X64_BF16
360, // V_SWMMAC_F32_16X16X64_F16
360, // V_SWMMAC_I32_16X16X128_IU8
361,361, // V_SWMMAC_I32_16X16X32_IU4
361,361, // V_SWMMAC_I32_16X16X32_IU8
361,361, // V_SWMMAC_I32_16X16X64_IU4
362, // V_S_EXP_F16
362, // V_S_EXP_F32
362, // V_S_LOG_F16
362, // V_S_LOG_F32
362, // V_S_RCP_F16
362, // V_S_RCP_F32
362, // V_S_RSQ_F16
362, // V_S_RSQ_F32
362, // V_S_SQRT_F16
362, // V_S_SQRT_F32
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_TANH_BF16
239,240,241,242,243,244,245,246,247,248,243,244,245,246,247, // V_TANH_F16
239,240,241,242,248, // V_TANH_F32
217,218, // V_TRIG_PREOP_F64
219,189,4,192,223,224,198,199,225,220,223,224,198,199,225, // V_TRUNC_F16
219,189,4,192,220, // V_TRUNC_F32
226,227,228,218, // V_TRUNC_F64
363,364, // V_WMMA_BF16F32_16X16X32_BF16
365,365, // V_WMMA_BF16_16X16X16_BF16_TIED
366,366,367,367,368,369,368,369, // V_WMMA_BF16_16X16X16_BF16
363,364, // V_WMMA_BF16_16X16X32_BF16
363,364, // V_WMMA_F16_16X16X128_BF8_BF8
363,364, // V_WMMA_F16_16X16X128_BF8_FP8
363,364, // V_WMMA_F16_16X16X128_FP8_BF8
363,364, // V_WMMA_F16_16X16X128_FP8_FP8
365,365, // V_WMMA_F16_16X16X16_F16_TIED
366,366,367,367,368,369,368,369, // V_WMMA_F16_16X16X16_F16
363,364, // V_WMMA_F16_16X16X32_F16
363,364, // V_WMMA_F16_16X16X64_BF8_BF8
363,364, // V_WMMA_F16_16X16X64_BF8_FP8
363,364, // V_WMMA_F16_16X16X64_FP8_BF8
363,364, // V_WMMA_F16_16X16X64_FP8_FP8
363,364, // V_WMMA_F32_16X16X128_BF8_BF8
363,364, // V_WMMA_F32_16X16X128_BF8_FP8
370,371,372,373,374,375,376,377,378,379,380,381,382,383,384,385,386,387, // V_WMMA_F32_16X16X128_F8F6F4
363,364, // V_WMMA_F32_16X16X128_FP8_BF8
363,364, // V_WMMA_F32_16X16X128_FP8_FP8
366,366,367,367,368,369,368,369, // V_WMMA_F32_16X16X16_BF16
368,369,368,369, // V_WMMA_F32_16X16X16_BF8_BF8
368,369,368,369, // V_WMMA_F32_16X16X16_BF8_FP8
366,366,367,367,368,369,368,369, // V_WMMA_F32_16X16X16_F16
368,369,368,369, // V_WMMA_F32_16X16X16_FP8_BF8
368,369,368,369, // V_WMMA_F32_16X16X16_FP8_FP8
363,364, // V_WMMA_F32_16X16X32_BF16
363,364, // V_WMMA_F32_16X16X32_F16
368,369, // V_WMMA_F32_16X16X4_F32
363,364, // V_WMMA_F32_16X16X64_BF8_BF8
363,364, // V_WMMA_F32_16X16X64_BF8_FP8
363,364, // V_WMMA_F32_16X16X64_FP8_BF8
363,364, // V_WMMA_F32_16X16X64_FP8_FP8
363,364, // V_WMMA_F32_32X16X128_F4
366,366,367,367,368,369,368,369, // V_WMMA_I32_16X16X16_IU4
366,366,367,367,368,369,368,369, // V_WMMA_I32_16X16X16_IU8
368,369,368,369, // V_WMMA_I32_16X16X32_IU4
363,364, // V_WMMA_I32_16X16X64_IU8
190, // V_WMMA_LD_SCALE16_PAIRED_B64
190, // V_WMMA_LD_SCALE_PAIRED_B32
370,371,372,373,374,375,376,377,378,379,380,381,382,383,384,385,386,387, // V_WMMA_SCALE16_F32_16X16X128_F8F6F4
363,364, // V_WMMA_SCALE16_F32_32X16X128_F4
370,371,372,373,374,375,376,377,378,379,380,381,382,383,384,385,386,387, // V_WMMA_SCALE_F32_16X16X128_F8F6F4
363,364, // V_WMMA_SCALE_F32_32X16X128_F4
194, // V_WRITELANE_B32
191,192, // V_XAD_U32
193,388,4,192,195, // V_XNOR_B32
191,192, // V_XOR3_B32
207,199,207,199, // V_XOR_B16
193,389,4,192,195, // V_XOR_B32
0, // WAVE_BARRIER
0, // WAVE_REDUCE_ADD_PSEUDO_I32
0, // WAVE_REDUCE_ADD_PSEUDO_U64
0, // WAVE_REDUCE_AND_PSEUDO_B32
0, // WAVE_REDUCE_AND_PSEUDO_B64
0, // WAVE_REDUCE_FADD_PSEUDO_F32
0, // WAVE_REDUCE_FMAX_PSEUDO_F32
0, // WAVE_REDUCE_FMIN_PSEUDO_F32
0, // WAVE_REDUCE_FSUB_PSEUDO_F32
0, // WAVE_REDUCE_MAX_PSEUDO_I32
0, // WAVE_REDUCE_MAX_PSEUDO_I64
0, // WAVE_REDUCE_MIN_PSEUDO_I32
0, // WAVE_REDUCE_MIN_PSEUDO_I64
0, // WAVE_REDUCE_OR_PSEUDO_B32
0, // WAVE_REDUCE_OR_PSEUDO_B64
0, // WAVE_REDUCE_SUB_PSEUDO_I32
0, // WAVE_REDUCE_SUB_PSEUDO_U64
0, // WAVE_REDUCE_UMAX_PSEUDO_U32
0, // WAVE_REDUCE_UMAX_PSEUDO_U64
0, // WAVE_REDUCE_UMIN_PSEUDO_U32
0, // WAVE_REDUCE_UMIN_PSEUDO_U64
0, // WAVE_REDUCE_XOR_PSEUDO_B32
0, // WAVE_REDUCE_XOR_PSEUDO_B64
0, // WQM
0, // WWM_COPY
390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_ADD
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_ADD_F32
391,391,391,391,391,391,391,391,392,392,392,392,392,392,392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_ADD_F32
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391,391,391, // BUFFER_ATOMIC_ADD_F64
392,392,392,392,392,392,392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_ADD_F64
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391, // BUFFER_ATOMIC_ADD
391,391,391,391,391,391,392,392,392,392,392,392,392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_ADD
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_ADD_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_ADD_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_ADD_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_AND
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_AND
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_AND
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_AND_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_AND_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_AND_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_CMPSWAP
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_CMPSWAP
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_CMPSWAP
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_CMPSWAP_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_CMPSWAP_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_CMPSWAP_X2
392,392,392,392,392,392,392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_COND_SUB_U32
390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391,392,392,392,392,392,392,392,392, // BUFFER_ATOMIC_CSUB
392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_CSUB
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_DEC
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_DEC
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_DEC
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_DEC_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_DEC_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_DEC_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391, // BUFFER_ATOMIC_FCMPSWAP
391,391, // BUFFER_ATOMIC_FCMPSWAP
390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391, // BUFFER_ATOMIC_FCMPSWAP_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391, // BUFFER_ATOMIC_FMAX
391,391,392,392,392,392,392,392,392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_FMAX
390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391, // BUFFER_ATOMIC_FMAX_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391, // BUFFER_ATOMIC_FMIN
391,391,392,392,392,392,392,392,392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_FMIN
390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391, // BUFFER_ATOMIC_FMIN_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_INC
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_INC
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_INC
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_INC_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_INC_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_INC_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391,391,391, // BUFFER_ATOMIC_MAX_F64
392,392,392,392,392,392,392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_MAX_F64
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391,391,391, // BUFFER_ATOMIC_MIN_F64
392,392,392,392,392,392,392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_MIN_F64
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_OR
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_OR
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_OR
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_OR_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_OR_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_OR_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391,391,391, // BUFFER_ATOMIC_PK_ADD_BF16
392,392,392,392,392,392,392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_PK_ADD_BF16
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,391,391,391,391,391,391, // BUFFER_ATOMIC_PK_ADD_F16
392,392,392,392,392,392,392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_PK_ADD_F16
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_SMAX
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_SMAX
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_SMAX
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_SMAX_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_SMAX_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_SMAX_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_SMIN
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_SMIN
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_SMIN
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_SMIN_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_SMIN_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_SMIN_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_SUB
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_SUB
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_SUB
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_SUB_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_SUB_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_SUB_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_SWAP
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_SWAP
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_SWAP
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_SWAP_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_SWAP_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_SWAP_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_UMAX
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_UMAX
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_UMAX
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_UMAX_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_UMAX_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_UMAX_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_UMIN
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_UMIN
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_UMIN
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_UMIN_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_UMIN_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_UMIN_X2
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_XOR
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_XOR
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_XOR
390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390,390, // BUFFER_ATOMIC_XOR_X2
390,390,390,390,390,390,390,390,391,391,391,391,391,391,391,391,391,391,392,392,392,392,392,392, // BUFFER_ATOMIC_XOR_X2
392,392,392,392,392,392,393,393,393,393, // BUFFER_ATOMIC_XOR_X2
394,394, // BUFFER_GL0_INV
394,394, // BUFFER_GL1_INV
394, // BUFFER_INVL2
394, // BUFFER_INV
395,395,395,395,395,395,395,395,395,395,395,396,396,396,396,396,397,397,397,397,397,398,398,398, // BUFFER_LOAD_DWORDX2
398,398,398,398,398,398,398,398,398,398,399,399,399,399,400,400,400,400,400,400,401,401,402,402, // BUFFER_LOAD_DWORDX2
402,402,402,402,403,403, // BUFFER_LOAD_DWORDX2
404,404,404,404,404,404,404,404,404,404,404, // BUFFER_LOAD_DWORDX3
405,405,406,406,407,407,408,408, // BUFFER_LOAD_DWORDX3_LDS
409,409,409,409,409,410,410,410,410,410,411,411,411,411,411,411,411,411,411,411,411,411,411,412, // BUFFER_LOAD_DWORDX3
412,412,412,413,413,413,413,413,413,414,414,415,415,415,415,415,415,416,416, // BUFFER_LOAD_DWORDX3
417,417,417,417,417,417,417,417,417,417,417, // BUFFER_LOAD_DWORDX4
418,418,419,419,420,420,421,421, // BUFFER_LOAD_DWORDX4_LDS
422,422,422,422,422,423,423,423,423,423,424,424,424,424,424,424,424,424,424,424,424,424,424,425, // BUFFER_LOAD_DWORDX4
425,425,425,426,426,426,426,426,426,427,427,428,428,428,428,428,428,429,429, // BUFFER_LOAD_DWORDX4
430,430,430,430,430,430,430,430,430,430,430, // BUFFER_LOAD_DWORD
431,431,431,432,432,431,431,433,433,431,431,434,434,435,435,436,436, // BUFFER_LOAD_DWORD_LDS
437,437,437,437,437,438,438,438,438,438,439,439,439,439,439,439,439,439,439,439,439,439,439,440, // BUFFER_LOAD_DWORD
440,440,440,441,441,441,441,441,441,442,442,443,443,443,443,443,443,444,444, // BUFFER_LOAD_DWORD
445,445,445,445,445,445,445,445,445,445,445,445,446,446,446,446,447,447,447,447,447,447,447,447, // BUFFER_LOAD_FORMAT_D16_HI_X
447,448,448,448,449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_FORMAT_D16_HI_X
453,453,453,453,453,453,453,453,453,453,453,453,454,454,454,454,455,455,455,455,455,455,455,455, // BUFFER_LOAD_FORMAT_D16_XYZW
455,456,456,456,457,457,457,457,457,457,458,458,459,459,459,459,459,459,460,460,453,453,453,454, // BUFFER_LOAD_FORMAT_D16_XYZW
455,455,455,456, // BUFFER_LOAD_FORMAT_D16_XYZW
453,453,453,453,453,453,453,453,453,453,453,453,454,454,454,454,455,455,455,455,455,455,455,455, // BUFFER_LOAD_FORMAT_D16_XYZ
455,456,456,456,457,457,457,457,457,457,458,458,459,459,459,459,459,459,460,460,461,461,461,462, // BUFFER_LOAD_FORMAT_D16_XYZ
463,463,463,464, // BUFFER_LOAD_FORMAT_D16_XYZ
465,465,465,465,465,465,465,465,465,465,465,465,466,466,466,466,467,467,467,467,467,467,467,467, // BUFFER_LOAD_FORMAT_D16_XY
467,468,468,468,469,469,469,469,469,469,470,470,471,471,471,471,471,471,472,472,465,465,465,466, // BUFFER_LOAD_FORMAT_D16_XY
467,467,467,468, // BUFFER_LOAD_FORMAT_D16_XY
445,445,445,445,445,445,445,445,445,445,445,445,446,446,446,446,447,447,447,447,447,447,447,447, // BUFFER_LOAD_FORMAT_D16_X
447,448,448,448,449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452,445,445,445,446, // BUFFER_LOAD_FORMAT_D16_X
447,447,447,448, // BUFFER_LOAD_FORMAT_D16_X
453,453,453,453,453,453,453,453,453,453,453,453,453,453,453,453,454,454,454,454,454,455,455,455, // BUFFER_LOAD_FORMAT_XYZW
455,455,455,455,455,455,455,455,455,455,456,456,456,456,457,457,457,457,457,457,458,458,459,459, // BUFFER_LOAD_FORMAT_XYZW
459,459,459,459,460,460, // BUFFER_LOAD_FORMAT_XYZW
461,461,461,461,461,461,461,461,461,461,461,461,461,461,461,461,462,462,462,462,462,463,463,463, // BUFFER_LOAD_FORMAT_XYZ
463,463,463,463,463,463,463,463,463,463,464,464,464,464,473,473,473,473,473,473,474,474,475,475, // BUFFER_LOAD_FORMAT_XYZ
475,475,475,475,476,476, // BUFFER_LOAD_FORMAT_XYZ
465,465,465,465,465,465,465,465,465,465,465,465,465,465,465,465,466,466,466,466,466,467,467,467, // BUFFER_LOAD_FORMAT_XY
467,467,467,467,467,467,467,467,467,467,468,468,468,468,469,469,469,469,469,469,470,470,471,471, // BUFFER_LOAD_FORMAT_XY
471,471,471,471,472,472, // BUFFER_LOAD_FORMAT_XY
445,445,445,445,445,445,445,445,445,445,445, // BUFFER_LOAD_FORMAT_X
431,431,431,431,431,431,431,431,431,431,431,431,431,435,435,435,435, // BUFFER_LOAD_FORMAT_X_LDS
445,445,445,445,445,446,446,446,446,446,447,447,447,447,447,447,447,447,447,447,447,447,447,448, // BUFFER_LOAD_FORMAT_X
448,448,448,449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_FORMAT_X
445,445,445,445,445,445, // BUFFER_LOAD_SBYTE
445,445,445,445, // BUFFER_LOAD_SBYTE_D16
445,445,445,445,445,445,445,445,445,445,445,445,446,446,446,446,447,447,447,447,447,447,447,447, // BUFFER_LOAD_SBYTE_D16_HI
447,448,448,448,449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_SBYTE_D16_HI
445,445,445,445,445,445,445,445,446,446,446,446,447,447,447,447,447,447,447,447,447,448,448,448, // BUFFER_LOAD_SBYTE_D16
449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_SBYTE_D16
445,445,445,445,445, // BUFFER_LOAD_SBYTE
431,431,431,431,431,431,431,431,431,431,431,431,431,435,435,435,435, // BUFFER_LOAD_SBYTE_LDS
445,445,445,445,445,446,446,446,446,446,447,447,447,447,447,447,447,447,447,447,447,447,447,448, // BUFFER_LOAD_SBYTE
448,448,448,449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_SBYTE
445,445,445,445, // BUFFER_LOAD_SHORT_D16
445,445,445,445,445,445,445,445,445,445,445,445,446,446,446,446,447,447,447,447,447,447,447,447, // BUFFER_LOAD_SHORT_D16_HI
447,448,448,448,449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_SHORT_D16_HI
445,445,445,445,445,445,445,445,446,446,446,446,447,447,447,447,447,447,447,447,447,448,448,448, // BUFFER_LOAD_SHORT_D16
449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_SHORT_D16
445,445,445,445,445,445,445,445,445,445,445, // BUFFER_LOAD_SSHORT
431,431,431,431,431,431,431,431,431,431,431,431,431,435,435,435,435, // BUFFER_LOAD_SSHORT_LDS
445,445,445,445,445,446,446,446,446,446,447,447,447,447,447,447,447,447,447,447,447,447,447,448, // BUFFER_LOAD_SSHORT
448,448,448,449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_SSHORT
445,445,445,445,445,445, // BUFFER_LOAD_UBYTE
445,445,445,445, // BUFFER_LOAD_UBYTE_D16
445,445,445,445,445,445,445,445,445,445,445,445,446,446,446,446,447,447,447,447,447,447,447,447, // BUFFER_LOAD_UBYTE_D16_HI
447,448,448,448,449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_UBYTE_D16_HI
445,445,445,445,445,445,445,445,446,446,446,446,447,447,447,447,447,447,447,447,447,448,448,448, // BUFFER_LOAD_UBYTE_D16
449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_UBYTE_D16
445,445,445,445,445, // BUFFER_LOAD_UBYTE
431,431,431,431,431,431,431,431,431,431,431,431,431,435,435,435,435, // BUFFER_LOAD_UBYTE_LDS
445,445,445,445,445,446,446,446,446,446,447,447,447,447,447,447,447,447,447,447,447,447,447,448, // BUFFER_LOAD_UBYTE
448,448,448,449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_UBYTE
445,445,445,445,445,445,445,445,445,445,445, // BUFFER_LOAD_USHORT
431,431,431,431,431,431,431,431,431,431,431,431,431,435,435,435,435, // BUFFER_LOAD_USHORT_LDS
445,445,445,445,445,446,446,446,446,446,447,447,447,447,447,447,447,447,447,447,447,447,447,448, // BUFFER_LOAD_USHORT
448,448,448,449,449,449,449,449,449,450,450,451,451,451,451,451,451,452,452, // BUFFER_LOAD_USHORT
477,477,477,477,477,477, // BUFFER_STORE_BYTE
477,477,477,477,477,477,477,477,477,477,477,477,478,478,478,478,479,479,479,479,479,479,479,479, // BUFFER_STORE_BYTE_D16_HI
479,480,480,480,481,481,481,481,481,481,482,482,483,483,483,483,483,483,484,484, // BUFFER_STORE_BYTE_D16_HI
477,477,477,477,477,477,477,477,477,477,478,478,478,478,478,479,479,479,479,479,479,479,479,479, // BUFFER_STORE_BYTE
479,479,479,479,480,480,480,480,481,481,481,481,481,481,482,482,483,483,483,483,483,483,484,484, // BUFFER_STORE_BYTE
485,485,485,485,485,485,485,485,485,485,485,485,485,485,485,485,486,486,486,486,486,487,487,487, // BUFFER_STORE_DWORDX2
487,487,487,487,487,487,487,487,487,487,488,488,488,488,489,489,489,489,489,489,490,490,491,491, // BUFFER_STORE_DWORDX2
491,491,491,491,492,492, // BUFFER_STORE_DWORDX2
493,493,493,493,493,493,493,493,493,493,493,493,493,493,493,493,494,494,494,494,494,495,495,495, // BUFFER_STORE_DWORDX3
495,495,495,495,495,495,495,495,495,495,496,496,496,496,497,497,497,497,497,497,498,498,499,499, // BUFFER_STORE_DWORDX3
499,499,499,499,500,500, // BUFFER_STORE_DWORDX3
501,501,501,501,501,501,501,501,501,501,501,501,501,501,501,501,502,502,502,502,502,503,503,503, // BUFFER_STORE_DWORDX4
503,503,503,503,503,503,503,503,503,503,504,504,504,504,505,505,505,505,505,505,506,506,507,507, // BUFFER_STORE_DWORDX4
507,507,507,507,508,508, // BUFFER_STORE_DWORDX4
509,509,509,509,509,509,509,509,509,509,509,509,509,509,509,509,510,510,510,510,510,511,511,511, // BUFFER_STORE_DWORD
511,511,511,511,511,511,511,511,511,511,512,512,512,512,513,513,513,513,513,513,514,514,515,515, // BUFFER_STORE_DWORD
515,515,515,515,516,516, // BUFFER_STORE_DWORD
477,477,477,477,477,477,477,477,477,477,477,477,478,478,478,478,479,479,479,479,479,479,479,479, // BUFFER_STORE_FORMAT_D16_HI_X
479,480,480,480,481,481,481,481,481,481,482,482,483,483,483,483,483,483,484,484, // BUFFER_STORE_FORMAT_D16_HI_X
517,517,517,517,517,517,517,517,517,517,517,517,518,518,518,518,519,519,519,519,519,519,519,519, // BUFFER_STORE_FORMAT_D16_XYZW
519,520,520,520,521,521,521,521,521,521,522,522,523,523,523,523,523,523,524,524,517,517,517,518, // BUFFER_STORE_FORMAT_D16_XYZW
519,519,519,520, // BUFFER_STORE_FORMAT_D16_XYZW
517,517,517,517,517,517,517,517,517,517,517,517,518,518,518,518,519,519,519,519,519,519,519,519, // BUFFER_STORE_FORMAT_D16_XYZ
519,520,520,520,521,521,521,521,521,521,522,522,523,523,523,523,523,523,524,524,525,525,525,526, // BUFFER_STORE_FORMAT_D16_XYZ
527,527,527,528, // BUFFER_STORE_FORMAT_D16_XYZ
529,529,529,529,529,529,529,529,529,529,529,529,530,530,530,530,531,531,531,531,531,531,531,531, // BUFFER_STORE_FORMAT_D16_XY
531,532,532,532,533,533,533,533,533,533,534,534,535,535,535,535,535,535,536,536,529,529,529,530, // BUFFER_STORE_FORMAT_D16_XY
531,531,531,532, // BUFFER_STORE_FORMAT_D16_XY
477,477,477,477,477,477,477,477,477,477,477,477,478,478,478,478,479,479,479,479,479,479,479,479, // BUFFER_STORE_FORMAT_D16_X
479,480,480,480,481,481,481,481,481,481,482,482,483,483,483,483,483,483,484,484,477,477,477,478, // BUFFER_STORE_FORMAT_D16_X
479,479,479,480, // BUFFER_STORE_FORMAT_D16_X
517,517,517,517,517,517,517,517,517,517,517,517,517,517,517,517,518,518,518,518,518,519,519,519, // BUFFER_STORE_FORMAT_XYZW
519,519,519,519,519,519,519,519,519,519,520,520,520,520,521,521,521,521,521,521,522,522,523,523, // BUFFER_STORE_FORMAT_XYZW
523,523,523,523,524,524, // BUFFER_STORE_FORMAT_XYZW
525,525,525,525,525,525,525,525,525,525,525,525,525,525,525,525,526,526,526,526,526,527,527,527, // BUFFER_STORE_FORMAT_XYZ
527,527,527,527,527,527,527,527,527,527,528,528,528,528,537,537,537,537,537,537,538,538,539,539, // BUFFER_STORE_FORMAT_XYZ
539,539,539,539,540,540, // BUFFER_STORE_FORMAT_XYZ
529,529,529,529,529,529,529,529,529,529,529,529,529,529,529,529,530,530,530,530,530,531,531,531, // BUFFER_STORE_FORMAT_XY
531,531,531,531,531,531,531,531,531,531,532,532,532,532,533,533,533,533,533,533,534,534,535,535, // BUFFER_STORE_FORMAT_XY
535,535,535,535,536,536, // BUFFER_STORE_FORMAT_XY
477,477,477,477,477,477,477,477,477,477,477,477,477,477,477,477,478,478,478,478,478,479,479,479, // BUFFER_STORE_FORMAT_X
479,479,479,479,479,479,479,479,479,479,480,480,480,480,481,481,481,481,481,481,482,482,483,483, // BUFFER_STORE_FORMAT_X
483,483,483,483,484,484, // BUFFER_STORE_FORMAT_X
541,541, // BUFFER_STORE_LDS_DWORD
477,477,477,477,477,477, // BUFFER_STORE_SHORT
477,477,477,477,477,477,477,477,477,477,477,477,478,478,478,478,479,479,479,479,479,479,479,479, // BUFFER_STORE_SHORT_D16_HI
479,480,480,480,481,481,481,481,481,481,482,482,483,483,483,483,483,483,484,484, // BUFFER_STORE_SHORT_D16_HI
477,477,477,477,477,477,477,477,477,477,478,478,478,478,478,479,479,479,479,479,479,479,479,479, // BUFFER_STORE_SHORT
479,479,479,479,480,480,480,480,481,481,481,481,481,481,482,482,483,483,483,483,483,483,484,484, // BUFFER_STORE_SHORT
394, // BUFFER_WBINVL1_SC
394,394, // BUFFER_WBINVL1_VOL
394,394, // BUFFER_WBINVL1
394,394, // BUFFER_WBL2
542,543, // CLUSTER_LOAD_ASYNC_TO_LDS_B128
542,543, // CLUSTER_LOAD_ASYNC_TO_LDS_B32
542,543, // CLUSTER_LOAD_ASYNC_TO_LDS_B64
542,543, // CLUSTER_LOAD_ASYNC_TO_LDS_B8
544,545, // CLUSTER_LOAD_B128
544,545, // CLUSTER_LOAD_B32
544,545, // CLUSTER_LOAD_B64
546,546,546,546,546, // DS_ADD_F32
546,546, // DS_ADD_F64
547, // DS_ADD_GS_REG
546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_ADD
547,547, // DS_ADD_SRC2_F32
547,547,547, // DS_ADD_SRC2_U32
547,547,547, // DS_ADD_SRC2_U64
546,546,546,546,546,546, // DS_ADD_U32
546,546,546,546,546,546, // DS_ADD_U64
546,546,546,546,546,546, // DS_AND_B32
546,546,546,546,546,546, // DS_AND_B64
546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_AND
547,547,547, // DS_AND_SRC2_B32
547,547,547, // DS_AND_SRC2_B64
547,547,547,547,547, // DS_APPEND
546, // DS_ATOMIC_ASYNC_BARRIER_ARRIVE_B64
546, // DS_ATOMIC_BARRIER_ARRIVE
548,548,548,548,548, // DS_BPERMUTE_B32
548, // DS_BPERMUTE_FI_B32
547, // DS_BVH_STACK_PUSH8_POP1
547, // DS_BVH_STACK_PUSH8_POP2
547,547, // DS_BVH_STACK
546,546, // DS_CMPSTORE_B32
546,546, // DS_CMPSTORE_B64
546, // DS_CMPSTORE_F32
546, // DS_CMPSTORE_F64
546,546,546,546,546,546, // DS_CMPSTORE
546,546,546,546,546, // DS_CMPST_B32
546,546,546,546,546, // DS_CMPST_B64
546,546,546,546,546, // DS_CMPST_F32
546,546,546,546,546, // DS_CMPST_F64
546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_CMPST
546,546,546,546,546,546,546, // DS_CONDXCHG32
546, // DS_COND_SUB
546, // DS_COND_SUB_U32
547,547,547,547,547, // DS_CONSUME
546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_DEC
547,547,547, // DS_DEC_SRC2_U32
547,547,547, // DS_DEC_SRC2_U64
546,546,546,546,546,546, // DS_DEC_U32
546,546,546,546,546,546, // DS_DEC_U64
549, // DS_DIRECT_LOAD
547,547,547,547, // DS_GWS_BARRIER
550,550,550,550, // DS_GWS_INIT
547,547,547,547, // DS_GWS_SEMA_BR
547,547,547,547, // DS_GWS_SEMA_P
547,547,547,547, // DS_GWS_SEMA_RELEASE_ALL
547,547,547,547, // DS_GWS_SEMA_V
546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_INC
547,547,547, // DS_INC_SRC2_U32
547,547,547, // DS_INC_SRC2_U64
546,546,546,546,546,546, // DS_INC_U32
546,546,546,546,546,546, // DS_INC_U64
551, // DS_LOAD_TR16_B128
551, // DS_LOAD_TR4_B64
551, // DS_LOAD_TR6_B96
551, // DS_LOAD_TR8_B64
546,546,546,546,546,546, // DS_MAX_F32
546,546,546,546,546,546, // DS_MAX_F64
546,546,546,546,546,546, // DS_MAX_I32
546,546,546,546,546,546, // DS_MAX_I64
546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_MAX
546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_MAX
547,547,547, // DS_MAX_SRC2_F32
547,547,547, // DS_MAX_SRC2_F64
547,547,547, // DS_MAX_SRC2_I32
547,547,547, // DS_MAX_SRC2_I64
547,547,547, // DS_MAX_SRC2_U32
547,547,547, // DS_MAX_SRC2_U64
546,546,546,546,546,546, // DS_MAX_U32
546,546,546,546,546,546, // DS_MAX_U64
546,546,546,546,546,546, // DS_MIN_F32
546,546,546,546,546,546, // DS_MIN_F64
546,546,546,546,546,546, // DS_MIN_I32
546,546,546,546,546,546, // DS_MIN_I64
546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_MIN
546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_MIN
547,547,547, // DS_MIN_SRC2_F32
547,547,547, // DS_MIN_SRC2_F64
547,547,547, // DS_MIN_SRC2_I32
547,547,547, // DS_MIN_SRC2_I64
547,547,547, // DS_MIN_SRC2_U32
547,547,547, // DS_MIN_SRC2_U64
546,546,546,546,546,546, // DS_MIN_U32
546,546,546,546,546,546, // DS_MIN_U64
546,546,546,546,546,546,546, // DS_MSKOR_B32
546,546,546,546,546,546,546, // DS_MSKOR_B64
546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_MSKOR
548,548,548,548,548, // DS_NOP
547,547,547,547, // DS_ORDERED_COUNT
546,546,546,546,546,546, // DS_OR_B32
546,546,546,546,546,546, // DS_OR_B64
546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_OR
547,547,547, // DS_OR_SRC2_B32
547,547,547, // DS_OR_SRC2_B64
549, // DS_PARAM_LOAD
548,548,548,548,548, // DS_PERMUTE_B32
546,546, // DS_PK_ADD_BF16
546,546, // DS_PK_ADD_F16
546,546,546,546,546,546, // DS_PK_ADD
551,551,551,551,551,551, // DS_READ2ST64_B32
551,551,551,551,551,551, // DS_READ2ST64_B64
551,551,551,551,551,551, // DS_READ2_B32
551,551,551,551,551,551, // DS_READ2_B64
551,551,551,551, // DS_READ_ADDTID_B32
551,551,551,551,551,551, // DS_READ_B128
551,551,551,551,551,551, // DS_READ_B32
551, // DS_READ_B64_TR_B16
551, // DS_READ_B64_TR_B4
551, // DS_READ_B64_TR_B8
551,551,551,551,551,551, // DS_READ_B64
551, // DS_READ_B96_TR_B6
551,551,551,551,551,551, // DS_READ_B96
551,551,551,551,551,551, // DS_READ_I16
551,551,551,551, // DS_READ_I8_D16_HI
551,551,551,551, // DS_READ_I8_D16
551,551,551,551,551,551, // DS_READ_I8
551,551,551,551, // DS_READ_U16_D16_HI
551,551,551,551, // DS_READ_U16_D16
551,551,551,551,551,551, // DS_READ_U16
551,551,551,551, // DS_READ_U8_D16_HI
551,551,551,551, // DS_READ_U8_D16
551,551,551,551,551,551, // DS_READ_U8
546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_RSUB
547,547,547, // DS_RSUB_SRC2_U32
547,547,547, // DS_RSUB_SRC2_U64
546,546,546,546,546,546, // DS_RSUB_U32
546,546,546,546,546,546, // DS_RSUB_U64
546, // DS_SUB_CLAMP
546, // DS_SUB_CLAMP_U32
547, // DS_SUB_GS_REG
546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_SUB
547,547,547, // DS_SUB_SRC2_U32
547,547,547, // DS_SUB_SRC2_U64
546,546,546,546,546,546, // DS_SUB_U32
546,546,546,546,546,546, // DS_SUB_U64
548,548,548,548,548, // DS_SWIZZLE_B32
546,546,546,546,546,546, // DS_WRAP
550,550,550,550,550,550,550, // DS_WRITE2ST64_B32
550,550,550,550,550,550,550, // DS_WRITE2ST64_B64
550,550,550,550,550,550,550, // DS_WRITE2_B32
550,550,550,550,550,550,550, // DS_WRITE2_B64
550,550,550,550, // DS_WRITE_ADDTID_B32
552,552,552,552,552,552, // DS_WRITE_B128
552,552,552,552, // DS_WRITE_B16_D16_HI
552,552,552,552,552,552, // DS_WRITE_B16
552,552,552,552,552,552, // DS_WRITE_B32
552,552,552,552,552,552, // DS_WRITE_B64
552,552,552,552, // DS_WRITE_B8_D16_HI
552,552,552,552,552,552, // DS_WRITE_B8
552,552,552,552,552,552, // DS_WRITE_B96
547,547,547, // DS_WRITE_SRC2_B32
547,547,547, // DS_WRITE_SRC2_B64
547,547,547,547,547,547,547,547,547,547,547,547,547,547, // DS_WRXCHG2ST64
547,547,547,547,547,547,547,547,547,547,547,547,547,547, // DS_WRXCHG2
546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_WRXCHG
546,546,546,546,546,546, // DS_XOR_B32
546,546,546,546,546,546, // DS_XOR_B64
546,546,546,546,546,546,546,546,546,546,546,546,546,546, // DS_XOR
547,547,547, // DS_XOR_SRC2_B32
547,547,547, // DS_XOR_SRC2_B64
553,553,553,553,553, // EXP_DONE
553,553, // EXP_ROW_DONE
554,554, // EXP_ROW
554,554,554,554,554, // EXP
555,555,556,555,557,557,555,556,555, // FLAT_ATOMIC_ADD_F32
555,556,555,555,557,557,556,555,555, // FLAT_ATOMIC_ADD_F64
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_ADD
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_ADD_X2
555,555,555,556,555, // FLAT_ATOMIC_ADD
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_AND
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_AND_X2
555,555,555,556,555, // FLAT_ATOMIC_AND
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_CMPSWAP
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_CMPSWAP_X2
555,555,555,556,555, // FLAT_ATOMIC_CMPSWAP
556,557,557,556, // FLAT_ATOMIC_COND_SUB_U32
556,557,557,556, // FLAT_ATOMIC_CSUB_U32
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_DEC
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_DEC_X2
555,555,555,556,555, // FLAT_ATOMIC_DEC
555,555,555, // FLAT_ATOMIC_FCMPSWAP
555,555,555,555, // FLAT_ATOMIC_FCMPSWAP_X2
555,555,555, // FLAT_ATOMIC_FCMPSWAP
555,555,555,556,557,557, // FLAT_ATOMIC_FMAX
555,555,555,555, // FLAT_ATOMIC_FMAX_X2
555,555,555,556, // FLAT_ATOMIC_FMAX
555,555,555,556,557,557, // FLAT_ATOMIC_FMIN
555,555,555,555, // FLAT_ATOMIC_FMIN_X2
555,555,555,556, // FLAT_ATOMIC_FMIN
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_INC
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_INC_X2
555,555,555,556,555, // FLAT_ATOMIC_INC
555,556,555,555,557,557,556,555,555, // FLAT_ATOMIC_MAX_F64
555,556,555,555,557,557,556,555,555, // FLAT_ATOMIC_MIN_F64
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_OR
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_OR_X2
555,555,555,556,555, // FLAT_ATOMIC_OR
555,556,555,557,557,556,555, // FLAT_ATOMIC_PK_ADD_BF16
555,556,555,557,557,556,555, // FLAT_ATOMIC_PK_ADD_F16
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_SMAX
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_SMAX_X2
555,555,555,556,555, // FLAT_ATOMIC_SMAX
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_SMIN
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_SMIN_X2
555,555,555,556,555, // FLAT_ATOMIC_SMIN
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_SUB
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_SUB_X2
555,555,555,556,555, // FLAT_ATOMIC_SUB
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_SWAP
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_SWAP_X2
555,555,555,556,555, // FLAT_ATOMIC_SWAP
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_UMAX
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_UMAX_X2
555,555,555,556,555, // FLAT_ATOMIC_UMAX
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_UMIN
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_UMIN_X2
555,555,555,556,555, // FLAT_ATOMIC_UMIN
555,555,555,555,556,555,557,557, // FLAT_ATOMIC_XOR
555,555,555,555,556,555,557,557,555,555,555,556,555, // FLAT_ATOMIC_XOR_X2
555,555,555,556,555, // FLAT_ATOMIC_XOR
558,559,559,559,560,559, // FLAT_LOAD_DWORDX2
558,559,559,559,560,559, // FLAT_LOAD_DWORDX3
558,559,559,559,560,559, // FLAT_LOAD_DWORDX4
558,559,559,559,560,559, // FLAT_LOAD_DWORD
558,560, // FLAT_LOAD_MONITOR_B128
558,560, // FLAT_LOAD_MONITOR_B32
558,560, // FLAT_LOAD_MONITOR_B64
558,559,559,560,559, // FLAT_LOAD_SBYTE_D16_HI
558,559,559,560,559, // FLAT_LOAD_SBYTE_D16
558,559,559,559,560,559, // FLAT_LOAD_SBYTE
558,559,559,560,559, // FLAT_LOAD_SHORT_D16_HI
558,559,559,560,559, // FLAT_LOAD_SHORT_D16
558,559,559,559,560,559, // FLAT_LOAD_SSHORT
558,559,559,560,559, // FLAT_LOAD_UBYTE_D16_HI
558,559,559,560,559, // FLAT_LOAD_UBYTE_D16
558,559,559,559,560,559, // FLAT_LOAD_UBYTE
558,559,559,559,560,559, // FLAT_LOAD_USHORT
561,562, // FLAT_PREFETCH_B8
563,564,564,565,564, // FLAT_STORE_BYTE_D16_HI
563,564,564,564,565,564, // FLAT_STORE_BYTE
563,564,564,564,565,564, // FLAT_STORE_DWORDX2
563,564,564,564,565,564, // FLAT_STORE_DWORDX3
563,564,564,564,565,564, // FLAT_STORE_DWORDX4
563,564,564,564,565,564, // FLAT_STORE_DWORD
563,564,564,565,564, // FLAT_STORE_SHORT_D16_HI
563,564,564,564,565,564, // FLAT_STORE_SHORT
566,566,567,566,566,568,568,569,568,568,568,569,568,568,566,567,566,566, // GLOBAL_ATOMIC_ADD_F32
566,567,566,566,568,569,568,568,569,568,568,567,566,566, // GLOBAL_ATOMIC_ADD_F64
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_ADD
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_ADD_X2
566,566,567,566, // GLOBAL_ATOMIC_ADD
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_AND
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_AND_X2
566,566,567,566, // GLOBAL_ATOMIC_AND
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_CMPSWAP
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_CMPSWAP_X2
566,566,567,566, // GLOBAL_ATOMIC_CMPSWAP
567,569,569,567, // GLOBAL_ATOMIC_COND_SUB_U32
566,566,567,568,568,569,568,568,569,566,566,567, // GLOBAL_ATOMIC_CSUB
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_DEC
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_DEC_X2
566,566,567,566, // GLOBAL_ATOMIC_DEC
566,566,568,568,568,568, // GLOBAL_ATOMIC_FCMPSWAP
566,568,568,566, // GLOBAL_ATOMIC_FCMPSWAP_X2
566,566, // GLOBAL_ATOMIC_FCMPSWAP
566,566,567,568,568,569,568,568,569, // GLOBAL_ATOMIC_FMAX
566,568,568,566, // GLOBAL_ATOMIC_FMAX_X2
566,566,567, // GLOBAL_ATOMIC_FMAX
566,566,567,568,568,569,568,568,569, // GLOBAL_ATOMIC_FMIN
566,568,568,566, // GLOBAL_ATOMIC_FMIN_X2
566,566,567, // GLOBAL_ATOMIC_FMIN
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_INC
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_INC_X2
566,566,567,566, // GLOBAL_ATOMIC_INC
566,567,566,566,568,569,568,568,569,568,568,567,566,566, // GLOBAL_ATOMIC_MAX_F64
566,567,566,566,568,569,568,568,569,568,568,567,566,566, // GLOBAL_ATOMIC_MIN_F64
567,569,569,567, // GLOBAL_ATOMIC_ORDERED_ADD_B64
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_OR
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_OR_X2
566,566,567,566, // GLOBAL_ATOMIC_OR
566,567,566,568,569,568,569,568,567,566, // GLOBAL_ATOMIC_PK_ADD_BF16
566,567,566,566,568,569,568,568,569,568,568,567,566,566, // GLOBAL_ATOMIC_PK_ADD_F16
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_SMAX
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_SMAX_X2
566,566,567,566, // GLOBAL_ATOMIC_SMAX
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_SMIN
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_SMIN_X2
566,566,567,566, // GLOBAL_ATOMIC_SMIN
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_SUB
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_SUB_X2
566,566,567,566, // GLOBAL_ATOMIC_SUB
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_SWAP
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_SWAP_X2
566,566,567,566, // GLOBAL_ATOMIC_SWAP
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_UMAX
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_UMAX_X2
566,566,567,566, // GLOBAL_ATOMIC_UMAX
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_UMIN
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_UMIN_X2
566,566,567,566, // GLOBAL_ATOMIC_UMIN
566,566,566,567,566,568,568,568,569,568,568,568,569,568, // GLOBAL_ATOMIC_XOR
566,566,566,567,566,568,568,568,569,568,568,568,569,568,566,566,567,566, // GLOBAL_ATOMIC_XOR_X2
566,566,567,566, // GLOBAL_ATOMIC_XOR
570, // GLOBAL_INV
542,543, // GLOBAL_LOAD_ASYNC_TO_LDS_B128
542,543, // GLOBAL_LOAD_ASYNC_TO_LDS_B32
542,543, // GLOBAL_LOAD_ASYNC_TO_LDS_B64
542,543, // GLOBAL_LOAD_ASYNC_TO_LDS_B8
544,545, // GLOBAL_LOAD_BLOCK
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_DWORDX2
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_DWORDX3
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_DWORDX4
572,572,545,572,572,545, // GLOBAL_LOAD_DWORD_ADDTID
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_DWORD
573,573,574,574, // GLOBAL_LOAD_LDS_DWORDX3
573,573,574,574, // GLOBAL_LOAD_LDS_DWORDX4
573,573,573,574,574,574, // GLOBAL_LOAD_LDS_DWORD
573,573,573,574,574,574, // GLOBAL_LOAD_LDS_SBYTE
573,573,573,574,574,574, // GLOBAL_LOAD_LDS_SSHORT
573,573,573,574,574,574, // GLOBAL_LOAD_LDS_UBYTE
573,573,573,574,574,574, // GLOBAL_LOAD_LDS_USHORT
544,545, // GLOBAL_LOAD_MONITOR_B128
544,545, // GLOBAL_LOAD_MONITOR_B32
544,545, // GLOBAL_LOAD_MONITOR_B64
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_SBYTE_D16_HI
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_SBYTE_D16
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_SBYTE
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_SHORT_D16_HI
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_SHORT_D16
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_SSHORT
544,545, // GLOBAL_LOAD_TR4_B64
544,545, // GLOBAL_LOAD_TR6_B96
544,544,545,545,544,545, // GLOBAL_LOAD_TR_B128
544,544,545,545,544,545, // GLOBAL_LOAD_TR_B64
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_UBYTE_D16_HI
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_UBYTE_D16
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_UBYTE
571,571,544,571,572,572,545,572, // GLOBAL_LOAD_USHORT
542,543, // GLOBAL_PREFETCH_B8
575,576, // GLOBAL_STORE_ASYNC_FROM_LDS_B128
575,576, // GLOBAL_STORE_ASYNC_FROM_LDS_B32
575,576, // GLOBAL_STORE_ASYNC_FROM_LDS_B64
575,576, // GLOBAL_STORE_ASYNC_FROM_LDS_B8
577,578, // GLOBAL_STORE_BLOCK
579,579,577,579,580,580,578,580, // GLOBAL_STORE_BYTE_D16_HI
579,579,577,579,580,580,578,580, // GLOBAL_STORE_BYTE
579,579,577,579,580,580,578,580, // GLOBAL_STORE_DWORDX2
579,579,577,579,580,580,578,580, // GLOBAL_STORE_DWORDX3
579,579,577,579,580,580,578,580, // GLOBAL_STORE_DWORDX4
580,580,578,580,580,578, // GLOBAL_STORE_DWORD_ADDTID
579,579,577,579,580,580,578,580, // GLOBAL_STORE_DWORD
579,579,577,579,580,580,578,580, // GLOBAL_STORE_SHORT_D16_HI
579,579,577,579,580,580,578,580, // GLOBAL_STORE_SHORT
570, // GLOBAL_WBINV
570, // GLOBAL_WB
581,581,581,581,581,581,581,581,581,581,581,581, // IMAGE_ATOMIC_ADD_FLT_NORTN
581,581,581,581,581,581,581,581,581,581,581,581, // IMAGE_ATOMIC_ADD_FLT
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_ADD_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_ADD_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_ADD_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_ADD_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_ADD
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_ADD
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_ADD
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_ADD
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_AND_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_AND_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_AND_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_AND_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_AND
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_AND
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_AND
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_AND
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_CMPSWAP_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_CMPSWAP_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_CMPSWAP_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582, // IMAGE_ATOMIC_CMPSWAP_NORTN
582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_CMPSWAP_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_CMPSWAP
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_CMPSWAP
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_CMPSWAP
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582, // IMAGE_ATOMIC_CMPSWAP
582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_CMPSWAP
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_DEC_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_DEC_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_DEC_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_DEC_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_DEC
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_DEC
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_DEC
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_DEC
582,582,582,583,582,582,583,582,582,583,582,582,582,582,583,582,582,583,582,582,583,582,582,582, // IMAGE_ATOMIC_FCMPSWAP_NORTN
582,583,582,582,583,582,582,583,582,582,582,582,583,582,582,583,582,582,583,582, // IMAGE_ATOMIC_FCMPSWAP_NORTN
582,582,582,583,582,582,583,582,582,583,582,582,582,582,583,582,582,583,582,582,583,582,582,582, // IMAGE_ATOMIC_FCMPSWAP
582,583,582,582,583,582,582,583,582,582,582,582,583,582,582,583,582,582,583,582, // IMAGE_ATOMIC_FCMPSWAP
582,582,582,583,582,582,583,582,582,583,582,582,582,582,583,582,582,583,582,582,583,582,582,582, // IMAGE_ATOMIC_FMAX_NORTN
582,583,582,582,583,582,582,583,582, // IMAGE_ATOMIC_FMAX_NORTN
582,582,582,583,582,582,583,582,582,583,582,582,582,582,583,582,582,583,582,582,583,582,582,582, // IMAGE_ATOMIC_FMAX
582,583,582,582,583,582,582,583,582, // IMAGE_ATOMIC_FMAX
582,582,582,583,582,582,583,582,582,583,582,582,582,582,583,582,582,583,582,582,583,582,582,582, // IMAGE_ATOMIC_FMIN_NORTN
582,583,582,582,583,582,582,583,582, // IMAGE_ATOMIC_FMIN_NORTN
582,582,582,583,582,582,583,582,582,583,582,582,582,582,583,582,582,583,582,582,583,582,582,582, // IMAGE_ATOMIC_FMIN
582,583,582,582,583,582,582,583,582, // IMAGE_ATOMIC_FMIN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_INC_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_INC_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_INC_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_INC_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_INC
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_INC
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_INC
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_INC
581,581,581,581,581,581,581,581,581,581,581,581, // IMAGE_ATOMIC_MAX_FLT_NORTN
581,581,581,581,581,581,581,581,581,581,581,581, // IMAGE_ATOMIC_MAX_FLT
581,581,581,581,581,581,581,581,581,581,581,581, // IMAGE_ATOMIC_MIN_FLT_NORTN
581,581,581,581,581,581,581,581,581,581,581,581, // IMAGE_ATOMIC_MIN_FLT
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_OR_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_OR_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_OR_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_OR_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_OR
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_OR
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_OR
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_OR
581,581,581,581,581,581,581,581,581,581,581,581, // IMAGE_ATOMIC_PK_ADD_BF16_NORTN
581,581,581,581,581,581,581,581,581,581,581,581, // IMAGE_ATOMIC_PK_ADD_BF16
581,581,581,581,581,581,581,581,581,581,581,581, // IMAGE_ATOMIC_PK_ADD_F16_NORTN
581,581,581,581,581,581,581,581,581,581,581,581, // IMAGE_ATOMIC_PK_ADD_F16
582,582,582,582,582,582,582,582,582,582,582,582, // IMAGE_ATOMIC_RSUB_NORTN
582,582,582,582,582,582,582,582,582,582,582,582, // IMAGE_ATOMIC_RSUB
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_SMAX_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_SMAX_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_SMAX_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_SMAX_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_SMAX
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_SMAX
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_SMAX
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_SMAX
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_SMIN_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_SMIN_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_SMIN_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_SMIN_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_SMIN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_SMIN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_SMIN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_SMIN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_SUB_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_SUB_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_SUB_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_SUB_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_SUB
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_SUB
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_SUB
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_SUB
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_SWAP_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_SWAP_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_SWAP_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_SWAP_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_SWAP
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_SWAP
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_SWAP
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_SWAP
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_UMAX_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_UMAX_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_UMAX_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_UMAX_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_UMAX
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_UMAX
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_UMAX
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_UMAX
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_UMIN_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_UMIN_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_UMIN_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_UMIN_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_UMIN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_UMIN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_UMIN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_UMIN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_XOR_NORTN
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_XOR_NORTN
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_XOR_NORTN
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_XOR_NORTN
582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582,582,582, // IMAGE_ATOMIC_XOR
581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583,582,582,582,582,581,582, // IMAGE_ATOMIC_XOR
583,583,582,582,582,582,581,582,583,583,582,582,582,582,581,582,582,582,582,582,581,582,583,583, // IMAGE_ATOMIC_XOR
582,582,582,582,581,582,583,583,582,582,582,582,581,582,583,583,582,582, // IMAGE_ATOMIC_XOR
584,585,586,587,587,584,588,586,587,587, // IMAGE_BVH64_INTERSECT_RAY
584, // IMAGE_BVH8_INTERSECT_RAY
584, // IMAGE_BVH_DUAL_INTERSECT_RAY
584,585,586,587,587,584,588,586,587,587, // IMAGE_BVH_INTERSECT_RAY
587,587,587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,587, // IMAGE_GATHER4H
587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,587,587,587,589,586,586, // IMAGE_GATHER4H
587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4H
587,587,586,587,587,586,587,587,586,587,587,585,587,587,587,587,586,587,587,586,587,587,586,587, // IMAGE_GATHER4_B_CL_O
587,585,587,587,587,587,586,587,587,586,587,587,586,587,587,585,587,587, // IMAGE_GATHER4_B_CL_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_B_CL
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4_B_CL
589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_B_CL
587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4_B_CL
587,587,586,587,587,586,587,587,586,587,587,587,587,586,587,587,586,587,587,586,587,587,587,587, // IMAGE_GATHER4_B_O
586,587,587,586,587,587,586,587,587, // IMAGE_GATHER4_B_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_B
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_B
587,587,587,589,586,586, // IMAGE_GATHER4_B
587,587,586,587,587,586,587,587,586,587,587,586,587,587,587,587,586,587,587,586,587,587,586,587, // IMAGE_GATHER4_CL_O
587,586,587,587,587,587,586,587,587,586,587,587,586,587,587,586,587,587, // IMAGE_GATHER4_CL_O
587,587,587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587, // IMAGE_GATHER4_CL
587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589, // IMAGE_GATHER4_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_CL
587,587,586,587,587,586,587,587,585,587,587,585,587,587,587,587,586,587,587,586,587,587,585,587, // IMAGE_GATHER4_C_B_CL_O
587,585,587,587,587,587,586,587,587,586,587,587,585,587,587,585,587,587, // IMAGE_GATHER4_C_B_CL_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_GATHER4_C_B_CL
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4_C_B_CL
589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_C_B_CL
587,587,587,589,585,586,587,587,587, // IMAGE_GATHER4_C_B_CL
587,587,586,587,587,586,587,587,585,587,587,587,587,586,587,587,586,587,587,585,587,587,587,587, // IMAGE_GATHER4_C_B_O
586,587,587,586,587,587,585,587,587, // IMAGE_GATHER4_C_B_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587, // IMAGE_GATHER4_C_B
589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586, // IMAGE_GATHER4_C_B
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4_C_B
587,587,586,587,587,586,587,587,586,587,587,585,587,587,587,587,586,587,587,586,587,587,586,587, // IMAGE_GATHER4_C_CL_O
587,585,587,587,587,587,586,587,587,586,587,587,586,587,587,585,587,587, // IMAGE_GATHER4_C_CL_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_C_CL
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4_C_CL
589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_C_CL
587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4_C_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587, // IMAGE_GATHER4_C_LZ_O
589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586, // IMAGE_GATHER4_C_LZ_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4_C_LZ_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_C_LZ
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_C_LZ
587,587,587,589,586,586, // IMAGE_GATHER4_C_LZ
587,587,586,587,587,586,587,587,586,587,587,585,587,587,587,587,586,587,587,586,587,587,586,587, // IMAGE_GATHER4_C_L_O
587,585,587,587,587,587,586,587,587,586,587,587,586,587,587,585,587,587, // IMAGE_GATHER4_C_L_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_C_L
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4_C_L
589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_C_L
587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4_C_L
587,587,586,587,587,586,587,587,586,587,587,587,587,586,587,587,586,587,587,586,587,587,587,587, // IMAGE_GATHER4_C_O
586,587,587,586,587,587,586,587,587, // IMAGE_GATHER4_C_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_C
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_C
587,587,587,589,586,586, // IMAGE_GATHER4_C
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_LZ_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_LZ_O
587,587,587,589,586,586, // IMAGE_GATHER4_LZ_O
587,587,587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,587, // IMAGE_GATHER4_LZ
587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,587,587,587,589,586,586, // IMAGE_GATHER4_LZ
587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4_LZ
587,587,586,587,587,586,587,587,586,587,587,586,587,587,587,587,586,587,587,586,587,587,586,587, // IMAGE_GATHER4_L_O
587,586,587,587,587,587,586,587,587,586,587,587,586,587,587,586,587,587, // IMAGE_GATHER4_L_O
587,587,587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587, // IMAGE_GATHER4_L
587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589, // IMAGE_GATHER4_L
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_L
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_GATHER4_O
587,587,587,589,586,586, // IMAGE_GATHER4_O
587,587,587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,587, // IMAGE_GATHER4
587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,587,587,587,589,586,586, // IMAGE_GATHER4
587,587,587,589,586,586,587,587,587, // IMAGE_GATHER4
590,590,590,591,590,590,590,590,591,590,592,592,590,590,590,591,590,592,592,590,590,590,590,590, // IMAGE_GET_LOD
590,590,591,590,590,590,590,591,590,592,592,590,590,590,591,590,592,592,590,590,590,590,590,590, // IMAGE_GET_LOD
590,591,590,590,590,590,591,590,592,592,590,590,590,591,590,592,592,590,590,590,590,590,590,590, // IMAGE_GET_LOD
591,590,590,590,590,591,590,592,592,590,590,590,591,590,592,592,590,590,590,590,590,590,590,591, // IMAGE_GET_LOD
590,590,590,590,591,590,592,592,590,590,590,591,590,592,592,590,590,590,590, // IMAGE_GET_LOD
590,590,590,593,590,590,590,590,593,590,592,592,590,590,590,593,590,592,592,590,590,590,593,590, // IMAGE_GET_RESINFO
592,592,590,590,590,593,590,590,590,590,593,590,592,592,590,590,590,593,590,592,592,590,590,590, // IMAGE_GET_RESINFO
593,590,592,592,590,590,590,593,590,590,590,590,593,590,592,592,590,590,590,593,590,592,592,590, // IMAGE_GET_RESINFO
590,590,593,590,592,592,590,590,590,593,590,590,590,590,593,590,592,592,590,590,590,593,590,592, // IMAGE_GET_RESINFO
592,590,590,590,593,590,592,592,590,590,590,593,590,590,590,590,593,590,592,592,590,590,590,593, // IMAGE_GET_RESINFO
590,592,592,590,590,590,593,590,592,592, // IMAGE_GET_RESINFO
587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587,584,587, // IMAGE_LOAD_MIP_PCK_SGN
586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587, // IMAGE_LOAD_MIP_PCK_SGN
584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587, // IMAGE_LOAD_MIP_PCK_SGN
587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586, // IMAGE_LOAD_MIP_PCK_SGN
586,587,587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584, // IMAGE_LOAD_MIP_PCK_SGN
587,586,586,587,587,587,584,587,586,586, // IMAGE_LOAD_MIP_PCK_SGN
587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587,584,587, // IMAGE_LOAD_MIP_PCK
586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587, // IMAGE_LOAD_MIP_PCK
584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587, // IMAGE_LOAD_MIP_PCK
587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586, // IMAGE_LOAD_MIP_PCK
586,587,587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584, // IMAGE_LOAD_MIP_PCK
587,586,586,587,587,587,584,587,586,586, // IMAGE_LOAD_MIP_PCK
587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587,584,587, // IMAGE_LOAD_MIP
586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587, // IMAGE_LOAD_MIP
584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587, // IMAGE_LOAD_MIP
587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586, // IMAGE_LOAD_MIP
586,587,587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584, // IMAGE_LOAD_MIP
587,586,586,587,587,587,584,587,586,586, // IMAGE_LOAD_MIP
587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587,584,587, // IMAGE_LOAD_PCK_SGN
586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587, // IMAGE_LOAD_PCK_SGN
584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587, // IMAGE_LOAD_PCK_SGN
587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586, // IMAGE_LOAD_PCK_SGN
586,587,587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584, // IMAGE_LOAD_PCK_SGN
587,586,586,587,587,587,584,587,586,586, // IMAGE_LOAD_PCK_SGN
587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587,584,587, // IMAGE_LOAD_PCK
586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587, // IMAGE_LOAD_PCK
584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587, // IMAGE_LOAD_PCK
587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586, // IMAGE_LOAD_PCK
586,587,587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584, // IMAGE_LOAD_PCK
587,586,586,587,587,587,584,587,586,586, // IMAGE_LOAD_PCK
587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587,584,587, // IMAGE_LOAD
586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587,587,587, // IMAGE_LOAD
584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586,586,587, // IMAGE_LOAD
587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584,587,586, // IMAGE_LOAD
586,587,587,587,584,587,586,586,587,587,587,584,587,587,587,587,584,587,586,586,587,587,587,584, // IMAGE_LOAD
587,586,586,587,587,587,584,587,586,586, // IMAGE_LOAD
587,589,587,589,586,587,589,586,587,589,586,587,589,587,589,586,587,589,586,587,589,586,587,589, // IMAGE_MSAA_LOAD
587,589,586,587,589,586,587,589,586,587,589,587,589,586,587,589,586,587,589,586, // IMAGE_MSAA_LOAD
587,587,587,587,586,587,587,586,587,587,586,587,587,587,587,586,587,587,586,587,587,586,587,587, // IMAGE_MSAA_LOAD_X
587,587,586,587,587,586,587,587,586,587,587,587,587,586,587,587,586,587,587,586,587,587,587,587, // IMAGE_MSAA_LOAD_X
586,587,587,586,587,587,586, // IMAGE_MSAA_LOAD_X
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_B_CL_O
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_B_CL_O
589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_B_CL_O
587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_B_CL_O
589,586,586,587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_B_CL_O
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,594,594,595,596,596,594,594,595,596, // IMAGE_SAMPLE_B_CL_O
596,594,594,595,596,596,594,594,595,597,596,594,594, // IMAGE_SAMPLE_B_CL_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_B_CL
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_B_CL
589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_B_CL
587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_B_CL
589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_B_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,594,594,595,596,596,594,594,595,596, // IMAGE_SAMPLE_B_CL
596,594,594,595,596,596,594,594,595,596,596,594,594, // IMAGE_SAMPLE_B_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587, // IMAGE_SAMPLE_B_O
589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586, // IMAGE_SAMPLE_B_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_B_O
589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_B_O
587,587,587,589,586,586,587,587,587,594,594,595,596,596,594,594,595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_B_O
594,594, // IMAGE_SAMPLE_B_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_B
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_B
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_B
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,594,594,595,596,596,594, // IMAGE_SAMPLE_B
594,595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_B
587,587,586,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,586, // IMAGE_SAMPLE_CD_CL_G16
587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_CL_G16
587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_CL_G16
587,587,586,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_CL_G16
587,587,585,587,587,585,587,587,585,594,596,594,596,594,596,594,596,594,597,594,597,594,597, // IMAGE_SAMPLE_CD_CL_G16
587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,587,587,586, // IMAGE_SAMPLE_CD_CL_O_G16
587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_CL_O_G16
587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_CL_O_G16
587,587,585,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586,587,587,586,587,587,585, // IMAGE_SAMPLE_CD_CL_O_G16
587,587,585,587,587,585,587,587,585,594,596,594,596,594,596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_CD_CL_O_G16
587,587,588,587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD_CL_O
587,587,585,587,587,588,587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585, // IMAGE_SAMPLE_CD_CL_O
587,587,585,587,587,585,587,587,588,587,587,588,587,587,586,587,587,586,587,587,586,587,587,585, // IMAGE_SAMPLE_CD_CL_O
587,587,585,587,587,585,587,587,585,587,587,588,587,587,588,587,587,586,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_CL_O
587,587,585,587,587,585,587,587,585,587,587,585,587,587,588,587,587,588,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_CL_O
587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,594,598,594,598,594,596,594,596,594, // IMAGE_SAMPLE_CD_CL_O
596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_CD_CL_O
587,587,588,587,587,586,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD_CL
587,587,585,587,587,588,587,587,586,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585, // IMAGE_SAMPLE_CD_CL
587,587,585,587,587,585,587,587,588,587,587,586,587,587,586,587,587,586,587,587,586,587,587,585, // IMAGE_SAMPLE_CD_CL
587,587,585,587,587,585,587,587,585,587,587,588,587,587,586,587,587,586,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_CL
587,587,585,587,587,585,587,587,585,587,587,585,587,587,588,587,587,586,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_CL
587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,594,598,594,596,594,596,594,596,594, // IMAGE_SAMPLE_CD_CL
596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_CD_CL
587,587,586,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,587,587,586,587, // IMAGE_SAMPLE_CD_G16
587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,587,587,586,587,587,586,587,587, // IMAGE_SAMPLE_CD_G16
586,587,587,586,587,587,585,587,587,585,587,587,587,587,586,587,587,586,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_G16
587,587,585,587,587,585,587,587,587,587,586,587,587,586,587,587,586,587,587,586,587,587,585,587, // IMAGE_SAMPLE_CD_G16
587,585,587,587,594,596,594,596,594,596,594,596,594,597,594,597,594, // IMAGE_SAMPLE_CD_G16
587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586, // IMAGE_SAMPLE_CD_O_G16
587,587,586,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586,587,587,586,587,587,585, // IMAGE_SAMPLE_CD_O_G16
587,587,585,587,587,585,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD_O_G16
587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,594,596,594,596,594,596, // IMAGE_SAMPLE_CD_O_G16
594,597,594,597,594,597, // IMAGE_SAMPLE_CD_O_G16
587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD_O
587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD_O
587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD_O
587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD_O
587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD_O
594,598,594,596,594,596,594,596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_CD_O
587,587,586,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD
587,587,586,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD
587,587,586,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD
587,587,586,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD
587,587,586,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_CD
594,596,594,596,594,596,594,596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_CD
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_CL_O
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_CL_O
589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_CL_O
587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_CL_O
589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_CL_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,594,594,595,596,596,594,594,595,596, // IMAGE_SAMPLE_CL_O
596,594,594,595,596,596,594,594,595,596,596,594,594, // IMAGE_SAMPLE_CL_O
587,587,587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587, // IMAGE_SAMPLE_CL
587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589, // IMAGE_SAMPLE_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,587,587, // IMAGE_SAMPLE_CL
587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,587,587,587,589, // IMAGE_SAMPLE_CL
586,586,587,587,587,589,586,586,587,587,587,589,586,586,594,594,595,594,594,595,596,596,594,594, // IMAGE_SAMPLE_CL
595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_B_CL_O
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587, // IMAGE_SAMPLE_C_B_CL_O
589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_B_CL_O
587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_B_CL_O
589,585,586,587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_B_CL_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,594,594,595,596,596,594,594,595,596, // IMAGE_SAMPLE_C_B_CL_O
596,594,594,595,597,596,594,594,595,597,596,594,594, // IMAGE_SAMPLE_C_B_CL_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_B_CL
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_B_CL
589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_B_CL
587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_B_CL
589,586,586,587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_B_CL
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,594,594,595,596,596,594,594,595,596, // IMAGE_SAMPLE_C_B_CL
596,594,594,595,596,596,594,594,595,597,596,594,594, // IMAGE_SAMPLE_C_B_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,587,587,587, // IMAGE_SAMPLE_C_B_O
589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,587,587,587,589,586,586, // IMAGE_SAMPLE_C_B_O
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_B_O
589,586,586,587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_B_O
587,587,587,589,585,586,587,587,587,594,594,595,596,596,594,594,595,596,596,594,594,595,597,596, // IMAGE_SAMPLE_C_B_O
594,594, // IMAGE_SAMPLE_C_B_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587, // IMAGE_SAMPLE_C_B
589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586, // IMAGE_SAMPLE_C_B
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_B
589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_B
587,587,587,589,586,586,587,587,587,594,594,595,596,596,594,594,595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_C_B
594,594, // IMAGE_SAMPLE_C_B
587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,587,587,586, // IMAGE_SAMPLE_C_CD_CL_G16
587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586, // IMAGE_SAMPLE_C_CD_CL_G16
587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586,587,587,586, // IMAGE_SAMPLE_C_CD_CL_G16
587,587,585,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586,587,587,586,587,587,585, // IMAGE_SAMPLE_C_CD_CL_G16
587,587,585,587,587,585,587,587,585,594,596,594,596,594,596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_C_CD_CL_G16
587,587,588,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,587,587,588, // IMAGE_SAMPLE_C_CD_CL_O_G16
587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,587,587,588,587,587,586, // IMAGE_SAMPLE_C_CD_CL_O_G16
587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,587,587,588,587,587,586,587,587,586, // IMAGE_SAMPLE_C_CD_CL_O_G16
587,587,585,587,587,585,587,587,585,587,587,585,587,587,588,587,587,586,587,587,586,587,587,585, // IMAGE_SAMPLE_C_CD_CL_O_G16
587,587,585,587,587,585,587,587,585,594,598,594,596,594,596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_C_CD_CL_O_G16
587,587,588,587,587,588,587,587,588,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_CL_O
587,587,585,587,587,588,587,587,588,587,587,588,587,587,586,587,587,586,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_CL_O
587,587,585,587,587,585,587,587,588,587,587,588,587,587,588,587,587,586,587,587,586,587,587,585, // IMAGE_SAMPLE_C_CD_CL_O
587,587,585,587,587,585,587,587,585,587,587,588,587,587,588,587,587,588,587,587,586,587,587,586, // IMAGE_SAMPLE_C_CD_CL_O
587,587,585,587,587,585,587,587,585,587,587,585,587,587,588,587,587,588,587,587,588,587,587,586, // IMAGE_SAMPLE_C_CD_CL_O
587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,594,598,594,598,594,598,594,596,594, // IMAGE_SAMPLE_C_CD_CL_O
596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_C_CD_CL_O
587,587,588,587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_CL
587,587,585,587,587,588,587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_CL
587,587,585,587,587,585,587,587,588,587,587,588,587,587,586,587,587,586,587,587,586,587,587,585, // IMAGE_SAMPLE_C_CD_CL
587,587,585,587,587,585,587,587,585,587,587,588,587,587,588,587,587,586,587,587,586,587,587,586, // IMAGE_SAMPLE_C_CD_CL
587,587,585,587,587,585,587,587,585,587,587,585,587,587,588,587,587,588,587,587,586,587,587,586, // IMAGE_SAMPLE_C_CD_CL
587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,594,598,594,598,594,596,594,596,594, // IMAGE_SAMPLE_C_CD_CL
596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_C_CD_CL
587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586, // IMAGE_SAMPLE_C_CD_G16
587,587,586,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586,587,587,586,587,587,585, // IMAGE_SAMPLE_C_CD_G16
587,587,585,587,587,585,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_G16
587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,594,596,594,596,594,596, // IMAGE_SAMPLE_C_CD_G16
594,597,594,597,594,597, // IMAGE_SAMPLE_C_CD_G16
587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586, // IMAGE_SAMPLE_C_CD_O_G16
587,587,585,587,587,585,587,587,585,587,587,585,587,587,586,587,587,586,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_O_G16
587,587,585,587,587,585,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_O_G16
587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585,594,596,594,596,594,597, // IMAGE_SAMPLE_C_CD_O_G16
594,597,594,597,594,597, // IMAGE_SAMPLE_C_CD_O_G16
587,587,588,587,587,588,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_O
587,587,588,587,587,588,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_O
587,587,588,587,587,588,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_O
587,587,588,587,587,588,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_O
587,587,588,587,587,588,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD_O
594,598,594,598,594,596,594,596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_C_CD_O
587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD
587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD
587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD
587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD
587,587,588,587,587,586,587,587,586,587,587,586,587,587,585,587,587,585,587,587,585,587,587,585, // IMAGE_SAMPLE_C_CD
594,598,594,596,594,596,594,596,594,597,594,597,594,597,594,597, // IMAGE_SAMPLE_C_CD
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_CL_O
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_CL_O
589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_CL_O
587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_CL_O
589,586,586,587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_CL_O
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,594,594,595,596,596,594,594,595,596, // IMAGE_SAMPLE_C_CL_O
596,594,594,595,596,596,594,594,595,597,596,594,594, // IMAGE_SAMPLE_C_CL_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_CL
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_CL
589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_CL
587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_CL
589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,594,594,595,596,596,594,594,595,596, // IMAGE_SAMPLE_C_CL
596,594,594,595,596,596,594,594,595,596,596,594,594, // IMAGE_SAMPLE_C_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL_G16
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_G16
587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,594,594,595,596,596,594, // IMAGE_SAMPLE_C_D_CL_G16
594,595,596,596,594,594,595,596,596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_C_D_CL_G16
594,594,595,597,596, // IMAGE_SAMPLE_C_D_CL_G16
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,588,586, // IMAGE_SAMPLE_C_D_CL_O_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,588,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL_O_G16
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_O_G16
587,587,587,589,585,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_O_G16
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,594,594,595,598,596,594, // IMAGE_SAMPLE_C_D_CL_O_G16
594,595,596,596,594,594,595,596,596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_C_D_CL_O_G16
594,594,595,597,596, // IMAGE_SAMPLE_C_D_CL_O_G16
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,585,586,587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,588,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,588,586,587,587,587,589,588,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,588,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,585,586,594,594,595,598,596,594,594,595,598,596,594,594,595,598,596,594,594,595, // IMAGE_SAMPLE_C_D_CL_O
596,596,594,594,595,596,596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596,594,594, // IMAGE_SAMPLE_C_D_CL_O
595,597,596, // IMAGE_SAMPLE_C_D_CL_O
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,585,586,587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,588,586,587,587,587,589,588,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,588,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,585,586,594,594,595,598,596,594,594,595,598,596,594,594,595,596,596,594,594,595, // IMAGE_SAMPLE_C_D_CL
596,596,594,594,595,596,596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596,594,594, // IMAGE_SAMPLE_C_D_CL
595,597,596, // IMAGE_SAMPLE_C_D_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_G16
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_G16
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_G16
587,587,587,589,585,586,587,587,587,589,585,586,594,594,595,596,596,594,594,595,596,596,594,594, // IMAGE_SAMPLE_C_D_G16
595,596,596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_C_D_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_O_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_O_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,594,594,595,596,596,594,594,595,596,596,594,594, // IMAGE_SAMPLE_C_D_O_G16
595,597,596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_C_D_O_G16
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_O
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_O
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_O
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_O
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D_O
594,594,595,598,596,594,594,595,598,596,594,594,595,596,596,594,594,595,596,596,594,594,595,597, // IMAGE_SAMPLE_C_D_O
596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_C_D_O
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_D
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_D
594,594,595,598,596,594,594,595,596,596,594,594,595,596,596,594,594,595,596,596,594,594,595,597, // IMAGE_SAMPLE_C_D
596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_C_D
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587, // IMAGE_SAMPLE_C_LZ_O
589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586, // IMAGE_SAMPLE_C_LZ_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_LZ_O
589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_LZ_O
587,587,587,589,586,586,587,587,587,594,594,595,596,596,594,594,595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_C_LZ_O
594,594, // IMAGE_SAMPLE_C_LZ_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_LZ
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_LZ
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_LZ
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,594,594,595,596,596,594, // IMAGE_SAMPLE_C_LZ
594,595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_C_LZ
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_C_L_O
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_L_O
589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_L_O
587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_L_O
589,586,586,587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_L_O
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,594,594,595,596,596,594,594,595,596, // IMAGE_SAMPLE_C_L_O
596,594,594,595,596,596,594,594,595,597,596,594,594, // IMAGE_SAMPLE_C_L_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_L
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_L
589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_L
587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_L
589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_L
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,594,594,595,596,596,594,594,595,596, // IMAGE_SAMPLE_C_L
596,594,594,595,596,596,594,594,595,596,596,594,594, // IMAGE_SAMPLE_C_L
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587, // IMAGE_SAMPLE_C_O
589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586, // IMAGE_SAMPLE_C_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_C_O
589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C_O
587,587,587,589,586,586,587,587,587,594,594,595,596,596,594,594,595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_C_O
594,594, // IMAGE_SAMPLE_C_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_C
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,594,594,595,596,596,594, // IMAGE_SAMPLE_C
594,595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_C
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_G16
587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_G16
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,594,594,595,596,596,594, // IMAGE_SAMPLE_D_CL_G16
594,595,596,596,594,594,595,596,596,594,594,595,596,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_D_CL_G16
594,594,595,597,596, // IMAGE_SAMPLE_D_CL_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_O_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_O_G16
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_O_G16
587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_O_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,594,594,595,596,596,594, // IMAGE_SAMPLE_D_CL_O_G16
594,595,596,596,594,594,595,596,596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_D_CL_O_G16
594,594,595,597,596, // IMAGE_SAMPLE_D_CL_O_G16
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,585,586,587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,588,586,587,587,587,589,588,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,588,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,588,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,585,586,594,594,595,598,596,594,594,595,598,596,594,594,595,596,596,594,594,595, // IMAGE_SAMPLE_D_CL_O
596,596,594,594,595,596,596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596,594,594, // IMAGE_SAMPLE_D_CL_O
595,597,596, // IMAGE_SAMPLE_D_CL_O
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,585,586,587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,588,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,588,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_CL
587,587,587,589,585,586,594,594,595,598,596,594,594,595,596,596,594,594,595,596,596,594,594,595, // IMAGE_SAMPLE_D_CL
596,596,594,594,595,596,596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596,594,594, // IMAGE_SAMPLE_D_CL
595,597,596, // IMAGE_SAMPLE_D_CL
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_D_G16
589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587, // IMAGE_SAMPLE_D_G16
589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_G16
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,587,587,587, // IMAGE_SAMPLE_D_G16
589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_D_G16
589,585,586,587,587,587,589,585,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_G16
587,587,587,594,594,595,596,596,594,594,595,596,596,594,594,595,596,596,594,594,595,596,596,594, // IMAGE_SAMPLE_D_G16
594,595,597,596,594,594,595,597,596,594,594, // IMAGE_SAMPLE_D_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_O_G16
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_O_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_O_G16
587,587,587,589,586,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_O_G16
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_O_G16
587,587,587,589,585,586,587,587,587,589,585,586,594,594,595,596,596,594,594,595,596,596,594,594, // IMAGE_SAMPLE_D_O_G16
595,596,596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_D_O_G16
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_O
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_O
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_O
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_O
587,587,587,589,588,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D_O
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D_O
594,594,595,598,596,594,594,595,596,596,594,594,595,596,596,594,594,595,596,596,594,594,595,597, // IMAGE_SAMPLE_D_O
596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_D_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_D
587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586,587,587,587,589,585,586, // IMAGE_SAMPLE_D
594,594,595,596,596,594,594,595,596,596,594,594,595,596,596,594,594,595,596,596,594,594,595,597, // IMAGE_SAMPLE_D
596,594,594,595,597,596,594,594,595,597,596,594,594,595,597,596, // IMAGE_SAMPLE_D
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_LZ_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_LZ_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_LZ_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,594,594,595,596,596,594, // IMAGE_SAMPLE_LZ_O
594,595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_LZ_O
587,587,587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,587, // IMAGE_SAMPLE_LZ
587,587,589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,587,587,587,589,586,586, // IMAGE_SAMPLE_LZ
587,587,587,589,586,586,587,587,587,587,587,587,589,587,587,587,589,586,586,587,587,587,589,586, // IMAGE_SAMPLE_LZ
586,587,587,587,587,587,587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,594, // IMAGE_SAMPLE_LZ
594,595,594,594,595,596,596,594,594,595,596,596,594,594, // IMAGE_SAMPLE_LZ
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_L_O
587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_L_O
589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_L_O
587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587, // IMAGE_SAMPLE_L_O
589,586,586,587,587,587,589,586,586,587,587,587,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_L_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,594,594,595,596,596,594,594,595,596, // IMAGE_SAMPLE_L_O
596,594,594,595,596,596,594,594,595,596,596,594,594, // IMAGE_SAMPLE_L_O
587,587,587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587, // IMAGE_SAMPLE_L
587,589,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589, // IMAGE_SAMPLE_L
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,587,587, // IMAGE_SAMPLE_L
587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,587,587,587,589, // IMAGE_SAMPLE_L
586,586,587,587,587,589,586,586,587,587,587,589,586,586,594,594,595,594,594,595,596,596,594,594, // IMAGE_SAMPLE_L
595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_L
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586, // IMAGE_SAMPLE_O
587,587,587,589,586,586,587,587,587,589,586,586,587,587,587,589,586,586,594,594,595,596,596,594, // IMAGE_SAMPLE_O
594,595,596,596,594,594,595,596,596, // IMAGE_SAMPLE_O
587,587,587,589,587,587,587,587,589,587,586,586,587,587,587,589,587,586,586,587,587,587,587,587, // IMAGE_SAMPLE
587,587,589,587,587,587,587,589,587,586,586,587,587,587,589,587,586,586,587,587,587,587,587,587, // IMAGE_SAMPLE
587,589,587,587,587,587,589,587,586,586,587,587,587,589,587,586,586,587,587,587,587,587,587,587, // IMAGE_SAMPLE
589,587,587,587,587,589,587,586,586,587,587,587,589,587,586,586,587,587,587,587,587,587,587,589, // IMAGE_SAMPLE
587,587,587,587,589,587,586,586,587,587,587,589,587,586,586,587,587,587,587,594,594,595,594,594, // IMAGE_SAMPLE
595,596,596,594,594,595,596,596,594,594, // IMAGE_SAMPLE
599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599,599,599,600,599, // IMAGE_STORE_MIP_PCK
601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599,599,599, // IMAGE_STORE_MIP_PCK
600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599, // IMAGE_STORE_MIP_PCK
599,599,600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601, // IMAGE_STORE_MIP_PCK
601,599,599,599,600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600, // IMAGE_STORE_MIP_PCK
599,601,601,599,599,599,600,599,601,601, // IMAGE_STORE_MIP_PCK
599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599,599,599,600,599, // IMAGE_STORE_MIP
601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599,599,599, // IMAGE_STORE_MIP
600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599, // IMAGE_STORE_MIP
599,599,600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601, // IMAGE_STORE_MIP
601,599,599,599,600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600, // IMAGE_STORE_MIP
599,601,601,599,599,599,600,599,601,601, // IMAGE_STORE_MIP
599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599,599,599,600,599, // IMAGE_STORE_PCK
601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599,599,599, // IMAGE_STORE_PCK
600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599, // IMAGE_STORE_PCK
599,599,600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601, // IMAGE_STORE_PCK
601,599,599,599,600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600, // IMAGE_STORE_PCK
599,601,601,599,599,599,600,599,601,601, // IMAGE_STORE_PCK
599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599,599,599,600,599, // IMAGE_STORE
601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599,599,599, // IMAGE_STORE
600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601,601,599, // IMAGE_STORE
599,599,600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600,599,601, // IMAGE_STORE
601,599,599,599,600,599,601,601,599,599,599,600,599,599,599,599,600,599,601,601,599,599,599,600, // IMAGE_STORE
599,601,601,599,599,599,600,599,601,601, // IMAGE_STORE
549, // LDS_DIRECT_LOAD
549, // LDS_PARAM_LOAD
602,602,603,603, // SCRATCH_LOAD_BLOCK
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_DWORDX2
605, // SCRATCH_LOAD_DWORDX2_VE
605,605,603,605, // SCRATCH_LOAD_DWORDX2
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_DWORDX3
605, // SCRATCH_LOAD_DWORDX3_VE
605,605,603,605, // SCRATCH_LOAD_DWORDX3
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_DWORDX4
605, // SCRATCH_LOAD_DWORDX4_VE
605,605,603,605, // SCRATCH_LOAD_DWORDX4
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_DWORD
605, // SCRATCH_LOAD_DWORD_VE
605,605,603,605, // SCRATCH_LOAD_DWORD
606,606,606,606,606,607,607,607,607, // SCRATCH_LOAD_LDS_DWORD
606,606,606,606,606,607,607,607,607, // SCRATCH_LOAD_LDS_SBYTE
606,606,606,606,606,607,607,607,607, // SCRATCH_LOAD_LDS_SSHORT
606,606,606,606,606,607,607,607,607, // SCRATCH_LOAD_LDS_UBYTE
606,606,606,606,606,607,607,607,607, // SCRATCH_LOAD_LDS_USHORT
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_SBYTE_D16_HI
605, // SCRATCH_LOAD_SBYTE_D16_HI_VE
605,605,603,605, // SCRATCH_LOAD_SBYTE_D16_HI
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_SBYTE_D16
605, // SCRATCH_LOAD_SBYTE_D16_VE
605,605,603,605, // SCRATCH_LOAD_SBYTE_D16
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_SBYTE
605, // SCRATCH_LOAD_SBYTE_VE
605,605,603,605, // SCRATCH_LOAD_SBYTE
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_SHORT_D16_HI
605, // SCRATCH_LOAD_SHORT_D16_HI_VE
605,605,603,605, // SCRATCH_LOAD_SHORT_D16_HI
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_SHORT_D16
605, // SCRATCH_LOAD_SHORT_D16_VE
605,605,603,605, // SCRATCH_LOAD_SHORT_D16
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_SSHORT
605, // SCRATCH_LOAD_SSHORT_VE
605,605,603,605, // SCRATCH_LOAD_SSHORT
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_UBYTE_D16_HI
605, // SCRATCH_LOAD_UBYTE_D16_HI_VE
605,605,603,605, // SCRATCH_LOAD_UBYTE_D16_HI
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_UBYTE_D16
605, // SCRATCH_LOAD_UBYTE_D16_VE
605,605,603,605, // SCRATCH_LOAD_UBYTE_D16
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_UBYTE
605, // SCRATCH_LOAD_UBYTE_VE
605,605,603,605, // SCRATCH_LOAD_UBYTE
604,604,602,604,604,604,602,604,605,603,605, // SCRATCH_LOAD_USHORT
605, // SCRATCH_LOAD_USHORT_VE
605,605,603,605, // SCRATCH_LOAD_USHORT
608,608,609,609, // SCRATCH_STORE_BLOCK
610,610,608,610,610,610,608,610,611,609,611, // SCRATCH_STORE_BYTE_D16_HI
611, // SCRATCH_STORE_BYTE_D16_HI_VE
611,611,609,611, // SCRATCH_STORE_BYTE_D16_HI
610,610,608,610,610,610,608,610,611,609,611, // SCRATCH_STORE_BYTE
611, // SCRATCH_STORE_BYTE_VE
611,611,609,611, // SCRATCH_STORE_BYTE
610,610,608,610,610,610,608,610,611,609,611, // SCRATCH_STORE_DWORDX2
611, // SCRATCH_STORE_DWORDX2_VE
611,611,609,611, // SCRATCH_STORE_DWORDX2
610,610,608,610,610,610,608,610,611,609,611, // SCRATCH_STORE_DWORDX3
611, // SCRATCH_STORE_DWORDX3_VE
611,611,609,611, // SCRATCH_STORE_DWORDX3
610,610,608,610,610,610,608,610,611,609,611, // SCRATCH_STORE_DWORDX4
611, // SCRATCH_STORE_DWORDX4_VE
611,611,609,611, // SCRATCH_STORE_DWORDX4
610,610,608,610,610,610,608,610,611,609,611, // SCRATCH_STORE_DWORD
611, // SCRATCH_STORE_DWORD_VE
611,611,609,611, // SCRATCH_STORE_DWORD
610,610,608,610,610,610,608,610,611,609,611, // SCRATCH_STORE_SHORT_D16_HI
611, // SCRATCH_STORE_SHORT_D16_HI_VE
611,611,609,611, // SCRATCH_STORE_SHORT_D16_HI
610,610,608,610,610,610,608,610,611,609,611, // SCRATCH_STORE_SHORT
611, // SCRATCH_STORE_SHORT_VE
611,611,609,611, // SCRATCH_STORE_SHORT
612,612,612,612,612, // S_ABSDIFF_I32
613,613,613,613,613, // S_ABS_I32
612,612,612,612,612, // S_ADDC_U32
614,614,614,614,614, // S_ADDK_I32
612,612, // S_ADD_F16
612,612, // S_ADD_F32
612,612,612,612,612, // S_ADD_I32
613, // S_ADD_PC_I64
612,612,612,612,612, // S_ADD_U32
612, // S_ADD_U64
613, // S_ALLOC_VGPR
613,613,613, // S_ANDN1_SAVEEXEC_B32
613,613,613,613, // S_ANDN1_SAVEEXEC_B64
613,613,613, // S_ANDN1_WREXEC_B32
613,613,613,613, // S_ANDN1_WREXEC_B64
612,612,612,612,612, // S_ANDN2_B32
612,612,612,612,612, // S_ANDN2_B64
613,613,613, // S_ANDN2_SAVEEXEC_B32
613,613,613,613,613, // S_ANDN2_SAVEEXEC_B64
613,613,613, // S_ANDN2_WREXEC_B32
613,613,613,613, // S_ANDN2_WREXEC_B64
612,612,612,612,612, // S_AND_B32
612,612,612,612,612, // S_AND_B64
613,613,613, // S_AND_SAVEEXEC_B32
613,613,613,613,613, // S_AND_SAVEEXEC_B64
612,612,612,612,612, // S_ASHR_I32
612,612,612,612,612, // S_ASHR_I64
615,615,615,615,615,615,615,615,615,615,615,615, // S_ATC_PROBE_BUFFER
616,616,616,616,616,616,616,616,616,616,616,616, // S_ATC_PROBE
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_ADD
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_ADD_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_AND
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_AND_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_CMPSWAP
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_CMPSWAP_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_DEC
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_DEC_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_INC
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_INC_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_OR
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_OR_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_SMAX
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_SMAX_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_SMIN
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_SMIN_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_SUB
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_SUB_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_SWAP
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_SWAP_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_UMAX
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_UMAX_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_UMIN
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_UMIN_X2
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_XOR
617,617,617,617,617,617,617,617,617,617,617,617,617,617, // S_ATOMIC_XOR_X2
613, // S_BARRIER_INIT
613, // S_BARRIER_INIT_M0
613, // S_BARRIER_JOIN
613, // S_BARRIER_JOIN_M0
618, // S_BARRIER_LEAVE
613, // S_BARRIER_SIGNAL
613, // S_BARRIER_SIGNAL_ISFIRST
613, // S_BARRIER_SIGNAL_ISFIRST_M0
613, // S_BARRIER_SIGNAL_M0
618, // S_BARRIER_WAIT
618,618,618,618, // S_BARRIER
613,613,613,613,613, // S_BCNT0_I32_B32
613,613,613,613,613, // S_BCNT0_I32_B64
613,613,613,613,613, // S_BCNT1_I32_B32
613,613,613,613,613, // S_BCNT1_I32_B64
612,612,612,612,612, // S_BFE_I32
612,612,612,612,612, // S_BFE_I64
612,612,612,612,612, // S_BFE_U32
612,612,612,612,612, // S_BFE_U64
612,612,612,612,612, // S_BFM_B32
612,612,612,612,612, // S_BFM_B64
619,619,619,619,619, // S_BITCMP0_B32
619,619,619,619,619, // S_BITCMP0_B64
619,619,619,619,619, // S_BITCMP1_B32
619,619,619,619,619, // S_BITCMP1_B64
613,613,613,613, // S_BITREPLICATE_B64_B32
613,613,613,613,613, // S_BITSET0_B32
613,613,613,613,613, // S_BITSET0_B64
613,613,613,613,613, // S_BITSET1_B32
613,613,613,613,613, // S_BITSET1_B64
618,618,618,618,620,620,620,620,620,618, // S_BRANCH
613,613,613,613,613, // S_BREV_B32
613,613,613,613,613, // S_BREV_B64
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_ADD
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_ADD_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_AND
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_AND_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_CMPSWAP
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_CMPSWAP_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_DEC
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_DEC_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_INC
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_INC_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_OR
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_OR_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_SMAX
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_SMAX_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_SMIN
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_SMIN_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_SUB
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_SUB_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_SWAP
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_SWAP_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_UMAX
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_UMAX_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_UMIN
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_UMIN_X2
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_XOR
621,621,621,621,621,621,621,621,621,621,621,621,621,621, // S_BUFFER_ATOMIC_XOR_X2
622,622,622,622,622, // S_BUFFER_LOAD_B128
622,622,622,622,622, // S_BUFFER_LOAD_B256
622,622,622,622,622, // S_BUFFER_LOAD_B32
622,622,622,622,622, // S_BUFFER_LOAD_B512
622,622,622,622,622, // S_BUFFER_LOAD_B64
622,622, // S_BUFFER_LOAD_B96
622,622,623,622,622,622,622,622,623,622, // S_BUFFER_LOAD_DWORDX16
622,622,623,622,622,622,622,622,623,622, // S_BUFFER_LOAD_DWORDX2
622,622,623,622,622,622,622,622,623,622, // S_BUFFER_LOAD_DWORDX4
622,622,623,622,622,622,622,622,623,622, // S_BUFFER_LOAD_DWORDX8
622,622,623,622,622,622,622,622,623,622, // S_BUFFER_LOAD_DWORD
622,622, // S_BUFFER_LOAD_I16
622,622, // S_BUFFER_LOAD_I8
622,622, // S_BUFFER_LOAD_U16
622,622, // S_BUFFER_LOAD_U8
624, // S_BUFFER_PREFETCH_DATA
625,625,625,625,625,625,625, // S_BUFFER_STORE_DWORDX2
625,625,625,625,625,625,625, // S_BUFFER_STORE_DWORDX4
625,625,625,625,625,625,625, // S_BUFFER_STORE_DWORD
614,614,614,614,614, // S_CALL_B64
618,618,618,620,620,620,620,618, // S_CBRANCH_CDBGSYS_AND_USER
618,618,618,620,620,620,620,618, // S_CBRANCH_CDBGSYS_OR_USER
618,618,618,620,620,620,620,618, // S_CBRANCH_CDBGSYS
618,618,618,620,620,620,620,618, // S_CBRANCH_CDBGUSER
618,618,618,618,620,620,620,620,620,618, // S_CBRANCH_EXECNZ
618,618,618,618,620,620,620,620,620,618, // S_CBRANCH_EXECZ
612,612, // S_CBRANCH_G_FORK
614,614, // S_CBRANCH_I_FORK
613,613, // S_CBRANCH_JOIN
618,618,618,618,620,620,620,620,620,618, // S_CBRANCH_SCC0
618,618,618,618,620,620,620,620,620,618, // S_CBRANCH_SCC1
618,618,618,618,620,620,620,620,620,618, // S_CBRANCH_VCCNZ
618,618,618,618,620,620,620,620,620,618, // S_CBRANCH_VCCZ
613,613, // S_CEIL_F16
613,613, // S_CEIL_F32
618,618,618, // S_CLAUSE
614,614,614,614,614, // S_CMOVK_I32
613,613,613,613,613, // S_CMOV_B32
613,613,613,613,613, // S_CMOV_B64
614,614,614,614, // S_CMPK_EQ_I32
614,614,614,614, // S_CMPK_EQ_U32
614,614,614,614, // S_CMPK_GE_I32
614,614,614,614, // S_CMPK_GE_U32
614,614,614,614, // S_CMPK_GT_I32
614,614,614,614, // S_CMPK_GT_U32
614,614,614,614, // S_CMPK_LE_I32
614,614,614,614, // S_CMPK_LE_U32
614,614,614,614, // S_CMPK_LG_I32
614,614,614,614, // S_CMPK_LG_U32
614,614,614,614, // S_CMPK_LT_I32
614,614,614,614, // S_CMPK_LT_U32
619,619, // S_CMP_EQ_F16
619,619, // S_CMP_EQ_F32
619,619,619,619,619, // S_CMP_EQ_I32
619,619,619,619,619, // S_CMP_EQ_U32
619,619,619,619, // S_CMP_EQ_U64
619,619, // S_CMP_GE_F16
619,619, // S_CMP_GE_F32
619,619,619,619,619, // S_CMP_GE_I32
619,619,619,619,619, // S_CMP_GE_U32
619,619, // S_CMP_GT_F16
619,619, // S_CMP_GT_F32
619,619,619,619,619, // S_CMP_GT_I32
619,619,619,619,619, // S_CMP_GT_U32
619,619, // S_CMP_LE_F16
619,619, // S_CMP_LE_F32
619,619,619,619,619, // S_CMP_LE_I32
619,619,619,619,619, // S_CMP_LE_U32
619,619, // S_CMP_LG_F16
619,619, // S_CMP_LG_F32
619,619,619,619,619, // S_CMP_LG_I32
619,619,619,619,619, // S_CMP_LG_U32
619,619,619,619, // S_CMP_LG_U64
619,619, // S_CMP_LT_F16
619,619, // S_CMP_LT_F32
619,619,619,619,619, // S_CMP_LT_I32
619,619,619,619,619, // S_CMP_LT_U32
619,619, // S_CMP_NEQ_F16
619,619, // S_CMP_NEQ_F32
619,619, // S_CMP_NGE_F16
619,619, // S_CMP_NGE_F32
619,619, // S_CMP_NGT_F16
619,619, // S_CMP_NGT_F32
619,619, // S_CMP_NLE_F16
619,619, // S_CMP_NLE_F32
619,619, // S_CMP_NLG_F16
619,619, // S_CMP_NLG_F32
619,619, // S_CMP_NLT_F16
619,619, // S_CMP_NLT_F32
619,619, // S_CMP_O_F16
619,619, // S_CMP_O_F32
619,619, // S_CMP_U_F16
619,619, // S_CMP_U_F32
618,618,618, // S_CODE_END
612,612,612,612,612, // S_CSELECT_B32
612,612,612,612,612, // S_CSELECT_B64
613,613, // S_CVT_F16_F32
613,613, // S_CVT_F32_F16
613,613, // S_CVT_F32_I32
613,613, // S_CVT_F32_U32
613,613, // S_CVT_HI_F32_F16
613,613, // S_CVT_I32_F32
612,612, // S_CVT_PK_RTZ_F16_F32
613,613, // S_CVT_U32_F32
616,616,616,616,616,616,616, // S_DCACHE_DISCARD
616,616,616,616,616,616,616, // S_DCACHE_DISCARD_X2
626,616, // S_DCACHE_INV_VOL
616,616,616,626,616, // S_DCACHE_INV
616, // S_DCACHE_WB_VOL
616,616, // S_DCACHE_WB
618,618,618,618,618, // S_DECPERFLEVEL
618,618, // S_DELAY_ALU
618,618,618, // S_DENORM_MODE
618,618,618, // S_ENDPGM_ORDERED_PS_DONE
618,618,618,618,618, // S_ENDPGM_SAVED
618,618,618,618,618, // S_ENDPGM
613,613,613, // S_FF0_I32_B32
613,613,613, // S_FF0_I32_B64
613,613,613,613,613, // S_FF1_I32_B32
613,613,613,613,613, // S_FF1_I32_B64
613,613,613,613,613, // S_FLBIT_I32_B32
613,613,613,613,613, // S_FLBIT_I32_B64
613,613,613,613,613, // S_FLBIT_I32_I64
613,613,613,613,613, // S_FLBIT_I32
613,613, // S_FLOOR_F16
613,613, // S_FLOOR_F32
627,627, // S_FMAAK_F32
612,612, // S_FMAC_F16
612,612, // S_FMAC_F32
627,627, // S_FMAMK_F32
613,613,613,613,613,613, // S_GETPC_B64
614,614,614,614,614, // S_GETREG_B32
613, // S_GET_BARRIER_STATE
613, // S_GET_BARRIER_STATE_M0
613, // S_GET_SHADER_CYCLES_U64
616, // S_GET_WAVEID_IN_WORKGROUP
616,616, // S_GL1_INV
618,618,618,618,618, // S_ICACHE_INV
618,618,618,618,618, // S_INCPERFLEVEL
618,618, // S_INST_PREFETCH
628,628,628,628,628, // S_LOAD_B128
628,628,628,628,628, // S_LOAD_B256
628,628,628,628,628, // S_LOAD_B32
628,628,628,628,628, // S_LOAD_B512
628,628,628,628,628, // S_LOAD_B64
628,628, // S_LOAD_B96
628,628,629,628,628,628,628,628,629,628, // S_LOAD_DWORDX16
628,628,629,628,628,628,628,628,629,628, // S_LOAD_DWORDX2
628,628,629,628,628,628,628,628,629,628, // S_LOAD_DWORDX4
628,628,629,628,628,628,628,628,629,628, // S_LOAD_DWORDX8
628,628,629,628,628,628,628,628,629,628, // S_LOAD_DWORD
628,628, // S_LOAD_I16
628,628, // S_LOAD_I8
628,628, // S_LOAD_U16
628,628, // S_LOAD_U8
612,612,612,612, // S_LSHL1_ADD_U32
612,612,612,612, // S_LSHL2_ADD_U32
612,612,612,612, // S_LSHL3_ADD_U32
612,612,612,612, // S_LSHL4_ADD_U32
612,612,612,612,612, // S_LSHL_B32
612,612,612,612,612, // S_LSHL_B64
612,612,612,612,612, // S_LSHR_B32
612,612,612,612,612, // S_LSHR_B64
612, // S_MAXIMUM_F16
612, // S_MAXIMUM_F32
612,612, // S_MAX_F16
612,612, // S_MAX_F32
612,612,612,612,612, // S_MAX_I32
612,612,612,612,612, // S_MAX_U32
616,616, // S_MEMREALTIME
616,626,616, // S_MEMTIME
612, // S_MINIMUM_F16
612, // S_MINIMUM_F32
612,612, // S_MIN_F16
612,612, // S_MIN_F32
612,612,612,612,612, // S_MIN_I32
612,612,612,612,612, // S_MIN_U32
618, // S_MONITOR_SLEEP
614,614,614,614,614, // S_MOVK_I32
613,613,613,613,613, // S_MOVRELD_B32
613,613,613,613,613, // S_MOVRELD_B64
613,613,613, // S_MOVRELSD_2_B32
613,613,613,613,613, // S_MOVRELS_B32
613,613,613,613,613, // S_MOVRELS_B64
613,613,613,613,613, // S_MOV_B32
613,613,613,613,613, // S_MOV_B64
614,614,614,614,614, // S_MULK_I32
612,612, // S_MUL_F16
612,612, // S_MUL_F32
612,612,612,612, // S_MUL_HI_I32
612,612,612,612, // S_MUL_HI_U32
612,612,612,612,612, // S_MUL_I32
612, // S_MUL_U64
612,612,612,612,612, // S_NAND_B32
612,612,612,612,612, // S_NAND_B64
613,613,613, // S_NAND_SAVEEXEC_B32
613,613,613,613,613, // S_NAND_SAVEEXEC_B64
618,618,618,618,618, // S_NOP
612,612,612,612,612, // S_NOR_B32
612,612,612,612,612, // S_NOR_B64
613,613,613, // S_NOR_SAVEEXEC_B32
613,613,613,613,613, // S_NOR_SAVEEXEC_B64
613,613,613,613,613, // S_NOT_B32
613,613,613,613,613, // S_NOT_B64
613,613,613, // S_ORN1_SAVEEXEC_B32
613,613,613,613, // S_ORN1_SAVEEXEC_B64
612,612,612,612,612, // S_ORN2_B32
612,612,612,612,612, // S_ORN2_B64
613,613,613, // S_ORN2_SAVEEXEC_B32
613,613,613,613,613, // S_ORN2_SAVEEXEC_B64
612,612,612,612,612, // S_OR_B32
612,612,612,612,612, // S_OR_B64
613,613,613, // S_OR_SAVEEXEC_B32
613,613,613,613,613, // S_OR_SAVEEXEC_B64
612,612,612,612, // S_PACK_HH_B32_B16
612,612, // S_PACK_HL_B32_B16
612,612,612,612, // S_PACK_LH_B32_B16
612,612,612,612, // S_PACK_LL_B32_B16
630, // S_PREFETCH_DATA_PC_REL
630, // S_PREFETCH_DATA
630, // S_PREFETCH_INST_PC_REL
630, // S_PREFETCH_INST
613,613,613,613,613, // S_QUADMASK_B32
613,613,613,613,613, // S_QUADMASK_B64
613,613,613,613,613,613, // S_RFE_B64
612, // S_RFE_RESTORE_B64
613,613, // S_RNDNE_F16
613,613, // S_RNDNE_F32
618,618,618, // S_ROUND_MODE
628,628,628,628,628,628,628, // S_SCRATCH_LOAD_DWORDX2
628,628,628,628,628,628,628, // S_SCRATCH_LOAD_DWORDX4
628,628,628,628,628,628,628, // S_SCRATCH_LOAD_DWORD
631,631,631,631,631,631,631, // S_SCRATCH_STORE_DWORDX2
631,631,631,631,631,631,631, // S_SCRATCH_STORE_DWORDX4
631,631,631,631,631,631,631, // S_SCRATCH_STORE_DWORD
618,618,618,618,618, // S_SENDMSGHALT
613,613,613,613,618,618,618,618,618, // S_SENDMSG
618,618,618,618,618, // S_SETHALT
618,618,618,618,618, // S_SETKILL
613,613,613,613,613,613, // S_SETPC_B64
618, // S_SETPRIO_INC_WG
618,618,618,618,618, // S_SETPRIO
614,614,614,614,614, // S_SETREG_B32
632,632,632,632,632, // S_SETREG_IMM32_B32
619,619, // S_SETVSKIP
613, // S_SET_GPR_IDX_IDX
618, // S_SET_GPR_IDX_MODE
618, // S_SET_GPR_IDX_OFF
619, // S_SET_GPR_IDX_ON
618, // S_SET_VGPR_MSB
613,613,613,613,613, // S_SEXT_I32_I16
613,613,613,613,613, // S_SEXT_I32_I8
613, // S_SLEEP_VAR
618,618,618,618,618, // S_SLEEP
631,631,631,631,631,631,631, // S_STORE_DWORDX2
631,631,631,631,631,631,631, // S_STORE_DWORDX4
631,631,631,631,631,631,631, // S_STORE_DWORD
612,612,612,612,612, // S_SUBB_U32
614,614, // S_SUBVECTOR_LOOP_BEGIN
614,614, // S_SUBVECTOR_LOOP_END
612,612, // S_SUB_F16
612,612, // S_SUB_F32
612,612,612,612,612, // S_SUB_I32
612,612,612,612,612, // S_SUB_U32
612, // S_SUB_U64
613,613,613,613,613,613, // S_SWAPPC_B64
618,618,618,618,618, // S_TRAP
613,613, // S_TRUNC_F16
613,613, // S_TRUNC_F32
618,618,618,618,618,618,618,618, // S_TTRACEDATA
614,614,614, // S_VERSION
618,618,618, // S_WAITCNT_DEPCTR
633,633, // S_WAITCNT_EXPCNT
633,633, // S_WAITCNT_LGKMCNT
633,633, // S_WAITCNT_VMCNT
633,633, // S_WAITCNT_VSCNT
618,618,618,618,618, // S_WAITCNT
634, // S_WAIT_ASYNCCNT
618, // S_WAIT_BVHCNT
618, // S_WAIT_DSCNT
618,618, // S_WAIT_EVENT
618, // S_WAIT_EXPCNT
618,618,618, // S_WAIT_IDLE
618, // S_WAIT_KMCNT
618, // S_WAIT_LOADCNT_DSCNT
618, // S_WAIT_LOADCNT
618, // S_WAIT_SAMPLECNT
618, // S_WAIT_STORECNT_DSCNT
618, // S_WAIT_STORECNT
634, // S_WAIT_TENSORCNT
618, // S_WAIT_XCNT
613, // S_WAKEUP_BARRIER
613, // S_WAKEUP_BARRIER_M0
634,634,634,634, // S_WAKEUP
613,613,613,613,613, // S_WQM_B32
613,613,613,613,613, // S_WQM_B64
612,612,612,612,612, // S_XNOR_B32
612,612,612,612,612, // S_XNOR_B64
613,613,613, // S_XNOR_SAVEEXEC_B32
613,613,613,613,613, // S_XNOR_SAVEEXEC_B64
612,612,612,612,612, // S_XOR_B32
612,612,612,612,612, // S_XOR_B64
613,613,613, // S_XOR_SAVEEXEC_B32
613,613,613,613,613, // S_XOR_SAVEEXEC_B64
635,635,635,635,635,635,635,635,635,635,635,635,636,636,636,636,637,637,637,638,635,635,635,636, // TBUFFER_LOAD_FORMAT_D16_XYZW
639,639,639,639,639,639,639,639,639,639,639,639,640,640,640,640,641,641,641,642,639,639,639,640, // TBUFFER_LOAD_FORMAT_D16_XYZ
643,643,643,643,643,643,643,643,643,643,643,643,644,644,644,644,645,645,645,646,643,643,643,644, // TBUFFER_LOAD_FORMAT_D16_XY
647,647,647,647,647,647,647,647,647,647,647,647,648,648,648,648,649,649,649,650,647,647,647,648, // TBUFFER_LOAD_FORMAT_D16_X
651,651,651,651,651,651,651,651,651,651,651,651,651,651,651,651,652,652,652,652,652,653,653,653, // TBUFFER_LOAD_FORMAT_XYZW
654, // TBUFFER_LOAD_FORMAT_XYZW
655,655,655,655,655,655,655,655,655,655,655,655,655,655,655,655,656,656,656,656,656,657,657,657, // TBUFFER_LOAD_FORMAT_XYZ
658, // TBUFFER_LOAD_FORMAT_XYZ
659,659,659,659,659,659,659,659,659,659,659,659,659,659,659,659,660,660,660,660,660,661,661,661, // TBUFFER_LOAD_FORMAT_XY
662, // TBUFFER_LOAD_FORMAT_XY
663,663,663,663,663,663,663,663,663,663,663,663,663,663,663,663,664,664,664,664,664,665,665,665, // TBUFFER_LOAD_FORMAT_X
666, // TBUFFER_LOAD_FORMAT_X
667,667,667,667,667,667,667,667,667,667,667,667,668,668,668,668,669,669,669,670,667,667,667,668, // TBUFFER_STORE_FORMAT_D16_XYZW
671,671,671,671,671,671,671,671,671,671,671,671,672,672,672,672,673,673,673,674,671,671,671,672, // TBUFFER_STORE_FORMAT_D16_XYZ
675,675,675,675,675,675,675,675,675,675,675,675,676,676,676,676,677,677,677,678,675,675,675,676, // TBUFFER_STORE_FORMAT_D16_XY
679,679,679,679,679,679,679,679,679,679,679,679,680,680,680,680,681,681,681,682,679,679,679,680, // TBUFFER_STORE_FORMAT_D16_X
683,683,683,683,683,683,683,683,683,683,683,683,683,683,683,683,684,684,684,684,684,685,685,685, // TBUFFER_STORE_FORMAT_XYZW
686, // TBUFFER_STORE_FORMAT_XYZW
687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,687,688,688,688,688,688,689,689,689, // TBUFFER_STORE_FORMAT_XYZ
690, // TBUFFER_STORE_FORMAT_XYZ
691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,691,692,692,692,692,692,693,693,693, // TBUFFER_STORE_FORMAT_XY
694, // TBUFFER_STORE_FORMAT_XY
695,695,695,695,695,695,695,695,695,695,695,695,695,695,695,695,696,696,696,696,696,697,697,697, // TBUFFER_STORE_FORMAT_X
698, // TBUFFER_STORE_FORMAT_X
699, // TENSOR_LOAD_TO_LDS_D2
699, // TENSOR_LOAD_TO_LDS
578, // TENSOR_SAVE
578, // TENSOR_STOP
700, // TENSOR_STORE_FROM_LDS_D2
700, // TENSOR_STORE_FROM_LDS
701, // V_ACCVGPR_MOV_B32
702, // V_ACCVGPR_READ_B32
702, // V_ACCVGPR_WRITE_B32
703,703,704,704,705,705,705,705, // V_ADD3_U32
706,707,708,709, // V_ADDC_CO_U32
706,707,707,708,708,709, // V_ADDC_U32
710,710,710,710,710,710,710,710,710,706,706,706,706,706,706,706,706,706,707,707,707,703,703,704, // V_ADD_CO_CI_U32
704,708,708,708,709,709,709, // V_ADD_CO_CI_U32
706,707,703,703,704,704,705,705,705,708,709, // V_ADD_CO_U32
710,706,706,707,707,708,708,711,711,712,712,713,713,714,714,715,715,716,716,709,709,709,711,711, // V_ADD_F16
712,712,713,713,714,714,715,715,716,716, // V_ADD_F16
710,710,710,706,706,706,706,717,717,717,717,717,718,718,719,719,720,720,720,720,720,709,709,709, // V_ADD_F32
706,721,722,705,723,705,705,705, // V_ADD_F64
705, // V_ADD_I16
707,708,705, // V_ADD_I32
703,703,704,704,705,705,705,705, // V_ADD_LSHL_U32
703,704,705, // V_ADD_MAX_I32
703,704,705, // V_ADD_MAX_U32
703,704,705, // V_ADD_MIN_I32
703,704,705, // V_ADD_MIN_U32
714,714,715,715,724,724,714,714,715,715,724,724, // V_ADD_NC_I16V_ADD_I16
705, // V_ADD_NC_I16
703,703,704,704,705,705,705, // V_ADD_NC_I32
714,714,715,715,724,724,705,714,714,715,715,724,724, // V_ADD_NC_U16
710,710,710,706,706,706,725,725,725,726,726,727,727,728,728,728,709, // V_ADD_NC_U32
706,707,708,709,709, // V_ADD_U16
706,706,725,707,728,708,709,709, // V_ADD_U32
706,707,704,708, // V_ADD_U64
714,714,715,715,724,724,714,714,715,715,724,724, // V_ALIGNBIT_B32V_ALIGNBIT_B32
705,705,705,705, // V_ALIGNBIT_B32
714,714,715,715,724,724,714,714,715,715,724,724, // V_ALIGNBYTE_B32V_ALIGNBYTE_B32
705,705,705,705, // V_ALIGNBYTE_B32
714,714,715,715,724,724,714,714,715,715,724,724, // V_AND_B16
710,710,710,706,706,706,706,729,729,729,729,729,730,730,731,731,732,732,732,732,732,709,709,709, // V_AND_B32
703,703,704,704,705,705,705,705, // V_AND_OR_B32
706,707,708,714,714,715,715,724,724,705,709,709,714,714,715,715,724,724, // V_ASHRREV_I16
710,710,710,706,706,706,706,733,733,733,733,733,734,734,735,735,736,736,736,736,736,709,709,709, // V_ASHRREV_I32
704,705,705,705,705,705, // V_ASHRREV_I64
707,708, // V_ASHR_I32
737, // V_ASHR_I64
703,704,705,705, // V_ASHR_PK_I8_I32
703,704,705,705, // V_ASHR_PK_U8_I32
707,703,703,704,704,705,705,705,708,705, // V_BCNT_U32_B32
703,703,704,704,705,705,705,705,705, // V_BFE_I32
703,703,704,704,705,705,705,705,705, // V_BFE_U32
703,703,704,704,705,705,705,705,705, // V_BFI_B32
707,703,703,704,704,705,705,705,708,705, // V_BFM_B32
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_BFREV_B32
714,715,724,714,715,724,705, // V_BITOP3_B16
741,742,743,743, // V_BITOP3_B32
738,739,739,701,701,708,708,744,744,745,745,746,746,714,714,715,715,716,716,740,740,740,744,744, // V_CEIL_F16
745,745,746,746,714,714,715,715,716,716, // V_CEIL_F16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_CEIL_F32
747,747,748,748,748,748,748,749,750,750,750,750,750, // V_CEIL_F64
701,701,701,708,708,708, // V_CLREXCP
738,738,739,739,701,701,703,703,704,704,708,708, // V_CLS_I32
738,738,739,739,701,701,703,703,704,704,708,708, // V_CLZ_I32_U32
751,708, // V_CMPSX_EQ_F32
751,708, // V_CMPSX_EQ_F64
751,708, // V_CMPSX_F_F32
751,708, // V_CMPSX_F_F64
751,708, // V_CMPSX_GE_F32
751,708, // V_CMPSX_GE_F64
751,708, // V_CMPSX_GT_F32
751,708, // V_CMPSX_GT_F64
751,708, // V_CMPSX_LE_F32
751,708, // V_CMPSX_LE_F64
751,708, // V_CMPSX_LG_F32
751,708, // V_CMPSX_LG_F64
751,708, // V_CMPSX_LT_F32
751,708, // V_CMPSX_LT_F64
751,708, // V_CMPSX_NEQ_F32
751,708, // V_CMPSX_NEQ_F64
751,708, // V_CMPSX_NGE_F32
751,708, // V_CMPSX_NGE_F64
751,708, // V_CMPSX_NGT_F32
751,708, // V_CMPSX_NGT_F64
751,708, // V_CMPSX_NLE_F32
751,708, // V_CMPSX_NLE_F64
751,708, // V_CMPSX_NLG_F32
751,708, // V_CMPSX_NLG_F64
751,708, // V_CMPSX_NLT_F32
751,708, // V_CMPSX_NLT_F64
751,708, // V_CMPSX_O_F32
751,708, // V_CMPSX_O_F64
751,708, // V_CMPSX_TRU_F32
751,708, // V_CMPSX_TRU_F64
751,708, // V_CMPSX_U_F32
751,708, // V_CMPSX_U_F64
751,708, // V_CMPS_EQ_F32
751,708, // V_CMPS_EQ_F64
751,708, // V_CMPS_F_F32
751,708, // V_CMPS_F_F64
751,708, // V_CMPS_GE_F32
751,708, // V_CMPS_GE_F64
751,708, // V_CMPS_GT_F32
751,708, // V_CMPS_GT_F64
751,708, // V_CMPS_LE_F32
751,708, // V_CMPS_LE_F64
751,708, // V_CMPS_LG_F32
751,708, // V_CMPS_LG_F64
751,708, // V_CMPS_LT_F32
751,708, // V_CMPS_LT_F64
751,708, // V_CMPS_NEQ_F32
751,708, // V_CMPS_NEQ_F64
751,708, // V_CMPS_NGE_F32
751,708, // V_CMPS_NGE_F64
751,708, // V_CMPS_NGT_F32
751,708, // V_CMPS_NGT_F64
751,708, // V_CMPS_NLE_F32
751,708, // V_CMPS_NLE_F64
751,708, // V_CMPS_NLG_F32
751,708, // V_CMPS_NLG_F64
751,708, // V_CMPS_NLT_F32
751,708, // V_CMPS_NLT_F64
751,708, // V_CMPS_O_F32
751,708, // V_CMPS_O_F64
751,708, // V_CMPS_TRU_F32
751,708, // V_CMPS_TRU_F64
751,708, // V_CMPS_U_F32
751,708, // V_CMPS_U_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_CLASS_F16
754,755,755,756,756,716,716, // V_CMPX_CLASS_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_CLASS_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_CLASS_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_EQ_F16
754,755,755,756,756,716,716, // V_CMPX_EQ_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_EQ_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_EQ_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_EQ_I16
754,755,755,756,756,716,716, // V_CMPX_EQ_I16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_EQ_I32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_EQ_I64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_EQ_U16
754,755,755,756,756,716,716, // V_CMPX_EQ_U16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_EQ_U32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_EQ_U64
751,751,708,708,752,753,754,755,756,716,757,757,757,752,753,754,755,756,716, // V_CMPX_F_F16
758,759,751,751,751,751,760,761,708,708,708,708,757,757,757, // V_CMPX_F_F32
751,751,751,751,708,708,708,708, // V_CMPX_F_F64
751,708,757,757, // V_CMPX_F_I16
758,759,751,751,751,751,760,761,708,708,708,708,757,757,757, // V_CMPX_F_I32
751,751,751,751,708,708,708,708, // V_CMPX_F_I64
751,708,757,757, // V_CMPX_F_U16
758,759,751,751,751,751,760,761,708,708,708,708,757,757,757, // V_CMPX_F_U32
751,751,751,751,708,708,708,708, // V_CMPX_F_U64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_GE_F16
754,755,755,756,756,716,716, // V_CMPX_GE_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_GE_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_GE_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_GE_I16
754,755,755,756,756,716,716, // V_CMPX_GE_I16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_GE_I32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_GE_I64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_GE_U16
754,755,755,756,756,716,716, // V_CMPX_GE_U16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_GE_U32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_GE_U64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_GT_F16
754,755,755,756,756,716,716, // V_CMPX_GT_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_GT_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_GT_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_GT_I16
754,755,755,756,756,716,716, // V_CMPX_GT_I16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_GT_I32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_GT_I64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_GT_U16
754,755,755,756,756,716,716, // V_CMPX_GT_U16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_GT_U32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_GT_U64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_LE_F16
754,755,755,756,756,716,716, // V_CMPX_LE_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_LE_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_LE_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_LE_I16
754,755,755,756,756,716,716, // V_CMPX_LE_I16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_LE_I32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_LE_I64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_LE_U16
754,755,755,756,756,716,716, // V_CMPX_LE_U16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_LE_U32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_LE_U64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_LG_F16
754,755,755,756,756,716,716, // V_CMPX_LG_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_LG_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_LG_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_LT_F16
754,755,755,756,756,716,716, // V_CMPX_LT_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_LT_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_LT_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_LT_I16
754,755,755,756,756,716,716, // V_CMPX_LT_I16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_LT_I32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_LT_I64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_LT_U16
754,755,755,756,756,716,716, // V_CMPX_LT_U16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_LT_U32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_LT_U64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_NEQ_F16
754,755,755,756,756,716,716, // V_CMPX_NEQ_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_NEQ_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_NEQ_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_NE_I16
754,755,755,756,756,716,716, // V_CMPX_NE_I16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_NE_I32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_NE_I64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_NE_U16
754,755,755,756,756,716,716, // V_CMPX_NE_U16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_NE_U32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_NE_U64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_NGE_F16
754,755,755,756,756,716,716, // V_CMPX_NGE_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_NGE_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_NGE_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_NGT_F16
754,755,755,756,756,716,716, // V_CMPX_NGT_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_NGT_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_NGT_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_NLE_F16
754,755,755,756,756,716,716, // V_CMPX_NLE_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_NLE_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_NLE_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_NLG_F16
754,755,755,756,756,716,716, // V_CMPX_NLG_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_NLG_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_NLG_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_NLT_F16
754,755,755,756,756,716,716, // V_CMPX_NLT_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_NLT_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_NLT_F64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_O_F16
754,755,755,756,756,716,716, // V_CMPX_O_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_O_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_O_F64
751,751,708,708,757,757,757, // V_CMPX_TRU_F16
751,751,751,708,708,708,757,757,757, // V_CMPX_TRU_F32
751,751,751,708,708,708, // V_CMPX_TRU_F64
752,753,754,755,756,716,752,753,754,755,756,716, // V_CMPX_T_F16
758,759,751,760,761,708, // V_CMPX_T_F32
751,708, // V_CMPX_T_F64
751,708,757,757, // V_CMPX_T_I16
758,759,751,751,751,751,760,761,708,708,708,708,757,757,757, // V_CMPX_T_I32
751,751,751,751,708,708,708,708, // V_CMPX_T_I64
751,708,757,757, // V_CMPX_T_U16
758,759,751,751,751,751,760,761,708,708,708,708,757,757,757, // V_CMPX_T_U32
751,751,751,751,708,708,708,708, // V_CMPX_T_U64
751,751,708,708,752,752,753,753,754,754,755,755,756,756,716,716,757,757,757,752,752,753,753,754, // V_CMPX_U_F16
754,755,755,756,756,716,716, // V_CMPX_U_F16
758,758,759,759,751,751,751,751,751,760,760,761,761,708,708,708,708,708,757,757,757, // V_CMPX_U_F32
751,751,751,751,751,708,708,708,708,708, // V_CMPX_U_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_CLASS_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_CLASS_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_CLASS_F32
708,708,757,757,757, // V_CMP_CLASS_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_CLASS_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_EQ_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_EQ_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_EQ_F32
708,708,757,757,757, // V_CMP_EQ_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_EQ_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_EQ_I16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_EQ_I16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_EQ_I32
708,708,757,757,757, // V_CMP_EQ_I32
751,751,751,751,751,708,708,708,708,708, // V_CMP_EQ_I64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_EQ_U16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_EQ_U16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_EQ_U32
708,708,757,757,757, // V_CMP_EQ_U32
751,751,751,751,751,708,708,708,708,708, // V_CMP_EQ_U64
751,751,708,708,752,762,762,753,763,763,754,755,756,716,757,757,757,752,762,762,753,763,763,754, // V_CMP_F_F16
755,756,716, // V_CMP_F_F16
758,764,764,759,765,765,751,751,751,751,760,761,708,708,708,708,757,757,757, // V_CMP_F_F32
751,751,751,751,708,708,708,708, // V_CMP_F_F64
751,708,757,757, // V_CMP_F_I16
758,764,764,759,765,765,751,751,751,751,760,761,708,708,708,708,757,757,757, // V_CMP_F_I32
751,751,751,751,708,708,708,708, // V_CMP_F_I64
751,708,757,757, // V_CMP_F_U16
758,764,764,759,765,765,751,751,751,751,760,761,708,708,708,708,757,757,757, // V_CMP_F_U32
751,751,751,751,708,708,708,708, // V_CMP_F_U64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GE_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GE_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_GE_F32
708,708,757,757,757, // V_CMP_GE_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_GE_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GE_I16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GE_I16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_GE_I32
708,708,757,757,757, // V_CMP_GE_I32
751,751,751,751,751,708,708,708,708,708, // V_CMP_GE_I64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GE_U16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GE_U16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_GE_U32
708,708,757,757,757, // V_CMP_GE_U32
751,751,751,751,751,708,708,708,708,708, // V_CMP_GE_U64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GT_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GT_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_GT_F32
708,708,757,757,757, // V_CMP_GT_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_GT_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GT_I16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GT_I16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_GT_I32
708,708,757,757,757, // V_CMP_GT_I32
751,751,751,751,751,708,708,708,708,708, // V_CMP_GT_I64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GT_U16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_GT_U16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_GT_U32
708,708,757,757,757, // V_CMP_GT_U32
751,751,751,751,751,708,708,708,708,708, // V_CMP_GT_U64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LE_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LE_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_LE_F32
708,708,757,757,757, // V_CMP_LE_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_LE_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LE_I16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LE_I16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_LE_I32
708,708,757,757,757, // V_CMP_LE_I32
751,751,751,751,751,708,708,708,708,708, // V_CMP_LE_I64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LE_U16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LE_U16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_LE_U32
708,708,757,757,757, // V_CMP_LE_U32
751,751,751,751,751,708,708,708,708,708, // V_CMP_LE_U64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LG_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LG_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_LG_F32
708,708,757,757,757, // V_CMP_LG_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_LG_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LT_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LT_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_LT_F32
708,708,757,757,757, // V_CMP_LT_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_LT_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LT_I16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LT_I16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_LT_I32
708,708,757,757,757, // V_CMP_LT_I32
751,751,751,751,751,708,708,708,708,708, // V_CMP_LT_I64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LT_U16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_LT_U16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_LT_U32
708,708,757,757,757, // V_CMP_LT_U32
751,751,751,751,751,708,708,708,708,708, // V_CMP_LT_U64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NEQ_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NEQ_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_NEQ_F32
708,708,757,757,757, // V_CMP_NEQ_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_NEQ_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NE_I16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NE_I16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_NE_I32
708,708,757,757,757, // V_CMP_NE_I32
751,751,751,751,751,708,708,708,708,708, // V_CMP_NE_I64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NE_U16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NE_U16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_NE_U32
708,708,757,757,757, // V_CMP_NE_U32
751,751,751,751,751,708,708,708,708,708, // V_CMP_NE_U64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NGE_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NGE_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_NGE_F32
708,708,757,757,757, // V_CMP_NGE_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_NGE_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NGT_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NGT_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_NGT_F32
708,708,757,757,757, // V_CMP_NGT_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_NGT_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NLE_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NLE_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_NLE_F32
708,708,757,757,757, // V_CMP_NLE_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_NLE_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NLG_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NLG_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_NLG_F32
708,708,757,757,757, // V_CMP_NLG_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_NLG_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NLT_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_NLT_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_NLT_F32
708,708,757,757,757, // V_CMP_NLT_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_NLT_F64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_O_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_O_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_O_F32
708,708,757,757,757, // V_CMP_O_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_O_F64
751,751,708,708,757,757,757, // V_CMP_TRU_F16
751,751,751,708,708,708,757,757,757, // V_CMP_TRU_F32
751,751,751,708,708,708, // V_CMP_TRU_F64
752,762,762,753,763,763,754,755,756,716,752,762,762,753,763,763,754,755,756,716, // V_CMP_T_F16
758,764,764,759,765,765,751,760,761,708, // V_CMP_T_F32
751,708, // V_CMP_T_F64
751,708,757,757, // V_CMP_T_I16
758,764,764,759,765,765,751,751,751,751,760,761,708,708,708,708,757,757,757, // V_CMP_T_I32
751,751,751,751,708,708,708,708, // V_CMP_T_I64
751,708,757,757, // V_CMP_T_U16
758,764,764,759,765,765,751,751,751,751,760,761,708,708,708,708,757,757,757, // V_CMP_T_U32
751,751,751,751,708,708,708,708, // V_CMP_T_U64
751,751,708,708,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_U_F16
757,757,757,752,752,762,762,762,762,753,753,763,763,763,763,754,754,755,755,756,756,716,716, // V_CMP_U_F16
758,758,764,764,764,764,759,759,765,765,765,765,751,751,751,751,751,760,760,761,761,708,708,708, // V_CMP_U_F32
708,708,757,757,757, // V_CMP_U_F32
751,751,751,751,751,708,708,708,708,708, // V_CMP_U_F64
714,714,715,715,724,724,714,714,715,715,724,724, // V_CNDMASK_B16
710,710,710,710,710,710,710,710,710,706,706,706,706,706,706,706,706,706,706,766,766,766,766,766, // V_CNDMASK_B32
703,703,704,704,767,767,767,767,767,709,709,709,709,709, // V_CNDMASK_B32
744,768,769,714,715,770,744,768,769,714,715,770, // V_COS_BF16V_COS_BF16
744,744,768,768,769,769,714,714,715,715,770,770,744,744,768,768,769,769,714,714,715,715,770,770, // V_COS_F16V_COS_F16
738,771,771,772,772,773,773,774,774,774, // V_COS_F16
738,738,738,771,771,771,771,772,772,772,772,772,703,703,704,704,773,773,773,773,773,774,774,774, // V_COS_F32
738,738,739,739,701,701,703,703,704,704,708,708, // V_CTZ_I32_B32
703,703,704,704,705,705,705,705,705, // V_CUBEID_F32
703,703,704,704,705,705,705,705,705, // V_CUBEMA_F32
703,703,704,704,705,705,705,705,705, // V_CUBESC_F32
703,703,704,704,705,705,705,705,705, // V_CUBETC_F32
744,745,746,714,715,716,744,745,746,714,715,716, // V_CVT_F16_BF8V_CVT_F16_BF8
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_CVT_F16_F32V_CVT_F16_F32
738,739,739,701,701,701,708,708,708,740,740,740, // V_CVT_F16_F32
744,745,746,714,715,716,744,745,746,714,715,716, // V_CVT_F16_FP8V_CVT_F16_FP8
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_CVT_F16_I16V_CVT_F16_I16
738,739,739,701,701,708,708,740,740,740, // V_CVT_F16_I16
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_CVT_F16_U16V_CVT_F16_U16
738,739,739,701,701,708,708,740,740,740, // V_CVT_F16_U16
739,701,708,744,745,746,714,715,716,744,745,746,714,715,716,740, // V_CVT_F32_BF16
738,739,739,701,701,775,776,777,708,740, // V_CVT_F32_BF8
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_CVT_F32_F16V_CVT_F32_F16
738,739,739,701,701,701,708,708,708,740,740,740, // V_CVT_F32_F16
747,747,748,748,748,748,748,749,750,750,750,750,750, // V_CVT_F32_F64
738,738,738,739,739,739,739,701,701,701,701,703,775,703,704,776,704,708,777,708,708,740, // V_CVT_F32_FP8
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_CVT_F32_I32
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_CVT_F32_U32
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_CVT_F32_UBYTE0
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_CVT_F32_UBYTE1
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_CVT_F32_UBYTE2
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_CVT_F32_UBYTE3
739,739,701,701,701,701,701,704,708,708,708,708,708, // V_CVT_F64_F32
739,739,701,701,701,701,701,704,708,708,708,708,708, // V_CVT_F64_I32
739,739,701,701,701,701,701,704,708,708,708,708,708, // V_CVT_F64_U32
738,738,739,739,701,701,703,703,704,704,708,708, // V_CVT_FLOOR_I32_F32
738,739,739,701,701,701,708,708,708,740,740,740, // V_CVT_FLR_I32_F32
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_CVT_I16_F16V_CVT_I16_F16
738,739,739,701,701,708,708,740,740,740, // V_CVT_I16_F16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_CVT_I32_F32
747,747,748,748,748,748,748,749,750,750,750,750,750, // V_CVT_I32_F64
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_CVT_I32_I16V_CVT_I32_I16
738,738,739,739,701,701,703,703,704,704,708,708, // V_CVT_NEAREST_I32_F32
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_CVT_NORM_I16_F16V_CVT_NORM_I16_F16
738,739,739,701,701,708,708,740,740,740, // V_CVT_NORM_I16_F16
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_CVT_NORM_U16_F16V_CVT_NORM_U16_F16
738,739,739,701,701,708,708,740,740,740, // V_CVT_NORM_U16_F16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_CVT_OFF_F32_I4
707,708,705, // V_CVT_PKACCUM_U8_F32
705,705, // V_CVT_PKNORM_I16_F16
707,705,708,705, // V_CVT_PKNORM_I16_F32
705,705, // V_CVT_PKNORM_U16_F16
707,705,708,705, // V_CVT_PKNORM_U16_F32
710,706,707,707,708,708,705,709, // V_CVT_PKRTZ_F16_F32
703,704,705,705, // V_CVT_PK_BF16_F32
714,715,724,714,715,724, // V_CVT_PK_BF8_F16
714,714,715,715,724,724,714,714,715,715,724,724,705, // V_CVT_PK_BF8_F32
744,745,778,714,715,724,744,745,778,714,715,724, // V_CVT_PK_F16_BF8V_CVT_PK_F16_BF8
703,704,705,705, // V_CVT_PK_F16_F32
744,745,778,714,715,724,744,745,778,714,715,724, // V_CVT_PK_F16_FP8V_CVT_PK_F16_FP8
739,701,708,746,779,740,746,779, // V_CVT_PK_F32_BF8
739,701,708,746,779,740,746,779, // V_CVT_PK_F32_FP8
714,715,724,714,715,724, // V_CVT_PK_FP8_F16
714,714,715,715,724,724,714,715,724,714,715,724,714,714,715,715,724,724,705, // V_CVT_PK_FP8_F32
703,703,704,704,705,705, // V_CVT_PK_I16_F32
707,703,703,704,704,705,705,705,708,705, // V_CVT_PK_I16_I32
714,714,715,715,724,724,714,714,715,715,724,724, // V_CVT_PK_NORM_I16_F16V_CVT_PKNORM_I16_F16
703,703,704,704,705,705, // V_CVT_PK_NORM_I16_F32
714,714,715,715,724,724,714,714,715,715,724,724, // V_CVT_PK_NORM_U16_F16V_CVT_PKNORM_U16_F16
703,703,704,704,705,705, // V_CVT_PK_NORM_U16_F32
710,710,706,706,707,707,703,703,704,704,708,708, // V_CVT_PK_RTZ_F16_F32
703,703,704,704,705,705, // V_CVT_PK_U16_F32
707,703,703,704,704,705,705,705,708,705, // V_CVT_PK_U16_U32
703,703,704,704,705,705,705,705,705, // V_CVT_PK_U8_F32
738,739,739,701,701,701,708,708,708,740,740,740, // V_CVT_RPI_I32_F32
705, // V_CVT_SCALEF32_2XPK16_BF6_F32
705, // V_CVT_SCALEF32_2XPK16_FP6_F32
705, // V_CVT_SCALEF32_F16_BF8
705, // V_CVT_SCALEF32_F16_FP8
705, // V_CVT_SCALEF32_F32_BF8
705, // V_CVT_SCALEF32_F32_FP8
705, // V_CVT_SCALEF32_PK16_BF6_BF16
705, // V_CVT_SCALEF32_PK16_BF6_F16
705, // V_CVT_SCALEF32_PK16_BF6_F32
705, // V_CVT_SCALEF32_PK16_FP6_BF16
705, // V_CVT_SCALEF32_PK16_FP6_F16
705, // V_CVT_SCALEF32_PK16_FP6_F32
705, // V_CVT_SCALEF32_PK32_BF16_BF6
705, // V_CVT_SCALEF32_PK32_BF16_FP6
705, // V_CVT_SCALEF32_PK32_BF6_BF16
705, // V_CVT_SCALEF32_PK32_BF6_F16
705, // V_CVT_SCALEF32_PK32_F16_BF6
705, // V_CVT_SCALEF32_PK32_F16_FP6
705, // V_CVT_SCALEF32_PK32_F32_BF6
705, // V_CVT_SCALEF32_PK32_F32_FP6
705, // V_CVT_SCALEF32_PK32_FP6_BF16
705, // V_CVT_SCALEF32_PK32_FP6_F16
705, // V_CVT_SCALEF32_PK8_BF8_BF16
705, // V_CVT_SCALEF32_PK8_BF8_F16
705, // V_CVT_SCALEF32_PK8_BF8_F32
705, // V_CVT_SCALEF32_PK8_FP4_BF16
705, // V_CVT_SCALEF32_PK8_FP4_F16
705, // V_CVT_SCALEF32_PK8_FP4_F32
705, // V_CVT_SCALEF32_PK8_FP8_BF16
705, // V_CVT_SCALEF32_PK8_FP8_F16
705, // V_CVT_SCALEF32_PK8_FP8_F32
705, // V_CVT_SCALEF32_PK_BF16_BF8
705, // V_CVT_SCALEF32_PK_BF16_FP4
705, // V_CVT_SCALEF32_PK_BF16_FP8
705, // V_CVT_SCALEF32_PK_BF8_BF16
705, // V_CVT_SCALEF32_PK_BF8_F16
705, // V_CVT_SCALEF32_PK_BF8_F32
705, // V_CVT_SCALEF32_PK_F16_BF8
705, // V_CVT_SCALEF32_PK_F16_FP4
705, // V_CVT_SCALEF32_PK_F16_FP8
705, // V_CVT_SCALEF32_PK_F32_BF8
705, // V_CVT_SCALEF32_PK_F32_FP4
705, // V_CVT_SCALEF32_PK_F32_FP8
780, // V_CVT_SCALEF32_PK_FP4_BF16
780, // V_CVT_SCALEF32_PK_FP4_F16
780, // V_CVT_SCALEF32_PK_FP4_F32
705, // V_CVT_SCALEF32_PK_FP8_BF16
705, // V_CVT_SCALEF32_PK_FP8_F16
705, // V_CVT_SCALEF32_PK_FP8_F32
780, // V_CVT_SCALEF32_SR_BF8_BF16
780, // V_CVT_SCALEF32_SR_BF8_F16
780, // V_CVT_SCALEF32_SR_BF8_F32
780, // V_CVT_SCALEF32_SR_FP8_BF16
780, // V_CVT_SCALEF32_SR_FP8_F16
780, // V_CVT_SCALEF32_SR_FP8_F32
705, // V_CVT_SCALEF32_SR_PK16_BF6_BF16
705, // V_CVT_SCALEF32_SR_PK16_BF6_F16
705, // V_CVT_SCALEF32_SR_PK16_BF6_F32
705, // V_CVT_SCALEF32_SR_PK16_FP6_BF16
705, // V_CVT_SCALEF32_SR_PK16_FP6_F16
705, // V_CVT_SCALEF32_SR_PK16_FP6_F32
705, // V_CVT_SCALEF32_SR_PK32_BF6_BF16
705, // V_CVT_SCALEF32_SR_PK32_BF6_F16
705, // V_CVT_SCALEF32_SR_PK32_BF6_F32
705, // V_CVT_SCALEF32_SR_PK32_FP6_BF16
705, // V_CVT_SCALEF32_SR_PK32_FP6_F16
705, // V_CVT_SCALEF32_SR_PK32_FP6_F32
705, // V_CVT_SCALEF32_SR_PK8_BF8_BF16
705, // V_CVT_SCALEF32_SR_PK8_BF8_F16
705, // V_CVT_SCALEF32_SR_PK8_BF8_F32
705, // V_CVT_SCALEF32_SR_PK8_FP4_BF16
705, // V_CVT_SCALEF32_SR_PK8_FP4_F16
705, // V_CVT_SCALEF32_SR_PK8_FP4_F32
705, // V_CVT_SCALEF32_SR_PK8_FP8_BF16
705, // V_CVT_SCALEF32_SR_PK8_FP8_F16
705, // V_CVT_SCALEF32_SR_PK8_FP8_F32
781, // V_CVT_SCALEF32_SR_PK_FP4_BF16
781, // V_CVT_SCALEF32_SR_PK_FP4_F16
781, // V_CVT_SCALEF32_SR_PK_FP4_F32
705, // V_CVT_SCALE_PK16_BF16_BF6
705, // V_CVT_SCALE_PK16_BF16_FP6
705, // V_CVT_SCALE_PK16_F16_BF6
705, // V_CVT_SCALE_PK16_F16_FP6
705, // V_CVT_SCALE_PK16_F32_BF6
705, // V_CVT_SCALE_PK16_F32_FP6
705, // V_CVT_SCALE_PK8_BF16_BF8
705, // V_CVT_SCALE_PK8_BF16_FP4
705, // V_CVT_SCALE_PK8_BF16_FP8
705, // V_CVT_SCALE_PK8_F16_BF8
705, // V_CVT_SCALE_PK8_F16_FP4
705, // V_CVT_SCALE_PK8_F16_FP8
705, // V_CVT_SCALE_PK8_F32_BF8
705, // V_CVT_SCALE_PK8_F32_FP4
705, // V_CVT_SCALE_PK8_F32_FP8
705, // V_CVT_SR_BF16_F32
782,783,784,782,783,784, // V_CVT_SR_BF8_F16
785,785,786,786,780,780,780, // V_CVT_SR_BF8_F32
705, // V_CVT_SR_F16_F32
782,783,784,782,783,784, // V_CVT_SR_FP8_F16
785,786,780,785,785,786,786,780,780,780, // V_CVT_SR_FP8_F32
703,704,705, // V_CVT_SR_PK_BF16_F32
703,704,705, // V_CVT_SR_PK_F16_F32
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_CVT_U16_F16V_CVT_U16_F16
738,739,739,701,701,708,708,740,740,740, // V_CVT_U16_F16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_CVT_U32_F32
747,747,748,748,748,748,748,749,750,750,750,750,750, // V_CVT_U32_F64
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_CVT_U32_U16V_CVT_U32_U16
714,714,715,715,724,724,714,714,715,715,724,724, // V_DIV_FIXUP_F16V_DIV_FIXUP_F16
705,705,705, // V_DIV_FIXUP_F16
705,705,705,705,705, // V_DIV_FIXUP_F32
749,737,737,737,737,737,737, // V_DIV_FIXUP_F64
705, // V_DIV_FIXUP_LEGACY_F16
705,705,705,705,705, // V_DIV_FMAS_F32
749,737,737,737,737,737,737, // V_DIV_FMAS_F64
705,705,705,705,705, // V_DIV_SCALE_F32
749,737,737,737,737,737,737, // V_DIV_SCALE_F64
710,706,787, // V_DOT2ACC_F32_F16
706,788,789, // V_DOT2C_F32_BF16
710,706,706,787,790,791, // V_DOT2C_F32_F16
706,707,792, // V_DOT2C_I32_I16
714,714,715,715,724,724,714,714,715,715,724,724, // V_DOT2_BF16_BF16
714,714,715,715,724,724,714,714,715,715,724,724, // V_DOT2_F16_F16
793,793,794,794,702,702,702, // V_DOT2_F32_BF16
793,793,794,794,702,702,702,702, // V_DOT2_F32_F16
702,702, // V_DOT2_I32_I16
702,702, // V_DOT2_U32_U16
710,706,706,795,707,792, // V_DOT4C_I32_I8
793,794,702, // V_DOT4_F32_BF8_BF8
793,794,702, // V_DOT4_F32_BF8_FP8
793,794,702, // V_DOT4_F32_FP8_BF8
793,794,702, // V_DOT4_F32_FP8_FP8
702,702, // V_DOT4_I32_I8
702,702, // V_DOT4_I32_IU8
702,702,702,702, // V_DOT4_U32_U8
710,706,706,707,707,792, // V_DOT8C_I32_I4
702,702, // V_DOT8_I32_I4
702,702, // V_DOT8_I32_IU4
702,702,702,702, // V_DOT8_U32_U4
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_ADD_F32_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_ADD_F32_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_ADD_F32_e32
797,797,796,797, // V_DUAL_ADD_F32_e32
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_ADD_F64_pseudo_e32
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_ADD_U32_e32
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_ASHRREV_I32_e32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_CNDMASK_B32_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_CNDMASK_B32_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_CNDMASK_B32_e32
797,797,796,797, // V_DUAL_CNDMASK_B32_e32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_DOT2C_F32_BF16_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_DOT2C_F32_BF16_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_DOT2C_F32_BF16_e32
797,797,796,797, // V_DUAL_DOT2C_F32_BF16_e32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_DOT2C_F32_F16_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_DOT2C_F32_F16_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_DOT2C_F32_F16_e32
797,797,796,797, // V_DUAL_DOT2C_F32_F16_e32
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // V_DUAL_FMAAK_F32
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // V_DUAL_FMAAK_F32
798,798,798,798,798,798,798, // V_DUAL_FMAAK_F32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_FMAC_F32_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_FMAC_F32_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_FMAC_F32_e32
797,797,796,797, // V_DUAL_FMAC_F32_e32
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // V_DUAL_FMAMK_F32
798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798,798, // V_DUAL_FMAMK_F32
798,798,798,798,798,798,798, // V_DUAL_FMAMK_F32
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_FMA_F32_e64
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_FMA_F64_e64
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_LSHLREV_B32_e32
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_LSHRREV_B32_e32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_MAX_F32_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_MAX_F32_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_MAX_F32_e32
797,797,796,797, // V_DUAL_MAX_F32_e32
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_MAX_NUM_F64_e32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_MIN_F32_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_MIN_F32_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_MIN_F32_e32
797,797,796,797, // V_DUAL_MIN_F32_e32
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_MIN_NUM_F64_e32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_MOV_B32_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_MOV_B32_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_MOV_B32_e32
797,797,796,797, // V_DUAL_MOV_B32_e32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_MUL_F32_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_MUL_F32_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_MUL_F32_e32
797,797,796,797, // V_DUAL_MUL_F32_e32
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_MUL_F64_pseudo_e32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_MUL_LEGACY_F32_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_MUL_LEGACY_F32_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_MUL_LEGACY_F32_e32
797,797,796,797, // V_DUAL_MUL_LEGACY_F32_e32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_SUBREV_F32_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_SUBREV_F32_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_SUBREV_F32_e32
797,797,796,797, // V_DUAL_SUBREV_F32_e32
796,797,797,797,796,797,797,797,797,797,796,797,796,796,797,797,797,796,797,797,797,796,797,797, // V_DUAL_SUB_F32_e32
797,798,798,798,796,797,797,797,798,798,798,796,796,797,797,797,796,797,796,797,797,797,796,797, // V_DUAL_SUB_F32_e32
796,797,797,797,796,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797,797,797,796,797, // V_DUAL_SUB_F32_e32
797,797,796,797, // V_DUAL_SUB_F32_e32
796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796,796, // V_DUAL_SUB_U32_e32
744,768,769,714,715,770,744,768,769,714,715,770, // V_EXP_BF16V_EXP_BF16
738,771,771,772,772,773,773,744,744,768,768,769,769,714,714,715,715,770,770,774,774,774,744,744, // V_EXP_F16
768,768,769,769,714,714,715,715,770,770, // V_EXP_F16
738,738,738,771,771,771,771,772,772,772,772,772,703,703,704,704,773,773,773,773,773,774,774,774, // V_EXP_F32
771,772,772,773,773,774,774, // V_EXP_LEGACY_F32
738,739,739,701,701,701,708,708,708,740,740,740, // V_FFBH_I32
738,739,739,701,701,701,708,708,708,740,740,740, // V_FFBH_U32
738,739,739,701,701,701,708,708,708,740,740,740, // V_FFBL_B32
738,739,739,701,701,708,708,744,744,745,745,746,746,714,714,715,715,716,716,740,740,740,744,744, // V_FLOOR_F16
745,745,746,746,714,714,715,715,716,716, // V_FLOOR_F16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_FLOOR_F32
747,747,748,748,748,748,748,749,750,750,750,750,750, // V_FLOOR_F64
799,799,800,799,799, // V_FMAAK_F16
801,801,801,801, // V_FMAAK_F32
802, // V_FMAAK_F64
707,792, // V_FMAC_DX9_ZERO_F32
710,706,707,792,711,711,712,712,713,713,714,714,715,715,803,803,711,711,712,712,713,713,714,714, // V_FMAC_F16
715,715,803,803, // V_FMAC_F16
710,710,710,706,706,706,706,804,804,804,804,805,805,806,806,807,807,807,807,709, // V_FMAC_F32
706,706,707,707,704,792,792, // V_FMAC_F64
707,792, // V_FMAC_LEGACY_F32
799,799,800,799,799, // V_FMAMK_F16
808,808,808,808, // V_FMAMK_F32
802, // V_FMAMK_F64
705,705, // V_FMA_DX9_ZERO_F32
714,714,715,715,724,724,714,714,715,715,724,724, // V_FMA_F16V_FMA_F16
705,705,705, // V_FMA_F16
809,809,810,810,811,811,811,811,811, // V_FMA_F32
812,813,813,813,813,813,813, // V_FMA_F64
705, // V_FMA_LEGACY_F16
705, // V_FMA_LEGACY_F32
793,794,702, // V_FMA_MIXHI_BF16
793,793,794,794,702,702,702,702, // V_FMA_MIXHI_F16
793,794,702, // V_FMA_MIXLO_BF16
793,793,794,794,702,702,702,702, // V_FMA_MIXLO_F16
793,794,702, // V_FMA_MIX_F32_BF16
793,793,794,794,702,702,702,702, // V_FMA_MIX_F32
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_FRACT_F16V_FRACT_F16
738,739,739,701,701,708,708,740,740,740, // V_FRACT_F16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_FRACT_F32
747,747,748,748,748,748,748,749,750,750,750,750,750, // V_FRACT_F64
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_FREXP_EXP_I16_F16V_FREXP_EXP_I16_F16
738,739,739,701,701,708,708,740,740,740, // V_FREXP_EXP_I16_F16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_FREXP_EXP_I32_F32
747,747,748,748,748,748,748,749,750,750,750,750,750, // V_FREXP_EXP_I32_F64
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_FREXP_MANT_F16V_FREXP_MANT_F16
738,739,739,701,701,708,708,740,740,740, // V_FREXP_MANT_F16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_FREXP_MANT_F32
747,747,748,748,748,748,748,749,750,750,750,750,750, // V_FREXP_MANT_F64
707, // V_ILLEGAL
708,708,814,814,814, // V_INTERP_MOV_F32
815,815,815,815, // V_INTERP_P10_F16_F32
816,816, // V_INTERP_P10_F32
815,815,815,815, // V_INTERP_P10_RTZ_F16_F32
705,705, // V_INTERP_P1LL_F16
705,705, // V_INTERP_P1LV_F16
814,814,814, // V_INTERP_P1_F32_16bank
708,708,814,814,814, // V_INTERP_P1_F32
815,815,815,815, // V_INTERP_P2_F16_F32
705,705,705, // V_INTERP_P2_F16
708,708,814,816,816,814,814, // V_INTERP_P2_F32
705, // V_INTERP_P2_LEGACY_F16
815,815,815,815, // V_INTERP_P2_RTZ_F16_F32
710,706,706,707,707,708,708,711,711,712,712,713,713,714,714,715,715,716,716,709,709,709,711,711, // V_LDEXP_F16
712,712,713,713,714,714,715,715,716,716, // V_LDEXP_F16
707,703,703,704,704,705,705,705,708,705, // V_LDEXP_F32
749,737,737,737,737,737,737, // V_LDEXP_F64
703,703,704,704,705,705,705,705,705, // V_LERP_U8
744,768,769,714,715,770,744,768,769,714,715,770, // V_LOG_BF16V_LOG_BF16
772,773, // V_LOG_CLAMP_F32
738,771,771,772,772,773,773,744,744,768,768,769,769,714,714,715,715,770,770,774,774,774,744,744, // V_LOG_F16
768,768,769,769,714,714,715,715,770,770, // V_LOG_F16
738,738,738,771,771,771,771,772,772,772,772,772,703,703,704,704,773,773,773,773,773,774,774,774, // V_LOG_F32
771,772,772,773,773,774,774, // V_LOG_LEGACY_F32
706,707,708,714,714,715,715,724,724,705,709,709,714,714,715,715,724,724, // V_LSHLREV_B16
710,710,710,706,706,706,706,817,817,817,817,817,818,818,819,819,820,820,820,820,820,709,709,709, // V_LSHLREV_B32
706,707,704,705,708,705,705, // V_LSHLREV_B64
703,703,704,704,705,705,705,705, // V_LSHL_ADD_U32
704,705,705, // V_LSHL_ADD_U64
707,708, // V_LSHL_B32
737, // V_LSHL_B64
703,703,704,704,705,705,705,705, // V_LSHL_OR_B32
706,707,708,714,714,715,715,724,724,705,709,709,714,714,715,715,724,724, // V_LSHRREV_B16
710,710,710,706,706,706,706,821,821,821,821,821,822,822,823,823,824,824,824,824,824,709,709,709, // V_LSHRREV_B32
704,705,705,705,705,705, // V_LSHRREV_B64
707,708, // V_LSHR_B32
737, // V_LSHR_B64
706,707,792,709, // V_MAC_F16
710,706,706,707,707,707,792,792,792,709, // V_MAC_F32
707,707,792,792, // V_MAC_LEGACY_F32
800, // V_MADAK_F16
800,800,800, // V_MADAK_F32
800, // V_MADMK_F16
800,800,800, // V_MADMK_F32
704,705, // V_MAD_CO_I64_I32
704,705, // V_MAD_CO_U64_U32
705,705, // V_MAD_F16
705,705,705, // V_MAD_F32
714,714,715,715,724,724,714,714,715,715,724,724, // V_MAD_I16V_MAD_I16
705,705,705, // V_MAD_I16
714,714,715,715,724,724,714,714,715,715,724,724, // V_MAD_I32_I16V_MAD_I32_I16
705,705, // V_MAD_I32_I16
703,703,704,704,705,705,705,705,705, // V_MAD_I32_I24
705,705,705,705, // V_MAD_I64_I32
705, // V_MAD_LEGACY_F16
705,705,705, // V_MAD_LEGACY_F32
705, // V_MAD_LEGACY_I16
705, // V_MAD_LEGACY_U16
702, // V_MAD_MIXHI_F16
702, // V_MAD_MIXLO_F16
702, // V_MAD_MIX_F32
704,705, // V_MAD_NC_I64_I32
704,705, // V_MAD_NC_U64_U32
714,714,715,715,724,724,714,714,715,715,724,724, // V_MAD_U16V_MAD_U16
705,705,705, // V_MAD_U16
714,714,715,715,724,724,714,714,715,715,724,724, // V_MAD_U32_U16V_MAD_U32_U16
705,705, // V_MAD_U32_U16
703,703,704,704,705,705,705,705,705, // V_MAD_U32_U24
825,705, // V_MAD_U32
705,705,705,705, // V_MAD_U64_U32
714,715,724,705,714,715,724,705, // V_MAX3_F16
703,704,705,705,705,705, // V_MAX3_F32
714,714,715,715,724,724,705,714,714,715,715,724,724,705, // V_MAX3_I16
703,703,704,704,705,705,705,705,705, // V_MAX3_I32
714,715,724,714,715,724, // V_MAX3_NUM_F16
703,704,705, // V_MAX3_NUM_F32
714,714,715,715,724,724,705,714,714,715,715,724,724,705, // V_MAX3_U16
703,703,704,704,705,705,705,705,705, // V_MAX3_U32
714,715,724,714,715,724, // V_MAXIMUM3_F16
703,704,705,705, // V_MAXIMUM3_F32
714,715,724,714,715,724, // V_MAXIMUMMINIMUM_F16
703,704,705, // V_MAXIMUMMINIMUM_F32
714,715,724,714,715,724, // V_MAXIMUM_F16
703,704,705, // V_MAXIMUM_F32
749,749,737,737, // V_MAXIMUM_F64
714,715,724,714,715,724, // V_MAXMIN_F16
703,704,705, // V_MAXMIN_F32
703,703,704,704,705,705, // V_MAXMIN_I32
714,715,724,714,715,724, // V_MAXMIN_NUM_F16
703,704,705, // V_MAXMIN_NUM_F32
703,703,704,704,705,705, // V_MAXMIN_U32
711,712,713,714,715,716,711,712,713,714,715,716, // V_MAX_F16V_MAX_F16
710,706,706,707,707,708,708,709,709,709, // V_MAX_F16
710,710,706,706,706,826,826,826,826,827,828,829,829,829,829,709,709,709, // V_MAX_F32
705,705,705,705, // V_MAX_F64
706,707,708,714,714,715,715,724,724,705,709,709,714,714,715,715,724,724, // V_MAX_I16
710,710,710,706,706,706,706,830,830,830,830,830,831,831,832,832,833,833,833,833,833,709,709,709, // V_MAX_I32
704,705, // V_MAX_I64
707,708, // V_MAX_LEGACY_F32
711,712,713,714,715,716,711,712,713,714,715,716, // V_MAX_NUM_F16
710,706,826,827,828,829, // V_MAX_NUM_F32
834,835,836,837, // V_MAX_NUM_F64
706,707,708,714,714,715,715,724,724,705,709,709,714,714,715,715,724,724, // V_MAX_U16
710,710,710,706,706,706,706,707,707,707,707,707,703,703,704,704,708,708,708,708,708,709,709,709, // V_MAX_U32
704,705, // V_MAX_U64
707,703,703,704,704,705,705,705,708,705, // V_MBCNT_HI_U32_B32
707,703,703,704,704,705,705,705,708,705, // V_MBCNT_LO_U32_B32
714,715,724,705,714,715,724,705, // V_MED3_F16
703,704,705,705,705,705, // V_MED3_F32
714,714,715,715,724,724,705,714,714,715,715,724,724,705, // V_MED3_I16
703,703,704,704,705,705,705,705,705, // V_MED3_I32
714,715,724,714,715,724, // V_MED3_NUM_F16
703,704,705, // V_MED3_NUM_F32
714,714,715,715,724,724,714,714,715,715,724,724, // V_MED3_U16V_MED3_U16
705,705, // V_MED3_U16
703,703,704,704,705,705,705,705,705, // V_MED3_U32
838,838,839,839,840,840,841,841,842,842,843,843,844,844,845,845,846,846, // V_MFMA_F32_16X16X128_F8F6F4
847,847,847,847, // V_MFMA_F32_16X16X16BF16_1K
847,847,847,847,847, // V_MFMA_F32_16X16X16F16
848,848,848,848,848, // V_MFMA_F32_16X16X1F32
848,848,848, // V_MFMA_F32_16X16X2BF16
847,847, // V_MFMA_F32_16X16X32_BF16
847,847, // V_MFMA_F32_16X16X32_BF8_BF8
847,847, // V_MFMA_F32_16X16X32_BF8_FP8
847,847, // V_MFMA_F32_16X16X32_F16
847,847, // V_MFMA_F32_16X16X32_FP8_BF8
847,847, // V_MFMA_F32_16X16X32_FP8_FP8
847,847,847,847, // V_MFMA_F32_16X16X4BF16_1K
847,847,847,847,847, // V_MFMA_F32_16X16X4F16
848,848,848,848,848, // V_MFMA_F32_16X16X4F32
848,848,848, // V_MFMA_F32_16X16X8BF16
847,847, // V_MFMA_F32_16X16X8XF32
847,847, // V_MFMA_F32_32X32X16_BF16
847,847, // V_MFMA_F32_32X32X16_BF8_BF8
847,847, // V_MFMA_F32_32X32X16_BF8_FP8
847,847, // V_MFMA_F32_32X32X16_F16
847,847, // V_MFMA_F32_32X32X16_FP8_BF8
847,847, // V_MFMA_F32_32X32X16_FP8_FP8
848,848,848,848,848, // V_MFMA_F32_32X32X1F32
848,848,848, // V_MFMA_F32_32X32X2BF16
848,848,848,848,848, // V_MFMA_F32_32X32X2F32
847,847,847,847, // V_MFMA_F32_32X32X4BF16_1K
848,848,848, // V_MFMA_F32_32X32X4BF16
847,847,847,847,847, // V_MFMA_F32_32X32X4F16
847,847, // V_MFMA_F32_32X32X4XF32
838,838,839,839,840,840,841,841,842,842,843,843,844,844,845,845,846,846, // V_MFMA_F32_32X32X64_F8F6F4
847,847,847,847, // V_MFMA_F32_32X32X8BF16_1K
847,847,847,847,847, // V_MFMA_F32_32X32X8F16
848,848,848,848,848, // V_MFMA_F32_4X4X1F32
848,848,848, // V_MFMA_F32_4X4X2BF16
847,847,847,847, // V_MFMA_F32_4X4X4BF16_1K
847,847,847,847,847, // V_MFMA_F32_4X4X4F16
849,849,849,849, // V_MFMA_F64_16X16X4F64
849,849,849,849, // V_MFMA_F64_4X4X4F64
848,848,848, // V_MFMA_I32_16X16X16I8
847,847, // V_MFMA_I32_16X16X32I8
847,847,847,847,847, // V_MFMA_I32_16X16X4I8
847,847, // V_MFMA_I32_16X16X64_I8
847,847, // V_MFMA_I32_32X32X16I8
847,847, // V_MFMA_I32_32X32X32_I8
847,847,847,847,847, // V_MFMA_I32_32X32X4I8
848,848,848, // V_MFMA_I32_32X32X8I8
847,847,847,847,847, // V_MFMA_I32_4X4X4I8
702, // V_MFMA_LD_SCALE_B32
850,850,851,851,852,852,853,853,854,854,855,855,856,856,857,857,858,858, // V_MFMA_SCALE_F32_16X16X128_F8F6F4
850,850,851,851,852,852,853,853,854,854,855,855,856,856,857,857,858,858, // V_MFMA_SCALE_F32_32X32X64_F8F6F4
714,715,724,705,714,715,724,705, // V_MIN3_F16
703,704,705,705,705,705, // V_MIN3_F32
714,714,715,715,724,724,714,714,715,715,724,724, // V_MIN3_I16V_MIN3_I16
705,705, // V_MIN3_I16
703,703,704,704,705,705,705,705,705, // V_MIN3_I32
714,715,724,714,715,724, // V_MIN3_NUM_F16
703,704,705, // V_MIN3_NUM_F32
714,714,715,715,724,724,714,714,715,715,724,724, // V_MIN3_U16V_MIN3_U16
705,705, // V_MIN3_U16
703,703,704,704,705,705,705,705,705, // V_MIN3_U32
714,715,724,714,715,724, // V_MINIMUM3_F16
703,704,705,705, // V_MINIMUM3_F32
714,715,724,714,715,724, // V_MINIMUMMAXIMUM_F16
703,704,705, // V_MINIMUMMAXIMUM_F32
714,715,724,714,715,724, // V_MINIMUM_F16
703,704,705, // V_MINIMUM_F32
749,749,737,737, // V_MINIMUM_F64
714,715,724,714,715,724, // V_MINMAX_F16
703,704,705, // V_MINMAX_F32
703,703,704,704,705,705, // V_MINMAX_I32
714,715,724,714,715,724, // V_MINMAX_NUM_F16
703,704,705, // V_MINMAX_NUM_F32
703,703,704,704,705,705, // V_MINMAX_U32
711,712,713,714,715,716,711,712,713,714,715,716, // V_MIN_F16V_MIN_F16
710,706,706,707,707,708,708,709,709,709, // V_MIN_F16
710,710,706,706,706,859,859,859,859,860,861,862,862,862,862,709,709,709, // V_MIN_F32
705,705,705,705, // V_MIN_F64
706,707,708,714,714,715,715,724,724,705,709,709,714,714,715,715,724,724, // V_MIN_I16
710,710,710,706,706,706,706,863,863,863,863,863,864,864,865,865,866,866,866,866,866,709,709,709, // V_MIN_I32
704,705, // V_MIN_I64
707,708, // V_MIN_LEGACY_F32
711,712,713,714,715,716,711,712,713,714,715,716, // V_MIN_NUM_F16
710,706,859,860,861,862, // V_MIN_NUM_F32
834,867,868,869, // V_MIN_NUM_F64
706,707,708,714,714,715,715,724,724,705,709,709,714,714,715,715,724,724, // V_MIN_U16
710,710,710,706,706,706,706,707,707,707,707,707,703,703,704,704,708,708,708,708,708,709,709,709, // V_MIN_U32
704,705, // V_MIN_U64
738,738,738,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740, // V_MOVRELD_B32
738,738,738,739,739,739,701,701,701,703,703,704,704,708,708,708,740, // V_MOVRELSD_2_B32
738,738,738,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740, // V_MOVRELSD_B32
738,738,738,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740, // V_MOVRELS_B32
744,744,745,745,746,746,714,714,715,715,716,716, // V_MOV_B16
738,738,738,739,739,739,739,870,870,870,870,870,703,703,704,704,708,708,708,708,708,740,740,740, // V_MOV_B32
739,739,701,701,704,708,708, // V_MOV_B64
705,705,705,705,705, // V_MQSAD_PK_U16_U8
705,705,705,705,705, // V_MQSAD_U32_U8
703,703,704,704,705,705,705,705,705, // V_MSAD_U8
703,703,704,704,705,705,705,705, // V_MULLIT_F32
710,710,706,706,871,871,872,872,873,873,874,874, // V_MUL_DX9_ZERO_F32
710,706,706,707,707,708,708,711,711,712,712,713,713,714,714,715,715,716,716,709,709,709,711,711, // V_MUL_F16
712,712,713,713,714,714,715,715,716,716, // V_MUL_F16
710,710,710,706,706,706,706,875,875,875,875,875,876,876,877,877,878,878,878,878,878,709,709,709, // V_MUL_F32
706,879,880,737,881,737,737,737, // V_MUL_F64
710,710,710,706,706,706,706,707,707,707,707,707,703,703,704,704,708,708,708,708,708,709,709,709, // V_MUL_HI_I32_I24
825,705,705,705,705,705,705, // V_MUL_HI_I32
710,710,710,706,706,706,706,707,707,707,707,707,703,703,704,704,708,708,708,708,708,709,709,709, // V_MUL_HI_U32_U24
825,705,705,705,705,705,705, // V_MUL_HI_U32
710,710,710,706,706,706,706,707,707,707,707,707,703,703,704,704,708,708,708,708,708,709,709,709, // V_MUL_I32_I24
710,706,706,871,871,871,874,874,882,874,709,709,709, // V_MUL_LEGACY_F32
705,705,705, // V_MUL_LO_I32
706,707,708,714,714,715,715,724,724,705,709,709,714,714,715,715,724,724, // V_MUL_LO_U16
825,705,705,705,705,705,705, // V_MUL_LO_U32
710,710,710,706,706,706,706,707,707,707,707,707,703,703,704,704,708,708,708,708,708,709,709,709, // V_MUL_U32_U24
707,708, // V_MUL_U64
738,739,739,701,701,701,701,701,708,708,708,708,708,740,740,740, // V_NOP
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_NOT_B16V_NOT_B16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_NOT_B32
703,703,704,704,705,705,705,705, // V_OR3_B32
714,714,715,715,724,724,714,714,715,715,724,724, // V_OR_B16
710,710,710,706,706,706,706,883,883,883,883,883,703,703,704,704,708,708,708,708,708,709,709,709, // V_OR_B32
714,714,715,715,724,724,714,714,715,715,724,724, // V_PACK_B32_F16V_PACK_B32_F16
705,705, // V_PACK_B32_F16
884,884,884, // V_PERMLANE16_B32
701,701,708,708, // V_PERMLANE16_SWAP_B32
884, // V_PERMLANE16_VAR_B32
701,708, // V_PERMLANE32_SWAP_B32
885,885, // V_PERMLANE64_B32
884,884,884, // V_PERMLANEX16_B32
884, // V_PERMLANEX16_VAR_B32
705, // V_PERMLANE_BCAST_B32
705, // V_PERMLANE_DOWN_B32
705, // V_PERMLANE_IDX_GEN_B32
705, // V_PERMLANE_UP_B32
705, // V_PERMLANE_XOR_B32
703,703,704,704,705,705,705,705, // V_PERM_B32
705, // V_PERM_PK16_B4_U4
705, // V_PERM_PK16_B6_U4
705, // V_PERM_PK16_B8_U4
701,701,701,708,708,708, // V_PIPEFLUSH
702, // V_PK_ADD_BF16
702,702,702,702, // V_PK_ADD_F16
886,886, // V_PK_ADD_F32
702,702,702,702, // V_PK_ADD_I16
702, // V_PK_ADD_MAX_I16
702, // V_PK_ADD_MAX_U16
702, // V_PK_ADD_MIN_I16
702, // V_PK_ADD_MIN_U16
702,702,702,702, // V_PK_ADD_U16
702,702,702,702, // V_PK_ASHRREV_I16
710,706,706,795,795,795,707,707,708,709, // V_PK_FMAC_F16
702, // V_PK_FMA_BF16
702,702,702,702, // V_PK_FMA_F16
886,886, // V_PK_FMA_F32
702,702,702,702, // V_PK_LSHLREV_B16
702,702,702,702, // V_PK_LSHRREV_B16
702,702,702,702, // V_PK_MAD_I16
702,702,702,702, // V_PK_MAD_U16
702, // V_PK_MAX3_I16
702, // V_PK_MAX3_NUM_F16
702, // V_PK_MAX3_U16
702,702, // V_PK_MAXIMUM3_F16
702, // V_PK_MAXIMUM_F16
702,702,702, // V_PK_MAX_F16
702,702,702,702, // V_PK_MAX_I16
702, // V_PK_MAX_NUM_BF16
702, // V_PK_MAX_NUM_F16
702,702,702,702, // V_PK_MAX_U16
702, // V_PK_MIN3_I16
702, // V_PK_MIN3_NUM_F16
702, // V_PK_MIN3_U16
702,702, // V_PK_MINIMUM3_F16
702, // V_PK_MINIMUM_F16
702,702,702, // V_PK_MIN_F16
702,702,702,702, // V_PK_MIN_I16
702, // V_PK_MIN_NUM_BF16
702, // V_PK_MIN_NUM_F16
702,702,702,702, // V_PK_MIN_U16
702, // V_PK_MOV_B32
702, // V_PK_MUL_BF16
702,702,702,702, // V_PK_MUL_F16
886,886, // V_PK_MUL_F32
702,702,702,702, // V_PK_MUL_LO_U16
702,702,702,702, // V_PK_SUB_I16
702,702,702,702, // V_PK_SUB_U16
738,739,739,701,701,703,704,708,708,740, // V_PRNG_B32
705,705,705,705,705, // V_QSAD_PK_U16_U8
744,768,769,714,715,770,744,768,769,714,715,770, // V_RCP_BF16V_RCP_BF16
772,773, // V_RCP_CLAMP_F32
701,708, // V_RCP_CLAMP_F64
738,771,771,772,772,773,773,744,744,768,768,769,769,714,714,715,715,770,770,774,774,774,744,744, // V_RCP_F16
768,768,769,769,714,714,715,715,770,770, // V_RCP_F16
738,738,738,771,771,771,771,772,772,772,772,772,703,703,704,704,773,773,773,773,773,774,774,774, // V_RCP_F32
887,888,888,888,888,888,889,889,889,889,889, // V_RCP_F64
738,738,738,771,771,771,771,772,772,772,772,772,703,703,704,704,773,773,773,773,773,774,774,774, // V_RCP_IFLAG_F32
772,773, // V_RCP_LEGACY_F32
701,885,885,701,701, // V_READFIRSTLANE_B32
708,708,708,707,708, // V_READLANE_B32
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_RNDNE_F16V_RNDNE_F16
738,739,739,701,701,708,708,740,740,740, // V_RNDNE_F16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_RNDNE_F32
747,747,748,748,748,748,748,749,750,750,750,750,750, // V_RNDNE_F64
744,768,769,714,715,770,744,768,769,714,715,770, // V_RSQ_BF16V_RSQ_BF16
772,773, // V_RSQ_CLAMP_F32
701,708, // V_RSQ_CLAMP_F64
738,771,771,772,772,773,773,744,744,768,768,769,769,714,714,715,715,770,770,774,774,774,744,744, // V_RSQ_F16
768,768,769,769,714,714,715,715,770,770, // V_RSQ_F16
738,738,738,771,771,771,771,772,772,772,772,772,703,703,704,704,773,773,773,773,773,774,774,774, // V_RSQ_F32
887,888,888,888,888,888,889,889,889,889,889, // V_RSQ_F64
772,773, // V_RSQ_LEGACY_F32
703,703,704,704,705,705,705,705,705, // V_SAD_HI_U8
703,703,704,704,705,705,705,705,705, // V_SAD_U16
703,703,704,704,705,705,705,705,705, // V_SAD_U32
703,703,704,704,705,705,705,705,705, // V_SAD_U8
744,745,746,714,715,716,744,745,746,714,715,716, // V_SAT_PK4_I4_I8V_SAT_PK4_I4_I8
744,745,746,714,715,716,744,745,746,714,715,716, // V_SAT_PK4_U4_U8V_SAT_PK4_U4_U8
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_SAT_PK_U8_I16V_SAT_PK_U8_I16
738,739,739,701,701,708,708,740,740,740, // V_SAT_PK_U8_I16
739,701,708,740, // V_SCREEN_PARTITION_4SE_B32
744,768,769,714,715,770,744,768,769,714,715,770, // V_SIN_BF16V_SIN_BF16
744,744,768,768,769,769,714,714,715,715,770,770,744,744,768,768,769,769,714,714,715,715,770,770, // V_SIN_F16V_SIN_F16
738,771,771,772,772,773,773,774,774,774, // V_SIN_F16
738,738,738,771,771,771,771,772,772,772,772,772,703,703,704,704,773,773,773,773,773,774,774,774, // V_SIN_F32
890, // V_SMFMAC_F32_16X16X128_BF8_BF8
890, // V_SMFMAC_F32_16X16X128_BF8_FP8
890, // V_SMFMAC_F32_16X16X128_FP8_BF8
890, // V_SMFMAC_F32_16X16X128_FP8_FP8
890, // V_SMFMAC_F32_16X16X32_BF16
890, // V_SMFMAC_F32_16X16X32_F16
890, // V_SMFMAC_F32_16X16X64_BF16
890, // V_SMFMAC_F32_16X16X64_BF8_BF8
890, // V_SMFMAC_F32_16X16X64_BF8_FP8
890, // V_SMFMAC_F32_16X16X64_F16
890, // V_SMFMAC_F32_16X16X64_FP8_BF8
890, // V_SMFMAC_F32_16X16X64_FP8_FP8
890, // V_SMFMAC_F32_32X32X16_BF16
890, // V_SMFMAC_F32_32X32X16_F16
890, // V_SMFMAC_F32_32X32X32_BF16
890, // V_SMFMAC_F32_32X32X32_BF8_BF8
890, // V_SMFMAC_F32_32X32X32_BF8_FP8
890, // V_SMFMAC_F32_32X32X32_F16
890, // V_SMFMAC_F32_32X32X32_FP8_BF8
890, // V_SMFMAC_F32_32X32X32_FP8_FP8
890, // V_SMFMAC_F32_32X32X64_BF8_BF8
890, // V_SMFMAC_F32_32X32X64_BF8_FP8
890, // V_SMFMAC_F32_32X32X64_FP8_BF8
890, // V_SMFMAC_F32_32X32X64_FP8_FP8
890, // V_SMFMAC_I32_16X16X128_I8
890, // V_SMFMAC_I32_16X16X64_I8
890, // V_SMFMAC_I32_32X32X32_I8
890, // V_SMFMAC_I32_32X32X64_I8
744,768,769,714,715,770,744,768,769,714,715,770, // V_SQRT_BF16V_SQRT_BF16
738,771,771,772,772,773,773,744,744,768,768,769,769,714,714,715,715,770,770,774,774,774,744,744, // V_SQRT_F16
768,768,769,769,714,714,715,715,770,770, // V_SQRT_F16
738,738,738,771,771,771,771,772,772,772,772,772,703,703,704,704,773,773,773,773,773,774,774,774, // V_SQRT_F32
887,888,888,888,888,888,889,889,889,889,889, // V_SQRT_F64
706,707,708,709, // V_SUBBREV_CO_U32
706,707,707,708,708,709, // V_SUBBREV_U32
706,707,708,709, // V_SUBB_CO_U32
706,707,707,708,708,709, // V_SUBB_U32
710,710,710,710,710,710,710,710,710,706,706,706,706,706,706,706,706,706,707,707,707,703,703,704, // V_SUBREV_CO_CI_U32
704,708,708,708,709,709,709, // V_SUBREV_CO_CI_U32
706,707,703,703,704,704,705,705,705,708,709, // V_SUBREV_CO_U32
710,706,706,707,707,708,708,711,711,712,712,713,713,714,714,715,715,716,716,709,709,709,711,711, // V_SUBREV_F16
712,712,713,713,714,714,715,715,716,716, // V_SUBREV_F16
710,710,710,706,706,706,706,891,891,891,891,891,892,892,893,893,894,894,894,894,894,709,709,709, // V_SUBREV_F32
707,708, // V_SUBREV_I32
710,710,710,706,706,706,707,707,707,703,703,704,704,708,708,708,709, // V_SUBREV_NC_U32
706,707,708,709,709, // V_SUBREV_U16
706,706,707,707,708,708,709,709, // V_SUBREV_U32
710,710,710,710,710,710,710,710,710,706,706,706,706,706,706,706,706,706,707,707,707,703,703,704, // V_SUB_CO_CI_U32
704,708,708,708,709,709,709, // V_SUB_CO_CI_U32
706,707,703,703,704,704,705,705,705,708,709, // V_SUB_CO_U32
710,706,706,707,707,708,708,711,711,712,712,713,713,714,714,715,715,716,716,709,709,709,711,711, // V_SUB_F16
712,712,713,713,714,714,715,715,716,716, // V_SUB_F16
710,710,710,706,706,706,706,895,895,895,895,895,896,896,897,897,898,898,898,898,898,709,709,709, // V_SUB_F32
705, // V_SUB_I16
707,708,705, // V_SUB_I32
714,714,715,715,724,724,714,714,715,715,724,724, // V_SUB_NC_I16V_SUB_I16
705, // V_SUB_NC_I16
703,703,704,704,705,705,705, // V_SUB_NC_I32
714,714,715,715,724,724,705,714,714,715,715,724,724, // V_SUB_NC_U16
710,710,710,706,706,706,899,899,899,900,900,901,901,902,902,902,709, // V_SUB_NC_U32
706,707,708,709,709, // V_SUB_U16
706,706,899,707,902,708,709,709, // V_SUB_U32
706,707,704,708, // V_SUB_U64
701,885,885, // V_SWAPREL_B32
778,778, // V_SWAP_B16
701,885,885,701, // V_SWAP_B32
903, // V_SWMMAC_BF16F32_16X16X64_BF16
904,904, // V_SWMMAC_BF16_16X16X32_BF16
903, // V_SWMMAC_BF16_16X16X64_BF16
903, // V_SWMMAC_F16_16X16X128_BF8_BF8
903, // V_SWMMAC_F16_16X16X128_BF8_FP8
903, // V_SWMMAC_F16_16X16X128_FP8_BF8
903, // V_SWMMAC_F16_16X16X128_FP8_FP8
904,904, // V_SWMMAC_F16_16X16X32_F16
903, // V_SWMMAC_F16_16X16X64_F16
903, // V_SWMMAC_F32_16X16X128_BF8_BF8
903, // V_SWMMAC_F32_16X16X128_BF8_FP8
903, // V_SWMMAC_F32_16X16X128_FP8_BF8
903, // V_SWMMAC_F32_16X16X128_FP8_FP8
904,904, // V_SWMMAC_F32_16X16X32_BF16
904,904, // V_SWMMAC_F32_16X16X32_BF8_BF8
904,904, // V_SWMMAC_F32_16X16X32_BF8_FP8
904,904, // V_SWMMAC_F32_16X16X32_F16
904,904, // V_SWMMAC_F32_16X16X32_FP8_BF8
904,904, // V_SWMMAC_F32_16X16X32_FP8_FP8
903, // V_SWMMAC_F32_16X16X64_BF16
903, // V_SWMMAC_F32_16X16X64_F16
903, // V_SWMMAC_I32_16X16X128_IU8
904,904, // V_SWMMAC_I32_16X16X32_IU4
904,904, // V_SWMMAC_I32_16X16X32_IU8
904,904, // V_SWMMAC_I32_16X16X64_IU4
905, // V_S_EXP_F16
905, // V_S_EXP_F32
905, // V_S_LOG_F16
905, // V_S_LOG_F32
905, // V_S_RCP_F16
905, // V_S_RCP_F32
905, // V_S_RSQ_F16
905, // V_S_RSQ_F32
905, // V_S_SQRT_F16
905, // V_S_SQRT_F32
744,768,769,714,715,770,744,768,769,714,715,770, // V_TANH_BF16V_TANH_BF16
744,768,769,714,715,770,744,768,769,714,715,770, // V_TANH_F16V_TANH_F16
738,771,772,703,704,773, // V_TANH_F32
737,737,737,737,737, // V_TRIG_PREOP_F64
744,744,745,745,746,746,714,714,715,715,716,716,744,744,745,745,746,746,714,714,715,715,716,716, // V_TRUNC_F16V_TRUNC_F16
738,739,739,701,701,708,708,740,740,740, // V_TRUNC_F16
738,738,738,739,739,739,739,701,701,701,701,701,703,703,704,704,708,708,708,708,708,740,740,740, // V_TRUNC_F32
747,747,748,748,748,748,748,749,750,750,750,750,750, // V_TRUNC_F64
906, // V_WMMA_BF16F32_16X16X32_BF16
907,907,907,907, // V_WMMA_BF16_16X16X16_BF16
906, // V_WMMA_BF16_16X16X32_BF16
906, // V_WMMA_F16_16X16X128_BF8_BF8
906, // V_WMMA_F16_16X16X128_BF8_FP8
906, // V_WMMA_F16_16X16X128_FP8_BF8
906, // V_WMMA_F16_16X16X128_FP8_FP8
907,907,907,907, // V_WMMA_F16_16X16X16_F16
906, // V_WMMA_F16_16X16X32_F16
906, // V_WMMA_F16_16X16X64_BF8_BF8
906, // V_WMMA_F16_16X16X64_BF8_FP8
906, // V_WMMA_F16_16X16X64_FP8_BF8
906, // V_WMMA_F16_16X16X64_FP8_FP8
906, // V_WMMA_F32_16X16X128_BF8_BF8
906, // V_WMMA_F32_16X16X128_BF8_FP8
908,909,910,911,912,913,914,915,916, // V_WMMA_F32_16X16X128_F8F6F4
906, // V_WMMA_F32_16X16X128_FP8_BF8
906, // V_WMMA_F32_16X16X128_FP8_FP8
907,907,907,907, // V_WMMA_F32_16X16X16_BF16
907,907, // V_WMMA_F32_16X16X16_BF8_BF8
907,907, // V_WMMA_F32_16X16X16_BF8_FP8
907,907,907,907, // V_WMMA_F32_16X16X16_F16
907,907, // V_WMMA_F32_16X16X16_FP8_BF8
907,907, // V_WMMA_F32_16X16X16_FP8_FP8
906, // V_WMMA_F32_16X16X32_BF16
906, // V_WMMA_F32_16X16X32_F16
907, // V_WMMA_F32_16X16X4_F32
906, // V_WMMA_F32_16X16X64_BF8_BF8
906, // V_WMMA_F32_16X16X64_BF8_FP8
906, // V_WMMA_F32_16X16X64_FP8_BF8
906, // V_WMMA_F32_16X16X64_FP8_FP8
906, // V_WMMA_F32_32X16X128_F4
907,907,907,907, // V_WMMA_I32_16X16X16_IU4
907,907,907,907, // V_WMMA_I32_16X16X16_IU8
907,907, // V_WMMA_I32_16X16X32_IU4
906, // V_WMMA_I32_16X16X64_IU8
702, // V_WMMA_LD_SCALE16_PAIRED_B64
702, // V_WMMA_LD_SCALE_PAIRED_B32
917,918,919,920,921,922,923,924,925, // V_WMMA_SCALE16_F32_16X16X128_F8F6F4
926, // V_WMMA_SCALE16_F32_32X16X128_F4
917,918,919,920,921,922,923,924,925, // V_WMMA_SCALE_F32_16X16X128_F8F6F4
926, // V_WMMA_SCALE_F32_32X16X128_F4
708,708,708,707,708, // V_WRITELANE_B32
703,703,704,704,705,705,705,705, // V_XAD_U32
710,710,710,706,706,706,706,927,927,927,927,703,703,704,704,708,708,708,708,709,709,709, // V_XNOR_B32
703,703,704,704,705,705,705, // V_XOR3_B32
714,714,715,715,724,724,714,714,715,715,724,724, // V_XOR_B16
710,710,710,706,706,706,706,928,928,928,928,928,703,703,704,704,708,708,708,708,708,709,709,709, // V_XOR_B32
];
