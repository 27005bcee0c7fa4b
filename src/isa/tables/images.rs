// Generated from LLVM 22 by: tools/regenerate
//! Image operations and their opcodes.

use crate::isa::kinds::encoding::ImageEncoding::*;
use crate::isa::rows::image::{Row, Shape, flag::*, shape};

/// The first image opcode. The others follow it.
pub(crate) const FIRST: u16 = 17557;

/// `forms` are the rows with a LOD of zero, no mip, no bias, no offset, 16-bit gradients.
pub(crate) static OPERATIONS: [Row; 201] = [
Row { name: "IMAGE_ATOMIC_ADD_FLT_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 0
Row { name: "IMAGE_ATOMIC_ADD_FLT", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 1
Row { name: "IMAGE_ATOMIC_ADD_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 2
Row { name: "IMAGE_ATOMIC_ADD", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 3
Row { name: "IMAGE_ATOMIC_AND_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 4
Row { name: "IMAGE_ATOMIC_AND", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 5
Row { name: "IMAGE_ATOMIC_CMPSWAP_NORTN", extra: 0, flags: ATOMIC | ATOMIC_PAIR | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 6
Row { name: "IMAGE_ATOMIC_CMPSWAP", extra: 0, flags: ATOMIC | ATOMIC_PAIR | COORDINATES, forms: [None, None, None, None, None] }, // 7
Row { name: "IMAGE_ATOMIC_DEC_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 8
Row { name: "IMAGE_ATOMIC_DEC", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 9
Row { name: "IMAGE_ATOMIC_FCMPSWAP_NORTN", extra: 0, flags: ATOMIC | ATOMIC_PAIR | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 10
Row { name: "IMAGE_ATOMIC_FCMPSWAP", extra: 0, flags: ATOMIC | ATOMIC_PAIR | COORDINATES, forms: [None, None, None, None, None] }, // 11
Row { name: "IMAGE_ATOMIC_FMAX_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 12
Row { name: "IMAGE_ATOMIC_FMAX", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 13
Row { name: "IMAGE_ATOMIC_FMIN_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 14
Row { name: "IMAGE_ATOMIC_FMIN", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 15
Row { name: "IMAGE_ATOMIC_INC_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 16
Row { name: "IMAGE_ATOMIC_INC", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 17
Row { name: "IMAGE_ATOMIC_MAX_FLT_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 18
Row { name: "IMAGE_ATOMIC_MAX_FLT", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 19
Row { name: "IMAGE_ATOMIC_MIN_FLT_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 20
Row { name: "IMAGE_ATOMIC_MIN_FLT", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 21
Row { name: "IMAGE_ATOMIC_OR_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 22
Row { name: "IMAGE_ATOMIC_OR", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 23
Row { name: "IMAGE_ATOMIC_PK_ADD_BF16_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 24
Row { name: "IMAGE_ATOMIC_PK_ADD_BF16", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 25
Row { name: "IMAGE_ATOMIC_PK_ADD_F16_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 26
Row { name: "IMAGE_ATOMIC_PK_ADD_F16", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 27
Row { name: "IMAGE_ATOMIC_RSUB_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 28
Row { name: "IMAGE_ATOMIC_RSUB", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 29
Row { name: "IMAGE_ATOMIC_SMAX_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 30
Row { name: "IMAGE_ATOMIC_SMAX", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 31
Row { name: "IMAGE_ATOMIC_SMIN_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 32
Row { name: "IMAGE_ATOMIC_SMIN", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 33
Row { name: "IMAGE_ATOMIC_SUB_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 34
Row { name: "IMAGE_ATOMIC_SUB", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 35
Row { name: "IMAGE_ATOMIC_SWAP_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 36
Row { name: "IMAGE_ATOMIC_SWAP", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 37
Row { name: "IMAGE_ATOMIC_UMAX_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 38
Row { name: "IMAGE_ATOMIC_UMAX", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 39
Row { name: "IMAGE_ATOMIC_UMIN_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 40
Row { name: "IMAGE_ATOMIC_UMIN", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 41
Row { name: "IMAGE_ATOMIC_XOR_NORTN", extra: 0, flags: ATOMIC | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 42
Row { name: "IMAGE_ATOMIC_XOR", extra: 0, flags: ATOMIC | COORDINATES, forms: [None, None, None, None, None] }, // 43
Row { name: "IMAGE_BVH64_INTERSECT_RAY_a16", extra: 0, flags: COORDINATES | BVH | A16, forms: [None, None, None, None, None] }, // 44
Row { name: "IMAGE_BVH64_INTERSECT_RAY", extra: 0, flags: COORDINATES | BVH, forms: [None, None, None, None, None] }, // 45
Row { name: "IMAGE_BVH8_INTERSECT_RAY", extra: 0, flags: COORDINATES | BVH, forms: [None, None, None, None, None] }, // 46
Row { name: "IMAGE_BVH_DUAL_INTERSECT_RAY", extra: 0, flags: COORDINATES | BVH, forms: [None, None, None, None, None] }, // 47
Row { name: "IMAGE_BVH_INTERSECT_RAY_a16", extra: 0, flags: COORDINATES | BVH | A16, forms: [None, None, None, None, None] }, // 48
Row { name: "IMAGE_BVH_INTERSECT_RAY", extra: 0, flags: COORDINATES | BVH, forms: [None, None, None, None, None] }, // 49
Row { name: "IMAGE_GATHER4H", extra: 0, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, None, None, None] }, // 50
Row { name: "IMAGE_GATHER4_B_CL_O", extra: 2, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [None, None, Some(55), Some(52), None] }, // 51
Row { name: "IMAGE_GATHER4_B_CL", extra: 1, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [None, None, Some(56), None, None] }, // 52
Row { name: "IMAGE_GATHER4_B_O", extra: 2, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, Some(73), Some(54), None] }, // 53
Row { name: "IMAGE_GATHER4_B", extra: 1, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, Some(74), None, None] }, // 54
Row { name: "IMAGE_GATHER4_CL_O", extra: 1, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [None, None, None, Some(56), None] }, // 55
Row { name: "IMAGE_GATHER4_CL", extra: 0, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [None, None, None, None, None] }, // 56
Row { name: "IMAGE_GATHER4_C_B_CL_O", extra: 3, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [None, None, Some(61), Some(58), None] }, // 57
Row { name: "IMAGE_GATHER4_C_B_CL", extra: 2, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [None, None, Some(62), None, None] }, // 58
Row { name: "IMAGE_GATHER4_C_B_O", extra: 3, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, Some(67), Some(60), None] }, // 59
Row { name: "IMAGE_GATHER4_C_B", extra: 2, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, Some(68), None, None] }, // 60
Row { name: "IMAGE_GATHER4_C_CL_O", extra: 2, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [None, None, None, Some(62), None] }, // 61
Row { name: "IMAGE_GATHER4_C_CL", extra: 1, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [None, None, None, None, None] }, // 62
Row { name: "IMAGE_GATHER4_C_LZ_O", extra: 2, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, None, Some(64), None] }, // 63
Row { name: "IMAGE_GATHER4_C_LZ", extra: 1, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, None, None, None] }, // 64
Row { name: "IMAGE_GATHER4_C_L_O", extra: 2, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [Some(63), None, None, Some(66), None] }, // 65
Row { name: "IMAGE_GATHER4_C_L", extra: 1, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [Some(64), None, None, None, None] }, // 66
Row { name: "IMAGE_GATHER4_C_O", extra: 2, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, None, Some(68), None] }, // 67
Row { name: "IMAGE_GATHER4_C", extra: 1, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, None, None, None] }, // 68
Row { name: "IMAGE_GATHER4_LZ_O", extra: 1, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, None, Some(70), None] }, // 69
Row { name: "IMAGE_GATHER4_LZ", extra: 0, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, None, None, None] }, // 70
Row { name: "IMAGE_GATHER4_L_O", extra: 1, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [Some(69), None, None, Some(72), None] }, // 71
Row { name: "IMAGE_GATHER4_L", extra: 0, flags: SAMPLER | GATHER | COORDINATES | LOD | D16, forms: [Some(70), None, None, None, None] }, // 72
Row { name: "IMAGE_GATHER4_O", extra: 1, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, None, Some(74), None] }, // 73
Row { name: "IMAGE_GATHER4", extra: 0, flags: SAMPLER | GATHER | COORDINATES | D16, forms: [None, None, None, None, None] }, // 74
Row { name: "IMAGE_GET_LOD", extra: 0, flags: SAMPLER | COORDINATES, forms: [None, None, None, None, None] }, // 75
Row { name: "IMAGE_GET_RESINFO", extra: 0, flags: LOD, forms: [None, None, None, None, None] }, // 76
Row { name: "IMAGE_LOAD_MIP_PCK_SGN", extra: 0, flags: COORDINATES | LOD, forms: [None, None, None, None, None] }, // 77
Row { name: "IMAGE_LOAD_MIP_PCK", extra: 0, flags: COORDINATES | LOD, forms: [None, None, None, None, None] }, // 78
Row { name: "IMAGE_LOAD_MIP", extra: 0, flags: COORDINATES | LOD | D16, forms: [None, Some(82), None, None, None] }, // 79
Row { name: "IMAGE_LOAD_PCK_SGN", extra: 0, flags: COORDINATES, forms: [None, None, None, None, None] }, // 80
Row { name: "IMAGE_LOAD_PCK", extra: 0, flags: COORDINATES, forms: [None, None, None, None, None] }, // 81
Row { name: "IMAGE_LOAD", extra: 0, flags: COORDINATES | D16, forms: [None, None, None, None, None] }, // 82
Row { name: "IMAGE_MSAA_LOAD", extra: 0, flags: GATHER | COORDINATES | D16 | MSAA, forms: [None, None, None, None, None] }, // 83
Row { name: "IMAGE_MSAA_LOAD_X", extra: 0, flags: COORDINATES | D16 | MSAA, forms: [None, None, None, None, None] }, // 84
Row { name: "IMAGE_SAMPLE_B_CL_O", extra: 2, flags: SAMPLER | COORDINATES | LOD | D16, forms: [None, None, Some(109), Some(87), None] }, // 85
Row { name: "IMAGE_SAMPLE_B_CL_O_nortn", extra: 2, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, Some(110), Some(88), None] }, // 86
Row { name: "IMAGE_SAMPLE_B_CL", extra: 1, flags: SAMPLER | COORDINATES | LOD | D16, forms: [None, None, Some(111), None, None] }, // 87
Row { name: "IMAGE_SAMPLE_B_CL_nortn", extra: 1, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, Some(112), None, None] }, // 88
Row { name: "IMAGE_SAMPLE_B_O", extra: 2, flags: SAMPLER | COORDINATES | D16, forms: [None, None, Some(193), Some(91), None] }, // 89
Row { name: "IMAGE_SAMPLE_B_O_nortn", extra: 2, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, Some(194), Some(92), None] }, // 90
Row { name: "IMAGE_SAMPLE_B", extra: 1, flags: SAMPLER | COORDINATES | D16, forms: [None, None, Some(195), None, None] }, // 91
Row { name: "IMAGE_SAMPLE_B_nortn", extra: 1, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, Some(196), None, None] }, // 92
Row { name: "IMAGE_SAMPLE_CD_CL_G16", extra: 0, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16, forms: [None, None, None, None, None] }, // 93
Row { name: "IMAGE_SAMPLE_CD_CL_G16_nortn", extra: 0, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 94
Row { name: "IMAGE_SAMPLE_CD_CL_O_G16", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16, forms: [None, None, None, Some(93), None] }, // 95
Row { name: "IMAGE_SAMPLE_CD_CL_O_G16_nortn", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, Some(94), None] }, // 96
Row { name: "IMAGE_SAMPLE_CD_CL_O", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16, forms: [None, None, None, Some(99), Some(95)] }, // 97
Row { name: "IMAGE_SAMPLE_CD_CL_O_nortn", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, Some(100), Some(96)] }, // 98
Row { name: "IMAGE_SAMPLE_CD_CL", extra: 0, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16, forms: [None, None, None, None, Some(93)] }, // 99
Row { name: "IMAGE_SAMPLE_CD_CL_nortn", extra: 0, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, None, Some(94)] }, // 100
Row { name: "IMAGE_SAMPLE_CD_G16", extra: 0, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16, forms: [None, None, None, None, None] }, // 101
Row { name: "IMAGE_SAMPLE_CD_G16_nortn", extra: 0, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 102
Row { name: "IMAGE_SAMPLE_CD_O_G16", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16, forms: [None, None, None, Some(101), None] }, // 103
Row { name: "IMAGE_SAMPLE_CD_O_G16_nortn", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(102), None] }, // 104
Row { name: "IMAGE_SAMPLE_CD_O", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | D16, forms: [None, None, None, Some(107), Some(103)] }, // 105
Row { name: "IMAGE_SAMPLE_CD_O_nortn", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(107), Some(104)] }, // 106
Row { name: "IMAGE_SAMPLE_CD", extra: 0, flags: SAMPLER | GRADIENTS | COORDINATES | D16, forms: [None, None, None, None, Some(101)] }, // 107
Row { name: "IMAGE_SAMPLE_CD_nortn", extra: 0, flags: SAMPLER | GRADIENTS | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, Some(102)] }, // 108
Row { name: "IMAGE_SAMPLE_CL_O", extra: 1, flags: SAMPLER | COORDINATES | LOD | D16, forms: [None, None, None, Some(111), None] }, // 109
Row { name: "IMAGE_SAMPLE_CL_O_nortn", extra: 1, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, Some(112), None] }, // 110
Row { name: "IMAGE_SAMPLE_CL", extra: 0, flags: SAMPLER | COORDINATES | LOD | D16, forms: [None, None, None, None, None] }, // 111
Row { name: "IMAGE_SAMPLE_CL_nortn", extra: 0, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 112
Row { name: "IMAGE_SAMPLE_C_B_CL_O", extra: 3, flags: SAMPLER | COORDINATES | LOD | D16, forms: [None, None, Some(137), Some(115), None] }, // 113
Row { name: "IMAGE_SAMPLE_C_B_CL_O_nortn", extra: 3, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, Some(138), Some(116), None] }, // 114
Row { name: "IMAGE_SAMPLE_C_B_CL", extra: 2, flags: SAMPLER | COORDINATES | LOD | D16, forms: [None, None, Some(139), None, None] }, // 115
Row { name: "IMAGE_SAMPLE_C_B_CL_nortn", extra: 2, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, Some(140), None, None] }, // 116
Row { name: "IMAGE_SAMPLE_C_B_O", extra: 3, flags: SAMPLER | COORDINATES | D16, forms: [None, None, Some(165), Some(119), None] }, // 117
Row { name: "IMAGE_SAMPLE_C_B_O_nortn", extra: 3, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, Some(166), Some(120), None] }, // 118
Row { name: "IMAGE_SAMPLE_C_B", extra: 2, flags: SAMPLER | COORDINATES | D16, forms: [None, None, Some(167), None, None] }, // 119
Row { name: "IMAGE_SAMPLE_C_B_nortn", extra: 2, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, Some(168), None, None] }, // 120
Row { name: "IMAGE_SAMPLE_C_CD_CL_G16", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16, forms: [None, None, None, None, None] }, // 121
Row { name: "IMAGE_SAMPLE_C_CD_CL_G16_nortn", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 122
Row { name: "IMAGE_SAMPLE_C_CD_CL_O_G16", extra: 2, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16, forms: [None, None, None, Some(121), None] }, // 123
Row { name: "IMAGE_SAMPLE_C_CD_CL_O_G16_nortn", extra: 2, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, Some(122), None] }, // 124
Row { name: "IMAGE_SAMPLE_C_CD_CL_O", extra: 2, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16, forms: [None, None, None, Some(127), Some(123)] }, // 125
Row { name: "IMAGE_SAMPLE_C_CD_CL_O_nortn", extra: 2, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, Some(128), Some(124)] }, // 126
Row { name: "IMAGE_SAMPLE_C_CD_CL", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16, forms: [None, None, None, None, Some(121)] }, // 127
Row { name: "IMAGE_SAMPLE_C_CD_CL_nortn", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, None, Some(122)] }, // 128
Row { name: "IMAGE_SAMPLE_C_CD_G16", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16, forms: [None, None, None, None, None] }, // 129
Row { name: "IMAGE_SAMPLE_C_CD_G16_nortn", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 130
Row { name: "IMAGE_SAMPLE_C_CD_O_G16", extra: 2, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16, forms: [None, None, None, Some(129), None] }, // 131
Row { name: "IMAGE_SAMPLE_C_CD_O_G16_nortn", extra: 2, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(130), None] }, // 132
Row { name: "IMAGE_SAMPLE_C_CD_O", extra: 2, flags: SAMPLER | GRADIENTS | COORDINATES | D16, forms: [None, None, None, Some(135), Some(131)] }, // 133
Row { name: "IMAGE_SAMPLE_C_CD_O_nortn", extra: 2, flags: SAMPLER | GRADIENTS | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(136), Some(132)] }, // 134
Row { name: "IMAGE_SAMPLE_C_CD", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | D16, forms: [None, None, None, None, Some(129)] }, // 135
Row { name: "IMAGE_SAMPLE_C_CD_nortn", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, Some(130)] }, // 136
Row { name: "IMAGE_SAMPLE_C_CL_O", extra: 2, flags: SAMPLER | COORDINATES | LOD | D16, forms: [None, None, None, Some(139), None] }, // 137
Row { name: "IMAGE_SAMPLE_C_CL_O_nortn", extra: 2, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, Some(140), None] }, // 138
Row { name: "IMAGE_SAMPLE_C_CL", extra: 1, flags: SAMPLER | COORDINATES | LOD | D16, forms: [None, None, None, None, None] }, // 139
Row { name: "IMAGE_SAMPLE_C_CL_nortn", extra: 1, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 140
Row { name: "IMAGE_SAMPLE_C_D_CL_G16", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16, forms: [None, None, None, None, None] }, // 141
Row { name: "IMAGE_SAMPLE_C_D_CL_G16_nortn", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 142
Row { name: "IMAGE_SAMPLE_C_D_CL_O_G16", extra: 2, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16, forms: [None, None, None, Some(141), None] }, // 143
Row { name: "IMAGE_SAMPLE_C_D_CL_O_G16_nortn", extra: 2, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, Some(142), None] }, // 144
Row { name: "IMAGE_SAMPLE_C_D_CL_O", extra: 2, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16, forms: [None, None, None, Some(147), Some(143)] }, // 145
Row { name: "IMAGE_SAMPLE_C_D_CL_O_nortn", extra: 2, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, Some(148), Some(144)] }, // 146
Row { name: "IMAGE_SAMPLE_C_D_CL", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16, forms: [None, None, None, None, Some(141)] }, // 147
Row { name: "IMAGE_SAMPLE_C_D_CL_nortn", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, None, Some(142)] }, // 148
Row { name: "IMAGE_SAMPLE_C_D_G16", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16, forms: [None, None, None, None, None] }, // 149
Row { name: "IMAGE_SAMPLE_C_D_G16_nortn", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 150
Row { name: "IMAGE_SAMPLE_C_D_O_G16", extra: 2, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16, forms: [None, None, None, Some(149), None] }, // 151
Row { name: "IMAGE_SAMPLE_C_D_O_G16_nortn", extra: 2, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(150), None] }, // 152
Row { name: "IMAGE_SAMPLE_C_D_O", extra: 2, flags: SAMPLER | GRADIENTS | COORDINATES | D16, forms: [None, None, None, Some(155), Some(151)] }, // 153
Row { name: "IMAGE_SAMPLE_C_D_O_nortn", extra: 2, flags: SAMPLER | GRADIENTS | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(156), Some(152)] }, // 154
Row { name: "IMAGE_SAMPLE_C_D", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | D16, forms: [None, None, None, None, Some(149)] }, // 155
Row { name: "IMAGE_SAMPLE_C_D_nortn", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, Some(150)] }, // 156
Row { name: "IMAGE_SAMPLE_C_LZ_O", extra: 2, flags: SAMPLER | COORDINATES | D16, forms: [None, None, None, Some(159), None] }, // 157
Row { name: "IMAGE_SAMPLE_C_LZ_O_nortn", extra: 2, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(160), None] }, // 158
Row { name: "IMAGE_SAMPLE_C_LZ", extra: 1, flags: SAMPLER | COORDINATES | D16, forms: [None, None, None, None, None] }, // 159
Row { name: "IMAGE_SAMPLE_C_LZ_nortn", extra: 1, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 160
Row { name: "IMAGE_SAMPLE_C_L_O", extra: 2, flags: SAMPLER | COORDINATES | LOD | D16, forms: [Some(157), None, None, Some(163), None] }, // 161
Row { name: "IMAGE_SAMPLE_C_L_O_nortn", extra: 2, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [Some(158), None, None, Some(164), None] }, // 162
Row { name: "IMAGE_SAMPLE_C_L", extra: 1, flags: SAMPLER | COORDINATES | LOD | D16, forms: [Some(159), None, None, None, None] }, // 163
Row { name: "IMAGE_SAMPLE_C_L_nortn", extra: 1, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [Some(160), None, None, None, None] }, // 164
Row { name: "IMAGE_SAMPLE_C_O", extra: 2, flags: SAMPLER | COORDINATES | D16, forms: [None, None, None, Some(167), None] }, // 165
Row { name: "IMAGE_SAMPLE_C_O_nortn", extra: 2, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(168), None] }, // 166
Row { name: "IMAGE_SAMPLE_C", extra: 1, flags: SAMPLER | COORDINATES | D16, forms: [None, None, None, None, None] }, // 167
Row { name: "IMAGE_SAMPLE_C_nortn", extra: 1, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 168
Row { name: "IMAGE_SAMPLE_D_CL_G16", extra: 0, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16, forms: [None, None, None, None, None] }, // 169
Row { name: "IMAGE_SAMPLE_D_CL_G16_nortn", extra: 0, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 170
Row { name: "IMAGE_SAMPLE_D_CL_O_G16", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16, forms: [None, None, None, Some(169), None] }, // 171
Row { name: "IMAGE_SAMPLE_D_CL_O_G16_nortn", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, Some(170), None] }, // 172
Row { name: "IMAGE_SAMPLE_D_CL_O", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16, forms: [None, None, None, Some(175), Some(171)] }, // 173
Row { name: "IMAGE_SAMPLE_D_CL_O_nortn", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, Some(176), Some(172)] }, // 174
Row { name: "IMAGE_SAMPLE_D_CL", extra: 0, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16, forms: [None, None, None, None, Some(169)] }, // 175
Row { name: "IMAGE_SAMPLE_D_CL_nortn", extra: 0, flags: SAMPLER | GRADIENTS | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, None, None, None, Some(170)] }, // 176
Row { name: "IMAGE_SAMPLE_D_G16", extra: 0, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16, forms: [None, None, None, None, None] }, // 177
Row { name: "IMAGE_SAMPLE_D_G16_nortn", extra: 0, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 178
Row { name: "IMAGE_SAMPLE_D_O_G16", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16, forms: [None, None, None, Some(177), None] }, // 179
Row { name: "IMAGE_SAMPLE_D_O_G16_nortn", extra: 1, flags: SAMPLER | GRADIENTS | G16 | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(178), None] }, // 180
Row { name: "IMAGE_SAMPLE_D_O", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | D16, forms: [None, None, None, Some(183), Some(179)] }, // 181
Row { name: "IMAGE_SAMPLE_D_O_nortn", extra: 1, flags: SAMPLER | GRADIENTS | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(184), Some(180)] }, // 182
Row { name: "IMAGE_SAMPLE_D", extra: 0, flags: SAMPLER | GRADIENTS | COORDINATES | D16, forms: [None, None, None, None, Some(177)] }, // 183
Row { name: "IMAGE_SAMPLE_D_nortn", extra: 0, flags: SAMPLER | GRADIENTS | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, Some(178)] }, // 184
Row { name: "IMAGE_SAMPLE_LZ_O", extra: 1, flags: SAMPLER | COORDINATES | D16, forms: [None, None, None, Some(187), None] }, // 185
Row { name: "IMAGE_SAMPLE_LZ_O_nortn", extra: 1, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(188), None] }, // 186
Row { name: "IMAGE_SAMPLE_LZ", extra: 0, flags: SAMPLER | COORDINATES | D16 | POINT_SAMPLE, forms: [None, None, None, None, None] }, // 187
Row { name: "IMAGE_SAMPLE_LZ_nortn", extra: 0, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 188
Row { name: "IMAGE_SAMPLE_L_O", extra: 1, flags: SAMPLER | COORDINATES | LOD | D16, forms: [Some(185), None, None, Some(191), None] }, // 189
Row { name: "IMAGE_SAMPLE_L_O_nortn", extra: 1, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [Some(186), None, None, Some(192), None] }, // 190
Row { name: "IMAGE_SAMPLE_L", extra: 0, flags: SAMPLER | COORDINATES | LOD | D16 | POINT_SAMPLE, forms: [Some(187), None, None, None, None] }, // 191
Row { name: "IMAGE_SAMPLE_L_nortn", extra: 0, flags: SAMPLER | COORDINATES | LOD | D16 | NO_RETURN, forms: [Some(188), None, None, None, None] }, // 192
Row { name: "IMAGE_SAMPLE_O", extra: 1, flags: SAMPLER | COORDINATES | D16, forms: [None, None, None, Some(195), None] }, // 193
Row { name: "IMAGE_SAMPLE_O_nortn", extra: 1, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, Some(196), None] }, // 194
Row { name: "IMAGE_SAMPLE", extra: 0, flags: SAMPLER | COORDINATES | D16 | POINT_SAMPLE, forms: [None, None, None, None, None] }, // 195
Row { name: "IMAGE_SAMPLE_nortn", extra: 0, flags: SAMPLER | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 196
Row { name: "IMAGE_STORE_MIP_PCK", extra: 0, flags: STORE | COORDINATES | LOD | NO_RETURN, forms: [None, None, None, None, None] }, // 197
Row { name: "IMAGE_STORE_MIP", extra: 0, flags: STORE | COORDINATES | LOD | D16 | NO_RETURN, forms: [None, Some(200), None, None, None] }, // 198
Row { name: "IMAGE_STORE_PCK", extra: 0, flags: STORE | COORDINATES | NO_RETURN, forms: [None, None, None, None, None] }, // 199
Row { name: "IMAGE_STORE", extra: 0, flags: STORE | COORDINATES | D16 | NO_RETURN, forms: [None, None, None, None, None] }, // 200
];

/// For each operation and number of data dwords: an origin among the opcodes, and a grid.
pub(crate) static BLOCKS: [[[u16; 2]; 11]; 201] = [
[[0, 0], [17556, 1], [17560, 1], [17564, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 0 IMAGE_ATOMIC_ADD_FLT_NORTN
[[0, 0], [17568, 1], [17572, 1], [17576, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 1 IMAGE_ATOMIC_ADD_FLT
[[0, 0], [17580, 2], [17610, 2], [17640, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 2 IMAGE_ATOMIC_ADD_NORTN
[[0, 0], [17670, 2], [17700, 2], [17730, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 3 IMAGE_ATOMIC_ADD
[[0, 0], [17760, 2], [17790, 2], [17820, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 4 IMAGE_ATOMIC_AND_NORTN
[[0, 0], [17850, 2], [17880, 2], [17910, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 5 IMAGE_ATOMIC_AND
[[0, 0], [0, 0], [17940, 2], [17970, 2], [18000, 2], [18030, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 6 IMAGE_ATOMIC_CMPSWAP_NORTN
[[0, 0], [0, 0], [18060, 2], [18090, 2], [18120, 2], [18150, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 7 IMAGE_ATOMIC_CMPSWAP
[[0, 0], [18180, 2], [18210, 2], [18240, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 8 IMAGE_ATOMIC_DEC_NORTN
[[0, 0], [18270, 2], [18300, 2], [18330, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 9 IMAGE_ATOMIC_DEC
[[0, 0], [0, 0], [18360, 3], [18371, 3], [18382, 3], [18393, 3], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 10 IMAGE_ATOMIC_FCMPSWAP_NORTN
[[0, 0], [0, 0], [18404, 3], [18415, 3], [18426, 3], [18437, 3], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 11 IMAGE_ATOMIC_FCMPSWAP
[[0, 0], [18448, 3], [18459, 3], [18470, 3], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 12 IMAGE_ATOMIC_FMAX_NORTN
[[0, 0], [18481, 3], [18492, 3], [18503, 3], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 13 IMAGE_ATOMIC_FMAX
[[0, 0], [18514, 3], [18525, 3], [18536, 3], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 14 IMAGE_ATOMIC_FMIN_NORTN
[[0, 0], [18547, 3], [18558, 3], [18569, 3], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 15 IMAGE_ATOMIC_FMIN
[[0, 0], [18580, 2], [18610, 2], [18640, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 16 IMAGE_ATOMIC_INC_NORTN
[[0, 0], [18670, 2], [18700, 2], [18730, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 17 IMAGE_ATOMIC_INC
[[0, 0], [18760, 1], [18764, 1], [18768, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 18 IMAGE_ATOMIC_MAX_FLT_NORTN
[[0, 0], [18772, 1], [18776, 1], [18780, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 19 IMAGE_ATOMIC_MAX_FLT
[[0, 0], [18784, 1], [18788, 1], [18792, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 20 IMAGE_ATOMIC_MIN_FLT_NORTN
[[0, 0], [18796, 1], [18800, 1], [18804, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 21 IMAGE_ATOMIC_MIN_FLT
[[0, 0], [18808, 2], [18838, 2], [18868, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 22 IMAGE_ATOMIC_OR_NORTN
[[0, 0], [18898, 2], [18928, 2], [18958, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 23 IMAGE_ATOMIC_OR
[[0, 0], [18988, 1], [18992, 1], [18996, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 24 IMAGE_ATOMIC_PK_ADD_BF16_NORTN
[[0, 0], [19000, 1], [19004, 1], [19008, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 25 IMAGE_ATOMIC_PK_ADD_BF16
[[0, 0], [19012, 1], [19016, 1], [19020, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 26 IMAGE_ATOMIC_PK_ADD_F16_NORTN
[[0, 0], [19024, 1], [19028, 1], [19032, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 27 IMAGE_ATOMIC_PK_ADD_F16
[[0, 0], [19036, 4], [19040, 4], [19044, 4], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 28 IMAGE_ATOMIC_RSUB_NORTN
[[0, 0], [19048, 4], [19052, 4], [19056, 4], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 29 IMAGE_ATOMIC_RSUB
[[0, 0], [19060, 2], [19090, 2], [19120, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 30 IMAGE_ATOMIC_SMAX_NORTN
[[0, 0], [19150, 2], [19180, 2], [19210, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 31 IMAGE_ATOMIC_SMAX
[[0, 0], [19240, 2], [19270, 2], [19300, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 32 IMAGE_ATOMIC_SMIN_NORTN
[[0, 0], [19330, 2], [19360, 2], [19390, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 33 IMAGE_ATOMIC_SMIN
[[0, 0], [19420, 2], [19450, 2], [19480, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 34 IMAGE_ATOMIC_SUB_NORTN
[[0, 0], [19510, 2], [19540, 2], [19570, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 35 IMAGE_ATOMIC_SUB
[[0, 0], [19600, 2], [19630, 2], [19660, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 36 IMAGE_ATOMIC_SWAP_NORTN
[[0, 0], [19690, 2], [19720, 2], [19750, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 37 IMAGE_ATOMIC_SWAP
[[0, 0], [19780, 2], [19810, 2], [19840, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 38 IMAGE_ATOMIC_UMAX_NORTN
[[0, 0], [19870, 2], [19900, 2], [19930, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 39 IMAGE_ATOMIC_UMAX
[[0, 0], [19960, 2], [19990, 2], [20020, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 40 IMAGE_ATOMIC_UMIN_NORTN
[[0, 0], [20050, 2], [20080, 2], [20110, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 41 IMAGE_ATOMIC_UMIN
[[0, 0], [20140, 2], [20170, 2], [20200, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 42 IMAGE_ATOMIC_XOR_NORTN
[[0, 0], [20230, 2], [20260, 2], [20290, 2], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 43 IMAGE_ATOMIC_XOR
[[0, 0], [0, 0], [0, 0], [0, 0], [20320, 5], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 44 IMAGE_BVH64_INTERSECT_RAY_a16
[[0, 0], [0, 0], [0, 0], [0, 0], [20325, 6], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 45 IMAGE_BVH64_INTERSECT_RAY
[[0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [20330, 7]], // 46 IMAGE_BVH8_INTERSECT_RAY
[[0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [20331, 8]], // 47 IMAGE_BVH_DUAL_INTERSECT_RAY
[[0, 0], [0, 0], [0, 0], [0, 0], [20332, 9], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 48 IMAGE_BVH_INTERSECT_RAY_a16
[[0, 0], [0, 0], [0, 0], [0, 0], [20337, 10], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 49 IMAGE_BVH_INTERSECT_RAY
[[0, 0], [0, 0], [20342, 11], [0, 0], [20361, 11], [20380, 11], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 50 IMAGE_GATHER4H
[[0, 0], [0, 0], [20399, 12], [0, 0], [20413, 12], [20427, 12], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 51 IMAGE_GATHER4_B_CL_O
[[0, 0], [0, 0], [20441, 13], [0, 0], [20468, 13], [20495, 13], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 52 IMAGE_GATHER4_B_CL
[[0, 0], [0, 0], [20522, 14], [0, 0], [20533, 14], [20544, 14], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 53 IMAGE_GATHER4_B_O
[[0, 0], [0, 0], [20555, 15], [0, 0], [20573, 15], [20591, 15], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 54 IMAGE_GATHER4_B
[[0, 0], [0, 0], [20609, 16], [0, 0], [20623, 16], [20637, 16], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 55 IMAGE_GATHER4_CL_O
[[0, 0], [0, 0], [20651, 17], [0, 0], [20673, 17], [20695, 17], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 56 IMAGE_GATHER4_CL
[[0, 0], [0, 0], [20717, 18], [0, 0], [20731, 18], [20745, 18], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 57 IMAGE_GATHER4_C_B_CL_O
[[0, 0], [0, 0], [20759, 19], [0, 0], [20786, 19], [20813, 19], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 58 IMAGE_GATHER4_C_B_CL
[[0, 0], [0, 0], [20840, 20], [0, 0], [20851, 20], [20862, 20], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 59 IMAGE_GATHER4_C_B_O
[[0, 0], [0, 0], [20873, 21], [0, 0], [20894, 21], [20915, 21], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 60 IMAGE_GATHER4_C_B
[[0, 0], [0, 0], [20936, 12], [0, 0], [20950, 12], [20964, 12], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 61 IMAGE_GATHER4_C_CL_O
[[0, 0], [0, 0], [20978, 13], [0, 0], [21005, 13], [21032, 13], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 62 IMAGE_GATHER4_C_CL
[[0, 0], [0, 0], [21059, 21], [0, 0], [21080, 21], [21101, 21], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 63 IMAGE_GATHER4_C_LZ_O
[[0, 0], [0, 0], [21122, 15], [0, 0], [21140, 15], [21158, 15], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 64 IMAGE_GATHER4_C_LZ
[[0, 0], [0, 0], [21176, 12], [0, 0], [21190, 12], [21204, 12], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 65 IMAGE_GATHER4_C_L_O
[[0, 0], [0, 0], [21218, 13], [0, 0], [21245, 13], [21272, 13], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 66 IMAGE_GATHER4_C_L
[[0, 0], [0, 0], [21299, 14], [0, 0], [21310, 14], [21321, 14], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 67 IMAGE_GATHER4_C_O
[[0, 0], [0, 0], [21332, 15], [0, 0], [21350, 15], [21368, 15], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 68 IMAGE_GATHER4_C
[[0, 0], [0, 0], [21386, 15], [0, 0], [21404, 15], [21422, 15], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 69 IMAGE_GATHER4_LZ_O
[[0, 0], [0, 0], [21440, 11], [0, 0], [21459, 11], [21478, 11], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 70 IMAGE_GATHER4_LZ
[[0, 0], [0, 0], [21497, 16], [0, 0], [21511, 16], [21525, 16], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 71 IMAGE_GATHER4_L_O
[[0, 0], [0, 0], [21539, 17], [0, 0], [21561, 17], [21583, 17], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 72 IMAGE_GATHER4_L
[[0, 0], [0, 0], [21605, 15], [0, 0], [21623, 15], [21641, 15], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 73 IMAGE_GATHER4_O
[[0, 0], [0, 0], [21659, 11], [0, 0], [21678, 11], [21697, 11], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 74 IMAGE_GATHER4
[[0, 0], [21716, 22], [21739, 22], [21762, 22], [21785, 22], [21808, 22], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 75 IMAGE_GET_LOD
[[0, 0], [21831, 23], [21857, 23], [21883, 23], [21909, 23], [21935, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 76 IMAGE_GET_RESINFO
[[0, 0], [21961, 23], [21987, 23], [22013, 23], [22039, 23], [22065, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 77 IMAGE_LOAD_MIP_PCK_SGN
[[0, 0], [22091, 23], [22117, 23], [22143, 23], [22169, 23], [22195, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 78 IMAGE_LOAD_MIP_PCK
[[0, 0], [22221, 23], [22247, 23], [22273, 23], [22299, 23], [22325, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 79 IMAGE_LOAD_MIP
[[0, 0], [22351, 23], [22377, 23], [22403, 23], [22429, 23], [22455, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 80 IMAGE_LOAD_PCK_SGN
[[0, 0], [22481, 23], [22507, 23], [22533, 23], [22559, 23], [22585, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 81 IMAGE_LOAD_PCK
[[0, 0], [22611, 23], [22637, 23], [22663, 23], [22689, 23], [22715, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 82 IMAGE_LOAD
[[0, 0], [0, 0], [22741, 24], [22752, 24], [22763, 24], [22774, 24], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 83 IMAGE_MSAA_LOAD
[[0, 0], [22785, 25], [22796, 25], [22807, 25], [22818, 25], [22829, 25], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 84 IMAGE_MSAA_LOAD_X
[[0, 0], [22840, 19], [22867, 19], [22894, 19], [22921, 19], [22948, 19], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 85 IMAGE_SAMPLE_B_CL_O
[[22975, 26], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 86 IMAGE_SAMPLE_B_CL_O_nortn
[[0, 0], [22997, 13], [23024, 13], [23051, 13], [23078, 13], [23105, 13], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 87 IMAGE_SAMPLE_B_CL
[[23132, 27], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 88 IMAGE_SAMPLE_B_CL_nortn
[[0, 0], [23154, 21], [23175, 21], [23196, 21], [23217, 21], [23238, 21], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 89 IMAGE_SAMPLE_B_O
[[23259, 28], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 90 IMAGE_SAMPLE_B_O_nortn
[[0, 0], [23276, 15], [23294, 15], [23312, 15], [23330, 15], [23348, 15], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 91 IMAGE_SAMPLE_B
[[23366, 29], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 92 IMAGE_SAMPLE_B_nortn
[[0, 0], [23381, 30], [23402, 30], [23423, 30], [23444, 30], [23465, 30], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 93 IMAGE_SAMPLE_CD_CL_G16
[[23486, 31], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 94 IMAGE_SAMPLE_CD_CL_G16_nortn
[[0, 0], [23500, 32], [23521, 32], [23542, 32], [23563, 32], [23584, 32], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 95 IMAGE_SAMPLE_CD_CL_O_G16
[[23605, 33], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 96 IMAGE_SAMPLE_CD_CL_O_G16_nortn
[[0, 0], [23619, 34], [23646, 34], [23673, 34], [23700, 34], [23727, 34], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 97 IMAGE_SAMPLE_CD_CL_O
[[23754, 35], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 98 IMAGE_SAMPLE_CD_CL_O_nortn
[[0, 0], [23772, 36], [23799, 36], [23826, 36], [23853, 36], [23880, 36], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 99 IMAGE_SAMPLE_CD_CL
[[23907, 37], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 100 IMAGE_SAMPLE_CD_CL_nortn
[[0, 0], [23925, 38], [23945, 38], [23965, 38], [23985, 38], [24005, 38], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 101 IMAGE_SAMPLE_CD_G16
[[24025, 39], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 102 IMAGE_SAMPLE_CD_G16_nortn
[[0, 0], [24038, 40], [24056, 40], [24074, 40], [24092, 40], [24110, 40], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 103 IMAGE_SAMPLE_CD_O_G16
[[24128, 41], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 104 IMAGE_SAMPLE_CD_O_G16_nortn
[[0, 0], [24140, 42], [24164, 42], [24188, 42], [24212, 42], [24236, 42], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 105 IMAGE_SAMPLE_CD_O
[[24260, 43], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 106 IMAGE_SAMPLE_CD_O_nortn
[[0, 0], [24276, 44], [24300, 44], [24324, 44], [24348, 44], [24372, 44], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 107 IMAGE_SAMPLE_CD
[[24396, 45], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 108 IMAGE_SAMPLE_CD_nortn
[[0, 0], [24412, 13], [24439, 13], [24466, 13], [24493, 13], [24520, 13], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 109 IMAGE_SAMPLE_CL_O
[[24547, 27], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 110 IMAGE_SAMPLE_CL_O_nortn
[[0, 0], [24569, 17], [24591, 17], [24613, 17], [24635, 17], [24657, 17], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 111 IMAGE_SAMPLE_CL
[[24679, 46], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 112 IMAGE_SAMPLE_CL_nortn
[[0, 0], [24697, 47], [24724, 47], [24751, 47], [24778, 47], [24805, 47], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 113 IMAGE_SAMPLE_C_B_CL_O
[[24832, 48], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 114 IMAGE_SAMPLE_C_B_CL_O_nortn
[[0, 0], [24854, 19], [24881, 19], [24908, 19], [24935, 19], [24962, 19], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 115 IMAGE_SAMPLE_C_B_CL
[[24989, 26], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 116 IMAGE_SAMPLE_C_B_CL_nortn
[[0, 0], [25011, 49], [25032, 49], [25053, 49], [25074, 49], [25095, 49], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 117 IMAGE_SAMPLE_C_B_O
[[25116, 50], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 118 IMAGE_SAMPLE_C_B_O_nortn
[[0, 0], [25133, 21], [25154, 21], [25175, 21], [25196, 21], [25217, 21], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 119 IMAGE_SAMPLE_C_B
[[25238, 28], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 120 IMAGE_SAMPLE_C_B_nortn
[[0, 0], [25255, 32], [25276, 32], [25297, 32], [25318, 32], [25339, 32], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 121 IMAGE_SAMPLE_C_CD_CL_G16
[[25360, 33], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 122 IMAGE_SAMPLE_C_CD_CL_G16_nortn
[[0, 0], [25374, 51], [25395, 51], [25416, 51], [25437, 51], [25458, 51], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 123 IMAGE_SAMPLE_C_CD_CL_O_G16
[[25479, 52], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 124 IMAGE_SAMPLE_C_CD_CL_O_G16_nortn
[[0, 0], [25493, 53], [25520, 53], [25547, 53], [25574, 53], [25601, 53], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 125 IMAGE_SAMPLE_C_CD_CL_O
[[25628, 54], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 126 IMAGE_SAMPLE_C_CD_CL_O_nortn
[[0, 0], [25646, 34], [25673, 34], [25700, 34], [25727, 34], [25754, 34], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 127 IMAGE_SAMPLE_C_CD_CL
[[25781, 35], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 128 IMAGE_SAMPLE_C_CD_CL_nortn
[[0, 0], [25799, 40], [25817, 40], [25835, 40], [25853, 40], [25871, 40], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 129 IMAGE_SAMPLE_C_CD_G16
[[25889, 41], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 130 IMAGE_SAMPLE_C_CD_G16_nortn
[[0, 0], [25901, 55], [25919, 55], [25937, 55], [25955, 55], [25973, 55], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 131 IMAGE_SAMPLE_C_CD_O_G16
[[25991, 56], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 132 IMAGE_SAMPLE_C_CD_O_G16_nortn
[[0, 0], [26003, 57], [26027, 57], [26051, 57], [26075, 57], [26099, 57], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 133 IMAGE_SAMPLE_C_CD_O
[[26123, 58], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 134 IMAGE_SAMPLE_C_CD_O_nortn
[[0, 0], [26139, 42], [26163, 42], [26187, 42], [26211, 42], [26235, 42], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 135 IMAGE_SAMPLE_C_CD
[[26259, 43], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 136 IMAGE_SAMPLE_C_CD_nortn
[[0, 0], [26275, 19], [26302, 19], [26329, 19], [26356, 19], [26383, 19], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 137 IMAGE_SAMPLE_C_CL_O
[[26410, 26], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 138 IMAGE_SAMPLE_C_CL_O_nortn
[[0, 0], [26432, 13], [26459, 13], [26486, 13], [26513, 13], [26540, 13], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 139 IMAGE_SAMPLE_C_CL
[[26567, 27], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 140 IMAGE_SAMPLE_C_CL_nortn
[[0, 0], [26589, 59], [26631, 59], [26673, 59], [26715, 59], [26757, 59], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 141 IMAGE_SAMPLE_C_D_CL_G16
[[26799, 60], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 142 IMAGE_SAMPLE_C_D_CL_G16_nortn
[[0, 0], [26834, 61], [26876, 61], [26918, 61], [26960, 61], [27002, 61], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 143 IMAGE_SAMPLE_C_D_CL_O_G16
[[27044, 62], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 144 IMAGE_SAMPLE_C_D_CL_O_G16_nortn
[[0, 0], [27079, 63], [27133, 63], [27187, 63], [27241, 63], [27295, 63], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 145 IMAGE_SAMPLE_C_D_CL_O
[[27349, 64], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 146 IMAGE_SAMPLE_C_D_CL_O_nortn
[[0, 0], [27394, 65], [27448, 65], [27502, 65], [27556, 65], [27610, 65], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 147 IMAGE_SAMPLE_C_D_CL
[[27664, 66], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 148 IMAGE_SAMPLE_C_D_CL_nortn
[[0, 0], [27709, 67], [27745, 67], [27781, 67], [27817, 67], [27853, 67], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 149 IMAGE_SAMPLE_C_D_G16
[[27889, 68], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 150 IMAGE_SAMPLE_C_D_G16_nortn
[[0, 0], [27919, 69], [27955, 69], [27991, 69], [28027, 69], [28063, 69], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 151 IMAGE_SAMPLE_C_D_O_G16
[[28099, 70], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 152 IMAGE_SAMPLE_C_D_O_G16_nortn
[[0, 0], [28129, 71], [28177, 71], [28225, 71], [28273, 71], [28321, 71], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 153 IMAGE_SAMPLE_C_D_O
[[28369, 72], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 154 IMAGE_SAMPLE_C_D_O_nortn
[[0, 0], [28409, 73], [28457, 73], [28505, 73], [28553, 73], [28601, 73], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 155 IMAGE_SAMPLE_C_D
[[28649, 74], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 156 IMAGE_SAMPLE_C_D_nortn
[[0, 0], [28689, 21], [28710, 21], [28731, 21], [28752, 21], [28773, 21], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 157 IMAGE_SAMPLE_C_LZ_O
[[28794, 28], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 158 IMAGE_SAMPLE_C_LZ_O_nortn
[[0, 0], [28811, 15], [28829, 15], [28847, 15], [28865, 15], [28883, 15], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 159 IMAGE_SAMPLE_C_LZ
[[28901, 29], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 160 IMAGE_SAMPLE_C_LZ_nortn
[[0, 0], [28916, 19], [28943, 19], [28970, 19], [28997, 19], [29024, 19], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 161 IMAGE_SAMPLE_C_L_O
[[29051, 26], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 162 IMAGE_SAMPLE_C_L_O_nortn
[[0, 0], [29073, 13], [29100, 13], [29127, 13], [29154, 13], [29181, 13], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 163 IMAGE_SAMPLE_C_L
[[29208, 27], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 164 IMAGE_SAMPLE_C_L_nortn
[[0, 0], [29230, 21], [29251, 21], [29272, 21], [29293, 21], [29314, 21], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 165 IMAGE_SAMPLE_C_O
[[29335, 28], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 166 IMAGE_SAMPLE_C_O_nortn
[[0, 0], [29352, 15], [29370, 15], [29388, 15], [29406, 15], [29424, 15], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 167 IMAGE_SAMPLE_C
[[29442, 29], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 168 IMAGE_SAMPLE_C_nortn
[[0, 0], [29457, 75], [29499, 75], [29541, 75], [29583, 75], [29625, 75], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 169 IMAGE_SAMPLE_D_CL_G16
[[29667, 76], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 170 IMAGE_SAMPLE_D_CL_G16_nortn
[[0, 0], [29702, 59], [29744, 59], [29786, 59], [29828, 59], [29870, 59], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 171 IMAGE_SAMPLE_D_CL_O_G16
[[29912, 60], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 172 IMAGE_SAMPLE_D_CL_O_G16_nortn
[[0, 0], [29947, 65], [30001, 65], [30055, 65], [30109, 65], [30163, 65], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 173 IMAGE_SAMPLE_D_CL_O
[[30217, 66], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 174 IMAGE_SAMPLE_D_CL_O_nortn
[[0, 0], [30262, 77], [30316, 77], [30370, 77], [30424, 77], [30478, 77], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 175 IMAGE_SAMPLE_D_CL
[[30532, 78], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 176 IMAGE_SAMPLE_D_CL_nortn
[[0, 0], [30577, 79], [30616, 79], [30655, 79], [30694, 79], [30733, 79], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 177 IMAGE_SAMPLE_D_G16
[[30772, 80], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 178 IMAGE_SAMPLE_D_G16_nortn
[[0, 0], [30804, 67], [30840, 67], [30876, 67], [30912, 67], [30948, 67], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 179 IMAGE_SAMPLE_D_O_G16
[[30984, 68], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 180 IMAGE_SAMPLE_D_O_G16_nortn
[[0, 0], [31014, 73], [31062, 73], [31110, 73], [31158, 73], [31206, 73], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 181 IMAGE_SAMPLE_D_O
[[31254, 74], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 182 IMAGE_SAMPLE_D_O_nortn
[[0, 0], [31294, 81], [31342, 81], [31390, 81], [31438, 81], [31486, 81], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 183 IMAGE_SAMPLE_D
[[31534, 82], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 184 IMAGE_SAMPLE_D_nortn
[[0, 0], [31574, 15], [31592, 15], [31610, 15], [31628, 15], [31646, 15], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 185 IMAGE_SAMPLE_LZ_O
[[31664, 29], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 186 IMAGE_SAMPLE_LZ_O_nortn
[[0, 0], [31679, 11], [31698, 11], [31717, 11], [31736, 11], [31755, 11], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 187 IMAGE_SAMPLE_LZ
[[31774, 83], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 188 IMAGE_SAMPLE_LZ_nortn
[[0, 0], [31789, 13], [31816, 13], [31843, 13], [31870, 13], [31897, 13], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 189 IMAGE_SAMPLE_L_O
[[31924, 27], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 190 IMAGE_SAMPLE_L_O_nortn
[[0, 0], [31946, 17], [31968, 17], [31990, 17], [32012, 17], [32034, 17], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 191 IMAGE_SAMPLE_L
[[32056, 46], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 192 IMAGE_SAMPLE_L_nortn
[[0, 0], [32074, 15], [32092, 15], [32110, 15], [32128, 15], [32146, 15], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 193 IMAGE_SAMPLE_O
[[32164, 29], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 194 IMAGE_SAMPLE_O_nortn
[[0, 0], [32179, 22], [32202, 22], [32225, 22], [32248, 22], [32271, 22], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 195 IMAGE_SAMPLE
[[32294, 83], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 196 IMAGE_SAMPLE_nortn
[[0, 0], [32309, 23], [32335, 23], [32361, 23], [32387, 23], [32413, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 197 IMAGE_STORE_MIP_PCK
[[0, 0], [32439, 23], [32465, 23], [32491, 23], [32517, 23], [32543, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 198 IMAGE_STORE_MIP
[[0, 0], [32569, 23], [32595, 23], [32621, 23], [32647, 23], [32673, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 199 IMAGE_STORE_PCK
[[0, 0], [32699, 23], [32725, 23], [32751, 23], [32777, 23], [32803, 23], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], // 200 IMAGE_STORE
];

/// For each encoding and number of address dwords: the step from the origin, or 0.
pub(crate) static GRIDS: [[[u8; 13]; 8]; 84] = [
[[0; 13]; 8], // 0 none
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0]], // 1 IMAGE_ATOMIC_ADD_FLT_NORTN
[[0, 5, 13, 21, 29, 0, 0, 0, 0, 0, 0, 0, 0], [0, 6, 14, 22, 30, 0, 0, 0, 0, 0, 0, 0, 0], [0, 4, 10, 18, 26, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 7, 15, 23, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 11, 19, 27, 0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 8, 16, 24, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 12, 20, 28, 0, 0, 0, 0, 0, 0, 0, 0], [0, 3, 9, 17, 25, 0, 0, 0, 0, 0, 0, 0, 0]], // 2 IMAGE_ATOMIC_ADD_NORTN
[[0, 2, 5, 8, 11, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 3, 6, 9, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 4, 7, 10, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 3 IMAGE_ATOMIC_FCMPSWAP_NORTN
[[0, 1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 4 IMAGE_ATOMIC_RSUB_NORTN
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0]], // 5 IMAGE_BVH64_INTERSECT_RAY_a16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]], // 6 IMAGE_BVH64_INTERSECT_RAY
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]], // 7 IMAGE_BVH8_INTERSECT_RAY
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]], // 8 IMAGE_BVH_DUAL_INTERSECT_RAY
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]], // 9 IMAGE_BVH_INTERSECT_RAY_a16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]], // 10 IMAGE_BVH_INTERSECT_RAY
[[0, 1, 5, 11, 17, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 6, 12, 18, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 9, 15, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 3, 7, 13, 19, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 10, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 4, 8, 14, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 11 IMAGE_GATHER4H
[[0, 0, 0, 1, 4, 7, 10, 0, 13, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 5, 8, 11, 0, 14, 0, 0, 0, 0], [0, 0, 0, 3, 6, 9, 12, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 12 IMAGE_GATHER4_B_CL_O
[[0, 0, 1, 7, 13, 19, 0, 0, 25, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 8, 14, 20, 0, 0, 26, 0, 0, 0, 0], [0, 0, 5, 11, 17, 23, 0, 0, 0, 0, 0, 0, 0], [0, 0, 3, 9, 15, 21, 0, 0, 27, 0, 0, 0, 0], [0, 0, 6, 12, 18, 24, 0, 0, 0, 0, 0, 0, 0], [0, 0, 4, 10, 16, 22, 0, 0, 0, 0, 0, 0, 0]], // 13 IMAGE_GATHER4_B_CL
[[0, 0, 0, 1, 4, 7, 0, 0, 10, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 5, 8, 0, 0, 11, 0, 0, 0, 0], [0, 0, 0, 3, 6, 9, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 14 IMAGE_GATHER4_B_O
[[0, 0, 1, 7, 13, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 8, 14, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 5, 11, 17, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 3, 9, 15, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 6, 12, 18, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 4, 10, 16, 0, 0, 0, 0, 0, 0, 0, 0]], // 15 IMAGE_GATHER4_B
[[0, 0, 1, 4, 7, 10, 0, 0, 13, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 5, 8, 11, 0, 0, 14, 0, 0, 0, 0], [0, 0, 3, 6, 9, 12, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 16 IMAGE_GATHER4_CL_O
[[0, 1, 5, 11, 17, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 6, 12, 18, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 9, 15, 21, 0, 0, 0, 0, 0, 0, 0, 0], [0, 3, 7, 13, 19, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 10, 16, 22, 0, 0, 0, 0, 0, 0, 0, 0], [0, 4, 8, 14, 20, 0, 0, 0, 0, 0, 0, 0, 0]], // 17 IMAGE_GATHER4_CL
[[0, 0, 0, 0, 1, 4, 7, 10, 13, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 2, 5, 8, 11, 14, 0, 0, 0, 0], [0, 0, 0, 0, 3, 6, 9, 12, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 18 IMAGE_GATHER4_C_B_CL_O
[[0, 0, 0, 1, 7, 13, 19, 0, 25, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 8, 14, 20, 0, 26, 0, 0, 0, 0], [0, 0, 0, 5, 11, 17, 23, 0, 0, 0, 0, 0, 0], [0, 0, 0, 3, 9, 15, 21, 0, 27, 0, 0, 0, 0], [0, 0, 0, 6, 12, 18, 24, 0, 0, 0, 0, 0, 0], [0, 0, 0, 4, 10, 16, 22, 0, 0, 0, 0, 0, 0]], // 19 IMAGE_GATHER4_C_B_CL
[[0, 0, 0, 0, 1, 4, 7, 0, 10, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 2, 5, 8, 0, 11, 0, 0, 0, 0], [0, 0, 0, 0, 3, 6, 9, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 20 IMAGE_GATHER4_C_B_O
[[0, 0, 0, 1, 7, 13, 0, 0, 19, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 8, 14, 0, 0, 20, 0, 0, 0, 0], [0, 0, 0, 5, 11, 17, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 3, 9, 15, 0, 0, 21, 0, 0, 0, 0], [0, 0, 0, 6, 12, 18, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 4, 10, 16, 0, 0, 0, 0, 0, 0, 0]], // 21 IMAGE_GATHER4_C_B
[[0, 1, 6, 13, 20, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 5, 10, 17, 23, 0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 7, 14, 21, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 11, 18, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 3, 8, 15, 22, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 12, 19, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 4, 9, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 22 IMAGE_GET_LOD
[[0, 1, 6, 13, 20, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 5, 10, 17, 24, 0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 7, 14, 21, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 11, 18, 25, 0, 0, 0, 0, 0, 0, 0, 0], [0, 3, 8, 15, 22, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 12, 19, 26, 0, 0, 0, 0, 0, 0, 0, 0], [0, 4, 9, 16, 23, 0, 0, 0, 0, 0, 0, 0, 0]], // 23 IMAGE_GET_RESINFO
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 3, 6, 9, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 5, 8, 11, 0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 4, 7, 10, 0, 0, 0, 0, 0, 0, 0, 0]], // 24 IMAGE_MSAA_LOAD
[[0, 1, 3, 6, 9, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 4, 7, 10, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 5, 8, 11, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 25 IMAGE_MSAA_LOAD_X
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 6, 11, 16, 0, 21, 0, 0, 0, 0], [0, 0, 0, 4, 9, 14, 19, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 7, 12, 17, 0, 22, 0, 0, 0, 0], [0, 0, 0, 5, 10, 15, 20, 0, 0, 0, 0, 0, 0], [0, 0, 0, 3, 8, 13, 18, 0, 0, 0, 0, 0, 0]], // 26 IMAGE_SAMPLE_B_CL_O_nortn
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 6, 11, 16, 0, 0, 21, 0, 0, 0, 0], [0, 0, 4, 9, 14, 19, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 7, 12, 17, 0, 0, 22, 0, 0, 0, 0], [0, 0, 5, 10, 15, 20, 0, 0, 0, 0, 0, 0, 0], [0, 0, 3, 8, 13, 18, 0, 0, 0, 0, 0, 0, 0]], // 27 IMAGE_SAMPLE_B_CL_nortn
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 6, 11, 0, 0, 16, 0, 0, 0, 0], [0, 0, 0, 4, 9, 14, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 7, 12, 0, 0, 17, 0, 0, 0, 0], [0, 0, 0, 5, 10, 15, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 3, 8, 13, 0, 0, 0, 0, 0, 0, 0]], // 28 IMAGE_SAMPLE_B_O_nortn
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 6, 11, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 4, 9, 14, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 7, 12, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 5, 10, 15, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 3, 8, 13, 0, 0, 0, 0, 0, 0, 0, 0]], // 29 IMAGE_SAMPLE_B_nortn
[[0, 0, 1, 4, 7, 10, 13, 16, 19, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 5, 8, 11, 14, 17, 20, 0, 0, 0, 0], [0, 0, 3, 6, 9, 12, 15, 18, 21, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 30 IMAGE_SAMPLE_CD_CL_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 3, 5, 7, 9, 11, 13, 0, 0, 0, 0], [0, 0, 2, 4, 6, 8, 10, 12, 14, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 31 IMAGE_SAMPLE_CD_CL_G16_nortn
[[0, 0, 0, 1, 4, 7, 10, 13, 16, 19, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 5, 8, 11, 14, 17, 20, 0, 0, 0], [0, 0, 0, 3, 6, 9, 12, 15, 18, 21, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 32 IMAGE_SAMPLE_CD_CL_O_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 3, 5, 7, 9, 11, 13, 0, 0, 0], [0, 0, 0, 2, 4, 6, 8, 10, 12, 14, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 33 IMAGE_SAMPLE_CD_CL_O_G16_nortn
[[0, 0, 0, 7, 10, 13, 16, 19, 22, 25, 1, 4, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 8, 11, 14, 17, 20, 23, 26, 2, 5, 0], [0, 0, 0, 9, 12, 15, 18, 21, 24, 27, 3, 6, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 34 IMAGE_SAMPLE_CD_CL_O
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 5, 7, 9, 11, 13, 15, 17, 1, 3, 0], [0, 0, 0, 6, 8, 10, 12, 14, 16, 18, 2, 4, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 35 IMAGE_SAMPLE_CD_CL_O_nortn
[[0, 0, 4, 7, 10, 13, 16, 19, 22, 25, 1, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 5, 8, 11, 14, 17, 20, 23, 26, 2, 0, 0], [0, 0, 6, 9, 12, 15, 18, 21, 24, 27, 3, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 36 IMAGE_SAMPLE_CD_CL
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 3, 5, 7, 9, 11, 13, 15, 17, 1, 0, 0], [0, 0, 4, 6, 8, 10, 12, 14, 16, 18, 2, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 37 IMAGE_SAMPLE_CD_CL_nortn
[[0, 0, 1, 4, 7, 10, 13, 16, 19, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 5, 8, 11, 14, 17, 20, 0, 0, 0, 0], [0, 0, 3, 6, 9, 12, 15, 18, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 38 IMAGE_SAMPLE_CD_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 3, 5, 7, 9, 11, 13, 0, 0, 0, 0], [0, 0, 2, 4, 6, 8, 10, 12, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 39 IMAGE_SAMPLE_CD_G16_nortn
[[0, 0, 0, 1, 4, 7, 10, 13, 16, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 5, 8, 11, 14, 17, 0, 0, 0, 0], [0, 0, 0, 3, 6, 9, 12, 15, 18, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 40 IMAGE_SAMPLE_CD_O_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 3, 5, 7, 9, 11, 0, 0, 0, 0], [0, 0, 0, 2, 4, 6, 8, 10, 12, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 41 IMAGE_SAMPLE_CD_O_G16_nortn
[[0, 0, 0, 4, 7, 10, 13, 16, 19, 22, 1, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 5, 8, 11, 14, 17, 20, 23, 2, 0, 0], [0, 0, 0, 6, 9, 12, 15, 18, 21, 24, 3, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 42 IMAGE_SAMPLE_CD_O
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 3, 5, 7, 9, 11, 13, 15, 1, 0, 0], [0, 0, 0, 4, 6, 8, 10, 12, 14, 16, 2, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 43 IMAGE_SAMPLE_CD_O_nortn
[[0, 0, 1, 4, 7, 10, 13, 16, 19, 22, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 5, 8, 11, 14, 17, 20, 23, 0, 0, 0], [0, 0, 3, 6, 9, 12, 15, 18, 21, 24, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 44 IMAGE_SAMPLE_CD
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 3, 5, 7, 9, 11, 13, 15, 0, 0, 0], [0, 0, 2, 4, 6, 8, 10, 12, 14, 16, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 45 IMAGE_SAMPLE_CD_nortn
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 4, 9, 14, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 7, 12, 17, 0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 5, 10, 15, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 8, 13, 18, 0, 0, 0, 0, 0, 0, 0, 0], [0, 3, 6, 11, 16, 0, 0, 0, 0, 0, 0, 0, 0]], // 46 IMAGE_SAMPLE_CL_nortn
[[0, 0, 0, 0, 1, 7, 13, 19, 25, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 2, 8, 14, 20, 26, 0, 0, 0, 0], [0, 0, 0, 0, 5, 11, 17, 23, 0, 0, 0, 0, 0], [0, 0, 0, 0, 3, 9, 15, 21, 27, 0, 0, 0, 0], [0, 0, 0, 0, 6, 12, 18, 24, 0, 0, 0, 0, 0], [0, 0, 0, 0, 4, 10, 16, 22, 0, 0, 0, 0, 0]], // 47 IMAGE_SAMPLE_C_B_CL_O
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 1, 6, 11, 16, 21, 0, 0, 0, 0], [0, 0, 0, 0, 4, 9, 14, 19, 0, 0, 0, 0, 0], [0, 0, 0, 0, 2, 7, 12, 17, 22, 0, 0, 0, 0], [0, 0, 0, 0, 5, 10, 15, 20, 0, 0, 0, 0, 0], [0, 0, 0, 0, 3, 8, 13, 18, 0, 0, 0, 0, 0]], // 48 IMAGE_SAMPLE_C_B_CL_O_nortn
[[0, 0, 0, 0, 1, 7, 13, 0, 19, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 2, 8, 14, 0, 20, 0, 0, 0, 0], [0, 0, 0, 0, 5, 11, 17, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 3, 9, 15, 0, 21, 0, 0, 0, 0], [0, 0, 0, 0, 6, 12, 18, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 4, 10, 16, 0, 0, 0, 0, 0, 0]], // 49 IMAGE_SAMPLE_C_B_O
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 1, 6, 11, 0, 16, 0, 0, 0, 0], [0, 0, 0, 0, 4, 9, 14, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 2, 7, 12, 0, 17, 0, 0, 0, 0], [0, 0, 0, 0, 5, 10, 15, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 3, 8, 13, 0, 0, 0, 0, 0, 0]], // 50 IMAGE_SAMPLE_C_B_O_nortn
[[0, 0, 0, 0, 4, 7, 10, 13, 16, 19, 1, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 5, 8, 11, 14, 17, 20, 2, 0, 0], [0, 0, 0, 0, 6, 9, 12, 15, 18, 21, 3, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 51 IMAGE_SAMPLE_C_CD_CL_O_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 3, 5, 7, 9, 11, 13, 1, 0, 0], [0, 0, 0, 0, 4, 6, 8, 10, 12, 14, 2, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 52 IMAGE_SAMPLE_C_CD_CL_O_G16_nortn
[[0, 0, 0, 0, 10, 13, 16, 19, 22, 25, 1, 4, 7], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 11, 14, 17, 20, 23, 26, 2, 5, 8], [0, 0, 0, 0, 12, 15, 18, 21, 24, 27, 3, 6, 9], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 53 IMAGE_SAMPLE_C_CD_CL_O
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 7, 9, 11, 13, 15, 17, 1, 3, 5], [0, 0, 0, 0, 8, 10, 12, 14, 16, 18, 2, 4, 6], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 54 IMAGE_SAMPLE_C_CD_CL_O_nortn
[[0, 0, 0, 0, 1, 4, 7, 10, 13, 16, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 2, 5, 8, 11, 14, 17, 0, 0, 0], [0, 0, 0, 0, 3, 6, 9, 12, 15, 18, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 55 IMAGE_SAMPLE_C_CD_O_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 1, 3, 5, 7, 9, 11, 0, 0, 0], [0, 0, 0, 0, 2, 4, 6, 8, 10, 12, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 56 IMAGE_SAMPLE_C_CD_O_G16_nortn
[[0, 0, 0, 0, 7, 10, 13, 16, 19, 22, 1, 4, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 8, 11, 14, 17, 20, 23, 2, 5, 0], [0, 0, 0, 0, 9, 12, 15, 18, 21, 24, 3, 6, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 57 IMAGE_SAMPLE_C_CD_O
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 5, 7, 9, 11, 13, 15, 1, 3, 0], [0, 0, 0, 0, 6, 8, 10, 12, 14, 16, 2, 4, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 58 IMAGE_SAMPLE_C_CD_O_nortn
[[0, 0, 0, 1, 7, 13, 19, 25, 31, 37, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 8, 14, 20, 26, 32, 38, 0, 0, 0], [0, 0, 0, 5, 11, 17, 23, 29, 35, 41, 0, 0, 0], [0, 0, 0, 3, 9, 15, 21, 27, 33, 39, 0, 0, 0], [0, 0, 0, 6, 12, 18, 24, 30, 36, 42, 0, 0, 0], [0, 0, 0, 4, 10, 16, 22, 28, 34, 40, 0, 0, 0]], // 59 IMAGE_SAMPLE_C_D_CL_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 6, 11, 16, 21, 26, 31, 0, 0, 0], [0, 0, 0, 4, 9, 14, 19, 24, 29, 34, 0, 0, 0], [0, 0, 0, 2, 7, 12, 17, 22, 27, 32, 0, 0, 0], [0, 0, 0, 5, 10, 15, 20, 25, 30, 35, 0, 0, 0], [0, 0, 0, 3, 8, 13, 18, 23, 28, 33, 0, 0, 0]], // 60 IMAGE_SAMPLE_C_D_CL_G16_nortn
[[0, 0, 0, 0, 7, 13, 19, 25, 31, 37, 1, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 8, 14, 20, 26, 32, 38, 2, 0, 0], [0, 0, 0, 0, 11, 17, 23, 29, 35, 41, 5, 0, 0], [0, 0, 0, 0, 9, 15, 21, 27, 33, 39, 3, 0, 0], [0, 0, 0, 0, 12, 18, 24, 30, 36, 42, 6, 0, 0], [0, 0, 0, 0, 10, 16, 22, 28, 34, 40, 4, 0, 0]], // 61 IMAGE_SAMPLE_C_D_CL_O_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 6, 11, 16, 21, 26, 31, 1, 0, 0], [0, 0, 0, 0, 9, 14, 19, 24, 29, 34, 4, 0, 0], [0, 0, 0, 0, 7, 12, 17, 22, 27, 32, 2, 0, 0], [0, 0, 0, 0, 10, 15, 20, 25, 30, 35, 5, 0, 0], [0, 0, 0, 0, 8, 13, 18, 23, 28, 33, 3, 0, 0]], // 62 IMAGE_SAMPLE_C_D_CL_O_G16_nortn
[[0, 0, 0, 0, 19, 25, 31, 37, 43, 49, 1, 7, 13], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 20, 26, 32, 38, 44, 50, 2, 8, 14], [0, 0, 0, 0, 23, 29, 35, 41, 47, 53, 5, 11, 17], [0, 0, 0, 0, 21, 27, 33, 39, 45, 51, 3, 9, 15], [0, 0, 0, 0, 24, 30, 36, 42, 48, 54, 6, 12, 18], [0, 0, 0, 0, 22, 28, 34, 40, 46, 52, 4, 10, 16]], // 63 IMAGE_SAMPLE_C_D_CL_O
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 16, 21, 26, 31, 36, 41, 1, 6, 11], [0, 0, 0, 0, 19, 24, 29, 34, 39, 44, 4, 9, 14], [0, 0, 0, 0, 17, 22, 27, 32, 37, 42, 2, 7, 12], [0, 0, 0, 0, 20, 25, 30, 35, 40, 45, 5, 10, 15], [0, 0, 0, 0, 18, 23, 28, 33, 38, 43, 3, 8, 13]], // 64 IMAGE_SAMPLE_C_D_CL_O_nortn
[[0, 0, 0, 13, 19, 25, 31, 37, 43, 49, 1, 7, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 14, 20, 26, 32, 38, 44, 50, 2, 8, 0], [0, 0, 0, 17, 23, 29, 35, 41, 47, 53, 5, 11, 0], [0, 0, 0, 15, 21, 27, 33, 39, 45, 51, 3, 9, 0], [0, 0, 0, 18, 24, 30, 36, 42, 48, 54, 6, 12, 0], [0, 0, 0, 16, 22, 28, 34, 40, 46, 52, 4, 10, 0]], // 65 IMAGE_SAMPLE_C_D_CL
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 11, 16, 21, 26, 31, 36, 41, 1, 6, 0], [0, 0, 0, 14, 19, 24, 29, 34, 39, 44, 4, 9, 0], [0, 0, 0, 12, 17, 22, 27, 32, 37, 42, 2, 7, 0], [0, 0, 0, 15, 20, 25, 30, 35, 40, 45, 5, 10, 0], [0, 0, 0, 13, 18, 23, 28, 33, 38, 43, 3, 8, 0]], // 66 IMAGE_SAMPLE_C_D_CL_nortn
[[0, 0, 0, 1, 7, 13, 19, 25, 31, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 2, 8, 14, 20, 26, 32, 0, 0, 0, 0], [0, 0, 0, 5, 11, 17, 23, 29, 35, 0, 0, 0, 0], [0, 0, 0, 3, 9, 15, 21, 27, 33, 0, 0, 0, 0], [0, 0, 0, 6, 12, 18, 24, 30, 36, 0, 0, 0, 0], [0, 0, 0, 4, 10, 16, 22, 28, 34, 0, 0, 0, 0]], // 67 IMAGE_SAMPLE_C_D_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 6, 11, 16, 21, 26, 0, 0, 0, 0], [0, 0, 0, 4, 9, 14, 19, 24, 29, 0, 0, 0, 0], [0, 0, 0, 2, 7, 12, 17, 22, 27, 0, 0, 0, 0], [0, 0, 0, 5, 10, 15, 20, 25, 30, 0, 0, 0, 0], [0, 0, 0, 3, 8, 13, 18, 23, 28, 0, 0, 0, 0]], // 68 IMAGE_SAMPLE_C_D_G16_nortn
[[0, 0, 0, 0, 1, 7, 13, 19, 25, 31, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 2, 8, 14, 20, 26, 32, 0, 0, 0], [0, 0, 0, 0, 5, 11, 17, 23, 29, 35, 0, 0, 0], [0, 0, 0, 0, 3, 9, 15, 21, 27, 33, 0, 0, 0], [0, 0, 0, 0, 6, 12, 18, 24, 30, 36, 0, 0, 0], [0, 0, 0, 0, 4, 10, 16, 22, 28, 34, 0, 0, 0]], // 69 IMAGE_SAMPLE_C_D_O_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 1, 6, 11, 16, 21, 26, 0, 0, 0], [0, 0, 0, 0, 4, 9, 14, 19, 24, 29, 0, 0, 0], [0, 0, 0, 0, 2, 7, 12, 17, 22, 27, 0, 0, 0], [0, 0, 0, 0, 5, 10, 15, 20, 25, 30, 0, 0, 0], [0, 0, 0, 0, 3, 8, 13, 18, 23, 28, 0, 0, 0]], // 70 IMAGE_SAMPLE_C_D_O_G16_nortn
[[0, 0, 0, 0, 13, 19, 25, 31, 37, 43, 1, 7, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 14, 20, 26, 32, 38, 44, 2, 8, 0], [0, 0, 0, 0, 17, 23, 29, 35, 41, 47, 5, 11, 0], [0, 0, 0, 0, 15, 21, 27, 33, 39, 45, 3, 9, 0], [0, 0, 0, 0, 18, 24, 30, 36, 42, 48, 6, 12, 0], [0, 0, 0, 0, 16, 22, 28, 34, 40, 46, 4, 10, 0]], // 71 IMAGE_SAMPLE_C_D_O
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 11, 16, 21, 26, 31, 36, 1, 6, 0], [0, 0, 0, 0, 14, 19, 24, 29, 34, 39, 4, 9, 0], [0, 0, 0, 0, 12, 17, 22, 27, 32, 37, 2, 7, 0], [0, 0, 0, 0, 15, 20, 25, 30, 35, 40, 5, 10, 0], [0, 0, 0, 0, 13, 18, 23, 28, 33, 38, 3, 8, 0]], // 72 IMAGE_SAMPLE_C_D_O_nortn
[[0, 0, 0, 7, 13, 19, 25, 31, 37, 43, 1, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 8, 14, 20, 26, 32, 38, 44, 2, 0, 0], [0, 0, 0, 11, 17, 23, 29, 35, 41, 47, 5, 0, 0], [0, 0, 0, 9, 15, 21, 27, 33, 39, 45, 3, 0, 0], [0, 0, 0, 12, 18, 24, 30, 36, 42, 48, 6, 0, 0], [0, 0, 0, 10, 16, 22, 28, 34, 40, 46, 4, 0, 0]], // 73 IMAGE_SAMPLE_C_D
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 6, 11, 16, 21, 26, 31, 36, 1, 0, 0], [0, 0, 0, 9, 14, 19, 24, 29, 34, 39, 4, 0, 0], [0, 0, 0, 7, 12, 17, 22, 27, 32, 37, 2, 0, 0], [0, 0, 0, 10, 15, 20, 25, 30, 35, 40, 5, 0, 0], [0, 0, 0, 8, 13, 18, 23, 28, 33, 38, 3, 0, 0]], // 74 IMAGE_SAMPLE_C_D_nortn
[[0, 0, 1, 7, 13, 19, 25, 31, 37, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 8, 14, 20, 26, 32, 38, 0, 0, 0, 0], [0, 0, 5, 11, 17, 23, 29, 35, 41, 0, 0, 0, 0], [0, 0, 3, 9, 15, 21, 27, 33, 39, 0, 0, 0, 0], [0, 0, 6, 12, 18, 24, 30, 36, 42, 0, 0, 0, 0], [0, 0, 4, 10, 16, 22, 28, 34, 40, 0, 0, 0, 0]], // 75 IMAGE_SAMPLE_D_CL_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 6, 11, 16, 21, 26, 31, 0, 0, 0, 0], [0, 0, 4, 9, 14, 19, 24, 29, 34, 0, 0, 0, 0], [0, 0, 2, 7, 12, 17, 22, 27, 32, 0, 0, 0, 0], [0, 0, 5, 10, 15, 20, 25, 30, 35, 0, 0, 0, 0], [0, 0, 3, 8, 13, 18, 23, 28, 33, 0, 0, 0, 0]], // 76 IMAGE_SAMPLE_D_CL_G16_nortn
[[0, 0, 7, 13, 19, 25, 31, 37, 43, 49, 1, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 8, 14, 20, 26, 32, 38, 44, 50, 2, 0, 0], [0, 0, 11, 17, 23, 29, 35, 41, 47, 53, 5, 0, 0], [0, 0, 9, 15, 21, 27, 33, 39, 45, 51, 3, 0, 0], [0, 0, 12, 18, 24, 30, 36, 42, 48, 54, 6, 0, 0], [0, 0, 10, 16, 22, 28, 34, 40, 46, 52, 4, 0, 0]], // 77 IMAGE_SAMPLE_D_CL
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 6, 11, 16, 21, 26, 31, 36, 41, 1, 0, 0], [0, 0, 9, 14, 19, 24, 29, 34, 39, 44, 4, 0, 0], [0, 0, 7, 12, 17, 22, 27, 32, 37, 42, 2, 0, 0], [0, 0, 10, 15, 20, 25, 30, 35, 40, 45, 5, 0, 0], [0, 0, 8, 13, 18, 23, 28, 33, 38, 43, 3, 0, 0]], // 78 IMAGE_SAMPLE_D_CL_nortn
[[0, 0, 1, 7, 13, 19, 25, 31, 37, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 8, 14, 20, 26, 32, 38, 0, 0, 0, 0], [0, 0, 5, 11, 17, 23, 29, 35, 0, 0, 0, 0, 0], [0, 0, 3, 9, 15, 21, 27, 33, 39, 0, 0, 0, 0], [0, 0, 6, 12, 18, 24, 30, 36, 0, 0, 0, 0, 0], [0, 0, 4, 10, 16, 22, 28, 34, 0, 0, 0, 0, 0]], // 79 IMAGE_SAMPLE_D_G16
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 6, 11, 16, 21, 26, 31, 0, 0, 0, 0], [0, 0, 4, 9, 14, 19, 24, 29, 0, 0, 0, 0, 0], [0, 0, 2, 7, 12, 17, 22, 27, 32, 0, 0, 0, 0], [0, 0, 5, 10, 15, 20, 25, 30, 0, 0, 0, 0, 0], [0, 0, 3, 8, 13, 18, 23, 28, 0, 0, 0, 0, 0]], // 80 IMAGE_SAMPLE_D_G16_nortn
[[0, 0, 1, 7, 13, 19, 25, 31, 37, 43, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 2, 8, 14, 20, 26, 32, 38, 44, 0, 0, 0], [0, 0, 5, 11, 17, 23, 29, 35, 41, 47, 0, 0, 0], [0, 0, 3, 9, 15, 21, 27, 33, 39, 45, 0, 0, 0], [0, 0, 6, 12, 18, 24, 30, 36, 42, 48, 0, 0, 0], [0, 0, 4, 10, 16, 22, 28, 34, 40, 46, 0, 0, 0]], // 81 IMAGE_SAMPLE_D
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 6, 11, 16, 21, 26, 31, 36, 0, 0, 0], [0, 0, 4, 9, 14, 19, 24, 29, 34, 39, 0, 0, 0], [0, 0, 2, 7, 12, 17, 22, 27, 32, 37, 0, 0, 0], [0, 0, 5, 10, 15, 20, 25, 30, 35, 40, 0, 0, 0], [0, 0, 3, 8, 13, 18, 23, 28, 33, 38, 0, 0, 0]], // 82 IMAGE_SAMPLE_D_nortn
[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 4, 9, 14, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 7, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 5, 10, 15, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 8, 13, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 3, 6, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0]], // 83 IMAGE_SAMPLE_LZ_nortn
];

/// Encoding, data dwords, address dwords and address operands.
pub(crate) static SHAPES: [Shape; 458] = [
shape(Gfx12, 1, 1, 1), // 0
shape(Gfx12, 1, 2, 2),
shape(Gfx12, 1, 3, 3),
shape(Gfx12, 1, 4, 4),
shape(Gfx12, 2, 1, 1),
shape(Gfx12, 2, 2, 2),
shape(Gfx12, 2, 3, 3),
shape(Gfx12, 2, 4, 4),
shape(Gfx12, 3, 1, 1),
shape(Gfx12, 3, 2, 2),
shape(Gfx12, 3, 3, 3),
shape(Gfx12, 3, 4, 4),
shape(Gfx10, 1, 1, 1),
shape(Gfx11, 1, 1, 1),
shape(Gfx90a, 1, 1, 1),
shape(Gfx6, 1, 1, 1),
shape(Gfx8, 1, 1, 1),
shape(Gfx10, 1, 2, 1),
shape(Gfx11, 1, 2, 1),
shape(Gfx90a, 1, 2, 1),
shape(Gfx10Nsa, 1, 2, 2),
shape(Gfx11Nsa, 1, 2, 2),
shape(Gfx6, 1, 2, 1),
shape(Gfx8, 1, 2, 1),
shape(Gfx10, 1, 3, 1),
shape(Gfx11, 1, 3, 1),
shape(Gfx90a, 1, 3, 1),
shape(Gfx10Nsa, 1, 3, 3),
shape(Gfx11Nsa, 1, 3, 3),
shape(Gfx6, 1, 3, 1),
shape(Gfx8, 1, 3, 1),
shape(Gfx10, 1, 4, 1),
shape(Gfx11, 1, 4, 1), // 32
shape(Gfx90a, 1, 4, 1),
shape(Gfx10Nsa, 1, 4, 4),
shape(Gfx11Nsa, 1, 4, 4),
shape(Gfx6, 1, 4, 1),
shape(Gfx8, 1, 4, 1),
shape(Gfx10, 2, 1, 1),
shape(Gfx11, 2, 1, 1),
shape(Gfx90a, 2, 1, 1),
shape(Gfx6, 2, 1, 1),
shape(Gfx8, 2, 1, 1),
shape(Gfx10, 2, 2, 1),
shape(Gfx11, 2, 2, 1),
shape(Gfx90a, 2, 2, 1),
shape(Gfx10Nsa, 2, 2, 2),
shape(Gfx11Nsa, 2, 2, 2),
shape(Gfx6, 2, 2, 1),
shape(Gfx8, 2, 2, 1),
shape(Gfx10, 2, 3, 1),
shape(Gfx11, 2, 3, 1),
shape(Gfx90a, 2, 3, 1),
shape(Gfx10Nsa, 2, 3, 3),
shape(Gfx11Nsa, 2, 3, 3),
shape(Gfx6, 2, 3, 1),
shape(Gfx8, 2, 3, 1),
shape(Gfx10, 2, 4, 1),
shape(Gfx11, 2, 4, 1),
shape(Gfx90a, 2, 4, 1),
shape(Gfx10Nsa, 2, 4, 4),
shape(Gfx11Nsa, 2, 4, 4),
shape(Gfx6, 2, 4, 1),
shape(Gfx8, 2, 4, 1),
shape(Gfx10, 3, 1, 1), // 64
shape(Gfx11, 3, 1, 1),
shape(Gfx90a, 3, 1, 1),
shape(Gfx6, 3, 1, 1),
shape(Gfx8, 3, 1, 1),
shape(Gfx10, 3, 2, 1),
shape(Gfx11, 3, 2, 1),
shape(Gfx90a, 3, 2, 1),
shape(Gfx10Nsa, 3, 2, 2),
shape(Gfx11Nsa, 3, 2, 2),
shape(Gfx6, 3, 2, 1),
shape(Gfx8, 3, 2, 1),
shape(Gfx10, 3, 3, 1),
shape(Gfx11, 3, 3, 1),
shape(Gfx90a, 3, 3, 1),
shape(Gfx10Nsa, 3, 3, 3),
shape(Gfx11Nsa, 3, 3, 3),
shape(Gfx6, 3, 3, 1),
shape(Gfx8, 3, 3, 1),
shape(Gfx10, 3, 4, 1),
shape(Gfx11, 3, 4, 1),
shape(Gfx90a, 3, 4, 1),
shape(Gfx10Nsa, 3, 4, 4),
shape(Gfx11Nsa, 3, 4, 4),
shape(Gfx6, 3, 4, 1),
shape(Gfx8, 3, 4, 1),
shape(Gfx10, 4, 1, 1),
shape(Gfx11, 4, 1, 1),
shape(Gfx12, 4, 1, 1),
shape(Gfx90a, 4, 1, 1),
shape(Gfx6, 4, 1, 1),
shape(Gfx8, 4, 1, 1),
shape(Gfx10, 4, 2, 1), // 96
shape(Gfx11, 4, 2, 1),
shape(Gfx12, 4, 2, 2),
shape(Gfx90a, 4, 2, 1),
shape(Gfx10Nsa, 4, 2, 2),
shape(Gfx11Nsa, 4, 2, 2),
shape(Gfx6, 4, 2, 1),
shape(Gfx8, 4, 2, 1),
shape(Gfx10, 4, 3, 1),
shape(Gfx11, 4, 3, 1),
shape(Gfx12, 4, 3, 3),
shape(Gfx90a, 4, 3, 1),
shape(Gfx10Nsa, 4, 3, 3),
shape(Gfx11Nsa, 4, 3, 3),
shape(Gfx6, 4, 3, 1),
shape(Gfx8, 4, 3, 1),
shape(Gfx10, 4, 4, 1),
shape(Gfx11, 4, 4, 1),
shape(Gfx12, 4, 4, 4),
shape(Gfx90a, 4, 4, 1),
shape(Gfx10Nsa, 4, 4, 4),
shape(Gfx11Nsa, 4, 4, 4),
shape(Gfx6, 4, 4, 1),
shape(Gfx8, 4, 4, 1),
shape(Gfx10, 5, 1, 1),
shape(Gfx11, 5, 1, 1),
shape(Gfx12, 5, 1, 1),
shape(Gfx90a, 5, 1, 1),
shape(Gfx6, 5, 1, 1),
shape(Gfx8, 5, 1, 1),
shape(Gfx10, 5, 2, 1),
shape(Gfx11, 5, 2, 1),
shape(Gfx12, 5, 2, 2), // 128
shape(Gfx90a, 5, 2, 1),
shape(Gfx10Nsa, 5, 2, 2),
shape(Gfx11Nsa, 5, 2, 2),
shape(Gfx6, 5, 2, 1),
shape(Gfx8, 5, 2, 1),
shape(Gfx10, 5, 3, 1),
shape(Gfx11, 5, 3, 1),
shape(Gfx12, 5, 3, 3),
shape(Gfx90a, 5, 3, 1),
shape(Gfx10Nsa, 5, 3, 3),
shape(Gfx11Nsa, 5, 3, 3),
shape(Gfx6, 5, 3, 1),
shape(Gfx8, 5, 3, 1),
shape(Gfx10, 5, 4, 1),
shape(Gfx11, 5, 4, 1),
shape(Gfx12, 5, 4, 4),
shape(Gfx90a, 5, 4, 1),
shape(Gfx10Nsa, 5, 4, 4),
shape(Gfx11Nsa, 5, 4, 4),
shape(Gfx6, 5, 4, 1),
shape(Gfx8, 5, 4, 1),
shape(Gfx12, 4, 9, 4),
shape(Gfx10Nsa, 4, 9, 9),
shape(Gfx11Nsa, 4, 9, 4),
shape(Gfx10, 4, 9, 1),
shape(Gfx11, 4, 9, 1),
shape(Gfx12, 4, 12, 5),
shape(Gfx10Nsa, 4, 12, 12),
shape(Gfx11Nsa, 4, 12, 5),
shape(Gfx10, 4, 12, 1),
shape(Gfx11, 4, 12, 1),
shape(Gfx12, 10, 11, 5), // 160
shape(Gfx12, 10, 12, 5),
shape(Gfx12, 4, 8, 4),
shape(Gfx10Nsa, 4, 8, 8),
shape(Gfx11Nsa, 4, 8, 4),
shape(Gfx10, 4, 8, 1),
shape(Gfx11, 4, 8, 1),
shape(Gfx12, 4, 11, 5),
shape(Gfx10Nsa, 4, 11, 11),
shape(Gfx11Nsa, 4, 11, 5),
shape(Gfx10, 4, 11, 1),
shape(Gfx11, 4, 11, 1),
shape(Gfx6, 2, 5, 1),
shape(Gfx10, 2, 5, 1),
shape(Gfx10Nsa, 2, 5, 5),
shape(Gfx6, 2, 6, 1),
shape(Gfx10, 2, 6, 1),
shape(Gfx10Nsa, 2, 6, 6),
shape(Gfx6, 2, 8, 1),
shape(Gfx10, 2, 8, 1),
shape(Gfx6, 4, 5, 1),
shape(Gfx10, 4, 5, 1),
shape(Gfx10Nsa, 4, 5, 5),
shape(Gfx6, 4, 6, 1),
shape(Gfx10, 4, 6, 1),
shape(Gfx10Nsa, 4, 6, 6),
shape(Gfx6, 4, 8, 1),
shape(Gfx6, 5, 5, 1),
shape(Gfx10, 5, 5, 1),
shape(Gfx10Nsa, 5, 5, 5),
shape(Gfx6, 5, 6, 1),
shape(Gfx10, 5, 6, 1),
shape(Gfx10Nsa, 5, 6, 6), // 192
shape(Gfx6, 5, 8, 1),
shape(Gfx10, 5, 8, 1),
shape(Gfx11, 2, 5, 1),
shape(Gfx12, 2, 5, 5),
shape(Gfx11Nsa, 2, 5, 5),
shape(Gfx11, 2, 8, 1),
shape(Gfx11, 4, 5, 1),
shape(Gfx12, 4, 5, 5),
shape(Gfx11Nsa, 4, 5, 5),
shape(Gfx11, 5, 5, 1),
shape(Gfx12, 5, 5, 5),
shape(Gfx11Nsa, 5, 5, 5),
shape(Gfx11, 5, 8, 1),
shape(Gfx6, 2, 7, 1),
shape(Gfx10, 2, 7, 1),
shape(Gfx10Nsa, 2, 7, 7),
shape(Gfx6, 4, 7, 1),
shape(Gfx10, 4, 7, 1),
shape(Gfx10Nsa, 4, 7, 7),
shape(Gfx6, 5, 7, 1),
shape(Gfx10, 5, 7, 1),
shape(Gfx10Nsa, 5, 7, 7),
shape(Gfx11, 2, 6, 1),
shape(Gfx12, 2, 6, 6),
shape(Gfx11Nsa, 2, 6, 6),
shape(Gfx11, 4, 6, 1),
shape(Gfx12, 4, 6, 6),
shape(Gfx11Nsa, 4, 6, 6),
shape(Gfx11, 5, 6, 1),
shape(Gfx12, 5, 6, 6),
shape(Gfx11Nsa, 5, 6, 6),
shape(Gfx6, 1, 5, 1), // 224
shape(Gfx10, 1, 5, 1),
shape(Gfx11, 1, 5, 1),
shape(Gfx12, 1, 5, 5),
shape(Gfx10Nsa, 1, 5, 5),
shape(Gfx11Nsa, 1, 5, 5),
shape(Gfx6, 1, 6, 1),
shape(Gfx10, 1, 6, 1),
shape(Gfx11, 1, 6, 1),
shape(Gfx12, 1, 6, 6),
shape(Gfx10Nsa, 1, 6, 6),
shape(Gfx11Nsa, 1, 6, 6),
shape(Gfx6, 1, 8, 1),
shape(Gfx10, 1, 8, 1),
shape(Gfx11, 1, 8, 1),
shape(Gfx6, 3, 5, 1),
shape(Gfx10, 3, 5, 1),
shape(Gfx11, 3, 5, 1),
shape(Gfx12, 3, 5, 5),
shape(Gfx10Nsa, 3, 5, 5),
shape(Gfx11Nsa, 3, 5, 5),
shape(Gfx6, 3, 6, 1),
shape(Gfx10, 3, 6, 1),
shape(Gfx11, 3, 6, 1),
shape(Gfx12, 3, 6, 6),
shape(Gfx10Nsa, 3, 6, 6),
shape(Gfx11Nsa, 3, 6, 6),
shape(Gfx6, 3, 8, 1),
shape(Gfx10, 3, 8, 1),
shape(Gfx11, 3, 8, 1),
shape(Gfx10, 0, 3, 1),
shape(Gfx11, 0, 3, 1),
shape(Gfx12, 0, 3, 3), // 256
shape(Gfx10Nsa, 0, 3, 3),
shape(Gfx11Nsa, 0, 3, 3),
shape(Gfx10, 0, 4, 1),
shape(Gfx11, 0, 4, 1),
shape(Gfx12, 0, 4, 4),
shape(Gfx10Nsa, 0, 4, 4),
shape(Gfx11Nsa, 0, 4, 4),
shape(Gfx10, 0, 5, 1),
shape(Gfx11, 0, 5, 1),
shape(Gfx12, 0, 5, 5),
shape(Gfx10Nsa, 0, 5, 5),
shape(Gfx11Nsa, 0, 5, 5),
shape(Gfx10, 0, 6, 1),
shape(Gfx11, 0, 6, 1),
shape(Gfx12, 0, 6, 6),
shape(Gfx10Nsa, 0, 6, 6),
shape(Gfx11Nsa, 0, 6, 6),
shape(Gfx10, 0, 8, 1),
shape(Gfx11, 0, 8, 1),
shape(Gfx10, 0, 2, 1),
shape(Gfx11, 0, 2, 1),
shape(Gfx12, 0, 2, 2),
shape(Gfx10Nsa, 0, 2, 2),
shape(Gfx11Nsa, 0, 2, 2),
shape(Gfx6, 1, 7, 1),
shape(Gfx10, 1, 7, 1),
shape(Gfx10Nsa, 1, 7, 7),
shape(Gfx10Nsa, 1, 8, 8),
shape(Gfx10Nsa, 2, 8, 8),
shape(Gfx6, 3, 7, 1),
shape(Gfx10, 3, 7, 1),
shape(Gfx10Nsa, 3, 7, 7), // 288
shape(Gfx10Nsa, 3, 8, 8),
shape(Gfx10Nsa, 5, 8, 8),
shape(Gfx10, 0, 7, 1),
shape(Gfx10Nsa, 0, 7, 7),
shape(Gfx10Nsa, 0, 8, 8),
shape(Gfx6, 1, 9, 1),
shape(Gfx10, 1, 9, 1),
shape(Gfx10Nsa, 1, 9, 9),
shape(Gfx6, 2, 9, 1),
shape(Gfx10, 2, 9, 1),
shape(Gfx10Nsa, 2, 9, 9),
shape(Gfx6, 3, 9, 1),
shape(Gfx10, 3, 9, 1),
shape(Gfx10Nsa, 3, 9, 9),
shape(Gfx6, 4, 9, 1),
shape(Gfx6, 5, 9, 1),
shape(Gfx10, 5, 9, 1),
shape(Gfx10Nsa, 5, 9, 9),
shape(Gfx10, 0, 9, 1),
shape(Gfx10Nsa, 0, 9, 9),
shape(Gfx6, 1, 10, 1),
shape(Gfx10, 1, 10, 1),
shape(Gfx10Nsa, 1, 10, 10),
shape(Gfx6, 1, 11, 1),
shape(Gfx10, 1, 11, 1),
shape(Gfx10Nsa, 1, 11, 11),
shape(Gfx6, 2, 10, 1),
shape(Gfx10, 2, 10, 1),
shape(Gfx10Nsa, 2, 10, 10),
shape(Gfx6, 2, 11, 1),
shape(Gfx10, 2, 11, 1),
shape(Gfx10Nsa, 2, 11, 11), // 320
shape(Gfx6, 3, 10, 1),
shape(Gfx10, 3, 10, 1),
shape(Gfx10Nsa, 3, 10, 10),
shape(Gfx6, 3, 11, 1),
shape(Gfx10, 3, 11, 1),
shape(Gfx10Nsa, 3, 11, 11),
shape(Gfx6, 4, 10, 1),
shape(Gfx10, 4, 10, 1),
shape(Gfx10Nsa, 4, 10, 10),
shape(Gfx6, 4, 11, 1),
shape(Gfx6, 5, 10, 1),
shape(Gfx10, 5, 10, 1),
shape(Gfx10Nsa, 5, 10, 10),
shape(Gfx6, 5, 11, 1),
shape(Gfx10, 5, 11, 1),
shape(Gfx10Nsa, 5, 11, 11),
shape(Gfx10, 0, 10, 1),
shape(Gfx10Nsa, 0, 10, 10),
shape(Gfx10, 0, 11, 1),
shape(Gfx10Nsa, 0, 11, 11),
shape(Gfx10, 0, 1, 1),
shape(Gfx11, 0, 1, 1),
shape(Gfx12, 0, 1, 1),
shape(Gfx11, 1, 7, 1),
shape(Gfx12, 1, 7, 7),
shape(Gfx11Nsa, 1, 7, 7),
shape(Gfx11, 2, 7, 1),
shape(Gfx12, 2, 7, 7),
shape(Gfx11Nsa, 2, 7, 7),
shape(Gfx11, 3, 7, 1),
shape(Gfx12, 3, 7, 7),
shape(Gfx11Nsa, 3, 7, 7), // 352
shape(Gfx11, 4, 7, 1),
shape(Gfx12, 4, 7, 7),
shape(Gfx11Nsa, 4, 7, 7),
shape(Gfx11, 5, 7, 1),
shape(Gfx12, 5, 7, 7),
shape(Gfx11Nsa, 5, 7, 7),
shape(Gfx11, 0, 7, 1),
shape(Gfx12, 0, 7, 7),
shape(Gfx11Nsa, 0, 7, 7),
shape(Gfx6, 1, 12, 1),
shape(Gfx10, 1, 12, 1),
shape(Gfx10Nsa, 1, 12, 12),
shape(Gfx6, 2, 12, 1),
shape(Gfx10, 2, 12, 1),
shape(Gfx10Nsa, 2, 12, 12),
shape(Gfx6, 3, 12, 1),
shape(Gfx10, 3, 12, 1),
shape(Gfx10Nsa, 3, 12, 12),
shape(Gfx6, 4, 12, 1),
shape(Gfx6, 5, 12, 1),
shape(Gfx10, 5, 12, 1),
shape(Gfx10Nsa, 5, 12, 12),
shape(Gfx10, 0, 12, 1),
shape(Gfx10Nsa, 0, 12, 12),
shape(Gfx12, 1, 8, 8),
shape(Gfx11Nsa, 1, 8, 8),
shape(Gfx11, 1, 9, 1),
shape(Gfx12, 1, 9, 9),
shape(Gfx11Nsa, 1, 9, 9),
shape(Gfx12, 2, 8, 8),
shape(Gfx11Nsa, 2, 8, 8),
shape(Gfx11, 2, 9, 1), // 384
shape(Gfx12, 2, 9, 9),
shape(Gfx11Nsa, 2, 9, 9),
shape(Gfx12, 3, 8, 8),
shape(Gfx11Nsa, 3, 8, 8),
shape(Gfx11, 3, 9, 1),
shape(Gfx12, 3, 9, 9),
shape(Gfx11Nsa, 3, 9, 9),
shape(Gfx12, 4, 8, 8),
shape(Gfx11Nsa, 4, 8, 8),
shape(Gfx12, 4, 9, 9),
shape(Gfx11Nsa, 4, 9, 9),
shape(Gfx12, 5, 8, 8),
shape(Gfx11Nsa, 5, 8, 8),
shape(Gfx11, 5, 9, 1),
shape(Gfx12, 5, 9, 9),
shape(Gfx11Nsa, 5, 9, 9),
shape(Gfx12, 0, 8, 8),
shape(Gfx11Nsa, 0, 8, 8),
shape(Gfx11, 0, 9, 1),
shape(Gfx12, 0, 9, 9),
shape(Gfx11Nsa, 0, 9, 9),
shape(Gfx11, 1, 10, 1),
shape(Gfx12, 1, 10, 10),
shape(Gfx11Nsa, 1, 10, 10),
shape(Gfx11, 2, 10, 1),
shape(Gfx12, 2, 10, 10),
shape(Gfx11Nsa, 2, 10, 10),
shape(Gfx11, 3, 10, 1),
shape(Gfx12, 3, 10, 10),
shape(Gfx11Nsa, 3, 10, 10),
shape(Gfx11, 4, 10, 1),
shape(Gfx12, 4, 10, 10), // 416
shape(Gfx11Nsa, 4, 10, 10),
shape(Gfx11, 5, 10, 1),
shape(Gfx12, 5, 10, 10),
shape(Gfx11Nsa, 5, 10, 10),
shape(Gfx11, 0, 10, 1),
shape(Gfx12, 0, 10, 10),
shape(Gfx11Nsa, 0, 10, 10),
shape(Gfx11, 1, 11, 1),
shape(Gfx12, 1, 11, 11),
shape(Gfx11Nsa, 1, 11, 11),
shape(Gfx11, 1, 12, 1),
shape(Gfx12, 1, 12, 12),
shape(Gfx11Nsa, 1, 12, 12),
shape(Gfx11, 2, 11, 1),
shape(Gfx12, 2, 11, 11),
shape(Gfx11Nsa, 2, 11, 11),
shape(Gfx11, 2, 12, 1),
shape(Gfx12, 2, 12, 12),
shape(Gfx11Nsa, 2, 12, 12),
shape(Gfx11, 3, 11, 1),
shape(Gfx12, 3, 11, 11),
shape(Gfx11Nsa, 3, 11, 11),
shape(Gfx11, 3, 12, 1),
shape(Gfx12, 3, 12, 12),
shape(Gfx11Nsa, 3, 12, 12),
shape(Gfx12, 4, 11, 11),
shape(Gfx11Nsa, 4, 11, 11),
shape(Gfx12, 4, 12, 12),
shape(Gfx11Nsa, 4, 12, 12),
shape(Gfx11, 5, 11, 1),
shape(Gfx12, 5, 11, 11),
shape(Gfx11Nsa, 5, 11, 11), // 448
shape(Gfx11, 5, 12, 1),
shape(Gfx12, 5, 12, 12),
shape(Gfx11Nsa, 5, 12, 12),
shape(Gfx11, 0, 11, 1),
shape(Gfx12, 0, 11, 11),
shape(Gfx11Nsa, 0, 11, 11),
shape(Gfx11, 0, 12, 1),
shape(Gfx12, 0, 12, 12),
shape(Gfx11Nsa, 0, 12, 12),
];

/// Each image opcode's operation.
pub(crate) static OPERATION_OF: [u8; 15273] = [
0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,2,2,2,2,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,
2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,3,3,3,3,3,3,3,3,3,3,3,3,3,3,
3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,
3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,
3,3,3,3,3,3,3,3,3,3,3,3,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,
4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,
4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,4,
4,4,4,4,4,4,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,
5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,
5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,
6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,
6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,
6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,
6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,6,7,7,7,7,7,7,7,7,
7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,
7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,
7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,
7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,7,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,
8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,
8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,8,
8,8,8,8,8,8,8,8,8,8,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,
9,9,9,9,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,
10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,10,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,
11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,11,12,12,12,12,
12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,12,13,13,13,
13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,14,14,
14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,14,15,
15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,15,
16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,
16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,
16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,16,17,17,17,17,17,17,
17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,
17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,
17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,17,18,18,18,18,18,18,18,18,18,18,18,18,
19,19,19,19,19,19,19,19,19,19,19,19,20,20,20,20,20,20,20,20,20,20,20,20,21,21,21,21,21,21,21,21,
21,21,21,21,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,
22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,
22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,22,23,23,
23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,
23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,
23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,23,24,24,24,24,24,24,24,24,
24,24,24,24,25,25,25,25,25,25,25,25,25,25,25,25,26,26,26,26,26,26,26,26,26,26,26,26,27,27,27,27,
27,27,27,27,27,27,27,27,28,28,28,28,28,28,28,28,28,28,28,28,29,29,29,29,29,29,29,29,29,29,29,29,
30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,
30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,
30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,31,31,31,31,31,31,
31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,
31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,
31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,31,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,
32,32,32,32,32,32,32,32,32,32,32,32,32,32,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,
33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,
33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,33,
33,33,33,33,33,33,33,33,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,
34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,
34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,34,
34,34,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,
35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,
35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,35,36,36,36,36,
36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,
36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,
36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,36,37,37,37,37,37,37,37,37,37,37,
37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,
37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,
37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,37,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,
38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,
38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,38,
38,38,38,38,38,38,38,38,38,38,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,
39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,
39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,39,
39,39,39,39,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,
40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,
40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,40,41,41,
41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,
41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,
41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,41,42,42,42,42,42,42,42,42,
42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,
42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,
42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,43,43,43,43,43,43,43,43,43,43,43,43,43,43,
43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,
43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,43,
43,43,43,43,43,43,43,43,43,43,43,43,44,44,44,44,44,45,45,45,45,45,46,47,48,48,48,48,48,49,49,49,
49,49,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,
50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,50,51,51,51,51,51,
51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,51,
51,51,51,51,51,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,
52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,
52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,52,53,53,53,53,53,53,53,53,53,53,
53,53,53,53,53,53,53,53,53,53,53,53,53,53,53,53,53,53,53,53,53,53,53,54,54,54,54,54,54,54,54,54,
54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,54,
54,54,54,54,54,54,54,54,54,54,54,54,54,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,
55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,55,56,56,56,56,56,56,56,56,56,
56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,
56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,56,57,57,57,57,57,57,57,
57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,57,
57,57,57,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,
58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,
58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,58,59,59,59,59,59,59,59,59,59,59,59,59,
59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,59,60,60,60,60,60,60,60,60,60,60,60,
60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,
60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,60,61,61,61,61,61,61,61,61,61,61,61,61,
61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,61,62,62,
62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,
62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,
62,62,62,62,62,62,62,62,62,62,62,62,62,62,62,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,
63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,63,
63,63,63,63,63,63,63,63,63,63,63,63,63,63,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,
64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,64,
64,64,64,64,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,
65,65,65,65,65,65,65,65,65,65,65,65,65,65,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,
66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,
66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,66,67,
67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,67,
68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,
68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,68,69,69,69,69,69,69,69,69,69,69,
69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,69,
69,69,69,69,69,69,69,69,69,69,69,69,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,
70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,70,
70,70,70,70,70,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,
71,71,71,71,71,71,71,71,71,71,71,71,71,71,71,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,
72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,
72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,72,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,
73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,73,
73,73,73,73,73,73,73,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,
74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,74,
75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,
75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,
75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,
75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,75,76,76,76,76,76,76,76,76,76,76,76,76,76,
76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,
76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,
76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,
76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,76,77,77,77,77,77,77,77,77,77,77,77,
77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,
77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,
77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,
77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,77,78,78,78,78,78,78,78,78,78,
78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,
78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,
78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,
78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,78,79,79,79,79,79,79,79,
79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,
79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,
79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,
79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,79,80,80,80,80,80,
80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,
80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,
80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,
80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,80,81,81,81,
81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,
81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,
81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,
81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,81,82,
82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,
82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,
82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,
82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,82,
82,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,83,
83,83,83,83,83,83,83,83,83,83,83,83,83,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,
84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,84,
84,84,84,84,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,
85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,
85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,
85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,85,
85,85,85,85,85,85,85,85,85,85,85,86,86,86,86,86,86,86,86,86,86,86,86,86,86,86,86,86,86,86,86,86,
86,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,
87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,
87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,
87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,87,
87,87,87,87,87,87,87,87,88,88,88,88,88,88,88,88,88,88,88,88,88,88,88,88,88,88,88,88,88,88,89,89,
89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,
89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,
89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,89,
89,89,89,89,89,89,89,90,90,90,90,90,90,90,90,90,90,90,90,90,90,90,90,90,91,91,91,91,91,91,91,91,
91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,
91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,
91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,91,92,92,92,92,92,92,92,92,92,92,92,92,92,92,
92,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,
93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,
93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,93,
93,93,93,93,93,93,93,93,93,93,94,94,94,94,94,94,94,94,94,94,94,94,94,94,95,95,95,95,95,95,95,95,
95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,
95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,
95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,95,
95,96,96,96,96,96,96,96,96,96,96,96,96,96,96,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,
97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,
97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,
97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,
97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,97,98,98,98,98,98,98,98,98,98,98,
98,98,98,98,98,98,98,98,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,
99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,
99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,
99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,
99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,100,100,100,100,100,100,100,100,100,100,100,100,100,100,100,100,100,
100,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,
101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,
101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,101,
101,101,101,101,101,102,102,102,102,102,102,102,102,102,102,102,102,102,103,103,103,103,103,103,103,103,103,103,103,103,103,103,
103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,
103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,103,
103,103,103,103,103,103,103,103,103,103,103,103,104,104,104,104,104,104,104,104,104,104,104,104,105,105,105,105,105,105,105,105,
105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,
105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,
105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,
105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,105,106,106,106,106,106,106,106,106,106,106,106,106,106,106,106,106,
107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,
107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,
107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,
107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,107,108,108,108,108,108,108,108,108,
108,108,108,108,108,108,108,108,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,
109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,
109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,
109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,
109,109,109,109,109,109,109,109,109,109,109,109,109,109,109,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,110,
110,110,110,110,110,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,
111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,
111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,
111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,111,112,112,112,112,112,112,112,112,112,112,112,112,112,
112,112,112,112,112,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,
113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,
113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,
113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,113,
113,113,113,113,113,113,113,113,113,113,113,113,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,114,
114,114,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,
115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,
115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,
115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,115,
115,115,115,115,115,115,115,115,115,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,116,117,
117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,
117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,
117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,117,
117,117,117,117,117,117,117,117,118,118,118,118,118,118,118,118,118,118,118,118,118,118,118,118,118,119,119,119,119,119,119,119,
119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,
119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,
119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,119,
119,119,120,120,120,120,120,120,120,120,120,120,120,120,120,120,120,120,120,121,121,121,121,121,121,121,121,121,121,121,121,121,
121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,
121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,
121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,121,122,122,122,122,
122,122,122,122,122,122,122,122,122,122,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,
123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,
123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,
123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,123,124,124,124,124,124,124,124,124,124,124,124,124,124,
124,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,
125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,
125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,
125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,125,
125,125,125,125,125,125,125,125,126,126,126,126,126,126,126,126,126,126,126,126,126,126,126,126,126,126,127,127,127,127,127,127,
127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,
127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,
127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,
127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,127,
127,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,128,129,129,129,129,129,129,129,129,129,129,129,129,129,
129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,
129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,129,
129,129,129,129,129,129,129,129,129,129,129,129,129,130,130,130,130,130,130,130,130,130,130,130,130,131,131,131,131,131,131,131,
131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,
131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,
131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,131,132,132,132,132,132,132,132,132,132,132,132,132,133,
133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,
133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,
133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,
133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,133,134,134,134,134,134,134,134,134,134,
134,134,134,134,134,134,134,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,
135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,
135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,
135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,135,136,
136,136,136,136,136,136,136,136,136,136,136,136,136,136,136,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,
137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,
137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,
137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,
137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,137,138,138,138,138,138,138,138,138,138,138,
138,138,138,138,138,138,138,138,138,138,138,138,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,
139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,
139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,
139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,
139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,139,140,140,140,140,140,140,140,140,140,140,140,140,140,
140,140,140,140,140,140,140,140,140,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,
141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,
141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,
141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,
141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,
141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,
141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,141,142,142,142,142,142,
142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,142,143,143,
143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,
143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,
143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,
143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,
143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,
143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,
143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,143,144,144,144,144,144,144,144,144,144,144,144,144,144,144,144,144,
144,144,144,144,144,144,144,144,144,144,144,144,144,144,144,144,144,144,144,145,145,145,145,145,145,145,145,145,145,145,145,145,
145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,
145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,
145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,
145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,
145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,
145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,
145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,
145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,145,
145,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,146,
146,146,146,146,146,146,146,146,146,146,146,146,146,146,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,
147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,
147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,
147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,
147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,
147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,
147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,
147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,
147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,147,148,148,148,148,
148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,148,
148,148,148,148,148,148,148,148,148,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,
149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,
149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,
149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,
149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,
149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,149,150,150,150,
150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,150,151,151,151,151,151,
151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,
151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,
151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,
151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,
151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,
151,151,151,151,151,151,151,151,151,151,151,151,151,151,151,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,152,
152,152,152,152,152,152,152,152,152,152,152,152,152,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,
153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,153,154,154,154,
154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,154,
154,154,154,154,154,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,
155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,155,156,156,156,156,156,156,156,156,156,156,156,
156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,156,157,157,157,
157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,
157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,
157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,157,
157,157,157,157,157,157,158,158,158,158,158,158,158,158,158,158,158,158,158,158,158,158,158,159,159,159,159,159,159,159,159,159,
159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,
159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,
159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,159,160,160,160,160,160,160,160,160,160,160,160,160,160,160,160,
161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,
161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,
161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,
161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,161,
161,161,161,161,161,161,161,162,162,162,162,162,162,162,162,162,162,162,162,162,162,162,162,162,162,162,162,162,162,163,163,163,
163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,
163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,
163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,
163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,163,
163,163,163,163,164,164,164,164,164,164,164,164,164,164,164,164,164,164,164,164,164,164,164,164,164,164,165,165,165,165,165,165,
165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,
165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,
165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,165,
165,165,165,166,166,166,166,166,166,166,166,166,166,166,166,166,166,166,166,166,167,167,167,167,167,167,167,167,167,167,167,167,
167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,
167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,167,
167,167,167,167,167,167,167,167,167,167,167,167,167,167,168,168,168,168,168,168,168,168,168,168,168,168,168,168,168,169,169,169,
169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,
169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,
169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,
169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,
169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,
169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,
169,169,169,169,169,169,169,169,169,169,169,169,169,169,169,170,170,170,170,170,170,170,170,170,170,170,170,170,170,170,170,170,
170,170,170,170,170,170,170,170,170,170,170,170,170,170,170,170,170,170,171,171,171,171,171,171,171,171,171,171,171,171,171,171,
171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,
171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,
171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,
171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,
171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,
171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,171,
171,171,171,171,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,172,
172,172,172,172,172,172,172,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,
173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,
173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,
173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,
173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,
173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,
173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,
173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,
173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,173,174,174,174,174,174,174,174,174,174,174,174,
174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,174,
174,174,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,
175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,
175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,
175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,
175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,
175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,
175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,
175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,
175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,175,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,
176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,176,177,177,177,
177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,
177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,
177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,
177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,
177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,
177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,177,
178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,178,
179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,
179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,
179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,
179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,
179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,
179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,179,180,180,180,180,180,180,180,180,180,180,180,180,
180,180,180,180,180,180,180,180,180,180,180,180,180,180,180,180,180,180,181,181,181,181,181,181,181,181,181,181,181,181,181,181,
181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,
181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,
181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,
181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,
181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,
181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,
181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,181,
181,181,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,182,
182,182,182,182,182,182,182,182,182,182,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,
183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,
183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,
183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,
183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,
183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,
183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,
183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,183,184,184,184,184,184,184,
184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,184,
184,184,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,
185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,
185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,185,186,186,186,186,
186,186,186,186,186,186,186,186,186,186,186,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,
187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,
187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,187,
187,187,187,187,187,187,187,187,187,187,188,188,188,188,188,188,188,188,188,188,188,188,188,188,188,189,189,189,189,189,189,189,
189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,
189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,
189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,
189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,189,
190,190,190,190,190,190,190,190,190,190,190,190,190,190,190,190,190,190,190,190,190,190,191,191,191,191,191,191,191,191,191,191,
191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,
191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,
191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,191,
191,191,191,191,192,192,192,192,192,192,192,192,192,192,192,192,192,192,192,192,192,192,193,193,193,193,193,193,193,193,193,193,
193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,
193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,
193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,193,194,194,194,194,194,194,194,194,194,194,194,194,194,194,194,195,
195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,
195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,
195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,
195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,195,196,196,196,196,196,196,196,196,196,196,196,196,196,196,
196,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,
197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,
197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,
197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,197,
197,197,197,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,
198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,
198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,
198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,198,
198,198,198,198,198,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,
199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,
199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,
199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,199,
199,199,199,199,199,199,199,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,
200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,
200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,
200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,200,
200,200,200,200,200,200,200,200,200,
];

/// Each image opcode's shape.
pub(crate) static SHAPE_OF: [u16; 15273] = [
0,1,2,3,4,5,6,7,8,9,10,11,0,1,2,3,4,5,6,7,8,9,10,11,12,13,0,14,15,16,17,18,
1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,
46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,
74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,
24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,
6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,
79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,
29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,
57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,
11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,
34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,
62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,
38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,
8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,90,91,92,93,
94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,
126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,38,39,4,40,41,42,43,44,
5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,
72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,
102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,
134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,
2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,
53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,
81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,
31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,
7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,
86,87,88,89,38,41,43,46,48,50,53,55,57,60,62,64,67,69,72,74,76,79,81,83,86,88,90,94,96,100,102,104,
108,110,112,116,118,120,124,126,130,132,134,138,140,142,146,148,38,41,43,46,48,50,53,55,57,60,62,64,67,69,72,74,
76,79,81,83,86,88,90,94,96,100,102,104,108,110,112,116,118,120,124,126,130,132,134,138,140,142,146,148,12,15,17,20,
22,24,27,29,31,34,36,38,41,43,46,48,50,53,55,57,60,62,64,67,69,72,74,76,79,81,83,86,88,12,15,17,
20,22,24,27,29,31,34,36,38,41,43,46,48,50,53,55,57,60,62,64,67,69,72,74,76,79,81,83,86,88,12,15,
17,20,22,24,27,29,31,34,36,38,41,43,46,48,50,53,55,57,60,62,64,67,69,72,74,76,79,81,83,86,88,12,
15,17,20,22,24,27,29,31,34,36,38,41,43,46,48,50,53,55,57,60,62,64,67,69,72,74,76,79,81,83,86,88,
12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,
4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,
67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,
17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,
5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,
72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,0,1,2,3,4,5,6,7,8,9,10,11,
0,1,2,3,4,5,6,7,8,9,10,11,0,1,2,3,4,5,6,7,8,9,10,11,0,1,2,3,4,5,6,7,
8,9,10,11,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,
36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,
64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,
0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,
41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,
69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,0,1,2,3,4,5,6,7,
8,9,10,11,0,1,2,3,4,5,6,7,8,9,10,11,0,1,2,3,4,5,6,7,8,9,10,11,0,1,2,3,
4,5,6,7,8,9,10,11,15,22,29,36,41,48,55,62,67,74,81,88,15,22,29,36,41,48,55,62,67,74,81,88,
12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,
4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,
67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,
17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,
5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,
72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,
22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,
50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,
10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,
27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,
55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,
83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,
3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,
60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,
88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,
38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,
8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,
15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,
43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,
9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,
20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,
48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,
76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,
2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,
53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,
81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,
31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,
7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,
86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,
36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,
64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,
0,14,15,16,17,18,1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,
41,42,43,44,5,45,46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,
69,70,9,71,72,73,74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,
1,19,20,21,22,23,24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,
46,47,48,49,50,51,6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,
74,75,76,77,10,78,79,80,81,82,83,84,11,85,86,87,88,89,12,13,0,14,15,16,17,18,1,19,20,21,22,23,
24,25,2,26,27,28,29,30,31,32,3,33,34,35,36,37,38,39,4,40,41,42,43,44,5,45,46,47,48,49,50,51,
6,52,53,54,55,56,57,58,7,59,60,61,62,63,64,65,8,66,67,68,69,70,9,71,72,73,74,75,76,77,10,78,
79,80,81,82,83,84,11,85,86,87,88,89,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,
170,171,41,38,39,4,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,94,90,91,92,102,96,97,98,100,101,110,
104,105,106,108,109,118,112,113,124,120,121,122,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,55,50,53,62,57,
60,172,173,174,175,176,177,178,179,110,104,108,118,112,116,180,181,182,183,184,185,186,165,140,134,138,148,142,146,187,188,189,
190,191,192,193,194,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,178,179,198,
102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,186,165,166,132,126,127,128,130,
131,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,193,194,205,55,50,53,62,57,60,172,173,174,178,
179,110,104,108,118,112,116,180,181,182,186,165,140,134,138,148,142,146,187,188,189,193,194,48,43,44,5,46,47,55,50,51,
6,53,54,62,57,58,7,60,61,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,132,126,127,128,130,
131,140,134,135,136,138,139,148,142,143,144,146,147,48,43,46,55,50,53,62,57,60,172,173,174,178,179,102,96,100,110,104,
108,118,112,116,180,181,182,186,165,132,126,130,140,134,138,148,142,146,187,188,189,193,194,41,38,39,4,48,43,44,5,46,
47,55,50,51,6,53,54,62,57,58,7,60,61,94,90,91,92,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,
114,116,117,124,120,121,122,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,62,57,60,172,173,174,175,
176,177,206,207,208,178,179,118,112,116,180,181,182,183,184,185,209,210,211,186,165,148,142,146,187,188,189,190,191,192,212,213,
214,193,194,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,178,179,198,110,104,
105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,186,165,166,140,134,135,136,138,139,148,
142,143,144,146,147,187,188,202,203,189,204,190,191,221,222,192,223,193,194,205,62,57,60,172,173,174,175,176,177,178,179,118,
112,116,180,181,182,183,184,185,186,165,148,142,146,187,188,189,190,191,192,193,194,55,50,51,6,53,54,62,57,58,7,60,
61,172,173,195,196,174,197,178,179,198,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,186,165,166,140,
134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,193,194,205,55,50,53,62,57,60,172,173,174,175,176,177,
178,179,110,104,108,118,112,116,180,181,182,183,184,185,186,165,140,134,138,148,142,146,187,188,189,190,191,192,193,194,48,43,
44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,178,179,198,102,96,97,98,100,101,110,
104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,186,165,166,132,126,127,128,130,131,140,134,135,136,138,139,
148,142,143,144,146,147,187,188,202,203,189,204,193,194,205,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,
197,178,179,198,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,186,165,166,140,134,135,136,138,139,148,
142,143,144,146,147,187,188,202,203,189,204,193,194,205,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,
102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,132,126,127,128,130,131,140,134,135,136,138,139,148,142,
143,144,146,147,55,50,53,62,57,60,172,173,174,175,176,177,178,179,110,104,108,118,112,116,180,181,182,183,184,185,186,165,
140,134,138,148,142,146,187,188,189,190,191,192,193,194,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,
172,173,195,196,174,197,178,179,198,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,
201,186,165,166,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,193,194,205,55,
50,53,62,57,60,172,173,174,178,179,110,104,108,118,112,116,180,181,182,186,165,140,134,138,148,142,146,187,188,189,193,194,
48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,102,96,97,98,100,101,110,104,105,106,108,109,118,112,
113,114,116,117,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,48,43,44,5,46,47,55,50,51,6,
53,54,62,57,58,7,60,61,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,132,126,127,128,130,131,
140,134,135,136,138,139,148,142,143,144,146,147,41,38,39,4,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,94,
90,91,92,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,124,120,121,122,132,126,127,128,130,131,140,134,135,136,
138,139,148,142,143,48,43,46,55,50,53,62,57,60,172,173,174,178,179,102,96,100,110,104,108,118,112,116,180,181,182,186,
165,132,126,130,140,134,138,148,142,146,187,188,189,193,194,41,38,39,4,48,43,44,5,46,47,55,50,51,6,53,54,62,
57,58,7,60,61,94,90,91,92,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,124,120,121,122,132,
126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,
7,60,61,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,132,126,127,128,130,131,140,134,135,136,138,
139,148,142,143,144,146,147,41,38,39,4,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,94,90,91,92,102,96,
97,98,100,101,110,104,105,106,108,109,118,112,113,124,120,121,122,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,
15,12,13,0,14,22,17,18,1,19,20,21,29,24,25,2,26,27,28,36,31,32,33,41,38,39,4,40,48,43,44,5,
45,46,47,55,50,51,6,52,53,54,62,57,58,59,67,64,65,8,66,74,69,70,9,71,72,73,81,76,77,10,78,79,
80,88,83,84,85,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,106,107,108,109,118,112,113,115,124,120,121,122,
123,132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,143,145,15,12,13,0,14,22,17,18,1,19,20,21,29,
24,25,2,26,27,28,36,31,32,3,33,34,35,41,38,39,4,40,48,43,44,5,45,46,47,55,50,51,6,52,53,54,
62,57,58,7,59,60,61,67,64,65,8,66,74,69,70,9,71,72,73,81,76,77,10,78,79,80,88,83,84,11,85,86,
87,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,106,107,108,109,118,112,113,114,115,116,117,124,120,121,122,123,
132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,143,144,145,146,147,15,12,13,0,14,22,17,18,1,19,20,
21,29,24,25,2,26,27,28,36,31,32,3,33,34,35,41,38,39,4,40,48,43,44,5,45,46,47,55,50,51,6,52,
53,54,62,57,58,7,59,60,61,67,64,65,8,66,74,69,70,9,71,72,73,81,76,77,10,78,79,80,88,83,84,11,
85,86,87,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,106,107,108,109,118,112,113,114,115,116,117,124,120,121,
122,123,132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,143,144,145,146,147,15,12,13,0,14,22,17,18,1,
19,20,21,29,24,25,2,26,27,28,36,31,32,3,33,34,35,41,38,39,4,40,48,43,44,5,45,46,47,55,50,51,
6,52,53,54,62,57,58,7,59,60,61,67,64,65,8,66,74,69,70,9,71,72,73,81,76,77,10,78,79,80,88,83,
84,11,85,86,87,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,106,107,108,109,118,112,113,114,115,116,117,124,
120,121,122,123,132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,143,144,145,146,147,15,12,13,0,14,22,17,
18,1,19,20,21,29,24,25,2,26,27,28,36,31,32,3,33,34,35,41,38,39,4,40,48,43,44,5,45,46,47,55,
50,51,6,52,53,54,62,57,58,7,59,60,61,67,64,65,8,66,74,69,70,9,71,72,73,81,76,77,10,78,79,80,
88,83,84,11,85,86,87,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,106,107,108,109,118,112,113,114,115,116,
117,124,120,121,122,123,132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,143,144,145,146,147,15,12,13,0,14,
22,17,18,1,19,20,21,29,24,25,2,26,27,28,36,31,32,3,33,34,35,41,38,39,4,40,48,43,44,5,45,46,
47,55,50,51,6,52,53,54,62,57,58,7,59,60,61,67,64,65,8,66,74,69,70,9,71,72,73,81,76,77,10,78,
79,80,88,83,84,11,85,86,87,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,106,107,108,109,118,112,113,114,
115,116,117,124,120,121,122,123,132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,143,144,145,146,147,15,12,13,
0,14,22,17,18,1,19,20,21,29,24,25,2,26,27,28,36,31,32,3,33,34,35,41,38,39,4,40,48,43,44,5,
45,46,47,55,50,51,6,52,53,54,62,57,58,7,59,60,61,67,64,65,8,66,74,69,70,9,71,72,73,81,76,77,
10,78,79,80,88,83,84,11,85,86,87,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,106,107,108,109,118,112,
113,114,115,116,117,124,120,121,122,123,132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,143,144,145,146,147,15,
12,13,0,14,22,17,18,1,19,20,21,29,24,25,2,26,27,28,36,31,32,3,33,34,35,41,38,39,4,40,48,43,
44,5,45,46,47,55,50,51,6,52,53,54,62,57,58,7,59,60,61,67,64,65,8,66,74,69,70,9,71,72,73,81,
76,77,10,78,79,80,88,83,84,11,85,86,87,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,106,107,108,109,
118,112,113,114,115,116,117,124,120,121,122,123,132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,143,144,145,146,
147,39,4,44,5,47,51,6,54,58,7,61,65,8,70,9,73,77,10,80,84,11,87,91,92,97,98,101,105,106,109,113,
114,117,121,122,127,128,131,135,136,139,143,144,147,15,12,22,17,20,29,24,27,36,31,34,41,38,48,43,46,55,50,53,
62,57,60,67,64,74,69,72,81,76,79,88,83,86,94,90,102,96,100,110,104,108,118,112,116,124,120,132,126,130,140,134,
138,148,142,146,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,55,
50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,178,179,198,81,76,77,10,79,80,
88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,110,104,105,106,108,109,118,112,113,114,116,
117,180,181,199,200,182,201,183,184,218,219,185,220,186,165,166,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,
189,204,190,191,221,222,192,223,193,194,205,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,274,
275,22,17,18,1,20,21,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,236,237,238,48,43,44,5,
46,47,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,178,179,198,74,69,70,9,72,73,81,76,77,
10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,251,252,253,102,96,97,98,100,101,110,104,105,106,108,109,118,112,
113,114,116,117,180,181,199,200,182,201,186,165,166,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,187,
188,202,203,189,204,193,194,205,276,277,278,279,280,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,274,275,29,24,
25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,236,237,238,55,50,51,6,53,54,62,57,58,7,60,61,172,
173,195,196,174,197,178,179,198,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,251,252,253,110,104,105,
106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,186,165,166,140,134,135,136,138,139,148,142,143,144,146,147,187,188,
202,203,189,204,193,194,205,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,274,275,22,17,18,1,20,21,29,24,
25,2,27,28,36,31,32,3,34,35,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,74,69,70,9,
72,73,81,76,77,10,79,80,88,83,84,11,86,87,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,
132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,276,277,278,279,280,254,255,256,257,258,259,260,261,262,
263,22,17,20,29,24,27,36,31,34,224,225,228,230,231,234,281,282,283,236,237,284,48,43,46,55,50,53,62,57,60,172,
173,174,175,176,177,206,207,208,178,179,285,74,69,72,81,76,79,88,83,86,239,240,243,245,246,249,286,287,288,251,252,289,
102,96,100,110,104,108,118,112,116,180,181,182,183,184,185,209,210,211,186,165,163,132,126,130,140,134,138,148,142,146,187,188,
189,190,191,192,212,213,214,193,194,290,276,279,254,257,259,262,264,267,269,272,291,292,274,293,29,24,27,36,31,34,224,225,
228,230,231,234,281,282,283,236,237,284,294,295,296,55,50,53,62,57,60,172,173,174,175,176,177,206,207,208,178,179,285,297,
298,299,81,76,79,88,83,86,239,240,243,245,246,249,286,287,288,251,252,289,300,301,302,110,104,108,118,112,116,180,181,182,
183,184,185,209,210,211,186,165,163,303,153,151,140,134,138,148,142,146,187,188,189,190,191,192,212,213,214,193,194,290,304,305,
306,254,257,259,262,264,267,269,272,291,292,274,293,307,308,309,310,311,312,313,314,29,24,27,36,31,34,224,225,228,230,231,
234,281,282,283,236,237,284,294,295,296,315,316,317,318,319,320,55,50,53,62,57,60,172,173,174,175,176,177,206,207,208,178,
179,285,297,298,299,321,322,323,324,325,326,81,76,79,88,83,86,239,240,243,245,246,249,286,287,288,251,252,289,300,301,302,
327,328,329,330,170,168,110,104,108,118,112,116,180,181,182,183,184,185,209,210,211,186,165,163,303,153,151,331,332,333,334,335,
336,140,134,138,148,142,146,187,188,189,190,191,192,212,213,214,193,194,290,304,305,306,337,338,339,340,254,257,259,262,264,267,
269,272,291,292,274,293,307,308,309,310,311,22,17,20,29,24,27,36,31,34,224,225,228,230,231,234,281,282,283,236,237,284,
294,295,296,315,316,317,48,43,46,55,50,53,62,57,60,172,173,174,175,176,177,206,207,208,178,179,285,297,298,299,321,322,
323,74,69,72,81,76,79,88,83,86,239,240,243,245,246,249,286,287,288,251,252,289,300,301,302,327,328,329,102,96,100,110,
104,108,118,112,116,180,181,182,183,184,185,209,210,211,186,165,163,303,153,151,331,332,333,132,126,130,140,134,138,148,142,146,
187,188,189,190,191,192,212,213,214,193,194,290,304,305,306,337,338,276,279,254,257,259,262,264,267,269,272,291,292,274,293,307,
308,22,17,20,29,24,27,36,31,34,224,225,228,230,231,234,281,282,283,236,237,48,43,46,55,50,53,62,57,60,172,173,
174,175,176,177,206,207,208,178,179,74,69,72,81,76,79,88,83,86,239,240,243,245,246,249,286,287,288,251,252,102,96,100,
110,104,108,118,112,116,180,181,182,183,184,185,209,210,211,186,165,132,126,130,140,134,138,148,142,146,187,188,189,190,191,192,
212,213,214,193,194,276,279,254,257,259,262,264,267,269,272,291,292,274,29,24,27,36,31,34,224,225,228,230,231,234,281,282,
283,236,237,284,55,50,53,62,57,60,172,173,174,175,176,177,206,207,208,178,179,285,81,76,79,88,83,86,239,240,243,245,
246,249,286,287,288,251,252,289,110,104,108,118,112,116,180,181,182,183,184,185,209,210,211,186,165,163,140,134,138,148,142,146,
187,188,189,190,191,192,212,213,214,193,194,290,254,257,259,262,264,267,269,272,291,292,274,293,309,310,311,29,24,27,36,31,
34,224,225,228,230,231,234,281,282,283,236,237,284,294,295,296,315,316,317,55,50,53,62,57,60,172,173,174,175,176,177,206,
207,208,178,179,285,297,298,299,321,322,323,81,76,79,88,83,86,239,240,243,245,246,249,286,287,288,251,252,289,300,301,302,
327,328,329,110,104,108,118,112,116,180,181,182,183,184,185,209,210,211,186,165,163,303,153,151,331,332,333,140,134,138,148,142,
146,187,188,189,190,191,192,212,213,214,193,194,290,304,305,306,337,338,254,257,259,262,264,267,269,272,291,292,274,293,307,308,
22,17,20,29,24,27,36,31,34,224,225,228,230,231,234,281,282,283,236,237,284,294,295,296,48,43,46,55,50,53,62,57,
60,172,173,174,175,176,177,206,207,208,178,179,285,297,298,299,74,69,72,81,76,79,88,83,86,239,240,243,245,246,249,286,
287,288,251,252,289,300,301,302,102,96,100,110,104,108,118,112,116,180,181,182,183,184,185,209,210,211,186,165,163,303,153,151,
132,126,130,140,134,138,148,142,146,187,188,189,190,191,192,212,213,214,193,194,290,304,305,306,276,279,254,257,259,262,264,267,
269,272,291,292,274,293,307,308,22,17,18,1,20,21,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,
236,237,238,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,178,179,198,74,69,
70,9,72,73,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,251,252,253,102,96,97,98,100,101,110,
104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,186,165,166,132,126,127,128,130,131,140,134,135,136,138,139,
148,142,143,144,146,147,187,188,202,203,189,204,193,194,205,276,277,278,279,280,254,255,256,257,258,259,260,261,262,263,264,265,
266,267,268,274,275,15,12,13,0,22,17,18,1,20,21,29,24,25,2,27,28,36,31,32,3,34,35,41,38,39,4,48,
43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,67,64,65,8,74,69,70,9,72,73,81,76,77,10,79,
80,88,83,84,11,86,87,94,90,91,92,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,124,120,121,
122,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,341,342,343,276,277,278,279,280,254,255,256,257,258,
259,260,261,262,263,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,
62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,206,207,347,348,208,349,178,179,198,88,83,84,11,86,
87,239,240,241,242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,118,112,113,114,116,117,180,181,199,200,
182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,165,166,148,142,143,144,146,147,187,188,202,203,189,204,190,191,221,
222,192,223,212,213,356,357,214,358,193,194,205,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,
274,275,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,55,50,51,
6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,178,179,198,81,76,77,10,79,80,88,83,
84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,110,104,105,106,108,109,118,112,113,114,116,117,180,
181,199,200,182,201,183,184,218,219,185,220,186,165,166,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,
190,191,221,222,192,223,193,194,205,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,274,275,36,
31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,62,57,58,7,60,61,172,173,195,196,174,197,
175,176,215,216,177,217,178,179,198,88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,118,112,
113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,186,165,166,148,142,143,144,146,147,187,188,202,203,189,204,190,
191,221,222,192,223,193,194,205,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,274,275,29,24,25,2,27,28,36,
31,32,3,34,35,224,225,226,227,228,229,236,237,238,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,
178,179,198,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,251,252,253,110,104,105,106,108,109,118,112,
113,114,116,117,180,181,199,200,182,201,186,165,166,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,193,
194,205,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,274,275,29,24,27,36,31,34,224,225,228,230,231,234,281,
282,283,236,237,284,294,295,296,55,50,53,62,57,60,172,173,174,175,176,177,206,207,208,178,179,285,297,298,299,81,76,79,
88,83,86,239,240,243,245,246,249,286,287,288,251,252,289,300,301,302,110,104,108,118,112,116,180,181,182,183,184,185,209,210,
211,186,165,163,303,153,151,140,134,138,148,142,146,187,188,189,190,191,192,212,213,214,193,194,290,304,305,306,254,257,259,262,
264,267,269,272,291,292,274,293,307,308,309,310,311,36,31,34,224,225,228,230,231,234,281,282,283,236,237,284,294,295,296,315,
316,317,62,57,60,172,173,174,175,176,177,206,207,208,178,179,285,297,298,299,321,322,323,88,83,86,239,240,243,245,246,249,
286,287,288,251,252,289,300,301,302,327,328,329,118,112,116,180,181,182,183,184,185,209,210,211,186,165,163,303,153,151,331,332,
333,148,142,146,187,188,189,190,191,192,212,213,214,193,194,290,304,305,306,337,338,259,262,264,267,269,272,291,292,274,293,307,
308,309,310,311,312,313,314,362,363,364,36,31,34,224,225,228,230,231,234,281,282,283,236,237,284,294,295,296,315,316,317,318,
319,320,365,366,367,62,57,60,172,173,174,175,176,177,206,207,208,178,179,285,297,298,299,321,322,323,324,325,326,368,369,370,
88,83,86,239,240,243,245,246,249,286,287,288,251,252,289,300,301,302,327,328,329,330,170,168,371,158,156,118,112,116,180,181,
182,183,184,185,209,210,211,186,165,163,303,153,151,331,332,333,334,335,336,372,373,374,148,142,146,187,188,189,190,191,192,212,
213,214,193,194,290,304,305,306,337,338,339,340,375,376,259,262,264,267,269,272,291,292,274,293,307,308,309,310,311,312,313,314,
29,24,27,36,31,34,224,225,228,230,231,234,281,282,283,236,237,284,294,295,296,315,316,317,318,319,320,55,50,53,62,57,
60,172,173,174,175,176,177,206,207,208,178,179,285,297,298,299,321,322,323,324,325,326,81,76,79,88,83,86,239,240,243,245,
246,249,286,287,288,251,252,289,300,301,302,327,328,329,330,170,168,110,104,108,118,112,116,180,181,182,183,184,185,209,210,211,
186,165,163,303,153,151,331,332,333,334,335,336,140,134,138,148,142,146,187,188,189,190,191,192,212,213,214,193,194,290,304,305,
306,337,338,339,340,254,257,259,262,264,267,269,272,291,292,274,293,307,308,29,24,27,36,31,34,224,225,228,230,231,234,281,
282,283,236,237,284,55,50,53,62,57,60,172,173,174,175,176,177,206,207,208,178,179,285,81,76,79,88,83,86,239,240,243,
245,246,249,286,287,288,251,252,289,110,104,108,118,112,116,180,181,182,183,184,185,209,210,211,186,165,163,140,134,138,148,142,
146,187,188,189,190,191,192,212,213,214,193,194,290,254,257,259,262,264,267,269,272,291,292,274,293,36,31,34,224,225,228,230,
231,234,281,282,283,236,237,284,294,295,296,62,57,60,172,173,174,175,176,177,206,207,208,178,179,285,297,298,299,88,83,86,
239,240,243,245,246,249,286,287,288,251,252,289,300,301,302,118,112,116,180,181,182,183,184,185,209,210,211,186,165,163,303,153,
151,148,142,146,187,188,189,190,191,192,212,213,214,193,194,290,304,305,306,259,262,264,267,269,272,291,292,274,293,307,308,309,
310,311,312,313,314,36,31,34,224,225,228,230,231,234,281,282,283,236,237,284,294,295,296,315,316,317,318,319,320,62,57,60,
172,173,174,175,176,177,206,207,208,178,179,285,297,298,299,321,322,323,324,325,326,88,83,86,239,240,243,245,246,249,286,287,
288,251,252,289,300,301,302,327,328,329,330,170,168,118,112,116,180,181,182,183,184,185,209,210,211,186,165,163,303,153,151,331,
332,333,334,335,336,148,142,146,187,188,189,190,191,192,212,213,214,193,194,290,304,305,306,337,338,339,340,259,262,264,267,269,
272,291,292,274,293,307,308,309,310,311,29,24,27,36,31,34,224,225,228,230,231,234,281,282,283,236,237,284,294,295,296,315,
316,317,55,50,53,62,57,60,172,173,174,175,176,177,206,207,208,178,179,285,297,298,299,321,322,323,81,76,79,88,83,86,
239,240,243,245,246,249,286,287,288,251,252,289,300,301,302,327,328,329,110,104,108,118,112,116,180,181,182,183,184,185,209,210,
211,186,165,163,303,153,151,331,332,333,140,134,138,148,142,146,187,188,189,190,191,192,212,213,214,193,194,290,304,305,306,337,
338,254,257,259,262,264,267,269,272,291,292,274,293,307,308,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,
229,230,231,232,233,234,235,236,237,238,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,
177,217,178,179,198,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,
110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,186,165,166,140,134,135,136,138,
139,148,142,143,144,146,147,187,188,202,203,189,204,190,191,221,222,192,223,193,194,205,254,255,256,257,258,259,260,261,262,263,
264,265,266,267,268,269,270,271,272,273,274,275,22,17,18,1,20,21,29,24,25,2,27,28,36,31,32,3,34,35,224,225,
226,227,228,229,236,237,238,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,178,
179,198,74,69,70,9,72,73,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,251,252,253,102,96,97,
98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,186,165,166,132,126,127,128,130,131,140,134,
135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,193,194,205,276,277,278,279,280,254,255,256,257,258,259,260,261,
262,263,264,265,266,267,268,274,275,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,
235,281,282,344,345,283,346,236,237,238,377,284,378,294,295,379,380,296,381,55,50,51,6,53,54,62,57,58,7,60,61,172,
173,195,196,174,197,175,176,215,216,177,217,206,207,347,348,208,349,178,179,198,382,285,383,297,298,384,385,299,386,81,76,77,
10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,387,289,
388,300,301,389,390,302,391,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,209,
210,353,354,211,355,186,165,166,392,163,393,303,153,154,394,151,395,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,
203,189,204,190,191,221,222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,304,305,398,399,306,400,254,255,256,257,258,
259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,401,293,402,307,403,404,308,405,309,310,
406,407,311,408,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,377,
284,378,294,295,379,380,296,381,315,316,409,410,317,411,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,
206,207,347,348,208,349,178,179,198,382,285,383,297,298,384,385,299,386,321,322,412,413,323,414,88,83,84,11,86,87,239,240,
241,242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,387,289,388,300,301,389,390,302,391,327,328,415,416,
329,417,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,165,166,392,163,393,
303,153,154,394,151,395,331,332,418,419,333,420,148,142,143,144,146,147,187,188,202,203,189,204,190,191,221,222,192,223,212,213,
356,357,214,358,193,194,205,396,290,397,304,305,398,399,306,400,337,421,422,338,423,259,260,261,262,263,264,265,266,267,268,269,
270,271,272,273,291,359,360,292,361,274,275,401,293,402,307,403,404,308,405,309,310,406,407,311,408,312,313,424,425,314,426,362,
363,427,428,364,429,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,
377,284,378,294,295,379,380,296,381,315,316,409,410,317,411,318,319,430,431,320,432,365,366,433,434,367,435,62,57,58,7,60,
61,172,173,195,196,174,197,175,176,215,216,177,217,206,207,347,348,208,349,178,179,198,382,285,383,297,298,384,385,299,386,321,
322,412,413,323,414,324,325,436,437,326,438,368,369,439,440,370,441,88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,
248,249,250,286,287,350,351,288,352,251,252,253,387,289,388,300,301,389,390,302,391,327,328,415,416,329,417,330,170,171,442,168,
443,371,158,159,444,156,445,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,
165,166,392,163,393,303,153,154,394,151,395,331,332,418,419,333,420,334,335,446,447,336,448,372,373,449,450,374,451,148,142,143,
144,146,147,187,188,202,203,189,204,190,191,221,222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,304,305,398,399,306,
400,337,421,422,338,423,339,452,453,340,454,375,455,456,376,457,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,
359,360,292,361,274,275,401,293,402,307,403,404,308,405,309,310,406,407,311,408,312,313,424,425,314,426,29,24,25,2,27,28,
36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,377,284,378,294,295,
379,380,296,381,315,316,409,410,317,411,318,319,430,431,320,432,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,
174,197,175,176,215,216,177,217,206,207,347,348,208,349,178,179,198,382,285,383,297,298,384,385,299,386,321,322,412,413,323,414,
324,325,436,437,326,438,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,286,287,
350,351,288,352,251,252,253,387,289,388,300,301,389,390,302,391,327,328,415,416,329,417,330,170,171,442,168,443,110,104,105,106,
108,109,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,165,166,392,163,393,
303,153,154,394,151,395,331,332,418,419,333,420,334,335,446,447,336,448,140,134,135,136,138,139,148,142,143,144,146,147,187,188,
202,203,189,204,190,191,221,222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,304,305,398,399,306,400,337,421,422,338,
423,339,452,453,340,454,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,274,
275,401,293,402,307,403,404,308,405,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,
235,281,282,344,345,283,346,236,237,238,377,284,378,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,
176,215,216,177,217,206,207,347,348,208,349,178,179,198,382,285,383,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,
242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,387,289,388,110,104,105,106,108,109,118,112,113,114,116,
117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,165,166,392,163,393,140,134,135,136,138,139,148,
142,143,144,146,147,187,188,202,203,189,204,190,191,221,222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,254,255,256,
257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,401,293,402,36,31,32,3,34,
35,224,225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,377,284,378,294,295,379,380,296,381,62,
57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,206,207,347,348,208,349,178,179,198,382,285,383,297,298,384,
385,299,386,88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,387,289,
388,300,301,389,390,302,391,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,
165,166,392,163,393,303,153,154,394,151,395,148,142,143,144,146,147,187,188,202,203,189,204,190,191,221,222,192,223,212,213,356,
357,214,358,193,194,205,396,290,397,304,305,398,399,306,400,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,
360,292,361,274,275,401,293,402,307,403,404,308,405,309,310,406,407,311,408,312,313,424,425,314,426,36,31,32,3,34,35,224,
225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,377,284,378,294,295,379,380,296,381,315,316,409,
410,317,411,318,319,430,431,320,432,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,206,207,347,348,208,
349,178,179,198,382,285,383,297,298,384,385,299,386,321,322,412,413,323,414,324,325,436,437,326,438,88,83,84,11,86,87,239,
240,241,242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,387,289,388,300,301,389,390,302,391,327,328,415,
416,329,417,330,170,171,442,168,443,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,
355,186,165,166,392,163,393,303,153,154,394,151,395,331,332,418,419,333,420,334,335,446,447,336,448,148,142,143,144,146,147,187,
188,202,203,189,204,190,191,221,222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,304,305,398,399,306,400,337,421,422,
338,423,339,452,453,340,454,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,401,293,402,
307,403,404,308,405,309,310,406,407,311,408,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,
233,234,235,281,282,344,345,283,346,236,237,238,377,284,378,294,295,379,380,296,381,315,316,409,410,317,411,55,50,51,6,53,
54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,206,207,347,348,208,349,178,179,198,382,285,383,297,
298,384,385,299,386,321,322,412,413,323,414,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,
248,249,250,286,287,350,351,288,352,251,252,253,387,289,388,300,301,389,390,302,391,327,328,415,416,329,417,110,104,105,106,108,
109,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,165,166,392,163,393,303,
153,154,394,151,395,331,332,418,419,333,420,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,190,191,221,
222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,304,305,398,399,306,400,337,421,422,338,423,254,255,256,257,258,259,
260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,401,293,402,307,403,404,308,405,29,24,25,
2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,236,237,238,55,50,51,6,53,54,62,57,58,7,60,61,172,173,
195,196,174,197,178,179,198,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,251,252,253,110,104,105,106,
108,109,118,112,113,114,116,117,180,181,199,200,182,201,186,165,166,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,
203,189,204,193,194,205,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,274,275,22,17,18,1,20,21,29,24,25,
2,27,28,36,31,32,3,34,35,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,74,69,70,9,72,
73,81,76,77,10,79,80,88,83,84,11,86,87,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,132,
126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,276,277,278,279,280,254,255,256,257,258,259,260,261,262,263,
29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,55,50,51,6,53,
54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,178,179,198,81,76,77,10,79,80,88,83,84,11,
86,87,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,
200,182,201,183,184,218,219,185,220,186,165,166,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,190,191,
221,222,192,223,193,194,205,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,274,275,22,17,18,
1,20,21,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,236,237,238,48,43,44,5,46,47,55,50,
51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,178,179,198,74,69,70,9,72,73,81,76,77,10,79,80,88,
83,84,11,86,87,239,240,241,242,243,244,251,252,253,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,
180,181,199,200,182,201,186,165,166,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,
204,193,194,205,276,277,278,279,280,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,274,275,29,24,25,2,27,28,
36,31,32,3,34,35,224,225,226,227,228,229,236,237,238,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,
197,178,179,198,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,251,252,253,110,104,105,106,108,109,118,
112,113,114,116,117,180,181,199,200,182,201,186,165,166,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,
193,194,205,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,274,275,22,17,18,1,20,21,29,24,25,2,27,28,
36,31,32,3,34,35,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,74,69,70,9,72,73,81,76,
77,10,79,80,88,83,84,11,86,87,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,132,126,127,128,
130,131,140,134,135,136,138,139,148,142,143,144,146,147,276,277,278,279,280,254,255,256,257,258,259,260,261,262,263,22,17,18,
1,20,21,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,
346,236,237,238,377,284,378,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,
176,215,216,177,217,206,207,347,348,208,349,178,179,198,382,285,383,74,69,70,9,72,73,81,76,77,10,79,80,88,83,84,
11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,387,289,388,102,96,97,98,100,
101,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,
165,166,392,163,393,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,190,191,221,
222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,276,277,278,279,280,254,255,256,257,258,259,260,261,262,263,264,265,
266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,401,293,402,29,24,25,2,27,28,36,31,32,3,34,35,224,225,
226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,377,284,378,294,295,379,380,296,381,55,50,51,6,
53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,206,207,347,348,208,349,178,179,198,382,285,383,
297,298,384,385,299,386,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,286,287,
350,351,288,352,251,252,253,387,289,388,300,301,389,390,302,391,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,
182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,165,166,392,163,393,303,153,154,394,151,395,140,134,135,136,138,139,
148,142,143,144,146,147,187,188,202,203,189,204,190,191,221,222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,304,305,
398,399,306,400,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,401,
293,402,307,403,404,308,405,309,310,406,407,311,408,312,313,424,425,314,426,29,24,25,2,27,28,36,31,32,3,34,35,224,
225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,377,284,378,294,295,379,380,296,381,315,316,409,
410,317,411,318,319,430,431,320,432,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,
217,206,207,347,348,208,349,178,179,198,382,285,383,297,298,384,385,299,386,321,322,412,413,323,414,324,325,436,437,326,438,81,
76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,
387,289,388,300,301,389,390,302,391,327,328,415,416,329,417,330,170,171,442,168,443,110,104,105,106,108,109,118,112,113,114,116,
117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,165,166,392,163,393,303,153,154,394,151,395,331,
332,418,419,333,420,334,335,446,447,336,448,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,190,191,221,
222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,304,305,398,399,306,400,337,421,422,338,423,339,452,453,340,454,254,
255,256,257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,401,293,402,307,403,404,
308,405,309,310,406,407,311,408,22,17,18,1,20,21,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,
230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,377,284,378,294,295,379,380,296,381,315,316,409,410,317,411,48,43,
44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,206,207,347,348,
208,349,178,179,198,382,285,383,297,298,384,385,299,386,321,322,412,413,323,414,74,69,70,9,72,73,81,76,77,10,79,80,
88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,387,289,388,300,301,
389,390,302,391,327,328,415,416,329,417,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,
182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,165,166,392,163,393,303,153,154,394,151,395,331,332,418,419,333,420,
132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,190,191,221,222,192,223,212,213,
356,357,214,358,193,194,205,396,290,397,304,305,398,399,306,400,337,421,422,338,423,276,277,278,279,280,254,255,256,257,258,259,
260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,401,293,402,307,403,404,308,405,22,17,18,
1,20,21,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,
346,236,237,238,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,
177,217,206,207,347,348,208,349,178,179,198,74,69,70,9,72,73,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,
242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,102,96,97,98,100,101,110,104,105,106,108,109,118,112,
113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,165,166,132,126,127,128,130,131,140,
134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,190,191,221,222,192,223,212,213,356,357,214,358,193,194,205,
276,277,278,279,280,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,
29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,
238,377,284,378,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,206,207,347,348,
208,349,178,179,198,382,285,383,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,
286,287,350,351,288,352,251,252,253,387,289,388,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,183,184,
218,219,185,220,209,210,353,354,211,355,186,165,166,392,163,393,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,
189,204,190,191,221,222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,254,255,256,257,258,259,260,261,262,263,264,265,
266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,401,293,402,309,310,406,407,311,408,29,24,25,2,27,28,36,31,
32,3,34,35,224,225,226,227,228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,377,284,378,294,295,379,380,
296,381,315,316,409,410,317,411,55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,
206,207,347,348,208,349,178,179,198,382,285,383,297,298,384,385,299,386,321,322,412,413,323,414,81,76,77,10,79,80,88,83,
84,11,86,87,239,240,241,242,243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,387,289,388,300,301,389,390,
302,391,327,328,415,416,329,417,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,
209,210,353,354,211,355,186,165,166,392,163,393,303,153,154,394,151,395,331,332,418,419,333,420,140,134,135,136,138,139,148,142,
143,144,146,147,187,188,202,203,189,204,190,191,221,222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,304,305,398,399,
306,400,337,421,422,338,423,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,
274,275,401,293,402,307,403,404,308,405,22,17,18,1,20,21,29,24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,
228,229,230,231,232,233,234,235,281,282,344,345,283,346,236,237,238,377,284,378,294,295,379,380,296,381,48,43,44,5,46,47,
55,50,51,6,53,54,62,57,58,7,60,61,172,173,195,196,174,197,175,176,215,216,177,217,206,207,347,348,208,349,178,179,
198,382,285,383,297,298,384,385,299,386,74,69,70,9,72,73,81,76,77,10,79,80,88,83,84,11,86,87,239,240,241,242,
243,244,245,246,247,248,249,250,286,287,350,351,288,352,251,252,253,387,289,388,300,301,389,390,302,391,102,96,97,98,100,101,
110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,182,201,183,184,218,219,185,220,209,210,353,354,211,355,186,165,
166,392,163,393,303,153,154,394,151,395,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,
189,204,190,191,221,222,192,223,212,213,356,357,214,358,193,194,205,396,290,397,304,305,398,399,306,400,276,277,278,279,280,254,
255,256,257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,291,359,360,292,361,274,275,401,293,402,307,403,404,
308,405,22,17,18,1,20,21,29,24,25,2,27,28,36,31,32,3,34,35,48,43,44,5,46,47,55,50,51,6,53,54,
62,57,58,7,60,61,74,69,70,9,72,73,81,76,77,10,79,80,88,83,84,11,86,87,102,96,97,98,100,101,110,104,
105,106,108,109,118,112,113,114,116,117,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,276,277,278,279,
280,254,255,256,257,258,259,260,261,262,263,15,12,13,0,22,17,18,1,20,21,29,24,25,2,27,28,36,31,32,41,38,
39,4,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,67,64,65,8,74,69,70,9,72,73,81,76,77,10,79,
80,88,83,84,94,90,91,92,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,124,120,121,122,132,126,127,128,130,
131,140,134,135,136,138,139,148,142,143,341,342,343,276,277,278,279,280,254,255,256,257,258,259,260,22,17,18,1,20,21,29,
24,25,2,27,28,36,31,32,3,34,35,224,225,226,227,228,229,236,237,238,48,43,44,5,46,47,55,50,51,6,53,54,
62,57,58,7,60,61,172,173,195,196,174,197,178,179,198,74,69,70,9,72,73,81,76,77,10,79,80,88,83,84,11,86,
87,239,240,241,242,243,244,251,252,253,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,180,181,199,200,
182,201,186,165,166,132,126,127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,187,188,202,203,189,204,193,194,205,
276,277,278,279,280,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,274,275,15,12,13,0,22,17,18,1,20,21,
29,24,25,2,27,28,36,31,32,3,34,35,41,38,39,4,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,
60,61,67,64,65,8,74,69,70,9,72,73,81,76,77,10,79,80,88,83,84,11,86,87,94,90,91,92,102,96,97,98,
100,101,110,104,105,106,108,109,118,112,113,114,116,117,124,120,121,122,132,126,127,128,130,131,140,134,135,136,138,139,148,142,
143,144,146,147,341,342,343,276,277,278,279,280,254,255,256,257,258,259,260,261,262,263,22,17,18,1,20,21,29,24,25,2,
27,28,36,31,32,3,34,35,48,43,44,5,46,47,55,50,51,6,53,54,62,57,58,7,60,61,74,69,70,9,72,73,
81,76,77,10,79,80,88,83,84,11,86,87,102,96,97,98,100,101,110,104,105,106,108,109,118,112,113,114,116,117,132,126,
127,128,130,131,140,134,135,136,138,139,148,142,143,144,146,147,276,277,278,279,280,254,255,256,257,258,259,260,261,262,263,15,
12,13,0,14,22,17,18,1,19,20,21,29,24,25,2,26,27,28,36,31,32,33,41,38,39,4,40,48,43,44,5,45,
46,47,55,50,51,6,52,53,54,62,57,58,59,67,64,65,8,66,74,69,70,9,71,72,73,81,76,77,10,78,79,80,
88,83,84,85,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,106,107,108,109,118,112,113,115,124,120,121,122,123,
132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,143,145,341,342,343,276,277,278,279,280,254,255,256,257,258,259,
260,15,12,13,0,14,22,17,18,1,19,20,21,29,24,25,2,26,27,28,36,31,32,3,33,34,35,41,38,39,4,40,
48,43,44,5,45,46,47,55,50,51,6,52,53,54,62,57,58,7,59,60,61,67,64,65,8,66,74,69,70,9,71,72,
73,81,76,77,10,78,79,80,88,83,84,11,85,86,87,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,106,107,
108,109,118,112,113,114,115,116,117,124,120,121,122,123,132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,143,144,
145,146,147,15,12,13,0,14,22,17,18,1,19,20,21,29,24,25,2,26,27,28,36,31,32,3,33,34,35,41,38,39,
4,40,48,43,44,5,45,46,47,55,50,51,6,52,53,54,62,57,58,7,59,60,61,67,64,65,8,66,74,69,70,9,
71,72,73,81,76,77,10,78,79,80,88,83,84,11,85,86,87,94,90,91,92,93,102,96,97,98,99,100,101,110,104,105,
106,107,108,109,118,112,113,114,115,116,117,124,120,121,122,123,132,126,127,128,129,130,131,140,134,135,136,137,138,139,148,142,
143,144,145,146,147,15,12,13,0,14,22,17,18,1,19,20,21,29,24,25,2,26,27,28,36,31,32,3,33,34,35,41,
38,39,4,40,48,43,44,5,45,46,47,55,50,51,6,52,53,54,62,57,58,7,59,60,61,67,64,65,8,66,74,69,
70,9,71,72,73,81,76,77,10,78,79,80,88,83,84,11,85,86,87,94,90,91,92,93,102,96,97,98,99,100,101,110,
104,105,106,107,108,109,118,112,113,114,115,116,117,124,120,121,122,123,132,126,127,128,129,130,131,140,134,135,136,137,138,139,
148,142,143,144,145,146,147,15,12,13,0,14,22,17,18,1,19,20,21,29,24,25,2,26,27,28,36,31,32,3,33,34,
35,41,38,39,4,40,48,43,44,5,45,46,47,55,50,51,6,52,53,54,62,57,58,7,59,60,61,67,64,65,8,66,
74,69,70,9,71,72,73,81,76,77,10,78,79,80,88,83,84,11,85,86,87,94,90,91,92,93,102,96,97,98,99,100,
101,110,104,105,106,107,108,109,118,112,113,114,115,116,117,124,120,121,122,123,132,126,127,128,129,130,131,140,134,135,136,137,
138,139,148,142,143,144,145,146,147,
];
